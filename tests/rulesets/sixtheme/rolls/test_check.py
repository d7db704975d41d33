from arbitre import sixtheme as six
from tests.referee import case, cases

test_check = cases(
    case(
        "equal to the difficulty succeeds",
        "check",
        six.check,
        {"difficulty": 15, "modifier": 4},
        [3, 4, 4],
        {"total": 15, "success": True, "margin": 0},
    ),
    case(
        "without dice only the modifier counts",
        "check",
        six.check,
        {"difficulty": 5, "modifier": 4, "actionDice": 0},
        [],
        {"total": 4, "success": False},
    ),
    case(
        "a total above the difficulty succeeds",
        "",
        six.check,
        {"difficulty": 8},
        [3] * 3,
        {"success": True, "margin": 1},
    ),
)
