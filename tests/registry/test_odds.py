"""Odds against real plays: every face where that is few enough, a seeded sample otherwise."""

from collections import Counter
from fractions import Fraction
from math import sqrt
from random import Random

import pytest

from arbitre.engine import OddsMethod
from arbitre.engine.odds.paths import scalar_paths
from arbitre.errors import ArbitreError, LimitExceeded
from arbitre.limits import Limits
from tests.brute_force import every_play, outcome_at
from tests.registry import each_operation
from tests.registry.inputs import variations

pytestmark = pytest.mark.unwatched
PLAYS = 100


def _paths(operation, count):
    paths = scalar_paths(operation.result_type)
    return Random(operation.name).sample(paths, min(count, len(paths)))


def _valid_inputs(operation):
    for input in variations(operation, 3):
        try:
            operation(input, seed="valid")
        except ArbitreError:
            continue
        yield input


@each_operation
def test_odds_agree_with_real_plays(operation):
    for input in [operation.example, *_valid_inputs(operation)]:
        if plays := every_play(operation, input, most=500):
            _check_exactly(operation, input, plays)
        elif input is operation.example:
            _check_against_a_sample(operation, input)


def _check_exactly(operation, input, plays):
    for path in _paths(operation, 6):
        expected = Counter()
        for ending, chance in plays:
            expected[outcome_at(ending, path)] += chance
        odds = operation.odds(input, path)
        assert odds.method is OddsMethod.EXACT, path
        assert {each.value: Fraction(each.fraction) for each in odds.outcomes} == expected, path


def _check_against_a_sample(operation, input):
    endings = []
    for index in range(PLAYS):
        try:
            endings.append(operation(input, seed=f"odds {index}").result)
        except ArbitreError as error:
            endings.append(error)
    for path in _paths(operation, 2):
        try:
            odds = operation.odds(input, path, limits=Limits(odds_work=150_000))
        except LimitExceeded:
            odds = operation.odds(input, path)
        seen = Counter(outcome_at(ending, path) for ending in endings)
        chances = {each.value: each.probability for each in odds.outcomes}
        if odds.method is OddsMethod.EXACT:
            assert seen.keys() <= chances.keys(), path
        for value in seen.keys() | chances.keys():
            share, chance = seen[value] / PLAYS, chances.get(value, 0)
            error = sqrt(
                max(share * (1 - share), chance * (1 - chance)) * (1 / PLAYS + 1 / (odds.samples or 1e9))
            )
            assert abs(share - chance) <= 4.5 * error + 0.01, (path, value)
