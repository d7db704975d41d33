"""Swimming and drowning."""

from typing import Self

from pydantic import model_validator

from arbitre.engine import Input, Play, Result
from arbitre.engine.checks import at_most_one
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Percent, Speed
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.effects.creature import form_of
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed, speed_under


class SwimInput(Input):
    """A character in the water."""

    speed: Speed = 36
    """Base movement on land, in metres."""
    drowning_percent: Percent = 0
    """The referee's figure. In rough water, the book suggests 10 if lightly equipped and 99 in laden plate."""
    character: Character | None = None
    """A sheet, which gives the speed."""

    @model_validator(mode="after")
    def _one_source_of_the_speed(self) -> Self:
        at_most_one(self, "character", "speed")
        return self


class SwimResult(Result):
    """How the swim goes."""

    speed: int
    """Base movement in the water, in metres."""
    drowns: bool
    """Whether the swimmer drowns."""
    character: Character | None = None
    """The sheet, if one was given: at 0 hit points after drowning."""


@ruleset.operation(
    rules=["bx.swimming", "bx.damage-and-death", "bx.condition"],
    example=SwimInput(speed=27, drowning_percent=10),
)
def swim(swimmer: SwimInput, play: Play) -> SwimResult:
    """Swim, at the risk of drowning.

    Draws a d100 if there is a risk.
    """
    sheet = swimmer.character
    if sheet:
        refuse_unless_able(sheet, Deed.MOVE)
    leave_to_referee([sheet], play)
    conditions = sheet.without(ConditionKind.FLYING).conditions if sheet else ()
    form = form_of(conditions)
    if form and form.swim_speed:
        speed = speed_under(form.swim_speed, conditions)
        play.explain("bx.swimming", "form", speed=speed)
    else:
        speed = speed_under((form or sheet or swimmer).speed, conditions) // 2
        play.explain("bx.swimming", speed=speed)
    drowns = False
    if any(each.kind is ConditionKind.BREATHES_WATER for each in conditions):
        play.explain("bx.swimming", "breathes")
    elif swimmer.drowning_percent:
        roll = play.die(100, "drowning")
        drowns = roll <= swimmer.drowning_percent
        play.explain("bx.swimming", "risk", roll=roll, percent=swimmer.drowning_percent)
    play.conclude("swim", drowns=drowns, speed=speed)
    return SwimResult(speed=speed, drowns=drowns, character=sheet.killed() if sheet and drowns else sheet)
