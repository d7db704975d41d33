"""Ammunition, and the charges of crossbows and firearms: using them up, and reloading."""

from arbitre.engine import Phrase
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.characters.skills import ARMORY
from arbitre.rulesets.sixtheme.equipment.gear import FIREARMS, LOADED_WEAPONS, Gear, Item, Kind
from arbitre.rulesets.sixtheme.equipment.weapons import Arm, carried
from arbitre.rulesets.sixtheme.rolls.action_dice import skill_roll
from arbitre.rulesets.sixtheme.rolls.circumstances import Conditions, forgo_roll, passes, pay_if_prone
from arbitre.rulesets.sixtheme.rolls.terms import Term

CARTRIDGES = (Item.CARTRIDGES, Item.EXPLOSIVE_CARTRIDGES)

RELOAD_DIFFICULTY = 15


def can_shoot(weapon: Item | None, ammunition: Gear) -> bool:
    """Whether some is left, and it suits the weapon."""
    return ammunition.left > 0 and (ammunition.item in CARTRIDGES) == (weapon in FIREARMS)


def ammunition_for(actor: Actor, arm: Arm, name: str | None) -> Gear | None:
    """The ammunition declared for a shot."""
    if name is None:
        return None
    for ammunition in carried(actor, name, Kind.AMMUNITION):
        if can_shoot(arm.item, ammunition):
            return ammunition
    raise actor.forbidden("sixtheme.equipment-catalogue", "ammunition", name=name)


def use_up_shot(actor: Actor, arm: Arm, ammunition: Gear | None) -> None:
    """Count off the charge and the projectile of a shot."""
    if arm.gear and arm.item in LOADED_WEAPONS:
        rule = "sixtheme.firearm-shot" if arm.item in FIREARMS else "sixtheme.heavy-crossbow"
        actor.note(rule, Phrase("charge-spent", left=arm.gear.left - 1))
        actor.change_one(arm.gear, spent=arm.gear.spent + 1)
    if ammunition:
        actor.change_gear(ammunition, spent=ammunition.spent + 1)


def reload(actor: Actor, weapon: Gear, conditions: Conditions, *terms: Term) -> bool:
    """Spend an action on an empty crossbow or firearm."""
    firearm = weapon.item in FIREARMS
    if not firearm:
        forgo_roll(actor, conditions)
        pay_if_prone(actor)
    loaded = not firearm or passes(
        actor, skill_roll(actor, ARMORY).plus(*terms), RELOAD_DIFFICULTY, conditions
    )
    actor.note(
        "sixtheme.firearm-reload" if firearm else "sixtheme.heavy-crossbow", Phrase("reloaded", loaded=loaded)
    )
    if loaded:
        actor.change_one(weapon, spent=0)
    return loaded
