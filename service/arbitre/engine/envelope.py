"""What every call takes besides its input: where the dice come from, the rulings, the language."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from arbitre.engine.book import Book
from arbitre.engine.discovery import rulings_like
from arbitre.engine.models import Input
from arbitre.engine.shapes import Kind, kind_of
from arbitre.engine.wire import read_field
from arbitre.errors import BadInput, quoted
from arbitre.locale import Locale


class RulingInput(Input):
    """A choice on a point where the book is silent or of two minds."""

    id: Annotated[str, Field(min_length=1, max_length=100)]
    """The ruling, as the catalog lists it."""
    option: Annotated[str, Field(min_length=1, max_length=100)]
    """One of its options."""


Rulings = Mapping[str, str] | Sequence[Mapping[str, str] | RulingInput]

ARGUMENTS: dict[str, tuple[Kind, str]] = {
    "seed": (
        kind_of(Annotated[str, Field(min_length=1, max_length=256)] | None),
        "The same seed gives the same dice. Absent, and without faces: a fresh one is made and returned.",
    ),
    "faces": (
        kind_of(
            Annotated[tuple[Annotated[int, Field(ge=1, le=2**31 - 1)], ...], Field(max_length=100_000)] | None
        ),
        "Dice rolled at the table, used in order. When they run out: the seed's dice, or NEED_DICE.",
    ),
    "rulings": (
        kind_of(Annotated[tuple[RulingInput, ...], Field(max_length=200)] | None),
        "Options to use in place of the default rulings. Those that this call does not consult are ignored.",
    ),
    "locale": (
        kind_of(Locale | None),
        "The language of steps and text. Absent: Accept-Language, else English.",
    ),
}
"""Each argument's type and meaning, for the schemas."""

_SEED, _FACES, _RULINGS, _LOCALE = (kind for kind, _ in ARGUMENTS.values())
_DEFAULT_RULINGS: Mapping[str, str] = {}


class Envelope(NamedTuple):
    """A call's validated seed, faces, rulings and locale."""

    seed: str | None = None
    faces: tuple[int, ...] | None = None
    rulings: Mapping[str, str] = _DEFAULT_RULINGS
    locale: Locale = Locale.EN

    @classmethod
    def read(
        cls,
        seed: Any = None,
        faces: Any = None,
        rulings: Any = None,
        locale: Any = None,
        *,
        book: Book | None = None,
    ) -> "Envelope":
        """Validate the arguments as a caller sent them. The rulings of `book` are known even if it is not installed."""
        return cls(
            None if seed is None else read_field(_SEED, seed, "seed"),
            None if faces is None else read_field(_FACES, faces, "faces"),
            _DEFAULT_RULINGS if rulings is None else _read_rulings(rulings, book),
            locale if type(locale) is Locale else read_field(_LOCALE, locale, "locale") or Locale.EN,
        )


def _read_rulings(given: object, book: Book | None) -> dict[str, str]:
    if isinstance(given, Mapping):
        given = [{"id": id, "option": option} for id, option in given.items()]
    chosen: dict[str, str] = {}
    for index, choice in enumerate(read_field(_RULINGS, given, "rulings")):
        known = book.rulings if book and choice.id in book.rulings else rulings_like(choice.id)
        if choice.id not in known:
            cause = f"unknown ruling {quoted(choice.id)}. Valid: {', '.join(known)}."
            raise BadInput(f"rulings.{index}.id", cause)
        if choice.option not in (options := known[choice.id].options):
            cause = f"unknown option {quoted(choice.option)} for {choice.id}. Valid: {', '.join(options)}."
            raise BadInput(f"rulings.{index}.option", cause)
        if chosen.setdefault(choice.id, choice.option) != choice.option:
            raise BadInput(f"rulings.{index}", f"{choice.id} is given two different options")
    return chosen
