"""The shapes of areas, and the squares that each covers."""

from collections.abc import Iterable, Iterator
from enum import auto
from heapq import heappop, heappush
from itertools import product
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.grid import Spot, Terrain, count_squares, far_corner, square_at
from arbitre.rulesets.srd35.measures import SQUARE, Distance, millimeters

LARGEST_AREA = 60
TEMPLATE_CONE = 3
STEPS = [step for step in product((-1, 0, 1), repeat=2) if step != (0, 0)]


class Shape(Choice):
    """The form of an area. SHAPED is one that the caster builds out of blocks."""

    SPHERE = auto()
    CONE = auto()
    CYLINDER = auto()
    LINE = auto()
    SHAPED = auto()


class Propagation(Choice):
    """How an area fills: at once in straight lines, the same but lastingly, or around corners."""

    BURST = auto()
    EMANATION = auto()
    SPREAD = auto()


class Direction(Choice):
    """A point of the compass. North is up the map, where y is lower."""

    NORTH = auto()
    NORTH_EAST = auto()
    EAST = auto()
    SOUTH_EAST = auto()
    SOUTH = auto()
    SOUTH_WEST = auto()
    WEST = auto()
    NORTH_WEST = auto()


HEADINGS = dict(
    zip(Direction, ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)), strict=True)
)


class SpellArea(Input):
    """A spell's area line."""

    shape: Shape = Shape.SPHERE
    """Its form."""
    size: Distance | None = None
    """The radius of a sphere or cylinder, or the length of a cone or line: 1.5 to 90 m, or 5 to 300 feet."""
    propagation: Propagation = Propagation.BURST
    """How a sphere or cone fills. Another shape may be an EMANATION, but not a SPREAD."""
    height: Distance | None = None
    """The height of a cylinder."""
    blocks: Annotated[int, Field(ge=1, le=100)] | None = None
    """For SHAPED, how many cubes of 3 m the spell gives, if they are to be counted."""

    @model_validator(mode="after")
    def _fits_its_shape(self) -> Self:
        if (self.size is None) != (self.shape is Shape.SHAPED):
            raise BadInput("size", "is needed for every shape but SHAPED, which takes none")
        if self.size and not SQUARE <= millimeters(self.size) <= LARGEST_AREA * SQUARE:
            raise BadInput("size", "must be from 1.5 to 90 metres, or from 5 to 300 feet")
        if self.propagation is Propagation.SPREAD and self.shape not in (Shape.SPHERE, Shape.CONE):
            raise BadInput("propagation", "only a SPHERE or a CONE can be a SPREAD")
        if self.height and self.shape is not Shape.CYLINDER:
            raise BadInput("height", "goes only with CYLINDER")
        if self.blocks and self.shape is not Shape.SHAPED:
            raise BadInput("blocks", "goes only with SHAPED")
        return self


def radius(area: SpellArea) -> int:
    """An area's size in whole squares."""
    return millimeters(area.size) // SQUARE if area.size else 0


def is_above(area: SpellArea | None, elevation: Distance | None) -> bool:
    """Whether something flies clear over a cylinder."""
    return bool(area and area.height and elevation and millimeters(elevation) >= millimeters(area.height))


def disc(origin: Spot, size: int) -> set[Spot]:
    """The squares whose far corner is within `size` squares of an intersection."""
    offsets = [offset for offset in range(-size, size + 1) if offset]
    return {
        square_at(origin, across, down)
        for across, down in product(offsets, repeat=2)
        if count_squares(across, down) <= size
    }


def cone(origin: Spot, size: int, heading: Spot) -> set[Spot]:
    """The quarter of a disc that opens toward a point of the compass."""
    east, south = heading

    def inside(across: int, down: int) -> bool:
        if east and south:
            return across * east > 0 and down * south > 0
        return across * east >= abs(down) if east else down * south >= abs(across)

    return {square for square in disc(origin, size) if inside(*far_corner(origin, square))}


def template_cone(origin: Spot, heading: Spot, quadrant: Spot) -> set[Spot]:
    """The usual template of a straight 15-foot cone: the square in `quadrant`, then two ranks of three."""
    (x, y), (east, south) = square_at(origin, *quadrant), heading
    ranks = product((1, 2), (-1, 0, 1))
    return {
        (x, y),
        *((x + rank * east + side * south, y + rank * south + side * east) for rank, side in ranks),
    }


def line(origin: Spot, size: int, heading: Spot, quadrant: Spot) -> Iterator[Spot]:
    """The squares that a ray crosses, in order. Along a grid line, those on the side of `quadrant`."""
    run, rise = abs(heading[0]), abs(heading[1])
    a = b = 1
    while count_squares(a, b) <= size:
        yield square_at(origin, a * quadrant[0], b * quadrant[1])
        lean = b * run - a * rise
        a, b = a + (lean >= 0), b + (lean <= 0)


def until_stopped(squares: Iterable[Spot], terrain: Terrain) -> Iterator[Spot]:
    """A line's squares up to the first obstacle. It slips past a corner, but not between two that meet."""
    last = None
    for square in squares:
        if last is None:
            clear = square not in terrain.solid
        elif last[0] == square[0] or last[1] == square[1]:
            clear = terrain.open(last, square)
        else:
            clear = terrain.ways_round(last, square) > 0
        if not clear:
            return
        yield square
        last = square


def flood(starts: Iterable[Spot], size: int, terrain: Terrain) -> set[Spot]:
    """The squares within `size` of walking, which cuts no corner.

    Costs are in half squares: 2 straight and 3 diagonally, rounded down at the end, which doubles every
    second diagonal. Crossing the first square, from the origin to its far corner, is a diagonal.
    """
    costs = dict.fromkeys(starts, 3)
    queue = sorted((cost, square) for square, cost in costs.items())
    while queue:
        cost, square = heappop(queue)
        if cost > costs[square]:
            continue
        for across, down in STEPS:
            beyond = (square[0] + across, square[1] + down)
            total = cost + (3 if across and down else 2)
            if total // 2 > size or total >= costs.get(beyond, total + 1):
                continue
            if terrain.ways_round(square, beyond) == 2 if across and down else terrain.open(square, beyond):
                costs[beyond] = total
                heappush(queue, (total, beyond))
    return set(costs)
