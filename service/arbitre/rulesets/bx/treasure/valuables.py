"""Gems, jewellery and magic items chosen by the piece."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.items.tables import named_scroll, roll_sentient_sword
from arbitre.rulesets.bx.treasure.hoards import HOARD_RULES, Hoard, HoardBuilder, conclude_treasure
from arbitre.rulesets.bx.treasure.magic_items import ItemType, MagicItem, MagicItemCounts, Tier, spell_scroll
from arbitre.rulesets.bx.treasure.types import Find

_Pieces = Annotated[int, Field(ge=0, le=200)]
_Values = Annotated[tuple[Annotated[int, Field(ge=1, le=1_000_000)], ...], Field(max_length=200)]


class ValuablesInput(Input):
    """Treasure that the referee has chosen by the piece."""

    gems: _Pieces = 0
    """Gems to value."""
    jewelry: _Pieces = 0
    """Pieces of jewellery to value."""
    damaged_jewelry: _Pieces = 0
    """Pieces that were crushed or burnt, and are worth half."""
    magic_items: _Pieces = 0
    """Magic items to roll."""
    scroll_spells: _Pieces = 0
    """Scroll spells to roll, each on a scroll of its own."""
    tier: Tier = Tier.EXPERT
    """Which column of the item tables to use."""
    named_items: bool = False
    """Whether each magic item is rolled on to its name, by the full tables, and given in `items`."""
    sentient_swords: Annotated[int, Field(ge=0, le=20)] = 0
    """Swords to roll by name, each with a mind. The book gives one to 30% of magic swords, if the referee wishes."""


class ValuablesResult(Hoard):
    """The pieces, itemised."""


@ruleset.operation(
    rules=ruleset.rule_ids(HOARD_RULES, "magic-weapons"),
    example=ValuablesInput(gems=3, jewelry=1, magic_items=1),
)
def valuables(wanted: ValuablesInput, play: Play) -> ValuablesResult:
    """Roll a chosen number of gems, pieces of jewellery, magic items and scroll spells.

    Draws them in the order of the input's fields.
    """
    builder = HoardBuilder(wanted.tier, play, named=wanted.named_items)
    if wanted.gems:
        builder.add(Find.GEMS, wanted.gems)
    for pieces, each in ((wanted.jewelry, 100), (wanted.damaged_jewelry, 50)):
        if pieces:
            builder.add_jewelry(pieces, each=each)
    builder.add_items(MagicItemCounts(wanted.magic_items))
    for _ in range(wanted.scroll_spells):
        builder.items.append(spell_scroll(wanted.tier, play))
        if wanted.named_items:
            builder.named_items.append(named_scroll(builder.items[-1], play))
    builder.named_items += [roll_sentient_sword(wanted.tier, play) for _ in range(wanted.sentient_swords)]
    builder.items += [MagicItem(type=ItemType.SWORD)] * wanted.sentient_swords
    hoard = builder.hoard()
    conclude_treasure(hoard, play)
    return ValuablesResult(**vars(hoard))


class CombineValuablesInput(Input):
    """Gems or jewellery that the referee would rather have in other pieces."""

    values: _Values
    """Each piece's value as rolled, in gold pieces."""
    into: _Values = ()
    """The values wanted. Whatever they leave over makes one more piece."""


class CombineValuablesResult(Result):
    """The same wealth, regrouped."""

    values: tuple[int, ...]
    """Each piece's value, in gold pieces."""
    value_gp: int
    """Their total, unchanged."""


@ruleset.operation(
    rules=["bx.combine-valuables"], example=CombineValuablesInput(values=(50,) * 5, into=(100, 50, 50))
)
def combine_valuables(pieces: CombineValuablesInput, play: Play) -> CombineValuablesResult:
    """Regroup gems or jewellery without changing their total value.

    Draws nothing.
    """
    total = sum(pieces.values)
    left = total - sum(pieces.into)
    if left < 0:
        raise ruleset.forbids("bx.combine-valuables", total=total)
    values = (*pieces.into, left) if left else pieces.into
    play.explain("bx.combine-valuables", before=len(pieces.values), after=len(values), total=total)
    play.conclude("combined", values=values)
    return CombineValuablesResult(values=values, value_gp=total)
