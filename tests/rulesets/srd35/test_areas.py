from collections import Counter
from fractions import Fraction
from itertools import pairwise, product
from random import Random

import pytest

from arbitre.rulesets.srd35 import area, line_of_effect
from tests.referee import played
from tests.rulesets.srd35.examples import answer, at, case, cases, feet, meters

ACROSS = {"start": at(1, -9), "end": at(1, 9)}
STUB = {"start": at(1, -1), "end": at(1, 1)}
THROUGH_ORIGIN = {"start": at(0, -9), "end": at(0, 9)}


def laid(shape, size, *occupants, propagation="BURST", **layout):
    return {
        "area": {"shape": shape, "size": feet(size), "propagation": propagation},
        "layout": {"origin": at(0, 0), **layout},
        "creatures": [{"name": f"{x},{y}", "square": at(x, y)} for x, y in occupants],
    }


def covered(request, **envelope):
    return {(square.x, square.y) for square in played(area, request, **envelope).squares}


def widths(squares):
    return [count for _, count in sorted(Counter(y for _, y in squares).items())]


def pierced(width):
    return [ACROSS, {"start": at(1, 0), "end": at(1, 1), "hole": width}]


@pytest.mark.rule("srd35.sphere")
@pytest.mark.parametrize("propagation", ["BURST", "EMANATION", "SPREAD"])
@pytest.mark.parametrize(
    ("size", "rows"),
    [(5, [2]), (10, [2, 4]), (15, [2, 4, 6]), (20, [2, 6, 6, 8]), (30, [2, 6, 8, 10, 10, 12])],
)
def test_a_sphere_matches_its_template(size, rows, propagation):
    assert widths(covered(laid("SPHERE", size, propagation=propagation))) == rows + rows[::-1]


@pytest.mark.rule("srd35.cone")
@pytest.mark.parametrize(
    ("size", "direction", "rows"),
    [
        (15, "SOUTH_EAST", [3, 2, 1]),
        (30, "NORTH_WEST", [1, 3, 4, 5, 5, 6]),
        (15, "SOUTH", [2, 4, 2]),
        (30, "SOUTH", [2, 4, 6, 8, 6, 2]),
        (30, "NORTH", [2, 6, 8, 6, 4, 2]),
    ],
)
def test_a_cone_matches_its_template(size, direction, rows):
    assert widths(covered(laid("CONE", size, direction=direction))) == rows


@pytest.mark.parametrize(
    ("direction", "counts"),
    [("EAST", [8, 14, 28, 48, 74, 104, 140, 182]), ("NORTH_EAST", [6, 11, 24, 43, 67, 96, 131, 171])],
)
def test_cones_cover_as_many_squares_as_players_count(direction, counts):
    sizes = (15, 20, 30, 40, 50, 60, 70, 80)
    assert [len(covered(laid("CONE", size, direction=direction))) for size in sizes] == counts


TEMPLATE = {"srd35.short-cone": "template"}


@pytest.mark.parametrize(
    ("direction", "caster", "squares"),
    [
        ("EAST", (-1, 0), {(0, 0), *product((1, 2), (-1, 0, 1))}),
        ("EAST", (-1, -1), {(0, -1), *product((1, 2), (-2, -1, 0))}),
        ("WEST", (0, 0), {(-1, 0), *product((-2, -3), (-1, 0, 1))}),
        ("NORTH", (-1, 0), {(-1, -1), *product((-2, -1, 0), (-2, -3))}),
        ("SOUTH", (0, -1), {(0, 0), *product((-1, 0, 1), (1, 2))}),
    ],
)
@pytest.mark.parametrize("propagation", ["BURST", "SPREAD"])
def test_a_ruling_lays_the_template_of_seven_squares_before_the_caster(
    direction, caster, squares, propagation
):
    cone = laid("CONE", 15, propagation=propagation, direction=direction, casterSquare=at(*caster))
    assert covered(cone | {"range": feet(15)}, rulings=TEMPLATE) == squares


@pytest.mark.parametrize(("size", "direction", "count"), [(15, "SOUTH_EAST", 6), (30, "EAST", 28)])
def test_that_ruling_leaves_other_cones_alone(size, direction, count):
    assert len(covered(laid("CONE", size, direction=direction), rulings=TEMPLATE)) == count


def test_a_wall_cuts_the_template_too():
    assert covered(laid("CONE", 15, direction="EAST", walls=[ACROSS]), rulings=TEMPLATE) == {(0, 0)}


@pytest.mark.rule("srd35.line")
@pytest.mark.parametrize(
    ("layout", "squares"),
    [
        ({"direction": "EAST"}, [(x, 0) for x in range(6)]),
        ({"direction": "EAST", "casterSquare": at(-1, -1)}, [(x, -1) for x in range(6)]),
        ({"direction": "NORTH_WEST"}, [(-1, -1), (-2, -2), (-3, -3), (-4, -4)]),
        ({"toward": at(2, 1)}, [(0, 0), (1, 0), (2, 1), (3, 1), (4, 2)]),
        ({"direction": "EAST", "solidSquares": [at(2, 0)]}, [(0, 0), (1, 0)]),
        ({"direction": "EAST", "walls": [ACROSS]}, [(0, 0)]),
        ({"direction": "SOUTH_EAST", "solidSquares": [at(1, 0), at(0, 1)]}, [(0, 0)]),
        ({"direction": "SOUTH_EAST", "solidSquares": [at(1, 0)]}, [(0, 0), (1, 1), (2, 2), (3, 3)]),
    ],
)
def test_a_line_takes_the_squares_that_it_crosses(layout, squares):
    assert covered(laid("LINE", 30, **layout)) == set(squares)


def test_a_ruling_widens_a_line_along_a_grid_line():
    squares = covered(laid("LINE", 10, direction="SOUTH"), rulings={"srd35.line-on-grid-line": "both-rows"})
    assert squares == {(-1, 0), (0, 0), (-1, 1), (0, 1)}


def shaped(*blocks, **limit):
    return {"area": {"shape": "SHAPED", **limit}, "layout": {"origin": at(0, 0), "blocks": blocks}}


def between(x, y, **obstacles):
    return {"casterSquare": at(0, 0), "targetSquare": at(x, y), **obstacles}


FLYERS = [
    {"name": name, "square": at(0, 0), "elevation": feet(up)} for name, up in (("Low", 35), ("High", 40))
]


# fmt: off
@cases(
    case("six metres are twenty feet", "", area, laid("SPHERE", 5) | {"area": {"size": meters(6)}}, [],
         {"squareCount": 44}),
    case("the far corner decides", "area-square", area, laid("SPHERE", 20, (3, 0), (3, 1), (4, 0)), [],
         {"caught": ["3,0"]}),
    case("one square of a large creature is enough", "", area,
         laid("SPHERE", 5) | {"creatures": [{"name": "Ogre", "square": at(-2, -2), "space": 2}]}, [],
         {"caught": ["Ogre"]}),
    case("only the right subjects are caught", "area-subjects", area,
         laid("SPHERE", 5, (0, 0)) | {"subjects": "OBJECTS"}, [], {"caught": []}),
    case("a burst turns no corner", "burst line-of-effect", area, laid("SPHERE", 20, (1, 0), walls=[STUB]), [],
         {"caught": []}),
    case("a spread does, counting the detour", "spread", area,
         laid("SPHERE", 20, (1, 0), (2, 0), propagation="SPREAD", walls=[STUB]), [], {"caught": ["1,0"]}),
    case("as far as its path goes", "", area, laid("SPHERE", 15, (1, 0), propagation="SPREAD", walls=[STUB]), [],
         {"caught": []}),
    case("past the corner it may go diagonally", "", area, laid("SPHERE", 30, (3, -1), (4, -1), propagation="SPREAD",
         walls=[{"start": at(1, -9), "end": at(1, 1)}]), [], {"caught": ["3,-1"]}),
    case("an emanation lasts", "emanation", area, laid("SPHERE", 10, propagation="EMANATION"), [], {"lasting": True}),
    case("a cylinder falls behind walls", "cylinder", area, laid("CYLINDER", 10, (1, 0), walls=[ACROSS]), [],
         {"squareCount": 12, "caught": ["1,0"]}),
    case("up to its height", "cylinder", area, laid("CYLINDER", 10) | {"area": {"shape": "CYLINDER", "size": feet(10),
         "height": feet(40)}, "creatures": FLYERS}, [], {"caught": ["Low"]}),
    case("a hole of 30 cm lets it through", "line-of-effect-hole", area,
         laid("SPHERE", 20, (2, 0), (2, -1), walls=pierced(meters(0.3))), [], {"caught": ["2,0"]}),
    case("a smaller one does not", "", area, laid("SPHERE", 20, (2, 0), walls=pierced(meters(0.29))), [],
         {"caught": []}),
    case("an origin on a wall is on the caster's side", "", area,
         laid("SPHERE", 20, (-1, 0), (0, 0), walls=[THROUGH_ORIGIN], casterSquare=at(-8, 0)), [],
         {"squareCount": 22, "caught": ["-1,0"]}),
    case("and needs a caster", "", area, laid("SPHERE", 20, walls=[THROUGH_ORIGIN]), [], "!layout.origin"),
    case("what lies past the range is lost", "range-limit grid-distance", area,
         laid("SPHERE", 5, (-1, 0), (0, 0), casterSquare=at(-5, 0)) | {"range": feet(20)}, [],
         {"squareCount": 2, "caught": ["-1,0"]}),
    case("the origin must be in range", "", area, laid("SPHERE", 5, casterSquare=at(-6, 0)) | {"range": feet(20)}, [],
         "range-limit"),
    case("and in line of effect", "", area, laid("SPHERE", 5, casterSquare=at(4, 0), walls=[ACROSS]), [],
         "line-of-effect"),
    case("a cone as long as its range is whole", "", area,
         laid("CONE", 30, direction="EAST", casterSquare=at(-1, 0)) | {"range": feet(30)}, [], {"squareCount": 28}),
    case("a cone starts at the caster", "", area, laid("CONE", 15, direction="EAST", casterSquare=at(3, 3)), [],
         "cone"),
    case("and spares the caster", "", area, laid("CONE", 15, (0, 0), direction="EAST", casterSquare=at(0, 0)), [],
         {"caught": []}),
    case("a cone needs a direction", "", area, laid("CONE", 15), [], "!layout.direction"),
    case("blocks make a shaped area", "shapeable", area, shaped(at(0, 0), at(2, 0) | {"depth": 4}), [],
         {"squareCount": 12}),
    case("none under 3 m", "", area, shaped(at(0, 0) | {"width": 1}), [], "shapeable"),
    case("and no more than the spell gives", "", area, shaped(at(0, 0), at(2, 0), blocks=1), [], "shapeable"),
    case("two diagonals are three squares", "grid-distance", line_of_effect, between(2, 2), [],
         {"squares": 3, "meters": 4.5, "feet": 15, "clear": True}),
    case("a wall blocks the line", "line-of-effect", line_of_effect, between(3, 0, walls=[ACROSS]), [],
         {"clear": False}),
    case("unless it has a hole", "line-of-effect-hole", line_of_effect, between(3, 0, walls=pierced(feet(1))), [],
         {"clear": True}),
    case("a pillar is passed from a corner", "", line_of_effect, between(4, 1, solidSquares=[at(2, 0)]), [],
         {"clear": True}),
    case("a wall follows the grid", "", line_of_effect, between(3, 0, walls=[{"start": at(0, 0), "end": at(1, 1)}]), [],
         "!walls.0.end"),
)
def test_areas_and_lines_of_effect(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected
# fmt: on


def _traced(solid, reach):
    """The squares entered by a ray between each two slopes that pass through an intersection."""
    slopes = sorted({Fraction(rise, run) for rise in range(reach + 2) for run in range(1, reach + 2)})
    entered = set()
    for slope in [*((low + high) / 2 for low, high in pairwise(slopes)), slopes[-1] + 1]:
        x = y = 0
        while (x, y) not in solid and max(x, y) < reach:
            entered.add((x, y))
            x, y = (x + 1, y) if slope * (x + 1) < y + 1 else (x, y + 1)
    return entered


@pytest.mark.parametrize("seed", range(25))
def test_total_cover_agrees_with_tracing_rays(seed):
    solid = set(Random(seed).sample(list(product(range(8), repeat=2)), 9))
    cone = laid("CONE", 40, direction="SOUTH_EAST")
    walled = laid("CONE", 40, direction="SOUTH_EAST", solidSquares=[at(*square) for square in solid])
    assert covered(walled) == covered(cone) & _traced(solid, 8)


def test_the_text_draws_the_map_when_asked():
    request = laid("SPHERE", 5, (0, 0), (1, 0), walls=[STUB], casterSquare=at(-2, -1))
    assert "\n" not in area(request).text
    assert area(request | {"drawMap": True}).text.splitlines()[1:-1] == [
        " . . . . . .",
        " . @ * *|. .",
        "      +",
        " . . * X|o .",
        " . . . . . .",
    ]
