"""The book's tables, and the formulas that give a character's scores."""

from enum import auto
from typing import Annotated

from pydantic import Field

from arbitre.engine import Bands, Choice
from arbitre.rulesets.alternatif.book import rules, ruleset

BODY_POINTS = 6
DEAD_AT = -11
DEFAULT_DC = 16
BEDRIDDEN_AT = 3
BASE_RESOURCES = 4
TOP_LEVEL = 20

Ability = Annotated[int, Field(ge=1, le=50)]
Level = Annotated[int, Field(ge=1, le=TOP_LEVEL)]
Modifier = Annotated[int, Field(ge=-100, le=100)]
Dc = Annotated[int, Field(ge=0, le=100)]


class Condition(Choice):
    """How a character stands: intact at 6 body points, disabled at 0, in a coma down to -10."""

    INTACT = auto()
    WOUNDED = auto()
    DISABLED = auto()
    COMA = auto()
    DEAD = auto()


class Progression(Choice):
    """How fast a class improves at a save."""

    STRONG = auto()
    MEDIUM = auto()
    WEAK = auto()


class SaveKind(Choice):
    """One of the three ordinary saves."""

    FORTITUDE = auto()
    REFLEX = auto()
    MENTAL = auto()


class ClassFamily(Choice):
    """The family of classes that sets the critical save."""

    FIGHTER = auto()
    ROGUE = auto()
    PRIEST = auto()
    MAGE = auto()


# fmt: off
CONDITIONS = {
    DEAD_AT: Condition.DEAD, -1: Condition.COMA, 0: Condition.DISABLED,
    5: Condition.WOUNDED, BODY_POINTS: Condition.INTACT,
}

# Table 5: lowest and highest body points left, then the DC.
HEALING_DCS = (
    (  4,  5, 20),
    (  2,  3, 24),
    (  0,  1, 28),
    ( -5, -1, 32),
    (-10, -6, 36),
)

# Table 6, from level 1.
BASE_SAVES = {
    Progression.STRONG: (2, 2, 3, 3, 3, 4, 4, 5, 5, 5, 6, 6, 7, 7, 7, 8, 8, 9, 9, 9),
    Progression.MEDIUM: (1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 6, 7, 7, 8, 8, 8),
    Progression.WEAK:   (0, 0, 0, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 6, 6, 6, 7, 7),
}

# Table 8: the last level of each row, then its score.
MARTIAL_CRITICAL_SAVES = Bands({1: 0, 3: 1, 5: 2, 7: 3, 9: 4, 11: 5, 13: 6, 15: 7, 17: 8, 18: 9})
LEARNED_CRITICAL_SAVES = Bands({1: 0, 4: 1, 6: 2, 9: 3, 11: 4, 14: 5, 16: 6, 17: 7})

# Table 9, from level or degree 1.
SORCERER_RESOURCES    = (3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30)
FOLK_HEALER_RESOURCES = (0, 0, 1, 1, 2, 3, 4,  5,  6,  7,  8,  9, 10, 11, 12, 13, 14, 15)
# fmt: on

_CONDITION = Bands(CONDITIONS)
_HEALING_DC = Bands({highest: dc for _, highest, dc in reversed(HEALING_DCS)})


def standard_bonus(score: int) -> int:
    """The bonus that an ability score gives."""
    return (score - 10) // 2


def condition_at(body: int) -> Condition:
    """The condition that body points alone give."""
    return _CONDITION[body]


def healing_index(hit_points: int, constitution: int) -> int:
    """A tenth of the sum, a half rounded up, and at least 2."""
    return max(2, (hit_points + constitution + 5) // 10)


def healing_dc(body: int) -> int:
    """The DC to regain a body point, or to keep a wound closed."""
    return _HEALING_DC[body]


def base_save(level: int, progression: Progression) -> int:
    """A save's score before the ability bonus."""
    return BASE_SAVES[progression][level - 1]


def critical_save_score(level: int, family: ClassFamily) -> int:
    """The whole score of the critical save, which takes no ability bonus."""
    martial = family in (ClassFamily.FIGHTER, ClassFamily.ROGUE)
    return (MARTIAL_CRITICAL_SAVES if martial else LEARNED_CRITICAL_SAVES)[level]


def sorcerer_resources(level: int) -> int:
    """A sorcerer's bonus to the resource threshold. The table's last row serves for higher levels."""
    return SORCERER_RESOURCES[min(level, len(SORCERER_RESOURCES)) - 1]


_LEVELS = range(1, TOP_LEVEL + 1)

ruleset.table(
    "conditions",
    rules=rules("health-state"),
    columns=["highestBody", "condition"],
    rows=[list(row) for row in reversed(CONDITIONS.items())],
)
ruleset.table(
    "healing-dcs",
    rules=rules("healing-dc"),
    columns=["lowestBody", "highestBody", "dc"],
    rows=[list(row) for row in HEALING_DCS],
)
ruleset.table(
    "base-saves",
    rules=rules("save-base"),
    columns=["level", "strong", "medium", "weak"],
    rows=[[level, *(base_save(level, progression) for progression in Progression)] for level in _LEVELS],
)
ruleset.table(
    "save-profiles",
    rules=rules("save-profile"),
    columns=["class", "fortitude", "reflex", "mental"],
    rows=[
        [ClassFamily.FIGHTER, Progression.STRONG, Progression.MEDIUM, Progression.WEAK],
        # The book does not give a priest's fortitude.
        [ClassFamily.PRIEST, None, Progression.WEAK, Progression.STRONG],
    ],
)
ruleset.table(
    "critical-saves",
    rules=rules("critical-save-score"),
    columns=["level", "fightersAndRogues", "priestsAndMages"],
    rows=[[level, MARTIAL_CRITICAL_SAVES[level], LEARNED_CRITICAL_SAVES[level]] for level in _LEVELS],
)
ruleset.table(
    "resource-bonuses",
    rules=rules("resource-bonus-sorcerer resource-bonus-folk-healer"),
    columns=["levelOrDegree", "sorcerer", "folkHealer"],
    rows=[
        [rank, *bonuses]
        for rank, bonuses in enumerate(zip(SORCERER_RESOURCES, FOLK_HEALER_RESOURCES, strict=True), 1)
    ],
)
