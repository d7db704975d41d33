"""The sequence of a round: orders, initiative, morale, movement, missiles, spells and melee."""

from collections.abc import Callable, Sequence

from arbitre.engine import Play
from arbitre.engine.checks import under
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import SaveCategory
from arbitre.rulesets.bx.combat.initiative import Camp, Tie, rank_by_d6, roll_side_initiative
from arbitre.rulesets.bx.effects.afflictions import relieve
from arbitre.rulesets.bx.effects.conditions import OUT_OF_REACH, Condition
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.creature import Source
from arbitre.rulesets.bx.effects.inflict import EFFECT_RULES, HOLDS
from arbitre.rulesets.bx.effects.resistance import saves
from arbitre.rulesets.bx.effects.time import keeps_up, pass_round, regenerate
from arbitre.rulesets.bx.fights import tactics
from arbitre.rulesets.bx.fights.battle import Order
from arbitre.rulesets.bx.fights.blows import FLASKS, attack, idle, opposite, throw_flasks
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import ATTACKS, Fighter
from arbitre.rulesets.bx.fights.magic import (
    can_use_item,
    cast,
    cross_walls,
    is_a_help,
    item_effects,
    turn,
    use_item,
)
from arbitre.rulesets.bx.fights.movement import back_away, close, evade, settle_flight
from arbitre.rulesets.bx.fights.orders import DEEDS, ORDER_RULES, declared_spell, give_all
from arbitre.rulesets.bx.fights.sides import LEAVING, RUNNING, Action
from arbitre.rulesets.bx.monsters.attacks import AttackForm
from arbitre.rulesets.bx.monsters.monster import Monster, Trait
from arbitre.rulesets.bx.monsters.specials import SPECIAL_RULES, radiate, recover, shares_a_power
from arbitre.rulesets.bx.shortcuts import count_round
from arbitre.rulesets.bx.states import Deed, Standing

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
STRONGEST_ALWAYS_CONFUSED = 2
_DICE_FOR_A_CONDITION = 3
_FIRST = {Camp.PARTY: 0, Camp.MONSTERS: 1, Camp.BOTH: None}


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


def _is_afraid(fighter: Fighter) -> bool:
    """Whether fear makes it run. One who is cornered, held or has no speed fights on."""
    return bool(fighter.has(Kind.AFRAID)) and not (
        fighter.camp.entry.cornered or not fighter.stats.speed or any(map(fighter.has, HOLDS))
    )


def _take_fright(fighter: Fighter, combat: Combat) -> None:
    if fighter.action not in RUNNING:
        combat.frightened.append(fighter)
    fighter.action, fighter.chooses = Action.FLEE if combat.placed else Action.RETREAT, False


def _calm_down(combat: Combat, *, even_if_moved: bool) -> None:
    """Those who are rid of the fear that made them run stay in the fight, but have lost their round."""
    for fighter in combat.frightened:
        if not _is_afraid(fighter) and (even_if_moved or not fighter.moved):
            fighter.action = Action.WAIT


def _take_in_hand(fighter: Fighter, combat: Combat) -> None:
    """It holds the weapon that suits by now, and so has a shield or not."""
    if combat.placed or not fighter.can(Deed.MISSILE):
        tactics.pick_attack(fighter, combat)


def _declare_the_rest(everyone: list[Fighter], combat: Combat) -> None:
    for fighter in everyone:
        stays = combat.placed and tactics.keeps_its_place(fighter, combat)
        if fighter.conditions and _is_afraid(fighter):
            if fighter.order and fighter.action is not Action.FLEE:
                combat.play.explain("bx.orders", "lapsed", who=fighter.label)
            combat.fleeing |= fighter.action is Action.FLEE
            _take_fright(fighter, combat)
        elif fighter.chooses and not fighter.order:
            if fighter.conditions and fighter.has(Kind.CONCENTRATING):
                fighter.action = Action.WAIT
            else:
                tactics.declare(fighter, combat)
            fighter.chooses = fighter.action in ATTACKS
        fighter.held_back = stays or fighter.action is Action.WAIT
        if fighter.chooses and fighter.kit.bows and not combat.is_surprised(fighter.side):
            _take_in_hand(fighter, combat)
        if combat.has_immune_monster and not combat.is_surprised(fighter.side):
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
    groups = [group for group in _order(everyone, combat) if group]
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
            if combat.placed or fighter.conditions or combat.has_immune_monster:
                _adapt(fighter, combat)
        slow = [one for one in group if one.is_slow()]
        _act([one for one in group if one not in slow] if slow else group, combat, slow)
        _calm_down(combat, even_if_moved=False)
        if slow:
            slow_groups.append([one for one in group if one in slow])
    for group in slow_groups:
        combat.close_ranks()
        for fighter in group:
            if fighter.standing is Standing.FIGHTING and not combat.over():
                play.explain("bx.slow-weapons", who=fighter.label)
                if fighter.action is Action.MISSILE:
                    _adapt(fighter, combat)
                    tactics.draw_what_wounds(fighter, combat)
        _act(group, combat)
    _calm_down(combat, even_if_moved=True)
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
        casters = [each for each in casters if not _is_afraid(each)]
        _radiate(combat)
        for each in casters:  # one whom that leaves no turn has still declared the spell
            if (each.standing is not Standing.FIGHTING or _is_afraid(each)) and not combat.is_surprised(
                each.side
            ):
                _give_up(each, combat)


def _steady_the_first_casters(groups: list[list[Fighter]]) -> None:
    """What came before initiative spoils only the spells of those who lost it, and so act after a foe."""
    sides_before: set[int] = set()
    for group in groups:
        for fighter in group:
            if fighter.action is Action.CAST and 1 - fighter.side not in sides_before:
                fighter.struck = fighter.failed_a_save = False
        sides_before.update(fighter.side for fighter in group)


def _is_a_swarm(fighter: Fighter) -> bool:
    return bool(fighter.monster and any(each.form is AttackForm.SWARM for each in fighter.monster.powers))


def _stings(fighter: Fighter) -> bool:
    """Whether it is a swarm that has not been told to wait."""
    told = fighter.order.action if fighter.order else fighter.plan
    return told is not Action.WAIT and _is_a_swarm(fighter)


def _radiate(combat: Combat) -> None:
    """Gazes and auras work once a round on each foe: at its start, or as soon as a move brings them in reach.

    A swarm's stings are its attack, and so wait for its turn.
    """
    for each in combat.radiant:
        foes = combat.open_to(each, combat.foes_of(each).fighters)
        off_guard = combat.is_surprised(each.side) or each.action in RUNNING or _is_afraid(each)
        off_guard |= each not in combat.swarming and _is_a_swarm(each)
        radiate(
            each,
            each.camp.fighters,
            foes,
            combat.gaps_of(each),
            combat.play,
            off_guard=off_guard,
        )


def _adapt(fighter: Fighter, combat: Combat) -> None:
    """Attacks are not declared, so they suit where the foe is by now, and what can wound it."""
    if fighter.standing is not Standing.FIGHTING:
        return
    if fighter.chooses:
        _take_in_hand(fighter, combat)
    elif (fighter.action is Action.MISSILE or fighter.action in FLASKS) and combat.is_too_close(fighter):
        if not (fighter.order and fighter.order.attack):
            combat.play.explain("bx.orders", "caught", who=fighter.label)
        fighter.action, fighter.stats = Action.MELEE, fighter.kit.stats(Action.MELEE)
    elif fighter.action is Action.MISSILE and fighter.sheet:
        tactics.reach_farther(fighter, combat)
    if combat.has_immune_monster:
        tactics.draw_what_wounds(fighter, combat)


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


def _order(everyone: list[Fighter], combat: Combat) -> list[list[Fighter]]:
    """The groups that act this round, from first to last. A side that alone is surprised is left out."""
    if combat.over():  # before initiative, which the orders that help a friend do not need
        return [[one for one in everyone if one.order and _helps_a_friend(one, combat)]]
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


def _give_up(fighter: Fighter, combat: Combat) -> None:
    """It does not do what it meant to, and a declared spell is lost."""
    if fighter.action is Action.CAST:
        cast(fighter, True, combat)
    fighter.action, fighter.targets, fighter.casting = Action.WAIT, (), None


def _stop_concentrating(fighter: Fighter, combat: Combat) -> None:
    if kept_up := fighter.has(Kind.CONCENTRATING):
        combat.play.explain("bx.spell-concentration", "named", who=fighter.label)
        relieve(fighter, [kept_up], combat.play)
        end_what_is_not_kept_up(combat.everyone, combat)


def _is_confused(fighter: Fighter, combat: Combat) -> bool:
    """Roll, once a round, for what a confused creature does. True: it does nothing."""
    play, confusion = combat.play, fighter.has(Kind.CONFUSED)
    if confusion is None or fighter.confusion:
        return False
    source = Source(confusion.cause or confusion.kind.lower())
    if fighter.nature.hit_dice > STRONGEST_ALWAYS_CONFUSED and saves(
        fighter, SaveCategory.SPELLS, source, play
    ):
        return False
    roll = fighter.confusion = play.sum(2, 6, "confusion")
    foes, friends = roll <= 5, fighter.turns_on_friends()
    play.explain("bx.condition", "confused", who=fighter.label, roll=roll, foes=foes, friends=friends)
    _give_up(fighter, combat)
    fighter.held_back = not foes
    if fighter.can(Deed.MELEE):
        fighter.stats = fighter.kit.stats(Action.MELEE)
        fighter.action = Action.MELEE if foes or friends else Action.WAIT
    return fighter.action is Action.WAIT


def _is_able(fighter: Fighter, combat: Combat) -> bool:
    """Whether its conditions let it do what it meant to."""
    if fighter.has(Kind.STUNNED):
        _give_up(fighter, combat)
        return False
    if _is_confused(fighter, combat):
        return False
    if _is_afraid(fighter):
        if fighter.action not in RUNNING:
            _give_up(fighter, combat)
        _take_fright(fighter, combat)
        combat.fleeing |= combat.placed
    if fighter.action is not Action.WAIT:
        _stop_concentrating(fighter, combat)
    if fighter.action in LEAVING and not fighter.can(Deed.MOVE):
        fighter.action = Action.MELEE if fighter.action is Action.WITHDRAW else Action.WAIT
    # A caster who cannot cast goes on to lose the spell.
    able = fighter.action is Action.CAST or all(map(fighter.can, DEEDS.get(fighter.action, (Deed.LIVE,))))
    if able and (fighter.action is not Action.USE_ITEM or can_use_item(fighter)):
        return True
    if fighter.order:
        combat.play.explain("bx.orders", "lapsed", who=fighter.label)
    return False


def _wake(fighter: Fighter, combat: Combat) -> None:
    if sleeper := combat.sleeper_near(fighter, fighter.targets):
        relieve(sleeper, [each for each in sleeper.conditions if each.kind is Kind.ASLEEP], combat.play)
    else:
        combat.play.explain("bx.orders", "lapsed", who=fighter.label)


def _strike(fighter: Fighter, combat: Combat) -> None:
    if fighter.turns_on_friends():
        if friend := opposite(fighter, combat.within_touch(fighter, fighter.camp.fighting)):
            attack(fighter, combat, foe=friend)
        else:
            combat.play.explain("bx.orders", "no-foe", who=fighter.label)
    elif fighter.rank >= combat.abreast and not (fighter.order and fighter.order.attack):
        idle(fighter, combat)
    else:
        attack(fighter, combat)


def _helps_a_friend(fighter: Fighter, combat: Combat) -> bool:
    """Whether what it means to do is for its own side."""
    if any(each.side != fighter.side for each in fighter.targets):
        return False
    if fighter.casting:
        return is_a_help(fighter, fighter.casting.effects(), combat)
    if fighter.order and fighter.action is Action.USE_ITEM and can_use_item(fighter):
        return is_a_help(fighter, item_effects(fighter, fighter.as_sheet(), fighter.order), combat)
    return fighter.action in (Action.USE_ITEM, Action.WAKE)


def _is_called_for(fighter: Fighter, combat: Combat) -> bool:
    """Whether there is still cause for what it means to do, as the fight may have been won in this round."""
    return (
        combat.already_won or combat.contested() or (bool(fighter.order) and _helps_a_friend(fighter, combat))
    )


def _is_spoiled(fighter: Fighter) -> bool:
    return fighter.action is Action.CAST and (
        fighter.is_disturbed() or fighter.was_down or not fighter.can(Deed.CAST)
    )


def _act(group: list[Fighter], combat: Combat, slow: list[Fighter] | None = None) -> None:
    """Movement, missiles, spells, melee. Where both sides act at once, those who fall still act.

    Those whom confusion makes take up a slow weapon join the `slow`, if these have yet to act.
    """
    ready = [fighter for fighter in group if fighter.standing is Standing.FIGHTING]
    if combat.already_won:
        ready = [fighter for fighter in ready if combat.has_work_left(fighter)]
    else:
        ready = [fighter for fighter in ready if _is_called_for(fighter, combat)]
    if not ready:
        return
    combat.at_once = at_once = len({one.side for one in ready}) > 1
    combat.hp_at_once = {one: one.hp for side in combat.sides for one in side.fighting} if at_once else {}

    def is_up(fighter: Fighter) -> bool:
        """Whether it gets to act. If so, it is first rid of any hold that has just failed."""
        if fighter.conditions and not at_once:
            end_what_is_not_kept_up([fighter], combat)
        return at_once or fighter.standing is Standing.FIGHTING

    ready = [one for one in ready if not one.conditions or (is_up(one) and _is_able(one, combat))]
    ready = ready if at_once else list(filter(is_up, ready))
    if slow is not None and (late := [one for one in ready if one.confusion and one.is_slow()]):
        slow += late
        ready = [one for one in ready if one not in late]
    # On a tie, those who are clear leave before the foe closes, and those in melee once the blows are struck.
    tied = [one for one in ready if one.action in LEAVING] if at_once and combat.placed else []
    engaged = list(filter(combat.in_melee, tied))
    for fighter in tied:
        if fighter not in engaged:
            back_away(fighter, combat)
    for fighter in ready if tied else ():
        if fighter.action is Action.MISSILE:  # its foe may now be out of range
            _adapt(fighter, combat)
    # A spell is spoiled only by what came before this group's turn, so that is settled now.
    manoeuvres = [(one, one.action, _is_spoiled(one)) for one in ready if one.action is not Action.MELEE]
    parting = [one for one, action, _ in manoeuvres if action is Action.WITHDRAW and one.can(Deed.MELEE)]
    strike_first = combat.placed and not at_once
    in_melee = [one for one in ready if one.action is Action.MELEE or (one in parting and not strike_first)]
    if combat.placed:
        close([one for one in ready if one.action is Action.MELEE or one.action is Action.CLOSE], combat)
    had = {one: one.conditions for one in ready if one.conditions} if at_once else {}
    if combat.radiant and combat.placed:
        _radiate(combat)
        # On a tie, a gaze or an aura stops only those who have walked into it.
        left = [one for one in ready if one.standing is Standing.FIGHTING or (at_once and one.moved <= 0)]
        manoeuvres = [each for each in manoeuvres if each[0] in left]
        in_melee = [one for one in in_melee if one in left]
    if combat.placed:
        combat.close_ranks()
    if combat.radiant and (swarms := list(filter(_stings, ready))):
        combat.swarming += swarms
        _radiate(combat)
    for fighter, action, _ in manoeuvres:
        if action in LEAVING and fighter not in tied:
            if strike_first and fighter in parting and is_up(fighter):
                _strike(fighter, combat)
            back_away(fighter, combat)
        elif action is Action.CLOSE and not combat.placed:
            combat.play.explain("bx.closing", "no-distances", who=fighter.label)
        elif action is Action.CLOSE and not fighter.moved:
            combat.play.explain("bx.closing", "no-nearer", who=fighter.label)
    for fighter, action, _ in manoeuvres:
        if (action is Action.MISSILE or action in FLASKS) and is_up(fighter):
            _as_it_was(throw_flasks if action in FLASKS else attack, fighter, had.get(fighter), combat)
    if at_once:  # so that it does not matter which side is listed first
        manoeuvres.sort(key=lambda each: not _helps_a_friend(each[0], combat))
    freed: list[Fighter] = []
    for fighter, action, spoiled in manoeuvres:
        if not (at_once or _is_called_for(fighter, combat)):
            continue
        if action is Action.CAST and is_up(fighter):
            tactics.aim_again(fighter, combat)
            cast(fighter, spoiled, combat)
        elif action is Action.TURN_UNDEAD and not at_once and tactics.gives_up_turning(fighter, combat):
            _adapt(fighter, combat)
            (slow if slow is not None and fighter.is_slow() else freed).append(fighter)
        elif action in _OTHER_DEEDS and is_up(fighter):
            _OTHER_DEEDS[action](fighter, combat)
    for fighter in filter(is_up, in_melee):
        if fighter in had:
            _as_it_was(_strike, fighter, had[fighter], combat)
        else:
            _strike(fighter, combat)
    for fighter in engaged:
        back_away(fighter, combat, engaged=True)
    _act(freed, combat, slow)


def _as_it_was(
    deed: Callable[[Fighter, Combat], None],
    fighter: Fighter,
    had: tuple[Condition, ...] | None,
    combat: Combat,
) -> None:
    """One who dies on a tie attacks in the form and under the conditions that it `had`."""
    if not (had and fighter.standing is Standing.DEAD):
        deed(fighter, combat)
        return
    left, fighter.conditions = fighter.conditions, had
    fighter.reshape()
    deed(fighter, combat)
    fighter.conditions = left


_OTHER_DEEDS = {Action.TURN_UNDEAD: turn, Action.USE_ITEM: use_item, Action.WAKE: _wake}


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
