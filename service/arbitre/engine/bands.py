"""A table whose rows cover ranges of a roll or a score."""

from bisect import bisect_left
from collections.abc import Mapping
from typing import Generic, TypeVar

T = TypeVar("T", covariant=True)


class Bands(Generic[T]):
    """Rows by their upper bound. It only compares, so odds branch on rows and not on faces."""

    def __init__(self, rows: Mapping[int, T]) -> None:
        self.bounds = tuple(rows)
        self.rows = tuple(rows.values())
        if self.bounds != tuple(sorted(self.bounds)):
            raise ValueError(f"bands must rise: {self.bounds}")

    def index(self, key: float) -> int:
        """Which row holds `key`, from 0. The last row also takes whatever is above it."""
        return bisect_left(self.bounds, key, 0, len(self.bounds) - 1)

    def __getitem__(self, key: float) -> T:
        return self.rows[self.index(key)]

    def items(self) -> list[tuple[int, T]]:
        """Each upper bound with its row."""
        return list(zip(self.bounds, self.rows, strict=True))
