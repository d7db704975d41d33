"""Parse, limit and validate each query once, for both transports and both executors."""

import asyncio
import gc
import re
from collections.abc import Iterable, Iterator
from contextvars import Context
from dataclasses import dataclass, field
from typing import Any, Protocol

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    GraphQLError,
    GraphQLFormattedError,
    GraphQLSchema,
    OperationDefinitionNode,
    get_operation_ast,
    parse,
    validate,
)
from strawberry.extensions import SchemaExtension

from arbitre.api.cache.caches import LocalCache
from arbitre.api.graphql.limits import check_limits
from arbitre.api.graphql.selections import Fields, collect
from arbitre.api.http.replies import extensions, reportable
from arbitre.api.http.request import Request
from arbitre.errors import ArbitreError, BadInput, LimitExceeded, quoted
from arbitre.limits import Limits
from arbitre.turns import in_turns

CACHE_TOKENS = 80_000
"""A token of a parsed query takes about 400 bytes."""
MOST_ERRORS = 10
"""Validation stops there: each error searches the schema for the nearest name."""
LONGEST_MESSAGE = 1_000

_INTROSPECTION = frozenset({"__schema", "__type"})
_NAME = re.compile(r"[_A-Za-z]\w*", re.ASCII)


@dataclass(slots=True)
class Document:
    """A query with its faults, if it has any, and what the fast path has made of it."""

    tree: DocumentNode
    errors: list[GraphQLError]
    plans: dict[Any, Any] = field(default_factory=dict)

    def operation(self, name: str | None) -> OperationDefinitionNode:
        """The operation that a request names, or the only one."""
        if definition := get_operation_ast(self.tree, name):
            return definition
        if name is None:
            raise BadInput("operationName", "is required when the document has several operations")
        raise BadInput("operationName", f"the document has no operation called {quoted(name)}")

    def introspects(self, definition: OperationDefinitionNode, variables: dict[str, Any]) -> bool:
        """Whether an operation only reads the schema. Reading all of it takes seconds, so the reply is kept."""
        roots = self._roots(definition, variables)
        names = {nodes[0].name.value for nodes in roots.values()} - {"__typename"}
        if names.isdisjoint(_INTROSPECTION):
            return False
        if names <= _INTROSPECTION:
            return True
        schemas = [
            node.selection_set for nodes in roots.values() for node in nodes if node.name.value == "__schema"
        ]
        below = collect(schemas, self._fragments(), variables, ("__Schema",))
        if any(nodes[0].name.value == "types" for nodes in below.values()):
            raise BadInput("", "Ask for every type of the schema in a request of its own.")
        return False

    async def admit(self, request: Request, name: str | None, variables: dict[str, Any]) -> None:
        """Count each operation toward the rate limit. Without a key, refuse all that is not a call to a room."""
        definition = None if self.errors else get_operation_ast(self.tree, name)
        if request.lacks_key:
            # With no variables, a field counts even if one of them would skip it.
            fields = self._operations(definition, {})
            request.require_key(or_room_token=bool(fields) and all(map(_takes_a_room_token, fields)))
        if request.services.access.has_rates:
            await request.count(len(self._operations(definition, variables)), counted=1)

    def _operations(
        self, definition: OperationDefinitionNode | None, variables: dict[str, Any]
    ) -> list[FieldNode]:
        roots = self._roots(definition, variables) if definition else {}
        return [nodes[0] for nodes in roots.values() if nodes[0].name.value != "__typename"]

    def _roots(self, definition: OperationDefinitionNode, variables: dict[str, Any]) -> Fields:
        root_type = definition.operation.value.capitalize()
        return collect([definition.selection_set], self._fragments(), variables, (root_type,))

    def _fragments(self) -> dict[str, FragmentDefinitionNode]:
        return {
            each.name.value: each
            for each in self.tree.definitions
            if isinstance(each, FragmentDefinitionNode)
        }


def _takes_a_room_token(root: FieldNode) -> bool:
    """A root field that takes a `token`, or a `room` with one inside, does nothing until it has checked it."""
    return any(argument.name.value in ("token", "room") for argument in root.arguments or ())


class Growing(Protocol):
    """A schema that takes in operations when they are needed."""

    missing: frozenset[str]

    @property
    def current(self) -> GraphQLSchema:
        """The schema as it stands."""

    def include(self, names: Iterable[str]) -> None:
        """Take in these operations."""


class Documents:
    """The valid queries seen lately."""

    def __init__(self, schema: Growing, limits: Limits) -> None:
        self._schema = schema
        self._limits = limits
        self._growing = asyncio.Lock()
        self.cache = LocalCache[Document](CACHE_TOKENS)

    async def get(self, query: str) -> Document:
        """The document for a query text. The schema then has all that it needs."""
        if document := self.cache.get(query):
            return document
        while isinstance(checked := await in_turns(self._checked, query, may_refuse=True), frozenset):
            # In a task of its own, since a caller who leaves must not leave a type half built.
            await asyncio.shield(asyncio.create_task(self._grow(checked), context=Context()))
        if not checked.errors:
            self.cache.put(query, checked, 20 + checked.tree.token_count + len(query) // 100)
        return checked

    async def _grow(self, names: frozenset[str]) -> None:
        async with self._growing:
            if self._schema.missing:
                await in_turns(self._schema.include, names)
                if not self._schema.missing and gc.get_freeze_count():
                    # As the server did at start-up: the collector cannot be paused, and would walk all these types.
                    gc.freeze()

    def _checked(self, query: str) -> Document | frozenset[str]:
        """The document, or else the operations that the schema must take in first."""
        try:
            tree = self._parsed(query)
            check_limits(tree, self._limits)
        except (GraphQLError, ArbitreError) as error:
            fault = (
                error if isinstance(error, GraphQLError) else GraphQLError(str(error), original_error=error)
            )
            return Document(DocumentNode(definitions=()), [fault])
        if missing := self._schema.missing:
            names = set(_NAME.findall(query))
            if needed := missing & names if names.isdisjoint(_INTROSPECTION) else missing:
                return needed
        errors = validate(self._schema.current, tree, max_errors=MOST_ERRORS)
        # Only the whole schema can tell that a name is unknown, and which is the nearest.
        return missing if errors and missing else Document(tree, errors)

    def _parsed(self, query: str) -> DocumentNode:
        most = self._limits.query_tokens
        try:
            return parse(query, max_tokens=most)
        except GraphQLError as error:
            if f"more than {most} tokens" in error.message:
                raise LimitExceeded(
                    "queryTokens", f"The query is over {most:,} tokens.", maximum=most
                ) from None
            if "nested too deeply" not in error.message and "nesting" not in error.message:
                raise
        except RecursionError:
            pass
        raise LimitExceeded("queryDepth", "The query is nested too deeply.", maximum=self._limits.query_depth)


class CheckedDocuments(SchemaExtension):
    """Gives Strawberry the cached document. The operation's root value is where the transport puts it."""

    def on_parse(self) -> Iterator[None]:
        document: Any = self.execution_context.root_value
        self.execution_context.graphql_document = document.tree
        yield

    def on_validate(self) -> Iterator[None]:
        self.execution_context.pre_execution_errors = []
        yield


def add_code(error: GraphQLError, request: Request) -> GraphQLError:
    """Give an error its code. GraphQL's own errors are `BAD_INPUT`."""
    if error.extensions and "code" in error.extensions:
        return error
    cause = error.original_error
    if (
        cause is None
        or (error.path is None and not isinstance(cause, ArbitreError))
        or _is_bad_argument(cause)
    ):
        text = error.message.encode(errors="replace").decode()
        half = LONGEST_MESSAGE // 2
        cause = BadInput("", text if len(text) <= LONGEST_MESSAGE else f"{text[:half]}…{text[-half:]}")
    reported = reportable(cause, request)
    error.message, error.extensions = str(reported), extensions(reported)
    return error


def _is_bad_argument(cause: Exception) -> bool:
    return isinstance(cause, GraphQLError) and cause.message.startswith(("Argument '", "Variable '"))


def coded(errors: Iterable[GraphQLError], request: Request) -> list[GraphQLFormattedError]:
    """Errors as a reply holds them, each with its code."""
    return [add_code(error, request).formatted for error in errors]
