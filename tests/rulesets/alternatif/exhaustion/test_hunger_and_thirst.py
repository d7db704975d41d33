"""Going without food or water."""

import pytest

from arbitre import alternatif
from tests.rulesets.alternatif.builders import after, exhausted, later, lost, randall


@pytest.mark.rule(
    "alternatif.con-loss",
    "alternatif.hunger",
    "alternatif.sleepless-night",
    "alternatif.eat-or-drink",
    "alternatif.con-rest-recovery",
)
def test_four_days_without_food_or_sleep_cost_8_and_a_meal_returns_2():
    spent = later(randall(), "96 hours", food=False, sleepHours=0)
    assert {loss["cause"]: loss["points"] for loss in spent["constitutionLosses"]} == {
        "HUNGER": 4,
        "SLEEP": 4,
    }
    times = ("119 minutes", "2 hours", "23 hours", "1 days", "5 days", "6 days")
    assert [lost(spent, time) for time in times] == [8, 6, 6, 5, 1, 0]


@pytest.mark.rule("alternatif.hunger", "alternatif.thirst")
def test_hunger_and_thirst_keep_all_constitution_from_coming_back():
    assert lost(exhausted(EFFORT=2), "47 hours", food=False) == 3
    assert lost(exhausted(EFFORT=2), "2 days", water=False) == 8
    assert lost(exhausted(HUNGER=1, COLD=2, SPELL=2), "5 hours", food=False) == 5


@pytest.mark.rule("alternatif.eat-or-drink")
def test_drinking_returns_half_of_what_thirst_took_only_once():
    drunk = later(later(randall(), "3 days", water=False), "2 hours")
    assert drunk["constitutionLost"] == 5
    assert lost(later(drunk, "3 hours", water=False), "3 hours") == 5


def test_a_few_rounds_do_not_break_a_fast_but_a_meal_does():
    hungry = later(randall(), "20 hours", food=False)
    assert lost(later(hungry, "3 rounds"), "4 hours", food=False) == 1
    assert lost(later(hungry, "2 hours"), "4 hours", food=False) == 0


@pytest.mark.parametrize("cause", ["COLD", "SPELL"])
@pytest.mark.parametrize(("lack", "toll"), [("food", 1), ("water", 3)])
def test_no_point_comes_back_at_the_hour_when_a_fast_takes_its_toll(cause, lack, toll):
    tired = after(alternatif.exhaust, later(randall(), "22 hours", **{lack: False}), points=4, cause=cause)
    assert lost(tired, "2 hours", **{lack: False}) == 4 - 1 + toll
