"""Magic items by name: what each does while it is worn or wielded, and the powers that it holds."""

from collections.abc import Collection, Iterable
from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Entry, Input, Locale, Name, Notation, Phrase, Translated
from arbitre.engine.checks import at_least_one, at_most_one, exactly_when, only, required, under
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Enchantment, Level, Score, Speed, Thac0
from arbitre.rulesets.bx.characters.classes import Magic, SaveCategory
from arbitre.rulesets.bx.characters.equipment import Armor, Equipment, Weapon
from arbitre.rulesets.bx.effects.conditions import Condition, Element
from arbitre.rulesets.bx.effects.effect import Aim, Effects
from arbitre.rulesets.bx.items.sentience import Sentience
from arbitre.rulesets.bx.magic.spells import SPELLS, Spell, same_name
from arbitre.rulesets.bx.treasure.magic_items import MapType
from arbitre.spelling import folded

MOST_RINGS = 2
MOST_ITEMS = 50
MOST_POWERS = 12
MOST_READERS = 20


class ItemKind(Choice):
    """What sort of thing a magic item is, which anyone can see."""

    ARMOR = auto()
    SHIELD = auto()
    WEAPON = auto()
    ARROWS = auto()
    BOLTS = auto()
    POTION = auto()
    RING = auto()
    ROD = auto()
    STAFF = auto()
    WAND = auto()
    SCROLL = auto()
    MAP = auto()
    MISCELLANEOUS = auto()


SHOT_FROM = {ItemKind.ARROWS: (Weapon.SHORT_BOW, Weapon.LONG_BOW), ItemKind.BOLTS: (Weapon.CROSSBOW,)}
DEFENSES = (ItemKind.ARMOR, ItemKind.SHIELD)
_WORN = (*DEFENSES, *SHOT_FROM, ItemKind.RING, ItemKind.MISCELLANEOUS)


class Bane(Input):
    """A weapon's greater bonus against some foes."""

    against: Name
    """A monster's id, which covers its leaders; one of its `kinds`; or `regenerating`."""
    bonus: Enchantment
    """What it gives instead of its usual bonus."""


class Power(Input):
    """Something that an item does when it is used. Give a `spell`, or else `effects`, a `name` or both."""

    spell: Name | None = None
    """The spell that it casts, by its id or name."""
    name: Name | None = None
    """What it is called, to tell it from the item's other powers."""
    effects: Effects = ()
    """Its uses. The first that suits the target is the one made."""

    @model_validator(mode="after")
    def _is_a_spell_or_its_own(self) -> Self:
        at_least_one(self, "spell", "name", "effects")
        only(self, not self.spell, "without spell", "name", "effects")
        if self.spell:
            with under("spell"):
                Spell.named(self.spell)
        return self

    def spell_for(self, magic: Magic | None) -> Spell | None:
        """Its spell, as this kind of caster knows it."""
        return Spell.model_validate({"id": self.spell}).as_cast_by(magic) if self.spell else None

    def called(self, item: "Item") -> Translated | str:
        """Its name for a sentence: that of its spell, or else the item's."""
        spell = self.spell_for(None)
        return spell.called(spell.reversed) if spell else item.worded()

    def answers_to(self, name: str) -> bool:
        """Whether a caller means it by this name."""
        if spell := self.spell_for(None):
            meant = SPELLS.find(name)
            same_spell = meant is not None and meant.as_cast_by(spell.magic).id == spell.id
            return same_spell and spell.is_reversed_name(name) == spell.reversed
        return same_name(name, self.name or "")


class Item(Entry):
    """A magic item."""

    kind: ItemKind = ItemKind.MISCELLANEOUS
    """What sort of thing it is."""
    identified: bool = True
    """Whether its owner knows what it is. One just found is not."""
    stowed: bool = False
    """Whether it is only carried. An item that is worn or wielded counts only while this is false."""
    charges: Annotated[int, Field(ge=0, le=1000)] | None = None
    """The charges, arrows or bolts left. The player should not be told an item's charges."""
    charge_dice: Notation | None = None
    """The dice for `charges`, rolled when it is found, added or first used without any."""
    weapon: Weapon | None = None
    """The weapon that it is in a fight."""
    armor: Armor | None = None
    """The suit, for ARMOR."""
    bonus: Enchantment = 0
    """Its enchantment: to armour class for a suit or shield, and to attack and damage for arms."""
    banes: Annotated[tuple[Bane, ...], Field(max_length=8)] = ()
    """Its greater bonuses."""
    flaming: bool = False
    """Whether the wounds that it deals are fire."""
    cursed: bool = False
    """Whether, once identified and in use, only magic can rid its owner of it. A scroll curses its reader."""
    cursed_to_unarmored: bool = False
    """Whether this suit or shield sets armour class to 9 [10] before Dexterity."""
    deceptive: bool = False
    """Whether trying it fails to identify it."""
    protection: Enchantment = 0
    """How much it improves its wearer's armour class."""
    save_bonus: Enchantment = 0
    """What it adds to its wearer's saves."""
    save_categories: Annotated[tuple[SaveCategory, ...], Field(max_length=5)] = ()
    """The only saves that get that bonus. Empty: all."""
    strength: Score | None = None
    """The Strength that its wearer has."""
    thac0: Thac0 | None = None
    """The THAC0 that its wearer has at worst."""
    speed: Speed | None = None
    """The base movement that its wearer has at least, in metres."""
    displacement: Annotated[int, Field(ge=0, le=10)] = 0
    """The penalty to melee attacks on its wearer."""
    regeneration: Annotated[int, Field(ge=0, le=10)] = 0
    """The hit points that its living wearer regains each round."""
    damage: Notation | None = None
    """The damage of its wearer's attacks, in place of 1d6. With variable damage, the weapon's is doubled instead."""
    extra_load: Annotated[int, Field(ge=0, le=10_000)] = 0
    """How many more coins of weight its wearer carries at each speed, by detailed encumbrance."""
    light: bool = False
    """Whether it gives its wielder light."""
    resists: Element | None = None
    """What its wearer resists: +2 to saves, 1 less damage a die, and none from an ordinary source."""
    powers: Annotated[tuple[Power, ...], Field(max_length=MOST_POWERS)] = ()
    """What it can do when used. A scroll's are its spells, and each goes when it is read."""
    spell_dice: Notation | None = None
    """How many spells it holds, each good for one use. They are rolled if `powers` is empty."""
    caster_level: Level | None = None
    """The level at which it casts spells. Absent: the lowest that can cast each."""
    reserved_for: Magic | None = None
    """The one kind of caster who can use it."""
    map: MapType | None = None
    """Where a MAP leads."""
    sentience: Sentience | None = None
    """A weapon's mind, if it has one."""
    deciphered_by: Annotated[tuple[Name, ...], Field(max_length=MOST_READERS)] = ()
    """The past owners who have deciphered an arcane scroll, and can read it if it comes back to them."""

    @model_validator(mode="after")
    def _fields_fit_the_kind(self) -> Self:
        kind = self.kind
        exactly_when(self, kind is ItemKind.ARMOR, "for ARMOR", "armor")
        exactly_when(self, kind is ItemKind.MAP, "for a MAP", "map")
        required(self, kind is ItemKind.WEAPON, "for a WEAPON", "weapon")
        only(self, kind in (ItemKind.WEAPON, ItemKind.STAFF), "to a WEAPON or a STAFF", "weapon")
        only(self, self.weapon or kind in SHOT_FROM, "to arms", "banes", "flaming")
        only(self, self.weapon or kind in (*DEFENSES, *SHOT_FROM), "to arms and armour", "bonus")
        only(self, kind in DEFENSES, "to ARMOR or a SHIELD", "cursed_to_unarmored")
        at_most_one(self, "bonus", "cursed_to_unarmored")
        only(self, self.weapon, "to a weapon", "sentience")
        only(self, kind is ItemKind.SCROLL, "to a SCROLL", "deciphered_by")
        counted = kind not in (ItemKind.POTION, ItemKind.SCROLL, ItemKind.MAP) and self.spell_dice is None
        if self.charges or self.charge_dice:
            only(self, counted, "to an item that spends charges", "charges", "charge_dice")
        only(self, self.save_bonus, "with saveBonus", "save_categories")
        lasting = (
            "stowed",
            "resists",
            "protection",
            "save_bonus",
            "strength",
            "thac0",
            "speed",
            "extra_load",
            "light",
        )
        bodily = ("displacement", "regeneration", "damage")
        only(self, self.is_worn(), "to an item that is worn or wielded", *lasting, *bodily)
        only(self, self.is_worn() or kind is ItemKind.SCROLL, "to what is worn, wielded or read", "cursed")
        return self

    def holds_spells(self) -> bool:
        """Whether each of its powers is a spell that can be used once."""
        return self.spell_dice is not None or (
            self.kind is ItemKind.SCROLL and any(each.spell for each in self.powers)
        )

    def is_in_cipher(self) -> bool:
        """Whether it is a scroll of spells that are not known to be a cleric's."""
        if not (self.kind is ItemKind.SCROLL and self.holds_spells()):
            return False
        spells = filter(None, (each.spell_for(Magic.ARCANE) for each in self.powers))
        written = {self.reserved_for} if self.reserved_for else {spell.magic for spell in spells}
        return written != {Magic.DIVINE}

    def is_poison(self) -> bool:
        """Whether it is a poisoned drink, of which a sip is as bad as a dose."""
        effects = (effect for power in self.powers for effect in power.effects)
        return self.kind is ItemKind.POTION and any(effect.element is Element.POISON for effect in effects)

    def is_magical(self) -> bool:
        """Whether it holds any magic. A map has none. Only a weapon or a store of spells outlasts its charges."""
        if self.charges == 0:
            return self.kind is ItemKind.WEAPON or self.spell_dice is not None
        return self.kind is not ItemKind.MAP

    def is_magic_ring(self) -> bool:
        """Whether it counts among the rings of which only two can work."""
        return self.kind is ItemKind.RING and self.is_magical()

    def lasting_condition(self) -> Condition | None:
        """What a ring puts on its wearer by being worn: its one power, if that has no cost and no time limit."""
        spends = self.charges is not None or self.charge_dice or self.spell_dice
        if self.kind is not ItemKind.RING or spends or len(self.powers) != 1:
            return None
        effect = next(iter(self.powers[0].effects), None)
        if not (effect and effect.condition) or effect.aim is not Aim.SELF or effect.duration or effect.save:
            return None
        return effect.condition.changed(cause=effect.condition.cause or self.name)

    def is_worn(self) -> bool:
        """Whether it is the sort of item that is worn or wielded."""
        return self.kind in _WORN or self.weapon is not None

    def shows_only_in_a_fight(self) -> bool:
        """Whether it takes a fight to identify it, as it does for arms and for the curse on armour."""
        return self.weapon is not None or self.kind in SHOT_FROM or (self.cursed and self.kind in DEFENSES)

    def is_stuck(self) -> bool:
        """Whether its curse has taken hold."""
        return self.cursed and self.identified and self.is_worn() and not self.stowed

    def shown(self) -> Translated | Phrase | str:
        """What its owner takes it for, as a value for a sentence."""
        if self.identified:
            return self.worded()
        looks = self.armor or (self.kind is ItemKind.WEAPON and self.weapon) or self.kind
        passes = self.cursed and self.kind in DEFENSES and not self.stowed
        return Phrase("seeming-item" if passes else "unknown-item", looks=looks)

    def bonus_against(self, foe: Collection[str]) -> int:
        """Its bonus against a foe known by these words."""
        words = set(map(folded, foe))
        if not self.is_magical():
            return 0
        return max((bane.bonus for bane in self.banes if folded(bane.against) in words), default=self.bonus)


ITEMS = ruleset.compendium(
    "items", Item, {"kind": lambda item: item.kind, "cursed": lambda item: item.cursed}
)
Items = Annotated[tuple[Item, ...], Field(max_length=MOST_ITEMS)]


def borne(items: Iterable[Item]) -> list[Item]:
    """The items that are worn or wielded. With a third ring on, only cursed rings count."""
    worn = [item for item in items if item.is_worn() and not item.stowed]
    if len(worn) > MOST_RINGS and sum(item.is_magic_ring() for item in worn) > MOST_RINGS:
        return [item for item in worn if item.kind is not ItemKind.RING or item.cursed]
    return worn


def in_use(items: Iterable[Item]) -> list[Item]:
    """The items whose magic is at work."""
    return [item for item in borne(items) if item.charges != 0 or item.is_magical()] if items else []


def is_one_ring_too_many(item: Item, items: Iterable[Item]) -> bool:
    """Whether this ring, once it is on, makes more than can work together."""
    worn = sum(other.is_magic_ring() and not other.stowed for other in items)
    return item.is_magic_ring() and worn + item.stowed > MOST_RINGS


def refuse_two_suits(items: Iterable[Item]) -> None:
    """Refuse a sheet that wears two magic suits, or two magic shields."""
    kinds = [item.kind for item in borne(items)]
    for kind in DEFENSES:
        if kinds.count(kind) > 1:
            raise BadInput("items", f"may hold only one {kind} that is not stowed")


def with_items(equipment: Equipment, items: Iterable[Item]) -> Equipment:
    """Equipment as it counts. A magic suit or shield replaces the ordinary one, and magic weapons come first."""
    worn = borne(items)
    arms = [item.weapon for item in sorted(worn, key=lambda item: not item.is_stuck()) if item.weapon]
    changes: dict[str, object] = {"weapons": (*arms, *equipment.weapons)}
    for item in worn:
        if item.kind is ItemKind.ARMOR:
            changes |= {"armor": item.armor, "armor_bonus": item.bonus, "cursed_to_unarmored": False}
        elif item.kind is ItemKind.SHIELD:
            changes |= {"shield": True, "shield_bonus": item.bonus}
        if item.kind in DEFENSES and item.is_stuck():
            changes["curse_revealed"] = True
    if any(item.cursed_to_unarmored for item in worn):
        changes["cursed_to_unarmored"] = True
    return equipment.model_copy(update=changes)


def arms_for(weapon: Weapon | None, items: Iterable[Item]) -> list[Item]:
    """The magic that an attack with this weapon uses: the weapon itself, and its arrows or bolts."""
    worn = sorted(borne(items), key=lambda item: not item.is_stuck())
    arms = [item for item in worn if weapon and item.weapon is weapon]
    shots = [item for item in worn if weapon in SHOT_FROM.get(item.kind, ()) and item.charges != 0]
    return arms[:1] + shots[:1]


def _looks(item: Item) -> set[str]:
    """The words for what an item looks like, in either language."""
    terms = [ruleset.catalogue(locale).sections["terms"] for locale in Locale]
    return {
        folded(word)
        for looks in (item.kind, item.weapon, item.armor)
        if looks
        for word in (looks.name, *(each[looks.__class__.__name__][looks.name] for each in terms))
    }


def answering_to(name: str, items: tuple[Item, ...]) -> list[int]:
    """Where a sheet holds the item of this name. One not yet identified also answers to its looks: `potion`."""
    entry = ITEMS.find(name)
    return [
        place
        for place, item in enumerate(items)
        if (entry and item.id == entry.id)
        or (same_name(item.name, name) and not (entry and item.id))
        or (not item.identified and folded(name) in _looks(item))
    ]


def places_of(name: str, items: tuple[Item, ...], field: str) -> list[int]:
    """The same places, or the refusal that lists what the sheet holds."""
    found = answering_to(name, items)
    if not found:
        known = (item.id or item.name if item.identified else item.kind.lower() for item in items)
        held = ", ".join(dict.fromkeys(known))
        raise BadInput(
            field,
            f"is not on the sheet, which holds {held or 'no magic item'}",
            french=f"n’est pas sur la fiche, qui {f'porte {held}' if held else 'ne porte aucun objet magique'}",
        )
    return found


def replaced(items: tuple[Item, ...], place: int, item: Item | None) -> tuple[Item, ...]:
    """The items, with one changed or gone."""
    return (*items[:place], *([item] if item else []), *items[place + 1 :])
