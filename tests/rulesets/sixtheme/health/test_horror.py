from arbitre import sixtheme as six
from tests.referee import case, cases
from tests.rulesets.sixtheme.builders import PASS, STRESS, on

test_horror = cases(
    case(
        "2D6 of horror is a Save against 20, or -3",
        "horror",
        six.horror,
        on({"wisdom": 1}, dice=2),
        [3, 4, 6, 6, 6],
        {"character.energy.current": 13, "character.stress.penalty": 3},
    ),
    case(
        "1D6 is a Save against 15",
        "horror",
        six.horror,
        on(dice=1),
        [3, *PASS],
        {"resisted": True, "character.stress": None},
    ),
    case(
        "stress hampers actions",
        "horror",
        six.sheet_check,
        on({"stress": STRESS}, skill="Survie", difficulty=9),
        3,
        {"modifier": -3},
    ),
    case(
        "a lesser horror leaves a greater stress",
        "",
        six.horror,
        on({"stress": STRESS}, dice=1),
        [1] * 4,
        {"character.stress": STRESS},
    ),
)
