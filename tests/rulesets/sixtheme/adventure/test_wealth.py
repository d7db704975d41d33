import pytest

from arbitre import sixtheme as six
from tests.referee import case, cases, played, table
from tests.rulesets.sixtheme.builders import hero, on, sets_out

test_wealth = cases(
    case(
        "gold is earned and kept",
        "wealth-income",
        six.start_adventure,
        sets_out(skills=["Richesse"] * 2, gold=5),
        [4, 4, 3],
        {"income": 3, "character.gold": 8},
    ),
    case(
        "without a rank life is modest",
        "lifestyle",
        six.lifestyle,
        {"character": hero(intelligence=3)},
        3,
        {"total": None, "standing": "MODEST"},
    ),
    case(
        "14 is comfortable",
        "lifestyle",
        six.lifestyle,
        {"character": hero(skills=["Richesse"], intelligence=2, wounds=1)},
        3,
        {"total": 14, "standing": "COMFORTABLE"},
    ),
    case(
        "influence reads the same grid",
        "lifestyle",
        six.lifestyle,
        {
            "character": hero(skills=["Influence (Cour)"] * 2, level=6, charisma=1),
            "skill": "influence (cour)",
            "fullTime": True,
        },
        3,
        {"total": 25, "standing": "PRINCELY"},
    ),
)


@pytest.mark.rule("sixtheme.lifestyle")
def test_a_standing_starts_every_five_points():
    assert [row["from"] for row in table("sixtheme.standings")] == [None, 10, 15, 20, 25, 30]


@pytest.mark.parametrize(
    ("lowest", "below", "standing"),
    [
        (10, "MODEST", "COMFORTABLE"),
        (15, "COMFORTABLE", "WELL_OFF"),
        (20, "WELL_OFF", "LUXURIOUS"),
        (25, "LUXURIOUS", "PRINCELY"),
        (30, "PRINCELY", "BOUNDLESS"),
    ],
)
def test_each_standing_starts_where_the_book_says(lowest, below, standing):
    """Taking 10 gives 12 to a professional of level 1, and 23 to an expert of level 10."""
    ranks, level, taken = (1, 1, 12) if lowest < 20 else (2, 10, 23)
    sheets = [
        {"skills": ["Richesse"] * ranks, "level": level, "intelligence": total - taken}
        for total in (lowest - 1, lowest)
    ]
    assert [played(six.lifestyle, on(sheet)).standing for sheet in sheets] == [below, standing]
