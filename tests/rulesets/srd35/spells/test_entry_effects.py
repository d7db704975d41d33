"""Figures of single entries, each taken from the spell's text in the System Reference Document."""

import pytest

from arbitre.rulesets.srd35 import Spell, apply_spell, counterspell, spell_profile
from tests.referee import Refused, case, cases
from tests.rulesets.srd35.builders import by_id, caster, foe

UNDEAD = {"creatureType": "UNDEAD"}
GHOST = {"subtypes": ["INCORPOREAL"], "willing": True}
ROLLS = ("ATTACK", "WEAPON_DAMAGE", "FORTITUDE", "REFLEX", "WILL")


# fmt: off
@pytest.mark.parametrize(("id", "version", "target", "expected"), [
    ("consecrate", None, {}, {"TURNING": 3}),
    ("consecrate", None, UNDEAD, dict.fromkeys(ROLLS, -1)),
    ("desecrate", None, {}, {"TURNING": -3}),
    ("desecrate", None, UNDEAD, dict.fromkeys(ROLLS, 1)),
    ("hallow", "rebuke", {}, {"TURNING": -4}),
    ("unhallow", "turn", {}, {"TURNING": -4}),
    ("contagion", None, {}, {"DISEASED": 0, "STRENGTH_DAMAGE": 2}),
    ("contagion", "filth fever", {}, {"DISEASED": 0, "DEXTERITY_DAMAGE": 2, "CONSTITUTION_DAMAGE": 2}),
    ("bestow-curse", "hesitation", {}, {"CURSED": 0}),
    ("bestow-curse", "wisdom", {}, {"CURSED": 0, "WISDOM": -6}),
    ("mark-of-justice", "hesitation", {}, {"CURSED": 0}),
    ("animal-shapes", None, UNDEAD | {"willing": True}, {}),
    ("animal-shapes", None, GHOST, {}),
    ("gaseous-form", None, GHOST, {}),
    ("control-water", None, {"subtypes": ["WATER"]}, {"SLOWED": 0, "ATTACK": -1, "ARMOR_CLASS": -1, "REFLEX": -1}),
    ("disrupting-weapon", None, UNDEAD | {"hitDice": 11, "spellResistance": 40}, {"DEAD": 0}),
    ("disrupting-weapon", None, UNDEAD | {"hitDice": 12}, {}),
    ("polymorph", None, {"willing": True}, {"POLYMORPHED": 0, "DISGUISE": 10}),
    ("polymorph", None, {"willing": True, "creatureType": "PLANT"}, {}),
    ("righteous-might", None, {"isCaster": True}, {"STRENGTH": 8, "CONSTITUTION": 4, "NATURAL_ARMOR": 4,
                                                   "DAMAGE_REDUCTION": 5, "ATTACK": -1, "ARMOR_CLASS": -1}),
    ("transmute-rock-to-mud", "mired", {}, {"ATTACK": -2, "ARMOR_CLASS": -2}),
    ("wind-walk", None, {}, {"DAMAGE_REDUCTION": 10}),
])
def test_a_spell_leaves_what_its_text_says(id, version, target, expected):
    """At caster level 11, with a 2 on every die. The touch hits."""
    order = by_id(id, 11, foe(**target), spell=version and {"version": version}, attackBonus=20)
    outcome = apply_spell(order, faces=[2] * 9).result.targets[0]
    left = {each.condition: each.amount for each in outcome.effects}
    assert left | {each.applies_to: each.value for each in outcome.modifiers} == expected


test_an_entry_keeps_to_its_text = cases(
    case("a whirlwind deals 1d8 to one that it carries", "", apply_spell,
         by_id("whirlwind", 15, foe(), spell={"version": "carried"}), [8], {"totalDamage": 8}),
    case("a nightmare tires for a day", "", apply_spell, by_id("nightmare", 9, foe()), [2, 7],
         {"targets.0.effects.0.rounds": 14_400}),
    case("spells are lent only to an Intelligence of 5", "", apply_spell,
         by_id("imbue-with-spell-ability", 7, foe(intelligence=4)), [], {"targets.0.fate": "UNAFFECTED"}),
    case("a rope wraps one foe", "", apply_spell, by_id("animate-rope", 5, foe(), foe()), [], Refused("target-limit")),
    *(case(f"{id} harms no object", "", apply_spell, by_id(id, 7, {"kind": "OBJECT"}), [],
           {"targets.0.fate": "UNAFFECTED"}) for id in ("spike-growth", "spike-stones")),
    case("one that is taken for a plant takes no critical hit", "", apply_spell, by_id("blight", 1, foe()), [20, 2, 3],
         {"targets.0.critical": False, "totalDamage": 3}),
    *(case(f"{id} hampers, and so is an attack", "is-attack", spell_profile,
           {"caster": caster("WIZARD", 5), "spell": {"id": id}}, [], {"attack": True})
      for id in ("consecrate", "desecrate", "interposing-hand", "forceful-hand", "grasping-hand", "repel-wood",
                 "repel-metal-or-stone", "antilife-shell", "antiplant-shell", "dimensional-lock", "faerie-fire")),
)
# fmt: on


@pytest.mark.parametrize(("mine", "theirs"), [("enlarge", "reduce"), ("reduce", "enlarge")])
def test_the_mass_changes_of_size_counter_each_other(mine, theirs):
    spell = {"id": f"mass-{mine}-person"}
    order = {
        "caster": caster("WIZARD", 7, prepared=[spell]),
        "spell": spell,
        "opposing": {"id": f"mass-{theirs}-person"},
        "method": "OPPOSITE_SPELL",
    }
    assert counterspell(order, faces=[19]).result.countered


def test_a_persistent_image_needs_a_material():
    assert Spell.named("persistent-image").components.material
