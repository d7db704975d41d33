import pytest

from arbitre.rulesets.srd35 import area
from tests.rulesets.srd35.builders import STUB, at, feet, laid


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


def test_a_map_shows_walls_holes_and_pillars_both_ways():
    walls = [{"start": at(-1, 1), "end": at(1, 1)}, {"start": at(0, 1), "end": at(1, 1), "hole": feet(1)}]
    walls += [{"start": at(-1, -1), "end": at(-1, 0), "hole": feet(1)}]
    request = laid("SPHERE", 5, (0, 3), walls=walls, solidSquares=[at(0, -1)]) | {"drawMap": True}
    assert area(request).text.splitlines()[1:-1] == [
        " . . . .",
        " .:* # .",
        "    +",
        " . * * .",
        "   - ~",
        " . . . .",
        " . . . .",
        " . . o .",
        " . . . .",
    ]


@pytest.mark.parametrize(
    ("near", "far"), [((12, 0), (13, 0)), ((-13, 0), (-14, 0)), ((0, 12), (0, 13)), ((0, -13), (0, -14))]
)
def test_a_map_widens_for_a_creature_within_twelve_squares(near, far):
    for square, drawn in ((near, 1), (far, 0)):
        lines = area(laid("SPHERE", 5, square) | {"drawMap": True}).text.splitlines()[1:-1]
        assert "".join(lines).count("o") == drawn


def test_a_map_frames_the_four_squares_around_its_origin():
    request = laid("CONE", 5, direction="SOUTH_EAST") | {"drawMap": True}
    assert area(request).text.splitlines()[1:-1] == [" . . . .", " . . . .", "    +", " . . * .", " . . . ."]


def test_a_shared_square_shows_the_one_who_is_caught():
    creatures = [{"name": kind, "square": at(0, 0), "kind": kind} for kind in ("LIVING", "OBJECT")]
    request = laid("SPHERE", 5) | {"creatures": creatures, "subjects": "CREATURES", "drawMap": True}
    assert area(request).text.splitlines()[4] == " . * X ."
