from arbitre import sixtheme as six
from tests.referee import case, cases
from tests.rulesets.sixtheme.builders import hero, on

test_falling = cases(
    case(
        "a landing: the total reaches 15",
        "",
        six.fall,
        {"character": hero(skills=["Acrobatie"], dexterity=4), "steps": 3},
        3,
        {"dice": 0},
    ),
    case(
        "a landing: the total is one short of 15",
        "",
        six.fall,
        {"character": hero(skills=["Acrobatie"], dexterity=3), "steps": 3},
        3,
        {"dice": 1},
    ),
    *(
        case(
            f"{steps} steps are {dice}D6",
            "falling",
            six.fall,
            on(steps=steps),
            [1] * dice,
            {"dice": dice, "damage": dice},
        )
        for steps, dice in ((2, 0), (3, 1), (6, 2), (9, 3), (11, 3))
    ),
    case(
        "an expert who jumps cancels three",
        "falling",
        six.fall,
        on({"skills": ["Acrobatie"] * 2}, steps=12, deliberate=True),
        [4, 4, 3, 2],
        {"dice": 1},
    ),
    case(
        "or one, on a failure",
        "falling",
        six.fall,
        on({"skills": ["Acrobatie"] * 2}, steps=12, deliberate=True),
        [4, 3, 3, 2, 2, 2],
        {"dice": 3},
    ),
    case("a short jump does nothing", "", six.fall, on(steps=2, deliberate=True), [], {"dice": 0}),
    *(
        case(
            f"an expert lands from {steps} steps",
            "",
            six.fall,
            on({"skills": ["Acrobatie"] * 2}, steps=steps),
            4,
            {"dice": dice},
        )
        for steps, dice in ((3, 0), (15, 3))
    ),
)
