"""A roll as a tree, flattened into a list so that any GraphQL query can read all of it."""

from collections.abc import Sequence
from enum import auto
from functools import lru_cache
from typing import Any

from arbitre.dice import Rolled
from arbitre.dice.evaluation.line import DieOutcome
from arbitre.dice.evaluation.outcomes import die_outcomes
from arbitre.dice.evaluation.roller import Term
from arbitre.dice.rendering.chat import sign_of
from arbitre.dice.tree.modifiers import meets
from arbitre.dice.tree.nodes import Call, Chain, Dice, Group, MergedGroup, Node, Number, RolledModifiers
from arbitre.engine import Choice, Result, dump


class TermKind(Choice):
    """What a term of a roll is."""

    NUMBER = auto()
    """A written number, or a variable."""
    DICE = auto()
    """Dice. Its children, if any, gave their number and then their sides."""
    GROUP = auto()
    """A group. Its children are the members."""
    ARITHMETIC = auto()
    """Its children, joined from left to right by their operators."""
    FUNCTION = auto()
    """A function of its children."""
    BRACKETS = auto()
    """Brackets around its child."""
    NEGATION = auto()
    """Minus its child."""
    ROLLED_MODIFIERS = auto()
    """Its last child, whose modifiers take their numbers from the others, as in 3d6>[[1d4]]."""


class RolledDie(Result):
    """One die, and what became of it."""

    face: int
    """What it read when it landed: -1 to 1 for a Fate die, 0 or 1 for a coin, 0 to 90 for AVRAE's d%."""
    value: int
    """Its face after clamping, compounding and penetration."""
    kept: bool
    """Whether it counts toward its term."""
    dropped: bool
    """Whether a keep or a drop set it aside."""
    rerolled: bool
    """Whether another die replaced it."""
    exploded: bool
    """Whether it brought another die."""
    compounded_into: int | None
    """The index, among this term's dice, of the die whose value includes this one."""
    success: bool
    """Whether it was counted as a success."""
    failure: bool
    """Whether it was counted as a failure."""
    critical: bool
    """Whether it meets ROLL20's `cs`. Without one, whether it shows its top face."""
    fumble: bool
    """Whether it meets ROLL20's `cf`. Without one, whether it shows its lowest face."""


class RollTerm(Result):
    """One term of a roll. A term comes before its children, and they come from left to right."""

    parent: int | None
    """The index in `terms` of the term that holds this one. Null for the top of each roll."""
    kind: TermKind
    """What it is."""
    notation: str | None
    """Its own text, without its children: "4d6kh3", "2", "@str", "floor", or a group's modifiers."""
    operator: str | None
    """Within ARITHMETIC: the operator on its left."""
    exact: str
    """Its value: "7", or "15/2"."""
    label: str | None
    """The words written after it in square brackets."""
    kept: bool
    """False for a member that its group dropped."""
    sides: int | None
    """DICE only: the sides of each die."""
    dice: tuple[RolledDie, ...]
    """DICE only: each die, in the order drawn."""


_CALLS = {"": TermKind.BRACKETS, "-": TermKind.NEGATION}
_KINDS: dict[type, TermKind] = {
    Number: TermKind.NUMBER,
    Dice: TermKind.DICE,
    Group: TermKind.GROUP,
    MergedGroup: TermKind.GROUP,
    Chain: TermKind.ARITHMETIC,
    RolledModifiers: TermKind.ROLLED_MODIFIERS,
}


_Fields = dict[str, Any]


def flattened(rolls: Sequence[Rolled]) -> tuple[RollTerm, ...]:
    terms = _fields(rolls)
    for term in terms:
        term["dice"] = tuple([die for die, _ in term["dice"]])
    return tuple([RollTerm(**term) for term in terms])


def flattened_as_json(rolls: Sequence[Rolled]) -> list[_Fields]:
    """The same as `dump(flattened(rolls))`."""
    terms = _fields(rolls)
    for term in terms:
        term["kind"] = term["kind"]._value_
        if term["dice"]:
            term["dice"] = [dumped.copy() for _, dumped in term["dice"]]
    return terms


def _fields(rolls: Sequence[Rolled]) -> list[_Fields]:
    terms: list[_Fields] = []
    for rolled in rolls:
        _add(terms, rolled.root, None, None, True, None)
    return terms


def _add(
    terms: list[_Fields],
    term: Term,
    parent: int | None,
    operator: str | None,
    kept: bool,
    merged: MergedGroup | None,
) -> None:
    node, index = term.node, len(terms)
    kind, notation = _named(node)
    terms.append(
        {
            "parent": parent,
            "kind": kind,
            "notation": notation,
            "operator": operator,
            "exact": str(term.value),
            "label": term.label,
            "kept": kept,
            "sides": len(node.faces) if isinstance(node, Dice) else None,
            "dice": _dice(die_outcomes(term, merged), node) if isinstance(node, Dice) else [],
        }
    )
    if not term.parts:
        return
    members = set(term.line.kept) if term.line and isinstance(node, Group) else None
    merged = node if isinstance(node, MergedGroup) else None
    for place, part in enumerate(term.parts):
        sign = sign_of(node.links[place - 1].operator) if place and isinstance(node, Chain) else None
        _add(terms, part, index, sign, members is None or place in members, merged)
    if merged and merged.bonus:
        _add(terms, Term(Number(merged.bonus, str(merged.bonus)), merged.bonus), index, None, True, None)


def _named(node: Node) -> tuple[TermKind, str | None]:
    notation = None
    if isinstance(node, Dice):
        notation = node.name + node.suffix.text
    elif isinstance(node, Number):
        notation = f"@{node.variable}" if node.variable else node.text
    elif isinstance(node, Call):
        return (
            (_CALLS[node.function], None) if node.function in _CALLS else (TermKind.FUNCTION, node.function)
        )
    elif isinstance(node, (Group, MergedGroup)):
        notation = node.suffix.text or None
    return _KINDS[node.__class__], notation


def _dice(outcomes: list[DieOutcome], node: Dice) -> list[tuple[RolledDie, _Fields]]:
    criticals, fumbles = node.suffix.criticals, node.suffix.fumbles
    lowest, top = node.faces[0], node.faces[-1]
    dice = []
    for die in outcomes:
        # While odds are worked out these are stand-ins, which no cache may keep.
        face, value = int(die.face), int(die.value)
        critical = meets(face, criticals) if criticals else face == top
        fumble = meets(face, fumbles) if fumbles else face == lowest
        dice.append(
            _die(
                face,
                value,
                die.kept,
                die.rerolled,
                die.exploded,
                die.compounded_into,
                die.success,
                critical,
                fumble,
            )
        )
    return dice


@lru_cache(maxsize=1024)
def _die(
    face: int,
    value: int,
    kept: bool,
    rerolled: bool,
    exploded: bool,
    compounded_into: int | None,
    success: bool | None,
    critical: bool,
    fumble: bool,
) -> tuple[RolledDie, _Fields]:
    """A die and its JSON. Both are slow to build, and the same few dice keep coming up."""
    die = RolledDie(
        face=face,
        value=value,
        kept=kept,
        dropped=not kept and not rerolled,
        rerolled=rerolled,
        exploded=exploded,
        compounded_into=compounded_into,
        success=success is True,
        failure=success is False,
        critical=critical,
        fumble=fumble,
    )
    return die, dump(die)
