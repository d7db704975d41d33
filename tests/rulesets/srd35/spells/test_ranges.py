from arbitre.rulesets.srd35 import spell_range
from tests.referee import BadField, case, cases
from tests.rulesets.srd35.builders import feet, meters, ranged

# fmt: off
test_ranges = cases(
    case("close is 9 m at level 2", "range-close", spell_range, ranged("CLOSE", 2), [], {"meters": 9, "feet": 30}),
    case("still 9 m at level 3", "", spell_range, ranged("CLOSE", 3), [], {"meters": 9}),
    case("and 10.5 m at level 4", "range-limit", spell_range, ranged("CLOSE", 4, distance=feet(35)), [],
         {"meters": 10.5, "inRange": True}),
    case("medium", "range-medium", spell_range, ranged("MEDIUM", 5, distance=meters(45.1)), [],
         {"meters": 45, "feet": 150, "inRange": False}),
    case("long", "range-long", spell_range, ranged("LONG", 10), [], {"meters": 240, "feet": 800}),
    case("unlimited stays on one plane", "", spell_range, ranged("UNLIMITED", 1, samePlane=False), [],
         {"meters": None, "inRange": False}),
    case("a distance has one unit", "", spell_range, ranged("LONG", 1, distance={"feet": 5, "meters": 1.5}), [],
         BadField("distance.meters")),
    *(case(f"{kind} is {length} m", "", spell_range, ranged(kind, 9), [], {"meters": length, "inRange": None})
      for kind, length in (("PERSONAL", 0), ("TOUCH", 1.5))),
    case("a fixed range is to the hundredth of a foot", "", spell_range,
         ranged("FIXED", 1, range={"kind": "FIXED", "length": meters(1)}), [], {"feet": 3.33}),
    case("no feet are no distance", "", spell_range, ranged("PERSONAL", 1, distance=feet(0)), [], {"inRange": True}),
)
# fmt: on


def test_the_text_judges_a_distance_only_if_there_is_one():
    ends = [spell_range(ranged("CLOSE", 2, distance=each)).text for each in (None, feet(30), feet(31))]
    assert ends == [
        f"Range: 9 m (30 ft){end}" for end in ("", ", target within range", ", target out of range")
    ]
