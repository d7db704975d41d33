"""Live entries on the wire: what WebSocket subscriptions share with server-sent events, and the latter."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, asynccontextmanager, suppress

import orjson
from starlette.types import Message, Send

from arbitre.api.http.replies import NO_STORE, problem, reportable
from arbitre.api.http.request import Request
from arbitre.api.monitoring import metrics
from arbitre.rooms import Entry, View
from arbitre.turns import in_turns

_HEARTBEAT_SECONDS = 15
# Without the last, nginx holds events back until it has a buffer's worth.
_HEADERS = (*NO_STORE, (b"content-type", b"text/event-stream"), (b"x-accel-buffering", b"no"))

_last_encoded: tuple[Entry, dict[object, bytes]] = {}, {}


async def counted(feed: AsyncGenerator[Entry, None]) -> AsyncGenerator[Entry, None]:
    """The same entries, with their subscriber in the metrics."""
    with metrics.SUBSCRIBERS.track_inprogress():
        async with aclosing(feed):
            async for entry in feed:
                yield entry


async def encoded(entry: Entry, shape: Callable[[Entry], object] | None = None) -> bytes:
    """The JSON of an entry, or of what `shape` makes of it. Its subscribers ask one after another, and share it."""
    global _last_encoded
    if _last_encoded[0] is not entry:
        _last_encoded = entry, {}
    texts = _last_encoded[1]
    if shape not in texts:
        texts[shape] = await in_turns(lambda: orjson.dumps(shape(entry) if shape else entry))
    return texts[shape]


@asynccontextmanager
async def dropped_if_unread(send: Send, seconds: float) -> AsyncIterator[Send]:
    """A `send` that ends the whole block when its peer has stopped reading."""

    loop = asyncio.get_running_loop()
    sending: list[float] = []
    """When each send under way began. A timer for each would cost more than the send."""
    timer = loop.call_later(seconds, lambda: look())

    def look() -> None:
        nonlocal timer
        left = seconds - (loop.time() - sending[0] if sending else 0)
        if left > 0:
            timer = loop.call_later(left, look)
        elif not deadline.expired():
            deadline.reschedule(0)

    async def watched_send(message: Message) -> None:
        sending.append(began := loop.time())
        try:
            await send(message)
        finally:
            sending.remove(began)

    try:
        with suppress(TimeoutError):
            async with asyncio.timeout(None) as deadline:
                yield watched_send
    finally:
        timer.cancel()


async def send_events(request: Request, view: View, after: int, send: Send) -> None:
    """Stream a room until it closes, the client leaves or the server stops."""
    rooms = request.services.rooms
    feed = counted(rooms.follow(view, after, request.caller))
    async with dropped_if_unread(send, rooms.limits.send_seconds) as watched_send:

        async def write(text: bytes) -> None:
            await watched_send({"type": "http.response.body", "body": text, "more_body": True})

        async def relay() -> None:
            try:
                async with aclosing(feed):
                    async for entry in feed:
                        await write(b"id: %d\ndata: %s\n\n" % (entry["index"], await encoded(entry)))
                closed = rooms.describe(await rooms.refreshed(view))
                await write(b"event: closed\ndata: %s\n\n" % orjson.dumps(closed))
            except Exception as error:
                await write(b"event: problem\ndata: %s\n\n" % problem(reportable(error, request)).body)

        await watched_send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        endings = [
            asyncio.create_task(each) for each in (relay(), _gone(request), request.services.closing.wait())
        ]
        try:
            while not any(ending.done() for ending in endings):
                await write(b":\n\n")
                await asyncio.wait(endings, timeout=_HEARTBEAT_SECONDS, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for ending in endings:
                ending.cancel()
            await asyncio.gather(*endings, return_exceptions=True)
        await watched_send({"type": "http.response.body", "body": b""})


async def _gone(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
