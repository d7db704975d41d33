"""The dice, steps and text of attacks, initiative, morale and bombs."""

from arbitre import bx
from tests.rulesets.bx.builders import adventurer, holding, under
from tests.rulesets.bx.transcripts import refusals, told, transcripts


def blow(*circumstances, **fields):
    return {"thac0": 19, "armorClass": 5, "circumstances": list(circumstances)} | fields


def by(state, *weapons, **fields):
    return {"character": adventurer(equipment={"weapons": list(weapons)}) | state} | fields


def two(first=None, second=None, **fields):
    return {"contenders": [{"name": "A"} | (first or {}), {"name": "B"} | (second or {})]} | fields


OPEN = {"thac0": 19}
NONE_HIT = {"armorClassHit": None, "hitsAnyArmorClass": False}
ALL_HIT = {"armorClassHit": None, "hitsAnyArmorClass": True}

# fmt: off
test_attack = transcripts(
    told("a plain miss", bx.attack, blow(targetHp=4), "d20:2", "attack-matrix needs 14 | attack-roll is 2: a miss",
         "Attack 2, needing 14: a miss", {"damage": 0, "targetHp": 4, "killed": False, "subdued": False}),
    told("a kill", bx.attack, blow(targetHp=4), "d20:19 d6:4",
         "attack-matrix | attack-roll is 19 | damage-roll | damage-and-death", "a hit for 4 damage, which kills"),
    told("a wound", bx.attack, blow(targetHp=5), "d20:14 d6:4", result={"targetHp": 1, "killed": False}),
    told("a natural 1", bx.attack, blow(), "d20:1", "attack-matrix | attack-roll natural 1 always misses"),
    told("the helpless", bx.attack, blow("TARGET_HELPLESS"), "d6:1", text="whatever the armour, for 1 damage",
         result={"needed": 0, "total": 0} | ALL_HIT),
    told("no target, and a hit", bx.attack, OPEN, "d20:10 d6:1", text="Attack 10: hits AC 9, for 1"),
    told("no target, and a miss", bx.attack, OPEN, "d20:9", text="Attack 9, needing 10: a miss"),
    told("no target, and a 20", bx.attack, OPEN, "d20:20 d6:1", text="whatever the armour"),
    told("a total of 1 is off the matrix", bx.attack, blow(modifier=-18), "d20:19", result=NONE_HIT),
    told("a total of 2 is on it", bx.attack, blow(modifier=-17), "d20:19", result={"armorClassHit": 17}),
    told("a 20 hits whatever the total", bx.attack, blow(modifier=-25), "d20:20 d6:1", result=ALL_HIT),
    told("a total of 19 does not hit all", bx.attack, blow(), "d20:19 d6:1", result={"armorClassHit": 0}),
    told("a total of 21 does", bx.attack, blow(modifier=2), "d20:19 d6:1", result=ALL_HIT),
    told("but only on the matrix", bx.attack, blow(modifier=2, method="THAC0"), "d20:19 d6:1",
         result={"armorClassHit": -2, "hitsAnyArmorClass": False}),
    told("the class hit allows for the lost shield", bx.attack, blow("FROM_BEHIND", targetShield=2), "d20:10",
         result={"armorClassHit": 7}),
    told("from behind, with no shield to lose", bx.attack, blow("FROM_BEHIND"), "d20:2", "attack-matrix | attack-roll"),
    told("from the front the shield counts", bx.attack, blow(targetShield=1), "d20:13", result={"needed": 14}),
    told("subdual short of the hit points", bx.attack, blow("SUBDUING", targetHp=8, targetSubdualDamage=3),
         "d20:14 d6:4", result={"targetSubdualDamage": 7, "subdued": False}),
    told("subdual without them", bx.attack, blow("SUBDUING"), "d20:14 d6:4", result={"targetSubdualDamage": 4}),
    told("no subdual on a miss", bx.attack, blow("SUBDUING"), "d20:2", result={"targetSubdualDamage": 0}),
    told("nor by a deadly blow", bx.attack, blow(), "d20:14 d6:4", result={"targetSubdualDamage": 0}),
    told("a missile at 2 m", bx.attack, blow(weapon="DAGGER", missile=True, meters=2), "d20:2", result={"total": 3}),
    told("a bonus of 0 is THAC0 19", bx.attack, {"attackBonus": 0, "armorClass": 0}, "d20:2", result={"needed": 19}),
    told("any other immunity stops magic too", bx.attack, blow(weaponBonus=1, targetImmunity="THIS_ATTACK"), "d20:14",
         "magic-weapons | attack-matrix | attack-roll | invulnerability immune"),
    told("the invulnerable harm each other", bx.attack,
         blow("INVULNERABLE", targetImmunity="NEEDS_MAGIC", mightyMonstersHarm=True), "d20:14 d6:1",
         "attack-matrix | attack-roll | invulnerability mighty | damage-roll"),
    told("only by that option", bx.attack, blow("INVULNERABLE", targetImmunity="NEEDS_MAGIC"), "d20:14"),
    told("and 6 hit dice count like 5", bx.attack,
         {"hitDice": "6", "targetImmunity": "NEEDS_MAGIC", "mightyMonstersHarm": True}, "d20:14 d6:1"),
    told("a backstab doubles", bx.attack, blow("BACKSTAB"), "d20:14 d6:2",
         "attack-from-behind +4 | attack-matrix | attack-roll 14+4 = 18 | damage-roll 2 | damage-roll by 2"),
    told("a halfling's aim adds no damage, nor a deck's pitch", bx.attack,
         blow("HALFLING_AIM", "UNSTABLE_FOOTING", range="SHORT", cover=1, strength=18), "d20:19 d6:3",
         result={"total": 16, "damage": 3}),
    told("nor does the open air, or Dexterity in melee", bx.attack, blow("OUTDOORS", weapon="SLING", meters=144),
         "d20:19 d6:3", result={"total": 18, "damage": 3}),
    told("conditions are told", bx.attack, by(under("CURSED", attack=-4), "SWORD", modifier=1), "d20:2",
         "condition -4 | attack-roll Weapon used | attack-matrix | attack-roll 2-3"),
    told("and only if they count", bx.attack, by(under("DRENCHED"), "SWORD", weapon="SWORD"), "d20:2",
         "attack-matrix | attack-roll is 2:"),
    told("rain spoils a shot", bx.attack, by(under("DRENCHED"), "SLING"), "d20:5", result={"total": 3}),
    told("growth doubles a blow", bx.attack, by(under("ENLARGED"), "SWORD"), "d20:19 d6:3", result={"damage": 6}),
    told("and not a shot", bx.attack, by(under("ENLARGED"), "SLING"), "d20:19 d6:3", result={"damage": 3}),
    told("extra dice never take away", bx.attack, by(under("STRIKING", extraDamage="1d4-3"), "SWORD"),
         "d20:19 d6:3 d4:1", result={"damage": 3}),
    told("sapped Strength counts in melee", bx.attack, by(under("SAPPED", attack=-1), "SWORD"), "d20:5",
         result={"total": 4}),
    told("a girdle deals 2d8", bx.attack, {"character": holding("girdle-of-giant-strength", "sword-plus-1")},
         "d20:19 d8:1,2", result={"damage": 4}),
    told("or twice the weapon's die", bx.attack,
         {"character": holding("girdle-of-giant-strength"), "weapon": "DAGGER", "variableDamage": True}, "d20:19 d4:3",
         result={"damage": 6}),
    told("but leaves other damage alone", bx.attack,
         {"character": holding("girdle-of-giant-strength"), "damage": "1d10"}, "d20:19 d10:3", result={"damage": 3}),
    told("a bomb", bx.bombing, {"altitudeMeters": 1}, "d20:17 d6:1,1", "bombing hits on a roll of 17", "for 2 damage"),
    told("deals at least 1", bx.bombing, {"altitudeMeters": 1, "damage": "0"}, "d20:16", result={"damage": 1}),
    told("and nothing on a miss", bx.bombing, {"altitudeMeters": 1}, "d20:15", result={"damage": 0}),
)

test_initiative_and_morale = transcripts(
    told("by side", bx.initiative, two(), "d6:2,5", "initiative A: 2 | initiative B: 5", "First to act: B",
         {"order.0.rank": 1, "order.1.rank": 2}),
    told("a tie", bx.initiative, two(), "d6:2,2", text="A and B, all at once", result={"first": None}),
    told("by combatant", bx.initiative, two({"modifier": 2, "slow": True}, individual=True), "d6:2,1",
         "individual-initiative of 4 | slow-weapons A | individual-initiative of 1"),
    told("a side's sheet brings no Dexterity", bx.initiative,
         two({"character": adventurer(abilities={"dexterity": 18}, equipment={"weapons": ["SWORD"]})}), "d6:2,1",
         result={"order.0.total": 2, "first": "A"}),
    told("the first totals stay after a tie", bx.initiative, two(ties="REROLL"), "d6:3,3,6,1",
         result={"first": "A", "order.0.total": 3}),
    told("morale holds at its score", bx.morale, {"score": 7, "modifier": -1}, "d6:3,3", "morale 6 against 6",
         "Morale 6 against 6: they fight on", {"checksPassed": 1, "score": 7, "roll": 6}),
    told("a failure passes no check", bx.morale, {"score": 11, "checksPassed": 1}, "d6:6,6",
         result={"checksPassed": 1, "holds": False}),
    told("12 is never rolled", bx.morale, {"score": 12, "modifier": -2}, "", "morale of 12",
         "No morale roll: they fight on"),
    told("nor is 2", bx.morale, {"score": 2}, "", "morale will not fight", "they flee"),
    told("a second success ends the checks", bx.morale,
         {"score": 7, "checksPassed": 1, "losses": {"size": 2, "killed": 1}}, "d6:1,1",
         "morale-triggers first death | morale-triggers Half | morale | morale-triggers to the death"),
    *(told(f"losses of {losses}", bx.morale, {"score": 7, "losses": losses}, dice, steps) for losses, dice, steps in (
        ({"size": 5, "killed": 1, "disabled": 2, "firstDeathChecked": True}, "d6:1,1", "morale-triggers Half | morale"),
        ({"size": 5, "killed": 2, "firstDeathChecked": True}, "", "morale-triggers no morale check"),
        ({"size": 5, "killed": 4, "halfChecked": True}, "d6:1,1", "morale-triggers first death | morale"),
        ({"size": 1}, "", "morale-triggers no morale check"))),
)

test_refusals = refusals(
    (bx.attack, blow(targetHp=3, targetSubdualDamage=3), "already yielded"),
    (bx.attack, blow(targetHp=3, targetSubdualDamage=4), "must be below targetHp"),
    (bx.attack, blow("BLIND", "BLIND"), "the same circumstance twice"),
    (bx.attack, blow("TARGET_HELPLESS", "TARGET_RETREATING"), "cannot be retreating"),
    (bx.attack, blow("TARGET_HELPLESS", "TARGET_RETREATING", "OUTDOORS"), "a helpless target"),
    (bx.attack, blow("UNARMED", damage="1d4"), "to an armed attack"),
    (bx.attack, blow(missile=True, meters=9), "from meters"),
    (bx.attack, blow(variableDamage=True), "with a weapon"),
    (bx.attack, OPEN | {"targetHp": 3}, "with armorClass"),
    (bx.attack, blow(meters=3), "reaches 2 m"),
    (bx.attack, blow(weapon="SLING", meters=1), "at least 2 m"),
    (bx.attack, blow(weapon="SLING", meters=49), "48 m"),
    (bx.attack, {"characterClass": "HALFLING", "level": 9}, "level"),
    (bx.attack, by({"hp": 0}), "is dead"),
    (bx.attack, by(under("WINDSWEPT"), "SLING"), "such a wind"),
    (bx.initiative, two({"dexterity": 9}), "individual"),
    (bx.initiative, two({"modifier": 1}), "to be true"),
    (bx.initiative, two({"name": None, "character": holding()}), "without a named sheet"),
    (bx.morale, {"score": 7, "losses": {"size": 3, "killed": 1, "disabled": 2}}, "must be more than killed"),
    (bx.morale, {"score": 7, "losses": {"size": 3, "killed": 4}}, "disabled together"),
)
# fmt: on
