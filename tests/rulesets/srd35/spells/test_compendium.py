import subprocess
import sys
from collections import Counter

import pytest

import arbitre
from arbitre.engine import dump
from arbitre.rulesets.srd35 import (
    apply_spell,
    cast,
    counterspell,
    learn_spell,
    level_up,
    prepare,
    replace_spellbook,
    use_scroll,
)
from arbitre.rulesets.srd35.casters.classes import CASTING, Class
from tests.programs import ROOT
from tests.referee import BadField, Refused, case, cases, played
from tests.rulesets.srd35.builders import brewed, by_id, caster, foe

SPELLS = arbitre.compendium("srd35", "spells")
FIREBALL, HOLD = {"id": "fireball"}, {"id": "hold-person"}
FRENCH = {"name": "Boule de feu", "level": 3}


def countering(id, level, opposing, **more):
    sheet = caster("WIZARD", 15, prepared=[{"id": id, "level": level}])
    return {"caster": sheet, "spell": {"id": id}, "opposing": opposing, **more}


# fmt: off
test_an_id_works_wherever_a_spell_is_taken = cases(
    case("preparing takes the class's level", "", prepare, {"caster": caster("CLERIC", 3), "spells": [{"spell": HOLD}]},
         [], {"caster.prepared.0.name": "Hold person", "caster.prepared.0.level": 2}),
    case("or a domain's", "", prepare,
         {"caster": caster("CLERIC", 1, domains=["FIRE"]), "spells": [{"spell": {"id": "burning-hands"},
               "domainSlot": True}]}, [], {"prepared": 1}),
    case("a sheet may have the French name", "", prepare,
         {"caster": caster("WIZARD", 5, known=[{"name": "Boule de feu", "level": 3}]), "spells": [{"spell": FIREBALL}]},
         [], {"caster.prepared.0.name": "Boule de feu"}),
    case("and casts by it", "", cast,
         {"caster": caster("WIZARD", 5, prepared=[{"name": "boule de feu", "level": 3}]), "spell": FIREBALL}, [],
         {"caster.prepared": [], "rangeFeet": 600}),
    case("a sheet takes an id", "", cast, {"caster": caster("SORCERER", 6, known=[FIREBALL]), "spell": FIREBALL}, [],
         {"caster.known.0.name": "Fireball", "caster.known.0.school": "EVOCATION", "slotLevel": 3}),
    case("with a level where the lists disagree", "", cast,
         {"caster": caster("SORCERER", 6, known=[HOLD]), "spell": HOLD}, [], BadField("caster.known.0.level")),
    case("and refuses an unknown one", "", cast,
         {"caster": caster("SORCERER", 6, known=[{"id": "firebal"}]), "spell": HOLD}, [],
         BadField("caster.known.0.id")),
    case("a spellbook learns it", "", learn_spell, {"caster": caster("WIZARD", 5), "spell": HOLD, "source": "SCROLL"},
         [18], {"caster.known.0.level": 3, "pages": 3}),
    case("a new level brings it", "", level_up, {"caster": caster("WIZARD", 4), "spells": [FIREBALL, {"id": "fly"}]},
         [], {"caster.known.1.name": "Fly"}),
    case("if it is on the list", "", level_up, {"caster": caster("WIZARD", 4), "spells": [FIREBALL, {"id": "bless"}]},
         [], Refused("level-up-spells")),
    case("at that level", "", level_up, {"caster": caster("WIZARD", 4), "spells": [FIREBALL, HOLD | {"level": 2}]}, [],
         BadField("spells.1.level")),
    case("a scroll has it", "", use_scroll,
         {"caster": caster("RANGER", 4), "spell": {"id": "cure-light-wounds"}, "magic": "DIVINE"}, [],
         {"spellLevel": 2}),
    case("it counters itself", "", counterspell, countering("fireball", 3, {"id": "Boule de feu"}), [18],
         {"countered": True}),
    case("and the spell that its entry names", "counterspell-opposed", counterspell,
         countering("haste", 3, {"id": "slow"}, method="OPPOSITE_SPELL"), [18], {"countered": True}),
    case("and no other", "counterspell-opposed", counterspell,
         countering("haste", 3, FIREBALL, method="OPPOSITE_SPELL"), [], Refused("counterspell-opposed")),
    case("a greater dispel counts more than ten levels", "counterspell-dispel", counterspell,
         countering("greater-dispel-magic", 6, FIREBALL | {"casterLevel": 15}, method="DISPEL"), [11],
         {"total": 26, "countered": True}),
    case("a cap beside the id overrides the entry's", "", counterspell,
         countering("dispel-magic", 3, FIREBALL | {"casterLevel": 15}, method="DISPEL", spell={"id": "dispel-magic",
               "dispelMaxLevel": 12}), [11], {"total": 23}),
    case("dispel evil is no such dispel", "counterspell-dispel", counterspell,
         countering("dispel-evil", 5, FIREBALL | {"casterLevel": 15}, method="DISPEL"), [],
         Refused("counterspell-dispel")),
    case("a spell that is left to the referee says so", "spell-effect", apply_spell, by_id("knock", 3), [],
         {"affected": 0}),
    case("and so does homebrew", "spell-effect", apply_spell, brewed(1, automation="NONE"), [], {"affected": 0}),
    case("a prepared spell is dropped by its id", "", prepare,
         {"caster": caster("WIZARD", 5, prepared=[{"id": "magic-missile"}]), "drop": ["magic-missile"]}, [],
         {"caster.prepared": []}),
    case("converted by it", "", cast,
         {"caster": caster("CLERIC", 1, alignment="GOOD", prepared=[{"id": "shield-of-faith"}]),
          "spell": {"id": "cure-light-wounds"}, "convertFrom": "shield-of-faith"}, [], {"caster.prepared": []}),
    case("and rewritten by it", "", replace_spellbook,
         {"caster": caster("WIZARD", 1, known=[{"id": "magic-missile"}], prepared=[{"id": "magic-missile"}]),
          "spells": ["magic-missile"], "justLost": True}, [], {"pages": 1}),
    case("a book in French prepares what is ready in English", "", prepare,
         {"caster": caster("WIZARD", 5, known=[FRENCH], prepared=[FIREBALL]), "spells": [{"spell": FIREBALL}]}, [],
         {"prepared": 1}),
    case("no spell is known under two names", "", level_up,
         {"caster": caster("WIZARD", 5, known=[FRENCH]), "spells": [FIREBALL, {"id": "fly"}]}, [],
         BadField("spells.0.name")),
    case("nor studied again under another", "learn-spell-outcome", learn_spell,
         {"caster": caster("WIZARD", 5, failedStudies=[{"name": "Boule de feu", "spellcraft": 0}]), "spell": FIREBALL,
          "source": "SCROLL"}, [], Refused("learn-spell-outcome")),
    case("daylight counters darkness", "", counterspell,
         countering("daylight", 3, {"id": "darkness"}, method="OPPOSITE_SPELL"), [17], {"countered": True}),
    case("and darkness no light of a higher level", "", counterspell,
         countering("darkness", 2, {"id": "daylight"}, method="OPPOSITE_SPELL"), [], Refused("counterspell-opposed")),
    case("a symbol spares its caster, who takes up none of it", "", apply_spell,
         by_id("symbol-of-death", 15, foe(isCaster=True, hitPoints=60), foe(hitPoints=150)), [2],
         {"targets.0.fate": "UNAFFECTED", "targets.1.fate": "AFFECTED"}),
    case("a willing traveller meets no spell resistance", "", apply_spell,
         by_id("teleport", 9, {"willing": True, "spellResistance": 30}), [], {"affected": 1}),
    case("the subject of a misdirection has no save", "", apply_spell, by_id("misdirection", 3, {}), [],
         {"affected": 1}),
    case("a dragon sleeps, and so has nightmares", "", apply_spell, by_id("nightmare", 9, foe(creatureType="DRAGON")),
         [2, 7], {"totalDamage": 7}),
    case("a gust hampers the undead too", "", apply_spell, by_id("gust-of-wind", 3, foe(creatureType="UNDEAD")), [2],
         {"targets.0.modifiers.0.value": -4}),
    case("a trap strikes with no touch", "", apply_spell, by_id("fire-trap", 7, foe(), foe()), [2, 4, 20],
         {"totalDamage": 16}),
)
# fmt: on


def a_target(spell):
    """One that the spell can affect, with every figure that it may need."""
    only = spell.only
    hit_points = min(only.max_hit_points or 30, 30) if only else 30
    target = foe(hitDice=1, hitPoints=hit_points, alignment="NEUTRAL", side="FOE")
    if any("DEAD" in each.removes for each in spell.effects):
        target["hitPoints"] = -10
    if spell.subjects == "OBJECTS":
        return {"kind": "OBJECT", "touchAc": 10} | ({"contact": "STUDIED"} if doubted(spell) else {})
    if only:
        target |= {"creatureType": only.types[0]} if only.types else {}
        target |= {"subtypes": [only.subtype]} if only.subtype else {}
        target |= {"side": only.side} if only.side else {}
    personal = spell.range and spell.range.kind == "PERSONAL" and not spell.triggered
    if personal or any(each.only and each.only.is_caster for each in (spell, *spell.effects)):
        target |= {"isCaster": True, "side": "ALLY"}
    return target | {"willing": spell.willing_only} | ({"contact": "STUDIED"} if doubted(spell) else {})


def doubted(spell):
    return spell.save and spell.save.effect == "DISBELIEF"


def casters_of(spell):
    """The sheets of its lowest caster level, and of its highest."""
    sheets = []
    for listing in spell.levels:
        casting = CASTING[listing.character_class or Class.CLERIC]
        held = [{"name": spell.name, "level": listing.level}]
        more = (
            {"known": held}
            if casting.spontaneous
            else {"prepared": [held[0] | {"domainSlot": bool(listing.domain)}]}
        )
        more |= {
            "domains": [listing.domain] if listing.domain else [],
            "experience": {"points": 9_000, "levelStartsAt": 0},
        }
        for level in (casting.first_level(listing.level), 20):
            sheets.append(
                (casting.caster_level(level), caster(listing.character_class or "CLERIC", level, 30, **more))
            )
    sheets.sort(key=lambda each: each[0])
    return sheets[0], sheets[-1]


@pytest.mark.parametrize("school", sorted({spell.school for spell in SPELLS}))
def test_every_spell_is_cast_at_its_lowest_and_highest_caster_level(school):
    for spell in SPELLS.search(school=school):
        for level, sheet in casters_of(spell):
            means = {"hasMaterial": True, "hasFocus": True}
            order = {
                "caster": sheet,
                "spell": {"id": spell.id},
                "targets": [a_target(spell)],
                "means": means,
                "attackBonus": 20,
            }
            resolution = cast(order, faces=[2] * 60)
            result, outcome = resolution.result, resolution.result.targets[0]
            assert (result.success, result.caster_level, outcome.fate) == (True, level, "AFFECTED"), spell.id
            done = (
                outcome.damage or outcome.healing or outcome.effects or outcome.modifiers or outcome.removed
            )
            assert bool(done) == (spell.automation != "NONE"), spell.id
            said = any(
                spell.left_to_referee in step.text for step in resolution.steps if spell.left_to_referee
            )
            assert said == (spell.automation != "FULL"), spell.id


def test_homebrew_with_an_entrys_fields_does_what_the_entry_does():
    for spell in SPELLS.search(automation="FULL"):
        named = by_id(spell.id, 11, a_target(spell))
        copied = named | {"spell": dump(spell) | {"id": None}}
        assert dump(played(apply_spell, named, 2)) == dump(played(apply_spell, copied, 2)), spell.id


def test_the_manual_counts_the_spells():
    counts = Counter(spell.automation for spell in SPELLS)
    claim = f"has {len(SPELLS)} spells: " + "{FULL} `FULL`, {PARTIAL} `PARTIAL` and {NONE} `NONE`".format_map(
        counts
    )
    assert claim in (ROOT / "docs/rulesets/srd35.md").read_text()
    assert counts["FULL"] + counts["PARTIAL"] >= 200


def test_a_spell_counters_only_spells_of_the_compendium():
    assert [name for spell in SPELLS for name in spell.counters if not SPELLS.find(name)] == []


def test_a_list_is_found_by_class_and_level():
    assert [spell.id for spell in SPELLS.search(list="fire 1")] == ["burning-hands"]
    assert "hold-person" in {spell.id for spell in SPELLS.search(list="WIZARD 3")} - {
        spell.id for spell in SPELLS.search(list="WIZARD 2")
    }


def test_each_domain_has_one_spell_of_each_level():
    listed = Counter((each.domain, each.level) for spell in SPELLS for each in spell.levels if each.domain)
    assert (len(listed), set(listed.values())) == (22 * 9, {1})


def test_the_data_is_not_read_for_a_spell_that_the_caller_describes():
    script = "import arbitre; s = arbitre.srd35; s.cast(s.cast.example); print('_rows' in vars(s.Spell.compendium))"
    assert (
        subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
        == "False\n"
    )
