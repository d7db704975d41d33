"""Whether a spell gets to a target: range, area, line of effect and sight."""

from dataclasses import dataclass

from arbitre.engine import Play
from arbitre.rulesets.srd35.areas.coverage import Coverage, explain_spared, spared_by
from arbitre.rulesets.srd35.areas.cylinders import is_above_cylinder
from arbitre.rulesets.srd35.areas.grid import Spot, count_squares, footprint
from arbitre.rulesets.srd35.areas.layout import FROM_THE_CASTER
from arbitre.rulesets.srd35.areas.shapes import Propagation, Shape, radius
from arbitre.rulesets.srd35.measures import SQUARE, Distance, Who, millimeters
from arbitre.rulesets.srd35.schools.subschools import Subschool
from arbitre.rulesets.srd35.spells.ranges import RangeKind, is_in_range
from arbitre.rulesets.srd35.spells.spell import Spell, has_range
from arbitre.rulesets.srd35.targets.target import Target, is_targeted


@dataclass(frozen=True, slots=True)
class Reach:
    """A spell's range, and where its area is: at a distance from the caster, or on a map."""

    limit: int | None
    origin: Distance | None = None
    coverage: Coverage | None = None
    center: Spot | None = None
    """The point of origin on the map."""


def is_spread(spell: Spell) -> bool:
    """Whether it goes round corners."""
    return spell.area is not None and spell.area.propagation is Propagation.SPREAD


def starts_at_caster(spell: Spell) -> bool:
    """Whether it is a cone or a line."""
    return spell.area is not None and spell.area.shape in FROM_THE_CASTER


def is_centered(spell: Spell) -> bool:
    """Whether it is an area around the caster or what the caster touches, which its range does not trim."""
    return spell.area is not None and (
        spell.around_caster or has_range(spell, RangeKind.PERSONAL) or has_range(spell, RangeKind.TOUCH)
    )


def is_trimmed(spell: Spell, limit: int | None) -> bool:
    """Whether its range cuts its area short. A symbol's range of 0 only says where the rune is drawn."""
    return not (is_centered(spell) or (spell.triggered and limit == 0))


def _origin_between(spell: Spell, reach: Reach) -> tuple[int, int] | None:
    """The nearest and the furthest that an area's origin can be from the caster, if anything tells."""
    if starts_at_caster(spell) or spell.around_caster:
        return 0, 0
    if spell.triggered:
        return None
    if reach.origin:
        return millimeters(reach.origin), millimeters(reach.origin)
    return (0, reach.limit or 0) if is_centered(spell) else None


def _cannot_be_inside(spell: Spell, target: Target, reach: Reach) -> bool:
    """Whether a target is outside the area whatever its direction from the caster."""
    if target.is_caster and starts_at_caster(spell):
        return True
    if not (spell.area and spell.area.size and (target.distance or target.is_caster)):
        return False
    between = _origin_between(spell, reach)
    if between is None or reach.coverage:
        return False
    nearest, furthest = between
    distance = millimeters(target.distance) if target.distance else 0
    size = millimeters(spell.area.size) + (millimeters(target.elevation) if target.elevation else 0)
    if spell.area.shape is Shape.CUBE:
        size = count_squares(radius(spell.area), radius(spell.area)) * SQUARE
    # Two lengths counted on the grid can add up to a square less than the whole, since diagonals are rounded.
    rounding = SQUARE if furthest else 0
    # A distance is to a creature's nearest square, and an area may catch its furthest, along a diagonal.
    depth = (target.space - 1) * SQUARE * 3 // 2
    return not nearest - size - rounding - depth <= distance <= furthest + size + rounding


def _sparing_rule(spell: Spell, target: Target, reach: Reach) -> str | None:
    on_map = None
    if reach.coverage and target.square:
        on_map = spared_by(reach.coverage, footprint(target.square, target.space))
    unbounded = is_centered(spell) or spell.triggered
    any_plane = spell.remote and spell.range is None
    in_range = (target.same_plane or any_plane) and (unbounded or is_in_range(reach.limit, target.distance))
    for_caster_alone = has_range(spell, RangeKind.PERSONAL) and is_targeted(spell)
    if not in_range or on_map == "srd35.range-limit" or (for_caster_alone and not target.is_caster):
        return "srd35.range-limit"
    if not (target.line_of_effect or is_spread(spell) or spell.remote):
        return "srd35.line-of-effect"
    if on_map:
        return on_map
    if is_above_cylinder(spell.area, target.elevation):
        return "srd35.cylinder"
    return "srd35.area-square" if _cannot_be_inside(spell, target, reach) else None


def out_of_reach(spell: Spell, target: Target, reach: Reach, who: Who, play: Play) -> str | None:
    """The rule that keeps a spell from getting to a target, if one does. A calling finds it on any other plane."""
    if spell.subschool is Subschool.CALLING and not target.same_plane:
        return None
    if rule := _sparing_rule(spell, target, reach):
        explain_spared(rule, who, play)
        return rule
    if spell.remote:
        return None
    if is_targeted(spell) and not (target.seen or target.is_caster or has_range(spell, RangeKind.TOUCH)):
        play.explain("srd35.targeting", "unseen", who=who)
        return "srd35.targeting"
    if not target.line_of_effect:
        play.explain("srd35.spread", "around", who=who)
    return None
