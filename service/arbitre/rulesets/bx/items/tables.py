"""The tables that give each magic item its name."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

import orjson

from arbitre.engine import Bands, Play
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import Magic
from arbitre.rulesets.bx.characters.equipment import Armor
from arbitre.rulesets.bx.items.item import ITEMS, MOST_POWERS, Item, ItemKind, Power
from arbitre.rulesets.bx.items.sentience import explain_sentience, roll_sentience
from arbitre.rulesets.bx.magic.spells import SPELLS
from arbitre.rulesets.bx.treasure.magic_items import (
    ItemForm,
    ItemType,
    MagicItem,
    MagicItemCounts,
    Tier,
    roll_item_types,
    roll_spell_level,
)

_LINES = orjson.loads((files(__package__) / "tables.json").read_bytes())
SUITS = Bands({2: Armor.LEATHER, 6: Armor.CHAINMAIL, 8: Armor.PLATE_MAIL})
_SUIT_IDS = {Armor.LEATHER: "leather-armor", Armor.CHAINMAIL: "chainmail", Armor.PLATE_MAIL: "plate-mail"}


class Row(NamedTuple):
    """A line of an item table. `{suit}` in an id is rolled, and `dice` replace the item's own for charges."""

    ids: list[str]
    dice: str | None


@cache
def item_table(kind: ItemType, tier: Tier) -> Bands[Row]:
    """One column of one table."""
    lines, column = _LINES[kind], tier.lower()
    return Bands(
        {
            line[column]: Row(line["items"], line.get(f"{column}Count"))
            for line in sorted((line for line in lines if column in line), key=lambda line: line[column])
        }
    )


@cache
def _spells_of(magic: Magic, level: int) -> list[Power]:
    return [Power(spell=spell.id) for spell in SPELLS.search(magic=magic, level=level)]


def _with_spells(item: Item, dice: str, magic: Magic | None, tier: Tier, play: Play) -> Item:
    scroll = item.kind is ItemKind.SCROLL
    count = max(1, min(MOST_POWERS, int(play.roll(dice, "quantity"))))
    if magic is None:
        divine = play.die(4 if scroll else 5, "scroll-magic") == 1
        magic = Magic.DIVINE if divine else Magic.ARCANE
    powers = [
        play.pick(_spells_of(magic, roll_spell_level(magic, tier, play)), "spell") for _ in range(count)
    ]
    play.explain(
        "bx.scroll-spells", "named", item=item.worded(), spells=[each.called(item) for each in powers]
    )
    return item.changed(powers=tuple(powers), reserved_for=magic if scroll else item.reserved_for)


def made_ready(item: Item, play: Play, *, tier: Tier = Tier.EXPERT, magic: Magic | None = None) -> Item:
    """The item with its charges and spells, which are rolled if it has dice for them and none yet."""
    if item.spell_dice and not item.powers and item.charges != 0:
        reader = magic if item.kind is ItemKind.SCROLL else None
        item = _with_spells(item, item.spell_dice, item.reserved_for or reader, tier, play)
    if item.charges is None and item.charge_dice:
        charges = max(1, min(1000, int(play.roll(item.charge_dice, "charges"))))
        play.explain("bx.charges", "item", item=item.worded(), charges=charges)
        item = item.changed(charges=charges)
    return item


def _roll_row(kind: ItemType, tier: Tier, play: Play, *, maps: bool = True) -> list[Item]:
    table = item_table(kind, tier)
    sides = table.bounds[-1]
    if maps:
        roll = play.die(sides, "named-item")
    else:
        scrolls = [face for face in range(1, sides + 1) if not ITEMS[table[face].ids[0]].map]
        roll = play.among(sides, scrolls, "named-item")
    row, found = table[roll], []
    for id in row.ids:
        item = ITEMS[id.format(suit=_SUIT_IDS[SUITS[play.die(8, "suit")]]) if "{" in id else id]
        play.explain("bx.magic-item-type", "named", roll=roll, item=item.worded())
        item = item.changed(identified=item.kind is ItemKind.MAP, stowed=item.is_worn())
        found.append(made_ready(item.changed(charge_dice=row.dice) if row.dice else item, play, tier=tier))
    return found


def roll_sentient_sword(tier: Tier, play: Play) -> Item:
    """Roll a magic sword, then its mind."""
    (sword,), mind = _roll_row(ItemType.SWORD, tier, play), roll_sentience(play)
    explain_sentience(mind, play)
    return sword.changed(sentience=mind)


def named_scroll(scroll: MagicItem, play: Play) -> Item:
    """Pick the spell on a scroll whose magic and spell level are already rolled."""
    assert scroll.magic
    assert scroll.spell_level
    item, power = ITEMS["scroll-of-1-spell"], play.pick(_spells_of(scroll.magic, scroll.spell_level), "spell")
    play.explain("bx.scroll-spells", "named", item=item.worded(), spells=[power.called(item)])
    return item.changed(identified=False, powers=(power,), reserved_for=scroll.magic)


def _summary(kind: ItemType, item: Item) -> MagicItem:
    form = ItemForm.TREASURE_MAP if item.map else ItemForm.__members__.get(item.kind)
    return MagicItem(type=kind, form=form, charges=item.charges, map=item.map)


def roll_named_items(wanted: MagicItemCounts, tier: Tier, play: Play) -> tuple[list[MagicItem], list[Item]]:
    """Roll each item's type, then its line in that type's table. A line may give both a suit and a shield."""
    rolls = [(kind, _roll_row(kind, tier, play)) for kind in roll_item_types(wanted, tier, play)]
    for kind, count in ((ItemType.POTION, wanted.potions), (ItemType.SCROLL_OR_MAP, wanted.scrolls)):
        rolls += [(kind, _roll_row(kind, tier, play, maps=kind is ItemType.POTION)) for _ in range(count)]
    return [_summary(kind, items[0]) for kind, items in rolls], [item for _, items in rolls for item in items]


ruleset.table(
    "magic-items",
    rules=["bx.magic-item-type"],
    columns=["type", "basicUpTo", "expertUpTo", "items"],
    rows=[
        [kind, line.get("basic"), line["expert"], line["items"]] for kind in ItemType for line in _LINES[kind]
    ],
)
