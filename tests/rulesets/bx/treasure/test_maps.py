import pytest

from arbitre import bx
from tests.referee import case, cases, table

# fmt: off
test_treasure_map = cases(
    case("map IV has no swords", "treasure-map", bx.treasure_map, {"map": "IV"}, [76, 96, 1, 16],
         {"magicItems.0.type": "WEAPON"}),
    case("map VIII is 1d4 thousand", "", bx.treasure_map, {"map": "VIII"}, [3],
         {"valueGp": 3000, "valuablesGp": 3000}),
)
# fmt: on


@pytest.mark.rule("bx.treasure-map")
def test_maps_lead_to_the_printed_hoards():
    hoards = {}
    for row in table("bx.treasure-maps"):
        assert row["percent"] == 100
        extras = "P" * row["plusPotions"] + "S" * row["plusScrolls"]
        hoards.setdefault(row["map"], []).append(f"{row['quantity']} {row['find'][0]}{extras}")
    assert [", ".join(lines) for lines in hoards.values()] == [
        *("1 M", "1d6*10 G, 2d10 J", "2 M", "3 M", "3 MP", "3 MPS", "5d6 G, 2 M", "1d4*1000 V", "5d6*1000 V"),
        *("5d6*1000 V, 1 M", "5d6*1000 V, 5d6 G", "6d6*1000 V"),
    ]
