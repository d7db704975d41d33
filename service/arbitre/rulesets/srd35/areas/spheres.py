"""Spheres and cubes, which are circles and squares on the flat grid."""

from itertools import product

from arbitre.rulesets.srd35.areas.grid import Spot, count_squares, rectangle, square_at
from arbitre.rulesets.srd35.areas.shapes import Shape, SpellArea, radius


def circle_squares(origin: Spot, size: int) -> set[Spot]:
    """The squares whose far corner is within `size` squares of an intersection."""
    offsets = [offset for offset in range(-size, size + 1) if offset]
    return {
        square_at(origin, across, down)
        for across, down in product(offsets, repeat=2)
        if count_squares(across, down) <= size
    }


def squares_around(origin: Spot, area: SpellArea) -> set[Spot]:
    """The squares that a sphere, a cylinder or a cube covers on open ground."""
    size = radius(area)
    if area.shape is Shape.CUBE:
        return set(rectangle(origin[0] - size, origin[1] - size, 2 * size, 2 * size))
    return circle_squares(origin, size)
