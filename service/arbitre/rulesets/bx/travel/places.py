"""Where a party travels, by land or by water."""

from enum import auto

from arbitre.engine import Choice


class Terrain(Choice):
    """The country crossed. BARREN also stands for broken ground."""

    CITY = auto()
    SETTLED = auto()
    CLEAR = auto()
    GRASSLAND = auto()
    BARREN = auto()
    FOREST = auto()
    HILLS = auto()
    DESERT = auto()
    MOUNTAINS = auto()
    JUNGLE = auto()
    SWAMP = auto()


class Waters(Choice):
    """Where a vessel is. Land is in sight everywhere but on the OPEN_SEA."""

    OPEN_SEA = auto()
    COAST = auto()
    LAKE = auto()
    RIVER = auto()
    SWAMP = auto()
