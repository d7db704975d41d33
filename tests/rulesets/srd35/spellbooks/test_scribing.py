from arbitre.rulesets.srd35 import learn_spell, level_up, replace_spellbook
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.srd35.builders import (
    BLESS,
    FLY,
    MIRA,
    gaining,
    sorcerer,
    spell,
    study,
)


def failed(*names):
    return {"failedStudies": [{"name": name, "spellcraft": 8} for name in names]}


# fmt: off
test_scribing = cases(
    case("a failed study ends when a level brings the spell", "", level_up,
         gaining(MIRA | failed("Fly", "Haste"), FLY, BLESS), [],
         {"caster.failedStudies": [{"name": "Haste", "spellcraft": 8}]}),
    case("or when it is rewritten from memory", "", replace_spellbook,
         {"caster": MIRA | failed("web", "Sleep"), "spells": ["Web"], "justLost": True}, [],
         {"caster.failedStudies": [{"name": "Sleep", "spellcraft": 8}]}),
    case("a lost spell is learned again at its own level", "", learn_spell,
         study(MIRA | {"known": [spell("Fly", 2, lost=True)]}), [], BadField("spell.level")),
    case("and takes its entry's place", "", learn_spell, study(MIRA | {"known": [FLY | {"lost": True}]}), [10],
         {"caster.known.length": 1, "caster.known.0.lost": False}),
    case("the hundredth page can be filled", "", learn_spell,
         study(MIRA | {"known": [spell(f"Spell {number}", 1) for number in range(97)]}), [10],
         {"caster.spellbookPages": 100}),
    case("only a wizard has a book", "caster-classes", learn_spell, study(sorcerer()), [], Refused("caster-classes")),
    case("a failure ends under any of the spell's names", "", learn_spell,
         study(MIRA | failed("Vol") | {"spellcraft": 9}, spell={"id": "fly"}), [9], {"caster.failedStudies": []}),
    case("a lost spell keeps its school, and a specialist's bonus", "", learn_spell,
         study(MIRA | {"known": [FLY | {"lost": True}], "specialty": "TRANSMUTATION"}, spell=spell("Fly", 3)), [8],
         {"caster.known.0.school": "TRANSMUTATION", "total": 18}),
    case("one that was allowed from another list can be learned again", "", learn_spell,
         study(MIRA | {"known": [BLESS | {"lost": True}]}, spell={"id": "bless"}), [8], {"dc": 16, "success": True}),
    case("and bars the spell under all of them", "", learn_spell, study(MIRA | failed("Vol")), [],
         Refused("learn-spell-outcome")),
)
# fmt: on
