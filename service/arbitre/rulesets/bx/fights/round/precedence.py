"""Who acts before whom in a round: surprise, initiative, and the monsters that ignore it."""

from arbitre.rulesets.bx.combat.initiative import Camp, Tie, rank_by_d6, roll_side_initiative
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.fights.round.acting import helps_a_friend
from arbitre.rulesets.bx.monsters.monster import Trait

_FIRST = {Camp.PARTY: 0, Camp.MONSTERS: 1, Camp.BOTH: None}


def _by_initiative(everyone: list[Fighter], combat: Combat) -> list[list[Fighter]]:
    battle, play = combat.battle, combat.play
    if combat.is_surprised(0) or combat.is_surprised(1):
        play.explain("bx.surprise-effects", party=combat.is_surprised(1))
        if caught := [each.label for each in everyone if each.order and combat.is_surprised(each.side)]:
            play.explain("bx.orders", "surprised", who=caught)
        everyone = combat.sides[1 if combat.is_surprised(0) else 0].fighting[:]
        if not battle.individual_initiative:
            return [everyone]
    if battle.individual_initiative:
        modifiers = {who: fighter.stats.initiative for who, fighter in enumerate(everyone)}
        groups, totals, dice = rank_by_d6(modifiers, battle.ties, "initiative", play)
        combat.dice_left -= dice
        for who, fighter in enumerate(everyone):
            play.explain("bx.individual-initiative", "roll", who=fighter.label, total=totals[who])
        return [[everyone[who] for who in group] for group in groups]
    rolled_again = battle.first is Camp.BOTH and battle.ties is Tie.REROLL
    if battle.first and combat.rounds == 1 and not rolled_again:
        play.explain("bx.initiative", "kept", first=battle.first)
        first = _FIRST[battle.first]
    else:
        first = roll_side_initiative(battle.ties, play)
    return (
        [everyone]
        if first is None
        else [combat.sides[first].fighting[:], combat.sides[1 - first].fighting[:]]
    )


def groups_in_order(everyone: list[Fighter], combat: Combat) -> list[list[Fighter]]:
    """The groups that act this round, from first to last. A side that alone is surprised is left out."""
    if combat.over():  # before initiative, which the orders that help a friend do not need
        return [[one for one in everyone if one.order and helps_a_friend(one, combat)]]
    groups = _by_initiative(everyone, combat)
    odd = [one for group in groups for one in group if one.monster and one.monster.traits]
    if not odd:
        return groups
    first = [one for one in odd if one.monster and Trait.ALWAYS_FIRST in one.monster.traits]
    last = [
        one for one in odd if one.monster and Trait.ALWAYS_LAST in one.monster.traits and one not in first
    ]
    return [
        first,
        *([one for one in group if one not in first and one not in last] for group in groups),
        last,
    ]
