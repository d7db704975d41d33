"""Estimate odds by playing the call many times, from a fixed seed."""

from collections import Counter
from contextlib import suppress
from random import Random
from typing import Any

from arbitre.engine.odds.budgets import SharedBudget
from arbitre.engine.odds.trial import DRAW_WORK, Question, Tally, Target, Trial, entries_in, size_of
from arbitre.errors import ArbitreError, LimitExceeded
from arbitre.limits import OverBudget

SEED = 20_000
FEWEST_SAMPLES = 200
MOST_SAMPLES = 20_000
ENTRY_WORK = 4


class Sampler(Trial):
    """Quick dice. `Random.random` is the one method whose output Python keeps from release to release."""

    def __init__(self, question: Question, budget: SharedBudget) -> None:
        super().__init__(question, budget)
        self.random = Random(SEED).random

    def input_work(self) -> int:
        # A monster or a spell holds many figures, but a run reads only those that it uses, and pays as it does.
        entries = list(entries_in(self.question.input))
        return size_of(self.question.input, kept=set(entries)) // 2 + ENTRY_WORK * len(entries)

    def dice(self, count: int, sides: int, purpose: str) -> list[int]:
        self.count_dice(max(count, 0))
        self.budget.spend(DRAW_WORK + count // 4)
        random = self.random
        return [int(random() * sides) + 1 for _ in range(count)]

    def die(self, sides: int, purpose: str) -> int:
        self.count_dice(1)
        self.budget.spend(DRAW_WORK)
        return int(self.random() * sides) + 1


def sample_each(question: Question, targets: list[Target], budget: SharedBudget) -> None:
    """Answer each target from as many plays as its own budget allows."""
    sampler = Sampler(question, budget)
    outcomes: dict[Target, list[Any]] = {target: [] for target in targets}
    live = targets
    with suppress(OverBudget):
        for _ in range(MOST_SAMPLES):
            result = sampler.result(live)
            for target in live:
                try:
                    outcomes[target].append(sampler.outcome(result, target, [target.budget]))
                except (OverBudget, ArbitreError) as stop:
                    target.answer = stop if isinstance(stop, ArbitreError) else None
                    live = [each for each in live if each is not target]
            if not live:
                break
    for target, seen in outcomes.items():
        target.answer = target.answer or _tally(seen, question)


def _tally(outcomes: list[Any], question: Question) -> Tally | LimitExceeded:
    if len(outcomes) >= FEWEST_SAMPLES:
        return Tally(Counter(outcomes), len(outcomes), is_sample=True)
    message = f"These odds are too much work, even to estimate from {FEWEST_SAMPLES} samples."
    return LimitExceeded("oddsWork", message, maximum=question.limits.odds_work)
