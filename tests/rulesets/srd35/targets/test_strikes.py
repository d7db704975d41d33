import pytest

from arbitre import compendium, srd35
from arbitre.rulesets.srd35 import aim, apply_spell, cast, spell_profile
from tests.referee import BadField, case, cases, played
from tests.rulesets.srd35.builders import WILL, at, brewed, by_id, caster, foe

GIANT = foe(hitDice=12, hitPoints=200)
ONE = {"count": 0, "bonus": 1}
SCALD = {
    "damage": ONE | {"bonus": 8},
    "energy": "FIRE",
    "save": WILL | {"effect": "HALF"},
    "spellResistance": True,
}
SCALD |= {"stoppedBy": ["POISON"]}


def sprayed(*targets, **more):
    return by_id("prismatic-spray", 13, *targets, **more)


def crossing(*targets):
    return by_id("prismatic-wall", 15, *targets, spell={"version": "crossing"})


def casting(id, level, *targets, **spell):
    sheet = caster("WIZARD", 15, prepared=[{"id": id, "level": level}])
    return {"caster": sheet, "spell": {"id": id, **spell}, "targets": targets}


# fmt: off
test_a_prismatic_spray = cases(
    case("red, orange and yellow deal 20, 40 and 80", "spell-effect", apply_spell, sprayed(GIANT, GIANT, GIANT),
         [1, 14, 2, 14, 3, 14], {"targets.0.hitPoints": 180, "targets.1.hitPoints": 160, "targets.2.hitPoints": 120,
         "affected": 3}),
    case("a save halves, and then resistance counts", "", apply_spell,
         sprayed(GIANT | {"energyResistances": [{"energy": "ACID", "amount": 5}]}), [2, 15],
         {"totalDamage": 15, "targets.0.fate": "SAVED", "targets.0.saveTotal": 15}),
    case("evasion serves", "", apply_spell, sprayed(GIANT | {"evasion": "EVASION"}), [3, 15], {"totalDamage": 0}),
    case("green kills", "", apply_spell, sprayed(GIANT), [4, 14],
         {"targets.0.hitPoints": -10, "targets.0.effects.0.condition": "DEAD"}),
    case("or takes Constitution", "", apply_spell, sprayed(GIANT), [4, 15, 3],
         {"targets.0.effects.0.condition": "CONSTITUTION_DAMAGE", "targets.0.effects.0.amount": 3}),
    case("but is poison", "immunity", apply_spell, sprayed(GIANT | {"creatureType": "PLANT"}), [4],
         {"targets.0.fate": "UNAFFECTED", "targets.0.rule": "srd35.immunity"}),
    case("blue, indigo and violet leave their conditions for good", "", apply_spell, sprayed(GIANT, GIANT, GIANT),
         [5, 2, 6, 2, 7, 2], {"targets.0.effects.0.condition": "PETRIFIED", "targets.1.effects.0.condition": "CONFUSED",
         "targets.2.effects.0.condition": "BANISHED", "targets.1.effects.0.rounds": None}),
    case("an 8 brings two beams, and only the last state stands", "", apply_spell, sprayed(GIANT | {"hitPoints": 15}),
         [8, 1, 2, 2, 2], {"totalDamage": 60, "targets.0.hitPoints": -45, "targets.0.effects.0.condition": "DEAD"}),
    case("8 hit dice are blinded, whatever the save", "", apply_spell, sprayed(foe(hitDice=8)), [2, 3, 5, 20],
         {"targets.0.effects.0.condition": "BLINDED", "targets.0.effects.0.rounds": 5, "affected": 1}),
    case("spell resistance stops it all", "", apply_spell, sprayed(GIANT | {"spellResistance": 20}), [6],
         {"targets.0.fate": "RESISTED"}),
    case("and is checked once", "", apply_spell, sprayed(GIANT | {"spellResistance": 20}), [7, 1, 2],
         {"totalDamage": 20, "targets.0.resistanceTotal": 20}),
    case("a wizard casts it at DC 10 + 7 + 4", "save-dc", cast, casting("prismatic-spray", 7, GIANT | {"reflex": 1}),
         [1, 20], {"saveDc": 21, "totalDamage": 10}),
    case("all three saves are needed", "", apply_spell, sprayed({"hitDice": 9, "reflex": 0, "fortitude": 0}), [],
         BadField("targets.0.will")),
    case("and the DC", "", apply_spell, sprayed(GIANT, dc=None), [], BadField("dc")),
    case("it is not aimed", "", aim, {"spell": {"id": "prismatic-spray"}, "casterLevel": 13, "casterSquare": at(0, 0),
         "foes": [GIANT | {"square": at(2, 0)}]}, [], BadField("spell.strikes")),
)

test_a_later_use = cases(
    case("crossing a prismatic wall meets each colour", "", apply_spell, crossing(foe(hitPoints=100)),
         [15, 15, 15, 15, 4, 15, 15, 2], {"targets.0.hitPoints": 30, "targets.0.effects.1.condition": "BANISHED"}),
    case("until one kills", "", apply_spell, crossing(foe()), [2, 2, 2, 2], {"totalDamage": 140}),
    case("with a caster level check for each", "", apply_spell, crossing(foe(spellResistance=25)),
         [9, 10, 2, 9, 9, 9, 9, 9], {"totalDamage": 40, "affected": 1}),
    case("its caster passes", "", apply_spell, crossing({"isCaster": True}), [], {"targets.0.fate": "UNAFFECTED"}),
    case("looking at it only blinds", "", cast, casting("prismatic-wall", 8, {"hitDice": 7}), [1, 2],
         {"targets.0.effects.0.rounds": 3, "totalDamage": 0}),
    case("a burning web deals 2d4, and holds nobody", "", apply_spell,
         by_id("web", 3, {"spellResistance": 30}, spell={"version": "Burning"}), [3, 4],
         {"totalDamage": 7, "targets.0.effects": []}),
    case("resistance can be waived for it", "", apply_spell,
         by_id("forbiddance", 11, foe(spellResistance=40), spell={"version": "opposed", "spellResistance": False}),
         [2, *[1] * 12], {"totalDamage": 12, "targets.0.resistanceTotal": None}),
    case("or called for", "", apply_spell,
         by_id("web", 3, {"spellResistance": 30}, spell={"version": "burning", "spellResistance": True}), [20],
         {"targets.0.fate": "RESISTED"}),
    case("and its energy chosen", "", apply_spell,
         by_id("fire-seeds", 2, {"subtypes": ["FIRE"]}, spell={"version": "acorn", "energy": "COLD"}), [3, 3],
         {"totalDamage": 9}),
    case("even if the casting deals no damage", "", apply_spell,
         by_id("web", 3, {"subtypes": ["FIRE"]}, spell={"version": "burning", "energy": "COLD"}), [3, 3],
         {"totalDamage": 9}),
    *(case(f"but not where nothing does: {id}", "", apply_spell,
           by_id(id, 15, foe(), spell={"version": version, "energy": "COLD"}), [], BadField("spell.energy"))
      for id, version in (("web", None), ("holy-aura", "attacker"))),
    case("a storm's bolt deals 10d6", "", apply_spell,
         by_id("storm-of-vengeance", 17, foe(), spell={"version": "lightning"}), [15, *[3] * 10], {"totalDamage": 15}),
    case("an unholy aura weakens an attacker, who saves", "", apply_spell,
         by_id("unholy-aura", 15, foe(), spell={"version": "attacker"}), [14, 5],
         {"targets.0.effects.0.amount": 5, "targets.0.modifiers": []}),
    case("a neglected quest hurts one who cannot hear", "", apply_spell,
         by_id("geas-quest", 11, foe(unconscious=True), spell={"version": "disobeying"}), [1, 2, 3, 15],
         {"totalDamage": 6}),
    case("it is no casting", "", cast, casting("web", 2, version="burning"), [], BadField("spell.version")),
    case("a misspelt one is refused", "", apply_spell, by_id("web", 3, spell={"version": "burnt"}), [],
         BadField("spell.version")),
    case("a die needs several strikes", "", apply_spell, brewed(1, strikes=[{"damage": ONE}], randomStrikes=True), [],
         BadField("spell.randomStrikes")),
    case("and picks one of them", "", apply_spell,
         brewed(1, {}, strikes=[{"damage": ONE}, {"damage": ONE | {"bonus": 5}}], randomStrikes=True), [2],
         {"totalDamage": 5}),
    case("a strike does something", "", apply_spell, brewed(1, strikes=[{"save": WILL}]), [],
         BadField("spell.strikes.0.damage")),
    case("and is not disbelieved", "", apply_spell,
         brewed(1, strikes=[{"damage": ONE, "save": WILL | {"effect": "DISBELIEF"}}]), [],
         BadField("spell.strikes.0.save.effect")),
    case("a homebrew strike has its own resistance, save and energy", "", apply_spell,
         brewed(1, foe(spellResistance=5, vulnerabilities=["FIRE"]), strikes=[SCALD]) | {"dc": 15}, [4, 4, 15],
         {"totalDamage": 6}),
    case("and its own immunities", "immunity", apply_spell,
         brewed(1, foe(immunities=["POISON"]), strikes=[SCALD]) | {"dc": 15}, [], {"targets.0.fate": "UNAFFECTED"}),
    case("and its own effects", "", apply_spell,
         brewed(1, {}, strikes=[{"damage": ONE, "effects": [{"condition": "PRONE"}]}]), [],
         {"targets.0.effects.0.condition": "PRONE"}),
    case("which may name some targets only", "", apply_spell,
         brewed(1, {}, strikes=[{"damage": ONE, "effects": [{"condition": "PRONE", "only": {"types": ["FEY"]}}]}]), [],
         {"targets.0.effects": []}),
    *(case(f"and have an amount: {size}", "", apply_spell,
           brewed(1, {}, strikes=[{"effects": [{"modifies": ["WILL"], "amount": {"base": size}}]}]), [],
           {"targets.0.modifiers.0.value": size}) for size in (1, 2, 5)),
    *(case(f"a strike of the version {version} is an attack: {attack}", "", spell_profile,
           {"caster": caster("WIZARD", 1), "spell": brewed(1, strikes=[{"damage": ONE, "version": version}])["spell"]},
           [], {"attack": attack}) for version, attack in ((None, True), ("later", False))),
    case("homebrew strikes follow its own damage", "", apply_spell,
         brewed(1, {"hitPoints": 5, "temporaryHitPoints": 3}, damage=ONE, strikes=[{"damage": ONE}] * 3), [],
         {"totalDamage": 4, "targets.0.hitPoints": 4, "targets.0.temporaryHitPoints": 0}),
)
# fmt: on


@pytest.mark.parametrize(
    ("id", "version"),
    sorted(
        {
            (spell.id, each.version)
            for spell in compendium("srd35", "spells")
            for each in spell.strikes
            if each.version
        }
    ),
)
def test_each_later_use_does_something(id, version):
    targets = [foe(alignment=each, subtypes=["EXTRAPLANAR"]) for each in ("LAWFUL_GOOD", "CHAOTIC_EVIL")]
    outcomes = played(apply_spell, by_id(id, 17, *targets, spell={"version": version}), 2).targets
    assert any(each.damage or each.effects or each.modifiers for each in outcomes)


@pytest.mark.parametrize("versions", [("dark", "later"), ("later", "dark")])
def test_a_later_use_and_the_version_that_was_cast_both_apply(versions):
    entry = {
        "effects": [{"condition": "BLINDED", "version": "dark"}],
        "strikes": [{"version": "later", "effects": [{"condition": "SICKENED"}]}],
    }
    outcomes = [
        srd35.apply_spell(brewed(1, {}, version=each, **entry)).result.targets[0] for each in versions
    ]
    stacked = srd35.stack_effects({"effects": [each for outcome in outcomes for each in outcome.effects]})
    assert [each.status for each in stacked.result.effects] == ["APPLIES", "APPLIES"]


STING = [{"damage": ONE}]
DODGED = [{"damage": ONE | {"bonus": 8}, "save": {"kind": "REFLEX", "effect": "HALF"}}]
STOPPED = [{"damage": ONE, "stoppedBy": ["POISON"]}]

# fmt: off
test_strikes_after_the_spells_own_effect = cases(
    case("a first save negates them too", "", apply_spell, brewed(1, foe(), firstSave="WILL", save=WILL, strikes=STING),
         [15], {"totalDamage": 0, "targets.0.fate": "SAVED", "targets.0.saveTotal": 15}),
    case("the main save does not", "", apply_spell, brewed(1, foe(), save=WILL, strikes=STING), [15],
         {"totalDamage": 1, "targets.0.fate": "AFFECTED", "targets.0.saveTotal": 15}),
    case("an illusion that strikes still takes a contact", "", apply_spell,
         brewed(1, foe(contact="NONE"), save=WILL | {"effect": "DISBELIEF"}, strikes=STING), [], {"totalDamage": 1}),
    *(case(f"one who escapes them is still affected by {entry}", "", apply_spell,
           brewed(1, {"immunities": ["POISON"]}, strikes=STOPPED, **entry), [],
           {"targets.0.fate": "AFFECTED", "targets.0.rule": None})
      for entry in ({"healing": ONE}, {"damage": ONE}, {"effects": [{"removes": ["PRONE"]}]},
                    {"effects": [{"condition": "PRONE"}]},
                    {"effects": [{"modifies": ["WILL"], "amount": {"base": 1}}]})),
    case("a later use of a pattern needs a mind", "mind-affecting", apply_spell,
         brewed(1, {"intelligence": 0}, school="ILLUSION", subschool="PATTERN", version="later",
                strikes=[{"damage": ONE, "version": "later"}]), [], {"totalDamage": 0}),
    case("they belong to the version that was cast, and so do not supplant it", "", apply_spell,
         brewed(1, {}, version="dark", effects=[{"condition": "BLINDED", "version": "dark"}],
                strikes=[{"effects": [{"condition": "PRONE"}]}]), [],
         {"targets.0.effects.0.result": "dark", "targets.0.effects.1.result": "dark"}),
    case("what they end adds up", "", apply_spell,
         brewed(1, {}, effects=[{"removes": ["PRONE"]}], strikes=[{"effects": [{"removes": ["DAZED"]}]}]), [],
         {"targets.0.removed": ["PRONE", "DAZED"]}),
    case("a wound stands through a strike that adds none", "", apply_spell,
         brewed(1, {"hitPoints": 1}, damage=ONE, strikes=[{"effects": [{"condition": "PRONE"}]}]), [],
         {"targets.0.effects.0.condition": "DISABLED", "targets.0.effects.length": 2}),
    case("a natural 1 against one exposes an item", "", apply_spell,
         brewed(1, foe(items=[{"kind": "SHIELD"}]), strikes=[{"damage": ONE, "save": WILL}]) | {"dc": 15}, [1, 2],
         {"targets.0.exposedItem.damage": 1}),
    case("a strike's own resistance can stop it", "", apply_spell,
         brewed(1, foe(spellResistance=9), spellResistance=False, strikes=[SCALD]) | {"dc": 15}, [7],
         {"targets.0.fate": "RESISTED", "targets.0.resistanceTotal": 8}),
    case("a harmless spell needs a DC for them", "", apply_spell, brewed(1, foe(), harmless=True, strikes=[SCALD]), [],
         BadField("dc")),
    case("cover helps against them", "", apply_spell, brewed(1, foe(cover=4), strikes=DODGED) | {"dc": 15}, [13],
         {"targets.0.saveTotal": 15, "totalDamage": 4}),
    case("unless it has counted against a ray", "", apply_spell,
         brewed(1, foe(cover=4, touchAc=10), ray=True, strikes=DODGED) | {"dc": 15, "attackBonus": 0}, [14, 13],
         {"targets.0.saveTotal": 13, "totalDamage": 8}),
    case("on oneself, they meet no save and no resistance", "targeting", apply_spell,
         brewed(1, {"isCaster": True, "spellResistance": 30}, strikes=[SCALD]) | {"dc": 15}, [], {"totalDamage": 8}),
    case("a chosen target that saves against an unseen one feels it, and the caster knows", "save-awareness",
         apply_spell, brewed(1, foe(), visibleEffect=False, strikes=DODGED) | {"dc": 15}, [15],
         {"targets.0.sensesAttack": True, "targets.0.casterKnows": True}),
    case("the caster of a trap does not", "", apply_spell,
         brewed(1, foe(), triggered=True, strikes=DODGED) | {"dc": 15}, [15], {"targets.0.casterKnows": False}),
)
# fmt: on


def test_cover_that_helps_against_a_strike_is_not_called_useless():
    bolt = by_id("storm-of-vengeance", 17, foe(cover=4), spell={"version": "lightning"})
    steps = [each.text for each in srd35.apply_spell(bolt, faces=[13, *[3] * 10]).steps]
    assert [each for each in steps if "cover" in each] == ["Target 1 has cover, for +2 on the Reflex save."]


TEN = ONE | {"bonus": 10}
DRAIN = {"effects": [{"condition": "NEGATIVE_LEVELS", "amount": {"base": 2}}]}


def struck_twice(target, **fields):
    return brewed(1, target, damage=TEN, strikes=[{"damage": TEN}], **fields)


# fmt: off
test_the_parts_are_one_spell = cases(
    *(case(f"two drains of 2 levels leave {left} of 30 hit points to {hit_dice} hit dice", "", apply_spell,
           brewed(1, {"hitDice": hit_dice, "hitPoints": 30}, **parts), [], {"targets.0.hitPoints": left})
      for hit_dice, left in ((4, -10), (5, 30))
      for parts in ({"strikes": [DRAIN, DRAIN]}, DRAIN | {"strikes": [DRAIN]})),
    case("the incorporeal ignore no part of negative energy", "", apply_spell,
         struck_twice({"subtypes": ["INCORPOREAL"]}, hurtsIncorporeal=True), [], {"totalDamage": 20}),
    case("any part destroys at zero", "", apply_spell, struck_twice({"hitPoints": 18}, destroysAtZero=True), [],
         {"targets.0.effects.0.condition": "DEAD"}),
    case("no part takes the last hit point", "", apply_spell, struck_twice({"hitPoints": 18}, leavesOneHitPoint=True),
         [], {"targets.0.hitPoints": 1}),
)
# fmt: on
