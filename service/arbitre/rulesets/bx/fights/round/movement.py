"""Movement in a round: closing, backing away, flight and pursuit."""

from itertools import combinations
from math import inf

from arbitre.engine import TimeUnit
from arbitre.rulesets.bx.combat.attack_input import MELEE_REACH
from arbitre.rulesets.bx.effects.afflictions import afflict
from arbitre.rulesets.bx.effects.conditions import Condition, ConditionKind
from arbitre.rulesets.bx.effects.effect import ROUNDS_IN
from arbitre.rulesets.bx.encounters.dungeon_evasion import (
    ROUNDS_TO_EXHAUSTION,
    DungeonEvasionInput,
    shaken_off,
)
from arbitre.rulesets.bx.encounters.evasion import roll_evasion
from arbitre.rulesets.bx.encounters.wilderness_evasion import WildernessChase
from arbitre.rulesets.bx.fights.battle import Bait
from arbitre.rulesets.bx.fights.combat import METERS_PER_FIGHTER, Combat
from arbitre.rulesets.bx.fights.fighters import Fighter, FightingSide
from arbitre.rulesets.bx.fights.sides import LEAVING, RUNNING, Action
from arbitre.rulesets.bx.states import Deed, Standing

TURNS_TO_RECOVER = 3
_ON_ITS_FEET = (Standing.FIGHTING, Standing.RETREATED, Standing.ROUTED)


def stride(fighter: Fighter, combat: Combat) -> float:
    """How far it closes in a round: a third of its speed, or all of it after foes who all run."""
    foes = (each for each in combat.foes_of(fighter).fighting if not each.has(ConditionKind.SWALLOWED))
    running = combat.fleeing and {each.action is Action.FLEE and each.speed() > 0 for each in foes} == {True}
    chasing = running and not combat.is_surprised(1 - fighter.side)
    return fighter.speed() * combat.scale / (1 if chasing else 3)


def _run(fighter: Fighter, combat: Combat) -> None:
    fighter.rounds_run += 1
    if fighter.rounds_run >= ROUNDS_TO_EXHAUSTION:
        fighter.rounds_run = 0
        rounds = TURNS_TO_RECOVER * ROUNDS_IN[TimeUnit.TURNS]
        spent = Condition(
            kind=ConditionKind.EXHAUSTED, cause="Running", rounds=rounds, attack=-2, damage=-2, armor_class=-2
        )
        if not fighter.stats.defense.exhausted:
            afflict(fighter, spent, combat.play)


def _holds_on(monster: Fighter, combat: Combat) -> bool:
    """Whether it stays with someone in its grip, as a monster does unless it has an order."""
    for victim in combat.open_to_holds(monster) if monster.monster and not monster.order else ():
        for each in victim.conditions:
            if each.kind is ConditionKind.GRABBED and each.by == monster.name:
                return True
    return False


def _room_ahead(fighter: Fighter, combat: Combat) -> float:
    """How far it can advance. In a passage, it stops behind a full rank that is in melee."""
    friends = fighter.camp.fighting
    if len(friends) > combat.abreast:
        free = (each for each in friends if not each.has(ConditionKind.SWALLOWED))
        rank = sorted(free, key=lambda each: each.depth)[: combat.abreast]
        if len(rank) == combat.abreast and combat.in_melee(rank[-1]):
            return max(0, round(fighter.depth - rank[-1].depth - METERS_PER_FIGHTER, 1))
    return inf


def _gap_to_close(fighter: Fighter, combat: Combat) -> float:
    """The metres to the first foe who fights, or 0 if it stays. It passes the unseen, unless they fill the way."""
    gap, contested = combat.gap_to_foes(fighter), combat.contested()
    front = combat.foes_of(fighter).front
    if len(seen := [each for each in front if combat.sees(fighter, each)]) < len(front):
        free = (combat.gap(fighter, each) for each in seen if not combat.is_cut_off(fighter, each))
        gap = min(free, default=gap)
    if contested and gap <= MELEE_REACH:
        return 0
    target = combat.target_of(fighter)
    if not contested:
        prey = [target] if target and target.present() else combat.prey_of(fighter)
        gap = min((combat.gap(fighter, each) for each in prey), default=gap)
    elif target and combat.mark_of(fighter):
        to_target = combat.gap(fighter, target)
        if target.side != fighter.side or target.depth < fighter.depth or to_target <= MELEE_REACH:
            gap = min(gap, to_target)
    return 0 if gap <= MELEE_REACH or fighter.turns_on_friends() or _holds_on(fighter, combat) else gap


def _advance(fighter: Fighter, combat: Combat, most: float = inf) -> None:
    gap = _gap_to_close(fighter, combat)
    if not (gap and (most := min(most, stride(fighter, combat), _room_ahead(fighter, combat)))):
        return
    fighter.moved = min(gap, most)
    fighter.depth -= fighter.moved
    for passed in combat.foes_of(fighter).fighters:
        passed.depth = max(passed.depth, -fighter.depth)
    left = gap - fighter.moved
    combat.play.explain("bx.closing", who=fighter.label, meters=fighter.moved, left=left)
    if fighter.moved > fighter.speed() * combat.scale / 3:
        _run(fighter, combat)


def close(fighters: list[Fighter], combat: Combat) -> None:
    """Move each toward the foe. Where both sides come on at once, the first two to meet share the gap by speed."""
    tied = fighters if combat.at_once else []
    coming = [each for each in tied if 0 < combat.gap_to_foes(each) <= _gap_to_close(each, combat)]
    strides = {each: stride(each, combat) for each in coming if each.speed() and _room_ahead(each, combat)}
    times = {
        (one, foe): combat.gap(one, foe) / (strides[one] + strides[foe])
        for one, foe in combinations(strides, 2)
        if one.side != foe.side and combat.sees(one, foe) and combat.sees(foe, one)
    }
    if times and (soonest := min(times.values())) < 1:
        one, foe = min(times, key=times.__getitem__)
        to_the_front = one.depth - min(each.depth for each in one.camp.fighting)
        _advance(one, combat, round(max(strides[one] * soonest, to_the_front), 1))
        _advance(foe, combat)
        fighters = [each for each in fighters if each not in (one, foe)]
    for fighter in fighters:
        _advance(fighter, combat)


def back_away(fighter: Fighter, combat: Combat, *, engaged: bool = False) -> None:
    """Withdraw, retreat or run, if it is still able to. One `engaged` on a tie cannot run, even if its foe is gone."""
    play, speed = combat.play, fighter.speed() * combat.scale
    if not speed or fighter.standing is not Standing.FIGHTING:
        return
    if combat.scale > 1:
        play.explain("bx.outdoor-scale", "movement")
    if fighter.action is Action.WITHDRAW:
        meters = speed / 6
        play.explain("bx.fighting-withdrawal", who=fighter.label, meters=meters)
    elif engaged or fighter.action is Action.RETREAT or not combat.placed or combat.in_melee(fighter):
        meters, fighter.broke_off = speed // 3, True
        play.explain("bx.retreat", who=fighter.label, meters=meters)
    else:
        meters = speed
        play.explain("bx.running", "named", who=fighter.label, meters=meters)
        _run(fighter, combat)
    fighter.moved = -meters
    if combat.placed:
        fighter.depth += meters


def _pursuers(side: FightingSide, combat: Combat) -> list[Fighter]:
    foes = combat.foes_of(side.fighters[0])
    if combat.is_surprised(foes.fighters[0].side):
        return []
    willing = (
        each
        for each in foes.fighting
        if not (each.held_back or each.action in LEAVING or _holds_on(each, combat))
    )
    return [
        each for each in willing if each.speed() and (each.action is Action.CLOSE or each.can(Deed.MELEE))
    ]


def _get_away(fugitives: list[Fighter], combat: Combat) -> None:
    for each in fugitives:
        each.stand(Standing.ROUTED if each.has(ConditionKind.AFRAID) else Standing.RETREATED)
    if fugitives:
        combat.play.explain("bx.dungeon-evasion", "named", who=[each.label for each in fugitives])


def evade(side: FightingSide, combat: Combat) -> None:
    """Before any blow, a side that all flees may avoid the fight: by speed underground, by chance in the open."""
    fugitives, pursuers = side.fighting[:], _pursuers(side, combat)
    if not fugitives or any(each.action is not Action.FLEE or combat.in_melee(each) for each in fugitives):
        return
    if any(not each.speed() or each.has(ConditionKind.CONFUSED) for each in fugitives):
        return
    if not pursuers or combat.is_surprised(fugitives[0].side):
        return
    ours, theirs = min(each.speed() for each in fugitives), max(each.speed() for each in pursuers)
    if combat.battle.outdoors:
        chase = WildernessChase.model_construct(
            fleeing=len(fugitives), pursuers=len(pursuers), fleeing_speed=ours, pursuer_speed=theirs
        )
        escapes = roll_evasion("bx.wilderness-evasion", chase.chance(), combat.play)
    else:
        escapes = ours > theirs
    _get_away(fugitives if escapes else [], combat)


def _has_fled(fighter: Fighter) -> bool:
    """One who was down when its turn came has not run. The very slowest run without gaining a metre."""
    speed = fighter.speed()
    return speed > 0 and (fighter.moved < 0 or not speed // 3)


def _let_go(side: FightingSide, combat: Combat, contested: bool) -> list[Fighter]:
    """Let go those who are clear: no one follows, friends hold the foe, or they outrun it. Give those still chased."""
    fugitives = [each for each in side.fighting if each.action is Action.FLEE and _has_fled(each)]
    if not (fugitives and contested) or combat.is_surprised(fugitives[0].side):
        return []
    pursuers = _pursuers(side, combat)
    if not pursuers:
        combat.play.explain("bx.evasion-attempt")
        _get_away(fugitives, combat)
        return []
    clear = [each for each in fugitives if not (combat.placed and combat.in_melee(each))]
    fastest = max(each.speed() for each in pursuers)
    staying = [each for each in side.fighting if not (each in fugitives or each.has(ConditionKind.SWALLOWED))]
    cover = min(map(combat.gap_to_foes, staying), default=inf)
    safe = [
        each
        for each in clear
        if cover <= combat.gap_to_foes(each) or each.speed() > fastest or each.has(ConditionKind.AFRAID)
    ]
    _get_away(safe, combat)
    chased = [] if staying else [each for each in fugitives if each.standing is Standing.FIGHTING]
    if caught := [each.label for each in chased if each.speed() > fastest]:
        combat.play.explain("bx.dungeon-evasion", "in-melee", who=caught)
    return chased


def settle_flight(side: FightingSide, combat: Combat, *, contested: bool) -> None:
    """At the end of a round, see who gets away, and what comes of the bait that they drop.

    No one leaves a fight that was no longer `contested` after the last blow.
    """
    dropped = {
        each: each.order.drops
        for each in side.fighters
        if each.order and each.order.drops and each.action in RUNNING
        if each.moved or each.standing in _ON_ITS_FEET
    }
    if chased := _let_go(side, combat, contested):
        flight = DungeonEvasionInput.model_construct(
            fleeing_speed=0,
            pursuer_speed=max(each.speed() for each in _pursuers(side, combat)),
            drops_treasure=Bait.TREASURE in dropped.values(),
            drops_food=Bait.FOOD in dropped.values(),
        )
        _get_away(chased if shaken_off(flight, combat.play) else [], combat)
    elif dropped:
        combat.play.explain("bx.dungeon-pursuit", "bait-unused", who=[each.label for each in dropped])
    if dropped:
        combat.play.explain("bx.dungeon-pursuit", "bait-kept")
