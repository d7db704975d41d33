"""Healing that a scroll's curse slows, or that a monster's form speeds."""

from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import (
    IDLE,
    QUIET,
    STILL,
    adventurer,
    caster,
    fight_of,
    monster,
    them,
    under,
    us,
)

READER = adventurer(hp=1, maxHp=30)
CURSED = READER | under("CURSED", slowsHealing=True)
LASTING = "conditions.0.lastingDamage"


def shaped(hp, *more, form="troll", **fields):
    return adventurer(hp=hp, maxHp=30, conditions=[{"kind": "POLYMORPHED", "form": form} | fields, *more])


def cast(spell, level):
    return {"character": caster("CLERIC", level, spell), "spell": spell, "targets": [CURSED]}


def stay(sheet):
    return {"party": [sheet], "activity": "STAY"}


# fmt: off
test_slow_healing = cases(
    case("the curse stays on the sheet", "cursed-scroll", bx.read_scroll, {"character": READER, "scroll": "CURSE"}, [3],
         {"character.conditions.0.kind": "CURSED", "character.conditions.0.slowsHealing": True}),
    case("it halves both", "", bx.heal, {"character": CURSED, "days": 4, "magic": "7"}, [1, 1], {"healed": 5}),
    case("once only", "", bx.heal, {"character": CURSED, "days": 4, "magic": "7", "slowed": True}, [1, 1],
         {"healed": 5}),
    case("in camp too", "", bx.travel_day, QUIET | {"party": [CURSED], "activity": "REST"}, [],
         {"party.0.hp": 1, "party.0.restCarried": 1}),
    case("a cure of 1d6+1 gives half", "", bx.cast_spell, cast("cure-light-wounds", 2), [5], {"targets.0.hp": 4}),
    case("Remove Curse ends it", "", bx.cast_spell, cast("remove-curse", 6), [], {"targets.0.conditions": []}),
    case("it strikes one who is put to sleep on a tied initiative", "", bx.combat_round,
         fight_of([caster("MAGIC_USER", 1, "sleep")], [{"character": adventurer(items=[{"id": "cursed-scroll"}])}],
                  {"who": "Mia", "spell": "sleep"}, {"who": "Bran", "item": "cursed-scroll"}, first="BOTH"),
         [3, 1, 1, 1, 1, 1, 1],
         {them(0, "character.conditions.0.slowsHealing"): True, them(0, "character.conditions.1.kind"): "ASLEEP"}),
)

test_a_form_regenerates = cases(
    case("a troll is whole in a turn", "", bx.dungeon_turn, stay(shaped(3)), [], {"party.0.hp": 30}),
    case("3 a round from the third, while the form lasts", "", bx.dungeon_turn, stay(shaped(3, rounds=4)), [],
         {"party.0.hp": 9}),
    case("a thoul, 1 a round", "", bx.dungeon_turn, stay(shaped(3, form="thoul", rounds=4)), [], {"party.0.hp": 7}),
    case("a statue does not", "", bx.dungeon_turn, stay(shaped(3, {"kind": "PETRIFIED"})), [], {"party.0.hp": 3}),
    case("burns stay", "", bx.dungeon_turn, stay(shaped(3, lastingDamage=10)), [], {"party.0.hp": 20}),
    case("those of a hazard", "", bx.damage, {"character": shaped(20), "damage": "6", "element": "ACID"}, [],
         {f"character.{LASTING}": 6}),
    case("what a save leaves", "", bx.save,
         {"character": shaped(20), "category": "BREATH", "damage": 6, "element": "FIRE"}, [20],
         {f"character.{LASTING}": 3}),
    case("those of burning oil", "", bx.dungeon_turn,
         stay(shaped(9, {"kind": "DOUSED", "damageEachRound": "4", "element": "FIRE", "rounds": 1})), [],
         {"party.0.hp": 26}),
    case("into the next fight", "", bx.combat_round,
         fight_of([shaped(29, form="troll", lastingDamage=1)], [monster("orc", hp=4)], IDLE, STILL), [],
         {us(0, "state.lastingDamage"): 1, us(0, f"character.{LASTING}"): 1}),
    case("rest heals them", "", bx.heal, {"character": shaped(3, lastingDamage=10), "days": 1}, [2],
         {"hp": 22, f"character.{LASTING}": 8}),
)

POISON = {"category": "DEATH", "element": "POISON"}
test_a_save_against_poison_halves_nothing = cases(
    case("alone", "", bx.save, POISON | {"character": adventurer(), "damage": 6}, [20], {"damageTaken": 6}),
    case("in a group", "", bx.group_save, POISON | {"group": [{"character": adventurer()}], "damage": "6"}, [20],
         {"members.0.hp": 2}),
)
