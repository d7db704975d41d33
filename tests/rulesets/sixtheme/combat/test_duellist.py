"""What a duellist decides. Unless a case gives faces, every die shows 3, and the foe has no dice to defend with."""

import pytest

from arbitre import sixtheme as six
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.sixtheme.builders import (
    BOW,
    DAGGER,
    DAGGERS,
    GREATSWORD,
    HELPLESS,
    HIT,
    MAILED,
    SWORD,
    TRAINED,
    bolt_duel,
    duel,
    duels_the_helpless,
    foe,
    hero,
    mage,
    one_turn,
)

SLING, EMPTY = {"item": "LIGHT_WEAPON", "ranged": True}, {"item": "PISTOL", "spent": 1}
LEFT, ENERGY = "second.hitPoints.current", "first.energy.current"
MISS = [1, 1, 1, 6, 6, 6]
CLOSES, RETREATS = {"footwork": "CLOSE_IN"}, {"footwork": "KEEP_AWAY"}


def fights(*gear, distance=0, feats=(), sheet=None, **tactics):
    return one_turn(
        *TRAINED,
        *feats,
        gear=gear,
        tactics=tactics,
        distance=distance,
        **{"constitution": 9, **(sheet or {})},
    )


def waits_for(second, tactics=None, pe=20, **more):
    first = hero("Opportuniste", pe=pe, **DAGGER)
    return duel(first, second, {"opportunist": True}, secondTactics=tactics or {}, maxTurns=1, **more)


test_weapons = cases(
    case(
        "the loaded pistol, not the empty one",
        "firearm-shot",
        six.duel,
        fights(EMPTY, "PISTOL", distance=5),
        3,
        {LEFT: 14},
    ),
    case(
        "also when it is named",
        "firearm-shot",
        six.duel,
        fights(EMPTY, "PISTOL", distance=5, weapon="PISTOL"),
        3,
        {LEFT: 14},
    ),
    case(
        "the bow, when the sling cannot reach",
        "range-penalty",
        six.duel,
        fights(SLING, BOW, distance=31),
        3,
        {LEFT: 14},
    ),
    case("the sling, at 30 steps", "range-penalty", six.duel, fights(SLING, BOW, distance=30), 3, {LEFT: 17}),
    case(
        "the sword that a shield leaves a hand for",
        "damage",
        six.duel,
        fights(GREATSWORD, SWORD, "LIGHT_SHIELD"),
        3,
        {LEFT: 14},
    ),
    case(
        "also when it has to close in, and carries a rifle",
        "damage",
        six.duel,
        fights("RIFLE", SWORD, "LIGHT_SHIELD", distance=5, **CLOSES),
        3,
        {LEFT: 14},
    ),
    case(
        "the pistol in melee, when a shield rules out the greatsword",
        "firearm-shot",
        six.duel,
        fights(GREATSWORD, "PISTOL", "LIGHT_SHIELD"),
        3,
        {LEFT: 14},
    ),
    *(
        case(
            f"the ammunition chooses {name}",
            "damage",
            six.duel,
            fights("PISTOL", weapon, "ARROWS", distance=distance, ammunition="ARROWS"),
            3,
            {LEFT: left},
        )
        for name, weapon, distance, left in (
            ("the sling that takes it", SLING, 30, 17),
            ("no sling that cannot reach", SLING, 31, 14),
            ("no crossbow that is too heavy", "HEAVY_CROSSBOW", 5, 14),
        )
    ),
    case(
        "the bastard sword that was paid for",
        "bastard-sword",
        six.duel,
        fights("LIGHT_WEAPON", "BASTARD_SWORD", twoHanded=True),
        3,
        {LEFT: 11, ENERGY: 17},
    ),
    case(
        "which cannot be held with a dagger",
        "",
        six.duel,
        fights("LIGHT_WEAPON", "BASTARD_SWORD", twoHanded=True, weapon="LIGHT_WEAPON"),
        3,
        Refused("bastard-sword"),
    ),
    case(
        "nor with bare fists",
        "",
        six.duel,
        fights("BASTARD_SWORD", twoHanded=True, unarmed=True),
        3,
        Refused("bastard-sword"),
    ),
    case(
        "the off hand does not shoot the main hand's bow again",
        "damage",
        six.duel,
        fights(EMPTY, BOW, distance=5, offHand=True),
        3,
        {LEFT: 14},
    ),
    case(
        "nor its rifle",
        "two-weapons",
        six.duel,
        fights("RIFLE", SLING, distance=5, offHand=True, feats=["Poigne d'acier"]),
        3,
        {LEFT: 20 - 9 - 3, "first.gear.0.spent": 1},
    ),
    case(
        "it passes over an empty pistol",
        "two-weapons",
        six.duel,
        fights(SWORD, EMPTY, "LIGHT_WEAPON", offHand=True, weapon="Épée"),
        3,
        {LEFT: 20 - 6 - 3},
    ),
    case(
        "and over a heavy weapon",
        "two-weapons",
        six.duel,
        fights(SWORD, GREATSWORD, "LIGHT_WEAPON", offHand=True),
        3,
        {LEFT: 20 - 6 - 3},
    ),
    case(
        "it takes a pistol if there is nothing else",
        "two-weapons",
        six.duel,
        fights(SWORD, "PISTOL", offHand=True),
        3,
        {LEFT: 20 - 6 - 6},
    ),
    case(
        "but a martial artist would rather punch",
        "two-weapons",
        six.duel,
        fights(SWORD, "PISTOL", offHand=True, feats=["Arts martiaux"]),
        3,
        {LEFT: 20 - 6 - 3},
    ),
    case(
        "a second copy gives the off hand two attacks",
        "feat.combat-a-deux-armes",
        six.duel,
        fights(SWORD, "LIGHT_WEAPON", offHand=True, feats=["Combat à deux armes"] * 2),
        3,
        {LEFT: 20 - 6 - 3 - 3},
    ),
    case(
        "explosive cartridges explode on 5",
        "exploding-dice",
        six.duel,
        fights("PISTOL", "EXPLOSIVE_CARTRIDGES", distance=5, ammunition="EXPLOSIVE_CARTRIDGES"),
        [6, 3, 3, 3, 5, 1, 2],
        {LEFT: 12, "first.gear.1.spent": 1},
    ),
    case(
        "the last arrow is followed by ordinary ones",
        "feat.tir-rapide",
        six.duel,
        fights(
            BOW,
            {"item": "ARROWS", "spent": 4},
            distance=5,
            ammunition="ARROWS",
            rapidShot=True,
            feats=["Tir rapide"],
        ),
        3,
        {LEFT: 8, "first.gear.1.spent": 5},
    ),
    case(
        "ammunition has to be carried",
        "",
        six.duel,
        fights(BOW, ammunition="ARROWS"),
        3,
        Refused("equipment-catalogue"),
    ),
    case(
        "a strike too takes the weapon that suits its ammunition",
        "firearm-shot",
        six.strike,
        {
            "attacker": hero(*TRAINED, gear=[BOW, "PISTOL", "CARTRIDGES"]),
            "defender": HELPLESS,
            "blow": {"ammunition": "CARTRIDGES"},
        },
        3,
        {"attacker.gear.1.spent": 1},
    ),
    case(
        "and the sword that both hands hold",
        "bastard-sword",
        six.strike,
        {
            "attacker": hero(*TRAINED, gear=["LIGHT_WEAPON", "BASTARD_SWORD"], scene={"twoHanded": True}),
            "defender": HELPLESS,
        },
        3,
        {"damage": 9},
    ),
    case(
        "and, for the off hand, the pistol that the main one did not fire",
        "two-weapons",
        six.strike,
        {
            "attacker": hero(*TRAINED, gear=[EMPTY, "PISTOL"]),
            "defender": HELPLESS,
            "blow": {"distance": 5, "opening": "OFF_HAND"},
        },
        3,
        {"damage": 6},
    ),
    case("boltDice needs a bolt", "", six.duel, fights(boltDice=2), 3, BadField("firstTactics")),
    case(
        "twoHanded leaves no off hand",
        "",
        six.duel,
        fights(twoHanded=True, offHand=True),
        3,
        BadField("firstTactics"),
    ),
    case(
        "fists are not a weapon",
        "",
        six.duel,
        fights(SWORD, unarmed=True, weapon="Épée"),
        3,
        BadField("firstTactics"),
    ),
    case(
        "surprise takes a duellist's actions, and not its steps",
        "surprise turn-budget",
        six.duel,
        duel(tactics={"footwork": "CLOSE_IN"}, distance=10, surprised="FIRST", maxTurns=1),
        [6, 1],
        {"distance": 4},
    ),
    *(
        case(
            f"Tir rapide is used only if the tactics ask: {asked}",
            "",
            six.duel,
            duel(
                hero("Tir rapide", gear=[SLING]), foe(wounds=3), {"rapidShot": asked}, distance=3, maxTurns=1
            ),
            2,
            {"second.hitPoints.current": left},
        )
        for asked, left in ((True, 16), (False, 18))
    ),
    case(
        "no one draws farther away than a call can state",
        "turn-budget",
        six.duel,
        duel(tactics={"footwork": "KEEP_AWAY"}, distance=998, maxTurns=1),
        [6, 1],
        {"distance": 1000},
    ),
    case(
        "with no shield, Coup de bouclier leaves the off hand its dagger",
        "two-weapons",
        six.duel,
        duels_the_helpless("Coup de bouclier", gear=[DAGGERS], offHand=True),
        2,
        {"second.hitPoints.current": 16},
    ),
)

BOTH, PARRIES = {"offHand": True}, {"parryingDagger": True}
TWO_PISTOLS, LAST_CHARGE = {"item": "PISTOL", "quantity": 2}, {"item": "RIFLE", "spent": 1}
MARTIAL = {"feats": ["Arts martiaux"], **BOTH}

# A light weapon deals 3, a medium one 6 and a heavy one 9.
test_two_hands = cases(
    *(
        case(name, "damage", six.duel, fights(*gear, **plan), 3, {LEFT: 20 - damage})
        for name, gear, plan, damage in (
            ("a pair of blades before a greatsword", [GREATSWORD, SWORD, "LIGHT_WEAPON"], BOTH, 6 + 3),
            ("a pair of pistols too", [GREATSWORD, TWO_PISTOLS], BOTH, 6 + 6),
            ("but not empty ones", [EMPTY, EMPTY, GREATSWORD], BOTH, 9),
            ("a sword and a fist too", [GREATSWORD, SWORD], MARTIAL, 6 + 3),
            ("a parry rules out the greatsword", [GREATSWORD, SWORD, "MAIN_GAUCHE"], PARRIES, 6),
            ("the main gauche that parries is in the off hand", ["MAIN_GAUCHE", SWORD], PARRIES, 6),
            ("the off hand takes a pistol, not a greatsword", [SWORD, GREATSWORD, "PISTOL"], BOTH, 6 + 6),
            ("or it punches", [SWORD, GREATSWORD], MARTIAL, 6 + 3),
            ("a rifle, until the blades reach", ["RIFLE", DAGGERS], {"distance": 5, **BOTH}, 9),
            ("it takes both hands, even once empty", [LAST_CHARGE, SLING, SWORD], {"distance": 5, **BOTH}, 9),
            ("a rifle on the back takes no hand", ["PISTOL", "RIFLE", SLING], {"distance": 5, **BOTH}, 6 + 3),
        )
    ),
    case(
        "one sword is no pair",
        "",
        six.duel,
        fights(GREATSWORD, SWORD, **BOTH),
        3,
        Refused("weapon-categories"),
    ),
)

test_energy = cases(
    case(
        "no grip without energy",
        "damage",
        six.duel,
        fights("BASTARD_SWORD", twoHanded=True, sheet={"pe": 0}),
        3,
        {LEFT: 14, "first.scene.twoHanded": False},
    ),
    case(
        "no parry without energy",
        "damage",
        six.duel,
        fights(SWORD, "MAIN_GAUCHE", parryingDagger=True, sheet={"pe": 0}),
        3,
        {"first.scene.parryingDagger": False},
    ),
    case(
        "the last point buys a grip, and then no study",
        "bastard-sword",
        six.duel,
        fights("BASTARD_SWORD", twoHanded=True, study=True, feats=["Connaître son ennemi"], sheet={"pe": 1}),
        3,
        {"first.scene.twoHanded": True, "first.scene.studiedFoe": None},
    ),
    case(
        "a bolt that takes the last energy pierces nothing",
        "feat.arme-mystique",
        six.duel,
        bolt_duel(mage("Perce armure", pe=3), MAILED, 10, pierceArmor=True),
        3,
        {LEFT: 18},
    ),
    case(
        "a bolt takes a Mystique level, even if its caster would fall first",
        "",
        six.duel,
        duel(hero("Arme mystique", hp=1), tactics={"bolt": "ARME_MYSTIQUE"}, yieldsAtZero=True),
        [1, 6, 6, 6, 6, 1, 1, 1, 1],
        Refused("feat.arme-mystique"),
    ),
    case(
        "a drained mystic uses its weapon",
        "damage",
        six.duel,
        bolt_duel(mage(pe=0, **DAGGER), HELPLESS, 0),
        3,
        {LEFT: 17},
    ),
    case(
        "a bolt takes Attaque dévastatrice and Rage",
        "feat.attaque-devastatrice feat.dos-au-mur",
        six.duel,
        bolt_duel(
            mage("Attaque dévastatrice", "Dos au mur", hp=0) | {"levels": ["MYSTIC", "MYSTIC", "FIGHTER"]},
            HELPLESS,
            10,
            devastating=True,
        ),
        3,
        {LEFT: 20 - 6 - 6 - 3, "first.scene.rageSpent": 1},
    ),
    case(
        "and the duel's critical effects",
        "critical-hit",
        six.duel,
        bolt_duel(mage(), HELPLESS, 10) | {"criticals": ["EXTRA_DAMAGE"]},
        3,
        {LEFT: 20 - 6 - 6},
    ),
)

test_footwork = cases(
    case(
        "a swordsman closes by its movement",
        "turn-budget",
        six.duel,
        fights(SWORD, distance=7, **CLOSES),
        3,
        {"distance": 1, LEFT: 20},
    ),
    case(
        "and strikes on arriving",
        "turn-budget",
        six.duel,
        fights(SWORD, distance=5, **CLOSES),
        3,
        {"distance": 0, LEFT: 14},
    ),
    case(
        "unless it is held",
        "",
        six.duel,
        fights(SWORD, distance=5, sheet={"scene": {"boundBy": "Circé"}}, **CLOSES),
        3,
        {"distance": 5},
    ),
    case(
        "two wrestlers are already in melee",
        "grapple-round",
        six.duel,
        duel(
            hero(scene={"grappling": "Orc"}, **DAGGER),
            foe(wounds=3, scene={"grappling": "Ajax"}),
            distance=5,
            maxTurns=1,
        ),
        3,
        {"distance": 0, LEFT: 17},
    ),
    case(
        "no one moves while prone",
        "prone",
        six.duel,
        fights(SWORD, distance=5, sheet={"scene": {"prone": True}}, **CLOSES),
        3,
        {"distance": 5},
    ),
    case(
        "an archer draws away, then shoots",
        "turn-budget",
        six.duel,
        fights(BOW, distance=5, **RETREATS),
        3,
        {"distance": 11, LEFT: 14},
    ),
    case(
        "to leave a melee takes its action",
        "disengage",
        six.duel,
        fights(BOW, **RETREATS),
        3,
        {"distance": 6, LEFT: 20},
    ),
    case(
        "and may fail",
        "disengage",
        six.duel,
        duel(tactics=RETREATS, maxTurns=1),
        [6, 1, *MISS, *MISS],
        {"distance": 0},
    ),
    case(
        "on tied initiative, equal speeds keep the gap",
        "turn-budget",
        six.duel,
        duel(tactics=CLOSES, secondTactics=RETREATS, distance=3, maxTurns=1),
        [3, 3],
        {"distance": 3},
    ),
)

test_opportunities = cases(
    case(
        "on a foe who stands up",
        "feat.opportuniste",
        six.duel,
        waits_for(foe(scene={"prone": True})),
        [1, 6, 2, 3, 3, 3, 1, 1, 4, 1, *MISS],
        {LEFT: 16, ENERGY: 18, "second.scene.prone": False},
    ),
    case(
        "who is felled before it does",
        "feat.opportuniste",
        six.duel,
        waits_for(foe(hp=4, scene={"prone": True}), yieldsAtZero=True),
        [1, 6, 2, 3, 3, 3, 1, 1, 4],
        {"winner": "FIRST", "second.scene.prone": True},
    ),
    case(
        "not without energy",
        "prone",
        six.duel,
        waits_for(foe(scene={"prone": True}), pe=0),
        [1, 6, 1, *MISS],
        {LEFT: 20},
    ),
    case(
        "nor from afar",
        "prone",
        six.duel,
        waits_for(foe(scene={"prone": True}), distance=1),
        [1, 6, 1],
        {LEFT: 20},
    ),
    case(
        "on a foe who flees",
        "feat.opportuniste",
        six.duel,
        waits_for(foe(), RETREATS),
        [1, 6, 2, *HIT, 4, 6, 6, 6, 1, 1, 1],
        {LEFT: 16, "distance": 6},
    ),
    case(
        "on a foe who reloads",
        "feat.opportuniste",
        six.duel,
        waits_for(foe("À bout portant", gear=[EMPTY])),
        [1, 6, 2, *HIT, 4, 1, 1, *MISS],
        {LEFT: 16},
    ),
    case(
        "on a foe who is surprised",
        "feat.opportuniste",
        six.duel,
        waits_for(foe(hp=4), surprised="SECOND", yieldsAtZero=True),
        [2, 3, 3, 3, 1, 1, 4],
        {"winner": "FIRST", "turns": 1},
    ),
    case(
        "with the feat alone",
        "feat.opportuniste",
        six.duel,
        fights(opportunist=True),
        3,
        Refused("feat.opportuniste"),
    ),
)

ALIGHT = hero(scene={"burning": True})
test_flames = cases(
    case(
        "a duellist burns for a die more each turn",
        "fire",
        six.duel,
        duel(ALIGHT, distance=5, maxTurns=2),
        [1, 2, 4, 1, 2, 4, 4],
        {"first.hitPoints.current": 8, "first.scene.turnsBurnt": 2},
    ),
    case(
        "and may spend its action on a Save against 20",
        "extinguish",
        six.duel,
        duel(ALIGHT | {"degrees": {"save": 2}}, tactics={"extinguish": True}, distance=5, maxTurns=1),
        [1, 2, 6, 6, 6],
        {"first.hitPoints.current": 20, "first.scene.burning": False},
    ),
    case(
        "the winner does not burn on",
        "attack",
        six.duel,
        duel(ALIGHT, foe(hp=1), yieldsAtZero=True),
        [6, 1, 6, 6, 1, 1, 1, 1],
        {"winner": "FIRST", "first.hitPoints.current": 20},
    ),
)


test_tied_initiative = cases(
    case(
        "whoever leaves a melee is struck at first",
        "disengage",
        six.duel,
        duel(tactics=RETREATS, maxTurns=1),
        [3, 3, 6, 6, 6, 1, 1, 1, 2, 6, 6, 6, 1, 1, 1],
        {"distance": 6, "first.hitPoints.current": 18},
    ),
    case(
        "whoever is caught has no second move",
        "turn-budget",
        six.duel,
        duel(
            second=foe("Célérité", **DAGGER), tactics=RETREATS, secondTactics=CLOSES, distance=1, maxTurns=1
        ),
        [3, 3, *MISS, *MISS],
        {"distance": 0},
    ),
)

test_disarming = cases(
    case(
        "takes the weapon last used",
        "critical-hit",
        six.duel,
        duel(
            hero(*TRAINED, gear=["PISTOL", SLING], level=6, constitution=9),
            foe(gear=[SLING]),
            distance=5,
            maxTurns=1,
            criticals=["DISARM"],
        ),
        [6, 1, *MISS, 1, 1, 6, 6, 6, 6, 6, 6, 1, 1, 1, 1],
        {"first.gear.0.stowed": False, "first.gear.1.stowed": True},
    ),
)


@pytest.mark.parametrize("pistols", [["PISTOL", "PISTOL"], [{"item": "PISTOL", "quantity": 2}]])
def test_the_sword_stays_in_the_main_hand_while_the_other_fires_two_pistols(pistols):
    feats = ["Combat à deux armes"] * 2
    fight = duels_the_helpless(*feats, gear=[*pistols, SWORD], weapon="Épée", offHand=True)
    gear = six.duel(fight, faces=[6, 1] + [2] * 30).result.first.gear
    assert [piece.spent for piece in gear] == [1, 1, 0]


@pytest.mark.parametrize(
    ("gear", "tactics", "level", "distance", "stowed"),
    [
        pytest.param([SLING, "LIGHT_WEAPON"], {}, 1, 0, [False, True], id="of two without a name"),
        pytest.param([EMPTY, "PISTOL"], {}, 1, 5, [False, True], id="the loaded pistol"),
        pytest.param([BOW, SWORD, "LIGHT_WEAPON"], {}, 6, 0, [False, True, True], id="then the next"),
        pytest.param([SWORD, DAGGERS], {"weapon": "Dague"}, 1, 0, [False, False, True], id="in its place"),
    ],
)
def test_a_disarm_takes_the_main_weapon_and_leaves_the_others_in_order(
    gear, tactics, level, distance, stowed
):
    """The foe is surprised, so it uses no weapon. Each attack on it wins by more than 12."""
    target = foe(*TRAINED, gear=gear, naturalArmor=50)
    fight = duel(
        hero(gear=[SLING if distance else "LIGHT_WEAPON"], level=level, degrees={"attack": 20}),
        target,
        secondTactics=tactics,
        distance=distance,
        surprised="SECOND",
        criticals=["DISARM"],
        maxTurns=1,
    )
    after = six.duel(fight, faces=[3] * 30).result.second.gear
    assert [piece.stowed for piece in after] == stowed
    assert after[0] == six.profile.read({"character": target}).character.gear[0]
