"""Buying equipment, from a ration to a legendary sword."""

from collections.abc import Iterator
from typing import Annotated

from arbitre.engine import Field, Input, Phrase, Play, Result
from arbitre.rulesets.sixtheme.actor import ABILITY_RULES, Actor, refusal
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.classes import TOP_LEVEL
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE
from arbitre.rulesets.sixtheme.equipment.gear import PRICE_FACTORS, Gear, Item, Kind
from arbitre.rulesets.sixtheme.equipment.load import LOAD_RULES, explain_load
from arbitre.rulesets.sixtheme.feats.effects import Stat
from arbitre.rulesets.sixtheme.feats.eligibility import Flaw
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.sheet import Character

LEGEND_FREE_FEATS = 10
TUNING_PRICE = 1
MARKET_RULES = ruleset.rule_ids(
    "equipment-catalogue silver masterwork-arms masterwork-toolkit legendary-items",
    "feat.outils-personnalises",
)


def gear_flaws(actor: Actor, piece: Gear, *, bought: bool) -> Iterator[Flaw]:
    """Why a character cannot have this item."""
    if piece.is_false_silver:
        yield Flaw("sixtheme.silver", Phrase("no-silver", item=piece.label), "gear")
    if piece.repeats_a_modification:
        yield Flaw("sixtheme.legendary-items", Phrase("same-modification"), "gear")
    elif len(piece.modifications) == len(PRICE_FACTORS):
        renowned = actor.traits.level >= TOP_LEVEL and actor.sheet.free_feats >= LEGEND_FREE_FEATS
        if bought or not renowned:
            yield Flaw("sixtheme.legendary-items", Phrase("priceless"), "gear")
    if piece.tuned and not actor.traits.boost(Stat.TUNED_TOOLS):
        yield Flaw(Feat.OUTILS_PERSONNALISES.rule, Phrase("feat-lacking", who=actor.name), "gear")


def price_of(actor: Actor, piece: Gear) -> int:
    """What a line of equipment costs."""
    factor = PRICE_FACTORS[len(piece.modifications)]
    if piece.silver:
        actor.note("sixtheme.silver", Phrase("silver-price", item=piece.label))
    if piece.modifications:
        masterwork = (
            "sixtheme.masterwork-toolkit" if piece.listing.kind is Kind.KIT else "sixtheme.masterwork-arms"
        )
        legendary = len(piece.modifications) > 1
        actor.note(
            "sixtheme.legendary-items" if legendary else masterwork,
            Phrase("price-factor", item=piece.label, factor=factor, legendary=legendary),
        )
    price = ((piece.listing.price + piece.silver) * factor + TUNING_PRICE * piece.tuned) * piece.quantity
    actor.play.explain(
        "sixtheme.equipment-catalogue",
        item=piece.label,
        quantity=piece.quantity,
        price=price,
        load=piece.load,
    )
    return price


class BuyGearInput(Input):
    """Equipment to add to a sheet."""

    character: Character
    """The buyer."""
    gear: Annotated[tuple[Gear, ...], Field(min_length=1, max_length=20)]
    """What is bought. A tuned toolkit costs 1 DO more."""
    found: bool = False
    """Whether it was found or given, and so is not paid for."""


class BuyGearResult(Result):
    """The purchase."""

    price: int
    """The gold dragons paid."""
    character: Character
    """The buyer, with the new load."""


@ruleset.operation(
    rules=ruleset.rule_ids(MARKET_RULES, LOAD_RULES, ABILITY_RULES),
    example=BuyGearInput(character=ACHILLE, gear=(Gear(item=Item.LIGHT_WEAPON, name="Dague"),)),
)
def buy_gear(order: BuyGearInput, play: Play) -> BuyGearResult:
    """Buy or receive equipment, and work out the new load.

    Draws nothing.
    """
    actor = Actor(order.character, play)
    actor.must(Deed.ENDURE if order.found else Deed.ACT)
    for piece in order.gear:
        for flaw in gear_flaws(actor, piece, bought=not order.found):
            raise refusal(flaw.rule, flaw.reason)
    price = 0 if order.found else sum(price_of(actor, piece) for piece in order.gear)
    if price > actor.sheet.gold:
        raise refusal(
            "sixtheme.equipment-catalogue", Phrase("short-of-gold", price=price, gold=actor.sheet.gold)
        )
    actor.change(gear=actor.sheet.gear + order.gear, gold=actor.sheet.gold - price)
    actor.check_grips()
    explain_load(actor)
    play.conclude("buy-gear", who=actor.name, price=price, gold=actor.sheet.gold, load=actor.traits.load)
    return BuyGearResult(price=price, character=actor.sheet)
