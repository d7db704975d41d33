"""The routes under /v1/rooms."""

import re
from collections.abc import Awaitable, Callable
from typing import Any

import orjson
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from arbitre.api.replies import wrong_method
from arbitre.api.rooms.streams import send_events
from arbitre.api.visit import Visit
from arbitre.engine.wire import read
from arbitre.errors import BadInput, Unauthorized, quoted
from arbitre.rooms import NewSeat, Page, RoomSettings, View

Answer = Callable[[Visit], Awaitable[tuple[int, object]]]
"""Gives a status, and JSON or None."""


def room_routes() -> list[Route]:
    """Every route of rooms."""
    return [
        Route("/v1/rooms", _Methods(POST=_open)),
        Route("/v1/rooms/{id}", _Methods(GET=_read, DELETE=_delete)),
        Route("/v1/rooms/{id}/close", _Methods(POST=_close)),
        Route("/v1/rooms/{id}/export", _Methods(GET=_export)),
        Route("/v1/rooms/{id}/seats", _Methods(POST=_issue_seat)),
        Route("/v1/rooms/{id}/seats/{name:path}", _Methods(DELETE=_revoke_seat)),
        Route("/v1/rooms/{id}/tickets", _Methods(POST=_issue_ticket)),
        Route("/v1/rooms/{id}/events", _Events()),
    ]


class _Methods:
    """One path's answers, by method."""

    def __init__(self, **answers: Answer) -> None:
        self._answers = answers

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] not in self._answers:
            raise wrong_method(*self._answers)
        visit = await _admitted(scope, needs_key=True)
        answer = self._answers[scope["method"]]
        if answer is not _read:
            _parameters(visit)
        status, body = await answer(visit)
        content, media_type = (None, None) if body is None else (orjson.dumps(body), "application/json")
        await Response(content, status, {"cache-control": "no-store"}, media_type)(scope, receive, send)


class _Events:
    """Server-sent events, for a token or a ticket."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "GET":
            raise wrong_method("GET")
        given = _parameters(scope["visit"], "after", "ticket")
        ticket = given.pop("ticket", None)
        visit = await _admitted(scope, needs_key=ticket is None)
        after = _page(given).after
        if resumed := visit.headers.get(b"last-event-id"):
            try:
                after = _page({"after": resumed.decode("latin-1")}).after
            except BadInput as error:
                raise BadInput("Last-Event-ID", error.message) from None
        view = await (_view(visit) if ticket is None else visit.services.rooms.redeem(_room(visit), ticket))
        await send_events(visit, view, after, send)


async def _open(visit: Visit) -> tuple[int, object]:
    has_body = visit.headers.get(b"content-length", b"0") != b"0" or b"transfer-encoding" in visit.headers
    settings = read(RoomSettings, await visit.json() if has_body else {}, "")
    return 201, await visit.services.rooms.open(settings)


async def _read(visit: Visit) -> tuple[int, object]:
    page = _page(_parameters(visit, "after", "first"))
    rooms, view = visit.services.rooms, await _view(visit)
    return 200, rooms.describe(view) | {"entries": await rooms.entries(view, page)}


async def _close(visit: Visit) -> tuple[int, object]:
    rooms = visit.services.rooms
    return 200, rooms.describe(await rooms.close(_room(visit), _token(visit)))


async def _delete(visit: Visit) -> tuple[int, object]:
    await visit.services.rooms.delete(_room(visit), _token(visit))
    return 204, None


async def _export(visit: Visit) -> tuple[int, object]:
    return 200, await visit.services.rooms.export(await _view(visit))


async def _issue_seat(visit: Visit) -> tuple[int, object]:
    seat = read(NewSeat, await visit.json(), "")
    return 201, await visit.services.rooms.issue_seat(_room(visit), _token(visit), seat)


async def _revoke_seat(visit: Visit) -> tuple[int, object]:
    await visit.services.rooms.revoke_seat(_room(visit), _token(visit), visit.scope["path_params"]["name"])
    return 204, None


async def _issue_ticket(visit: Visit) -> tuple[int, object]:
    return 201, visit.services.rooms.ticket(await _view(visit))


async def _admitted(scope: Scope, *, needs_key: bool) -> Visit:
    visit: Visit = scope["visit"]
    visit.scope = scope  # The router's, which has the path's parameters.
    await visit.services.access.admit(scope, visit.headers.get(b"authorization", b""), needs_key=needs_key)
    return visit


def _room(visit: Visit) -> str:
    return str(visit.scope["path_params"]["id"])


def _token(visit: Visit) -> str:
    if token := visit.headers.get(b"room-token"):
        return token.decode("latin-1")
    raise Unauthorized("Send one of the room's tokens in the Room-Token header.")


async def _view(visit: Visit) -> View:
    return await visit.services.rooms.view(_room(visit), _token(visit))


def _parameters(visit: Visit, *known: str) -> dict[str, str]:
    given = visit.parameters()
    if "token" in given:
        raise BadInput("token", "must go in the Room-Token header, since URLs end up in logs")
    for name in given:
        if name not in known:
            raise BadInput("", f"unknown parameter {quoted(name)}. Valid: {', '.join(known) or 'none'}.")
    return given


def _page(given: dict[str, str]) -> Page:
    numbers: dict[str, Any] = {
        name: int(text) if re.fullmatch("-?[0-9]{1,18}", text) else text for name, text in given.items()
    }
    return read(Page, numbers, "")
