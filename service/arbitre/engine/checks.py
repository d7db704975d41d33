"""Checks across the fields of an input, so that a field is used or refused, and never dropped in silence.

Call them from a pydantic validator, or from a rule. Fields are named as in Python, and may be dotted to reach
into a nested input: `"layout.caster_square"`. A field is *given* when it differs from its default. Each check
raises `BadInput` at the field, spelled as callers spell it.
"""

from collections.abc import Collection, Hashable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TypeVar

from arbitre.engine.models import Input
from arbitre.engine.shapes import camel
from arbitre.errors import BadInput

T = TypeVar("T")


def given(model: Input, *fields: str) -> list[str]:
    """Those of the fields that differ from their default, spelled as callers spell them."""
    return [_path(field) for field in fields if _is_given(model, field)]


def at_most_one(model: Input, *fields: str) -> None:
    """Refuse two answers to the same question. The error is at the later field."""
    found = given(model, *fields)
    if len(found) > 1:
        raise BadInput(found[1], f"cannot be given with {found[0]}")


def exactly_one(model: Input, *fields: str) -> None:
    """Refuse two answers to the same question, or none."""
    if len(given(model, *fields)) != 1:
        at_most_one(model, *fields)
        at_least_one(model, *fields)


def at_least_one(model: Input, *fields: str) -> None:
    """Refuse the absence of all these fields. The error is at the first."""
    if not given(model, *fields):
        raise BadInput(_path(fields[0]), "give one of " + ", ".join(map(_path, fields)))


def together(model: Input, *fields: str) -> None:
    """Refuse some of the fields without the others."""
    if found := given(model, *fields):
        required(model, True, f"with {found[0]}", *fields)


def required(model: Input, applies: object, when: str, *fields: str) -> None:
    """If the case `applies`, refuse the absence of a field: "is required {when}"."""
    for field in fields if applies else ():
        if not _is_given(model, field):
            raise BadInput(_path(field), f"is required {when}")


def only(model: Input, applies: object, when: str, *fields: str) -> None:
    """Unless the case `applies`, refuse fields that would be ignored: "applies only {when}"."""
    for field in () if applies else fields:
        if _is_given(model, field):
            raise BadInput(_path(field), f"applies only {when}")


def exactly_when(model: Input, applies: object, when: str, *fields: str) -> None:
    """Require the fields if the case `applies`, and refuse them otherwise."""
    required(model, applies, when, *fields)
    only(model, applies, when, *fields)


def reads_only(model: Input, subject: str, *, needs: Collection[str], takes: Collection[str]) -> None:
    """For an input that serves many subjects: require `needs`, allow `takes`, and refuse other optional fields."""
    for name, field in type(model).model_fields.items():
        if field.is_required():
            continue
        required(model, name in needs, f"for {subject}", name)
        if name not in needs and name not in takes and _is_given(model, name):
            accepted = ", ".join(camel(other) for other in (*needs, *takes)) or "no other field"
            raise BadInput(camel(name), f"has no bearing on {subject}, which takes {accepted}")


def needed(value: T | None, field: str, when: str) -> T:
    """The value of an optional field that a rule cannot do without: "is required {when}"."""
    if value is None:
        raise BadInput(_path(field), f"is required {when}")
    return value


def distinct(values: Iterable[Hashable], field: str, key: str = "") -> None:
    """Refuse a list that holds the same thing twice. `key` names the field of an item that `values` come from."""
    seen = set()
    for index, value in enumerate(values):
        if value in seen:
            raise BadInput(_path(f"{field}.{index}.{key}".strip(".")), "repeats an earlier entry")
        seen.add(value)


@contextmanager
def under(field: str) -> Iterator[None]:
    """Place the refusals of a nested input, or of a list's item, inside `field`."""
    try:
        yield
    except BadInput as error:
        raise error.under(_path(field)) from None


def _is_given(model: Input | None, field: str) -> bool:
    if model is None:
        return False
    if "." in field:
        name, _, rest = field.partition(".")
        return _is_given(getattr(model, name), rest)
    value, declared = getattr(model, field), type(model).__pydantic_fields__[field]
    if value is declared.default:
        return False
    if declared.default_factory:
        return bool(value != declared.get_default(call_default_factory=True))
    return value is not None and bool(value != declared.default)


@lru_cache(maxsize=4096)
def _path(field: str) -> str:
    return ".".join(map(camel, field.split(".")))
