"""Running away, and giving chase."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Bands, Choice, Input, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.encounters import ATTITUDES, Attitude, Setting, roll_distance
from arbitre.rulesets.bx.fields import Headcount, Percent, Speed, only, together

ROUNDS_TO_EXHAUSTION = 30
BAIT_CHANCE = 3
SPEED_EDGE = 25
LEAST_CHANCE = 5
CATCH_UP_PERCENT = 50
LEAST_CLOSING = 30

# fmt: off
# By the most fugitives, then the most pursuers. The last of each has no upper limit.
WILDERNESS_CHANCES = Bands({
    4:  Bands({ 1: 50,  3: 70,  4: 90}),
    12: Bands({ 3: 35,  8: 50,  9: 70}),
    24: Bands({ 6: 25, 16: 35, 17: 50}),
    25: Bands({10: 10, 30: 25, 31: 35}),
})
# By how many metres a round the fugitives are slower.
WATER_CHANCES = Bands({-1: 80, 30: 50, 60: 40, 90: 35, 120: 25, 121: 10})
# fmt: on


class Chase(Choice):
    """Whether the other side follows. BY_REACTION: on a reaction roll of 5 or less."""

    PURSUES = auto()
    LETS_GO = auto()
    BY_REACTION = auto()


class Flight(Input):
    """What every attempt to get away starts from."""

    combat_begun: bool = False
    """Whether fighting has started, after which it is too late to evade."""
    chase: Chase = Chase.PURSUES
    """Whether the other side follows."""


def _pursued(flight: Flight, play: Play) -> bool:
    pursued = flight.chase is Chase.PURSUES
    if flight.chase is Chase.BY_REACTION:
        total = play.sum(2, 6, "reaction")
        pursued = ATTITUDES[total] in (Attitude.ATTACKS, Attitude.UNFRIENDLY)
        play.explain("bx.evasion-attempt", "reaction", total=total, pursued=pursued)
    elif not pursued:
        play.explain("bx.evasion-attempt")
    return pursued


def _refuse_once_fighting(flight: Flight) -> None:
    if flight.combat_begun:
        raise ruleset.forbids("bx.evasion-attempt")


class DungeonEvasionInput(Flight):
    """A side running away underground."""

    fleeing_speed: Speed
    """The fugitives' base movement, in metres."""
    pursuer_speed: Speed
    """The pursuers'."""
    forced_to_stop: bool = False
    """Whether something halts the fugitives, so that speed alone cannot save them."""
    out_of_sight: bool = False
    """Whether the pursuers have lost sight of them, and are the kind that then gives up."""
    drops_treasure: bool = False
    """Whether they drop treasure before monsters that covet it."""
    drops_food: bool = False
    """Whether they drop food before hungry or unintelligent monsters."""
    rounds_run: Annotated[int, Field(ge=0, le=1000)] = 0
    """How long they have been running."""


class DungeonEvasionResult(Result):
    """Whether they get away."""

    escaped: bool
    """True if they do. False: the chase goes on."""
    meters_run: int
    """The ground covered in those rounds, with no chance to map it."""
    exhausted: bool
    """Whether they fight at -2 to attack, damage and armour class until they rest for three turns."""


def _shaken_off(flight: DungeonEvasionInput, play: Play) -> bool:
    outruns = flight.fleeing_speed > flight.pursuer_speed and not flight.forced_to_stop
    play.explain("bx.dungeon-evasion", outruns=outruns)
    if outruns:
        return True
    if flight.out_of_sight:
        play.explain("bx.dungeon-pursuit", "unseen")
        return True
    for food, dropped in ((False, flight.drops_treasure), (True, flight.drops_food)):
        if dropped:
            roll = play.die(6, "bait")
            stops = roll <= BAIT_CHANCE
            play.explain("bx.dungeon-pursuit", "bait", food=food, roll=roll, stops=stops)
            if stops:
                return True
    return False


@ruleset.operation(
    rules=["bx.evasion-attempt", "bx.dungeon-evasion", "bx.dungeon-pursuit", "bx.running"],
    example=DungeonEvasionInput(fleeing_speed=18, pursuer_speed=27, drops_food=True),
)
def dungeon_evasion(flight: DungeonEvasionInput, play: Play) -> DungeonEvasionResult:
    """Flee through a dungeon, or shake off a pursuit.

    Draws 2d6 if the chase goes by reaction; then, while pursued, a d6 for treasure dropped and one for food.
    """
    _refuse_once_fighting(flight)
    escaped = not _pursued(flight, play) or _shaken_off(flight, play)
    meters, exhausted = flight.rounds_run * flight.fleeing_speed, flight.rounds_run >= ROUNDS_TO_EXHAUSTION
    if flight.rounds_run:
        play.explain("bx.running", rounds=flight.rounds_run, meters=meters, exhausted=exhausted)
    play.conclude("evasion", escaped=escaped)
    return DungeonEvasionResult(escaped=escaped, meters_run=meters, exhausted=exhausted)


class Fugitives(Input):
    """Two groups in the open, one after the other."""

    fleeing: Headcount
    """How many flee."""
    pursuers: Headcount
    """How many follow."""
    fleeing_speed: Speed | None = None
    """The fugitives' base movement, in metres. Give both speeds or neither."""
    pursuer_speed: Speed | None = None
    """The pursuers'."""
    modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    """The referee's change to the chance, in percent: +25 in thick woods, say."""

    @model_validator(mode="after")
    def _speeds_come_in_pairs(self) -> Self:
        together(self, "fleeing_speed", "pursuer_speed")
        return self

    def chance(self) -> int:
        """The percent chance of getting away."""
        ours, theirs = self.fleeing_speed or 0, self.pursuer_speed or 0
        edge = SPEED_EDGE * ((ours >= 2 * theirs) - (theirs >= 2 * ours))
        return min(
            100, max(LEAST_CHANCE, WILDERNESS_CHANCES[self.fleeing][self.pursuers] + edge + self.modifier)
        )


def _slips_away(rule: str, chance: int, play: Play) -> bool:
    roll = play.die(100, "evasion")
    escaped = roll <= chance
    play.explain(rule, roll=roll, chance=chance, escaped=escaped)
    return escaped


class CaughtUnawares(Choice):
    """Which side alone is surprised."""

    FUGITIVES = auto()
    PURSUERS = auto()


class WildernessEvasionInput(Fugitives, Flight):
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
    rules=["bx.evasion-attempt", "bx.wilderness-evasion", "bx.wilderness-evasion-surprise"],
    example=WildernessEvasionInput(fleeing=6, pursuers=9),
)
def wilderness_evasion(flight: WildernessEvasionInput, play: Play) -> WildernessEvasionResult:
    """Evade an encounter in the wilderness.

    Draws 2d6 if the chase goes by reaction, then a d100 unless surprise or the lack of pursuit settles it.
    """
    _refuse_once_fighting(flight)
    unnoticed = flight.surprised is CaughtUnawares.PURSUERS
    chance, escaped = 100, True
    if unnoticed:
        play.explain("bx.wilderness-evasion-surprise", "unnoticed")
    elif _pursued(flight, play):
        chance = flight.surprised_chance if flight.surprised else flight.chance()
        if flight.surprised:
            play.explain("bx.wilderness-evasion-surprise", chance=chance)
        escaped = chance > 0 and _slips_away("bx.wilderness-evasion", chance, play)
    play.conclude("evasion", escaped=escaped)
    return WildernessEvasionResult(chance=chance, escaped=escaped, unnoticed=unnoticed)


class PursuitOutcome(Choice):
    """Where a chase stands."""

    ESCAPED = auto()
    CAUGHT = auto()
    STILL_PURSUED = auto()


class WildernessPursuitInput(Fugitives):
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
    if (chase.pursuer_speed or 0) > (chase.fleeing_speed or 0):
        roll = play.die(100, "pursuit")
        caught = roll <= CATCH_UP_PERCENT
        play.explain("bx.wilderness-pursuit", day=day, roll=roll, caught=caught)
        if caught:
            return PursuitOutcome.CAUGHT
    if chase.gives_up and day == chase.days:
        play.explain("bx.wilderness-pursuit", "stops", day=day)
        return PursuitOutcome.CAUGHT
    escaped = _slips_away("bx.wilderness-evasion", chase.chance(), play)
    return PursuitOutcome.ESCAPED if escaped else PursuitOutcome.STILL_PURSUED


@ruleset.operation(
    rules=["bx.wilderness-pursuit", "bx.wilderness-evasion"],
    example=WildernessPursuitInput(fleeing=6, pursuers=4, fleeing_speed=27, pursuer_speed=36, days=3),
)
def wilderness_pursuit(chase: WildernessPursuitInput, play: Play) -> WildernessPursuitResult:
    """Play out a chase across country, day by day.

    Draws for each day a d100 if the pursuers are faster, then a d100 to evade them.
    """
    for day in range(1, chase.days + 1):
        outcome = _chase_day(chase, day, play)
        if outcome is not PursuitOutcome.STILL_PURSUED:
            break
    play.conclude("pursuit", outcome=outcome, days=day)
    return WildernessPursuitResult(outcome=outcome, days=day)


class WaterEvasionInput(Flight):
    """A vessel running from another, or from a monster."""

    fleeing_speed: Speed
    """The fugitives' metres a round on the water: three times the encounter rate, so usually the base rate."""
    pursuer_speed: Speed
    """The pursuers', on the same scale."""
    meters: Annotated[int, Field(ge=0, le=10_000)] | None = None
    """The distance between them. Absent: it is rolled if there is a pursuit."""


class WaterEvasionResult(Result):
    """Whether they get away."""

    chance: int
    """The chance, in percent."""
    escaped: bool
    """True if they do. The pursuers can then return only as a wandering encounter on a later day."""
    meters: int | None
    """The gap when the pursuit starts."""
    closing_meters: int | None
    """How much it shrinks each round."""
    rounds_to_contact: int | None
    """When the pursuers come alongside."""


@ruleset.operation(
    rules=["bx.evasion-attempt", "bx.water-evasion", "bx.water-pursuit", "bx.encounter-distance"],
    example=WaterEvasionInput(fleeing_speed=72, pursuer_speed=108),
)
def water_evasion(flight: WaterEvasionInput, play: Play) -> WaterEvasionResult:
    """Flee on the water, and time the pursuit if that fails.

    Draws 2d6 if the chase goes by reaction, a d100 if pursued, then on a failure 4d6 for a distance not given.
    """
    _refuse_once_fighting(flight)
    lag = flight.pursuer_speed - flight.fleeing_speed
    pursued = _pursued(flight, play)
    chance = WATER_CHANCES[lag] if pursued else 100
    if not pursued or _slips_away("bx.water-evasion", chance, play):
        play.conclude("evasion", escaped=True)
        return WaterEvasionResult(
            chance=chance, escaped=True, meters=None, closing_meters=None, rounds_to_contact=None
        )
    meters = roll_distance(Setting.WATER, False, play) if flight.meters is None else flight.meters
    closing = max(LEAST_CLOSING, lag)
    rounds = (meters + closing - 1) // closing
    play.explain("bx.water-pursuit", meters=meters, closing=closing)
    play.conclude("overhauled", rounds=rounds)
    return WaterEvasionResult(
        chance=chance, escaped=False, meters=meters, closing_meters=closing, rounds_to_contact=rounds
    )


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
ruleset.table(
    "water-evasion",
    rules=["bx.water-evasion"],
    columns=["upToMetersSlower", "percent"],
    rows=[[None if lag == 121 else lag, chance] for lag, chance in WATER_CHANCES.items()],
)
