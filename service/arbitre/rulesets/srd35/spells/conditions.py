"""The conditions that a spell can leave a creature in, and the immunities that keep each away."""

from enum import auto

from arbitre.engine import Choice
from arbitre.rulesets.srd35.spells.creatures import Immunity


class Condition(Choice):
    """A creature's state. Those from STRENGTH_DAMAGE on come with an amount."""

    ASLEEP = auto()
    BANISHED = auto()
    BLINDED = auto()
    CALMED = auto()
    CHARMED = auto()
    COMATOSE = auto()
    COMPELLED = auto()
    CONFUSED = auto()
    CURSED = auto()
    DAZED = auto()
    DAZZLED = auto()
    DEAD = auto()
    DEAFENED = auto()
    DISABLED = auto()
    DISEASED = auto()
    DOMINATED = auto()
    DYING = auto()
    ENTANGLED = auto()
    EXHAUSTED = auto()
    FASCINATED = auto()
    FATIGUED = auto()
    FEEBLEMINDED = auto()
    FRIGHTENED = auto()
    GRAPPLING = auto()
    HASTED = auto()
    IMMOBILIZED = auto()
    IN_STASIS = auto()
    INVISIBLE = auto()
    NAUSEATED = auto()
    PANICKED = auto()
    PARALYZED = auto()
    PETRIFIED = auto()
    PINNED = auto()
    POISONED = auto()
    POLYMORPHED = auto()
    PRONE = auto()
    SHAKEN = auto()
    SICKENED = auto()
    SLOWED = auto()
    STUNNED = auto()
    UNCONSCIOUS = auto()
    STRENGTH_DAMAGE = auto()
    DEXTERITY_DAMAGE = auto()
    CONSTITUTION_DAMAGE = auto()
    INTELLIGENCE_DAMAGE = auto()
    WISDOM_DAMAGE = auto()
    CHARISMA_DAMAGE = auto()
    NEGATIVE_LEVELS = auto()
    TEMPORARY_HIT_POINTS = auto()
    MISS_CHANCE = auto()
    DAMAGE_REDUCTION = auto()
    SPELL_RESISTANCE = auto()
    ENERGY_RESISTANCE = auto()
    ENERGY_PROTECTION = auto()


WITH_AN_AMOUNT = tuple(Condition)[tuple(Condition).index(Condition.STRENGTH_DAMAGE) :]
ADDING_UP = WITH_AN_AMOUNT[: WITH_AN_AMOUNT.index(Condition.NEGATIVE_LEVELS) + 1]
"""Ability damage and negative levels: a second casting adds to the first."""
WOUNDED = (Condition.DISABLED, Condition.DYING, Condition.DEAD)

_FEARLESS = (Immunity.FEAR, Immunity.MIND_AFFECTING)
_BODILESS = (Immunity.ABILITY_DAMAGE, Immunity.PHYSICAL_ABILITY_DAMAGE)
KEPT_AWAY_BY: dict[Condition, tuple[Immunity, ...]] = {
    Condition.ASLEEP: (Immunity.SLEEP,),
    Condition.BLINDED: (Immunity.SIGHT,),
    Condition.CONFUSED: (Immunity.MIND_AFFECTING,),
    Condition.DAZZLED: (Immunity.SIGHT,),
    Condition.DISEASED: (Immunity.DISEASE,),
    Condition.EXHAUSTED: (Immunity.FATIGUE,),
    Condition.FATIGUED: (Immunity.FATIGUE,),
    Condition.FRIGHTENED: _FEARLESS,
    Condition.PANICKED: _FEARLESS,
    Condition.PARALYZED: (Immunity.PARALYSIS,),
    Condition.PETRIFIED: (Immunity.PETRIFICATION,),
    Condition.POISONED: (Immunity.POISON,),
    Condition.POLYMORPHED: (Immunity.POLYMORPH,),
    Condition.SHAKEN: _FEARLESS,
    Condition.STUNNED: (Immunity.STUNNING,),
    Condition.STRENGTH_DAMAGE: _BODILESS,
    Condition.DEXTERITY_DAMAGE: _BODILESS,
    Condition.CONSTITUTION_DAMAGE: _BODILESS,
    Condition.INTELLIGENCE_DAMAGE: (Immunity.ABILITY_DAMAGE,),
    Condition.WISDOM_DAMAGE: (Immunity.ABILITY_DAMAGE,),
    Condition.CHARISMA_DAMAGE: (Immunity.ABILITY_DAMAGE,),
    Condition.NEGATIVE_LEVELS: (Immunity.ENERGY_DRAIN,),
}
