"""Roll20's group without a comma, whose modifiers see each die and not the total."""

from collections.abc import Iterator

from arbitre.dice import problems
from arbitre.dice.syntax import (
    Call,
    Chain,
    ComputedDice,
    Dice,
    Group,
    Heap,
    Labelled,
    Link,
    Node,
    Number,
    Suffix,
    unlabelled,
)


def heap_of(inner: Node, suffix: Suffix, start: int) -> Node:
    """The group that holds `inner` alone. Around a single die, it is an ordinary group."""
    if not suffix.modifiers and sum(_most_kept(inner)) <= 1:
        return Group((inner,), suffix)
    links = (
        (Link("+", inner.first, start), *inner.links)
        if isinstance(inner, Chain)
        else (Link("+", inner, start),)
    )
    members, bonus = [], 0
    for link in links:
        term = unlabelled(link.operand)
        if isinstance(term, Dice) and link.operator == "+" and not term.suffix.counts:
            members.append(link.operand)
        elif isinstance(term, Number) and isinstance(term.value, int) and link.operator in ("+", "-"):
            bonus += term.value if link.operator == "+" else -term.value
        else:
            raise problems.MIXED_HEAP.at(start)
    return Heap(tuple(members), bonus, suffix)


def _most_kept(node: Node) -> Iterator[int]:
    """For each term of dice, how many it may keep: 2 stands for any number above 1."""
    match node:
        case Dice():
            yield 2 if node.suffix.modifiers else node.count
        case Labelled():
            yield from _most_kept(node.term)
        case Chain():
            for operand in (node.first, *(link.operand for link in node.links)):
                yield from _most_kept(operand)
        case Call():
            for argument in node.arguments:
                yield from _most_kept(argument)
        case ComputedDice() | Group() | Heap():
            yield 2
