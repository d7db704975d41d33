"""The kinds of node in the tree, and the expression that holds it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from typing import TypeAlias

from arbitre.dice import problems
from arbitre.dice.tree.arithmetic import within_32_bits
from arbitre.dice.tree.modifiers import (
    Clamp,
    Condition,
    Count,
    Exact,
    Modifier,
    Select,
    filled,
    fitted,
    never_stops,
)
from arbitre.limits import Limits


class Dialect(StrEnum):
    """Whose dice notation the text is written in. STANDARD refuses a spelling that has two meanings."""

    STANDARD = "STANDARD"
    ROLL20 = "ROLL20"
    FOUNDRY = "FOUNDRY"
    AVRAE = "AVRAE"


class Secrecy(StrEnum):
    """Who may see a secret roll."""

    GM = "GM"
    """The referee, and whoever rolled."""
    BLIND = "BLIND"
    """The referee, and not whoever rolled."""
    SELF = "SELF"
    """Whoever rolled, and nobody else."""
    WHISPER = "WHISPER"
    """Whoever rolled, and those named in `whisperTo`."""


@dataclass(frozen=True, slots=True)
class Command:
    """What the chat command before a roll asks for."""

    repeat: int = 1
    difficulty: int | None = None
    """The total that makes each roll a success."""
    secret: Secrecy | None = None
    whisper_to: str | None = None


PLAIN_COMMAND = Command()


@dataclass(frozen=True, slots=True)
class Number:
    """A written number, or the value of a variable."""

    value: Exact
    text: str
    variable: str | None = None


@dataclass(frozen=True, slots=True)
class Suffix:
    """The modifiers written after dice or a group."""

    text: str = ""
    modifiers: tuple[Modifier, ...] = ()
    counts: tuple[Count, ...] = ()
    margin: Condition | None = None
    """Foundry's ms: the term is worth its total's distance from this target."""
    criticals: tuple[Condition, ...] = ()
    fumbles: tuple[Condition, ...] = ()
    by_face: bool = False
    """Whether modifiers and counts go on looking at a clamped die's face, as in Foundry."""

    @property
    def passes(self) -> int:
        """How many times it looks at each die."""
        passes = len(self.counts)
        for modifier in self.modifiers:
            passes += 1 if isinstance(modifier, Clamp) else len(modifier.picks)
        return passes

    def past_margin(self, total: Exact) -> Exact:
        if self.margin is None:
            return total
        return self.margin.target - total if "<" in self.margin.relation else total - self.margin.target

    def filled(self, numbers: Sequence[int]) -> "Suffix":
        """This suffix, with the numbers that its inline rolls gave. Its text has a {} for each."""
        return replace(
            self,
            text=self.text.format(*numbers),
            modifiers=tuple(filled(modifier, numbers) for modifier in self.modifiers),
            counts=tuple(Count(count.condition.filled(numbers), count.effect) for count in self.counts),
            criticals=tuple(condition.filled(numbers) for condition in self.criticals),
            fumbles=tuple(condition.filled(numbers) for condition in self.fumbles),
        )

    def on(self, faces: range, position: int) -> "Suffix":
        """This suffix once the die's faces are known. Refuses one that would roll for ever."""
        if not self.counts and not self.criticals and set(map(type, self.modifiers)) <= {Select}:
            return self
        modifiers = tuple(fitted(modifier, faces) for modifier in self.modifiers)
        if any(never_stops(modifier, faces) for modifier in modifiers):
            raise problems.ENDLESS.at(position)
        return replace(
            self,
            modifiers=modifiers,
            counts=tuple(Count(count.condition.on(faces), count.effect) for count in self.counts),
            criticals=tuple(condition.on(faces) for condition in self.criticals),
        )


D20_FACES = range(1, 21)
FATE_FACES = range(-1, 2)
TENS_FACES = range(0, 100, 10)
COIN_FACES = range(2)
_NAMED_FACES = {FATE_FACES: "F", TENS_FACES: "%", COIN_FACES: "c"}


@dataclass(frozen=True, slots=True)
class Dice:
    """Dice of one kind, with their modifiers."""

    count: int
    faces: range
    """What the die reads, from its first side to its last."""
    name: str
    """Such as 4d6, without the modifiers."""
    suffix: Suffix
    position: int


def whole_count(count: Exact, position: int) -> int:
    """A number of dice. Refuses one that is negative or not whole."""
    if count < 0 or count != int(count):
        raise problems.BAD_COUNT.at(position, count=count)
    return int(count)


def numbered_faces(sides: Exact, position: int, limits: Limits) -> range:
    """The faces from 1 to `sides`. Refuses a die that cannot exist, or is past the limit."""
    if sides < 1 or sides != int(sides):
        raise problems.BAD_SIDES.at(position, sides=sides)
    if sides > limits.sides:
        raise problems.TOO_MANY_SIDES.past(limits.sides)
    return range(1, int(sides) + 1)


def dice_of(count: int, faces: range, suffix: Suffix, position: int) -> Dice:
    sides = _NAMED_FACES.get(faces, len(faces))
    return Dice(count, faces, f"{count}d{sides}", suffix.on(faces, position), position)


@dataclass(frozen=True, slots=True)
class ComputedDice:
    """Dice whose number or sides must be rolled first."""

    count: "Node"
    sides: "Node | range"
    suffix: Suffix
    position: int
    rounds_count: bool = False
    """Whether a count that is not whole goes to the nearest, as in Roll20."""


@dataclass(frozen=True, slots=True)
class Group:
    """Totals that are kept, dropped or counted as dice are."""

    members: "tuple[Node, ...]"
    suffix: Suffix


@dataclass(frozen=True, slots=True)
class MergedGroup:
    """Roll20's group without a comma, such as {4d6+3d8}k4. Its modifiers act on all its dice as on one term's."""

    members: "tuple[Node, ...]"
    bonus: int
    """Added to each die before a count, and otherwise to the total."""
    suffix: Suffix


@dataclass(frozen=True, slots=True)
class RolledModifiers:
    """A term whose modifiers take numbers from inline rolls, as in 3d6>[[1d4]]. Those are rolled first."""

    numbers: "tuple[Node, ...]"
    term: ComputedDice | Group | MergedGroup
    position: int

    def filled(self, values: Sequence[Exact]) -> "Node":
        """The term to roll, once the inline rolls have these values."""
        numbers = [whole_number(value, self.position) for value in values]
        return replace(self.term, suffix=self.term.suffix.filled(numbers))


def whole_number(value: Exact, position: int) -> int:
    """The value of an inline roll, for a modifier."""
    if value != int(value):
        raise problems.NOT_WHOLE.at(position, value=value)
    return within_32_bits(int(value))


@dataclass(frozen=True, slots=True)
class Link:
    """An operator and the operand on its right."""

    operator: str
    operand: "Node"
    position: int


@dataclass(frozen=True, slots=True)
class Chain:
    """Operators of one precedence, from left to right. It is flat, so that length costs no recursion."""

    first: "Node"
    links: tuple[Link, ...]


@dataclass(frozen=True, slots=True)
class Call:
    """A function. Brackets are the function with no name, and a leading minus is the function "-"."""

    function: str
    arguments: "tuple[Node, ...]"
    inline: bool = False
    """Whether the brackets are an inline roll's, which stands for one number."""


@dataclass(frozen=True, slots=True)
class Labelled:
    """A term with the words written after it in square brackets."""

    term: "Node"
    label: str


Node: TypeAlias = (
    Number | Dice | ComputedDice | Group | MergedGroup | RolledModifiers | Chain | Call | Labelled
)


def unlabelled(node: Node) -> Node:
    return node.term if isinstance(node, Labelled) else node


def children(node: Node) -> Sequence[Node]:
    """The nodes that this one holds, in the order that they are rolled."""
    match node:
        case Number() | Dice():
            return ()
        case Chain():
            return (node.first, *(link.operand for link in node.links))
        case Call():
            return node.arguments
        case Labelled():
            return (node.term,)
        case Group() | MergedGroup():
            return node.members
        case ComputedDice():
            return (node.count,) if isinstance(node.sides, range) else (node.count, node.sides)
        case RolledModifiers():
            return (*node.numbers, node.term)


def every_node(node: Node) -> Iterator[Node]:
    """This node and all those under it."""
    waiting = [node]
    while waiting:
        yield (node := waiting.pop())
        if type(node) is not Dice and type(node) is not Number:
            waiting += children(node)


def has_dice(node: Node) -> bool:
    return not isinstance(node, Number) and any(
        isinstance(each, Dice | ComputedDice) for each in every_node(node)
    )


@dataclass(frozen=True, slots=True)
class Expression:
    """Dice text that has been read."""

    text: str
    dialect: Dialect
    root: Node
    comment: str | None
    suffixes: tuple[Suffix, ...]
    """What follows each term of dice and each group."""
    fewest_dice: int
    """How many dice it draws at least."""
    work: int
    """About how many microseconds one roll takes, besides its dice."""
    work_per_die: int
    limits: Limits
    command: Command = PLAIN_COMMAND
    origins: tuple[int, ...] = ()
    """If queries or variables were replaced by text: where each character that was read comes from in `text`."""
    modifier_kinds: frozenset[type] = frozenset()

    def __hash__(self) -> int:
        return hash(self.text)

    def total_of(self, exact: Exact) -> int:
        """Round an exact value: toward zero in AVRAE, and down elsewhere."""
        if not isinstance(exact, Fraction):
            return exact
        return math.trunc(exact) if self.dialect is Dialect.AVRAE else math.floor(exact)
