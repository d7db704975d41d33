import pytest

from arbitre.rulesets.srd35 import (
    abjuration_search,
    conjure,
    disbelieve,
    duration,
    illusion,
    raise_dead,
    scry,
    special_ability,
)
from tests.rulesets.srd35.examples import answer, case, cases, caster, feet, meters, spell

MINUTES = {"unit": "MINUTES", "perLevel": 1}
HELD = {"kind": "CONCENTRATION"}


def after(lasts, rounds=0, **more):
    return {"duration": lasts, "casterLevel": 3, "elapsed": {"amount": rounds, "unit": "ROUNDS"}, **more}


# fmt: off
@cases(
    case("a timed spell runs", "duration-timed", duration, after(MINUTES, 29), [],
         {"active": True, "rounds": 30, "roundsLeft": 1}),
    case("and ends", "", duration, after(MINUTES, 30), [], {"active": False}),
    *(case(f"one of {unit} is {rounds} rounds", "", duration, after({"unit": unit, "amount": 1}), [],
           {"rounds": rounds}) for unit, rounds in (("HOURS", 600), ("DAYS", 14_400), ("WEEKS", 100_800))),
    case("a variable duration is secret", "", duration, after({"dice": 1, "sides": 4, "amount": 1}), [3],
         {"rounds": 4, "secret": True}),
    case("instantaneous magic is gone at once", "duration-instant-permanent", duration,
         after({"kind": "INSTANTANEOUS"}), [], {"active": False}),
    case("and cannot be dispelled", "", duration, after({"kind": "INSTANTANEOUS"}, event="DISPELLED"), [],
         "duration-instant-permanent"),
    case("permanent magic stays", "", duration, after({"kind": "PERMANENT"}, 99_999), [],
         {"active": True, "roundsLeft": None}),
    case("until it is dispelled", "", duration, after({"kind": "PERMANENT"}, event="DISPELLED"), [], {"active": False}),
    case("concentration takes a standard action", "duration-concentration", duration, after(HELD, 50), [],
         {"active": True, "action": "STANDARD"}),
    case("a target out of range breaks it", "", duration, after(HELD, event="TARGET_OUT_OF_RANGE"), [],
         {"active": False}),
    case("stopping is free, and the spell may linger", "", duration,
         after(HELD | {"lingerRounds": 2}, event="CONCENTRATION_STOPPED"), [], {"roundsLeft": 2, "action": None}),
    case("a lingering spell can be dispelled", "", duration,
         after(HELD | {"amount": 3, "lingerRounds": 2}, 4, event="DISPELLED"), [], {"active": False}),
    case("even if the spell can be dismissed", "", duration,
         after(HELD | {"dismissible": True}, event="DISMISSED", casterInArea=False, casterCanSpeak=False), [],
         {"active": False, "action": None}),
    case("cutting its lingering short takes an action", "", duration,
         after(HELD | {"dismissible": True, "lingerRounds": 2}, event="DISMISSED"), [],
         {"active": False, "action": "STANDARD"}),
    case("the time left counts the lingering", "", duration, after(HELD | {"amount": 3, "lingerRounds": 2}, 2), [],
         {"rounds": 5, "roundsLeft": 3, "action": "STANDARD"}),
    case("which takes no concentration", "", duration, after(HELD | {"amount": 3, "lingerRounds": 2}, 3), [],
         {"roundsLeft": 2, "action": None}),
    case("concentration has its maximum", "", duration, after(HELD | {"perLevel": 1}, 3), [], {"active": False}),
    case("a spell follows its subject", "duration-subject-area", duration,
         after(MINUTES, anchor="CREATURES", event="SUBJECT_LEAVES"), [], {"subjectAffected": True}),
    case("an area does not", "", duration, after(MINUTES, anchor="AREA", event="SUBJECT_LEAVES"), [],
         {"subjectAffected": False}),
    case("but takes whoever enters", "", duration, after(MINUTES, anchor="AREA", event="SUBJECT_ENTERS"), [],
         {"subjectAffected": True}),
    case("a discharge ends it", "duration-discharge", duration,
         after(MINUTES | {"untilDischarged": True}, event="DISCHARGED"), [], {"active": False}),
    case("dismissing is a standard action", "dismissal", duration,
         after(MINUTES | {"dismissible": True}, event="DISMISSED"), [], {"active": False, "action": "STANDARD"}),
    case("for a spell that allows it", "", duration, after(MINUTES, event="DISMISSED"), [], "dismissal"),
    case("from within its area", "", duration,
         after(MINUTES | {"dismissible": True}, event="DISMISSED", casterInArea=False), [], "dismissal"),
    case("with words if it is verbal", "", duration,
         after(MINUTES | {"dismissible": True}, event="DISMISSED", casterCanSpeak=False), [], "dismissal"),
    case("redirecting is a move action", "redirect", duration, after(MINUTES, event="REDIRECTED", redirectable=True),
         [], {"active": True, "action": "MOVE"}),
    case("a forced barrier breaks", "abjuration-barrier", duration, after(MINUTES, event="BARRIER_FORCED"), [],
         {"active": False}),
)
def test_durations(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected


def viewer(contact, subschool="FIGMENT", **more):
    return {"subschool": subschool, "bonus": 2, "dc": 15, "contact": contact, **more}


def conjured(subschool, event=None, **more):
    return {"subschool": subschool, "event": event, **more}


WATCHERS = [{"name": "Dull", "intelligence": 11}, {"name": "Keen", "intelligence": 12}]
SENSES = [{"name": "Darkvision"}, {"name": "Detect magic", "emanates": True}]


@cases(
    case("close, old wards are 4 easier to find", "abjuration-interference", abjuration_search,
         {"searchDc": 28, "distance": feet(5), "hours": 25}, [], {"searchDc": 24}),
    case("not at 3 m", "", abjuration_search, {"searchDc": 28, "distance": meters(3), "hours": 25}, [],
         {"searchDc": 28}),
    case("nor at 24 hours", "", abjuration_search, {"searchDc": 28, "distance": feet(5), "hours": 24}, [],
         {"searchDc": 28}),
    case("Intelligence 12 notices a sensor at DC 20", "scrying-notice", scry, {"observers": WATCHERS}, [19],
         {"noticedBy": ["Keen"]}),
    case("emanations do not pass through it", "scrying-sensor", scry, {"senses": SENSES}, [],
         {"senses": ["Darkvision"]}),
    case("lead blocks it", "", scry, {"blocked": True, "observers": WATCHERS}, [], {"sensor": False}),
    case("a figment's AC is 10 + size", "figment-ac", illusion, {"subschool": "FIGMENT", "sizeModifier": -2}, [],
         {"armorClass": 8}),
    case("a figment disguises nothing", "figment-limits", illusion, {"subschool": "FIGMENT", "aims": ["DISGUISE"]}, [],
         "figment-limits"),
    case("and speaks only a known tongue", "", illusion,
         {"subschool": "FIGMENT", "aims": ["SPEAK"], "spellAllowsSpeech": True, "casterKnowsLanguage": False}, [],
         {"intelligible": False}),
    case("a glamer bears no weight", "illusion-reality", illusion, {"subschool": "GLAMER", "aims": ["BEAR_WEIGHT"]}, [],
         "illusion-reality"),
    case("a shadow can hurt", "", illusion, {"subschool": "SHADOW", "aims": ["DAMAGE"]}, [], {"realEffects": True}),
    case("a phantasm is private", "", illusion, {"subschool": "PHANTASM"}, [],
         {"seenByAll": False, "mindAffecting": True}),
    case("a charm is no illusion", "", illusion, {"subschool": "CHARM"}, [], "!subschool"),
    case("no save without study", "disbelief", disbelieve, viewer("NONE"), [], {"revealed": False}),
    case("a revealed figment leaves an outline", "", disbelieve, viewer("STUDIED"), [13],
         {"revealed": True, "outlineRemains": True}),
    case("proof needs no save", "", disbelieve, viewer("PROOF", "GLAMER"), [],
         {"revealed": True, "outlineRemains": False}),
    case("a warning gives +4", "disbelief-warned", disbelieve, viewer("NONE", warned=True), [9],
         {"total": 15, "revealed": True}),
    case("nothing appears in mid-air", "conjuration-placement", conjure,
         conjured("SUMMONING", arrival={"supported": False}), [], "conjuration-placement"),
    case("nor in an occupied space", "", conjure, conjured("CREATION", arrival={"occupied": True}), [],
         "conjuration-placement"),
    case("nor out of range", "", conjure,
         conjured("CALLING", arrival={"distance": feet(30)}, range={"kind": "CLOSE"}, casterLevel=1), [],
         "conjuration-placement"),
    case("the spot must be seen or defined", "effect-placement", conjure,
         conjured("CREATION", arrival={"located": False}), [], "effect-placement"),
    case("a called creature really dies", "calling", conjure, conjured("CALLING", "KILLED"), [],
         {"fate": "DEAD", "dispellable": False}),
    case("a summoned one reforms in a day", "summoning-end", conjure, conjured("SUMMONING", "KILLED"), [],
         {"fate": "SENT_BACK", "hoursToReform": 24, "itsSpellsEnd": True}),
    case("and not before", "", conjure, conjured("SUMMONING", hoursSinceSlain=23), [], "summoning-end"),
    case("a day to the hour is enough", "", conjure, conjured("SUMMONING", hoursSinceSlain=24), [],
         {"fate": "PRESENT"}),
    case("a summoned object stays", "", conjure, conjured("SUMMONING", "SPELL_ENDS", isObject=True), [],
         {"fate": "PRESENT"}),
    case("the summoned do not summon", "summoning-limits", conjure, conjured("SUMMONING", "ASKED_TO_SUMMON"), [],
         "summoning-limits"),
    case("a creation goes with its spell", "creation", conjure, conjured("CREATION", "DISPELLED"), [],
         {"fate": "VANISHED"}),
    case("unless it is instantaneous", "", conjure, conjured("CREATION", "DISPELLED", instantaneous=True), [],
         {"fate": "PRESENT"}),
    case("a teleportation is not dispelled", "teleportation", conjure, conjured("TELEPORTATION"), [],
         {"dispellable": False}),
    case("but needs the Astral Plane", "", conjure, conjured("TELEPORTATION", astralBlocked=True), [], "teleportation"),
)
def test_the_schools(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected


def dead(level, **more):
    return {"spell": "RAISE_DEAD", "level": level, **more}


SORREL = caster("SORCERER", 5, known=[spell("Web", 2), spell("Knock", 2)])
MIRA = caster("WIZARD", 5, prepared=[spell("Fly", 3), spell("Web", 2)])


@cases(
    case("a level is lost, to the midpoint", "raise-level-loss soul-destination", raise_dead,
         dead(5, levelStartsAt=10_000, previousLevelStartsAt=6_000), [],
         {"level": 4, "xp": 8_000, "returnsFrom": "DEITY_DOMAIN"}),
    case("at level 1, two Constitution", "raise-constitution-loss", raise_dead,
         dead(1, constitution=12, worshipsDeity=False), [],
         {"level": 1, "constitution": 10, "returnsFrom": "ALIGNMENT_PLANE"}),
    case("the body is needed", "raise-conditions", raise_dead, dead(5, spell="RESURRECTION", hasRemains=False), [],
         "raise-conditions"),
    case("except for true resurrection", "", raise_dead,
         dead(5, spell="TRUE_RESURRECTION", hasRemains=False, losesLevel=False), [], {"level": 5}),
    case("a trapped soul stays", "", raise_dead, dead(5, spell="TRUE_RESURRECTION", soulTrapped=True), [],
         "raise-conditions"),
    case("so does an unwilling one", "", raise_dead, dead(5, soulWilling=False), [], "raise-conditions"),
    case("death erases prepared spells", "death-erases-spells", raise_dead,
         dead(5, caster=MIRA, recoversSpells=False), [],
         {"caster.level": 4, "caster.prepared": [], "caster.slots.2.spent": 1}),
    case("those that still have a slot come back", "", raise_dead, dead(5, caster=MIRA), [],
         {"spellsLost": ["Fly"], "caster.prepared.0.name": "Web"}),
    case("a sorcerer forgets what the lost level gave", "", raise_dead, dead(5, caster=SORREL), [],
         {"spellsForgotten": ["Knock"], "caster.known.#": 1}),
    case("unless it was a level of another class", "", raise_dead, dead(6, caster=SORREL, losesClassLevel=False), [],
         {"spellsForgotten": [], "caster.level": 5}),
    case("a spell-like ability has no components", "spell-like-use spell-like-interactions", special_ability,
         {"kind": "SPELL_LIKE"}, [],
         {"components": False, "spellResistance": True, "dispellable": True, "counterable": False}),
    case("a monster's spells do", "spell-like-use", special_ability, {"kind": "SPELL"}, [], {"components": True}),
    case("only antimagic stops the supernatural", "supernatural", special_ability,
         {"kind": "SUPERNATURAL", "antimagic": True}, [],
         {"works": False, "spellResistance": False, "dispellable": False, "provokes": False}),
    case("nothing stops the extraordinary", "extraordinary", special_ability,
         {"kind": "EXTRAORDINARY", "antimagic": True}, [], {"works": True, "disruptable": False}),
    case("the natural is not magical", "natural", special_ability, {"kind": "NATURAL"}, [], {"magical": False}),
)
def test_raising_the_dead_and_special_abilities(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected
# fmt: on


@pytest.mark.parametrize("locale", ["EN", "FR"])
def test_no_sentence_gives_away_a_rolled_duration(locale):
    resolution = duration(after({"dice": 1, "sides": 100}), faces=[73], locale=locale)
    assert not any(
        "73" in sentence for sentence in (resolution.text, *(step.text for step in resolution.steps))
    )
