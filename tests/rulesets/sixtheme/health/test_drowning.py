from arbitre import sixtheme as six
from tests.referee import case, cases
from tests.rulesets.sixtheme.builders import PASS, on

test_drowning = cases(
    case(
        "the second failure costs 2D6",
        "drowning",
        six.swim,
        on({"hp": 2, "scene": {"failedSwims": 1}}, difficulty=10),
        [3, 3, 3, 6, 6],
        {"character.hitPoints.current": 0, "character.hitPoints.injuries": 0, "character.body": "ABLE"},
    ),
    case(
        "at 0 a failure is a wound",
        "drowning",
        six.swim,
        on({"hp": 0}, difficulty=10),
        [3, 3, 3, *PASS],
        {"character.hitPoints.injuries": 1, "character.body": "ABLE"},
    ),
    case(
        "15 turns, less 5 for a weak Constitution",
        "hold-breath",
        six.profile,
        on({"constitution": -1}),
        3,
        {"character.breathTurns": 10},
    ),
    case(
        "a swimmer who succeeds loses nothing",
        "",
        six.swim,
        on(difficulty=9),
        [3] * 3,
        {"success": True, "damage": 0},
    ),
    case(
        "drowning wounds in place of damage",
        "",
        six.swim,
        on({"hp": 0, "scene": {"failedSwims": 100}}, difficulty=30),
        [6] * 6,
        {"drowning": True, "damage": 0, "character.scene.failedSwims": 100},
    ),
)
