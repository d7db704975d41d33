"""Diseases running their course."""

import pytest

from arbitre import alternatif
from arbitre.engine import dump
from tests.referee import BadField, bad_field, case, cases, played
from tests.rulesets.alternatif.builders import (
    after,
    ill,
    later,
    lost,
    randall,
    span,
)


@pytest.mark.rule("alternatif.disease-flu")
@pytest.mark.parametrize(("sample", "low"), [("FLU", 2), ("BAD_FLU", 3)])
def test_a_rested_flu_holds_constitution_level_until_it_ends(sample, low):
    assert [lost(ill(sample=sample), f"{days} days") for days in range(1, 7)] == [low] * 4 + [
        low - 1,
        low - 2,
    ]
    assert lost(ill(sample=sample), "9 days", wretchedNights=True) == low + 4


@pytest.mark.rule("alternatif.disease-plague", "alternatif.exhaustion-fortitude")
def test_the_plague_costs_a_point_for_each_hourly_save_failed_and_heals_3_a_night():
    # Fortitude is +7 against 16, and +6 from the first point lost: the second 9 fails.
    faces = [9, 8, 9, *[2] * 6, *[20] * 15]
    onset = {"target": randall(), "disease": {"sample": "PLAGUE"}, "runItsCourse": True}
    course = played(alternatif.catch_disease, onset | {"regimen": {"wretchedNights": True}}, faces)
    assert (course.hours, course.target.constitution_lost, course.target.diseases) == (24, 8, ())
    assert [lost(dump(course.target), f"{days} days") for days in (1, 2, 3)] == [5, 2, 0]


@pytest.mark.rule("alternatif.disease")
def test_a_referees_disease_follows_its_stages_and_may_cost_body_points():
    stages = [
        {"period": span("2 hours"), "constitution": "1d4"},
        {"period": span("1 hours"), "times": 2, "body": "1"},
    ]
    sick = later(ill(name="Rot", stages=stages), "9 hours", [3])
    assert (sick["constitutionLost"], sick["body"], len(sick["wounds"]), sick["diseases"]) == (5, 4, 2, [])
    assert (
        bad_field(alternatif.catch_disease, {"target": randall(), "disease": {"name": "Rot"}})
        == "disease.stages"
    )


def test_a_disease_that_takes_the_last_body_point_is_the_cause_of_death():
    rot = ill(name="Rot", stages=[{"period": span("1 hours"), "times": 2, "body": "9"}])
    assert later(rot, "2 hours")["causeOfDeath"] == "DISEASE"


@pytest.mark.parametrize(("d6", "body"), [(1, 5), (4, 3)])
def test_a_natural_1_against_a_wasting_disease_costs_the_worse_of_its_two_losses(d6, body):
    rot = ill(name="Rot", saveDc=2, stages=[{"period": span("1 hours"), "body": "1"}])
    assert later(rot, "1 hours", [1, d6])["body"] == body


STAGES = [
    {"period": span("2 hours"), "times": 2, "constitution": "2"},
    {"period": span("1 hours"), "body": "1d4"},
]
ROT = {"target": randall(), "disease": {"name": "Rot", "stages": STAGES}, "runItsCourse": True}

test_the_referees_own_disease = cases(
    case(
        "its stages follow one another",
        "disease",
        alternatif.catch_disease,
        ROT,
        [3],
        {
            "hours": 5,
            "target.constitutionLosses.0.name": "Rot",
            "target.constitutionLost": 5,
            "target.body": 3,
            "target.diseases": [],
        },
    ),
    case(
        "a natural 1 costs the worse of the two losses",
        "save-fumble",
        alternatif.catch_disease,
        ROT | {"disease": ROT["disease"] | {"saveDc": 8}},
        [1, 1, 1, 5, 2],
        {"target.constitutionLost": 1, "target.body": 2},
    ),
    case(
        "it may have only one",
        "",
        alternatif.catch_disease,
        ROT | {"disease": {"name": "Rot", "stages": STAGES[:1]}},
        [],
        {"hours": 4, "target.constitutionLost": 4},
    ),
    case(
        "a sample has no stages",
        "",
        alternatif.catch_disease,
        ROT | {"disease": {"sample": "FLU", "stages": STAGES}},
        [],
        BadField("disease.sample"),
    ),
    case(
        "any other needs them",
        "",
        alternatif.catch_disease,
        ROT | {"disease": {"name": "Rot"}},
        [],
        BadField("disease.stages"),
    ),
    case(
        "a regimen needs time to pass",
        "",
        alternatif.catch_disease,
        ROT | {"runItsCourse": False, "regimen": {}},
        [],
        BadField("regimen"),
    ),
)


@pytest.mark.parametrize(("body", "death"), [("0", None), ("17", "DISEASE")])
def test_ravages_that_cost_nothing_or_kill_leave_no_wound(body, death):
    disease = {"name": "Rot", "stages": [{"period": span("1 hours"), "body": body}]}
    ravaged = played(alternatif.catch_disease, ROT | {"disease": disease}).target
    assert (ravaged.wounds, ravaged.cause_of_death) == ((), death)


def twice_ill(points, rate):
    """Randall, who has lost as much to a fever that heals at this rate as to the plague."""
    losses = [
        {"cause": "DISEASE", "name": name, "points": points, "recoveryPerNight": per_night}
        for name, per_night in (("Fever", rate), ("PLAGUE", 3))
    ]
    return randall(endurance=0, constitutionLosses=losses)


def still_lost(sheet):
    return [loss["points"] for loss in sheet["constitutionLosses"]]


@pytest.mark.rule("alternatif.cure-disease")
@pytest.mark.parametrize("points", [3, 4])
def test_two_diseases_cured_together_each_return_their_own_half(points):
    assert still_lost(after(alternatif.cure, twice_ill(points, 1), remedy="CURE_DISEASE")) == [2, 2]


@pytest.mark.rule("alternatif.con-rest-recovery")
@pytest.mark.parametrize("rate", [1, 2, 3])
def test_the_plague_heals_3_a_night_beside_any_other_disease(rate):
    assert still_lost(later(twice_ill(5, rate), "1 days")) == [5 - rate, 2]


@pytest.mark.rule("alternatif.con-rest-recovery")
def test_an_ordinary_disease_shares_the_nights_one_point():
    tired = after(alternatif.exhaust, twice_ill(5, 1), cause="SLEEP")
    assert still_lost(later(tired, "1 days")) == [4, 2, 1]
