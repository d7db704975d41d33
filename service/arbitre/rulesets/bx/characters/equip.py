"""Buying, finding and putting on equipment."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Phrase, Play, Result
from arbitre.engine.checks import at_least_one, at_most_one, under
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE
from arbitre.rulesets.bx.characters.classes import Class, ClassTable
from arbitre.rulesets.bx.characters.equipment import (
    ARMORS,
    GEAR_COSTS,
    MOST_GEAR,
    MOST_WEAPONS,
    SHIELD_COST,
    WEAPONS,
    Armor,
    Equipment,
    Gear,
    Weapon,
)
from arbitre.rulesets.bx.effects.conditions import MOST_CONDITIONS
from arbitre.rulesets.bx.items.item import DEFENSES, MOST_ITEMS, Item, Items, in_use
from arbitre.rulesets.bx.items.wearing import (
    WEARING_RULES,
    find,
    handed_over,
    is_unwearable,
    put_away,
    put_on,
    studied,
    take,
)
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able, states_of
from arbitre.rulesets.bx.states import Deed, ban_on

# The book leaves shopping to the player. This list only makes a character playable at once.
_FAVORITE_WEAPONS = (Weapon.SWORD, Weapon.MACE, Weapon.DAGGER)
_ESSENTIALS = (Gear.TORCH, Gear.TINDER_BOX, Gear.SACK_LARGE, Gear.WATERSKIN)
_COMFORTS = (Gear.RATIONS_STANDARD, Gear.BACKPACK, Gear.ROPE, Gear.IRON_SPIKES)
_TOOLS_OF_THE_TRADE = {Class.CLERIC: (Gear.HOLY_SYMBOL,), Class.THIEF: (Gear.THIEVES_TOOLS,)}


class _Purse:
    def __init__(self, gold: int) -> None:
        self.gold = gold

    def pays(self, cost: int) -> bool:
        if cost > self.gold:
            return False
        self.gold -= cost
        return True

    def buys(self, wanted: Iterable[Gear]) -> list[Gear]:
        return [item for item in wanted if self.pays(GEAR_COSTS[item])]


def starting_kit(listed: Class | None, table: ClassTable, gold: int) -> Equipment:
    """Buy the tools of the trade, a weapon, light, the best armour, a shield, then gear, while gold lasts."""
    purse = _Purse(gold)
    gear = purse.buys(_TOOLS_OF_THE_TRADE.get(listed, ()) if listed else ())
    usable = filter(table.wields, (*_FAVORITE_WEAPONS, *(table.weapons or ())))
    weapon = next((weapon for weapon in usable if purse.pays(WEAPONS[weapon].cost)), None)
    gear += purse.buys(_ESSENTIALS)
    suits = (suit for suit in reversed(Armor) if suit in table.armor)
    armor = next((suit for suit in suits if purse.pays(ARMORS[suit].cost)), None)
    hand_free = weapon is None or "two_handed" not in WEAPONS[weapon].qualities
    shield = table.shield and hand_free and purse.pays(SHIELD_COST)
    gear += purse.buys(_COMFORTS)
    return Equipment(armor=armor, shield=shield, weapons=(weapon,) if weapon else (), gear=tuple(gear))


def price(wanted: Equipment, owned: Equipment) -> int:
    """The cost of the ordinary items not yet owned. Enchanted ones are found, never bought."""
    cost = sum(WEAPONS[arm].cost for arm in (Counter(wanted.weapons) - Counter(owned.weapons)).elements())
    cost += sum(GEAR_COSTS[item] for item in (Counter(wanted.gear) - Counter(owned.gear)).elements())
    if wanted.armor and _suit(wanted) == (wanted.armor, 0, False) != _suit(owned):
        cost += ARMORS[wanted.armor].cost
    if (wanted.shield, wanted.shield_bonus) == (True, 0) != (owned.shield, owned.shield_bonus):
        cost += SHIELD_COST
    return cost


def _suit(equipment: Equipment) -> tuple[Armor | None, int, bool]:
    return equipment.armor, equipment.armor_bonus, equipment.cursed_to_unarmored


def refuse_forbidden_equipment(table: ClassTable, worn: Equipment, weapons: Iterable[Weapon | None]) -> None:
    """Refuse the armour and shield worn, or any of these weapons, if the class may not use them."""
    if worn.armor and worn.armor not in table.armor:
        raise ruleset.forbids("bx.class-eligibility", "item", item=worn.armor)
    if worn.shield and not table.shield:
        raise ruleset.forbids("bx.class-eligibility", "shield")
    for weapon in weapons:
        if weapon and not table.wields(weapon):
            flask = "splash" in WEAPONS[weapon].qualities
            raise ruleset.forbids("bx.class-eligibility", "flask" if flask else "item", item=weapon)


def _gains_anything(wanted: Equipment, owned: Equipment) -> bool:
    return bool(
        Counter(wanted.weapons) - Counter(owned.weapons)
        or Counter(wanted.gear) - Counter(owned.gear)
        or (wanted.armor and _suit(wanted) != _suit(owned))
        or (wanted.shield and (not owned.shield or wanted.shield_bonus != owned.shield_bonus))
    )


ARMOR_RULES = ruleset.rule_ids("armour-class ascending-ac dexterity magic-armour cursed-armour")


def explain_armor_class(character: Character, play: Play) -> None:
    """Say what goes into a sheet's armour class."""
    worn = character.worn()
    if enchantment := max(0, worn.armor_bonus) + max(0, worn.shield_bonus):
        play.explain("bx.magic-armour", modifier=enchantment)
    if worn.is_cursed():
        play.explain("bx.cursed-armour", revealed=worn.curse_revealed or worn.shield_is_stuck())
    if dexterity := ABILITY_TABLE[character.abilities.dexterity].modifier:
        play.explain("bx.dexterity", "armor", modifier=abs(dexterity), better=dexterity > 0)
    play.explain("bx.armour-class", armor_class=character.armor_class)
    play.explain("bx.ascending-ac", armor_class=character.ascending_armor_class, bonus=character.attack_bonus)


_ItemNames = Annotated[tuple[Name, ...], Field(max_length=MOST_ITEMS)]


class EquipInput(Input):
    """A character changing equipment. Give only what changes, or restate it all as `equipment`."""

    character: Character
    """The sheet."""
    equipment: Equipment | None = None
    """All the ordinary equipment that the character will have. What is left out is put aside."""
    add: Equipment | None = None
    """Ordinary equipment to add. A suit or shield replaces that of `equipment`: `stow` a magic one to wear it."""
    drop: Equipment | None = None
    """Ordinary equipment to put aside."""
    add_items: Items = ()
    """Magic items to add, by `id` or as a treasure gave them. Each is put on, unless it is `stowed`."""
    drop_items: _ItemNames = ()
    """Magic items to part with, by name. One not yet identified also answers to its looks, such as `sword`."""
    wear: _ItemNames = ()
    """Magic items to put on or take in hand, by name."""
    stow: _ItemNames = ()
    """Magic items to take off and keep, by name."""
    identify: _ItemNames = ()
    """Magic items that a sage has identified, or scrolls that magic has deciphered, by name."""
    pay: bool = True
    """Whether new ordinary items are bought at list price. False: they were found or given."""
    curse_lifted: bool = False
    """Whether magic has freed the character from cursed items."""

    @model_validator(mode="after")
    def _something_changes(self) -> Self:
        at_least_one(self, "equipment", "add", "drop", "add_items", "drop_items", "wear", "stow", "identify")
        at_most_one(self, "equipment", "add")
        at_most_one(self, "equipment", "drop")
        return self


class EquipResult(Result):
    """The character, newly equipped."""

    character: Character
    """The sheet."""
    cost_gp: int
    """What was paid."""
    apparent_armor_class: int
    """The armour class that the player is told: a curse passes for +1 until it is revealed."""
    dropped_items: tuple[Item, ...] = ()
    """The magic items parted with, which another character's `addItems` takes."""


def _apparent(sheet: Character) -> Character:
    worn = sheet.equipment
    if worn.is_cursed():
        suit = worn
        if worn.cursed_armor() and not worn.suit_is_stuck():
            suit = Equipment(armor=worn.armor, armor_bonus=1)
        passes = worn.shield_bonus < 0 and not worn.shield_is_stuck()
        worn = _with_defenses(worn, suit, Equipment(shield=True, shield_bonus=1) if passes else worn)
    items = tuple(
        item.changed(bonus=1, cursed_to_unarmored=False)
        if item.cursed and item.kind in DEFENSES and not item.identified
        else item
        for item in sheet.items
    )
    return sheet.changed(equipment=worn, items=items)


def _with_defenses(worn: Equipment, suit: Equipment, shield: Equipment, **lists: object) -> Equipment:
    """Equipment with the suit of one and the shield of another. A revealed curse follows its item."""
    return worn.changed(
        armor=suit.armor,
        armor_bonus=suit.armor_bonus,
        cursed_to_unarmored=suit.cursed_to_unarmored,
        shield=shield.shield,
        shield_bonus=shield.shield_bonus,
        curse_revealed=False,
        shield_curse_revealed=None,
        **lists,
    ).with_stuck(suit=suit.suit_is_stuck(), shield=shield.shield_is_stuck())


def _without(owned: Equipment, drop: Equipment) -> Equipment:
    if drop.armor and _suit(owned) != _suit(drop) and _suit(drop) != (owned.armor, 0, False):
        raise BadInput(
            "armor", "is not what the character wears", french="n’est pas ce que porte le personnage"
        )
    if drop.shield and not (owned.shield and drop.shield_bonus in (0, owned.shield_bonus)):
        raise BadInput("shield", "is not on the sheet", french="n’est pas sur la fiche")
    left = {}
    for field in ("weapons", "gear"):
        kept = list(getattr(owned, field))
        for place, thing in enumerate(getattr(drop, field)):
            if thing not in kept:
                raise BadInput(f"{field}.{place}", "is not on the sheet", french="n’est pas sur la fiche")
            kept.remove(thing)
        left[field] = tuple(kept)
    bare = Equipment()
    return _with_defenses(owned, bare if drop.armor else owned, bare if drop.shield else owned, **left)


def _with(owned: Equipment, add: Equipment) -> Equipment:
    lists = {"weapons": owned.weapons + add.weapons, "gear": owned.gear + add.gear}
    for field, most in (("weapons", MOST_WEAPONS), ("gear", MOST_GEAR)):
        if len(lists[field]) > most:
            raise BadInput(field, f"would make more than {most} on the sheet")
    return _with_defenses(owned, add if add.armor else owned, add if add.shield else owned, **lists)


def _change_equipment(change: EquipInput) -> tuple[Character, int]:
    before = change.character
    owned = before.equipment
    with under("drop"):
        kept = _without(owned, change.drop) if change.drop else owned
    with under("add"):
        wanted = change.equipment or (_with(kept, change.add) if change.add else kept)
    if change.add or _gains_anything(wanted, owned):  # the dead can still be stripped
        refuse_unless_able(before, Deed.ACT, Deed.CHOOSE, Deed.REACH_OUT)
    if taken := change.equipment or change.add:
        refuse_forbidden_equipment(before.class_table(), taken, taken.weapons)
    if before.hp and not change.curse_lifted:
        keeps_suit = wanted.suit_is_stuck() and _suit(wanted) == _suit(owned)
        keeps_shield = wanted.shield_is_stuck() and wanted.shield_bonus == owned.shield_bonus
        if (owned.suit_is_stuck() and not keeps_suit) or (owned.shield_is_stuck() and not keeps_shield):
            raise ruleset.forbids("bx.cursed-armour")
    cost = price(wanted, kept) if change.pay else 0
    if cost > before.gold:
        raise ruleset.forbids("bx.starting-character", cost=cost, gold=before.gold)
    retained = set(kept.gear) & set(wanted.gear)  # a replacement starts full and unlit
    burnt = before.torches_burnt if Gear.TORCH in retained else 0
    after = before.changed(equipment=wanted, gold=before.gold - cost, torches_burnt=burnt)
    return after.changed(light_turns=0) if Gear.LANTERN in set(owned.gear) - retained else after, cost


def _worn_item(sheet: Character, name: str, field: str, flaws: Callable[[Item], tuple[bool, ...]]) -> int:
    place = find(sheet, name, field, lambda item: (not item.is_worn(), *flaws(item)))
    if not sheet.items[place].is_worn():
        raise BadInput(
            field,
            "is not an item that is worn or wielded",
            french="n’est pas un objet qui se porte ou se manie",
        )
    return place


def _under_new_rings(sheet: Character, at_work: set[str], play: Play) -> Character:
    """The sheet under what its rings confer, but for those already `at_work`."""
    new = [item.lasting_condition() for item in in_use(sheet.items) if item.name not in at_work]
    if not any(new) or ban_on(Deed.USE_ITEM, states_of(sheet)):
        return sheet
    who = sheet.name or Phrase("the-character")
    for condition in filter(None, new):
        if condition not in sheet.conditions and len(sheet.conditions) < MOST_CONDITIONS:
            sheet = sheet.changed(conditions=(*sheet.conditions, condition))
            play.explain("bx.condition", who=who, state=Phrase("condition", kind=condition.kind))
    return sheet


def _change_items(sheet: Character, change: EquipInput, play: Play) -> tuple[Character, tuple[Item, ...]]:
    if change.add_items or change.wear:
        refuse_unless_able(sheet, Deed.ACT, Deed.CHOOSE, *[Deed.REACH_OUT] * bool(change.add_items))
    lifted, dropped = change.curse_lifted or not sheet.hp, []

    def sticks(item: Item) -> bool:
        return item.is_stuck() and not lifted

    def to_wear(item: Item) -> tuple[bool, ...]:
        return not item.stowed, is_unwearable(sheet, item, curse_lifted=lifted), item.charges == 0

    for at, name in enumerate(change.drop_items):
        place = find(sheet, name, f"dropItems.{at}", lambda item: (not item.stowed, sticks(item)))
        dropped.append(handed_over(sheet.items[place], sheet))
        sheet = put_away(sheet, place, keep=False, curse_lifted=lifted)
    for at, name in enumerate(change.stow):
        place = _worn_item(sheet, name, f"stow.{at}", lambda item: (item.stowed, sticks(item)))
        sheet = put_away(sheet, place, keep=True, curse_lifted=lifted)
    at_work = {item.name for item in in_use(change.character.items)}
    at_work &= {item.name for item in in_use(sheet.items)}
    for at, item in enumerate(change.add_items):
        sheet = take(sheet, item, f"addItems.{at}", play, curse_lifted=lifted)
    for at, name in enumerate(change.identify):
        place = find(sheet, name, f"identify.{at}", lambda item: (item.identified,))
        sheet = studied(sheet, place, play)
    for at, name in enumerate(change.wear):
        sheet = put_on(sheet, _worn_item(sheet, name, f"wear.{at}", to_wear), play, curse_lifted=lifted)
    return _under_new_rings(sheet, at_work, play), tuple(dropped)


@ruleset.operation(
    rules=ruleset.rule_ids("starting-character damage-and-death condition", ARMOR_RULES, WEARING_RULES),
    example=EquipInput(
        character=Character(character_class=Class.FIGHTER, max_hp=6, hp=6, gold=70),
        equipment=Equipment(armor=Armor.CHAINMAIL, shield=True, weapons=(Weapon.SWORD,)),
    ),
)
def equip(change: EquipInput, play: Play) -> EquipResult:
    """Buy, drop or put on equipment and magic items, and work out armour class.

    Draws the charges and spells of a magic item that is added without them.
    """
    if change.character.hp:  # a statue's gear is stone too
        refuse_unless_able(change.character, Deed.LIVE)
    after, cost = _change_equipment(change)
    after, dropped = _change_items(after, change, play)
    explain_armor_class(after, play)
    apparent = _apparent(after)
    # The line is for the players, so it keeps an item's curse secret.
    told = after.changed(items=apparent.items)
    play.conclude(
        "equip",
        armor_class=told.armor_class,
        ascending=told.ascending_armor_class,
        gold=after.gold,
        items=[item.shown() for item in after.items] if after.items != change.character.items else [],
    )
    return EquipResult(
        character=after, cost_gp=cost, apparent_armor_class=apparent.armor_class, dropped_items=dropped
    )
