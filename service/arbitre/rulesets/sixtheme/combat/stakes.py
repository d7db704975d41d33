"""Raising the stakes: a gain wagered against a loss on one roll."""

from typing import Annotated

from arbitre.engine import Field, Input, Name
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.combat.critical_hits import Setback, Twist

GRADED = (Twist.EXTRA_DAMAGE, Twist.NUMB_WRIST, Twist.LEG_CUT)


class Consequence(Input):
    """One side of a wager: a twist, the table's own words, or both."""

    twist: Twist | None = None
    """The effect that the rules apply."""
    strength: Annotated[int, Field(ge=1, le=10)] = 1
    """The D6 of EXTRA_DAMAGE, or the degree of NUMB_WRIST or LEG_CUT."""
    note: Name | None = None
    """An effect that the referee applies."""


class Stakes(Input):
    """A wager on one Attack or Defence, which the referee has accepted."""

    gain: Consequence | None = None
    """What the opponent suffers if the roll succeeds."""
    loss: Consequence | None = None
    """What the one who wagers suffers if it fails."""


def check_stakes(stakes: Stakes | None) -> None:
    """Refuse a wager that lacks its gain or its loss."""
    if stakes and not all(side and (side.twist or side.note) for side in (stakes.gain, stakes.loss)):
        raise ruleset.forbids("sixtheme.raise-stakes")


def settle_stakes(stakes: Stakes | None, actor: Actor, foe: Actor, won: bool) -> list[Setback]:
    """Who suffers which twist from a wager, and at what strength."""
    if stakes is None:
        return []
    side = (stakes.gain if won else stakes.loss) or Consequence()
    actor.tell("sixtheme.raise-stakes", won=won, note=side.note or "")
    for each in (stakes.gain, stakes.loss):
        if each and each.strength > 1 and each.twist not in GRADED:
            actor.tell("sixtheme.raise-stakes", "no-degrees", gain=each is stakes.gain)
    return (
        [Setback(foe if won else actor, side.twist, side.strength, "sixtheme.raise-stakes")]
        if side.twist
        else []
    )
