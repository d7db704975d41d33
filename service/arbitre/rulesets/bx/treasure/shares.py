"""Dividing treasure among the party."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Name, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import MAX_GOLD
from arbitre.rulesets.bx.combat.initiative import Tie, rank_by_d6
from arbitre.rulesets.bx.sheet import Character, is_alive
from arbitre.rulesets.bx.shortcuts import count_claims
from arbitre.rulesets.bx.treasure.coins import COPPER_PER_GOLD, Coins


class Claimant(Input):
    """Someone with a claim on the treasure."""

    name: Name | None = None
    """Who it is."""
    shares: Annotated[float, Field(ge=0.01, le=100)] = 1.0
    """The shares due: 0.5 for the usual retainer."""
    picks_items: bool = False
    """Whether this player rolls for the order of choosing magic items."""
    character: Character | None = None
    """The sheet, to have the whole gold pieces of the share added to it. Dead or petrified, it takes no share."""

    def alive(self) -> bool:
        """Whether the claim stands."""
        return self.character is None or is_alive(self.character)


class DivideTreasureInput(Input):
    """Treasure to share out."""

    party: Annotated[tuple[Claimant, ...], Field(min_length=1, max_length=50)]
    """Everyone with a claim."""
    coins: Coins = Coins()
    """The coins."""
    value_gp: Annotated[float, Field(ge=0, le=MAX_GOLD)] = 0.0
    """The value of everything else, in gold pieces."""


class Payout(Result):
    """One member's part."""

    name: str | None
    """Who it is."""
    value_gp: float
    """The money due, rounded down to the copper piece."""
    pick: int | None
    """When this player chooses a magic item: 1 is first."""
    character: Character | None = None
    """The sheet, if one was given."""


class DivideTreasureResult(Result):
    """The treasure, divided."""

    total_gp: float
    """All of it, in gold pieces."""
    share_gp: float
    """One full share."""
    left_over_gp: float
    """What rounding leaves in the chest."""
    payouts: tuple[Payout, ...]
    """Each member, in order."""


def divided(copper: int, claims: Sequence[Fraction]) -> tuple[int, list[int]]:
    """One full share and what each claim is due, rounded down to the copper piece."""
    share = copper / sum(claims, Fraction())
    return int(share), [int(share * claim) for claim in claims]


def paid(sheet: Character, gold: int) -> Character:
    """A sheet with this much more gold, up to the most that it can store."""
    return sheet.changed(gold=min(MAX_GOLD, sheet.gold + gold))


@ruleset.operation(
    rules=["bx.treasure-shares", "bx.coin-conversion", "bx.magic-item-pick-order"],
    example=DivideTreasureInput(
        party=(Claimant(name="Morgan"), Claimant(name="Pip", shares=0.5)), coins=Coins(silver=2000, gold=550)
    ),
)
def divide_treasure(loot: DivideTreasureInput, play: Play) -> DivideTreasureResult:
    """Convert treasure to gold, divide it by shares, and roll who picks magic items first.

    Draws a d6 for each member who picks items, in order. Those who tie roll again.
    """
    names = [one.name or (one.character.name if one.character else None) for one in loot.party]
    labels = [name or f"#{place}" for place, name in enumerate(names, 1)]
    gone = [label for label, member in zip(labels, loot.party, strict=True) if not member.alive()]
    if len(gone) == len(labels):
        raise ruleset.forbids("bx.treasure-shares")
    if gone:
        play.explain("bx.treasure-shares", "none", who=gone)
    minted = loot.coins.in_copper()
    if minted != loot.coins.gold * COPPER_PER_GOLD:
        play.explain("bx.coin-conversion", gold=minted / COPPER_PER_GOLD)
    copper = minted + round(loot.value_gp * COPPER_PER_GOLD)
    claims = [Fraction(member.shares).limit_denominator(1000) * member.alive() for member in loot.party]
    share, dues = divided(copper, claims)
    count_claims(len(claims), play)
    total_gp, share_gp = copper / COPPER_PER_GOLD, share / COPPER_PER_GOLD
    play.explain("bx.treasure-shares", total=total_gp, shares=float(sum(claims)), share=share_gp)
    pickers = [place for place, member in enumerate(loot.party) if member.picks_items and member.alive()]
    groups = rank_by_d6(dict.fromkeys(pickers, 0), Tie.REROLL, "pick-order", play).groups
    order = [place for group in groups for place in group]
    if order:
        play.explain("bx.magic-item-pick-order", order=[labels[at] for at in order])
    play.conclude("shares", total=total_gp, share=share_gp)
    return DivideTreasureResult(
        total_gp=total_gp,
        share_gp=share_gp,
        left_over_gp=(copper - sum(dues)) / COPPER_PER_GOLD,
        payouts=tuple(
            Payout(
                name=names[place],
                value_gp=dues[place] / COPPER_PER_GOLD,
                character=member.character and paid(member.character, dues[place] // COPPER_PER_GOLD),
                pick=order.index(place) + 1 if place in order else None,
            )
            for place, member in enumerate(loot.party)
        ),
    )
