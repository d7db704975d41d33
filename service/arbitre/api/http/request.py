"""One request: what it sent, and what it may still spend."""

import asyncio
import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import count
from secrets import token_hex
from typing import Any
from urllib.parse import parse_qsl

import orjson
from starlette.types import Receive, Scope

from arbitre.api.http.connection import CYCLE, whole_body
from arbitre.api.monitoring import metrics
from arbitre.api.odds.pool import Found
from arbitre.api.services import Services
from arbitre.engine import Envelope, Input, Locale, Operation, Resolution
from arbitre.engine.odds import too_many_odds
from arbitre.engine.tabletop import DiceBudget
from arbitre.errors import ArbitreError, BadInput, LimitExceeded, Unauthorized, quoted
from arbitre.turns import clock, in_turns

SECONDS_PER_OBJECT = 50e-6
"""What a step or a die costs to word and write, at worst."""

MOST_ODDS_PATHS = 10
"""How many paths share one set of plays."""

_LARGE_BODY = 16 * 1024
_PROCESS = token_hex(6).encode()
_SERIAL = count(1)
_REQUEST_ID = re.compile(rb"[\w.:=-]{1,64}")
_LANGUAGE = re.compile(rb"(en|fr)(?:-[\w-]*)?(?:;q=([01](?:\.\d*)?))?")


class Request:
    """The context of every resolver and route."""

    __slots__ = (
        "_caller", "_odds_turn", "_odds_work", "_watch", "busy", "dice", "has_fresh_seed", "has_left", "has_waited",
        "headers", "id", "key", "ledger_read", "ledger_turn", "locale", "receive", "scope", "services", "task",
    )  # fmt: skip

    def __init__(
        self, services: Services, scope: Scope, receive: Receive, authorization: bytes = b""
    ) -> None:
        """`authorization` is what a WebSocket's first message gave in place of the header."""
        self.services = services
        self.scope = scope
        self.receive = receive
        self.headers: dict[bytes, bytes] = dict(scope["headers"])
        self.key: bytes | None = None
        """The hash of its API key, if it has a valid one."""
        if services.access.has_keys:
            self.key = services.access.valid_key(authorization or self.headers.get(b"authorization", b""))
        given = self.headers.get(b"x-request-id")
        self.id = given if given and _REQUEST_ID.fullmatch(given) else b"%s-%x" % (_PROCESS, next(_SERIAL))
        accepted = self.headers.get(b"accept-language")
        self.locale = _preferred(accepted[:200]) if accepted else Locale.EN
        self.dice = DiceBudget(services.limits.dice)
        self.busy = 0.0
        """The seconds that its operations have taken, or will take to write out."""
        self.has_fresh_seed = False
        self.ledger_read = 0
        self.ledger_turn: asyncio.Lock | None = None
        self._odds_work = 0
        self._odds_turn: asyncio.Lock | None = None
        self._caller = ""
        self.task: asyncio.Task[Any] | None = None
        """What answers it over HTTP, and is cancelled if the client leaves while it waits."""
        self._watch: asyncio.Task[None] | None = None
        self.has_waited = self.has_left = False

    @property
    def caller(self) -> str:
        """Who is calling, in 16 hex digits: a hash of the API key, or else of the client's address."""
        if not self._caller:
            name = self.key or self.services.access.address(self.scope).encode()
            self._caller = sha256(name).hexdigest()[:16]
        return self._caller

    @property
    def lacks_key(self) -> bool:
        """Whether the service has API keys, and this request has none of them."""
        return self.services.access.has_keys and not self.key

    def require_key(self, *, or_room_token: bool = False) -> None:
        """Refuse a request that lacks a key. With `or_room_token`, what follows must check a room's token."""
        if self.lacks_key:
            token_is_enough = self.services.settings.room_token_is_enough
            if not (or_room_token and token_is_enough):
                aside = " Without one, only a valid call to a room is served." if token_is_enough else ""
                raise Unauthorized(f"Send a valid API key as `Authorization: Bearer <key>`.{aside}")

    async def count(self, operations: int = 1, *, counted: int = 0) -> None:
        """Count toward the rate limits. A request counts as one operation until its query has been read."""
        if self.services.access.has_rates and operations > counted:
            await self.services.access.count(self.scope, self.key, operations, counted=counted)

    def expect_to_wait(self) -> None:
        """From now on, drop the work if the client leaves. The body must have been read."""
        self.has_waited = True
        if self.task and not self._watch:
            self._watch = asyncio.create_task(self._cancel_on_leaving(self.task))

    def end(self) -> None:
        """The reply has been sent, or never will be."""
        self.task = None
        if self._watch:
            self._watch.cancel()

    async def _cancel_on_leaving(self, task: asyncio.Task[Any]) -> None:
        while (await self.receive())["type"] != "http.disconnect":
            pass
        self.has_left = True
        task.cancel()

    async def json(self) -> dict[str, Any]:
        """The body, which must be a JSON object."""
        cycle = self.scope.get(CYCLE)
        body = (cycle and whole_body(cycle, self.services.limits.body_bytes)) or await self.body()
        is_small = len(body) < _LARGE_BODY
        return json_object(body, "body") if is_small else await in_turns(json_object, body, "body")

    async def body(self) -> bytes:
        """The body, which must be within the limit."""
        most = self.services.limits.body_bytes
        declared = self.headers.get(b"content-length", b"")
        size = int(declared) if declared.isdigit() and len(declared) < 20 else 0
        body, more = b"", True
        while more and size <= most:
            message = await self.receive()
            body += message.get("body", b"")
            more, size = message.get("more_body", False), len(body)
        if size > most:
            raise LimitExceeded("bodyBytes", f"The body is over {most:,} bytes.", maximum=most, status=413)
        return body

    def parameters(self) -> dict[str, str]:
        """The query string."""
        try:
            pairs = parse_qsl(self.scope["query_string"].decode(), True, errors="strict", max_num_fields=50)
        except ValueError:
            raise BadInput("", "The query string is not UTF-8, or has too many fields.", status=400) from None
        found: dict[str, str] = {}
        for name, value in pairs:
            if found.setdefault(name, value) != value:
                raise BadInput("", f"The parameter {quoted(name)} is given twice.", status=400)
        return found

    def envelope(self, arguments: Mapping[str, Any]) -> Envelope:
        """Read a call's seed, faces, rulings and locale."""
        locale = arguments.get("locale")
        return Envelope.read(
            arguments.get("seed"),
            arguments.get("faces"),
            arguments.get("rulings"),
            self.locale if locale is None else locale,
        )

    def resolve(self, operation: Operation[Any, Any], input: Input, envelope: Envelope) -> Resolution[Any]:
        """Resolve a call on this request's budgets of dice and time. It may be long, so run it `in_turns`."""
        started = self.begin()
        if envelope.seed is None and envelope.faces is None:
            self.has_fresh_seed = True
        try:
            resolution = operation.resolve(input, envelope, self.services.limits, self.dice)
        except ArbitreError as error:
            metrics.count_operation(operation.name, error.code)
            raise
        finally:
            self.busy += clock() - started
        self.busy += resolution.step_count * SECONDS_PER_OBJECT
        metrics.count_operation(operation.name, "OK")
        return resolution

    def begin(self) -> float:
        """The time now, if the request may do more work. One call is bounded by its input; a hundred are not."""
        most = self.services.limits.request_milliseconds
        if self.busy * 1000 > most:
            message = "This request has too many heavy operations. Send the rest in another."
            raise LimitExceeded("requestMilliseconds", message, maximum=most)
        return clock()

    async def odds(
        self, operation: Operation[Any, Any], input: Input, envelope: Envelope, path: str
    ) -> dict[str, Any]:
        """The odds of one path, as JSON."""
        return raising((await self.odds_of_each(operation, input, envelope, [path]))[path])

    async def odds_of_each(
        self, operation: Operation[Any, Any], input: Input, envelope: Envelope, paths: Sequence[str]
    ) -> Found:
        """Odds from one set of plays. A request's odds take turns, so it holds one place in the queue at a time."""
        limits = self.services.limits
        self._odds_turn = self._odds_turn or asyncio.Lock()
        async with self._odds_turn:
            if self._odds_work >= limits.request_odds_work:
                raise too_many_odds(limits)
            try:
                work, odds = await self.services.odds.odds(operation, input, paths, envelope.rulings)
            except ArbitreError as error:
                self._odds_work += limits.odds_work if isinstance(error, LimitExceeded) else 0
                error.locale = envelope.locale
                raise
            self._odds_work += work
            for each in odds.values():
                if isinstance(each, ArbitreError):
                    each.locale = envelope.locale
            return odds


def raising(odds: dict[str, Any] | ArbitreError) -> dict[str, Any]:
    """One path's odds, unless it has failed."""
    if isinstance(odds, ArbitreError):
        raise odds
    return odds


def json_object(text: bytes | str, name: str) -> dict[str, Any]:
    """Parse what must be a JSON object."""
    try:
        value = orjson.loads(text)
    except orjson.JSONDecodeError as error:
        raise BadInput(name, f"is not valid JSON: {error}", status=400) from None
    if not isinstance(value, dict):
        raise BadInput(name, "must be a JSON object", status=400)
    return value


@lru_cache(maxsize=256)
def _preferred(accept_language: bytes) -> Locale:
    matches = (_LANGUAGE.fullmatch(each) for each in accept_language.lower().replace(b" ", b"").split(b","))
    offers = [(float(match[2] or 1), match[1]) for match in matches if match]
    weight, language = max(offers, key=lambda offer: offer[0], default=(0, b"en"))
    return Locale(language.decode().upper()) if weight else Locale.EN
