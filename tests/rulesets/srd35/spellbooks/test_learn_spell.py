from arbitre import dump
from arbitre.rulesets.srd35 import learn_spell
from tests.referee import BadField, Refused, case, cases, played, refused
from tests.rulesets.srd35.builders import MIRA, WEB, spell, study

FULL = MIRA | {"known": [spell(f"Spell {number}", 7) for number in range(14)]}

# fmt: off
test_learn_spell = cases(
    case("copying from a scroll blanks it", "learn-spell learn-spell-outcome scribe-spell spellbook-pages", learn_spell,
         study(), [10],
         {"dc": 18, "scrollErased": True, "pages": 3, "costGp": 300, "scribingHours": 24, "caster.spellbookPages": 6}),
    case("a book's owner charges 50 gp a level", "copy-fee", learn_spell, study(source="SPELLBOOK", paysFee=True), [10],
         {"feeGp": 150, "costGp": 450, "scrollErased": False}),
    case("a failure keeps the scroll", "", learn_spell, study(), [9],
         {"success": False, "scrollErased": False, "costGp": 0, "caster.known.length": 2}),
    case("a specialist has +2", "", learn_spell, study(MIRA | {"specialty": "TRANSMUTATION"}), [8], {"success": True}),
    case("and no prohibited school", "", learn_spell, study(MIRA | {"prohibitedSchools": ["TRANSMUTATION"]}), [],
         Refused("learn-spell")),
    case("a book has 100 pages", "", learn_spell, study(FULL), [], Refused("spellbook-pages")),
    case("a second has 100 more", "", learn_spell, study(FULL | {"spellbooks": 2}), [10],
         {"caster.spellbookPages": 101}),
    case("a failure takes the day and the fee, and nothing else", "", learn_spell,
         study(MIRA | {"specialty": "EVOCATION"}, "SPELLBOOK", paysFee=True), [9],
         {"total": 17, "studyDays": 1, "scribingHours": 0, "pages": 0, "costGp": 150}),
    case("the specialty adds exactly 2", "", learn_spell, study(MIRA | {"specialty": "TRANSMUTATION"}), [15],
         {"total": 25, "success": True, "feeGp": 0}),
    case("it must be deciphered", "", learn_spell, study(deciphered=False), [], Refused("learn-spell")),
    case("and not in the book already", "", learn_spell, study(spell=WEB), [], BadField("spell.name")),
    case("a failure at another spell is no bar", "", learn_spell,
         study(MIRA | {"failedStudies": [{"name": "Haste", "spellcraft": 9}]}), [10], {"success": True}),
)
# fmt: on


def test_a_failed_study_stands_until_spellcraft_improves():
    failed = dump(played(learn_spell, study(), [9]).caster)
    assert refused(learn_spell, study(failed, "SPELLBOOK")) == "srd35.learn-spell-outcome"
    assert played(learn_spell, study(failed | {"spellcraft": 9}), [9]).caster.failed_studies == ()


# fmt: off
test_a_spell_is_learned_once = cases(
    case("whatever its language", "", learn_spell, study(MIRA | {"known": [spell("Vol", 3)]}), [],
         BadField("spell.name")),
)
# fmt: on
