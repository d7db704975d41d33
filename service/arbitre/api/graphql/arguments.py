"""How the fast path checks variables and builds a field's arguments."""

from collections.abc import Callable
from functools import cache
from typing import Any

import graphql as gql
from graphql import Undefined

from arbitre.limits import INT_MAX, INT_MIN

Variables = dict[str, Any]

_ACCEPTS: dict[str, Callable[[Any], bool]] = {
    "Int": lambda value: type(value) is int and INT_MIN <= value <= INT_MAX,
    "Float": lambda value: type(value) is float or (type(value) is int and INT_MIN <= value <= INT_MAX),
    "String": lambda value: type(value) is str,
    "ID": lambda value: type(value) is str,
    "Boolean": lambda value: type(value) is bool,
}


def lacks_brackets(node: gql.ValueNode, kind: Any) -> bool:
    """Whether a literal has one item where a list goes, which GraphQL allows and JSON does not."""
    kind = gql.get_nullable_type(kind)
    if isinstance(node, gql.ListValueNode):
        return not gql.is_list_type(kind) or any(
            lacks_brackets(item, kind.of_type) for item in node.values or ()
        )
    if gql.is_list_type(kind):
        return not isinstance(node, gql.VariableNode | gql.NullValueNode)
    if isinstance(node, gql.ObjectValueNode) and gql.is_input_object_type(kind):
        return any(
            lacks_brackets(each.value, kind.fields[each.name.value].type) for each in node.fields or ()
        )
    return False


def arguments_from(node: gql.FieldNode) -> Callable[[Variables], Any]:
    """What gives a field's arguments as JSON."""
    return _filler(node.arguments or ())


def _filler(pairs: Any) -> Callable[[Variables], Any]:
    """A field whose variable is not given is left out."""
    sources = [
        (
            pair.name.value,
            pair.value.name.value if isinstance(pair.value, gql.VariableNode) else _builder(pair.value),
        )
        for pair in pairs
    ]

    def fill(variables: Variables) -> dict[str, Any]:
        filled = {}
        for name, source in sources:
            if not isinstance(source, str):
                filled[name] = source(variables)
            elif source in variables:
                filled[name] = variables[source]
        return filled

    return fill


def _builder(node: gql.ValueNode) -> Callable[[Variables], Any]:
    if isinstance(node, gql.VariableNode):
        name = node.name.value
        return lambda variables: variables.get(name, Undefined)
    if isinstance(node, gql.ObjectValueNode):
        return _filler(node.fields or ())
    if isinstance(node, gql.ListValueNode):
        items = [_builder(item) for item in node.values or ()]
        return lambda variables: [item(variables) for item in items]
    constant = gql.value_from_ast_untyped(node)
    return lambda _: constant


def checker(kind: Any) -> Callable[[Any], bool]:
    """A test that passes only values which would be accepted as they are. Absent counts as null."""
    if not isinstance(kind, gql.GraphQLNonNull):
        present = checker(gql.GraphQLNonNull(kind))
        return lambda value: value is None or present(value)
    kind = kind.of_type
    if isinstance(kind, gql.GraphQLList):
        item = checker(kind.of_type)
        return lambda value: type(value) is list and all(map(item, value))
    return _ACCEPTS.get(kind.name) or _named_checker(kind)


def _named_checker(kind: Any) -> Callable[[Any], bool]:
    if isinstance(kind, gql.GraphQLEnumType):
        return lambda value: type(value) is str and value in kind.values
    if not isinstance(kind, gql.GraphQLInputObjectType):
        return lambda _: False
    required = {name for name, field in kind.fields.items() if gql.is_required_input_field(field)}

    @cache
    def field_checks() -> dict[str, Callable[[Any], bool]]:
        """Made on first use, since a type may hold itself."""
        checks = {name: checker(field.type) for name, field in kind.fields.items()}
        return checks | {"__typename": lambda _: True}

    def accepts(value: Any) -> bool:
        checks = field_checks()
        if type(value) is not dict or not required <= value.keys() <= checks.keys():
            return False
        return all([checks[name](given) for name, given in value.items()])  # noqa: C419 - a list is quicker

    _ACCEPTS[kind.name] = accepts  # shared between plans
    return accepts
