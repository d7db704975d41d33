"""The character sheet, which goes into an operation and comes back changed."""

from collections import Counter
from collections.abc import Collection
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from arbitre.engine import Name, Sheet, derived
from arbitre.engine.checks import exactly_one, needed, only
from arbitre.errors import BadInput
from arbitre.rulesets.bx.bounds import MAX_LEVEL, MAX_XP, Gold, HitPoints, Level, LivingHitPoints
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE, Abilities, Modifiers, modifiers_of
from arbitre.rulesets.bx.characters.classes import CLASSES, Class, ClassTable, Magic, SaveCategory, Saves
from arbitre.rulesets.bx.characters.classes import Alignment as Alignment
from arbitre.rulesets.bx.characters.equipment import Equipment, Weapon, basic_speed
from arbitre.rulesets.bx.combat.armor_class import to_ascending
from arbitre.rulesets.bx.combat.attack_matrix import matrix_row
from arbitre.rulesets.bx.effects.conditions import (
    ENDED_BY_A_WOUND,
    ConditionKind,
    Conditions,
    just_poisoned,
    with_sapping_costed,
)
from arbitre.rulesets.bx.items.item import (
    Item,
    ItemKind,
    Items,
    arms_for,
    borne,
    in_use,
    refuse_two_suits,
    with_items,
)
from arbitre.rulesets.bx.magic.spells import Spell, Spells
from arbitre.rulesets.bx.states import Deed, State, ban_on, refuse_unable, states_among, states_under

RestCarried = Annotated[int, Field(ge=0, le=9)]
Languages = Annotated[tuple[Name, ...], Field(max_length=20)]


def overfull_level(spells: tuple[Spell, ...], slots: tuple[int, ...]) -> tuple[int, int] | None:
    """The first spell level with more spells than slots, and its slots."""
    room = dict(enumerate(slots, 1))
    for level, count in sorted(Counter(spell.level for spell in spells).items()):
        if count > room.get(level, 0):
            return level, room.get(level, 0)
    return None


def within_slots(spells: tuple[Spell, ...], slots: tuple[int, ...]) -> tuple[Spell, ...]:
    """The first spells of each level, as far as there are slots for them."""
    room, kept = Counter(dict(enumerate(slots, 1))), []
    for spell in spells:
        room[spell.level] -= 1
        if room[spell.level] >= 0:
            kept.append(spell)
    return tuple(kept)


class Character(Sheet):
    """An adventurer. Give one of `characterClass` and `customClass`."""

    name: Name | None = None
    """What the character is called."""
    character_class: Class | None = None
    """One of the seven classes."""
    custom_class: ClassTable | None = None
    """A class of the caller's own."""
    level: Level = 1
    """The experience level."""
    xp: Annotated[int, Field(ge=0, le=MAX_XP)] = 0
    """Experience points: at least what the level takes."""
    alignment: Alignment = Alignment.NEUTRAL
    """The alignment, which also sets the one alignment language known."""
    abilities: Abilities = Abilities()
    """The six scores."""
    max_hp: LivingHitPoints
    """Hit points when unhurt."""
    hp: HitPoints
    """Hit points left. At 0 the character is dead."""
    hp_by_level: Annotated[tuple[HitPoints, ...], Field(max_length=MAX_LEVEL)] = ()
    """The hit points that each level brought, if known: energy drain takes back the last."""
    equipment: Equipment = Equipment()
    """What is worn and carried."""
    items: Items = ()
    """Magic items. A magic suit or shield in use replaces that of `equipment`, and magic weapons come first."""
    light_turns: Annotated[int, Field(ge=0, le=24)] = 0
    """The turns that the torch or lantern in hand will still burn."""
    torches_burnt: Annotated[int, Field(ge=0, le=5)] = 0
    """How many torches are gone from the bundle of six that is open."""
    gold: Gold = 0
    """Money, in gold pieces."""
    languages: Languages = ()
    """Languages known besides Common and the alignment language."""
    spell_book: Spells = ()
    """The spells in an arcane caster's book."""
    memorized: Spells = ()
    """The spells in memory, one entry for each copy."""
    rest_carried: RestCarried = 0
    """With slowed healing: the days of rest so far, of those that a roll takes."""
    conditions: Conditions = ()
    """What spells, monsters and items have left on the character, each with its cause and the time left."""

    @field_validator("spell_book", "memorized")
    @classmethod
    def _spells_are_the_class_s_own(
        cls, spells: tuple[Spell, ...], info: ValidationInfo
    ) -> tuple[Spell, ...]:
        listed = info.data.get("character_class")
        table = CLASSES[listed] if listed else info.data.get("custom_class")
        return tuple(spell.as_cast_by(table.magic) for spell in spells) if table else spells

    @model_validator(mode="after")
    def _figures_agree(self) -> Self:
        exactly_one(self, "character_class", "custom_class")
        table = self.class_table()
        if self.xp < table.at(self.level).xp:
            raise BadInput("xp", f"level {self.level} takes at least {table.at(self.level).xp} XP")
        if self.xp > self.xp_ceiling():
            raise BadInput("xp", f"is enough for two levels above level {self.level}")
        if self.hp > self.max_hp:
            raise BadInput("hp", "cannot be above maxHp")
        if len(self.hp_by_level) not in (0, self.level):
            raise BadInput("hpByLevel", "must have one entry for each level, or none")
        if self.items:
            refuse_two_suits(self.items)
        only(self, table.magic is Magic.ARCANE, "to an arcane caster", "spell_book")
        only(self, table.magic, "to a class that casts spells", "memorized")
        if self.memorized and (excess := overfull_level(self.memorized, table.at(self.level).spell_slots)):
            raise BadInput("memorized", f"has room for {excess[1]} of spell level {excess[0]}")
        return self

    def class_table(self) -> ClassTable:
        """The class, whoever defined it."""
        listed = self.character_class
        return CLASSES[listed] if listed else class_table(None, self.custom_class)

    def xp_ceiling(self) -> int:
        """The most experience that is still short of two more levels."""
        levels = self.class_table().levels
        return levels[self.level + 1].xp - 1 if self.level + 2 <= len(levels) else MAX_XP

    def slots(self, spell_level: int) -> int:
        """How many spells of one level can be held in memory."""
        slots = self.class_table().at(self.level).spell_slots
        return slots[spell_level - 1] if spell_level <= len(slots) else 0

    def without(self, *kinds: ConditionKind) -> Self:
        """The sheet, rid of conditions of these kinds."""
        left = tuple(each for each in self.conditions if each.kind not in kinds)
        return self if left == self.conditions else self.changed(conditions=left)

    def holding(self, items: tuple[Item, ...]) -> Self:
        """The sheet with these magic items.

        What a ring has put on its wearer ends when the ring stops working, and lost Strength counts from the new score.
        """
        ended = {item.name for item in borne(self.items) if item.kind is ItemKind.RING}
        ended -= {item.name for item in borne(items)}
        # A charm is the work of another's ring.
        left = tuple(
            each for each in self.conditions if each.cause not in ended or each.kind is ConditionKind.CHARMED
        )
        after = self.changed(items=items, conditions=left)
        if (strength := after.scores().strength) == self.scores().strength:
            return after
        return after.changed(conditions=with_sapping_costed(left, strength))

    def wounded(self, damage: int, *, by_poison: bool = False) -> Self:
        """The sheet after damage out of a fight. A wound ends sleep and concentration, and death all else."""
        if damage >= self.hp:
            return self.killed(by_poison=by_poison)
        return self.changed(hp=self.hp - damage).without(*ENDED_BY_A_WOUND) if damage else self

    def killed(self, *, by_poison: bool = False) -> Self:
        """The sheet of one who has just died."""
        return self.changed(hp=0, conditions=(just_poisoned(None),) * by_poison)

    def worn(self) -> Equipment:
        """The equipment as it counts, with the magic arms and armour in use."""
        return with_items(self.equipment, self.items) if self.items else self.equipment

    def scores(self) -> Abilities:
        """The abilities as they count. Where two items set Strength, a curse prevails."""
        items = [item for item in in_use(self.items) if item.strength] if self.items else ()
        if not items:
            return self.abilities
        return self.abilities.changed(strength=max(items, key=lambda item: item.cursed).strength)

    def enchantment(self, weapon: Weapon | None, foe: Collection[str] = ()) -> int:
        """What magic adds to an attack with this weapon and to its damage. `foe`: the target's id and traits."""
        return sum(item.bonus_against(foe) for item in arms_for(weapon, self.items)) if self.items else 0

    def save_bonus(self, category: SaveCategory | None) -> int:
        """What magic items add to a save. Of those that displace their wearer, only the best counts."""
        items = [
            item
            for item in in_use(self.items)
            if not item.save_categories or category in item.save_categories
        ]
        displaced = max((item.save_bonus for item in items if item.displacement), default=0)
        return displaced + sum(item.save_bonus for item in items if not item.displacement)

    def speed_with_items(self, speed: int) -> int:
        """A base movement, or that which a magic item grants if it is greater."""
        return max([speed, *(item.speed for item in in_use(self.items) if item.speed)])

    def magic_protection(self) -> int:
        """What magic items other than armour and shields take off armour class."""
        return sum(item.protection for item in in_use(self.items))

    def armor_class_with(self, weapon: Weapon | None) -> int:
        """Descending armour class while this weapon is in hand."""
        worn, dexterity = self.worn(), ABILITY_TABLE[self.abilities.dexterity].modifier
        return worn.protection() + worn.shield_lost_to(weapon) - dexterity - self.magic_protection()

    @derived
    def modifiers(self) -> Modifiers:
        """What the six scores are worth."""
        return modifiers_of(self.scores())

    @derived
    def armor_class(self) -> int:
        """Descending armour class, with armour, Dexterity, and a shield unless the weapon in hand takes two.

        Conditions are left out: a fight or a trap adds them.
        """
        return self.armor_class_with(self.worn().first_weapon())

    @derived
    def ascending_armor_class(self) -> int:
        """The same armour class, for tables that count upward."""
        return to_ascending(self.armor_class)

    @derived
    def thac0(self) -> int:
        """The roll that hits armour class 0."""
        granted = [item.thac0 for item in in_use(self.items) if item.thac0 is not None]
        return min([self.class_table().at(self.level).thac0, *granted])

    @derived
    def attack_bonus(self) -> int:
        """What is added to the d20 against an ascending armour class."""
        return to_ascending(self.thac0)

    @derived
    def attack_values(self) -> tuple[int, ...]:
        """The rolls that hit armour class 9, 8 and so on down to 0."""
        return matrix_row(self.thac0)

    @derived
    def saves(self) -> Saves:
        """The saving throws."""
        return self.class_table().at(self.level).saves

    @derived
    def spell_slots(self) -> tuple[int, ...]:
        """Spells memorised at once, from spell level 1."""
        return self.class_table().at(self.level).spell_slots

    @derived
    def speed(self) -> int:
        """Base movement in metres, by basic encumbrance and without treasure."""
        return self.speed_with_items(basic_speed(self.worn().armor, laden=False))

    @derived
    def xp_percent(self) -> int:
        """How the prime requisites change the experience earned, in percent."""
        return self.class_table().xp_percent(self.abilities)

    @derived
    def xp_to_next_level(self) -> int:
        """The experience still missing for the next level: 0 at the class's last."""
        levels = self.class_table().levels
        return max(0, levels[self.level].xp - self.xp) if self.level < len(levels) else 0


_ONLY_IN_A_FIGHT = (ConditionKind.CHARMED, ConditionKind.WALLED_OFF)


def class_table(listed: Class | None, custom: ClassTable | None) -> ClassTable:
    """The table of whichever class an input gave."""
    if listed is not None:
        return CLASSES[listed]
    return needed(custom, "character_class", "unless customClass is given")


def refuse_the_dead(character: Character) -> None:
    """Refuse a character at 0 hit points, on whom nothing in the core rules acts."""
    refuse_unable(Deed.LIVE, () if character.hp else (State.DEAD,))


def states_out_of_a_fight(conditions: Conditions) -> list[State]:
    """The states that conditions put a creature in. A charm or a wall disables it only in a fight."""
    binding = [each for each in conditions if each.kind not in _ONLY_IN_A_FIGHT]
    milder = states_among(each.kind for each in conditions if each.kind in _ONLY_IN_A_FIGHT)
    return states_under(binding) + milder


def states_of(character: Character) -> list[State]:
    """The states that a character is in, out of a fight."""
    return states_out_of_a_fight(character.conditions) if character.hp else [State.DEAD]


def is_alive(character: Character) -> bool:
    """Whether a character still counts in a party, being neither dead nor stone."""
    return not ban_on(Deed.LIVE, states_of(character))


def refuse_unless_able(character: Character, deed: Deed = Deed.ACT, *more: Deed) -> None:
    """Refuse the first of these deeds that death or a condition rules out."""
    states = states_of(character)
    for each in (deed, *more):
        refuse_unable(each, states)
