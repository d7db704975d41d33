"""Completes a tree into an expression, with what one roll of it draws and costs."""

import re

from arbitre.dice import problems
from arbitre.dice.parsing.message import Message
from arbitre.dice.parsing.scanner import Scanner
from arbitre.dice.parsing.terms import TermReader
from arbitre.dice.tree.nodes import (
    Chain,
    ComputedDice,
    Dice,
    Expression,
    Group,
    MergedGroup,
    Node,
    every_node,
)

_TERM_WORK = 2
_FRACTION_WORK = 7
_MAY_BE_FRACTION = re.compile(r"/|[.,][0-9]|\*\*|pow|sqrt")


def expression_of(root: Node, scanner: Scanner, message: Message, reader: TermReader) -> Expression:
    suffixes = []
    dice = terms = group_passes = 0
    for node in every_node(root):
        terms += type(node) is not Chain
        if type(node) is Dice:
            dice += node.count
        elif type(node) is ComputedDice:
            dice += reader.known_count(node.count, node.position) or 0
            terms += 3 + 2 * node.suffix.passes  # Its modifiers are fitted to the die on each roll.
        elif type(node) is Group or type(node) is MergedGroup:
            group_passes = max(group_passes, node.suffix.passes)
        else:
            continue
        suffixes.append(node.suffix)
    if dice > reader.limits.dice:
        raise problems.TOO_MANY_DICE.past(reader.limits.dice)
    passes = [suffix.passes for suffix in suffixes]
    # Once a roll holds a fraction, any of its terms may compute with one.
    term_work = _FRACTION_WORK if _MAY_BE_FRACTION.search(scanner.text) else _TERM_WORK
    return Expression(
        text=scanner.original,
        dialect=scanner.dialect,
        root=root,
        comment=message.comment,
        suffixes=tuple(suffixes),
        modifier_kinds=frozenset(
            type(each) for suffix in suffixes for each in suffix.modifiers + suffix.counts
        ),
        fewest_dice=dice,
        work=terms * (term_work + group_passes) + _TERM_WORK * sum(passes),
        work_per_die=1 + max(passes, default=0) // 2,
        limits=reader.limits,
        command=message.command,
    )
