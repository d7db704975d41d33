from fractions import Fraction

import pytest

from arbitre import bx
from tests.referee import played, refused
from tests.rulesets.bx.casebook import case, cases, check, refusals

SET = {"meters": 9, "attitude": "ATTACKS"}


# fmt: off
@cases(
    case("surprise, distance, initiative, reaction",
         "encounter-sequence surprise encounter-distance initiative monster-reaction charisma",
         {"charisma": 18}, [3, 3, 2, 5, 2, 4, 5, 5], meters=21, first="MONSTERS", free_round=None, attitude="FRIENDLY"),
    case("a lone surprised side loses a round", "surprise-effects", SET, [3, 2], free_round="PARTY", first="PARTY"),
    case("two surprised sides lose nothing", "", SET, [1, 1, 4, 4], free_round=None, first="BOTH"),
    case("ties may be rolled again", "", SET | {"ties": "REROLL"}, [3, 3, 4, 4, 2, 1], first="PARTY"),
    case("a light surprises no one", "", SET | {"partyCarriesLight": True}, [1], monsters_surprised=False),
    case("nor does a failed door", "", SET | {"failedAtDoor": True, "party": "AWARE"}, [2, 1], free_round=None),
    case("nor a vessel", "", {"setting": "WATER", "aquaticMonsters": True, "attitude": "ATTACKS"},
         [3, 6, 6, 6, 6, 2, 1], meters=240),
    case("two cannot encircle", "", SET | {"setting": "WILDERNESS", "monsterCount": 2}, [2, 3], may_be_encircled=False),
    case("three can encircle in the wilderness", "", {"setting": "WILDERNESS", "monsterCount": 3}, [2, 3, 4, 1, 1],
         may_be_encircled=True, meters=40, attitude="ATTACKS"),
)
def test_opening_an_encounter(input, faces, expected):
    check(bx.encounter, input, faces, expected)


def rolling(*contenders, **fields):
    return {"contenders": [{"name": name} | more for name, more in zip("ABC", contenders, strict=False)]} | fields


@cases(
    case("highest first", "initiative", rolling({}, {}, {}), [2, 6, 2], first="B", order__1__rank=2, order__2__rank=2),
    case("Dexterity counts for individuals", "individual-initiative",
         rolling({"dexterity": 18}, {"modifier": -1}, individual=True), [3, 5], first="A", order__0__total=5),
    case("slow weapons come last", "slow-weapons", rolling({"slow": True}, {}), [6, 1], first="B"),
)
def test_initiative(input, faces, expected):
    check(bx.initiative, input, faces, expected)


def run(ours=27, theirs=27, **fields):
    return {"fleeingSpeed": ours, "pursuerSpeed": theirs} | fields


@cases(
    case("the faster get away", "dungeon-evasion", run(28), escaped=True),
    case("unless they must stop", "", run(36, forcedToStop=True), escaped=False),
    case("equal speed is a chase", "", run(), escaped=False),
    case("no pursuit, no roll", "evasion-attempt", run(chase="LETS_GO"), escaped=True),
    case("a low reaction pursues", "", run(chase="BY_REACTION"), [2, 3], escaped=False),
    case("bait works on 3", "dungeon-pursuit", run(dropsTreasure=True, dropsFood=True), [4, 3], escaped=True),
    case("so does getting out of sight", "", run(outOfSight=True), escaped=True),
    case("30 rounds exhaust", "running", run(roundsRun=30), meters_run=810, exhausted=True),
    case("29 do not", "", run(roundsRun=29), exhausted=False),
)
def test_fleeing_underground(input, faces, expected):
    check(bx.dungeon_evasion, input, faces, expected)


FEW = {"fleeing": 4, "pursuers": 1}


@cases(
    case("the table gives the chance", "wilderness-evasion", FEW, [51], chance=50, escaped=False),
    case("twice as fast adds 25", "", FEW | run(36, 18), [75], chance=75, escaped=True),
    case("nearly twice adds nothing", "", FEW | run(18, 35), [1], chance=50),
    case("never above 100", "", FEW | {"pursuers": 4, "modifier": 25}, [100], chance=100),
    case("the unseen slip away", "wilderness-evasion-surprise", FEW | {"surprised": "PURSUERS"}, unnoticed=True),
    case("the surprised cannot", "", FEW | {"surprised": "FUGITIVES"}, chance=0, escaped=False),
    case("save by a slim chance", "", FEW | {"surprised": "FUGITIVES", "surprisedChance": 10}, [10], escaped=True),
)
def test_fleeing_in_the_open(input, faces, expected):
    check(bx.wilderness_evasion, input, faces, expected)


@cases(
    case("faster pursuers catch up on 50", "wilderness-pursuit", FEW | run(27, 36, days=3), [51, 51, 50],
         outcome="CAUGHT", days=2),
    case("others cannot", "", FEW | run(days=2), [51, 50], outcome="ESCAPED"),
    case("those who stop are caught", "", FEW | {"givesUp": True}, outcome="CAUGHT"),
    case("a chase can go on", "", FEW, [51], outcome="STILL_PURSUED"),
)
def test_pursuit_in_the_open(input, faces, expected):
    check(bx.wilderness_pursuit, input, faces, expected)


@cases(
    case("the faster have 80", "water-evasion", run(91, 90), [80], escaped=True),
    case("equal speed has 50, and closes by 30", "water-pursuit", run(90, 90), [51, 1, 2, 3, 4],
         chance=50, meters=100, closing_meters=30, rounds_to_contact=4),
    case("a wider gap closes faster", "", run(30, 90, meters=120), [41], chance=40, rounds_to_contact=2),
)
def test_fleeing_on_the_water(input, faces, expected):
    check(bx.water_evasion, input, faces, expected)


@cases(
    case("the modifier is added once", "monster-hit-points monster-thac0 number-appearing",
         {"hitDice": "3+1**", "numberAppearing": "1d4"}, [2, 1, 2, 3, 8, 8, 8],
         hit_points=(7, 25), average_hp=14, thac0=16, special_abilities=2, saves__death=12),
    case("1-1 has at least 1", "", {"hitDice": "1-1"}, [1], hit_points=(1,), thac0=19, saves__death=14),
    case("half a die is a d4", "", {"hitDice": "½"}, [4], hit_points=(4,), thac0=19),
    case("a normal human has THAC0 20", "", {"hitDice": "NH"}, [4], thac0=20, attack_bonus=-1),
    case("a wilderness lair holds five times as many", "",
         {"hitDice": "1hp", "numberInLair": "1d6", "whereabouts": "WILDERNESS_LAIR"}, [2], hit_points=(1,) * 10),
    case("0 means none", "", {"hitDice": "9+1", "numberAppearing": "0"}, count=0, thac0=11),
    case("deeper levels call for more", "", {"hitDice": "1hp", "dungeonLevel": 2}, number_advice="MORE"),
    case("beasts save at half", "monster-saves", {"hitDice": "8", "numberAppearing": "0", "wits": "UNINTELLIGENT"},
         saves__death=10),
    case("some save as a class", "", {"hitDice": "1hp", "saveAsClass": "DWARF", "saveAsLevel": 1}, saves__death=8),
    case("a fifth speak Common", "monster-traits", {"hitDice": "1hp", "wits": "INTELLIGENT", "anyAlignment": True},
         [20, 3], speaks_common=True, alignment="CHAOTIC"),
    case("4+1 is a person", "person", {"hitDice": "4+1", "numberAppearing": "0", "build": "HUMANOID"}, person=True),
    case("4+2 is not", "", {"hitDice": "4+2", "numberAppearing": "0", "build": "HUMANOID"}, person=False),
)
def test_monsters(input, faces, expected):
    check(bx.monsters, input, faces, expected)


@cases(
    case("12 gives a point of loyalty", "retainer-hiring", {"charisma": 13, "generosity": 1}, [5, 5], loyalty=9),
    case("9 accepts", "", {"charisma": 10}, [4, 5], reply="ACCEPTS", loyalty=7),
    case("2 or less offends the town", "", {"charisma": 10, "reputation": -2}, [1, 2], town_offended=True),
    case("which costs 1 thereafter", "", {"charisma": 10, "townOffended": True}, [4, 5], reply="HESITATES"),
    case("the employer pays fee, upkeep and gear", "retainer-pay",
         {"charisma": 10, "offer": {"dailyGp": 1, "upkeepGp": 0.5, "gearGp": 30, "days": 10}}, [1, 2], cost_gp=45),
)
def test_hiring(input, faces, expected):
    check(bx.hire_retainer, input, faces, expected)


@refusals(
    ("Charisma 10 allows four", "retainer-limits", {"charisma": 10, "retainers": 4}),
    ("none of a higher level", "retainer-limits", {"charisma": 10, "candidateLevel": 2}),
    ("mercenaries stay outside", "retainer-limits", {"charisma": 10, "candidate": "MERCENARY"}),
    ("half a share at least", "retainer-pay", {"charisma": 10, "offer": {"shares": 0.25}}),
)
def test_impossible_hires(rule, input):
    assert refused(bx.hire_retainer, input) == rule


@cases(
    case("equal to loyalty stays", "retainer-loyalty", {"charisma": 13}, [4, 4], stays=True),
    case("above it leaves", "", {"score": 8, "modifier": -1, "adventureOver": True}, [4, 4], stays=False),
)
def test_loyalty(input, faces, expected):
    check(bx.loyalty, input, faces, expected)
# fmt: on


@pytest.mark.parametrize(
    ("faces", "attitude"),
    [
        ([1, 1], "ATTACKS"),
        ([1, 4], "UNFRIENDLY"),
        ([3, 3], "UNCERTAIN"),
        ([4, 5], "INDIFFERENT"),
        ([6, 6], "FRIENDLY"),
    ],
)
def test_a_reaction_follows_the_table(faces, attitude):
    assert played(bx.reaction, {}, faces).attitude == attitude


def test_one_side_alone_is_surprised_two_times_in_nine():
    assert bx.encounter.odds({}, "freeRound").chance("PARTY") == Fraction(2, 6) * Fraction(4, 6)


@pytest.mark.rule("bx.evasion-attempt")
@pytest.mark.parametrize(
    ("operation", "input"),
    [(bx.dungeon_evasion, run()), (bx.wilderness_evasion, FEW), (bx.water_evasion, run())],
)
def test_no_one_evades_once_combat_has_begun(operation, input):
    assert refused(operation, input | {"combatBegun": True}) == "bx.evasion-attempt"
