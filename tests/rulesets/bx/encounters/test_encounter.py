from fractions import Fraction

from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.builders import (
    monster,
    sheet,
    under,
)
from tests.rulesets.bx.transcripts import says, transcripts

SET = {"meters": 9, "attitude": "ATTACKS"}

# fmt: off
test_encounter = cases(
    case("surprise, distance, initiative, reaction",
         "encounter-sequence surprise encounter-distance initiative monster-reaction charisma", bx.encounter,
         {"charisma": 18}, [3, 3, 2, 5, 2, 4, 5, 5],
         {"meters": 21, "first": "MONSTERS", "freeRound": None, "attitude": "FRIENDLY"}),
    case("a lone surprised side loses a round", "surprise-effects", bx.encounter, SET, [3, 2],
         {"freeRound": "PARTY", "first": "PARTY"}),
    case("two surprised sides lose nothing", "", bx.encounter, SET, [1, 1, 4, 4],
         {"freeRound": None, "first": "BOTH"}),
    case("ties may be rolled again", "", bx.encounter, SET | {"ties": "REROLL"}, [3, 3, 4, 4, 2, 1],
         {"first": "PARTY"}),
    case("a light surprises no one", "", bx.encounter, SET | {"partyCarriesLight": True}, [1],
         {"monstersSurprised": False}),
    case("nor does a failed door", "", bx.encounter, SET | {"failedAtDoor": True, "party": "AWARE"}, [2, 1],
         {"freeRound": None}),
    case("nor a vessel", "", bx.encounter, {"setting": "WATER", "aquaticMonsters": True, "attitude": "ATTACKS"},
         [3, 6, 6, 6, 6, 2, 1], {"meters": 240}),
    case("two cannot encircle", "", bx.encounter, SET | {"setting": "WILDERNESS", "monsterCount": 2}, [2, 3],
         {"mayBeEncircled": False}),
    case("three can encircle in the wilderness", "", bx.encounter, {"setting": "WILDERNESS", "monsterCount": 3},
         [2, 3, 4, 1, 1], {"mayBeEncircled": True, "meters": 40, "attitude": "ATTACKS"}),
)
# fmt: on


def test_one_side_alone_is_surprised_two_times_in_nine():
    assert bx.encounter.odds({}, "freeRound").chance("PARTY") == Fraction(2, 6) * Fraction(4, 6)


# fmt: off
def meeting(*foes, party=None, **fields):
    return SET | {"characters": [party or sheet()], "foes": [monster(each, hp=4) for each in foes]} | fields


PARTY, MONSTERS = "fight.party.surprised", "fight.monsters.surprised"
WILD = {"setting": "WILDERNESS"}
test_meetings = cases(
    case("bugbears surprise on 3, and the fight knows it", "", bx.encounter, meeting("bugbear"), [3, 3],
         {PARTY: True, MONSTERS: False, "fight.first": None, "fight.meters": 9, "fight.outdoors": False,
          "first": "MONSTERS"}),
    case("but not with an orc along", "", bx.encounter, meeting("bugbear", "orc"), [3, 3, 1, 2],
         {PARTY: False, MONSTERS: False, "fight.first": "MONSTERS"}),
    case("a torch on a sheet warns them underground", "", bx.encounter, meeting("orc", party=sheet(lightTurns=2)),
         [3, 2, 1],
         {"monstersSurprised": False, "first": "PARTY"}),
    case("and not in the open", "", bx.encounter, meeting("orc", party=sheet(lightTurns=2), **WILD), [3, 1],
         {PARTY: False, MONSTERS: True, "fight.outdoors": True, "mayBeEncircled": False}),
    case("the foes are counted for encircling", "", bx.encounter, meeting(*["orc"] * 4, **WILD), [1, 3],
         {"mayBeEncircled": True}),
    case("which takes surprise", "", bx.encounter, SET | WILD | {"monsterCount": 3}, [1, 1, 2, 1],
         {"mayBeEncircled": False}),
    case("and the open", "", bx.encounter, SET | {"monsterCount": 3}, [1, 3], {"mayBeEncircled": False}),
    case("surprise may be given", "", bx.encounter, SET | {"party": "SURPRISED", "monsters": "AWARE"}, [],
         {"freeRound": "MONSTERS"}),
    case("to either side", "", bx.encounter, SET | {"party": "AWARE", "monsters": "SURPRISED"}, [],
         {"freeRound": "PARTY"}),
    case("the lit surprise no one", "", bx.encounter, SET | {"monstersCarryLight": True}, [3, 2, 1],
         {"partySurprised": False}),
    case("even by decree", "", bx.encounter, {"party": "SURPRISED", "monstersCarryLight": True}, [], BadField("party")),
    *(case(f"nor with {sign}", "", bx.encounter, {"monsters": "SURPRISED", sign: True}, [], BadField("monsters"))
      for sign in ("partyCarriesLight", "failedAtDoor")),
    case("sleepers are surprised without a roll", "", bx.encounter, meeting("orc", party=sheet(**under("ASLEEP"))), [3],
         {"freeRound": "MONSTERS"}),
    case("the dead meet no one", "", bx.encounter, meeting("orc", party=sheet(hp=0)), [], Refused("damage-and-death")),
    *(case(f"a foe is met as the next round finds it: {was}", "", bx.encounter,
           meeting() | {"foes": [{"character": sheet(name="Rival", hp=4)} | was]}, faces,
           {"monstersSurprised": now != "FIGHTING", "fight.monsters.combatants.0.standing": now})
      for was, faces, now in (({"standing": "DEAD"}, [3, 3, 2, 1], "FIGHTING"),
                              ({"standing": "DISABLED", "disabledBy": "ASLEEP"}, [3, 3, 2, 1], "FIGHTING"),
                              ({"subdualDamage": 4}, [3], "SUBDUED"))),
    case("60 foes fit", "", bx.encounter, meeting() | {"foes": [monster("orc", hp=4, count=60)]}, [1, 3],
         {"meters": 9}),
    case("61 do not", "", bx.encounter, meeting() | {"foes": [monster("orc", count=60), monster("orc")]}, [],
         BadField("foes")),
    case("foes are their own count", "", bx.encounter, meeting("orc", monsterCount=2), [], BadField("monsterCount")),
    case("hit points are rolled once, and last", "", bx.encounter, meeting() | {"foes": [monster("orc")]}, [1, 3, 7],
         {"fight.monsters.combatants.0.hp": 7}),
)
test_what_an_encounter_says = transcripts(
    says(bx.encounter, {}, [1, 3, 1, 2, 3, 3], "6 6 6 6 6 6",
         "surprise surprise surprise-effects encounter-distance monster-reaction encounter-sequence",
         "on a 1, the party is surprised",
         "on a 3, the monsters are not", "monsters have a free round", "9 m (30 ft) apart", "reaction of 6,",
         "At 9 m (30 ft)", "by surprise"),
    says(bx.encounter, WILD | {"attitude": "ATTACKS"}, [3, 1, 2], "6 6 4", None, "20 m (20 yd) apart",
         "At 20 m (20 yd)"),
    says(bx.encounter, WILD | {"attitude": "ATTACKS"}, [3, 3, 1, 1, 1, 1, 2, 1], "6 6 6 6 6 6 6 6", None, "40 m",
         "!by surprise", "!Both"),
    says(bx.encounter, SET, [1, 1, 2, 1], "6 6 6 6", None, "Both sides are surprised"),
    says(bx.encounter, SET | WILD | {"monsterCount": 3, "failedAtDoor": True}, [1], "6", None,
         "monsters have had warning", "encircled"),
)
# fmt: on
