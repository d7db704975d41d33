"""Estimate odds by playing the call many times, from a fixed seed."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import Any

from arbitre.engine.odds.report import Tally
from arbitre.engine.odds.trial import DRAW_WORK, Question, Trial
from arbitre.errors import LimitExceeded
from arbitre.limits import Budget, OverBudget

SEED = 20_000
BATCH = 200
MOST_SAMPLES = 20_000


class Sampler(Trial):
    """Quick dice. `Random.random` is the one method whose output Python keeps from release to release."""

    def __init__(self, question: Question, budget: Budget) -> None:
        super().__init__(question, budget)
        self.random = Random(SEED).random

    def dice(self, count: int, sides: int, purpose: str) -> list[int]:
        self.count_dice(max(count, 0))
        self.budget.spend(DRAW_WORK + count // 4)
        random = self.random
        return [int(random() * sides) + 1 for _ in range(count)]

    def die(self, sides: int, purpose: str) -> int:
        self.count_dice(1)
        self.budget.spend(DRAW_WORK)
        return int(self.random() * sides) + 1


def sampled(question: Question, budget: Budget) -> Tally:
    """Count outcomes over as many whole batches as the budget allows."""
    sampler = Sampler(question, budget)
    counts: Counter[Any] = Counter()
    with suppress(OverBudget):
        for _ in range(MOST_SAMPLES // BATCH):
            counts.update([sampler.outcome() for _ in range(BATCH)])
    if not counts:
        message = f"These odds are too much work, even to estimate from {BATCH} samples."
        raise LimitExceeded("oddsWork", message, maximum=question.limits.odds_work)
    return Tally(counts, counts.total(), is_sample=True)
