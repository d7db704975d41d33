"""Turning undead in a round."""

from arbitre.engine import Phrase
from arbitre.rulesets.bx.effects.effect import CreatureKind
from arbitre.rulesets.bx.effects.wounds import kill
from arbitre.rulesets.bx.encounters.hit_dice import read_hit_dice
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.magic.turn_undead import (
    Turning,
    TurnUndeadInput,
    turn_undead,
    turning_cell,
    turning_column,
)
from arbitre.rulesets.bx.shortcuts import unchecked_copy
from arbitre.rulesets.bx.states import Standing

_ANY_TURNING = TurnUndeadInput(level=1, hit_dice="1")


def is_within_power(cleric: Fighter, undead: Fighter) -> bool:
    """Whether a cleric has any chance of turning it."""
    return turning_cell(cleric.level(), read_hit_dice(undead.hit_dice())) is not None


def _resistance_to_turning(undead: Fighter) -> tuple[int, float]:
    return turning_column(read_hit_dice(undead.hit_dice())), undead.nature.hit_dice


def undead_facing(cleric: Fighter, combat: Combat) -> list[Fighter]:
    """The undead of one kind that it would turn: its target's, or else the easiest to turn.

    If none of those named is known to be undead, one that has only hit dice is taken for it.
    A helpless one cannot flee, but can be destroyed.
    """
    meant = [each for each in cleric.targets if each.side != cleric.side]
    named = [each for each in meant if each.standing is Standing.FIGHTING] + [
        each
        for each in meant
        if each.helpless() and turning_cell(cleric.level(), read_hit_dice(each.hit_dice())) == "D"
    ]
    facing = [
        each for each in named or combat.foes_of(cleric).fighting if not combat.is_cut_off(cleric, each)
    ]
    undead = [each for each in facing if CreatureKind.UNDEAD in each.nature.kinds]
    undead = undead or [each for each in facing if named and each.entry.hit_dice]
    if not undead:
        return []
    target = None if named else combat.target_of(cleric)
    if target and target in undead and is_within_power(cleric, target):
        undead.sort(key=lambda each: each is not target)
        weakest = target
    else:
        weakest = min(undead, key=_resistance_to_turning)
    others = combat.foes_of(cleric).fighting if named else ()
    alike = [
        each
        for each in others
        if each.monster and each.monster == weakest.monster and not combat.is_cut_off(cleric, each)
    ]
    return [each for each in dict.fromkeys(undead + alike) if each.hit_dice() == weakest.hit_dice()]


def turn(cleric: Fighter, combat: Combat) -> None:
    """Turn undead. Those turned are routed."""
    play, undead = combat.play, undead_facing(cleric, combat)
    play.explain("bx.turn-undead", "named", who=cleric.label, any=bool(undead))
    result = None
    if undead:
        if cleric.targets and not set(cleric.targets).intersection(undead):
            target, foe = cleric.targets[0].label, undead[0].label
            play.explain("bx.round-actions", "other-target", who=cleric.label, target=target, foe=foe)
        level, hit_dice = cleric.level(), undead[0].hit_dice()
        attempt = unchecked_copy(_ANY_TURNING, level=level, hit_dice=hit_dice, count=len(undead))
        result = turn_undead.rule(attempt, play)
        cleric.turning_failed = not result.affected
    affected = undead[: result.affected] if result else []
    combat.dice_left -= 4
    combat.deeds.append(Phrase("turns", who=cleric.label, success=bool(affected)))
    for each in affected:
        if result and result.outcome is Turning.DESTROYED:
            kill(each, play)
        else:
            each.stand(Standing.ROUTED)
            play.explain("bx.effect", "removed", who=each.label)
