"""Reads a roll: what became of each die, and which d20s came up 1 or 20."""

from collections.abc import Iterator

from arbitre.dice.arithmetic import OF_MANY
from arbitre.dice.evaluation import Term
from arbitre.dice.line import Fate
from arbitre.dice.modifiers import Count, verdict, worth
from arbitre.dice.syntax import Call, Dice, Group, Heap

_D20 = range(1, 21)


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


def has_natural(term: Term, face: int) -> bool:
    """Whether a d20 that counts toward the total landed on this face. A die from an explosion does not."""
    node, line, parts = term.node, term.line, term.parts
    if line and isinstance(node, Dice):
        if node.faces != _D20:
            return False
        extras = set(line.extras)
        return any(line.faces[index] == face for index in line.kept if index not in extras)
    if line:
        parts = [parts[index] for index in line.kept]
    elif isinstance(node, Call) and node.function in OF_MANY:
        parts = [part for part in parts if part.value == term.value]
    return any(has_natural(part, face) for part in parts)
