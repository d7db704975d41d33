"""An HTTP connection: uvicorn's, with what a public server needs, and less work for each reply.

It reads one request at a time, declines upgrades other than WebSocket, and tells the watchdog what it holds.
It builds on uvicorn's internals, hence the upper bound in pyproject.toml.
"""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from time import monotonic
from typing import Any
from urllib.parse import unquote

import httptools
from uvicorn.protocols.http.flow_control import HIGH_WATER_LIMIT
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from arbitre.api.http.convoy import answer_soon, write_soon
from arbitre.api.http.watchdog import Watchdog, Watched

HEAD_BYTES = 128 * 1024
"""uvicorn keeps a URL and headers of any size, before any key is checked."""
MOST_HEADERS = 200
PIECE_BYTES = 1024
"""The parser cannot be stopped, and one read can hold thousands of requests. So it is given this much at a time."""
PARSED_SIZE = 8
"""About how many times larger a body is as Python objects."""
QUEUED_REQUEST_BYTES = 3_000

CYCLE = "arbitre.cycle"
"""The key in a request's scope of what `whole_body` and `write_whole` take."""
_OWN_KEYS = ("method", "headers", "path", "raw_path", "query_string", "http_version", CYCLE)


class Connection(HttpToolsProtocol, Watched):
    """One client, until it leaves or is upgraded to a WebSocket."""

    _head_bytes = 0
    _head_held = 0
    _body_held = 0
    _answering: RequestResponseCycle | None = None
    _next_is_held = _is_upgrade = False

    def __init__(self, watchdog: Watchdog, **options: Any) -> None:
        super().__init__(**options)
        self.watchdog = watchdog
        self._unparsed = bytearray()

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.watchdog.watch(self)
        self.reading_since = self.active_at
        self._scope = {
            "type": "http",
            "asgi": {"version": self.asgi_version, "spec_version": "2.3"},
            "server": self.server,
            "client": self.client,
            "scheme": self.scheme,
            "root_path": "",
            **dict.fromkeys(_OWN_KEYS),
        }

    def connection_lost(self, exc: Exception | None) -> None:
        self.watchdog.forget(self)
        self._stop_answering()
        super().connection_lost(exc)

    def cut(self) -> None:
        self._stop_answering()
        super().cut()

    def send_400_response(self, msg: str) -> None:
        self._stop_answering()
        super().send_400_response(msg)

    def held_bytes(self) -> int:
        body = self._body_held * (PARSED_SIZE if self.reading_since is None else 1)
        waiting = len(self._unparsed) + len(self.pipeline) * QUEUED_REQUEST_BYTES
        return self._head_bytes + self._head_held + body + waiting

    def data_received(self, data: bytes) -> None:
        self._unparsed += data
        self._parse()
        if len(data) > PIECE_BYTES or self.pipeline:
            self.watchdog.note(self.held_bytes())

    def on_message_begin(self) -> None:
        self.reading_since = self.active_at = monotonic()
        self.url, self.headers, self.expect_100_continue = b"", [], False

    def on_headers_complete(self) -> None:
        parser, headers = self.parser, self.headers
        if len(headers) > MOST_HEADERS:
            raise ValueError("too many headers")  # The parser reports it as its own error.
        self._head_held, self._head_bytes = self._head_bytes, 0
        scope: Any = self._scope.copy()
        scope["method"], scope["headers"], self.scope = parser.get_method().decode("ascii"), headers, scope
        # The parser skips the body of any request for an upgrade, so none may be answered as it stands.
        self._is_upgrade = parser.should_upgrade()
        if self._is_upgrade:
            return
        url, version = httptools.parse_url(self.url), parser.get_http_version()
        path = url.path.decode("ascii")
        scope["path"], scope["raw_path"] = unquote(path) if "%" in path else path, url.path
        scope["query_string"], scope["http_version"] = url.query or b"", version
        keep_alive = version != "1.0" and parser.should_keep_alive() and monotonic() < self.deadline
        before, self.cycle = self.cycle, RequestResponseCycle(
            scope, self.transport, self.flow, self.logger, self.access_logger, False,
            self.server_state.default_headers, asyncio.Event(), self.expect_100_continue, keep_alive,
            self.on_response_complete,
        )  # fmt: skip
        scope[CYCLE] = self.cycle
        if before is None or before.response_complete:
            self._start_asgi_task(self.cycle, self.app)
        else:
            self.flow.pause_reading()
            self.pipeline.appendleft((self.cycle, self.app))

    def on_body(self, body: bytes) -> None:
        self._head_bytes, cycle = 0, self.cycle
        if not cycle.response_complete:
            self._body_held += len(body)
            cycle.body += body
            if len(cycle.body) > HIGH_WATER_LIMIT:
                self.flow.pause_reading()
            cycle.message_event.set()

    def on_message_complete(self) -> None:
        self.reading_since = None
        if not self._is_upgrade:
            self.cycle.more_body = False
            self.cycle.message_event.set()

    def on_response_complete(self) -> None:
        """Go on to the next request, but not while the client leaves the last reply unread."""
        self.active_at = monotonic()
        self._body_held = 0
        if self.transport.is_closing():
            return
        if not self.pipeline:
            self.is_idle = True
        elif self.flow.write_paused:
            self._next_is_held = True
        else:
            self._start_asgi_task(*self.pipeline.pop())
        if self._unparsed or self.flow.read_paused:
            self._parse()

    def pause_writing(self) -> None:
        super().pause_writing()
        self.watchdog.note(self.transport.get_write_buffer_size())

    def resume_writing(self) -> None:
        super().resume_writing()
        self.unread_since = None
        if self._next_is_held:
            self._next_is_held = False
            self.on_response_complete()
        else:
            self._parse()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering, self.is_idle = cycle, False
        answer_soon(cycle.run_asgi(app), self.tasks)

    def _stop_answering(self) -> None:
        """uvicorn tells only the last request that it has read, and only a pass of the event loop later."""
        if self._answering and not self._answering.response_complete:
            self._answering.disconnected = True
            self._answering.message_event.set()

    def _parse(self) -> None:
        while self._unparsed and not (self.pipeline or self.flow.write_paused or self.transport.is_closing()):
            piece = _next_piece(self._unparsed)
            self._head_bytes += len(piece)
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserError:
                return self.send_400_response("Invalid HTTP request received.")
            except httptools.HttpParserUpgrade as upgrade:
                if self._get_upgrade() == b"websocket":
                    self.watchdog.forget(self)
                    self.flow.resume_reading()
                    self._unparsed.clear()
                    return self.handle_websocket_upgrade()
                self._decline_upgrade(piece[upgrade.args[0] :])
            if self._head_bytes > HEAD_BYTES or len(self.headers or ()) > MOST_HEADERS:
                limits = f"{HEAD_BYTES:,} bytes or {MOST_HEADERS} lines"
                return self.send_400_response(f"The URL and headers are over {limits}.")
        if self._unparsed or self.pipeline:
            self.flow.pause_reading()
        elif self.flow.read_paused and (self.is_idle or len(self.cycle.body) <= HIGH_WATER_LIMIT):
            self.flow.resume_reading()
        return None

    def _decline_upgrade(self, rest: bytes) -> None:
        """Read the request again without its `Upgrade`. Java's client and `curl --http2` offer HTTP/2 that way."""
        method = self.parser.get_method()
        if method == b"CONNECT":
            return self.send_400_response("This server is not a proxy.")
        lines = [b"%s %s HTTP/%s" % (method, self.url, self.parser.get_http_version().encode())]
        lines += [b"%s: %s" % (name, value) for name, value in self.headers if name != b"upgrade"]
        self._unparsed[:0] = b"\r\n".join([*lines, b"", rest])
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
        return None


class WebSocketConnection(WebSocketsSansIOProtocol, Watched):
    """uvicorn's WebSocket, under the watchdog. Its own pings find a client that has gone silent."""

    is_idle = False

    def __init__(self, watchdog: Watchdog, **options: Any) -> None:
        super().__init__(**options)
        self.watchdog = watchdog
        self._unparsed = bytearray()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self.watchdog.watch(self)

    def connection_lost(self, exc: Exception | None) -> None:
        self.watchdog.forget(self)
        super().connection_lost(exc)

    def cut(self) -> None:
        self.disconnected = True
        super().cut()

    def held_bytes(self) -> int:
        fragments = (self.conn.current_size or 0) + 8 * len(self.frames)
        return len(self._unparsed) + len(self.conn.reader.buffer) + fragments

    def data_received(self, data: bytes) -> None:
        is_parsing = bool(self._unparsed)
        self._unparsed += data
        if not is_parsing:
            self._parse()
        self.watchdog.note(len(data))

    def pause_writing(self) -> None:
        super().pause_writing()
        self.watchdog.note(self.transport.get_write_buffer_size())

    def resume_writing(self) -> None:
        super().resume_writing()
        self.unread_since = None

    def _parse(self) -> None:
        """One piece in each pass of the event loop: a single read can hold 40,000 frames."""
        if self.transport.is_closing():
            return
        super().data_received(_next_piece(self._unparsed))
        if self._unparsed:
            self.transport.pause_reading()
            self.loop.call_soon(self._parse)
        elif not self.read_paused and not self.transport.is_closing():
            self.transport.resume_reading()


def _next_piece(unparsed: bytearray) -> bytes:
    piece = bytes(unparsed[:PIECE_BYTES])
    del unparsed[:PIECE_BYTES]
    return piece


def whole_body(cycle: RequestResponseCycle, most_bytes: int) -> bytes:
    """Take a body that has all arrived, as most have. Empty: this one must be read through ASGI."""
    if (
        cycle.more_body
        or cycle.disconnected
        or cycle.flow.read_paused
        or not 0 < len(cycle.body) <= most_bytes
    ):
        return b""
    body, cycle.body = bytes(cycle.body), bytearray()
    cycle.waiting_for_100_continue = False
    cycle.message_event.clear()
    return body


def write_whole(
    cycle: RequestResponseCycle, status: int, headers: Sequence[tuple[bytes, bytes]], body: bytes
) -> bool:
    """Send a reply in one system call, where ASGI takes two. False: this one must go through ASGI.

    The headers must be valid, and give the body's length.
    """
    if (
        cycle.disconnected
        or cycle.flow.write_paused
        or not cycle.keep_alive
        or cycle.scope["method"] == "HEAD"
        or len(body) > HIGH_WATER_LIMIT  # Joining would copy it.
    ):
        return False
    lines = b"\r\n".join(map(b": ".join, (*cycle.default_headers, *headers)))
    reply = b"".join((STATUS_LINE[status], lines, b"\r\n\r\n", body))
    cycle.response_started = cycle.response_complete = True
    cycle.waiting_for_100_continue = False
    cycle.message_event.set()
    write_soon(partial(_write, cycle.transport, reply, cycle.on_response))
    return True


def _write(transport: asyncio.Transport, reply: bytes, on_response: Callable[[], None]) -> None:
    if not transport.is_closing():
        transport.write(reply)
    on_response()
