"""The one middleware: request id, CORS, access, errors, metrics and the access log, then the route.

Plain routes are found in a dict and answered whole. Streams and paths with parameters go on to Starlette.
"""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from arbitre.api import metrics
from arbitre.api.connection import WRITE_WHOLE
from arbitre.api.logs import log
from arbitre.api.replies import Headers, Reply, problem, reportable, wrong_method
from arbitre.api.services import Services
from arbitre.api.visit import Visit
from arbitre.errors import ArbitreError

_ALWAYS: Headers = (
    (b"x-content-type-options", b"nosniff"),
    (b"access-control-expose-headers", b"Retry-After, X-Request-Id"),
)


@dataclass(frozen=True, slots=True)
class Endpoint:
    """A route with a fixed path. `label` names it in metrics; a public one needs no key and is not counted."""

    answer: Callable[[Visit], Awaitable[Reply]]
    methods: tuple[str, ...]
    label: str
    is_public: bool = False
    refusal: Callable[[ArbitreError, Visit], Reply] = lambda error, _: problem(error)


class Gate:
    """The ASGI application. Routes inside Starlette find their `Visit` in `scope["visit"]`, and admit it."""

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
        visit = Visit(self.services, scope, receive)
        endpoint = self.endpoints.get(scope["path"])
        if scope["type"] == "websocket":
            return await self.router({**scope, "visit": visit}, receive, send)
        if scope["method"] == "OPTIONS" and b"access-control-request-method" in visit.headers:
            return await self._send(_preflight(visit), visit, send, "preflight", started)
        if endpoint is None:
            return await self._route(visit, send, started)
        if scope["method"] == "GET" and endpoint.label == "graphql" and _is_a_browser(visit):
            endpoint = self.endpoints["/graphiql"]
        try:
            if scope["method"] not in endpoint.methods:
                raise wrong_method(*endpoint.methods)
            if not (self.services.access.is_open or endpoint.is_public):
                await self.services.access.admit(scope, visit.headers.get(b"authorization", b""))
            reply = await endpoint.answer(visit)
        except Exception as error:
            reply = endpoint.refusal(reportable(error, visit), visit)
        return await self._send(reply, visit, send, endpoint.label, started)

    async def _route(self, visit: Visit, send: Send, started: float) -> None:
        label = "rooms" if visit.scope["path"].startswith("/v1/rooms") else "other"
        has_begun = False

        async def send_with_headers(message: Message) -> None:
            nonlocal has_begun
            if message["type"] == "http.response.start":
                has_begun = True
                message["headers"] = [*message.get("headers", ()), *self._headers(visit)]
                self._record(visit, label, message["status"], started)
            await send(message)

        try:
            await self.router({**visit.scope, "visit": visit}, visit.receive, send_with_headers)
        except Exception as error:
            reply = problem(reportable(error, visit))
            if not has_begun:
                await self._send(reply, visit, send, label, started)

    async def _send(self, reply: Reply, visit: Visit, send: Send, label: str, started: float) -> None:
        body, status, content_type, own = reply
        headers = [*own, *self._headers(visit)]
        if status not in (204, 304):
            headers += (b"content-type", content_type), (b"content-length", b"%d" % len(body))
        self._record(visit, label, status, started)
        # The requests that arrived together now write together: system calls between them slow the interpreter.
        await asyncio.sleep(0)
        # Taken out of the scope, which it refers to, so that a finished request is freed at once.
        write_whole = visit.scope.pop(WRITE_WHOLE, None)
        if write_whole and not self.services.settings.otel and write_whole(status, headers, body):
            return
        await send({"type": "http.response.start", "status": status, "headers": headers})
        await send({"type": "http.response.body", "body": body})

    def _headers(self, visit: Visit) -> Headers:
        if self._to_anyone:
            return (*self._to_anyone, (b"x-request-id", visit.id))
        origin = visit.headers.get(b"origin", b"")
        allowed = [(b"access-control-allow-origin", origin)] if origin in self._origins else []
        return (*_ALWAYS, *allowed, (b"vary", b"Origin"), (b"x-request-id", visit.id))

    def _record(self, visit: Visit, label: str, status: int, started: float) -> None:
        seconds = perf_counter() - started
        metrics.count_request(label, status, seconds)
        if self.services.settings.access_log and label != "probe":
            fields = {
                "requestId": visit.id.decode(),
                "method": visit.scope["method"],
                # Any other path is the caller's own text, and could hold anything.
                "route": visit.scope["path"] if visit.scope["path"] in self.endpoints else label,
                "status": status,
                "ms": round(seconds * 1000, 2),
            }
            log.info("request", extra={"fields": fields})


def _is_a_browser(visit: Visit) -> bool:
    return b"text/html" in visit.headers.get(b"accept", b"") and not visit.scope["query_string"]


def _preflight(visit: Visit) -> Reply:
    headers = (
        (b"access-control-allow-methods", b"GET, POST, DELETE"),
        (b"access-control-allow-headers", visit.headers.get(b"access-control-request-headers", b"*")),
        (b"access-control-max-age", b"7200"),
    )
    return Reply(b"", 204, headers=headers)
