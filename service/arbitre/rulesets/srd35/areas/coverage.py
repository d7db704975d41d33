"""The squares that an area covers, once walls and the spell's range have cut it."""

from dataclasses import dataclass, field

from arbitre.engine import Play, Result
from arbitre.rulesets.srd35.areas.bursts import burst_squares
from arbitre.rulesets.srd35.areas.cones import cone_squares
from arbitre.rulesets.srd35.areas.grid import Spot, corners, count_squares, first_square, spot
from arbitre.rulesets.srd35.areas.layout import (
    FROM_THE_CASTER,
    Layout,
    casters_nearest_square,
    casters_squares,
    squares_to_origin,
)
from arbitre.rulesets.srd35.areas.lines import line_rows, until_stopped
from arbitre.rulesets.srd35.areas.shaped import refuse_illegal_blocks, shaped_reach, shaped_squares
from arbitre.rulesets.srd35.areas.shapes import Propagation, Shape, SpellArea, radius
from arbitre.rulesets.srd35.areas.spheres import squares_around
from arbitre.rulesets.srd35.areas.spreads import spread_squares
from arbitre.rulesets.srd35.areas.walls import Terrain
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.measures import SQUARE, Who, length_phrase

SHAPE_RULES = {
    Shape.SPHERE: "srd35.sphere",
    Shape.CONE: "srd35.cone",
    Shape.CYLINDER: "srd35.cylinder",
    Shape.LINE: "srd35.line",
    Shape.SHAPED: "srd35.shapeable",
    Shape.CUBE: "srd35.burst",
}
SPARED_STEPS = {
    "srd35.range-limit": "target",
    "srd35.line-of-effect": "blocked",
    "srd35.cylinder": "above",
    "srd35.area-square": "",
}
LAYOUT_RULES = ruleset.rule_ids(
    SHAPE_RULES.values(),
    "burst emanation spread grid-distance line-of-effect line-of-effect-hole range-limit",
)


@dataclass(slots=True)
class Coverage:
    """The squares of an area, and those that it loses."""

    terrain: Terrain
    squares: set[Spot] = field(default_factory=set)
    sheltered: set[Spot] = field(default_factory=set)
    past_range: set[Spot] = field(default_factory=set)
    origin_in_range: bool = True
    origin_in_line: bool = True


def spared_by(coverage: Coverage, squares: list[Spot]) -> str | None:
    """The rule that spares a creature on these squares, unless the area covers one of them."""
    if not coverage.squares.isdisjoint(squares):
        return None
    if not coverage.past_range.isdisjoint(squares):
        return "srd35.range-limit"
    return "srd35.area-square" if coverage.sheltered.isdisjoint(squares) else "srd35.line-of-effect"


def explain_spared(rule: str, who: Who, play: Play) -> None:
    """Say why a spell does not get to someone."""
    play.explain(rule, SPARED_STEPS[rule], who=who, inside=False)


def refuse_illegal_layout(area: SpellArea, layout: Layout, *, around_caster: bool = False) -> None:
    """Refuse a placement that the rules forbid."""
    caster = casters_nearest_square(layout)
    if caster and spot(layout.origin) not in corners(caster):
        if area.shape in FROM_THE_CASTER:
            raise ruleset.forbids(SHAPE_RULES[area.shape])
        if around_caster:
            raise ruleset.forbids("srd35.sphere", "around")
    refuse_illegal_blocks(area, layout)


def _template(area: SpellArea, layout: Layout, play: Play) -> set[Spot]:
    """The squares that any shape but a line would cover on open ground."""
    if area.shape is Shape.SHAPED:
        return shaped_squares(layout)
    if area.shape is Shape.CONE:
        return cone_squares(area, layout, play)
    return squares_around(spot(layout.origin), area)


def _starting_squares(
    origin: Spot, caster: Spot | None, template: set[Spot], terrain: Terrain
) -> frozenset[Spot]:
    """The squares around the origin that the spell starts from: a wall through the origin has two sides."""
    starts = {first_square(origin, square) for square in ([caster] if caster else template)}
    sides = [side for side in terrain.sides(origin) if side & starts]
    return frozenset().union(*sides)


def _filled(
    area: SpellArea,
    layout: Layout,
    template: set[Spot],
    rows: list[list[Spot]],
    caster: Spot | None,
    terrain: Terrain,
) -> tuple[set[Spot], int]:
    """The squares of the template that the spell gets to, and how many of them lie around a corner."""
    if area.shape is Shape.CYLINDER:
        return template - terrain.solid, 0
    side = _starting_squares(spot(layout.origin), caster, template, terrain)
    if area.shape is Shape.SHAPED:
        return shaped_reach(template, spot(layout.origin), side, caster, terrain), 0
    if area.shape is Shape.LINE:
        crossed = {square for row in rows if row[0] in side for square in until_stopped(row, terrain)}
        return template & crossed, 0
    direct = template & burst_squares(spot(layout.origin), side, radius(area), terrain)
    if area.propagation is not Propagation.SPREAD:
        return direct, 0
    around = template & spread_squares(side, radius(area), terrain) - direct
    return direct | around, len(around)


def _place_origin(layout: Layout, limit: int | None, coverage: Coverage, play: Play) -> Spot | None:
    """Note whether the origin is within the caster's range and line of effect, and give the square cast from."""
    if layout.caster_square is None:
        return None
    squares = min(squares_to_origin(layout, square) for square in casters_squares(layout))
    if squares and limit is not None:
        play.explain("srd35.grid-distance", "origin", squares=squares, length=length_phrase(squares * SQUARE))
        coverage.origin_in_range = squares * SQUARE <= limit
    caster = _casting_square(layout, coverage.terrain)
    coverage.origin_in_line = caster is not None
    return caster


def _casting_square(layout: Layout, terrain: Terrain) -> Spot | None:
    """Of the caster's squares that have a line of effect to the origin, the nearest."""
    squares = sorted(casters_squares(layout), key=lambda square: squares_to_origin(layout, square))
    return next((square for square in squares if terrain.reaches(spot(layout.origin), square)), None)


def cover_area(
    area: SpellArea, layout: Layout, limit: int | None, play: Play, *, trimmed: bool = True
) -> Coverage:
    """Work out the squares covered. There are none if the caster cannot get the spell to its origin."""
    terrain = Terrain(layout.walls, layout.solid_squares)
    coverage = Coverage(terrain)
    caster = _place_origin(layout, limit, coverage, play)
    if not (coverage.origin_in_range and coverage.origin_in_line):
        return coverage
    rows = line_rows(area, layout, play) if area.shape is Shape.LINE else []
    template = {square for row in rows for square in row} if rows else _template(area, layout, play)
    if area.shape in FROM_THE_CASTER:
        template.difference_update(casters_squares(layout))
    coverage.squares, around = _filled(area, layout, template, rows, caster, terrain)
    coverage.sheltered = template - coverage.squares

    size = length_phrase(radius(area) * SQUARE)
    play.explain(SHAPE_RULES[area.shape], size=size, squares=len(template))
    if area.propagation is Propagation.EMANATION:
        play.explain("srd35.emanation")
    if area.propagation is Propagation.SPREAD:
        play.explain("srd35.spread", around=around, lost=len(coverage.sheltered))
    elif coverage.sheltered:
        bursts = area.propagation is Propagation.BURST and area.shape not in (
            Shape.CYLINDER,
            Shape.LINE,
            Shape.SHAPED,
        )
        play.explain(
            "srd35.burst" if bursts else "srd35.line-of-effect", "shelter", lost=len(coverage.sheltered)
        )
    if terrain.holes:
        _explain_holes(area, layout, template, rows, coverage, play)
    if trimmed and layout.caster_square and limit is not None:
        _trim_to_range(layout, limit, coverage, play)
    return coverage


def _explain_holes(
    area: SpellArea,
    layout: Layout,
    template: set[Spot],
    rows: list[list[Spot]],
    coverage: Coverage,
    play: Play,
) -> None:
    """Cite the rule on holes, if filling them would change the outcome."""
    whole = coverage.terrain.without_holes()
    caster = _casting_square(layout, whole)
    cut_off = layout.caster_square is not None and caster is None
    if cut_off or _filled(area, layout, template, rows, caster, whole)[0] != coverage.squares:
        play.explain("srd35.line-of-effect-hole")


def is_past_range(layout: Layout, limit: int | None, square: Spot) -> bool:
    """Whether a square is out of range of the caster's nearest square."""
    if layout.caster_square is None or limit is None:
        return False
    (west, north), (x, y), rest = spot(layout.caster_square), square, layout.caster_space - 1
    return (
        count_squares(max(west - x, x - west - rest, 0), max(north - y, y - north - rest, 0)) * SQUARE > limit
    )


def _trim_to_range(layout: Layout, limit: int, coverage: Coverage, play: Play) -> None:
    coverage.past_range = {square for square in coverage.squares if is_past_range(layout, limit, square)}
    if coverage.past_range:
        coverage.squares -= coverage.past_range
        play.explain("srd35.range-limit", "area", lost=len(coverage.past_range))


class CoveredSquare(Result):
    """A square inside an area."""

    x: int
    """Its column."""
    y: int
    """Its row."""


def in_reading_order(squares: set[Spot]) -> tuple[CoveredSquare, ...]:
    """Squares from north to south, then from west to east."""
    return tuple(CoveredSquare(x=x, y=y) for y, x in sorted((y, x) for x, y in squares))
