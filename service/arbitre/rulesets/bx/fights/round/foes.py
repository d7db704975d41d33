"""Whom an attack can reach, and which of them it falls on."""

from collections.abc import Callable, Sequence

from arbitre.rulesets.bx.characters.equipment import WEAPONS, Weapon
from arbitre.rulesets.bx.combat.attack_input import MELEE_REACH
from arbitre.rulesets.bx.effects.conditions import OUT_OF_REACH
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.effect import CreatureKind
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.monsters.specials import (
    has_paralyzed,
)
from arbitre.rulesets.bx.states import Standing

_SHELTERS = frozenset({Kind.INVISIBLE, Kind.SWALLOWED, Kind.WARDED})


def range_of(weapon: Weapon | None, combat: Combat) -> float:
    """How far a weapon is shot or thrown."""
    return WEAPONS[weapon].reach[-1] * combat.scale if weapon and WEAPONS[weapon].reach else float("inf")


def _shelters(kind: Kind, attacker: Fighter, foe: Fighter, reach: float, combat: Combat) -> bool:
    if kind is Kind.WARDED:
        return not reach and CreatureKind.ENCHANTED in attacker.nature.kinds
    return combat.is_cut_off(attacker, foe) or not combat.sees(attacker, foe)


def within(attacker: Fighter, foe: Fighter, reach: float, combat: Combat) -> bool:
    """Whether a foe can be aimed at. A `reach` of 0 is melee."""
    if attacker.conditions and attacker.has(Kind.SWALLOWED):
        return not combat.is_cut_off(attacker, foe)
    for condition in foe.conditions:
        if condition.kind in _SHELTERS and _shelters(condition.kind, attacker, foe, reach, combat):
            return False
    nearest = (
        MELEE_REACH if reach and attacker.stats.attack.missile and foe.standing is Standing.DISABLED else 0
    )
    return not combat.placed or nearest <= combat.gap(attacker, foe) <= (reach or MELEE_REACH)


def foes_within(attacker: Fighter, reach: float, combat: Combat) -> list[Fighter]:
    """The foes still fighting whom it can attack."""
    side = combat.sides[1 - attacker.side]
    foes = side.fighting if reach else side.front
    if attacker.conditions:
        foes = [foe for foe in side.fighting if combat.is_inside(attacker, foe)] or foes
        return [foe for foe in foes if within(attacker, foe, reach, combat)]
    farthest = (reach or MELEE_REACH) - attacker.depth if combat.placed else float("inf")
    return [
        foe
        for foe in foes
        if (within(attacker, foe, reach, combat) if foe.conditions else foe.depth <= farthest)
    ]


def opposite(attacker: Fighter, foes: Sequence[Fighter]) -> Fighter | None:
    """The one of these who faces it, rank for rank."""
    return foes[attacker.rank % len(foes)] if foes else None


def choose_foe(
    attacker: Fighter, reach: float, combat: Combat, hurts: Callable[[Fighter, Fighter], bool] | None = None
) -> Fighter | None:
    """Its target if that can be reached, helpless or not, or else the one opposite, or another whom it `hurts`."""
    foes = foes_within(attacker, reach, combat) if combat.sides[1 - attacker.side].fighting else []
    if not (foes or combat.contested()) and (combat.already_won or attacker.order):
        foes = [foe for foe in combat.prey_of(attacker) if within(attacker, foe, reach, combat)]
    facing = opposite(attacker, foes)
    if hurts and facing and not hurts(attacker, facing):
        facing = opposite(attacker, [foe for foe in foes if hurts(attacker, foe)]) or facing
    target = combat.target_of(attacker)
    if target is None:
        return facing
    if len(attacker.targets) > 1 and (meant := [foe for foe in foes if foe in attacker.targets]):
        return opposite(attacker, meant)
    if target in foes:
        return target
    aside = target.standing is Standing.DISABLED or (target.side == attacker.side and target.present())
    if aside and facing and target.was_down and has_paralyzed(attacker, target):
        combat.play.explain(
            "bx.round-actions",
            "leaves-paralyzed",
            who=attacker.label,
            target=target.label,
            foe=facing.label,
        )
        return facing
    if aside:
        ahead = sum((foe.depth, foe.place) < (target.depth, target.place) for foe in target.camp.fighting)
        shut_away = any(map(target.has, OUT_OF_REACH))
        if (reach or ahead < combat.abreast) and not shut_away and within(attacker, target, reach, combat):
            return target
    if facing:
        combat.play.explain(
            "bx.round-actions", "other-target", who=attacker.label, target=target.label, foe=facing.label
        )
    return facing


def idle(fighter: Fighter, combat: Combat) -> None:
    """Say why an order to attack comes to nothing."""
    if fighter.order and fighter.moved <= 0:
        combat.play.explain("bx.orders", "no-foe", who=fighter.label)
