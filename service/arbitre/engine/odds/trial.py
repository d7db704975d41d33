"""What enumeration and sampling share: running a rule many times in silence, and counting the work."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from arbitre.dice import Expression, Rolled
from arbitre.engine.book import Book
from arbitre.engine.models import ODDS_BUDGET, Input, Overridable, Result
from arbitre.engine.odds.budgets import Allowance, SharedBudget
from arbitre.engine.odds.paths import Reader
from arbitre.engine.play import Play, T, too_many_dice
from arbitre.errors import ArbitreError
from arbitre.limits import Limits, OverBudget

# Units of work, about a microsecond each. Draws and steps stand in for the rule's own code between them.
RUN_WORK = 20
DRAW_WORK = 4
STEP_WORK = 5
WRITING_WORK = 4
"""How many times more work it is to write a roll out, as text or as a tree, than to make it."""


@dataclass(frozen=True, slots=True)
class Failure:
    """The outcome of a branch that ends in an error."""

    code: str


class Runnable(Protocol):
    """What odds need of an operation."""

    ruleset: Book

    @property
    def result_type(self) -> type:
        """The class of its result."""

    def run(self, input: Any, play: Play) -> Any:
        """Run its rule."""


class Question(NamedTuple):
    """Which call the odds are about."""

    operation: Runnable
    input: Input
    rulings: Mapping[str, str]
    limits: Limits


class Tally(NamedTuple):
    """How often each value comes up, out of `total`."""

    weights: Mapping[Any, int]
    total: int
    is_sample: bool = False


@dataclass(slots=True, eq=False)
class Target:
    """A field whose odds are wanted, with the work that is left for it."""

    reader: Reader
    budget: Allowance
    answer: Tally | ArbitreError | None = None


class Trial(Play):
    """A play that nobody reads."""

    keeps_steps = False

    def __init__(self, question: Question, budget: SharedBudget) -> None:
        super().__init__(question.rulings, question.limits)
        self.question = question
        self.budget = budget
        self.run_work = RUN_WORK + self.input_work()
        self.result_work: int | None = None
        self.drawn = 0
        self.rolling_work = 0
        """What this run has spent on dice text."""
        self.done: dict[str, Any] = {}

    def input_work(self) -> int:
        """What each run pays for reading its input."""
        return size_of(self.question.input) // 2

    def result(self, targets: Iterable[Target]) -> Any:
        """Run the rule once for them all. An error that comes before any die is the caller's, and is raised."""
        self.budget.check_total()
        self.drawn = self.rolling_work = 0
        return self.counted([target.budget for target in targets], self._run)

    def outcome(self, result: Any, target: Target, payers: list[Allowance]) -> Any:
        """One field of the last run's result. `payers` pay for any code that reading it runs."""
        if target.budget.is_spent:
            raise OverBudget
        if type(result) is Failure:
            return result
        if target.reader.is_derived:
            self.budget.charge(target.budget, WRITING_WORK * self.rolling_work)
            outcome = self.counted(payers, target.reader.read, result)
        else:
            outcome = target.reader.read(result)
        if type(outcome) is str:
            # Each different text is kept, and sent.
            self.budget.charge(target.budget, len(outcome) // 2)
        return outcome

    def counted(self, payers: list[Allowance], work: Callable[..., Any], *arguments: Any) -> Any:
        """Do a part of a run at the expense of `payers`. An error that follows a die is a `Failure`."""
        self.budget.paid_by(payers)
        counting = ODDS_BUDGET.set(self.budget)
        try:
            return work(*arguments)
        except ArbitreError as error:
            if not self.drawn:
                raise
            return Failure(error.code)
        finally:
            ODDS_BUDGET.reset(counting)
            self.budget.paid_by([])

    def _run(self) -> Any:
        question = self.question
        self.budget.spend(self.run_work)
        result = question.operation.run(question.input, self)
        if self.result_work is None:
            # Measuring every result would cost as much as building it, so the first stands for all.
            self.result_work = size_of(result, kept=set(_models_in(question.input))) // 2
        self.budget.spend(self.result_work)
        return result

    def notation(self, expression: Expression, purpose: str | None = None) -> Rolled:
        self.budget.spend(expression.work)
        before = self.drawn
        try:
            return super().notation(expression, purpose)
        finally:
            for_dice = (self.drawn - before) * expression.work_per_die
            self.rolling_work += expression.work + for_dice
            self.budget.spend(for_dice)

    def count_dice(self, count: int) -> None:
        """Apply the limit on dice as a real play would."""
        if self.drawn + count > self.limits.dice:
            raise too_many_dice(self.limits)
        self.drawn += count

    def once(self, name: str, work: Callable[[], T]) -> T:
        if name not in self.done:
            before = self.drawn
            self.done[name] = work()
            if self.drawn != before:
                raise RuntimeError(f"{name} draws dice, so it cannot be done once for every run")
        result: T = self.done[name]
        return result

    def explain(self, rule: str, variant: str = "", /, **values: object) -> None:
        self.budget.spend(STEP_WORK)

    def conclude(self, key: str, /, **values: object) -> None:
        """Nobody reads it."""

    def spend(self, work: int) -> None:
        self.budget.spend(int(work))


def size_of(value: object, kept: Container[int] = ()) -> int:
    """How many values an input or a result holds, leaving out the models whose `id` is in `kept`."""
    parts = _parts(value)
    if parts is None:
        return 1
    return 0 if id(value) in kept else sum([size_of(part, kept) for part in parts])


def entries_in(value: object) -> Iterator[int]:
    """The `id` of each compendium entry that an input holds, without those inside another."""
    if isinstance(value, Overridable):
        yield id(value)
        return
    for part in _parts(value) or ():
        yield from entries_in(part)


def _models_in(value: object) -> Iterator[int]:
    if isinstance(value, Input):
        yield id(value)
    for part in _parts(value) or ():
        yield from _models_in(part)


def _parts(value: object) -> Iterable[object] | None:
    # Asking pydantic whether a value is one of its models is slow.
    if value is None or isinstance(value, int | str):
        return None
    if isinstance(value, Input):
        return [getattr(value, name) for name in value.__pydantic_fields__]
    if isinstance(value, Result):
        return vars(value).values()
    return value if isinstance(value, tuple) else None
