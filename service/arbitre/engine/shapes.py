"""One description of a model's fields, read by the wire format, both schemas, odds and the command line."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, TypeVar, Union, get_args, get_origin, get_type_hints

from pydantic.fields import FieldInfo

from arbitre.engine.docstrings import field_docstring
from arbitre.engine.models import Input, Json, Overridable, Result, Sentence, derived
from arbitre.locale import Locale

T = TypeVar("T")

REQUIRED: Any = object()
"""The default of a field that has none."""

TYPE_PREFIXES: dict[str, str] = {}
"""What the public names of a package's models start with. Each ruleset adds its own."""

_BOUNDS = ("ge", "gt", "le", "lt", "min_length", "max_length", "multiple_of", "pattern", "rounded_down")
_BOUND_WORDS = {
    Locale.EN: {
        "ge": "at least {}", "gt": "above {}", "le": "at most {}", "lt": "under {}", "exactly": "exactly {}",
        "range": "from {} to {}", "size": "{} to {}", "and": " and ", "each": ", each ",
        "items": "items", "characters": "characters",
    },
    Locale.FR: {
        "ge": "au moins {}", "gt": "plus de {}", "le": "au plus {}", "lt": "moins de {}", "exactly": "exactement {}",
        "range": "entre {} et {}", "size": "de {} à {}", "and": " et ", "each": ", chacun ",
        "items": "éléments", "characters": "caractères",
    },
}  # fmt: skip
_FRENCH_DIGITS = str.maketrans(",.", " ,")


@dataclass(frozen=True, slots=True)
class Kind:
    """A field's type and bounds. `base` is a scalar type, an enum, a model, `Json`, or `tuple` of `item`."""

    base: Any
    item: "Kind | None" = None
    optional: bool = False
    is_model: bool = False
    is_enum: bool = False
    is_sentence: bool = False
    ge: float | None = None
    gt: float | None = None
    le: float | None = None
    lt: float | None = None
    min_length: int | None = None
    max_length: int | None = None
    multiple_of: float | None = None
    pattern: str | None = None
    rounded_down: bool = False

    @property
    def innermost(self) -> "Kind":
        """The kind under any lists."""
        return self.item.innermost if self.item else self

    @property
    def bounds(self) -> str:
        """The bounds in words, or nothing."""
        return self.bounds_in(Locale.EN)

    def bounds_in(self, locale: Locale) -> str:
        """The same in either language."""
        words = _BOUND_WORDS[locale]

        def say(key: str, *numbers: float) -> str:
            written = (f"{number:,}" for number in numbers)
            return words[key].format(
                *(each.translate(_FRENCH_DIGITS) if locale is Locale.FR else each for each in written)
            )

        if self.max_length is not None:
            size = (
                say("size", self.min_length, self.max_length)
                if self.min_length
                else say("le", self.max_length)
            )
            each = words["each"] + self.item.bounds_in(locale) if self.item and self.item.bounds else ""
            return f"{size} {words['items' if self.item else 'characters']}{each}"
        if self.ge is not None and self.le is not None:
            return say("exactly", self.ge) if self.ge == self.le else say("range", self.ge, self.le)
        limits = {"ge": self.ge, "gt": self.gt, "le": self.le, "lt": self.lt}
        return words["and"].join(say(key, limit) for key, limit in limits.items() if limit is not None)


@dataclass(frozen=True, slots=True)
class Member:
    """A field of a model: `attribute` in Python, `name` on the wire."""

    owner: type
    attribute: str
    name: str
    kind: Kind
    default: Any = REQUIRED
    is_derived: bool = False

    @property
    def is_overridable(self) -> bool:
        """Whether its default depends on an `id` beside it. A schema can then neither show one nor require it."""
        return issubclass(self.owner, Overridable)

    @property
    def null_is_default(self) -> bool:
        """Whether an input may send null to get the default: lists and objects that have one."""
        kind = self.kind
        if self.is_overridable:
            return not kind.optional
        return self.default is not REQUIRED and not kind.optional and (kind.is_model or kind.item is not None)

    @property
    def meaning(self) -> str:
        """The field's docstring."""
        if self.is_derived:
            return " ".join((getattr(self.owner, self.attribute).__doc__ or "").split())
        return field_docstring(self.owner, self.attribute)

    def description(self, *, as_input: bool) -> str:
        """The meaning and the bounds."""
        if self.is_derived and as_input:
            return f"{self.meaning} Ignored: it is worked out afresh."
        bounds = self.kind.bounds
        return f"{self.meaning} {bounds[0].upper()}{bounds[1:]}." if bounds else self.meaning


@lru_cache(maxsize=4096)
def camel(name: str) -> str:
    """`armor_class` as the wire spells it: `armorClass`."""
    first, *rest = name.rstrip("_").split("_")
    return first + "".join(word[:1].upper() + word[1:] for word in rest)


def type_name(model: type, *, as_input: bool = False) -> str:
    """The public name of a model or an enum: its ruleset, then its class."""
    package = model.__module__
    while package and package not in TYPE_PREFIXES:
        package = package.rpartition(".")[0]
    name = (TYPE_PREFIXES[package] if package else "") + model.__name__
    # A result may return an operation's input, and GraphQL then needs two names for it.
    return name.removesuffix("Input") + ("Input" if as_input and not issubclass(model, Enum) else "")


def per_class(function: Callable[[type], T]) -> Callable[[type], T]:
    """`functools.cache`, typed so that a class counts as hashable."""
    return cache(function)


@per_class
def members(model: type) -> dict[str, Member]:
    """The public fields of an `Input` or a `Result`, by wire name."""
    found = [*_stored(model), *_derived(model)]
    return {member.name: member for member in found if not member.attribute.startswith("_")}


def models_under(model: type) -> list[type]:
    """A model and every model and enum that its fields reach."""
    found = [model]
    for owner in found:
        if not issubclass(owner, Enum):
            for member in members(owner).values():
                kind = member.kind.innermost
                if (kind.is_model or kind.is_enum) and kind.base not in found:
                    found.append(kind.base)
    return found


def _stored(model: Any) -> Iterator[Member]:
    if issubclass(model, Input):
        if not model.__pydantic_fields_complete__:
            model.model_rebuild()
        for name, info in model.model_fields.items():
            default = REQUIRED if info.is_required() else info.get_default(call_default_factory=True)
            yield Member(model, name, camel(name), kind_of(info.annotation, info.metadata), default)
        return
    hints = get_type_hints(model, include_extras=True)
    for field in dataclasses.fields(model):
        if not field.name.startswith("_"):
            yield Member(model, field.name, camel(field.name), kind_of(hints[field.name]))


def _derived(model: type) -> Iterator[Member]:
    attributes = {name: value for owner in reversed(model.__mro__) for name, value in vars(owner).items()}
    for name, value in attributes.items():
        if isinstance(value, derived):
            kind = kind_of(get_type_hints(value.compute, include_extras=True)["return"])
            yield Member(model, name, camel(name), kind, is_derived=True)


def kind_of(annotation: Any, constraints: Iterable[Any] = (), *, optional: bool = False) -> Kind:
    """Read a type annotation and its bounds."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation == Sentence:
        return Kind(str, None, optional, is_sentence=True)
    if origin is Annotated:
        return kind_of(arguments[0], [*arguments[1:], *constraints], optional=optional)
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        (present,) = (argument for argument in arguments if argument is not NoneType)
        return kind_of(present, constraints, optional=True)
    bounds: dict[str, Any] = {}
    for constraint in constraints:
        for part in constraint.metadata if isinstance(constraint, FieldInfo) else [constraint]:
            bounds |= {name: value for name in _BOUNDS if (value := getattr(part, name, None)) is not None}
    if origin is tuple and arguments[1:] == (...,):
        return Kind(tuple, kind_of(arguments[0]), optional, **bounds)
    if annotation in (int, float, bool, str, Json):
        return Kind(annotation, None, optional, **bounds)
    if isinstance(annotation, type) and issubclass(annotation, Enum):
        return Kind(annotation, None, optional, is_enum=True)
    if isinstance(annotation, type) and issubclass(annotation, Input | Result):
        return Kind(annotation, None, optional, is_model=True)
    raise TypeError(f"{annotation!r} cannot be the type of a field")
