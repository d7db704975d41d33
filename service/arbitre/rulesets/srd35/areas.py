"""Laying an area on the grid, and measuring between two squares."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Phrase, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.srd35 import maps
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.grid import Point, SolidSquares, Spot, Square, Terrain, Walls, count_squares, spot
from arbitre.rulesets.srd35.layouts import (
    LAYOUT_RULES,
    Coverage,
    Layout,
    check_layout,
    lay,
    refuse_illegal_layout,
)
from arbitre.rulesets.srd35.measures import SQUARE, Distance, in_feet, in_meters, millimeters, spoken
from arbitre.rulesets.srd35.occupants import AFFECTS, Being, Space, Subjects, footprint
from arbitre.rulesets.srd35.shapes import Propagation, Shape, SpellArea, is_above


class Occupant(Input):
    """A creature or an object on the map."""

    name: Name
    """What the players call it."""
    square: Square
    """Its square; the north-west one if it fills several."""
    space: Space = 1
    """How many squares wide it is."""
    kind: Being = Being.LIVING
    """What it is."""
    elevation: Distance | None = None
    """How far above the ground it is, to compare with a cylinder's height."""


class AreaInput(Input):
    """A spell's area, a map, and who stands on it."""

    area: SpellArea
    """The spell's area."""
    layout: Layout
    """The map, and where the area is placed."""
    creatures: Annotated[tuple[Occupant, ...], Field(max_length=200)] = ()
    """The creatures and objects on the map."""
    subjects: Subjects = Subjects.ANYTHING
    """What the spell can affect."""
    range: Distance | None = None
    """The spell's range, counted from `layout.casterSquare`. What lies past it is lost."""
    draw_map: bool = False
    """Whether `text` goes on to draw the map, on several lines."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        try:
            check_layout(self.area, self.layout)
        except BadInput as error:
            raise error.under("layout") from None
        if self.range and not self.layout.caster_square:
            raise BadInput("range", "needs layout.casterSquare to be counted from")
        for index, creature in enumerate(self.creatures):
            if creature.elevation and not self.area.height:
                raise BadInput(f"creatures.{index}.elevation", "counts only against a cylinder's height")
        return self


class CoveredSquare(Result):
    """A square inside an area."""

    x: int
    """Its column."""
    y: int
    """Its row."""


class AreaResult(Result):
    """What the area covers."""

    squares: tuple[CoveredSquare, ...]
    """The squares covered, from north to south, then west to east."""
    square_count: int
    """How many there are."""
    caught: tuple[str, ...]
    """The names of the creatures and objects affected, in the order given."""
    caught_indexes: tuple[int, ...]
    """Their places in `creatures`, from 0."""
    lasting: bool
    """Whether it is an emanation, which goes on acting for the spell's duration."""


def listed(squares: set[Spot]) -> tuple[CoveredSquare, ...]:
    """Squares in reading order."""
    return tuple(CoveredSquare(x=x, y=y) for y, x in sorted((y, x) for x, y in squares))


def _catches(spell: AreaInput, creature: Occupant, coverage: Coverage, play: Play) -> bool:
    who, squares = creature.name, footprint(creature.square, creature.space)
    if coverage.squares.isdisjoint(squares):
        if not coverage.sheltered.isdisjoint(squares):
            play.explain("srd35.line-of-effect", "blocked", who=who)
        elif not coverage.past_range.isdisjoint(squares):
            play.explain("srd35.range-limit", "target", who=who)
        else:
            play.explain("srd35.area-square", who=who, inside=False)
        return False
    if is_above(spell.area, creature.elevation):
        play.explain("srd35.cylinder", "above", who=who)
        return False
    if creature.kind not in AFFECTS[spell.subjects]:
        play.explain("srd35.area-subjects", who=who, subjects=spell.subjects)
        return False
    play.explain("srd35.area-square", who=who, inside=True)
    return True


def _marks(spell: AreaInput, caught: list[int]) -> dict[Spot, str]:
    marks: dict[Spot, str] = {}
    for index in sorted(range(len(spell.creatures)), key=caught.__contains__):
        creature = spell.creatures[index]
        marks |= dict.fromkeys(footprint(creature.square, creature.space), "X" if index in caught else "o")
    if spell.layout.caster_square:
        marks[spot(spell.layout.caster_square)] = "@"
    return marks


@ruleset.operation(
    rules=[*LAYOUT_RULES, "srd35.area-square", "srd35.area-subjects"],
    example=AreaInput(
        area=SpellArea(shape=Shape.SPHERE, size=Distance(feet=20), propagation=Propagation.SPREAD),
        layout=Layout(
            origin=Point(x=6, y=6), solid_squares=(Square(x=7, y=4), Square(x=7, y=5), Square(x=7, y=6))
        ),
        creatures=(
            Occupant(name="Ogre", square=Square(x=3, y=4), space=2),
            Occupant(name="Mira", square=Square(x=8, y=5)),
        ),
    ),
)
def area(spell: AreaInput, play: Play) -> AreaResult:
    """Lay an area on the grid, and find the squares and creatures that it catches.

    Draws nothing.
    """
    refuse_illegal_layout(spell.area, spell.layout)
    coverage = lay(spell.area, spell.layout, millimeters(spell.range) if spell.range else None, play)
    if not coverage.origin_in_range:
        raise ruleset.forbids("srd35.range-limit", "origin")
    if not coverage.origin_in_line:
        raise ruleset.forbids("srd35.line-of-effect")
    caught = [index for index, each in enumerate(spell.creatures) if _catches(spell, each, coverage, play)]
    names = tuple(spell.creatures[index].name for index in caught)
    summary = Phrase("area", shape=spell.area.shape, squares=len(coverage.squares), caught=names)
    if spell.draw_map:
        drawing = maps.draw(coverage, spot(spell.layout.origin), _marks(spell, caught))
        play.conclude("area-map", summary=summary, map=drawing)
    else:
        play.conclude("area", summary=summary)
    return AreaResult(
        squares=listed(coverage.squares),
        square_count=len(coverage.squares),
        caught=names,
        caught_indexes=tuple(caught),
        lasting=spell.area.propagation is Propagation.EMANATION,
    )


class LineOfEffectInput(Input):
    """A caster and a target on a map."""

    caster_square: Square
    """Where the caster stands."""
    target_square: Square
    """Where the target stands."""
    walls: Walls = ()
    """Thin walls, along grid lines. Fog and darkness stop nothing, and are left out."""
    solid_squares: SolidSquares = ()
    """Squares filled by rock or a pillar."""

    @model_validator(mode="after")
    def _stands_in_the_open(self) -> Self:
        for name, square in (("casterSquare", self.caster_square), ("targetSquare", self.target_square)):
            if square in self.solid_squares:
                raise BadInput(name, "is a solid square")
        return self


class LineOfEffectResult(Result):
    """How far the target is, and whether a spell can get to it."""

    clear: bool
    """Whether a straight line from a corner of the caster's square enters the target's."""
    squares: int
    """The distance in squares, every second diagonal counting double."""
    meters: float
    """The same in metres."""
    feet: float
    """The same in feet."""


@ruleset.operation(
    rules=["srd35.grid-distance", "srd35.line-of-effect", "srd35.line-of-effect-hole"],
    example=LineOfEffectInput(
        caster_square=Square(x=0, y=0), target_square=Square(x=4, y=2), solid_squares=(Square(x=2, y=1),)
    ),
)
def line_of_effect(scene: LineOfEffectInput, play: Play) -> LineOfEffectResult:
    """Measure the distance between two squares, and check the line of effect.

    Draws nothing.
    """
    start, end = spot(scene.caster_square), spot(scene.target_square)
    squares = count_squares(end[0] - start[0], end[1] - start[1])
    length = squares * SQUARE
    play.explain("srd35.grid-distance", "target", squares=squares, length=spoken(length))
    terrain = Terrain(scene.walls, scene.solid_squares)
    clear = terrain.connects(start, end)
    if not clear:
        play.explain("srd35.line-of-effect", "blocked", who=Phrase("subject"))
    elif terrain.holes and not terrain.without_holes().connects(start, end):
        play.explain("srd35.line-of-effect-hole")
    play.conclude("line-of-effect", length=spoken(length), clear=clear)
    return LineOfEffectResult(clear=clear, squares=squares, meters=in_meters(length), feet=in_feet(length))
