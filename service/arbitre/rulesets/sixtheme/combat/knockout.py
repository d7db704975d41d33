"""Knocking a foe out."""

from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.characters.characteristics import CON
from arbitre.rulesets.sixtheme.combat.blows import Blow
from arbitre.rulesets.sixtheme.combat.critical_hits import is_critical
from arbitre.rulesets.sixtheme.health.counters import Body
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import put_out_of_action
from arbitre.rulesets.sixtheme.rolls.action_dice import saves
from arbitre.rulesets.sixtheme.turns.scene import MOST_KNOCKOUTS

KNOCKOUT_DIFFICULTIES = {1: 13, 2: 17, 3: 21}


def knockout_difficulty(blow: Blow, margin: int) -> int:
    """The Save that a knockout calls for: harder for each die of energy spent, and for a critical hit."""
    return KNOCKOUT_DIFFICULTIES[blow.knockout_dice or 1] + (3 if is_critical(margin) else 0)


def save_against_knockout(defender: Actor, difficulty: int, damage: int | None = None) -> None:
    """A defender who is still standing falls unconscious, unless it makes a Constitution Save.

    One who is dying keeps that Save for its rescue, which calls this again without the `damage`.
    """
    body, scene = defender.sheet.body, defender.sheet.scene
    if body is Body.DYING and scene.before_dying is None:
        defender.set_scene(knockout_saves=(*scene.knockout_saves, difficulty)[-MOST_KNOCKOUTS:])
    elif body is Body.ABLE:
        stays_up = saves(defender, CON, difficulty)
        if damage is None:
            defender.tell("sixtheme.knockout", "rescued", stays_up=stays_up)
        else:
            defender.tell("sixtheme.knockout", damage=damage, stays_up=stays_up)
        if not stays_up:
            put_out_of_action(defender, Body.UNCONSCIOUS)
