"""A monster's power, where it meets a state, another monster or the passing of time."""

from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import adventurer, monster, under

ROUND = bx.combat_round
FIRST = "party.combatants.0."
HER = FIRST + "character."
ADA = {"character": adventurer(name="Ada", hp=30, maxHp=30)}
# Keeps a fight going, and rolls nothing.
SHRIEKER = monster("shrieker", hp=9, count=2)


def against(victim, *monsters):
    return {"party": {"combatants": [victim], "surprised": True}, "monsters": {"combatants": list(monsters)}}


def oiled(id):
    thrower = {"character": adventurer(name="Ada", equipment={"weapons": ["OIL_FLASK"]})}
    return {
        "party": {"combatants": [thrower]},
        "monsters": {"combatants": [monster(id, hp=20)], "surprised": True},
        "orders": [{"who": "Ada", "action": "THROW_OIL"}],
    }


def met(*foes, **alertness):
    return {"characters": [adventurer()], "foes": list(foes), "meters": 9, "attitude": "ATTACKS"} | alertness


def form(id, **more):
    return {"character": adventurer(**under("POLYMORPHED", form=id))} | more


# fmt: off
test_powers = cases(
    case("a shrew's fear ends with the encounter's turn", "", ROUND, against(ADA, monster("giant-shrew", hp=4)),
         [19, 1, 1, 1], {HER + "conditions.0.kind": "AFRAID", HER + "conditions.0.rounds": 60}),
    case("so does a sturgeon's paralysis", "", ROUND, against(ADA, monster("giant-sturgeon", hp=40)),
         [20, 1, 1, 1], {HER + "conditions.1.kind": "PARALYZED", HER + "conditions.1.rounds": 60}),
    case("a save against poison does not halve the mould's damage", "", ROUND,
         against(ADA, monster("yellow-mould", hp=9)), [1, 6, 20], {HER + "hp": 24, HER + "conditions": []}),
    case("a cave locust ignores the mould", "", ROUND,
         against(monster("cave-locust", hp=9), monster("yellow-mould", hp=9)), [1, 6], {FIRST + "hp": 9}),
    case("a troglodyte's stench does not sicken a mule", "", ROUND,
         against(monster("mule", hp=9), monster("troglodyte", hp=9)), [1, 1, 1], {FIRST + "conditions": []}),
    case("oil does not harm a monster that breathes fire", "", ROUND, oiled("chimera"), [20],
         {"monsters.combatants.0.hp": 20}),
    case("but harms one that breathes cold", "", ROUND, oiled("white-dragon"), [20, 5],
         {"monsters.combatants.0.hp": 15}),
    case("no gaze is met in magical darkness", "", ROUND,
         against({"character": adventurer(**under("DARKENED"))}, monster("medusa", hp=9)), [1],
         {FIRST + "standing": "FIGHTING"}),
    case("a paralysed salamander is still hot", "", ROUND,
         against(ADA, monster("flame-salamander", hp=9, **under("PARALYZED")), SHRIEKER), [5], {HER + "hp": 25}),
    case("a paralysed medusa still petrifies", "", ROUND,
         against(ADA, monster("medusa", hp=9, **under("PARALYZED")), SHRIEKER), [1],
         {HER + "conditions.0.kind": "PETRIFIED"}),
    case("a sleeping one does not", "", ROUND,
         against(ADA, monster("medusa", hp=9, **under("ASLEEP")), SHRIEKER), [], {HER + "conditions": []}),
    case("nor is a salamander of stone hot", "", ROUND,
         against(ADA, monster("flame-salamander", hp=9, **under("PETRIFIED")), SHRIEKER), [], {HER + "hp": 30}),
)

test_only_the_able_count_for_surprise = cases(
    case("a paralysed cloud giant keeps no watch", "", bx.encounter,
         met(monster("cloud-giant", hp=9, **under("PARALYZED")), monster("orc", hp=4), party="AWARE"), [2],
         {"monstersSurprised": True}),
    case("a dead orc does not give a bugbear away", "", bx.encounter,
         met(monster("bugbear", hp=9), monster("orc", hp=0), monsters="AWARE"), [3], {"partySurprised": True}),
)

test_forms = cases(
    case("a narwhal swims at its full speed", "", bx.swim, form("narwhal"), [], {"speed": 54}),
    *(case(f"{id} at {meters} m", "", bx.sight, form(id, meters=meters), [], {"visible": meters == reach})
      for id, reach in (("giant-weasel", 9), ("tuatara", 27)) for meters in (reach, reach + 1)),
)
