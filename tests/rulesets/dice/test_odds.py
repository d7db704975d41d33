"""The odds of any field of a roll, against real plays and hand calculations."""

from collections import Counter
from fractions import Fraction

import pytest

from arbitre import roll
from arbitre.engine.odds import light_odds_of
from arbitre.errors import BadNotation, LimitExceeded
from arbitre.limits import DEFAULT_LIMITS, Limits
from arbitre.testing.brute_force import every_play, outcome_at

pytestmark = pytest.mark.unwatched


def exact_chances(asked, path, **options):
    odds = roll.odds(asked, path, **options)
    assert (odds.method, odds.residual) == ("EXACT", 0)
    return {each.value: Fraction(each.fraction) for each in odds.outcomes}


@pytest.mark.parametrize(
    ("notation", "dialect", "repeat"),
    [
        ("2d20kl1+1d2", "STANDARD", 1),
        ("-1d20+abs(1d20-3)", "STANDARD", 1),
        ("1d20ro1>=15", "STANDARD", 1),
        ("1d20min10", "STANDARD", 1),
        ("max(1d20,10)", "STANDARD", 1),
        ("{1d20,1d4}kl1", "STANDARD", 1),
        ("(1d2-1)d20", "STANDARD", 1),
        ("(1d20/20>=1)d2", "STANDARD", 1),
        ("1/(1d20-1)", "STANDARD", 1),
        ("0d20!>=2", "STANDARD", 2),
        ("1d20/3", "STANDARD", 2),
        ("-1d6/4", "AVRAE", 3),
        ("2d20k>10", "AVRAE", 1),
        ("1d20ms>10", "FOUNDRY", 1),
        ("{1d20+1d6}kh1", "ROLL20", 1),
        ("1d2>[[1d20]]", "ROLL20", 1),
        ("1d20>[[1d2]]", "ROLL20", 1),
        ("1d2 > 1 ? 1d20 : 0", "FOUNDRY", 1),
        ("2#1d20/2", "STANDARD", 1),
        ("1d4*500000000", "STANDARD", 2),
    ],
)
def test_each_field_has_the_odds_of_its_faces(notation, dialect, repeat):
    asked = {"notation": notation, "dialect": dialect, "repeat": repeat}
    plays = every_play(roll, asked, most=2000)
    for path in ("total", "exact", "natural20", "natural1", "rolls.0.exact", "rolls.1.natural1"):
        expected = Counter()
        for ending, chance in plays:
            expected[outcome_at(ending, path)] += chance
        assert exact_chances(asked, path) == expected, path


@pytest.mark.parametrize(
    ("notation", "repeat", "path", "value", "chance"),
    [
        ("1d20+8d6", 1, "natural20", "true", Fraction(1, 20)),
        ("3d20kh1+1d4+5", 1, "natural1", "true", Fraction(1, 8000)),
        ("8d20", 1, "natural20", "false", Fraction(19, 20) ** 8),
        ("2d20kh1+5", 6, "natural20", "false", Fraction(19, 20) ** 12),
        ("1d20min10+8d6", 1, "natural1", "true", Fraction(1, 20)),
        ("1d20+5", 100, "total", "600", Fraction(1, 20**100)),
        ("8d6/2", 6, "total", "24", Fraction(9, 6**8) ** 6),
        ("100d6", 1, "exact", "100", Fraction(1, 6**100)),
        # At most one die is not a 6.
        ("200d6dl1", 1, "total", "1194", Fraction(1 + 200 * 5, 6**200)),
        ("max(1d1000,1d1000)", 1, "total", "1000", Fraction(1999, 1000**2)),
    ],
)
def test_ordinary_questions_have_exact_answers(notation, repeat, path, value, chance):
    assert exact_chances({"notation": notation, "repeat": repeat}, path)[value] == chance


def test_repeats_share_the_limit_on_dice():
    # The two d4 and the dice that they call for are more than 8 when the d4 add up to 7 or 8.
    chances = exact_chances({"notation": "(1d4)d2", "repeat": 2}, "total", limits=Limits(dice=8))
    assert chances["LIMIT"] == Fraction(3, 16)


def test_repeats_that_nearly_always_run_out_of_dice_are_not_given_a_total():
    odds = roll.odds({"notation": "0*(1d2*50)d1", "repeat": 20}, "total", limits=Limits(dice=1100))
    assert odds.chance("LIMIT") > 0.99


@pytest.mark.parametrize("notation", ["1/0", "1/0+1d6"])
def test_text_that_fails_before_any_die_has_no_odds(notation):
    with pytest.raises(BadNotation):
        roll.odds({"notation": notation}, "total")


def test_text_that_always_fails_after_a_die_has_that_outcome():
    assert exact_chances({"notation": "1d6/0"}, "total") == {"BAD_NOTATION": 1}


@pytest.mark.parametrize(
    ("notation", "path"), [("3d6!", "total"), ("20d6", "exact"), ("1d20!", "natural20"), ("2d4", "text")]
)
def test_light_odds_are_the_same_odds_or_none(notation, path):
    asked = roll.read({"notation": notation})
    found = [
        light_odds_of(roll, asked, [path], {}, DEFAULT_LIMITS, int(1.3**step)).by_path.get(path)
        for step in range(15, 46)
    ]
    full = roll.odds(asked, path)
    assert found[0] is None
    assert found[-1] == full
    assert all(odds in (None, full) for odds in found)


@pytest.mark.parametrize(("notation", "path"), [("100d6", "terms.length"), ("d9999 #" + "a" * 900, "text")])
def test_writing_a_roll_out_counts_as_work(notation, path):
    limits = Limits(odds_work=80_000)
    roll.odds({"notation": notation}, "total", limits=limits)
    with pytest.raises(LimitExceeded):
        roll.odds({"notation": notation}, path, limits=limits)


@pytest.mark.parametrize("notation", ["100d6", "20d10kh5", "12d10>=8", "3d6!", "4d6!kh3", "(1d4)d6/2"])
def test_the_odds_of_a_total_are_exact(notation):
    odds = roll.odds({"notation": notation}, "total")
    assert odds.method == "EXACT"
    assert odds.residual < 1e-9


@pytest.mark.parametrize(
    ("asked", "of", "value", "chance"),
    [
        ({"notation": "2d20kh1"}, "natural20", "true", "39/400"),
        ({"notation": "1d6/2"}, "exact", "3/2", "1/6"),
        ({"notation": "-1d4/2", "dialect": "AVRAE"}, "total", "-1", "1/2"),
        ({"notation": "4d6kh3", "repeat": 6}, "rolls.1.total", "18", "7/432"),
        ({"notation": "1d6", "repeat": 2}, "total", "7", "1/6"),
        ({"notation": "1/(1d2-1)"}, "total", "BAD_NOTATION", "1/2"),
    ],
)
def test_any_field_has_odds(asked, of, value, chance):
    assert str(roll.odds(asked, of).chance(value)) == chance


def test_odds_leave_no_undecided_die_behind_for_a_real_roll():
    for sides in (2, 3):
        assert len(roll.odds({"notation": f"2d{sides}"}, "terms.0.dice.0.face").outcomes) == sides
    for face in (1, 2, 3):
        dice = roll({"notation": "2d3"}, faces=[face, 3]).result.terms[0].dice
        assert [(die.face, die.critical) for die in dice] == [(face, face == 3), (3, True)]
