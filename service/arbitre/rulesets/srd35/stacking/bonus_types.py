"""The types of bonuses and penalties."""

from enum import auto

from arbitre.engine import Choice


class BonusType(Choice):
    """The type of a bonus or a penalty."""

    UNTYPED = auto()
    ALCHEMICAL = auto()
    ARMOR = auto()
    CIRCUMSTANCE = auto()
    COMPETENCE = auto()
    DEFLECTION = auto()
    DODGE = auto()
    ENHANCEMENT = auto()
    INHERENT = auto()
    INSIGHT = auto()
    LUCK = auto()
    MORALE = auto()
    NATURAL_ARMOR = auto()
    PROFANE = auto()
    RACIAL = auto()
    RESISTANCE = auto()
    SACRED = auto()
    SHIELD = auto()
    SIZE = auto()
