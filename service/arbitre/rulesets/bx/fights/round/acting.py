"""One group's turn in a round: who is able to act, then movement, missiles, spells and melee."""

from collections.abc import Callable

from arbitre.rulesets.bx.characters.classes import SaveCategory
from arbitre.rulesets.bx.effects.afflictions import relieve
from arbitre.rulesets.bx.effects.conditions import Condition
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.creature import Source
from arbitre.rulesets.bx.effects.resistance import saves
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.fights.round import tactics
from arbitre.rulesets.bx.fights.round.auras import stings, work_auras
from arbitre.rulesets.bx.fights.round.blows import attack
from arbitre.rulesets.bx.fights.round.fear import is_afraid, take_fright
from arbitre.rulesets.bx.fights.round.flasks import FLASKS, throw_flasks
from arbitre.rulesets.bx.fights.round.foes import idle, opposite
from arbitre.rulesets.bx.fights.round.holds import end_what_is_not_kept_up
from arbitre.rulesets.bx.fights.round.magic import (
    can_use_item,
    cast,
    is_a_help,
    item_effects,
    use_item,
)
from arbitre.rulesets.bx.fights.round.movement import back_away, close
from arbitre.rulesets.bx.fights.round.orders import DEEDS
from arbitre.rulesets.bx.fights.round.turning import turn
from arbitre.rulesets.bx.fights.sides import LEAVING, RUNNING, Action
from arbitre.rulesets.bx.states import Deed, Standing

STRONGEST_ALWAYS_CONFUSED = 2


def take_in_hand(fighter: Fighter, combat: Combat) -> None:
    """It holds the weapon that suits by now, and so has a shield or not."""
    if combat.placed or not fighter.can(Deed.MISSILE):
        tactics.pick_attack(fighter, combat)


def adapt(fighter: Fighter, combat: Combat) -> None:
    """Attacks are not declared, so they suit where the foe is by now, and what can wound it."""
    if fighter.standing is not Standing.FIGHTING:
        return
    if fighter.chooses:
        take_in_hand(fighter, combat)
    elif (fighter.action is Action.MISSILE or fighter.action in FLASKS) and combat.is_too_close(fighter):
        if not (fighter.order and fighter.order.attack):
            combat.play.explain("bx.orders", "caught", who=fighter.label)
        fighter.action, fighter.stats = Action.MELEE, fighter.kit.stats(Action.MELEE)
    elif fighter.action is Action.MISSILE and fighter.sheet:
        tactics.reach_farther(fighter, combat)
    if combat.has_immune:
        tactics.draw_what_wounds(fighter, combat)


def give_up(fighter: Fighter, combat: Combat) -> None:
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
    give_up(fighter, combat)
    fighter.held_back = not foes
    if fighter.can(Deed.MELEE):
        fighter.stats = fighter.kit.stats(Action.MELEE)
        fighter.action = Action.MELEE if foes or friends else Action.WAIT
    return fighter.action is Action.WAIT


def _is_able(fighter: Fighter, combat: Combat) -> bool:
    """Whether its conditions let it do what it meant to."""
    if fighter.has(Kind.STUNNED):
        give_up(fighter, combat)
        return False
    if _is_confused(fighter, combat):
        return False
    if is_afraid(fighter):
        if fighter.action not in RUNNING:
            give_up(fighter, combat)
        take_fright(fighter, combat)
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


def helps_a_friend(fighter: Fighter, combat: Combat) -> bool:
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
        combat.already_won or combat.contested() or (bool(fighter.order) and helps_a_friend(fighter, combat))
    )


def _is_spoiled(fighter: Fighter) -> bool:
    return fighter.action is Action.CAST and (
        fighter.is_disturbed() or fighter.was_down or not fighter.can(Deed.CAST)
    )


def act(group: list[Fighter], combat: Combat, slow: list[Fighter] | None = None) -> None:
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
            adapt(fighter, combat)
    # A spell is spoiled only by what came before this group's turn, so that is settled now.
    manoeuvres = [(one, one.action, _is_spoiled(one)) for one in ready if one.action is not Action.MELEE]
    parting = [one for one, action, _ in manoeuvres if action is Action.WITHDRAW and one.can(Deed.MELEE)]
    strike_first = combat.placed and not at_once
    in_melee = [one for one in ready if one.action is Action.MELEE or (one in parting and not strike_first)]
    if combat.placed:
        close([one for one in ready if one.action is Action.MELEE or one.action is Action.CLOSE], combat)
    had = {one: one.conditions for one in ready if one.conditions} if at_once else {}
    if combat.radiant and combat.placed:
        work_auras(combat)
        # On a tie, a gaze or an aura stops only those who have walked into it.
        left = [one for one in ready if one.standing is Standing.FIGHTING or (at_once and one.moved <= 0)]
        manoeuvres = [each for each in manoeuvres if each[0] in left]
        in_melee = [one for one in in_melee if one in left]
    if combat.placed:
        combat.close_ranks()
    if combat.radiant and (swarms := list(filter(stings, ready))):
        combat.swarming += swarms
        work_auras(combat)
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
        manoeuvres.sort(key=lambda each: not helps_a_friend(each[0], combat))
    freed: list[Fighter] = []
    for fighter, action, spoiled in manoeuvres:
        if not (at_once or _is_called_for(fighter, combat)):
            continue
        if action is Action.CAST and is_up(fighter):
            tactics.aim_again(fighter, combat)
            cast(fighter, spoiled, combat)
        elif action is Action.TURN_UNDEAD and not at_once and tactics.gives_up_turning(fighter, combat):
            adapt(fighter, combat)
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
    act(freed, combat, slow)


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
