import pytest

from arbitre import eldritch
from arbitre.engine import dump
from arbitre.errors import NotAllowed
from tests.referee import played, refused
from tests.rulesets.eldritch.builders import again, character, holder, used


def after(result, activity, hours):
    return played(eldritch.recover, {"sheet": dump(result.sheet), "activity": activity, "hours": hours})


@pytest.mark.parametrize(
    ("ability", "details", "activity", "hours"),
    [
        ("MIND_OVER_BODY", {"days": 3}, "RESTING", 72),
        ("SUSPEND_ANIMATION", {"weeks": 2}, "WALKING", 48),
        ("MOLECULAR_REARRANGEMENT", {"weight": 1}, "WALKING", 720),
        ("BODY_EQUILIBRIUM", {"turns": 7}, "WALKING", 24),
        ("CELL_ADJUSTMENT", {"hitPoints": 11}, "PSIONIC", 24),
    ],
)
def test_an_ability_limited_in_time_waits_on_the_sheet(ability, details, activity, hours):
    first = used(ability, 2, **details)
    assert refused(
        eldritch.use_ability, again(after(first, activity, hours - 1), ability, **details)
    ).startswith("eldritch.ability.")
    assert (
        played(eldritch.use_ability, again(after(first, activity, hours), ability, **details)).cost
        == first.cost
    )


def test_a_daily_allowance_can_be_used_in_parts_and_only_rest_restores_mind_over_body():
    healed = played(
        eldritch.use_ability, again(used("CELL_ADJUSTMENT", 2, hitPoints=11), "CELL_ADJUSTMENT", hitPoints=9)
    )
    assert healed.sheet.waits[0].used == 20
    assert after(used("MIND_OVER_BODY"), "WALKING", 500).sheet.waits[0].turns == 2 * 144


@pytest.mark.parametrize(("turns", "days"), [(1, 1), (144, 1), (145, 2)])
def test_a_refusal_counts_a_day_begun_as_a_day_to_wait(turns, days):
    sheet = holder("MOLECULAR_REARRANGEMENT", waits=[{"ability": "MOLECULAR_REARRANGEMENT", "turns": turns}])
    with pytest.raises(NotAllowed, match=f" {days} "):
        eldritch.use_ability({"sheet": sheet, "ability": "MOLECULAR_REARRANGEMENT", "weight": 1})


def test_each_ability_has_its_own_wait():
    sheet = character("CLERIC", 9, waits=[{"ability": "CELL_ADJUSTMENT", "turns": 9, "used": 10}])
    waits = played(
        eldritch.use_ability, {"sheet": sheet, "ability": "BODY_EQUILIBRIUM", "turns": 6}
    ).sheet.waits
    assert [(wait.turns, wait.used) for wait in waits] == [(9, 10), (144, 6)]
    assert refused(
        eldritch.use_ability, {"sheet": sheet, "ability": "CELL_ADJUSTMENT", "hitPoints": 1}
    ).endswith("cell-adjustment")


def test_weeks_of_suspended_animation_run_out_afflictions_and_other_waits_but_are_no_rest():
    sheet = character(
        abilities=["SUSPEND_ANIMATION", "MIND_OVER_BODY", "MOLECULAR_REARRANGEMENT"],
        level=2,
        attackSpent=9,
        afflictions=[{"outcome": "STUNNED", "turns": 20}, {"outcome": "PSYCHIC_WOUND", "turns": 30 * 144}],
        waits=[
            {"ability": "MIND_OVER_BODY", "turns": 2 * 144},
            {"ability": "MOLECULAR_REARRANGEMENT", "turns": 30 * 144},
        ],
    )
    woken = played(eldritch.use_ability, {"sheet": sheet, "ability": "SUSPEND_ANIMATION", "weeks": 3}).sheet
    assert [(each.outcome, each.turns / 144) for each in woken.afflictions] == [("PSYCHIC_WOUND", 9)]
    assert ([wait.turns / 144 for wait in woken.waits], woken.attack_spent) == ([2, 9, 3], 9)
