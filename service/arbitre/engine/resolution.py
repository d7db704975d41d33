"""The answer to a call. Its sentences are built when they are read."""

from typing import Any, Generic, TypeVar

from arbitre.engine.messages import message_key
from arbitre.engine.models import Result
from arbitre.engine.shapes import Kind, kind_of
from arbitre.engine.tabletop import Draw, Tabletop
from arbitre.engine.wire import dump

R = TypeVar("R", bound=Result, covariant=True)


class Step(Result):
    """One step of the reasoning."""

    rule: str
    """The id of the rule applied, as the catalog lists it."""
    text: str
    """What happened, in the call's language."""


class RulingUsed(Result):
    """A ruling that the call consulted."""

    id: str
    """The ruling, as the catalog lists it."""
    option: str
    """The option in force."""


ENVELOPE_FIELDS: dict[str, tuple[Kind, str]] = {
    "operation": (kind_of(str), "The operation's GraphQL name."),
    "seed": (kind_of(str | None), "The seed that replays this call. Null when only faces were given."),
    "text": (kind_of(str), "The outcome in one line of plain text, for a chat window."),
    "steps": (kind_of(tuple[Step, ...]), "How the result came about, each step citing its rule."),
    "draws": (
        kind_of(tuple[Draw, ...]),
        "Every die, in the order drawn. As `faces`, they give the same result.",
    ),
    "unusedFaces": (kind_of(tuple[int, ...]), "Supplied faces that no die needed."),
    "rulings": (kind_of(tuple[RulingUsed, ...]), "The rulings that this call consulted."),
}
"""What a resolution has beside its result, for the schemas."""


def attribute_of(field: str) -> str:
    """The attribute of `Resolution` behind one of `ENVELOPE_FIELDS`."""
    return "unused_faces" if field == "unusedFaces" else field


class Resolution(Generic[R]):
    """A result, with every die and rule behind it."""

    __slots__ = ("_play", "operation", "result")

    def __init__(self, operation: str, result: R, play: Tabletop) -> None:
        self.operation = operation
        self.result = result
        self._play = play

    def __repr__(self) -> str:
        return f"<Resolution of {self.operation}: {self.text}>"

    @property
    def seed(self) -> str | None:
        """The seed that replays this call. Null when only faces were given."""
        return self._play.seed

    @property
    def draws(self) -> tuple[Draw, ...]:
        """Every die, in the order drawn. Sent back as `faces`, they give the same result."""
        return self._play.draws()

    @property
    def unused_faces(self) -> tuple[int, ...]:
        """Supplied faces that no die needed."""
        return self._play.faces[self._play.used :]

    @property
    def steps(self) -> tuple[Step, ...]:
        """How the result came about, each step citing its rule."""
        return tuple([Step(**step) for step in self._worded_steps()])

    def _worded_steps(self) -> list[dict[str, str]]:
        sentence = self._play.ruleset.catalogue(self._play.locale).sentence
        return [
            {"rule": rule, "text": sentence("steps", message_key(rule, variant), values)}
            for rule, variant, values in self._play.all_notes()
        ]

    @property
    def step_count(self) -> int:
        """About how many steps there are, without wording them."""
        return len(self._play.notes)

    @property
    def rulings(self) -> tuple[RulingUsed, ...]:
        """The rulings that this call consulted."""
        return tuple(RulingUsed(id=id, option=option) for id, option in self._play.consulted.items())

    @property
    def text(self) -> str:
        """The outcome in one line of plain text, for a chat window."""
        play = self._play
        if play.conclusion is None:
            raise RuntimeError(f"{self.operation} returned without calling play.conclude")
        key, values = play.conclusion
        return play.ruleset.catalogue(play.locale).sentence("texts", key, values)

    def as_json(self) -> dict[str, Any]:
        """The whole envelope, as REST returns it."""
        return {
            "operation": self.operation,
            "seed": self.seed,
            "result": dump(self.result),
            "text": self.text,
            "steps": self._worded_steps(),
            "draws": [vars(draw).copy() for draw in self.draws],
            "unusedFaces": list(self.unused_faces),
            "rulings": dump(self.rulings) if self._play.consulted else [],
        }
