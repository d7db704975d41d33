"""The figures and turns of phrase that only a sentence shows, from the sheet to the end of the casting."""

import pytest

from arbitre import srd35
from arbitre.errors import ArbitreError
from tests.rulesets.srd35.builders import (
    BLESS,
    CURE,
    FLY,
    MIRA,
    SLEEP,
    WEB,
    active,
    caster,
    casting,
    cleric,
    conjured,
    countering,
    dead,
    gaining,
    masters,
    needing,
    pair,
    scroll,
    session,
    sorcerer,
    spell,
    spending,
    study,
    told,
    used,
    viewer,
    wizard,
)

GOOD = cleric(alignment="GOOD", prepared=[WEB])
SLOW = WEB | {"castingTime": {"rounds": 3}}
STILL = {"metamagic": ["STILL"]}

# fmt: off
ANSWERS = [
    # The operation, its input and faces, and what its steps and text must say. "!" marks what they must not.
    ("spend_slot", spending(sorcerer(), SLEEP, **STILL), [], ["needs a slot of level 2", "!takes a level"]),
    ("spend_slot", spending(GOOD, CURE, convertFrom="Web"), [], ["cleric gives up Web"]),
    ("spend_slot", spending(wizard(prepared=[WEB] * 2), WEB), [], ["!adjustment", "!chooses"]),
    ("cast", spending(sorcerer(level=6), SLOW, **STILL), [], ["last 4 full rounds", "!dissipates", "!Focus"]),
    ("cast", casting(WEB, holdingCharge=True), [], ["dissipates", "!save DC"]),
    ("cast", spending(wizard(prepared=[WEB], spellPenetration=True), WEB, targets=[{}]), [], ["!Penetration"]),
    ("counterspell", countering("Slow", opposing={"counteredBy": ["Slow"]}, method="OPPOSITE_SPELL"), [10],
     ["counter each other"]),
    ("components", needing(verbal=True), [], ["!divine focus", "!XP", "are supplied"]),
    ("prepare", session(wizard(), SLEEP, choice={"slotLevel": 2}, rest={"hours": 11, "interruptions": 3}), [],
     ["of level 1, takes a level 2 slot", "the 11 hours", "!domain"]),
    ("prepare", session(cleric(), BLESS), [], ["prays at the set hour", "!takes a level", "!last 8 hours"]),
    ("prepare", {"caster": caster("PALADIN", 1)}, [], ["0 of 0 slots takes 15", "!Prepared:"]),
    ("prepare", session(caster("PALADIN", 4, 12), BLESS), [], ["1 of 1 slot takes 60"]),
    ("recover", {"caster": sorcerer(spent=used(1, 2, hour=1)), "hour": 2}, [], ["2 slots used in the last 8"]),
    ("level_up", gaining(wizard(level=4), FLY, BLESS), [], ["research adds Fly and Bless"]),
    ("level_up", gaining(sorcerer()), [], ["!adds"]),
    ("level_up", gaining(cleric()), [], ["!prayed"]),
    ("raise_dead", dead(5, constitution=9, caster=MIRA), [], ["come back with the soul", "!XP", "!Constitution"]),
    ("raise_dead", dead(5, caster=sorcerer()), [], ["Web is forgotten", "!erased"]),
    ("raise_dead", dead(5, caster=sorcerer(level=5)), [], ["!forgotten"]),
    ("special_ability", {"kind": "SPELL_LIKE"}, [], ["by thought alone"]),
    ("special_ability", {"kind": "SPELL"}, [], ["!by thought alone"]),
    ("learn_spell", study(source="SPELLBOOK", paysFee=True), [10], ["charges 150 gp", "!blanks", "!specialty"]),
    ("replace_spellbook", {"caster": MIRA, "justLost": True, "spells": ["Web"]}, [], ["24 hours and 200 gp"]),
    ("replace_spellbook", {"caster": MIRA, "justLost": True}, [], ["!Writing"]),
    ("price_spellbook", {"spellLevels": [3, 4]}, [], ["as much: 24 hours and 350 gp", "It sells for 350 gp"]),
    ("use_scroll", scroll("WIZARD", "ARCANE"), [], ["casts arcane spells"]),
    ("abjuration_search", {"searchDc": 28, "distance": {"feet": 5}, "hours": 25}, [], ["falls to 24"]),
    ("conjure", conjured("SUMMONING", "DISPELLED"), [], ["goes back", "!reform"]),
    ("conjure", conjured("CALLING"), [], ["really there"]),
    ("conjure", conjured("TELEPORTATION"), [], ["one-way"]),
    ("illusion", {"subschool": "FIGMENT", "aims": ["SPEAK"], "spellAllowsSpeech": True}, [],
     ["armour class of 10", "!gibberish", "!mind"]),
    ("illusion", {"subschool": "PATTERN"}, [], ["mind", "!armour class"]),
    ("disbelieve", viewer("PROOF", warned=True), [], ["has proof", "!+4"]),
    ("mental_control", masters(1, 3), [5, 7], ["check of 6", "check of 10"]),
    ("stack_bonuses", pair("LUCK", -1, -2), [], ["a penalty of the same type"]),
    ("stack_bonuses", {"modifiers": []}, [], ["Total: +0"]),
    ("stack_effects", active(*[("Zap", {"instantaneous": True})] * 2), [], ["add up: Zap and Zap"]),
    ("stack_effects", active(*[("Zap", {"instantaneous": True})] * 3), [], ["add up"]),
    ("stack_effects", active(("A", {}), ("B", {"opposes": ["A"]}), ("C", {})), [], ["A and then B", "!then C"]),
]
REFUSALS = [
    ("spend_slot", spending(wizard(), WEB), "is left."),
    ("spend_slot", spending(wizard(), WEB, slotLevel=2), "in a slot of that level"),
    ("spend_slot", spending(GOOD, CURE, convertFrom="Bless"), "is left."),
    ("spend_slot", spending(GOOD, CURE, convertFrom="Web", slotLevel=1), "in a slot of that level"),
    ("spend_slot", spending(sorcerer(spent=used(1, 7) + used(2, 3)), SLEEP), "a spell of level 1"),
    ("spend_slot", spending(sorcerer(level=6), WEB, casterLevel=3), "from 4 to 6"),
    ("spend_slot", spending(wizard(prepared=[WEB | STILL | {"slotLevel": 2}]), WEB), "level, with its metamagic"),
    ("components", needing(xp=301) | {"experience": {"points": 1300, "levelStartsAt": 1000}}, "only 300 without"),
    ("recover", {"caster": sorcerer(), "rest": {"hours": 7, "interruptions": 3}}, "needs 4 more hours"),
    ("recover", {"caster": sorcerer(), "rest": {"hours": 9, "interruptions": 1, "hoursSinceInterruption": 0.25}},
     "needs 0.75 more"),
    ("caster_sheet", {"caster": wizard(spellbooks=2, known=[spell(f"S{n}", 9) for n in range(23)])},
     "need 207 pages, and the wizard's books have 200"),
    ("conjure", conjured("SUMMONING", hoursSinceSlain=5), "needs 19 more hours"),
    ("conjure", conjured("SUMMONING", "ASKED_TO_SUMMON"), "cannot summon others"),
    ("conjure", conjured("SUMMONING", "ASKED_TO_SPEND_XP"), "costs it XP"),
]
# fmt: on


@pytest.mark.parametrize(
    ("operation", "input", "faces", "fragments"), ANSWERS, ids=[row[0] for row in ANSWERS]
)
def test_an_answer_tells_what_happened_and_nothing_else(operation, input, faces, fragments):
    resolution = getattr(srd35, operation)(input, faces=faces)
    story = " ".join([*told(resolution), resolution.text])
    assert [each for each in fragments if (each.removeprefix("!") in story) == each.startswith("!")] == []


@pytest.mark.parametrize(("operation", "input", "fragment"), REFUSALS, ids=[row[0] for row in REFUSALS])
def test_a_refusal_says_what_is_missing(operation, input, fragment):
    with pytest.raises(ArbitreError) as raised:
        getattr(srd35, operation)(input)
    assert fragment in str(raised.value)
