"""Areas that the caster builds out of blocks."""

from arbitre.rulesets.srd35.areas.grid import Spot, corners, far_corner, first_square, rectangle
from arbitre.rulesets.srd35.areas.layout import Layout
from arbitre.rulesets.srd35.areas.shapes import LARGEST_AREA, SpellArea
from arbitre.rulesets.srd35.areas.walls import Terrain
from arbitre.rulesets.srd35.book import ruleset

SMALLEST_BLOCK = 2


def shaped_squares(layout: Layout) -> set[Spot]:
    """The squares of all the blocks."""
    return {square for each in layout.blocks for square in rectangle(each.x, each.y, each.width, each.depth)}


def shaped_reach(
    blocks: set[Spot], origin: Spot, side: frozenset[Spot], caster: Spot | None, terrain: Terrain
) -> set[Spot]:
    """The squares of the blocks in line of effect from the origin or the caster, and those joined to them."""
    blocks = blocks - terrain.solid
    if not (terrain.solid or terrain.barriers):
        return blocks
    viewpoints = [(origin, side)]
    if caster:
        viewpoints += [
            (corner, each) for corner in corners(caster) for each in terrain.sides(corner) if caster in each
        ]
    cut_off = set(blocks)
    for point, open_side in viewpoints:
        for first in open_side:
            ahead = [far_corner(point, square) for square in cut_off if first_square(point, square) == first]
            if ahead:
                across, down = (min(max(map(abs, part)), LARGEST_AREA) for part in zip(*ahead, strict=True))
                in_line = cut_off.intersection(terrain.squares_in_line(point, first, (across, down)))
                cut_off -= _joined_to(in_line, cut_off, terrain)
    return blocks - cut_off


def _joined_to(starts: set[Spot], blocks: set[Spot], terrain: Terrain) -> set[Spot]:
    """The squares that can be walked to from `starts`, without leaving the blocks or crossing a wall."""
    joined, edge = set(starts), list(starts)
    while edge:
        x, y = edge.pop()
        for beside in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if beside in blocks and beside not in joined and terrain.passes((x, y), beside):
                joined.add(beside)
                edge.append(beside)
    return joined


def refuse_illegal_blocks(area: SpellArea, layout: Layout) -> None:
    """Refuse a block under 3 m across, or more cubes than the spell gives."""
    if any(min(each.width, each.depth) < SMALLEST_BLOCK for each in layout.blocks):
        raise ruleset.forbids("srd35.shapeable", "thin")
    if area.blocks and len(shaped_squares(layout)) > area.blocks * SMALLEST_BLOCK**2:
        raise ruleset.forbids("srd35.shapeable", "large", cubes=area.blocks)
