"""Where an area is placed on a map, and which way it points."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input
from arbitre.engine.checks import at_least_one, at_most_one, exactly_when, only, required
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.areas.grid import (
    QUADRANTS,
    Coordinate,
    Point,
    Space,
    Spot,
    Square,
    corners,
    count_squares,
    far_corner,
    footprint,
    spot,
    square_at,
)
from arbitre.rulesets.srd35.areas.shapes import LARGEST_AREA, Shape, SpellArea
from arbitre.rulesets.srd35.areas.walls import SolidSquares, Terrain, Walls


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
FROM_THE_CASTER = (Shape.CONE, Shape.LINE)


class Block(Input):
    """A rectangle of a shaped area."""

    x: Coordinate
    """The column of its north-west square."""
    y: Coordinate
    """The row of its north-west square."""
    width: Annotated[int, Field(ge=1, le=40)] = 2
    """Its squares from west to east."""
    depth: Annotated[int, Field(ge=1, le=40)] = 2
    """Its squares from north to south."""


class Layout(Input):
    """A map, and where an area is placed on it."""

    origin: Point
    """The point of origin. That of a cone or line is a corner of the caster's square."""
    direction: Direction | None = None
    """Where a cone or a line points."""
    toward: Point | None = None
    """For a line at any angle, an intersection that it points at, in place of `direction`."""
    blocks: Annotated[tuple[Block, ...], Field(max_length=100)] = ()
    """The rectangles of a SHAPED area, all within 60 squares of the origin."""
    caster_square: Square | None = None
    """Where the caster stands: it sets range, line of effect, and the side of a wall that the origin is on."""
    caster_space: Space = 1
    """How many squares wide the caster is. `casterSquare` is then the north-west one."""
    walls: Walls = ()
    """Thin walls, along grid lines. Fog and darkness stop nothing, and are left out."""
    solid_squares: SolidSquares = ()
    """Squares filled by rock or a pillar."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        at_most_one(self, "direction", "toward")
        if self.toward == self.origin:
            raise BadInput("toward", "is the origin itself, which gives no direction")
        only(self, self.caster_square, "with casterSquare", "caster_space")
        if not set(casters_squares(self)).isdisjoint(map(spot, self.solid_squares)):
            raise BadInput("casterSquare", "is a solid square")
        for index, each in enumerate(self.blocks):
            across = (each.x - self.origin.x, each.x + each.width - self.origin.x)
            down = (each.y - self.origin.y, each.y + each.depth - self.origin.y)
            if max(map(abs, across + down)) > LARGEST_AREA:
                raise BadInput(f"blocks.{index}", "reaches more than 60 squares from the origin")
        return self


def casters_squares(layout: Layout) -> list[Spot]:
    """The squares that the caster fills, if the map has them."""
    return footprint(layout.caster_square, layout.caster_space) if layout.caster_square else []


def squares_to_origin(layout: Layout, square: Spot) -> int:
    """The distance from a square's nearest corner to the origin."""
    return min(count_squares(x - layout.origin.x, y - layout.origin.y) for x, y in corners(square))


def casters_nearest_square(layout: Layout) -> Spot | None:
    """Of the squares that the caster fills, the nearest to the origin."""
    return min(casters_squares(layout), key=lambda square: squares_to_origin(layout, square), default=None)


def check_layout(area: SpellArea, layout: Layout) -> None:
    """Refuse a placement that does not suit the shape. Paths are relative to the layout."""
    required(layout, area.shape is Shape.CONE, "for a CONE", "direction")
    if area.shape is Shape.LINE:
        at_least_one(layout, "direction", "toward")
    only(layout, area.shape in FROM_THE_CASTER, "to a CONE or a LINE", "direction", "toward")
    exactly_when(layout, area.shape is Shape.SHAPED, "for a SHAPED area", "blocks")
    if layout.caster_square is None and area.shape not in (Shape.CYLINDER, Shape.SHAPED):
        _check_origin(area, layout)


def heading_of(layout: Layout) -> Spot:
    """Where a cone or a line points, as an offset from its origin. (0, 0) for any other shape."""
    if layout.toward:
        return layout.toward.x - layout.origin.x, layout.toward.y - layout.origin.y
    return HEADINGS[layout.direction] if layout.direction else (0, 0)


def _check_origin(area: SpellArea, layout: Layout) -> None:
    """Refuse an origin on a wall, when nothing tells which side of it the area is on."""
    origin, (east, south) = spot(layout.origin), heading_of(layout)
    facing = {square_at(origin, x, y) for x, y in QUADRANTS if x * east >= 0 and y * south >= 0}
    sides = [side for side in Terrain(layout.walls, layout.solid_squares).sides(origin) if side & facing]
    if len(sides) > 1:
        raise BadInput(
            "origin", f"lies on a wall: give casterSquare to tell which side the {area.shape} is on"
        )


def casters_row(layout: Layout, east: int, south: int) -> Spot:
    """The quadrant ahead of the caster, for a heading along a grid line. Without one, the south or east."""
    caster = casters_nearest_square(layout)
    side = far_corner(spot(layout.origin), caster) if caster else (1, 1)
    return east or side[0], south or side[1]
