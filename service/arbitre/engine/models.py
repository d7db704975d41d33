"""The base classes of every input and result, and the few types that rulesets share."""

import re
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Any, ClassVar, Generic, NewType, Self, TypeVar, dataclass_transform

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    model_validator,
)
from pydantic_core import CoreSchema, core_schema

from arbitre.dice import parse
from arbitre.errors import BadInput
from arbitre.limits import Budget

T = TypeVar("T")

Json = NewType("Json", object)
"""Free JSON in a result."""


class PlainJson(dict[str, Any]):
    """`Json` that was built for one answer, and holds nothing that `dump` would have to convert."""


Sentence = Annotated[str, "sentence"]
"""Text in a result that a later release may word differently, unlike a figure or a name."""

ODDS_BUDGET: ContextVar[Budget | None] = ContextVar("odds_budget", default=None)
"""Set while odds run a rule, so that copying a sheet counts as work without the rule saying so."""
COPY_WORK = 8

SHEET_COPIES: ContextVar[list[tuple["Sheet", "Sheet"]] | None] = ContextVar("sheet_copies", default=None)
"""Set while a room runs a rule: each sheet that is copied, with its copy. The room follows its documents by it."""


class RoundedDown:
    """Marks an `int` field that takes a fraction in JSON, and drops it. In GraphQL it is still an `Int`."""

    rounded_down = True


class derived(Generic[T]):  # noqa: N801 - a decorator, spelled like `property`
    """A field worked out from the others when it is read. An input accepts it and ignores it."""

    as_json: Callable[[Any], object] | None = None
    """A quicker way to its JSON than to work it out and dump it."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self.compute = compute
        self.__doc__ = compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        return self if instance is None else self.compute(instance)  # type: ignore[return-value]


class Choice(StrEnum):
    """One of a few named options. `auto()` gives each its name as its value."""

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name


class Input(BaseModel):
    """What a caller sends, frozen and validated. It may also come back inside a result."""

    model_config = ConfigDict(
        frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True, ignored_types=(derived,)
    )

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[BaseModel], handler: GetCoreSchemaHandler
    ) -> CoreSchema:
        """As a field of another model, call this one's validator. Pydantic would copy it, at up to 1 MB a sheet."""
        if handler.field_name is None:
            return handler(source)

        def validated(value: object) -> object:
            return value if type(value) is cls else cls.model_validate(value)

        def described(_: CoreSchema, describe: GetJsonSchemaHandler) -> dict[str, Any]:
            cls.model_rebuild()
            return describe(cls.__pydantic_core_schema__)

        return core_schema.no_info_plain_validator_function(
            validated, metadata={"pydantic_js_functions": [described]}
        )

    def changed(self, **changes: Any) -> Self:
        """A validated copy with these fields replaced."""
        fields = self.__dict__
        if budget := ODDS_BUDGET.get():
            budget.spend(COPY_WORK + len(self.__pydantic_fields__))
        if len(fields) != len(self.__pydantic_fields__):  # a cached_property has been read
            fields = {name: fields[name] for name in self.__pydantic_fields__}
        return type(self)(**(fields | changes))


class Document(Input):
    """An input that a room can keep under a name. In a room's calls, `{"ref": name}` then stands for it."""


class Overridable(Document):
    """An input whose `id` names the fields to start from. A caller may leave any field out, so none shows a default."""

    replaces: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """For a field that a caller may give beside `id`: the entry's fields that it cannot go with, and so drops."""

    @classmethod
    def named(cls, name: str) -> Self:
        """What an `id` stands for."""
        raise NotImplementedError

    @model_validator(mode="before")
    @classmethod
    def _take_from_the_compendium(cls, given: Any) -> Any:
        if not isinstance(given, dict) or not isinstance(given.get("id"), str):
            return given
        try:
            entry = cls.named(given["id"])
        except BadInput as error:
            raise error.under("id") from None
        dropped = {other for field in given for other in cls.replaces.get(field, ())}
        kept = {name: getattr(entry, name) for name in cls.__pydantic_fields__ if name not in dropped}
        return kept | given | {"id": kept["id"]}


class Sheet(Document):
    """State that lasts between calls. The caller stores it, or a room does."""

    format_version: Annotated[int, Field(ge=1, le=1)] = 1
    """The version of this sheet's format."""

    def changed(self, **changes: Any) -> Self:
        return self._parent_of(super().changed(**changes))

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        return self._parent_of(super().model_copy(update=update, deep=deep))

    def _parent_of(self, copy: Self) -> Self:
        if (copies := SHEET_COPIES.get()) is not None:
            copies.append((self, copy))
        return copy


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Result:
    """What an operation answers. Not validated, so that odds can leave its dice undecided."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class TimeUnit(Choice):
    """A unit of game time. Each ruleset says how long its rounds and turns are."""

    ROUNDS = auto()
    TURNS = auto()
    MINUTES = auto()
    HOURS = auto()
    DAYS = auto()
    WEEKS = auto()
    MONTHS = auto()


class Duration(Input):
    """A length of game time."""

    amount: Annotated[int, Field(ge=0, le=1_000_000)]
    """How many units."""
    unit: TimeUnit
    """The unit."""


_CONTROL = re.compile(r"[\x00-\x1f\x7f\x85\u2028\u2029]")


def _readable(text: str) -> str:
    parse(text)
    return text


def _one_line(text: str) -> str:
    if _CONTROL.search(text):
        raise BadInput(
            "",
            "must be one line, without control characters",
            french="doit tenir sur une ligne, sans caractère de contrôle",
        )
    return text


Notation = Annotated[str, Field(min_length=1, max_length=100), AfterValidator(_readable)]
"""Dice text in the standard dialect, checked before any die is drawn."""

Name = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(_one_line)]
"""A name that the caller chooses."""

Line = Annotated[str, Field(min_length=1, max_length=300), AfterValidator(_one_line)]
"""A line of the caller's text."""
