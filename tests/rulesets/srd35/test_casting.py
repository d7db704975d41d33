from fractions import Fraction

import pytest

from arbitre import dump
from arbitre.rulesets.srd35 import cast, casting_time, components, spell_profile, spell_range
from tests.referee import played, refused, table
from tests.rulesets.srd35.examples import (
    FIREBALL,
    answer,
    at,
    case,
    cases,
    caster,
    feet,
    meters,
    ready,
    spell,
)

FIVE_DICE = [6, 5, 4, 3, 3]
OGRE = {"name": "Ogre", "reflex": 0}
SHOCK = spell("Shock", 1, range={"kind": "TOUCH"}, damage={"count": 2})
HOLD = spell(
    "Hold", 2, range={"kind": "CLOSE"}, save={"kind": "WILL", "effect": "NEGATES"}, duration={"perLevel": 1}
)
WISH = spell("Wish", 1, components={"xp": 300, "somatic": True})
DEFENSIVELY = {"distraction": "CASTING_DEFENSIVELY"}
GRAPPLED = {"distraction": "GRAPPLED"}


def casting(described, *targets, **more):
    """A wizard of level 5, with Intelligence 18 and no Concentration modifier."""
    return {"caster": ready(described, 5), "spell": described, "targets": targets, **more}


def on_map(**more):
    return {"origin": at(10, 0), "casterSquare": at(0, 0), **more}


# fmt: off
@cases(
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
    case("a lower caster level lowers range and damage together", "caster-level", cast,
         casting(FIREBALL, OGRE, caster=ready(FIREBALL, 9), casterLevel=5), [2, *FIVE_DICE],
         {"rangeFeet": 600, "totalDamage": 21}),
    case("but not below the spell's first level", "caster-level", cast, casting(FIREBALL, casterLevel=4), [],
         "caster-level"),
    case("nor above one's own", "", cast, casting(FIREBALL, casterLevel=6), [], "caster-level"),
    case("an adjustment carries to range, damage and resistance", "caster-level-adjustment", cast,
         casting(FIREBALL, OGRE | {"spellResistance": 16}, casterLevelAdjustment=1), [10, 2, *FIVE_DICE, 1],
         {"rangeMeters": 192, "targets.0.resistanceTotal": 16, "totalDamage": 22}),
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
         {"failure": "CONCENTRATION", "concentration.#": 1, "caster.prepared": []}),
    case("no gestures in a grapple", "concentration-grapple", cast, casting(FIREBALL, distractions=[GRAPPLED]), [],
         "concentration-grapple"),
    case("an origin at the very end of the range", "", cast, casting(FIREBALL, distance=feet(600)), [],
         {"success": True}),
    case("an origin out of range loses the spell", "spell-failure", cast, casting(FIREBALL, OGRE, distance=feet(605)),
         [], {"failure": "OUT_OF_RANGE", "caster.prepared": []}),
    case("so does a barrier before it", "", cast, casting(FIREBALL, lineOfEffect=False), [],
         {"failure": "NO_LINE_OF_EFFECT"}),
    case("one target out of range is spared alone", "range-limit", cast,
         casting(HOLD, {"will": 0, "distance": meters(12)}, {"will": 0, "distance": meters(10.5)}), [3],
         {"targets.0.rule": "srd35.range-limit", "affected": 1, "durationRounds": 5}),
    case("a spell that reaches nobody fails", "targeting", cast, casting(HOLD, {"will": 0, "seen": False}), [],
         {"failure": "NO_TARGET_REACHED", "durationRounds": None}),
    case("a map decides who is caught", "area-square spread", cast,
         casting(FIREBALL, OGRE | {"square": at(13, 0)}, OGRE | {"square": at(14, 0)}, layout=on_map()),
         [2, *FIVE_DICE], {"squares.#": 44, "targets.0.damage": 21, "targets.1.fate": "NOT_REACHED"}),
    case("a wall on the map stops the casting", "", cast,
         casting(FIREBALL, layout=on_map(walls=[{"start": at(5, -9), "end": at(5, 9)}])), [],
         {"failure": "NO_LINE_OF_EFFECT"}),
    case("an area around the caster is not trimmed by its range", "", cast, casting(spell("Aura", 1,
         range={"kind": "PERSONAL"}, area={"size": feet(10)}), {"square": at(1, 0)}, layout=on_map(origin=at(0, 0))),
         [], {"squares.#": 12, "affected": 1}),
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
         casting(FIREBALL, OGRE | {"isCaster": True, "square": at(9, 0)}, layout=on_map()), [], "!targets.0.square"),
    case("the longest duration counts the lingering", "", cast,
         casting(spell("Hum", 1, duration={"kind": "CONCENTRATION", "perLevel": 1, "lingerRounds": 2})), [],
         {"durationRounds": 7}),
    case("another spell dissipates a held charge", "holding-the-charge", cast, casting(FIREBALL, holdingCharge=True),
         [], {"chargeHeld": False}),
    case("experience is lost even when the spell is", "component-xp", cast, casting(WISH, caster=ready(WISH,
         experience={"points": 1300, "levelStartsAt": 1000}), means={"armorFailure": 50}), [1],
         {"success": False, "caster.experience.points": 1000}),
    case("a missing save bonus is not guessed", "", cast, casting(FIREBALL, {"will": 3}), [], "!targets.0.reflex"),
    case("nor is a touch armour class", "", cast, casting(SHOCK, {}, attackBonus=2), [], "!targets.0.touchAc"),
    case("a description cannot contradict the sheet", "", cast, casting(FIREBALL, spell=FIREBALL | {"level": 2}), [],
         "!spell.level"),
)
def test_casting_in_one_call(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected


def needing(magic="ARCANE", means=None, **parts):
    return {"components": parts, "magic": magic, "means": means or {}}


@cases(
    case("words need a voice", "component-verbal", components, needing(verbal=True, means={"canSpeak": False}), [],
         "component-verbal"),
    case("a silent spell does not", "", components, needing(somatic=True, means={"canSpeak": False, "deafened": True}),
         [], {"success": True}),
    case("gestures need a hand", "component-somatic", components, needing(somatic=True, means={"freeHand": False}), [],
         "component-somatic"),
    case("deafness spoils on 20", "deafened-failure", components, needing(verbal=True, means={"deafened": True}), [20],
         {"mishap": "DEAFNESS"}),
    case("armour spares divine spells", "", components, needing("DIVINE", somatic=True, means={"armorFailure": 35}), [],
         {"success": True}),
    case("and those without gestures", "", components, needing(verbal=True, means={"armorFailure": 35}), [],
         {"success": True}),
    case("no pouch, no material", "component-material", components, needing(material=True, means={"pouch": False}), [],
         "component-material"),
    case("a pouch holds nothing priced", "", components, needing(material=True, materialGp=100), [],
         "component-material"),
    case("a priced material is destroyed", "", components,
         needing(material=True, materialGp=100, means={"hasMaterial": True}), [], {"materialGp": 100}),
    case("a priced focus must be owned", "component-focus", components, needing(focus=True, focusGp=1000), [],
         "component-focus"),
    case("a focus is kept", "component-focus", components, needing(focus=True), [], {"materialConsumed": False}),
    case("M/DF is a material for the arcane", "component-divine-focus", components,
         needing(materialOrDivineFocus=True, means={"hasDivineFocus": False}), [], {"materialConsumed": True}),
    case("and a holy symbol for the divine", "", components,
         needing("DIVINE", materialOrDivineFocus=True, means={"pouch": False}), [], {"materialConsumed": False}),
    case("which must be there", "", components,
         needing("DIVINE", focusOrDivineFocus=True, means={"hasDivineFocus": False}), [], "component-divine-focus"),
    case("experience cannot drop a level", "component-xp", components,
         needing(xp=301) | {"experience": {"points": 1300, "levelStartsAt": 1000}}, [], "component-xp"),
    case("a grapple needs materials in hand", "", components, needing(material=True) | {"grappled": True}, [],
         "concentration-grapple"),
    case("a minute is ten full-round actions", "casting-time decision-timing", casting_time, {"time": {"minutes": 1}},
         [], {"action": "FULL_ROUND", "rounds": 10, "choicesDue": False}),
    case("choices are made as the spell takes effect", "decision-timing", casting_time,
         {"time": {"rounds": 1}, "roundsElapsed": 1}, [], {"choicesDue": True, "roundsLeft": 0}),
    case("a free spell comes on top of the usual one", "free-action-spell", casting_time,
         {"time": {"freeAction": True}, "turn": {"castSpell": True}}, [], {"provokes": False}),
    case("but only once a round", "", casting_time, {"time": {"freeAction": True}, "turn": {"castFreeSpell": True}}, [],
         "free-action-spell"),
    case("one ordinary spell a round", "", casting_time, {"turn": {"castSpell": True}}, [], "casting-time"),
    case("no casting while concentrating", "duration-concentration", casting_time, {"turn": {"concentrating": True}},
         [], "duration-concentration"),
)
def test_components_and_casting_time(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected


def ranged(kind, level, **more):
    return {"range": {"kind": kind}, "casterLevel": level, **more}


LEVELS = [
    {"characterClass": "BARD", "level": 2},
    {"characterClass": "WIZARD", "level": 3},
    {"domain": "LUCK", "level": 4},
]


def looked_up(sheet, **entry):
    return {"caster": sheet, "spell": {"name": "Hold", "levels": LEVELS, **entry}}


@cases(
    case("close is 9 m at level 2", "range-close", spell_range, ranged("CLOSE", 2), [], {"meters": 9, "feet": 30}),
    case("still 9 m at level 3", "", spell_range, ranged("CLOSE", 3), [], {"meters": 9}),
    case("and 10.5 m at level 4", "range-limit", spell_range, ranged("CLOSE", 4, distance=feet(35)), [],
         {"meters": 10.5, "inRange": True}),
    case("medium", "range-medium", spell_range, ranged("MEDIUM", 5, distance=meters(45.1)), [],
         {"meters": 45, "feet": 150, "inRange": False}),
    case("long", "range-long", spell_range, ranged("LONG", 10), [], {"meters": 240, "feet": 800}),
    case("unlimited stays on one plane", "", spell_range, ranged("UNLIMITED", 1, samePlane=False), [],
         {"meters": None, "inRange": False}),
    case("a distance has one unit", "", spell_range, ranged("LONG", 1, distance={"feet": 5, "meters": 1.5}), [],
         "!distance.meters"),
    case("the DC follows the class's own level", "spell-level save-dc", spell_profile, looked_up(caster("BARD", 4, 15)),
         [], {"level": 2, "saveDc": 14, "castable": True}),
    case("a domain gives its level", "", spell_profile, looked_up(caster("CLERIC", 7, domains=["LUCK", "SUN"])), [],
         {"level": 4, "domainOnly": True}),
    case("even before the class list does", "", spell_profile,
         looked_up(caster("CLERIC", 7, domains=["LUCK"]), levels=[*LEVELS, {"characterClass": "CLERIC", "level": 5}]),
         [], {"level": 4, "domainOnly": True, "castable": True, "saveDc": 18}),
    case("until the list catches up", "", spell_profile,
         looked_up(caster("CLERIC", 9, domains=["LUCK"]), levels=[*LEVELS, {"characterClass": "CLERIC", "level": 5}]),
         [], {"level": 5, "domainOnly": False}),
    case("a ray is an attack, with no save or damage", "", spell_profile, looked_up(caster("WIZARD", 5), ray=True), [],
         {"attack": True}),
    case("a spell on no list", "", spell_profile, looked_up(caster("DRUID", 7)), [],
         {"level": None, "castable": False}),
    case("too low an ability", "minimum-ability", spell_profile, looked_up(caster("WIZARD", 5, 12)), [],
         {"castable": False}),
    case("forcing a save is an attack", "is-attack", spell_profile,
         looked_up(caster("WIZARD", 5), save=HOLD["save"], school="ENCHANTMENT"), [],
         {"attack": True, "mindAffecting": True}),
    case("a harmless save is not", "", spell_profile, looked_up(caster("WIZARD", 5), save=HOLD["save"], harmless=True),
         [], {"attack": False}),
    case("nor is a summoning", "", spell_profile,
         looked_up(caster("WIZARD", 5), school="CONJURATION", subschool="SUMMONING"), [], {"attack": False}),
    case("a subschool belongs to its school", "", spell_profile,
         looked_up(caster("WIZARD", 5), school="EVOCATION", subschool="CHARM"), [], "!spell.subschool"),
)
def test_ranges_and_spell_entries(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected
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


def test_odds_stay_exact_on_a_large_map():
    storm = FIREBALL | {"area": {"size": feet(80), "propagation": "SPREAD"}}
    ogres = [OGRE | {"square": at(10, row)} for row in (0, 1, 2, 40)]
    odds = cast.odds(casting(storm, *ogres, layout=on_map(solidSquares=[at(12, 0)])), "affected")
    assert odds.chance(3) == Fraction(16, 20) ** 3


def test_the_mean_damage_of_a_fireball_weighs_full_and_half():
    full, half = 17.5, 17.5 / 2 - 0.25
    assert cast.odds(casting(FIREBALL, OGRE), "totalDamage").mean == pytest.approx(0.8 * full + 0.2 * half)


@pytest.mark.rule("srd35.schools", "srd35.descriptors", "srd35.spell-level", "srd35.is-attack")
def test_the_lists_have_as_many_entries_as_the_book():
    branches = {row["school"]: len(row["subschools"]) for row in table("srd35.schools")}
    assert len(branches) == 8
    assert {school: count for school, count in branches.items() if count} == {
        "CONJURATION": 5,
        "DIVINATION": 1,
        "ENCHANTMENT": 2,
        "ILLUSION": 5,
    }
    assert [len(table(f"srd35.{name}")) for name in ("universal-spells", "descriptors", "domains")] == [
        5,
        19,
        22,
    ]
    assert [row["action"] for row in table("srd35.attacks") if not row["attack"]] == ["SUMMONING"]
