"""Writes rolls out for a chat window, as plain text or as Markdown."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import repeat

from arbitre.dice.evaluation.outcomes import die_outcomes
from arbitre.dice.evaluation.roller import Rolled, Term
from arbitre.dice.tree.arithmetic import SIGNED_REMAINDER
from arbitre.dice.tree.nodes import Call, Chain, Dice, Group, MergedGroup, Number, RolledModifiers

LONGEST = 2_000
"""What a chat message may hold."""

_DICE_SHOWN = (LONGEST, 200, 50, 12, 3, 0)
_ACTIVE = re.compile(r"[@<\\]|:(?=//)|(?<=\w)\.(?=\w)(?![0-9]+(?![\w.]))")


def _code_span(words: str) -> str:
    """A user's words as a code span, where nothing is markup.

    Some chats look for mentions and links even there, so a zero-width space breaks each one.
    """
    return "`" + _ACTIVE.sub("\\g<0>\u200b", words.replace("`", "'")) + "`"


def _escaped(sign: str) -> str:
    return sign.replace("*", "\\*").replace("|", "\\|")


@dataclass(frozen=True, slots=True)
class Style:
    """How each piece of a roll is written. `%s` stands for the piece."""

    dice: str
    dropped: str
    success: str
    failure: str
    total: str
    signs: Callable[[str], str]
    between_rolls: str
    words: Callable[[str], str]


PLAIN = Style(" [%s]", "(%s)", "%s*", "%sf", "%s", str, "; ", str)
MARKDOWN = Style(" (%s)", "~~%s~~", "**%s**", "_%s_", "**%s**", _escaped, "\n", _code_span)


def written(rolls: Sequence[Rolled], style: Style, *, with_comment: bool = True) -> str:
    """Rolls of one expression, with as much detail as fits. The totals are always there."""
    first = rolls[0]
    comment = first.expression.comment if with_comment else None
    if comment or len(rolls) > 1:
        return _written(rolls, style, comment)
    if style is PLAIN and first.plain_text:
        return first.plain_text
    if not _fits(text := _line(first, style, LONGEST)):
        text = _written(rolls, style, None)
    if style is PLAIN:
        first.plain_text = text
    return text


def _line(roll: Rolled, style: Style, most: int) -> str:
    return f"{_term(roll.root, style, most)} = {style.total % roll.total}"


def _written(rolls: Sequence[Rolled], style: Style, comment: str | None) -> str:
    ending = f" # {style.words(comment)}" if comment else ""
    for most in _DICE_SHOWN:
        text = style.between_rolls.join(map(_line, rolls, repeat(style), repeat(most))) + ending
        if _fits(text):
            return text
    totals = "… = " + ", ".join([style.total % roll.total for roll in rolls])
    while comment and not _fits(totals + ending):
        comment = comment[: min(len(comment) * 3 // 4, LONGEST)]
        ending = f" # {style.words(comment + '…')}" if comment else ""
    return totals + ending


def _fits(text: str) -> bool:
    # JavaScript counts in UTF-16, where an emoji takes two.
    return len(text) <= LONGEST // 2 or len(text.encode("utf-16-le")) <= 2 * LONGEST


def sign_of(operator: str) -> str:
    """An operator as it was written."""
    return "%" if operator == SIGNED_REMAINDER else operator


def _term(term: Term, style: Style, most: int, merged: MergedGroup | None = None) -> str:
    node = term.node
    if type(node) is Number:
        text = node.text
    elif type(node) is Dice:
        text = _dice_name(term, node, style, most) if term.parts else node.name
        text += node.suffix.text + _faces(term, node, style, most, merged)
    elif type(node) is Chain:
        text = _term(term.parts[0], style, most)
        for place, link in enumerate(node.links, 1):
            sign = style.signs(sign_of(link.operator))
            text += f" {sign} {_term(term.parts[place], style, most)}"
    elif isinstance(node, RolledModifiers):
        *numbers, modified = _parts(term, style, most)
        text = f"{' '.join(numbers)} → {modified}"
    elif isinstance(node, MergedGroup):
        members = " + ".join(_parts(term, style, most, node))
        bonus = f" {'-' if node.bonus < 0 else '+'} {abs(node.bonus)}" if node.bonus else ""
        text = f"{{{members}{bonus}}}{node.suffix.text}"
    else:
        inside = ", ".join(_parts(term, style, most))
        if isinstance(node, Group):
            text = (
                f"{{{inside}}}{node.suffix.text}{_faces(term, node, style, most) if node.suffix.text else ''}"
            )
        else:
            assert isinstance(node, Call)
            text = f"-{inside}" if node.function == "-" else f"{node.function}({inside})"
    return f"{text} {style.words(f'[{term.label}]')}" if term.label else text


def _parts(term: Term, style: Style, most: int, merged: MergedGroup | None = None) -> list[str]:
    return [_term(part, style, most, merged) for part in term.parts]


def _dice_name(term: Term, node: Dice, style: Style, most: int) -> str:
    """Such as (1d4 [2])d6, for dice whose number or sides were rolled."""
    count, *sides = _parts(term, style, most)
    return f"{count}d{sides[0] if sides else node.name.partition('d')[2]}"


def _faces(term: Term, node: Dice | Group, style: Style, most: int, merged: MergedGroup | None = None) -> str:
    line = term.line
    if not most or line is None:
        return ""
    if merged or node.suffix.counts or line.rerolled or line.exploded or line.values != line.faces:
        shown = _marked_faces(term, style, merged)
    else:
        kept, shown = {*line.kept}, []
        for index, face in enumerate(line.faces):
            shown.append(f"{face}" if index in kept else style.dropped % face)
    return style.dice % ", ".join(shown if len(shown) <= most else [*shown[:most], "…"])


def _marked_faces(term: Term, style: Style, merged: MergedGroup | None) -> list[str]:
    dice = die_outcomes(term, merged)
    runs: dict[int, list[str]] = {}
    for index, die in enumerate(dice):
        origin = index if die.compounded_into is None else die.compounded_into
        runs.setdefault(origin, []).append(f"{die.face}!" if die.exploded else str(die.face))
    shown = []
    for index, run in runs.items():
        die = dice[index]
        text = "+".join(run)
        if die.value != die.face:
            text += f"→{die.value}"
        if not die.kept:
            text = style.dropped % (text + "r" if die.rerolled else text)
        elif die.success is not None:
            text = (style.success if die.success else style.failure) % text
        shown.append(text)
    return shown
