"""The three ways of turning a d20 into a hit."""

from enum import auto
from functools import lru_cache

from arbitre.engine import Choice
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.combat.armor_class import UNARMORED, to_ascending

EASIEST, HARDEST = 2, 20


class AttackMethod(Choice):
    """How an attack is read. The matrix never asks for less than 2 or more than 20; the other two may."""

    MATRIX = auto()
    THAC0 = auto()
    ASCENDING = auto()


def matrix_needs(thac0: int, armor_class: int) -> int:
    """One cell of the attack matrix."""
    return min(HARDEST, max(EASIEST, thac0 - armor_class))


@lru_cache(maxsize=64)
def matrix_row(thac0: int) -> tuple[int, ...]:
    """The cells for armour class 9, 8 and so on down to 0."""
    return tuple(matrix_needs(thac0, armor_class) for armor_class in range(UNARMORED, -1, -1))


def roll_needed(method: AttackMethod, thac0: int, descending_armor_class: int) -> int:
    """What the modified d20 must reach."""
    if method is AttackMethod.MATRIX:
        return matrix_needs(thac0, descending_armor_class)
    return thac0 - descending_armor_class


def hits(face: int, modifier: int, needed: int) -> bool:
    """Whether a d20 hits. A natural 20 hits and a natural 1 misses, whatever the modifiers."""
    return face >= min(20, max(2, needed - modifier))


_ARMOR_CLASSES = range(-3, 10)
ruleset.table(
    "attack-matrix",
    rules=["bx.attack-matrix"],
    columns=["thac0", "attackBonus", *map(str, _ARMOR_CLASSES)],
    rows=[
        [thac0, to_ascending(thac0), *(matrix_needs(thac0, armor_class) for armor_class in _ARMOR_CLASSES)]
        for thac0 in range(20, 4, -1)
    ],
)
