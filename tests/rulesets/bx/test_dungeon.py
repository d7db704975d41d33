from arbitre import bx, dump
from tests.referee import played, refused
from tests.rulesets.bx.casebook import case, cases, check, refusals


def test_an_hour_underground_checks_every_second_turn_and_burns_a_torch():
    delve, seen = {"timers": [{"name": "Torch", "turnsLeft": 6, "light": True}]}, []
    for number in range(1, 7):
        turn = played(bx.dungeon_turn, {"delve": delve}, [] if number % 2 else [2])
        delve = dump(turn.delve)
        seen.append((turn.lit, turn.rest_due, turn.weary))
    assert seen == [(True, False, False)] * 4 + [(True, True, False), (False, True, True)]
    assert turn.expired == ("Torch",)


# fmt: off
@cases(
    case("the slowest explores at the base rate", "dungeon-turn dungeon-movement movement-rate",
         {"speeds": [36, 18]}, meters=18, delve__turns=1),
    case("known ground is three times as fast", "", {"activity": "RETRACE"}, meters=108),
    case("a 1 brings monsters at 2d6 times 3 m", "dungeon-wandering-monsters", {"delve": {"turns": 1}}, [1, 3, 4],
         encounter=True, encounter_meters=21),
    case("noise raises the chance", "", {"delve": {"turns": 1}, "wanderingChance": 2}, [2, 1, 1], encounter=True),
    case("a rest ends the penalty", "dungeon-rest", {"delve": {"turnsSinceRest": 9}, "activity": "REST"},
         weary=False, meters=0, delve__turns_since_rest=0),
)
def test_turns(input, faces, expected):
    check(bx.dungeon_turn, input, faces, expected)


@cases(
    case("2 in 6 forces a door", "force-door door-state", {}, [2], opened=True, stays_open=False),
    case("a failure forfeits surprise", "", {"strength": 18}, [6], opened=False, surprise_lost=True),
    case("the weakest have 1 in 6", "", {"strength": 3, "wedgeOpen": True}, [1], opened=True, stays_open=True),
    case("residents open stuck doors", "", {"residentMonster": True}, opened=True),
    case("a thief picks a lock", "thief-skills", {"door": "LOCKED", "thiefLevel": 1}, [15], opened=True),
    case("so does magic", "", {"door": "LOCKED", "magic": True}, opened=True),
)
def test_doors(input, faces, expected):
    check(bx.open_door, input, faces, expected)


@refusals(
    ("a lock takes a thief", "door-state", {"door": "LOCKED"}),
    ("a secret door must be found", "door-state", {"door": "SECRET"}),
    ("spikes stop a monster", "door-state", {"door": "SPIKED", "residentMonster": True}),
)
def test_doors_that_stay_shut(rule, input):
    assert refused(bx.open_door, input) == rule


@cases(
    case("1 in 6, or a class's chance", "search", {"sought": "SECRET_DOOR", "searchers": [{}, {"chanceInSix": 2}, {}]},
         [2, 2, 1], found_by=(1, 2), turns=1),
    case("nothing there, nothing found", "", {"sought": "ROOM_TRAP", "present": False}, [1], found=False),
    case("a thief finds treasure traps", "", {"sought": "TREASURE_TRAP", "searchers": [{"thiefLevel": 2}]}, [15],
         found=True),
    case("noise is heard on a 1", "listen-at-door", {"sought": "NOISE"}, [1], found=True),
    case("the undead make none", "", {"sought": "NOISE", "silent": True}, [1], found=False),
)
def test_searches(input, faces, expected):
    check(bx.search, input, faces, expected)


@refusals(
    ("one search each", "search", {"sought": "ROOM_TRAP", "searchers": [{"triedBefore": True}]}),
    ("one listen each", "listen-at-door", {"sought": "NOISE", "searchers": [{"triedBefore": True}]}),
    ("treasure traps take a specialist", "search", {"sought": "TREASURE_TRAP"}),
)
def test_searches_that_are_not_allowed(rule, input):
    assert refused(bx.search, input) == rule


def sprung(trap, **fields):
    return {"trap": trap, "sprung": True} | fields


FIGHTER = {"characterClass": "FIGHTER", "level": 1}


@cases(
    case("2 in 6 for each who passes", "trap-trigger", {"attempts": 4}, [3, 6, 2], sprung_on=3),
    case("a wary monster is safe", "", {"waryMonster": True}, sprung=False),
    case("a block deals 1d10", "room-traps", sprung("FALLING_BLOCK", victim=FIGHTER), [13, 10], damage=10),
    case("a save against petrification avoids it", "", sprung("FALLING_BLOCK", victim=FIGHTER), [14], damage=0),
    case("gas kills", "", sprung("POISON_GAS", victim=FIGHTER), [11], dies=True),
    case("mist does not", "", sprung("MIST"), dies=False, damage=0),
    case("a pit is a fall", "falling", sprung("PIT", fallMeters=6), [2, 3], damage=5),
    case("a scythe must hit", "", sprung("SCYTHE", thac0=19, armorClass=5), [13], avoided=True),
    case("and deals 1d8", "", sprung("SCYTHE", thac0=19, armorClass=5), [14, 8], damage=8),
    case("1d6 darts deal 1d4 each", "treasure-traps", sprung("DARTS"), [3, 4, 4, 1], damage=9),
    case("a flash blinds for 1d8 turns", "", sprung("FLASH_OF_LIGHT", victim=FIGHTER), [15, 8],
         duration__amount=8, duration__unit="TURNS"),
    case("an illusion fells for 1d4 turns", "", sprung("ILLUSION"), [4], duration__amount=4),
    case("a spray lasts 1d6 hours", "", sprung("SPRAY"), [6], duration__unit="HOURS"),
    case("a save beats the needle", "", sprung("POISON_NEEDLE", victim=FIGHTER), [12], dies=False, avoided=True),
)
def test_traps(input, faces, expected):
    check(bx.spring_trap, input, faces, expected)


def plan(**fields):
    return {"rooms": 1, "site": "TOMB"} | fields


@cases(
    case("each kind of room", "dungeon-setting room-stocking special-rooms room-traps", {"rooms": 4},
         [5, 2, 2, 3, 3, 5, 9, 6, 3, 4], site="TEMPLE", rooms__0__contents="EMPTY", rooms__0__has_treasure=False,
         rooms__1__has_treasure=True, rooms__1__treasure=None, rooms__2__special="VOICE", rooms__3__trap="PIT"),
    case("trapped treasure on level 1", "room-treasure treasure-traps", plan(), [6, 2, 6, 4, 50, 3, 6, 3, 3],
         rooms__0__trap="POISON_NEEDLE", rooms__0__treasure__coins__silver=400, value_gp=70),
    case("from level 4 there is always gold", "", plan(level=4), [1, 1, 2, 3, 21, 11, 11], value_gp=200 + 600),
    case("levels 2 and 3", "", plan(level=3), [1, 1, 12, 50, 6, 11, 6, 9], value_gp=120 + 600),
    case("level 3 still rolls on the basic column", "", plan(level=3), [1, 1, 1, 51, 11, 6, 8, 40],
         rooms__0__treasure__magic_items__0__type="POTION"),
    case("and level 4 on the expert one", "", plan(level=4), [1, 1, 1, 1, 21, 11, 10, 40],
         rooms__0__treasure__magic_items__0__type="RING"),
    case("levels 6 and 7", "", plan(level=7), [1, 1, 1, 1, 31, 16, 16], value_gp=200 + 500),
    case("levels 8 and 9", "", plan(level=8), [1, 1, 1, 1, 41, 21, 21], value_gp=500 + 1000),
    case("a monster has its own type", "", plan(monsterTreasure="T"), [4, 1, 4], value_gp=20),
    case("level 9 leaves nothing unguarded", "dungeon-level-guidelines", plan(level=9), [1],
         treasure_rooms=0, monster_hit_dice=9),
)
def test_stocking(input, faces, expected):
    check(bx.stock_dungeon, input, faces, expected)
# fmt: on


def test_the_referee_may_keep_the_choice_of_traps():
    level = played(bx.stock_dungeon, plan(), [6, 3], rulings={"bx.unrolled-lists": "referee"})
    assert (level.rooms[0].contents, level.rooms[0].trap) == ("TRAP", None)
