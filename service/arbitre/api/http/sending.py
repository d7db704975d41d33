"""Writing a reply out: its JSON, its compression, and its parts if it is streamed."""

import re
import zlib
from collections.abc import AsyncGenerator
from contextlib import aclosing
from functools import cache
from typing import Any

import orjson
from starlette.types import Send

from arbitre.api.http.connection import write_whole
from arbitre.api.http.replies import Headers, Reply
from arbitre.api.http.request import Request
from arbitre.turns import in_turns, once_in_turns

LARGE_BYTES = 8 * 1024
"""A smaller reply goes in one round trip as it is."""

_TAKES_GZIP = re.compile(rb"\bgzip\b(?! ?; ?q=0(\.0*)? ?(,|$))")
_GZIP_FORMAT = 31
_PIECE_BYTES = 128 * 1024
_LEVELS_APART = 4
"""Down to each field of each operation's result, in a GraphQL reply."""


async def json_of(value: object, request: Request) -> bytes:
    """A reply's JSON. If it was slow to make it may be large, and is written in parts: orjson cannot be paused."""
    if request.has_waited:
        return await in_turns(_in_parts, value)
    return orjson.dumps(value)


async def send_reply(
    reply: Reply,
    request: Request,
    send: Send,
    more_headers: Headers = (),
    cycle: Any = None,
) -> None:
    """Send a reply, gzipped if it is large and the client takes that."""
    body, status, is_constant, rest = reply.body, reply.status, reply.is_constant, reply.rest
    headers = [*reply.headers, *more_headers]
    if rest or is_constant or len(body) >= LARGE_BYTES:
        headers.append((b"vary", b"Accept-Encoding"))
        if _TAKES_GZIP.search(request.headers.get(b"accept-encoding", b"")):
            headers.append((b"content-encoding", b"gzip"))
            if rest:
                body, rest = b"", _gzipped_stream(body, rest)
            else:
                body = await (once_in_turns(_gzipped_once, body) if is_constant else in_turns(_gzipped, body))
    if status not in (204, 304):
        headers.append((b"content-type", reply.content_type))
        if not rest:
            headers.append((b"content-length", b"%d" % len(body)))
    if cycle and not rest and write_whole(cycle, status, headers, body):
        return
    await send({"type": "http.response.start", "status": status, "headers": headers})
    if rest:
        request.expect_to_wait()
        async with aclosing(rest):
            await send({"type": "http.response.body", "body": body, "more_body": True})
            async for part in rest:
                await send({"type": "http.response.body", "body": part, "more_body": True})
    await send({"type": "http.response.body", "body": b"" if rest else body})


def _in_parts(value: object) -> bytes:
    return orjson.dumps(_written_apart(value, _LEVELS_APART))


def _written_apart(value: Any, levels: int) -> Any:
    if levels and type(value) is dict:
        return {key: _written_apart(part, levels - 1) for key, part in value.items()}
    return orjson.Fragment(orjson.dumps(value))


def _gzipped(body: bytes, level: int = 3) -> bytes:
    compressor = zlib.compressobj(level, wbits=_GZIP_FORMAT)
    return _compress(compressor, body) + compressor.flush()


@cache
def _gzipped_once(body: bytes) -> bytes:
    return _gzipped(body, 6)


async def _gzipped_stream(first: bytes, rest: AsyncGenerator[bytes, None]) -> AsyncGenerator[bytes, None]:
    compressor = zlib.compressobj(3, wbits=_GZIP_FORMAT)
    async with aclosing(rest):
        yield await in_turns(_compress, compressor, first)
        async for part in rest:
            yield await in_turns(_compress, compressor, part)
    yield compressor.flush()


def _compress(compressor: "zlib._Compress", text: bytes) -> bytes:
    """Piece by piece, so that it can be paused in between."""
    starts = range(0, len(text), _PIECE_BYTES)
    return b"".join([compressor.compress(text[start : start + _PIECE_BYTES]) for start in starts])
