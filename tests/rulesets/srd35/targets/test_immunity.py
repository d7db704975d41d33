from arbitre.rulesets.srd35 import apply_spell
from tests.referee import BadField, case, cases
from tests.rulesets.srd35.builders import WILL, applied, by_id, foe

BLIND = foe(immunities=["SIGHT"])
CORPSE = foe(hitPoints=-10)
CRATE = {"kind": "OBJECT"}
HELD = CRATE | {"object": {"attended": True}}
FATE = "targets.0.fate"

# fmt: off
test_immunity = cases(
    case("only the unconscious are willing by default", "willing-target", apply_spell,
         applied({"unconscious": True}, {}, willingOnly=True), [],
         {"targets.0.fate": "AFFECTED", "targets.1.rule": "srd35.willing-target"}),
    case("living excludes undead and constructs", "area-subjects", apply_spell,
         applied({"kind": "UNDEAD"}, {"kind": "CONSTRUCT"}, {}, subjects="LIVING_CREATURES"), [],
         {"affected": 1, "targets.2.fate": "AFFECTED"}),
    case("a phantasm needs an Intelligence of 1", "mind-affecting", apply_spell,
         applied({"intelligence": 0}, {"intelligence": 1}, school="ILLUSION", subschool="PHANTASM"), [],
         {"targets.0.fate": "UNAFFECTED", "affected": 1}),
    case("a command must be understood", "language-dependent", apply_spell,
         applied({"understands": False}, descriptors=["LANGUAGE_DEPENDENT"]), [], {"affected": 0}),
    case("which an object cannot", "language-dependent", apply_spell,
         applied({"kind": "OBJECT"}, descriptors=["LANGUAGE_DEPENDENT"]), [], {"affected": 0}),
    case("items have no mind for a natural 1 to expose", "", apply_spell,
         applied({"will": 0, "items": [{"kind": "SHIELD"}]}, save=WILL, damage={}, school="ENCHANTMENT"), [1, 5],
         {"totalDamage": 5, "targets.0.exposedItem": None}),
    *(case(f"{id} needs no eyes", "", apply_spell, by_id(id, 12, BLIND), 2, {FATE: "AFFECTED"})
      for id in ("seeming", "nightmare", "silence", "phantasmal-killer")),
    *(case(f"the blind meet {id}", "", apply_spell, by_id(id, 12, BLIND | {"contact": "STUDIED"}), 2,
           {FATE: fate})
      for id, fate in (("ghost-sound", "AFFECTED"), ("minor-image", "AFFECTED"), ("shadow-evocation", "AFFECTED"),
                       ("silent-image", "UNAFFECTED"), ("illusory-wall", "UNAFFECTED"))),
    case("the unconscious see no flare", "", apply_spell, by_id("flare", 1, foe(unconscious=True)), [],
         {FATE: "UNAFFECTED"}),
    case("a target with no type is an ordinary animal to calm animals", "eligible-target", apply_spell,
         by_id("calm-animals", 5, foe(hitDice=2), foe(hitDice=2, intelligence=3)), [1, 1, 2],
         {FATE: "AFFECTED", "targets.1.fate": "UNAFFECTED"}),
    case("foresight watches over another, who gets no bonus", "", apply_spell, by_id("foresight", 17, foe()), [],
         {FATE: "AFFECTED", "targets.0.modifiers": []}),
    case("and who may refuse it", "", apply_spell, by_id("foresight", 17, foe(resistsHarmless=True)), [10, 15],
         {FATE: "SAVED"}),
    case("a corpse can be animated, but neither the living nor a destroyed zombie", "area-subjects", apply_spell,
         by_id("animate-dead", 9, CORPSE, {"hitPoints": -9}, {"creatureType": "UNDEAD", "hitPoints": 0}), [],
         {FATE: "AFFECTED", "affected": 1}),
    case("as an object, it has no save against gentle repose", "", apply_spell, by_id("gentle-repose", 3, CORPSE),
         [10], {FATE: "AFFECTED"}),
    *(case(f"{id} does nothing to the living", "", apply_spell, by_id(id, 17, foe(hitPoints=-9)), [],
           {FATE: "UNAFFECTED"}) for id in ("speak-with-dead", "soul-bind")),
    *(case(f"{id} brings back one who was destroyed as an undead", "", apply_spell,
           by_id(id, 17, {"creatureType": "UNDEAD", "hitPoints": left}), [], {"affected": affected})
      for id, left, affected in (("resurrection", 0, 1), ("true-resurrection", 0, 1), ("resurrection", 1, 0),
                                 ("raise-dead", 0, 0))),
    case("a crate is teleported without consent, unless it is held or magical", "willing-target", apply_spell,
         by_id("teleport", 9, CRATE, CRATE | {"object": {"attended": True}}, CRATE | {"object": {"casterLevel": 1}}),
         [], {FATE: "AFFECTED", "affected": 1}),
    case("glitterdust covers an object, and does not blind it", "", apply_spell, by_id("glitterdust", 3, CRATE), [],
         {"targets.0.modifiers.0.value": -40, "targets.0.effects": []}),
    case("a save negates a gust of wind", "", apply_spell, by_id("gust-of-wind", 3, foe()), [15], {FATE: "SAVED"}),
    case("harm acts as heal on the undead, so a save negates it", "", apply_spell,
         by_id("harm", 11, foe(creatureType="UNDEAD", resistsHarmless=True)), [10, 15], {"totalHealing": 0}),
    case("an extended sigil holds for twice 1d4 days and one a level", "", apply_spell,
         by_id("sepia-snake-sigil", 5, foe(), metamagic=["EXTEND"]), [2, 1],
         {"targets.0.effects.0.rounds": 12 * 14_400}),
    *(case(f"an object sees through {id}", "disbelief", apply_spell,
           by_id(id, 17, CRATE, CRATE | {"object": {"attended": True}}), [], {FATE: "SAVED", "affected": 0})
      for id in ("shadow-evocation", "greater-shadow-evocation", "shadow-conjuration", "shades")),
    case("but not through a figment", "", apply_spell, by_id("major-image", 5, CRATE), [], {FATE: "AFFECTED"}),
    case("deathwatch shows a construct", "", apply_spell, by_id("deathwatch", 1, {"creatureType": "CONSTRUCT"}), [],
         {FATE: "AFFECTED"}),
    case("disintegrate spares equipment", "", apply_spell, by_id("disintegrate", 1, foe(items=[{"kind": "SHIELD"}])),
         [10, 1, 3, 3], {"totalDamage": 6, "targets.0.exposedItem": None}),
    *(case(f"{id} spares a magic item", "eligible-target", apply_spell,
           by_id(id, 1, CRATE | {"object": {"casterLevel": 1}, "willing": True}), [], {FATE: "UNAFFECTED"})
      for id in ("polymorph-any-object", "animate-objects", "mage-hand", "shrink-item", "rusting-grasp", "shatter",
                 "shillelagh")),
    case("shatter exposes only what is not magical", "", apply_spell,
         by_id("shatter", 1, foe(items=[{"kind": "SHIELD", "casterLevel": 3}, {"kind": "ARMOR"}])), [1, 4, 2],
         {"targets.0.exposedItem.index": 1, "targets.0.exposedItem.damage": 4}),
    case("animated plants entangle the unseen, and their caster saves like any other", "", apply_spell,
         by_id("animate-plants", 13, foe(seen=False), foe(isCaster=True)), [2, 15],
         {FATE: "AFFECTED", "targets.1.fate": "SAVED"}),
    case("but not a plain object", "", apply_spell, by_id("polymorph-any-object", 15, CRATE), [], {FATE: "AFFECTED"}),
    case("an undead with no type takes no critical hit from a spell of the compendium", "", apply_spell,
         by_id("ray-of-frost", 1, foe(kind="UNDEAD")), [20, 3], {"totalDamage": 3}),
    *(case(f"{id} needs no attack against what lies there", "", apply_spell, by_id(id, 3, target), [],
           {FATE: "AFFECTED"}) for id, target in (("light", CRATE), ("gentle-repose", {"hitPoints": -10}))),
    *(case(f"{id} has to hit it", "", apply_spell, by_id(id, 3, target), [], BadField("targets.0.touchAc"))
      for id, target in (("light", HELD), ("shocking-grasp", CRATE))),
    case("homebrew may only observe", "", apply_spell,
         applied({"creatureType": "CONSTRUCT"}, school="NECROMANCY", observes=True), [], {FATE: "AFFECTED"}),
    case("or spare magic items", "", apply_spell,
         applied(CRATE | {"object": {"casterLevel": 1}}, only={"exceptMagicItems": True}), [], {FATE: "UNAFFECTED"}),
    case("or held ones", "", apply_spell, applied(HELD, only={"unattended": True}), [], {FATE: "UNAFFECTED"}),
    *(case(f"{id} does nothing to {target}", "", apply_spell, by_id(id, 12, target), [], {FATE: "UNAFFECTED"})
      for id, target in (
        ("bears-endurance", {"creatureType": "UNDEAD"}), ("bears-endurance", {"kind": "CONSTRUCT"}),
        ("bulls-strength", {"subtypes": ["INCORPOREAL"]}), ("foxs-cunning", {"creatureType": "VERMIN"}),
        ("mage-hand", HELD), ("animate-objects", HELD), ("dream", {"creatureType": "ELEMENTAL"}),
        ("awaken", {"creatureType": "HUMANOID"}), ("fabricate", {}), ("locate-object", {}), ("locate-creature", CRATE),
        ("speak-with-dead", {"creatureType": "UNDEAD", "hitPoints": -10}), ("move-earth", {"subtypes": ["EARTH"]}),
        ("instant-summons", HELD), ("shapechange", {"creatureType": "PLANT", "isCaster": True}),
        ("plant-growth", {"creatureType": "PLANT"}), ("diminish-plants", {"creatureType": "PLANT"}))),
    case("a lich's transformation leaves out Constitution", "", apply_spell,
         by_id("transformation", 12, {"creatureType": "UNDEAD", "isCaster": True}), [],
         {"targets.0.modifiers.length": 4, "targets.0.modifiers.2.appliesTo": "ARMOR_CLASS"}),
    case("mindfire finds no Intelligence in vermin", "", apply_spell,
         by_id("contagion", 7, {"creatureType": "VERMIN", "willing": True}, spell={"version": "mindfire"}), [],
         {"targets.0.effects.length": 1, "targets.0.effects.0.condition": "DISEASED"}),
    case("stone to flesh frees a creature with no save", "", apply_spell, by_id("stone-to-flesh", 11, {}), [],
         {"targets.0.removed": ["PETRIFIED"]}),
    *(case(f"{target} saves against it", "", apply_spell, by_id("stone-to-flesh", 11, target), [15], {FATE: "SAVED"})
      for target in (foe(creatureType="CONSTRUCT"), CRATE | {"object": {"casterLevel": 1}})),
    case("a new body has no disease or poison", "", apply_spell, by_id("reincarnate", 7, {"hitPoints": -10}), [],
         {"targets.0.removed.3": "DISEASED", "targets.0.removed.4": "POISONED"}),
)
# fmt: on
