import pytest

from arbitre.rulesets.srd35 import apply_spell, cast, counterspell, prepare, spell_profile, spend_slot
from tests.referee import BadField, Refused, case, cases, played, table
from tests.rulesets.srd35.builders import at, by_id, caster, feet, foe

FIREBALL, MISSILE = {"id": "fireball"}, {"id": "magic-missile"}
MONSTER = {"id": "summon-monster-i"}
SORCERER = caster("SORCERER", 18, 19, known=[FIREBALL, MISSILE, MONSTER, {"id": "burning-hands"}])
WIZARD = caster("WIZARD", 17, 19, known=[FIREBALL, {"id": "identify"}])
CLERIC = caster("CLERIC", 5, alignment="GOOD", prepared=[{"id": "prayer"}, {"id": "aid"}])
BARD = caster("BARD", 4, known=[{"id": "sleep"}])
CURE = {"caster": CLERIC, "spell": {"id": "cure-light-wounds"}, "metamagic": ["EMPOWER"]}
FOCUSED = SORCERER | {"spellFocus": ["EVOCATION", "ILLUSION"], "spellPenetration": True}


def sorcery(*feats, spell=FIREBALL, **more):
    return {"caster": SORCERER, "spell": spell, "metamagic": feats, **more}


def prepared(*copies, **more):
    return {"caster": WIZARD | {"prepared": [FIREBALL | each for each in copies]}, "spell": FIREBALL, **more}


def preparing(*feats, spell=FIREBALL, **more):
    return {"caster": WIZARD, "spells": [{"spell": spell, "metamagic": feats, **more}]}


# fmt: off
test_effects = cases(
    case("empowering adds half, bonus included", "metamagic", apply_spell,
         by_id("magic-missile", 1, {}, metamagic=["EMPOWER"]), [4], {"totalDamage": 7}),
    case("with maximising, half of the roll is added to the most", "metamagic", apply_spell,
         by_id("fireball", 5, foe(), metamagic=["EMPOWER", "MAXIMIZE"]), [2, 6, 5, 4, 3, 3], {"totalDamage": 40}),
    case("a figure without dice stays", "", apply_spell, by_id("heal", 11, {}, metamagic=["EMPOWER"]), [],
         {"totalHealing": 110}),
    case("a maximised effect rolls nothing", "", apply_spell, by_id("aid", 3, {}, metamagic=["MAXIMIZE"]), [],
         {"targets.0.effects.0.amount": 11}),
    case("extending doubles a timed spell", "metamagic", apply_spell, by_id("haste", 5, {}, metamagic=["EXTEND"]), [],
         {"targets.0.effects.0.rounds": 10}),
    case("but nothing of an instantaneous one", "", apply_spell, by_id("sound-burst", 3, foe(), metamagic=["EXTEND"]),
         [2, 1], {"targets.0.effects.0.rounds": 1}),
    case("nor concentration", "", apply_spell, by_id("calm-emotions", 3, foe(), metamagic=["EXTEND"]), [2],
         {"targets.0.effects.0.rounds": 3}),
    case("an enlarged close range is 50 feet and 5 a level", "metamagic", apply_spell,
         by_id("slow", 5, foe(distance=feet(75)), foe(distance=feet(80)), metamagic=["ENLARGE"]), [2],
         {"targets.0.fate": "AFFECTED", "targets.1.fate": "NOT_REACHED"}),
    case("a widened sphere has twice the radius", "metamagic", cast,
         sorcery("WIDEN", layout={"origin": at(20, 0), "casterSquare": at(0, 0)},
                 targets=[foe(square=at(27, 0)), foe(square=at(28, 0))]), 1, {"affected": 1, "slotLevel": 6}),
    case("a widened cone reaches twice as far", "", cast,
         sorcery("WIDEN", spell={"id": "burning-hands"}, targets=[foe(distance=feet(30))]), 1,
         {"affected": 1, "rangeFeet": 30}),
    case("a plain cylinder is not widened", "", cast,
         {"caster": caster("CLERIC", 15, prepared=[{"id": "flame-strike", "level": 5, "metamagic": ["WIDEN"]}]),
               "spell": {"id": "flame-strike"}, "layout": {"origin": at(9, 0), "casterSquare": at(0, 0)}}, [],
         {"squares.length": 12}),
    case("no area grows past 300 feet", "", apply_spell,
         by_id("fireball", 5, spell={"area": {"size": feet(155)}}, metamagic=["WIDEN"]), [], BadField("metamagic")),
    case("a silent, still spell needs neither voice nor hand, and fears no armour", "metamagic", cast,
         sorcery("SILENT", "STILL", means={"canSpeak": False, "freeHand": False, "armorFailure": 50}), [],
         {"success": True, "slotLevel": 5, "saveDc": 17}),
    case("a still one needs a voice", "", cast, sorcery("STILL", means={"canSpeak": False}), [],
         Refused("component-verbal")),
    case("heightening raises the DC", "metamagic", cast, sorcery("HEIGHTEN", heightenTo=6), [],
         {"spellLevel": 6, "slotLevel": 6, "saveDc": 20}),
    case("a quickened spell is free, and provokes nothing", "metamagic", cast,
         prepared({"metamagic": ["QUICKEN"]}, turn={"castSpell": True}), [],
         {"action": "FREE", "provokes": False, "slotLevel": 7}),
)

test_slots = cases(
    case("the increases add up", "metamagic", prepare, preparing("EMPOWER", "MAXIMIZE"), [],
         {"caster.prepared.0.slotLevel": 8, "caster.prepared.0.level": 3}),
    case("on top of any heightening", "metamagic", prepare, preparing("HEIGHTEN", "STILL", heightenTo=5), [],
         {"caster.prepared.0.slotLevel": 6}),
    case("up to level 9", "metamagic", prepare, preparing("QUICKEN", "MAXIMIZE"), [], Refused("metamagic")),
    case("a lower slot will not do", "", prepare, preparing("EMPOWER", slotLevel=4), [], Refused("higher-slot")),
    case("a feat applies once", "", prepare, preparing("STILL", "STILL"), [], BadField("spells.0.metamagic.1")),
    case("heightening needs its level", "", prepare, preparing("HEIGHTEN"), [], BadField("spells.0.heightenTo")),
    case("which is above the spell's", "metamagic", prepare, preparing("HEIGHTEN", heightenTo=3), [],
         Refused("metamagic")),
    case("a long casting cannot be quickened", "metamagic", prepare, preparing("QUICKEN", spell={"id": "identify"}), [],
         Refused("metamagic")),
    case("a plain copy is spent first", "", spend_slot, prepared({"metamagic": ["STILL"]}, {"slotLevel": 5}), [],
         {"slotLevel": 5, "metamagic": []}),
    case("unless feats are named", "metamagic", spend_slot, prepared({}, {"metamagic": ["STILL"]}, metamagic=["STILL"]),
         [], {"slotLevel": 4, "metamagic": ["STILL"]}),
    case("a heightened copy keeps its level", "", spend_slot, prepared({"metamagic": ["HEIGHTEN"], "heightenTo": 5}),
         [], {"spellLevel": 5}),
    case("a wizard adds none on the spot", "metamagic", spend_slot, prepared({}, metamagic=["STILL"]), [],
         Refused("metamagic")),
    case("a sorcerer does", "metamagic", spend_slot, sorcery("HEIGHTEN", "STILL", heightenTo=4), [], {"slotLevel": 5}),
    case("as a full-round action", "metamagic", cast, sorcery("STILL"), [],
         {"action": "FULL_ROUND", "castingRounds": 0}),
    case("or one round more", "metamagic", cast, sorcery("STILL", spell=MONSTER), [], {"castingRounds": 2}),
    case("even for a spell that is otherwise free", "metamagic", cast,
         sorcery("SILENT", spell={"id": "feather-fall"}, caster=SORCERER | {"known": [{"id": "feather-fall"}]},
                 turn={"castFreeSpell": True}), [], {"action": "FULL_ROUND", "provokes": True}),
    case("never quickened", "metamagic", cast, sorcery("QUICKEN"), [], Refused("metamagic")),
    case("nor as a readied counter", "metamagic", counterspell, sorcery("HEIGHTEN", heightenTo=4, opposing=FIREBALL),
         [], Refused("metamagic")),
    case("a prepared one counters as the plain spell", "counterspell", counterspell,
         prepared({"metamagic": ["HEIGHTEN"], "heightenTo": 4}, {}, metamagic=["HEIGHTEN"], heightenTo=4,
               opposing=FIREBALL), [18], {"countered": True, "dc": 18}),
    case("a bard is never silent", "metamagic", cast,
         {"caster": BARD, "spell": {"id": "sleep"}, "metamagic": ["SILENT"]}, [], Refused("metamagic")),
    case("a converted cure is slowed too", "metamagic", cast, CURE | {"convertFrom": "Prayer", "targets": [{}]}, [5],
         {"action": "FULL_ROUND", "totalHealing": 15}),
    case("and needs the higher spell", "", cast, CURE | {"convertFrom": "Aid"}, [], Refused("spontaneous-cure")),
)

test_focus_and_penetration = cases(
    case("focus adds 1 in its school", "spell-focus", cast, sorcery(caster=FOCUSED), [], {"saveDc": 18}),
    case("which the sheet may name", "spell-focus", cast,
         sorcery(caster=FOCUSED, spell={"name": "Fireball", "level": 3}), [], {"saveDc": 18}),
    case("penetration counts for a strike that alone can be resisted", "spell-penetration", cast,
         sorcery(caster=FOCUSED, targets=[{"spellResistance": 21}], spell={"name": "Fireball", "level": 3,
                 "spellResistance": False, "strikes": [{"spellResistance": True, "damage": {}}]}), [1, 4],
         {"totalDamage": 4}),
    case("and nothing in another", "", spell_profile, {"caster": FOCUSED, "spell": MONSTER}, [], {"saveDc": 15}),
    case("the greater feat adds 1 more", "spell-focus", spell_profile,
         {"caster": FOCUSED | {"greaterSpellFocus": ["EVOCATION"]}, "spell": FIREBALL}, [], {"saveDc": 19}),
    case("and needs the first", "", cast, sorcery(caster=SORCERER | {"greaterSpellFocus": ["EVOCATION"]}), [],
         BadField("caster.greaterSpellFocus")),
    case("penetration adds 2", "spell-penetration", cast, sorcery(caster=FOCUSED, targets=[foe(spellResistance=40)]),
         [1], {"targets.0.resistanceTotal": 21}),
    case("and the greater feat 2 more", "spell-penetration", cast,
         sorcery(caster=FOCUSED | {"greaterSpellPenetration": True}, targets=[foe(spellResistance=40)]), [1],
         {"targets.0.resistanceTotal": 23}),
)
# fmt: on


@pytest.mark.rule("srd35.metamagic")
def test_each_feat_costs_what_the_reference_says():
    assert [row["slotIncrease"] for row in table("srd35.metamagic-feats")] == [2, 1, 1, 0, 3, 4, 1, 1, 3]


def test_a_spell_is_cast_as_it_was_prepared():
    sheet = played(prepare, preparing("MAXIMIZE")).caster
    assert played(cast, {"caster": sheet, "spell": FIREBALL, "targets": [foe()]}, [2]).total_damage == 60


SILENT, STILL = {"metamagic": ["SILENT"]}, {"metamagic": ["STILL"]}
GAGGED = {"means": {"canSpeak": False}}
RESIST = {"id": "resist-energy"}
RESISTING = caster(
    "CLERIC",
    5,
    domains=["FIRE"],
    prepared=[RESIST | {"level": 3, "domainSlot": True}, RESIST | {"level": 2, "slotLevel": 3}],
)

# fmt: off
test_the_default_copy_is_one_that_can_be_cast = cases(
    case("the plain one, if nothing hinders", "", cast, prepared(SILENT, {"slotLevel": 5}), [], {"slotLevel": 5}),
    case("gagged", "", cast, prepared({}, STILL, SILENT, **GAGGED), [], {"metamagic": ["SILENT"]}),
    case("bound", "", cast, prepared({}, SILENT, STILL, means={"freeHand": False}), [], {"metamagic": ["STILL"]}),
    case("after another spell", "", cast, prepared({}, {"metamagic": ["QUICKEN"]}, turn={"castSpell": True}), [],
         {"slotLevel": 7}),
    case("none will do", "", cast, prepared({}, STILL, **GAGGED), [], Refused("component-verbal")),
    case("the caller's choice stands", "", cast, prepared(SILENT, STILL, **GAGGED, **STILL), [],
         Refused("component-verbal")),
    *(case(why, "", spend_slot, {"caster": RESISTING, "spell": RESIST} | more, [], {"spellLevel": 2})
      for why, more in [("at a low caster level", {"casterLevel": 3}),
                        ("with a drained ability", {"caster": RESISTING | {"abilityScore": 12}})]),
)
# fmt: on
