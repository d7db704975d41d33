"""The blows that a duel repeats, played from their figures alone when odds read no steps."""

from typing import NamedTuple

from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.basics import CRITICAL_MARGIN
from arbitre.rulesets.sixtheme.blows import PLAIN_GUARD, Blow
from arbitre.rulesets.sixtheme.defense import other_protection, worn_protection
from arbitre.rulesets.sixtheme.efforts import oppose
from arbitre.rulesets.sixtheme.exchange import (
    OPEN_GROUND,
    Swing,
    follow_through,
    ready_blow,
    ready_guard,
    swing,
)
from arbitre.rulesets.sixtheme.injuries import exploding
from arbitre.rulesets.sixtheme.offense import Assault, damage_hand, size_of
from arbitre.rulesets.sixtheme.pools import Roll, reckon
from arbitre.rulesets.sixtheme.traits import Hand, total

WORK_PER_DRILL = 60


class Drill(NamedTuple):
    """One blow between two characters as they now stand.

    Taking a D6 away has the odds of adding one less 7, so the margin is `dice` D6 plus `edge`, in one draw.
    `protection` is None when it depends on more than the sheet's figures.
    """

    assault: Assault
    guard: Roll
    dice: int
    edge: int
    damage: Hand
    explodes_on: int | None
    protection: int | None


def _ready(attacker: Actor, defender: Actor, blow: Blow) -> Drill:
    attacker.play.spend(WORK_PER_DRILL)
    assault = ready_blow(attacker, defender, blow)
    guard = ready_guard(defender, assault.threat(attacker), PLAIN_GUARD)
    attack, defense = reckon(attacker, assault.roll), reckon(defender, guard)
    protection = worn_protection(defender) + other_protection(defender, size_of(attacker, assault.arm))
    return Drill(
        assault,
        guard,
        attack.dice + defense.dice,
        attack.modifier - defense.modifier - 7 * defense.dice,
        damage_hand(attacker, assault.arm, assault.roll.tags, defender.state.size),
        assault.explodes_on,
        None if blow.pierce_armor or defender.state.ordinary_weapon_resistance else total(protection),
    )


def spar(attacker: Actor, defender: Actor, blow: Blow) -> Swing:
    """`swing` for a duellist's blow, with the same odds."""
    play, key = attacker.play, (id(blow), id(defender.plans))
    if play.keeps_steps:
        return swing(attacker, defender, blow, OPEN_GROUND)
    drill: Drill | None = attacker.plans.get(key)
    if drill is None:
        changes = attacker.changes + defender.changes
        drill = _ready(attacker, defender, blow)
        if attacker.changes + defender.changes == changes:
            attacker.plans[key] = drill
    assault, guard, dice, edge, damage, explodes_on, protection = drill
    margin = play.sum(dice, 6, "attack") + edge
    if margin < 0:
        return Swing(attacker, defender, False, margin)
    hit = True
    if margin == 0:
        hit, margin, _, _ = oppose(attacker, assault.roll, defender, guard, tied=True)
    swung = Swing(attacker, defender, hit, margin)
    if protection is None or (blow.criticals and margin >= CRITICAL_MARGIN):
        return follow_through(swung, assault, blow, OPEN_GROUND)
    if hit:
        swung.damage = max(0, exploding(play, damage.dice, explodes_on) + damage.modifier - protection)
    return swung
