"""An area placed on a map: what the walls and the spell's range leave of it."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Play
from arbitre.errors import BadInput
from arbitre.rulesets.srd35 import shapes
from arbitre.rulesets.srd35.book import LINE_ON_GRID_LINE, SHORT_CONE, ruleset
from arbitre.rulesets.srd35.grid import (
    QUADRANTS,
    Coordinate,
    Point,
    SolidSquares,
    Spot,
    Square,
    Terrain,
    Walls,
    block,
    corners,
    count_squares,
    far_corner,
    first_square,
    spot,
    square_at,
)
from arbitre.rulesets.srd35.measures import SQUARE, spoken
from arbitre.rulesets.srd35.shapes import HEADINGS, Direction, Propagation, Shape, SpellArea

SMALLEST_BLOCK = 2
FROM_THE_CASTER = (Shape.CONE, Shape.LINE)
SHAPE_RULES = {
    Shape.SPHERE: "srd35.sphere",
    Shape.CONE: "srd35.cone",
    Shape.CYLINDER: "srd35.cylinder",
    Shape.LINE: "srd35.line",
    Shape.SHAPED: "srd35.shapeable",
}
LAYOUT_RULES = [
    *SHAPE_RULES.values(),
    "srd35.burst",
    "srd35.emanation",
    "srd35.spread",
    "srd35.grid-distance",
    "srd35.line-of-effect",
    "srd35.line-of-effect-hole",
    "srd35.range-limit",
]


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
    walls: Walls = ()
    """Thin walls, along grid lines. Fog and darkness stop nothing, and are left out."""
    solid_squares: SolidSquares = ()
    """Squares filled by rock or a pillar."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.direction and self.toward:
            raise BadInput("toward", "give direction or toward, not both")
        if self.toward == self.origin:
            raise BadInput("toward", "is the origin itself, which gives no direction")
        if self.caster_square in self.solid_squares:
            raise BadInput("casterSquare", "is a solid square")
        for index, each in enumerate(self.blocks):
            across = (each.x - self.origin.x, each.x + each.width - self.origin.x)
            down = (each.y - self.origin.y, each.y + each.depth - self.origin.y)
            if max(map(abs, across + down)) > shapes.LARGEST_AREA:
                raise BadInput(f"blocks.{index}", "reaches more than 60 squares from the origin")
        return self


@dataclass(slots=True)
class Coverage:
    """The squares of an area, and those that it loses."""

    terrain: Terrain
    squares: set[Spot] = field(default_factory=set)
    sheltered: set[Spot] = field(default_factory=set)
    past_range: set[Spot] = field(default_factory=set)
    origin_in_range: bool = True
    origin_in_line: bool = True


def check_layout(area: SpellArea, layout: Layout) -> None:
    """Refuse a placement that does not suit the shape. Paths are relative to the layout."""
    if area.shape is Shape.CONE and not layout.direction:
        raise BadInput("direction", "is needed for a CONE")
    if area.shape is Shape.LINE and not (layout.direction or layout.toward):
        raise BadInput("direction", "a LINE needs direction or toward")
    if area.shape not in FROM_THE_CASTER and (layout.direction or layout.toward):
        raise BadInput("direction", "direction and toward go only with a CONE or a LINE")
    if bool(layout.blocks) != (area.shape is Shape.SHAPED):
        raise BadInput("blocks", "are needed for a SHAPED area, and go with no other")
    if layout.caster_square is None and area.shape not in (Shape.CYLINDER, Shape.SHAPED):
        _check_origin(area, layout)


def _heading(layout: Layout) -> Spot:
    if layout.toward:
        return layout.toward.x - layout.origin.x, layout.toward.y - layout.origin.y
    return HEADINGS[layout.direction] if layout.direction else (0, 0)


def _check_origin(area: SpellArea, layout: Layout) -> None:
    origin, (east, south) = spot(layout.origin), _heading(layout)
    facing = {square_at(origin, x, y) for x, y in QUADRANTS if x * east >= 0 and y * south >= 0}
    sides = [side for side in Terrain(layout.walls, layout.solid_squares).sides(origin) if side & facing]
    if len(sides) > 1:
        raise BadInput(
            "origin", f"lies on a wall: give casterSquare to tell which side the {area.shape} is on"
        )


def refuse_illegal_layout(area: SpellArea, layout: Layout) -> None:
    """Refuse a placement that the rules forbid."""
    caster = layout.caster_square
    if area.shape in FROM_THE_CASTER and caster and spot(layout.origin) not in corners(spot(caster)):
        raise ruleset.forbids(SHAPE_RULES[area.shape])
    if any(min(each.width, each.depth) < SMALLEST_BLOCK for each in layout.blocks):
        raise ruleset.forbids("srd35.shapeable", "thin")
    if area.blocks and len(_shaped(layout)) > area.blocks * SMALLEST_BLOCK**2:
        raise ruleset.forbids("srd35.shapeable", "large", cubes=area.blocks)


def _shaped(layout: Layout) -> set[Spot]:
    return {square for each in layout.blocks for square in block(each.x, each.y, each.width, each.depth)}


def _casters_row(layout: Layout, east: int, south: int) -> Spot:
    """The quadrant ahead of the caster, for a heading along a grid line. Without one, the south or east."""
    side = far_corner(spot(layout.origin), spot(layout.caster_square)) if layout.caster_square else (1, 1)
    return east or side[0], south or side[1]


def _rays(area: SpellArea, layout: Layout, play: Play) -> list[list[Spot]]:
    origin, heading = spot(layout.origin), _heading(layout)
    east, south = ((part > 0) - (part < 0) for part in heading)
    if east and south:
        quadrants = [(east, south)]
    elif play.ruling(LINE_ON_GRID_LINE) == "both-rows":
        quadrants = [(east or side, south or side) for side in (1, -1)]
    else:
        quadrants = [_casters_row(layout, east, south)]
    return [list(shapes.line(origin, shapes.radius(area), heading, quadrant)) for quadrant in quadrants]


def _template(area: SpellArea, layout: Layout, play: Play) -> set[Spot]:
    origin, size = spot(layout.origin), shapes.radius(area)
    if area.shape is Shape.SHAPED:
        return _shaped(layout)
    if layout.direction is None:
        return shapes.disc(origin, size)
    heading = HEADINGS[layout.direction]
    if size == shapes.TEMPLATE_CONE and 0 in heading and play.ruling(SHORT_CONE) == "template":
        return shapes.template_cone(origin, heading, _casters_row(layout, *heading))
    return shapes.cone(origin, size, heading)


def _side(layout: Layout, template: set[Spot], terrain: Terrain) -> frozenset[Spot]:
    """The squares around the origin that the spell starts from: a wall through the origin has two sides."""
    origin = spot(layout.origin)
    if layout.caster_square:
        starts = {first_square(origin, spot(layout.caster_square))}
    else:
        starts = {first_square(origin, square) for square in template}
    sides = [side for side in terrain.sides(origin) if side & starts]
    return frozenset().union(*sides)


def _in_line(area: SpellArea, layout: Layout, side: frozenset[Spot], terrain: Terrain) -> set[Spot]:
    size = shapes.radius(area) or shapes.LARGEST_AREA
    return {square for first in side for square in terrain.lit(spot(layout.origin), first, (size, size))}


def _filled(
    area: SpellArea, layout: Layout, template: set[Spot], rays: list[list[Spot]], terrain: Terrain
) -> tuple[set[Spot], int]:
    """The squares of the template that the spell gets to, and how many of them lie around a corner."""
    if area.shape in (Shape.CYLINDER, Shape.SHAPED):
        return template - terrain.solid, 0
    side = _side(layout, template, terrain)
    if area.shape is Shape.LINE:
        crossed = {square for ray in rays if ray[0] in side for square in shapes.until_stopped(ray, terrain)}
        return template & crossed, 0
    direct = template & _in_line(area, layout, side, terrain)
    if area.propagation is not Propagation.SPREAD:
        return direct, 0
    around = template & shapes.flood(side, shapes.radius(area), terrain) - direct
    return direct | around, len(around)


def _place_origin(layout: Layout, limit: int | None, coverage: Coverage, play: Play) -> None:
    if layout.caster_square is None:
        return
    origin, caster = spot(layout.origin), spot(layout.caster_square)
    squares = min(count_squares(x - origin[0], y - origin[1]) for x, y in corners(caster))
    if squares and limit is not None:
        play.explain("srd35.grid-distance", "origin", squares=squares, length=spoken(squares * SQUARE))
        coverage.origin_in_range = squares * SQUARE <= limit
    coverage.origin_in_line = coverage.terrain.reaches(origin, caster)
    play.spend(20 * squares)


def lay(area: SpellArea, layout: Layout, limit: int | None, play: Play, *, trimmed: bool = True) -> Coverage:
    """Work out the squares covered. None is, if the caster cannot get the spell to its origin."""
    terrain = Terrain(layout.walls, layout.solid_squares)
    coverage = Coverage(terrain)
    play.spend(len(terrain.barriers) + len(terrain.solid))
    _place_origin(layout, limit, coverage, play)
    if not (coverage.origin_in_range and coverage.origin_in_line):
        return coverage
    rays = _rays(area, layout, play) if area.shape is Shape.LINE else []
    template = {square for ray in rays for square in ray} if rays else _template(area, layout, play)
    if area.shape in FROM_THE_CASTER and layout.caster_square:
        template.discard(spot(layout.caster_square))
    play.spend(30 * len(template))
    coverage.squares, around = _filled(area, layout, template, rays, terrain)
    coverage.sheltered = template - coverage.squares

    size = spoken(shapes.radius(area) * SQUARE)
    play.explain(SHAPE_RULES[area.shape], size=size, squares=len(template))
    if area.propagation is Propagation.EMANATION:
        play.explain("srd35.emanation")
    if area.propagation is Propagation.SPREAD:
        play.explain("srd35.spread", around=around, lost=len(coverage.sheltered))
    elif coverage.sheltered:
        bursts = area.propagation is Propagation.BURST and area.shape in (Shape.SPHERE, Shape.CONE)
        play.explain(
            "srd35.burst" if bursts else "srd35.line-of-effect", "shelter", lost=len(coverage.sheltered)
        )
    if terrain.holes:
        _explain_holes(area, layout, template, rays, coverage, play)
    if trimmed and layout.caster_square and limit is not None:
        _clip(spot(layout.caster_square), limit, coverage, play)
    return coverage


def _explain_holes(
    area: SpellArea,
    layout: Layout,
    template: set[Spot],
    rays: list[list[Spot]],
    coverage: Coverage,
    play: Play,
) -> None:
    whole = coverage.terrain.without_holes()
    origin, caster = spot(layout.origin), layout.caster_square
    cut_off = caster is not None and not whole.reaches(origin, spot(caster))
    if cut_off or _filled(area, layout, template, rays, whole)[0] != coverage.squares:
        play.explain("srd35.line-of-effect-hole")


def _clip(caster: Spot, limit: int, coverage: Coverage, play: Play) -> None:
    coverage.past_range = {
        (x, y) for x, y in coverage.squares if count_squares(x - caster[0], y - caster[1]) * SQUARE > limit
    }
    if coverage.past_range:
        coverage.squares -= coverage.past_range
        play.explain("srd35.range-limit", "area", lost=len(coverage.past_range))
