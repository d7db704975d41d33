from arbitre import bx
from tests.referee import played, refused
from tests.rulesets.bx.casebook import case, cases, check, refusals

QUIET = {"guided": True, "wanderingChecks": 0}


def walk(**fields):
    return QUIET | fields


def sail(**fields):
    return QUIET | {"speed": 108} | fields


# fmt: off
@cases(
    case("36 m is 36 km a day", "overland-travel travel-day", walk(), kilometers=36, journey__days=1),
    case("forest takes a third", "", walk(terrain="FOREST"), kilometers=24),
    case("swamp takes half", "", walk(terrain="SWAMP"), kilometers=18),
    case("a road adds half, and no one strays", "", {"road": True, "terrain": "FOREST"}, [6], kilometers=54),
    case("27 km forced is 40", "forced-march", walk(speeds=[27], activity="FORCED_MARCH"),
         kilometers=40, journey__must_rest=True, rest_due=True),
    case("36 m flies 72 km over anything", "air-travel",
         walk(flying=True, terrain="MOUNTAINS", mountHitDice=6, mountBurden="ADULT"), kilometers=72),
    case("a jungle misleads on 3", "wilderness-lost", {"terrain": "JUNGLE"}, [3, 4], lost=True, encounter=False),
    case("monsters come at 4d6 times 10 m", "wilderness-wandering-monsters", {}, [2, 1, 3, 3, 1, 2, 3, 4],
         lost=False, encounters__0__meters=100),
    case("or 1d4 times 10 m with surprise", "", walk(wanderingChecks=2), [2, 1, 2, 3, 4],
         encounters__0__meters=40, encounters__0__party_surprised=True),
    case("foraging feeds 1d6", "foraging", walk(forage=True, people=4, journey={"rations": 1}), [1, 5],
         food_found=5, journey__rations=2),
    case("hunting is neither travel nor rest", "hunting", walk(activity="HUNT", journey={"daysSinceRest": 2}), [1],
         game_found=True, kilometers=0, journey__days_since_rest=2),
    case("rest is due after six days", "wilderness-rest", walk(journey={"daysSinceRest": 5}),
         rest_due=True, weary=False),
    case("a seventh day wearies", "", walk(journey={"daysSinceRest": 6}), weary=True),
    case("a day of rest mends it", "", walk(activity="REST", journey={"daysSinceRest": 9, "mustRest": True}),
         weary=False, journey__must_rest=False),
    case("hunger brings the referee's penalty", "starvation",
         walk(people=3, journey={"rations": 1, "hungryDays": 1}, hungerSlowdown=25),
         unfed=2, kilometers=27, journey__hungry_days=2),
    case("a day is 144 turns", "", walk(journey={"timers": [{"name": "Charm", "turnsLeft": 144}]}), expired=("Charm",)),
)
def test_days_on_land_and_in_the_air(input, faces, expected):
    check(bx.travel_day, input, faces, expected)


@refusals(
    ("rest follows a forced march", "forced-march", {"journey": {"mustRest": True}}),
    ("5 HD cannot lift an adult", "flying-mounts", {"flying": True, "mountHitDice": 5, "mountBurden": "ADULT"}),
)
def test_impossible_days(rule, input):
    assert refused(bx.travel_day, input) == rule


@cases(
    case("108 m is 108 km a day", "water-travel wind", sail(), [1, 2], kilometers=108),
    case("a 2 stops sails", "", sail(), [1, 1], kilometers=0),
    case("but not oars", "", sail(rowed=True), [1, 1], kilometers=108),
    case("which the finer table tires to a third", "variable-wind", sail(rowed=True, variableWind=True), [1, 1],
         kilometers=36),
    case("a strong breeze adds a third", "", sail(variableWind=True), [4, 5], kilometers=144),
    case("a current adds 1d10+10", "", sail(waters="RIVER", current="DOWNSTREAM"), [3, 4, 5], kilometers=123),
    case("or takes it off", "", sail(waters="RIVER", current="UPSTREAM"), [3, 4, 5], kilometers=93),
    case("a navigator strays on 2", "water-lost", sail(guided=False, waters="OPEN_SEA", navigator=True), [2, 3, 4],
         lost=True),
    case("without one, the open sea is sure to", "", sail(guided=False, waters="OPEN_SEA"), [3, 4], lost=True),
    case("the coast is not", "", sail(guided=False), [3, 3, 4], lost=False),
    case("the sea has monsters on 2", "water-wandering-monsters", sail(wanderingChecks=2), [3, 4, 3, 2, 3, 1, 1, 1, 1],
         encounters__0__meters=40, encounters__0__monsters_surprised=False),
    case("a swamp on 3", "", sail(wanderingChecks=1, waters="SWAMP"), [3, 4, 3, 1, 2], encounters__0__meters=20),
    case("a gale doubles speed", "gale", sail(variableWind=True), [5, 6, 11], kilometers=216, waterlogged=False),
    case("floods a ship on 10", "", sail(variableWind=True), [5, 6, 10], waterlogged=True),
    case("and floods a small boat on 20", "", sail(variableWind=True, seaworthy=False), [5, 6, 20],
         kilometers=144, waterlogged=True),
    case("a ship runs before a storm", "storm-seaworthy", sail(), [6, 6, 3], kilometers=324, degrees_off_course=120),
    case("even one that was rowed", "", sail(rowed=True), [6, 6, 1], kilometers=324, fate="AFLOAT"),
    case("and is wrecked on 75", "", sail(landDownwind=True), [6, 6, 1, 75], fate="WRECKED"),
    case("but not on 76", "", sail(landDownwind=True), [6, 6, 1, 76], fate="AFLOAT"),
    case("a boat beaches on a safe shore", "storm-unseaworthy", sail(seaworthy=False, safeShore=True), [6, 6],
         fate="BEACHED", kilometers=0),
    case("or finds shelter on 2", "", sail(seaworthy=False), [6, 6, 2], fate="BEACHED"),
    case("or sinks on 80", "", sail(seaworthy=False), [6, 6, 3, 80], fate="SUNK"),
    case("and floats on 81", "", sail(seaworthy=False), [6, 6, 3, 81], fate="AFLOAT"),
)
def test_days_on_the_water(input, faces, expected):
    check(bx.voyage_day, input, faces, expected)


def galley(hull=100, **fields):
    return {"maxHull": 100, "hull": hull, "speed": 90, "rowers": 60, "crew": 10, "cargoCoins": 1000} | fields


@cases(
    case("a fifth of the hull is a fifth of the speed", "vehicle-speed-loss", {"vehicle": galley(80)}, speed=72),
    case("only whole tenths count", "vehicle-capacity", {"vehicle": galley(91), "cargoCoins": 400},
         speed=90, encounter_speed=30, spare_cargo_coins=600),
    case("a tenth of the rowers is a tenth of the speed", "rowers",
         {"vehicle": galley(encounterSpeed=50), "rowers": 54}, speed=81, encounter_speed=45),
)
def test_vehicle_speed(input, faces, expected):
    check(bx.load_vehicle, input, faces, expected)


@refusals(
    ("cargo has a limit", "vehicle-capacity", {"vehicle": galley(), "cargoCoins": 1001}),
    ("no passengers unless listed", "vehicle-capacity", {"vehicle": galley(), "passengers": 1}),
    ("it needs its crew", "vehicle-capacity", {"vehicle": galley(), "crew": 9}),
    ("a wreck goes nowhere", "vehicle-destruction", {"vehicle": galley(0)}),
)
def test_vehicles_that_cannot_leave(rule, input):
    assert refused(bx.load_vehicle, input) == rule


@cases(
    case("arrows do nothing", "vehicle-damage", {"vehicle": galley(), "source": "NORMAL_WEAPON", "damage": "1d6"},
         hull_lost=0),
    case("magic does a fifth", "", {"vehicle": galley(), "source": "MAGIC", "damage": "24"}, hull_lost=4),
    case("so do giants", "", {"vehicle": galley(), "source": "GIANT_MONSTER", "damage": "25"}, hull_lost=5),
    case("at 0 it sinks in 1d10 rounds", "vehicle-destruction",
         {"vehicle": galley(5), "source": "MOUNTED_WEAPON", "damage": "1d6"}, [6, 7], rounds_to_break_up=7),
)
def test_vehicle_damage(input, faces, expected):
    check(bx.damage_vehicle, input, faces, expected)


@cases(
    case("five crew mend a point a turn", "vehicle-repair", {"vehicle": galley(80), "workers": 14, "turns": 3},
         hull_repaired=6),
    case("half of it at most", "", {"vehicle": galley(80), "workers": 20, "turns": 9}, hull_repaired=10, turns_used=3),
    case("and not half of the rest again", "", {"vehicle": galley(90, patched=10), "workers": 20}, hull_repaired=0),
    case("a dock mends it all", "", {"vehicle": galley(90, patched=10), "workers": 50, "inDock": True},
         vehicle__hull=100, vehicle__patched=0),
)
def test_repairs(input, faces, expected):
    check(bx.repair_vehicle, input, faces, expected)


@cases(
    case("by consent it is certain", "boarding", {"bothWilling": True}, boarded=True),
    case("by force it works on 2", "", {}, [2], boarded=True),
    case("and fails on 3", "", {}, [3], boarded=False),
)
def test_boarding(input, faces, expected):
    check(bx.boarding, input, faces, expected)
# fmt: on


def test_a_small_boat_keeps_to_the_coast():
    assert refused(bx.voyage_day, sail(waters="OPEN_SEA", seaworthy=False)) == "bx.vehicle-capacity"


def test_a_road_may_be_ruled_to_keep_the_terrain():
    day = played(bx.travel_day, walk(road=True, terrain="MOUNTAINS"), rulings={"bx.road": "adds-to-terrain"})
    assert day.kilometers == 27
