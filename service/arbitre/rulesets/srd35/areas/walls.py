"""Walls and solid squares, and where a straight line can go among them."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.areas.grid import (
    QUADRANTS,
    Point,
    Spot,
    Square,
    corners,
    far_corner,
    first_square,
    spot,
    square_at,
)
from arbitre.rulesets.srd35.measures import Distance, millimeters

SMALLEST_HOLE = 300
Beam = tuple[float, float]
"""The straight lines between two slopes in one quadrant. A slope is 0 along the x axis, and 1 along the y axis."""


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


def _squares_separated(wall: Wall) -> Iterator[tuple[Spot, Spot]]:
    """The pairs of squares that a wall stands between."""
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
            (self.holes if pierced else self.barriers).update(_squares_separated(wall))
        self.barriers -= self.holes

    def without_holes(self) -> "Terrain":
        """The same map with every hole filled, to tell what the holes change."""
        filled = Terrain((), ())
        filled.solid, filled.barriers = self.solid, self.barriers | self.holes
        return filled

    def passes(self, start: Spot, end: Spot) -> bool:
        """Whether a spell passes from a square to the one beside it."""
        edge = (start, end) if start < end else (end, start)
        return end not in self.solid and edge not in self.barriers

    def ways_round(self, start: Spot, end: Spot) -> int:
        """How many of the two ways round a diagonal step's corner are clear. For any other step, both are the same."""
        sides = ((start[0], end[1]), (end[0], start[1]))
        return sum(self.passes(start, side) and self.passes(side, end) for side in sides)

    def sides(self, origin: Spot) -> list[frozenset[Spot]]:
        """The open squares around an intersection, grouped by the walls that meet there."""
        ring = [square_at(origin, *quadrant) for quadrant in QUADRANTS]
        groups = {square: frozenset([square]) for square in ring if square not in self.solid}
        for index, square in enumerate(ring):
            before = ring[index - 1]
            if before in groups and self.passes(before, square):
                joined = groups[before] | groups[square]
                groups.update(dict.fromkeys(joined, joined))
        return list(dict.fromkeys(groups.values()))

    def squares_in_line(
        self, origin: Spot, first: Spot, limit: Spot, beam: Beam = (0.0, 1.0)
    ) -> Iterator[Spot]:
        """The squares that straight lines from an intersection enter, in the quadrant of `first`.

        Each square hands the beams that enter it on to the two squares beyond, so the answer is exact. A line
        that only grazes a corner or a wall enters nothing. Floats are safe here: each slope is one rounded
        division, so equal slopes are equal floats.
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
                    if passing and self.passes(square, (square[0] + across, square[1] + down)):
                        ahead[offset] = _joined(ahead.get(offset, []), passing)
            front = ahead

    def reaches(self, origin: Spot, square: Spot) -> bool:
        """Whether a straight line from an intersection enters a square."""
        a, b = map(abs, far_corner(origin, square))
        beam = ((b - 1) / (a + b - 1), b / (a + b - 1))
        return square in self.squares_in_line(origin, first_square(origin, square), (a, b), beam)

    def connects(self, start: Spot, end: Spot) -> bool:
        """Whether a straight line runs into `end` from a corner of `start`, on its side of any wall."""
        return any(
            start in side and first_square(corner, end) in side and self.reaches(corner, end)
            for corner in corners(start)
            for side in self.sides(corner)
        )
