"""Ability checks."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Play, Result
from arbitre.engine.checks import exactly_one, only, required
from arbitre.rulesets.bx.adventuring.climbing import Climb, climb_needs_check
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Score
from arbitre.rulesets.bx.characters.abilities import Ability
from arbitre.rulesets.bx.characters.talents import score_of
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed


class AbilityCheckInput(Input):
    """A character attempting something hard. Give `score`, or `character` and `ability`."""

    score: Score | None = None
    """The ability tested: Dexterity for a climb."""
    difficulty: Annotated[int, Field(ge=-10, le=10)] = 0
    """Added to the roll: -4 for an easy task, +4 for a hard one."""
    climb: Climb | None = None
    """The surface, if the task is a climb."""
    climbing_gear: bool = False
    """Whether the climber has the gear for a sheer face."""
    character: Character | None = None
    """A sheet, which gives the score."""
    ability: Ability | None = None
    """Which of the sheet's abilities is tested. Absent: Dexterity, for a climb."""

    @model_validator(mode="after")
    def _gear_is_for_climbing(self) -> Self:
        exactly_one(self, "score", "character")
        only(self, self.character, "with character", "ability")
        required(self, self.character and not self.climb, "with character, unless climb is given", "ability")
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
    rules=["bx.ability-check", "bx.climbing", "bx.damage-and-death", "bx.condition"],
    example=AbilityCheckInput(score=13, difficulty=4),
)
def ability_check(attempt: AbilityCheckInput, play: Play) -> AbilityCheckResult:
    """Make an ability check, or a climb.

    Draws a d20, except for an easy climb.
    """
    sheet = attempt.character
    leave_to_referee([sheet], play)
    if sheet and attempt.climb:
        refuse_unless_able(sheet, Deed.MOVE)
    ability = attempt.ability or Ability.DEXTERITY
    if sheet and ability in (Ability.STRENGTH, Ability.DEXTERITY) and attempt.climb is not Climb.EASY:
        refuse_unless_able(sheet, Deed.EXERT)
    score = score_of(sheet, ability) if sheet else attempt.score or 0
    if attempt.climb and not climb_needs_check(attempt.climb, attempt.climbing_gear, play):
        play.conclude("easy-climb")
        return AbilityCheckResult(total=None, success=True)
    face = play.die(20, "ability-check")
    total = face + attempt.difficulty
    natural = face == 1 or face == 20
    success = face == 1 if natural else total <= score
    if natural:
        play.explain("bx.ability-check", "natural", face=face, success=success)
    else:
        play.explain("bx.ability-check", total=total, score=score, success=success)
    play.conclude("ability-check", total=total, score=score, success=success)
    return AbilityCheckResult(total=total, success=success)
