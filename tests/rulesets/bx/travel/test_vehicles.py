import pytest

from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.transcripts import says, transcripts


def galley(hull=100, **fields):
    return {"maxHull": 100, "hull": hull, "speed": 90, "rowers": 60, "crew": 10, "cargoCoins": 1000} | fields


# fmt: off
test_load_vehicle = cases(
    case("a fifth of the hull is a fifth of the speed", "vehicle-speed-loss", bx.load_vehicle,
         {"vehicle": galley(80)}, [], {"speed": 72}),
    case("only whole tenths count", "vehicle-capacity", bx.load_vehicle, {"vehicle": galley(91), "cargoCoins": 400},
         [], {"speed": 90, "encounterSpeed": 30, "spareCargoCoins": 600}),
    case("a tenth of the rowers is a tenth of the speed", "rowers", bx.load_vehicle,
         {"vehicle": galley(encounterSpeed=50), "rowers": 54}, [], {"speed": 81, "encounterSpeed": 45}),
    case("cargo has a limit", "vehicle-capacity", bx.load_vehicle, {"vehicle": galley(), "cargoCoins": 1001}, [],
         Refused("vehicle-capacity")),
    case("no passengers unless listed", "vehicle-capacity", bx.load_vehicle, {"vehicle": galley(), "passengers": 1},
         [], Refused("vehicle-capacity")),
    case("it needs its crew", "vehicle-capacity", bx.load_vehicle, {"vehicle": galley(), "crew": 9}, [],
         Refused("vehicle-capacity")),
    case("a wreck goes nowhere", "vehicle-destruction", bx.load_vehicle, {"vehicle": galley(0)}, [],
         Refused("vehicle-destruction")),
)

test_damage_vehicle = cases(
    case("arrows do nothing", "vehicle-damage", bx.damage_vehicle,
         {"vehicle": galley(), "source": "NORMAL_WEAPON", "damage": "1d6"}, [], {"hullLost": 0}),
    case("magic does a fifth", "", bx.damage_vehicle, {"vehicle": galley(), "source": "MAGIC", "damage": "24"}, [],
         {"hullLost": 4}),
    case("so do giants", "", bx.damage_vehicle, {"vehicle": galley(), "source": "GIANT_MONSTER", "damage": "25"}, [],
         {"hullLost": 5}),
    case("at 0 it sinks in 1d10 rounds", "vehicle-destruction", bx.damage_vehicle,
         {"vehicle": galley(5), "source": "MOUNTED_WEAPON", "damage": "1d6"}, [6, 7], {"roundsToBreakUp": 7}),
)

test_repair_vehicle = cases(
    case("five crew mend a point a turn", "vehicle-repair", bx.repair_vehicle,
         {"vehicle": galley(80), "workers": 14, "turns": 3}, [], {"hullRepaired": 6}),
    case("half of it at most", "", bx.repair_vehicle, {"vehicle": galley(80), "workers": 20, "turns": 9}, [],
         {"hullRepaired": 10, "turnsUsed": 3}),
    case("and not half of the rest again", "", bx.repair_vehicle, {"vehicle": galley(90, patched=10), "workers": 20},
         [], {"hullRepaired": 0}),
    case("a dock mends it all", "", bx.repair_vehicle,
         {"vehicle": galley(90, patched=10), "workers": 50, "inDock": True}, [],
         {"vehicle.hull": 100, "vehicle.patched": 0}),
)
# fmt: on


@pytest.mark.parametrize(("workers", "mended", "turns"), [(4, 0, 0), (5, 5, 5), (10, 5, 3), (25, 5, 1)])
def test_five_workers_mend_a_point_a_turn(workers, mended, turns):
    work = {"vehicle": {"maxHull": 20, "hull": 10, "speed": 9}, "workers": workers, "turns": 9}
    result = bx.repair_vehicle(work, faces=[]).result
    assert (result.hull_repaired, result.turns_used) == (mended, turns)


# fmt: off
CART = {"maxHull": 20, "hull": 20, "speed": 1000}
test_vehicles = cases(
    case("a cart needs no one, and carries nothing", "", bx.load_vehicle, {"vehicle": CART, "crew": 0}, [],
         {"speed": 1000, "encounterSpeed": 333, "spareCargoCoins": 0}),
    case("and takes no rowers", "", bx.load_vehicle, {"vehicle": CART, "rowers": 1}, [], BadField("rowers")),
    case("a full load and spare hands", "", bx.load_vehicle,
         {"vehicle": galley(passengers=3, encounterSpeed=1000), "cargoCoins": 1000, "passengers": 2, "crew": 11,
          "rowers": 70}, [],
         {"speed": 90, "encounterSpeed": 1000, "spareCargoCoins": 0}),
    case("no rowers, no speed", "", bx.load_vehicle, {"vehicle": galley(), "rowers": 0}, [], {"speed": 0}),
    case("a hull has a maximum", "", bx.load_vehicle, {"vehicle": galley(101)}, [], BadField("vehicle.hull")),
    case("a hit slows it", "", bx.damage_vehicle, {"vehicle": CART, "source": "MOUNTED_WEAPON", "damage": "7"}, [],
         {"vehicle.hull": 13, "vehicle.currentSpeed": 700, "destroyed": False, "vehicle.patched": 0}),
    case("and never mends it", "", bx.damage_vehicle, {"vehicle": CART, "source": "MOUNTED_WEAPON", "damage": "1d4-3"},
         [1], {"hullLost": 0}),
    case("it loses no more than it has", "", bx.damage_vehicle,
         {"vehicle": CART, "source": "MOUNTED_WEAPON", "damage": "30"}, [1],
         {"hullLost": 20, "destroyed": True}),
    case("one turn by default", "", bx.repair_vehicle, {"vehicle": galley(1, patched=2), "workers": 10}, [],
         {"vehicle.hull": 3, "vehicle.patched": 4, "turnsUsed": 1}),
    case("a dock that does half the job gives the crew no more to do", "", bx.repair_vehicle,
         {"vehicle": galley(90, patched=10), "workers": 15, "inDock": True}, [], {"vehicle.patched": 7}),
    case("nor does a patch too many", "", bx.repair_vehicle, {"vehicle": galley(98, patched=10), "workers": 15}, [],
         {"hullRepaired": 0}),
)
test_what_a_vehicle_says = transcripts(
    says(bx.load_vehicle, bx.load_vehicle.example, [], "", "vehicle-capacity vehicle-speed-loss rowers",
         "room for 5000",
         "80% of its speed: 21 m", "54 of 60 rowers, the oars give 90%", "moves at 19 m (6 m)"),
    says(bx.repair_vehicle, bx.repair_vehicle.example, [], "", None, "6 hull points in 3 turns.", "Hull 86 of 100"),
    says(bx.load_vehicle, {"vehicle": galley(), "rowers": 60, "crew": 10}, [], "", "vehicle-capacity", "moves at 90 m"),
    says(bx.damage_vehicle, {"vehicle": CART, "source": "MAGIC", "damage": "100"}, [1], "10",
         "vehicle-damage vehicle-destruction", "1 round"),
    says(bx.repair_vehicle, {"vehicle": galley(98), "workers": 5}, [], "", "vehicle-repair", "can do no more"),
    says(bx.repair_vehicle, {"vehicle": galley(99), "workers": 5, "inDock": True}, [], "", None, "!can do no more"),
)
# fmt: on
