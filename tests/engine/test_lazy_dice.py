"""Lazy dice must answer as real ones do, whatever a rule does with them."""

import json
from collections import Counter
from fractions import Fraction
from random import Random
from typing import Annotated

import pytest

from arbitre.dice import parse
from arbitre.engine import Bands, Field, Input, OddsMethod, Result, Ruleset
from arbitre.errors import BadInput, LimitExceeded, NotAllowed
from arbitre.limits import Limits
from arbitre.testing.brute_force import every_play, outcome_at

pytestmark = pytest.mark.unwatched


class Box(Input):
    count: Annotated[int, Field(ge=-100, le=100)] = 0


class Answer(Result):
    value: int | None


def operation(body, *, lazy_dice=True):
    def rule(box: Box, play) -> Answer:
        return Answer(value=body(play))

    return Ruleset("dice", "tests.engine", lazy_dice=lazy_dice).operation(rules=[], example=Box())(rule)


def check_against_brute_force(body, **options):
    played = operation(body, **options)
    expected = Counter()
    for ending, chance in every_play(played, {}, most=20_000):
        expected[outcome_at(ending, "value")] += chance
    odds = played.odds({}, "value")
    assert (odds.method, odds.residual) == (OddsMethod.EXACT, 0)
    assert {each.value: Fraction(each.fraction) for each in odds.outcomes} == expected


MOVES = [
    lambda a, b, c: a + b,
    lambda a, b, c: a - b + 1,
    lambda a, b, c: 3 - 2 * a + c,
    lambda a, b, c: a * b,
    lambda a, b, c: max(a, b),
    lambda a, b, c: min(a + b, c + 2),
    lambda a, b, c: a if a + b >= c else c,
    lambda a, b, c: b if a - c == 1 else -a,
    lambda a, b, c: c if -3 * a < -4 else b,
    lambda a, b, c: a if b * 2 <= 4.5 else c,
    lambda a, b, c: a if b > Fraction(5, 2) else c,
    lambda a, b, c: (a + b) // 2,
    lambda a, b, c: 7 % (abs(a) + 1),
    lambda a, b, c: round(a / 2),
    lambda a, b, c: (a, b, c)[c % 3],
    lambda a, b, c: a if b in {1, 3} else c,
    lambda a, b, c: a - a + b if c else a,
    lambda a, b, c: sorted([a, b, c])[1],
    lambda a, b, c: Bands({1: a, 3: b, 4: c})[a + c],
    lambda a, b, c: Box(count=a).count,
]


@pytest.mark.parametrize("seed", range(150))
def test_a_generated_rule_has_the_odds_of_its_faces(seed):
    def body(play):
        random = Random(seed)
        values = [play.die(4, "a"), play.sum(2, 2, "b"), *play.dice(2, 3, "c")]
        for _ in range(5):
            values.append(random.choice(MOVES)(*random.sample(values, 3)))
        return values[-1] + random.choice(values)

    check_against_brute_force(body)


@pytest.mark.parametrize("at_least", [0, 1, 3, 4, 5])
def test_a_pool_keeps_its_sum_and_hits_together(at_least):
    def body(play):
        pool = play.pool(4, 4, "pool", at_least=at_least)
        return pool.total * 10 + pool.hits

    check_against_brute_force(body)


def test_a_count_of_dice_may_itself_be_rolled():
    check_against_brute_force(lambda play: play.sum(play.die(3, "count") - 1, 6, "sum"))


def test_dice_text_inside_a_rule_fails_where_a_real_roll_would():
    check_against_brute_force(lambda play: max(1, play.roll("1d6/(1d3-1)", "damage")))


def test_rerolling_until_allowed_is_uniform_with_no_residual():
    odds = operation(lambda play: play.among(20, {2, 3, 19}, "pick")).odds({}, "value")
    assert [(each.value, each.fraction) for each in odds.outcomes] == [
        ("2", "1/3"),
        ("3", "1/3"),
        ("19", "1/3"),
    ]


def test_dice_that_are_only_reported_do_not_branch():
    def body(play):
        reported = [play.die(100, "effect") for _ in range(30)]
        play.explain("any.rule", rolls=reported)
        return reported[7]

    odds = operation(body).odds({}, "value")
    assert [each.fraction for each in odds.outcomes] == ["1/100"] * 100


def test_an_endless_tie_is_cut_under_a_billionth():
    def body(play):
        while (margin := play.sum(3, 6, "a") - play.sum(3, 6, "b")) == 0:
            pass
        return int(margin > 0)

    odds = operation(body).odds({}, "value")
    assert odds.method is OddsMethod.EXACT
    assert 0 < odds.residual < 1e-9
    assert abs(odds.chance(1) - Fraction(1, 2)) < 1e-9


def test_a_rare_branch_of_a_finite_rule_is_not_cut():
    odds = operation(lambda play: int(all(play.die(100, "luck") == 1 for _ in range(8)))).odds({}, "value")
    assert (odds.residual, odds.chance(1)) == (0, Fraction(1, 100**8))


def test_null_and_errors_are_outcomes_and_stay_out_of_the_mean():
    def body(play):
        roll = play.die(4, "roll")
        if roll == 4:
            raise NotAllowed("any.rule", "No.")
        return None if roll == 3 else roll

    odds = operation(body).odds({}, "value")
    assert [each.value for each in odds.outcomes] == ["1", "2", "null", "NOT_ALLOWED"]
    assert (odds.mean, odds.outcomes[0].at_least, odds.outcomes[2].at_least) == (1.5, 0.5, None)


def test_an_error_before_any_die_is_raised():
    def body(play):
        raise BadInput("count", "is wrong")

    with pytest.raises(BadInput, match=r"input\.count: is wrong"):
        operation(body).odds({}, "value")


def test_two_dice_have_their_textbook_figures():
    odds = operation(lambda play: play.sum(2, 6, "sum")).odds({}, "value")
    eight = odds.outcomes[6]
    assert (eight.value, eight.fraction, eight.at_least, eight.at_most) == ("8", "5/36", 15 / 36, 26 / 36)
    assert (odds.mean, odds.standard_deviation) == (7, pytest.approx((35 / 6) ** 0.5))
    assert [each.value for each in odds.percentiles] == [3, 4, 5, 7, 9, 10, 11]


def halves(play):
    return sum(face // 2 for face in play.dice(30, 6, "many"))


def test_past_the_budget_odds_are_sampled_with_margins_and_repeat():
    first, second = (operation(halves).odds({}, "value", limits=Limits(odds_work=200_000)) for _ in range(2))
    assert first == second
    assert first.method is OddsMethod.SAMPLED
    assert 200 <= first.samples < 20_000
    assert abs(first.mean - 30 * 1.5) < 2 * first.mean_margin < 0.5
    assert all(each.fraction is None and each.margin > 0 for each in first.outcomes)


@pytest.mark.parametrize("work", range(100, 700, 7))
def test_a_budget_that_ends_inside_a_model_is_never_an_outcome(work):
    with pytest.raises(LimitExceeded):
        operation(lambda play: Box(count=play.die(100, "roll")).count).odds(
            {}, "value", limits=Limits(odds_work=work)
        )


def test_a_path_that_is_no_scalar_lists_those_that_are():
    with pytest.raises(BadInput, match=r"of: 'nope' is not a scalar of the result\. Valid: value\."):
        operation(halves).odds({}, "nope")


def test_work_done_once_serves_every_branch():
    times = []

    def body(play):
        return play.once("base", lambda: times.append(1) or 10) + play.die(6, "x") // 2

    assert operation(body).odds({}, "value").chance(11) == Fraction(1, 3)
    assert len(times) == 1


@pytest.mark.parametrize("faces", [(20, 20), (20, 1)])
def test_a_natural_and_the_total_of_one_roll_go_together(faces):
    def body(play):
        rolled = play.notation(parse("1d20+1d2"))
        return rolled.total if rolled.has_natural(faces[0]) else int(rolled.has_natural(faces[1]))

    check_against_brute_force(body)


def test_dice_text_uses_up_the_dice_that_later_draws_may_take():
    played = operation(lambda play: play.roll("(1d4)d2", "first") + play.sum(3, 2, "second"))
    # 1 + 4 + 3 dice are one too many.
    assert played.odds({}, "value", limits=Limits(dice=7)).chance("LIMIT") == Fraction(1, 4)


def test_odds_that_leave_out_a_billionth_or_more_are_not_called_exact(monkeypatch):
    monkeypatch.setattr("arbitre.dice.odds.expressions.RAREST", 10**6)
    played = operation(lambda play: play.roll("1d6!", "damage"))
    assert played.odds({}, "value", limits=Limits(odds_work=20_000)).method is OddsMethod.SAMPLED


def test_work_done_once_may_not_draw_a_die():
    with pytest.raises(RuntimeError, match="draws dice"):
        operation(lambda play: play.once("base", lambda: play.die(6, "x") // 2)).odds({}, "value")


def by_pattern(roll):
    match roll:
        case int(face) if face > 3:
            return face
    return 0


ROLLS = [
    lambda play: play.die(6, "test"),
    lambda play: play.sum(2, 4, "test") - 1,
    lambda play: play.pool(2, 4, "test", at_least=3).total,
    lambda play: play.among(6, range(1, 7), "test"),
    lambda play: play.roll("2d4kh1", "test"),
]
CLASS_TESTS = [by_pattern, lambda roll: roll if isinstance(roll, int) else -1]
EXACT_TYPE_TESTS = [
    lambda roll: roll if type(roll) is int else -1,
    lambda roll: int(roll is int(roll)),
    lambda roll: json.loads(json.dumps(roll)),
]


@pytest.mark.parametrize("roll", ROLLS)
@pytest.mark.parametrize("look", CLASS_TESTS)
def test_a_lazy_die_is_an_instance_of_int(roll, look):
    check_against_brute_force(lambda play: look(roll(play)))


@pytest.mark.parametrize("roll", ROLLS)
@pytest.mark.parametrize("look", CLASS_TESTS + EXACT_TYPE_TESTS)
def test_a_ruleset_that_did_not_ask_for_lazy_dice_gets_real_ints(roll, look):
    check_against_brute_force(lambda play: look(roll(play)), lazy_dice=False)
