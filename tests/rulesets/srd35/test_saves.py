from fractions import Fraction

import pytest

from arbitre.rulesets.srd35 import concentration, exposed_item, save, spell_resistance
from tests.referee import played, table
from tests.rulesets.srd35.examples import answer, case, cases

HIT = {"bonus": 5, "dc": 15, "damage": 29}
GEAR = [{"kind": kind} for kind in ("MAGIC_JEWELRY", "ANYTHING_ELSE", "STOWED_WEAPON", "ARMOR", "HELD_ITEM")]


# fmt: off
@cases(
    case("a total equal to the DC saves", "saving-throw save-half", save, HIT, [10],
         {"total": 15, "success": True, "damageTaken": 14}),
    case("one short fails", "saving-throw", save, HIT, [9], {"success": False, "damageTaken": 29}),
    case("a natural 1 fails", "saving-throw", save, {"bonus": 30, "dc": 15}, [1],
         {"success": False, "damageTaken": None}),
    case("a natural 20 saves", "saving-throw", save, {"bonus": 0, "dc": 40}, [20], {"success": True}),
    case("negates leaves nothing", "", save, HIT | {"effect": "NEGATES"}, [10], {"damageTaken": 0}),
    case("partial deals the lesser damage", "", save, HIT | {"effect": "PARTIAL", "partialDamage": 7}, [10],
         {"damageTaken": 7}),
    case("partial may spare something else", "", save, HIT | {"effect": "PARTIAL"}, [10], {"damageTaken": 29}),
    case("halve first, resist second", "", save, HIT | {"energyResistance": 10}, [10], {"damageTaken": 4}),
    case("resistance stops at 0", "", save, HIT | {"energyResistance": 20}, [10], {"damageTaken": 0}),
    case("evasion takes nothing on a success", "", save, HIT | {"evasion": "EVASION"}, [10], {"damageTaken": 0}),
    case("evasion is no help on a failure", "", save, HIT | {"evasion": "EVASION"}, [9], {"damageTaken": 29}),
    case("improved evasion halves a failure", "", save, HIT | {"evasion": "IMPROVED_EVASION"}, [9],
         {"damageTaken": 14}),
    case("evasion needs a save for half", "", save, HIT | {"evasion": "IMPROVED_EVASION", "effect": "NEGATES"}, [9],
         {"damageTaken": 29}),
    case("a save can be given up", "voluntary-failure", save, HIT | {"willing": True}, [],
         {"roll": None, "damageTaken": 29}),
    case("no save against a harmless spell", "save-harmless", save, HIT | {"harmless": True}, [], {"success": False}),
    case("unless the subject asks", "", save, HIT | {"harmless": True, "resistsHarmless": True}, [10],
         {"success": True}),
    case("a mundane unattended object has no save", "save-object", save, HIT | {"bonus": 0, "object": {}}, [],
         {"damageTaken": 29}),
    case("a magic item has 2 + half its level", "magic-item-save-bonus", save,
         HIT | {"bonus": 0, "object": {"casterLevel": 9}}, [9], {"total": 15}),
    case("an object takes its bearer's better bonus", "save-object", save,
         HIT | {"object": {"casterLevel": 3, "attended": True}}, [9], {"total": 14}),
    case("or its own", "", save, HIT | {"object": {"casterLevel": 12, "attended": True}}, [9], {"total": 17}),
    case("items are safe on a 2", "", save, HIT | {"items": GEAR}, [2], {"exposedItem": None}),
    case("a 1 exposes one of the four likeliest items", "item-damage-on-one item-affected-table", save,
         HIT | {"items": GEAR}, [1, 4, 10],
         {"exposedItem.kind": "MAGIC_JEWELRY", "exposedItem.index": 0, "exposedItem.damage": 14}),
    case("the first side is the highest rank", "", exposed_item, {"items": GEAR, "bonus": 0, "dc": 15, "damage": 9},
         [1, 14], {"kind": "ARMOR", "damage": 9}),
    case("a single item needs no pick", "", exposed_item,
         {"items": [{"kind": "SHIELD", "casterLevel": 6}], "bonus": 1, "dc": 15}, [10], {"bonus": 5, "success": True}),
    case("lesser damage needs a partial save", "", save, HIT | {"partialDamage": 3}, [], "!partialDamage"),
    case("a total equal to the resistance overcomes it", "spell-resistance", spell_resistance,
         {"resistance": 18, "casterLevel": 7, "modifier": 2}, [9], {"overcome": True}),
    case("no automatic 20 against resistance", "", spell_resistance, {"resistance": 30, "casterLevel": 7}, [20],
         {"total": 27, "overcome": False}),
    case("no automatic 1 against resistance", "", spell_resistance, {"resistance": 8, "casterLevel": 7}, [1],
         {"overcome": True}),
    case("some spells ignore resistance", "spell-resistance-applies", spell_resistance,
         {"resistance": 30, "casterLevel": 1, "applies": False}, [], {"overcome": True}),
    case("no resistance on entering an area", "spell-resistance-applies", spell_resistance,
         {"resistance": 30, "casterLevel": 1, "entersArea": True}, [], {"overcome": True}),
    case("resistance can be lowered", "voluntary-failure", spell_resistance,
         {"resistance": 30, "casterLevel": 1, "lowered": True}, [], {"overcome": True}),
)
def test_saves_and_resistance(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected


def disturbed(distraction, **more):
    return {"bonus": 6, "spellLevel": 3, "distraction": distraction, **more}


@cases(
    case("injury", "concentration concentration-damage", concentration, disturbed("INJURY", damage=7), [14],
         {"dc": 20, "success": True}),
    case("an earlier injury", "concentration-damage", concentration, disturbed("INJURY", damage=7, duringCasting=False),
         [], {"success": True}),
    case("continuous damage", "concentration-continuous-damage", concentration,
         disturbed("CONTINUOUS_DAMAGE", damage=7), [9], {"dc": 16, "success": False}),
    case("damage that has stopped", "", concentration, disturbed("CONTINUOUS_DAMAGE", damage=7, duringCasting=False),
         [], {"roll": None}),
    case("a distracting spell", "concentration-spell", concentration, disturbed("DISTRACTING_SPELL", saveDc=14), [9],
         {"dc": 17}),
    case("a spell that hurts", "concentration-spell", concentration, disturbed("DISTRACTING_SPELL", damage=5), [9],
         {"dc": 18}),
    case("its damage outranks its save DC", "", concentration, disturbed("DISTRACTING_SPELL", damage=5, saveDc=14), [9],
         {"dc": 18}),
    case("unless it dealt none", "", concentration, disturbed("DISTRACTING_SPELL", damage=0, saveDc=14), [9],
         {"dc": 17}),
    case("and then the DC is needed", "", concentration, disturbed("DISTRACTING_SPELL", damage=0), [], "!saveDc"),
    case("no damage contradicts nothing", "", concentration, disturbed("GRAPPLED", damage=0), [9], {"dc": 23}),
    case("grappled", "concentration-grapple", concentration, disturbed("GRAPPLED"), [9], {"dc": 23}),
    case("vigorous motion", "concentration-vigorous-motion", concentration, disturbed("VIGOROUS_MOTION"), [9],
         {"dc": 13}),
    case("violent motion", "concentration-violent-motion", concentration, disturbed("VIOLENT_MOTION"), [9], {"dc": 18}),
    case("rain, and no automatic 1", "concentration-weather", concentration, disturbed("RAIN_OR_SLEET", bonus=7), [1],
         {"dc": 8, "success": True}),
    case("hail", "concentration-weather", concentration, disturbed("HAIL_OR_DEBRIS"), [9], {"dc": 13}),
    case("defensive casting", "defensive-casting", concentration, disturbed("CASTING_DEFENSIVELY"), [9], {"dc": 18}),
    case("entangled", "concentration-entangled", concentration, disturbed("ENTANGLED"), [9], {"dc": 15}),
    case("an injury needs its damage", "", concentration, disturbed("INJURY"), [], "!damage"),
    case("a spell needs its DC", "", concentration, disturbed("DISTRACTING_SPELL"), [], "!saveDc"),
    case("damage is not ignored", "", concentration, disturbed("GRAPPLED", damage=3), [], "!damage"),
)
def test_concentration(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected
# fmt: on


def test_a_ruling_adds_the_spell_level_when_entangled():
    assert (
        played(concentration, disturbed("ENTANGLED"), [9], rulings={"srd35.entangled-dc": "plus-level"}).dc
        == 18
    )


def test_the_odds_of_a_save_keep_one_face_for_each_extreme():
    assert save.odds({"bonus": 30, "dc": 15}, "success").chance("true") == Fraction(19, 20)
    assert save.odds({"bonus": 0, "dc": 40}, "success").chance("true") == Fraction(1, 20)


@pytest.mark.rule("srd35.item-affected-table")
def test_items_are_exposed_from_the_shield_to_everything_else():
    assert [row["kind"] for row in table("srd35.exposed-items")] == [
        *("SHIELD", "ARMOR", "MAGIC_HEADGEAR", "HELD_ITEM", "MAGIC_CLOAK", "STOWED_WEAPON"),
        *("MAGIC_BRACERS", "MAGIC_CLOTHING", "MAGIC_JEWELRY", "ANYTHING_ELSE"),
    ]
