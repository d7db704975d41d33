"""REST: a route for each operation, another for its odds, and a GET for plain rolls."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, partial
from typing import Annotated, Any

import orjson

from arbitre.api.http.middleware import Endpoint
from arbitre.api.http.replies import JSON, Reply, caching
from arbitre.api.http.request import MOST_ODDS_PATHS, Request, raising
from arbitre.api.http.sending import json_of
from arbitre.api.rest.fields import Picker, paths_in_a_url, picker_of_a_call
from arbitre.api.rest.search import answer_search
from arbitre.api.rooms.calls import play_in_room
from arbitre.catalog.listing import catalog
from arbitre.engine import Envelope, Field, Input, Locale, Operation, dump
from arbitre.engine.envelope import ARGUMENTS
from arbitre.engine.odds.paths import reader
from arbitre.engine.shapes import kind_of
from arbitre.engine.wire import read, read_field
from arbitre.errors import BadInput, nearest, quoted
from arbitre.rooms import Move, RoomCall
from arbitre.rooms.documents.calls import read_input
from arbitre.rulesets import operations
from arbitre.turns import in_turns, once_in_turns

ODDS_PATHS = kind_of(
    Annotated[tuple[Annotated[str, Field(max_length=200)], ...], Field(max_length=MOST_ODDS_PATHS)] | None
)
ROLL_PARAMETERS = ("notation", "dialect", "repeat", "seed", "locale", "fields")
_BODY_FIELDS = frozenset({"input", "odds", "room", "fields", *ARGUMENTS})

_LABEL_OR_GAP = re.compile(r"\[[^\]]*\]|#.*|^\s*/\w+ +|(?P<gap> +)", re.DOTALL)
_TERM_END = re.compile(r"(?:[\d)\]}!]|d%|[\d!][a-z]+|\bdf|@[\w.]+)$", re.IGNORECASE)
_TERM_START = re.compile(r"[\d({@]|d[\d%f(]|(?:floor|ceil|round|abs|min|max)\(", re.IGNORECASE)


def rest_endpoints() -> Iterator[tuple[str, Endpoint]]:
    """Each fixed route of the REST API."""
    yield "/v1/catalog", Endpoint(_catalog, ("GET", "HEAD"), "catalog")
    yield "/v1/search", Endpoint(answer_search, ("GET", "HEAD"), "catalog")
    for operation in operations():
        methods = ("GET", "POST") if operation.name == "roll" else ("POST",)
        yield operation.path, Endpoint(partial(_resolve, operation), methods, "rest", serves_rooms=True)
        yield operation.path + "/odds", Endpoint(partial(_odds_alone, operation), ("POST",), "odds")


def with_plus_signs(notation: str, dialect: str | None) -> str:
    """Undo a query string's reading of `+` as a space, wherever a space stands between two terms."""

    def restored(match: re.Match[str]) -> str:
        before = notation[max(match.start() - 100, 0) : match.start()]
        multiplies = (
            before[-1:] in ("x", "X") and dialect in (None, "STANDARD") and not re.search(r"@[\w.]+$", before)
        )
        if (
            match["gap"]
            and not multiplies
            and _TERM_END.search(before)
            and _TERM_START.match(notation, match.end())
        ):
            return "+".center(len(match[0]))
        return match[0]

    return _LABEL_OR_GAP.sub(restored, notation)


async def _catalog(request: Request) -> Reply:
    return Reply(
        await once_in_turns(_catalog_json, request.locale), headers=caching(request), is_constant=True
    )


@cache
def _catalog_json(locale: Locale) -> bytes:
    return orjson.dumps(dump(catalog(locale)))


async def _resolve(operation: Operation[Any, Any], request: Request) -> Reply:
    body = _roll_in_the_url(request) if request.scope["method"] == "GET" else await request.json()
    if request.lacks_key:
        await _require_room_token(body, request)
    if body.get("room") is None:
        answer, input, envelope, paths = await in_turns(_answer, operation, body, request, may_refuse=True)
        if paths:
            answer["odds"] = await _odds(request, operation, input, envelope, paths)
    else:
        input, envelope, paths, pick = await in_turns(_read_call, operation, body, request, may_refuse=True)
        answer = await _play(request, read(RoomCall, body["room"], "room"), operation, input, envelope, paths)
        if pick:
            answer = await in_turns(pick, answer) | ({"odds": answer["odds"]} if paths else {})
    return Reply(await json_of(answer, request), 200, JSON, caching(request))


def _answer(
    operation: Operation[Any, Any], body: dict[str, Any], request: Request
) -> tuple[dict[str, Any], Input, Envelope, tuple[str, ...]]:
    input, envelope, paths, pick = _read_call(operation, body, request)
    resolution = request.resolve(operation, input, envelope)
    return pick(resolution) if pick else resolution.as_json(), input, envelope, paths


async def _play(
    request: Request,
    room: RoomCall,
    operation: Operation[Any, Any],
    input: Any,
    envelope: Envelope,
    paths: tuple[str, ...],
) -> dict[str, Any]:
    if not paths:
        return (await play_in_room(request, room, operation, input, envelope))[0]
    # First, so that odds that fail leave no entry.
    expected = await _with_documents(request, room, operation, input, envelope)
    odds = await _odds(request, operation, expected, envelope, paths)
    answer, recorded = await play_in_room(request, room, operation, input, envelope)
    played = await in_turns(operation.read, recorded)
    if played != expected:  # another call has changed its documents in between
        odds = await _odds(request, operation, played, envelope, paths)
    return answer | {"odds": odds}


async def _with_documents(
    request: Request, room: RoomCall, operation: Operation[Any, Any], input: Any, envelope: Envelope
) -> Input:
    if isinstance(input, Input):
        return input
    return await request.services.rooms.input_of(room, Move(operation, input, envelope))


async def _odds(
    request: Request, operation: Operation[Any, Any], input: Input, envelope: Envelope, paths: tuple[str, ...]
) -> dict[str, Any]:
    found = await request.odds_of_each(operation, input, envelope, paths)
    return {path: raising(odds) for path, odds in found.items()}


async def _require_room_token(body: dict[str, Any], request: Request) -> None:
    """Playing would check the token too, but only after the odds have been worked out."""
    request.require_key(or_room_token=body.get("room") is not None)
    room = read(RoomCall, body["room"], "room")
    await request.services.rooms.view(room.id, room.token)


async def _odds_alone(operation: Operation[Any, Any], request: Request) -> Reply:
    body = await request.json()
    if body.get("fields") is not None:
        raise BadInput("fields", "odds alone have no other field to leave out")
    input, envelope, paths, _ = await in_turns(_read_call, operation, body, request, may_refuse=True)
    if body.get("room") is not None and isinstance(input, Input):
        raise BadInput("room", "odds alone roll nothing, and so take a room only for the documents of a ref")
    if not paths:
        raise BadInput("odds", 'must name at least one result field, such as ["total"]')
    if not isinstance(input, Input):
        input = await _with_documents(
            request, read(RoomCall, body["room"], "room"), operation, input, envelope
        )
    odds = await _odds(request, operation, input, envelope, paths)
    return Reply(await json_of({"operation": operation.name, "odds": odds}, request))


def _read_call(
    operation: Operation[Any, Any], body: dict[str, Any], request: Request
) -> tuple[Any, Envelope, tuple[str, ...], Picker | None]:
    """The input is validated, unless it has refs to a room's documents."""
    if not body.keys() <= _BODY_FIELDS:
        _refuse_unknown(body, _BODY_FIELDS, "body", "field")
    if "input" not in body:
        raise BadInput("input", "is required")
    if isinstance(body.get("rulings"), dict):
        raise BadInput("rulings", 'must be a list of {"id", "option"}')
    paths = () if body.get("odds") is None else _odds_paths(operation, body["odds"])
    in_room, pick = body.get("room") is not None, None
    if (fields := body.get("fields")) is not None:
        pick = picker_of_a_call(fields, operation.result_type, in_room=in_room, has_odds=bool(paths))
    envelope = request.envelope(body)
    given, locale = body["input"], envelope.locale
    input = read_input(operation, given, locale) if in_room else operation.read(given, locale)
    return input, envelope, paths, pick


def _odds_paths(operation: Operation[Any, Any], given: object) -> tuple[str, ...]:
    paths: tuple[str, ...] = read_field(ODDS_PATHS, given, "odds")
    for index, path in enumerate(paths):
        try:
            reader(operation.result_type, path)
        except BadInput as error:
            raise BadInput(f"odds.{index}", error.message) from None
    return paths


def _roll_in_the_url(request: Request) -> dict[str, Any]:
    given: dict[str, Any] = request.parameters()
    _refuse_unknown(given, ROLL_PARAMETERS, "", "parameter")
    if 0 < len(given.get("notation", "")) <= request.services.limits.notation_length:
        given["notation"] = with_plus_signs(given["notation"], given.get("dialect"))
    if re.fullmatch("-?[0-9]{1,10}", given.get("repeat", "")):
        given["repeat"] = int(given["repeat"])
    if "fields" in given:
        given["fields"] = paths_in_a_url(given["fields"])
    return {name: given.pop(name, None) for name in ("seed", "locale", "fields")} | {"input": given}


def _refuse_unknown(given: Iterable[str], known: Iterable[str], path: str, noun: str) -> None:
    for name in given:
        if name not in known:
            advice = nearest(name, sorted(known)) or f" Valid: {', '.join(sorted(known))}."
            raise BadInput(path, f"unknown {noun} {quoted(name)}.{advice}")
