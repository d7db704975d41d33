from arbitre import bx
from tests.referee import BadField, bad_field, case, cases
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_monsters = cases(
    case("the modifier is added once", "monster-hit-points monster-thac0 number-appearing", bx.monsters,
         {"hitDice": "3+1**", "numberAppearing": "1d4"}, [2, 1, 2, 3, 8, 8, 8],
         {"hitPoints": [7, 25], "averageHp": 14, "thac0": 16, "specialAbilities": 2, "saves.death": 12}),
    case("1-1 has at least 1", "", bx.monsters, {"hitDice": "1-1"}, [1],
         {"hitPoints": [1], "thac0": 19, "saves.death": 14}),
    case("half a die is a d4", "", bx.monsters, {"hitDice": "½"}, [4], {"hitPoints": [4], "thac0": 19}),
    case("a normal human has THAC0 20", "", bx.monsters, {"hitDice": "NH"}, [4], {"thac0": 20, "attackBonus": -1}),
    case("a wilderness lair holds five times as many", "", bx.monsters,
         {"hitDice": "1hp", "numberInLair": "1d6", "whereabouts": "WILDERNESS_LAIR"}, [2], {"hitPoints": (1,) * 10}),
    case("0 means none", "", bx.monsters, {"hitDice": "9+1", "numberAppearing": "0"}, [], {"count": 0, "thac0": 11}),
    case("deeper levels call for more", "", bx.monsters, {"hitDice": "1hp", "dungeonLevel": 2}, [],
         {"numberAdvice": "MORE"}),
    case("beasts save at half", "monster-saves", bx.monsters,
         {"hitDice": "8", "numberAppearing": "0", "wits": "UNINTELLIGENT"}, [], {"saves.death": 10}),
    case("some save as a class", "", bx.monsters, {"hitDice": "1hp", "saveAsClass": "DWARF", "saveAsLevel": 1}, [],
         {"saves.death": 8}),
    case("a fifth speak Common", "monster-traits", bx.monsters,
         {"hitDice": "1hp", "wits": "INTELLIGENT", "anyAlignment": True}, [20, 3],
         {"speaksCommon": True, "alignment": "CHAOTIC"}),
    case("4+1 is a person", "person", bx.monsters, {"hitDice": "4+1", "numberAppearing": "0", "build": "HUMANOID"},
         [], {"person": True}),
    case("4+2 is not", "", bx.monsters, {"hitDice": "4+2", "numberAppearing": "0", "build": "HUMANOID"}, [],
         {"person": False}),
    *(case(f"hit dice as printed: {printed}", "", bx.monsters, {"hitDice": printed}, 4,
           {"hitPoints": [hp], "averageHp": average, "xp": xp})
      for printed, hp, average, xp in (
          ("1-1 (3hp)", 3, 3, 5), ("6+1** (28hp)", 25, 28, 950), ("½* (2hp)", 4, 2, 6), ("DV 2\u00a0(9 pv)", 8, 9, 20),
          ("1 (5hp)", 4, 5, 10), ("3* HD", 12, 13, 50))),
    case("a line of several sizes is not guessed at", "", bx.monsters, {"hitDice": "3 to 5 (13 / 18 / 22hp)"}, [],
         BadField("hitDice")),
    *(case(f"a lair of {number} holds so many", "", bx.monsters,
           {"hitDice": "1hp", "numberInLair": str(number), "whereabouts": "DUNGEON_LAIR"}, [], {"count": number})
      for number in (2, 3, 4)),
)
# fmt: on


def test_a_number_appearing_beside_a_monster_is_refused_even_if_it_is_1():
    assert bad_field(bx.monsters, {"monster": {"id": "orc"}, "numberAppearing": "1"}) == "numberAppearing"


# fmt: off
def none(printed, **fields):
    return {"hitDice": printed, "numberAppearing": "0"} | fields


test_lines = cases(
    *(case(f"{printed} hit dice on level {level}", "", bx.monsters, none(printed, dungeonLevel=level), [],
           {"numberAdvice": advice})
      for printed, level, advice in (("½", 1, None), ("3", 3, None), ("3", 2, "FEWER"), ("3", 4, "MORE"),
      ("3", None, None))),
    *(case(f"{printed} hit dice save by {how}", "", bx.monsters, none(printed, **how), [], {"saves.death": death})
      for printed, how, death in (("1", {"wits": "UNINTELLIGENT"}, 12), ("7", {"wits": "UNINTELLIGENT"}, 12),
      ("7", {}, 8),
                                  ("7", {"saveAs": 0}, 14), ("1", {"saveAsClass": "HALFLING", "saveAsLevel": 8}, 4))),
    case("a halfling stops at level 8", "", bx.monsters, none("1", saveAsClass="HALFLING", saveAsLevel=9), [],
         BadField("saveAsLevel")),
    *(case(f"{build} of {printed}", "", bx.monsters, none(printed, build=build), [], {"person": person})
      for printed, build, person in (("9", "HUMAN", True), ("1", "OTHER", False), ("3+4", "HUMANOID", True),
      ("5", "HUMANOID", False))),
    case("no one there speaks or has an alignment", "", bx.monsters, none("1", wits="INTELLIGENT", anyAlignment=True),
         [],
         {"speaksCommon": None, "alignment": None}),
    case("nor has a printed line, unless it is open", "", bx.monsters, {"hitDice": "1hp", "wits": "INTELLIGENT"}, [21],
         {"speaksCommon": False, "alignment": None, "foes": []}),
    case("a monster brings its own", "", bx.monsters, {"monster": {"id": "orc", "hp": 3, "numberAppearing": "1"}}, [],
         {"alignment": "CHAOTIC", "person": True, "xp": 10, "averageHp": 3, "foes.0.hp": 3, "treasure": None}),
    case("its saves too", "", bx.monsters, {"monster": {"id": "orc"}, "wits": "UNINTELLIGENT"}, [], BadField("wits")),
    case("a lair needs its number", "", bx.monsters, {"hitDice": "1", "whereabouts": "DUNGEON_LAIR"}, [],
         BadField("numberInLair")),
)
test_what_monsters_say = transcripts(
    says(bx.monsters, {"hitDice": "1hp", "wits": "INTELLIGENT", "anyAlignment": True, "build": "HUMAN",
         "dungeonLevel": 2}, [1, 1], "100 3",
         "monster-saves monster-thac0 monster-xp person number-appearing number-appearing "
         "monster-hit-points monster-traits monster-traits",
         "may be raised", "they speak Common"),
    says(bx.monsters, none("2", dungeonLevel=1, wits="UNINTELLIGENT"), [], "",
         "monster-saves monster-thac0 monster-xp number-appearing number-appearing", "should be lowered",
         "monsters of 1 HD"),
)
# fmt: on


def test_a_group_takes_the_alignment_that_it_rolled_into_the_fight():
    met = bx.monsters({"monster": {"id": "veteran", "numberAppearing": "1"}}, faces=[5, 1]).result
    assert (met.alignment, met.foes[0].monster.alignments) == ("LAWFUL", ("LAWFUL",))
