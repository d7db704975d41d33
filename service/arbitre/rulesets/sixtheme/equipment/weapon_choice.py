"""Which of a character's weapons a blow is struck with."""

from collections.abc import Sequence

from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.combat.blows import PLAIN_BLOW, Aim, Blow, Means
from arbitre.rulesets.sixtheme.combat.shooting import reaches
from arbitre.rulesets.sixtheme.equipment.ammunition import can_shoot
from arbitre.rulesets.sixtheme.equipment.gear import HEAVY, Gear, Item, Kind
from arbitre.rulesets.sixtheme.equipment.hands import can_arm_both_hands, fits_one_hand, is_unwieldy
from arbitre.rulesets.sixtheme.equipment.weapons import (
    OFF_HAND,
    Arm,
    all_carried,
    carried,
    makeshift,
    wielded,
)
from arbitre.rulesets.sixtheme.feats.effects import Knack


def best_weapon(actor: Actor, weapons: Sequence[Gear], blow: Blow, *, loaded: bool = True) -> Gear:
    """The first of these weapons that can strike the blow, or else the one that comes nearest."""
    ammunition = all_carried(actor, blow.ammunition, Kind.AMMUNITION) if blow.ammunition else []
    one_handed = blow.opening in OFF_HAND and not actor.traits.grant(Knack.ONE_HANDED_HEAVY)

    def drawbacks(weapon: Gear) -> tuple[bool, ...]:
        arm = wielded(actor, weapon)
        return (
            is_unwieldy(actor, arm) or (one_handed and arm.heft == HEAVY),
            not reaches(arm, blow.distance),
            not any(can_shoot(weapon.item, lot) for lot in ammunition),
            loaded and weapon.is_unloaded,
            actor.sheet.scene.two_handed and weapon.item is not Item.BASTARD_SWORD,
            actor.sheet.scene.parrying_dagger and weapon.item is Item.MAIN_GAUCHE,
        )

    return min(weapons, key=drawbacks)


def fitting_weapons(actor: Actor, blow: Blow) -> list[Gear]:
    """The weapons that shoot, for a shot, or else the melee weapons that the hands allow. Failing those, all."""
    shooting = bool(blow.distance or blow.engaged or blow.ammunition or blow.salvo > 1)
    return [
        weapon
        for weapon in actor.traits.weapons
        if weapon.shoots == shooting and (shooting or not is_unwieldy(actor, wielded(actor, weapon)))
    ] or actor.traits.weapons


def other_weapons(actor: Actor, weapons: Sequence[Gear], main: Gear | None) -> list[Gear]:
    """What the other hand can hold: another weapon, or the main one's twin. One that parries is already there."""
    others = list(weapons)
    if can_arm_both_hands(actor):
        others = [weapon for weapon in others if fits_one_hand(actor, wielded(actor, weapon))]
    if main in others:
        others.remove(main)
        others += [main] * (main.quantity > 1)
    if actor.sheet.scene.parrying_dagger and main and main.item is not Item.MAIN_GAUCHE:
        return [weapon for weapon in others if weapon.item is Item.MAIN_GAUCHE] or others
    return others


def arm_among(actor: Actor, weapons: Sequence[Gear], blow: Blow) -> Arm:
    """The best of these weapons, or the fists if there is none."""
    return wielded(actor, best_weapon(actor, weapons, blow)) if weapons else makeshift(actor, Means.UNARMED)


def arm_at_the_ready(actor: Actor) -> Arm:
    """What a character can strike with at once: a melee weapon, or else a loaded one, or else its fists."""
    usable = [
        weapon
        for weapon in actor.traits.weapons
        if not weapon.is_unloaded and not is_unwieldy(actor, wielded(actor, weapon))
    ]
    return arm_among(actor, [weapon for weapon in usable if not weapon.shoots] or usable, PLAIN_BLOW)


def arm_for(actor: Actor, blow: Blow) -> Arm:
    """What a declared blow is struck with."""
    if blow.aim is Aim.GRAPPLE:
        return makeshift(actor, Means.UNARMED)
    if blow.means is Means.SHIELD and not actor.traits.shield:
        raise actor.forbidden("sixtheme.armour-and-shields")
    if blow.means not in (None, Means.WEAPON):
        thrown = blow.means is Means.IMPROVISED and blow.distance > 0
        return makeshift(actor, blow.means)._replace(shoots=thrown)
    if blow.weapon:
        return arm_among(actor, carried(actor, blow.weapon, Kind.WEAPON), blow)
    weapons = fitting_weapons(actor, blow)
    if not weapons and blow.means is Means.WEAPON:
        raise actor.forbidden("sixtheme.weapon-categories", "none")
    if weapons and blow.opening in OFF_HAND:
        # The main hand may have just fired, and so may hold an empty weapon.
        others = other_weapons(actor, weapons, best_weapon(actor, weapons, blow, loaded=False))
        # In melee, it may instead hold a blade, which leaves a lone pistol to the off hand.
        weapons = others or (weapons if blow.engaged else [])
    return arm_among(actor, weapons, blow)
