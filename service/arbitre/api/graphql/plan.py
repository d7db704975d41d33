"""The fast path: a validated query, compiled once into a Python expression that builds its reply.

It runs operations outside rooms, one call in a room, or a room's subscription, with any aliases, fragments,
directives and variables. For anything else, and for arguments that are not plainly right, it steps aside before
a die is rolled, and Strawberry answers.
"""

from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from typing import Any

import graphql as gql
from graphql import Undefined

from arbitre.api.graphql.arguments import Variables, arguments_from, checker, lacks_brackets
from arbitre.api.graphql.calls import NEEDS_NO_DICE, Call
from arbitre.api.graphql.documents import Document, coded
from arbitre.api.graphql.selections import Fields, collect
from arbitre.api.http.request import Request
from arbitre.api.rooms.calls import play_in_room
from arbitre.api.rooms.streams import counted, encoded
from arbitre.engine import Operation
from arbitre.engine.wire import read
from arbitre.errors import ArbitreError
from arbitre.rooms import Page, RoomCall
from arbitre.rulesets import operation
from arbitre.turns import in_turns

MOST_PLANS = 8
"""For each document: one for each operation, and for each setting of its `@skip` and `@include` variables."""

Shaper = Callable[[Any], Any]


class _Unsupported(Exception):
    """Strawberry must run this one."""


@dataclass(frozen=True, slots=True)
class _Root:
    key: str
    nodes: list[gql.FieldNode]
    operation: Operation[Any, Any]
    arguments: Callable[[Variables], Any]
    needs_dice: bool
    in_room: bool
    """Its `shape` then takes the JSON that the ledger holds, and not a `Call`."""
    shape: Shaper
    odds: list[tuple[str, list[gql.FieldNode], Callable[[Variables], Any], Shaper]]


class Plan:
    """One operation of a document."""

    def __init__(self, schema: gql.GraphQLSchema, tree: gql.DocumentNode, name: str | None) -> None:
        definition = gql.get_operation_ast(tree, name)
        root_type = definition and schema.get_root_type(definition.operation)
        if not definition or not root_type:
            raise _Unsupported
        self.root_type = root_type
        self.is_mutation = root_type is schema.mutation_type
        self.selection_set = definition.selection_set
        self.fragments = {
            each.name.value: each for each in tree.definitions if isinstance(each, gql.FragmentDefinitionNode)
        }
        declared = {each.variable.name.value: each for each in definition.variable_definitions or ()}
        self.checks = [
            (name, checker(gql.type_from_ast(schema, each.type))) for name, each in declared.items()
        ]
        self.defaults = {
            name: gql.value_from_ast_untyped(each.default_value)
            for name, each in declared.items()
            if each.default_value
        }
        self.switches = [
            name for name, each in declared.items() if gql.print_ast(each.type).rstrip("!") == "Boolean"
        ]
        self.variants: dict[tuple[Any, ...], list[_Root]] = {}

    def prepare(self, variables: Variables, request: Request) -> list[tuple[_Root, Call]]:
        """Check the variables and read each call's arguments."""
        if self.is_mutation and request.scope["method"] == "GET":
            raise _Unsupported
        self._check(variables)
        setting = tuple(map(variables.get, self.switches, repeat(Undefined))) if self.switches else ()
        calls = []
        for root in self.variants.get(setting) or self._variant(setting, variables):
            calls.append((root, Call(root.operation, request, root.arguments(variables), root.in_room)))
        return calls

    def _variant(self, setting: tuple[Any, ...], variables: Variables) -> list[_Root]:
        if None in setting:
            raise _Unsupported
        roots = [self._root(key, nodes, variables) for key, nodes in self._roots(variables).items()]
        if len(roots) > 1 and any(root.in_room for root in roots):
            raise _Unsupported
        if len(self.variants) < MOST_PLANS:
            self.variants[setting] = roots
        return roots

    def subscription(self, variables: Variables) -> tuple[Variables, Shaper]:
        """The arguments of `roomEntries`, and what makes a message's data of an entry."""
        self._check(variables)
        if any(variables.get(name, Undefined) is None for name in self.switches):
            raise _Unsupported
        roots = self._roots(variables)
        if [nodes[0].name.value for nodes in roots.values()] != ["roomEntries"]:
            raise _Unsupported
        ((key, nodes),) = roots.items()
        entry = self.root_type.fields[nodes[0].name.value].type
        source = self._source(entry, nodes, variables, "it", stored=True)
        return arguments_from(nodes[0])(variables), _compiled(f"{{{key!r}: {source}}}")

    def _check(self, variables: Variables) -> None:
        for name, accepts in self.checks:
            # A default lets a variable that may be null stand where null may not.
            if not accepts(given := variables.get(name)) or (given is None and name in self.defaults):
                raise _Unsupported

    def _roots(self, variables: Variables) -> Fields:
        return collect([self.selection_set], self.fragments, variables, (self.root_type.name,))

    def _root(self, key: str, nodes: list[gql.FieldNode], variables: Variables) -> _Root:
        definition = self.root_type.fields.get(nodes[0].name.value)
        answer = definition and definition.type
        if not definition or not isinstance(answer, gql.GraphQLObjectType) or not answer.interfaces:
            raise _Unsupported
        given = {argument.name.value: argument.value for argument in nodes[0].arguments or ()}
        # An input with refs is only read once the call is under way, too late to step aside.
        if (in_room := "room" in given) and lacks_brackets(given["input"], definition.args["input"].type):
            raise _Unsupported
        fields = self._below(nodes, answer, variables)
        odds = [
            (
                below,
                asking,
                arguments_from(asking[0]),
                _compiled(self._source(answer.fields["odds"].type, asking, variables, "it")),
            )
            for below, asking in fields.items()
            if asking[0].name.value == "odds"
        ]
        needs_dice = any(asking[0].name.value not in NEEDS_NO_DICE for asking in fields.values())
        shape = _compiled(self._object(answer, fields, variables, in_room))
        return _Root(
            key,
            nodes,
            operation(nodes[0].name.value),
            arguments_from(nodes[0]),
            needs_dice,
            in_room,
            shape,
            odds,
        )

    def _below(
        self, nodes: list[gql.FieldNode], parent: gql.GraphQLObjectType, variables: Variables
    ) -> Fields:
        names = (parent.name, *(interface.name for interface in parent.interfaces))
        return collect((node.selection_set for node in nodes), self.fragments, variables, names)

    def _source(
        self, kind: Any, nodes: list[gql.FieldNode], variables: Variables, value: str, stored: bool = False
    ) -> str:
        """A Python expression for the reply to `nodes`, given one for their value: a model, or else `stored` JSON."""
        inner = gql.get_nullable_type(kind)
        if gql.is_leaf_type(inner) and inner.name != "Float":
            return value
        if isinstance(inner, gql.GraphQLList) and inner is not kind:
            return f"[{self._source(inner.of_type, nodes, variables, 'it', stored)} for it in {value}]"
        if isinstance(inner, gql.GraphQLList):
            source = f"[{self._source(inner.of_type, nodes, variables, 'it', stored)} for it in it]"
        elif isinstance(inner, gql.GraphQLObjectType):
            source = self._object(inner, self._below(nodes, inner, variables), variables, stored)
        else:
            source = "float(it)"
        if inner is kind:
            source = f"None if it is None else {source}"
        # A derived field is computed each time that it is read, so the value is bound once.
        return f"({source})" if value == "it" else f"(lambda it: {source})({value})"

    def _object(
        self, parent: gql.GraphQLObjectType, fields: Fields, variables: Variables, stored: bool
    ) -> str:
        entries = (
            f"{key!r}: {self._field(parent, nodes, variables, stored)}" for key, nodes in fields.items()
        )
        return "{" + ", ".join(entries) + "}"

    def _field(
        self, parent: gql.GraphQLObjectType, nodes: list[gql.FieldNode], variables: Variables, stored: bool
    ) -> str:
        name = nodes[0].name.value
        if name == "__typename":
            return repr(parent.name)
        if name == "odds" and parent.interfaces:
            return "None"  # holds its place in the reply until the odds come
        definition = parent.fields[name].extensions["strawberry-definition"]
        if not definition.is_basic_field:
            raise _Unsupported
        kind = parent.fields[name].type
        if stored:
            value = f"it[{name!r}]" if gql.is_non_null_type(kind) else f"it.get({name!r})"
        else:
            value = f"it.{definition.python_name}"
        return self._source(kind, nodes, variables, value, stored)


@lru_cache(maxsize=32)
def _compiled(source: str) -> Shaper:
    """The caller's only part in the source is the reply's keys: GraphQL names, written as string literals."""
    shape: Shaper = eval(f"lambda it: {source}", {"__builtins__": {"float": float}})
    return shape


async def run_planned(
    schema: gql.GraphQLSchema, document: Document, name: str | None, variables: Variables, request: Request
) -> dict[str, Any] | None:
    """The reply, or None if Strawberry must give it."""
    begun = await in_turns(_begun, schema, document, name, variables, request, may_refuse=True)
    if begun is None:
        return None
    calls, variables, answer = begun
    data, errors = await _played(*calls[0], answer, request) if type(answer) is RoomCall else answer
    for root, call in calls:
        if root.odds:
            errors += await _add_odds(root, call, variables, data[root.key], request)
    return {"data": data, "errors": coded(errors, request)} if errors else {"data": data}


async def _add_odds(
    root: _Root, call: Call, variables: Variables, answer: dict[str, Any] | None, request: Request
) -> list[gql.GraphQLError]:
    if not answer:
        return []
    for _, _, arguments, _ in root.odds:
        call.expect_odds(arguments(variables)["of"])
    errors = []
    for key, nodes, arguments, shape in root.odds:
        try:
            answer[key] = await in_turns(shape, await call.odds(request, arguments(variables)))
        except Exception as error:
            errors.append(gql.located_error(error, nodes, [root.key, key]))
    return errors


async def follow_planned(
    schema: gql.GraphQLSchema, document: Document, name: str | None, variables: Variables, request: Request
) -> AsyncGenerator[bytes, None] | None:
    """The JSON of the data of each message of a subscription, or None if Strawberry must give them."""
    rooms = request.services.rooms
    try:
        plan = await in_turns(Plan, schema, document.tree, name)
        given, shape = await in_turns(plan.subscription, plan.defaults | variables)
        if type(given.get("id")) is not str or type(given.get("token")) is not str:
            return None
        after = read(Page, {"after": given.get("after", 0)}, "").after
        feed = counted(rooms.follow(await rooms.view(given["id"], given["token"]), after, request.caller))
    except (_Unsupported, ArbitreError):
        return None

    async def shaped() -> AsyncGenerator[bytes, None]:
        async with aclosing(feed):
            async for entry in feed:
                yield await encoded(entry, shape)

    return shaped()


def _begun(
    schema: gql.GraphQLSchema, document: Document, name: str | None, variables: Variables, request: Request
) -> tuple[list[tuple[_Root, Call]], Variables, Any] | None:
    """The calls and the variables, then the `RoomCall` to make, or else the calls' data and errors."""
    try:
        if (plan := document.plans.get(name)) is None:
            plan = Plan(schema, document.tree, name)
            if len(document.plans) < MOST_PLANS:
                document.plans[name] = plan
        if plan.defaults:
            variables = plan.defaults | variables
        calls = plan.prepare(variables, request)
        if calls and (root := calls[0][0]).in_room:
            return calls, variables, read(RoomCall, root.arguments(variables).get("room"), "room")
    except (_Unsupported, ArbitreError):
        return None
    return calls, variables, _resolved(calls, request)


async def _played(
    root: _Root, call: Call, room: RoomCall, request: Request
) -> tuple[dict[str, Any], list[gql.GraphQLError]]:
    try:
        recorded, call.input = await play_in_room(request, room, root.operation, call.input, call.envelope)
        return {root.key: await in_turns(root.shape, recorded)}, []
    except Exception as error:
        return {root.key: None}, [gql.located_error(error, root.nodes, [root.key])]


def _resolved(
    calls: list[tuple[_Root, Call]], request: Request
) -> tuple[dict[str, Any], list[gql.GraphQLError]]:
    data: dict[str, Any] = {}
    errors = []
    for root, call in calls:
        try:
            if root.needs_dice:
                call.resolve(request)
            data[root.key] = root.shape(call)
            if root.needs_dice:
                # The garbage collector cannot be paused, and would walk a hundred of them.
                del call.resolution
        except Exception as error:
            data[root.key] = None
            errors.append(gql.located_error(error, root.nodes, [root.key]))
    return data, errors
