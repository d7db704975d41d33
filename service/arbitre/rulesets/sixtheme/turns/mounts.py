"""Keeping control of a mount, and attacking from it."""

from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.characters.skills import RIDING
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.rolls.action_dice import skill_roll
from arbitre.rulesets.sixtheme.rolls.circumstances import passes
from arbitre.rulesets.sixtheme.rolls.terms import Term

RIDING_DIFFICULTY = 15


def rider_terms(actor: Actor) -> list[Term]:
    """What the saddle adds to an Attack in melee."""
    return [Term("sixtheme.mounted-bonuses", 1)] if actor.sheet.scene.mounted else []


def control_mount(actor: Actor) -> None:
    """Have a rider roll to keep an action for the turn."""
    if actor.sheet.scene.mounted and actor.can(Deed.ACT):
        holds = passes(actor, skill_roll(actor, RIDING), RIDING_DIFFICULTY)
        actor.tell("sixtheme.mount-control", free=holds)
        actor.set_scene(holding_mount=not holds)
