"""The party as a whole: its make-up, and how it shares treasure."""

from enum import auto
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.coins import COPPER_PER_GOLD, Coins
from arbitre.rulesets.bx.fields import MAX_GOLD, MAX_LEVEL
from arbitre.rulesets.bx.initiative_order import Tie, ranked

IDEAL_SIZE = range(6, 9)
WIDEST_GAP = 4


class Advice(Choice):
    """What the book suggests to the referee. None of it binds."""

    TOO_FEW = auto()
    TOO_MANY = auto()
    LEVELS_TOO_FAR_APART = auto()
    PLACE_MORE_TREASURE = auto()
    PLACE_LESS_TREASURE = auto()


class ReviewPartyInput(Input):
    """A party, seen from behind the screen."""

    levels: Annotated[
        tuple[Annotated[int, Field(ge=1, le=MAX_LEVEL)], ...], Field(min_length=1, max_length=50)
    ]
    """Each character's level."""
    adventures: Annotated[int, Field(ge=0, le=1000)] = 0
    """Adventures played since level 1. The pace is judged after three or four."""


class ReviewPartyResult(Result):
    """The book's advice."""

    advice: tuple[Advice, ...]
    """Empty if all is well."""
    level_gap: int
    """The highest level less the lowest."""


@ruleset.operation(
    rules=["bx.party-composition", "bx.advancement-pace"],
    example=ReviewPartyInput(levels=(1, 1, 1, 1), adventures=4),
)
def review_party(party: ReviewPartyInput, play: Play) -> ReviewPartyResult:
    """Check a party's size, spread of levels and pace of advancement.

    Draws nothing.
    """
    size, gap = len(party.levels), max(party.levels) - min(party.levels)
    advice = []
    if size not in IDEAL_SIZE:
        advice.append(Advice.TOO_FEW if size < IDEAL_SIZE.start else Advice.TOO_MANY)
        play.explain("bx.party-composition", "size", size=size)
    if gap > WIDEST_GAP:
        advice.append(Advice.LEVELS_TOO_FAR_APART)
        play.explain("bx.party-composition", "gap", gap=gap)
    if party.adventures >= 3 and max(party.levels) == 1:
        advice.append(Advice.PLACE_MORE_TREASURE)
        play.explain("bx.advancement-pace", "slow", adventures=party.adventures)
    if party.adventures in (3, 4) and 2 * sum(level >= 3 for level in party.levels) > size:
        advice.append(Advice.PLACE_LESS_TREASURE)
        play.explain("bx.advancement-pace", "fast", adventures=party.adventures)
    play.conclude("party", advice=advice)
    return ReviewPartyResult(advice=tuple(advice), level_gap=gap)


class Claimant(Input):
    """Someone with a claim on the treasure."""

    name: Name | None = None
    """Who it is."""
    shares: Annotated[float, Field(ge=0.01, le=100)] = 1.0
    """The shares due: 0.5 for the usual retainer."""
    picks_items: bool = False
    """Whether this player rolls for the order of choosing magic items."""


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
    minted = loot.coins.in_copper()
    if minted != loot.coins.gold * COPPER_PER_GOLD:
        play.explain("bx.coin-conversion", gold=minted / COPPER_PER_GOLD)
    copper = minted + round(loot.value_gp * COPPER_PER_GOLD)
    claims = [Fraction(member.shares).limit_denominator(1000) for member in loot.party]
    share = copper / sum(claims, Fraction())
    paid = [int(share * claim) for claim in claims]
    play.spend(10 * len(claims))
    total_gp, share_gp = copper / COPPER_PER_GOLD, int(share) / COPPER_PER_GOLD
    play.explain("bx.treasure-shares", total=total_gp, shares=float(sum(claims)), share=share_gp)
    pickers = [place for place, member in enumerate(loot.party) if member.picks_items]
    groups = ranked(dict.fromkeys(pickers, 0), Tie.REROLL, "pick-order", play).groups
    order = [place for group in groups for place in group]
    if order:
        play.explain("bx.magic-item-pick-order", order=[loot.party[at].name or f"#{at + 1}" for at in order])
    play.conclude("shares", total=total_gp, share=share_gp)
    return DivideTreasureResult(
        total_gp=total_gp,
        share_gp=share_gp,
        left_over_gp=(copper - sum(paid)) / COPPER_PER_GOLD,
        payouts=tuple(
            Payout(
                name=member.name,
                value_gp=paid[place] / COPPER_PER_GOLD,
                pick=order.index(place) + 1 if member.picks_items else None,
            )
            for place, member in enumerate(loot.party)
        ),
    )
