import pytest

from arbitre.rulesets.srd35 import apply_spell
from tests.referee import BadField, case, cases
from tests.rulesets.srd35.builders import WILL, brewed, foe, told

SHOT = {"damage": {"count": 0, "bonus": 9}}
ORC = {"name": "Orc"}


# fmt: off
@pytest.mark.parametrize(("order", "faces", "steps"), [
    (brewed(1, ORC | {"hitPoints": 9}, **SHOT), [],
     ["The spell deals 9 damage.", "Orc is left at 0 hit points: disabled."]),
    (brewed(1, ORC | {"hitPoints": 9}), [], []),
    (brewed(1, ORC | {"hitPoints": 9}, effects=[{"condition": "DEAD"}]), [],
     ["Orc: dead.", "Orc is left at -10 hit points: dead."]),
    (brewed(1, ORC | {"hitPoints": 9}, healing={"bonus": 1}), [3],
     ["The spell cures 4, on 1d6+1.", "Orc gets back 4 hit points.", "Orc is left at 13 hit points."]),
    (brewed(1, ORC, healing={"count": 0, "bonus": 2}), [], ["The spell cures 2.", "Orc gets back 2 hit points."]),
    (brewed(1, {"immunities": ["SLEEP", "STUNNING"]}, effects=[{"condition": "ASLEEP"}, {"condition": "STUNNED"}]), [],
     ["Target 1 is immune to sleep."]),
    (brewed(1, ORC, duration={"amount": 2}, effects=[{"condition": "DAZED"}]), [],
     ["The spell lasts up to 2 rounds.", "Orc: dazed, for 2 rounds."]),
    (brewed(1, ORC, effects=[{"condition": "DAZED", "duration": {"dice": 1, "sides": 4}},
                             {"condition": "PRONE", "duration": {"amount": 1}, "follows": True}]), [3],
     ["Orc: dazed.", "Orc: prone."]),
    (brewed(1, ORC, effects=[{"modifies": ["WILL"], "amount": {"base": 2}, "against": against}
                             for against in (None, "FEAR")]), [],
     ["Orc: +2 to Will.", "Orc: +2 to Will against certain foes or effects."]),
    (brewed(1, ORC, **SHOT, specialDamage=[{"only": {}, "percent": 50}]), [],
     ["The spell deals 9 damage.", "Orc faces 50% of the roll: 4."]),
    (brewed(1, ORC, strikes=[SHOT]), [], ["Part 1 of the spell strikes Orc.", "The spell deals 9 damage."]),
    (brewed(1, ORC, only={"types": ["FEY"]}), [],
     ["Orc has no type given, and is taken to be of one that the spell affects."]),
    (brewed(1, ORC | {"unconscious": True}, only={"types": ["FEY"], "conscious": True}), [],
     ["Orc is not among those that the spell affects."]),
    (brewed(1, ORC | {"unconscious": True}), [], []),
    (brewed(1, ORC | {"spellResistance": 9}, spellResistance=False), [],
     ["Orc has spell resistance, but it does not apply to this spell."]),
    (brewed(1, {"isCaster": True}), [], []),
    *((brewed(1, {"isCaster": True} | target, **entry), [],
       ["A spell cast on oneself meets no save and no spell resistance."])
      for target, entry in (({"spellResistance": 9}, {}), ({}, {"save": WILL, "firstSave": "WILL"}))),
    (brewed(1, ORC | {"will": 0}, save=WILL, firstSave="WILL", visibleEffect=False), [15],
     ["Orc makes the save, with 15 against DC 15.", "Orc feels a tingle, without knowing what was tried.",
      "The caster knows that Orc has saved."]),
    (brewed(1, ORC | {"seen": False}), [], ["The caster can neither see nor touch Orc."]),
    (brewed(1, automation="NONE"), [], ["The casting is settled, but none of the spell's effect."]),
])
def test_the_steps_tell_what_happened_and_no_more(order, faces, steps):
    assert told(apply_spell(order, faces=faces)) == steps


test_an_outcome = cases(
    case("a target that is left alone keeps its hit points, and has no other figure", "", apply_spell,
         brewed(1, {"seen": False, "hitPoints": 5, "temporaryHitPoints": 2}, {"seen": False}), [],
         {"targets.0.hitPoints": 5, "targets.0.temporaryHitPoints": 2, "targets.1.temporaryHitPoints": None,
          "targets.0.healing": 0, "targets.0.damage": 0, "targets.0.hits": 0, "targets.0.missiles": 0,
          "targets.0.sensesAttack": False, "targets.0.casterKnows": False, "chargeHeld": False}),
    case("a spell that is not personal has no target of its own", "", apply_spell,
         brewed(1, effects=[{"condition": "DAZED"}]), [], {"targets": []}),
    case("nor has a personal one that does nothing", "", apply_spell, brewed(1, range={"kind": "PERSONAL"}), [],
         {"targets": []}),
    case("a touch armour class may be 0", "", apply_spell, brewed(1, {"touchAc": 0}, ray=True) | {"attackBonus": -2},
         [2], {"affected": 1}),
    case("a first save takes its own bonus", "", apply_spell,
         brewed(1, foe(will=3), firstSave="WILL", save=WILL | {"kind": "REFLEX"}), [12], {"targets.0.saveTotal": 15}),
    case("cover does nothing for a first save", "", apply_spell,
         brewed(1, foe(cover=4), firstSave="WILL", save=WILL | {"kind": "REFLEX"}), [14, 13],
         {"targets.0.saveTotal": 15}),
    case("of several missiles, only the first exposes an item", "", apply_spell,
         brewed(1, foe(items=[{"kind": "SHIELD"}]), missiles={"base": 2}, save=WILL, **SHOT), [1, 2],
         {"totalDamage": 18, "targets.0.exposedItem.total": 2}),
    case("penetration adds to the caster level check", "", apply_spell,
         brewed(3, {"spellResistance": 15}) | {"penetration": 2}, [10], {"targets.0.resistanceTotal": 15}),
    case("a DC needs a save", "", apply_spell, brewed(1) | {"dc": 15}, [], BadField("dc")),
    case("a save needs a DC, even with no target", "", apply_spell, brewed(1, save=WILL) | {"dc": None}, [],
         BadField("dc")),
    case("a save for disbelief needs a contact", "", apply_spell,
         brewed(1, foe(), save=WILL | {"effect": "DISBELIEF"}), [], BadField("targets.0.contact")),
    case("or a warning, and then a bonus", "", apply_spell,
         brewed(1, {"warned": True}, save=WILL | {"effect": "DISBELIEF"}), [], BadField("targets.0.will")),
    case("the willing need no bonus against a spell for the willing", "", apply_spell,
         brewed(1, {"unconscious": True}, save=WILL, willingOnly=True), [], {"affected": 1}),
)
# fmt: on


def test_the_text_gives_damage_only_where_there_may_be_some():
    fates = apply_spell(brewed(1, {"seen": False}, {}, strikes=[{"damage": {}}]), faces=[1]).text
    assert fates == "Brew — target 1 is out of reach and target 2 is affected (1 damage)"
