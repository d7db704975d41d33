from arbitre import dump
from arbitre.rulesets.srd35 import (
    decipher,
    learn_spell,
    prepare,
    price_spellbook,
    replace_spellbook,
    use_scroll,
)
from tests.referee import played, refused
from tests.rulesets.srd35.examples import answer, case, cases, caster, spell

WEB, SLEEP, FLY = spell("Web", 2), spell("Sleep", 1), spell("Fly", 3, school="TRANSMUTATION")
MIRA = caster("WIZARD", 5, spellcraft=8, known=[WEB, SLEEP], prepared=[WEB])
FULL = MIRA | {"known": [spell(f"Spell {number}", 7) for number in range(14)]}
CURE = {"name": "Cure", "levels": [{"characterClass": "CLERIC", "level": 1}]}


def study(sheet=MIRA, source="SCROLL", **more):
    return {"caster": sheet, "spell": FLY, "source": source, **more}


def scroll(reader, magic, **more):
    return {"caster": caster(reader, 5), "spell": CURE, "magic": magic, **more}


# fmt: off
@cases(
    case("deciphering is DC 20 + level", "decipher", decipher, {"spellLevel": 3, "spellcraft": 8}, [15],
         {"dc": 23, "success": True}),
    case("once a day", "", decipher, {"spellLevel": 3, "failedToday": True}, [], "decipher"),
    case("read magic is certain", "", decipher, {"spellLevel": 9, "failedToday": True, "readMagic": True}, [],
         {"success": True}),
    case("so is the author's help", "", decipher, {"spellLevel": 9, "authorHelps": True}, [], {"success": True}),
    case("a divine scroll on one's list", "scroll-use", use_scroll, scroll("CLERIC", "DIVINE"), [], {"spellLevel": 1}),
    case("and off it", "", use_scroll, scroll("DRUID", "DIVINE"), [], "scroll-use"),
    case("any arcane caster may try an arcane scroll", "", use_scroll, scroll("SORCERER", "ARCANE"), [],
         {"spellLevel": None}),
    case("a divine one may not", "", use_scroll, scroll("CLERIC", "ARCANE"), [], "scroll-use"),
    case("nor anyone before deciphering", "", use_scroll, scroll("CLERIC", "DIVINE", deciphered=False), [],
         "scroll-use"),
    case("copying from a scroll blanks it", "learn-spell learn-spell-outcome scribe-spell spellbook-pages", learn_spell,
         study(), [10],
         {"dc": 18, "scrollErased": True, "pages": 3, "costGp": 300, "scribingHours": 24, "caster.spellbookPages": 6}),
    case("a book's owner charges 50 gp a level", "copy-fee", learn_spell, study(source="SPELLBOOK", paysFee=True), [10],
         {"feeGp": 150, "costGp": 450, "scrollErased": False}),
    case("a failure keeps the scroll", "", learn_spell, study(), [9],
         {"success": False, "scrollErased": False, "costGp": 0, "caster.known.#": 2}),
    case("a specialist has +2", "", learn_spell, study(MIRA | {"specialty": "TRANSMUTATION"}), [8], {"success": True}),
    case("and no prohibited school", "", learn_spell, study(MIRA | {"prohibitedSchools": ["TRANSMUTATION"]}), [],
         "learn-spell"),
    case("a book has 100 pages", "", learn_spell, study(FULL), [], "spellbook-pages"),
    case("a second has 100 more", "", learn_spell, study(FULL | {"spellbooks": 2}), [10],
         {"caster.spellbookPages": 101}),
    case("a prepared spell is rewritten, and spent", "replace-spellbook", replace_spellbook,
         {"caster": MIRA, "spells": ["Web"], "justLost": True}, [],
         {"costGp": 200, "hours": 24, "stillLost": ["Sleep"], "caster.prepared": []}),
    case("each is spent when its own day of writing ends", "", replace_spellbook,
         {"caster": MIRA | {"prepared": [spell("Web", 2), spell("Sleep", 1)]}, "spells": ["Web", "Sleep"],
         "justLost": True, "hour": 100}, [], {"caster.spent.0.hour": 76, "caster.spent.1.hour": 100}),
    case("an unprepared one is not", "", replace_spellbook, {"caster": MIRA, "spells": ["Sleep"], "justLost": True}, [],
         "replace-spellbook"),
    case("a cantrip takes a page, and a copy costs half", "duplicate-spellbook", price_spellbook,
         {"spellLevels": [0, 3]}, [], {"pages": 4, "copyGp": 200, "copyHours": 24}),
    case("a full book sells for 5,000 gp", "sell-spellbook", price_spellbook, {"spellLevels": [5] * 20}, [],
         {"books": 1, "saleGp": 5000}),
)
def test_writings_and_spellbooks(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected
# fmt: on


def test_a_failed_study_stands_until_spellcraft_improves():
    failed = dump(played(learn_spell, study(), [9]).caster)
    assert refused(learn_spell, study(failed, "SPELLBOOK")) == "srd35.learn-spell-outcome"
    assert played(learn_spell, study(failed | {"spellcraft": 9}), [9]).caster.failed_studies == ()


def test_a_lost_spell_comes_back_through_a_borrowed_book():
    bereft = played(replace_spellbook, {"caster": MIRA, "justLost": True}).caster
    assert (
        refused(prepare, {"caster": bereft, "spells": [{"spell": SLEEP}]}) == "srd35.preparation-conditions"
    )
    primed = played(prepare, {"caster": bereft, "spells": [{"spell": SLEEP, "borrowed": {}}]}, [8]).caster
    assert played(replace_spellbook, {"caster": primed, "spells": ["Sleep", "Web"]}).still_lost == ()
