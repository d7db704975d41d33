"""Taking up magic items, putting them on and off, and learning what they are."""

from collections.abc import Callable

from arbitre.engine import Play
from arbitre.errors import BadInput, NotAllowed
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import Magic
from arbitre.rulesets.bx.characters.equipment import WEAPONS, Equipment, Weapon
from arbitre.rulesets.bx.items.item import (
    DEFENSES,
    MOST_ITEMS,
    MOST_READERS,
    MOST_RINGS,
    SHOT_FROM,
    Item,
    ItemKind,
    arms_for,
    places_of,
    replaced,
)
from arbitre.rulesets.bx.items.sentience import explain_sentience
from arbitre.rulesets.bx.items.tables import made_ready
from arbitre.rulesets.bx.sheet import Character

WEARING_RULES = ruleset.rule_ids(
    "magic-item-use magic-weapons scroll-spells charges rings cursed-armour class-eligibility"
)


def find(sheet: Character, name: str, field: str, flaws: Callable[[Item], tuple[bool, ...]]) -> int:
    """The place of a sheet's item. Among several of that name, the first with the least `flaws`, gravest first."""
    return min(places_of(name, sheet.items, field), key=lambda place: flaws(sheet.items[place]))


def refuse_unfit_user(sheet: Character, item: Item) -> None:
    """Refuse an item that the character's class may not use. One whose magic is spent is an ordinary thing."""
    table = sheet.class_table()
    needs = Magic.ARCANE if item.kind is ItemKind.WAND else item.reserved_for
    if needs and table.magic is not needs and item.is_magical():
        raise ruleset.forbids("bx.magic-item-use", "reserved", divine=needs is Magic.DIVINE)
    if item.kind is ItemKind.STAFF and table.magic is None and item.is_magical():
        raise ruleset.forbids("bx.magic-item-use", "caster")
    if item.armor and item.armor not in table.armor:
        raise ruleset.forbids("bx.class-eligibility", "item", item=item.armor)
    if item.kind is ItemKind.SHIELD and not table.shield:
        raise ruleset.forbids("bx.class-eligibility", "shield")
    if item.weapon and not (table.wields(item.weapon) or (item.kind is ItemKind.STAFF and table.magic)):
        raise ruleset.forbids("bx.class-eligibility", "item", item=item.weapon)


def is_unfit_user(sheet: Character, item: Item) -> bool:
    """Whether the character's class may not use an item."""
    try:
        refuse_unfit_user(sheet, item)
    except NotAllowed:
        return True
    return False


def with_what_it_may_wield(sheet: Character) -> Character:
    """Without the arms that its class may not use. The first magic weapon of a kind stands for all of it."""
    used = (item for each in sheet.items for item in arms_for(each.weapon, sheet.items))
    unfit = {each.weapon for each in used if each.weapon and is_unfit_user(sheet, each)}
    allowed = filter(sheet.class_table().wields, sheet.equipment.weapons)
    weapons = tuple(each for each in allowed if each not in unfit)
    items = tuple(each for each in sheet.items if each.weapon not in unfit or each.is_stuck())
    if (weapons, items) == (sheet.equipment.weapons, sheet.items):
        return sheet
    return sheet.changed(equipment=sheet.equipment.changed(weapons=weapons), items=items)


def identified(item: Item, play: Play) -> Item:
    """The item, known for what it is."""
    if item.identified:
        return item
    play.explain("bx.magic-item-use", "identified", item=item.worded())
    return item.changed(identified=True)


def tried(item: Item, play: Play) -> Item:
    """The item after a trial, which identifies all but a deceptive one."""
    return item if item.deceptive else identified(item, play)


def studied(sheet: Character, place: int, play: Play) -> Character:
    """The sheet once a sage has named an item. Cursed arms and armour that no fight has revealed are taken off."""
    item = sheet.items[place]
    if item.cursed and item.shows_only_in_a_fight() and not item.identified:
        item = item.changed(stowed=True)
    return sheet.holding(replaced(sheet.items, place, identified(item, play)))


def _refuse_if_stuck(item: Item) -> None:
    if item.is_stuck():
        raise ruleset.forbids("bx.cursed-armour", "item", item=item.worded())


def refuse_another_weapon(sheet: Character, weapon: Weapon) -> None:
    """Refuse a melee weapon to one whom a curse binds to another."""
    stuck = [item for item in sheet.items if item.weapon and "melee" in WEAPONS[item.weapon].qualities]
    stuck = [item for item in stuck if item.is_stuck()]
    if stuck and not any(item.weapon is weapon for item in stuck):
        raise ruleset.forbids("bx.magic-weapons", "cursed", item=stuck[0].worded())


def _rivals(item: Item, other: Item) -> bool:
    """Whether only one of the two can be in use."""
    if item.weapon:
        return item.weapon is other.weapon
    return item.kind is other.kind and item.kind in (*DEFENSES, *SHOT_FROM)


def _is_barred_by(owned: Equipment, item: Item) -> bool:
    """Whether a cursed suit or shield of `equipment` holds the item's place."""
    return owned.suit_is_stuck() if item.armor else item.kind is ItemKind.SHIELD and owned.shield_is_stuck()


def refuse_unwearable(sheet: Character, item: Item, *, curse_lifted: bool = False) -> None:
    """Refuse to put on a sheet's item, if the class may not use it or a cursed one holds its place."""
    refuse_unfit_user(sheet, item)
    if curse_lifted:
        return
    if _is_barred_by(sheet.equipment, item):
        raise ruleset.forbids("bx.cursed-armour")
    for other in replaced(sheet.items, sheet.items.index(item), None):
        if _rivals(item, other):
            _refuse_if_stuck(other)


def is_unwearable(sheet: Character, item: Item, *, curse_lifted: bool) -> bool:
    """Whether a sheet's item cannot be put on."""
    try:
        refuse_unwearable(sheet, item, curse_lifted=curse_lifted)
    except NotAllowed:
        return True
    return False


def put_on(sheet: Character, place: int, play: Play, *, curse_lifted: bool = False) -> Character:
    """Wear or wield an item, and stow the one that it replaces. A weapon becomes the one in hand."""
    item, owned = sheet.items[place], sheet.equipment
    refuse_unwearable(sheet, item, curse_lifted=curse_lifted)
    if _is_barred_by(owned, item):
        suit, shield = owned.suit_is_stuck(), owned.shield_is_stuck()
        left = owned.with_stuck(suit=suit and not item.armor, shield=shield and bool(item.armor))
        sheet = sheet.changed(equipment=left)
    others = []
    for other in replaced(sheet.items, place, None):
        freed = curse_lifted and item.weapon and other.weapon and other.is_stuck()  # or it would stay in hand
        displaced = not other.stowed and (freed or _rivals(item, other))
        others.append(other.changed(stowed=True) if displaced else other)
    item = item.changed(stowed=False)
    if not item.shows_only_in_a_fight():
        item = tried(item, play)
    others.insert(0 if item.weapon else place, item)
    play.explain("bx.magic-item-use", "worn", item=item.shown())
    item.explain_what_is_left("bx.magic-item-use", play)
    if item.sentience:
        explain_sentience(item.sentience, play)
    if item.kind is ItemKind.RING:
        rings = sum(other.is_magic_ring() and not other.stowed for other in others)
        play.explain("bx.rings", rings=rings, too_many=rings > MOST_RINGS)
    return sheet.holding(tuple(others))


def is_bound_by_a_curse(sheet: Character) -> bool:
    """Whether the character has something that only magic can take off."""
    owned = sheet.equipment
    return owned.suit_is_stuck() or owned.shield_is_stuck() or any(item.is_stuck() for item in sheet.items)


def freed_of_a_curse(sheet: Character) -> Character:
    """The sheet with its first cursed item taken off, or else with its cursed suit or shield free to be dropped."""
    for place, item in enumerate(sheet.items):
        if item.is_stuck():
            return put_away(sheet, place, keep=True, curse_lifted=True)
    owned = sheet.equipment
    both = owned.suit_is_stuck() and owned.shield_is_stuck()
    return sheet.changed(equipment=owned.with_stuck(suit=False, shield=both))


def handed_over(item: Item, owner: Character) -> Item:
    """An item as it leaves a sheet. Only one who has deciphered an arcane scroll can read it."""
    if not (item.identified and item.is_in_cipher()):
        return item.changed(stowed=item.is_worn())
    readers = dict.fromkeys(filter(None, (*item.deciphered_by, owner.name)))
    return item.changed(identified=False, deciphered_by=tuple(readers)[-MOST_READERS:])


def received(item: Item, owner: Character) -> Item:
    """An item as it comes to a sheet, not yet put on."""
    return item.changed(stowed=item.is_worn(), identified=item.identified or owner.name in item.deciphered_by)


def take(sheet: Character, item: Item, field: str, play: Play, *, curse_lifted: bool = False) -> Character:
    """Add an item to a sheet. It is put on, unless it comes stowed."""
    if len(sheet.items) == MOST_ITEMS:
        raise BadInput(field, f"would make more than {MOST_ITEMS} magic items on the sheet")
    wear = item.is_worn() and not item.stowed
    sheet = sheet.changed(items=(*sheet.items, made_ready(received(item, sheet), play)))
    return put_on(sheet, len(sheet.items) - 1, play, curse_lifted=curse_lifted) if wear else sheet


def put_away(sheet: Character, place: int, *, keep: bool, curse_lifted: bool) -> Character:
    """Stow an item, or part with it."""
    item = sheet.items[place]
    if not curse_lifted:
        _refuse_if_stuck(item)
    return sheet.holding(replaced(sheet.items, place, item.changed(stowed=True) if keep else None))
