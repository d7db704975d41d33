"""How far off monsters are when they are met."""

from enum import auto

from arbitre.engine import Choice, Play

OUTDOOR_SCALE = 3


class Setting(Choice):
    """Where an encounter happens."""

    DUNGEON = auto()
    WILDERNESS = auto()
    WATER = auto()


def roll_distance(setting: Setting, surprise: bool, play: Play) -> int:
    """How far off the monsters are, in metres."""
    if setting is Setting.DUNGEON:
        meters = play.sum(2, 6, "distance") * 3
    else:
        meters = (play.die(4, "distance") if surprise else play.sum(4, 6, "distance")) * 10
    play.explain("bx.encounter-distance", "" if setting is Setting.DUNGEON else "outdoors", meters=meters)
    return meters
