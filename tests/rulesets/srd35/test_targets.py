from arbitre.rulesets.srd35 import apply_spell, counterspell, touch_attack
from tests.rulesets.srd35.examples import answer, case, cases, feet, ready, spell

WILL = {"kind": "WILL", "effect": "NEGATES"}
DISBELIEF = {"kind": "WILL", "effect": "DISBELIEF"}
TOUCH = {"kind": "TOUCH"}
RAY = {"attackBonus": 4, "touchAc": 14, "ray": True, "damage": {"count": 2}}


def applied(*targets, level=5, **entry):
    dc = {"dc": 15} if "save" in entry else {}
    return {
        "spell": spell("Spell", 2, **entry),
        "casterLevel": level,
        "targets": targets,
        "attackBonus": 4,
        **dc,
    }


# fmt: off
@cases(
    case("a ray hits on its touch armour class", "ray", touch_attack, RAY, [10, 3, 4], {"hit": True, "damage": 7}),
    case("cover counts, and a ray is not held", "ray", touch_attack, RAY | {"cover": 4}, [13],
         {"hit": False, "chargeHeld": False}),
    case("a confirmed 20 doubles the damage", "spell-critical", touch_attack, RAY, [20, 10, 3, 4],
         {"critical": True, "damage": 14}),
    case("an unconfirmed one does not", "spell-critical", touch_attack, RAY, [20, 9, 3, 4],
         {"critical": False, "damage": 7}),
    case("no critical without damage", "", touch_attack, RAY | {"damage": None, "touchAc": 40}, [20],
         {"hit": True, "critical": False}),
    case("only a natural 1 misses a sure target", "", touch_attack, RAY | {"touchAc": 2}, [2, 1, 1], {"hit": True}),
    case("a missed touch is held", "holding-the-charge", touch_attack, RAY | {"ray": False, "touchAc": 2}, [1],
         {"chargeHeld": True}),
    case("unless it is for several subjects", "", touch_attack, RAY | {"ray": False, "severalSubjects": True}, [2],
         {"chargeHeld": False}),
    case("each ray rolls its own damage, seen or not", "", apply_spell,
         applied({"touchAc": 10, "seen": False}, {"touchAc": 10}, ray=True, damage={}), [10, 2, 10, 5],
         {"targets.0.damage": 2, "targets.1.damage": 5}),
    case("missiles come at odd levels", "", apply_spell,
         applied({}, level=3, damage={"sides": 4, "bonus": 1, "perLevels": 2, "roundUp": True}), [1, 4],
         {"totalDamage": 7}),
    case("a bonus a level has its cap", "", apply_spell,
         applied({}, level=9, damage={"sides": 8, "bonusPerLevel": 1, "maxLevel": 5}), [3], {"totalDamage": 8}),
    case("a partial save rolls only the lesser dice", "", apply_spell, applied({"fortitude": 5},
         save={"kind": "FORTITUDE", "effect": "PARTIAL"}, damage={"count": 9}, partialDamage={"count": 1}), [10, 4],
         {"totalDamage": 4}),
    case("evasion is for Reflex only", "", apply_spell,
         applied({"will": 5, "evasion": "EVASION"}, save=WILL | {"effect": "HALF"}, damage={}), [10, 5],
         {"totalDamage": 2}),
    case("items are safe from a spell for creatures", "", apply_spell,
         applied({"will": 0, "items": [{"kind": "SHIELD"}]}, save=WILL, damage={}, subjects="CREATURES"), [1, 5],
         {"targets.0.exposedItem": None}),
    case("an unattended object just takes it", "save-object", apply_spell,
         applied({"kind": "OBJECT"}, save=WILL, damage={}), [5], {"totalDamage": 5}),
    case("no save or resistance on oneself", "targeting", apply_spell,
         applied({"isCaster": True, "spellResistance": 30}, save=WILL), [], {"affected": 1}),
    case("but one saves in one's own area", "", apply_spell,
         applied({"isCaster": True, "will": 5}, save=WILL, area={"size": feet(10)}), [10],
         {"targets.0.fate": "SAVED", "targets.0.casterKnows": False}),
    case("a personal spell reaches only its caster", "range-limit", apply_spell,
         applied({}, {"isCaster": True}, range={"kind": "PERSONAL"}), [],
         {"targets.0.fate": "NOT_REACHED", "affected": 1}),
    case("willing subjects are touched without a roll", "", apply_spell,
         applied({"willing": True}, {"willing": True}, range=TOUCH, severalSubjects=True), [], {"affected": 2}),
    case("if the spell is for several", "range-touch", apply_spell,
         applied({"willing": True}, {"willing": True}, range=TOUCH), [], "range-touch"),
    case("several unwilling ones cannot be", "range-touch", apply_spell,
         applied({"touchAc": 10}, {"willing": True}, range=TOUCH, severalSubjects=True), [], "range-touch"),
    case("only study or interaction gives a save to disbelieve", "disbelief", apply_spell,
         applied({"contact": "NONE"}, {"contact": "PROOF"}, {"contact": "STUDIED", "will": 0}, save=DISBELIEF), [15],
         {"targets.0.fate": "AFFECTED", "targets.1.fate": "SAVED", "targets.1.saveTotal": None,
         "targets.1.casterKnows": False, "targets.2.saveTotal": 15}),
    case("which is not guessed", "", apply_spell, applied({"will": 0}, save=DISBELIEF), [], "!targets.0.contact"),
    case("only the unconscious are willing by default", "willing-target", apply_spell,
         applied({"unconscious": True}, {}, willingOnly=True), [],
         {"targets.0.fate": "AFFECTED", "targets.1.rule": "srd35.willing-target"}),
    case("resistance stops even a harmless spell", "spell-resistance", apply_spell,
         applied({"willing": True, "spellResistance": 20}, harmless=True, save=WILL), [14],
         {"targets.0.fate": "RESISTED"}),
    case("a barrier shields a target", "line-of-effect", apply_spell, applied({"lineOfEffect": False}), [],
         {"affected": 0}),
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
    case("the unconscious count among several willing subjects", "", apply_spell,
         applied({"unconscious": True}, {"willing": True}, range=TOUCH, severalSubjects=True), [], {"affected": 2}),
    case("a warning gives a save at +4, with or without contact", "disbelief-warned", apply_spell,
         applied({"warned": True, "will": 0}, {"warned": True, "contact": "NONE", "will": 0}, save=DISBELIEF), [11, 10],
         {"targets.0.fate": "SAVED", "targets.1.fate": "AFFECTED", "targets.1.saveTotal": 14}),
    case("and only against an illusion", "", apply_spell, applied({"warned": True, "will": 0}, save=WILL), [],
         "!targets.0.warned"),
    case("an object that saves feels nothing", "", apply_spell,
         applied({"kind": "OBJECT", "object": {"casterLevel": 5}}, save=WILL, visibleEffect=False), [11],
         {"targets.0.sensesAttack": False, "targets.0.casterKnows": True}),
    case("a saved target feels an unseen spell", "save-awareness", apply_spell,
         applied({"will": 5}, save=WILL, visibleEffect=False), [10],
         {"targets.0.sensesAttack": True, "targets.0.casterKnows": True}),
)
def test_a_spell_against_its_targets(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected


def countering(name, level=9, opposing=None, **more):
    counter = spell(name, 3, range={"kind": "CLOSE"})
    theirs = {"name": "Haste", "level": 3} | (opposing or {})
    return {"caster": ready(counter, level, spellcraft=8), "spell": counter, "opposing": theirs, **more}


@cases(
    case("identified at DC 15 + level, and cancelled", "counterspell counterspell-identify", counterspell,
         countering("haste"), [10], {"dc": 18, "countered": True, "caster.prepared": []}),
    case("unidentified, and the spell is kept", "", counterspell, countering("Haste"), [9],
         {"countered": False, "spellSpent": False, "caster.prepared.#": 1}),
    case("it must be readied", "counterspell-ready", counterspell, countering("Haste", readied=False), [],
         "counterspell-ready"),
    case("it must be the same spell", "", counterspell, countering("Slow"), [], "counterspell"),
    case("and prepared, before any die", "", counterspell, countering("Haste", caster=ready(spell("Fly", 3))), [],
         "cast-prepared"),
    case("and in range", "", counterspell, countering("Haste", distance=feet(50)), [], "range-limit"),
    case("and in line of effect", "line-of-effect", counterspell, countering("Haste", lineOfEffect=False), [],
         "line-of-effect"),
    case("a distracted counter is lost", "concentration", counterspell,
         countering("Haste", distractions=[{"distraction": "VIGOROUS_MOTION"}]), [10, 12],
         {"countered": False, "spellSpent": True}),
    case("unless it is kept at DC 10 + level", "", counterspell,
         countering("Haste", distractions=[{"distraction": "VIGOROUS_MOTION"}]), [10, 13], {"countered": True}),
    case("a grappled caster has no gestures to counter with", "concentration-grapple", counterspell,
         countering("Haste", spell=spell("Haste", 3, components={"somatic": True}),
         distractions=[{"distraction": "GRAPPLED"}]), [], "concentration-grapple"),
    case("an opposite counters", "counterspell-opposed", counterspell,
         countering("Slow", opposing={"counteredBy": ["Slow"]}, method="OPPOSITE_SPELL"), [10], {"countered": True}),
    case("if a description says so", "", counterspell, countering("Slow", method="OPPOSITE_SPELL"), [],
         "counterspell-opposed"),
    case("a dispel skips identification", "counterspell-dispel", counterspell,
         countering("Dispel", opposing={"casterLevel": 7}, method="DISPEL"), [9],
         {"dc": 18, "countered": True, "identified": None}),
    case("and is spent when it fails at its cap", "", counterspell,
         countering("Dispel", 15, {"casterLevel": 15}, method="DISPEL"), [15],
         {"total": 25, "countered": False, "spellSpent": True}),
    case("a spell-like ability cannot be countered", "spell-like-interactions", counterspell,
         countering("Haste", opposing={"kind": "SPELL_LIKE"}), [], "spell-like-interactions"),
)
def test_counterspells(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected
# fmt: on
