"""What two hands can hold: heavy weapons, shields, a second weapon, and grips."""

from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.characters.characteristics import STR
from arbitre.rulesets.sixtheme.combat.blows import Means, Opening
from arbitre.rulesets.sixtheme.equipment.gear import HEAVY, Item
from arbitre.rulesets.sixtheme.equipment.weapons import OFF_HAND, Arm, wielded
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.health.energy import pay

CROSSBOW_STRENGTH = 3


def fits_one_hand(actor: Actor, arm: Arm) -> bool:
    """Whether the character can swing this with one hand."""
    return arm.heft < HEAVY or actor.traits.grant(Knack.ONE_HANDED_HEAVY) is not None


def one_handed_weapons(actor: Actor) -> int:
    """How many weapons at hand the character can swing with one hand."""
    return sum(
        weapon.quantity for weapon in actor.traits.weapons if fits_one_hand(actor, wielded(actor, weapon))
    )


def can_arm_both_hands(actor: Actor) -> bool:
    """Whether the character has a weapon for each hand. A martial artist's fist is one."""
    return one_handed_weapons(actor) + bool(actor.traits.boost(Stat.UNARMED_GRADE)) > 1


def suits_off_hand(actor: Actor, arm: Arm) -> bool:
    """Whether this is a second weapon, with a first in the other hand."""
    if actor.traits.shield:
        return arm.means is Means.SHIELD and actor.traits.boost(Stat.SHIELD_GRADE) > 0
    martial = actor.traits.boost(Stat.UNARMED_GRADE) > 0
    armed = martial or (arm.means is not Means.UNARMED and one_handed_weapons(actor) > (arm.gear is not None))
    return armed and not actor.sheet.scene.two_handed


def _too_weak(actor: Actor, arm: Arm) -> bool:
    return arm.item is Item.HEAVY_CROSSBOW and actor.score(STR) < CROSSBOW_STRENGTH


def _guards_with_a_hand(actor: Actor) -> bool:
    return actor.traits.shield is not None or actor.sheet.scene.parrying_dagger


def is_unwieldy(actor: Actor, arm: Arm) -> bool:
    """Whether this is a heavy weapon that the character lacks the strength or the hands for."""
    return arm.heft == HEAVY and (
        _too_weak(actor, arm)
        or (_guards_with_a_hand(actor) and not actor.traits.grant(Knack.ONE_HANDED_HEAVY))
    )


def check_hands(actor: Actor, arm: Arm, opening: Opening) -> None:
    """Refuse a blow for which the character has too few hands, or too little strength."""
    if _too_weak(actor, arm):
        raise actor.forbidden("sixtheme.heavy-crossbow", "weak")
    hand_taken = _guards_with_a_hand(actor) or opening in OFF_HAND
    if arm.heft == HEAVY and hand_taken and not actor.uses(Knack.ONE_HANDED_HEAVY):
        raise actor.forbidden("sixtheme.weapon-categories", "hands")
    if opening not in OFF_HAND:
        return
    if arm.means is Means.SHIELD and not actor.traits.boost(Stat.SHIELD_GRADE):
        raise actor.lacks(Feat.COUP_DE_BOUCLIER)
    if not suits_off_hand(actor, arm):
        raise actor.forbidden("sixtheme.two-weapons")


def grip_two_handed(actor: Actor) -> None:
    """Make a bastard sword a heavy weapon for the fight."""
    if not actor.traits.can_grip_two_handed:
        raise actor.forbidden("sixtheme.bastard-sword")
    if not actor.sheet.scene.two_handed and actor.will_spend_energy():
        pay(actor, "sixtheme.bastard-sword", 1)
        actor.set_scene(two_handed=True, parrying_dagger=False)


def grip_to_parry(actor: Actor) -> None:
    """Make a main gauche a light shield for the fight."""
    if actor.sheet.scene.two_handed or not actor.traits.can_grip_to_parry:
        raise actor.forbidden("sixtheme.main-gauche")
    if not actor.sheet.scene.parrying_dagger and actor.will_spend_energy():
        pay(actor, "sixtheme.main-gauche", 1)
        actor.set_scene(parrying_dagger=True)
