"""The book's advice on a party's size, levels and pace."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Play, Result
from arbitre.engine.checks import exactly_one
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import MAX_LEVEL
from arbitre.rulesets.bx.sheet import Character, is_alive

IDEAL_SIZE = range(6, 9)
WIDEST_GAP = 4


class Advice(Choice):
    """What the book suggests to the referee. None of it binds."""

    TOO_FEW = auto()
    TOO_MANY = auto()
    LEVELS_TOO_FAR_APART = auto()
    PLACE_MORE_TREASURE = auto()
    PLACE_LESS_TREASURE = auto()


class ReviewPartyInput(Input):
    """A party, seen from behind the screen. Give one of `levels` and `party`."""

    levels: (
        Annotated[tuple[Annotated[int, Field(ge=1, le=MAX_LEVEL)], ...], Field(min_length=1, max_length=50)]
        | None
    ) = None
    """Each character's level."""
    adventures: Annotated[int, Field(ge=0, le=1000)] = 0
    """Adventures played since level 1. The pace is judged after three or four."""
    party: Annotated[tuple[Character, ...], Field(max_length=50)] = ()
    """The sheets, which give the levels. The dead and the petrified are not counted."""

    @model_validator(mode="after")
    def _one_source_of_the_levels(self) -> Self:
        exactly_one(self, "levels", "party")
        if self.party and not any(map(is_alive, self.party)):
            raise BadInput("party", "has no survivor", french="n’a aucun survivant")
        return self


class ReviewPartyResult(Result):
    """The book's advice."""

    advice: tuple[Advice, ...]
    """Empty if all is well."""
    level_gap: int
    """The highest level less the lowest."""


@ruleset.operation(
    rules=["bx.party-composition", "bx.advancement-pace"],
    example=ReviewPartyInput(levels=(1, 1, 1, 1), adventures=4),
)
def review_party(party: ReviewPartyInput, play: Play) -> ReviewPartyResult:
    """Check a party's size, spread of levels and pace of advancement.

    Draws nothing.
    """
    levels = party.levels or [sheet.level for sheet in party.party if is_alive(sheet)]
    size, gap = len(levels), max(levels) - min(levels)
    advice = []
    if size not in IDEAL_SIZE:
        advice.append(Advice.TOO_FEW if size < IDEAL_SIZE.start else Advice.TOO_MANY)
        play.explain("bx.party-composition", "size", size=size)
    if gap > WIDEST_GAP:
        advice.append(Advice.LEVELS_TOO_FAR_APART)
        play.explain("bx.party-composition", "gap", gap=gap)
    if party.adventures >= 3 and max(levels) == 1:
        advice.append(Advice.PLACE_MORE_TREASURE)
        play.explain("bx.advancement-pace", "slow", adventures=party.adventures)
    if party.adventures in (3, 4) and 2 * sum(level >= 3 for level in levels) > size:
        advice.append(Advice.PLACE_LESS_TREASURE)
        play.explain("bx.advancement-pace", "fast", adventures=party.adventures)
    play.conclude("party", advice=advice)
    return ReviewPartyResult(advice=tuple(advice), level_gap=gap)
