from arbitre.rulesets.srd35 import line_of_effect
from tests.referee import case, cases
from tests.rulesets.srd35.builders import ACROSS, at, between, feet, pierced

# fmt: off
test_line_of_effect = cases(
    case("two diagonals are three squares", "grid-distance", line_of_effect, between(2, 2), [],
         {"squares": 3, "meters": 4.5, "feet": 15, "clear": True}),
    case("a wall blocks the line", "line-of-effect", line_of_effect, between(3, 0, walls=[ACROSS]), [],
         {"clear": False}),
    case("unless it has a hole", "line-of-effect-hole", line_of_effect, between(3, 0, walls=pierced(feet(1))), [],
         {"clear": True}),
    case("a pillar is passed from a corner", "", line_of_effect, between(4, 1, solidSquares=[at(2, 0)]), [],
         {"clear": True}),
)
# fmt: on


def test_a_hole_is_cited_only_where_it_opens_the_way():
    for x, walls, rule in ((3, pierced(feet(1)), "line-of-effect-hole"), (3, [ACROSS], "line-of-effect")):
        assert line_of_effect(between(x, 0, walls=walls)).steps[-1].rule == f"srd35.{rule}"
    assert len(line_of_effect(between(-3, 0, walls=pierced(feet(1)))).steps) == 1


def test_a_wall_may_be_200_squares_long_and_drawn_from_either_end():
    for start, end, target in ((at(1, 100), at(1, -100), (3, 0)), (at(100, 1), at(-100, 1), (0, 3))):
        assert not line_of_effect(between(*target, walls=[{"start": start, "end": end}])).result.clear
