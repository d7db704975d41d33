"""Conditions: what a spell, a monster or an item leaves on a creature, with its cause and the time left."""

from collections.abc import Iterable
from enum import auto
from typing import Annotated, Literal

from pydantic import Field

from arbitre.engine import Choice, Input, Name, Notation
from arbitre.rulesets.bx.bounds import HitPoints, Level
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE

MOST_CONDITIONS = 30
ROUNDS_TO_UNDO_POISON = 10
MOST_ROUNDS = 100_000_000


class Element(Choice):
    """What harm is made of, for those who resist it."""

    FIRE = auto()
    COLD = auto()
    LIGHTNING = auto()
    ACID = auto()
    POISON = auto()
    GAS = auto()
    HOLY = auto()


class ConditionKind(Choice):
    """A state that a creature is in. One with no rule of its own counts by the condition's figures."""

    ASLEEP = auto()
    """Helpless. One blow of a blade kills, and a friend can wake it."""
    PARALYZED = auto()
    """Helpless."""
    UNCONSCIOUS = auto()
    """Helpless."""
    ENTANGLED = auto()
    """Helpless. Fire deals it 1d6 more, and frees it in two rounds."""
    STUNNED = auto()
    """Does nothing, but still defends itself."""
    PETRIFIED = auto()
    """Out of the fight, and beyond harm."""
    CHARMED = auto()
    """Out of the fight."""
    WALLED_OFF = auto()
    """Out of the fight, behind a wall of the condition's element."""
    AFRAID = auto()
    """Flees."""
    CONFUSED = auto()
    """Rolls each round for what it does."""
    BLIND = auto()
    """Cannot attack, nor cast a spell."""
    SILENCED = auto()
    """Cannot cast a spell."""
    FEEBLEMINDED = auto()
    """Cannot cast a spell."""
    WEAK = auto()
    """Cannot attack, cast a spell, use a class's talents or exert itself, and moves at half speed."""
    DISEASED = auto()
    """Cannot be healed by magic, and heals slowly by rest."""
    CHOKING = auto()
    """With fewer than 5 hit dice, saves against death each round."""
    GRABBED = auto()
    """Cannot move."""
    SWALLOWED = auto()
    """Cannot move, and can attack only what swallowed it."""
    SAPPED = auto()
    """Has lost a point of Strength, for each such condition. With none left, it dies."""
    POISONED = auto()
    SICKENED = auto()
    EXHAUSTED = auto()
    """Its time runs only at rest."""
    MISSED_DUNGEON_REST = auto()
    """Lasts until a turn of rest."""
    MISSED_TRAVEL_REST = auto()
    """Lasts until a day of rest."""
    DOUSED = auto()
    CURSED = auto()
    COMPELLED = auto()
    BLESSED = auto()
    HASTED = auto()
    """Moves twice as fast, and attacks twice as often."""
    FLYING = auto()
    """Moves at 108 m."""
    ENLARGED = auto()
    """Deals double damage in melee."""
    GIANT_STRENGTH = auto()
    """Deals double damage with any weapon."""
    STRIKING = auto()
    """Its weapon counts as magical."""
    INVISIBLE = auto()
    """No foe can aim at it, until it attacks or casts a spell."""
    SEES_INVISIBLE = auto()
    SHIELDED = auto()
    """Armour class is at worst 2 against missiles, and 4 against the rest."""
    WARDED = auto()
    """Against another alignment: +1 to saves, and -1 to be hit. Enchanted creatures cannot strike it in melee."""
    WARD_BROKEN = auto()
    """The same figures, once it has struck an enchanted creature, which may now strike back."""
    MISSILE_PROOF = auto()
    """Small missiles do it no harm, unless they are magical."""
    RESISTANT = auto()
    """To the condition's element: +2 to saves, 1 less damage a die, and none from an ordinary source."""
    MIRRORED = auto()
    """Each attack on it takes one image instead."""
    ANTI_MAGIC = auto()
    """No spell reaches it, and none leaves it."""
    CONCENTRATING = auto()
    """Keeps a spell up, until it acts or is hurt."""
    LIT = auto()
    """Carries a magical light, which reaches 4.5 m, or 9 m if it has no end."""
    DARKENED = auto()
    """Stands in magical darkness. One that has no end also stops infravision."""
    POLYMORPHED = auto()
    """Has the figures and powers of the condition's `form`, and its own hit points."""
    SLOWED = auto()
    """Moves at half speed."""
    WINDSWEPT = auto()
    """Moves at half speed, and cannot shoot."""
    DRENCHED = auto()
    """Shoots at -2."""
    INFRAVISION = auto()
    """Sees heat up to 18 m away."""
    BREATHES_WATER = auto()
    """Cannot drown."""
    DISINTEGRATED = auto()
    """Dead, with no body left to bring back."""
    ENCHANTED = auto()
    """Under any other magic, which its cause names."""


HELPLESS = frozenset(
    {ConditionKind.ASLEEP, ConditionKind.PARALYZED, ConditionKind.UNCONSCIOUS, ConditionKind.ENTANGLED}
)
OUT_OF_REACH = frozenset({ConditionKind.PETRIFIED, ConditionKind.WALLED_OFF})
DISABLING = HELPLESS | OUT_OF_REACH | {ConditionKind.CHARMED}
UNSEEING = (ConditionKind.BLIND, ConditionKind.ASLEEP, ConditionKind.UNCONSCIOUS)
ENDED_BY_ACTING = (ConditionKind.INVISIBLE, ConditionKind.CONCENTRATING)
"""What an attack or a spell ends."""
ENDED_BY_A_WOUND = (ConditionKind.ASLEEP, ConditionKind.CONCENTRATING)

_Figure = Literal["attack", "damage", "saves", "morale", "armor_class"]
_Bonus = Annotated[int, Field(ge=-20, le=20)]


class Condition(Input):
    """A state or a modifier that lasts, until its time runs out or it is cured."""

    kind: ConditionKind
    """What it is."""
    cause: Name | None = None
    """The spell, monster or item that it comes from."""
    rounds: Annotated[int, Field(ge=1, le=MOST_ROUNDS)] | None = None
    """The rounds that it has left: a turn is 60. Absent: it lasts until it is cured."""
    by: Name | None = None
    """The fighter who keeps it up, by a hold or by concentration. It ends when that one falls."""
    caster_level: Level | None = None
    """The level of whoever cast it, if it is a spell and so can be dispelled."""
    attack: _Bonus = 0
    """Added to attack rolls."""
    damage: _Bonus = 0
    """Added to damage rolls."""
    saves: _Bonus = 0
    """Added to saving throws."""
    morale: _Bonus = 0
    """Added to the side's morale, if at least half of the side has it."""
    armor_class: _Bonus = 0
    """How much it improves armour class."""
    extra_damage: Notation | None = None
    """Dice added to the damage of each hit."""
    damage_each_round: Notation | None = None
    """Damage taken at the end of each round, from the next one on."""
    element: Element | None = None
    """What that damage is made of, or what is resisted. POISON also marks what a cure for poison ends."""
    fatal: bool = False
    """Whether it kills when its time runs out."""
    renews: bool = False
    """Whether only a save against spells ends it: one a month, a week or a day, by Intelligence."""
    bed_rest: bool = False
    """Whether its time runs only on full days of rest. Until it ends, nothing heals, and no spell lifts it."""
    rest_days: Annotated[int, Field(ge=1, le=10)] = 2
    """DISEASED: the days of rest that it takes to heal 1d3."""
    slows_healing: bool = False
    """Whether rest takes twice as long, and magical healing is halved."""
    potion: bool = False
    """Whether it comes from a potion. A second such condition cancels both, and the drinker is sick."""
    count: Annotated[int, Field(ge=1, le=100)] = 1
    """MIRRORED: the images left."""
    form: Name | None = None
    """POLYMORPHED: the monster that it has become, by id."""
    lasting_damage: HitPoints = 0
    """POLYMORPHED: the wounds that this form cannot regenerate, such as a troll's burns."""

    def bars_magic(self) -> bool:
        """Whether magic cannot heal through it."""
        return self.bed_rest or self.kind is ConditionKind.DISEASED


Conditions = Annotated[tuple[Condition, ...], Field(max_length=MOST_CONDITIONS)]


def bonus_from(conditions: Iterable[Condition], figure: _Figure, best_spell: int = 0) -> int:
    """What conditions add to a figure. Of the spells that improve it, `best_spell` among them, only the best counts."""
    total, best = 0, max(0, best_spell)
    for condition in conditions:
        if not (bonus := getattr(condition, figure)):
            continue
        if bonus > 0 and condition.caster_level:
            best = max(best, bonus)
        else:
            total += bonus
    return total + best


def sources_of(
    conditions: Iterable[Condition], kind: ConditionKind, element: Element | None = None
) -> set[bool]:
    """Whether a boon comes from a spell (True), from anything else (False), or from both, which add up."""
    return {
        bool(each.caster_level)
        for each in conditions
        if each.kind is kind and element in (None, each.element)
    }


def haste_of(conditions: Iterable[Condition]) -> int:
    """What movement and the number of attacks are multiplied by."""
    return 1 << len(sources_of(conditions, ConditionKind.HASTED))


def with_sapping_costed(conditions: tuple[Condition, ...], strength: int) -> tuple[Condition, ...]:
    """Conditions in which each point lost from this Strength has its penalty.

    The oldest loss is the first to come back, so it bears the penalty of the last point lost.
    """
    costed, left = [], strength - sum(each.kind is ConditionKind.SAPPED for each in conditions)
    for each in conditions:
        if each.kind is not ConditionKind.SAPPED:
            costed.append(each)
            continue
        change = ABILITY_TABLE[max(3, left)].modifier - ABILITY_TABLE[max(3, left + 1)].modifier
        costed.append(each.changed(attack=change, damage=change))
        left += 1
    return tuple(costed)


def just_poisoned(cause: str | None, rounds_ago: int = 0) -> Condition:
    """What one who has died of poison is under, for as long as that can be undone."""
    return Condition(kind=ConditionKind.POISONED, cause=cause, rounds=ROUNDS_TO_UNDO_POISON - rounds_ago)
