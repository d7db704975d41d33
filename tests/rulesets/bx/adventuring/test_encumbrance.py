import pytest

from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.builders import holding, numbers, sheet, table_column, under
from tests.rulesets.bx.transcripts import says, transcripts


def carrying(method="DETAILED", **bearer):
    return {"method": method, "party": [bearer]}


# fmt: off
test_encumbrance = cases(
    case("36 m is 12 m a round, up to 400 coins", "movement-rate detailed-encumbrance treasure-weight",
         bx.encumbrance, carrying(loot={"coins": 400}), [],
         {"speed": 36, "encounterSpeed": 12, "loads.0.kilograms": 20}),
    case("401 coins slow to 27 m", "", bx.encumbrance, carrying(loot={"coins": 361, "staves": 1}), [], {"speed": 27}),
    case("1,600 coins can be carried", "", bx.encumbrance, carrying(loot={"coins": 1600}), [], {"speed": 9}),
    case("1,601 cannot", "", bx.encumbrance, carrying(loot={"coins": 1601}), [], {"speed": 0}),
    case("gear weighs 80, and magic armour half", "magic-armour", bx.encumbrance,
         carrying(equipment={"armor": "PLATE_MAIL", "armorBonus": 1, "shield": True, "weapons": ["SWORD"],
          "gear": ["ROPE", "POLE"]}), [], {"loads.0.weightCoins": 250 + 100 + 60 + 80}),
    case("the basic method weighs only treasure", "basic-encumbrance", bx.encumbrance,
         carrying("BASIC", equipment={"armor": "PLATE_MAIL"}, loot={"coins": 1600}, significantTreasure=True), [],
         {"speed": 9}),
    case("and stops at the same limit", "", bx.encumbrance, carrying("BASIC", loot={"coins": 1601}), [],
         {"speed": 0}),
    case("outdoors, a round covers three times the ground", "outdoor-scale", bx.encumbrance,
         {"party": [{}], "outdoors": True}, [], {"speed": 36, "encounterSpeed": 36, "loads.0.encounterSpeed": 36}),
    case("the slowest sets the pace", "", bx.encumbrance,
         {"method": "BASIC", "party": [{}, {"equipment": {"armor": "LEATHER"}}]}, [], {"speed": 27}),
)
# fmt: on


@pytest.mark.rule("bx.treasure-weight")
def test_the_treasure_weights_table_is_as_printed():
    assert table_column("treasure-weights", "weightCoins") == numbers("1 1 10 10 20 1 40 10")


@pytest.mark.rule("bx.basic-encumbrance")
def test_the_basic_encumbrance_table_is_as_printed():
    assert table_column("basic-encumbrance", "speed") == [36, 27, 18]
    assert table_column("basic-encumbrance", "speedWithTreasure") == [27, 18, 9]


@pytest.mark.rule("bx.detailed-encumbrance")
def test_the_detailed_encumbrance_table_is_as_printed():
    assert table_column("detailed-encumbrance", "upToCoins") == [400, 600, 800, 1600]
    assert table_column("detailed-encumbrance", "speed") == [36, 27, 18, 9]


# fmt: off
MACE = {"name": "Mace", "kind": "WEAPON", "weapon": "MACE", "bonus": 1}
MAIL = {"name": "Mail", "kind": "ARMOR", "armor": "CHAINMAIL"}
MULE_BELT = {"name": "Belt", "extraLoad": 1000}
test_loads = cases(
    *(case(f"{item} weighs {weight}", "", bx.encumbrance, carrying(character=holding(item)), [],
           {"loads.0.weightCoins": weight})
      for item, weight in (("potion-of-healing", 10), ("ring-of-protection", 0), ("staff-of-healing", 40), (MACE, 30),
                           ("shield-plus-1", 100), (MAIL | {"bonus": 1}, 200), (MAIL | {"bonus": -1}, 400),
                           (MAIL, 400))),
    case("cursed armour is no lighter", "", bx.encumbrance, carrying(equipment={"armor": "LEATHER", "armorBonus": -1}),
         [],
         {"loads.0.weightCoins": 200}),
    case("all loot adds up", "", bx.encumbrance,
         carrying(character=sheet(name="Bo", gold=7), loot={"gems": 3, "jewelry": 2, "otherWeight": 5}), [],
         {"loads.0.weightCoins": 35, "loads.0.kilograms": 1.75, "loads.0.name": "Bo", "loads.0.encounterSpeed": 12}),
    *(case(f"a belt eases {coins} coins to {speed} m, by {method}", "", bx.encumbrance,
           carrying(method, character=holding(MULE_BELT, gold=coins)), [], {"speed": speed})
      for method, coins, speed in (("DETAILED", 1400, 36), ("DETAILED", 2600, 9), ("DETAILED", 2601, 0),
                                   ("BASIC", 1600, 36), ("BASIC", 1601, 0))),
    case("boots give their speed under a load", "", bx.encumbrance,
         carrying(character=holding({"name": "Boots", "speed": 50}, gold=900)), [],
         {"speed": 50, "encounterSpeed": 16, "loads.0.encounterSpeed": 16}),
    case("a form has its own speed", "", bx.encumbrance,
         carrying(character=sheet(**under("POLYMORPHED", form="zombie"))),
         [], {"speed": 18}),
    case("the paralysed are carried, and set no pace", "", bx.encumbrance,
         {"party": [{"character": sheet(gold=900, **under("PARALYZED"))}, {}]}, [], {"speed": 36, "loads.0.speed": 0}),
    case("the dead do not march", "", bx.encumbrance, carrying(character=sheet(hp=0)), [], Refused("damage-and-death")),
    case("bulk is for the basic method", "", bx.encumbrance, carrying(significantTreasure=True), [],
         BadField("party.0.significantTreasure")),
)
test_what_a_load_says = transcripts(
    says(bx.encumbrance, {"party": [{}, {"name": "Bo", "loot": {"coins": 500}}], "outdoors": True}, [], "",
         "detailed-encumbrance treasure-weight detailed-encumbrance movement-rate outdoor-scale",
         "#1 carries 0 coins", "Bo carries 500", "a turn, 9 m (30 ft) a round", "moves at 27 m (27 m)"),
    says(bx.encumbrance, carrying(character=holding({"name": "Boots", "speed": 50})), [], "", None, "a turn, 16 m (",
         "moves at 50 m (16 m)"),
)
# fmt: on
