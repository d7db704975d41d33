import pytest

from arbitre.rulesets.srd35 import apply_spell, cast
from tests.referee import Refused, case, cases, played
from tests.rulesets.srd35.builders import HOLD, WILL, applied, brewed, by_id, casting, foe

OUT_COLD = {"unconscious": True}

# fmt: off
test_states = cases(
    case("the unconscious hear no command", "language-dependent", apply_spell,
         applied(OUT_COLD, {}, descriptors=["LANGUAGE_DEPENDENT"]), [],
         {"targets.0.rule": "srd35.language-dependent", "targets.1.fate": "AFFECTED"}),
    case("a corpse answers speak with dead, if it knew the language", "language-dependent", apply_spell,
         applied({"hitPoints": -10}, {"hitPoints": -10, "understands": False}, OUT_COLD, school="NECROMANCY",
                 descriptors=["LANGUAGE_DEPENDENT"]), [],
         {"targets.0.fate": "AFFECTED", "affected": 1}),
    case("an object with a mind does", "", apply_spell,
         applied({"kind": "OBJECT", "intelligence": 10}, descriptors=["LANGUAGE_DEPENDENT"]), [], {"affected": 1}),
    case("the unconscious neither study an illusion nor hear a warning", "disbelief", apply_spell,
         applied(OUT_COLD | {"contact": "STUDIED"}, OUT_COLD | {"warned": True}, OUT_COLD,
         save=WILL | {"effect": "DISBELIEF"}), [], {"affected": 3}),
    case("but keep their proof", "", apply_spell,
         applied(OUT_COLD | {"contact": "PROOF"}, save=WILL | {"effect": "DISBELIEF"}), [], {"affected": 0}),
    case("the unconscious cannot refuse a harmless touch", "save-harmless", apply_spell,
         applied(OUT_COLD | {"resistsHarmless": True}, harmless=True, save=WILL, range={"kind": "TOUCH"}), [],
         {"affected": 1}),
    case("as the conscious can", "", apply_spell, applied({"resistsHarmless": True, "touchAc": 10, "will": 0},
         harmless=True, save=WILL, range={"kind": "TOUCH"}), [6, 15], {"targets.0.fate": "SAVED"}),
    case("the unconscious save, without evasion and without feeling it", "", apply_spell,
         applied(OUT_COLD | {"reflex": 0, "evasion": "EVASION"}, save={"kind": "REFLEX", "effect": "HALF"}, damage={},
         visibleEffect=False), [15, 6], {"totalDamage": 3, "targets.0.sensesAttack": False}),
    case("a harmful touch must still hit them", "", apply_spell,
         applied(OUT_COLD | {"touchAc": 10}, range={"kind": "TOUCH"}), [5], {"targets.0.fate": "MISSED"}),
    case("an unconscious caster casts nothing", "concentration", cast, casting(HOLD, OUT_COLD | {"isCaster": True}), [],
         Refused("concentration")),
    case("a conscious one may cast on the unconscious", "", cast,
         casting(HOLD | {"willingOnly": True}, OUT_COLD, {"isCaster": True}), [], {"affected": 2}),
    case("a touch for the willing is never an attack", "", apply_spell,
         applied({}, willingOnly=True, range={"kind": "TOUCH"}), [], {"targets.0.rule": "srd35.willing-target"}),
    case("the dying are unconscious, and the disabled are not", "", apply_spell,
         by_id("burning-hands", 1, *(foe(hitPoints=left, evasion="EVASION") for left in (-1, 0))), [15, 4, 15],
         {"targets.0.damage": 2, "targets.1.damage": 0}),
    case("so they take up none of a sleep", "", apply_spell,
         by_id("sleep", 1, foe(hitDice=1, hitPoints=-1), foe(hitDice=4)), [2], {"targets.1.fate": "AFFECTED"}),
    case("and cast nothing", "concentration", cast, casting(HOLD, foe(isCaster=True, hitPoints=-1)), [],
         Refused("concentration")),
    case("the dead are not held, and roll nothing", "dead-target", apply_spell,
         by_id("hold-person", 3, {"hitPoints": -10}), [], {"targets.0.fate": "UNAFFECTED"}),
    case("the undead at 0 are not destroyed again", "", apply_spell,
         by_id("fireball", 5, foe(creatureType="UNDEAD", hitPoints=0)), [], {"targets.0.effects": []}),
    case("the dead can be raised", "", apply_spell, by_id("raise-dead", 9, {"hitPoints": -12}), [],
         {"targets.0.removed.0": "DEAD"}),
)
# fmt: on


# fmt: off
test_the_state_decides_what_reaches_a_target = cases(
    case("the living are not raised, nor cured by it", "eligible-target", apply_spell,
         by_id("raise-dead", 9, {"hitPoints": -9}), [], {"targets.0.fate": "UNAFFECTED", "targets.0.removed": []}),
    case("without hit points, the caller's word is taken", "", apply_spell, by_id("raise-dead", 9, {}), [],
         {"affected": 1}),
    case("the unconscious see no pattern, and take up none of it", "eligible-target", apply_spell,
         by_id("hypnotic-pattern", 1, foe(hitDice=1, **OUT_COLD), foe(hitDice=3)), [1, 1, 2],
         {"targets.0.fate": "UNAFFECTED", "targets.1.fate": "AFFECTED"}),
    *(case(f"a corpse is spared by a spell with {entry}", "dead-target", apply_spell,
           brewed(1, {"hitPoints": -10}, **entry), [], {"targets.0.rule": "srd35.dead-target"})
      for entry in ({"school": "ENCHANTMENT"}, {"subjects": "LIVING_CREATURES"}, {"strikes": [{"damage": {}}]})),
    case("it has no will to save with", "", apply_spell,
         brewed(1, {"hitPoints": -10}, save=WILL, firstSave="WILL"), [], {"targets.0.saveTotal": None, "affected": 1}),
    case("except against speak with dead", "", apply_spell, by_id("speak-with-dead", 5, foe(hitPoints=-10)), [15],
         {"targets.0.fate": "SAVED"}),
    case("and it hears nothing else", "", apply_spell,
         applied({"hitPoints": -10}, descriptors=["LANGUAGE_DEPENDENT"]), [], {"affected": 0}),
    case("the mindless cannot be confused", "immunity", apply_spell,
         brewed(1, {"intelligence": 0}, {"intelligence": 1}, effects=[{"condition": "CONFUSED"}]), [],
         {"targets.0.rule": "srd35.immunity", "targets.1.fate": "AFFECTED"}),
    case("a target of no given hit points keeps its evasion", "", apply_spell,
         by_id("burning-hands", 1, foe(evasion="EVASION")), [15], {"totalDamage": 0}),
    case("a ray must hit even the willing", "", apply_spell, applied({"willing": True, "touchAc": 10}, ray=True), [5],
         {"targets.0.fate": "MISSED"}),
    case("a touch for several is an attack on one who refuses it", "", apply_spell,
         applied({"touchAc": 10}, range={"kind": "TOUCH"}, severalSubjects=True), [5], {"chargeHeld": False}),
)
# fmt: on


@pytest.mark.parametrize("id", ["hypnotism", "animal-trance", "phantasmal-killer", "weird"])
def test_the_unconscious_watch_nothing(id):
    sleeper = foe(unconscious=True, creatureType="ANIMAL", hitDice=1)
    assert played(apply_spell, by_id(id, 17, sleeper), []).targets[0].rule == "srd35.eligible-target"
