"""The end of a fight or a scene."""

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE
from arbitre.rulesets.sixtheme.health.counters import Body, CounterKind, Mind, Stress
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import strike_down
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.scene import Scene

SCENE_RULES = ruleset.rule_ids("serious-wound mental-shock funeral-banner knockout")


def close_scene(actor: Actor) -> None:
    """Let a few minutes pass: the dying die, the unconscious wake, and what held for the scene ends."""
    sheet = actor.sheet
    if sheet.body is Body.DYING:
        actor.tell("sixtheme.serious-wound", "dies")
        strike_down(actor, Body.DEAD)
    elif sheet.body is Body.UNCONSCIOUS:
        actor.tell("sixtheme.knockout", "wakes")
    if sheet.body in (Body.UNCONSCIOUS, Body.DEFEATED):
        actor.set_fields(body=Body.ABLE)
    if sheet.mind is Mind.COLLAPSING:
        actor.tell("sixtheme.mental-shock", "lost")
        actor.set_fields(mind=Mind.LOST)
    for kind in CounterKind:
        actor.set_counter(kind, earlier_injuries=sheet.counter(kind).injuries)
    actor.change(scene=Scene(), loans=tuple(loan for loan in sheet.loans if loan.by_item))


def let_hours_pass(actor: Actor) -> None:
    """Close the scene, and leave time to come round for one whom its banner spares only then."""
    close_scene(actor)
    if actor.sheet.body is Body.DEFEATED:
        close_scene(actor)


class EndSceneInput(Input):
    """The end of a fight or a scene."""

    character: Character
    """The sheet."""
    calm_hours: bool = False
    """Whether a few calm hours follow, which ends stress."""


class EndSceneResult(Result):
    """The sheet, ready for the next scene."""

    character: Character
    """The sheet."""


@ruleset.operation(
    rules=ruleset.rule_ids(SCENE_RULES, "stress-relief"),
    example=EndSceneInput(
        character=ACHILLE.changed(body=Body.UNCONSCIOUS, stress=Stress(penalty=2, difficulty=15)),
        calm_hours=True,
    ),
)
def end_scene(pause: EndSceneInput, play: Play) -> EndSceneResult:
    """Clear what held only for a fight or a scene. A character who was dying and was not saved dies.

    Draws nothing.
    """
    actor = Actor(pause.character, play)
    if pause.calm_hours:
        let_hours_pass(actor)
        calm_down(actor)
    else:
        close_scene(actor)
    play.conclude("end-scene", who=actor.name, body=actor.sheet.body, mind=actor.sheet.mind)
    return EndSceneResult(character=actor.sheet)


def calm_down(actor: Actor) -> None:
    if actor.sheet.stress:
        actor.set_fields(stress=None)
        actor.tell("sixtheme.stress-relief")
