"""The holds, charms and spells that last only while someone keeps them up."""

from arbitre.rulesets.bx.effects.afflictions import relieve
from arbitre.rulesets.bx.effects.conditions import OUT_OF_REACH, Condition
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.time import keeps_up
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.monsters.specials import shares_a_power
from arbitre.rulesets.bx.states import Standing


def end_what_is_not_kept_up(victims: list[Fighter], combat: Combat) -> None:
    """End the holds, charms and spells that no one keeps up any more."""
    for victim in victims:
        for condition in victim.conditions:
            if condition.by and not _keeps_up(condition, victim, combat):
                relieve(victim, [condition], combat.play)


def _stays_at_hand(holder: Fighter, victim: Fighter, combat: Combat) -> bool:
    """Whether nothing has come between the two: a step back, stone, a wall or a belly."""
    parted = holder.moved < 0 or any(map(victim.has, OUT_OF_REACH)) or combat.is_cut_off(holder, victim)
    return victim.present() and not parted


def _keeps_up(condition: Condition, victim: Fighter, combat: Combat) -> bool:
    """Whether the one who holds a creature, or concentrates on its spell, still does."""
    holders = [each for each in combat.everyone if each.name == condition.by and each is not victim]
    if condition.caster_level:
        return any(keeps_up(each, condition) for each in holders)
    holders = [each for each in holders if each.side != victim.side] or holders  # a friend may be a namesake
    if condition.kind is Kind.GRABBED:
        holders = [each for each in holders if _stays_at_hand(each, victim, combat)]
    elif condition.kind is not Kind.SWALLOWED:
        holders += [each for one in holders for each in one.camp.fighters if shares_a_power(one, each)]
    elif victim.standing is Standing.RETREATED:
        return False
    return any(keeps_up(each, condition) for each in holders)
