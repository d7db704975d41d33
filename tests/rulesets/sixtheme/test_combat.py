from fractions import Fraction
from itertools import product

import pytest

from arbitre import dump
from arbitre import sixtheme as six
from tests.referee import played, table
from tests.rulesets.sixtheme.table import (
    ARCANA,
    TRAINED,
    book_says,
    case,
    foe,
    hero,
    is_struck,
    marks,
    strikes,
)

DAGGER = {"gear": ["LIGHT_WEAPON"]}
SLING = {"gear": [{"item": "LIGHT_WEAPON", "ranged": True}]}
HIT = [3] * 6
BLOW = "margin damage"


def armed(*gear, strength=0, **sheet):
    return {"gear": list(gear), "strength": strength, "constitution": 5, **sheet}


def critical(margin, twist, against=None):
    return strikes(DAGGER, against, modifier=margin, criticals=[twist])()


def moves(move, *feats, opponent=None, **sheet):
    return {"character": hero(*feats, **sheet), "move": move, "opponent": opponent}


def turn(*sheets):
    return {"combatants": [{"character": sheet} for sheet in sheets]}


def locked(**more):
    return {
        "first": hero(strength=2, scene={"grappling": "Orc"}),
        "second": foe(gear=["LEATHER_DOUBLET"], scene={"grappling": "Ajax"}),
        **more,
    }


ACHILLES_WAGER = {"gain": {"twist": "EXTRA_DAMAGE", "strength": 2}, "loss": {"twist": "KNOCK_DOWN"}}

test_weapons = book_says(
    case(
        "weapon-categories",
        "a heavy weapon is +2 and 3D6",
        six.strike,
        strikes(armed("HEAVY_WEAPON", strength=1))(*TRAINED),
        BLOW,
        (3, 10),
    ),
    case(
        "weapon-categories",
        "and takes both hands",
        six.strike,
        strikes(armed("HEAVY_WEAPON", "LIGHT_SHIELD"))(*TRAINED),
        BLOW,
        "weapon-categories",
    ),
    case(
        "weapon-proficiency",
        "untrained, it is a light one",
        six.strike,
        strikes(armed("HEAVY_WEAPON"))(),
        BLOW,
        (0, 3),
    ),
    case(
        "masterwork-arms",
        "a legendary blade is +1 and +2",
        six.strike,
        strikes(armed({"item": "LIGHT_WEAPON", "modifications": ["ATTACK", "DAMAGE"]}))(),
        BLOW,
        (1, 5),
    ),
    case(
        "masterwork-arms",
        "a legendary armour defends and protects",
        six.strike,
        strikes(
            DAGGER,
            foe(gear=[{"item": "LEATHER_JACKET", "modifications": ["DEFENSE", "PROTECTION"]}]),
            modifier=1,
        )(),
        BLOW,
        (0, 1),
    ),
    case(
        "heavy-crossbow size",
        "a heavy crossbow is of Size 1",
        six.strike,
        strikes(armed("HEAVY_CROSSBOW", strength=3))(*TRAINED),
        "damage attacker.gear.0.spent",
        (13, 1),
    ),
    case(
        "heavy-crossbow",
        "it takes Strength 3",
        six.strike,
        strikes(armed("HEAVY_CROSSBOW", strength=2))(),
        BLOW,
        "heavy-crossbow",
    ),
    case(
        "heavy-crossbow",
        "and an action to reload",
        six.maneuver,
        moves("RELOAD", gear=[{"item": "HEAVY_CROSSBOW", "spent": 1}]),
        "character.gear.0.spent",
        0,
        [],
    ),
    case(
        "bastard-sword",
        "two hands cost 1D6",
        six.maneuver,
        moves("TWO_HANDED_GRIP", gear=["BASTARD_SWORD"]),
        "character.energy.current character.scene.two_handed",
        (17, True),
    ),
    case(
        "bastard-sword",
        "and make it heavy",
        six.strike,
        strikes(armed("BASTARD_SWORD", scene={"twoHanded": True}))(*TRAINED),
        BLOW,
        (2, 9),
    ),
    case(
        "main-gauche",
        "a main gauche is paired",
        six.maneuver,
        moves("PARRYING_GRIP", gear=["MAIN_GAUCHE"]),
        "success",
        "main-gauche",
    ),
    case(
        "main-gauche",
        "costs 1D6",
        six.maneuver,
        moves("PARRYING_GRIP", gear=["LIGHT_WEAPON", "MAIN_GAUCHE"]),
        "character.energy.current",
        17,
    ),
    case(
        "main-gauche",
        "and defends at +1",
        six.strike,
        is_struck({"scene": {"parryingDagger": True}}, hero(**DAGGER))(),
        "margin",
        -1,
    ),
    case(
        "firearm-shot exploding-dice",
        "a bullet explodes on 6",
        six.strike,
        strikes(armed("PISTOL"))(*TRAINED),
        "damage",
        13,
        [*HIT, 6, 5, 2],
    ),
    case(
        "firearm-shot",
        "an explosive one on 5",
        six.strike,
        strikes(armed("PISTOL", "EXPLOSIVE_CARTRIDGES"), ammunition="cartouches explosives")(*TRAINED),
        "damage attacker.gear.1.spent",
        (14, 1),
        [*HIT, 6, 5, 2, 1],
    ),
    case(
        "firearm-shot",
        "a rifle holds two charges",
        six.strike,
        strikes(armed({"item": "RIFLE", "spent": 2}))(),
        BLOW,
        "firearm-shot",
    ),
    case(
        "firearm-reload",
        "reloading is a roll against 15",
        six.maneuver,
        moves("RELOAD", gear=[{"item": "PISTOL", "spent": 1}], skills=["Artisanat (Armurerie)"]),
        "success",
        True,
        [4, 4, 5],
    ),
    case(
        "firearm-reload",
        "which can fail",
        six.maneuver,
        moves("RELOAD", gear=[{"item": "PISTOL", "spent": 1}]),
        "character.gear.0.spent",
        1,
        [6, 6],
    ),
    case(
        "firearm-reload",
        "and waits for the second charge",
        six.maneuver,
        moves("RELOAD", gear=[{"item": "RIFLE", "spent": 1}]),
        "success",
        "firearm-reload",
    ),
    case("size", "a giant deals 8 more", six.strike, strikes({**DAGGER, "size": 2})(), "damage", 11),
    case(
        "size",
        "and has 8 of armour",
        six.strike,
        strikes(armed("LIGHT_WEAPON", strength=7), foe(size=2))(),
        "damage",
        2,
    ),
    case(
        "silver",
        "an ordinary weapon is resisted",
        six.strike,
        strikes(DAGGER, foe(ordinaryWeaponResistance=2))(),
        "damage",
        1,
    ),
    case(
        "silver",
        "a silver one is not",
        six.strike,
        strikes(armed({"item": "LIGHT_WEAPON", "silver": True}), foe(ordinaryWeaponResistance=2))(),
        "damage",
        3,
    ),
    case(
        "armoury",
        "a Quality point adds 2",
        six.strike,
        strikes({**DAGGER, "quality": {"armory": 2}}, hone=True)(),
        "damage attacker.quality.armory",
        (5, 1),
    ),
    case(
        "armoury",
        "or 3 with a masterwork weapon",
        six.strike,
        {
            **strikes(armed({"item": "LIGHT_WEAPON", "modifications": ["ATTACK"]}), hone=True)(),
            "partyQuality": {"armory": 1},
        },
        "damage party_quality.armory",
        (6, 0),
    ),
    case(
        "armoury",
        "or takes 2 off",
        six.strike,
        is_struck(
            {"gear": ["LEATHER_JACKET"], "quality": {"armory": 1}},
            hero(strength=2, **DAGGER),
            guard={"brace": True},
        )(),
        "damage",
        2,
    ),
)

test_attacks = book_says(
    case(
        "attack",
        "a miss draws no damage",
        six.strike,
        strikes(DAGGER)(),
        "hit damage",
        (False, 0),
        [1, 1, 1, 2, 2, 2],
    ),
    case(
        "damage armour-and-shields",
        "Strength adds and armour subtracts",
        six.strike,
        strikes(armed("LIGHT_WEAPON", strength=3), foe(gear=["LEATHER_DOUBLET"]))(),
        "defender.hit_points.current",
        16,
    ),
    case(
        "damage",
        "Dexterity adds to a shot",
        six.strike,
        strikes({**SLING, "dexterity": 2, "strength": 5})(),
        BLOW,
        (2, 5),
    ),
    case(
        "strength-defence",
        "bare hands do not block a blade",
        six.strike,
        is_struck({"strength": 3}, hero(**DAGGER), guard={"characteristic": "STRENGTH"})(),
        "margin",
        "strength-defence",
    ),
    case("attack", "but do block a fist", six.strike, is_struck({"strength": 3})(), "margin", -6),
    case(
        "strength-defence",
        "a small shield is no use against a shot",
        six.strike,
        is_struck({"strength": 3, "gear": ["LIGHT_SHIELD"]}, hero(**SLING))(),
        "margin",
        0,
    ),
    case(
        "armour-and-shields",
        "a heavy one blocks it",
        six.strike,
        is_struck({"strength": 3, "gear": ["HEAVY_SHIELD"]}, hero(**SLING))(),
        "margin",
        -6,
    ),
    case(
        "attack",
        "a margin of 5 is not critical",
        six.strike,
        critical(5, "EXTRA_DAMAGE"),
        "critical damage",
        (False, 3),
    ),
    case(
        "critical-hit",
        "6 gives 1D6 more",
        six.strike,
        critical(6, "EXTRA_DAMAGE"),
        "critical_tier damage",
        (1, 6),
    ),
    case(
        "critical-hit", "9 gives 2D6", six.strike, critical(9, "EXTRA_DAMAGE"), "critical_tier damage", (2, 9)
    ),
    case(
        "critical-hit",
        "8 cannot knock down",
        six.strike,
        critical(8, "KNOCK_DOWN"),
        "twist defender.scene.prone",
        (None, False),
    ),
    case("critical-hit", "9 can", six.strike, critical(9, "KNOCK_DOWN"), "defender.scene.prone", True),
    case(
        "critical-hit",
        "9 can take 2 off an armour",
        six.strike,
        critical(9, "DAMAGE_ARMOR", foe(gear=["LEATHER_DOUBLET"])),
        "damage defender.gear.0.spent",
        (1, 2),
    ),
    case(
        "critical-hit",
        "12 can disarm",
        six.strike,
        critical(12, "DISARM", foe(**DAGGER)),
        "defender.gear.0.stowed",
        True,
    ),
    case(
        "critical-hit",
        "a badly numbed wrist turns the bonus into a penalty",
        six.strike,
        strikes(armed("HEAVY_WEAPON", scene={"numbWrist": 2}))(*TRAINED),
        "margin attacker.scene.numb_wrist",
        (-2, 0),
    ),
    case(
        "critical-hit",
        "a cut leg slows the next turn",
        six.initiative,
        turn(hero(scene={"legCutComing": 2})),
        "order.0.total characters.0.movement",
        (-1, 4),
    ),
    case(
        "sustained-attack",
        "support adds to the Attack and the damage",
        six.strike,
        {**strikes(DAGGER)(), "supporters": [{"character": hero(name="Bob", strength=3, **DAGGER)}]},
        "support margin damage",
        (2, 2, 5),
        [6, 6, 5, *HIT, 3],
    ),
    case(
        "two-weapons",
        "the off hand is a die short",
        six.strike,
        strikes({"gear": ["LIGHT_WEAPON", "MAIN_GAUCHE"]}, opening="OFF_HAND")(),
        "margin",
        -3,
    ),
    case(
        "two-weapons",
        "and holds no shield",
        six.strike,
        strikes({"gear": ["LIGHT_WEAPON", "MAIN_GAUCHE", "LIGHT_SHIELD"]}, opening="OFF_HAND")(),
        "margin",
        "two-weapons",
    ),
    case(
        "level-6-action",
        "the second action is a die short",
        six.strike,
        strikes({**DAGGER, "level": 6}, opening="SECOND_ACTION")(),
        "margin",
        -3,
    ),
    case(
        "level-6-action",
        "and waits for level 6",
        six.strike,
        strikes({"level": 5}, opening="SECOND_ACTION")(),
        "margin",
        "level-6-action",
    ),
    case(
        "surprise",
        "only the first Defence loses a die",
        six.strike,
        is_struck(by=hero(**DAGGER), surprise=True)(),
        "margin defender.scene.surprised defender.scene.off_guard",
        (3, True, False),
    ),
    case(
        "surprise",
        "so does one from behind",
        six.strike,
        is_struck(by=hero(**DAGGER), guard={"fromBehind": True})(),
        "margin",
        3,
    ),
    case(
        "surprise",
        "the surprised do not act",
        six.strike,
        strikes({"scene": {"surprised": True}})(),
        "margin",
        "surprise",
    ),
    case(
        "mounted-bonuses",
        "a rider is +1 and +2",
        six.strike,
        strikes({**DAGGER, "scene": {"mounted": True}})(),
        BLOW,
        (1, 5),
    ),
    case(
        "ranged-attack",
        "an unaware target is a fixed difficulty",
        six.strike,
        {**strikes(SLING)(), "unawareDifficulty": 10},
        "hit margin",
        (True, 0),
        [3, 3, 4, 1],
    ),
    case("attack", "a sling reaches 6 steps", six.strike, strikes(SLING, distance=6)(), "margin", 0),
    case("range-penalty", "and loses 1 at 7", six.strike, strikes(SLING, distance=7)(), "margin", -1),
    case(
        "range-penalty",
        "or 1 at 17 by full bands",
        six.strike,
        strikes(SLING, distance=17)(),
        "margin",
        -1,
        rulings={"sixtheme.range-bands": "full"},
    ),
    case("range-penalty", "and 4 at 30", six.strike, strikes(SLING, distance=30)(), "margin", -4),
    case("range-penalty", "its limit", six.strike, strikes(SLING, distance=31)(), "margin", "range-penalty"),
    case(
        "range-penalty",
        "a heavy bow loses 3 at 36",
        six.strike,
        strikes(armed({"item": "HEAVY_WEAPON", "ranged": True}), distance=36)(*TRAINED),
        "margin",
        -1,
    ),
    case(
        "ranged-in-melee",
        "a shot in melee is a die short",
        six.strike,
        strikes(SLING, engaged=True)(),
        "margin",
        -3,
    ),
    case(
        "ranged-in-melee",
        "with no reloading",
        six.maneuver,
        moves("RELOAD", opponent=foe(), gear=[{"item": "PISTOL", "spent": 1}]),
        "success",
        "ranged-in-melee",
    ),
    case(
        "knockout",
        "2D6 of energy force a Save against 17",
        six.strike,
        strikes(DAGGER, foe(gear=["LEATHER_DOUBLET"]), aim="KNOCK_OUT", knockoutDice=2)(),
        "attacker.energy.current defender.hit_points.current defender.body",
        (17, 18, "UNCONSCIOUS"),
        [1, 2, 5, 5, 3, 3, 3, 2, 6, 5, 5],
    ),
    case(
        "knockout",
        "13 resists 1D6",
        six.strike,
        strikes(DAGGER, aim="KNOCK_OUT")(),
        "defender.body",
        "ABLE",
        [1, 5, 5, 3, 3, 3, 2, 5, 4, 4],
    ),
    case(
        "knockout",
        "but 15 does not at a margin of 6",
        six.strike,
        strikes(DAGGER, aim="KNOCK_OUT")(),
        "defender.body",
        "UNCONSCIOUS",
        [1, 6, 6, 2, 2, 2, 2, 5, 5, 5],
    ),
    case(
        "unarmed",
        "a chair is a die short, with Strength or Dexterity",
        six.strike,
        strikes({"dexterity": 2}, means="IMPROVISED")(),
        "damage",
        6,
        [6, 6, 1, 1, 1, 4],
    ),
    case(
        "grapple-start",
        "a grapple holds and does not hurt",
        six.strike,
        strikes({"dexterity": 3}, aim="GRAPPLE")(),
        "damage attacker.scene.grappling defender.scene.grappling",
        (0, "Orc", "Ajax"),
        [3] * 5,
    ),
    case(
        "grapple-round",
        "its winner ignores armour",
        six.wrestle,
        locked(),
        "first_wins damage ended",
        (True, 5, False),
        [3] * 5,
    ),
    case(
        "grapple-round",
        "or breaks off",
        six.wrestle,
        locked(firstBreaksOff=True),
        "damage second.scene.grappling",
        (0, None),
        [3] * 4,
    ),
    case(
        "grapple-round",
        "other actions are a die short",
        six.strike,
        strikes({**DAGGER, "scene": {"grappling": "Orc"}})(),
        "margin",
        -3,
    ),
    case(
        "prone",
        "the prone lose a die",
        six.strike,
        is_struck({"scene": {"prone": True}}, hero(**DAGGER))(),
        "margin",
        3,
    ),
    case(
        "prone",
        "or pay 1D6",
        six.strike,
        strikes({**DAGGER, "scene": {"prone": True}}, payWhenProne=True)(),
        "margin attacker.energy.current",
        (0, 17),
    ),
    case(
        "raise-stakes",
        "Achille wins 2D6",
        six.strike,
        strikes(DAGGER, stakes=ACHILLES_WAGER)(),
        "damage attacker.scene.prone",
        (9, False),
    ),
    case(
        "raise-stakes",
        "or is thrown down",
        six.strike,
        strikes(DAGGER, stakes=ACHILLES_WAGER, modifier=-1)(),
        "damage attacker.scene.prone",
        (0, True),
    ),
    case(
        "raise-stakes",
        "a defender can wager too",
        six.strike,
        is_struck(guard={"stakes": ACHILLES_WAGER})(),
        "attacker.hit_points.current",
        14,
    ),
    case(
        "raise-stakes",
        "a wager has a loss",
        six.strike,
        strikes(stakes={"gain": {"note": "glory"}})(),
        "hit",
        "raise-stakes",
    ),
    case(
        "coup-de-grace",
        "unhindered, it kills",
        six.coup_de_grace,
        {"killer": hero(), "victim": foe(body="UNCONSCIOUS"), "unhindered": True},
        "killed",
        True,
        [],
    ),
    case(
        "coup-de-grace",
        "a Charisma Save leaves a wound",
        six.coup_de_grace,
        {"killer": hero(**DAGGER), "victim": foe(charisma=2), "chained": True},
        "killed victim.hit_points.injuries",
        (False, 1),
        [5, 1, 1, 1],
    ),
    case(
        "coup-de-grace",
        "a failed one kills",
        six.coup_de_grace,
        {"killer": hero(**DAGGER), "victim": foe(charisma=2), "chained": True},
        "killed",
        True,
        [6, 1, 1, 1],
    ),
    case(
        "coup-de-grace",
        "the victim is helpless",
        six.coup_de_grace,
        {"killer": hero(), "victim": foe()},
        "killed",
        "coup-de-grace",
    ),
)

test_turns = book_says(
    case(
        "initiative-order initiative-score",
        "the highest acts first",
        six.initiative,
        turn(hero(), foe(dexterity=1, wisdom=2)),
        "first order.0.total order.1.rank",
        ("Orc", 6, 2),
        [5, 3],
    ),
    case(
        "initiative-order",
        "ties act together",
        six.initiative,
        turn(hero(), foe()),
        "first order.1.rank",
        (None, 1),
    ),
    case(
        "mount-control",
        "a rider who fails 15 holds the mount",
        six.initiative,
        turn(hero(scene={"mounted": True})),
        "characters.0.scene.holding_mount",
        True,
        [1, 6, 6],
    ),
    case(
        "mount-control",
        "and has no action left",
        six.plan_turn,
        {"character": hero(scene={"mounted": True, "holdingMount": True})},
        "actions_allowed",
        "mount-control",
    ),
    case(
        "mount-control",
        "mounting",
        six.maneuver,
        moves("MOUNT", skills=["Conduite (Équitation)"] * 2),
        "character.movement",
        10,
        [],
    ),
    case(
        "turn-budget",
        "one action and one's movement",
        six.plan_turn,
        {"character": hero(), "steps": 6},
        "actions_allowed steps_allowed",
        (1, 6),
    ),
    case(
        "turn-budget",
        "no second action",
        six.plan_turn,
        {"character": hero(), "actions": 2},
        "actions_allowed",
        "turn-budget",
    ),
    case(
        "turn-budget",
        "no step more",
        six.plan_turn,
        {"character": hero(wounds=1), "steps": 5},
        "actions_allowed",
        "turn-budget",
    ),
    case(
        "level-6-action two-weapons",
        "level 6 with two weapons",
        six.plan_turn,
        {
            "character": hero(level=6, gear=[{"item": "LIGHT_WEAPON", "quantity": 2}]),
            "actions": 2,
            "offHandAttacks": 1,
        },
        "weakened_actions",
        1,
    ),
    case(
        "long-actions",
        "a disguise takes ten actions",
        six.plan_turn,
        {"character": hero(), "longAction": {"chore": "DISGUISE", "done": 8}},
        "long_action_left",
        1,
    ),
    case(
        "chase",
        "even a player rolls a tied chase again",
        six.chase,
        {"pursuer": hero(), "quarry": foe(skills=["Athlétisme"])},
        "caught pursuer.energy.current quarry.energy.current",
        (False, 18, 15),
        [4, 3, 2, 5, 1, 1],
    ),
    case(
        "disengage",
        "leaving is opposed Acrobatie",
        six.maneuver,
        moves("DISENGAGE", opponent=foe(dexterity=1)),
        "success",
        False,
    ),
    case(
        "prone",
        "standing costs 1D6",
        six.maneuver,
        moves("STAND_UP", scene={"prone": True}),
        "character.scene.prone character.energy.current",
        (False, 17),
    ),
)


def duel(first=None, second=None, tactics=None, **more):
    return {
        "first": first or hero(**DAGGER),
        "second": second or foe(**DAGGER),
        "firstTactics": tactics or {},
        **more,
    }


def one_turn(*feats, tactics=None, distance=0, **sheet):
    """The foe loses the tie on every Attack, and has no Defence to speak of."""
    return duel(hero(*feats, **sheet), foe(wounds=3), tactics, maxTurns=1, distance=distance)


LEFT = "second.hit_points.current"
test_duels = book_says(
    case(
        "initiative-order attack",
        "a duel ends when a wound tells",
        six.duel,
        duel(second=foe(hp=0)),
        "winner turns second.body",
        ("FIRST", 1, "DYING"),
        [6, 1, *HIT, 6, 3, 3, 3],
    ),
    case(
        "initiative-order",
        "tied initiative can fell both",
        six.duel,
        duel(hero(hp=1, **DAGGER), foe(hp=1, **DAGGER), yieldsAtZero=True),
        "winner turns",
        (None, 1),
        [3, 3, *[6, 6, 6, 1, 1, 1, 2] * 2],
    ),
    case(
        "surprise",
        "the surprised lose the first turn",
        six.duel,
        duel(surprised="SECOND", maxTurns=1),
        f"winner {LEFT}",
        (None, 17),
        [1, 6, *[3] * 6],
    ),
    case(
        "two-weapons level-6-action",
        "three attacks at level 6",
        six.duel,
        one_turn(level=6, gear=["LIGHT_WEAPON", "MAIN_GAUCHE"], tactics={"offHand": True}),
        LEFT,
        11,
    ),
    case(
        "feat.tir-rapide",
        "a rifle fires both charges",
        six.duel,
        one_turn("Tir rapide", gear=["RIFLE"], tactics={"rapidShot": True}, distance=5),
        f"{LEFT} first.gear.0.spent",
        (14, 2),
    ),
    case(
        "firearm-reload",
        "an empty pistol is reloaded",
        six.duel,
        one_turn(gear=[{"item": "PISTOL", "spent": 1}], dexterity=9, distance=5),
        f"{LEFT} first.gear.0.spent",
        (20, 0),
    ),
    case(
        "unarmed",
        "or dropped in melee",
        six.duel,
        one_turn(gear=[{"item": "PISTOL", "spent": 1}]),
        f"{LEFT} first.gear.0.stowed",
        (17, True),
    ),
    case(
        "feat.arme-mystique",
        "a mystic casts",
        six.duel,
        one_turn("Arme mystique", of="MYSTIC", level=2, skills=[ARCANA], tactics={"bolt": "ARME_MYSTIQUE"}),
        f"{LEFT} first.energy.current",
        (14, 17),
    ),
    case("feat.dos-au-mur", "Rage is spent", six.duel, one_turn("Dos au mur", hp=0, **DAGGER), LEFT, 14),
    case(
        "feat.perce-armure",
        "a plan needs its feats",
        six.duel,
        one_turn(tactics={"pierceArmor": True}),
        LEFT,
        "feat.perce-armure",
    ),
)


@marks("long-actions critical-hit")
def test_the_tables_are_the_books():
    assert [(row["fewest"], row["most"]) for row in table("sixtheme.long-actions")] == [
        (2, 3),
        (2, 2),
        (3, 4),
        (2, 3),
        (10, 10),
        (5, 15),
        (3, 6),
    ]
    assert [row["margin"] for row in table("sixtheme.critical-effects")] == [6, 6, 6, 9, 9, 12]


def test_returned_sheets_go_straight_back_in():
    first = played(six.strike, strikes(DAGGER)(), [*HIT, 4])
    second = played(
        six.strike, {"attacker": dump(first.attacker), "defender": dump(first.defender)}, [*HIT, 5]
    )
    assert second.defender.hit_points.current == 11


def test_the_odds_of_a_strike_between_sheets_are_exact():
    sums = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    hit = Fraction(sum(attack + 1 >= defense for attack in sums for defense in sums), 216**2)
    odds = six.strike.odds(strikes({**DAGGER, "strength": 1})(), "defender.hitPoints.current")
    assert (odds.method, odds.chance("13")) == ("EXACT", hit / 6)


def test_the_odds_of_a_duel_between_twins_are_even():
    odds = six.duel.odds(
        duel(foe(name="Castor", hp=4, **DAGGER), foe(name="Pollux", hp=4, **DAGGER), yieldsAtZero=True),
        "winner",
    )
    assert odds.samples >= 1000
    assert float(odds.chance("FIRST")) == pytest.approx(float(odds.chance("SECOND")), abs=0.08)
