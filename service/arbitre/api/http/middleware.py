"""The one middleware: request id, CORS, access, errors, metrics and the access log, then the route.

Plain routes are found in a dict and answered whole. Streams and paths with parameters go on to Starlette.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from arbitre.api.http.connection import CYCLE
from arbitre.api.http.replies import Headers, Reply, problem, reportable, wrong_method
from arbitre.api.http.request import Request
from arbitre.api.http.sending import send_reply
from arbitre.api.monitoring import metrics
from arbitre.api.monitoring.logs import log
from arbitre.api.services import Services
from arbitre.errors import ArbitreError
from arbitre.turns import ASKER

CLIENT_LEFT = 499
"""In metrics and logs, the status of a request that was dropped because its client left. The number is nginx's."""

_ALWAYS: Headers = (
    (b"x-content-type-options", b"nosniff"),
    (b"access-control-expose-headers", b"Retry-After, X-Request-Id"),
)


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A route with a fixed path. `label` names it in metrics; a public one needs no key and is not counted.

    One that `serves_rooms` may be reached without a key, and must then refuse all but a call to a room.
    """

    answer: Callable[[Request], Awaitable[Reply]]
    methods: tuple[str, ...]
    label: str
    is_public: bool = False
    serves_rooms: bool = False
    refusal: Callable[[ArbitreError, Request], Reply] = lambda error, _: problem(error)


class Middleware:
    """The ASGI application. Routes inside Starlette find their `Request` in `scope["request"]`, and check its key."""

    def __init__(self, services: Services, endpoints: Mapping[str, Endpoint], router: ASGIApp) -> None:
        self.services = services
        self.endpoints = endpoints
        self.router = router
        self._origins = {origin.encode() for origin in services.settings.cors_origins}
        self._to_anyone = (
            (*_ALWAYS, (b"access-control-allow-origin", b"*")) if b"*" in self._origins else None
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.router(scope, receive, send)
        started = perf_counter()
        request = Request(self.services, scope, receive)
        if scope["type"] == "websocket":
            return await self.router({**scope, "request": request}, receive, send)
        if scope["method"] == "OPTIONS" and b"access-control-request-method" in request.headers:
            return await self._send(_preflight(request), request, send, "preflight", started)
        endpoint = self.endpoints.get(scope["path"])
        request.task = asyncio.current_task()
        ASKER.set(request)
        try:
            if endpoint:
                await self._answer(endpoint, request, send, started)
            else:
                await self._route(request, send, started)
        except asyncio.CancelledError:
            if not request.has_left:
                raise
        finally:
            request.end()

    async def _answer(self, endpoint: Endpoint, request: Request, send: Send, started: float) -> None:
        method = request.scope["method"]
        if method == "GET" and endpoint.label == "graphql" and _is_a_browser(request):
            endpoint = self.endpoints["/graphiql"]
        try:
            if self.services.access.has_rates and not endpoint.is_public:
                await request.count()
            if method not in endpoint.methods:
                raise wrong_method(*endpoint.methods)
            if self.services.access.has_keys and not endpoint.is_public:
                request.require_key(or_room_token=endpoint.serves_rooms)
            reply = await endpoint.answer(request)
        except asyncio.CancelledError:
            self._record(request, endpoint.label, CLIENT_LEFT, started)
            raise
        except Exception as error:
            reply = endpoint.refusal(reportable(error, request), request)
        await self._send(reply, request, send, endpoint.label, started)

    async def _route(self, request: Request, send: Send, started: float) -> None:
        label = "rooms" if request.scope["path"].startswith("/v1/rooms") else "other"
        has_begun = False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun = True
                message["headers"] = [*message.get("headers", ()), *self._headers(request)]
                self._record(request, label, message["status"], started)
            await send(message)

        try:
            await request.count()
            await self.router({**request.scope, "request": request}, request.receive, send_with_headers)
        except Exception as error:
            reply = problem(reportable(error, request))
            if not has_begun:
                await self._send(reply, request, send, label, started)

    async def _send(self, reply: Reply, request: Request, send: Send, label: str, started: float) -> None:
        self._record(request, label, reply.status, started)
        # Taken out of the scope, which it refers to, so that a finished request is freed at once.
        cycle = request.scope.pop(CYCLE, None)
        try:
            await send_reply(
                reply, request, send, self._headers(request), None if self.services.settings.otel else cycle
            )
        except Exception as error:
            # A stream broke off. The server cuts the connection, so that the client cannot take it for whole.
            reportable(error, request)

    def _headers(self, request: Request) -> Headers:
        if self._to_anyone:
            return (*self._to_anyone, (b"x-request-id", request.id))
        origin = request.headers.get(b"origin", b"")
        allowed = [(b"access-control-allow-origin", origin)] if origin in self._origins else []
        return (*_ALWAYS, *allowed, (b"vary", b"Origin"), (b"x-request-id", request.id))

    def _record(self, request: Request, label: str, status: int, started: float) -> None:
        seconds = perf_counter() - started
        metrics.count_request(label, status, seconds)
        if self.services.settings.access_log and label != "probe":
            fields = {
                "requestId": request.id.decode(),
                "method": request.scope["method"],
                # Any other path is the caller's own text, and could hold anything.
                "route": request.scope["path"] if request.scope["path"] in self.endpoints else label,
                "status": status,
                "ms": round(seconds * 1000, 2),
            }
            log.info("request", extra={"fields": fields})


def _is_a_browser(request: Request) -> bool:
    return b"text/html" in request.headers.get(b"accept", b"") and not request.scope["query_string"]


def _preflight(request: Request) -> Reply:
    headers = (
        (b"access-control-allow-methods", b"GET, POST, PUT, DELETE"),
        (b"access-control-allow-headers", request.headers.get(b"access-control-request-headers", b"*")),
        (b"access-control-max-age", b"7200"),
    )
    return Reply(b"", 204, headers=headers)
