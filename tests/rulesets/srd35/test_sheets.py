import pytest

from arbitre.rulesets.srd35 import caster_sheet, level_up, prepare, recover, spend_slot, use_scroll
from tests.referee import played, table
from tests.rulesets.srd35.examples import answer, case, cases, caster, spell

WEB, SLEEP, BLESS = spell("Web", 2), spell("Sleep", 1), spell("Bless", 1)
HEAT = {
    "name": "Heat metal",
    "levels": [{"domain": "SUN", "level": 2}, {"characterClass": "DRUID", "level": 2}],
}
CURE = spell("Cure", 1, family="CURE")
ALLY = spell("Ally", 1, family="SUMMON_NATURES_ALLY")


@pytest.mark.rule("srd35.caster-classes")
@pytest.mark.parametrize(
    ("sheet", "caster_level", "slots"),
    [
        (caster("WIZARD", 5, 18), 5, [4, 4, 3, 2]),
        (caster("WIZARD", 20, 30), 20, [4, 7, 7, 6, 6, 6, 6, 5, 5, 5]),
        (caster("WIZARD", 1, 10, extraSlots=[0, 1, 2]), 1, [4, 2]),
        (caster("SORCERER", 4, 16), 4, [6, 7, 4]),
        (caster("BARD", 2, 11), 2, [3, 0]),
        (caster("BARD", 2, 12), 2, [3, 1]),
        (caster("CLERIC", 3, 14), 3, [4, 4, 3]),
        (caster("DRUID", 3, 14), 3, [4, 3, 2]),
        (caster("PALADIN", 3, 18), 0, []),
        (caster("PALADIN", 4, 12), 2, [1]),
        (caster("RANGER", 11, 14), 5, [2, 2, 0]),
    ],
)
def test_slots_are_the_class_table_with_bonus_and_domain_spells(sheet, caster_level, slots):
    drawn = played(caster_sheet, {"caster": sheet}).caster
    assert (drawn.caster_level, [row.total for row in drawn.slots]) == (caster_level, slots)


@pytest.mark.rule("srd35.caster-classes")
def test_three_classes_are_arcane_and_two_of_them_spontaneous():
    rows = table("srd35.classes")
    assert [row["abbreviation"] for row in rows if row["magic"] == "ARCANE"] == ["Bard", "Ens", "Mag"]
    assert [row["class"] for row in rows if row["spontaneous"]] == ["BARD", "SORCERER"]


def test_the_table_of_bonus_spells_runs_from_10_to_45():
    rows = {row["lowestScore"]: [row[f"level{n}"] for n in range(10)] for row in table("srd35.bonus-spells")}
    assert list(rows) == list(range(10, 45, 2))
    assert rows[20] == [0, 2, 1, 1, 1, 1, 0, 0, 0, 0]
    assert rows[44] == [0, 5, 4, 4, 4, 4, 3, 3, 3, 3]


def wizard(**more):
    """Slots: 4 of level 0, 3 of level 1, 2 of level 2."""
    return caster("WIZARD", 3, 14, known=[WEB, SLEEP]) | more


def cleric(**more):
    return caster("CLERIC", 3, 14, domains=["SUN", "WAR"]) | more


def sorcerer(**more):
    """Slots: 6 of level 0, 7 of level 1, 3 of level 2."""
    return caster("SORCERER", 4, 12, known=[WEB, SLEEP]) | more


def session(sheet, described, copies=1, choice=None, **more):
    return {"caster": sheet, "spells": [{"spell": described, "copies": copies, **(choice or {})}], **more}


def spending(sheet, described, **more):
    return {"caster": sheet, "spell": described, **more}


def used(level, count=1, **more):
    return [{"level": level, **more}] * count


BORROWED, DOMAIN = {"borrowed": {}}, {"domainSlot": True}


# fmt: off
@cases(
    case("each copy takes a slot", "prepare-spells wizard-rest", prepare, session(wizard(), WEB, 2), [],
         {"caster.slots.2.open": 0, "minutes": 15}),
    case("and there are no more than slots", "", prepare, session(wizard(), WEB, 3), [], "prepare-spells"),
    case("a third of the slots takes twenty minutes", "preparation-time", prepare, session(wizard(), SLEEP, 3), [],
         {"minutes": 20}),
    case("the spell must be in the book", "", prepare, session(wizard(), spell("Fly", 1)), [], "prepare-spells"),
    case("uncast spells are kept", "", prepare, session(wizard(prepared=[WEB]), SLEEP), [], {"caster.prepared.#": 2}),
    case("or dropped", "", prepare, session(wizard(prepared=[WEB, WEB]), SLEEP, drop=["web"]), [],
         {"caster.prepared.#": 2}),
    case("the ability must reach 10 + level", "minimum-ability", prepare, session(wizard(abilityScore=11), WEB), [],
         "minimum-ability"),
    case("a slot beyond it takes a lower spell", "higher-slot", prepare,
         session(wizard(abilityScore=11), SLEEP, choice={"slotLevel": 2}), [], {"caster.slots.2.prepared": 1}),
    case("but never a lower slot", "", prepare, session(wizard(), WEB, choice={"slotLevel": 1}), [], "higher-slot"),
    case("an interruption adds an hour", "wizard-rest", prepare,
         session(wizard(), WEB, rest={"hours": 8.5, "interruptions": 1}), [], "wizard-rest"),
    case("nine hours make up for one", "", prepare, session(wizard(), WEB, rest={"hours": 9, "interruptions": 1}), [],
         {"prepared": 1}),
    case("the last hour must be unbroken", "", prepare,
         session(wizard(), WEB, rest={"hours": 12, "interruptions": 1, "hoursSinceInterruption": 0.5}), [],
         "wizard-rest"),
    case("a new day gives back old slots", "", prepare, session(wizard(spent=used(2, 2, hour=22)), WEB, 2, hour=30), [],
         {"caster.spent": []}),
    case("but not recent ones", "recent-casting", prepare, session(wizard(spent=used(2, hour=23)), WEB, 2, hour=30), [],
         "recent-casting"),
    case("timed slots need the hour", "", prepare, session(wizard(spent=used(2, hour=23)), WEB), [], "!hour"),
    case("an open slot is filled later", "open-slots", prepare, session(wizard(spent=used(2)), WEB, newDay=False), [],
         {"caster.slots.2.open": 0}),
    case("a spent one is not", "", prepare, session(wizard(spent=used(2)), WEB, 2, newDay=False), [], "open-slots"),
    case("and nothing is swapped", "", prepare, session(wizard(prepared=[WEB]), SLEEP, newDay=False, dropAll=True), [],
         "open-slots"),
    case("a wizard needs light", "preparation-conditions", prepare, session(wizard(), WEB, hindrances=["DARKNESS"]), [],
         "preparation-conditions"),
    case("and the book", "", prepare, session(wizard(), WEB, hasSpellbook=False), [], "preparation-conditions"),
    case("except for read magic", "", prepare, session(wizard(), spell("Lecture de la magie", 0), hasSpellbook=False),
         [], {"prepared": 1}),
    case("which needs no light either", "", prepare, session(wizard(), spell("Read magic", 0), hindrances=["DARKNESS"]),
         [], {"prepared": 1}),
    case("a borrowed book takes a check for each copy", "borrowed-spellbook", prepare,
         session(wizard(spellcraft=6), WEB, 2, BORROWED, hasSpellbook=False), [11, 10],
         {"prepared": 1, "failed": ["Web"]}),
    case("and a failure bars the next", "", prepare, session(wizard(), WEB, 2, BORROWED), [16], {"prepared": 0}),
    case("until tomorrow", "", prepare, session(wizard(), WEB, 1, {"borrowed": {"failedToday": True}}), [],
         "borrowed-spellbook"),
    case("a sorcerer does not prepare", "", prepare, session(sorcerer(), WEB), [], "caster-classes"),
    case("prayer needs neither rest, book nor light", "divine-prayer-time", prepare,
         session(cleric(), BLESS, prayer="FIRST_CHANCE", hindrances=["DARKNESS"]), [], {"prepared": 1}),
    case("but needs calm", "", prepare, session(cleric(), BLESS, hindrances=["DISTRACTION"]), [],
         "preparation-conditions"),
    case("a missed prayer waits a day", "", prepare, session(cleric(), BLESS, prayer="LATER"), [],
         "divine-prayer-time"),
    case("the list opens by level", "divine-spell-list", prepare, session(cleric(), spell("Prayer", 3)), [],
         "divine-spell-list"),
    case("a researched spell must be taught", "", prepare, session(cleric(), BLESS | {"researched": True}), [],
         "divine-spell-list"),
    case("even for a domain slot", "", prepare, session(cleric(), HEAT | {"researched": True}, choice=DOMAIN), [],
         "divine-spell-list"),
    case("or a scroll", "", use_scroll, spending(cleric(), BLESS | {"researched": True}, magic="DIVINE"), [],
         "divine-spell-list"),
    case("or a conversion", "", spend_slot,
         spending(cleric(alignment="GOOD", prepared=[WEB]), CURE | {"researched": True}, convertFrom="Web"), [],
         "divine-spell-list"),
    case("once taught, it is prepared", "", prepare, session(cleric(known=[BLESS]), BLESS | {"researched": True}), [],
         {"prepared": 1}),
    case("a domain spell takes the domain slot", "domain-slot", prepare, session(cleric(), HEAT, choice=DOMAIN), [],
         {"caster.prepared.0.level": 2}),
    case("of which there is one", "", prepare, session(cleric(), HEAT, 2, DOMAIN), [], "domain-slot"),
    case("and no other if off the list", "", prepare, session(cleric(), HEAT), [], "domain-slot"),
    case("another domain's spell does not fit", "", prepare,
         session(cleric(domains=["WAR", "LAW"]), HEAT, choice=DOMAIN), [], "domain-slot"),
    case("rest restores the quota", "spontaneous-recovery recent-casting", recover,
         {"caster": sorcerer(spent=used(1, 3) + used(2, hour=5)), "hour": 9}, [], {"recovered": 3, "stillSpent": 1}),
    case("after eight hours", "", recover, {"caster": sorcerer(), "rest": {"hours": 7}}, [], "spontaneous-recovery"),
    case("and fifteen minutes", "", recover, {"caster": sorcerer(), "minutes": 14}, [], "spontaneous-recovery"),
    case("in music for a bard", "", recover, {"caster": caster("BARD", 1), "canPerform": False}, [],
         "spontaneous-recovery"),
)
def test_preparation_and_rest(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected


@cases(
    case("one copy is spent", "cast-prepared", spend_slot, spending(wizard(prepared=[WEB, WEB]), WEB, hour=3), [],
         {"caster.prepared.#": 1, "caster.spent.0.hour": 3}),
    case("of the level described, if a domain gives it at another", "", spend_slot,
         spending(cleric(prepared=[spell("Web", 1) | DOMAIN, WEB]), WEB), [], {"spellLevel": 2}),
    case("a known spell draws on the quota", "cast-spontaneous", spend_slot, spending(sorcerer(spent=used(2, 2)), WEB),
         [], {"caster.slots.2.open": 0}),
    case("until it is gone", "", spend_slot, spending(sorcerer(spent=used(2, 3)), WEB), [], "cast-spontaneous"),
    case("then a higher slot serves", "higher-slot", spend_slot, spending(sorcerer(spent=used(1, 7)), SLEEP), [],
         {"spellLevel": 1, "slotLevel": 2}),
    case("an unknown spell cannot be cast", "", spend_slot, spending(sorcerer(), BLESS), [], "cast-spontaneous"),
    case("Charisma must reach 10 + level", "", spend_slot, spending(sorcerer(abilityScore=11), WEB), [],
         "minimum-ability"),
    case("a good cleric converts to cure", "spontaneous-cure", spend_slot,
         spending(cleric(deityAlignment="GOOD", prepared=[WEB]), CURE, convertFrom="Web"), [],
         {"spellLevel": 1, "slotLevel": 2, "caster.prepared": []}),
    case("an evil one cannot", "cure-or-inflict", spend_slot,
         spending(cleric(alignment="EVIL", prepared=[WEB]), CURE, convertFrom="Web"), [], "cure-or-inflict"),
    case("not from a domain slot", "", spend_slot,
         spending(cleric(alignment="GOOD", prepared=[WEB | DOMAIN]), CURE, convertFrom="Web"), [], "spontaneous-cure"),
    case("nor from a lower spell", "", spend_slot,
         spending(cleric(alignment="GOOD", prepared=[BLESS]), CURE | {"level": 2}, convertFrom="Bless"), [],
         "spontaneous-cure"),
    case("a druid converts to a summoning", "spontaneous-summon", spend_slot,
         spending(caster("DRUID", 1, prepared=[BLESS]), ALLY, convertFrom="Bless"), [], {"slotLevel": 1}),
    case("of no higher level", "", spend_slot,
         spending(caster("DRUID", 3, prepared=[BLESS]), ALLY | {"level": 2}, convertFrom="Bless"), [],
         "spontaneous-summon"),
    case("and only to a spell on the class list", "spell-level", spend_slot,
         spending(cleric(alignment="GOOD", prepared=[WEB]), HEAT | {"family": "CURE"}, convertFrom="Web"), [],
         "spell-level"),
    case("a cleric cannot summon so", "", spend_slot, spending(cleric(prepared=[BLESS]), ALLY, convertFrom="Bless"), [],
         "spontaneous-summon"),
    case("a neutral cleric keeps the choice made", "cure-or-inflict", caster_sheet,
         {"caster": cleric(alignment="NEUTRAL", conversion="INFLICT")}, [], {"convertsTo": "INFLICT"}),
    case("a good one has none", "", caster_sheet, {"caster": cleric(alignment="GOOD", conversion="INFLICT")}, [],
         "!caster.conversion"),
    case("a sheet holds no more than its slots", "", caster_sheet, {"caster": wizard(prepared=[WEB] * 3)}, [],
         "!caster.prepared"),
    case("a bard with no bonus spell knows none of that level", "", caster_sheet, {"caster": caster("BARD", 2, 11)}, [],
         {"spellsToChoose": [5, 0, 0, 0, 0, 0, 0, 0, 0, 0]}),
)
def test_spending_slots(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected


def gaining(sheet, *spells, **more):
    return {"caster": sheet, "spells": spells, **more}


EVOKER = wizard(level=4, specialty="EVOCATION", prohibitedSchools=["ILLUSION"])
BOLT, FLY, IMAGE = (spell(school, 3, school=school) for school in ("EVOCATION", "TRANSMUTATION", "ILLUSION"))


@cases(
    case("a wizard gains two spells", "level-up-spells", level_up, gaining(EVOKER, BOLT, FLY), [],
         {"caster.level": 5, "caster.spellbookPages": 9, "newSpellLevels": [3]}),
    case("no more", "", level_up, gaining(EVOKER, BOLT, FLY, BOLT | {"name": "Ball"}), [], "level-up-spells"),
    case("of a level within reach", "", level_up, gaining(wizard(), BOLT, FLY), [], "level-up-spells"),
    case("one in the specialty", "", level_up, gaining(EVOKER, FLY, FLY | {"name": "Haste"}), [], "level-up-spells"),
    case("none prohibited", "", level_up, gaining(EVOKER, BOLT, IMAGE), [], "level-up-spells"),
    case("a sorcerer of level 5 knows two of level 2", "spontaneous-new-spells", level_up,
         gaining(sorcerer(), spell("Blur", 2)), [], {"caster.known.#": 3}),
    case("not three", "", level_up, gaining(sorcerer(), spell("Blur", 2), spell("Knock", 2)), [],
         "spontaneous-new-spells"),
    case("off the list only by leave", "", level_up, gaining(sorcerer(), BLESS | {"onClassList": False}), [],
         "spontaneous-new-spells"),
    case("a paladin's list opens at level 4", "divine-spell-list", level_up, gaining(caster("PALADIN", 3)), [],
         {"newSpellLevels": [1]}),
)
def test_gaining_a_level(operation, input, faces, expected):
    assert answer(operation, input, faces, expected) == expected
# fmt: on
