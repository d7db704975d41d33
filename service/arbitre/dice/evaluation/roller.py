"""Rolls a tree: terms from left to right, each with its dice."""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import Any, Protocol

from arbitre.dice import problems
from arbitre.dice.evaluation.line import DieOutcome, Line
from arbitre.dice.tree.arithmetic import CHOICE, OF_MANY, OF_ONE, bounded, operate, within_32_bits
from arbitre.dice.tree.modifiers import Clamp, Exact, Select, selected
from arbitre.dice.tree.nodes import (
    D20_FACES,
    Call,
    Chain,
    ComputedDice,
    Dice,
    Expression,
    Group,
    Labelled,
    MergedGroup,
    Node,
    Number,
    RolledModifiers,
    Suffix,
    dice_of,
    numbered_faces,
    whole_count,
)
from arbitre.errors import BadNotation
from arbitre.limits import Limits


class DiceSource(Protocol):
    """Where faces come from."""

    def dice(self, count: int, sides: int, purpose: str) -> list[int]:
        """Draw `count` faces, each from 1 to `sides`."""


class Term:
    """A node of the tree as it was rolled.

    Computed dice become plain `Dice`, whose `parts` are the terms that gave their number and sides.
    """

    __slots__ = ("die_outcomes", "label", "line", "node", "parts", "value")

    def __init__(
        self, node: Node, value: Exact, parts: "Sequence[Term]" = (), line: Line | None = None
    ) -> None:
        self.node = node
        self.value = value
        self.parts = parts
        self.line = line
        self.label: str | None = None
        self.die_outcomes: list[DieOutcome] | None = None
        """Filled in when the roll is first read."""


class Rolled:
    """An expression, rolled."""

    __slots__ = ("_naturals", "exact", "expression", "plain_text", "root", "total")

    def __init__(self, expression: Expression, root: Term) -> None:
        self.expression = expression
        self.root = root
        self.exact = exact = root.value
        self.total = within_32_bits(exact if type(exact) is int else expression.total_of(exact))
        self.plain_text: str | None = None
        """Filled in when the roll is first written out."""
        self._naturals: list[Exact] | None = None

    def has_natural(self, face: int) -> bool:
        """Whether a d20 that counts toward the total landed on this face. A die from an explosion does not."""
        if self._naturals is None:
            self._naturals = _naturals(self.root)
        return face in self._naturals


def _naturals(term: Term) -> list[Exact]:
    node, line, parts = term.node, term.line, term.parts
    if line and type(node) is Dice:
        if node.faces != D20_FACES:
            return []
        extras = set(line.extras)
        return [line.faces[index] for index in line.kept if index not in extras]
    if line:
        parts = [parts[index] for index in line.kept]
    elif type(node) is Call and node.function in OF_MANY:
        parts = [part for part in parts if part.value == term.value]
    elif type(node) is Call and node.function == CHOICE:
        parts = [parts[0], parts[1] if parts[0].value != 0 else parts[2]]
    elif type(node) is RolledModifiers:
        parts = parts[-1:]
    faces = []
    for part in parts:
        if type(part.node) is not Number:
            faces += _naturals(part)
    return faces


def evaluate(expression: Expression, source: DiceSource, purpose: str | None = None) -> Rolled:
    """Roll an expression. Without a purpose, each draw is named after its term, such as "4d6"."""
    try:
        root, roller = expression.root, _Roller(source, purpose, expression.limits)
        return Rolled(expression, _ROLLERS[type(root)](roller, root))
    except BadNotation as error:
        raise problems.in_text_as_sent(error, expression.origins) from None


class _NoDice:
    def dice(self, count: int, sides: int, purpose: str) -> list[int]:
        raise AssertionError("A constant draws no dice.")


def constant_value(node: Node, limits: Limits) -> Exact:
    """The value of a tree that holds no dice."""
    return node.value if isinstance(node, Number) else _Roller(_NoDice(), None, limits).term(node).value


def known_dice(node: ComputedDice, count: Exact, sides: Exact | range, limits: Limits) -> Dice:
    """The dice to roll, once their number and sides are known."""
    number = whole_count(OF_ONE["round"](count) if node.rounds_count else count, node.position)
    faces = sides if isinstance(sides, range) else numbered_faces(sides, node.position, limits)
    if number > limits.dice:
        raise problems.TOO_MANY_DICE.past(limits.dice)
    return dice_of(number, faces, node.suffix, node.position)


def group_line(values: Sequence[Exact], suffix: Suffix) -> Line:
    """The members of a group, after its keeps and drops."""
    line = Line(values)
    for modifier in suffix.modifiers:
        assert isinstance(modifier, Select)
        line.kept = selected(modifier, line.values, line.kept)
    return line


def _read_off(faces: range, drawn: list[int]) -> list[int]:
    return [(face - 1) * faces.step + faces.start for face in drawn]


class _Roller:
    __slots__ = ("limits", "purpose", "source")

    def __init__(self, source: DiceSource, purpose: str | None, limits: Limits) -> None:
        self.source = source
        self.purpose = purpose
        self.limits = limits

    def term(self, node: Node) -> Term:
        return _ROLLERS[type(node)](self, node)

    def number(self, node: Number) -> Term:
        return Term(node, node.value)

    def draw(self, node: Dice, count: int) -> list[int]:
        faces = node.faces
        drawn = self.source.dice(count, len(faces), self.purpose or node.name)
        return drawn if faces.start == 1 else _read_off(faces, drawn)

    def dice(self, node: Dice) -> Term:
        faces = self.draw(node, node.count) if node.count else []
        suffix = node.suffix
        line = Line(faces, suffix.by_face)
        if not suffix.text:
            return Term(node, sum(faces), (), line)
        for modifier in suffix.modifiers:
            if isinstance(modifier, Select):
                line.kept = selected(modifier, line.compared, line.kept)
            elif isinstance(modifier, Clamp):
                line.clamp(modifier)
            else:
                line.roll_again(modifier, partial(self.draw, node))
        return Term(node, suffix.past_margin(line.total(suffix.counts)), (), line)

    def computed_dice(self, node: ComputedDice) -> Term:
        parts = [self.term(node.count)]
        if not isinstance(node.sides, range):
            parts.append(self.term(node.sides))
        sides = node.sides if isinstance(node.sides, range) else parts[1].value
        term = self.dice(known_dice(node, parts[0].value, sides, self.limits))
        term.parts = parts
        return term

    def group(self, node: Group) -> Term:
        members = [self.term(member) for member in node.members]
        line = group_line([member.value for member in members], node.suffix)
        return Term(node, bounded(node.suffix.past_margin(line.total(node.suffix.counts))), members, line)

    def merged_group(self, node: MergedGroup) -> Term:
        members = [self.term(member) for member in node.members]
        lines = [member.line for member in members if member.line]
        line = group_line([own.values[index] for own in lines for index in own.kept], node.suffix)
        # A die is shown in its own term, so that is where the group's drops are recorded.
        kept, start = set(line.kept), 0
        for member, own in zip(members, lines, strict=True):
            before = own.kept
            own.kept = [index for place, index in enumerate(before, start) if place in kept]
            start += len(before)
            member.value = own.total(())
        return Term(node, line.total(node.suffix.counts, node.bonus), members)

    def rolled_modifiers(self, node: RolledModifiers) -> Term:
        numbers = [self.term(number) for number in node.numbers]
        term = self.term(node.filled([number.value for number in numbers]))
        return Term(node, term.value, [*numbers, term])

    def chain(self, node: Chain) -> Term:
        first = _ROLLERS[type(node.first)](self, node.first)
        value, parts = first.value, [first]
        for link in node.links:
            operand = _ROLLERS[type(link.operand)](self, link.operand)
            parts.append(operand)
            value = operate(link.operator, value, operand.value, link.position)
        return Term(node, value, parts)

    def call(self, node: Call) -> Term:
        parts = [self.term(argument) for argument in node.arguments]
        if node.function in OF_MANY:
            return Term(node, reduce(OF_MANY[node.function], [part.value for part in parts]), parts)
        if node.function == CHOICE:
            return Term(node, parts[1 if parts[0].value != 0 else 2].value, parts)
        return Term(node, OF_ONE[node.function](parts[0].value), parts)

    def labelled(self, node: Labelled) -> Term:
        term = self.term(node.term)
        term.label = node.label
        return term


_ROLLERS: dict[type, Callable[[_Roller, Any], Term]] = {
    Number: _Roller.number,
    Dice: _Roller.dice,
    ComputedDice: _Roller.computed_dice,
    Group: _Roller.group,
    MergedGroup: _Roller.merged_group,
    RolledModifiers: _Roller.rolled_modifiers,
    Chain: _Roller.chain,
    Call: _Roller.call,
    Labelled: _Roller.labelled,
}
