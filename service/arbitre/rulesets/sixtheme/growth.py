"""What a level or a feat does to a sheet, and which rules the player's choices break."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from arbitre.engine import Field, Input, Name, Phrase
from arbitre.rulesets.sixtheme.abilities import (
    CON,
    ENERGY,
    FIRST_LEVEL,
    HIT_POINTS,
    INT,
    LATER_LEVEL,
    MOST_DEGREES,
    MOST_FREE_FEATS,
    TOP_LEVEL,
    WIS,
    Advantage,
    Allotment,
    CharacterClass,
    Characteristic,
    Count,
    CounterKind,
    Degrees,
)
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import cited
from arbitre.rulesets.sixtheme.eligibility import ELIGIBILITY_RULES, Flaw, Occasion, obstacles
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import FeatPick, Loan
from arbitre.rulesets.sixtheme.feats.roster import FAMILY_OF, rules_giving
from arbitre.rulesets.sixtheme.skills import EXPERT, MYSTIC_SKILLS, SkillName, Training, skill_named
from arbitre.rulesets.sixtheme.spelling import folded

OPEN_FEAT_LEVELS = (3, 5)
CHARACTERISTIC_LEVEL = 4
COUNTER_SCORES = {HIT_POINTS: CON, ENERGY: WIS}

FEAT_RULES = (*ELIGIBILITY_RULES, *rules_giving(Stat.RECOVERY_POINTS))
LEVEL_RULES = (
    *FEAT_RULES,
    *cited(
        "level-up level-gains level-feat level-4-characteristic level-6-action rank-modifier advantage-cap languages"
    ),
    *rules_giving(Stat.POINTS_PER_LEVEL, Stat.LITERACY_COST, Knack.ALIAS),
)


class Level(Input):
    """The choices made on gaining a level."""

    character_class: CharacterClass
    """The class in which it is taken."""
    skills: Annotated[tuple[SkillName, ...], Field(max_length=4)] = ()
    """One entry for each rank gained."""
    languages: Annotated[tuple[Name, ...], Field(max_length=4)] = ()
    """New languages, paid with spare language ranks and then with skill ranks."""
    literacy: bool = False
    """Whether the character learns to read and write."""
    degrees: Degrees
    """The degrees gained."""
    to_hit_points: Count
    """How many of the shared points go to hit points. The rest go to energy."""
    feat: FeatPick
    """The feat gained."""
    characteristic: Characteristic | None = None
    """The characteristic raised, at level 4."""


def train(actor: Actor, skills: Sequence[str]) -> Iterator[Flaw]:
    """Add a rank to each skill named."""
    training = dict(actor.traits.training)
    for name in skills:
        skill = skill_named(name)
        known = training.get(skill)
        if known and known.ranks == EXPERT:
            yield Flaw("sixtheme.rank-modifier", Phrase("third-rank", skill=skill.label), "skills")
        else:
            training[skill] = known.changed(ranks=EXPERT) if known else Training(skill=name)
    actor.change(skills=tuple(training.values()))


def check_aliases(actor: Actor) -> Iterator[Flaw]:
    if sum(skill.is_alias for skill in actor.traits.training) > bool(actor.traits.grant(Knack.ALIAS)):
        yield Flaw(Feat.IDENTITE_SECRETE.rule, Phrase("one-alias"), "skills")


def learn(actor: Actor, languages: Sequence[str], literacy: bool, ranks: int) -> tuple[int, list[Flaw]]:
    """Learn languages with `ranks` new language ranks, and give the skill ranks that they also take."""
    sheet = actor.sheet
    spoken = (*sheet.languages, *languages)
    flaws = []
    if len(set(map(folded, spoken))) < len(spoken) or (literacy and sheet.literate):
        flaws.append(Flaw("sixtheme.languages", Phrase("already-learnt"), "languages"))
    cost = len(languages) + (1 + actor.boost(Stat.LITERACY_COST) if literacy else 0)
    spare = max(0, sheet.spare_language_ranks + ranks) - cost
    actor.change(languages=spoken, literate=sheet.literate or literacy, spare_language_ranks=max(0, spare))
    if cost:
        actor.tell("sixtheme.languages", cost=cost, spare=max(0, spare), borrowed=max(0, -spare))
    return max(0, -spare), flaws


def add_degrees(actor: Actor, gained: Degrees) -> Iterator[Flaw]:
    degrees = {advantage: actor.sheet.degrees.of(advantage) + gained.of(advantage) for advantage in Advantage}
    for advantage, count in degrees.items():
        if gained.of(advantage) and count > MOST_DEGREES:
            yield Flaw("sixtheme.advantage-cap", Phrase("too-many-degrees", advantage=advantage), "degrees")
    actor.change(degrees=Degrees(**{name.lower(): min(20, count) for name, count in degrees.items()}))


def check_spending(rule: str, allotment: Allotment, ranks: int, degrees: Degrees) -> Iterator[Flaw]:
    """Ranks and degrees are spent in full."""
    if ranks != allotment.ranks:
        yield Flaw(rule, Phrase("ranks-spent", spent=ranks, allowed=allotment.ranks), "skills")
    if (spent := sum(map(degrees.of, Advantage))) != allotment.degrees:
        yield Flaw(rule, Phrase("degrees-spent", spent=spent, allowed=allotment.degrees), "degrees")


def grow(actor: Actor, kind: CounterKind, points: int = 0, recovery: int = 0) -> None:
    """Raise a counter, which never falls below 1."""
    counter = actor.sheet.counter(kind)
    maximum = min(1000, max(1, counter.maximum + points))
    current = max(0, counter.current + maximum - counter.maximum)
    actor.mark_counter(kind, maximum=maximum, current=current, recovery=min(100, counter.recovery + recovery))


def share_points(
    actor: Actor, rule: str, allotment: Allotment, to_hit_points: int, base: int = 0
) -> Iterator[Flaw]:
    """Add one level's hit points and energy."""
    if to_hit_points > allotment.shared_points:
        yield Flaw(rule, Phrase("shared-points", allowed=allotment.shared_points), "toHitPoints")
    shared = min(to_hit_points, allotment.shared_points)
    for kind, share in ((HIT_POINTS, shared), (ENERGY, allotment.shared_points - shared)):
        gain = allotment.score_factor * actor.score(COUNTER_SCORES[kind]) + share
        grow(actor, kind, base + gain + actor.boost(Stat.POINTS_PER_LEVEL, kind))


def settle_feat(actor: Actor, pick: FeatPick) -> None:
    """Make the lasting changes of a feat just taken."""
    if pick.feat is Feat.OBJET_MERVEILLEUX:
        actor.change(loans=(*actor.sheet.loans, Loan(feat=pick.granted(), lender=actor.name, by_item=True)))
        actor.note(pick.feat.rule, Phrase("emulates", feat=pick.granted().feat))
    if pick.to_hit_points is not None:
        points = actor.boost(Stat.RECOVERY_POINTS)
        grow(actor, HIT_POINTS, recovery=pick.to_hit_points)
        grow(actor, ENERGY, recovery=max(0, points - pick.to_hit_points))


def take_feat(actor: Actor, pick: FeatPick, occasion: Occasion) -> Iterator[Flaw]:
    yield from (
        flaw._replace(field="feat") for flaw in obstacles(actor.traits, actor.sheet.feats, pick, occasion)
    )
    actor.change(feats=(*actor.sheet.feats, pick))
    settle_feat(actor, pick)


def take_free_feat(actor: Actor, pick: FeatPick) -> Iterator[Flaw]:
    """Add a feat after level 6."""
    bought = actor.sheet.free_feats + 1
    if actor.traits.level < TOP_LEVEL or bought > MOST_FREE_FEATS:
        yield Flaw("sixtheme.free-feats", Phrase("no-free-feat"), "feat")
        return
    yield from take_feat(actor, pick, Occasion(free_feat=bought))
    actor.change(free_feats=bought)
    actor.tell("sixtheme.free-feats", feat=pick.feat, number=bought)


def _raise_characteristic(actor: Actor, raised: Characteristic | None, level: int) -> Iterator[Flaw]:
    if (raised is None) == (level == CHARACTERISTIC_LEVEL):
        yield Flaw("sixtheme.level-4-characteristic", Phrase("only-at-level-4"), "characteristic")
    elif raised:
        actor.change(characteristics=actor.sheet.characteristics.raised(raised, 1))
        actor.tell("sixtheme.level-4-characteristic", characteristic=raised, score=actor.score(raised))
        first, *later = actor.sheet.levels
        for kind, score in COUNTER_SCORES.items():
            if score is raised:
                grow(actor, kind, FIRST_LEVEL[first].score_factor + len(later))


def class_flaws(actor: Actor, character_class: CharacterClass, feat: Feat, level: int) -> Iterator[Flaw]:
    """Whether a level in this class can give this feat."""
    family = LATER_LEVEL[character_class].feats
    if level not in OPEN_FEAT_LEVELS and FAMILY_OF[feat] is not family:
        yield Flaw("sixtheme.level-feat", Phrase("wrong-family", feat=feat, family=family), "feat")
    elif (
        character_class is CharacterClass.MYSTIC
        and FAMILY_OF[feat] is not family
        and not any(map(actor.traits.ranks, MYSTIC_SKILLS))
    ):
        yield Flaw("sixtheme.level-feat", Phrase("mystic-in-name"), "skills")


def advance(actor: Actor, choices: Level) -> Iterator[Flaw]:
    """Add a level to a sheet. The feat is checked last, so the level's own ranks count for it."""
    level = actor.traits.level + 1
    if level > TOP_LEVEL:
        yield Flaw("sixtheme.level-up", Phrase("top-level"), "characterClass")
        return
    yield from _raise_characteristic(actor, choices.characteristic, level)
    wiser = level == CHARACTERISTIC_LEVEL and choices.characteristic is INT
    allotment = LATER_LEVEL[choices.character_class]
    actor.change(levels=(*actor.sheet.levels, choices.character_class))
    borrowed, flaws = learn(actor, choices.languages, choices.literacy, wiser)
    yield from flaws
    allowed = allotment._replace(ranks=allotment.ranks + wiser)
    yield from check_spending(
        "sixtheme.level-gains", allowed, len(choices.skills) + borrowed, choices.degrees
    )
    yield from train(actor, choices.skills)
    yield from add_degrees(actor, choices.degrees)
    yield from share_points(actor, "sixtheme.level-gains", allotment, choices.to_hit_points)
    yield from class_flaws(actor, choices.character_class, choices.feat.feat, level)
    yield from take_feat(actor, choices.feat, Occasion())
    if any(skill_named(name).is_alias for name in choices.skills):
        yield from check_aliases(actor)
    sheet = actor.sheet
    actor.tell(
        "sixtheme.level-gains",
        level=level,
        character_class=choices.character_class,
        hit_points=sheet.hit_points.maximum,
        energy=sheet.energy.maximum,
    )
    actor.tell("sixtheme.level-feat", level=level, feat=choices.feat.feat)
    if level == TOP_LEVEL:
        actor.tell("sixtheme.level-6-action", "gained")
