"""Characteristics, advantages and classes, and the bounds that inputs share."""

from enum import auto
from typing import Annotated, NamedTuple

from arbitre.engine import Choice, Field, Input
from arbitre.rulesets.sixtheme.book import cited, ruleset

Modifier = Annotated[int, Field(ge=-100, le=100)]
Difficulty = Annotated[int, Field(ge=0, le=100)]
DiceCount = Annotated[int, Field(ge=0, le=20)]
Count = Annotated[int, Field(ge=0, le=100)]
Points = Annotated[int, Field(ge=0, le=1000)]
HIGHEST_SCORE = 10
Score = Annotated[int, Field(ge=-5, le=HIGHEST_SCORE)]

TOP_LEVEL = 6
MOST_DEGREES = 6
MOST_FREE_FEATS = 20


class Characteristic(Choice):
    """One of the six natural aptitudes."""

    STRENGTH = auto()
    DEXTERITY = auto()
    CONSTITUTION = auto()
    INTELLIGENCE = auto()
    WISDOM = auto()
    CHARISMA = auto()


STR, DEX, CON, INT, WIS, CHA = Characteristic


class Characteristics(Input):
    """The six scores, each used as a modifier."""

    strength: Score = 0
    """Force."""
    dexterity: Score = 0
    """Dextérité."""
    constitution: Score = 0
    """Constitution."""
    intelligence: Score = 0
    """Intelligence."""
    wisdom: Score = 0
    """Sagesse."""
    charisma: Score = 0
    """Charisme."""

    def of(self, characteristic: Characteristic) -> int:
        score: int = getattr(self, characteristic.lower())
        return score

    def raised(self, characteristic: Characteristic, by: int) -> "Characteristics":
        return self.model_copy(
            update={characteristic.lower(): min(HIGHEST_SCORE, self.of(characteristic) + by)}
        )


class Advantage(Choice):
    """One of the three rolls made in danger."""

    ATTACK = auto()
    DEFENSE = auto()
    SAVE = auto()


class Degrees(Input):
    """Degrees in the three advantages."""

    attack: Annotated[int, Field(ge=0, le=20)] = 0
    """Degrees in Attaque."""
    defense: Annotated[int, Field(ge=0, le=20)] = 0
    """Degrees in Défense."""
    save: Annotated[int, Field(ge=0, le=20)] = 0
    """Degrees in Sauvegarde."""

    def of(self, advantage: Advantage) -> int:
        degrees: int = getattr(self, advantage.lower())
        return degrees


class CounterKind(Choice):
    """Hit points (PV) or energy points (PE)."""

    HIT_POINTS = auto()
    ENERGY = auto()


HIT_POINTS, ENERGY = CounterKind


class CharacterClass(Choice):
    """Combattant, Aventurier or Mystique."""

    FIGHTER = auto()
    ADVENTURER = auto()
    MYSTIC = auto()


class FeatFamily(Choice):
    """The list that a feat belongs to."""

    ORIGIN = auto()
    COMBAT = auto()
    ADVENTURE = auto()
    MYSTIC = auto()


class Allotment(NamedTuple):
    """What one level gives. `score_factor` multiplies Constitution and Wisdom in the counters."""

    ranks: int
    degrees: int
    shared_points: int
    score_factor: int
    feats: FeatFamily


# fmt: off
FIRST_LEVEL = {
    CharacterClass.FIGHTER:    Allotment(3, 4, 6, 2, FeatFamily.COMBAT),
    CharacterClass.ADVENTURER: Allotment(5, 4, 0, 1, FeatFamily.ADVENTURE),
    CharacterClass.MYSTIC:     Allotment(5, 2, 6, 2, FeatFamily.MYSTIC),
}
LATER_LEVEL = {
    CharacterClass.FIGHTER:    Allotment(1, 2, 6, 1, FeatFamily.COMBAT),
    CharacterClass.ADVENTURER: Allotment(2, 2, 2, 1, FeatFamily.ADVENTURE),
    CharacterClass.MYSTIC:     Allotment(2, 1, 6, 1, FeatFamily.MYSTIC),
}
# fmt: on

ruleset.table(
    "classes",
    rules=cited("class-allotments starting-counters level-gains"),
    columns=["class", "firstLevel", "ranks", "degrees", "sharedPoints", "scoreFactor", "feats"],
    rows=[
        [name, levels is FIRST_LEVEL, *allotment]
        for levels in (FIRST_LEVEL, LATER_LEVEL)
        for name, allotment in levels.items()
    ],
)
