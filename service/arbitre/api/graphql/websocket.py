"""GraphQL over WebSocket (`graphql-transport-ws`), under the same keys and limits as HTTP."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from datetime import timedelta
from json import JSONDecodeError
from typing import Any

import orjson
from graphql import GraphQLError
from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket
from strawberry import Schema
from strawberry.asgi import GraphQL
from strawberry.exceptions import ConnectionRejectionError
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.types.execution import ExecutionResult, PreExecutionError

from arbitre.api.graphql.documents import Documents, add_code
from arbitre.api.graphql.plan import follow_planned
from arbitre.api.http.request import Request
from arbitre.api.http.sending import json_of
from arbitre.api.rooms.streams import dropped_if_unread
from arbitre.errors import ArbitreError, BadInput
from arbitre.turns import ASKER

MOST_OPERATIONS = 20
_LONGEST_REASON = 123
"""The bytes that a close frame can carry."""


class GraphQLOverWebSocket(GraphQL[dict[str, Any], None]):
    """A browser cannot set headers here, so the API key may come as `authorization` in `connection_init`."""

    def __init__(self, schema: Schema, documents: Documents, *, fast: bool = True) -> None:
        guarded: Any = _Guarded(schema, documents, fast)
        super().__init__(
            guarded,
            graphql_ide=None,
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
            connection_init_wait_timeout=timedelta(seconds=10),
            max_subscriptions_per_connection=MOST_OPERATIONS,
        )

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with dropped_if_unread(
            send, scope["request"].services.rooms.limits.send_seconds
        ) as watched_send:

            async def send_within_frames(message: Message) -> None:
                # Strawberry quotes the client in its reasons for closing.
                if reason := message.get("reason"):
                    message["reason"] = reason.encode()[:_LONGEST_REASON].decode(errors="ignore")
                await watched_send(message)

            await super().__call__(scope, receive, send_within_frames)

    async def get_context(self, request: HTTPConnection, response: Response | WebSocket) -> dict[str, Any]:
        return {"request": request.scope["request"]}

    async def on_ws_connect(self, context: dict[str, Any]) -> dict[str, object]:
        sent = {str(name).lower(): value for name, value in (context.get("connection_params") or {}).items()}
        given = sent.get("authorization")
        context["authorization"] = given.encode() if isinstance(given, str) else b""
        request = _new_request(context)
        try:
            if not _is_allowed_origin(request):
                raise ConnectionRejectionError
            await request.count()
            request.require_key(or_room_token=True)
        except ArbitreError as error:
            raise ConnectionRejectionError({"code": error.code}) from None
        return {}

    def encode_json(self, data: object) -> str:
        match data:
            case {"type": "error", "payload": [{"message": "Subscription limit reached"} as error]}:
                # Strawberry sends this one by itself, without a code.
                error["extensions"] = {
                    "code": "LIMIT",
                    "limit": "socketOperations",
                    "maximum": MOST_OPERATIONS,
                }
        # Bytes would go out as binary frames, which the protocol does not have.
        return orjson.dumps(data).decode()

    def decode_json(self, data: str | bytes) -> object:
        message = orjson.loads(data)
        if not _is_well_formed(message):
            raise JSONDecodeError("not a message of graphql-transport-ws", "", 0)
        if message["type"] == "connection_init" and message.get("payload") is None:
            message["payload"] = {}
        return message


def _new_request(context: dict[str, Any]) -> Request:
    opening: Request = context["request"]
    return Request(opening.services, opening.scope, opening.receive, context["authorization"])


def _is_allowed_origin(request: Request) -> bool:
    origin = request.headers.get(b"origin", b"").decode("latin-1")
    is_own = origin.partition("://")[2] == request.headers.get(b"host", b"").decode("latin-1")
    return not origin or is_own or not {"*", origin}.isdisjoint(request.services.settings.cors_origins)


def _is_well_formed(message: object) -> bool:
    match message:
        case {"type": "subscribe", "id": str(), "payload": {"query": str(), **rest}}:
            return isinstance(rest.get("variables"), dict | None) and isinstance(
                rest.get("operationName"), str | None
            )
        case {"type": "complete", "id": str()}:
            return True
        case {"type": str(kind)}:
            return kind not in ("subscribe", "complete")
    return False


class _Guarded:
    """The schema as a connection sees it: each operation is a request of its own."""

    def __init__(self, schema: Schema, documents: Documents, fast: bool) -> None:
        self._fast = fast
        self._schema = schema
        self._documents = documents

    def __getattr__(self, name: str) -> Any:
        return getattr(self._schema, name)

    async def stream(
        self,
        query: str,
        *,
        variable_values: Any,
        context_value: dict[str, Any],
        operation_name: str | None,
        **_: Any,
    ) -> Any:
        request = _new_request(context_value)
        ASKER.set(request)
        name = operation_name or None
        try:
            await request.count()
            document = await self._documents.get(query)
            await document.admit(request, name, variable_values or {})
            # Strawberry would close the connection, and its other operations, on a `GraphQLSyntaxError`.
            errors = [_plain(error) for error in document.errors]
            if not errors and document.introspects(document.operation(name), variable_values or {}):
                raise BadInput("", "Ask for __schema and __type over HTTP.")
        except ArbitreError as error:
            errors = [GraphQLError(str(error), original_error=error)]
        if errors:
            return _only(PreExecutionError(data=None, errors=[add_code(error, request) for error in errors]))
        if self._fast and (
            planned := await follow_planned(
                self._schema._schema, document, name, variable_values or {}, request
            )
        ):
            return _results(planned, request)
        return _written(await self._schema.stream(query, variable_values, request, document, name), request)


async def _results(planned: AsyncGenerator[bytes, None], request: Request) -> AsyncGenerator[Any, None]:
    """The fast path's messages, ending with a failure as Strawberry's do."""
    try:
        async with aclosing(planned):
            async for data in planned:
                written: Any = orjson.Fragment(data)
                yield ExecutionResult(written, None)
    except Exception as error:
        yield ExecutionResult(None, [add_code(GraphQLError(str(error), original_error=error), request)])


async def _written(results: AsyncGenerator[Any, None], request: Request) -> AsyncGenerator[Any, None]:
    """The same results with their data as JSON already, since `encode_json` cannot take turns."""
    async with aclosing(results):
        async for result in results:
            result.data = result.data and orjson.Fragment(await json_of(result.data, request))
            yield result


def _plain(error: GraphQLError) -> GraphQLError:
    return GraphQLError(
        error.message, error.nodes, error.source, error.positions, original_error=error.original_error
    )


async def _only(result: PreExecutionError) -> AsyncGenerator[PreExecutionError, None]:
    yield result
