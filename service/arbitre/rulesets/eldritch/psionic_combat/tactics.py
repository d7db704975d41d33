"""How a duellist picks its attack each round."""

from copy import copy
from dataclasses import replace
from enum import auto

from arbitre.engine import Choice, Play
from arbitre.rulesets.eldritch import shortcuts
from arbitre.rulesets.eldritch.psionic_combat.afflictions import SurpriseOutcome
from arbitre.rulesets.eldritch.psionic_combat.best_modes import rank_attacks
from arbitre.rulesets.eldritch.psionic_combat.modes import DEFENSE_COSTS, AttackMode
from arbitre.rulesets.eldritch.psionic_combat.participants import Participant
from arbitre.rulesets.eldritch.psionic_combat.surprise import surprise_cell

ROUNDS_AHEAD = 12


class Tactic(Choice):
    """How a side picks its attack each round.

    STRONGEST: the most damage. THRIFTY: the most damage for each point paid. CRUSH: psychic crush while it
    has any chance, else the strongest. DEFENSIVE: it never attacks. DECISIVE: it plays to win, by looking ahead
    each round and following whichever of the first three does best.
    """

    STRONGEST = auto()
    THRIFTY = auto()
    CRUSH = auto()
    DEFENSIVE = auto()
    DECISIVE = auto()


def pick_attack(
    tactic: Tactic, participant: Participant, opponent: Participant, surprised: bool, play: Play
) -> AttackMode | None:
    """The attack that a tactic makes now, if any. `surprised` is the opponent's state."""
    if tactic is Tactic.DEFENSIVE:
        return None
    ranked = rank_attacks(participant, opponent, [] if surprised else opponent.defenses(play), play)
    # A crush with no chance would only lower its user's guard.
    ranked = [
        rated
        for rated in ranked
        if rated.attack is not AttackMode.PSYCHIC_CRUSH or rated.kill_chance or rated.outcome
    ]
    if not ranked:
        return None
    if tactic is Tactic.DECISIVE and not surprised and len(ranked) > 1:
        plans = (Tactic.THRIFTY, Tactic.STRONGEST, Tactic.CRUSH)
        tactic = max(plans, key=lambda plan: _prospects(plan, participant, opponent, play))
    if tactic is Tactic.CRUSH:
        return max(ranked, key=lambda rated: rated.kill_chance).attack
    if tactic is Tactic.THRIFTY:
        return max(ranked, key=lambda rated: rated.damage / rated.cost).attack
    return ranked[0].attack


def _prospects(plan: Tactic, participant: Participant, opponent: Participant, play: Play) -> float:
    """The chance of winning by this plan, less the chance of losing, if the opponent is THRIFTY and strikes last."""
    us, them = (replace(each, points=copy(each.points)) for each in (participant, opponent))
    lead, undecided = 0.0, 1.0
    for _ in range(ROUNDS_AHEAD):
        ours = pick_attack(plan, us, them, False, play)
        theirs = pick_attack(Tactic.THRIFTY, them, us, False, play)
        if not (undecided and (ours or theirs)):
            break
        won = undecided * _foresee_strike(us, ours, them, theirs, play)
        lost = (undecided - won) * _foresee_strike(them, theirs, us, ours, play)
        lead, undecided = lead + won - lost, undecided - lost - won
    return lead


@shortcuts.count_foresight
def _foresee_strike(
    striker: Participant,
    attack: AttackMode | None,
    target: Participant,
    answer: AttackMode | None,
    play: Play,
) -> float:
    """Take from both sides the points that a strike would, and give the chance that it ends the duel."""
    ranked = rank_attacks(striker, target, target.defenses(play, own_attack=answer), play)
    rated = next((each for each in ranked if each.attack is attack), None)
    if rated is None:
        return 0
    _, drained = surprise_cell(striker.points.attack, target.points.sheet.potential)
    striker.points.pay_attack(rated.cost, play)
    if rated.against is None:
        target.points.attack = max(0, target.points.attack - drained)
        return rated.outcome is not SurpriseOutcome.POINTS_LOST
    target.points.pay_defense(DEFENSE_COSTS[rated.against], play)
    target.points.take_damage(rated.damage, play)
    return rated.kill_chance / 100
