import pytest

from arbitre import sixtheme as six
from tests.referee import BadField, case, cases, table
from tests.rulesets.sixtheme.builders import rolls

test_skills = cases(
    case("a misspelt skill", "", six.sheet_check, rolls("Vigilence")(), 3, BadField("skill")),
    case(
        "a specialised skill needs a speciality",
        "",
        six.sheet_check,
        rolls("Artisanat")(),
        3,
        BadField("skill"),
    ),
    case("a general skill has none", "", six.sheet_check, rolls("Survie (Forêt)")(), 3, BadField("skill")),
    case(
        "a speciality can have 60 characters",
        "",
        six.sheet_check,
        rolls(f"Artisanat ({'a' * 60})")(),
        3,
        {"total": 6},
    ),
    case("and no more", "", six.sheet_check, rolls(f"Artisanat ({'a' * 61})")(), 3, BadField("skill")),
)


@pytest.mark.rule("sixtheme.rank-modifier")
def test_ranks_are_worth_more_at_each_level():
    ranks = table("sixtheme.rank-modifiers")
    assert [row["professional"] for row in ranks] == [2, 3, 3, 4, 4, 5]
    assert [row["expert"] for row in ranks] == [4, 5, 6, 7, 8, 9]


@pytest.mark.rule("sixtheme.skill-list")
def test_ten_skills_are_general_and_five_specialised():
    skills = table("sixtheme.skills")
    characteristics = " ".join(row["characteristic"][:3] for row in skills)
    assert characteristics == "DEX STR DEX DEX INT CHA CHA INT WIS WIS DEX DEX INT CHA CHA"
    assert [row["specialised"] for row in skills] == [False] * 10 + [True] * 5
