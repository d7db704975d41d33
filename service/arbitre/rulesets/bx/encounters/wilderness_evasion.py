"""Evasion and pursuit in the wilderness."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Bands, Choice, Input, Play, Result
from arbitre.engine.checks import at_most_one, exactly_one, only, together
from arbitre.rulesets.bx.adventuring.movement import can_move, halfway, refuse_if_none_can_move, speeds_of
from arbitre.rulesets.bx.adventuring.party import Party, settle
from arbitre.rulesets.bx.adventuring.time import TURNS_PER_DAY
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Headcount, Percent, Speed
from arbitre.rulesets.bx.effects.inflict import EFFECT_RULES
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.encounters.evasion import (
    EvasionInput,
    is_pursued,
    refuse_once_fighting,
    roll_evasion,
)
from arbitre.rulesets.bx.sheet import is_alive

SPEED_EDGE = 25
LEAST_CHANCE = 5
CATCH_UP_PERCENT = 50

# fmt: off
# By the most fugitives, then the most pursuers. The last of each has no upper limit.
WILDERNESS_CHANCES = Bands({
    4:  Bands({ 1: 50,  3: 70,  4: 90}),
    12: Bands({ 3: 35,  8: 50,  9: 70}),
    24: Bands({ 6: 25, 16: 35, 17: 50}),
    25: Bands({10: 10, 30: 25, 31: 35}),
})
# fmt: on


class WildernessChase(Input):
    """Two groups in the open, one after the other. Give one of `fleeing` and `party`."""

    fleeing: Headcount | None = None
    """How many flee."""
    pursuers: Headcount
    """How many follow."""
    fleeing_speed: Speed | None = None
    """The fugitives' base movement, in metres. Give both speeds or neither."""
    pursuer_speed: Speed | None = None
    """The pursuers'."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    """The referee's change to the chance, in percent: +25 in thick woods, say."""
    party: Party = ()
    """The fugitives' sheets, which give their number and their speed."""

    @model_validator(mode="after")
    def _speeds_come_in_pairs(self) -> Self:
        exactly_one(self, "fleeing", "party")
        at_most_one(self, "party", "fleeing_speed")
        if not self.party:
            together(self, "fleeing_speed", "pursuer_speed")
        return self

    def speed(self, day: int | None) -> int:
        """The fugitives' base movement, now or on a day of the chase. 0 when speeds do not count."""
        if not self.party:
            return self.fleeing_speed or 0
        speeds = (
            speeds_of(self.party, TURNS_PER_DAY, start=(day - 1) * TURNS_PER_DAY)
            if day
            else speeds_of(self.party)
        )
        return 0 if self.pursuer_speed is None else min(speeds)

    def sheets(self, day: int | None) -> Party:
        """The fugitives' sheets, now or on a day of the chase."""
        return halfway(self.party, TURNS_PER_DAY, start=(day - 1) * TURNS_PER_DAY) if day else self.party

    def chance(self, day: int | None = None) -> int:
        """The percent chance of getting away."""
        fleeing = self.fleeing or sum(map(is_alive, self.sheets(day)))
        ours, theirs = self.speed(day), self.pursuer_speed or 0
        edge = SPEED_EDGE * ((ours >= 2 * theirs) - (theirs >= 2 * ours))
        return min(100, max(LEAST_CHANCE, WILDERNESS_CHANCES[fleeing][self.pursuers] + edge + self.modifier))


class CaughtUnawares(Choice):
    """Which side alone is surprised."""

    FUGITIVES = auto()
    PURSUERS = auto()


class WildernessEvasionInput(WildernessChase, EvasionInput):
    """A side trying to avoid an encounter in the open."""

    surprised: CaughtUnawares | None = None
    """The side that is surprised, if only one is."""
    surprised_chance: Percent = 0
    """The slim chance that the referee leaves to surprised fugitives: 10 in thick woods, say."""

    @model_validator(mode="after")
    def _slim_chance_is_for_the_surprised(self) -> Self:
        only(self, self.surprised is CaughtUnawares.FUGITIVES, "to surprised FUGITIVES", "surprised_chance")
        only(self, self.surprised is None, "when neither side is surprised", "modifier")
        return self


class WildernessEvasionResult(Result):
    """Whether they get away."""

    chance: int
    """The chance, in percent."""
    escaped: bool
    """True if they do. False: a pursuit begins."""
    unnoticed: bool
    """Whether the other side never knew that they were there."""


@ruleset.operation(
    rules=[
        "bx.evasion-attempt",
        "bx.wilderness-evasion",
        "bx.wilderness-evasion-surprise",
        "bx.damage-and-death",
        "bx.condition",
    ],
    example=WildernessEvasionInput(fleeing=6, pursuers=9),
)
def wilderness_evasion(flight: WildernessEvasionInput, play: Play) -> WildernessEvasionResult:
    """Evade an encounter in the wilderness.

    Draws 2d6 if the chase goes by reaction, then a d100 unless surprise or the lack of pursuit settles it.
    """
    refuse_once_fighting(flight)
    refuse_if_none_can_move(flight.party)
    leave_to_referee(flight.party, play)
    unnoticed = flight.surprised is CaughtUnawares.PURSUERS
    chance, escaped = 100, True
    if unnoticed:
        play.explain("bx.wilderness-evasion-surprise", "unnoticed")
    elif is_pursued(flight, play):
        chance = flight.surprised_chance if flight.surprised else flight.chance()
        if flight.surprised:
            play.explain("bx.wilderness-evasion-surprise", chance=chance)
        escaped = chance > 0 and roll_evasion("bx.wilderness-evasion", chance, play)
    play.conclude("evasion", escaped=escaped)
    return WildernessEvasionResult(chance=chance, escaped=escaped, unnoticed=unnoticed)


class PursuitOutcome(Choice):
    """Where a chase stands."""

    ESCAPED = auto()
    CAUGHT = auto()
    STILL_PURSUED = auto()


class WildernessPursuitInput(WildernessChase):
    """A chase across country, after a failed evasion."""

    days: Annotated[int, Field(ge=1, le=60)] = 1
    """The most days to play out."""
    gives_up: bool = False
    """Whether the fugitives stop running on the last of those days."""


class WildernessPursuitResult(Result):
    """How the chase goes. Each day, the referee picks a heading at random, and no map is made."""

    outcome: PursuitOutcome
    """Where it stands."""
    days: int
    """The days that it has taken."""


def _chase_day(chase: WildernessPursuitInput, day: int, play: Play) -> PursuitOutcome:
    if chase.party and not any(map(can_move, chase.sheets(day))):
        play.explain("bx.wilderness-pursuit", "dead", day=day)
        return PursuitOutcome.CAUGHT
    if (chase.pursuer_speed or 0) > chase.speed(day):
        roll = play.die(100, "pursuit")
        caught = roll <= CATCH_UP_PERCENT
        play.explain("bx.wilderness-pursuit", day=day, roll=roll, caught=caught)
        if caught:
            return PursuitOutcome.CAUGHT
    if chase.gives_up and day == chase.days:
        play.explain("bx.wilderness-pursuit", "stops", day=day)
        return PursuitOutcome.CAUGHT
    escaped = roll_evasion("bx.wilderness-evasion", chase.chance(day), play)
    return PursuitOutcome.ESCAPED if escaped else PursuitOutcome.STILL_PURSUED


@ruleset.operation(
    rules=ruleset.rule_ids("wilderness-pursuit wilderness-evasion", EFFECT_RULES),
    example=WildernessPursuitInput(fleeing=6, pursuers=4, fleeing_speed=27, pursuer_speed=36, days=3),
)
def wilderness_pursuit(chase: WildernessPursuitInput, play: Play) -> WildernessPursuitResult:
    """Play out a chase across country, day by day.

    Draws the harm still due to the sheets; then for each day a d100 if the pursuers are faster, and a d100
    to evade them.
    """
    refuse_if_none_can_move(chase.party, TURNS_PER_DAY)
    leave_to_referee(chase.party, play)
    chase = chase.changed(party=settle(chase.party, TURNS_PER_DAY, play))
    for day in range(1, chase.days + 1):
        outcome = _chase_day(chase, day, play)
        if outcome is not PursuitOutcome.STILL_PURSUED:
            break
    play.conclude("pursuit", outcome=outcome, days=day)
    return WildernessPursuitResult(outcome=outcome, days=day)


ruleset.table(
    "wilderness-evasion",
    rules=["bx.wilderness-evasion"],
    columns=["upToFleeing", "upToPursuers", "percent"],
    rows=[
        [None if fleeing == 25 else fleeing, None if pursuers == row.bounds[-1] else pursuers, chance]
        for fleeing, row in WILDERNESS_CHANCES.items()
        for pursuers, chance in row.items()
    ],
)
