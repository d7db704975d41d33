import pytest

from arbitre import sixtheme as six
from tests.referee import case, cases, played
from tests.rulesets.sixtheme.builders import STRESS, hero, on

test_rest_and_hunger = cases(
    case(
        "a day's rest gives the Recovery score",
        "natural-healing",
        six.pass_days,
        on({"hp": 1, "pe": 19}, days=3),
        [],
        {
            "character.hitPoints.current": 7,
            "character.energy.current": 20,
            "character.hitPoints.recoveriesUsed": 0,
        },
    ),
    case(
        "while the rations last",
        "natural-healing starvation",
        six.pass_days,
        on({"hp": 10, "gear": ["RATION"]}, days=3, rations=1),
        3,
        {
            "character.hitPoints.current": 12,
            "character.energy.current": 18,
            "daysFasting": 1,
            "character.gear": (),
        },
    ),
    case(
        "at 0 there is a day's grace",
        "starvation",
        six.pass_days,
        on({"pe": 2}, days=2, rations=0),
        [],
        {
            "character.hitPoints.current": 16,
            "character.energy.current": 0,
            "character.hitPoints.injuries": 0,
            "character.body": "ABLE",
        },
    ),
    case(
        "then a wound a day",
        "starvation",
        six.pass_days,
        on({"pe": 2, "constitution": 5}, days=4, rations=0),
        [5] * 5,
        {"character.hitPoints.injuries": 2, "character.body": "ABLE"},
    ),
    *(
        case(
            f"{days} days with {given} rations given leave {left} of 7 in the pack",
            "natural-healing",
            six.pass_days,
            on({"gear": [{"item": "RATION", "quantity": 7}]}, days=days, rations=given),
            [],
            {"character.gear.0.quantity": left, "daysFasting": 0},
        )
        for days, given, left in ((3, 0, 4), (3, 1, 5), (3, 3, 7), (3, 9, 7))
    ),
    case(
        "rations are eaten from one line, then the next",
        "natural-healing",
        six.pass_days,
        on(
            {"gear": [{"item": "RATION", "quantity": 2}, "LIGHT_WEAPON", {"item": "RATION", "quantity": 4}]},
            days=3,
            rations=0,
        ),
        [],
        {"character.gear.length": 2, "character.gear.1.quantity": 3},
    ),
    case(
        "a journey goes on when the food runs out",
        "starvation",
        six.pass_days,
        on(days=5, rations=2, resting=False, dailyDistance=30),
        [],
        {"distance": 150, "daysFasting": 3, "hitPointsChange": -6, "energyChange": -6},
    ),
    case(
        "a sheet that only counts its days of hunger is still starving",
        "starvation",
        six.pass_days,
        on({"daysStarving": 1}, rations=0),
        [6, 6, 6],
        {"character.hitPoints.injuries": 1, "character.daysStarving": 2},
    ),
    case(
        "a day's rest ends stress",
        "stress-relief",
        six.pass_days,
        on({"stress": STRESS}),
        [],
        {"character.stress": None},
    ),
    case(
        "the dying die before the first day",
        "",
        six.pass_days,
        on({"body": "DYING", "hp": 0}, days=2),
        [],
        {"character.body": "DEAD", "hitPointsChange": 0, "daysFasting": 0},
    ),
)


@pytest.mark.rule("sixtheme.starvation")
@pytest.mark.parametrize("days_before", [1, 2])
def test_healing_does_not_break_a_fast(days_before):
    sheet = played(six.pass_days, on({"hp": 2}, days=days_before, rations=0)).character
    cured = sheet.changed(hit_points=sheet.hit_points.changed(current=10))
    third_day = played(six.pass_days, {"character": cured, "days": 3 - days_before, "rations": 0}, [6, 6, 6])
    assert third_day.character.hit_points.injuries == 1
    fed = played(six.pass_days, {"character": third_day.character}).character
    assert (fed.starving, fed.days_starving) == (False, 0)


def test_a_step_says_that_care_on_the_road_adds_nothing():
    healer = hero("Guérisseur surdoué", name="Bob")
    for resting in (True, False):
        steps = six.pass_days(on({"hp": 1}, resting=resting, tendedBy=healer)).steps
        assert any("adds nothing" in step.text for step in steps) != resting


def test_the_character_whom_a_banner_spares_is_up_within_a_day():
    assert played(six.pass_days, on({"body": "DYING", "banner": "LOWERED"})).character.body == "ABLE"


test_pace = cases(
    *(
        case(
            f"Marche forcée doubles the pace of a sound mind only: {mind}",
            "",
            six.pass_days,
            {"character": hero("Marche forcée", mind=mind), "resting": False, "dailyDistance": 30},
            [],
            {"distance": distance},
        )
        for mind, distance in (("SOUND", 60), ("COLLAPSING", 30), ("LOST", 30))
    )
)
