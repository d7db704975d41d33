"""Replies, and errors as REST and GraphQL each report them."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from http import HTTPStatus
from typing import Any

import orjson

from arbitre.api.http.request import Request
from arbitre.api.monitoring import metrics
from arbitre.api.monitoring.logs import log
from arbitre.errors import ArbitreError, BadInput, TryLater

Headers = Sequence[tuple[bytes, bytes]]

JSON = b"application/json"
NO_STORE: Headers = ((b"cache-control", b"no-store"),)
_VARY = b"Accept, Accept-Language"


@dataclass(slots=True)
class Reply:
    """An HTTP reply."""

    body: bytes
    status: int = 200
    content_type: bytes = JSON
    headers: Headers = NO_STORE
    is_constant: bool = False
    """Whether the body is one of a fixed few, which are compressed once and kept."""
    rest: AsyncGenerator[bytes, None] | None = None
    """What follows `body`, asked for only as fast as the client reads. If it raises, the connection is cut."""


class Internal(ArbitreError):
    """A fault of ours. The caller gets the request's id, and the log gets the stack."""

    code = "INTERNAL"
    status = 500


def reportable(error: BaseException, request: Request) -> ArbitreError:
    """Count an error, and hide it behind the request's id if it was not meant for the caller."""
    if not isinstance(error, ArbitreError):
        log.error("unexpected error", exc_info=error, extra={"fields": {"requestId": request.id.decode()}})
        error = Internal(
            f"The server failed. Its log has the details under the request id {request.id.decode()}."
        )
    metrics.ERRORS.labels(error.code).inc()
    return error


def extensions(error: ArbitreError) -> dict[str, Any]:
    """An error's code and what it carries."""
    return {"code": error.code, **error.details_in(error.locale)}


def error_headers(error: ArbitreError) -> Headers:
    """The headers that an error's status calls for."""
    if isinstance(error, TryLater):
        return (*NO_STORE, (b"retry-after", b"%d" % error.retry_after))
    if allowed := error.details.get("allow"):
        return (*NO_STORE, (b"allow", allowed.encode()))
    return (*NO_STORE, (b"www-authenticate", b"Bearer")) if error.status == 401 else NO_STORE


def problem(error: ArbitreError) -> Reply:
    """An RFC 9457 problem."""
    title = HTTPStatus(error.status).phrase
    body = {"type": "about:blank", "title": title, "status": error.status, "detail": str(error)}
    return Reply(
        orjson.dumps(body | extensions(error)),
        error.status,
        b"application/problem+json",
        error_headers(error),
    )


def wrong_method(*allowed: str) -> ArbitreError:
    """The error for a method that a route does not take."""
    error = BadInput("", f"This route takes {' or '.join(allowed)}.", status=405)
    error.details["allow"] = ", ".join(allowed)
    return error


def caching(request: Request) -> Headers:
    """Let a GET be cached unless it drew a fresh seed. An hour, since a release may correct a result."""
    if request.scope["method"] == "POST" or request.has_fresh_seed:
        return NO_STORE
    if request.services.settings.api_keys:
        return (b"cache-control", b"private, max-age=3600"), (b"vary", _VARY + b", Authorization")
    return (b"cache-control", b"public, max-age=3600"), (b"vary", _VARY)
