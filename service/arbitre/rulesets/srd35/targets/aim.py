"""Choosing where to place an area: the most damage to foes, and none to friends."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Play, Result
from arbitre.engine.checks import distinct, exactly_when, needed, only, required
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.areas.coverage import cover_area, is_past_range
from arbitre.rulesets.srd35.areas.grid import Point, Space, Spot, Square, count_squares, footprint, spot
from arbitre.rulesets.srd35.areas.layout import FROM_THE_CASTER, Layout, casters_squares
from arbitre.rulesets.srd35.areas.placements import circles_over, from_the_caster
from arbitre.rulesets.srd35.areas.shapes import Shape, SpellArea, radius
from arbitre.rulesets.srd35.areas.walls import SolidSquares, Walls
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casting.feats import alter
from arbitre.rulesets.srd35.dry_run import dry
from arbitre.rulesets.srd35.measures import SQUARE, Bonus, CasterLevel, Dc
from arbitre.rulesets.srd35.shortcuts import count_work, map_work
from arbitre.rulesets.srd35.spells.creatures import Side
from arbitre.rulesets.srd35.spells.damage import dice_of
from arbitre.rulesets.srd35.spells.examples import FIREBALL
from arbitre.rulesets.srd35.spells.metamagic import Feats
from arbitre.rulesets.srd35.spells.ranges import RANGE_RULES, range_length
from arbitre.rulesets.srd35.spells.spell import Spell, deals_damage
from arbitre.rulesets.srd35.targets.expectation import can_harm, expected_damage
from arbitre.rulesets.srd35.targets.immunity import immunity_rule
from arbitre.rulesets.srd35.targets.outcomes import label
from arbitre.rulesets.srd35.targets.reach import Reach, is_trimmed, out_of_reach
from arbitre.rulesets.srd35.targets.release import ReleasedSpell
from arbitre.rulesets.srd35.targets.strikes import in_use
from arbitre.rulesets.srd35.targets.target import Target
from arbitre.rulesets.srd35.targets.validation import (
    check_casters_square,
    check_targets,
    refuse_unconscious_caster,
)

PLACEMENT_WORK = 100
MOST_WORK = 2_000_000
"""The microseconds of geometry after which the search stops."""
MOST_SQUARES = 500_000
"""A bound on the squares of the creatures, times those of the area."""
HIGHEST_ROLL = 400


class AimInput(Input):
    """A damaging area, a map, and the friends and foes on it."""

    spell: Spell
    """The spell. It has damage, and an area that is not SHAPED."""
    caster_level: CasterLevel
    """Its caster level."""
    caster_square: Square
    """Where the caster stands. The caster is spared, unless listed as a friend that the spell cannot harm."""
    foes: Annotated[tuple[Target, ...], Field(min_length=1, max_length=50)]
    """Those to damage, each with its square."""
    friends: Annotated[tuple[Target, ...], Field(max_length=50)] = ()
    """Those to spare, each with its square. Their saves are not needed."""
    dc: Dc | None = None
    """The save DC, needed if it allows a save."""
    penetration: Bonus = 0
    """A modifier to caster level checks against spell resistance."""
    metamagic: Feats = ()
    """The feats that it will be cast with."""
    caster_space: Space = 1
    """How many squares wide the caster is."""
    walls: Walls = ()
    """Thin walls, along grid lines."""
    solid_squares: SolidSquares = ()
    """Squares filled by rock or a pillar."""
    first: Annotated[int, Field(ge=1, le=20)] = 5
    """How many placements to give, at most."""

    @model_validator(mode="after")
    def _can_be_ranked(self) -> Self:
        spell = self.spell
        required(self, True, "to aim a spell", "spell.area")
        if spell.area and spell.area.shape is Shape.SHAPED:
            raise BadInput("spell.area", "is SHAPED: the caster draws it, so there is nothing to rank")
        only(self, not in_use(spell).strikes, "to a casting: their damage cannot be ranked", "spell.strikes")
        if not deals_damage(spell):
            raise BadInput("spell.damage", "is required, since placements are ranked by damage")
        only(
            self, False, "to a casting: aiming counts everyone caught", "spell.capacity", "spell.max_targets"
        )
        dice = (
            spell.damage,
            spell.partial_damage,
            spell.plain_damage,
            *(each.damage for each in spell.special_damage),
        )
        if any(dice_of(each, self.caster_level)[0] * each.sides > HIGHEST_ROLL for each in dice if each):
            raise BadInput("spell.damage", f"cannot be aimed if its dice add up to more than {HIGHEST_ROLL}")
        exactly_when(self, spell.save, "for a spell that allows a save", "dc")
        distinct(self.metamagic, "metamagic")
        for field, side in (("foes", Side.FOE), ("friends", Side.ALLY)):
            for index, each in enumerate(getattr(self, field)):
                if each.side not in (None, side) or (each.is_caster and side is Side.FOE):
                    raise BadInput(f"{field}.{index}", "is on the other side")
        check_targets(spell, _foes(self), None, self.caster_level, on_grid=True, field="foes")
        check_targets(spell, _friends(self), None, self.caster_level, on_grid=True, field="friends")
        check_casters_square(_ground(self), self.friends, field="friends")
        return self


class Placement(Result):
    """One way to place the area."""

    layout: Layout
    """The map with the area placed, as `cast` takes it."""
    expected_damage: float
    """The mean damage to the foes together, after resistance, saves and immunities."""
    foes: tuple[int, ...]
    """The places in `foes`, from 0, of those that it can damage."""


class AimResult(Result):
    """The best placements that harm no friend."""

    placements: tuple[Placement, ...]
    """The best first, each with other foes. Empty if no foe can be reached without harming a friend."""
    complete: bool
    """False if the map was too large to search whole. The likeliest placements are tried first."""


def _foes(order: AimInput) -> tuple[Target, ...]:
    return tuple(each.model_copy(update={"side": Side.FOE}) for each in order.foes)


def _friends(order: AimInput) -> tuple[Target, ...]:
    """A friend is spared unless even a failed save would leave it unharmed, so each is taken to give its save up."""
    unguarded = {"side": Side.ALLY, "willing": True, "resists_harmless": False}
    return tuple(each.model_copy(update=unguarded) for each in order.friends)


def _ground(order: AimInput) -> Layout:
    return Layout(
        origin=Point(x=order.caster_square.x, y=order.caster_square.y),
        caster_square=order.caster_square,
        caster_space=order.caster_space,
        walls=order.walls,
        solid_squares=order.solid_squares,
    )


def _squares(target: Target) -> list[Spot]:
    return footprint(target.square, target.space) if target.square else []


@dataclass(frozen=True, slots=True)
class Battlefield:
    """What each foe can expect, and the squares to keep the area off."""

    area: SpellArea
    ground: Layout
    limit: int | None
    trimmed: bool
    foes: dict[int, list[Spot]]
    damage: dict[int, float]
    spared: set[Spot]


def _is_exposed(release: ReleasedSpell, target: Target, play: Play) -> bool:
    spell = release.spell
    return not (
        out_of_reach(spell, target, Reach(None), "", dry(play))
        or immunity_rule(spell, target, release.caster_level)
    )


def _survey(order: AimInput, release: ReleasedSpell, area: SpellArea, play: Play) -> Battlefield:
    spell, ground, foes = release.spell, _ground(order), _foes(order)
    damage = {}
    for index, foe in enumerate(foes):
        mean = expected_damage(release, foe, play) if _is_exposed(release, foe, play) else 0
        play.explain("srd35.aim", "foe", who=label(foe, index), damage=round(mean, 2))
        if mean:
            damage[index] = mean
    spared = set() if any(each.is_caster for each in order.friends) else set(casters_squares(ground))
    for friend in _friends(order):
        if _is_exposed(release, friend, play) and can_harm(release, friend, play):
            spared.update(_squares(friend))
    squares = {index: _squares(foes[index]) for index in damage}
    if (len(spared) + sum(map(len, squares.values()))) * 3 * radius(area) ** 2 > MOST_SQUARES:
        raise BadInput("foes", "fill too many squares to aim so large an area: list fewer")
    trimmed = is_trimmed(spell, release.reach.limit)
    return Battlefield(area, ground, release.reach.limit, trimmed, squares, damage, spared)


Candidates = Iterator[tuple[Layout, frozenset[int]]]
"""Placements, each with the foes that it catches at best, in falling order of their damage."""


def _total(field: Battlefield, foes: frozenset[int]) -> float:
    return round(sum(field.damage[index] for index in sorted(foes)), 2)


def _circles(field: Battlefield, origins: dict[Spot, set[int]]) -> Candidates:
    """The origins that are in range. Of equals, the nearest to the caster comes first."""
    ground, indexes = field.ground, list(field.foes)
    (west, north), width = spot(ground.origin), ground.caster_space
    ranked = []
    for (x, y), places in origins.items():
        distance = count_squares(max(west - x, x - west - width, 0), max(north - y, y - north - width, 0))
        if field.limit is None or distance * SQUARE <= field.limit:
            foes = frozenset(indexes[place] for place in places)
            ranked.append((-_total(field, foes), distance, y, x, foes))
    for *_, y, x, foes in sorted(ranked):
        yield ground.model_copy(update={"origin": Point(x=x, y=y)}), foes


def _candidates(field: Battlefield, at_caster: bool) -> Iterator[Candidates]:
    """First the circles that are safe on open ground, then those that only an obstacle could make safe."""
    ground = field.ground
    if at_caster:
        aims = (square for squares in field.foes.values() for square in squares)
        yield ((each, frozenset(field.foes)) for each in from_the_caster(field.area, ground, aims))
        return
    reached = [
        each for each in field.spared if not (field.trimmed and is_past_range(ground, field.limit, each))
    ]
    harmful, origins = circles_over(field.area, [reached]), circles_over(field.area, field.foes.values())
    yield _circles(field, {origin: foes for origin, foes in origins.items() if origin not in harmful})
    if ground.walls or ground.solid_squares:
        yield _circles(field, {origin: foes for origin, foes in origins.items() if origin in harmful})


def _search(field: Battlefield, around_caster: bool, wanted: int, play: Play) -> AimResult:
    """Lay each candidate on the real map, until none of the rest could be among the best."""
    found: dict[frozenset[int], Placement] = {}
    best: list[Placement] = []
    work, at_caster = 0, around_caster or field.area.shape in FROM_THE_CASTER
    for candidates in _candidates(field, at_caster):
        for layout, at_best in candidates:
            if len(best) == wanted and best[-1].expected_damage >= _total(field, at_best):
                break
            # From the caster, every candidate has all the foes at best: only the map tells them apart.
            if at_best in found and not at_caster:
                continue
            if work > MOST_WORK:
                return AimResult(placements=tuple(best), complete=False)
            coverage = cover_area(field.area, layout, field.limit, dry(play), trimmed=field.trimmed)
            cost = map_work(layout, coverage) + len(layout.solid_squares) + PLACEMENT_WORK
            count_work(cost, play)
            work += cost
            foes = frozenset(each for each in at_best if not coverage.squares.isdisjoint(field.foes[each]))
            if foes and foes not in found and coverage.squares.isdisjoint(field.spared):
                damage = _total(field, foes)
                found[foes] = Placement(layout=layout, expected_damage=damage, foes=tuple(sorted(foes)))
                best = sorted(found.values(), key=lambda each: -each.expected_damage)[:wanted]
    return AimResult(placements=tuple(best), complete=True)


@ruleset.operation(
    rules=ruleset.rule_ids("aim metamagic concentration", RANGE_RULES),
    example=AimInput(
        spell=FIREBALL,
        caster_level=5,
        dc=16,
        caster_square=Square(x=0, y=0),
        foes=(
            Target(name="Ogre", square=Square(x=10, y=0), space=2, reflex=0),
            Target(name="Orc", square=Square(x=12, y=4), reflex=0),
        ),
        friends=(Target(name="Mira", square=Square(x=9, y=0)),),
    ),
)
def aim(order: AimInput, play: Play) -> AimResult:
    """Rank the legal placements of an area by expected damage to foes, sparing friends.

    Draws nothing.
    """
    refuse_unconscious_caster(order.friends)
    feats, level = order.metamagic, order.caster_level
    spell = alter(order.spell, feats, play)
    limit = range_length(spell.range, level, play, feats=feats) if spell.range else None
    release = ReleasedSpell(spell, level, order.dc or 0, 0, order.penetration, Reach(limit), feats)
    field = _survey(order, release, needed(spell.area, "spell.area", "to aim a spell"), play)
    result = _search(field, spell.around_caster, order.first, play)
    if result.placements:
        best = result.placements[0]
        caught = [label(order.foes[index], index) for index in best.foes]
        origin = best.layout.origin
        play.conclude(
            "aim", spell=spell.worded(), x=origin.x, y=origin.y, foes=caught, damage=best.expected_damage
        )
    else:
        play.conclude("no-aim", spell=spell.worded(), complete=result.complete)
    return result
