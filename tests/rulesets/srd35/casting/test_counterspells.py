from arbitre.rulesets.srd35 import counterspell
from tests.referee import Refused, case, cases
from tests.rulesets.srd35.builders import caster, countering, feet, ready, spell

DISPELLING = {"method": "DISPEL", "opposing": {"casterLevel": 7}}


def opposed(id, level, opposing, **copy):
    """A cleric answers with a prepared spell of the compendium."""
    sheet = caster("CLERIC", 9, spellcraft=9, prepared=[{"id": id, "level": level, **copy}])
    counter = {"spell": {"id": id, "level": level}, "means": {"hasMaterial": True}}
    return {"caster": sheet, "opposing": opposing, "method": "OPPOSITE_SPELL", **counter}


def flame(level):
    return {"id": "continual-flame", "level": level}


DEEPER, HEIGHTENED = {"id": "deeper-darkness"}, {"metamagic": ["HEIGHTEN"], "heightenTo": 3}
COUNTERED, NO_OPPOSITE = ([10], {"countered": True}), ([], Refused("counterspell-opposed"))

# fmt: off
test_counterspells = cases(
    case("identified at DC 15 + level, and cancelled", "counterspell counterspell-identify", counterspell,
         countering("haste"), [10], {"dc": 18, "countered": True, "caster.prepared": []}),
    case("unidentified, and the spell is kept", "", counterspell, countering("Haste"), [9],
         {"countered": False, "spellSpent": False, "caster.prepared.length": 1}),
    case("it must be readied", "counterspell-ready", counterspell, countering("Haste", readied=False), [],
         Refused("counterspell-ready")),
    case("it must be the same spell", "", counterspell, countering("Slow"), [], Refused("counterspell")),
    case("and prepared, before any die", "", counterspell, countering("Haste", caster=ready(spell("Fly", 3))), [],
         Refused("cast-prepared")),
    case("and in range", "", counterspell, countering("Haste", distance=feet(50)), [], Refused("range-limit")),
    case("and in line of effect", "line-of-effect", counterspell, countering("Haste", lineOfEffect=False), [],
         Refused("line-of-effect")),
    case("a distracted counter is lost", "concentration", counterspell,
         countering("Haste", distractions=[{"distraction": "VIGOROUS_MOTION"}]), [10, 12],
         {"countered": False, "spellSpent": True}),
    case("unless it is kept at DC 10 + level", "", counterspell,
         countering("Haste", distractions=[{"distraction": "VIGOROUS_MOTION"}]), [10, 13], {"countered": True}),
    case("a grappled caster has no gestures to counter with", "concentration-grapple", counterspell,
         countering("Haste", spell=spell("Haste", 3, components={"somatic": True}),
         distractions=[{"distraction": "GRAPPLED"}]), [], Refused("concentration-grapple")),
    case("an opposite counters", "counterspell-opposed", counterspell,
         countering("Drag", opposing={"counteredBy": ["Drag"]}, method="OPPOSITE_SPELL"), [10], {"countered": True}),
    case("if a description says so", "", counterspell, countering("Drag", method="OPPOSITE_SPELL"), [],
         Refused("counterspell-opposed")),
    case("the entry of haste does", "", counterspell, countering("Slow", method="OPPOSITE_SPELL"), *COUNTERED),
    case("one entry is enough, on either side", "", counterspell,
         opposed("enlarge-person", 1, {"id": "mass-reduce-person"}), *COUNTERED),
    *(case(f"{name} needs no id to counter {other}", "", counterspell,
           countering(name, opposing={"name": other}, method="OPPOSITE_SPELL"), *COUNTERED)
      for name, other in [("Daylight", "Deeper darkness"), ("Mass reduce person", "Enlarge person")]),
    case("a dispel skips identification", "counterspell-dispel", counterspell,
         countering("Dispel", opposing={"casterLevel": 7}, method="DISPEL"), [9],
         {"dc": 18, "countered": True, "identified": None}),
    case("and is spent when it fails at its cap", "", counterspell,
         countering("Dispel", 15, {"casterLevel": 15}, method="DISPEL"), [15],
         {"total": 25, "countered": False, "spellSpent": True}),
    case("a spell-like ability cannot be countered", "spell-like-interactions", counterspell,
         countering("Haste", opposing={"kind": "SPELL_LIKE"}), [], Refused("spell-like-interactions")),
    case("a fireball is no dispel", "counterspell-dispel", counterspell, countering("Fireball", **DISPELLING), [],
         Refused("counterspell-dispel")),
    case("a dispel is known by its French name too", "", counterspell,
         countering("Dissipation de la magie", **DISPELLING), [8], {"total": 17, "countered": False}),
    case("or by the caller's word", "", counterspell,
         countering("Unweave", spell=spell("Unweave", 3, school="EVOCATION", dispels=True), **DISPELLING), [9],
         {"countered": True}),
    case("or by a description that nothing contradicts", "", counterspell, countering("Magiebann", **DISPELLING), [9],
         {"countered": True}),
    *(case(f"but not with {why}", "", counterspell, countering("Zap", **DISPELLING) | {"spell": described}, [],
           Refused("counterspell-dispel"))
      for why, described in [("damage", spell("Zap", 3, damage={})), ("a level below 3", spell("Zap", 2)),
                             ("effects", spell("Zap", 3, effects=[{"condition": "DAZED"}])),
                             ("another school", spell("Zap", 3, school="ILLUSION")),
                             ("another spell's name", spell("Dispel evil", 5)),
                             ("another spell's id", {"id": "fly", "name": "Dispel"})]),
    case("homebrew names the homebrew that it counters", "counterspell-opposed", counterspell,
         countering("Zap", opposing={"name": "Fizz"}, spell=spell("Zap", 3, counters=["fizz"]),
                    method="OPPOSITE_SPELL"), [10], {"countered": True}),
    case("or a spell of the compendium, by any of its names", "", counterspell,
         countering("Zap", spell=spell("Zap", 3, counters=["Rapidité"]), method="OPPOSITE_SPELL"), [10],
         {"countered": True}),
    case("a lesser dispel is known by its name", "", counterspell, countering("x", **DISPELLING)
         | {"spell": spell("Lesser dispel", 2), "caster": ready(spell("Lesser dispel", 2))}, [9], {"countered": True}),
    case("a greater dispel has its own figures", "", counterspell,
         countering("Greater dispel magic", 15, dispelMaxLevel=20, dispelBaseDc=12, **DISPELLING), [4],
         {"total": 19, "dc": 19, "countered": True}),
    case("a spoiled dispel makes no check", "", counterspell, countering("Dispel", means={"deafened": True},
         spell=spell("Dispel", 3, components={"verbal": True}), **DISPELLING), [20],
         {"total": None, "countered": False, "spellSpent": True}),
    case("no counter while concentrating on another spell", "duration-concentration", counterspell,
         countering("Haste", turn={"concentrating": True}), [], Refused("duration-concentration")),
    case("a counter dissipates a held charge", "holding-the-charge", counterspell,
         countering("Haste", holdingCharge=True), [10], {"countered": True, "identified": True}),
    case("and costs its experience", "component-xp", counterspell,
         countering("Haste", spell=spell("Haste", 3, components={"xp": 100}), caster=ready(spell("Haste", 3),
         experience={"points": 1300, "levelStartsAt": 1000})), [18], {"caster.experience.points": 1200}),
    case("it reaches to the end of its range", "", counterspell, countering("Haste", distance=feet(45)), [10],
         {"countered": True}),
    *(case(f"light and darkness: {why}", "counterspell-opposed", counterspell, order, *outcome)
      for why, order, outcome in [
          ("an equal level", opposed("darkness", 2, flame(2)), COUNTERED),
          ("a lower one", opposed("darkness", 2, spell("Lumière", 0)), COUNTERED),
          ("not a higher one", opposed("darkness", 2, flame(3)), NO_OPPOSITE),
          ("a cleric's flame is of level 3", opposed("continual-flame", 3, DEEPER), COUNTERED),
          ("a wizard's is of level 2", opposed("continual-flame", 2, DEEPER), NO_OPPOSITE),
          ("heightening does not help", opposed("darkness", 2, flame(3), **HEIGHTENED), NO_OPPOSITE),
          ("nor hinder", opposed("darkness", 2, flame(2), **HEIGHTENED), COUNTERED),
          ("light is no opposite of light", opposed("daylight", 3, flame(2)), NO_OPPOSITE),
          ("nor of a spell unknown", opposed("daylight", 3, spell("Gloom", 1)), NO_OPPOSITE),
          ("unless it says so", opposed("daylight", 3, spell("Gloom", 4, counteredBy=["Daylight"])), COUNTERED),
      ]),
    case("the same spell may have its French name", "counterspell", counterspell,
         countering("Rapidité", opposing={"id": "haste"}), *COUNTERED),
    case("or be of a higher level for the opponent", "counterspell", counterspell,
         countering("Haste", opposing={"level": 4}), [11], {"countered": True, "dc": 19}),
    *(case(f"a widened cone of 15 feet, {length} feet away", "", counterspell,
           opposed("burning-hands", 1, {"id": "burning-hands"}, metamagic=["WIDEN"])
           | {"method": "SAME_SPELL", "distance": feet(length)}, *outcome)
      for length, outcome in ((30, COUNTERED), (35, ([], Refused("range-limit"))))),
    case("a counter takes one action, however long its spell", "", counterspell,
         countering("Haste", spell=spell("Haste", 3, castingTime={"freeAction": True}), turn={"castSpell": True}), [],
         Refused("casting-time")),
    case("a failed identification says so", "", counterspell, countering("Haste"), [2],
         {"identified": False, "total": 10, "dc": 18}),
)
# fmt: on


def answer(counter, *copies, opposing, **more):
    """A cleric of level 15 answers with one of these prepared copies."""
    prepared = [{"name": counter["name"], "level": 3, **each} for each in copies]
    sheet = caster("CLERIC", 15, abilityScore=18, spellcraft=9, domains=["SUN"], prepared=prepared)
    return {"caster": sheet, "spell": counter, "opposing": opposing, **more}


HASTE = {"name": "Haste", "level": 3, "range": {"kind": "CLOSE"}}
GLOW = {
    "name": "Glow",
    "descriptors": ["LIGHT"],
    "levels": [{"domain": "SUN", "level": 2}, {"characterClass": "CLERIC", "level": 3}],
}

# fmt: off
test_the_copy_that_counters = cases(
    *(case(f"at {far} feet, against a close range of 60", "", counterspell,
           answer(HASTE, {}, {"metamagic": ["ENLARGE"]}, opposing={"id": "haste"}, distance=feet(far)), [10],
           {"countered": True, "caster.spent.0.level": slot})
      for far, slot in [(60, 3), (65, 4)]),
    case("is high enough in level for the darkness", "", counterspell,
         answer(GLOW, {"level": 2, "domainSlot": True}, {}, opposing=DEEPER, method="OPPOSITE_SPELL"), [10],
         {"countered": True, "caster.spent.0.level": 3}),
)
test_a_spell_known_by_its_name_or_its_id_alone = cases(
    case("greater dispel magic counts up to 20 levels", "", counterspell,
         answer({"name": "Greater dispel magic", "level": 6}, {"level": 6}, method="DISPEL",
                opposing={"id": "haste", "casterLevel": 12}), [10], {"total": 25, "countered": True}),
    case("a renamed spell is still the same", "", counterspell,
         answer(HASTE, {}, opposing={"id": "haste", "name": "Ogre's rush"}), *COUNTERED),
    case("and keeps its opposites", "", counterspell,
         opposed("remove-blindness-deafness", 3, {"id": "blindness-deafness", "name": "Night", "level": 2}),
         *COUNTERED),
    case("a renamed counter is still the spell that the other names", "", counterspell,
         opposed("bless", 1, {"name": "Gloom", "level": 1, "counteredBy": ["Bless"]}, name="Cheer")
         | {"spell": {"id": "bless", "name": "Cheer"}}, *COUNTERED),
)
# fmt: on
