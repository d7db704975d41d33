from arbitre.rulesets.srd35 import level_up
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.srd35.builders import BLESS, WEB, caster, cleric, gaining, sorcerer, spell, wizard

EVOKER = wizard(level=4, specialty="EVOCATION", prohibitedSchools=["ILLUSION"])
BOLT, WINGS, IMAGE = (
    spell(school, 3, school=school) for school in ("EVOCATION", "TRANSMUTATION", "ILLUSION")
)

SEASONED = {"experience": {"points": 6_000, "levelStartsAt": 3_000}}

# fmt: off
test_level_up = cases(
    case("a wizard gains two spells", "level-up-spells", level_up, gaining(EVOKER, BOLT, WINGS), [],
         {"caster.level": 5, "caster.spellbookPages": 9, "newSpellLevels": [3]}),
    case("no more", "", level_up, gaining(EVOKER, BOLT, WINGS, BOLT | {"name": "Ball"}), [],
         Refused("level-up-spells")),
    case("of a level within reach", "", level_up, gaining(wizard(), BOLT, WINGS), [], Refused("level-up-spells")),
    case("one in the specialty", "", level_up, gaining(EVOKER, WINGS, WINGS | {"name": "Haste"}), [],
         Refused("level-up-spells")),
    case("none prohibited", "", level_up, gaining(EVOKER, BOLT, IMAGE), [], Refused("level-up-spells")),
    case("a sorcerer of level 5 knows two of level 2", "spontaneous-new-spells", level_up,
         gaining(sorcerer(), spell("Blur", 2)), [], {"caster.known.length": 3}),
    case("not three", "", level_up, gaining(sorcerer(), spell("Blur", 2), spell("Knock", 2)), [],
         Refused("spontaneous-new-spells")),
    case("off the list only by leave", "", level_up, gaining(sorcerer(), BLESS | {"onClassList": False}), [],
         Refused("spontaneous-new-spells")),
    case("a paladin's list opens at level 4", "divine-spell-list", level_up, gaining(caster("PALADIN", 3)), [],
         {"newSpellLevels": [1]}),
    case("the new level has its own threshold", "", level_up, gaining(cleric(**SEASONED), levelStartsAt=6_000), [],
         {"caster.experience": {"points": 6_000, "levelStartsAt": 6_000}, "newSpellLevels": []}),
    *(case(f"which is not {start}", "", level_up, gaining(cleric(**SEASONED), levelStartsAt=start), [],
           BadField("levelStartsAt")) for start in (None, 2_000, 3_000, 6_001)),
    case("level 19 has one more", "", level_up, gaining(cleric(level=19)), [], {"caster.level": 20}),
    case("level 20 has none", "", level_up, gaining(cleric(level=20)), [], BadField("caster.level")),
    case("a wizard takes no fewer than two", "", level_up, gaining(EVOKER, BOLT), [], Refused("level-up-spells")),
    case("both may be of the specialty", "", level_up, gaining(EVOKER, BOLT, BOLT | {"name": "Ball"}), [],
         {"caster.known.length": 4}),
    case("leave opens another list", "", level_up,
         gaining(sorcerer(), BLESS | {"onClassList": False}, offListPermitted=True), [], {"caster.known.length": 3}),
    case("a known spell is not learned twice", "", level_up, gaining(sorcerer(), WEB), [], BadField("spells.0.name")),
    case("a specialist names each school", "", level_up, gaining(EVOKER, BOLT, BLESS), [], BadField("spells.1.school")),
    case("a cleric picks no spells", "", level_up, gaining(cleric(), BLESS), [], BadField("spells")),
    case("the compendium gives a spell's school and level", "", level_up,
         gaining(EVOKER, {"id": "fireball"}, {"id": "fly"}), [], {"caster.known.2.school": "EVOCATION"}),
    case("and knows what is off the list", "", level_up, gaining(sorcerer(), {"id": "bless"}), [],
         Refused("spontaneous-new-spells")),
    *(case(f"fly is not of level {level}", "", level_up, gaining(EVOKER, BOLT, {"id": "fly", "level": level}), [],
           BadField("spells.1.level")) for level in (2, 4)),
    case("nor new under its French name", "", level_up,
         gaining(EVOKER | {"known": [spell("Vol", 3)]}, BOLT, {"id": "fly"}), [], BadField("spells.1.name")),
    case("a wizard's two spells need the Intelligence", "minimum-ability", level_up,
         gaining(EVOKER | {"abilityScore": 12}, BOLT, WINGS), [], Refused("minimum-ability")),
)
# fmt: on
