"""A day on the water: wind, current and storms."""

from dataclasses import dataclass
from enum import auto
from fractions import Fraction
from typing import Self

from pydantic import model_validator

from arbitre.engine import Bands, Choice, Play
from arbitre.engine.checks import only
from arbitre.rulesets.bx.adventuring.party import settle
from arbitre.rulesets.bx.adventuring.time import TURNS_PER_DAY
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Speed
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.encounters.distance import Setting
from arbitre.rulesets.bx.travel.getting_lost import roll_lost
from arbitre.rulesets.bx.travel.journey import DAY_RULES, DayInput, DayResult, end_day, start_day
from arbitre.rulesets.bx.travel.places import Waters
from arbitre.rulesets.bx.travel.wandering_monsters import roll_wandering_monsters

LOST_CHANCE = 2
WRECK_PERCENT = 75
SWAMPED_PERCENT = 80
SHELTER_CHANCE = 2


class Current(Choice):
    """Which way a vessel goes on a river."""

    DOWNSTREAM = auto()
    UPSTREAM = auto()


class Wind(Choice):
    """The day's wind. The simple table has only CALM, NORMAL and STORM."""

    CALM = auto()
    FAINT = auto()
    GENTLE = auto()
    MODERATE = auto()
    NORMAL = auto()
    STRONG = auto()
    HIGH = auto()
    GALE = auto()
    STORM = auto()


class VesselFate(Choice):
    """How a vessel ends the day."""

    AFLOAT = auto()
    BEACHED = auto()
    WRECKED = auto()
    SUNK = auto()


SIMPLE_WINDS = Bands({2: Wind.CALM, 11: Wind.NORMAL, 12: Wind.STORM})
VARIABLE_WINDS = Bands(dict(zip((2, 3, 4, 5, 8, 9, 10, 11, 12), Wind, strict=True)))
SAIL_PACE = dict(
    zip(Wind, map(Fraction, ("0", "1/3", "1/2", "2/3", "1", "4/3", "3/2", "2", "3")), strict=True)
)


class VoyageDayInput(DayInput):
    """One day aboard."""

    speed: Speed
    """The vessel's base movement, in metres."""
    waters: Waters = Waters.COAST
    """Where it is."""
    seaworthy: bool = True
    """Whether it is built for the open sea."""
    rowed: bool = False
    """Whether it moves under oars. A seaworthy ship still sets sail to run before a storm."""
    navigator: bool = False
    """Whether a navigator is aboard."""
    current: Current | None = None
    """RIVER only: which way it goes. Absent: the current is too slack to count."""
    variable_wind: bool = False
    """Whether the optional, finer wind table is used."""
    waterlogged: bool = False
    """Whether it has shipped water in a gale, and not yet been to a dock."""
    land_downwind: bool = False
    """Whether a storm would drive it onto land."""
    safe_shore: bool = False
    """Whether the land in sight offers a safe beach."""

    @model_validator(mode="after")
    def _waters_fit(self) -> Self:
        only(self, self.waters is Waters.RIVER, "on a RIVER", "current")
        only(self, self.waters is not Waters.OPEN_SEA, "with land in sight", "safe_shore")
        return self


class VoyageDayResult(DayResult):
    """What the day brought."""

    wind: Wind
    """The wind."""
    fate: VesselFate
    """How the vessel ends the day. Unless it is AFLOAT, no distance is counted."""
    waterlogged: bool
    """Whether it is a third slower until repaired in a dock."""
    degrees_off_course: int | None
    """Running before a storm: its heading, clockwise from the one intended."""


@dataclass(slots=True)
class _Weather:
    wind: Wind
    waterlogged: bool
    fate: VesselFate = VesselFate.AFLOAT
    degrees: int | None = None


def _lost(day: VoyageDayInput, play: Play) -> bool:
    if day.guided or day.waters is Waters.RIVER:
        return False
    if day.waters is Waters.OPEN_SEA and not day.navigator:
        play.explain("bx.water-lost", "no-navigator")
        return True
    return roll_lost("bx.water-lost", LOST_CHANCE, play)


def _run_before_the_storm(day: VoyageDayInput, weather: _Weather, play: Play) -> None:
    weather.degrees = (play.die(6, "heading") - 1) * 60
    play.explain("bx.storm-seaworthy", degrees=weather.degrees)
    if day.land_downwind:
        roll = play.die(100, "shipwreck")
        wrecked = roll <= WRECK_PERCENT
        play.explain("bx.storm-seaworthy", "land", roll=roll, wrecked=wrecked)
        weather.fate = VesselFate.WRECKED if wrecked else VesselFate.AFLOAT


def _ride_out_the_storm(day: VoyageDayInput, play: Play) -> VesselFate:
    if day.safe_shore:
        play.explain("bx.storm-unseaworthy", "beach")
        return VesselFate.BEACHED
    if day.waters is not Waters.OPEN_SEA:
        roll = play.die(6, "shelter")
        sheltered = roll <= SHELTER_CHANCE
        play.explain("bx.storm-unseaworthy", "shelter", roll=roll, sheltered=sheltered)
        if sheltered:
            return VesselFate.BEACHED
    roll = play.die(100, "sinking")
    sinks = roll <= SWAMPED_PERCENT
    play.explain("bx.storm-unseaworthy", roll=roll, sinks=sinks)
    return VesselFate.SUNK if sinks else VesselFate.AFLOAT


def _weather(day: VoyageDayInput, play: Play) -> _Weather:
    roll = play.sum(2, 6, "wind")
    weather = _Weather((VARIABLE_WINDS if day.variable_wind else SIMPLE_WINDS)[roll], day.waterlogged)
    play.explain("bx.variable-wind" if day.variable_wind else "bx.wind", roll=roll, wind=weather.wind)
    if weather.wind is Wind.GALE:
        percent, roll = 10 if day.seaworthy else 20, play.die(100, "shipping-water")
        ships_water = roll <= percent
        weather.waterlogged |= ships_water
        play.explain("bx.gale", roll=roll, percent=percent, ships_water=ships_water)
    elif weather.wind is Wind.STORM and day.seaworthy:
        _run_before_the_storm(day, weather, play)
    elif weather.wind is Wind.STORM:
        weather.fate = _ride_out_the_storm(day, play)
    return weather


def _kilometers(day: VoyageDayInput, weather: _Weather, play: Play) -> int:
    hot_and_still = day.variable_wind and weather.wind is Wind.CALM
    rowed = day.rowed and weather.degrees is None
    pace = Fraction(1, 3 if hot_and_still else 1) if rowed else SAIL_PACE[weather.wind]
    if weather.waterlogged:
        pace *= Fraction(2, 3)
        play.explain("bx.gale", "waterlogged")
    kilometers = int(day.speed * pace)
    play.explain("bx.water-travel", kilometers=kilometers, rowed=rowed)
    if day.current:
        drift = play.die(10, "current") + 10
        play.explain("bx.water-travel", "current", drift=drift, helps=day.current is Current.DOWNSTREAM)
        kilometers = kilometers + drift if day.current is Current.DOWNSTREAM else max(0, kilometers - drift)
    return kilometers


@ruleset.operation(
    rules=ruleset.rule_ids(
        "water-lost wind variable-wind gale storm-seaworthy storm-unseaworthy water-travel",
        "water-wandering-monsters vehicle-capacity",
        DAY_RULES,
    ),
    example=VoyageDayInput(speed=108, waters=Waters.OPEN_SEA, navigator=True, variable_wind=True),
)
def voyage_day(day: VoyageDayInput, play: Play) -> VoyageDayResult:
    """Run a day of travel by water: getting lost, wind, storms, current and monsters.

    Draws the harm still due to the sheets; a d6 for getting lost; 2d6 for the wind, then the dice of a gale or
    storm; a d10 for a current; then a d6 for each wandering check, followed on an encounter by the party's
    surprise and the distance.
    """
    start_day(day, working=False)
    if day.waters is Waters.OPEN_SEA and not day.seaworthy:
        raise ruleset.forbids("bx.vehicle-capacity", "open-sea")
    leave_to_referee(day.party, play)
    day = day.changed(party=settle(day.party, TURNS_PER_DAY, play))
    lost = _lost(day, play)
    weather = _weather(day, play)
    kilometers = _kilometers(day, weather, play) if weather.fate is VesselFate.AFLOAT else 0
    gone = weather.fate in (VesselFate.WRECKED, VesselFate.SUNK)
    chance = 3 if day.waters is Waters.SWAMP else 2
    encounters = () if gone else roll_wandering_monsters(day, Setting.WATER, day.waters, chance, play)
    # A day aboard makes up for a forced march, but it is no day of rest for the crew.
    evening = end_day(day, play, kilometers=kilometers, lost=lost, encounters=encounters, rested=False)
    play.conclude(
        "voyage",
        day=evening.journey.days,
        wind=weather.wind,
        afloat=weather.fate is VesselFate.AFLOAT,
        fate=weather.fate,
        kilometers=kilometers,
        lost=lost,
        met=len(encounters),
    )
    return VoyageDayResult(
        **vars(evening),
        wind=weather.wind,
        fate=weather.fate,
        waterlogged=weather.waterlogged,
        degrees_off_course=weather.degrees,
    )


ruleset.table(
    "winds",
    rules=["bx.variable-wind"],
    columns=["upTo", "wind", "sailPace"],
    rows=[[roll, wind, str(SAIL_PACE[wind])] for roll, wind in VARIABLE_WINDS.items()],
)
