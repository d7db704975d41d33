"""Which fields a selection really asks for, once fragments and directives are applied."""

from collections.abc import Iterable, Mapping
from typing import Any

from graphql import (
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLResolveInfo,
    InlineFragmentNode,
    SelectionNode,
    SelectionSetNode,
    value_from_ast_untyped,
)

Fields = dict[str, list[FieldNode]]
"""The nodes that ask for each key of the reply."""


def collect(
    selection_sets: Iterable[SelectionSetNode | None],
    fragments: Mapping[str, FragmentDefinitionNode],
    variables: dict[str, Any],
    type_names: tuple[str, ...],
) -> Fields:
    """The fields selected on an object whose type and interfaces are `type_names`, in the reply's order."""
    fields: Fields = {}
    seen: set[str] = set()

    def add(selection_set: SelectionSetNode | None) -> None:
        for node in selection_set.selections if selection_set else ():
            if not _is_included(node, variables):
                continue
            if isinstance(node, FieldNode):
                fields.setdefault((node.alias or node.name).value, []).append(node)
            elif isinstance(node, InlineFragmentNode):
                add_fragment(node)
            elif isinstance(node, FragmentSpreadNode) and node.name.value not in seen:
                seen.add(node.name.value)
                add_fragment(fragments[node.name.value])

    def add_fragment(fragment: InlineFragmentNode | FragmentDefinitionNode) -> None:
        if not fragment.type_condition or fragment.type_condition.name.value in type_names:
            add(fragment.selection_set)

    for each in selection_sets:
        add(each)
    return fields


def selected_names(info: "GraphQLResolveInfo[Any]") -> set[str]:
    """The names of the fields selected on the resolution that a resolver is about to return."""
    selection_sets = (node.selection_set for node in info.field_nodes)
    variables: Any = info.variable_values  # Strawberry has replaced them with a plain dict
    fields = collect(selection_sets, info.fragments, variables, (str(info.return_type), "Resolution"))
    return {nodes[0].name.value for nodes in fields.values()}


def _is_included(node: SelectionNode, variables: dict[str, Any]) -> bool:
    for directive in node.directives or ():
        if directive.name.value in ("skip", "include") and directive.arguments:
            condition = value_from_ast_untyped(directive.arguments[0].value, variables)
            if condition is (directive.name.value == "skip"):
                return False
    return True
