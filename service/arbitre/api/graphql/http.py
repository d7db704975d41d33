"""GraphQL over HTTP, as its specification has it, with automatic persisted queries."""

import asyncio
import re
from collections.abc import AsyncGenerator, Awaitable, Mapping
from contextlib import aclosing
from dataclasses import replace
from hashlib import sha256
from itertools import product
from types import NoneType
from typing import Any
from weakref import WeakValueDictionary

import orjson
from graphql import GraphQLError, OperationType

from arbitre.api.cache.caches import LocalCache
from arbitre.api.graphql.documents import Document, Documents, coded
from arbitre.api.graphql.plan import run_planned
from arbitre.api.graphql.schema import served_schema
from arbitre.api.http.replies import JSON, NO_STORE, Reply, caching, error_headers, extensions, wrong_method
from arbitre.api.http.request import Request, json_object
from arbitre.api.http.sending import json_of
from arbitre.errors import ArbitreError, BadInput
from arbitre.limits import Limits

GRAPHQL_RESPONSE = b"application/graphql-response+json"
INTROSPECTION_BYTES = 32 * 1024 * 1024

_PARAMETERS = (("query", str), ("operationName", str), ("variables", dict), ("extensions", dict))
_RIGHT_TYPES = frozenset(product(*((kind, NoneType) for _, kind in _PARAMETERS)))
_MAY_HOLD_A_TOKEN = re.compile(r"(?<![0-9a-f])[0-9a-f]{48}|\\u")
"""A room's token anywhere in the text, be it a default or a comment, or an escape that could spell one."""


class GraphQLOverHttp:
    """The `/graphql` endpoint. Without `fast`, Strawberry runs everything."""

    def __init__(self, limits: Limits, *, fast: bool = True) -> None:
        self.schema = served_schema()
        self.documents = Documents(self.schema, limits)
        self._fast = fast
        self._introspections = LocalCache[bytes](INTROSPECTION_BYTES)
        self._introspecting: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def answer(self, request: Request) -> Reply:
        """Answer a GET or a POST."""
        is_get = request.scope["method"] == "GET"
        asked = _from_url(request) if is_get else await _from_body(request)
        query, name, variables = asked.get("query"), asked.get("operationName"), asked.get("variables")
        extended = asked.get("extensions")
        if (type(query), type(name), type(variables), type(extended)) not in _RIGHT_TYPES:
            _refuse_wrong_type(asked)
        if extended and (persisted := extended.get("persistedQuery")):
            query = await _persisted(query, persisted, request)
            if query is None:
                return await _reply({"errors": [_NOT_PERSISTED]}, request, status=200)
        if query is None:
            raise BadInput("query", "is required", status=400)
        document = await self.documents.get(query)
        name, variables = name or None, variables or {}
        if request.services.access.is_guarded:
            await document.admit(request, name, variables)
        if document.errors:
            return await _reply({"errors": coded(document.errors, request)}, request)
        if self._fast and (
            planned := await run_planned(self.schema.current, document, name, variables, request)
        ):
            return await _reply(planned, request, is_repeatable=is_get)
        return await self._execute(query, document, name, variables, request)

    async def _execute(
        self, query: str, document: Document, name: str | None, variables: dict[str, Any], request: Request
    ) -> Reply:
        try:
            definition = document.operation(name)
            if definition.operation is OperationType.SUBSCRIPTION:
                raise BadInput("", "A subscription needs a WebSocket.")
            is_introspection = document.introspects(definition, variables)
        except BadInput as error:
            return await _reply({"errors": coded([GraphQLError(str(error))], request)}, request)
        if definition.operation is OperationType.MUTATION and request.scope["method"] == "GET":
            raise wrong_method("POST")
        if is_introspection:
            return await self._introspect(query, document, name, variables, request)
        result = await self.schema.execute(query, variables, request, document, name)
        for field, value in (result.data or {}).items():
            if isinstance(value, AsyncGenerator):
                return await _streamed(_formatted(result), field, request)
        return await _reply(_formatted(result), request, is_repeatable=not re.search(r"\broom", query))

    async def _introspect(
        self, query: str, document: Document, name: str | None, variables: dict[str, Any], request: Request
    ) -> Reply:
        """Reading the whole schema takes seconds, so those who ask the same share one reading."""
        try:
            key = sha256(orjson.dumps((query, name, variables))).hexdigest()
        except orjson.JSONEncodeError:
            raise BadInput("variables", "are nested too deeply", status=400) from None
        async with self._introspecting.setdefault(key, asyncio.Lock()):
            if body := self._introspections.get(key):
                return Reply(body, 200, _content_type(request))
            result = await self.schema.execute(query, variables, request, document, name)
            reply = await _reply(_formatted(result), request)
            if not result.errors:
                self._introspections.put(key, reply.body, len(reply.body) + 300)
            return reply


def refusal(error: ArbitreError, request: Request) -> Reply:
    """An error that came before the query was read, in GraphQL's shape."""
    body = orjson.dumps({"errors": [{"message": str(error), "extensions": extensions(error)}]})
    return Reply(body, error.status, _content_type(request), error_headers(error))


# Apollo's clients look for this message and code, and then send the query itself.
_NOT_PERSISTED = {"message": "PersistedQueryNotFound", "extensions": {"code": "PERSISTED_QUERY_NOT_FOUND"}}


def _refuse_wrong_type(asked: dict[str, Any]) -> None:
    for parameter, kind in _PARAMETERS:
        if type(asked.get(parameter)) not in (kind, NoneType):
            raise BadInput(parameter, "must be text" if kind is str else "must be an object", status=400)


def _from_url(request: Request) -> dict[str, Any]:
    asked: dict[str, Any] = request.parameters()
    for name in ("variables", "extensions"):
        text = asked.get(name)
        asked[name] = json_object(text, name) if text and text != "null" else None
    return asked


def _from_body(request: Request) -> Awaitable[dict[str, Any]]:
    declared = request.headers.get(b"content-type", b"")
    if declared != JSON and declared.partition(b";")[0].strip().lower() != JSON:
        raise BadInput("", "Send the request with Content-Type: application/json.", status=415)
    return request.json()


async def _persisted(query: str | None, persisted: object, request: Request) -> str | None:
    store = request.services.persisted_queries
    digest = (
        persisted.get("sha256Hash") if isinstance(persisted, dict) and persisted.get("version") == 1 else None
    )
    if not isinstance(digest, str) or not re.fullmatch("[0-9a-f]{64}", digest):
        raise BadInput(
            "extensions.persistedQuery", "needs version 1 and a lower-case hex sha256Hash", status=400
        )
    if query is None:
        stored = await store.get(digest)
        return stored.decode() if stored else None
    if sha256(query.encode()).hexdigest() != digest:
        raise BadInput("extensions.persistedQuery.sha256Hash", "is not the hash of the query", status=400)
    if not request.lacks_key and not _MAY_HOLD_A_TOKEN.search(query):
        await store.put(digest, query.encode())
    return query


def _formatted(result: Any) -> dict[str, Any]:
    if not result.errors:
        return {"data": result.data}
    errors = {"errors": [error.formatted for error in result.errors]}
    has_run = result.data is not None or any(error.path for error in result.errors)
    return {"data": result.data, **errors} if has_run else errors


def _content_type(request: Request) -> bytes:
    accepted = request.headers.get(b"accept")
    is_modern = accepted and accepted.find(GRAPHQL_RESPONSE) >= 0
    return GRAPHQL_RESPONSE + b"; charset=utf-8" if is_modern else b"application/json; charset=utf-8"


async def _reply(
    body: Mapping[str, Any], request: Request, *, status: int = 0, is_repeatable: bool = False
) -> Reply:
    content_type = _content_type(request)
    # Clients of the older media type take any other status for a failure of the transport.
    status = status or (200 if "data" in body or content_type.startswith(JSON) else 400)
    headers = caching(request) if is_repeatable and "errors" not in body else NO_STORE
    return Reply(await json_of(body, request), status, content_type, headers)


async def _streamed(body: dict[str, Any], field: str, request: Request) -> Reply:
    """A reply with one field whose JSON comes from a generator, as a room's export does."""
    # JSON never holds a raw zero byte, so one can mark the place.
    parts, body["data"][field] = body["data"][field], orjson.Fragment(b"\0")
    reply = await _reply(body, request)
    before, after = reply.body.split(b"\0")

    async def rest() -> AsyncGenerator[bytes, None]:
        async with aclosing(parts):
            async for part in parts:
                yield part
        yield after

    return replace(reply, body=before, rest=rest())
