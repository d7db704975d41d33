"""A monster's power, where it meets a state, another monster or the passing of time."""

from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import (
    HIT,
    MISS,
    STILL,
    adventurer,
    battle,
    caster,
    does,
    fight_of,
    monster,
    under,
)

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


def charming(victim, id, **more):
    return against(victim, monster(id, hp=9, **more)) | {"orders": [{"who": "monsters", "attack": "MAGIC"}]}


def tied(foe):
    armed = ADA["character"] | {"equipment": {"weapons": ["SWORD"]}}
    return fight_of([armed], [foe], first="BOTH")


def test_a_stirge_keeps_its_dive_until_it_arrives():
    closed = ROUND(fight_of([ADA], [monster("stirge", hp=4)], STILL, meters=30), faces=[]).result.fight
    struck = ROUND({"fight": closed, "orders": [STILL]}, faces=[1, 6, 8, 3]).result
    assert struck.party.combatants[0].character.hp == 27


def changing(id, into):
    order = {"who": "Mia", "spell": "polymorph others", "form": into}
    mia = {"character": caster("MAGIC_USER", 7, "polymorph others")}
    return battle([mia], [monster(id, hp=9)]) | {"orders": [order]}


def test_one_who_has_faced_a_stench_has_yet_to_face_a_song():
    # A save against the stench, the initiative, a failed save against the spell, and three misses.
    changed = ROUND(changing("troglodyte", "harpy"), faces=[20, 6, 1, 1, MISS, MISS, MISS]).result.fight
    sung = ROUND({"fight": changed}, faces=[1]).result
    assert sung.party.combatants[0].character.conditions[0].kind == "CHARMED"


def test_what_is_left_to_the_referee_is_that_of_the_monster_first_met():
    changed = ROUND(changing("orc", "mule"), faces=[6, 1, 1, MISS])
    assert any("daylight" in step.text for step in changed.steps)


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

test_charms = cases(
    case("a devil swine charms no mule", "", ROUND, charming(monster("mule", hp=9), "devil-swine"), [MISS],
         {FIRST + "conditions": []}),
    case("nor one in an anti-magic shell", "", ROUND,
         charming({"character": adventurer(**under("ANTI_MAGIC"))}, "devil-swine"),
         [MISS], {FIRST + "standing": "FIGHTING"}),
    case("two nixies are too few, and strike instead", "", ROUND, charming(ADA, "nixie", count=2), [HIT, 1, MISS],
         {HER + "hp": 29}),
    case("a song's charm lasts while any harpy lives", "", ROUND,
         fight_of([adventurer(**under("CHARMED", by="Aello")), ADA],
                  [monster("harpy", name="Aello", hp=0), monster("harpy", hp=9, state={"facedBy": [0, 1]})],
                  does("WAIT", "Ada")), [1, 1, 1, 1, MISS, MISS, MISS], {FIRST + "standing": "DISABLED"}),
    *(case(f"one who has resisted a {id} is safe from a latecomer", "", ROUND,
           against(ADA, monster(id, hp=9), monster(id, hp=9, state={"facedBy": [0]})), [MISS] * 6,
           {HER + "conditions": [], "monsters.combatants.0.state.facedBy": [0]}) for id in ("harpy", "troglodyte")),
    case("looking away from a vampire gives it +2", "", ROUND,
         against({"character": adventurer(), "eyes": "AVERTED"}, monster("vampire", hp=9)), [2, 8], {HER + "hp": 0}),
)

test_turns = cases(
    case("a subdued troll has no need to rise", "", ROUND,
         fight_of([ADA], [monster("troll", hp=2)], ours={"subduing": True}), [HIT, 2],
         {"monsters.combatants.0.standing": "SUBDUED"}),
    case("a stirge lets go of a statue", "", ROUND,
         fight_of([adventurer(conditions=[{"kind": "GRABBED", "by": "It"}, {"kind": "PETRIFIED"}]), ADA],
                  [monster("stirge", name="It", hp=4)], does("WAIT", "Ada")), [MISS], {HER + "conditions.length": 1}),
    case("a pack of rats bites in a passage", "", ROUND, against(ADA, monster("rat", count=5)) | {"passageMeters": 3},
         [HIT, 4, 2], {HER + "hp": 26}),
    case("on a tie, a dragon breathes as it was", "", ROUND, tied(monster("white-dragon", hp=6)), [HIT, 6, 1],
         {HER + "hp": 24, "monsterDeaths": 1}),
    case("a hydra bites with the heads that it had", "", ROUND, tied(monster("hydra", hp=1)), [HIT, 6, HIT, 2],
         {HER + "hp": 28}),
    case("and a pack with the rats that it had", "", ROUND, tied(monster("rat", count=5)), [HIT, 6, HIT, 4, 2],
         {HER + "hp": 26}),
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

test_a_useless_breath_keeps_no_monster_back = cases(
    case("a gorgon closes on another", "", ROUND,
         against(monster("gorgon", hp=30, name="Ada"), monster("gorgon", hp=30)) | {"meters": 15}, [],
         {"fight.meters": 3}),
)
