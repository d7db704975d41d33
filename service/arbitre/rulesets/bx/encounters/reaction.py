"""How monsters react to the party."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Bands, Choice, Input, Play, Result
from arbitre.engine.checks import at_most_one
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Score
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE
from arbitre.rulesets.bx.characters.talents import charisma_of
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed


class Attitude(Choice):
    """How monsters take to the party."""

    ATTACKS = auto()
    UNFRIENDLY = auto()
    UNCERTAIN = auto()
    INDIFFERENT = auto()
    FRIENDLY = auto()


ATTITUDES = Bands(dict(zip((2, 5, 8, 11, 12), Attitude, strict=True)))


class ReactionInput(Input):
    """Monsters sizing up the party."""

    charisma: Score | None = None
    """The Charisma of whoever speaks to them."""
    modifier: Annotated[int, Field(ge=-6, le=6)] = 0
    """Any other adjustment."""
    character: Character | None = None
    """The speaker's sheet, which gives Charisma."""

    @model_validator(mode="after")
    def _one_speaker(self) -> Self:
        at_most_one(self, "charisma", "character")
        return self


class ReactionResult(Result):
    """How they react."""

    total: int
    """2d6 with its modifiers."""
    attitude: Attitude
    """What that makes them."""


@ruleset.operation(
    rules=["bx.monster-reaction", "bx.charisma", "bx.damage-and-death", "bx.condition"],
    example=ReactionInput(charisma=14),
)
def reaction(meeting: ReactionInput, play: Play) -> ReactionResult:
    """Roll the monsters' reaction.

    Draws 2d6.
    """
    if meeting.character:
        refuse_unless_able(meeting.character, Deed.SPEAK)
    leave_to_referee([meeting.character], play)
    charisma = charisma_of(meeting.character, meeting.charisma)
    total = play.sum(2, 6, "reaction") + (reaction_modifier_of(charisma, play) + meeting.modifier)
    attitude = ATTITUDES[total]
    play.explain("bx.monster-reaction", total=total, attitude=attitude)
    play.conclude("reaction", total=total, attitude=attitude)
    return ReactionResult(total=total, attitude=attitude)


def reaction_modifier_of(charisma: int | None, play: Play) -> int:
    """What Charisma adds to a reaction."""
    modifier = ABILITY_TABLE[charisma].minor_modifier if charisma else 0
    if modifier:
        play.explain("bx.charisma", modifier=modifier)
    return modifier


ruleset.table(
    "monster-reactions",
    rules=["bx.monster-reaction"],
    columns=["upTo", "attitude"],
    rows=[
        [None if attitude is Attitude.FRIENDLY else total, attitude] for total, attitude in ATTITUDES.items()
    ],
)
