"""Explains a roll. This runs only when its steps are read."""

from collections.abc import Callable

from arbitre.dice import Rolled
from arbitre.dice.evaluation.line import DieOutcome
from arbitre.dice.evaluation.outcomes import die_outcomes, every_term
from arbitre.dice.rendering.chat import PLAIN, written
from arbitre.dice.tree.modifiers import Clamp, Count, Explode, Reroll, Select
from arbitre.dice.tree.nodes import Dice, Group
from arbitre.engine import Play

_MOST_LISTED = 30


def explain(rolled: Rolled, play: Play) -> None:
    """Add a step for each kind of modifier that the text holds, then for the total."""
    kinds = rolled.expression.modifier_kinds
    if Reroll in kinds:
        play.explain("dice.reroll", count=_how_many(rolled, lambda die: die.rerolled))
    if Explode in kinds:
        play.explain("dice.explode", count=_how_many(rolled, lambda die: die.exploded))
    if Clamp in kinds:
        play.explain("dice.clamp", count=_clamped(rolled))
    if Select in kinds:
        kept, dropped = _sorted_out(rolled)
        play.explain("dice.keep", kept=_listed(kept), dropped=_listed(dropped))
    if Count in kinds:
        play.explain(
            "dice.count",
            successes=_how_many(rolled, lambda die: die.success),
            failures=_how_many(rolled, lambda die: die.success is False),
        )
    if not isinstance(rolled.exact, int):
        play.explain("dice.round", exact=rolled.exact, total=rolled.total)
    play.explain("dice.total", roll=written((rolled,), PLAIN, with_comment=False))


def _how_many(rolled: Rolled, test: Callable[[DieOutcome], bool | None]) -> int:
    return sum(
        1 for term, merged in every_term(rolled.root) for die in die_outcomes(term, merged) if test(die)
    )


def _clamped(rolled: Rolled) -> int:
    return sum(term.line.clamped for term, _ in every_term(rolled.root) if term.line)


def _sorted_out(rolled: Rolled) -> tuple[list[str], list[str]]:
    """The values that a keep or a drop left, and those that it set aside."""
    kept: list[str] = []
    dropped: list[str] = []
    for term, merged in every_term(rolled.root):
        node = term.node
        if isinstance(node, (Dice, Group)) and Select in map(
            type, node.suffix.modifiers + (merged.suffix.modifiers if merged else ())
        ):
            for die in die_outcomes(term, merged):
                if not die.rerolled and die.compounded_into is None:
                    (kept if die.kept else dropped).append(f"{die.value}")
    return kept, dropped


def _listed(values: list[str]) -> str:
    return ", ".join(values if len(values) <= _MOST_LISTED else [*values[:_MOST_LISTED], "…"]) or "—"
