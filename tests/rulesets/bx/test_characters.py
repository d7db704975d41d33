import pytest

from arbitre import bx, dump
from arbitre.errors import BadInput
from tests.referee import played, refused
from tests.rulesets.bx.casebook import case, cases, check, refusals, sheet

LAST_LEVELS = {
    "CLERIC": 14,
    "DWARF": 12,
    "ELF": 10,
    "FIGHTER": 14,
    "HALFLING": 8,
    "MAGIC_USER": 14,
    "THIEF": 14,
}
SAVES = {"death": 10, "wands": 11, "paralysis": 12, "breath": 13, "spells": 14}
KNIGHT = {
    "name": "Knight",
    "primeRequisites": ["STRENGTH"],
    "requirements": [{"ability": "CHARISMA", "score": 9}],
    "hitDie": 10,
    "armor": ["PLATE_MAIL"],
    "levels": [
        {"xp": 0, "thac0": 18, "saves": SAVES},
        {"xp": 2500, "thac0": 17, "saves": SAVES, "flatHitPoints": 1},
    ],
}


def wish(calling="FIGHTER", scores=None, **fields):
    return {"characterClass": calling, "abilities": scores or {}, "gold": 100} | fields


def trade(lower, boost, points=1):
    return {"trades": [{"lower": lower, "boost": boost, "points": points}]}


# fmt: off
@cases(
    case("3d6 in order", "ability-generation", {}, [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6],
         abilities__strength=3, abilities__intelligence=6, abilities__wisdom=9, abilities__dexterity=12,
         abilities__constitution=15, abilities__charisma=18, hopeless=False, modifiers__max_retainers=7,
         classes__2__character_class="FIGHTER", classes__2__xp_percent=-20),
    case("8 or less in everything is hopeless", "", {}, [2, 3, 3] * 6, hopeless=True),
)
def test_rolling_abilities(input, faces, expected):
    check(bx.roll_abilities, input, faces, expected)


@cases(
    case("Constitution counts for each hit die", "constitution level-up",
         wish(scores={"constitution": 13}, level=3), [4, 5, 6], character__max_hp=18, character__xp=4000),
    case("a hit die gives at least 1", "starting-hit-points", wish(scores={"constitution": 3}, level=2), [1, 2],
         character__hp=2),
    case("past level 9 the bonus is flat, without Constitution", "", wish(scores={"constitution": 18}, level=11),
         [1] * 9, character__hp=9 * 4 + 4, character__thac0=12),
    case("a 1 or 2 may be rolled again", "", wish(rerollLowHitPoints=True), [2, 1, 3], character__hp=3),
    case("gold is 3d6 times 10, and level 1 hits AC 9 to 0 on 10 to 19", "starting-character",
         wish(gold=None), [5, 1, 2, 3], starting_gold=60, character__xp=0,
         character__attack_values=tuple(range(10, 20))),
    case("purchases come out of the gold", "armour-class ascending-ac dexterity",
         wish(scores={"dexterity": 16}, equipment={"armor": "CHAINMAIL", "shield": True, "weapons": ["SWORD"]}), [5],
         character__gold=40, character__armor_class=2, character__ascending_armor_class=17),
    case("a Dexterity penalty adds to armour class", "", wish(scores={"dexterity": 5}, equipment={}), [5],
         character__armor_class=11),
    case("a score that the class cannot accept is rolled again", "class-eligibility",
         {"characterClass": "DWARF", "gold": 0}, [3] * 12 + [2, 3, 3, 3, 3, 3] + [3] * 3 + [8],
         character__abilities__constitution=9, character__hp=8),
    case("two points buy one", "ability-adjustment",
         wish(scores={"strength": 14, "wisdom": 13}, **trade("WISDOM", "STRENGTH", 2)), [5],
         character__abilities__strength=16, character__abilities__wisdom=9, character__xp_percent=10),
    case("Intelligence adds languages to the native ones", "languages intelligence",
         wish("HALFLING", {"intelligence": 13}, extraLanguages=["Orcish"]), [5],
         character__languages=("Halfling", "Orcish")),
    case("an heir pays a tenth", "inheritance", wish(inheritanceGp=1000), [5], starting_gold=1000),
    case("an elf needs both prime requisites", "", wish("ELF", {"intelligence": 18, "strength": 12}), [5],
         character__xp_percent=0, character__spell_slots=(1, 0, 0, 0, 0)),
    case("a caller's class works like the others", "",
         {"customClass": KNIGHT, "level": 2, "abilities": {"strength": 13}, "gold": 100}, [10, 9],
         character__hp=20, character__thac0=17, character__xp_percent=5, character__equipment__armor="PLATE_MAIL"),
)
def test_creation(input, faces, expected):
    check(bx.create_character, input, faces, expected)


@refusals(
    ("a dwarf needs Constitution 9", "class-eligibility", wish("DWARF", {"constitution": 8})),
    ("a thief wears leather at most", "class-eligibility", wish("THIEF", equipment={"armor": "CHAINMAIL"})),
    ("a cleric uses blunt weapons", "class-eligibility", wish("CLERIC", equipment={"weapons": ["SWORD"]})),
    ("a magic-user has no shield", "class-eligibility", wish("MAGIC_USER", equipment={"shield": True})),
    ("no score drops below 9", "ability-adjustment", wish(**trade("WISDOM", "STRENGTH"))),
    ("no score passes 18", "ability-adjustment",
     wish(scores={"strength": 18, "wisdom": 13}, **trade("WISDOM", "STRENGTH"))),
    ("Charisma never drops", "ability-adjustment", wish(scores={"charisma": 18}, **trade("CHARISMA", "STRENGTH"))),
    ("only a prime requisite rises", "ability-adjustment", wish(scores={"wisdom": 18}, **trade("WISDOM", "DEXTERITY"))),
    ("a thief keeps Strength", "ability-adjustment", wish("THIEF", {"strength": 18}, **trade("STRENGTH", "DEXTERITY"))),
    ("no buying past the budget", "starting-character", wish(gold=59, equipment={"armor": "PLATE_MAIL"})),
    ("magic armour is not for sale", "starting-character", wish(equipment={"armor": "PLATE_MAIL", "armorBonus": 3})),
    ("nor is a magic shield", "starting-character", wish(equipment={"shield": True, "shieldBonus": 1})),
    ("Intelligence 12 adds no language", "languages", wish(extraLanguages=["Orcish"])),
    ("alignment languages are not learned", "languages", wish(scores={"intelligence": 18}, extraLanguages=["Chaotic"])),
    ("a player leaves one inheritance", "inheritance", wish(inheritanceGp=10, inheritedBefore=True)),
    ("an heir starts at level 1", "inheritance", wish(inheritanceGp=10, level=2)),
    ("a level 1 book holds one spell", "spell-book",
     wish("ELF", spellBook=[{"name": "Sleep", "level": 1}, {"name": "Light", "level": 1}])),
)
def test_illegal_characters(rule, input):
    assert refused(bx.create_character, input) == rule


def wears(before=None, **equipment):
    return {"character": sheet(gold=100, equipment=before or {}), "equipment": equipment}


CURSED = {"armor": "CHAINMAIL", "armorBonus": -1}


@cases(
    case("chainmail +1 is AC 4 [15]", "magic-armour", wears(armor="CHAINMAIL", armorBonus=1),
         character__armor_class=4, character__ascending_armor_class=15, cost_gp=0),
    case("cursed chainmail is AC 6 [13], and passes for +1", "cursed-armour", wears(**CURSED),
         character__armor_class=6, character__ascending_armor_class=13, apparent_armor_class=4),
    case("a curse may leave AC 9", "", wears(armor="PLATE_MAIL", cursedToUnarmored=True, curseRevealed=True),
         character__armor_class=9, apparent_armor_class=9),
    case("only new items are paid for", "", wears({"weapons": ["SWORD"]}, weapons=["SWORD", "SWORD"], gear=["ROPE"]),
         cost_gp=11, character__gold=89),
    case("magic lifts a curse", "", wears(CURSED | {"curseRevealed": True}) | {"curseLifted": True},
         character__armor_class=9),
)
def test_equipment(input, faces, expected):
    check(bx.equip, input, faces, expected)


def carrying(method="DETAILED", **bearer):
    return {"method": method, "party": [bearer]}


@cases(
    case("36 m is 12 m a round, up to 400 coins", "movement-rate detailed-encumbrance treasure-weight",
         carrying(loot={"coins": 400}), speed=36, encounter_speed=12, loads__0__kilograms=20),
    case("401 coins slow to 27 m", "", carrying(loot={"coins": 361, "staves": 1}), speed=27),
    case("1,600 coins can be carried", "", carrying(loot={"coins": 1600}), speed=9),
    case("1,601 cannot", "", carrying(loot={"coins": 1601}), speed=0),
    case("gear weighs 80, and magic armour half", "magic-armour",
         carrying(equipment={"armor": "PLATE_MAIL", "armorBonus": 1, "shield": True, "weapons": ["SWORD"],
                             "gear": ["ROPE", "POLE"]}), loads__0__weight_coins=250 + 100 + 60 + 80),
    case("the basic method weighs only treasure", "basic-encumbrance",
         carrying("BASIC", equipment={"armor": "PLATE_MAIL"}, loot={"coins": 1600}, significantTreasure=True), speed=9),
    case("and stops at the same limit", "", carrying("BASIC", loot={"coins": 1601}), speed=0),
    case("outdoors, a round covers three times the ground", "outdoor-scale", {"party": [{}], "outdoors": True},
         speed=36, encounter_speed=36, loads__0__encounter_speed=36),
    case("the slowest sets the pace", "", {"method": "BASIC", "party": [{}, {"equipment": {"armor": "LEATHER"}}]},
         speed=27),
)
def test_load(input, faces, expected):
    check(bx.encumbrance, input, faces, expected)


@cases(
    case("a number is a 2d6 target", "turn-undead", {"level": 1, "hitDice": "2", "count": 9}, [4, 5, 3, 4],
         needed=9, outcome="TURNED", affected=3),
    case("an asterisk moves 2 HD one column", "", {"level": 1, "hitDice": "2*"}, [4, 6], needed=11, affected=0),
    case("a dash needs no roll", "", {"level": 1, "hitDice": "3"}, outcome="UNAFFECTED"),
    case("D destroys those present", "", {"level": 4, "hitDice": "1", "count": 5}, [6, 6],
         outcome="DESTROYED", affected=5),
    case("a success affects at least one", "", {"level": 14, "hitDice": "9**"}, [1, 1], affected=1),
    case("the table stops at 9 HD", "", {"level": 14, "hitDice": "10"}, outcome="UNAFFECTED"),
)
def test_turning(input, faces, expected):
    check(bx.turn_undead, input, faces, expected)


@cases(
    case("equal to the chance succeeds", "thief-skills", {"level": 3, "skill": "OPEN_LOCKS"}, [25], success=True),
    case("hearing is on a d6", "", {"level": 3, "skill": "HEAR_NOISE"}, [4], chance=3, success=False),
    case("a theft is never certain", "", {"level": 14, "skill": "PICK_POCKETS"}, [100], chance=99, success=False),
    case("twice the chance goes unnoticed", "", {"level": 1, "skill": "PICK_POCKETS", "victimLevel": 5}, [40],
         chance=20, success=False, noticed=False),
    case("a seasoned victim is harder to rob, and may notice", "",
         {"level": 1, "skill": "PICK_POCKETS", "victimLevel": 7}, [21], chance=10, noticed=True),
)
def test_thieving(input, faces, expected):
    check(bx.thief_skill, input, faces, expected)
# fmt: on


@pytest.mark.rule("bx.cursed-armour")
def test_cursed_armour_that_has_seen_battle_stays_on():
    assert refused(bx.equip, wears(CURSED | {"curseRevealed": True})) == "bx.cursed-armour"


@pytest.mark.parametrize(("calling", "last"), LAST_LEVELS.items())
def test_every_class_can_be_made_at_every_level_and_sent_back(calling, last):
    for level in range(1, last + 1):
        made = bx.create_character(
            {"characterClass": calling, "level": level}, seed=f"{calling}{level}"
        ).result
        wire = dump(made.character)
        assert wire["equipment"]["weapons"]
        again = played(bx.equip, {"character": wire, "equipment": wire["equipment"]})
        assert (again.character, again.cost_gp) == (made.character, 0)
    with pytest.raises(BadInput, match=f"level: this class stops at level {last}"):
        bx.create_character({"characterClass": calling, "level": last + 1})


# fmt: off
LIST_PRICES = {
    "LEATHER": 20, "CHAINMAIL": 40, "PLATE_MAIL": 60, "SWORD": 10, "MACE": 5, "DAGGER": 3, "TORCH": 1,
    "TINDER_BOX": 3, "SACK_LARGE": 2, "WATERSKIN": 1, "RATIONS_STANDARD": 5, "BACKPACK": 5, "ROPE": 1,
    "IRON_SPIKES": 1, "HOLY_SYMBOL": 25, "THIEVES_TOOLS": 25,
}
FORBIDDEN = {
    "CLERIC": {"SWORD", "DAGGER"},
    "MAGIC_USER": {"LEATHER", "CHAINMAIL", "PLATE_MAIL", "SHIELD", "SWORD", "MACE"},
    "THIEF": {"CHAINMAIL", "PLATE_MAIL", "SHIELD"},
}
# fmt: on


@pytest.mark.parametrize("calling", LAST_LEVELS)
def test_the_default_kit_is_armed_legal_and_paid_for_on_any_roll_of_gold(calling):
    for gold in range(30, 181, 10):
        made = played(bx.create_character, wish(calling, gold=gold), [3]).character
        kit = made.equipment
        bought = [*kit.weapons, *kit.gear, *filter(None, [kit.armor, kit.shield and "SHIELD"])]
        assert kit.weapons
        assert not FORBIDDEN.get(calling, set()) & set(bought)
        assert 0 <= made.gold == gold - sum((LIST_PRICES | {"SHIELD": 10})[item] for item in bought)
