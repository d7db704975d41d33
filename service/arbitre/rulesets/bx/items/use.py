"""Using a sheet's magic item: who may, what it spends, and the effects that it lets loose."""

from collections.abc import Sequence
from typing import NamedTuple

from arbitre.engine import Play
from arbitre.errors import BadInput, NotAllowed
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import CLASSES, Class, Magic
from arbitre.rulesets.bx.characters.equipment import Weapon
from arbitre.rulesets.bx.effects.creature import Label, Source
from arbitre.rulesets.bx.effects.effect import Aim, Effect, is_an_attack
from arbitre.rulesets.bx.items.item import (
    DEFENSES,
    SHOT_FROM,
    Item,
    ItemKind,
    Power,
    arms_for,
    is_one_ring_too_many,
    places_of,
    replaced,
)
from arbitre.rulesets.bx.items.tables import made_ready
from arbitre.rulesets.bx.items.wearing import (
    WEARING_RULES,
    put_on,
    refuse_another_weapon,
    refuse_unfit_user,
    refuse_unwearable,
    tried,
)
from arbitre.rulesets.bx.magic.memory import Recalled
from arbitre.rulesets.bx.magic.scrolls import ReadScrollInput, Scroll, read_scroll, refuse_unable_reader
from arbitre.rulesets.bx.magic.spells import Spell
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed

ITEM_RULES = ruleset.rule_ids("potions round-actions", WEARING_RULES, read_scroll.rules)
_INSTRUMENTS = ("horn-of-blasting", "drums-of-panic")
_WORKED_BY_VOICE = "sword-plus-1-wishes"


class Spent(NamedTuple):
    """An item's use, before its effects are let loose."""

    sheet: Character
    source: Source
    effects: tuple[Effect, ...]
    shown: Label
    """What the players are told was used."""


def _power_named(item: Item, name: str | None) -> Power | None:
    if name is None and (len(item.powers) < 2 or item.holds_spells()):
        return next(iter(item.powers), None)
    for power in item.powers:
        if name and power.answers_to(name):
            return power
    known = ", ".join(power.spell or power.name or "" for power in item.powers)
    raise BadInput(
        "power",
        f"must be one of {known}" if known else "is not for this item, which has no choice",
        french=f"doit être l’un de {known}"
        if known
        else "ne vaut pas pour cet objet, qui n’offre aucun choix",
    )


def _refuse_unfit_reader(sheet: Character, item: Item, power: Power | None) -> None:
    if not item.holds_spells():
        refuse_unable_reader(sheet, Scroll.CURSE if item.cursed else Scroll.PROTECTION)
        return
    magic = sheet.class_table().magic
    spell = power.spell_for(magic) if power else None
    written = item.reserved_for or (spell.magic if spell else magic)
    scroll = Scroll.DIVINE_SPELLS if written is Magic.DIVINE else Scroll.ARCANE_SPELLS
    refuse_unable_reader(sheet, scroll, deciphered=item.identified)


def _spell_of(power: Power, item: Item, sheet: Character) -> Spell | None:
    reader = sheet.class_table().magic if item.kind is ItemKind.SCROLL else None
    return power.spell_for(item.reserved_for or reader)


def effects_of(
    sheet: Character, item: Item, power: str | None, use: str | None = None, form: str | None = None
) -> tuple[Effect, ...]:
    """What an item would let loose, with the choices that its spell offers. Nothing, if that is yet to be rolled."""
    chosen = _power_named(item, power)
    if spell := chosen and _spell_of(chosen, item, sheet):
        return Recalled(None, spell, spell.reversed).choosing(use, form).effects()
    if use or form:
        raise BadInput(
            "use" if use else "form",
            "applies only to an item that casts a spell",
            french="ne vaut que pour un objet qui lance un sort",
        )
    return chosen.effects if chosen else ()


def _refuse_unusable(sheet: Character, item: Item, power: str | None) -> None:
    chosen = _power_named(item, power)
    if item.kind is ItemKind.SCROLL:
        _refuse_unfit_reader(sheet, item, chosen)
    if item.id in _INSTRUMENTS:
        refuse_unless_able(sheet, Deed.MAKE_NOISE)
    if item.id == _WORKED_BY_VOICE:
        refuse_unless_able(sheet, Deed.SPEAK)
    refuse_unfit_user(sheet, item)
    if item.stowed:
        refuse_unwearable(sheet, item)
    if item.reserved_for or item.kind in (ItemKind.WAND, ItemKind.STAFF):
        refuse_unless_able(sheet, Deed.USE_TALENT)
    effects = effects_of(sheet, item, power)
    if is_an_attack(effects):
        refuse_unless_able(sheet, Deed.MELEE)
    if item.weapon and any(effect.attack_roll for effect in effects):
        refuse_another_weapon(sheet, item.weapon)
    if item.charges == 0:
        raise ruleset.forbids("bx.charges")
    activated = item.powers or item.spell_dice or item.charge_dice or item.charges
    if activated and is_one_ring_too_many(item, sheet.items) and not item.cursed:
        raise ruleset.forbids("bx.rings", "too-many")


def works_on_others(effects: Sequence[Effect]) -> bool:
    """Whether a power can be aimed at anyone but its user."""
    return any(effect.aim is not Aim.SELF for effect in effects)


def find_usable(
    sheet: Character, name: str, power: str | None = None, *, field: str = "item", on_others: bool = False
) -> int:
    """The place of the first item of this name that can be so used, or else why none can. This draws no dice.

    For a use `on_others`, one that works only on its user comes last.
    """
    refuse_unless_able(sheet, Deed.USE_ITEM)
    items, usable, refusals = sheet.items, [], []
    for place in sorted(places_of(name, items, field), key=lambda at: items[at].charges == 0):
        try:
            _refuse_unusable(sheet, items[place], power)
        except (BadInput, NotAllowed) as refusal:
            refusals.append(refusal)
        else:
            usable.append(place)
    if not usable:
        raise min(refusals, key=lambda refusal: isinstance(refusal, BadInput))
    return min(usable, key=lambda at: on_others and not works_on_others(effects_of(sheet, items[at], power)))


def _lowest_caster(spell: Spell) -> int:
    levels = CLASSES[Class.CLERIC if spell.magic is Magic.DIVINE else Class.MAGIC_USER].levels
    able = (number for number, level in enumerate(levels, 1) if any(level.spell_slots[spell.level - 1 :]))
    return next(able, len(levels))


def _what_is_left(item: Item, power: Power | None, play: Play) -> Item | None:
    if item.holds_spells() and power:
        at = item.powers.index(power)
        powers = item.powers[:at] + item.powers[at + 1 :]
        if item.kind is not ItemKind.SCROLL:
            return item.changed(powers=powers, charges=None if powers else 0)
        play.explain("bx.scroll-use", spell=power.called(item), left=len(powers))
        return item.changed(powers=powers) if powers else None
    if item.kind in (ItemKind.POTION, ItemKind.SCROLL):
        return None
    if item.charges is None or item.kind in SHOT_FROM:
        return item
    play.explain("bx.charges", "spent", left=item.charges - 1)
    return item.changed(charges=item.charges - 1)


def spend_item(
    sheet: Character,
    place: int,
    play: Play,
    *,
    power: str | None = None,
    use: str | None = None,
    form: str | None = None,
) -> Spent:
    """Use the item that `find_usable` gave: put it on if stowed, identify it, and take its dose, charge or spell."""
    if sheet.items[place].stowed:
        item = sheet.items[place]
        sheet, place = put_on(sheet, place, play), 0 if item.weapon else place
        if not (item.powers or item.spell_dice):
            nothing = effects_of(sheet, item, power, use, form)  # which refuses any choice
            return Spent(sheet, Source(item.worded()), nothing, sheet.items[place].shown())
    item = sheet.items[place]
    if item.powers or (item.charge_dice and item.kind not in SHOT_FROM) or not item.shows_only_in_a_fight():
        item = tried(item, play)
    item = made_ready(item, play, magic=sheet.class_table().magic)
    chosen, effects = _power_named(item, power), effects_of(sheet, item, power, use, form)
    play.explain("bx.magic-item-use", "used", item=item.worded())
    sheet = sheet.changed(items=replaced(sheet.items, place, _what_is_left(item, chosen, play)))
    item.explain_what_is_left("bx.magic-item-use", play)
    if item.kind is ItemKind.SCROLL and item.cursed:
        sheet = read_scroll.rule(ReadScrollInput(character=sheet, scroll=Scroll.CURSE), play).character
    if chosen is None:
        return Spent(sheet, Source(item.worded(), level=item.caster_level or 0), (), item.shown())
    spell = _spell_of(chosen, item, sheet)
    if spell:
        spell.explain_what_is_left("bx.magic-item-use", play)
    level = item.caster_level or (_lowest_caster(spell) if spell else 0)
    blow = item.weapon and any(effect.attack_roll for effect in chosen.effects)  # which is no spell
    source = Source(chosen.called(item), level=0 if blow else level, magical=not item.is_poison())
    return Spent(sheet, source, effects, item.shown())


def reveals_its_user(source: Source, effects: Sequence[Effect]) -> bool:
    """Whether an item's power is a spell or an attack, and so ends invisibility."""
    return bool(source.level) or any(effect.aim is Aim.FOE for effect in effects)


def _after_a_blow(item: Item, play: Play) -> Item | None:
    item = tried(item, play)
    if item.kind not in SHOT_FROM:
        return item
    left = (made_ready(item, play).charges or 1) - 1
    return item.changed(charges=left) if left else None


def after_attack(sheet: Character, weapon: Weapon | None, play: Play) -> Character:
    """The sheet after an attack: the weapon has shown what it is, and a magic arrow is gone."""
    used = [item for item in arms_for(weapon, sheet.items) if not item.identified or item.kind in SHOT_FROM]
    return _each_changed(sheet, used, [_after_a_blow(item, play) for item in used])


def after_deadly_combat(sheet: Character, play: Play) -> Character:
    """The sheet once it has been in a fight to the death, which shows cursed armour for what it is."""
    worn = [item for item in sheet.items if item.kind in DEFENSES and not (item.stowed or item.identified)]
    return _each_changed(sheet, worn, [tried(item, play) for item in worn])


def _each_changed(sheet: Character, before: Sequence[Item], after: Sequence[Item | None]) -> Character:
    if not before:
        return sheet
    changes = dict(zip(map(id, before), after, strict=True))
    return sheet.changed(items=tuple(filter(None, (changes.pop(id(item), item) for item in sheet.items))))
