"""Arme mystique and Frappe mentale: one Attack, its dice shared among targets."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated, NamedTuple, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Field, Input, Phrase, Play, Result
from arbitre.rulesets.sixtheme.abilities import DEX, ENERGY, WIS, Advantage, Difficulty, Modifier, Points
from arbitre.rulesets.sixtheme.actor import Actor, refusal, tell_apart
from arbitre.rulesets.sixtheme.blows import PLAIN_GUARD, Guard
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.defense import (
    PER_SIZE,
    Threat,
    defense_roll,
    fixed_difficulty,
    other_protection,
    worn_protection,
)
from arbitre.rulesets.sixtheme.efforts import EFFORT_RULES, PLAIN, Conditions, oppose, prepare
from arbitre.rulesets.sixtheme.exchange import WOUNDING_RULES, Swing, land, rouse, soak, unopposed
from arbitre.rulesets.sixtheme.feats.effects import Chosen, Knack, Tag
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import about
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.injuries import exploding, invoke, pay
from arbitre.rulesets.sixtheme.offense import challenge_terms, foe_tags
from arbitre.rulesets.sixtheme.pools import ADVANTAGE_RULES, Roll, feat_terms, throw
from arbitre.rulesets.sixtheme.samples import BRIGAND, CIRCE
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.skills import MYSTIC_SKILLS
from arbitre.rulesets.sixtheme.traits import Term, total
from arbitre.rulesets.sixtheme.weapons import RANGE_BAND, engaged_terms

BOLT_RULES = (
    *ADVANTAGE_RULES,
    *EFFORT_RULES,
    *WOUNDING_RULES,
    *cited("opposed-check ranged-attack ranged-in-melee feat.arme-mystique feat.frappe-mentale"),
    *rules_giving(Knack.SHOOT_IN_MELEE, Knack.CHALLENGE, Knack.HEAVY_SLEEP, Knack.PIERCE_ARMOR),
)
EnergyDice = Annotated[int, Field(ge=1, le=10)]


class Bolt(Choice):
    """An attack made with a mystic feat."""

    ARME_MYSTIQUE = auto()
    FRAPPE_MENTALE = auto()


DICE_PER_ENERGY_DIE = {Bolt.ARME_MYSTIQUE: 2, Bolt.FRAPPE_MENTALE: 1}


class Casting(NamedTuple):
    """A bolt as it is declared."""

    bolt: Bolt
    energy_dice: int
    engaged: bool = False
    conditions: Conditions = PLAIN
    terms: tuple[Term, ...] = ()
    distance: int | None = None
    pierce_armor: bool = False


class Share(NamedTuple):
    """One target's part of a bolt. What is None is shared evenly."""

    target: Actor
    dice: int | None = None
    bonus: int | None = None
    guard: Guard = PLAIN_GUARD
    difficulty: int | None = None


def even_shares(whole: int, parts: int) -> list[int]:
    """Split a number. The first parts take what is left over."""
    each, rest = divmod(whole, parts)
    return [each + (index < rest) for index in range(parts)]


def _dice_shares(caster: Actor, casting: Casting, shares: Sequence[Share]) -> list[int]:
    budget, most = casting.energy_dice * DICE_PER_ENERGY_DIE[casting.bolt], caster.sheet.mystic_levels
    even = even_shares(budget, len(shares))
    dice = [share.dice or min(most, part) for share, part in zip(shares, even, strict=True)]
    if sum(dice) > budget or max(dice) > most or not all(dice):
        raise refusal(Feat(casting.bolt).rule, Phrase("bolt-dice", budget=budget, most=most))
    return dice


def _bonus_shares(caster: Actor, roll: Roll, shares: Sequence[Share]) -> list[int]:
    terms = feat_terms(caster.traits, {Tag.DAMAGE, *roll.tags})
    caster.note_terms(terms, Tag.DAMAGE)
    bonus = caster.score(DEX) + total(terms)
    given = [share.bonus for share in shares if share.bonus is not None]
    if given and (sum(given) != bonus or any(part * bonus < 0 or abs(part) > abs(bonus) for part in given)):
        raise refusal(Feat.ARME_MYSTIQUE.rule, Phrase("bolt-bonus", bonus=bonus))
    bonuses = given or even_shares(bonus, len(shares))
    for index, share in enumerate(shares):
        if (larger := caster.state.size - share.target.state.size) > 0:
            part = even_shares(PER_SIZE * larger, len(shares))[index]
            caster.note_terms([Term("sixtheme.size", part)], Tag.DAMAGE)
            bonuses[index] += part
    return bonuses


def _attack(caster: Actor, casting: Casting, targets: list[Actor]) -> Roll:
    first, *others = (foe_tags(caster, target) for target in targets)
    tags = tuple(tag for tag in first if all(tag in known for known in others))
    terms = [*casting.terms, *challenge_terms(caster, *targets)]
    if casting.bolt is Bolt.FRAPPE_MENTALE:
        return Roll(Advantage.ATTACK, WIS, tags, tuple(terms))
    terms.append(Term(Feat.ARME_MYSTIQUE.rule, max(map(caster.traits.ranks, MYSTIC_SKILLS))))
    if casting.engaged:
        terms += engaged_terms(caster)
    if casting.engaged if casting.distance is None else casting.distance <= RANGE_BAND:
        tags += (Tag.CLOSE_SHOT,)
    return Roll(Advantage.ATTACK, DEX, (*tags, *about(Chosen.WEAPON, casting.bolt)), tuple(terms))


def _meet(caster: Actor, roll: Roll, rolled: int, share: Share, mental: bool) -> Swing:
    target, threat = share.target, Threat(shot=True, swift=True, foe=caster.name)
    if not mental and (difficulty := fixed_difficulty(target, share.difficulty)) is not None:
        return unopposed(caster, target, rolled, difficulty)
    resistance = Roll(Advantage.SAVE, WIS) if mental else defense_roll(target, threat, share.guard)
    contest = oppose(caster, roll, target, prepare(target, resistance, share.guard), rolled)
    return Swing(caster, target, contest.won, contest.margin)


def _protection(caster: Actor, casting: Casting, target: Actor) -> list[Term]:
    worn = worn_protection(target)
    if casting.pierce_armor and total(worn):
        invoke(caster, Knack.PIERCE_ARMOR)
        worn = []
    return worn + other_protection(target, caster.state.size)


def cast(caster: Actor, casting: Casting, shares: Sequence[Share]) -> list[Swing]:
    """Pay for a bolt, and roll it against each target."""
    feat, mental = Feat(casting.bolt), casting.bolt is Bolt.FRAPPE_MENTALE
    if not caster.traits.copies(feat):
        raise caster.lacks(feat)
    if casting.pierce_armor:
        caster.require(Knack.PIERCE_ARMOR)
    threshold = 5 if len(caster.traits.copies(feat)) > 1 else 6
    dice = _dice_shares(caster, casting, shares)
    roll = _attack(caster, casting, [share.target for share in shares])
    bonuses = [0] * len(shares) if mental else _bonus_shares(caster, roll, shares)
    pay(caster, feat.rule, casting.energy_dice)
    roll = prepare(caster, roll, casting.conditions)
    rolled = throw(caster, roll)
    swings = []
    for share, count, bonus in zip(shares, dice, bonuses, strict=True):
        target, swung = share.target, _meet(caster, roll, rolled, share, mental)
        dealt = exploding(caster.play, count, threshold) + bonus if swung.hit else 0
        caster.note(
            feat.rule, Phrase("bolt", foe=target.name, hit=swung.hit, dice=count, bonus=bonus, dealt=dealt)
        )
        if mental:
            swung.damage, swung.counter = dealt, ENERGY
        elif swung.hit:
            swung.damage = soak(target, dealt, _protection(caster, casting, target))
        swings.append(swung)
    return swings


class BoltTarget(Input):
    """Someone in sight of the caster."""

    character: Character
    """Its sheet."""
    dice: Annotated[int, Field(ge=1, le=20)] | None = None
    """Its damage dice. Absent for all: even shares, up to one die for each Mystique level."""
    bonus: Modifier | None = None
    """Its share of the flat bonus of Arme mystique. Absent for all: even shares."""
    guard: Guard = PLAIN_GUARD
    """What is added to its Defence or Save."""
    unaware_difficulty: Difficulty | None = None
    """The difficulty that replaces its Defence against Arme mystique when it is unaware, usually 10."""

    @model_validator(mode="after")
    def _only_resists(self) -> Self:
        if self.guard.brace or self.guard.stakes:
            raise BadInput("guard", "brace and stakes are not used against a mystic attack")
        if self.unaware_difficulty is not None and self.guard != PLAIN_GUARD:
            raise BadInput("guard", "an unaware target rolls no Defence")
        return self

    @property
    def meets_a_shot(self) -> bool:
        numbers = self.bonus, self.unaware_difficulty, self.guard.characteristic
        return self.guard.from_behind or any(given is not None for given in numbers)


class MysticAttackInput(Input):
    """Arme mystique or Frappe mentale."""

    caster: Character
    """Who attacks."""
    bolt: Bolt
    """The feat used."""
    energy_dice: EnergyDice = 1
    """The D6 of energy spent."""
    targets: Annotated[tuple[BoltTarget, ...], Field(min_length=1, max_length=10)]
    """Those attacked."""
    engaged: bool = False
    """Whether the caster of Arme mystique is in melee."""
    conditions: Conditions = PLAIN
    """What is added to the Attack."""
    distance: Points | None = None
    """The steps to the farthest target of Arme mystique, for À bout portant. Absent: close only in melee."""
    pierce_armor: bool = False
    """Whether Perce armure is used, and paid for, on each target that Arme mystique hits in worn armour."""

    @model_validator(mode="after")
    def _shares_alike(self) -> Self:
        tell_apart("targets", (self.caster, *(target.character for target in self.targets)))
        for field in ("dice", "bonus"):
            if len({getattr(target, field) is None for target in self.targets}) > 1:
                raise BadInput("targets", f"give {field} for every target or for none")
        if self.bolt is Bolt.FRAPPE_MENTALE and (
            self.engaged
            or self.pierce_armor
            or self.distance is not None
            or any(target.meets_a_shot for target in self.targets)
        ):
            raise BadInput(
                "bolt", "FRAPPE_MENTALE is not a shot: it has no bonus, and meets a plain Wisdom Save"
            )
        return self


class Struck(Result):
    """What a mystic attack did to one target."""

    hit: bool
    """Whether it landed."""
    margin: int
    """The Attack less the Defence or the Save."""
    damage: int
    """Hit points lost after protection, or energy lost."""
    character: Character
    """The target."""


class MysticAttackResult(Result):
    """What a mystic attack did."""

    hits: int
    """How many targets it struck."""
    damage: int
    """The damage to all of them."""
    energy_spent: int
    """The energy that it cost."""
    caster: Character
    """The caster."""
    targets: tuple[Struck, ...]
    """Each target, in the order given."""


@ruleset.operation(
    rules=BOLT_RULES,
    example=MysticAttackInput(
        caster=CIRCE, bolt=Bolt.ARME_MYSTIQUE, targets=(BoltTarget(character=BRIGAND),)
    ),
)
def mystic_attack(spell: MysticAttackInput, play: Play) -> MysticAttackResult:
    """Attack one or more targets with Arme mystique or Frappe mentale.

    Draws the energy, the Attack, then each target's Defence or Save, its damage and the energy of Perce
    armure, then the Saves of injuries.
    """
    caster = Actor(spell.caster, play)
    caster.must_be_ready()
    shares = [
        Share(Actor(t.character, play), t.dice, t.bonus, t.guard, t.unaware_difficulty) for t in spell.targets
    ]
    for share in shares:
        share.target.must_live()
    casting = Casting(
        spell.bolt, spell.energy_dice, spell.engaged, spell.conditions, (), spell.distance, spell.pierce_armor
    )
    swings = cast(caster, casting, shares)
    for swung in swings:
        land(swung)
        rouse(swung.defender)
    hits, damage = sum(swung.hit for swung in swings), sum(swung.damage for swung in swings)
    play.conclude("mystic-attack", who=caster.name, feat=Feat(spell.bolt), hits=hits, damage=damage)
    return MysticAttackResult(
        hits=hits,
        damage=damage,
        energy_spent=caster.energy_spent,
        caster=caster.sheet,
        targets=tuple(
            Struck(hit=s.hit, margin=s.margin, damage=s.damage, character=s.defender.sheet) for s in swings
        ),
    )
