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
from arbitre.dice.tree.nodes import Call, Chain, Dice, Group, MergedGroup, Number
from arbitre.engine import Choice, Result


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


_CALLS = {"": "BRACKETS", "-": "NEGATION"}
_Fields = dict[str, Any]


def flattened(rolls: Sequence[Rolled]) -> tuple[RollTerm, ...]:
    terms = flattened_as_json(rolls)
    for term in terms:
        term["kind"] = TermKind[term["kind"]]
        term["dice"] = tuple([_die(*die.values()) for die in term["dice"]])
    return tuple([RollTerm(**term) for term in terms])


@lru_cache(maxsize=1024)
def _die(*values: Any) -> RolledDie:
    """A die from its fields, in order. It is slow to build, and the same few keep coming up."""
    return RolledDie(**dict(zip(RolledDie.__annotations__, values, strict=True)))


def flattened_as_json(rolls: Sequence[Rolled]) -> list[_Fields]:
    """The same as `dump(flattened(rolls))`."""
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
    notation, sides, dice = None, None, []
    if isinstance(node, Number):
        kind, notation = "NUMBER", f"@{node.variable}" if node.variable else node.text
    elif isinstance(node, Dice):
        kind, notation = "DICE", node.name + node.suffix.text
        sides, dice = len(node.faces), _dice(die_outcomes(term, merged), node)
    elif isinstance(node, Chain):
        kind = "ARITHMETIC"
    elif isinstance(node, Call):
        kind = _CALLS.get(node.function, "FUNCTION")
        notation = None if node.function in _CALLS else node.function
    elif isinstance(node, Group | MergedGroup):
        kind, notation = "GROUP", node.suffix.text or None
    else:
        kind = "ROLLED_MODIFIERS"
    terms.append(
        {
            "parent": parent,
            "kind": kind,
            "notation": notation,
            "operator": operator,
            "exact": f"{term.value!s}",
            "label": term.label,
            "kept": kept,
            "sides": sides,
            "dice": dice,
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


def _dice(outcomes: list[DieOutcome], node: Dice) -> list[_Fields]:
    criticals, fumbles = node.suffix.criticals, node.suffix.fumbles
    lowest, top = node.faces[0], node.faces[-1]
    dice = []
    for die in outcomes:
        # While odds are worked out these are stand-ins, which no cache may keep.
        face = int(die.face)
        dice.append(
            {
                "face": face,
                "value": int(die.value),
                "kept": die.kept,
                "dropped": not die.kept and not die.rerolled,
                "rerolled": die.rerolled,
                "exploded": die.exploded,
                "compoundedInto": die.compounded_into,
                "success": die.success is True,
                "failure": die.success is False,
                "critical": meets(face, criticals) if criticals else face == top,
                "fumble": meets(face, fumbles) if fumbles else face == lowest,
            }
        )
    return dice
