"""The places from which an area might catch some squares, before walls and range have their say."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from arbitre.rulesets.srd35.areas.grid import Point, Spot, corners, is_on_the_map
from arbitre.rulesets.srd35.areas.layout import Direction, Layout, casters_squares
from arbitre.rulesets.srd35.areas.shapes import Shape, SpellArea
from arbitre.rulesets.srd35.areas.spheres import squares_around


def _on_the_map(spots: Iterable[Spot]) -> list[Point]:
    return [Point(x=x, y=y) for x, y in sorted(set(spots)) if is_on_the_map((x, y))]


def from_the_caster(area: SpellArea, ground: Layout, squares: Iterable[Spot]) -> Iterator[Layout]:
    """From each corner of the caster: a circle, or a cone or line in eight directions, or a line at these squares."""
    aims = (
        _on_the_map(each for square in squares for each in corners(square))
        if area.shape is Shape.LINE
        else []
    )
    directions = list(Direction) if area.shape in (Shape.CONE, Shape.LINE) else [None]
    origins = _on_the_map(each for square in casters_squares(ground) for each in corners(square))
    yield from (
        ground.model_copy(update={"origin": at, "direction": way}) for at in origins for way in directions
    )
    yield from (
        ground.model_copy(update={"origin": at, "toward": aim}) for at in origins for aim in aims if aim != at
    )


def circles_over(area: SpellArea, footprints: Iterable[list[Spot]]) -> dict[Spot, set[int]]:
    """For each origin, the places in the list of the creatures that a circle from it covers on open ground."""
    offsets = squares_around((0, 0), area)
    covered = defaultdict(set)
    for index, squares in enumerate(footprints):
        for origin in {(x - across, y - down) for x, y in squares for across, down in offsets}:
            covered[origin].add(index)
    return {origin: caught for origin, caught in covered.items() if is_on_the_map(origin)}
