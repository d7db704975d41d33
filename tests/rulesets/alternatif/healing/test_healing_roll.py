"""The healing roll."""

from fractions import Fraction

import pytest

from arbitre import alternatif
from tests.referee import Refused, case, cases, played, refused
from tests.rulesets.alternatif.builders import (
    FRACTURE,
    LOST_ARM,
    after,
    later,
    randall,
    stretch,
    wounded,
)


@pytest.mark.rule("alternatif.healing-dc")
def test_the_healing_dc_rises_as_body_points_fall():
    sheets = [{"endurance": 0, "body": body} for body in range(6, -12, -1)]
    dcs = [played(alternatif.examine, {"target": sheet}).healing_dc for sheet in sheets]
    assert dcs == [None, 20, 20, 24, 24, 28, 28, *[32] * 5, *[36] * 5, None]


test_every_third_day_d20_plus_the_constitution_score_may_heal_a_point = cases(
    *(
        case(
            f"rolls of {faces}",
            "healing-roll healing-dc",
            alternatif.pass_time,
            stretch(wounded(2), "8 days"),
            faces,
            {"target.body": body},
        )
        for faces, body in [([6, 6], 4), ([5, 6], 3), ([5, 5], 2)]
    )
)

test_the_roll = cases(
    case(
        "a 1 may succeed",
        "",
        alternatif.healing_roll,
        {"target": wounded(5, constitution=19)},
        [1],
        {"success": True},
    ),
    case(
        "a 20 may fail",
        "",
        alternatif.healing_roll,
        {"target": wounded(-6, constitution=15)},
        [20],
        {"success": False},
    ),
    case(
        "the unhurt make none",
        "",
        alternatif.healing_roll,
        {"target": randall()},
        [],
        Refused("healing-roll"),
    ),
    case(
        "it comes every third day again once the fracture has healed",
        "",
        alternatif.pass_time,
        {
            "target": randall(
                body=3, wounds=[{"points": 2}, {"points": 1, "healsAt": 4, "effects": [FRACTURE]}]
            ),
            "until": "HEALED",
        },
        [20] * 3,
        {"days": 7 + 3 + 3},
    ),
)

test_circumstances_add_up_on_a_healing_roll = cases(
    *(
        case(
            statement,
            "healing-modifiers",
            alternatif.healing_roll,
            {"target": wounded(2, *effects), **care},
            [10],
            {"total": 28 + bonus},
        )
        for statement, effects, care, bonus in [
            ("ideal rest", [], {"surroundings": "IDEAL_REST"}, 4),
            ("unhealthy surroundings", [], {"surroundings": "UNHEALTHY"}, -5),
            ("poultices", [], {"poultices": True}, 3),
            ("a carer", [], {"firstAidRanks": 2}, 2),
            ("no splint", [FRACTURE], {}, -5),
            (
                "together",
                [FRACTURE],
                {"surroundings": "IDEAL_REST", "poultices": True, "firstAidRanks": 5},
                7,
            ),
        ]
    )
)


@pytest.mark.parametrize("care", [{"surroundings": "IDEAL_REST"}, {"poultices": 1}, {"firstAidRanks": 3}])
def test_care_counts_only_if_it_lasted_the_whole_wait(care):
    patient = wounded(2, endurance=24)
    assert later(patient, "3 days", [3], **care)["body"] == 3
    assert later(later(patient, "1 days"), "2 days", [3], **care)["body"] == 2


@pytest.mark.rule("alternatif.fracture-interval", "alternatif.healing-modifiers")
def test_a_fracture_rolls_once_a_week_and_better_in_a_splint():
    broken = wounded(2, FRACTURE)
    assert later(broken, "13 days", [10])["body"] == 2
    assert later(after(alternatif.first_aid, broken, splint=True), "1 weeks", [6])["body"] == 3
    assert (
        refused(alternatif.first_aid, {"target": wounded(2), "splint": True})
        == "alternatif.healing-modifiers"
    )


@pytest.mark.rule("alternatif.healing-modifiers")
def test_a_fight_or_a_march_between_two_mornings_spoils_ideal_rest():
    abed = later(wounded(2), "2 days", surroundings="IDEAL_REST")
    fought = after(alternatif.strain, abed, [20], regimen={"surroundings": "IDEAL_REST"})
    marched = later(abed, "10 hours")
    # 2 + 18 reaches DC 24 only with the +4.
    bodies = [
        later(sheet, "1 days", [2], surroundings="IDEAL_REST")["body"] for sheet in (abed, fought, marched)
    ]
    assert bodies == [3, 2, 2]


def test_the_odds_tell_how_long_a_wound_takes():
    odds = alternatif.pass_time.odds({"target": wounded(5, constitution=9), "until": "HEALED"}, "days")
    assert (odds.chance("3"), odds.chance("6")) == (Fraction(1, 2), Fraction(1, 4))


ABED = {"surroundings": "IDEAL_REST"}


@pytest.mark.parametrize("march", ["1 minutes", "23 hours"])
def test_a_part_day_of_ideal_rest_is_not_a_day(march):
    rested = after(alternatif.pass_time, later(wounded(2), march), until="MORNING", regimen=ABED)
    assert rested["clock"]["daysOfRest"] == 0
    # 2 + 18 reaches DC 24 only with the +4, which the second wait earns.
    assert [later(rested, f"{days} days", 2, **ABED)["body"] for days in (2, 5)] == [2, 3]


def test_rest_counts_from_the_wound_or_the_last_roll_whatever_the_hour():
    cut = after(alternatif.damage, later(randall(endurance=0), "12 hours"), [50], damage=4)
    assert later(cut, "3 days", [2], **ABED)["body"] == 3
    assert later(later(cut, "3 days", [1]), "3 days", [2], **ABED)["body"] == 3


def test_a_change_of_carers_gives_the_ranks_of_the_weakest():
    tended = later(wounded(2), "1 days", firstAidRanks=1)
    assert [later(tended, "2 days", [d20], firstAidRanks=9)["body"] for d20 in (4, 5)] == [2, 3]
    assert later(tended, "5 days", [1, 1], firstAidRanks=5)["body"] == 3


def test_the_carer_of_a_wound_that_had_nothing_to_heal_is_forgotten():
    tended = later(wounded(5), "1 days", firstAidRanks=1)
    maimed = later(after(alternatif.record_effect, tended, wound=0, effect=LOST_ARM), "1 days")
    cut = after(alternatif.damage, maimed | {"endurance": 0}, [50], damage=3)
    assert later(cut, "3 days", [1], firstAidRanks=5)["body"] == 3  # 1 + 18 + 5 against DC 24


test_the_single_roll = cases(
    case(
        "a modifier adds",
        "",
        alternatif.healing_roll,
        {"target": wounded(2), "modifier": -3},
        [9],
        {"total": 24, "success": True, "daysToNextRoll": 3},
    ),
    case(
        "a fracture waits a week",
        "",
        alternatif.healing_roll,
        {"target": wounded(2, FRACTURE)},
        [10],
        {"success": False, "daysToNextRoll": 7},
    ),
    case(
        "the healed wait for nothing",
        "",
        alternatif.healing_roll,
        {"target": wounded(5, clock={"daysOfRest": 2, "daysOfCare": 2, "daysOfPoultices": 2})},
        [10],
        {
            "daysToNextRoll": None,
            "target.clock.daysOfRest": 0,
            "target.clock.daysOfCare": 0,
            "target.clock.daysOfPoultices": 0,
        },
    ),
    case(
        "a penalty to all rolls lowers it",
        "",
        alternatif.healing_roll,
        {"target": wounded(2, {"name": "Numb", "penalty": 2, "allRolls": True})},
        [10],
        {"total": 26},
    ),
    case(
        "exhaustion lowers it",
        "",
        alternatif.healing_roll,
        {"target": wounded(2, constitutionLosses=[{"cause": "SLEEP", "points": 3}])},
        [10],
        {"total": 25},
    ),
)

test_what_the_clock_remembers = cases(
    *(
        case(
            statement,
            "",
            alternatif.pass_time,
            stretch(wounded(2, endurance=24, clock=clock), "3 days", **regimen),
            [2],
            {"target.body": body},
        )
        for statement, clock, regimen, body in [
            ("a broken rest", {"restBroken": True}, ABED, 2),
            ("a whole rest", {}, ABED, 3),
            ("a weaker carer", {"lowestRanks": 3}, {"firstAidRanks": 4}, 2),
            ("a carer as good", {"lowestRanks": 4}, {"firstAidRanks": 4}, 3),
        ]
    )
)
