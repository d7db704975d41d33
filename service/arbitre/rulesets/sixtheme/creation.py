"""Building a character from a player's choices."""

from collections.abc import Iterator
from typing import Annotated

from arbitre.engine import Field, Input, Name, Phrase, Play, Result
from arbitre.rulesets.sixtheme.abilities import (
    ENERGY,
    FIRST_LEVEL,
    HIT_POINTS,
    INT,
    MOST_FREE_FEATS,
    TOP_LEVEL,
    Advantage,
    CharacterClass,
    Characteristic,
    Characteristics,
    Count,
    Degrees,
)
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.eligibility import Flaw, Occasion, obstacles
from arbitre.rulesets.sixtheme.feats.effects import Stat
from arbitre.rulesets.sixtheme.feats.names import Feat, People
from arbitre.rulesets.sixtheme.feats.origin import PEOPLES
from arbitre.rulesets.sixtheme.feats.picks import FeatPick
from arbitre.rulesets.sixtheme.feats.roster import FAMILY_OF, FEATS, rules_giving
from arbitre.rulesets.sixtheme.gear import Gear
from arbitre.rulesets.sixtheme.growth import (
    COUNTER_SCORES,
    LEVEL_RULES,
    Level,
    add_degrees,
    advance,
    check_aliases,
    check_spending,
    learn,
    settle_feat,
    share_points,
    take_free_feat,
    train,
)
from arbitre.rulesets.sixtheme.market import MARKET_RULES, gear_flaws, price_of
from arbitre.rulesets.sixtheme.profiles import FIGURE_RULES, explain_figures
from arbitre.rulesets.sixtheme.samples import ACHILLE
from arbitre.rulesets.sixtheme.sheet import Character, Counter
from arbitre.rulesets.sixtheme.skills import WEALTH, SkillName, skill_named
from arbitre.rulesets.sixtheme.society import INCOME_RULES, collect_income

CHARACTERISTIC_POINTS = 6
BASE_POINTS = 6
RECOVERY_POINTS = 6
BASE_LANGUAGE_RANKS = 3
STARTING_GOLD = 10
FEAT_SLOTS = 4
CLASS_FEAT_SLOTS = 2
BLANK = Counter(maximum=1, current=1)

CREATION_RULES = (
    *LEVEL_RULES,
    *MARKET_RULES,
    *FIGURE_RULES,
    *cited("characteristics class-allotments starting-counters starting-feats recovery-pools starting-money"),
    *cited("destiny-pool feat.peuple"),
    *(people.rule for people in People),
    *rules_giving(Stat.DESTINY, Stat.LANGUAGE_RANKS),
)


class BuildCharacterInput(Input):
    """Every choice that makes a character."""

    name: Name
    """Its name."""
    character_class: CharacterClass
    """The class of its first level."""
    characteristics: Characteristics
    """Its six points, before its people is counted."""
    skills: Annotated[tuple[SkillName, ...], Field(max_length=16)]
    """One entry for each rank, without the free one of Don naturel. An expert's skill comes twice."""
    degrees: Degrees
    """Its degrees, without the free one of Don naturel."""
    to_hit_points: Count = 0
    """How many of the 6 shared points go to hit points. An Aventurier has none to share."""
    recovery_to_hit_points: Count = 3
    """How many of the 6 Recovery points go to hit points."""
    languages: Annotated[tuple[Name, ...], Field(min_length=1, max_length=12)] = ("Commun",)
    """Its languages, the native one included. Beyond its language ranks, they take skill ranks."""
    literate: bool = False
    """Whether it reads and writes."""
    feats: Annotated[tuple[FeatPick, ...], Field(max_length=8)]
    """Its four feats. Peuple counts as two."""
    referee_consents: bool = False
    """Whether the referee allows Sang puissant or Vétéran."""
    gear: Annotated[tuple[Gear, ...], Field(max_length=40)] = ()
    """What it buys."""
    heirloom: Gear | None = None
    """The legendary item of Héritier."""
    roll_wealth: bool = False
    """Whether it adds its Richesse income to its 10 DO."""
    levels: Annotated[tuple[Level, ...], Field(max_length=TOP_LEVEL - 1)] = ()
    """Its levels after the first, for a Vétéran or a seasoned character."""
    free_feats: Annotated[tuple[FeatPick, ...], Field(max_length=MOST_FREE_FEATS)] = ()
    """Its feats after level 6."""


class Breach(Result):
    """A rule that a choice breaks. The steps say why, in the same order."""

    rule: str
    """The rule's id."""
    field: str
    """The input field at fault."""


class BuildCharacterResult(Result):
    """A sheet, or everything that stands in its way."""

    legal: bool
    """Whether no rule is broken."""
    breaches: tuple[Breach, ...]
    """Every broken rule."""
    character: Character | None
    """The sheet, when it is legal."""


def _characteristic_flaws(scores: Characteristics) -> Iterator[Flaw]:
    values = list(map(scores.of, Characteristic))
    for broken, reason in (
        (sum(values) != CHARACTERISTIC_POINTS, Phrase("points-total", spent=sum(values))),
        (max(values) > 3 or min(values) < -1, Phrase("score-range")),
        (sum(value < 0 for value in values) > 2, Phrase("negative-scores")),
    ):
        if broken:
            yield Flaw("sixtheme.characteristics", reason, "characteristics")


def _be_born(actor: Actor, feats: tuple[FeatPick, ...]) -> None:
    for pick in feats:
        if pick.people and pick.feat is Feat.PEUPLE:
            actor.note(pick.feat.rule, Phrase("double-feat"))
            scores = actor.sheet.characteristics
            for characteristic, by in PEOPLES[pick.people].scores.items():
                scores = scores.raised(characteristic, by)
                actor.note(pick.people.rule, Phrase("term", amount=by, dice=0, subject=characteristic))
            actor.change(characteristics=scores)
        if pick.feat is Feat.SANG_PUISSANT:
            actor.note(pick.feat.rule, Phrase("monstrous-gift", gift=pick.choice, size=pick.size or 0))
            actor.change(size=pick.size or 0)


def _feat_flaws(actor: Actor, choices: BuildCharacterInput) -> Iterator[Flaw]:
    family = FIRST_LEVEL[choices.character_class].feats
    double = sum(pick.feat is Feat.PEUPLE for pick in choices.feats)
    slots = len(choices.feats) + double
    of_class = 2 * double + sum(FAMILY_OF[pick.feat] is family for pick in choices.feats)
    if slots != FEAT_SLOTS or of_class < CLASS_FEAT_SLOTS:
        yield Flaw("sixtheme.starting-feats", Phrase("feat-slots", family=family), "feats")
    # Inborn feats count as taken first, wherever the people stands in the list.
    order = sorted(range(len(choices.feats)), key=lambda index: choices.feats[index].people is None)
    for place, index in enumerate(order):
        pick, earlier = choices.feats[index], [choices.feats[other] for other in order[:place]]
        for flaw in obstacles(actor.traits, earlier, pick, Occasion(creation=True)):
            yield flaw._replace(field=f"feats.{index}")
        if FEATS[pick.feat].consent and not choices.referee_consents:
            yield Flaw(pick.feat.rule, Phrase("needs-consent"), "refereeConsents")
    if len(choices.levels) < actor.boost(Stat.STARTING_LEVELS):
        yield Flaw(Feat.VETERAN.rule, Phrase("veteran-levels"), "levels")


def _schooling(actor: Actor, choices: BuildCharacterInput) -> Iterator[Flaw]:
    allotment, intelligence = FIRST_LEVEL[choices.character_class], actor.score(INT)
    allotment = allotment._replace(ranks=max(0, allotment.ranks + intelligence))
    actor.tell("sixtheme.class-allotments", ranks=allotment.ranks, degrees=allotment.degrees)
    language_ranks = BASE_LANGUAGE_RANKS + intelligence + actor.boost(Stat.LANGUAGE_RANKS)
    borrowed, flaws = learn(actor, choices.languages, choices.literate, language_ranks)
    yield from flaws
    yield from check_spending(
        "sixtheme.class-allotments", allotment, len(choices.skills) + borrowed, choices.degrees
    )
    gifts = [
        name
        for pick in choices.feats
        for name in pick.skills
        if pick.feat is Feat.DON_NATUREL and actor.boost(Stat.FREE_RANKS, skill_named(name))
    ]
    yield from train(actor, (*choices.skills, *gifts))
    yield from check_aliases(actor)
    yield from add_degrees(actor, choices.degrees)
    yield from add_degrees(
        actor, Degrees(**{name.lower(): actor.boost(Stat.FREE_DEGREES, name) for name in Advantage})
    )


def _counters(actor: Actor, choices: BuildCharacterInput) -> Iterator[Flaw]:
    allotment = FIRST_LEVEL[choices.character_class]
    yield from share_points(
        actor, "sixtheme.starting-counters", allotment, choices.to_hit_points, BASE_POINTS - BLANK.maximum
    )
    shares = {
        HIT_POINTS: choices.recovery_to_hit_points,
        ENERGY: RECOVERY_POINTS - choices.recovery_to_hit_points,
    }
    scores = {kind: share + actor.score(COUNTER_SCORES[kind]) for kind, share in shares.items()}
    if shares[ENERGY] < 0 or min(scores.values()) < 1:
        yield Flaw("sixtheme.recovery-pools", Phrase("recovery-split"), "recoveryToHitPoints")
    for kind, score in scores.items():
        actor.mark_counter(kind, recovery=min(100, max(1, score)))
    hit_points, energy = actor.sheet.hit_points, actor.sheet.energy
    actor.tell("sixtheme.starting-counters", hit_points=hit_points.maximum, energy=energy.maximum)
    actor.tell("sixtheme.recovery-pools", hit_points=hit_points.recovery, energy=energy.recovery)


def begin(choices: BuildCharacterInput, play: Play) -> tuple[Actor, list[Flaw]]:
    """Make the first level of a sheet, without its gear."""
    sheet = Character(
        name=choices.name,
        levels=(choices.character_class,),
        characteristics=choices.characteristics,
        feats=choices.feats,
        hit_points=BLANK,
        energy=BLANK,
    )
    actor = Actor(sheet, play)
    flaws = list(_characteristic_flaws(choices.characteristics))
    _be_born(actor, choices.feats)
    flaws += _schooling(actor, choices)
    flaws += _counters(actor, choices)
    flaws += _feat_flaws(actor, choices)
    actor.tell("sixtheme.starting-feats", feats=[pick.feat for pick in choices.feats])
    for pick in choices.feats:
        settle_feat(actor, pick)
    return actor, flaws


def _inherit(actor: Actor, heirloom: Gear | None) -> Iterator[Flaw]:
    fit = (
        heirloom is not None
        and heirloom.quantity == 1
        and len(set(heirloom.modifications)) == len(heirloom.modifications) == 2
    )
    if bool(actor.boost(Stat.HEIRLOOMS)) != bool(heirloom) or (heirloom and not fit):
        yield Flaw(Feat.HERITIER.rule, Phrase("heirloom"), "heirloom")
    elif heirloom and (flaws := list(gear_flaws(actor, heirloom, bought=False))):
        yield from (flaw._replace(field="heirloom") for flaw in flaws)
    elif heirloom:
        actor.change(gear=(heirloom,))


def equip(actor: Actor, choices: BuildCharacterInput) -> Iterator[Flaw]:
    """Give a new character its money, its gear and its Destiny."""
    gold, price, kept = STARTING_GOLD, 0, []
    if choices.roll_wealth and not actor.traits.ranks(WEALTH):
        yield Flaw("sixtheme.starting-money", Phrase("no-income"), "rollWealth")
    elif choices.roll_wealth:
        gold += collect_income(actor)
    yield from _inherit(actor, choices.heirloom)
    for index, piece in enumerate(choices.gear):
        flaws = [flaw._replace(field=f"gear.{index}") for flaw in gear_flaws(actor, piece, bought=True)]
        yield from flaws
        if not flaws:
            price += price_of(actor, piece)
            kept.append(piece)
    if price > gold:
        yield Flaw("sixtheme.starting-money", Phrase("short-of-gold", price=price, gold=gold), "gear")
    else:
        actor.tell("sixtheme.starting-money", price=price, gold=gold, left=gold - price)
    actor.boost(Stat.DESTINY)
    actor.change(
        gear=(*actor.sheet.gear, *kept), gold=max(0, gold - price), destiny=actor.sheet.starting_destiny
    )
    actor.tell("sixtheme.destiny-pool", points=actor.sheet.destiny)


def sum_up(actor: Actor) -> None:
    """Close the steps on a finished sheet."""
    explain_figures(actor)
    sheet = actor.sheet
    actor.play.conclude(
        "character",
        who=sheet.name,
        level=sheet.level,
        hit_points=sheet.hit_points.maximum,
        energy=sheet.energy.maximum,
    )


@ruleset.operation(
    rules=[
        *CREATION_RULES,
        *INCOME_RULES,
        *cited("free-feats feat.sang-puissant"),
        *rules_giving(Stat.FREE_RANKS, Stat.HEIRLOOMS, Stat.STARTING_LEVELS),
    ],
    example=BuildCharacterInput(
        name="Achille",
        character_class=CharacterClass.FIGHTER,
        characteristics=ACHILLE.characteristics,
        skills=("Athlétisme", "Vigilance"),
        degrees=ACHILLE.degrees,
        to_hit_points=4,
        recovery_to_hit_points=4,
        literate=True,
        feats=ACHILLE.feats,
        gear=ACHILLE.gear,
    ),
)
def build_character(choices: BuildCharacterInput, play: Play) -> BuildCharacterResult:
    """Build a sheet from a player's choices, or list every rule that they break.

    Draws only the Richesse roll, when it is asked for.
    """
    actor, flaws = begin(choices, play)
    for index, level in enumerate(choices.levels):
        flaws += [flaw._replace(field=f"levels.{index}.{flaw.field}") for flaw in advance(actor, level)]
    for index, pick in enumerate(choices.free_feats):
        flaws += [flaw._replace(field=f"freeFeats.{index}") for flaw in take_free_feat(actor, pick)]
    flaws += equip(actor, choices)
    for flaw in flaws:
        play.explain(flaw.rule, "broken", reason=flaw.reason)
    if flaws:
        play.conclude("illegal", who=actor.name, count=len(flaws))
    else:
        sum_up(actor)
    breaches = tuple(Breach(rule=flaw.rule, field=flaw.field) for flaw in flaws)
    return BuildCharacterResult(legal=not flaws, breaches=breaches, character=None if flaws else actor.sheet)
