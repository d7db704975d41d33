import pytest

from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import (
    BOW,
    DAGGER,
    DAGGERS,
    GREATSWORD,
    HELPLESS,
    SWORD,
    TRAINED,
    armed,
    critical,
    duel,
    foe,
    hero,
    is_struck,
    moves,
    off_hand,
    strikes,
    turn,
)

test_hands = cases(
    case(
        "the off hand is a die short",
        "two-weapons",
        six.strike,
        strikes({"gear": ["LIGHT_WEAPON", "MAIN_GAUCHE"]}, opening="OFF_HAND")(),
        3,
        {"margin": -3},
    ),
    case(
        "and holds no shield",
        "two-weapons",
        six.strike,
        strikes({"gear": ["LIGHT_WEAPON", "MAIN_GAUCHE", "LIGHT_SHIELD"]}, opening="OFF_HAND")(),
        3,
        Refused("two-weapons"),
    ),
    case(
        "a bow on the back does not put the sword in both hands",
        "two-weapons",
        six.strike,
        off_hand(gear=[SWORD, BOW]),
        3,
        Refused("two-weapons"),
    ),
    case(
        "a pair of daggers arms both hands",
        "two-weapons",
        six.strike,
        off_hand(gear=[DAGGERS]),
        3,
        {"margin": 6, "damage": 3},
    ),
    case(
        "two hands cost 1D6",
        "bastard-sword",
        six.maneuver,
        moves("TWO_HANDED_GRIP", gear=["BASTARD_SWORD"]),
        3,
        {"character.energy.current": 17, "character.scene.twoHanded": True},
    ),
    case(
        "and make it heavy",
        "bastard-sword",
        six.strike,
        strikes(armed("BASTARD_SWORD", scene={"twoHanded": True}))(*TRAINED),
        3,
        {"margin": 2, "damage": 9},
    ),
    case(
        "a main gauche is paired",
        "main-gauche",
        six.maneuver,
        moves("PARRYING_GRIP", gear=["MAIN_GAUCHE"]),
        3,
        Refused("main-gauche"),
    ),
    case(
        "costs 1D6",
        "main-gauche",
        six.maneuver,
        moves("PARRYING_GRIP", gear=["LIGHT_WEAPON", "MAIN_GAUCHE"]),
        3,
        {"character.energy.current": 17},
    ),
    case(
        "and defends at +1",
        "main-gauche",
        six.strike,
        is_struck({"scene": {"parryingDagger": True}}, hero(**DAGGER))(),
        3,
        {"margin": -1},
    ),
    case(
        "a greatsword leaves no hand for a main gauche",
        "",
        six.maneuver,
        moves("PARRYING_GRIP", *TRAINED, gear=[GREATSWORD, "MAIN_GAUCHE"]),
        3,
        Refused("main-gauche"),
    ),
    case(
        "a shield leaves no hand for a dagger, even with Coup de bouclier",
        "",
        six.strike,
        off_hand("Coup de bouclier", gear=[DAGGERS, "LIGHT_SHIELD"]),
        3,
        Refused("two-weapons"),
    ),
    case(
        "a chair serves beside one dagger",
        "",
        six.strike,
        strikes(DAGGER, HELPLESS, opening="OFF_HAND", means="IMPROVISED")(),
        3,
        {"margin": 3},
    ),
    *(
        case(
            f"no two-handed grip with {gear}",
            "",
            six.maneuver,
            moves("TWO_HANDED_GRIP", gear=gear),
            3,
            Refused("bastard-sword"),
        )
        for gear in (["BASTARD_SWORD", "LIGHT_SHIELD"], ["MEDIUM_WEAPON"])
    ),
    case(
        "a parrying grip lasts",
        "",
        six.maneuver,
        moves("PARRYING_GRIP", gear=["LIGHT_WEAPON", "MAIN_GAUCHE"]),
        [2],
        {"character.scene.parryingDagger": True, "damage": 0},
    ),
    *(
        case(
            f"no parrying grip with {gear}",
            "",
            six.maneuver,
            moves("PARRYING_GRIP", gear=gear),
            3,
            Refused("main-gauche"),
        )
        for gear in (["LIGHT_WEAPON"] * 2, ["MAIN_GAUCHE"])
    ),
)

THREE_BLADES = [SWORD, "MEDIUM_WEAPON", "MAIN_GAUCHE"]

test_what_the_off_hand_holds = cases(
    *(
        case(
            f"a turn with {gear} has an off-hand attack",
            "two-weapons",
            six.plan_turn,
            {"character": hero(*feats, gear=gear), "offHandAttacks": 1},
            [],
            {"actionsAllowed": 1},
        )
        for feats, gear in (
            ((), [SWORD, "PISTOL"]),
            ((), [GREATSWORD, SWORD, "PISTOL"]),
            (["Arts martiaux"], [GREATSWORD, SWORD]),
        )
    ),
    case(
        "a greatsword leaves a turn no hand for a pistol",
        "two-weapons",
        six.plan_turn,
        {"character": hero(gear=[GREATSWORD, "PISTOL"]), "offHandAttacks": 1},
        [],
        Refused("two-weapons"),
    ),
    case(
        "a pistol beside a sword, a die short for the hand and another for the melee",
        "two-weapons",
        six.strike,
        strikes({"gear": [SWORD, "PISTOL"]}, HELPLESS, opening="OFF_HAND", engaged=True)(),
        [3, 2],
        {"margin": 3, "damage": 2, "attacker.gear.1.spent": 1},
    ),
    case(
        "a main gauche that parries is the second weapon, and deals 1D6",
        "",
        six.strike,
        strikes(armed(*THREE_BLADES, scene={"parryingDagger": True}), HELPLESS, opening="OFF_HAND")(*TRAINED),
        5,
        {"margin": 10, "damage": 5},
    ),
    *(
        case(name, "damage", six.strike, call, 3, {"damage": damage})
        for name, call, damage in (
            (
                "which leaves the main hand the sword",
                strikes(armed("MAIN_GAUCHE", SWORD, scene={"parryingDagger": True}), HELPLESS)(*TRAINED),
                6,
            ),
            ("a fist, not a greatsword", off_hand("Arts martiaux", gear=[SWORD, GREATSWORD]), 3),
            (
                "the pistol, when a shield rules out the greatsword",
                strikes(armed(GREATSWORD, "PISTOL", "LIGHT_SHIELD"), HELPLESS)(*TRAINED),
                6,
            ),
        )
    ),
    case(
        "a main gauche that parries strikes in a duel, after the sword's 2D6",
        "",
        six.duel,
        {
            "first": hero(*TRAINED, degrees={"attack": 9}, **armed(*THREE_BLADES)),
            "second": foe(),
            "firstTactics": {"offHand": True, "parryingDagger": True},
            "maxTurns": 1,
        },
        3,
        {"second.hitPoints.current": 20 - 6 - 3},
    ),
)


@pytest.mark.parametrize(("spare", "parries"), [([], False), (["HEAVY_WEAPON"], False), ([SWORD], True)])
def test_a_main_gauche_parries_only_beside_another_weapon_however_the_first_is_lost(spare, parries):
    sheet = hero(*TRAINED, gear=["PISTOL", "MAIN_GAUCHE", *spare], scene={"parryingDagger": True})
    emptied = six.duel(duel(sheet, None, {"weapon": "PISTOL"}, maxTurns=2), faces=[3] * 60).result.first
    disarmed = six.strike(critical(14, "DISARM", sheet | {"name": "Orc"}), faces=[3] * 9).result.defender
    for after in (emptied, disarmed):
        assert (after.gear[0].stowed, after.scene.parrying_dagger) == (True, parries)


def test_losing_a_bow_leaves_the_grip_on_a_bastard_sword():
    archer = hero(*TRAINED, gear=["BASTARD_SWORD", BOW], wounds=3)
    fight = duel(archer, foe(gear=[BOW], dexterity=4), {"twoHanded": True}, distance=6, maxTurns=1)
    after = six.duel(fight | {"criticals": ["DISARM"]}, faces=[3] * 30).result.first
    assert ([piece.stowed for piece in after.gear], after.scene.two_handed) == ([False, True], True)


@pytest.mark.parametrize(("stowed", "gripped"), [(False, False), (True, True)])
def test_taking_up_a_shield_ends_a_two_handed_grip(stowed, gripped):
    sheet = hero(gear=["BASTARD_SWORD"], scene={"twoHanded": True})
    found = {"character": sheet, "gear": [{"item": "LIGHT_SHIELD", "stowed": stowed}], "found": True}
    assert six.buy_gear(found).result.character.scene.two_handed is gripped


def test_a_main_gauche_stops_parrying_beside_a_heavy_weapon_when_the_loan_of_poigne_d_acier_ends():
    loan = {"feat": {"name": "Poigne d'acier"}, "lender": "Orc"}
    sheet = hero(gear=["HEAVY_WEAPON", "MAIN_GAUCHE"], loans=[loan], scene={"parryingDagger": True})
    after = six.initiative(turn(sheet, foe(body="DEAD")), faces=[3]).result.characters[0]
    assert not after.scene.parrying_dagger
