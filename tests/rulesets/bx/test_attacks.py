from fractions import Fraction

import pytest

from arbitre import bx
from tests.referee import played, refused
from tests.rulesets.bx.casebook import case, cases, check, refusals, sheet


def blow(*circumstances, **fields):
    return {"thac0": 19, "armorClass": 5, "circumstances": list(circumstances)} | fields


def bow(*circumstances, **fields):
    return blow(*circumstances, weapon="SHORT_BOW", **fields)


def untargeted(**fields):
    return blow(armorClass=None, **fields)


# fmt: off
@cases(
    case("THAC0 17 hits AC 5 on 12", "attack-roll attack-matrix damage-roll", blow(thac0=17), [12, 4],
         needed=12, damage=4),
    case("THAC0 19 hits AC 5 on 14", "attack-thac0", blow(method="THAC0"), [13], needed=14, hit=False),
    case("the bonus counts against ascending AC", "attack-ascending",
         {"attackBonus": 2, "armorClass": 14, "method": "ASCENDING"}, [12, 1], needed=12, armor_class_hit=14),
    case("the matrix never asks for less than 2", "", blow(thac0=5, armorClass=9, modifier=-1), [2], hit=False),
    case("plain THAC0 does", "", blow(thac0=5, armorClass=9, modifier=-1, method="THAC0"), [2, 1], hit=True),
    case("THAC0 12 and a 9 hit AC 3", "", untargeted(thac0=12), [9, 2], armor_class_hit=3, damage=2),
    case("a natural 20 hits any", "", untargeted(modifier=-5), [20, 2], hits_any_armor_class=True),
    case("so does 20 on the matrix", "", untargeted(modifier=1), [19, 2], hits_any_armor_class=True),
    case("a natural 1 hits none", "", untargeted(modifier=20), [1], armor_class_hit=None, hits_any_armor_class=False),
    case("a plus attacks one row up", "monster-thac0", blow(thac0=None, hitDice="2+1"), [2], needed=12),
    case("a class attacks by level", "", blow(thac0=None, characterClass="CLERIC", level=5), [2], needed=12),
    case("Strength adds to melee and its damage", "strength", blow(strength=16, dexterity=18), [12, 3],
         total=14, damage=5),
    case("Dexterity adds to a missile, and not to its damage", "dexterity", bow(strength=18, dexterity=16), [12, 3],
         total=14, damage=3),
    case("a sheet gives both", "", bow(thac0=None, character=sheet(abilities={"strength": 18, "dexterity": 13})),
         [13, 3], total=14, damage=3),
    case("short range is +1", "missile-range", bow(meters=15), [2], total=3),
    case("medium range is 0", "", bow(meters=15.5), [2], total=2),
    case("long range is -1", "", bow(meters=45), [3], total=2),
    case("outdoors the ranges triple", "outdoor-scale", bow("OUTDOORS", meters=45), [2], total=3),
    case("cover subtracts", "cover", bow(cover=4), [10], total=6),
    case("a pitching deck is -4", "unstable-footing", bow("UNSTABLE_FOOTING"), [10], total=6),
    case("but not in melee", "", blow("UNSTABLE_FOOTING"), [10], total=10),
    case("every weapon deals 1d6", "", blow(weapon="POLE_ARM"), [14, 6], damage=6),
    case("or its own die", "", blow(weapon="POLE_ARM", variableDamage=True), [14, 10], damage=10),
    case("fists deal 1d2 and Strength", "unarmed", blow("UNARMED", strength=13), [13, 2], damage=3),
    case("an enchantment adds to both", "magic-weapons", blow(weaponBonus=1), [13, 2], damage=3),
    case("a special bonus replaces it", "", blow(weaponBonus=1, bonusAgainstTarget=3), [11, 2], total=14, damage=5),
    case("a curse subtracts", "", blow(weaponBonus=-2), [16, 5], total=14, damage=3),
    case("from behind, no shield and no bonus", "attack-from-behind", blow("FROM_BEHIND", targetShield=1), [12],
         needed=13, total=12),
    case("a retreat gives +2, and loses the shield once", "retreat",
         blow("TARGET_RETREATING", "FROM_BEHIND", targetShield=1), [11, 1], needed=13, total=13),
    case("the helpless are hit", "helpless-target", blow("TARGET_HELPLESS"), [4], hit=True, damage=4),
    case("in melee only", "", bow("TARGET_HELPLESS"), [4], hit=False),
    case("water hampers both rolls", "water-combat", blow(waterPenalty=2), [16, 5], total=14, damage=3),
    case("a missed rest is -1", "dungeon-rest", blow("MISSED_DUNGEON_REST"), [15, 5], total=14, damage=4),
    case("on the road too", "wilderness-rest", blow("MISSED_TRAVEL_REST"), [15, 5], total=14, damage=4),
    case("exhaustion is -2 to everything", "running", blow("EXHAUSTED", "TARGET_EXHAUSTED"), [14, 5],
         needed=12, total=12, damage=3),
    case("boarding spares damage", "boarding", blow("BOARDING", "TARGET_BOARDING"), [14, 5],
         needed=12, total=12, damage=5),
    case("disfavour is -1 to hit", "divine-disfavour", blow("DISFAVORED"), [15, 5], total=14, damage=5),
    case("an immune target takes nothing", "invulnerability",
         blow("SILVER_WEAPON", targetImmunity="NEEDS_MAGIC"), [14], hit=True, damage=0),
    case("silver can be enough", "", blow(weapon="SILVER_DAGGER", targetImmunity="NEEDS_SILVER_OR_MAGIC"), [14, 2],
         damage=2),
    case("5 HD may count as magic", "",
         blow(thac0=None, hitDice="5", targetImmunity="NEEDS_MAGIC", mightyMonstersHarm=True), [14, 2], damage=2),
    case("4 HD do not", "",
         blow(thac0=None, hitDice="4+1", targetImmunity="NEEDS_MAGIC", mightyMonstersHarm=True), [14], damage=0),
    case("0 hit points is death", "damage-and-death", blow(targetHp=3), [14, 5], target_hp=0, killed=True),
    case("subdual is tallied apart", "subdual", blow("SUBDUING", targetHp=8, targetSubdualDamage=3), [14, 5],
         target_hp=8, subdued=True, killed=False),
)
def test_attacks(input, faces, expected):
    check(bx.attack, input, faces, expected)


@refusals(
    ("the blind cannot attack", "round-actions", blow("BLIND")),
    ("nor can a caster", "round-actions", blow("CASTING")),
    ("one attack a round", "round-actions", blow("ALREADY_ATTACKED")),
    ("melee reaches 2 m", "round-actions", blow(meters=2.5)),
    ("missiles start at 2 m", "round-actions", bow(meters=1.5)),
    ("none in retreat", "retreat", blow("RETREATING")),
    ("none past long range", "missile-range", bow(meters=46)),
    ("none through total cover", "cover", bow("TARGET_IN_TOTAL_COVER")),
    ("no missiles under water", "water-combat", bow("UNDERWATER")),
    ("arrows do not subdue", "subdual", bow("SUBDUING")),
    ("beasts do not yield", "subdual", blow("SUBDUING", "TARGET_UNINTELLIGENT")),
    ("a cleric has no bow", "class-eligibility", bow(thac0=None, characterClass="CLERIC", level=1)),
)
def test_impossible_attacks(rule, input):
    assert refused(bx.attack, input) == rule


@cases(
    case("16 hits", "bombing", {"altitudeMeters": 100}, [16, 3, 4], damage=7),
    case("15 misses", "", {"altitudeMeters": 100}, [15], hit=False),
)
def test_bombing(input, faces, expected):
    check(bx.bombing, input, faces, expected)


@cases(
    case("above the score breaks", "morale", {"score": 7}, [4, 4], holds=False),
    case("2 never fights", "", {"score": 2, "modifier": 2}, holds=False),
    case("unless cornered", "", {"score": 2, "cornered": True}, holds=True),
    case("two successes are enough", "morale-triggers", {"score": 3, "checksPassed": 2}, holds=True, roll=None),
    case("no losses, no check", "", {"score": 3, "losses": {"size": 6, "disabled": 2}}, holds=True, roll=None),
    case("a first death calls for one", "", {"score": 7, "losses": {"size": 6, "killed": 1}}, [3, 4], checks_passed=1),
    case("half the side for another", "", {"score": 7, "losses": {"size": 6, "killed": 3}}, [3, 4, 4, 4], holds=False),
    case("mounted elite warriors have 10", "mercenary-morale", {"troops": "TRAINED", "mounted": True, "elite": True},
         [5, 5], score=10, holds=True),
)
def test_morale(input, faces, expected):
    check(bx.morale, input, faces, expected)
# fmt: on


def test_two_triggers_at_once_may_be_ruled_one_check():
    losses = {"score": 7, "losses": {"size": 2, "killed": 1}}
    assert played(bx.morale, losses, [3, 4], rulings={"bx.morale-checks": "one-per-round"}).checks_passed == 1


def test_retainers_never_check_morale():
    assert refused(bx.morale, {"score": 7, "retainer": True}) == "bx.morale-triggers"


def test_bombs_cannot_be_aimed_from_above_100_m():
    assert refused(bx.bombing, {"altitudeMeters": 101}) == "bx.bombing"


@pytest.mark.parametrize(
    ("input", "faces_that_hit"),
    [
        (blow(), 7),
        (blow(modifier=30), 19),
        (blow(modifier=-30), 1),
        (blow(armorClass=-3, modifier=2), 3),
        (blow(armorClass=-3, modifier=2, method="THAC0"), 1),
        (blow(armorClass=14, method="ASCENDING"), 7),
    ],
)
def test_the_odds_of_an_attack_are_exact(input, faces_that_hit):
    chance = Fraction(faces_that_hit, 20)
    damage = bx.attack.odds(input | {"damage": "2d6", "damageModifier": -2}, "damage")
    assert (damage.method, damage.chance("0")) == ("EXACT", 1 - chance)
    assert damage.chance("1") == chance * Fraction(3, 36)
    assert bx.attack.odds(input, "hit").chance("true") == chance
