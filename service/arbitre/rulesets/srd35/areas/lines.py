"""Lines."""

from collections.abc import Iterable, Iterator

from arbitre.engine import Play
from arbitre.rulesets.srd35.areas.grid import Spot, count_squares, spot, square_at
from arbitre.rulesets.srd35.areas.layout import Layout, casters_row, heading_of
from arbitre.rulesets.srd35.areas.shapes import SpellArea, radius
from arbitre.rulesets.srd35.areas.walls import Terrain
from arbitre.rulesets.srd35.book import LINE_ON_GRID_LINE


def line_rows(area: SpellArea, layout: Layout, play: Play) -> list[list[Spot]]:
    """A line's squares, in order from its origin: one row of them, or two under a ruling."""
    origin, heading = spot(layout.origin), heading_of(layout)
    east, south = ((part > 0) - (part < 0) for part in heading)
    if east and south:
        quadrants = [(east, south)]
    elif play.ruling(LINE_ON_GRID_LINE) == "both-rows":
        quadrants = [(east or side, south or side) for side in (1, -1)]
    else:
        quadrants = [casters_row(layout, east, south)]
    return [list(_squares_crossed(origin, radius(area), heading, quadrant)) for quadrant in quadrants]


def _squares_crossed(origin: Spot, size: int, heading: Spot, quadrant: Spot) -> Iterator[Spot]:
    """The squares that a ray crosses, in order. Along a grid line, those on the side of `quadrant`."""
    run, rise = abs(heading[0]), abs(heading[1])
    a = b = 1
    while count_squares(a, b) <= size:
        yield square_at(origin, a * quadrant[0], b * quadrant[1])
        # Its sign tells by which side the line leaves this square; 0 is through the corner.
        lean = b * run - a * rise
        a, b = a + (lean >= 0), b + (lean <= 0)


def until_stopped(squares: Iterable[Spot], terrain: Terrain) -> Iterator[Spot]:
    """A line's squares up to the first obstacle. It slips past a corner, but not between two that meet."""
    last = None
    for square in squares:
        if not terrain.ways_round(last or square, square):
            return
        yield square
        last = square
