"""Constitution lost and regained."""

import pytest

from arbitre import alternatif
from arbitre.engine import dump
from tests.referee import played, refused
from tests.rulesets.alternatif.sheets import after, bad_field, exhausted, later, pools, randall, rule, span

HEX = {"name": "Wax doll", "constitutionPerDay": 2}


def lost(*arguments, **regimen):
    return later(*arguments, **regimen)["constitutionLost"]


def ill(**disease):
    return after(alternatif.catch_disease, randall(), disease=disease)


@rule("con-loss", "hunger", "sleepless-night", "eat-or-drink", "con-rest-recovery")
def test_four_days_without_food_or_sleep_cost_8_and_a_meal_returns_2():
    spent = later(randall(), "96 hours", food=False, sleepHours=0)
    assert {loss["cause"]: loss["points"] for loss in spent["constitutionLosses"]} == {
        "HUNGER": 4,
        "SLEEP": 4,
    }
    times = ("119 minutes", "2 hours", "23 hours", "1 days", "5 days", "6 days")
    assert [lost(spent, time) for time in times] == [8, 6, 6, 5, 1, 0]


@rule("exhaustion-endurance", "exhaustion-fatigue", "exhaustion-fortitude")
def test_randalls_hunger_strike_lowers_endurance_fatigue_and_fortitude():
    def scores(sheet):
        names = (
            "currentConstitution",
            "currentFatigueThreshold",
            "fortitude",
            "currentMaxEndurance",
            "endurance",
        )
        return [sheet[name] for name in names]

    two_days = later(randall(constitution=15, fatigueThreshold=15), "2 days", food=False)
    assert scores(two_days) == [13, 13, 4, 19, 19]
    week = later(two_days, "5 days", food=False)
    assert scores(week) == [8, 8, 2, 9, 9]
    assert played(alternatif.resist, {"target": week, "danger": "PARALYSIS"}, [10]).total == 12


@rule("exhaustion-endurance")
def test_exhaustion_never_touches_body_points():
    sheet = after(alternatif.exhaust, randall(endurance=3), points=12)
    assert (pools(sheet), sheet["currentMaxEndurance"]) == ((0, 6), 0)


@rule("con-rest-recovery")
def test_only_seven_decent_hours_give_back_a_point():
    nights = [{"sleepHours": 7}, {"sleepHours": 6.9}, {"wretchedNights": True}]
    assert [lost(exhausted(EFFORT=2, TRAVEL=1), "1 days", **night) for night in nights] == [2, 3, 3]


@rule("short-sleep", "sleepless-night")
def test_short_nights_cost_a_point_in_pairs_and_sleepless_ones_each():
    assert [lost(randall(), "5 days", sleepHours=hours) for hours in (1.9, 2, 3.9, 4)] == [5, 2, 2, 0]
    assert lost(later(later(randall(), "1 days", sleepHours=3), "1 days"), "1 days", sleepHours=3) == 0
    assert lost(randall(), "4 days", sleepHours=3, shortNightsTire=False) == 0
    assert lost(randall(), "4 days", sleepHours=0, sleeplessNightsTire=False, shortNightsTire=False) == 0


@rule("hunger", "thirst")
def test_hunger_and_thirst_keep_all_constitution_from_coming_back():
    assert lost(exhausted(EFFORT=2), "47 hours", food=False) == 3
    assert lost(exhausted(EFFORT=2), "2 days", water=False) == 8
    assert lost(exhausted(HUNGER=1, COLD=2, SPELL=2), "5 hours", food=False) == 5


@rule("eat-or-drink")
def test_drinking_returns_half_of_what_thirst_took_only_once():
    drunk = later(later(randall(), "3 days", water=False), "2 hours")
    assert drunk["constitutionLost"] == 5
    assert lost(later(drunk, "3 hours", water=False), "3 hours") == 5


def test_a_few_rounds_do_not_break_a_fast_but_a_meal_does():
    hungry = later(randall(), "20 hours", food=False)
    assert lost(later(hungry, "3 rounds"), "4 hours", food=False) == 1
    assert lost(later(hungry, "2 hours"), "4 hours", food=False) == 0


@rule("prolonged-effort")
def test_four_unbroken_hours_of_effort_cost_a_point():
    assert lost(randall(), "11 hours", effort={}) == 2
    assert lost(randall(), "3 hours", effort={"hours": 3, "points": 2}) == 2
    assert lost(later(later(randall(), "3 hours", effort={}), "1 hours"), "3 hours", effort={}) == 0


@rule("harsh-travel")
def test_each_day_in_the_marsh_costs_a_point():
    assert lost(randall(), "3 days", harshTravel=True, wretchedNights=True) == 3


@rule("cold-exposure")
def test_frost_costs_a_point_an_hour_and_only_warmth_returns_it():
    frozen = later(randall(), "5 hours", climate="FREEZING")
    assert [
        frozen["constitutionLost"],
        lost(frozen, "3 hours"),
        lost(frozen, "2 days", climate="CHILLY"),
    ] == [5, 2, 5]
    assert lost(randall(), "2 hours", climate="FREEZING", coldPerHour=3) == 6


@pytest.mark.parametrize(
    ("regimen", "field"),
    [
        ({"coldPerHour": 2}, "coldPerHour"),
        ({"surroundings": "IDEAL_REST", "harshTravel": True}, "surroundings"),
    ],
)
def test_a_regimen_that_contradicts_itself_is_refused(regimen, field):
    stretch = {"target": randall(), "until": "MORNING", "regimen": regimen}
    assert bad_field(alternatif.pass_time, stretch) == f"regimen.{field}"


@rule("disease-flu")
@pytest.mark.parametrize(("sample", "low"), [("FLU", 2), ("BAD_FLU", 3)])
def test_a_rested_flu_holds_constitution_level_until_it_ends(sample, low):
    assert [lost(ill(sample=sample), f"{days} days") for days in range(1, 7)] == [low] * 4 + [
        low - 1,
        low - 2,
    ]
    assert lost(ill(sample=sample), "9 days", wretchedNights=True) == low + 4


@rule("disease-plague", "exhaustion-fortitude")
def test_the_plague_costs_a_point_for_each_hourly_save_failed_and_heals_3_a_night():
    # Fortitude is +7 against 16, and +6 from the first point lost: the second 9 fails.
    faces = [9, 8, 9, *[2] * 6, *[20] * 15]
    onset = {"target": randall(), "disease": {"sample": "PLAGUE"}, "runItsCourse": True}
    course = played(alternatif.catch_disease, onset | {"regimen": {"wretchedNights": True}}, faces)
    assert (course.hours, course.target.constitution_lost, course.target.diseases) == (24, 8, ())
    assert [lost(dump(course.target), f"{days} days") for days in (1, 2, 3)] == [5, 2, 0]


@rule("disease")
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


@rule("cure-disease")
def test_cure_disease_ends_it_and_returns_half_only_once():
    cured = after(
        alternatif.cure, later(ill(sample="BAD_FLU"), "2 days", wretchedNights=True), remedy="CURE_DISEASE"
    )
    assert (cured["constitutionLost"], cured["diseases"], lost(cured, "1 days")) == (3, [], 2)
    assert refused(alternatif.cure, {"target": cured, "remedy": "CURE_DISEASE"}) == "alternatif.cure-disease"


@rule("critical-exhaustion")
def test_at_3_constitution_a_character_is_bedridden():
    assert not after(alternatif.exhaust, randall(), points=14)["bedridden"]
    spent = after(alternatif.exhaust, randall(), points=15)
    assert spent["bedridden"]
    assert refused(alternatif.ritual, {"target": spent}) == "alternatif.critical-exhaustion"


@rule("con-death")
def test_six_days_of_thirst_kill_at_0_constitution():
    end = played(
        alternatif.pass_time, {"target": randall(), "duration": span("2 weeks"), "regimen": {"water": False}}
    )
    assert (end.days, end.survived, end.target.condition, end.target.cause_of_death) == (
        6,
        False,
        "DEAD",
        "EXHAUSTION",
    )


@rule("heal-restores-con")
def test_the_heal_spell_restores_all_constitution():
    assert (
        after(alternatif.cure, exhausted(HUNGER=4, COLD=3, AURA=2), remedy="HEAL")["currentConstitution"]
        == 18
    )


@rule("miruvor")
def test_each_sip_of_miruvor_returns_a_lost_point():
    sips = [
        after(alternatif.cure, exhausted(SLEEP=1, COLD=2), remedy="MIRUVOR", sips=count) for count in (2, 5)
    ]
    assert [sheet["currentConstitution"] for sheet in sips] == [17, 18]


@rule("exhausting-spell")
def test_constitution_spent_on_a_spell_returns_at_one_an_hour():
    assert lost(after(alternatif.exhaust, randall(), points=3, cause="SPELL"), "2 hours") == 1


@rule("bewitchment")
def test_a_bewitchments_points_come_back_only_once_it_is_broken():
    wasted = later(after(alternatif.lay_curse, randall(), curse=HEX), "3 days")
    assert after(alternatif.cure, wasted, remedy="MIRUVOR")["constitutionLost"] == 6
    assert lost(after(alternatif.lift_curse, wasted, name="Wax doll"), "2 days") == 4
    assert bad_field(alternatif.lay_curse, {"target": wasted, "curse": HEX}) == "curse.name"


@rule("curse")
def test_a_curse_lowers_constitution_and_resources_until_it_is_lifted():
    evil_eye = {"name": "Evil eye", "constitution": 4, "resourceThreshold": 3}
    cursed = later(after(alternatif.lay_curse, randall(), curse=evil_eye), "5 days")
    assert (cursed["currentConstitution"], cursed["resourceThreshold"], cursed["resources"]) == (14, 1, 1)
    freed = after(alternatif.lift_curse, cursed, name="Evil eye")
    assert (freed["currentConstitution"], freed["resourceThreshold"]) == (18, 4)


def test_a_disease_that_takes_the_last_body_point_is_the_cause_of_death():
    rot = ill(name="Rot", stages=[{"period": span("1 hours"), "times": 2, "body": "9"}])
    assert later(rot, "2 hours")["causeOfDeath"] == "DISEASE"


@pytest.mark.parametrize("cause", ["SPELL", "COLD"])
def test_an_hour_of_recovery_begun_on_points_since_restored_does_not_count(cause):
    restored = after(alternatif.cure, later(exhausted(**{cause: 1}), "50 minutes"), remedy="MIRUVOR")
    again = after(alternatif.exhaust, restored, cause=cause)
    assert [lost(again, time) for time in ("59 minutes", "1 hours")] == [1, 0]


@pytest.mark.parametrize(("d6", "body"), [(1, 5), (4, 3)])
def test_a_natural_1_against_a_wasting_disease_costs_the_worse_of_its_two_losses(d6, body):
    rot = ill(name="Rot", saveDc=2, stages=[{"period": span("1 hours"), "body": "1"}])
    assert later(rot, "1 hours", [1, d6])["body"] == body


@rule("miruvor", "hunger")
def test_miruvor_is_no_meal_so_natural_recovery_stays_blocked():
    frozen = after(alternatif.exhaust, later(randall(), "1 days", food=False), points=2, cause="COLD")
    sipped = after(alternatif.cure, frozen, remedy="MIRUVOR")
    assert later(sipped, "2 hours", food=False)["currentConstitution"] == 18 - 1 - 2 + 1
