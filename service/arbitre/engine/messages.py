"""Sentences for players: catalogues of templates, filled in only when someone reads them.

`{x}` shows a value, `{x:+}` signs it, `{n:point|points}` picks singular or plural,
`{flag?yes|no}` picks by truth, and `{x*10/3}` converts to another unit, to the nearest whole one.
The branches are templates too.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction
from functools import cache, lru_cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from arbitre.engine.models import Duration
from arbitre.engine.shapes import per_class
from arbitre.locale import Locale

_UNITS = {
    Locale.EN: ("round", "turn", "minute", "hour", "day", "week", "month"),
    Locale.FR: ("round", "tour", "minute", "heure", "jour", "semaine", "mois"),
}
_AND = {Locale.EN: " and ", Locale.FR: " et "}
_YES_NO = {Locale.EN: ("no", "yes"), Locale.FR: ("non", "oui")}
_OPENING = re.compile(r"\{(\w+)(:\+\}|\*\d+/\d+\}|[:?}])")


class Phrase:
    """A value that is itself a message, from the catalogue's `[phrases]`."""

    __slots__ = ("key", "values")

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values


@dataclass(frozen=True, slots=True)
class Translated:
    """A value that is data in both languages, such as a monster's name."""

    english: str
    french: str

    def in_(self, locale: Locale) -> str:
        """The text in one language."""
        return self.french if locale is Locale.FR else self.english


_OUR_WORDS = (Enum, Phrase, Translated, tuple, list)
_WORDED = (*_OUR_WORDS, bool, float, Duration)


@dataclass(frozen=True, slots=True)
class _Slot:
    name: str
    form: str
    branches: tuple["_Template", ...] = ()


_Template = tuple[str | _Slot, ...]


class Catalogue:
    """One ruleset's messages in one language."""

    def __init__(self, package: str, locale: Locale, english: "Catalogue | None" = None) -> None:
        self.locale = locale
        self.sections = read_sections(package, locale)
        if locale is not Locale.EN:
            # What a translation lacks is said in English.
            for section, messages in (english or Catalogue(package, Locale.EN)).sections.items():
                self.sections[section] = messages | self.sections.get(section, {})

    @staticmethod
    def exists(package: str, locale: Locale) -> bool:
        """Whether a package has messages in this language."""
        return _folder(package, locale).is_dir()

    def sentence(self, section: str, key: str, values: Mapping[str, object]) -> str:
        """Fill in a template, and give it a capital unless it starts with a caller's own text."""
        template = self._template(section, key)
        text = self._fill(template, values)
        first = template[0]
        if type(first) is _Slot and (first.branches or _is_ours(type(values[first.name]))):
            return text[:1].upper() + text[1:]
        return text

    def label(self, purpose: str) -> str:
        """What a die is rolled for. Dice text stands for itself."""
        label: str = self.sections.get("purposes", {}).get(purpose, purpose)
        return label

    def _template(self, section: str, key: str) -> _Template:
        try:
            return _compiled(self.sections[section][key])
        except KeyError:
            raise KeyError(f"[{section}] has no message {key}") from None

    def _fill(self, template: _Template, values: Mapping[str, Any]) -> str:
        words = []
        for part in template:
            if isinstance(part, str):
                words.append(part)
                continue
            value = values[part.name]
            if part.form == "}":
                words.append(self._shown(value) if _is_worded(type(value)) else f"{value!s}")
            elif part.form == "?":
                words.append(self._fill(part.branches[not value], values))
            elif part.form == ":":
                words.append(self._fill(part.branches[self._is_plural(value)], values))
            elif part.form[0] == "*":
                words.append(str(round(value * Fraction(part.form[1:-1]))))
            else:
                words.append(("+" if value >= 0 else "") + self._shown(value))
        return "".join(words)

    def _is_plural(self, count: Any) -> bool:
        size = len(count) if isinstance(count, tuple | list) else abs(count)
        return bool(size >= 2 if self.locale is Locale.FR else size != 1)

    def _shown(self, value: object) -> str:
        if not _is_worded(type(value)):
            return str(value)
        match value:
            case Enum():
                terms = self.sections.get("terms", {}).get(type(value).__name__, {})
                return str(terms[value.name]) if value.name in terms else spelled_out(value)
            case Translated():
                return value.in_(self.locale)
            case bool():
                return _YES_NO[self.locale][value]
            case float():
                digits = f"{value:.2f}".rstrip("0").rstrip(".")
                return digits.replace(".", ",") if self.locale is Locale.FR else digits
            case Phrase():
                return self._fill(self._template("phrases", value.key), value.values)
            case Duration():
                unit = _UNITS[self.locale][list(type(value.unit)).index(value.unit)]
                plural = "s" if self._is_plural(value.amount) and not unit.endswith("s") else ""
                return f"{value.amount} {unit}{plural}"
            case tuple() | list():
                items = [self._shown(item) for item in value]
                return _AND[self.locale].join(filter(None, [", ".join(items[:-1]), *items[-1:]]))
        return str(value)


@per_class
def _is_ours(kind: type) -> bool:
    return issubclass(kind, _OUR_WORDS)


@per_class
def _is_worded(kind: type) -> bool:
    return issubclass(kind, _WORDED)


def spelled_out(value: Enum) -> str:
    """The words for a value that has no term: its own name."""
    return value.name.lower().replace("_", " ")


def read_sections(package: str, locale: Locale) -> dict[str, dict[str, Any]]:
    """The messages that a package has in one language, from all its files."""
    sections: dict[str, dict[str, Any]] = {}
    tomls = [file for file in _folder(package, locale).iterdir() if file.name.endswith(".toml")]
    for file in sorted(tomls, key=lambda file: file.name):
        try:
            written = tomllib.loads(file.read_text("utf-8-sig"))
        except ValueError as fault:
            raise ValueError(f"{package}: messages/{locale.lower()}/{file.name}: {fault}") from None
        for section, entries in written.items():
            known = sections.setdefault(section, {})
            if twice := known.keys() & entries.keys():
                raise ValueError(f"{package}: {section} defines {sorted(twice)} twice")
            known.update(entries)
    return sections


def _folder(package: str, locale: Locale) -> Traversable:
    return files(package) / "messages" / locale.lower()


def placeholders(text: str) -> set[str]:
    """The names that a template reads."""

    def names(template: _Template) -> Iterator[str]:
        for part in template:
            if isinstance(part, _Slot):
                yield part.name
                for branch in part.branches:
                    yield from names(branch)

    return set(names(_compiled(text)))


@cache
def _compiled(text: str) -> _Template:
    template, end = _read(text, 0, nested=False)
    if end != len(text):
        raise ValueError(f"stray brace in the message {text!r}")
    return template


def _read(text: str, at: int, *, nested: bool) -> tuple[_Template, int]:
    parts: list[str | _Slot] = []
    stops = "{}|" if nested else "{}"
    while at < len(text):
        if opening := _OPENING.match(text, at):
            slot, at = _read_slot(text, opening)
            parts.append(slot)
        elif text[at] in stops:
            break
        else:
            start = at
            while at < len(text) and text[at] not in stops:
                at += 1
            parts.append(text[start:at])
    return tuple(parts), at


def _read_slot(text: str, opening: re.Match[str]) -> tuple[_Slot, int]:
    name, form = opening.groups()
    at = opening.end()
    if form.endswith("}"):
        return _Slot(name, form), at
    branches = []
    for closing in "|}":
        branch, at = _read(text, at, nested=True)
        if text[at : at + 1] != closing:
            raise ValueError(f"{{{name}{form}…}} needs two branches in the message {text!r}")
        branches.append(branch)
        at += 1
    return _Slot(name, form, tuple(branches)), at


@lru_cache(maxsize=4096)
def message_key(rule: str, variant: str = "") -> str:
    """Where a catalogue keeps a rule's message: its id without the ruleset, then the variant."""
    name = rule.partition(".")[2]
    return f"{name}.{variant}" if variant else name
