"""Limits, costs and later uses that single entries of the compendium have, as the reference gives them."""

from arbitre.rulesets.srd35 import apply_spell, cast
from tests.referee import Refused, case, cases
from tests.rulesets.srd35.builders import by_id, caster, foe

FATE, CONDITION = "targets.0.fate", "targets.0.effects.0.condition"


def entry(statement, input, faces, expected):
    return case(statement, "", apply_spell, input, faces, expected)


def later(id, level, version, *targets):
    return by_id(id, level, *targets, spell={"version": version})


def casting(id, level, **more):
    sheet = caster("WIZARD", 17, 20, prepared=[{"id": id, "level": level}], **more)
    return {"caster": sheet, "spell": {"id": id}, "means": {"hasMaterial": True}}


def visitor(alignment):
    return foe(alignment=alignment, subtypes=["EXTRAPLANAR"])


def outsider(hit_dice):
    return foe(creatureType="OUTSIDER", hitDice=hit_dice)


# fmt: off
test_an_entry_does_what_the_reference_says = cases(
    *(entry(f"dispel {word} banishes only the {hated} of another plane",
            later(f"dispel-{word}", 9, "banishing", visitor(hated), visitor("NEUTRAL"), foe(alignment=hated)), [2],
            {CONDITION: "BANISHED", "affected": 1})
      for word, hated in [("evil", "NEUTRAL_EVIL"), ("good", "NEUTRAL_GOOD"), ("law", "LAWFUL_NEUTRAL"),
                          ("chaos", "CHAOTIC_NEUTRAL")]),
    entry("and wards none but its caster", by_id("dispel-evil", 9, foe()), [], {"targets.0.modifiers": []}),
    entry("a forbiddance deals 12d6 to the opposite alignment", later("forbiddance", 11, "opposed", foe()), 2,
          {"totalDamage": 24}),
    *(entry(f"{id} is for creatures", by_id(id, 11, {"kind": "OBJECT"}), [], {FATE: "UNAFFECTED"})
      for id in ["forbiddance", "black-tentacles", "wall-of-thorns", "scrying", "greater-scrying"]),
    entry("no foe is sequestered", by_id("sequester", 13, foe()), [], {FATE: "UNAFFECTED"}),
    entry("the willing are, despite resistance", by_id("sequester", 13, {"willing": True, "spellResistance": 40}),
          [], {"targets.0.effects.1.condition": "COMATOSE"}),
    entry("an acorn deals 1d6 a level, with no save", later("fire-seeds", 11, "acorn", foe()), [3] * 11,
          {"totalDamage": 33}),
    entry("and splashes 1 a die, 20 at most", later("fire-seeds", 25, "splash", foe(), foe()), [2, 20],
          {"targets.0.damage": 20, "targets.1.damage": 10}),
    entry("greased armour helps to escape", later("grease", 3, "armor", {}), [],
          {"targets.0.modifiers.0.value": 10, "targets.0.modifiers.0.rounds": 3}),
    *(entry(f"{id} holds {most} hit dice {word}", by_id(id, 15, outsider(most + over)), [] if over else [2],
            {"affected": 1 - over})
      for id, most in [("lesser-planar-binding", 6), ("planar-binding", 12), ("greater-planar-binding", 18)]
      for over, word in enumerate(["in all", "and no more"])),
    entry("a creature has no save against analyze dweomer", by_id("analyze-dweomer", 11, {}), [], {"affected": 1}),
    entry("one creature is scried", by_id("scrying", 7, foe(), foe()), [], Refused("target-limit")),
    entry("a bond needs an Intelligence of 3", by_id("telepathic-bond", 9, {"willing": True, "intelligence": 2}), [],
          {FATE: "UNAFFECTED"}),
    entry("a messenger is compelled", by_id("animal-messenger", 3, {"creatureType": "ANIMAL"}), [],
          {CONDITION: "COMPELLED"}),
    entry("no clever animal calms", by_id("calm-animals", 3, foe(creatureType="ANIMAL", hitDice=1, intelligence=3)),
          2, {FATE: "UNAFFECTED"}),
    entry("calm ends confusion", by_id("calm-emotions", 3, foe()), [2], {"targets.0.removed": ["CONFUSED"]}),
    case("a gate stays open a round a level", "", cast, casting("gate", 9), [], {"durationRounds": 17}),
    case("a binding takes props and opals", "", cast, casting("binding", 8), [], {"materialGp": 1_000}),
    case("a permanency costs 500 XP at least", "", cast,
         casting("permanency", 5, experience={"points": 900, "levelStartsAt": 0}), [],
         {"caster.experience.points": 400}),
)
# fmt: on
