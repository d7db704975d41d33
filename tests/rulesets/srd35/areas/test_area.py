import pytest

from arbitre.rulesets.srd35 import area
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.srd35.builders import ACROSS, at, feet, laid, meters, pierced, told

# fmt: off
test_area = cases(
    case("six metres are twenty feet", "", area, laid("SPHERE", 5) | {"area": {"size": meters(6)}}, [],
         {"squareCount": 44}),
    case("the far corner decides", "area-square", area, laid("SPHERE", 20, (3, 0), (3, 1), (4, 0)), [],
         {"caught": ["3,0"]}),
    case("one square of a large creature is enough", "", area,
         laid("SPHERE", 5) | {"creatures": [{"name": "Ogre", "square": at(-2, -2), "space": 2}]}, [],
         {"caught": ["Ogre"]}),
    case("only the right subjects are caught", "area-subjects", area,
         laid("SPHERE", 5, (0, 0)) | {"subjects": "OBJECTS"}, [], {"caught": []}),
    case("what lies past the range is lost", "range-limit grid-distance", area,
         laid("SPHERE", 5, (-1, 0), (0, 0), casterSquare=at(-5, 0)) | {"range": feet(20)}, [],
         {"squareCount": 2, "caught": ["-1,0"]}),
    case("the origin must be in range", "", area, laid("SPHERE", 5, casterSquare=at(-6, 0)) | {"range": feet(20)}, [],
         Refused("range-limit")),
    case("and in line of effect", "", area, laid("SPHERE", 5, casterSquare=at(4, 0), walls=[ACROSS]), [],
         Refused("line-of-effect")),
    case("a sphere points nowhere", "", area, laid("SPHERE", 5, toward=at(1, 1)), [], BadField("layout.toward")),
    case("a kind that the spell does not affect is spared", "", area, laid("SPHERE", 5) | {"subjects":
         "LIVING_CREATURES", "creatures": [{"name": "Ghoul", "square": at(0, 0), "kind": "UNDEAD"},
         {"name": "Orc", "square": at(-1, -1)}, {"name": "Elf", "square": at(-2, -2)}]}, [],
         {"caughtIndexes": [1], "lasting": False, "squares": [at(-1, -1), at(0, -1), at(-1, 0), at(0, 0)]}),
    case("a line may point at an intersection", "", area, laid("LINE", 30, (2, 1), (2, 2), toward=at(2, 1)), [],
         {"caught": ["2,1"]}),
    case("the largest area is 300 feet", "", area, laid("LINE", 300, direction="EAST"), [], {"squareCount": 60}),
    case("a size rounds down to whole squares", "", area, laid("SPHERE", 14), [], {"squareCount": 12}),
)
# fmt: on


LARGE = {"casterSquare": at(0, 0), "casterSpace": 2}
FLYER = {"name": "Bat", "square": at(0, 0), "elevation": feet(9)}

# fmt: off
test_a_large_caster = cases(
    case("casts from a square that has a line to the origin", "", area,
         laid("SPHERE", 5, origin=at(5, 1), solidSquares=[at(4, 0)], **LARGE), [], {"squareCount": 3}),
    case("keeps its own squares in a range of 0", "range-limit", area,
         laid("SPHERE", 10, origin=at(1, 1), **LARGE) | {"range": feet(0)}, [], {"squareCount": 4}),
    case("casts from one side of a wall that points at it", "", area,
         laid("SPHERE", 5, origin=at(5, 1), walls=[{"start": at(2, 1), "end": at(9, 1)}], **LARGE), [],
         {"squareCount": 2}),
    *(case(f"counts range from its nearest square, toward {origin}", "range-limit", area,
           laid("SPHERE", 5, inside, outside, origin=at(*origin), **LARGE) | {"range": feet(10)}, [],
           {"caughtIndexes": [0], "squareCount": 2})
      for origin, inside, outside in (((4, 1), (3, 0), (4, 0)), ((-2, 1), (-2, 0), (-3, 0)),
                                      ((1, 4), (0, 3), (0, 4)), ((1, -2), (0, -2), (0, -3)))),
)


@pytest.mark.parametrize(("order", "steps"), [
    (laid("SPHERE", 5, (1, 0), casterSquare=at(0, 0)) | {"range": feet(5)},
     ["In the open, a sphere with a radius of 1.5 m (5 ft) covers 4 squares.", "1,0 is outside the area."]),
    (laid("SPHERE", 5, (0, 0), casterSquare=at(-2, 0)) | {"range": feet(5)},
     ["The origin is 1 square from the caster: 1.5 m (5 ft).",
      "In the open, a sphere with a radius of 1.5 m (5 ft) covers 4 squares.", "2 squares lie past the spell's range.",
      "0,0 is out of range."]),
    (laid("CONE", 10, (1, 0), direction="SOUTH_EAST", solidSquares=[at(1, 0)]),
     ["In the open, this cone of 3 m (10 ft) covers 3 squares.", "A burst turns no corner: 1 square has total cover.",
      "1,0 is shielded by a solid barrier."]),
    (laid("LINE", 10, direction="EAST", solidSquares=[at(0, 0)]),
     ["In the open, this line of 3 m (10 ft) crosses 2 squares.", "Solid barriers cut off 2 squares."]),
    (laid("CYLINDER", 5, solidSquares=[at(-1, 0)])
     | {"area": {"shape": "CYLINDER", "size": feet(5), "height": feet(9)}, "creatures": [FLYER]},
     ["A cylinder with a radius of 1.5 m (5 ft) fills 4 squares from its circle, whatever walls stand between them.",
      "Solid barriers cut off 1 square.", "Bat is above the cylinder."]),
    (laid("CONE", 15, propagation="SPREAD", direction="SOUTH_EAST", walls=[{"start": at(1, 0), "end": at(1, 1)}]),
     ["In the open, this cone of 4.5 m (15 ft) covers 6 squares.",
      "As a spread, it follows the ground, and reaches 1 square around corners; "
      "the way to 1 square is shut or too long."]),
    (laid("LINE", 10, direction="EAST", walls=pierced(feet(1))),
     ["In the open, this line of 3 m (10 ft) crosses 2 squares.",
      "The spell passes through a hole at least 30 cm (1 ft) wide."]),
    (laid("LINE", 5, direction="EAST", casterSquare=at(-1, 0), walls=pierced(feet(1))),
     ["In the open, this line of 1.5 m (5 ft) crosses 1 square."]),
])
def test_the_steps_count_what_is_lost_and_say_why(order, steps):
    assert told(area(order)) == steps
# fmt: on
