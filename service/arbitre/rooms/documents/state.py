"""A room's documents at one instant, and how an entry changes them.

A store holds them as records: one for each document, and two tables of contents. The hidden documents have their own,
so that nothing a player can read or fill depends on them.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

import orjson

from arbitre.rooms.seats import folded, hashed

Kept = dict[str, Any]
"""A document as the API shows it: name, type, owner, hidden, index and value."""
Change = dict[str, Any]
"""A document as an entry left it. It has `previous` in place of `index`, and no value if it was deleted."""

WRITE, DELETE, UNDO, CONTINUE = "writeDocument", "deleteDocument", "undo", "continueRoom"
"""The operations of the entries that are made by hand."""

_DESCRIPTION = ("name", "type", "owner", "hidden")
_CONTENTS = {False: "contents", True: "hiddenContents"}


class Contents(NamedTuple):
    """The visible documents, or the hidden ones."""

    names: dict[str, str]
    """By their folded form."""
    last_change: int | None
    """The last entry that changed any, and has not been undone."""


def keys_for(names: Iterable[str]) -> set[str]:
    """The records to read for these documents."""
    return {*_CONTENTS.values(), *map(_key, names)}


def change(document: Kept, value: Any, previous: int | None) -> Change:
    """What an entry records of a document that it gives this value."""
    return {field: document[field] for field in _DESCRIPTION} | {"previous": previous, "value": value}


def kept(changed: Change, index: int) -> Kept:
    """The document that entry `index` leaves."""
    return {field: changed[field] for field in _DESCRIPTION} | {"index": index, "value": changed["value"]}


def names_in(value: Any) -> Iterator[str]:
    """The documents that a stored value refers to."""
    if isinstance(value, dict) and isinstance(value.get("ref"), str):
        yield value["ref"]
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from names_in(part)


class Documents:
    """The records that were read together. A record that was asked for and is not there is None."""

    def __init__(self, records: Mapping[str, bytes | None]) -> None:
        self._records = records
        self.contents = {
            hidden: Contents(*orjson.loads(records.get(key) or b"[{}, null]"))
            for hidden, key in _CONTENTS.items()
        }
        """By whether they are hidden."""

    def names(self, *, with_hidden: bool) -> list[str]:
        """In alphabetical order."""
        names = self.contents[False].names | (self.contents[True].names if with_hidden else {})
        return [names[key] for key in sorted(names)]

    def find(self, name: str, *, with_hidden: bool = True) -> Kept | None:
        """The document of this name, whatever its case."""
        record = self._records.get(_key(name))
        document: Kept | None = orjson.loads(record) if record else None
        return document if document and (with_hidden or not document["hidden"]) else None

    def size_of(self, name: str) -> int:
        return len(self._records.get(_key(name)) or b"")

    def lacking(self, names: Iterable[str] = ()) -> set[str]:
        """The records still to read: those of `names`, and of the documents that the ones in hand refer to."""
        holders = [record for record in self._records.values() if record and b'{"ref":' in record]
        return keys_for([*names, *names_in(list(map(orjson.loads, holders)))]) - self._records.keys()

    def records_after(self, index: int, entry: Mapping[str, Any]) -> dict[str, bytes | None]:
        """The records that an entry writes, and as None those that it removes."""
        if not entry["documents"]:
            return {}
        names = dict(self.contents[entry["hidden"]].names)
        records: dict[str, bytes | None] = {}
        for changed in entry["documents"]:
            name = changed["name"]
            if changed["value"] is None:
                names.pop(folded(name), None)
                records[_key(name)] = None
            else:
                names[folded(name)] = name
                records[_key(name)] = orjson.dumps(kept(changed, index))
        can_be_undone = not (entry["byHand"] and entry["operation"] in (UNDO, CONTINUE))
        last_change = index if can_be_undone else entry["previousChange"]
        return records | {_CONTENTS[entry["hidden"]]: orjson.dumps([names, last_change])}


def _key(name: str) -> str:
    """A caller's text never reaches the store's keys."""
    return hashed(folded(name))[:32]
