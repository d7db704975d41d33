import pytest

from arbitre import sixtheme as six
from tests.referee import case, cases, table
from tests.rulesets.sixtheme.builders import (
    DAGGER,
    DAGGERS,
    MOUNTED,
    SWORD,
    TRAINED,
    armed,
    bolt,
    critical,
    foe,
    hero,
    mage,
    strikes,
    turn,
)

test_critical_hits = cases(
    case(
        "6 gives 1D6 more",
        "critical-hit",
        six.strike,
        critical(6, "EXTRA_DAMAGE"),
        3,
        {"criticalTier": 1, "damage": 6},
    ),
    case(
        "9 gives 2D6",
        "critical-hit",
        six.strike,
        critical(9, "EXTRA_DAMAGE"),
        3,
        {"criticalTier": 2, "damage": 9},
    ),
    case(
        "8 cannot knock down",
        "critical-hit",
        six.strike,
        critical(8, "KNOCK_DOWN"),
        3,
        {"twist": None, "defender.scene.prone": False},
    ),
    case("9 can", "critical-hit", six.strike, critical(9, "KNOCK_DOWN"), 3, {"defender.scene.prone": True}),
    case(
        "9 can take 2 off an armour",
        "critical-hit",
        six.strike,
        critical(9, "DAMAGE_ARMOR", foe(gear=["LEATHER_DOUBLET"])),
        3,
        {"damage": 1, "defender.gear.0.spent": 2},
    ),
    case(
        "12 can disarm",
        "critical-hit",
        six.strike,
        critical(12, "DISARM", foe(**DAGGER)),
        3,
        {"defender.gear.0.stowed": True},
    ),
    case(
        "a badly numbed wrist turns the bonus into a penalty",
        "critical-hit",
        six.strike,
        strikes(armed("HEAVY_WEAPON", scene={"numbWrist": 2}))(*TRAINED),
        3,
        {"margin": -2, "attacker.scene.numbWrist": 0},
    ),
    case(
        "a cut leg slows the next turn",
        "critical-hit",
        six.initiative,
        turn(hero(scene={"legCutComing": 2})),
        3,
        {"order.0.total": -1, "characters.0.movement": 4},
    ),
    case(
        "a duellist is disarmed of the weapon in use",
        "critical-hit",
        six.duel,
        {
            "first": hero(gear=[DAGGERS]),
            "second": foe(gear=[DAGGERS, SWORD]),
            "maxTurns": 1,
            "secondTactics": {"weapon": "Épée"},
            "criticals": ["DISARM"],
        },
        [6, 1, *[6, 6, 6, 1, 1, 1, 1], *[1, 1, 1, 6, 6, 6]],
        {"second.gear.0.stowed": False, "second.gear.1.stowed": True},
    ),
    case(
        "and of one dagger out of two",
        "critical-hit",
        six.strike,
        strikes({"gear": [DAGGERS]}, foe(gear=[DAGGERS]), criticals=["DISARM"])(),
        [6, 6, 6, 1, 1, 1, 1],
        {"defender.gear.0.quantity": 1, "defender.gear.0.stowed": False, "defender.gear.1.stowed": True},
    ),
    case(
        "a lighter blow to the wrist does not cure a worse one",
        "critical-hit",
        six.strike,
        critical(6, "NUMB_WRIST", foe(scene={"numbWrist": 2})),
        3,
        {"twist": "NUMB_WRIST", "defender.scene.numbWrist": 2},
    ),
    case(
        "a numb wrist lasts for one Attack, even a bolt",
        "",
        six.mystic_attack,
        bolt(mage(scene={"numbWrist": 1}), foe()),
        3,
        {"caster.scene.numbWrist": 0},
    ),
    case(
        "a margin of 5 is no critical hit",
        "",
        six.strike,
        critical(5, "LEG_CUT"),
        3,
        {"critical": False, "criticalTier": 0, "twist": None},
    ),
    case(
        "a margin of 6 is", "", six.strike, critical(6, "LEG_CUT"), 3, {"critical": True, "criticalTier": 1}
    ),
    case(
        "a wrist is never worse than 2",
        "",
        six.strike,
        critical(12, "NUMB_WRIST"),
        3,
        {"defender.scene.numbWrist": 2},
    ),
    case(
        "a rider who is knocked down leaves the saddle",
        "",
        six.strike,
        critical(9, "KNOCK_DOWN", foe(scene=MOUNTED)),
        3,
        {"defender.scene.mounted": False, "defender.scene.prone": True},
    ),
    case(
        "disarming takes the first weapon, ends a parrying grip, and spares armour",
        "",
        six.strike,
        critical(
            14,
            "DISARM",
            foe(gear=["LIGHT_WEAPON", "MAIN_GAUCHE", "LEATHER_DOUBLET"], scene={"parryingDagger": True}),
        ),
        3,
        {
            "defender.gear.0.stowed": True,
            "defender.gear.1.stowed": False,
            "defender.gear.2.spent": 0,
            "defender.scene.parryingDagger": False,
        },
    ),
    case(
        "disarming takes one dagger of two",
        "",
        six.strike,
        critical(12, "DISARM", foe(gear=[DAGGERS])),
        3,
        {"defender.gear.0.quantity": 1, "defender.gear.1.quantity": 1, "defender.gear.1.stowed": True},
    ),
)


@pytest.mark.rule("sixtheme.critical-hit")
def test_worse_effects_need_wider_margins():
    assert [row["margin"] for row in table("sixtheme.critical-effects")] == [6, 6, 6, 9, 9, 12]


test_a_twist_falls_on_the_item_in_use = cases(
    case(
        "one armour of two is damaged",
        "critical-hit",
        six.strike,
        critical(9, "DAMAGE_ARMOR", foe(constitution=1, gear=[{"item": "LEATHER_DOUBLET", "quantity": 2}])),
        3,
        {
            "defender.gear.0.spent": 2,
            "defender.gear.0.quantity": 1,
            "defender.gear.1.spent": 0,
            "defender.gear.1.stowed": True,
        },
    ),
    case(
        "the sword held in two hands flies, and not the dagger",
        "critical-hit",
        six.strike,
        critical(12, "DISARM", foe(gear=["LIGHT_WEAPON", "BASTARD_SWORD"], scene={"twoHanded": True})),
        3,
        {"defender.gear.0.stowed": False, "defender.gear.1.stowed": True},
    ),
)
