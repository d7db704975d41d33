from arbitre import sixtheme as six
from tests.referee import case, cases
from tests.rulesets.sixtheme.builders import EXPERT, PASS, PRO, foe, hero, on

test_foraging = cases(
    case(
        "a ration for each rank",
        "foraging",
        six.forage,
        on({"skills": ["Survie"] * 2}, difficulty=15),
        [4, 4, 3],
        {"rations": 2, "duration.amount": 120},
    ),
    case(
        "only useful helpers add theirs",
        "foraging",
        six.forage,
        on(
            {"skills": ["Survie"]},
            difficulty=15,
            assistants=[hero(name=name, skills=["Survie"]) for name in "ab"],
        ),
        [*PASS, 3, 3, 3, 4, 4, 4],
        {"rations": 2},
    ),
    case(
        "15 makes them keep",
        "preserve-rations",
        six.forage,
        on({"skills": ["Survie"] * 2}, difficulty=15, preserve=True),
        [*PASS, 4, 4, 3],
        {"preserved": True, "character.load": 1},
    ),
    *(
        case(
            f"an assistant who rolls {3 * face + 2} brings the rations to {rations}",
            "foraging",
            six.forage,
            {"character": hero(**EXPERT), "assistants": [foe(**PRO)], "difficulty": 15},
            [face] * 3 + [6] * 3,
            {"rations": rations, "preserved": False},
        )
        for face, rations in ((4, 2), (5, 3))
    ),
    case(
        "a leader whose mind gives way under Manne finds the food, and cannot go on to preserve it",
        "preserve-rations",
        six.forage,
        {"character": hero("Manne", pe=0, **EXPERT), "difficulty": 15, "manna": True, "preserve": True},
        [6, 1, 1, 1, 6, 6],
        {"rations": 2, "preserved": False, "character.mind": "COLLAPSING"},
    ),
    case("a failed search brings nothing", "", six.forage, on(PRO, difficulty=12), [3] * 3, {"rations": 0}),
    case(
        "an assistant who hinders brings nothing",
        "",
        six.forage,
        on(PRO, difficulty=10, assistants=[foe(**EXPERT)]),
        [1, 1, 1, 3, 3, 3],
        {"rations": 1},
    ),
)
