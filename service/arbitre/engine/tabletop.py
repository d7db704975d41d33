"""A real play: dice from the table or from a seed, with a record of everything that happened."""

import secrets
from collections.abc import Callable
from functools import lru_cache, partial
from typing import cast

from arbitre.dice.stream import Stream
from arbitre.engine.book import Book, Ruling
from arbitre.engine.envelope import Envelope
from arbitre.engine.models import Result
from arbitre.engine.play import Play, too_many_dice
from arbitre.errors import BadInput, NeedDice
from arbitre.limits import Limits
from arbitre.locale import Locale

Note = tuple[str, str, dict[str, object]]
"""A step before it is worded: its rule, its variant and its values."""


class Draw(Result):
    """One die."""

    sides: int
    """How many sides it has."""
    face: int
    """What it showed, from 1 to its sides."""
    purpose: str
    """What it was rolled for, as a key that is the same in every language."""
    label: str
    """Its purpose in the call's language."""
    supplied: bool
    """Whether it came from `faces` and not from the seed."""


@lru_cache(maxsize=512)
def _draw_of(sides: int, purpose: str, label: str, supplied: bool) -> Callable[[int], Draw]:
    """A result is slow to build, and the same few dice keep coming up."""
    return lru_cache(maxsize=20)(
        lambda face: Draw(sides=sides, face=face, purpose=purpose, label=label, supplied=supplied)
    )


class BadFace(BadInput):
    """A supplied face that its die does not have."""


class DiceBudget:
    """The dice that a request may still draw. Its operations share one."""

    __slots__ = ("left",)

    def __init__(self, dice: int) -> None:
        self.left = dice


class Tabletop(Play):
    """Uses the supplied faces first, then the seed's stream."""

    __slots__ = (
        "budget",
        "conclusion",
        "consulted",
        "faces",
        "notes",
        "rolls",
        "ruleset",
        "seed",
        "stream",
        "used",
    )

    def __init__(self, ruleset: Book, envelope: Envelope, limits: Limits, budget: DiceBudget) -> None:
        seed, faces, self.rulings, self.locale = envelope
        self.limits = limits
        self.ruleset = ruleset
        self.budget = budget
        self.seed = secrets.token_hex(16) if seed is None and faces is None else seed
        self.stream = None if self.seed is None else Stream(self.seed)
        self.faces = faces or ()
        self.used = 0
        self.rolls: list[tuple[int, list[int], str]] = []
        self.notes: list[Note | Callable[[Play], None]] = []
        self.consulted: dict[str, str] = {}
        self.conclusion: tuple[str, dict[str, object]] | None = None

    def dice(self, count: int, sides: int, purpose: str) -> list[int]:
        if count <= 0:
            return []
        if count > self.budget.left:
            raise too_many_dice(self.limits)
        self.budget.left -= count
        faces = self._supplied(count, sides) if self.faces else []
        if missing := count - len(faces):
            if self.stream is None:
                raise self._need(missing, sides, purpose)
            faces += self.stream.faces(missing, sides)
        self.rolls.append((sides, faces, purpose))
        return faces.copy()

    def _need(self, count: int, sides: int, purpose: str) -> NeedDice:
        catalogue = self.ruleset.catalogue
        label, french = catalogue(Locale.EN).label(purpose), catalogue(Locale.FR).label(purpose)
        return NeedDice(sides=sides, count=count, purpose=purpose, label=label, french_label=french)

    def _supplied(self, count: int, sides: int) -> list[int]:
        faces = list(self.faces[self.used : self.used + count])
        for index, face in enumerate(faces, self.used):
            if face > sides:
                raise BadFace(f"faces.{index}", f"a d{sides} cannot show {face}")
        self.used += len(faces)
        return faces

    def draws(self) -> tuple[Draw, ...]:
        """Every die so far, in the order drawn."""
        catalogue = self.ruleset.catalogue(self.locale)
        draws: list[Draw] = []
        for sides, faces, purpose in self.rolls:
            label, supplied = catalogue.label(purpose), self.used - len(draws)
            if supplied > 0:
                draws += map(_draw_of(sides, purpose, label, True), faces[:supplied])
            draws += map(_draw_of(sides, purpose, label, False), faces[supplied:] if supplied > 0 else faces)
        return tuple(draws)

    def ruling(self, ruling: Ruling) -> str:
        option = self.consulted[ruling.id] = super().ruling(ruling)
        return option

    def explain(self, rule: str, variant: str = "", /, **values: object) -> None:
        self.notes.append((rule, variant, values))

    def explain_later(self, explain: Callable[..., None], *arguments: object) -> None:
        self.notes.append(partial(explain, *arguments))

    def all_notes(self) -> list[Note]:
        """The notes in order, with those that were put off now made."""
        notes, self.notes = self.notes, []
        for note in notes:
            if callable(note):
                note(self)
            else:
                self.notes.append(note)
        return cast(list[Note], self.notes)

    def conclude(self, key: str, /, **values: object) -> None:
        self.conclusion = key, values

    def spend(self, work: int) -> None:
        """Only odds count work."""
