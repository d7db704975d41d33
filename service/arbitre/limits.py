"""How much one request may ask for."""

from dataclasses import dataclass

INT_MAX = 2**31 - 1
"""The largest number in a result: GraphQL's Int has 32 bits."""
INT_MIN = -(2**31)


@dataclass(frozen=True, slots=True, kw_only=True)
class Limits:
    """The server reads each from `ARBITRE_MAX_` and its name in capitals."""

    body_bytes: int = 256 * 1024
    notation_length: int = 1_000
    notation_depth: int = 32
    sides: int = 1_000_000
    dice: int = 10_000
    operations: int = 100
    request_milliseconds: int = 2_000
    """Once a request's operations have kept the server this long, the rest are refused."""
    query_depth: int = 12
    query_fields: int = 5_000
    query_tokens: int = 15_000
    odds_work: int = 2_000_000
    """A unit is about a microsecond. Work is counted, not timed, so that replicas agree."""
    request_odds_work: int = 5_000_000
    """Once a request's odds have taken this much, it is refused any more."""


DEFAULT_LIMITS = Limits()


class OverBudget(Exception):
    """The work allowed for these odds is spent."""


class Budget:
    """The work left for computing odds."""

    __slots__ = ("left",)

    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        """Count work before doing it."""
        if work > self.left:
            raise OverBudget
        self.left -= work
