"""The dangers of unnatural travel: teleporting astray, and the psychic wind."""

from enum import auto
from typing import NamedTuple

from arbitre.engine import Bands, Choice, Play
from arbitre.rulesets.eldritch.book import follows_translation, ruleset


class Fate(Choice):
    """How a journey ends. TOO_LOW is death if there is solid matter there."""

    SAFE = auto()
    TOO_LOW = auto()
    TOO_HIGH = auto()
    LOST = auto()
    DEAD = auto()


class Knowledge(Choice):
    """How well a teleporter knows the destination."""

    UNKNOWN = auto()
    GENERAL = auto()
    STUDIED = auto()


class AstralZone(Choice):
    """Where an astral body goes: within 160 km of its body, farther, or into space."""

    NEAR = auto()
    FAR = auto()
    SPACE = auto()


class Arrival(NamedTuple):
    """The end of a journey, with the metres fallen or the days lost."""

    fate: Fate = Fate.SAFE
    fall: int = 0
    days: int = 0


BLIND_TELEPORT_SURVIVAL = 75
METERS_PER_FALL_STEP = 3
# The percent chances of arriving too low and too high, and the sides of the die for the fall.
TELEPORT_RISKS = {Knowledge.GENERAL: (10, 10, 10), Knowledge.STUDIED: (1, 4, 4)}

WIND_CHANCES = {AstralZone.NEAR: 10, AstralZone.FAR: 50, AstralZone.SPACE: 90}
WIND_PLACES = Bands({10: AstralZone.NEAR, 60: AstralZone.FAR, 90: AstralZone.SPACE, 100: None})
# By mastery: the percent chances of being swept away, and of being lost.
WIND_EFFECTS = Bands(
    {1: (8, 20), 2: (7, 18), 3: (5, 15), 4: (4, 12), 5: (4, 10), 6: (2, 7), 9: (1, 5), 10: (0, 2)}
)

ruleset.table(
    "psychic-wind",
    rules=["eldritch.psychic-wind-effect"],
    columns=["upToMastery", "sweptAwayPercent", "lostPercent"],
    rows=[[mastery, *chances] for mastery, chances in WIND_EFFECTS.items()],
)


def teleport(play: Play, knowledge: Knowledge, safety: int = 0) -> Arrival:
    """Roll a teleport. `safety` is the percent taken off each of the two risks."""
    if knowledge is Knowledge.UNKNOWN:
        roll = play.die(100, "teleport")
        fate = Fate.DEAD if roll < BLIND_TELEPORT_SURVIVAL else Fate.SAFE
        play.explain("eldritch.spell.teleport", "unknown", roll=roll, fate=fate)
        return Arrival(fate)
    low, high, fall_die = TELEPORT_RISKS[knowledge]
    low, high = max(0, low - safety), max(0, high - safety)
    if not low and not high:
        return Arrival()
    roll = play.die(100, "teleport")
    arrival = Arrival()
    if roll <= low:
        arrival = Arrival(Fate.TOO_LOW)
    elif roll > 100 - high:
        arrival = Arrival(Fate.TOO_HIGH, fall=play.die(fall_die, "fall") * METERS_PER_FALL_STEP)
    play.explain(
        "eldritch.spell.teleport", roll=roll, low=low, high=high, fate=arrival.fate, fall=arrival.fall
    )
    return arrival


def psychic_wind(play: Play, zone: AstralZone, mastery: int) -> Arrival:
    """Test for the wind once, and for what it does."""
    roll = play.die(100, "psychic-wind")
    if follows_translation(play):
        blows = roll <= WIND_CHANCES[zone]
        play.explain("eldritch.psychic-wind", "by-zone", roll=roll, chance=WIND_CHANCES[zone], blows=blows)
    else:
        place = WIND_PLACES[roll]
        blows = place is AstralZone.NEAR
        play.explain("eldritch.psychic-wind", roll=roll, place=place, blows=blows)
    return _buffeted(play, *WIND_EFFECTS[mastery]) if blows else Arrival()


def ethereal_wind(play: Play, turns: int, mastery: int) -> tuple[int, Arrival]:
    """Test for the wind each turn. Gives the turns that pass before the end, or before being lost."""
    for turn in range(1, turns + 1):
        if play.die(100, "psychic-wind") <= 1:
            play.explain("eldritch.ethereal-wind", turn=turn)
            arrival = _buffeted(play, 0, 2 * WIND_EFFECTS[mastery][1])
            if arrival.fate is Fate.LOST:
                return turn, arrival
    play.explain("eldritch.ethereal-wind", "weathered", turns=turns)
    return turns, Arrival()


def _buffeted(play: Play, swept: int, lost: int) -> Arrival:
    roll = play.die(100, "wind-effect")
    arrival = Arrival()
    if roll <= swept:
        arrival = Arrival(Fate.DEAD)
    elif roll <= swept + lost:
        arrival = Arrival(Fate.LOST, days=play.die(100, "days-lost"))
    play.explain(
        "eldritch.psychic-wind-effect",
        roll=roll,
        swept=swept,
        lost=lost,
        fate=arrival.fate,
        days=arrival.days,
    )
    return arrival
