"""The GraphQL schema, from the registry.

Building all of it takes a second and much memory, and most callers use a few operations. So it starts with none,
and takes in each when a query first names it.
"""

from collections.abc import Awaitable, Callable, Iterable
from functools import cache, partial
from operator import attrgetter
from typing import Any

import strawberry
from graphql import GraphQLError, GraphQLField, GraphQLObjectType, GraphQLSchema, assert_valid_schema
from strawberry.schema.config import StrawberryConfig
from strawberry.types import ExecutionContext
from strawberry.types.arguments import StrawberryArgument
from strawberry.types.field import StrawberryField

from arbitre.api.graphql.calls import NEEDS_NO_DICE, Call
from arbitre.api.graphql.compendium import compendium_queries
from arbitre.api.graphql.documents import CheckedDocuments, add_code
from arbitre.api.graphql.executor import Executor, execute_in_turns
from arbitre.api.graphql.selections import selected_names
from arbitre.api.graphql.types import (
    argument,
    claim,
    field,
    model_type,
    object_type,
    optional,
    resolved_field,
    type_of,
)
from arbitre.api.rooms.graphql import (
    played_in_a_room,
    receipt_type,
    room_argument,
    room_mutations,
    room_queries,
    room_subscriptions,
)
from arbitre.catalog.listing import Catalog, catalog
from arbitre.engine import Odds, Operation
from arbitre.engine.discovery import plugins
from arbitre.engine.envelope import ARGUMENTS
from arbitre.engine.resolution import ENVELOPE_FIELDS, attribute_of
from arbitre.rulesets import operations
from arbitre.turns import once_in_turns


class GrowingSchema(strawberry.Schema):
    """The catalog, the compendium and the rooms, with the operations that have been asked for so far."""

    def __init__(self) -> None:
        catalog_query = resolved_field(
            "catalog",
            model_type(Catalog),
            "Every ruleset's operations, tables and rulings.",
            lambda _, info, __: once_in_turns(catalog, info.context.locale),
        )
        queries = [catalog_query, *compendium_queries(), *room_queries()]
        mutations = room_mutations()
        super().__init__(
            object_type("Query", "Each operation resolves a situation, and stores nothing.", queries),
            object_type(
                "Mutation", "Each operation with fresh dice, alone or in a room, and the rooms.", mutations
            ),
            object_type("Subscription", "What happens in a room, as it happens.", room_subscriptions()),
            extensions=[CheckedDocuments],
            execution_context_class=Executor,
            config=StrawberryConfig(
                auto_camel_case=False, default_resolver=lambda parent, path: attrgetter(path)(parent)
            ),
        )
        self._bare = self._schema
        self._queries: dict[str, GraphQLField] = {}
        self._mutations: dict[str, GraphQLField] = {}
        self.missing = frozenset(each.name for each in operations())
        """The names of the operations that it does not have yet."""

    @property
    def current(self) -> GraphQLSchema:
        """The schema as it stands. Growing replaces it by a larger one, which shares its types."""
        return self._schema

    def include(self, names: Iterable[str]) -> None:
        """Take in these operations. It may be paused, but no second call may begin meanwhile."""
        if not (new := self.missing.intersection(names)):
            return
        for each in operations():
            if each.name in new:
                self._queries[each.name] = self.schema_converter.from_field(_query(each))
                self._mutations[each.name] = self.schema_converter.from_field(_mutation(each))
        grown: Any = GraphQLSchema(
            _extended(self._bare.query_type, self._queries),
            _extended(self._bare.mutation_type, self._mutations),
            self._bare.subscription_type,
            directives=self._bare.directives,
            extensions=self._bare.extensions,
            assume_valid=True,  # `schema` checks the whole
        )
        grown._strawberry_schema = self
        self._schema = grown
        self.missing -= new

    def _get_execute_function(self) -> Callable[..., Any]:
        return execute_in_turns

    def process_errors(
        self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None
    ) -> None:
        if execution_context:
            for error in errors:
                add_code(error, execution_context.context)


@cache
def served_schema() -> GrowingSchema:
    """The schema of this process. With a plugin it is whole at once, so that a clash of names stops start-up."""
    growing = GrowingSchema()
    return _checked_whole(growing) if plugins() else growing


@cache
def schema() -> strawberry.Schema:
    """The whole schema."""
    return _checked_whole(served_schema())


def _checked_whole(growing: GrowingSchema) -> GrowingSchema:
    growing.include(growing.missing)
    parts = growing.current.to_kwargs()
    parts["assume_valid"] = False
    assert_valid_schema(GraphQLSchema(**parts))
    return growing


def _extended(root: GraphQLObjectType | None, added: dict[str, GraphQLField]) -> GraphQLObjectType:
    """The operations follow the root's own fields in the registry's order, whichever was asked for first."""
    assert root is not None
    taken = set(root.fields)
    for name in added:
        claim(name, taken)
    fields = root.fields | {each.name: added[each.name] for each in operations() if each.name in added}
    return GraphQLObjectType(root.name, fields, description=root.description, extensions=root.extensions)


def call_arguments(operation: Operation[Any, Any], *, without: str = "") -> list[StrawberryArgument]:
    """An operation's input, then the envelope's arguments."""
    input = argument("input", model_type(operation.input_type, as_input=True), "The situation.")
    return [input, *(each for each in _envelope_arguments() if each.python_name != without)]


@cache
def resolution_type(operation: Operation[Any, Any]) -> Any:
    """The type that an operation returns. Its value is a `Call`."""
    name = operation.resolution_name
    result = field("result", model_type(operation.result_type), "The outcome.", attribute="resolution.result")
    interface = _resolution_interface()
    fields = [result, *interface.__strawberry_definition__.fields]
    return optional(object_type(name, f"The answer of {operation.name}.", fields, implements=interface))


def _query(operation: Operation[Any, Any]) -> StrawberryField:
    answer, resolver = resolution_type(operation), partial(_played_alone, operation)
    return resolved_field(operation.name, answer, operation.description, resolver, call_arguments(operation))


def _mutation(operation: Operation[Any, Any]) -> StrawberryField:
    def resolver(_: None, info: strawberry.Info, given: dict[str, Any]) -> Call | Awaitable[Call]:
        if given.get("room") is None:
            return _played_alone(operation, None, info, given)
        return played_in_a_room(operation, info.context, given)

    description = (
        f"{operation.summary} With `room`, the dice are the room's, and the call goes in its ledger."
    )
    arguments = [room_argument(), *call_arguments(operation, without="seed")]
    return resolved_field(operation.name, resolution_type(operation), description, resolver, arguments)


def _played_alone(
    operation: Operation[Any, Any], _: None, info: strawberry.Info, given: dict[str, Any]
) -> Call:
    # A mutation is let in without a key for its `room`, which may turn out to be null.
    info.context.require_key()
    call = Call(operation, info.context, given)
    if not selected_names(info._raw_info) <= NEEDS_NO_DICE:
        call.resolve(info.context)
    return call


@cache
def _envelope_arguments() -> list[StrawberryArgument]:
    return [
        argument(
            name,
            type_of(kind, as_input=True),
            meaning + (f" {kind.bounds.capitalize()}." if kind.bounds else ""),
        )
        for name, (kind, meaning) in ARGUMENTS.items()
    ]


@cache
def _resolution_interface() -> Any:
    attributes = {"operation": "definition.name"}
    fields = [
        field(
            name, type_of(kind), meaning, attribute=attributes.get(name, f"resolution.{attribute_of(name)}")
        )
        for name, (kind, meaning) in ENVELOPE_FIELDS.items()
    ]
    odds = resolved_field(
        "odds",
        optional(model_type(Odds)),
        "The distribution of one result field for this input, before any die: it ignores seed and faces.",
        lambda call, info, arguments: call.odds(info.context, arguments),
        [
            argument(
                "of", str, "A path into the result: total, target.condition, rolls.0.total, rolls.length."
            )
        ],
    )
    receipt = field("receipt", optional(receipt_type()), "In a room only: the call's place in the ledger.")
    description = "What every operation returns beside its result."
    return object_type("Resolution", description, [*fields, odds, receipt], is_interface=True)
