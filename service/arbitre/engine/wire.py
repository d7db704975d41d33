"""Models to and from JSON, with GraphQL's spellings and strictness, whatever the transport."""

import re
from collections.abc import Callable, Mapping, Sequence
from enum import Enum
from operator import attrgetter
from typing import Any, TypeVar

from pydantic import ValidationError

from arbitre.engine.models import Document, Input, Overridable, PlainJson, Result
from arbitre.engine.shapes import REQUIRED, Kind, Member, camel, members, per_class
from arbitre.errors import ArbitreError, BadInput, LimitExceeded, nearest, quoted
from arbitre.limits import INT_MAX, INT_MIN
from arbitre.locale import Locale

M = TypeVar("M", bound=Input)

_PLAIN = frozenset({int, float, bool, str, type(None)})


def read(model: type[M], value: object, path: str = "input") -> M:
    """Validate JSON against a model. An error names the field under `path`."""
    try:
        return _read_model(model, value)
    except ArbitreError as error:
        raise error.under(path) from None


def read_field(kind: Kind, value: object, path: str) -> Any:
    """Validate JSON against one field's type and bounds."""
    try:
        return _read(kind, value)
    except ArbitreError as error:
        raise error.under(path) from None


def dump(value: object) -> Any:
    """An input or a result as JSON, derived fields included."""
    return value if type(value) in _PLAIN else _dumper(type(value))(value)


@per_class
def _dumper(kind: type) -> Callable[[Any], Any]:
    if issubclass(kind, tuple | list):
        return _dump_items
    if kind is PlainJson:
        return dict
    if issubclass(kind, Mapping):
        return lambda items: {key: dump(item) for key, item in items.items()}
    if not issubclass(kind, Input | Result):
        return attrgetter("_value_") if issubclass(kind, Enum) else lambda value: value
    return _compiled_dumper(kind)


def _dump_items(items: Sequence[object]) -> list[Any]:
    return [item if type(item) in _PLAIN else _dumper(type(item))(item) for item in items] if items else []


def _compiled_dumper(model: type) -> Callable[[Any], Any]:
    """One dict display, which is several times as fast as a loop over the fields."""
    names: dict[str, object] = {"plain": _PLAIN, "dumper": _dumper}
    entries = []
    for name, member in members(model).items():
        value, as_json = f"it.{member.attribute}", None
        if member.is_derived:
            field = getattr(model, member.attribute)
            as_json, value = field.as_json, f"compute_{name}(it)"
            names[f"compute_{name}"] = as_json or field.compute
        entries.append(f"{name!r}: {value if as_json else _dumping(member.kind, value)}")
    dump_fields: Callable[[Any], Any] = eval(f"lambda it: {{{', '.join(entries)}}}", names)
    return dump_fields


def _dumping(kind: Kind, value: str) -> str:
    if kind.item and kind.item.is_model and not kind.optional:
        return f"[dumper(type(item))(item) for item in items] if (items := {value}) else []"
    if kind.item and not kind.optional and kind.item.base in (int, float, bool, str):
        return f"[*{value}]"
    if kind.base not in (int, float, bool, str):
        return f"part if type(part := {value}) in plain else dumper(type(part))(part)"
    return value


def dump_stored(value: object) -> Any:
    """An input as a person would write it: without derived fields, nor those that would come by default."""
    if isinstance(value, Input):
        id = getattr(value, "id", None) if isinstance(value, Overridable) else None
        entry = value.named(id) if isinstance(value, Overridable) and id else None
        written = {"id": id} if entry else {}
        for name, each in members(type(value)).items():
            default = getattr(entry, each.attribute) if entry and not each.is_derived else each.default
            if not each.is_derived and (given := getattr(value, each.attribute)) != default:
                written[name] = dump_stored(given)
        return written
    return [dump_stored(item) for item in value] if isinstance(value, tuple) else dump(value)


def check_fits(value: object) -> None:
    """Refuse a result that GraphQL's Int cannot carry, so that every transport gives the same answer."""
    if type(value) is int:
        if not INT_MIN <= value <= INT_MAX:
            raise LimitExceeded("result", "A number in the result is beyond 32 bits.", maximum=INT_MAX)
    elif isinstance(value, tuple):
        for item in value:
            check_fits(item)
    elif isinstance(value, Result):
        for attribute in _unbounded(type(value)):
            held = getattr(value, attribute)
            if held and not (type(held) is int and INT_MIN <= held <= INT_MAX):
                check_fits(held)


def refusal(failure: ValidationError) -> ArbitreError:
    """The first fault that pydantic found, as one of our errors."""
    fault = failure.errors()[0]
    path = ".".join(camel(str(part)) for part in fault["loc"])
    cause = fault.get("ctx", {}).get("error")
    if isinstance(cause, ArbitreError):
        return cause.under(path)
    return BadInput(path, str(cause or fault["msg"]))


@per_class
def _unbounded(model: type) -> list[str]:
    return [
        member.attribute
        for member in members(model).values()
        if not member.is_derived and (member.kind.innermost.base is int or member.kind.innermost.is_model)
    ]


@per_class
def _required(model: type) -> list[Member]:
    return [
        member for member in members(model).values() if member.default is REQUIRED and not member.is_derived
    ]


def _read_model(model: type[M], value: object) -> M:
    if not isinstance(value, dict):
        if isinstance(value, model):
            return value
        if not isinstance(value, Mapping):
            raise _wrong("an object", value)
    known = members(model)
    fields = {}
    for name, given in value.items():
        member = known.get(name)
        if member is None:
            if name == "__typename":  # a GraphQL client's addition to what it was sent
                continue
            if name == "ref" and issubclass(model, Document):
                if given is None:
                    continue
                raise BadInput("ref", "names a document of a room, so the call needs `room`")
            raise BadInput("", f"unknown field {quoted(name)}.{nearest(str(name), known)}")
        if member.is_derived or (given is None and not member.kind.optional and member.null_is_default):
            continue
        try:
            fields[member.attribute] = given if given is member.default else _read(member.kind, given)
        except ArbitreError as error:
            if member.kind.base is int and _belongs_in_dice(given, known):
                raise BadInput(
                    name,
                    f"must be a whole number. Put {quoted(given)} in dice.",
                    french=f"doit être un nombre entier. Mettez {quoted(given)} dans dice.",
                ) from None
            raise error.under(name) from None
    for member in _required(model):
        if member.attribute not in fields and not (member.is_overridable and fields.get("id")):
            raise BadInput(member.name, "is required", french="est obligatoire")
    try:
        read: M = model.__pydantic_validator__.validate_python(fields)
        return read
    except ValidationError as failure:
        raise refusal(failure) from None


def _belongs_in_dice(value: object, fields: Mapping[str, Member]) -> bool:
    """Whether it looks like dice text, in an input that has a field for some."""
    has_field = "dice" in fields and fields["dice"].kind.base is str
    return has_field and isinstance(value, str) and re.match(r"\s*\d*[dD]\d", value) is not None


def _read(kind: Kind, value: Any) -> Any:
    base = kind.base
    if value is None:
        if kind.optional:
            return None
        raise BadInput("", "cannot be null")
    if base is str:
        return _read_text(kind, value)
    if base is int or base is float:
        return _read_number(kind, value)
    if base is bool:
        if type(value) is not bool:
            raise _wrong("true or false", value)
        return value
    if kind.is_enum:
        return _read_choice(base, value)
    if kind.item:
        return _read_list(kind, kind.item, value)
    return _read_model(base, value)


def choice_name(typed: str) -> str:
    """An enum's value as the schema spells it: `magic-user` is MAGIC_USER."""
    return re.sub("[- ]", "_", typed.strip()).upper() if typed.isascii() else typed


def _read_choice(choices: Any, value: object) -> Any:
    known = choices._member_map_
    if isinstance(value, str) and (name := value if value in known else choice_name(value)) in known:
        return known[name]
    english, french = (nearest(value, known, locale) if isinstance(value, str) else "" for locale in Locale)
    options, shown = ", ".join(known), _shown(value)
    raise BadInput(
        "",
        f"must be one of {options}, not {shown}.{english}",
        french=f"doit être l’une des valeurs {options}, et non {shown}.{french}",
    )


def _read_number(kind: Kind, value: Any) -> float:
    if kind.base is int and type(value) is not int:
        if kind.rounded_down and type(value) is float:
            value //= 1
        if type(value) is not float or not value.is_integer():
            raise _wrong("a whole number", value, "un nombre entier")
        value = int(value)
    elif type(value) not in (int, float):
        raise _wrong("a number", value, "un nombre")
    if (
        (kind.ge is None or value >= kind.ge)
        and (kind.le is None or value <= kind.le)
        and (kind.gt is None or value > kind.gt)
        and (kind.lt is None or value < kind.lt)
    ):
        number: float = value
        return number
    raise _wrong(kind.bounds, value, kind.bounds_in(Locale.FR))


def _read_text(kind: Kind, value: object) -> str:
    if not isinstance(value, str):
        raise _wrong("text", value)
    if not (kind.min_length or 0) <= len(value) <= (kind.max_length or 0):
        _check_length(kind, len(value))
    if not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            raise BadInput("", "is not valid Unicode: it holds a lone surrogate") from None
    return value


def _read_list(kind: Kind, item: Kind, value: object) -> tuple[Any, ...]:
    if not isinstance(value, (list, tuple)):
        raise _wrong("a list", value)
    if not value and not kind.min_length:
        return ()
    _check_length(kind, len(value))
    items: list[Any] = []
    try:
        for given in value:
            items.append(_read(item, given))
    except ArbitreError as error:
        raise error.under(str(len(items))) from None
    return tuple(items)


def _check_length(kind: Kind, length: int) -> None:
    if length < (kind.min_length or 0) or (kind.max_length is not None and length > kind.max_length):
        raise BadInput(
            "",
            f"must have {kind.bounds}; it has {length:,}",
            french=f"doit avoir {kind.bounds_in(Locale.FR)}, et en a {length}",
        )


def _wrong(expected: str, value: object, french: str = "") -> BadInput:
    shown = _shown(value)
    return BadInput(
        "", f"must be {expected}, not {shown}", french=french and f"doit être {french}, et non {shown}"
    )


def _shown(value: object) -> str:
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, int) and value.bit_length() > 128:
        return "so large a number"
    if isinstance(value, str | int | float):
        return quoted(value)
    return "a list" if isinstance(value, list | tuple) else "an object"
