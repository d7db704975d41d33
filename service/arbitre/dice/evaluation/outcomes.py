"""What became of each die of a roll: kept, dropped, rerolled, exploded or counted."""

from arbitre.dice.evaluation.line import DieOutcome
from arbitre.dice.evaluation.roller import Term
from arbitre.dice.tree.modifiers import Count, verdict, worth
from arbitre.dice.tree.nodes import Dice, Group, MergedGroup


def die_outcomes(term: Term, merged: MergedGroup | None = None) -> list[DieOutcome]:
    """Each die of a term, in the order drawn. `merged` is the group without a comma that holds it, if any."""
    if term.die_outcomes is not None:
        return term.die_outcomes
    line, node = term.line, term.node
    if line is None or not isinstance(node, (Dice, Group)):
        return []
    counts: tuple[Count, ...] = (merged or node).suffix.counts
    bonus = merged.bonus if merged else 0
    found = list(map(DieOutcome, line.faces, line.values))
    for index in line.kept:
        die = found[index]
        die.kept, die.points = True, die.value
        if counts:
            compared = line.compared[index] + bonus
            die.points, die.success = worth(compared, counts, die.value + bonus), verdict(compared, counts)
    for index in line.rerolled:
        found[index].rerolled = True
    for index in line.exploded:
        found[index].exploded = True
    for index, origin in line.compounded.items():
        found[index].compounded_into, found[index].kept = origin, found[origin].kept
    term.die_outcomes = found
    return found


def every_term(term: Term, merged: MergedGroup | None = None) -> list[tuple[Term, MergedGroup | None]]:
    """This term and all those under it, each with the group without a comma that holds it."""
    found, around = [(term, merged)], term.node if type(term.node) is MergedGroup else None
    for part in term.parts:
        found += every_term(part, around) if part.parts else [(part, around)]
    return found
