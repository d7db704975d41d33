"""Game time in seconds, and what a sheet remembers of it between two calls."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Duration, Input, Phrase, Play, TimeUnit
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import ROUND_LENGTH
from arbitre.rulesets.alternatif.time.regimen import Ranks

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
WEEK_DAYS = 7
YEAR = 365 * DAY
MOST_CANTRIPS = 1000

ROUND_SECONDS = {"60-seconds": 60, "10-seconds": 10, "6-seconds": 6}
UNIT_SECONDS = {
    TimeUnit.MINUTES: MINUTE,
    TimeUnit.TURNS: 10 * MINUTE,
    TimeUnit.HOURS: HOUR,
    TimeUnit.DAYS: DAY,
    TimeUnit.WEEKS: WEEK_DAYS * DAY,
    TimeUnit.MONTHS: 30 * DAY,
}

Seconds = Annotated[int, Field(ge=0, le=YEAR)]
Streak = Annotated[int, Field(ge=0, le=WEEK_DAYS)]


class Cycle(Choice):
    """Something that comes round with time. Those that fall due together are resolved in this order."""

    BLEEDING = auto()
    MINOR_DAMAGE = auto()
    COLD = auto()
    EFFORT = auto()
    TRAVEL = auto()
    HUNGER = auto()
    THIRST = auto()
    EATING = auto()
    DRINKING = auto()
    WARMTH = auto()
    SPELL_RECOVERY = auto()
    DAY = auto()
    HEALING = auto()


class Timer(Input):
    """How far a cycle has run since it last came round."""

    cycle: Cycle
    """The cycle. DAY runs from one morning to the next."""
    seconds: Seconds
    """The time run."""

    @model_validator(mode="after")
    def _day_is_under_way(self) -> Self:
        if self.cycle is Cycle.DAY and self.seconds > DAY:
            raise BadInput("seconds", f"must be at most {DAY} for DAY")
        return self


class Clock(Input):
    """What lets time pass in several calls as it would in one. An empty clock stands at morning."""

    timers: Annotated[tuple[Timer, ...], Field(max_length=len(Cycle))] = ()
    """The cycles under way."""
    poultices_today: Annotated[int, Field(ge=0, le=3)] = 0
    """Poultices applied since morning."""
    cantrips_today: Annotated[int, Field(ge=0, le=MOST_CANTRIPS)] = 0
    """Cantrips cast since morning."""
    slept_short: bool = False
    """Whether last night was the first of two under 4 hours."""
    days_of_poultices: Streak = 0
    """Days in a row with a poultice on the wounds, counted up to 7."""
    days_of_care: Streak = 0
    """Days in a row under a carer, counted up to 7."""
    days_of_rest: Streak = 0
    """Days in a row of full rest in ideal surroundings, counted up to 7."""
    rest_broken: bool = False
    """Whether the wounded character has left ideal rest since morning, and since the last healing roll."""
    lowest_ranks: Ranks = 0
    """The first aid ranks of the least skilled carer since the last healing roll, or 0 before the first."""
    hungry: bool = False
    """Whether hunger has cost Constitution since the last meal, even if magic has given it back."""
    thirsty: bool = False
    """Whether thirst has cost Constitution since the last drink, even if magic has given it back."""
    wounded_since_poultice: bool = False
    """Whether today's poultices all came before the character was wounded, so that none counts for healing."""

    @model_validator(mode="after")
    def _one_timer_a_cycle(self) -> Self:
        if len({timer.cycle for timer in self.timers}) < len(self.timers):
            raise BadInput("timers", "a cycle is listed twice")
        return self


def round_seconds(play: Play) -> int:
    """The length of a round, which the book does not state."""
    return ROUND_SECONDS[play.ruling(ROUND_LENGTH)]


def seconds_in(duration: Duration, play: Play) -> int:
    """A duration in seconds."""
    unit = round_seconds(play) if duration.unit is TimeUnit.ROUNDS else UNIT_SECONDS[duration.unit]
    return duration.amount * unit


def check_duration(field: str, duration: Duration | None) -> None:
    """Refuse a duration that is empty, or that could pass a year."""
    if duration is not None and not 0 < duration.amount * UNIT_SECONDS.get(duration.unit, MINUTE) <= YEAR:
        raise BadInput(field, "must be longer than nothing, and at most 365 days")


def time_phrases(seconds: int) -> list[Phrase]:
    """A length of time as days, hours, minutes and seconds, without those that are 0."""
    counts = (seconds // DAY, seconds % DAY // HOUR, seconds % HOUR // MINUTE, seconds % MINUTE)
    days, hours, minutes, rest = counts
    phrases = (
        Phrase("days", count=days),
        Phrase("hours", count=hours),
        Phrase("minutes", count=minutes),
        Phrase("seconds", count=rest),
    )
    return [phrase for phrase, count in zip(phrases, counts, strict=True) if count]
