"""The dice of one term, in the order drawn, and what each modifier does to them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from arbitre.dice.tree.arithmetic import within_32_bits
from arbitre.dice.tree.modifiers import (
    Clamp,
    Count,
    Exact,
    Explode,
    ExplosionKind,
    Reroll,
    meets,
    picked,
    worth,
)


@dataclass(slots=True)
class DieOutcome:
    """What became of a die, or of a member of a group."""

    face: Exact
    value: Exact
    """After clamping, compounding and penetration."""
    points: Exact = 0
    """What it adds to its term."""
    kept: bool = False
    rerolled: bool = False
    exploded: bool = False
    compounded_into: int | None = None
    success: bool | None = None
    """False for a failure, None if no count singles it out."""


class Line:
    """The dice of a term, or the members of a group. Each is known by its index in `faces` and `values`."""

    __slots__ = (
        "clamped",
        "compared",
        "compounded",
        "exploded",
        "extras",
        "faces",
        "kept",
        "rerolled",
        "values",
    )

    def __init__(self, faces: Sequence[Exact], by_face: bool = False) -> None:
        self.faces = [*faces]
        """What each die read when it landed."""
        self.values = [*faces]
        """The same, after clamping, compounding and penetration."""
        self.compared = self.faces if by_face else self.values
        """Whichever of the two lists modifiers and counts look at."""
        self.kept: Sequence[int] = range(len(faces))
        self.clamped = 0
        """How many times a clamp changed a die."""
        self.rerolled: tuple[int, ...] = ()
        self.exploded: tuple[int, ...] = ()
        self.extras: tuple[int, ...] = ()
        """The dice that explosions brought."""
        self.compounded: dict[int, int] = {}
        """For a die that was added into another, the index of that other."""

    def total(self, counts: tuple[Count, ...], bonus: int = 0) -> Exact:
        """The sum of the kept dice, or their count."""
        if not counts:
            return sum(map(self.values.__getitem__, self.kept), bonus)
        total: Exact = 0
        for index in self.kept:
            value = self.values[index]
            by_face = self.compared is self.faces
            total += worth(self.faces[index], counts, value) if by_face else worth(value + bonus, counts)
        return total

    def clamp(self, clamp: Clamp) -> None:
        for index in self.kept:
            value = self.compared[index]
            if value < clamp.bound if clamp.raises else value > clamp.bound:
                self.values[index] = clamp.bound
                self.clamped += 1

    def roll_again(self, modifier: Reroll | Explode, draw: Callable[[int], Sequence[int]]) -> None:
        """Go down the line, adding a die at its end for each die that is picked.

        The dice that one pass calls for are drawn together, which keeps their order and lets a table
        roll them at once.
        """
        kind = modifier.kind if isinstance(modifier, Explode) else None
        left = modifier.limit
        first_new = len(self.faces)
        triggers: list[int] = []
        wave = sorted(picked(modifier.picks, self.compared, self.kept))[:left]
        while wave:
            start = len(self.faces)
            faces = draw(len(wave))
            triggers += wave
            self.faces += faces
            self.values += [face - 1 for face in faces] if kind is ExplosionKind.PENETRATE else faces
            if kind is ExplosionKind.COMPOUND:
                for index, (trigger, face) in enumerate(zip(wave, faces, strict=True), start):
                    self.compounded[index] = origin = self.compounded.get(trigger, trigger)
                    self.values[origin] = within_32_bits(int(self.values[origin] + face))
            if not modifier.repeats:
                break
            left = None if left is None else left - len(wave)
            wave = [index for index, face in enumerate(faces, start) if meets(face, modifier.picks)][:left]
        if kind is not ExplosionKind.COMPOUND:
            self.kept = [*self.kept, *range(first_new, len(self.faces))]
        if kind is None:
            replaced = set(triggers)
            self.kept = [index for index in self.kept if index not in replaced]
            self.rerolled += tuple(triggers)
        else:
            self.exploded += tuple(triggers)
            self.extras += tuple(range(first_new, len(self.faces)))
