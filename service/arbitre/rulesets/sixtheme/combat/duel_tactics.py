"""A duellist's tactics: whether its sheet allows them, and the weapons that they put in its hands."""

from enum import auto

from arbitre.engine import Choice, Input, Name
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.combat.attack_roll import declared_knacks
from arbitre.rulesets.sixtheme.combat.blows import Blow, Means, Opening
from arbitre.rulesets.sixtheme.combat.shooting import reaches
from arbitre.rulesets.sixtheme.equipment.ammunition import can_shoot
from arbitre.rulesets.sixtheme.equipment.gear import HEAVY, Gear, Item, Kind
from arbitre.rulesets.sixtheme.equipment.hands import (
    can_arm_both_hands,
    check_hands,
    fits_one_hand,
    is_unwieldy,
)
from arbitre.rulesets.sixtheme.equipment.weapon_choice import arm_among, fitting_weapons, other_weapons
from arbitre.rulesets.sixtheme.equipment.weapons import Arm, all_carried, carried, makeshift, wielded
from arbitre.rulesets.sixtheme.feats.catalogue import feat_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.magic.bolts import Bolt, EnergyDice, check_bolt
from arbitre.rulesets.sixtheme.turns.scene import Stance


class Footwork(Choice):
    """Where a duellist goes with its movement. To keep away from a melee, it first has to disengage."""

    STAND = auto()
    CLOSE_IN = auto()
    KEEP_AWAY = auto()


class Tactics(Input):
    """What a duellist does every turn. Rage is spent when there is some, and energy only while any is left."""

    weapon: Name | None = None
    """The main weapon. Absent: the first that the hands allow, that reaches the foe and that is loaded."""
    unarmed: bool = False
    """Whether it fights with its fists."""
    off_hand: bool = False
    """Whether it also attacks with a second weapon, or with its shield if it has Coup de bouclier."""
    rapid_shot: bool = False
    """Whether it shoots as often as Tir rapide allows."""
    stance: Stance | None = None
    """The die that it moves between Attack and Defence."""
    devastating: bool = False
    """Whether it uses Attaque dévastatrice."""
    pierce_armor: bool = False
    """Whether it uses Perce armure."""
    study: bool = False
    """Whether it uses Connaître son ennemi."""
    two_handed: bool = False
    """Whether it grips a bastard sword with both hands."""
    parrying_dagger: bool = False
    """Whether it parries with a main gauche."""
    bolt: Bolt | None = None
    """The mystic attack that it makes in place of a blow."""
    bolt_dice: EnergyDice = 1
    """The D6 of energy that it spends on each."""
    ammunition: Name | None = None
    """The name or item of the ammunition that it shoots while some is left. Then it shoots ordinary."""
    footwork: Footwork = Footwork.STAND
    """Where it moves in each turn, before it acts."""
    opportunist: bool = False
    """Whether it uses Opportuniste in melee, on a foe who is surprised or does something other than fight."""
    extinguish: bool = False
    """Whether it spends its actions on putting out the flames, for as long as it burns."""


def check_feats(actor: Actor, tactics: Tactics) -> None:
    """Refuse tactics that call for a weapon, ammunition or a feat that the sheet lacks."""
    for name, kind in ((tactics.weapon, Kind.WEAPON), (tactics.ammunition, Kind.AMMUNITION)):
        if name:
            carried(actor, name, kind)
    declared_knacks(actor, pierce_armor=tactics.pierce_armor, devastating=tactics.devastating, rage=False)
    if tactics.opportunist:
        actor.require(Knack.OPPORTUNITY)
    if tactics.rapid_shot and not actor.traits.boost(Stat.EXTRA_SHOTS):
        raise actor.lacks(feat_giving(Stat.EXTRA_SHOTS))
    if tactics.bolt:
        check_bolt(actor, tactics.bolt, tactics.bolt_dice)


def check_arms(actor: Actor, tactics: Tactics, distance: int) -> None:
    """Refuse tactics that take more hands than the character has."""
    main = main_arm(actor, tactics, distance)
    if not tactics.bolt:
        check_hands(actor, main, Opening.ACTION)
    both_hands = tactics.off_hand or tactics.parrying_dagger
    has_others = not tactics.weapon and can_arm_both_hands(actor)
    if main.heft == HEAVY and both_hands and not (actor.uses(Knack.ONE_HANDED_HEAVY) or has_others):
        raise actor.forbidden("sixtheme.weapon-categories", "hands")
    if tactics.off_hand:
        check_hands(actor, second_arm(actor, tactics, distance, main.gear), Opening.OFF_HAND)
    if tactics.two_handed and (tactics.weapon or tactics.unarmed) and main.item is not Item.BASTARD_SWORD:
        raise actor.forbidden("sixtheme.bastard-sword")


def _usable_weapons(actor: Actor, tactics: Tactics, distance: int) -> list[Gear]:
    """Those that the hands allow. With `offHand`, only the one-handed ones, while both hands can strike."""
    arms = [(weapon, wielded(actor, weapon)) for weapon in actor.traits.weapons]
    arms = [(weapon, arm) for weapon, arm in arms if not is_unwieldy(actor, arm)]
    handy = [weapon for weapon, arm in arms if fits_one_hand(actor, arm) and reaches(arm, distance)]
    punches = not distance and actor.traits.boost(Stat.UNARMED_GRADE) > 0
    paired = sum(weapon.quantity for weapon in handy if not weapon.is_unloaded) + punches > 1
    return handy if tactics.off_hand and paired else [weapon for weapon, _ in arms]


def main_arm(actor: Actor, tactics: Tactics, distance: int) -> Arm:
    """The weapon that the tactics name while it is at hand, or else the best for the distance."""
    blow = Blow(distance=distance)
    named = all_carried(actor, tactics.weapon, Kind.WEAPON) if tactics.weapon else []
    usable = _usable_weapons(actor, tactics, distance)
    fitting = [weapon for weapon in fitting_weapons(actor, blow) if weapon in usable]
    weapons = [] if tactics.unarmed else named or fitting or usable or actor.traits.weapons
    # The ammunition only settles a tie between weapons that would serve as well.
    return arm_among(
        actor, sorted(weapons, key=lambda weapon: not ammunition_at_hand(actor, tactics, weapon)), blow
    )


def second_arm(actor: Actor, tactics: Tactics, distance: int, main: Gear | None) -> Arm:
    """What the off hand strikes with, while the other holds `main`."""
    traits, blow = actor.traits, Blow(distance=distance, opening=Opening.OFF_HAND)
    if traits.shield and traits.boost(Stat.SHIELD_GRADE):
        return makeshift(actor, Means.SHIELD)
    weapons = other_weapons(actor, traits.weapons, main)
    fitting = [weapon for weapon in weapons if weapon in fitting_weapons(actor, blow)]
    if not tactics.weapon and (fitting or traits.boost(Stat.UNARMED_GRADE)):
        weapons = fitting
    return arm_among(actor, [] if tactics.unarmed else weapons, blow)


def ammunition_at_hand(actor: Actor, tactics: Tactics, weapon: Gear | None) -> str | None:
    """The ammunition that the tactics name, if this weapon can shoot some."""
    if not (tactics.ammunition and weapon and weapon.shoots):
        return None
    lots = all_carried(actor, tactics.ammunition, Kind.AMMUNITION)
    return tactics.ammunition if any(can_shoot(weapon.item, lot) for lot in lots) else None
