"""Paths into a result: `total`, `target.condition`, `rolls.0.total`, `rounds.length`."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from arbitre.engine.models import Json
from arbitre.engine.shapes import Kind, members
from arbitre.errors import BadInput, quoted

_INDEX = re.compile("0|[1-9][0-9]{0,4}")
_LENGTH = object()


def scalar_paths(model: type) -> list[str]:
    """Every path that odds can be asked of, with 0 standing for any index."""

    def under(kind: Kind, path: str, above: tuple[type, ...]) -> Iterator[str]:
        if kind.item:
            yield f"{path}length"
            yield from under(kind.item, f"{path}0.", above)
        elif kind.is_model:
            if kind.base not in above:
                for name, member in members(kind.base).items():
                    yield from under(member.kind, f"{path}{name}.", (*above, kind.base))
        elif kind.base is not Json:
            yield path[:-1]

    return list(under(Kind(model, is_model=True), "", ()))


class Reader(NamedTuple):
    """How to get at one field of a result."""

    read: Callable[[Any], Any]
    is_derived: bool
    """Whether reading it runs code, which may write a roll out."""


def _reader(model: type, path: str) -> Reader:
    """The reader of `path`. Whatever is missing on the way makes it null."""
    found = _hops(model, path)
    if found is None:
        cause = f"{quoted(path)} is not a scalar of the result. Valid: {', '.join(scalar_paths(model))}."
        raise BadInput("of", cause)
    hops, is_derived = found

    def read(value: Any) -> Any:
        for hop in hops:
            if value is None:
                break
            if isinstance(hop, str):
                value = getattr(value, hop)
            elif isinstance(hop, int):
                value = value[hop] if hop < len(value) else None
            else:
                value = len(value)
        return value

    return Reader(read, is_derived)


reader: Callable[[type, str], Reader] = lru_cache(maxsize=1024)(_reader)


def _hops(model: type, path: str) -> tuple[list[object], bool] | None:
    kind = Kind(model, is_model=True)
    hops: list[object] = []
    is_derived = False
    for word in path.split("."):
        if kind.is_model and (member := members(kind.base).get(word)):
            kind = member.kind
            hops.append(member.attribute)
            is_derived |= member.is_derived
        elif kind.item and _INDEX.fullmatch(word):
            kind = kind.item
            hops.append(int(word))
        elif kind.item and word == "length":
            kind = Kind(int)
            hops.append(_LENGTH)
        else:
            return None
    return None if kind.item or kind.is_model or kind.base is Json else (hops, is_derived)
