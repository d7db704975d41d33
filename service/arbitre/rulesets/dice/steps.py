"""Explains a roll. Nothing here looks at a die until the sentence is read, which keeps odds exact."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from arbitre.dice import Expression, Rolled
from arbitre.dice.line import Fate
from arbitre.dice.modifiers import Clamp, Count, Explode, Reroll, Select
from arbitre.dice.reading import every_term, fates
from arbitre.dice.rendering import PLAIN, written
from arbitre.dice.syntax import Dice, Group
from arbitre.engine import Play

_MOST_LISTED = 30


class Later:
    """A value for a message, worked out when the message is read."""

    __slots__ = ("arguments", "reader")

    def __init__(self, reader: Callable[..., object], *arguments: object) -> None:
        self.reader = reader
        self.arguments = arguments

    def __str__(self) -> str:
        return str(self.reader(*self.arguments))


def explain(rolled: Rolled, play: Play) -> None:
    """Add a step for each kind of modifier that the text holds, then for the total."""
    if not rolled.has_faces:
        return
    kinds = _modifier_kinds(rolled.expression)
    if Reroll in kinds:
        play.explain("dice.reroll", count=Later(_how_many, rolled, lambda die: die.rerolled))
    if Explode in kinds:
        play.explain("dice.explode", count=Later(_how_many, rolled, lambda die: die.exploded))
    if Clamp in kinds:
        play.explain("dice.clamp", count=Later(_clamped, rolled))
    if Select in kinds:
        play.explain("dice.keep", kept=Later(_listed, rolled, True), dropped=Later(_listed, rolled, False))
    if Count in kinds:
        play.explain(
            "dice.count",
            successes=Later(_how_many, rolled, lambda die: die.success),
            failures=Later(_how_many, rolled, lambda die: die.success is False),
        )
    if type(rolled.exact) is Fraction:
        play.explain("dice.round", exact=rolled.exact, total=rolled.total)
    play.explain("dice.total", roll=Later(_without_comment, rolled))


def _modifier_kinds(expression: Expression) -> set[type]:
    return {type(each) for suffix in expression.suffixes for each in suffix.modifiers + suffix.counts}


def _without_comment(rolled: Rolled) -> str:
    return written((rolled,), PLAIN, with_comment=False)


def _how_many(rolled: Rolled, test: Callable[[Fate], bool | None]) -> int:
    return sum(1 for term, heap in every_term(rolled.root) for die in fates(term, heap) if test(die))


def _clamped(rolled: Rolled) -> int:
    return sum(term.line.clamped for term, _ in every_term(rolled.root) if term.line)


def _sorted_out(rolled: Rolled) -> Iterator[Fate]:
    """The dice and the members that a keep or a drop chose among."""
    for term, heap in every_term(rolled.root):
        node = term.node
        if isinstance(node, Dice | Group):
            modifiers = node.suffix.modifiers + (heap.suffix.modifiers if heap else ())
            if any(isinstance(modifier, Select) for modifier in modifiers):
                yield from (
                    die for die in fates(term, heap) if not die.rerolled and die.compounded_into is None
                )


def _listed(rolled: Rolled, kept: bool) -> str:
    values = [str(die.value) for die in _sorted_out(rolled) if die.kept == kept]
    return ", ".join(values if len(values) <= _MOST_LISTED else [*values[:_MOST_LISTED], "…"]) or "—"
