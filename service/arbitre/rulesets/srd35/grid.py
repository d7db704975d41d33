"""The battle grid: squares, walls, distances, and where a straight line can go.

Square (x, y) lies between the intersections (x, y) and (x + 1, y + 1). x grows to the east, y to the south.
"""

from collections.abc import Iterable, Iterator
from itertools import product
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.measures import Distance, millimeters

SMALLEST_HOLE = 300
QUADRANTS = ((1, 1), (-1, 1), (-1, -1), (1, -1))

Coordinate = Annotated[int, Field(ge=-500, le=500)]
Spot = tuple[int, int]
Beam = tuple[float, float]
"""A fan of rays inside one quadrant, from 0 along the x axis to 1 along the y axis."""


class Square(Input):
    """A square of the grid."""

    x: Coordinate
    """Its column, growing to the east."""
    y: Coordinate
    """Its row, growing to the south."""


class Point(Input):
    """An intersection of the grid: the north-west corner of the square with the same numbers."""

    x: Coordinate
    """Its grid line, growing to the east."""
    y: Coordinate
    """Its grid line, growing to the south."""


def spot(place: Square | Point) -> Spot:
    """A square or an intersection as a pair."""
    return place.x, place.y


class Wall(Input):
    """A thin solid barrier along a grid line."""

    start: Point
    """One end."""
    end: Point
    """The other end, on the same grid line."""
    hole: Distance | None = None
    """The width of a hole in it. Such a wall is one square long, and may be laid over a longer one."""

    @model_validator(mode="after")
    def _follows_a_grid_line(self) -> Self:
        across, down = abs(self.start.x - self.end.x), abs(self.start.y - self.end.y)
        if bool(across) == bool(down):
            raise BadInput("end", "must be another intersection on the same grid line as start")
        if across + down > 200:
            raise BadInput("end", "is more than 200 squares from start")
        if self.hole and across + down != 1:
            raise BadInput("hole", "needs a wall one square long, which may be laid over a longer one")
        return self


Walls = Annotated[tuple[Wall, ...], Field(max_length=500)]
SolidSquares = Annotated[tuple[Square, ...], Field(max_length=5_000)]


def count_squares(across: int, down: int) -> int:
    """A distance in squares: every second diagonal counts double."""
    across, down = abs(across), abs(down)
    return max(across, down) + min(across, down) // 2


def far_corner(origin: Spot, square: Spot) -> Spot:
    """The offset from an intersection to a square's far corner. Neither part is ever 0."""
    across, down = square[0] - origin[0], square[1] - origin[1]
    return (across + 1 if across >= 0 else across), (down + 1 if down >= 0 else down)


def square_at(origin: Spot, across: int, down: int) -> Spot:
    """The square whose far corner is at this offset."""
    return origin[0] + across - (across > 0), origin[1] + down - (down > 0)


def first_square(origin: Spot, square: Spot) -> Spot:
    """The square next to an intersection through which it looks at another square."""
    across, down = far_corner(origin, square)
    return square_at(origin, 1 if across > 0 else -1, 1 if down > 0 else -1)


def corners(square: Spot) -> list[Spot]:
    """A square's four intersections."""
    return [(square[0] + across, square[1] + down) for down, across in product((0, 1), repeat=2)]


def block(x: int, y: int, width: int, depth: int) -> list[Spot]:
    """The squares of a rectangle, from its north-west one."""
    return list(product(range(x, x + width), range(y, y + depth)))


def _separated(wall: Wall) -> Iterator[tuple[Spot, Spot]]:
    (x, y), (last_x, last_y) = sorted((spot(wall.start), spot(wall.end)))
    if x == last_x:
        return (((x - 1, row), (x, row)) for row in range(y, last_y))
    return (((column, y - 1), (column, y)) for column in range(x, last_x))


def _narrowed(beams: Iterable[Beam], low: float, high: float) -> list[Beam]:
    return [(max(start, low), min(end, high)) for start, end in beams if start < high and end > low]


def _joined(lower: list[Beam], upper: list[Beam]) -> list[Beam]:
    if lower and upper and lower[-1][1] == upper[0][0]:
        return [*lower[:-1], (lower[-1][0], upper[0][1]), *upper[1:]]
    return lower + upper


class Terrain:
    """What stops a spell on a map."""

    def __init__(self, walls: Iterable[Wall], solid: Iterable[Square]) -> None:
        self.solid = {spot(square) for square in solid}
        self.barriers: set[tuple[Spot, Spot]] = set()
        self.holes: set[tuple[Spot, Spot]] = set()
        for wall in walls:
            pierced = wall.hole is not None and millimeters(wall.hole) >= SMALLEST_HOLE
            (self.holes if pierced else self.barriers).update(_separated(wall))
        self.barriers -= self.holes

    def without_holes(self) -> "Terrain":
        """The same map with every hole filled, to tell what the holes change."""
        filled = Terrain((), ())
        filled.solid, filled.barriers = self.solid, self.barriers | self.holes
        return filled

    def open(self, start: Spot, end: Spot) -> bool:
        """Whether a spell passes from a square to the one beside it."""
        edge = (start, end) if start < end else (end, start)
        return end not in self.solid and edge not in self.barriers

    def ways_round(self, start: Spot, end: Spot) -> int:
        """By how many of its two sides a diagonal step can be made."""
        sides = ((start[0], end[1]), (end[0], start[1]))
        return sum(self.open(start, side) and self.open(side, end) for side in sides)

    def sides(self, origin: Spot) -> list[frozenset[Spot]]:
        """The open squares around an intersection, grouped by the walls that meet there."""
        ring = [square_at(origin, *quadrant) for quadrant in QUADRANTS]
        groups = {square: frozenset([square]) for square in ring if square not in self.solid}
        for index, square in enumerate(ring):
            before = ring[index - 1]
            if before in groups and self.open(before, square):
                joined = groups[before] | groups[square]
                groups.update(dict.fromkeys(joined, joined))
        return list(dict.fromkeys(groups.values()))

    def lit(self, origin: Spot, first: Spot, limit: Spot, beam: Beam = (0.0, 1.0)) -> Iterator[Spot]:
        """The squares that straight lines from an intersection enter, in the quadrant of `first`.

        Fans of rays are handed from square to square, so the answer is exact, and a line that only grazes a
        corner or a wall enters nothing. Equal slopes give equal floats, as each is one rounded division.
        """
        east, south = far_corner(origin, first)
        front: dict[Spot, list[Beam]] = {} if first in self.solid else {(1, 1): [beam]}
        while front:
            ahead: dict[Spot, list[Beam]] = {}
            for (a, b), beams in sorted(front.items(), reverse=True):
                square = square_at(origin, a * east, b * south)
                yield square
                diagonal = b / (a + b)
                exits = (((a + 1, b), east, 0, 0.0, diagonal), ((a, b + 1), 0, south, diagonal, 1.0))
                for offset, across, down, low, high in exits:
                    if offset[0] > limit[0] or offset[1] > limit[1]:
                        continue
                    passing = _narrowed(beams, low, high)
                    if passing and self.open(square, (square[0] + across, square[1] + down)):
                        ahead[offset] = _joined(ahead.get(offset, []), passing)
            front = ahead

    def reaches(self, origin: Spot, square: Spot) -> bool:
        """Whether a straight line from an intersection enters a square."""
        a, b = map(abs, far_corner(origin, square))
        beam = ((b - 1) / (a + b - 1), b / (a + b - 1))
        return square in self.lit(origin, first_square(origin, square), (a, b), beam)

    def connects(self, start: Spot, end: Spot) -> bool:
        """Whether a straight line runs into `end` from a corner of `start`, on its side of any wall."""
        return any(
            start in side and first_square(corner, end) in side and self.reaches(corner, end)
            for corner in corners(start)
            for side in self.sides(corner)
        )
