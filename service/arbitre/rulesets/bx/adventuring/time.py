"""Game time: its units, and the things that run out as it passes."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Name
from arbitre.rulesets.bx.book import ruleset

ROUNDS_PER_TURN = 60
TURNS_PER_HOUR = 6
TURNS_PER_DAY = 24 * TURNS_PER_HOUR
ROUNDS_PER_DAY = ROUNDS_PER_TURN * TURNS_PER_DAY
LONGEST_COUNT = 1_000_000

Count = Annotated[int, Field(ge=0, le=LONGEST_COUNT)]


class Timer(Input):
    """A light, spell or other effect that will run out."""

    name: Name
    """What it is."""
    turns_left: Annotated[int, Field(ge=1, le=LONGEST_COUNT)]
    """The turns that it has left. A day is 144."""
    light: bool = False
    """Whether it gives light."""


Timers = Annotated[tuple[Timer, ...], Field(max_length=30)]


def increment(count: int) -> int:
    """Add 1 to a counter, up to the most that a sheet can store."""
    return min(LONGEST_COUNT, count + 1)


def advance_timers(timers: tuple[Timer, ...], turns: int) -> tuple[tuple[Timer, ...], tuple[str, ...]]:
    """The timers still running after some turns, and the names of those that ended."""
    running = (
        timer.changed(turns_left=timer.turns_left - turns) for timer in timers if timer.turns_left > turns
    )
    return tuple(running), tuple(timer.name for timer in timers if timer.turns_left <= turns)


ruleset.table(
    "time-units",
    rules=["bx.time-units"],
    columns=["unit", "seconds", "rounds", "turns"],
    rows=[
        [unit, 10 * rounds, rounds, rounds // ROUNDS_PER_TURN or None]
        for unit, rounds in (
            ("ROUND", 1),
            ("TURN", ROUNDS_PER_TURN),
            ("HOUR", ROUNDS_PER_TURN * TURNS_PER_HOUR),
        )
    ],
)
