"""Which sheet of a result continues which sheet of the input. No rule has to say."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from arbitre.engine import Input, Sheet
from arbitre.engine.models import SHEET_COPIES
from arbitre.rooms.documents.refs import holders

Copies = list[tuple[Sheet, Sheet]]


class Placed(NamedTuple):
    """A sheet, and where it is in an input or a result."""

    sheet: Sheet
    path: str
    is_nested: bool
    """Whether it is inside another sheet."""

    @property
    def name(self) -> object:
        return getattr(self.sheet, "name", None)


@contextmanager
def noting_copies() -> Iterator[Copies]:
    """Each sheet that is copied meanwhile, with its copy."""
    copies: Copies = []
    before = SHEET_COPIES.set(copies)
    try:
        yield copies
    finally:
        SHEET_COPIES.reset(before)


def sheets_in(value: Any, path: str = "", *, is_nested: bool = False) -> Iterator[Placed]:
    """Every sheet in an input or a result, each before those that it holds."""
    if isinstance(value, Sheet):
        yield Placed(value, path, is_nested)
        is_nested = True
    parts: list[tuple[object, Any]] = []
    if isinstance(value, (tuple, list)):
        parts = list(enumerate(value))
    elif value is not None:
        parts = [
            (name, getattr(value, member.attribute))
            for name, member in holders(type(value)).items()
            if not (member.is_derived and isinstance(value, Input))
        ]
    for step, part in parts:
        if part:
            yield from sheets_in(part, f"{path}.{step}" if path else str(step), is_nested=is_nested)


def sheet_fields(model: type, above: tuple[type, ...] = ()) -> Counter[type]:
    """How many fields of each type of sheet a model has, outside other sheets."""
    if issubclass(model, Sheet):
        return Counter([model])
    inner = [member.kind.innermost.base for member in holders(model).values()]
    return sum((sheet_fields(each, (*above, model)) for each in inner if each not in above), Counter())


def successors(before: list[Placed], after: list[Placed], copies: Copies) -> dict[str, list[Placed]]:
    """By the path of a sheet of the input: the sheet of the result that continues it, then its other appearances.

    That is one that was copied from it. Failing that, it is one that the rule built anew, found by its name or place.
    """
    origins = {id(old.sheet): id(old.sheet) for old in before}
    ages = {}
    for age, (parent, copy) in enumerate(copies, 1):
        if id(parent) in origins:
            origins[id(copy)], ages[id(copy)] = origins[id(parent)], age
    heirs: dict[int | None, list[Placed]] = {}
    for new in after:
        heirs.setdefault(origins.get(id(new.sheet)), []).append(new)

    def latest_first(old: Placed) -> list[Placed]:
        family = heirs[id(old.sheet)]
        heir = max(
            family, key=lambda new: (new.name == old.name, new.path == old.path, ages.get(id(new.sheet), 0))
        )
        return [
            heir,
            *(new for new in family if new.name == heir.name and (new.name or new.sheet == heir.sheet)),
        ]

    found = {old.path: latest_first(old) for old in before if id(old.sheet) in heirs}
    rebuilt = heirs.get(None, [])
    for clue in _CLUES if rebuilt else ():
        left = _lone([old for old in before if old.path not in found], clue)
        pairs = {left[key].path: [new] for key, new in _lone(rebuilt, clue).items() if key in left}
        found |= pairs
        taken = {id(new.sheet) for (new,) in pairs.values()}
        rebuilt = [new for new in rebuilt if id(new.sheet) not in taken]
    return found


_CLUES: tuple[Callable[[Placed], object], ...] = (
    lambda each: (each.name, each.path),
    lambda each: (each.name,),
    # A place in a list may have gone to someone else, but a field is the same creature under a new name.
    lambda each: None if any(map(str.isdecimal, each.path.split("."))) else each.path,
)


def _lone(sheets: list[Placed], clue: Callable[[Placed], object]) -> dict[object, Placed]:
    """The sheets that no other of their type shares a clue with, by that clue."""
    sharing: dict[object, dict[int, Placed]] = {}
    for each in sheets:
        if (key := clue(each)) is not None:
            sharing.setdefault((type(each.sheet), key), {})[id(each.sheet)] = each
    return {key: each for key, group in sharing.items() if len(group) == 1 for each in group.values()}
