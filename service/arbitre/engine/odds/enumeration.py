"""Exact odds: run the rule once for each way that it can go."""

from collections.abc import Callable, Container, Sequence
from math import comb, gcd, lcm
from typing import Any, cast

from arbitre.dice import Expression, Rolled, distribution, parse
from arbitre.engine.odds.branches import Branches
from arbitre.engine.odds.lazy import Lazy
from arbitre.engine.odds.report import Tally
from arbitre.engine.odds.trial import DRAW_WORK, Failure, Question, Trial
from arbitre.engine.odds.unknowns import Spread, Unknown
from arbitre.engine.play import Pool
from arbitre.limits import Budget, OverBudget

RESIDUAL = 5e-10
"""An endless loop is cut when less than this is left: half of the promised 1e-9, the rest being notation's."""
NEGLIGIBLE_BITS = 200
"""A branch rarer than one in 2 to this power is dropped, so that no single run is endless."""
LARGEST_DENOMINATOR_BITS = 14_000
"""Python refuses to print an int of more than 4,300 digits."""


class _Ended(BaseException):
    """This run stops here, with `outcome` or as part of the residual."""

    def __init__(self, outcome: Failure | None = None) -> None:
        self.outcome = outcome


class _NeedsFaces(BaseException):
    """The rule looked at more of a roll than its total."""


class _Summary:
    """A roll of dice text, known by its value alone."""

    def __init__(self, expression: Expression, value: Unknown, *, is_whole: bool) -> None:
        self._expression = expression
        self._value = value
        self._lazy = Lazy(value.run, {value: 1}) if is_whole else None

    @property
    def exact(self) -> Any:
        return self._value.decide() if self._lazy is None else self._lazy

    @property
    def total(self) -> Any:
        return self._expression.total_of(self.exact) if self._lazy is None else self._lazy

    def __getattr__(self, name: str) -> Any:
        raise _NeedsFaces


class Enumerator(Trial):
    """Hands out lazy dice, and follows one branch on each run."""

    def __init__(self, question: Question, budget: Budget, *, by_faces: bool) -> None:
        super().__init__(question, budget)
        self.by_faces = by_faces
        self.branches = Branches(budget)
        self.sums: dict[Any, Spread] = {}
        self.known: dict[Any, Any] = {}
        self.is_spent = False

    def choose(self, weights: Sequence[int]) -> int:
        """Take one branch."""
        try:
            return self.branches.choose(weights)
        except OverBudget:
            self.is_spent = True
            raise

    def spend(self, work: int) -> None:
        try:
            self.budget.spend(int(work))
        except OverBudget:
            self.is_spent = True
            raise

    def dice(self, count: int, sides: int, purpose: str) -> list[int]:
        count = self._draw(count)
        self.spend(2 * count)
        return [self._lazy(self._sum_spread(1, int(sides))) for _ in range(count)]

    def sum(self, count: int, sides: int, purpose: str) -> int:
        count = self._draw(count)
        return self._lazy(self._sum_spread(count, int(sides))) if count else 0

    def pool(self, count: int, sides: int, purpose: str, *, at_least: int) -> Pool:
        count, sides = self._draw(count), int(sides)
        low = min(max(int(at_least) - 1, 0), sides)
        high = sides - low
        self.spend(count * (1 + count // 50))
        hits = self.choose([comb(count, hit) * high**hit * low ** (count - hit) for hit in range(count + 1)])
        total = hits * low
        for dice, faces in ((hits, high), (count - hits, low)):
            if dice:
                total += self._lazy(self._sum_spread(dice, faces))
        return Pool(total, hits)

    def among(self, sides: int, allowed: Container[int], purpose: str) -> int:
        self._draw(1)
        self.spend(sides // 4)
        faces = tuple(face for face in range(1, sides + 1) if face in allowed)
        if not faces:
            return super().among(sides, allowed, purpose)
        return self._lazy(self._once(faces, lambda: Spread(dict.fromkeys(faces, 1))))

    def notation(self, expression: Expression, purpose: str | None = None) -> Rolled:
        if self.by_faces:
            self.spend(expression.work + expression.fewest_dice * expression.work_per_die)
            return super().notation(expression, purpose)
        spread, is_whole, endings, weights = self._once(expression, lambda: self._summed_up(expression))
        self._draw(expression.fewest_dice)
        if ending := self.choose(weights) if endings else 0:
            raise _Ended(endings[ending - 1])
        return cast(Rolled, _Summary(expression, Unknown(self, spread), is_whole=is_whole))

    def _summed_up(self, expression: Expression) -> tuple[Spread, bool, list[Failure | None], list[int]]:
        """Its values, then the other ways that it can end, and the weights of "a value" and of each ending."""
        found = distribution(expression, self.budget)
        self.spend(len(found.weights) // 2)
        is_whole = all(value.denominator == 1 for value in found.weights)
        spread = Spread(
            {int(value): ways for value, ways in found.weights.items()} if is_whole else found.weights
        )
        endings: dict[Failure | None, int] = {Failure(code): ways for code, ways in found.failures.items()}
        if cut := found.denominator - spread.below[-1] - sum(endings.values()):
            endings[None] = cut
        return spread, is_whole, list(endings), [spread.below[-1], *endings.values()]

    def _draw(self, count: int) -> int:
        count = max(int(count), 0)
        self.count_dice(count)
        self.spend(DRAW_WORK)
        branches = self.branches
        if branches.denominator.bit_length() - branches.numerator.bit_length() > NEGLIGIBLE_BITS:
            raise _Ended
        return count

    def _sum_spread(self, count: int, sides: int) -> Spread:
        def spread() -> Spread:
            self.spend(count * sides // 2)
            if count == 1:
                return Spread(dict.fromkeys(range(1, sides + 1), 1))
            return Spread(distribution(parse(f"{count}d{sides}"), self.budget).weights)

        found: Spread = self._once(("sum", count, sides), spread)
        return found

    def _once(self, key: object, compute: Callable[[], Any]) -> Any:
        if key not in self.known:
            self.known[key] = compute()
        return self.known[key]

    def _lazy(self, spread: Spread) -> int:
        return cast(int, Lazy(self, {Unknown(self, spread): 1}))

    def next_leaf(self) -> tuple[list[tuple[Any, int]], int]:
        """Run one more branch. Gives its values with their weights, and the denominator of those."""
        self.branches.start_next()
        rows: list[tuple[Any, int]]
        try:
            outcome = self.outcome()
        except _Ended as end:
            rows = [(end.outcome, 1)] if end.outcome else []
        else:
            rows = list(outcome.rows()) if isinstance(outcome, Lazy) else [(outcome, 1)]
        finally:
            # pydantic swallows an exception raised while it reads a lazy number.
            if self.is_spent:
                raise OverBudget
        numerator = self.branches.numerator
        denominator = self.branches.denominator * (sum(weight for _, weight in rows) or 1)
        self.spend(4 + len(rows) * (1 + denominator.bit_length() // 500) // 2)
        common = gcd(numerator, denominator)
        numerator //= common
        return [(value, weight * numerator) for value, weight in rows], denominator // common


def enumerated(question: Question, budget: Budget) -> Tally:
    """The exact distribution, or `OverBudget`."""
    try:
        return _walk(Enumerator(question, budget, by_faces=False))
    except _NeedsFaces:
        return _walk(Enumerator(question, budget, by_faces=True))


def _walk(enumerator: Enumerator) -> Tally:
    branches, budget = enumerator.branches, enumerator.budget
    allowance = budget.left
    leaves = []
    while branches.waiting and branches.waiting_share > RESIDUAL:
        leaves.append(enumerator.next_leaf())
        spent = 1 - budget.left / allowance
        # The likeliest branches come first, so a slow start only gets slower: keep the work for sampling.
        if spent > 0.1 and len(leaves) > 20 and 1 - branches.waiting_share < spent / 5:
            raise OverBudget
    tally = _merged(leaves, budget)
    if branches.waiting:
        # What is left may be rare without being endless: as much work again may finish it.
        reserve = max(budget.left - (allowance - budget.left) - 5_000, 0)
        budget.left -= reserve
        try:
            while branches.waiting:
                leaves.append(enumerator.next_leaf())
            finished = _merged(leaves, budget)
            if sum(finished.weights.values()) == finished.total:
                tally = finished
        except OverBudget:
            pass
        budget.left += reserve
    return tally


def _merged(leaves: list[tuple[list[tuple[Any, int]], int]], budget: Budget) -> Tally:
    total = 1
    for denominator in {denominator for _, denominator in leaves}:
        total = lcm(total, denominator)
        if total.bit_length() > LARGEST_DENOMINATOR_BITS:
            raise OverBudget
    weights: dict[Any, int] = {}
    for rows, denominator in leaves:
        scale = total // denominator
        for value, weight in rows:
            weights[value] = weights.get(value, 0) + weight * scale
    # Each outcome still has to be reduced to lowest terms and written out.
    budget.spend(len(weights) * (12 + total.bit_length() // 40 + total.bit_length() ** 2 // 100_000))
    return Tally(weights, total)
