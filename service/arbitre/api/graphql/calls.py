"""A call to an operation, as the value behind its `…Resolution` type."""

from collections.abc import Mapping
from time import perf_counter
from typing import Any

from arbitre.api.graphql.types import revived
from arbitre.api.visit import Visit
from arbitre.engine import Odds, Operation, Resolution
from arbitre.engine.shapes import kind_of
from arbitre.errors import BadInput

NEEDS_NO_DICE = frozenset({"operation", "odds", "receipt", "__typename"})
"""A call that selects nothing else rolls nothing."""

_ODDS = kind_of(Odds)


class Call:
    """Validated arguments, then their resolution."""

    __slots__ = ("definition", "envelope", "input", "receipt", "resolution")
    resolution: Resolution[Any]

    def __init__(self, definition: Operation[Any, Any], visit: Visit, arguments: Mapping[str, Any]) -> None:
        self.definition = definition
        started = visit.begin()
        try:
            self.input = definition.read(arguments["input"])
            self.envelope = visit.envelope(arguments)
        finally:
            visit.busy += perf_counter() - started
        self.receipt: object = None

    def resolve(self, visit: Visit) -> None:
        """Roll the dice."""
        self.resolution = visit.resolve(self.definition, self.input, self.envelope)

    async def odds(self, visit: Visit, arguments: Mapping[str, Any]) -> Any:
        """The odds of one result field."""
        if not arguments["of"].isascii():
            raise BadInput("of", "must be a path into the result, such as total")
        return revived(_ODDS, await visit.odds(self.definition, self.input, self.envelope, arguments["of"]))
