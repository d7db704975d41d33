"""The reference pages: each operation's input, result and example, from the registry."""

import json
from collections.abc import Iterator
from enum import Enum

from arbitre.engine import Json, Locale, Ruleset
from arbitre.engine.docstrings import field_docstring, prose
from arbitre.engine.messages import message_key
from arbitre.engine.shapes import REQUIRED, Kind, members, models_under, type_name
from arbitre.engine.wire import dump_stored
from arbitre.rulesets import rulesets

_SCALARS = {int: "Int", float: "Float", bool: "Boolean", str: "String", Json: "JSON"}
_NOTICE = "<!-- Written by `make generate`. -->"


def reference_pages() -> Iterator[tuple[str, str]]:
    """Each page's path and text."""
    index = [_NOTICE, "# Reference", "", "| ruleset | operations | tables | rules |", "|---|---|---|---|"]
    for book in rulesets():
        yield f"docs/reference/{book.id}.md", "\n".join(_page(book)) + "\n"
        index.append(
            f"| [{book.id}]({book.id}.md) | {len(book.operations)} | {len(book.tables)} | {len(book.rules)} |"
        )
    yield "docs/reference/README.md", "\n".join(index) + "\n"


def _page(book: Ruleset) -> Iterator[str]:
    yield from (
        _NOTICE,
        f"# Reference: {book.id}",
        "",
        "Every operation also takes [the envelope](../envelope.md).",
    )
    yield from ("", "| operation | what it does |", "|---|---|")
    yield from (
        f"| [{name}](#{name.lower()}) | {_cell(each.summary)} |" for name, each in book.operations.items()
    )
    models: dict[type, None] = {}
    for each in book.operations.values():
        yield from ("", f"## {each.name}", "", f"`POST {each.path}`", "", each.description, "")
        yield f"Takes {_link(each.input_type)}, and returns {_link(each.result_type)}. For example:"
        yield from ("", "```json", json.dumps(dump_stored(each.example), ensure_ascii=False), "```", "")
        yield f"Rules: {', '.join(f'`{rule}`' for rule in each.rules)}."
        models |= dict.fromkeys([*models_under(each.input_type), *models_under(each.result_type)])
    if book.tables:
        yield from (
            "",
            "## Tables",
            "",
            "Their rows are in the catalog.",
            "",
            "| table | columns |",
            "|---|---|",
        )
        yield from (f"| `{id}` | {_cell(', '.join(table.columns))} |" for id, table in book.tables.items())
    if book.rulings:
        yield from (
            "",
            "## Rulings",
            "",
            "| ruling | options, the default first | question |",
            "|---|---|---|",
        )
        for id, ruling in book.rulings.items():
            question = book.catalogue(Locale.EN).sentence("rulings", message_key(id), {})
            yield f"| `{id}` | {', '.join(f'`{option}`' for option in ruling.options)} | {_cell(question)} |"
    yield from ("", "## Types")
    for model in sorted(models, key=_name):
        yield from ("", f"### {_name(model)}", "", prose(model.__doc__), "")
        yield from _choices(model) if issubclass(model, Enum) else _fields(model)


def _choices(model: type[Enum]) -> Iterator[str]:
    meanings = {choice.name: field_docstring(model, choice.name) for choice in model}
    if any(meanings.values()):
        yield from (f"- `{name}`{f': {meaning}' if meaning else ''}" for name, meaning in meanings.items())
    else:
        yield ", ".join(f"`{name}`" for name in meanings)


def _fields(model: type) -> Iterator[str]:
    yield from ("| field | type | default | meaning |", "|---|---|---|---|")
    for name, member in members(model).items():
        default = "derived" if member.is_derived else ""
        if member.default is not REQUIRED:
            default = f"`{json.dumps(dump_stored(member.default), ensure_ascii=False)}`"
        yield f"| `{name}` | {_type(member.kind)} | {default} | {_cell(member.description(as_input=False))} |"


def _type(kind: Kind) -> str:
    name = f"list of {_type(kind.item)}" if kind.item else _SCALARS.get(kind.base) or _link(kind.base)
    return f"{name} or null" if kind.optional else name


def _name(model: type) -> str:
    return type_name(model, as_input=model.__name__.endswith("Input"))


def _link(model: type) -> str:
    return f"[{_name(model)}](#{_name(model).lower()})"


def _cell(text: str) -> str:
    return " ".join(text.split()).replace("|", "\\|")
