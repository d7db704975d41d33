"""Whom a spell or an item can reach in a round, and which of those named it takes."""

from collections.abc import Sequence

from arbitre.engine import Translated
from arbitre.rulesets.bx.combat.attack_input import MELEE_REACH
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.effects.creature import Creature, Source
from arbitre.rulesets.bx.effects.effect import Aim, Effect, is_an_attack
from arbitre.rulesets.bx.effects.targets import (
    Reach,
    choose,
    is_in_the_way,
    is_wasted_on,
    works_on,
)
from arbitre.rulesets.bx.fights.battle import Order
from arbitre.rulesets.bx.fights.combat import TOUCH, Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.fights.round.movement import stride
from arbitre.rulesets.bx.monsters.attacks import AttackForm
from arbitre.rulesets.bx.states import Deed, Standing

THE_SPELL = Translated("the spell", "le sort")


def is_hidden(other: Fighter, caster: Fighter, effect: Effect, listed: bool, combat: Combat) -> bool:
    """An area catches the invisible beside those who are seen, or where the order says so. A wall stops magic."""
    unfelt = caster.fresh if combat.at_once else ()
    if combat.is_cut_off(caster, other) or not caster.can_aim(effect, other, unfelt):
        return True
    ends_a_wall = effect.dispels or ConditionKind.WALLED_OFF in effect.cures
    if other.has(ConditionKind.WALLED_OFF) and other is not caster and not ends_a_wall:
        return True
    if effect.aim is Aim.FOE and not effect.area and other is not caster:
        return not caster.spots(other)
    beside = (combat.sees(caster, each) for each in other.camp.fighting)
    return not (combat.sees(caster, other) or (effect.area and (listed or any(beside))))


def reach_of(caster: Fighter, order: Order | None, combat: Combat, *, slack: float = 0) -> Reach:
    """Who is within an effect's range. Friends count from where they stood when the round began."""
    listed = bool(order and order.targets)

    def reaches(effect: Effect, other: Creature) -> bool:
        assert isinstance(other, Fighter)
        if effect.outdoors and not combat.battle.outdoors:
            return False
        if (other.conditions or caster.conditions) and is_hidden(other, caster, effect, listed, combat):
            return False
        friend = other.side == caster.side
        if effect.out_of_melee and not (friend and other.moved > 0) and combat.in_melee(other):
            return False
        if effect.meters == 0 and not friend and combat.is_screened(caster, other):
            return False
        if not combat.placed or effect.meters is None or other is caster:
            return True
        meters = effect.meters * (1 if effect.from_user else combat.scale)
        if not friend:
            return combat.gap(caster, other) <= max(MELEE_REACH, meters) + slack
        gap = abs(caster.depth + caster.moved - other.depth - other.moved)
        return gap <= max(TOUCH, meters)

    return reaches


def still_meant(targets: Sequence[Fighter], user: Fighter, effects: Sequence[Effect]) -> list[Fighter]:
    """Its targets, but for the foes who have fled, fallen or turned to stone, unless it helps or can undo that."""
    return [
        each
        for each in targets
        if (each.present() and not each.has(ConditionKind.PETRIFIED))
        or each.side == user.side
        or all(effect.aim is Aim.ALLY for effect in effects)
        or any(works_on(each, effect, Source(THE_SPELL, user)) for effect in effects)
    ]


def is_out_of_range(
    user: Fighter,
    order: Order,
    effects: Sequence[Effect],
    targets: Sequence[Fighter],
    combat: Combat,
    *,
    yet_to_move: bool,
) -> bool:
    """Whether none of those meant can be reached. Foes who are `yet_to_move` may come nearer first."""
    meant = still_meant(targets, user, effects)
    if not meant:
        side = combat.foes_of(user).fighters if is_an_attack(effects) else user.camp.fighters
        meant = [each for each in side if each.present() or each is user]
    return bool(effects) and not any(
        (effect.aim is not Aim.SELF or each is user)
        and reach_of(user, order, combat, slack=stride(each, combat) * yet_to_move)(effect, each)
        for effect in effects
        for each in meant
        if each.present() or each is user or each.standing is Standing.DEAD
    )


def takes_those_around(effect: Effect, on_a_foe: bool) -> bool:
    """Whether it spreads from one `target`. One that takes several foes does, unless it is stronger against one."""
    several = on_a_foe and effect.aim is Aim.FOE and effect.targets and not effect.lone_save_modifier
    return bool(several or effect.area or effect.hit_dice or effect.hit_dice_per_level)


def aimed_at(
    named: Sequence[Fighter], user: Fighter, effects: Sequence[Effect], source: Source, combat: Combat
) -> Effect | None:
    """The effect that suits those named or, if none can take them, the first for their side that gets there."""
    foes, reaches = combat.foes_of(user).fighters, reach_of(user, user.order, combat)
    if chosen := choose(effects, source, named, user.camp.fighters, foes, reaches):
        return chosen[0]
    meant = (each for each in effects if (each.aim is Aim.FOE) == (named[0] in foes))
    return next((effect for effect in meant if any(reaches(effect, each) for each in named)), None)


def narrowed(
    reaches: Reach,
    named: Sequence[Fighter],
    user: Fighter,
    effects: Sequence[Effect],
    source: Source,
    combat: Combat,
) -> Reach:
    """Keep an effect within its radius of one who is seen: the first named, its user, or a foe whom it could harm."""
    foes = combat.foes_of(user).fighters
    chosen = choose(effects, source, named, user.camp.fighters, foes, reaches)
    if not (chosen and (radius := chosen[0].radius)):
        return reaches
    used, caught = chosen[0], [each for each in (named or combat.everyone) if each in chosen[1]]
    if not named:
        caught.sort(
            key=lambda each: (is_wasted_on(each, used, source), each.standing is not Standing.FIGHTING)
        )
        first = user if used.aim is Aim.ALLY else combat.target_of(user)
        caught.sort(key=lambda each: each is not first)
    caught = [each for each in named[:1] if reaches(used, each)] + caught
    centre = min(caught, key=lambda each: not combat.sees(user, each))
    near: set[Creature] = {each for each in combat.everyone if combat.gap(centre, each) <= radius}
    return lambda effect, other: (not effect.radius or other in near) and reaches(effect, other)


def is_open_to(foe: Fighter, effect: Effect, source: Source, reaches: Reach) -> bool:
    """Whether an effect could take a foe whom no order singles out, and would not be wasted on it."""
    takes = is_in_the_way(foe, effect) and works_on(foe, effect, source) and reaches(effect, foe)
    return takes and not is_wasted_on(foe, effect, source)


def best_of(group: list[Fighter], effects: Sequence[Effect], source: Source, reaches: Reach) -> list[Fighter]:
    """Those of a group of foes whom it would take with no target, or else those who still fight."""
    fighting = [each for each in group if each.standing is Standing.FIGHTING]
    open_to_it = [
        each
        for each in dict.fromkeys(fighting + group)
        if any(is_open_to(each, effect, source, reaches) for effect in effects if effect.aim is Aim.FOE)
    ]
    return open_to_it or fighting or group


def wields_a_weapon(fighter: Fighter) -> bool:
    """Whether it strikes with more than a fist, a claw or a bite."""
    entry = fighter.kit.entry
    if fighter.monster and not (entry.weapon or entry.damage):
        return any(each.form is AttackForm.WEAPON for each in fighter.monster.attacks)
    return fighter.kit.usual.attack.armed


def to_be_armed(friends: Sequence[Fighter], effects: Sequence[Effect], reaches: Reach) -> list[Fighter]:
    """If it enchants one weapon, the first who could strike with it and lacks it."""
    kind = ConditionKind.STRIKING
    return [
        friend
        for effect in effects[:1]
        if effect.condition and effect.condition.kind is kind
        if effect.aim is Aim.ALLY and not (effect.area or effect.targets)
        for friend in friends
        if friend.standing is Standing.FIGHTING and friend.can(Deed.MELEE) and not friend.has(kind)
        if wields_a_weapon(friend) and reaches(effect, friend)
    ][:1]
