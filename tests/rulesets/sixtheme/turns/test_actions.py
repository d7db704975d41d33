import pytest

from arbitre import sixtheme as six
from tests.referee import Refused, case, cases, table
from tests.rulesets.sixtheme.builders import DAGGERS, alone, hero, on

test_actions = cases(
    case(
        "2 points buy a second move",
        "destiny-move",
        six.plan_turn,
        {"character": hero(destiny=3), "steps": 12, "destinyMoves": 1},
        3,
        {"stepsAllowed": 12, "character.destiny": 1},
    ),
    case(
        "3 points buy a full action",
        "destiny-action",
        six.plan_turn,
        {"character": hero(destiny=3), "actions": 2, "destinyActions": 1},
        3,
        {"weakenedActions": 0, "character.destiny": 0},
    ),
    case(
        "never before one's initiative",
        "destiny-action",
        six.plan_turn,
        {"character": hero(destiny=3), "destinyActions": 1, "beforeInitiative": True},
        3,
        Refused("destiny-action"),
    ),
    case(
        "one action and one's movement",
        "turn-budget",
        six.plan_turn,
        {"character": hero(), "steps": 6},
        3,
        {"actionsAllowed": 1, "stepsAllowed": 6},
    ),
    case(
        "no second action",
        "turn-budget",
        six.plan_turn,
        {"character": hero(), "actions": 2},
        3,
        Refused("turn-budget"),
    ),
    case(
        "no step more",
        "turn-budget",
        six.plan_turn,
        {"character": hero(wounds=1), "steps": 5},
        3,
        Refused("turn-budget"),
    ),
    case(
        "level 6 with two weapons",
        "level-6-action two-weapons",
        six.plan_turn,
        {
            "character": hero(level=6, gear=[{"item": "LIGHT_WEAPON", "quantity": 2}]),
            "actions": 2,
            "offHandAttacks": 1,
        },
        3,
        {"weakenedActions": 1},
    ),
    case(
        "a disguise takes ten actions",
        "long-actions",
        six.plan_turn,
        {"character": hero(), "longAction": {"chore": "DISGUISE", "done": 8}},
        3,
        {"longActionLeft": 1},
    ),
    case(
        "one off-hand attack is allowed to someone who could make two",
        "two-weapons",
        six.plan_turn,
        {
            "character": hero("Combat à deux armes", "Combat à deux armes", gear=[DAGGERS]),
            "offHandAttacks": 1,
        },
        [],
        {"actionsAllowed": 1},
    ),
    case(
        "a turn of steps alone weakens no action",
        "turn-budget",
        six.plan_turn,
        on(actions=0, steps=6),
        [],
        {"weakenedActions": 0, "stepsAllowed": 6},
    ),
    case(
        "two moves and two actions cost 10 points",
        "destiny-move destiny-action",
        six.plan_turn,
        on({"destiny": 11}, actions=3, destinyMoves=2, destinyActions=2),
        [],
        {"stepsAllowed": 18, "actionsAllowed": 3, "character.destiny": 1},
    ),
    case(
        "a long action ends at 0, however many actions are left",
        "long-actions",
        six.plan_turn,
        on({"level": 6}, actions=2, longAction={"length": 3, "done": 2}),
        [],
        {"longActionLeft": 0, "weakenedActions": 1},
    ),
)


@pytest.mark.rule("sixtheme.long-actions")
def test_long_actions_take_what_the_book_says():
    lengths = [(row["fewest"], row["most"]) for row in table("sixtheme.long-actions")]
    assert lengths == [(2, 3), (2, 2), (3, 4), (2, 3), (10, 10), (5, 15), (3, 6)]


test_long_action = cases(
    case(
        "the referee may time a task",
        "long-actions",
        six.plan_turn,
        on(longAction={"length": 7, "done": 2}),
        [],
        {"longActionLeft": 4},
    ),
    case(
        "the longest time for a chore is allowed",
        "",
        six.plan_turn,
        on(longAction={"chore": "DON_ARMOR", "length": 15}),
        [],
        {"longActionLeft": 14},
    ),
    case(
        "Coup de bouclier does not stand in the way of two daggers",
        "",
        six.plan_turn,
        alone({"gear": [DAGGERS]}, offHandAttacks=1)("Coup de bouclier"),
        [],
        {"actionsAllowed": 1},
    ),
    *(
        case(
            f"surprise forbids {kind}",
            "",
            six.plan_turn,
            on({"scene": {"surprised": True}, "gear": [DAGGERS], "destiny": 3}, **{"actions": 0, kind: 1}),
            [],
            Refused("surprise"),
        )
        for kind in ("actions", "offHandAttacks", "destinyActions")
    ),
    case(
        "surprise leaves the steps, and not even the action of level 6",
        "turn-budget",
        six.plan_turn,
        on({"level": 6, "scene": {"surprised": True}}, actions=0),
        [],
        {"actionsAllowed": 0, "stepsAllowed": 6},
    ),
    case("movement stops at 0", "", six.plan_turn, on({"wounds": 3, "shocks": 1}), [], {"stepsAllowed": 0}),
    case(
        "a creature of level 7 has two actions",
        "",
        six.plan_turn,
        on({"level": 7}),
        [],
        {"actionsAllowed": 2},
    ),
)
