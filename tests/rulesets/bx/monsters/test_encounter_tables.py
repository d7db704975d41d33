from arbitre import bx
from arbitre.rulesets.bx.monsters.encounter_tables import encounter_tables, tier_of
from tests.referee import BadField, case, cases
from tests.rulesets.bx.transcripts import says, transcripts

NO_TREASURE = [100] * 13

# fmt: off
test_encounter_tables = cases(
    case("a 14 on level 1 is 3d4 skeletons", "encounter-tables", bx.random_encounter, {"dungeonLevel": 1},
         [14, 1, 1, 1, 5, 6, 5],
         {"monster.id": "skeleton", "count": 3, "hitPoints": [5, 6, 5], "foes.0.count": 2, "treasure.valueGp": 0}),
    case("the table's number outranks the monster's", "", bx.random_encounter, {"dungeonLevel": 1},
         [13, 10, *[1] * 10], {"monster.id": "giant-shrew", "count": 10}),
    case("a lair has the monster's second number, and its hoard", "", bx.random_encounter,
         {"dungeonLevel": 2, "lair": True}, [5, 1, 1, 2, 2, 3, 3, 50, 4, *[100] * 6],
         {"monster.id": "ghoul", "hitPoints": [4, 6], "treasure.coins.copper": 4000}),
    case("from level 8 a hydra has 1d4+8 heads", "", bx.random_encounter, {"dungeonLevel": 12}, [13, 3],
         {"monster.hitDice": "11", "hitPoints": [88]}),
    case("a d8 and a d12 in the open", "", bx.random_encounter, {"terrain": "FOREST"}, [1, 1, 1, 2, 3, 4],
         {"monster.id": "boar", "hitPoints": [9]}),
    case("a lost world has its own animals", "", bx.random_encounter, {"terrain": "FOREST", "lostWorld": True},
         [1, 8, 1, *[1] * 11], {"monster.id": "stegosaurus"}),
    case("the air has only fliers", "", bx.random_encounter, {"flying": True}, [7, 1, 1, 1],
         {"monster.id": "pegasus", "hitPoints": [4]}),
    case("at sea a basilisk is rolled again", "", bx.random_encounter, {"waters": "OPEN_SEA"},
         [1, 11, 12, 10, 1, *[1] * 7], {"monster.id": "wyvern"}),
    case("basic adventurers are 1d4+4, of level 1d3", "adventuring-parties", bx.random_encounter,
         {"dungeonLevel": 3}, [2, 1, 2, 2, 8, 7, *[8, 1, 3] * 4, *NO_TREASURE],
         {"rivals": "BASIC", "hitPoints": [15, 3, 3, 3, 3], "foes.0.characterClass": "DWARF", "foes.0.level": 2,
          "foes.4.characterClass": "THIEF"}),
    case("one place or the other", "", bx.random_encounter, {"dungeonLevel": 1, "terrain": "CITY"}, [],
         BadField("terrain")),
    case("a stocked room holds a named group", "room-stocking", bx.stock_dungeon,
         {"rooms": 1, "site": "TOMB", "namedMonsters": True}, [3, 6, 14, 1, 1, 1, 5, 6, 7],
         {"rooms.0.monsters.monster.id": "skeleton", "rooms.0.monsters.count": 3, "rooms.0.treasure": None}),
    case("a room with treasure is a lair", "", bx.stock_dungeon,
         {"rooms": 1, "level": 2, "site": "TOMB", "namedMonsters": True},
         [3, 1, 5, 1, 1, 2, 2, 3, 3, 50, 4, *[100] * 6], {"rooms.0.treasure.coins.copper": 4000, "valueGp": 40}),
    case("bugbears surprise travellers on a 3", "surprise", bx.travel_day,
         {"terrain": "FOREST", "guided": True, "namedMonsters": True}, [1, 6, 1, *[1] * 20, 3, 3, 2],
         {"encounters.0.monsters.monster.id": "bugbear", "encounters.0.partySurprised": True,
          "encounters.0.monstersSurprised": False}),
    case("a river has its own monsters", "", bx.voyage_day, {"speed": 36, "waters": "RIVER", "namedMonsters": True},
         1, {"encounters.0.monsters.monster.id": "boar"}),
)
# fmt: on


def test_every_row_of_every_table_gives_someone_to_fight():
    calls = [({"dungeonLevel": level}, [face]) for level in (1, 2, 3, 5, 7, 8) for face in range(1, 21)]
    calls += [(place | {"lair": True}, faces) for place, faces in calls]
    places = ("HILLS", "CITY", "CLEAR", "DESERT", "FOREST", "JUNGLE", "LAKE", "COAST", "SETTLED", "SWAMP")
    columns = {
        kind: ({"waters" if place in ("LAKE", "COAST") else "terrain": place}, face)
        for place, kinds in zip(places, encounter_tables()["terrains"].values(), strict=True)
        for face, kind in enumerate(kinds, 1)
    } | {"prehistoric-animal": ({"terrain": "FOREST", "lostWorld": True}, 1)}
    assert columns.keys() == encounter_tables()["wilderness"].keys()
    calls += [(place, [kind, face]) for place, kind in columns.values() for face in range(1, 13)]
    calls += [({"terrain": terrain, "lair": True}, []) for terrain in bx.Terrain]
    calls += [({"waters": waters, "lair": True}, []) for waters in bx.Waters]
    for place, faces in calls:
        group = bx.random_encounter(place, faces=faces, seed=f"{place}{faces}").result
        assert sum(foe.count for foe in group.foes) == min(60, group.count) > 0, (place, faces)


# fmt: off
test_places = cases(
    *(case(f"the first animal or dragon of {place}", "", bx.random_encounter, place, 1, {"monster.id": id})
      for place, id in (({"terrain": "MOUNTAINS"}, "white-ape"),
      ({"terrain": "DESERT", "lostWorld": True}, "cave-bear"),
                        ({"terrain": "SWAMP", "lostWorld": True}, "chimera"), ({"waters": "SWAMP"}, "chimera"))),
    case("a wilderness lair holds five times as many", "", bx.random_encounter, {"terrain": "FOREST", "lair": True}, 1,
         {"count": 5}),
    case("an ooze's lair is the table's number", "", bx.random_encounter, {"dungeonLevel": 2, "lair": True},
         [7, 1, 1, 1], {"count": 1}),
    case("rivals in a bare room have no treasure", "", bx.stock_dungeon,
         {"rooms": 1, "level": 3, "site": "TOMB", "namedMonsters": True},
         [3, 6, 2, 1, *[1, 1, 1] * 5], {"rooms.0.monsters.treasure": None}),
    case("the air has no lost world", "", bx.random_encounter, {"flying": True, "lostWorld": True}, [],
         BadField("lostWorld")),
)
test_what_a_table_says = transcripts(
    says(bx.random_encounter, {"terrain": "FOREST"}, [1, 1, 1, 2, 3, 4], "8 12 6 8 8 8", None, "1 × Boar$"),
    says(bx.random_encounter, {"dungeonLevel": 3}, [16, 1, 1, 1, 1, 1, 4], "20 6 8 8 8 8 6", None,
         "1 × Ogre, with treasure worth 400 gp"),
)


def test_deep_levels_alone_roll_on_the_expert_column():
    assert [tier_of(level) for level in (1, 3, 4)] == ["BASIC", "BASIC", "EXPERT"]


def test_rivals_share_one_treasure_of_type_u_and_one_of_type_v():
    faces = [2, 1, *[1, 1, 1] * 5, *NO_TREASURE]
    resolution = bx.random_encounter({"dungeonLevel": 3}, faces=faces)
    assert len(resolution.draws) == len(faces)
    assert resolution.result.treasure.value_gp == 0
    assert "their mounts" not in " ".join(step.text for step in resolution.steps)
# fmt: on


def test_a_group_from_the_tables_rolls_an_alignment_that_is_left_open():
    acolytes = bx.random_encounter({"dungeonLevel": 1}, faces=[1, 1, 5, 3, *[100] * 6]).result
    assert (acolytes.monster.id, acolytes.foes[0].monster.alignments) == ("acolyte", ("CHAOTIC",))
