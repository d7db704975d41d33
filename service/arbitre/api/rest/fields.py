"""Small answers: `fields` names the parts of an answer that a caller wants, as dotted paths."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Annotated, Any

from arbitre.api.rooms.models import Receipt
from arbitre.engine import Field, dump
from arbitre.engine.models import Json
from arbitre.engine.resolution import ENVELOPE_FIELDS, attribute_of
from arbitre.engine.shapes import Kind, kind_of, members
from arbitre.engine.wire import read_field
from arbitre.errors import BadInput, nearest, quoted

FIELD_PATHS = kind_of(
    Annotated[tuple[Annotated[str, Field(max_length=200)], ...], Field(min_length=1, max_length=100)] | None
)
FIELDS_MEANING = (
    "The only fields to answer with, as dotted paths. A path through a list applies to each item. "
    "The answer then lacks the others, even those that its schema requires."
)


@dataclass(frozen=True, slots=True)
class Chosen:
    """A field that was asked for."""

    attribute: str
    kind: Kind
    below: "Selection"
    """Empty if it is wanted whole."""


Selection = dict[str, Chosen]
Picker = Callable[[Any], Any]
Known = Mapping[str, tuple[str, Kind]]
"""The attribute and the kind of each field that may be asked for, by name."""

_ENVELOPE: Known = {name: (attribute_of(name), kind) for name, (kind, _) in ENVELOPE_FIELDS.items()}


def fields_of(model: type) -> Known:
    """The fields of an input or a result."""
    return {name: (each.attribute, each.kind) for name, each in members(model).items()}


def read_selection(given: object, known: Known) -> Selection:
    """Check a caller's paths against the fields that there are."""
    selection: Selection = {}
    for index, path in enumerate(read_field(FIELD_PATHS, given, "fields") or ()):
        try:
            _add(selection, _steps(path, known))
        except BadInput as error:
            raise error.under(f"fields.{index}") from None
    return selection


def picker_of_a_call(given: object, result_type: type, *, in_room: bool, has_odds: bool) -> Picker:
    """What takes a caller's fields from an operation's answer: a `Resolution` or, in a room, its JSON."""
    if type(given) is not list or {*map(type, given)} != {str}:
        given = read_field(FIELD_PATHS, given, "fields")
    return _picker_of_a_call(tuple(given), result_type, in_room, has_odds)


@lru_cache(maxsize=128)
def _picker_of_a_call(paths: tuple[str, ...], result_type: type, in_room: bool, has_odds: bool) -> Picker:
    more = {"result": kind_of(result_type), "receipt": kind_of(Receipt), "odds": kind_of(Json)}
    selection = read_selection(
        list(paths), {**_ENVELOPE, **{name: (name, kind) for name, kind in more.items()}}
    )
    if "receipt" in selection and not in_room:
        raise BadInput("fields", "receipt comes only with a call that has room")
    # Odds have their own argument, and are added to the answer afterwards.
    if selection.pop("odds", None) and not has_odds:
        raise BadInput("fields", "odds come only with a call that has odds")
    if in_room:
        return partial(selected, selection=selection)
    # The source holds only names that the schema has. The other fields are not read, and so not worked out.
    picker: Picker = eval(f"lambda it: {_object_source(selection)}", {"__builtins__": {}, "dump": dump})
    return picker


def _object_source(selection: Selection) -> str:
    entries = (
        f"{name!r}: {_source(each.kind, each.below, f'it.{each.attribute}')}"
        for name, each in selection.items()
    )
    return "{" + ", ".join(entries) + "}"


def _source(kind: Kind, below: Selection, value: str) -> str:
    """A Python expression for the JSON of some fields of `value`."""
    if not below:
        return value if kind.base in (int, float, bool, str) else f"dump({value})"
    source = f"[{_source(kind.item, below, 'it')} for it in it]" if kind.item else _object_source(below)
    source = f"None if it is None else {source}" if kind.optional else source
    return f"({source})" if value == "it" else f"(lambda it: {source})({value})"


def selected(value: Any, selection: Selection) -> Any:
    """Some fields of a JSON value."""
    if value is None or not selection:
        return value
    if isinstance(value, tuple | list):
        return [selected(item, selection) for item in value]
    return {name: selected(value[name], each.below) for name, each in selection.items() if name in value}


def _steps(path: str, known: Known) -> list[tuple[str, str, Kind]]:
    """The name, the attribute and the kind of each field along a path."""
    steps: list[tuple[str, str, Kind]] = []
    for name in path.split("."):
        if name not in known:
            above = ".".join(name for name, *_ in steps)
            if not known:
                raise BadInput("", f"{above} can only be asked for whole")
            advice = nearest(name, sorted(known), most=3) or f" Valid: {', '.join(sorted(known))}."
            raise BadInput("", f"unknown field {quoted(name)}{above and ' in ' + above}.{advice}")
        attribute, kind = known[name]
        steps.append((name, attribute, kind))
        known = fields_of(kind.innermost.base) if kind.innermost.is_model else {}
    return steps


def _add(selection: Selection, steps: Sequence[tuple[str, str, Kind]]) -> None:
    """A field that is asked for both whole and in part is given whole."""
    (name, attribute, kind), *rest = steps
    if not rest:
        selection[name] = Chosen(attribute, kind, {})
    elif name not in selection or selection[name].below:
        _add(selection.setdefault(name, Chosen(attribute, kind, {})).below, rest)


def paths_in_a_url(text: str) -> list[str]:
    """In a query string, commas stand between the paths."""
    return [path.strip() for path in text.split(",")]
