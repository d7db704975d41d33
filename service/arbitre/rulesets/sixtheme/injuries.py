"""Losing and regaining points: serious wounds, mental shocks, and the energy that feats cost."""

from arbitre.engine import Phrase, Play
from arbitre.rulesets.sixtheme.abilities import CON, ENERGY, HIT_POINTS, WIS, CounterKind
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import INJURY_SAVE, WOUNDS_PER_ATTACK, cited
from arbitre.rulesets.sixtheme.feats.effects import Knack
from arbitre.rulesets.sixtheme.pools import SAVE_RULES, saves
from arbitre.rulesets.sixtheme.sheet import FATAL_INJURY, Banner, Body, Mind

INJURY_THRESHOLD = 6
INJURY_DIFFICULTY = 15
MOST_INJURIES = 100

ENERGY_RULES = (*SAVE_RULES, *cited("check mental-shock shock-penalties"))
HARM_RULES = (*ENERGY_RULES, *cited("serious-wound lethal-wounds-option wound-penalties funeral-banner"))


def fell(actor: Actor, body: Body) -> None:
    """Leave a character dying or dead, unless a lowered funeral banner spares it."""
    if actor.state.banner is Banner.LOWERED:
        actor.tell("sixtheme.funeral-banner", "spared")
        body = Body.DEFEATED
    actor.mark(body=body)


def injure(actor: Actor, kind: CounterKind, *, save: bool = True) -> None:
    """Inflict one serious wound or mental shock, and roll its Save."""
    counter = actor.state.counter(kind)
    injuries = min(MOST_INJURIES, counter.injuries + 1)
    bodily = kind is HIT_POINTS
    actor.tell("sixtheme.serious-wound" if bodily else "sixtheme.mental-shock", "taken", count=injuries)
    if injuries - counter.earlier_injuries >= FATAL_INJURY:
        actor.mark_counter(kind, injuries=injuries)
        actor.tell("sixtheme.wound-penalties" if bodily else "sixtheme.shock-penalties", "fourth")
        if bodily:
            fell(actor, Body.DEAD)
        else:
            actor.mark(mind=Mind.LOST)
        return
    at_stake = actor.state.body not in (Body.DYING, Body.DEAD) if bodily else actor.state.mind is Mind.SOUND
    rolls = save and at_stake
    if rolls and actor.play.ruling(INJURY_SAVE) == "after-penalty":
        actor.mark_counter(kind, injuries=injuries)
    holds = not rolls or saves(actor, CON if bodily else WIS, INJURY_DIFFICULTY)
    actor.mark_counter(kind, injuries=injuries)
    if holds:
        return
    actor.tell("sixtheme.serious-wound" if bodily else "sixtheme.mental-shock", "failed")
    if bodily:
        fell(actor, Body.DYING)
    else:
        actor.mark(mind=Mind.COLLAPSING)


def lose(actor: Actor, kind: CounterKind, points: int, *, injures: bool = True) -> None:
    """Take points off a counter at once. Six or more beyond 0 make a wound or a shock."""
    current = actor.points[kind]
    if points <= 0 or actor.state.body is Body.DEAD:
        return
    if points < current:
        actor.mark_points(kind, current - points)
        return
    actor.mark_points(kind, 0)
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
    for _ in range(count):
        if kind is ENERGY or actor.state.body not in (Body.DEAD, Body.DEFEATED):
            injure(actor, kind)


def regain(actor: Actor, kind: CounterKind, points: int) -> int:
    """Give points back, up to the maximum, and say how many."""
    counter = actor.sheet.counter(kind)
    gained = int(min(counter.maximum - counter.current, points))
    actor.mark_counter(kind, current=counter.current + gained)
    return gained


def pay(actor: Actor, rule: str, dice: int, points: int = 0) -> None:
    """Spend energy on a move. It can always be paid, at the risk of a shock."""
    if not dice and not points:
        return
    cost = actor.play.sum(dice, 6, "energy") + points
    actor.energy_spent += cost
    actor.note(rule, Phrase("energy-spent", cost=cost))
    lose(actor, ENERGY, cost)


def invoke(actor: Actor, knack: Knack) -> None:
    """Make a move that a feat opens, and pay for it."""
    grant = actor.require(knack)
    actor.note(grant.rule, knack)
    pay(actor, grant.rule, grant.energy_dice)


def exploding(play: Play, dice: int, threshold: int | None) -> int:
    """Roll damage dice. Those that reach `threshold` are rolled again together and added, without limit."""
    if threshold is None:
        return play.sum(dice, 6, "damage")
    rolled, dice = play.pool(dice, 6, "damage", at_least=threshold)
    while dice > 0:
        play.explain("sixtheme.exploding-dice", dice=dice, threshold=threshold)
        more, dice = play.pool(int(dice), 6, "damage", at_least=threshold)
        rolled += more
    return rolled
