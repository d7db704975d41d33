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
    kept, rerolled, exploded = {*line.kept}, {*line.rerolled}, {*line.exploded}
    found = []
    for index, value in enumerate(line.values):
        origin = line.compounded.get(index)
        points, success = value if index in kept else 0, None
        if counts and index in kept:
            compared = line.compared[index] + bonus
            points, success = worth(compared, counts, value + bonus), verdict(compared, counts)
        is_kept = (index if origin is None else origin) in kept
        again, burst = index in rerolled, index in exploded
        found.append(DieOutcome(line.faces[index], value, points, is_kept, again, burst, origin, success))
    term.die_outcomes = found
    return found


def every_term(term: Term, merged: MergedGroup | None = None) -> list[tuple[Term, MergedGroup | None]]:
    """This term and all those under it, each with the group without a comma that holds it."""
    found, around = [(term, merged)], term.node if type(term.node) is MergedGroup else None
    for part in term.parts:
        found += every_term(part, around) if part.parts else [(part, around)]
    return found
