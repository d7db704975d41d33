"""The target's half of an attack: its armour class, its state, and what cannot hurt it."""

from collections.abc import Sequence
from enum import auto
from typing import NamedTuple

from arbitre.engine import Choice
from arbitre.rulesets.bx.effects.conditions import Condition, ConditionKind, bonus_from

MIGHTY_HIT_DICE = 5
SHIELDED_FROM_MISSILES, SHIELDED_FROM_BLOWS = 2, 4


class Immunity(Choice):
    """Which attacks cannot hurt a monster. THIS_ATTACK is any other immunity that covers the blow."""

    NEEDS_SILVER_OR_MAGIC = auto()
    NEEDS_MAGIC = auto()
    THIS_ATTACK = auto()


class Defense(NamedTuple):
    """A target, as an attack finds it."""

    armor_class: int
    shield: int = 0
    """How much of that armour class is a shield's."""
    immunity: Immunity | None = None
    helpless: bool = False
    retreating: bool = False
    exhausted: bool = False
    boarding: bool = False


def armor_class_under(armor_class: int, conditions: Sequence[Condition], *, missile: bool, rings: int) -> int:
    """Descending armour class, as conditions leave it. The part that `rings` give also betters Shield."""
    shielded = any(each.kind is ConditionKind.SHIELDED for each in conditions)
    gain = (
        armor_class + rings - (SHIELDED_FROM_MISSILES if missile else SHIELDED_FROM_BLOWS) if shielded else 0
    )
    return armor_class - bonus_from(conditions, "armor_class", gain)


def harms(immunity: Immunity | None, *, silver: bool, magical: bool) -> bool:
    """Whether a blow gets past an immunity."""
    if immunity is Immunity.NEEDS_SILVER_OR_MAGIC:
        return silver or magical
    return immunity is None or (immunity is Immunity.NEEDS_MAGIC and magical)
