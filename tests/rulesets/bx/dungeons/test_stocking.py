import pytest

from arbitre import bx
from tests.referee import BadField, case, cases
from tests.rulesets.bx.builders import table_column
from tests.rulesets.bx.transcripts import says, transcripts


def plan(**fields):
    return {"rooms": 1, "site": "TOMB"} | fields


# fmt: off
test_stock_dungeon = cases(
    case("each kind of room", "dungeon-setting room-stocking special-rooms room-traps", bx.stock_dungeon,
         {"rooms": 4}, [5, 2, 2, 3, 3, 5, 9, 6, 3, 4],
         {"site": "TEMPLE", "rooms.0.contents": "EMPTY", "rooms.0.hasTreasure": False, "rooms.1.hasTreasure": True,
          "rooms.1.treasure": None, "rooms.2.special": "VOICE", "rooms.3.trap": "PIT"}),
    case("trapped treasure on level 1", "room-treasure treasure-traps", bx.stock_dungeon, plan(),
         [6, 2, 6, 4, 50, 3, 6, 3, 3],
         {"rooms.0.trap": "POISON_NEEDLE", "rooms.0.treasure.coins.silver": 400, "valueGp": 70}),
    case("from level 4 there is always gold", "", bx.stock_dungeon, plan(level=4), [1, 1, 2, 3, 21, 11, 11],
         {"valueGp": 200 + 600}),
    case("levels 2 and 3", "", bx.stock_dungeon, plan(level=3), [1, 1, 12, 50, 6, 11, 6, 9], {"valueGp": 120 + 600}),
    case("level 3 still rolls on the basic column", "", bx.stock_dungeon, plan(level=3), [1, 1, 1, 51, 11, 6, 8, 40],
         {"rooms.0.treasure.magicItems.0.type": "POTION"}),
    case("and level 4 on the expert one", "", bx.stock_dungeon, plan(level=4), [1, 1, 1, 1, 21, 11, 10, 40],
         {"rooms.0.treasure.magicItems.0.type": "RING"}),
    case("levels 6 and 7", "", bx.stock_dungeon, plan(level=7), [1, 1, 1, 1, 31, 16, 16], {"valueGp": 200 + 500}),
    case("levels 8 and 9", "", bx.stock_dungeon, plan(level=8), [1, 1, 1, 1, 41, 21, 21], {"valueGp": 500 + 1000}),
    case("a monster has its own type", "", bx.stock_dungeon, plan(monsterTreasure="T"), [4, 1, 4], {"valueGp": 20}),
    case("level 9 leaves nothing unguarded", "dungeon-level-guidelines", bx.stock_dungeon, plan(level=9), [1],
         {"treasureRooms": 0, "monsterHitDice": 9}),
    case("the referee may keep the choice of traps", "", bx.stock_dungeon, plan(), [6, 3],
         {"rooms.0.contents": "TRAP", "rooms.0.trap": None}, rulings={"bx.unrolled-lists": "referee"}),
    case("the rooms are numbered and counted", "", bx.stock_dungeon, plan(rooms=4), [3, 4, 4, 3, 6, 3, 1, 1, 2],
         {"rooms.3.number": 4, "monsterRooms": 2, "trapRooms": 1, "treasureRooms": 1, "valueGp": 0}),
)
# fmt: on


@pytest.mark.rule("bx.room-stocking")
def test_the_room_contents_table_is_as_printed():
    assert table_column("room-contents", "upTo") == [2, 4, 5, 6]
    assert table_column("room-contents", "treasureIn6") == [1, 3, 0, 2]


# fmt: off
test_what_stocking_says = transcripts(
    says(bx.stock_dungeon, {"rooms": 3}, [1, 5, 1, 6, 3, 1, 4, 4], "6 6 9 6 6 6 6 6",
         "dungeon-setting dungeon-level-guidelines room-stocking special-rooms room-stocking room-traps room-stocking",
         "On level 1,", "3 rooms: 1 with monsters, 1 with traps, 0 with treasure"),
    says(bx.stock_dungeon, plan(level=10), [2], "6", "dungeon-level-guidelines dungeon-level-guidelines room-stocking",
         "This deep"),
    says(bx.stock_dungeon, plan(level=9), [3, 1], "6 6", None, "a monster, with treasure"),
    says(bx.stock_dungeon, plan(monsterTreasure="T"), [3, 4], "6 6", None, "0 with treasure"),
    says(bx.stock_dungeon, plan(namedMonsters=True), [1, 2], "6 6", "dungeon-level-guidelines room-stocking",
         "Room 1: empty."),
)
test_more_stocking = cases(
    case("the referee may keep the choice of special rooms", "", bx.stock_dungeon, plan(), [5],
         {"rooms.0.special": None},
         rulings={"bx.unrolled-lists": "referee"}),
    case("the column may be given", "", bx.stock_dungeon, plan(level=3, tier="EXPERT"), [1, 1, 1, 51, 11, 6, 8, 40],
         {"rooms.0.treasure.magicItems.0.type": "RING"}),
    case("coppers count to the hundredth", "", bx.stock_dungeon, plan(monsterTreasure="P"), [3, 1, 1, 2, 4],
         {"valueGp": 0.07}),
    case("named monsters have their own treasure", "", bx.stock_dungeon, plan(namedMonsters=True, monsterTreasure="P"),
         [],
         BadField("monsterTreasure")),
)


def test_sites_and_special_rooms_are_numbered_from_1():
    assert table_column("dungeon-sites", "number") == list(range(1, 7))
    assert table_column("special-rooms", "number") == list(range(1, 10))
# fmt: on
