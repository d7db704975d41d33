"""The sequence of a round: orders, initiative, morale, movement, missiles, spells and melee."""

from collections.abc import Sequence

from arbitre.engine import Play
from arbitre.engine.checks import under
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.effects.afflictions import relieve
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.inflict import EFFECT_RULES, HOLDS
from arbitre.rulesets.bx.effects.time import pass_round, regenerate
from arbitre.rulesets.bx.fights.battle import Order
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import ATTACKS, Fighter
from arbitre.rulesets.bx.fights.round import tactics
from arbitre.rulesets.bx.fights.round.acting import act, adapt, give_up, take_in_hand
from arbitre.rulesets.bx.fights.round.auras import work_auras
from arbitre.rulesets.bx.fights.round.fear import calm_down, is_afraid, take_fright
from arbitre.rulesets.bx.fights.round.holds import end_what_is_not_kept_up
from arbitre.rulesets.bx.fights.round.magic import (
    cast,
    cross_walls,
)
from arbitre.rulesets.bx.fights.round.movement import evade, settle_flight
from arbitre.rulesets.bx.fights.round.orders import ORDER_RULES, declared_spell, give_all
from arbitre.rulesets.bx.fights.round.precedence import groups_in_order
from arbitre.rulesets.bx.fights.sides import RUNNING, Action
from arbitre.rulesets.bx.monsters.monster import Monster
from arbitre.rulesets.bx.monsters.specials import SPECIAL_RULES, recover
from arbitre.rulesets.bx.shortcuts import count_round
from arbitre.rulesets.bx.states import Standing

ROUND_RULES = ruleset.rule_ids(
    "combat-sequence surprise-effects initiative individual-initiative slow-weapons morale",
    "morale-triggers retreat frontage attack-roll damage-roll invulnerability",
    "spell-interruption save-effect monster-hit-points starting-hit-points outdoor-scale",
    "helpless-target running cursed-armour closing spell-concentration",
    "evasion-attempt dungeon-evasion dungeon-pursuit wilderness-evasion",
    ORDER_RULES,
    EFFECT_RULES,
    SPECIAL_RULES,
)
_DICE_FOR_A_CONDITION = 3


def _follow_plan(fighter: Fighter, combat: Combat) -> None:
    """Start from what it would do with no order."""
    plan = fighter.plan
    if plan is Action.RETREAT and combat.placed:
        plan = fighter.plan = Action.FLEE
    if fighter.flees:
        fighter.flees = bool(fighter.kit.usual.speed) and not fighter.camp.entry.cornered
        plan = Action.FLEE if fighter.flees else plan
    if plan in RUNNING and any(map(fighter.has, HOLDS)):  # it fights until it is free to run again
        plan = None if fighter.plan in RUNNING else fighter.plan
    fighter.action = plan or (Action.CAST if fighter.spell else fighter.kit.usual.usual_action)
    fighter.chooses = plan is None and not fighter.spell
    fighter.stats, fighter.held_back = fighter.kit.usual, plan is Action.WAIT
    if fighter.spell and fighter.action is Action.CAST and fighter.standing is Standing.FIGHTING:
        at = combat.musters[fighter.side].called[fighter.place].entry
        with under(f"{'monsters' if fighter.side else 'party'}.combatants.{at}"):
            fighter.casting = declared_spell(fighter, fighter.spell)


def declare(orders: Sequence[Order] | None, combat: Combat) -> bool:
    """Settle what each fighter means to do, and say whether there is a round to play. Draws nothing."""
    if orders is not None:
        end_what_is_not_kept_up(combat.everyone, combat)
    for fighter in combat.everyone:
        fighter.order, fighter.targets, fighter.casting, fighter.moved = None, (), None, 0
        fighter.confusion, fighter.was_down, fighter.broke_off, fighter.joined = 0, False, False, ()
        _follow_plan(fighter, combat)
    combat.close_ranks()
    if orders is not None:
        give_all(orders, combat)
    combat.already_won = not combat.contested()
    return not combat.over()


def _declare_the_rest(everyone: list[Fighter], combat: Combat) -> None:
    for fighter in everyone:
        stays = combat.placed and tactics.keeps_its_place(fighter, combat)
        if fighter.conditions and is_afraid(fighter):
            if fighter.order and fighter.action is not Action.FLEE:
                combat.play.explain("bx.orders", "lapsed", who=fighter.label)
            combat.fleeing |= fighter.action is Action.FLEE
            take_fright(fighter, combat)
        elif fighter.chooses and not fighter.order:
            if fighter.conditions and fighter.has(Kind.CONCENTRATING):
                fighter.action = Action.WAIT
            else:
                tactics.declare(fighter, combat)
            fighter.chooses = fighter.action in ATTACKS
        fighter.held_back = stays or fighter.action is Action.WAIT
        if fighter.chooses and fighter.kit.bows and not combat.is_surprised(fighter.side):
            take_in_hand(fighter, combat)
        if combat.has_immune and not combat.is_surprised(fighter.side):
            tactics.draw_what_wounds(fighter, combat)
        if fighter.action is Action.FLEE:
            combat.fleeing = True


def play_round(combat: Combat) -> None:
    """Roll initiative, let each group act, then the slow weapons, then see who gets away and what wears off."""
    play = combat.play
    combat.rounds += 1
    play.explain("bx.combat-sequence", round=combat.round())
    _start_round(combat)
    _declare_the_rest(combat.sides[0].fighting + combat.sides[1].fighting, combat)
    if combat.round() == 1 and combat.placed:
        for side in combat.sides:
            evade(side, combat)
    everyone = combat.sides[0].fighting + combat.sides[1].fighting
    groups = [group for group in groups_in_order(everyone, combat) if group]
    count_round(len(groups), len(everyone), play)
    if combat.radiant:
        _steady_the_first_casters(groups)
    unchecked, slow_groups = [0, 1], []
    for group in groups:
        # A group lists the party first, so its two ends tell which sides are in it.
        for index in (group[0].side, group[-1].side):
            if index in unchecked:
                unchecked.remove(index)
                if not (combat.already_won or combat.over()):
                    combat.sides[index].check_morale(play)
        combat.close_ranks()
        for fighter in group:
            if combat.placed or fighter.conditions or combat.has_immune:
                adapt(fighter, combat)
        slow = [one for one in group if one.is_slow()]
        act([one for one in group if one not in slow] if slow else group, combat, slow)
        calm_down(combat, even_if_moved=False)
        if slow:
            slow_groups.append([one for one in group if one in slow])
    for group in slow_groups:
        combat.close_ranks()
        for fighter in group:
            if fighter.standing is Standing.FIGHTING and not combat.over():
                play.explain("bx.slow-weapons", who=fighter.label)
                if fighter.action is Action.MISSILE:
                    adapt(fighter, combat)
                    tactics.draw_what_wounds(fighter, combat)
        act(group, combat)
    calm_down(combat, even_if_moved=True)
    contested = combat.contested()  # before anyone leaves, as both sides may
    for group in groups:
        for fighter in group:
            _end_turn(fighter, combat)
    for side in combat.sides if combat.placed or combat.fleeing else ():
        settle_flight(side, combat, contested=contested)
    _end_round(combat)
    combat.reshape()
    if combat.placed:
        combat.measure_again()


def _explain_what_is_left(monsters: list[Monster], play: Play) -> None:
    for monster in {each.name: each for each in monsters}.values():
        monster.explain_what_is_left("bx.named-monsters", play)


def _start_round(combat: Combat) -> None:
    combat.frightened.clear()
    combat.swarming.clear()
    if combat.round() == 1:
        monsters = [each.monster for each in combat.everyone if each.monster]
        combat.play.explain_later(_explain_what_is_left, monsters)
    for fighter in combat.everyone:
        if fighter.monster and fighter.monster.regeneration:
            recover(fighter, combat.play)
        fighter.has_fought |= fighter.standing is Standing.FIGHTING
    combat.already_won &= not combat.contested()  # a troll may have risen
    for fighter in combat.radiant:
        fighter.exposed.clear()
        combat.dice_left -= _DICE_FOR_A_CONDITION * len(combat.foes_of(fighter).fighting)
    if combat.radiant:
        casters = [each for side in combat.sides for each in side.fighting if each.action is Action.CAST]
        casters = [each for each in casters if not is_afraid(each)]
        work_auras(combat)
        for each in casters:  # one whom that leaves no turn has still declared the spell
            if (each.standing is not Standing.FIGHTING or is_afraid(each)) and not combat.is_surprised(
                each.side
            ):
                give_up(each, combat)


def _steady_the_first_casters(groups: list[list[Fighter]]) -> None:
    """What came before initiative spoils only the spells of those who lost it, and so act after a foe."""
    sides_before: set[int] = set()
    for group in groups:
        for fighter in group:
            if fighter.action is Action.CAST and 1 - fighter.side not in sides_before:
                fighter.struck = fighter.failed_a_save = False
        sides_before.update(fighter.side for fighter in group)


def _end_turn(fighter: Fighter, combat: Combat) -> None:
    if fighter.action is Action.CAST and (fighter.is_disturbed() or fighter.was_down):
        cast(fighter, True, combat)
    elif fighter.action is Action.RETREAT and fighter.standing is Standing.FIGHTING and fighter.speed():
        if fighter.moved or not fighter.was_down:
            fighter.stand(Standing.ROUTED if fighter.has(Kind.AFRAID) else Standing.RETREATED)
    elif fighter.plan is Action.WITHDRAW:
        fighter.plan, fighter.kit = None, fighter.kit.after_withdrawing


def _end_round(combat: Combat) -> None:
    play = combat.play
    afflicted = [fighter for fighter in combat.everyone if fighter.conditions]
    for fighter in afflicted:
        distracted = fighter.is_disturbed() or fighter.was_down or fighter.standing is not Standing.FIGHTING
        if distracted and (kept_up := fighter.has(Kind.CONCENTRATING)):
            relieve(fighter, [kept_up], play)
    held = [fighter for fighter in afflicted for each in fighter.conditions if each.by]
    optional = combat.battle.mighty_monsters_harm
    mighty = [each.name for each in combat.everyone if each.name and each.is_mighty()] if optional else ()
    enlarged = [each.name for each in afflicted if each.name and each.has(Kind.ENLARGED)] if held else ()
    for fighter in afflicted:
        if fighter in held:
            end_what_is_not_kept_up([fighter], combat)
        combat.dice_left -= _DICE_FOR_A_CONDITION
        pass_round(fighter, play, mighty=mighty, enlarged=enlarged)
    if held:  # a holder may just have died of a burn or a poison
        end_what_is_not_kept_up(held, combat)
    cross_walls(afflicted, combat)
    for fighter in combat.everyone:
        fighter.struck = fighter.failed_a_save = False
        if fighter.sheet and fighter.sheet.items and fighter not in afflicted:
            regenerate(fighter, 1, play)
