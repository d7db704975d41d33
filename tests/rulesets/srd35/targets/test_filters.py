import pytest

from arbitre import compendium
from arbitre.rulesets.srd35 import apply_spell, cast
from tests.referee import BadField, Refused, case, cases, played, table
from tests.rulesets.srd35.builders import WILL, at, brewed, by_id, caster, feet, foe

UNAFFECTED = {"targets.0.fate": "UNAFFECTED"}
IMMUNE = UNAFFECTED | {"targets.0.rule": "srd35.immunity"}
CLERIC = caster("CLERIC", 1, prepared=[{"id": "bless"}])


def blessing(origin, **target):
    layout = {"origin": origin, "casterSquare": at(0, 0)}
    return {
        "caster": CLERIC,
        "spell": {"id": "bless"},
        "layout": layout,
        "targets": [{"square": at(3, 0), **target}],
    }


# fmt: off
test_eligibility = cases(
    case("hold person holds a humanoid", "", apply_spell, by_id("hold-person", 5, foe(creatureType="HUMANOID")), [14],
         {"targets.0.effects.0.condition": "PARALYZED", "targets.0.effects.0.rounds": 5}),
    case("a target of no type is taken to suit", "eligible-target", apply_spell, by_id("hold-person", 5, foe()), [15],
         {"targets.0.fate": "SAVED", "targets.0.effects": []}),
    case("but not to be undead", "eligible-target", apply_spell, by_id("disrupt-undead", 1, foe()), [10], UNAFFECTED),
    case("daze reaches 4 hit dice", "", apply_spell, by_id("daze", 1, foe(hitDice=4)), [2], {"affected": 1}),
    case("and not 5", "eligible-target", apply_spell, by_id("daze", 1, foe(hitDice=5)), [], UNAFFECTED),
    case("a power word kills at 100 hit points", "", apply_spell, by_id("power-word-kill", 17, {"hitPoints": 100}), [],
         {"targets.0.hitPoints": -10, "targets.0.effects.0.condition": "DEAD", "targets.0.effects.length": 1}),
    case("and not at 101", "eligible-target", apply_spell, by_id("power-word-kill", 17, {"hitPoints": 101}), [],
         UNAFFECTED | {"targets.0.hitPoints": 101}),
    case("it needs their hit points", "", apply_spell, by_id("power-word-kill", 17, {}), [],
         BadField("targets.0.hitPoints")),
    case("an animal does not get the joke", "eligible-target", apply_spell,
         by_id("hideous-laughter", 3, foe(creatureType="ANIMAL")), [], UNAFFECTED),
    case("holy smite needs an alignment", "", apply_spell, by_id("holy-smite", 7, foe()), [],
         BadField("targets.0.alignment")),
    case("bless passes a foe by", "eligible-target", cast, blessing(at(0, 0), side="FOE"), [], UNAFFECTED),
    case("on a map it needs sides", "", cast, blessing(at(0, 0)), [], BadField("targets.0.side")),
    case("and is centred on the caster", "sphere", cast, blessing(at(2, 0), side="ALLY"), [], Refused("sphere")),
    case("an area around the caster stops at its size", "area-square", apply_spell,
         brewed(1, {"distance": feet(15)}, range={"kind": "LONG"}, area={"size": feet(10)}, aroundCaster=True), [],
         {"targets.0.fate": "NOT_REACHED"}),
    case("homebrew can use every filter", "", apply_spell,
         brewed(6, {"creatureType": "FEY", "subtypes": ["AIR"], "alignment": "CHAOTIC_GOOD", "side": "FOE",
               "hitDice": 4, "hitPoints": 9, "intelligence": 8}, only={"types": ["FEY"], "exceptTypes": ["OOZE"],
               "subtype": "AIR", "exceptSubtype": "FIRE", "leaning": "GOOD", "exceptLeaning": "LAWFUL", "side": "FOE",
               "isCaster": False, "minHitDice": 4, "maxHitDice": 4, "levelsBelow": 2, "minHitPoints": 9,
               "maxHitPoints": 9, "minIntelligence": 8, "maxIntelligence": 8}), [], {"affected": 1}),
    case("or ask for the conscious", "eligible-target", apply_spell,
         brewed(1, {"unconscious": True}, only={"conscious": True}), [], UNAFFECTED),
    case("or spare a leaning", "eligible-target", apply_spell,
         brewed(1, {"alignment": "LAWFUL_GOOD"}, only={"exceptLeaning": "GOOD"}), [], UNAFFECTED),
    case("want one", "eligible-target", apply_spell, brewed(1, {"alignment": "NEUTRAL"}, only={"leaning": "GOOD"}), [],
         UNAFFECTED),
    case("spare a type", "eligible-target", apply_spell,
         brewed(1, {"creatureType": "FEY"}, only={"exceptTypes": ["FEY"]}), [], UNAFFECTED),
    case("spare a subtype", "eligible-target", apply_spell,
         brewed(1, {"subtypes": ["AIR"]}, only={"exceptSubtype": "AIR"}), [], UNAFFECTED),
    case("or a side", "eligible-target", apply_spell, brewed(1, {"side": "FOE"}, only={"side": "ALLY"}), [],
         UNAFFECTED),
    case("a type cannot contradict the kind", "", apply_spell, brewed(1, {"kind": "UNDEAD", "creatureType": "FEY"}), [],
         BadField("targets.0.creatureType")),
    case("hit dice above 1 are whole", "", apply_spell, brewed(1, {"hitDice": 1.5}), [], BadField("targets.0.hitDice")),
    case("hit points stop at their maximum", "", apply_spell, brewed(1, {"hitPoints": 9, "maxHitPoints": 8}), [],
         BadField("targets.0.hitPoints")),
    case("the caster is no foe", "", apply_spell, brewed(1, {"isCaster": True, "side": "FOE"}), [],
         BadField("targets.0.side")),
)

test_immunities = cases(
    case("a dragon cannot be held", "immunity", apply_spell, by_id("hold-monster", 9, {"creatureType": "DRAGON"}), [],
         IMMUNE),
    case("a plant has no mind to confuse", "immunity", apply_spell, by_id("confusion", 7, {"creatureType": "PLANT"}),
         [], IMMUNE),
    case("the kind UNDEAD is enough against effects", "immunity", apply_spell,
         by_id("confusion", 7, {"kind": "UNDEAD"}), [], IMMUNE),
    case("the undead make no Fortitude save", "immunity", apply_spell,
         by_id("flesh-to-stone", 11, {"creatureType": "UNDEAD"}), [], IMMUNE),
    case("unless the spell works on objects", "", apply_spell, by_id("disintegrate", 11, foe(creatureType="UNDEAD")),
         [10, 15, 1, 1, 1, 1, 1], {"totalDamage": 5}),
    case("necromancy does nothing to a construct", "immunity", apply_spell,
         by_id("bestow-curse", 5, foe(creatureType="CONSTRUCT")), [10], IMMUNE),
    case("an elemental takes no critical hit", "", apply_spell, by_id("ray-of-frost", 1, foe(creatureType="ELEMENTAL")),
         [20, 3], {"totalDamage": 3, "targets.0.critical": False}),
    case("nor poison", "immunity", apply_spell, by_id("poison", 7, foe(creatureType="ELEMENTAL")), [10], IMMUNE),
    case("it is damaged by a sound burst, but not stunned", "immunity", apply_spell,
         by_id("sound-burst", 3, foe(creatureType="ELEMENTAL")), [2, 8], {"totalDamage": 8, "targets.0.effects": []}),
    case("an elf is given its own immunity", "immunity", apply_spell,
         by_id("sleep", 1, {"hitDice": 1, "immunities": ["SLEEP"]}), [], IMMUNE),
    case("a paladin knows no fear", "immunity", apply_spell, by_id("doom", 1, {"immunities": ["FEAR"]}), [], IMMUNE),
    case("a death ward stops a finger of death", "immunity", apply_spell,
         by_id("finger-of-death", 13, {"immunities": ["DEATH"]}), [], IMMUNE),
    case("homebrew names what stops it", "immunity", apply_spell,
         brewed(1, {"creatureType": "OOZE"}, stoppedBy=["SIGHT"]), [], IMMUNE),
)
# fmt: on


@pytest.mark.rule("srd35.immunity")
@pytest.mark.parametrize(
    ("immunity", "types"),
    [
        ("MIND_AFFECTING", "CONSTRUCT OOZE PLANT UNDEAD VERMIN"),
        ("CRITICAL_HITS", "CONSTRUCT ELEMENTAL OOZE PLANT UNDEAD"),
        ("PARALYSIS", "CONSTRUCT DRAGON ELEMENTAL OOZE PLANT UNDEAD"),
        ("POLYMORPH", "OOZE PLANT"),
        ("DEATH", "CONSTRUCT UNDEAD"),
    ],
)
def test_each_type_has_the_immunities_of_the_reference(immunity, types):
    rows = table("srd35.creature-types")
    assert [row["creatureType"] for row in rows if immunity in row["immunities"]] == types.split()


@pytest.mark.parametrize(
    ("hit_dice", "conditions"),
    [
        (14, ""),
        (13, "DEAFENED"),
        (9, "DEAFENED BLINDED"),
        (8, "DEAFENED BLINDED PARALYZED"),
        (3, "DEAFENED BLINDED PARALYZED DEAD"),
    ],
)
def test_a_holy_word_strikes_harder_the_weaker_its_target(hit_dice, conditions):
    outcome = played(
        apply_spell, by_id("holy-word", 13, {"hitDice": hit_dice, "alignment": "NEUTRAL"}), 1
    ).targets[0]
    assert [each.condition for each in outcome.effects] == conditions.split()


# fmt: off
test_what_a_filter_reads = cases(
    case("morale means nothing to the undead", "immunity", apply_spell,
         by_id("heroes-feast", 11, {"creatureType": "UNDEAD"}, {}), 1,
         {"targets.0.modifiers": [], "targets.0.effects.length": 1, "targets.1.modifiers.length": 2}),
    case("a paladin takes nothing from a contagion", "immunity", apply_spell,
         by_id("contagion", 7, foe(immunities=["DISEASE"])), [10], IMMUNE),
    *(case(f"{id} has no hold on the incorporeal", "eligible-target", apply_spell,
           by_id(id, 7, {"subtypes": ["INCORPOREAL"]}), [], UNAFFECTED)
      for id in ("black-tentacles", "entangle", "grease", "snare", "web")),
    *(case(f"{target} has no flesh to turn to stone", "eligible-target", apply_spell,
           by_id("flesh-to-stone", 11, target), [], UNAFFECTED)
      for target in ({"subtypes": ["INCORPOREAL"]}, {"creatureType": "ELEMENTAL"}, {"creatureType": "PLANT"})),
    *(case(f"only objects: {wanted}", "eligible-target", apply_spell,
           brewed(1, {"kind": "OBJECT"}, {}, {}, only={"isObject": wanted}), [], {"affected": 2 - wanted})
      for wanted in (True, False)),
    *(case(f"{target} has an Intelligence of {score}", "", apply_spell,
           brewed(1, target, only={"minIntelligence": score, "maxIntelligence": score}), [], {"affected": 1})
      for target, score in (({}, 10), ({"kind": "OBJECT"}, 0), ({"creatureType": "ANIMAL"}, 2),
                            ({"creatureType": "OOZE"}, 0), ({"creatureType": "VERMIN"}, 0))),
    *(case(f"{only} needs {field}", "", apply_spell, brewed(1, {}, only=only), [], BadField(f"targets.0.{field}"))
      for only, field in (({"minHitDice": 2}, "hitDice"), ({"maxHitDice": 2}, "hitDice"),
                          ({"levelsBelow": 0}, "hitDice"), ({"minHitPoints": 0}, "hitPoints"),
                          ({"leaning": "GOOD"}, "alignment"))),
    *(case(f"an object has no figure to meet {only}", "", apply_spell, brewed(9, {"kind": "OBJECT"}, only=only), [],
           UNAFFECTED) for only in ({"minHitDice": 1}, {"maxHitPoints": 9})),
    case("special damage needs its figures too", "", apply_spell,
         brewed(1, {}, damage={}, specialDamage=[{"only": {"side": "FOE"}, "percent": 50}]), [],
         BadField("targets.0.side")),
    case("the caster's side is known", "", apply_spell, by_id("prayer", 5, {"isCaster": True}), [],
         {"targets.0.modifiers.0.value": 1}),
    case("off a map, those listed for a blessing are allies", "", apply_spell, by_id("bless", 1, {}), [],
         {"affected": 1}),
    case("a construct is not taken for a person", "", apply_spell,
         brewed(1, {"kind": "CONSTRUCT"}, only={"types": ["HUMANOID"]}), [], UNAFFECTED),
    *(case(f"an ooze and an illusion with {entry}", "", apply_spell,
           brewed(1, foe(creatureType="OOZE"), school="ILLUSION", **entry), [], {"affected": affected})
      for entry, affected in (({"save": WILL}, 0), ({}, 1), ({"save": WILL, "harmless": True}, 1))),
    case("the undead may take a harmless Fortitude spell", "", apply_spell,
         by_id("haste", 5, {"creatureType": "UNDEAD"}), [], {"affected": 1}),
    case("the kind alone stops no plain spell", "", apply_spell, brewed(1, {"kind": "UNDEAD"}, descriptors=["DEATH"]),
         [], {"affected": 1}),
    *(case(f"{target} is a sound target", "", apply_spell, brewed(1, target), [], {"affected": 1})
      for target in ({"hitDice": 0.9}, {"hitDice": 3}, {"hitPoints": 8, "maxHitPoints": 8},
                     {"hitPoints": 0, "maxHitPoints": 1}, {"kind": "UNDEAD", "creatureType": "UNDEAD"},
                     {"isCaster": True, "side": "ALLY"})),
    *(case(f"{target} is not", "", apply_spell, brewed(1, target), [], BadField(f"targets.0.{field}"))
      for target, field in (({"hitDice": 2.5}, "hitDice"), ({"maxHitPoints": 8}, "maxHitPoints"),
                            ({"temporaryHitPoints": 1}, "temporaryHitPoints"), ({"warned": True}, "warned"),
                            ({"willing": True, "resistsHarmless": True}, "resistsHarmless"))),
)
# fmt: on


def test_no_entry_leaves_an_object_in_a_creatures_condition():
    """An object may be hidden, changed or shut in."""
    spells = [
        each.id for each in compendium("srd35", "spells") if each.effects and each.subjects == "ANYTHING"
    ]
    thing = foe(kind="OBJECT", willing=True)
    outcomes = [played(apply_spell, by_id(id, 17, thing), 2).targets[0] for id in spells]
    conditions = {effect.condition for each in outcomes for effect in each.effects}
    assert conditions == {"INVISIBLE", "POLYMORPHED", "IMMOBILIZED"}
