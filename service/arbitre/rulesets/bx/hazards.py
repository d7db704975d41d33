"""Ability checks, climbing, swimming, and seeing in the dark."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.fields import Meters, Percent, Score, Speed, exactly_one, only

LIGHT_RADIUS = 9
MONSTER_INFRAVISION = 18


class Climb(Choice):
    """What is climbed: an EASY slope needs no check, and a SHEER face needs gear or a thief's skill."""

    EASY = auto()
    DIFFICULT = auto()
    SHEER = auto()


class AbilityCheckInput(Input):
    """A character attempting something hard."""

    score: Score
    """The ability tested: Dexterity for a climb."""
    difficulty: Annotated[int, Field(ge=-10, le=10)] = 0
    """Added to the roll: -4 for an easy task, +4 for a hard one."""
    climb: Climb | None = None
    """The surface, if the task is a climb."""
    climbing_gear: bool = False
    """Whether the climber has the gear for a sheer face."""

    @model_validator(mode="after")
    def _gear_is_for_climbing(self) -> Self:
        only(self, self.climb, "to a climb", "climbing_gear")
        only(self, self.climb is not Climb.EASY, "when there is a check", "difficulty")
        return self


class AbilityCheckResult(Result):
    """How the attempt went."""

    total: int | None
    """The d20 and the difficulty. Null for an easy climb."""
    success: bool
    """Whether the total is at most the score. A natural 1 always succeeds, and a natural 20 never."""


@ruleset.operation(
    rules=["bx.ability-check", "bx.climbing"], example=AbilityCheckInput(score=13, difficulty=4)
)
def ability_check(attempt: AbilityCheckInput, play: Play) -> AbilityCheckResult:
    """Make an ability check, or a climb.

    Draws a d20, except for an easy climb.
    """
    if attempt.climb is Climb.SHEER and not attempt.climbing_gear:
        raise ruleset.forbids("bx.climbing")
    if attempt.climb:
        play.explain("bx.climbing", easy=attempt.climb is Climb.EASY)
    if attempt.climb is Climb.EASY:
        play.conclude("easy-climb")
        return AbilityCheckResult(total=None, success=True)
    face = play.die(20, "ability-check")
    total = face + attempt.difficulty
    success = face == 1 or (face != 20 and total <= attempt.score)
    if face == 1 or face == 20:
        play.explain("bx.ability-check", "natural", face=face, success=success)
    else:
        play.explain("bx.ability-check", total=total, score=attempt.score, success=success)
    play.conclude("ability-check", total=total, score=attempt.score, success=success)
    return AbilityCheckResult(total=total, success=success)


class ChanceInput(Input):
    """An action that no rule covers, at odds that the referee sets. Give one of the two."""

    in_six: Annotated[int, Field(ge=0, le=6)] | None = None
    """The chance in 6."""
    percent: Percent | None = None
    """The chance in percent."""

    @model_validator(mode="after")
    def _one_kind_of_chance(self) -> Self:
        exactly_one(self, "in_six", "percent")
        return self


class ChanceResult(Result):
    """Whether it comes off."""

    roll: int
    """The d6 or the d100."""
    success: bool
    """Whether the roll is at most the chance."""


@ruleset.operation(rules=["bx.dice"], example=ChanceInput(in_six=2))
def chance(odds: ChanceInput, play: Play) -> ChanceResult:
    """Roll a chance in 6, or a percentage.

    Draws a d6 or a d100. Two ten-sided dice that both show 0 are the face 100.
    """
    sides, most = (6, odds.in_six or 0) if odds.percent is None else (100, odds.percent)
    roll = play.die(sides, "chance")
    success = roll <= most
    play.explain("bx.dice", roll=roll, most=most, sides=sides)
    play.conclude("chance", roll=roll, most=most, sides=sides, success=success)
    return ChanceResult(roll=roll, success=success)


class SwimInput(Input):
    """A character in the water."""

    speed: Speed = 36
    """Base movement on land, in metres."""
    drowning_percent: Percent = 0
    """The referee's figure. In rough water, the book suggests 10 if lightly equipped and 99 in laden plate."""


class SwimResult(Result):
    """How the swim goes."""

    speed: int
    """Base movement in the water, in metres."""
    drowns: bool
    """Whether the swimmer drowns."""


@ruleset.operation(rules=["bx.swimming"], example=SwimInput(speed=27, drowning_percent=10))
def swim(swimmer: SwimInput, play: Play) -> SwimResult:
    """Swim, at the risk of drowning.

    Draws a d100 if there is a risk.
    """
    speed = swimmer.speed // 2
    play.explain("bx.swimming", speed=speed)
    drowns = False
    if swimmer.drowning_percent:
        roll = play.die(100, "drowning")
        drowns = roll <= swimmer.drowning_percent
        play.explain("bx.swimming", "risk", roll=roll, percent=swimmer.drowning_percent)
    play.conclude("swim", drowns=drowns, speed=speed)
    return SwimResult(speed=speed, drowns=drowns)


class SightInput(Input):
    """Someone peering into the dark."""

    meters: Meters
    """The distance to what is looked at."""
    light_meters: Meters = 0.0
    """The radius of the light at the viewer's side: usually 9, and 0 for none."""
    infravision_meters: Meters = 0.0
    """The reach of the viewer's infravision: usually 18 for a monster, and 0 for none."""
    strong_heat: bool = False
    """Whether a strong source of heat is near."""


class SightResult(Result):
    """What can be made out."""

    visible: bool
    """Whether it is seen."""
    by_infravision: bool
    """Whether only its heat is seen."""
    can_read: bool
    """Whether there is light enough on it to read."""


@ruleset.operation(
    rules=["bx.light-and-infravision"], example=SightInput(meters=12, infravision_meters=MONSTER_INFRAVISION)
)
def sight(viewer: SightInput, play: Play) -> SightResult:
    """Tell whether something can be seen in the dark.

    Draws nothing.
    """
    lit = viewer.light_meters > 0 and viewer.meters <= viewer.light_meters
    spoiled = viewer.light_meters > 0 or viewer.strong_heat
    warm = viewer.infravision_meters > 0 and not spoiled and viewer.meters <= viewer.infravision_meters
    if viewer.light_meters:
        play.explain("bx.light-and-infravision", "light", reach=viewer.light_meters)
    if viewer.infravision_meters:
        play.explain("bx.light-and-infravision", "heat", spoiled=spoiled, reach=viewer.infravision_meters)
    play.conclude("sight", visible=lit or warm, warm=warm, meters=viewer.meters)
    return SightResult(visible=lit or warm, by_infravision=warm, can_read=lit)


ruleset.table(
    "visibility",
    rules=["bx.visibility", "bx.light-and-infravision"],
    columns=["sighting", "fromMeters", "toMeters"],
    rows=[
        ["LIGHT_SOURCE", LIGHT_RADIUS, LIGHT_RADIUS],
        ["MONSTER_INFRAVISION", MONSTER_INFRAVISION, MONSTER_INFRAVISION],
        ["OVERLAND", 5000, 6000],
        ["LAND_FROM_SEA", 40_000, 40_000],
        ["SHIP_IN_CLEAR_WEATHER", 300, 300],
        ["SHIP_IN_FOG", 40, 40],
    ],
)
