"""Losing and regaining points, serious wounds and mental shocks."""

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import INJURY_SAVE, WOUNDS_PER_ATTACK, ruleset
from arbitre.rulesets.sixtheme.bounds import DiceCount, Points
from arbitre.rulesets.sixtheme.characters.characteristics import CON, WIS
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE
from arbitre.rulesets.sixtheme.health.counters import (
    ENERGY,
    FATAL_INJURY,
    HIT_POINTS,
    Banner,
    Body,
    CounterKind,
    Mind,
)
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.rolls.action_dice import SAVE_RULES, saves
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.surprise import wake_sleeper
from arbitre.rulesets.sixtheme.turns.ties import end_ties_of_the_fallen

INJURY_THRESHOLD = 6
INJURY_DIFFICULTY = 15
MOST_INJURIES = 100

ENERGY_RULES = ruleset.rule_ids(SAVE_RULES, "check mental-shock shock-penalties")
HARM_RULES = ruleset.rule_ids(
    ENERGY_RULES, "serious-wound lethal-wounds-option wound-penalties funeral-banner feat.insomniaque"
)


def put_out_of_action(actor: Actor, state: Body | Mind) -> None:
    """Have a character's body or mind give way, which ends its holds and challenges."""
    actor.set_fields(**{"body" if isinstance(state, Body) else "mind": state})
    end_ties_of_the_fallen(actor.company)


def strike_down(actor: Actor, body: Body) -> None:
    """Leave a character dying or dead, unless a lowered funeral banner spares it."""
    if actor.sheet.banner is Banner.LOWERED:
        actor.tell("sixtheme.funeral-banner", "spared")
        body = Body.DEFEATED
    was_down = body is Body.DYING and actor.sheet.body is not Body.ABLE
    actor.set_scene(before_dying=actor.sheet.body if was_down else None, knockout_saves=())
    put_out_of_action(actor, body)


def injure(actor: Actor, kind: CounterKind, *, save: bool = True) -> None:
    """Inflict one serious wound or mental shock, and roll its Save."""
    counter = actor.sheet.counter(kind)
    injuries = min(MOST_INJURIES, counter.injuries + 1)
    bodily = kind is HIT_POINTS
    actor.tell("sixtheme.serious-wound" if bodily else "sixtheme.mental-shock", "taken", count=injuries)
    if injuries - counter.earlier_injuries >= FATAL_INJURY:
        actor.set_counter(kind, injuries=injuries)
        actor.tell("sixtheme.wound-penalties" if bodily else "sixtheme.shock-penalties", "fourth")
        if bodily:
            strike_down(actor, Body.DEAD)
        else:
            put_out_of_action(actor, Mind.LOST)
        return
    at_stake = actor.sheet.body not in (Body.DYING, Body.DEAD) if bodily else actor.sheet.mind is Mind.SOUND
    rolls = save and at_stake
    if rolls and actor.play.ruling(INJURY_SAVE) == "after-penalty":
        actor.set_counter(kind, injuries=injuries)
    holds = not rolls or saves(actor, CON if bodily else WIS, INJURY_DIFFICULTY)
    actor.set_counter(kind, injuries=injuries)
    if holds:
        return
    actor.tell("sixtheme.serious-wound" if bodily else "sixtheme.mental-shock", "failed")
    if bodily:
        strike_down(actor, Body.DYING)
    else:
        put_out_of_action(actor, Mind.COLLAPSING)


def lose(actor: Actor, kind: CounterKind, points: int, *, injures: bool = True) -> None:
    """Take points off a counter at once. Six or more beyond 0 make a wound or a shock."""
    current = actor.sheet.counter(kind).current
    if points <= 0 or actor.sheet.body is Body.DEAD:
        return
    if kind is HIT_POINTS:
        wake_sleeper(actor)
    if points < current:
        actor.set_counter(kind, current=current - points)
        return
    actor.set_counter(kind, current=0)
    if current:
        actor.tell("sixtheme.serious-wound" if kind is HIT_POINTS else "sixtheme.mental-shock", "empty")
    beyond = points - current
    if not injures or beyond < INJURY_THRESHOLD:
        return
    count = 1
    if (
        kind is HIT_POINTS
        and beyond >= 2 * INJURY_THRESHOLD
        and actor.play.ruling(WOUNDS_PER_ATTACK) == "per-six"
    ):
        count = min(FATAL_INJURY, beyond // INJURY_THRESHOLD)
        actor.tell("sixtheme.lethal-wounds-option", beyond=beyond)
    past_harm = (Body.DEAD,) if actor.sheet.banner is Banner.RAISED else (Body.DEAD, Body.DEFEATED)
    for _ in range(count):
        if kind is ENERGY or actor.sheet.body not in past_harm:
            injure(actor, kind)


def regain(actor: Actor, kind: CounterKind, points: int) -> int:
    """Give points back, up to the maximum, and say how many."""
    counter = actor.sheet.counter(kind)
    gained = int(min(counter.maximum - counter.current, points))
    actor.set_counter(kind, current=counter.current + gained)
    return gained


class HarmInput(Input):
    """A loss that the referee sets, after any armour."""

    character: Character
    """Who suffers it."""
    counter: CounterKind = CounterKind.HIT_POINTS
    """The counter that it comes off."""
    dice: DiceCount = 0
    """The D6 lost."""
    points: Points = 0
    """The points lost on top of them."""


class HarmResult(Result):
    """The loss."""

    loss: int
    """The points lost, those beyond 0 included."""
    injuries: int
    """The serious wounds or mental shocks that it caused."""
    character: Character
    """The character."""


@ruleset.operation(rules=HARM_RULES, example=HarmInput(character=ACHILLE, dice=3, points=8))
def harm(blow: HarmInput, play: Play) -> HarmResult:
    """Take hit points or energy off a sheet, with the wound or the shock that follows.

    Draws the dice of the loss, then the Save of each injury.
    """
    actor = Actor(blow.character, play)
    actor.must(Deed.ENDURE)
    loss = play.sum(blow.dice, 6, "damage") + blow.points
    lose(actor, blow.counter, loss)
    counter = actor.sheet.counter(blow.counter)
    play.conclude("harm", who=actor.name, loss=loss, counter=blow.counter, left=counter.current)
    return HarmResult(
        loss=loss,
        injuries=counter.injuries - blow.character.counter(blow.counter).injuries,
        character=actor.sheet,
    )
