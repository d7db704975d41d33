"""A call to an operation, as the value behind its `…Resolution` type."""

import asyncio
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from typing import Any

from arbitre.api.graphql.types import revived
from arbitre.api.http.request import MOST_ODDS_PATHS, Request, raising
from arbitre.api.odds.pool import Found
from arbitre.engine import Input, Odds, Operation, Resolution
from arbitre.engine.odds.paths import reader
from arbitre.engine.shapes import kind_of
from arbitre.errors import BadInput
from arbitre.rooms.documents.calls import read_input
from arbitre.turns import clock, in_turns

NEEDS_NO_DICE = frozenset({"operation", "odds", "receipt", "__typename"})
"""A call that selects nothing else rolls nothing."""

_ODDS = kind_of(Odds)


class _AskedOdds:
    """The `odds` fields of one call, which are worked out together."""

    def __init__(self) -> None:
        self.waiting: dict[str, None] = {}
        self.found: Found = {}
        self.turn = asyncio.Lock()


class Call:
    """Validated arguments, then their resolution."""

    __slots__ = ("_odds", "definition", "envelope", "input", "receipt", "resolution")
    resolution: Resolution[Any]

    def __init__(
        self,
        definition: Operation[Any, Any],
        request: Request,
        arguments: Mapping[str, Any],
        in_room: bool = False,
    ) -> None:
        self.definition = definition
        started = request.begin()
        try:
            self.envelope = request.envelope(arguments)
            given, locale = arguments["input"], self.envelope.locale
            self.input: Any = (
                read_input(definition, given, locale) if in_room else definition.read(given, locale)
            )
        finally:
            request.busy += clock() - started
        self.receipt: object = None
        self._odds: _AskedOdds | None = None

    def resolve(self, request: Request) -> None:
        """Roll the dice."""
        self.resolution = request.resolve(self.definition, self.input, self.envelope)

    def expect_odds(self, path: str) -> _AskedOdds:
        """Note a path that will be asked for, so that it shares the plays of the first."""
        self._odds = self._odds or _AskedOdds()
        self._odds.waiting[path] = None
        return self._odds

    def odds(self, request: Request, arguments: Mapping[str, Any]) -> Awaitable[Any]:
        """The odds of one result field. Strawberry calls this for each such field before it awaits any."""
        return self._odds_of(request, arguments["of"], self.expect_odds(arguments["of"]))

    async def _odds_of(self, request: Request, path: str, asked: _AskedOdds) -> Any:
        if not path.isascii():
            raise BadInput("of", "must be a path into the result, such as total")
        await in_turns(reader, self.definition.result_type, path)
        async with asked.turn:
            if path not in asked.found:
                paths = await in_turns(self._next_paths, path, asked)
                if not isinstance(self.input, Input):  # as a room recorded it
                    self.input = await in_turns(self.definition.read, self.input)
                asked.found |= await request.odds_of_each(self.definition, self.input, self.envelope, paths)
        return await in_turns(revived, _ODDS, raising(asked.found[path]))

    def _next_paths(self, first: str, asked: _AskedOdds) -> list[str]:
        paths = [first]
        while asked.waiting and len(paths) < MOST_ODDS_PATHS:
            del asked.waiting[path := next(iter(asked.waiting))]
            if path != first and path not in asked.found:
                with suppress(BadInput):  # its own field reports it
                    reader(self.definition.result_type, path)
                    paths.append(path)
        return paths
