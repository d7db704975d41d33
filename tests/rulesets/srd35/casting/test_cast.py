from fractions import Fraction

import pytest

from arbitre import dump
from arbitre.rulesets.srd35 import cast
from tests.referee import BadField, Refused, case, cases, played, refused
from tests.rulesets.srd35.builders import (
    DEFENSIVELY,
    FIREBALL,
    FIVE_DICE,
    HOLD,
    OGRE,
    at,
    casting,
    feet,
    meters,
    on_map,
    ready,
    spell,
)

SHOCK = spell("Shock", 1, range={"kind": "TOUCH"}, damage={"count": 2})
WISH = spell("Wish", 1, components={"xp": 300, "somatic": True})
GRAPPLED = {"distraction": "GRAPPLED"}

# fmt: off
test_cast = cases(
    case("a fireball spends its slot and rolls one die a level", "cast-prepared save-dc range-long component-material",
         cast, casting(FIREBALL, OGRE), [16, *FIVE_DICE], {"success": True, "saveDc": 17, "rangeMeters": 180,
         "totalDamage": 21, "caster.prepared": [], "caster.slots.3.spent": 1}),
    case("one damage roll serves every target", "spell-resistance save-half", cast, casting(FIREBALL,
         OGRE | {"spellResistance": 15}, OGRE | {"evasion": "EVASION"}, OGRE,
         OGRE | {"energyResistances": [{"energy": "FIRE", "amount": 5}]},
         OGRE | {"energyResistances": [{"energy": "COLD", "amount": 5}]}), [9, 17, 17, *FIVE_DICE, 17, 2],
         {"targets.0.fate": "RESISTED", "targets.1.damage": 0, "targets.2.damage": 10, "targets.3.damage": 5,
         "targets.4.damage": 21, "affected": 1}),
    case("no damage is rolled if nobody takes any", "", cast, casting(FIREBALL, OGRE | {"evasion": "EVASION"}), [20],
         {"totalDamage": 0}),
    case("a natural 1 exposes an item after the damage", "item-damage-on-one", cast,
         casting(FIREBALL, OGRE | {"items": [{"kind": "ARMOR"}, {"kind": "SHIELD"}]}), [1, *FIVE_DICE, 2, 17],
         {"targets.0.exposedItem.kind": "ARMOR", "targets.0.exposedItem.damage": 10}),
    case("damage stops growing at its cap", "", cast, casting(FIREBALL, OGRE, caster=ready(FIREBALL, 15)),
         [2, *[1] * 10], {"totalDamage": 10}),
    case("armour loses the spell and its slot", "spell-failure", cast,
         casting(FIREBALL, OGRE, means={"armorFailure": 15}, distractions=[DEFENSIVELY]), [15],
         {"failure": "ARMOR", "caster.prepared": [], "targets.0.fate": "NOT_REACHED"}),
    case("armour, deafness and distractions come in that order", "deafened-failure defensive-casting", cast,
         casting(FIREBALL, means={"armorFailure": 15, "deafened": True}, distractions=[DEFENSIVELY]), [16, 21, 18],
         {"success": True, "provokes": False}),
    case("the first failed check loses the spell", "concentration", cast,
         casting(FIREBALL, OGRE, distractions=[DEFENSIVELY, {"distraction": "ENTANGLED"}]), [17],
         {"failure": "CONCENTRATION", "concentration.length": 1, "caster.prepared": []}),
    case("no gestures in a grapple", "concentration-grapple", cast, casting(FIREBALL, distractions=[GRAPPLED]), [],
         Refused("concentration-grapple")),
    case("an origin at the very end of the range", "", cast, casting(FIREBALL, distance=feet(600)), [],
         {"success": True}),
    case("an origin out of range loses the spell", "spell-failure", cast, casting(FIREBALL, OGRE, distance=feet(605)),
         [], {"failure": "OUT_OF_RANGE", "caster.prepared": []}),
    case("so does a barrier before it", "", cast, casting(FIREBALL, lineOfEffect=False), [],
         {"failure": "NO_LINE_OF_EFFECT"}),
    *(case(f"a barrier before {id} gives the failure {failure}", "", cast,
           {"caster": ready(spell(id, level), level=20), "spell": {"id": id}, "lineOfEffect": False}, [],
           {"failure": failure})
      for id, level, failure in (("dimension-door", 4, None), ("clairaudience-clairvoyance", 3, None),
                                 ("maze", 8, "NO_LINE_OF_EFFECT"), ("whispering-wind", 2, None),
                                 ("plane-shift", 7, None), ("arcane-eye", 4, "NO_LINE_OF_EFFECT"))),
    *(case(f"{id} needs no line of effect to where it leads, but one to a foe: {failure}", "", cast,
           {"caster": ready(spell(id, 7), level=20), "spell": {"id": id}, "lineOfEffect": False, "attackBonus": 5,
            "targets": [target]}, [], {"failure": failure})
      for id, target, failure in (("plane-shift", {"willing": True}, None),
                                  ("teleport-object", {"kind": "OBJECT"}, None),
                                  ("plane-shift", {"will": 0, "touchAc": 10}, "NO_LINE_OF_EFFECT"))),
    case("one target out of range is spared alone", "range-limit", cast,
         casting(HOLD, {"will": 0, "distance": meters(12)}, {"will": 0, "distance": meters(10.5)}), [3],
         {"targets.0.rule": "srd35.range-limit", "affected": 1, "durationRounds": 5}),
    case("a spell that reaches nobody fails", "targeting", cast, casting(HOLD, {"will": 0, "seen": False}), [],
         {"failure": "NO_TARGET_REACHED", "durationRounds": None}),
    case("a map decides who is caught", "area-square spread", cast,
         casting(FIREBALL, OGRE | {"square": at(13, 0)}, OGRE | {"square": at(14, 0)}, layout=on_map()),
         [2, *FIVE_DICE], {"squares.length": 44, "targets.0.damage": 21, "targets.1.fate": "NOT_REACHED"}),
    case("a wall on the map stops the casting", "", cast,
         casting(FIREBALL, layout=on_map(walls=[{"start": at(5, -9), "end": at(5, 9)}])), [],
         {"failure": "NO_LINE_OF_EFFECT"}),
    case("an area around the caster is not trimmed by its range", "", cast, casting(spell("Aura", 1,
         range={"kind": "PERSONAL"}, area={"size": feet(10)}), {"square": at(1, 0)}, layout=on_map(origin=at(0, 0))),
         [], {"squares.length": 12, "affected": 1}),
    case("a touch that misses is held", "holding-the-charge range-touch", cast,
         casting(SHOCK, {"touchAc": 12}, attackBonus=2), [9],
         {"success": True, "chargeHeld": True, "targets.0.fate": "MISSED"}),
    case("a touch that hits is not", "", cast, casting(SHOCK, {"touchAc": 12}, attackBonus=2), [10, 3, 4],
         {"chargeHeld": False, "totalDamage": 7}),
    case("nor is one for several subjects", "", cast, casting(SHOCK | {"severalSubjects": True}), [],
         {"chargeHeld": False}),
    case("a cylinder spares who flies above it", "cylinder", cast, casting(spell("Column", 1, area={"shape": "CYLINDER",
         "size": feet(10), "height": feet(40)}), {"elevation": feet(35)}, {"elevation": feet(40)}), [],
         {"targets.0.fate": "AFFECTED", "targets.1.rule": "srd35.cylinder"}),
    case("the caster stands in one place", "", cast,
         casting(FIREBALL, OGRE | {"isCaster": True, "square": at(9, 0)}, layout=on_map()), [],
         BadField("targets.0.square")),
    case("the longest duration counts the lingering", "", cast,
         casting(spell("Hum", 1, duration={"kind": "CONCENTRATION", "perLevel": 1, "lingerRounds": 2})), [],
         {"durationRounds": 7}),
    case("another spell dissipates a held charge", "holding-the-charge", cast, casting(FIREBALL, holdingCharge=True),
         [], {"chargeHeld": False}),
    case("experience is lost even when the spell is", "component-xp", cast, casting(WISH, caster=ready(WISH,
         experience={"points": 1300, "levelStartsAt": 1000}), means={"armorFailure": 50}), [1],
         {"success": False, "caster.experience.points": 1000}),
    case("a missing save bonus is not guessed", "", cast, casting(FIREBALL, {"will": 3}), [],
         BadField("targets.0.reflex")),
    case("nor is a touch armour class", "", cast, casting(SHOCK, {}, attackBonus=2), [], BadField("targets.0.touchAc")),
    case("a description cannot contradict the sheet", "", cast, casting(FIREBALL, spell=FIREBALL | {"level": 2}), [],
         BadField("spell.level")),
    case("a wound during the casting adds to the DC", "", cast,
         casting(HOLD, distractions=[{"distraction": "INJURY", "damage": 3},
         {"distraction": "INJURY", "damage": 9, "duringCasting": False},
         {"distraction": "DISTRACTING_SPELL", "saveDc": 14}], dcModifier=2), [15, 16],
         {"concentration.0.dc": 15, "concentration.1.roll": None, "concentration.2.dc": 16, "saveDc": 18}),
    case("a lost spell affects nothing", "", cast, casting(FIREBALL, OGRE, means={"deafened": True}), [20],
         {"failure": "DEAFNESS", "affected": 0, "totalDamage": 0, "chargeHeld": False, "provokes": True,
         "targets.0": {"name": "Ogre", "fate": "NOT_REACHED", "rule": "srd35.spell-failure", "attackTotal": None,
         "critical": False, "resistanceTotal": None, "saveTotal": None, "damage": 0, "exposedItem": None,
         "sensesAttack": False, "casterKnows": False, "missiles": 0, "hits": 0, "healing": 0, "hitPoints": None,
         "temporaryHitPoints": None, "effects": [], "modifiers": [], "removed": []}}),
    case("one that reaches nobody says why", "", cast, casting(HOLD, {"will": 0, "seen": False}), [],
         {"success": False, "targets.0.rule": "srd35.targeting"}),
    case("penetration adds to the caster level check", "", cast,
         casting(spell("Dart", 1), {"spellResistance": 17}, penetration=2), [10], {"targets.0.resistanceTotal": 17}),
    case("a held touch has no duration yet", "", cast, casting(SHOCK | {"duration": {"amount": 3}},
         {"touchAc": 10, "distance": feet(10)}, attackBonus=0), [], {"chargeHeld": True, "durationRounds": None}),
    case("an attack bonus of 0 adds nothing, and a critical is told", "", cast,
         casting(SHOCK, {"touchAc": 10}, attackBonus=0), [20, 10, 1, 2],
         {"targets.0.attackTotal": 20, "targets.0.critical": True, "totalDamage": 6}),
    case("a personal spell that is lost has not reached its caster", "", cast,
         casting(spell("Shield", 1), spell={"id": "shield"}, means={"armorFailure": 5}), [5],
         {"targets.0.fate": "NOT_REACHED"}),
    case("a broken concentration is what spares the targets", "", cast,
         casting(FIREBALL, OGRE, distractions=[DEFENSIVELY]), [2], {"targets.0.rule": "srd35.concentration"}),
)
# fmt: on


def test_a_returned_sheet_goes_back_in_with_its_spell_gone():
    after = dump(played(cast, casting(FIREBALL)).caster)
    assert refused(cast, casting(FIREBALL, caster=after)) == "srd35.cast-prepared"


def test_two_hundred_targets_each_draw_one_save():
    result = played(cast, casting(FIREBALL, *[OGRE] * 200), [2, *FIVE_DICE, *[17] * 199])
    assert result.total_damage == 21 + 199 * 10


def test_the_odds_of_a_cast_multiply_its_stages():
    order = casting(HOLD, {"will": 0, "spellResistance": 16}, distractions=[DEFENSIVELY])
    concentrates, overcomes, fails_save = Fraction(4, 20), Fraction(10, 20), Fraction(15, 20)
    assert cast.odds(order, "targets.0.fate").chance("AFFECTED") == concentrates * overcomes * fails_save


def test_the_mean_damage_of_a_fireball_weighs_full_and_half():
    full, half = 17.5, 17.5 / 2 - 0.25
    assert cast.odds(casting(FIREBALL, OGRE), "totalDamage").mean == pytest.approx(0.8 * full + 0.2 * half)


FALL = spell("Fall", 1, castingTime={"freeAction": True})
ORDER = spell("Order", 1, descriptors=["LANGUAGE_DEPENDENT"], save={"kind": "WILL", "effect": "NEGATES"})
MUTE = {"canSpeak": False}

# fmt: off
test_circumstances = cases(
    case("a free action needs no check to provoke nothing", "free-action-spell", cast,
         casting(FALL, distractions=[DEFENSIVELY]), [], {"success": True, "provokes": False, "concentration": []}),
    case("but other distractions still count", "", cast, casting(FALL, distractions=[DEFENSIVELY, GRAPPLED]), [20],
         {"failure": "CONCENTRATION", "concentration.0.dc": 21}),
    case("nobody hears a caster who cannot speak", "language-dependent", cast,
         casting(ORDER, {"will": 0}, means=MUTE), [], {"affected": 0, "caster.prepared": []}),
    case("which matters to no other spell", "", cast, casting(HOLD, {"will": 0}, means=MUTE), [2], {"affected": 1}),
)
# fmt: on
