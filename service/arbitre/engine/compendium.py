"""Named monsters, spells and items: `{"id": "goblin"}` stands for a row of data, wherever its model is taken.

The rows of a kind are JSON lines, in `compendium/<kind>/*.jsonl` inside the ruleset's package. A row holds the fields
of the model as a caller would write them, with its `id`, and may also hold:

    "fr"        its text fields in French: {"name": "Gobelin", "leftToReferee": "..."}
    "aliases"   other names that find it
    "like"      the id of a row to take every other field from

The files are read when an entry is first asked for, and each row is validated only when it is used.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from enum import auto
from functools import cached_property
from importlib.resources import files
from typing import Any, ClassVar, Generic, Self, TypeVar

import orjson

from arbitre.engine.book import Book
from arbitre.engine.messages import Translated
from arbitre.engine.models import Choice, Line, Name, Overridable
from arbitre.engine.play import Play
from arbitre.engine.shapes import camel
from arbitre.engine.wire import dump, read
from arbitre.errors import ArbitreError, BadInput, nearest, quoted, unknown_name
from arbitre.locale import Locale
from arbitre.spelling import folded
from arbitre.unpaused import never_paused

Row = dict[str, Any]

_NOT_FIELDS = ("id", "fr", "aliases", "like")


class Automation(Choice):
    """How much of a compendium entry arbitre resolves."""

    FULL = auto()
    """All of its mechanics."""
    PARTIAL = auto()
    """Some of them. A step says what is left to the referee."""
    NONE = auto()
    """None of its own. A step says what is left to the referee."""


class Entry(Overridable):
    """The base of a model that has a compendium. Without `id`, it is homebrew."""

    compendium: ClassVar["Compendium[Any]"]

    id: Name | None = None
    """An entry of the compendium, by its id or its English or French name. Other fields given override it."""
    name: Name
    """What it is called. Required without `id`."""
    automation: Automation = Automation.FULL
    """How much of it arbitre resolves."""
    left_to_referee: Line | None = None
    """What arbitre does not resolve of it, in one line."""

    @classmethod
    def named(cls, name: str) -> Self:
        """The entry with this id or name."""
        found: Self = cls.compendium[name]
        return found

    def worded(self, field: str = "name") -> Translated | str:
        """A text field as a value for a sentence: in both languages, unless the caller wrote it."""
        text: str = getattr(self, field)
        row = self.compendium.row(self.id) if self.id else {}
        french = row.get("fr", {}).get(camel(field))
        return Translated(text, french) if french and row.get(camel(field)) == text else text

    def explain_what_is_left(self, rule: str, play: Play) -> None:
        """Add the step `<rule>.left`, with `name` and `left`, if something is left to the referee."""
        if self.left_to_referee:
            play.explain(rule, "left", name=self.worded(), left=self.worded("left_to_referee"))


E = TypeVar("E", bound=Entry)


class Compendium(Generic[E]):
    """The entries of one kind, by id. A name finds one too, whatever its case, accents or spacing."""

    def __init__(
        self, book: Book, kind: str, model: type[E], filters: Mapping[str, Callable[[E], object]]
    ) -> None:
        self.book = book
        self.kind = kind
        self.model = model
        self.filters: dict[str, Callable[[E], object]] = {
            "automation": lambda entry: entry.automation,
            **filters,
        }
        self._entries: dict[str, E] = {}
        model.compendium = self

    def __len__(self) -> int:
        return len(self._rows)

    def __iter__(self) -> Iterator[E]:
        return map(self._entry, self._rows)

    def __getitem__(self, name: str) -> E:
        if found := self.find(name):
            return found
        french = [self.name_of(id, Locale.FR) for id in self._rows]
        known = {_key(each): each for each in (*french, *self._rows)}
        raise unknown_name(name, known.values(), f"/v1/compendium/{self.book.id}/{self.kind}")

    def ids(self) -> list[str]:
        """Every id, in order. This validates no row."""
        return list(self._rows)

    def find(self, name: str) -> E | None:
        """The entry with this id or name, if there is one."""
        id = name if name in self._rows else self._ids.get(_key(name))
        return self._entry(id) if id else None

    def name_of(self, id: str, locale: Locale) -> str:
        """What an entry is called. French names are model-translated."""
        row = self._rows[id]
        name: str = (locale is Locale.FR and row.get("fr", {}).get("name")) or row["name"]
        return name

    def row(self, id: str) -> Row:
        """An entry's data, with what it takes from the row that it is like."""
        row = self._rows[id]
        if "like" not in row:
            return row
        parent = self.row(row["like"])
        french = {name: text for name, text in parent.get("fr", {}).items() if name not in row}
        return parent | row | {"fr": french | row.get("fr", {})}

    def search(self, words: str = "", /, **filters: object) -> list[E]:
        """The entries that have all these words in a name and these values in their filters, in the order of ids."""
        wanted = folded(words).split() if words.strip() else []
        found = [
            self._entry(id)
            for id in self._rows
            if not wanted
            or any(all(word in name for word in wanted) for name in map(_key, self.names_of(id)))
        ]
        for name, value in filters.items():
            key = self._filter_key(name, value)
            found = [entry for entry in found if key in map(_filter_key, self._values(name, entry))]
        return found

    def names_of(self, id: str) -> list[str]:
        """Everything that finds an entry."""
        return [id, *(self.name_of(id, locale) for locale in Locale), *self._rows[id].get("aliases", ())]

    def _filter_key(self, name: str, value: object) -> str:
        """A misspelt filter or choice is refused, since it would find nothing in silence."""
        if name not in self.filters:
            advice = nearest(name, self.filters) or f" Valid: {', '.join(self.filters)}."
            raise BadInput("", f"unknown filter {quoted(name)}.{advice}")
        key = _filter_key(value)
        known = {_filter_key(each): str(each) for entry in self for each in self._values(name, entry)}
        if key not in known and not (key.isdecimal() and any(map(str.isdecimal, known))):
            raise BadInput(name, f"no entry has {quoted(value)}. Valid: {', '.join(sorted(known.values()))}.")
        return key

    def _values(self, name: str, entry: E) -> Iterable[object]:
        values = dump(self.filters[name](entry))
        return values if isinstance(values, list) else [] if values is None else [values]

    def _entry(self, id: str) -> E:
        if id not in self._entries:
            fields = {name: value for name, value in self.row(id).items() if name not in _NOT_FIELDS}
            try:
                self._entries[id] = read(self.model, fields, id).model_copy(update={"id": id})
            except ArbitreError as error:
                raise RuntimeError(f"The {self.kind} of {self.book.id} have a wrong row: {error}") from None
        return self._entries[id]

    @cached_property
    @never_paused
    def _rows(self) -> dict[str, Row]:
        rows: dict[str, Row] = {}
        for file in (files(self.book.package) / "compendium" / self.kind).iterdir():
            lines = file.read_text("utf-8-sig").split("\n") if file.name.endswith(".jsonl") else []
            for row in map(orjson.loads, filter(str.strip, lines)):
                if rows.setdefault(row["id"], row) is not row:
                    raise RuntimeError(f"The {self.kind} of {self.book.id} have {row['id']} twice.")
        return dict(sorted(rows.items()))

    @cached_property
    @never_paused
    def _ids(self) -> dict[str, str]:
        """Where two entries answer to one name, an id outranks the rest."""
        by_name = {_key(name): id for id in self._rows for name in self.names_of(id)}
        return by_name | {_key(id): id for id in self._rows}


def _key(name: str) -> str:
    """Punctuation does not count, but for a minus sign: a sword -1 is no sword +1."""
    return folded(re.sub(r"(?<!\w)[-\u2212\u2013](?=\d)", "minus ", name)).replace(" ", "")


def _filter_key(value: object) -> str:
    """Like a name's, but the signs of `1+1` and `1-1` count."""
    text = str(value).strip()
    return text.replace(" ", "") if text[:1].isdigit() or text[:1] == "-" else _key(text)
