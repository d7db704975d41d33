import re

import pytest

from arbitre import bx
from tests.referee import played, refused, table
from tests.rulesets.bx.casebook import case, cases, check

# fmt: off
PRINTED_AVERAGES = {
    "A": 18_000, "B": 2000, "C": 1000, "D": 3900, "E": 2300, "F": 7700, "G": 23_000, "H": 60_000, "I": 11_000,
    "J": 25, "K": 180, "L": 240, "M": 50_000, "N": 0, "O": 0, "P": 0.1, "Q": 1, "R": 3, "S": 5, "T": 17,
    "U": 160, "V": 330,
}
# Worked out from the book's lines in exact fractions: chance × mean quantity × mean worth.
TRUE_MEANS = {
    "A": 17_756, "B": 2011.4375, "C": 990.8125, "D": 3882.075, "E": 2319.725, "F": 7673.2, "G": 23_204.3125,
    "H": 59_969.875, "I": 11_105.75, "J": 26.25, "K": 180, "L": 243.125, "M": 50_394.6875, "N": 0, "O": 0,
    "P": 0.135, "Q": 1.05, "R": 3.5, "S": 5, "T": 17.5, "U": 158.643, "V": 330.5675,
}
# With every line present and every die on 1, a gem is worth 10 gp and a piece of jewellery 300.
ALL_ONES = {
    "A": 9470, "B": 1920, "C": 920, "D": 1420, "E": 1920, "F": 7020, "G": 15_330, "H": 43_140, "I": 5620,
    "J": 110, "K": 600, "L": 10, "M": 27_650, "N": 0, "O": 0, "P": 0.03, "Q": 0.3, "R": 1, "S": 2, "T": 5,
    "U": 311.11, "V": 316.6,
}
MEAN_WORTH = {
    "COPPER": 0.01, "SILVER": 0.1, "ELECTRUM": 0.5, "GOLD": 1, "PLATINUM": 5, "VALUABLES": 1,
    "GEMS": (4 * 10 + 5 * 50 + 6 * 100 + 4 * 500 + 1000) / 20, "JEWELRY": 1050,
}
# fmt: on


def true_mean(rows):
    mean = 0
    for row in rows:
        if row["find"] in MEAN_WORTH:
            dice, sides, times = map(int, re.fullmatch(r"(\d+)d(\d+)\*?(\d+)?", row["quantity"]).groups("1"))
            mean += row["percent"] / 100 * dice * (sides + 1) / 2 * times * MEAN_WORTH[row["find"]]
    return mean


def mean_of_type(letter):
    return true_mean(row for row in table("bx.treasure-types") if row["type"] == letter)


@pytest.mark.rule("bx.lair-treasure", "bx.carried-treasure", "bx.treasure-adjustment")
@pytest.mark.parametrize(("letter", "printed"), PRINTED_AVERAGES.items())
def test_the_true_mean_rounds_to_the_printed_average(letter, printed):
    # The book rounds the smallest types coarsely: J 26.25 to 25, P 0.135 to 0.1, and R 3.5 to 3.
    slack = {"J": 1.25, "P": 0.04, "Q": 0.06, "R": 0.5}.get(letter, 0.03 * printed)
    assert abs(mean_of_type(letter) - printed) <= slack
    assert {"type": letter, "averageGp": printed} in table("bx.treasure-averages")


@pytest.mark.parametrize(("letter", "mean"), TRUE_MEANS.items())
def test_each_type_has_the_true_mean_of_its_printed_lines(letter, mean):
    assert mean_of_type(letter) == pytest.approx(mean, rel=1e-12)


@pytest.mark.parametrize("letter", "JKLPQRST")
def test_exact_odds_give_the_true_mean(letter):
    odds = bx.treasure.odds({"type": letter}, "valueGp")
    assert (odds.method, odds.mean) == ("EXACT", pytest.approx(TRUE_MEANS[letter], rel=1e-9))


@pytest.mark.parametrize(("letter", "value"), ALL_ONES.items())
def test_every_line_counts_toward_the_value(letter, value):
    assert bx.treasure({"type": letter}, faces=[1] * 200).result.value_gp == value


@pytest.mark.rule("bx.room-treasure")
def test_room_treasure_is_as_printed():
    bands = {}
    for row in table("bx.room-treasure"):
        bands.setdefault(row["upToLevel"], []).append(
            f"{row['percent']}% {row['quantity']} {row['find'][:2]}"
        )
    assert {level: ", ".join(lines) for level, lines in bands.items()} == {
        1: "100% 1d6*100 SI, 50% 1d6*10 GO, 5% 1d6 GE, 2% 1d6 JE, 2% 1 MA",
        3: "100% 1d12*100 SI, 50% 1d6*100 GO, 10% 1d6 GE, 5% 1d6 JE, 8% 1 MA",
        5: "100% 1d6*1000 SI, 100% 1d6*200 GO, 20% 1d6 GE, 10% 1d6 JE, 10% 1 MA",
        7: "100% 1d6*2000 SI, 100% 1d6*500 GO, 30% 1d6 GE, 15% 1d6 JE, 15% 1 MA",
        9: "100% 1d6*5000 SI, 100% 1d6*1000 GO, 40% 1d12 GE, 20% 1d12 JE, 20% 1 MA",
    }


@pytest.mark.parametrize("letter", "ABEH")
def test_odds_put_a_lair_hoard_within_a_tenth_of_its_average(letter):
    assert bx.treasure.odds({"type": letter}, "valueGp").mean == pytest.approx(
        PRINTED_AVERAGES[letter], rel=0.1
    )


@pytest.mark.rule("bx.treasure-map")
def test_maps_lead_to_the_printed_hoards():
    hoards = {}
    for row in table("bx.treasure-maps"):
        extras = "P" * row["plusPotions"] + "S" * row["plusScrolls"]
        hoards.setdefault(row["map"], []).append(f"{row['quantity']} {row['find'][0]}{extras}")
    assert [", ".join(lines) for lines in hoards.values()] == [
        *("1 M", "1d6*10 G, 2d10 J", "2 M", "3 M", "3 MP", "3 MPS", "5d6 G, 2 M", "1d4*1000 V", "5d6*1000 V"),
        *("5d6*1000 V, 1 M", "5d6*1000 V, 5d6 G", "6d6*1000 V"),
    ]


def test_magic_lines_are_as_printed():
    lines = [row for row in table("bx.treasure-types") if row["find"] == "MAGIC_ITEMS"]
    assert [
        f"{row['type']} {row['percent']}% {row['quantity']}+{row['plusPotions']}+{row['plusScrolls']}"
        for row in lines
    ] == [
        *("A 30% 3+0+0", "B 10% 1+0+0", "C 10% 2+0+0", "D 15% 2+1+0", "E 25% 3+0+1", "F 30% 3+1+1"),
        *("G 35% 4+0+1", "H 15% 4+1+1", "I 15% 1+0+0", "U 2% 1+0+0", "V 5% 1+0+0"),
    ]


NOTHING = [100]


# fmt: off
@cases(
    case("each line has its percentage", "lair-treasure", {"type": "J"}, [25, 3, 11], coins__copper=3000, value_gp=30),
    case("each gem has its d20", "gem-value", {"type": "L"}, [50, 4, 4, 5, 19, 20], gems=(10, 50, 500, 1000)),
    case("type H has 1d4 times 10 pieces of jewellery", "jewellery-value", {"type": "H"},
         [*NOTHING * 6, 50, 1, *[1, 2, 3] * 10, *NOTHING], jewelry=(600,) * 10, value_gp=6000),
    case("type B gives only arms or armour", "magic-item-type", {"type": "B"}, [*NOTHING * 6, 10, 11, 75, 76],
         magic_items__0__type="SWORD", value_gp=0),
    case("type F gives none, then a potion and a scroll", "", {"type": "F"},
         [*NOTHING * 6, 30, 76, 96, 10, 15, 40, 2], magic_item_count=5, magic_items__0__type="ARMOR_OR_SHIELD",
         magic_items__2__type="RING", magic_items__3__type="POTION", magic_items__4__form="PROTECTION_SCROLL"),
    case("named potions skip the table", "", {"type": "N"}, [40, 1, 2], magic_item_count=3),
    case("scrolls are itemised", "scroll-spells cursed-scroll", {"type": "O"}, [50, 2, 1, 1, 100, 3, 6],
         magic_items__0__magic="DIVINE", magic_items__0__spell_level=5, magic_items__1__curse="TRANSFORMATION"),
    case("each individual carries its own", "carried-treasure", {"type": "S", "individuals": 2}, [1, 2, 3, 4],
         value_gp=10, average_gp=10),
    case("a group's is rolled once", "", {"type": "U"}, [10, 57, *NOTHING * 5], value_gp=0.57),
    case("a thin lair may have less", "treasure-adjustment",
         {"type": "L", "lair": {"dice": 2, "sides": 6, "rolled": 6}}, NOTHING, may_be_reduced=True),
    case("an average one may not", "", {"type": "L", "lair": {"dice": 2, "sides": 6, "rolled": 7}}, NOTHING,
         may_be_reduced=False),
    case("nor one of 1d4", "", {"type": "L", "lair": {"sides": 4, "rolled": 1}}, NOTHING, may_be_reduced=False),
)
def test_treasure(input, faces, expected):
    check(bx.treasure, input, faces, expected)


@cases(
    case("damage halves a piece", "jewellery-value", {"jewelry": 1, "damagedJewelry": 1}, [3] * 6, jewelry=(900, 450)),
    case("40 is a potion on the basic column", "", {"magicItems": 1, "tier": "BASIC"}, [40],
         magic_items__0__type="POTION"),
    case("a staff has 3d10 charges", "charges", {"magicItems": 1}, [41, 2, 1, 2, 3], magic_items__0__charges=6),
    case("a map has a type", "treasure-map", {"magicItems": 1}, [46, 4, 12], magic_items__0__map="XII"),
    case("a basic scroll's level is on a d6", "", {"scrollSpells": 1, "tier": "BASIC"}, [2, 6],
         magic_items__0__magic="ARCANE", magic_items__0__spell_level=3),
)
def test_valuables(input, faces, expected):
    check(bx.valuables, input, faces, expected)


@cases(
    case("map IV has no swords", "treasure-map", {"map": "IV"}, [76, 96, 1, 16], magic_items__0__type="WEAPON"),
    case("map VIII is 1d4 thousand", "", {"map": "VIII"}, [3], value_gp=3000, valuables_gp=3000),
)
def test_maps(input, faces, expected):
    check(bx.treasure_map, input, faces, expected)


@cases(
    case("five gems of 50 make one of 250", "combine-valuables", {"values": [50] * 5}, values=(250,)),
    case("or one of 100 and three of 50", "", {"values": [50] * 5, "into": [100, 50, 50, 50]},
         values=(100, 50, 50, 50)),
)
def test_combining(input, faces, expected):
    check(bx.combine_valuables, input, faces, expected)
# fmt: on


def test_combining_creates_no_wealth():
    assert refused(bx.combine_valuables, {"values": [50], "into": [51]}) == "bx.combine-valuables"


def test_the_referee_may_keep_the_choice_of_scrolls():
    hoard = played(bx.treasure, {"type": "O"}, [1, 1], rulings={"bx.unrolled-lists": "referee"})
    assert [(item.type, item.form) for item in hoard.magic_items] == [("SCROLL_OR_MAP", None)]
