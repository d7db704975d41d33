"""What may follow dice or a group, whatever its spelling: keeps, rerolls, explosions, clamps and counts."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from fractions import Fraction
from itertools import filterfalse
from typing import Any, TypeAlias

Exact: TypeAlias = int | Fraction

TOP = 10**30
"""Stands for a die's top face until its sides are known. No written number is this large."""

FIRST_ROLLED = TOP + 1
"""Stands for the first number that an inline roll will give a modifier. The next is one more, and so on."""

RELATIONS: dict[str, Callable[[Any, Any], bool]] = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "parity": lambda value, remainder: value % 2 == remainder,
}
_OPPOSITES = {"=": "!=", "!=": "=", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


@dataclass(frozen=True, slots=True)
class Condition:
    """Picks each die by its own value."""

    relation: str
    target: int

    def holds(self, value: Exact) -> bool:
        return RELATIONS[self.relation](value, self.target)

    def among(self, values: Sequence[Exact], indexes: Sequence[int]) -> list[int]:
        """The indexes whose value it holds for."""
        holds, target = RELATIONS[self.relation], self.target
        return [index for index in indexes if holds(values[index], target)]

    def opposite(self) -> "Condition":
        if self.relation == "parity":
            return Condition("parity", 1 - self.target)
        return Condition(_OPPOSITES[self.relation], self.target)

    def on(self, faces: range) -> "Condition":
        """This condition, with TOP replaced by the highest of these faces."""
        return Condition(self.relation, faces[-1]) if self.target == TOP else self

    def filled(self, numbers: Sequence[int]) -> "Condition":
        return Condition(self.relation, _filled(self.target, numbers))


@dataclass(frozen=True, slots=True)
class Rank:
    """Picks the highest or the lowest dice."""

    highest: bool
    count: int

    def filled(self, numbers: Sequence[int]) -> "Rank":
        return Rank(self.highest, max(_filled(self.count, numbers), 0))


Picks: TypeAlias = tuple[Condition | Rank, ...]
"""The dice that any of these picks."""


@dataclass(frozen=True, slots=True)
class Select:
    """Keeps the picked dice, or drops them."""

    picks: Picks
    keep: bool


@dataclass(frozen=True, slots=True)
class Reroll:
    """Replaces the picked dice, `limit` of them at most. If it `repeats`, new dice are checked in turn."""

    picks: Picks
    repeats: bool
    limit: int | None = None


class ExplosionKind(Enum):
    """What becomes of the die that an explosion brings."""

    ADD = auto()
    COMPOUND = auto()
    PENETRATE = auto()


@dataclass(frozen=True, slots=True)
class Explode:
    """Rolls one more die for each picked die, `limit` times at most."""

    picks: Picks
    repeats: bool = True
    limit: int | None = None
    kind: ExplosionKind = ExplosionKind.ADD


@dataclass(frozen=True, slots=True)
class Clamp:
    """Raises each die to `bound`, or lowers it."""

    bound: int
    raises: bool

    def of(self, value: Exact) -> Exact:
        return max(value, self.bound) if self.raises else min(value, self.bound)


Modifier: TypeAlias = Select | Reroll | Explode | Clamp


class Effect(Enum):
    """What a die that meets a condition is worth."""

    SUCCESS = auto()
    """1, and the other dice 0."""
    FAILURE = auto()
    """1, and the other dice 0: it is the failures that are counted."""
    CANCEL = auto()
    """One less."""
    DEDUCT = auto()
    """-1."""
    SUBTRACT = auto()
    """Minus its value."""


@dataclass(frozen=True, slots=True)
class Count:
    """Changes what the kept dice are worth, once every modifier has gone through them."""

    condition: Condition
    effect: Effect


def worth(value: Exact, counts: tuple[Count, ...], uncounted: Exact | None = None) -> Exact:
    """What a kept die adds to its term. `uncounted` is what it adds if no count applies, when that is not `value`."""
    points = value if uncounted is None else uncounted
    for count in counts:
        met = count.condition.holds(value)
        if count.effect is Effect.SUCCESS or count.effect is Effect.FAILURE:
            points = 1 if met else 0
        elif met and count.effect is Effect.CANCEL:
            points -= 1
        elif met:
            points = -1 if count.effect is Effect.DEDUCT else -value
    return points


def verdict(value: Exact, counts: tuple[Count, ...]) -> bool | None:
    """True for a success, False for a failure, None for a die that no count singles out."""
    for count in reversed(counts):
        if count.condition.holds(value):
            return count.effect is Effect.SUCCESS
    return None


def meets(value: Exact, picks: Picks) -> bool:
    """Whether a die's own value gets it picked."""
    for pick in picks:  # noqa: SIM110 - any() doubles the cost of the innermost loop
        if isinstance(pick, Condition) and pick.holds(value):
            return True
    return False


def by_rank(picks: Picks) -> bool:
    """Whether picking a die depends on the other dice."""
    return any(isinstance(pick, Rank) for pick in picks)


def picked(picks: Picks, values: Sequence[Exact], among: Sequence[int]) -> set[int]:
    """The indexes picked from `among`. Of equal dice, the earlier ranks lower."""
    chosen: set[int] = set()
    for pick in picks:
        if isinstance(pick, Condition):
            chosen.update(pick.among(values, among))
        elif pick.count >= len(among):
            chosen.update(among)
        elif pick.count:
            rising = sorted(among, key=values.__getitem__)
            if len(picks) > 1 and pick.highest and _ends_meet(picks, values, rising, pick.count):
                rising = sorted(sorted(among, reverse=True), key=values.__getitem__)
            chosen.update(rising[-pick.count :] if pick.highest else rising[: pick.count])
    return chosen


def _ends_meet(picks: Picks, values: Sequence[Exact], rising: Sequence[int], highest: int) -> bool:
    """Whether the lowest dice picked and the highest reach the same value.

    Avrae then takes the earliest of those equal dice for both: 4d6kh1kl1 on four threes keeps one.
    """
    lowest = [pick.count for pick in picks if isinstance(pick, Rank) and not pick.highest and pick.count]
    return bool(lowest) and values[rising[min(max(lowest), len(rising)) - 1]] == values[rising[-highest]]


def selected(select: Select, values: Sequence[Exact], among: Sequence[int]) -> list[int]:
    """The indexes that a keep or a drop leaves, in their order."""
    chosen = picked(select.picks, values, among)
    return sorted(chosen) if select.keep else [*filterfalse(chosen.__contains__, among)]


def sole_kept(modifier: Modifier) -> Rank | None:
    """Which die it keeps, if it is kh1 or kl1."""
    if isinstance(modifier, Select) and modifier.keep and len(modifier.picks) == 1:
        pick = modifier.picks[0]
        if isinstance(pick, Rank) and pick.count == 1:
            return pick
    return None


def keeps_one_at_most(count: int | None, modifiers: Sequence[Modifier]) -> bool:
    """Whether these modifiers never leave more than one of `count` dice. None is a number not known yet."""
    single = count is not None and count <= 1
    for modifier in modifiers:
        if sole_kept(modifier):
            single = True
        elif isinstance(modifier, Explode) and modifier.kind is not ExplosionKind.COMPOUND:
            single = False
    return single


def never_stops(modifier: Modifier, faces: range) -> bool:
    """Whether every face of the die would set this modifier off again."""
    if not isinstance(modifier, Reroll | Explode) or not modifier.repeats or modifier.limit is not None:
        return False
    # A die may have a million faces. If any escapes the conditions, one does at an end or next to a target.
    places = {0, len(faces) - 1}
    for pick in modifier.picks:
        if isinstance(pick, Condition):
            place = (pick.target - faces.start) // faces.step
            places.update((place - 1, place, place + 1))
    return all(meets(faces[place], modifier.picks) for place in places if 0 <= place < len(faces))


def filled(modifier: Modifier, numbers: Sequence[int]) -> Modifier:
    """This modifier, with the numbers that its inline rolls gave."""
    if isinstance(modifier, Clamp):
        return modifier
    return replace(modifier, picks=tuple(pick.filled(numbers) for pick in modifier.picks))


def _filled(number: int, numbers: Sequence[int]) -> int:
    return numbers[number - FIRST_ROLLED] if number >= FIRST_ROLLED else number


def fitted(modifier: Modifier, faces: range) -> Modifier:
    """This modifier, with TOP replaced by the highest of these faces."""
    if not isinstance(modifier, Explode):
        return modifier
    picks = tuple(pick.on(faces) if isinstance(pick, Condition) else pick for pick in modifier.picks)
    return replace(modifier, picks=picks)
