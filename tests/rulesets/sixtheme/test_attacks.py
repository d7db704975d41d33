from fractions import Fraction
from itertools import product

from arbitre import dump
from arbitre import sixtheme as six
from tests.referee import played
from tests.rulesets.sixtheme.table import (
    TRAINED,
    book_says,
    case,
    foe,
    hero,
    is_struck,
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
)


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
