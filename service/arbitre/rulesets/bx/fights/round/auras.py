"""Gazes, auras and swarms, which work on all who are near."""

from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.fights.round.fear import is_afraid
from arbitre.rulesets.bx.fights.sides import RUNNING, Action
from arbitre.rulesets.bx.monsters.attacks import AttackForm
from arbitre.rulesets.bx.monsters.specials import radiate


def _is_a_swarm(fighter: Fighter) -> bool:
    return bool(fighter.monster and any(each.form is AttackForm.SWARM for each in fighter.monster.powers))


def stings(fighter: Fighter) -> bool:
    """Whether it is a swarm that has not been told to wait."""
    told = fighter.order.action if fighter.order else fighter.plan
    return told is not Action.WAIT and _is_a_swarm(fighter)


def work_auras(combat: Combat) -> None:
    """Gazes and auras work once a round on each foe: at its start, or as soon as a move brings them in reach.

    A swarm's stings are its attack, and so wait for its turn.
    """
    for each in combat.radiant:
        foes = combat.open_to(each, combat.foes_of(each).fighters)
        off_guard = combat.is_surprised(each.side) or each.action in RUNNING or is_afraid(each)
        off_guard |= each not in combat.swarming and _is_a_swarm(each)
        radiate(
            each,
            each.camp.fighters,
            foes,
            combat.gaps_of(each),
            combat.play,
            off_guard=off_guard,
        )
