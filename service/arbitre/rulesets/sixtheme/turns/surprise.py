"""Being surprised, and being woken by an attack."""

from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.feats.effects import Knack
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.rolls.terms import Term


def catch_off_guard(actor: Actor) -> None:
    """Surprise a character, who will not act this turn."""
    if not actor.can(Deed.ENDURE):
        actor.tell("sixtheme.surprise", "dead")
    elif not (actor.sheet.scene.asleep and actor.uses_once(Knack.LIGHT_SLEEP)):
        actor.tell("sixtheme.surprise")
        actor.set_scene(surprised=True, off_guard=True)


def off_guard_terms(actor: Actor, from_behind: bool = False) -> list[Term]:
    """The die that a Defence loses after a surprise, or against a blow from behind."""
    exposed = (actor.sheet.scene.off_guard or from_behind) and not actor.uses(Knack.IGNORE_SURPRISE)
    return [Term("sixtheme.surprise", dice=-1)] if exposed else []


def wake_sleeper(target: Actor) -> None:
    """Wake a sleeper who has been attacked or hurt."""
    if target.sheet.scene.asleep and not target.uses_once(Knack.HEAVY_SLEEP):
        target.set_scene(asleep=False)
