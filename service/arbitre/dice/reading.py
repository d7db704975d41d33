"""Reads a roll: what became of each die."""

from collections.abc import Iterator

from arbitre.dice.evaluation import Term
from arbitre.dice.line import Fate
from arbitre.dice.modifiers import Count, verdict, worth
from arbitre.dice.syntax import Dice, Group, Heap


def fates(term: Term, heap: Heap | None = None) -> list[Fate]:
    """Each die of a term, in the order drawn. `heap` is the group without a comma that holds it, if any."""
    line, node = term.line, term.node
    if line is None or not isinstance(node, Dice | Group):
        return []
    if term.fates is not None:
        return term.fates
    counts: tuple[Count, ...] = (heap or node).suffix.counts
    bonus = heap.bonus if heap else 0
    kept, rerolled, exploded = set(line.kept), set(line.rerolled), set(line.exploded)
    found = []
    for index, value in enumerate(line.values):
        origin = line.compounded.get(index)
        points, success = value if index in kept else 0, None
        if counts and index in kept:
            points, success = worth(value + bonus, counts), verdict(value + bonus, counts)
        is_kept = (index if origin is None else origin) in kept
        found.append(
            Fate(
                line.faces[index],
                value,
                points,
                is_kept,
                index in rerolled,
                index in exploded,
                origin,
                success,
            )
        )
    term.fates = found
    return found


def every_term(term: Term, heap: Heap | None = None) -> Iterator[tuple[Term, Heap | None]]:
    """This term and all those under it, each with the heap that holds it."""
    yield term, heap
    for part in term.parts:
        yield from every_term(part, term.node if isinstance(term.node, Heap) else None)
