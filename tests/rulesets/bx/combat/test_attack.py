from fractions import Fraction

import pytest

from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.builders import IDLE, fight_of, holding, orc, sheet, under


def blow(*circumstances, **fields):
    return {"thac0": 19, "armorClass": 5, "circumstances": list(circumstances)} | fields


def bow(*circumstances, **fields):
    return blow(*circumstances, weapon="SHORT_BOW", **fields)


def untargeted(**fields):
    return blow(armorClass=None, **fields)


# fmt: off
test_attack = cases(
    case("THAC0 17 hits AC 5 on 12", "attack-roll attack-matrix damage-roll", bx.attack, blow(thac0=17), [12, 4],
         {"needed": 12, "damage": 4}),
    case("THAC0 19 hits AC 5 on 14", "attack-thac0", bx.attack, blow(method="THAC0"), [13],
         {"needed": 14, "hit": False}),
    case("the bonus counts against ascending AC", "attack-ascending", bx.attack,
         {"attackBonus": 2, "armorClass": 14, "method": "ASCENDING"}, [12, 1], {"needed": 12, "armorClassHit": 14}),
    case("the matrix never asks for less than 2", "", bx.attack, blow(thac0=5, armorClass=9, modifier=-1), [2],
         {"hit": False}),
    case("plain THAC0 does", "", bx.attack, blow(thac0=5, armorClass=9, modifier=-1, method="THAC0"), [2, 1],
         {"hit": True}),
    case("THAC0 12 and a 9 hit AC 3", "", bx.attack, untargeted(thac0=12), [9, 2], {"armorClassHit": 3, "damage": 2}),
    case("a natural 20 hits any", "", bx.attack, untargeted(modifier=-5), [20, 2], {"hitsAnyArmorClass": True}),
    case("so does 20 on the matrix", "", bx.attack, untargeted(modifier=1), [19, 2], {"hitsAnyArmorClass": True}),
    case("a natural 1 hits none", "", bx.attack, untargeted(modifier=20), [1],
         {"armorClassHit": None, "hitsAnyArmorClass": False}),
    case("a plus attacks one row up", "monster-thac0", bx.attack, blow(thac0=None, hitDice="2+1"), [2],
         {"needed": 12}),
    case("a class attacks by level", "", bx.attack, blow(thac0=None, characterClass="CLERIC", level=5), [2],
         {"needed": 12}),
    case("Strength adds to melee and its damage", "strength", bx.attack, blow(strength=16, dexterity=18), [12, 3],
         {"total": 14, "damage": 5}),
    case("Dexterity adds to a missile, and not to its damage", "dexterity", bx.attack, bow(strength=18, dexterity=16),
         [12, 3], {"total": 14, "damage": 3}),
    case("a sheet gives both", "", bx.attack,
         bow(thac0=None, character=sheet(abilities={"strength": 18, "dexterity": 13})), [13, 3],
         {"total": 14, "damage": 3}),
    case("short range is +1", "missile-range", bx.attack, bow(meters=15), [2], {"total": 3}),
    case("medium range is 0", "", bx.attack, bow(meters=15.5), [2], {"total": 2}),
    case("long range is -1", "", bx.attack, bow(meters=45), [3], {"total": 2}),
    case("outdoors the ranges triple", "outdoor-scale", bx.attack, bow("OUTDOORS", meters=45), [2], {"total": 3}),
    case("cover subtracts", "cover", bx.attack, bow(cover=4), [10], {"total": 6}),
    case("a pitching deck is -4", "unstable-footing", bx.attack, bow("UNSTABLE_FOOTING"), [10], {"total": 6}),
    case("but not in melee", "", bx.attack, blow("UNSTABLE_FOOTING"), [10], {"total": 10}),
    case("every weapon deals 1d6", "", bx.attack, blow(weapon="POLE_ARM"), [14, 6], {"damage": 6}),
    case("or its own die", "", bx.attack, blow(weapon="POLE_ARM", variableDamage=True), [14, 10], {"damage": 10}),
    case("fists deal 1d2 and Strength", "unarmed", bx.attack, blow("UNARMED", strength=13), [13, 2], {"damage": 3}),
    case("an enchantment adds to both", "magic-weapons", bx.attack, blow(weaponBonus=1), [13, 2], {"damage": 3}),
    case("a special bonus replaces it", "", bx.attack, blow(weaponBonus=1, bonusAgainstTarget=3), [11, 2],
         {"total": 14, "damage": 5}),
    case("a curse subtracts", "", bx.attack, blow(weaponBonus=-2), [16, 5], {"total": 14, "damage": 3}),
    case("from behind, no shield and no bonus", "attack-from-behind", bx.attack, blow("FROM_BEHIND", targetShield=1),
         [12], {"needed": 13, "total": 12}),
    case("a retreat gives +2, and loses the shield once", "retreat", bx.attack,
         blow("TARGET_RETREATING", "FROM_BEHIND", targetShield=1), [11, 1], {"needed": 13, "total": 13}),
    case("the helpless are hit", "helpless-target", bx.attack, blow("TARGET_HELPLESS"), [4],
         {"hit": True, "damage": 4}),
    case("in melee only", "", bx.attack, bow("TARGET_HELPLESS"), [4], {"hit": False}),
    case("water hampers both rolls", "water-combat", bx.attack, blow(waterPenalty=2), [16, 5],
         {"total": 14, "damage": 3}),
    case("a missed rest is -1", "dungeon-rest", bx.attack, blow("MISSED_DUNGEON_REST"), [15, 5],
         {"total": 14, "damage": 4}),
    case("on the road too", "wilderness-rest", bx.attack, blow("MISSED_TRAVEL_REST"), [15, 5],
         {"total": 14, "damage": 4}),
    case("exhaustion is -2 to everything", "running", bx.attack, blow("EXHAUSTED", "TARGET_EXHAUSTED"), [14, 5],
         {"needed": 12, "total": 12, "damage": 3}),
    case("boarding spares damage", "boarding", bx.attack, blow("BOARDING", "TARGET_BOARDING"), [14, 5],
         {"needed": 12, "total": 12, "damage": 5}),
    case("disfavour is -1 to hit", "divine-disfavour", bx.attack, blow("DISFAVORED"), [15, 5],
         {"total": 14, "damage": 5}),
    case("an immune target takes nothing", "invulnerability", bx.attack,
         blow("SILVER_WEAPON", targetImmunity="NEEDS_MAGIC"), [14], {"hit": True, "damage": 0}),
    case("silver can be enough", "", bx.attack, blow(weapon="SILVER_DAGGER", targetImmunity="NEEDS_SILVER_OR_MAGIC"),
         [14, 2], {"damage": 2}),
    case("5 HD may count as magic", "", bx.attack,
         blow(thac0=None, hitDice="5", targetImmunity="NEEDS_MAGIC", mightyMonstersHarm=True), [14, 2],
         {"damage": 2}),
    case("4 HD do not", "", bx.attack,
         blow(thac0=None, hitDice="4+1", targetImmunity="NEEDS_MAGIC", mightyMonstersHarm=True), [14], {"damage": 0}),
    case("0 hit points is death", "damage-and-death", bx.attack, blow(targetHp=3), [14, 5],
         {"targetHp": 0, "killed": True}),
    case("subdual is tallied apart", "subdual", bx.attack, blow("SUBDUING", targetHp=8, targetSubdualDamage=3),
         [14, 5], {"targetHp": 8, "subdued": True, "killed": False}),
    case("the blind cannot attack", "round-actions", bx.attack, blow("BLIND"), [], Refused("round-actions")),
    case("nor can a caster", "round-actions", bx.attack, blow("CASTING"), [], Refused("round-actions")),
    case("one attack a round", "round-actions", bx.attack, blow("ALREADY_ATTACKED"), [], Refused("round-actions")),
    case("melee reaches 2 m", "round-actions", bx.attack, blow(meters=2.5), [], Refused("round-actions")),
    case("missiles start at 2 m", "round-actions", bx.attack, bow(meters=1.5), [], Refused("round-actions")),
    case("none in retreat", "retreat", bx.attack, blow("RETREATING"), [], Refused("retreat")),
    case("none past long range", "missile-range", bx.attack, bow(meters=46), [], Refused("missile-range")),
    case("none through total cover", "cover", bx.attack, bow("TARGET_IN_TOTAL_COVER"), [], Refused("cover")),
    case("no missiles under water", "water-combat", bx.attack, bow("UNDERWATER"), [], Refused("water-combat")),
    case("arrows do not subdue", "subdual", bx.attack, bow("SUBDUING"), [], Refused("subdual")),
    case("beasts do not yield", "subdual", bx.attack, blow("SUBDUING", "TARGET_UNINTELLIGENT"), [],
         Refused("subdual")),
    case("a cleric has no bow", "class-eligibility", bx.attack, bow(thac0=None, characterClass="CLERIC", level=1), [],
         Refused("class-eligibility")),
    case("THAC0 and attack bonus are one figure", "", bx.attack, {"thac0": 19, "attackBonus": 0}, [],
         BadField("attackBonus")),
    case("an attack needs an attacker", "", bx.attack, {"armorClass": 5}, [], BadField("thac0")),
    case("hit dice are not dice text", "", bx.attack, {"hitDice": "3d8"}, [], BadField("hitDice")),
    case("hit dice stop at 50", "", bx.attack, {"hitDice": "51"}, [], BadField("hitDice")),
    case("a monster has no Strength", "", bx.attack, {"hitDice": "2", "strength": 18}, [], BadField("strength")),
    case("cover is for missiles", "", bx.attack, {"thac0": 19, "cover": 2}, [], BadField("cover")),
    case("a sword has no range", "", bx.attack, {"thac0": 19, "weapon": "SWORD", "range": "LONG"}, [],
         BadField("range")),
    case("damage is given or the weapon's own", "", bx.attack,
         {"thac0": 19, "weapon": "SWORD", "damage": "1d4", "variableDamage": True}, [], BadField("variableDamage")),
    case("fists are not silver", "", bx.attack, {"thac0": 19, "circumstances": ["UNARMED", "SILVER_WEAPON"]}, [],
         BadField("circumstances")),
    case("the sheet's silver dagger is in hand", "", bx.attack,
         {"character": sheet(equipment={"weapons": ["SILVER_DAGGER"]}), "targetImmunity": "NEEDS_SILVER_OR_MAGIC",
          "variableDamage": True}, [15, 4], {"damage": 4}),
    *(case(f"with a bow and a sword, {choice} gives {total}", "", bx.attack,
           {"character": sheet(abilities={"strength": 18, "dexterity": 3}, equipment={"weapons": weapons})} | choice,
           [15, 4], {"total": total, "damage": damage})
      for weapons, choice, total, damage in (
          (["LONG_BOW", "SWORD"], {}, 12, 4), (["LONG_BOW", "SWORD"], {"meters": 2}, 18, 7),
          (["LONG_BOW", "SWORD"], {"meters": 3}, 13, 4), (["LONG_BOW", "SWORD"], {"damage": "1d8"}, 18, 7),
          (["LONG_BOW", "SWORD"], {"circumstances": ["SUBDUING"]}, 18, 7),
          (["SWORD", "LONG_BOW"], {"missile": True, "meters": 60}, 11, 4), (["SWORD", "LONG_BOW"], {}, 18, 7))),
    case("a magic-user strikes in no armour", "", bx.attack,
         {"character": sheet("MAGIC_USER", equipment={"armor": "PLATE_MAIL"})}, [], Refused("class-eligibility")),
    case("nor with the sword in hand", "", bx.attack,
         {"character": sheet("MAGIC_USER", equipment={"weapons": ["SWORD"]})}, [], Refused("class-eligibility")),
    case("a backstab is +4, past the shield, for double damage", "", bx.attack,
         {"characterClass": "THIEF", "level": 1, "strength": 13, "armorClass": 4, "targetShield": 1,
          "circumstances": ["BACKSTAB"]}, [9, 3], {"needed": 14, "total": 14, "damage": 8}),
    case("only a thief backstabs", "", bx.attack, {"character": sheet(), "circumstances": ["BACKSTAB"]}, [],
         Refused("class-eligibility")),
    case("and only in melee", "", bx.attack, {"thac0": 19, "missile": True, "circumstances": ["BACKSTAB"]}, [],
         BadField("circumstances")),
    case("a halfling shoots at +1", "", bx.attack,
         {"characterClass": "HALFLING", "level": 1, "weapon": "SLING", "circumstances": ["HALFLING_AIM"]}, [9, 3],
         {"total": 10, "damage": 3}),
    *(case(f"a level 4 {calling} needs {needed} against AC 0", "", bx.attack,
           {"characterClass": calling, "level": 4, "armorClass": 0}, [2], {"needed": needed})
      for calling, needed in (("FIGHTER", 17), ("MAGIC_USER", 19))),
)
# fmt: on


@pytest.mark.parametrize(
    ("weapons", "said", "sides", "warned"),
    [
        ([], {}, 6, True),
        (["LONG_BOW"], {"meters": 1}, 6, True),
        (["HOLY_WATER"], {}, 6, True),
        ([], {"circumstances": ["UNARMED"], "damage": "1d6"}, 2, False),
        (["SWORD"], {"variableDamage": True, "damage": "1d6"}, 8, False),
        ([], {"damage": "1d4"}, 4, False),
        ([], {"weapon": "SWORD"}, 6, False),
        ([], {"weaponBonus": 1}, 6, False),
        ([], {"bonusAgainstTarget": 1}, 6, False),
        ([], {"missile": True}, 6, False),
        ([], {"circumstances": ["SILVER_WEAPON"]}, 6, False),
    ],
)
def test_a_sheet_with_no_weapon_deals_the_usual_1d6_and_a_step_says_so(weapons, said, sides, warned):
    struck = bx.attack({"character": sheet(equipment={"weapons": weapons})} | said, faces=[19, 1])
    assert struck.draws[1].sides == sides
    assert any("1d6 is used. Bare hands deal 1d2" in step.text for step in struck.steps) == warned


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


def test_a_step_says_that_a_sheet_has_nothing_to_shoot():
    shot = bx.attack({"character": sheet(equipment={"weapons": ["SWORD"]}), "missile": True}, faces=[15, 3])
    assert shot.steps[0].text == "The sheet lists no weapon for this attack, so the usual 1d6 is used."


def test_no_step_gives_1d2_to_a_fist_that_deals_2d8():
    strong = sheet(items=[{"id": "girdle-of-giant-strength"}])
    punch = bx.attack({"character": strong, "circumstances": ["UNARMED"]}, faces=[15, 3, 4])
    assert punch.result.damage == 7
    assert not any("1d2" in step.text for step in punch.steps)


@pytest.mark.parametrize(
    ("weapons", "kind", "said", "used"),
    [
        (["SHORT_BOW", "SLING"], None, {"circumstances": ["SUBDUING"], "missile": True}, "sling"),
        (["SWORD", "SLING"], None, {"circumstances": ["SUBDUING"], "meters": 10}, "sling"),
        (["SLING", "SWORD"], None, {"circumstances": ["SUBDUING"], "meters": 2}, "sword"),
        (["SLING", "DAGGER"], "WINDSWEPT", {}, "dagger"),
        (["SLING", "DAGGER"], "SWALLOWED", {}, "dagger"),
    ],
)
def test_a_sheet_takes_a_weapon_with_which_the_attack_is_allowed(weapons, kind, said, used):
    attacker = sheet(equipment={"weapons": weapons}, conditions=[{"kind": kind}] if kind else [])
    assert bx.attack({"character": attacker} | said, faces=[1]).steps[0].text == f"Weapon used: {used}."


@pytest.mark.parametrize(
    ("item", "options", "faces", "damage"),
    [
        ("girdle-of-giant-strength", {}, [15, 4, 4], 8),
        ("girdle-of-giant-strength", {"variableDamage": True}, [15, 4], 8),
        ("gauntlets-of-ogre-power", {}, [15, 4], 8),
    ],
)
def test_a_potion_of_giant_strength_adds_to_no_other_magical_strength(item, options, faces, damage):
    bran = holding(item, name="Bran", equipment={"weapons": ["SWORD"]}, **under("GIANT_STRENGTH"))
    alone = bx.attack({"character": bran, "armorClass": 6} | options, faces=faces).result
    assert (alone.total, alone.damage) == (15, damage)
    fought = bx.combat_round(fight_of([bran], [orc(hp=20)], IDLE, **options), faces=faces).result
    assert fought.fight.monsters.combatants[0].hp == 20 - damage
