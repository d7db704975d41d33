"""What one effect does to one creature, and what time does to its conditions."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import (
    IDLE,
    STILL,
    adventurer,
    caster,
    fight_of,
    hero,
    monster,
    orc,
    them,
    under,
)
from tests.rulesets.bx.transcripts import told, transcripts

ROUND, CAST = bx.combat_round, bx.cast_spell
DUMMY = orc(hp=20, action="WAIT")
HP, STATES = them(0, "hp"), them(0, "conditions")
DAY = 24 * 6 * 60


def hexer(level, effect):
    return caster("MAGIC_USER", level, {"name": "Hex", "level": 1, "effects": [effect]})


def hexed(*foes, level=1, **effect):
    """A round in which a spell of this one effect is all that happens."""
    return fight_of([hexer(level, effect)], list(foes) or [DUMMY], {"who": "Mia", "spell": "Hex"})


def on(sheet, level=1, **effect):
    return {
        "character": hexer(level, {"aim": "ALLY"} | effect),
        "spell": "Hex",
        "targets": [adventurer() | sheet],
    }


def rounds_pass(**state):
    return fight_of([adventurer()], [DUMMY | state], STILL, IDLE)


def a_turn(*conditions, **sheet):
    return {"party": [adventurer(conditions=list(conditions), **sheet)], "activity": "STAY", "kindle": False}


OPENING = "combat-sequence | initiative | cast-spell | "
LEFT = "party.0.conditions"

# An orc of 1 hit die saves on 12 against death, 15 against breath and 16 against spells.
# fmt: off
test_inflict = transcripts(
    told("a save halves, rounding down", ROUND, hexed(damage="5", save="SPELLS"), "d20:16",
         OPENING + "saving-throw with 16, needing 16: a success | effect takes 2", result={HP: 18}),
    told("or negates", ROUND, hexed(damage="5", save="SPELLS", onSave="NEGATES"), "d20:17", result={HP: 20}),
    told("a failure takes it all", ROUND, hexed(damage="5", save="SPELLS", onSave="NEGATES", saveModifier=-1), "d20:16",
         result={HP: 15}),
    told("damage is never a gain", ROUND, hexed(damage="1d4-3"), "d4:1", result={HP: 20}),
    told("damage by level counts each bonus", ROUND, hexed(level=2, damagePerLevel="1d4+1", element="COLD"), "d4:1,3",
         result={HP: 14}),
    told("resistance takes 1 off each die of any text", ROUND,
         hexed(DUMMY | under("RESISTANT", element="ACID"), level=2, damagePerLevel="2d4+1d6", element="ACID"),
         "d4:2,2 d6:2 d4:2,2 d6:2", result={HP: 14}),
    told("and only against its element", ROUND,
         hexed(DUMMY | under("RESISTANT", element="FIRE"), damage="1d6", element="COLD", save="SPELLS"), "d6:4 d20:15",
         result={HP: 16}),
    told("no damage wakes no one", ROUND, hexed(DUMMY, DUMMY | under("ASLEEP"), damage="0", area=True),
         result={them(1, "standing"): "DISABLED"}),
    told("1 does", ROUND, hexed(DUMMY, DUMMY | under("ASLEEP"), damage="1", area=True),
         result={them(1, "standing"): "FIGHTING"}),
    told("a burning web catches fire only once", ROUND,
         hexed(DUMMY, DUMMY | under("ENTANGLED", element="FIRE", rounds=2), damage="1", element="FIRE", area=True),
         result={them(1, "hp"): 19, them(1, "conditions.0.rounds"): 1}),
    told("cold does not light it", ROUND,
         hexed(DUMMY, DUMMY | under("ENTANGLED"), damage="1", element="COLD", area=True), result={them(1, "hp"): 19}),
    told("the slain take no condition", ROUND, hexed(damage="20", drains=1, condition={"kind": "BLIND"}),
         result={STATES: []}),
    told("poison that kills can be undone for ten rounds", ROUND, hexed(kills=True, element="POISON"),
         result={them(0, "conditions.0.rounds"): 10, them(0, "conditions.0.cause"): "Hex"}),
    told("a drain takes a share of the hit points for each die", ROUND,
         hexed(DUMMY | {"hitDice": "4", "maxHp": 24}, drains=2), "",
         OPENING + "effect and 6 hit points | effect and 6 hit points",
         result={HP: 8, them(0, "maxHp"): 12, them(0, "hitDice"): "2"}),
    told("but leaves 1", ROUND, hexed(DUMMY | {"hitDice": "2", "hp": 1, "maxHp": 9}, drains=1), result={HP: 1}),
    told("the last die takes the life", ROUND, hexed(DUMMY | {"hitDice": "2"}, drains=3),
         steps=OPENING + "effect | effect | damage-and-death", result={HP: 0}),
    told("an adventurer with no sheet loses a level", ROUND, hexed(hero(level=3, hp=9, action="WAIT"), drains=1),
         result={them(0, "level"): 2, HP: 6}),
    told("a named monster keeps its worth", ROUND, hexed(monster("ogre", hp=20, action="WAIT"), drains=1),
         result={them(0, "monster.hitDice"): "3+1", them(0, "monster.xp"): 125}),
    told("a form loses only hit points", ROUND,
         hexed(DUMMY | {"hitDice": "3"} | under("POLYMORPHED", form="mule"), drains=1),
         result={them(0, "hitDice"): "3", HP: 10}),
    told("a foe who is removed is routed", ROUND, hexed(removes=True), steps=OPENING + "effect is gone",
         result={them(0, "standing"): "ROUTED"}),
    *(told(f"an arrival on {roll}", ROUND, hexed(removes=True, tooHigh=10, tooLow=5), f"d100:{roll} {fall}",
           result={HP: hp}) for roll, fall, hp in ((85, "", 20), (86, "d10:2 d6:1,2", 17), (95, "d10:1 d6:4", 16),
                                                   (96, "", 0))),
    told("no targets rolled, none taken", ROUND, hexed(DUMMY | {"count": 2}, damage="1", targets="1d4-2"), "d4:1",
         result={HP: 20}),
    told("with no number, one is", ROUND, hexed(DUMMY | {"count": 2}, damage="1"), result={HP: 19, them(1, "hp"): 20}),
    told("hit dice by level add to those rolled", ROUND,
         hexed(DUMMY | {"count": 6}, level=2, damage="1", hitDice="1d4", hitDicePerLevel=2), "d4:1",
         result={them(4, "hp"): 19, them(5, "hp"): 20}),
    told("a half hit die may take a form of one", ROUND,
         hexed(DUMMY | {"hitDice": "½"}, condition={"kind": "POLYMORPHED", "form": "orc"}),
         result={them(0, "conditions.length"): 1}),
    told("and not of two", ROUND, hexed(DUMMY | {"hitDice": "½"}, condition={"kind": "POLYMORPHED", "form": "mule"}),
         result={STATES: []}),
    *(told(f"{span} is told", ROUND, hexed(condition={"kind": "SLOWED"}, duration=span), "",
           OPENING + f"condition slowed for {words}", result={them(0, "conditions.0.rounds"): rounds})
      for span, words, rounds in (({"dice": "0"}, "1 round", 1), ({"dice": "2", "unit": "MINUTES"}, "12 rounds", 12),
                                  ({"dice": "2", "unit": "HOURS"}, "12 turns", 720),
                                  ({"perLevel": 1, "unit": "MONTHS"}, "30 days", 30 * DAY))),
    *(told(f"{images} images are held to {count}", CAST, on({}, condition={"kind": "MIRRORED"}, images=images),
           result={"targets.0.conditions.0.count": count}) for images, count in (("0", 1), ("101", 100))),
    told("the same condition starts afresh", CAST,
         on(under("SLOWED", cause="Hex", rounds=3), condition={"kind": "SLOWED", "rounds": 9}),
         result={"targets.0.conditions.length": 1, "targets.0.conditions.0.rounds": 9}),
    told("a countdown to death does not", CAST,
         on(under("POISONED", cause="Hex", rounds=3, fatal=True),
            condition={"kind": "POISONED", "rounds": 9, "fatal": True}), result={"targets.0.conditions.0.rounds": 3}),
    *(told(f"one with {had} conditions", CAST,
           on({"conditions": [{"kind": "CURSED"}] * had}, condition={"kind": "SLOWED"}),
           result={"targets.0.conditions.length": 30}) for had in (29, 30)),
    told("two potions make their drinker sick for three turns", CAST,
         on(under("HASTED", potion=True), condition={"kind": "FLYING", "potion": True}),
         result={"targets.0.conditions.0.kind": "UNCONSCIOUS", "targets.0.conditions.0.rounds": 180}),
    *(told(f"Intelligence {score} saves against a charm after {days} days", CAST,
           on({"abilities": {"intelligence": score}}, condition={"kind": "CHARMED", "renews": True}),
           result={"targets.0.conditions.0.rounds": days * DAY}) for score, days in ((8, 30), (9, 7), (12, 7), (13,
         1))),
    told("curses come off one at a time", CAST,
         on({"conditions": [{"kind": "CURSED", "attack": -4}, {"kind": "CURSED", "saves": -2}]}, cures=["CURSED"]),
         result={"targets.0.conditions.length": 1, "targets.0.conditions.0.saves": -2}),
    told("a cure is no dispelling", CAST, on(under("BLIND", casterLevel=9), cures=["BLIND"]),
         result={"targets.0.conditions": []}),
    told("an equal's spell is dispelled without a roll", CAST, on(under("BLIND", casterLevel=1), dispels=True),
         result={"targets.0.conditions": []}),
    told("one a level higher holds on 5", CAST, on(under("BLIND", casterLevel=2), dispels=True), "d100:5",
         "cast-spell | effect chance of 5%"),
    told("what is no spell is not dispelled", CAST, on(under("BLIND"), dispels=True), "",
         "cast-spell | effect finds no one"),
    told("the living are not revived", CAST, on({}, revives=True), "", "cast-spell | effect finds no one"),
    told("magic does not heal the diseased", CAST, on({"hp": 3} | under("DISEASED"), heal="2"), "",
         "cast-spell | effect has no effect", result={"targets.0.hp": 3}),
    told("a cure that also heals takes one who has nothing to cure", CAST, on({"hp": 3}, heal="2", cures=["BLIND"]),
         result={"targets.0.hp": 5}),
    told("a help that takes a save adds the caster's level", CAST,
         on({"hp": 3}, level=2, heal="2", save="SPELLS", onSave="TAKES_EFFECT"), "d20:13", result={"targets.0.hp": 3}),
    told("and works on a success", CAST, on({"hp": 3}, level=2, heal="2", save="SPELLS", onSave="TAKES_EFFECT"),
         "d20:14", result={"targets.0.hp": 5}),
    told("one back from the dead has 1 hit point", CAST, on({"hp": 0}, revives=True), "",
         "cast-spell | effect back to life", result={"targets.0.hp": 1}),
    told("nothing else works on the dead", CAST, on({"hp": 0}, heal="2"), result={"targets.0.hp": 0}),
    told("missiles go on to the living once one target is dead", ROUND,
         hexed(DUMMY | {"hp": 1}, DUMMY, level=11, damage="1", missiles=True), result={them(1, "hp"): 18}),
    told("a touch that misses one may hit the next", ROUND, hexed(DUMMY | {"count": 2}, damage="1", targets="2",
         attackRoll=True), "d20:2,19", result={HP: 20, them(1, "hp"): 19}),
    told("a lone target's penalty is not a group's", ROUND,
         hexed(DUMMY | {"count": 2}, damage="2", area=True, save="SPELLS", loneSaveModifier=-2), "d20:16,15",
         result={HP: 19, them(1, "hp"): 18}),
    told("a spell for all spares only its caster", ROUND, hexed(aim="ALL", area=True, damage="1"),
         result={HP: 19, "fight.party.combatants.0.character.hp": 20}),
    told("a caster's own shell stops the spell", ROUND,
         fight_of([hexer(1, {"damage": "1"}) | under("ANTI_MAGIC")], [DUMMY], {"who": "Mia", "spell": "Hex"}),
         result={HP: 20}),
    told("a spell kept up names its caster", ROUND, hexed(condition={"kind": "SLOWED"}, concentration=True),
         result={them(0, "conditions.0.by"): "Mia", them(0, "conditions.0.casterLevel"): 1}),
    told("a second curse is of the other sort", CAST,
         {"character": caster("CLERIC", 6, "remove-curse"), "spell": "curse",
          "targets": [adventurer(conditions=[{"kind": "CURSED", "cause": "Curse", "attack": -4}])]}, "d20:1",
         result={"targets.0.conditions.1.saves": -2}),
    told("a curse with no end is lifted before a blight that will pass", CAST,
         {"character": caster("CLERIC", 6, "remove-curse"), "spell": "remove-curse",
          "targets": [adventurer(conditions=[{"kind": "CURSED", "cause": "Blight", "attack": -1, "rounds": 300},
                                             {"kind": "CURSED", "cause": "Curse", "attack": -4}])]}, "",
         result={"targets.0.conditions.0.cause": "Blight"}),
    told("light blinds the foe who is named first", ROUND,
         fight_of([caster("ELF", 1, "light")], [DUMMY], {"who": "Mia", "spell": "light", "targets": ["monsters",
         "Mia"]}),
         "d20:1", result={them(0, "conditions.0.kind"): "BLIND"}),
    told("healing never wounds", CAST, on({"hp": 3}, heal="1d4-3"), "d4:1", result={"targets.0.hp": 3}),
    told("Wisdom counts against a spell", CAST, on({"abilities": {"wisdom": 18}}, damage="2", save="DEATH"), "d20:9",
         result={"targets.0.hp": 7}),
    told("and not against breath", CAST, on({"abilities": {"wisdom": 18}}, damage="2", save="BREATH"), "d20:14",
         result={"targets.0.hp": 6}),
    told("one still held is not freed by waking", ROUND,
         fight_of([adventurer()], [DUMMY, DUMMY | {"conditions": [{"kind": "ASLEEP", "rounds": 1},
                                                                  {"kind": "PARALYZED"}]}], STILL),
         result={them(1, "standing"): "DISABLED"}),
)

test_time = transcripts(
    told("a round passes", ROUND, rounds_pass(**under("DOUSED", rounds=2, damageEachRound="1d4-2")), "d4:1",
         "combat-sequence | initiative | condition is still | effect takes 0",
         result={HP: 20, them(0, "conditions.0.rounds"): 1}),
    told("a resistance stops an ordinary fire", ROUND,
         rounds_pass(conditions=[{"kind": "RESISTANT", "element": "FIRE"},
                                 {"kind": "DOUSED", "damageEachRound": "3", "element": "FIRE"}]), result={HP: 20}),
    *(told(f"{dice} hit dice in a poisoned fog", ROUND, rounds_pass(hitDice=dice, **under("CHOKING")), save,
           result={HP: 20}) for dice, save in (("4+3", "d20:10"), ("6", ""))),
    told("damage stops with its condition", bx.dungeon_turn,
         a_turn({"kind": "DOUSED", "rounds": 3, "damageEachRound": "1"}), result={"party.0.hp": 5, LEFT: []}),
    told("or with the life", bx.dungeon_turn, a_turn({"kind": "CHOKING", "damageEachRound": "1d8"}), "d8:8",
         result={"party.0.hp": 0}),
    told("or goes on for the turn's 60 rounds", bx.dungeon_turn,
         a_turn({"kind": "DOUSED", "damageEachRound": "1"}, hp=99), result={"party.0.hp": 39}),
    told("a statue does not burn", bx.dungeon_turn,
         a_turn({"kind": "PETRIFIED"}, {"kind": "DOUSED", "damageEachRound": "1"}), result={"party.0.hp": 8}),
    told("a disease that kills is no poison", bx.dungeon_turn, a_turn({"kind": "DISEASED", "rounds": 60,
         "fatal": True}),
         result={"party.0.hp": 0, LEFT: []}),
    told("a charm ends on a save", bx.dungeon_turn, a_turn({"kind": "CHARMED", "rounds": 60, "renews": True}), "d20:16",
         result={LEFT: []}),
    told("which waits for its time", bx.dungeon_turn, a_turn({"kind": "CHARMED", "rounds": 61, "renews": True}),
         result={LEFT + ".0.rounds": 1}),
    told("holds and concentration end with the fight", bx.dungeon_turn,
         a_turn({"kind": "GRABBED", "by": "Crab"}, {"kind": "CONCENTRATING"}, {"kind": "BLIND"}),
         result={LEFT + ".length": 1}),
)
# fmt: on


@pytest.mark.parametrize(
    ("of_class", "kinds"),
    [
        ("ELF", {"ELF", "SPELL_USER", "ARCANE_CASTER"}),
        ("HALFLING", {"SMALL"}),
        ("CLERIC", {"SPELL_USER"}),
        ("FIGHTER", set()),
    ],
)
def test_a_class_sets_the_kinds_that_an_effect_singles_out(of_class, kinds):
    def is_taken(kind):
        return CAST(on({"characterClass": of_class}, damage="1", only=[kind])).result.targets[0].hp == 7

    assert set(filter(is_taken, ["PERSON", "ELF", "SMALL", "SPELL_USER", "ARCANE_CASTER"])) == kinds | {
        "PERSON"
    }
