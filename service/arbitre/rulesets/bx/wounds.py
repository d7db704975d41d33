"""Losing hit points, and getting them back."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Notation, Phrase, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.classes import SaveCategory
from arbitre.rulesets.bx.equipment import Armor, Equipment
from arbitre.rulesets.bx.experience import refuse_the_dead
from arbitre.rulesets.bx.fields import (
    Enchantment,
    HitPoints,
    LivingHitPoints,
    SaveTarget,
    exactly_one,
    only,
    required,
    together,
)
from arbitre.rulesets.bx.sheet import Character

METERS_PER_FALLING_DIE = 3
FallMeters = Annotated[float, Field(ge=0, le=1000)]


def falling_damage(meters: float, play: Play) -> int:
    """1d6 for each full 3 metres."""
    dice = int(meters // METERS_PER_FALLING_DIE)
    hurt = play.sum(dice, 6, "falling") if dice else 0
    play.explain("bx.falling", meters=meters, dice=dice, damage=hurt)
    return hurt


class ItemAtRisk(Input):
    """A magic item that the victim carries."""

    name: Name
    """What it is."""
    bonus: Enchantment = 0
    """Its combat bonus, which it adds to its save."""


class DamageInput(Input):
    """Someone getting hurt. Give one of `hp` and `character`, and one of `damage` and `fallMeters`."""

    hp: LivingHitPoints | None = None
    """Hit points before the blow."""
    character: Character | None = None
    """The victim's sheet."""
    damage: Notation | None = None
    """The damage, as dice or a number."""
    fall_meters: FallMeters | None = None
    """The height of a fall onto a hard surface."""
    destructive: SaveCategory | None = None
    """For a spell or special attack that destroys a dead victim's gear: the category that items save in."""
    magic_items: Annotated[tuple[ItemAtRisk, ...], Field(max_length=50)] = ()
    """The magic items that would then have to save. A sheet's enchanted armour and shield need no listing."""
    save_target: SaveTarget | None = None
    """The owner's value in that category, when there is no sheet."""

    @model_validator(mode="after")
    def _one_victim_and_one_blow(self) -> Self:
        exactly_one(self, "hp", "character")
        exactly_one(self, "damage", "fall_meters")
        only(self, self.damage, "with damage", "destructive")
        only(self, self.destructive, "with destructive", "magic_items")
        only(self, self.magic_items and not self.character, "to magic items without a sheet", "save_target")
        if self.magic_items and not self.character:
            required(self, "for magic items without a sheet", "save_target")
        return self


class DamageResult(Result):
    """What is left of the victim."""

    damage: int
    """The damage taken."""
    hp: int
    """Hit points left."""
    dead: bool
    """Whether they are down to 0."""
    character: Character | None
    """The sheet, if one was given."""
    gear_destroyed: bool
    """Whether all ordinary equipment is gone. The sheet keeps only enchanted armour that saved."""
    items_saved: tuple[str, ...]
    """The magic items that made their save. A sheet's are named like `CHAINMAIL` and `SHIELD`."""
    items_destroyed: tuple[str, ...]
    """Those that failed it."""


@dataclass(slots=True)
class _Wreckage:
    target: int
    saved: list[str] = field(default_factory=list)
    destroyed: list[str] = field(default_factory=list)

    def spares(self, name: str, label: str | Armor | Phrase, bonus: int, play: Play) -> bool:
        total = play.die(20, "item-save") + max(0, bonus)
        holds = total >= self.target
        (self.saved if holds else self.destroyed).append(name)
        play.explain("bx.item-destruction", "save", item=label, total=total, target=self.target, holds=holds)
        return holds

    def left_of(self, worn: Equipment, play: Play) -> Equipment:
        left = Equipment()
        enchanted = worn.armor_bonus or worn.cursed_to_unarmored
        if worn.armor and enchanted and self.spares(worn.armor.value, worn.armor, worn.armor_bonus, play):
            left = left.changed(
                armor=worn.armor, armor_bonus=worn.armor_bonus, cursed_to_unarmored=worn.cursed_to_unarmored
            )
        if worn.shield_bonus and self.spares("SHIELD", Phrase("shield"), worn.shield_bonus, play):
            left = left.changed(shield=True, shield_bonus=worn.shield_bonus)
        return left.changed(curse_revealed=worn.curse_revealed and left.is_cursed())


@ruleset.operation(
    rules=["bx.damage-and-death", "bx.falling", "bx.item-destruction"],
    example=DamageInput(hp=9, fall_meters=6),
)
def damage(blow: DamageInput, play: Play) -> DamageResult:
    """Take damage, or a fall.

    Draws the damage; then, after a destructive death, a d20 for each magic item in order, then for a sheet's
    enchanted armour and shield.
    """
    sheet = blow.character
    if sheet:
        refuse_the_dead(sheet)
    hurt = (
        max(0, play.roll(blow.damage, "damage"))
        if blow.damage
        else falling_damage(blow.fall_meters or 0, play)
    )
    hp = max(0, (sheet.hp if sheet else blow.hp or 0) - hurt)
    dead = hp == 0
    play.explain("bx.damage-and-death", damage=hurt, hp=hp, dead=dead)
    target = sheet.saves.against(blow.destructive) if sheet and blow.destructive else blow.save_target or 0
    wreckage = _Wreckage(target)
    if dead and blow.destructive:
        play.explain("bx.item-destruction")
        for item in blow.magic_items:
            wreckage.spares(item.name, item.name, item.bonus, play)
        sheet = sheet and sheet.changed(equipment=wreckage.left_of(sheet.equipment, play))
    play.conclude("damage", damage=hurt, hp=hp, dead=dead)
    return DamageResult(
        damage=hurt,
        hp=hp,
        dead=dead,
        character=sheet and sheet.changed(hp=int(hp)),
        gear_destroyed=dead and blow.destructive is not None,
        items_saved=tuple(wreckage.saved),
        items_destroyed=tuple(wreckage.destroyed),
    )


_Days = Annotated[int, Field(ge=0, le=365)]


class HealInput(Input):
    """Someone recovering. Give `hp` and `maxHp`, or `character`."""

    hp: HitPoints | None = None
    """Hit points now."""
    max_hp: LivingHitPoints | None = None
    """Hit points when unhurt."""
    character: Character | None = None
    """The patient's sheet."""
    days: _Days = 0
    """Days of rest."""
    interrupted_days: _Days = 0
    """How many of them were interrupted, and so heal nothing."""
    magic: Notation | None = None
    """Magical healing, as dice or a number."""
    slowed: bool = False
    """Whether a curse makes rest take twice as long, and halves magical healing."""

    @model_validator(mode="after")
    def _one_patient(self) -> Self:
        together(self, "hp", "max_hp")
        exactly_one(self, "hp", "character")
        if (self.hp or 0) > (self.max_hp or 0):
            raise BadInput("hp", "cannot be above maxHp")
        if self.interrupted_days > self.days:
            raise BadInput("interruptedDays", "cannot be more than days")
        return self


class HealResult(Result):
    """The patient, mended."""

    healed: int
    """Hit points regained."""
    hp: int
    """Hit points now."""
    fully_healed: bool
    """Whether they are back to the maximum."""
    character: Character | None
    """The sheet, if one was given."""


@ruleset.operation(
    rules=["bx.healing", "bx.cursed-scroll", "bx.damage-and-death"], example=HealInput(hp=2, max_hp=9, days=3)
)
def heal(patient: HealInput, play: Play) -> HealResult:
    """Recover hit points by rest, by magic, or both.

    Draws the magical healing, then a d3 for each full day of rest.
    """
    sheet = patient.character
    before, most = (sheet.hp, sheet.max_hp) if sheet else (patient.hp or 0, patient.max_hp or 0)
    if before == 0:
        raise ruleset.forbids("bx.damage-and-death")
    days, gain = patient.days - patient.interrupted_days, 0
    if patient.slowed:
        play.explain("bx.cursed-scroll", "slow-healing")
    if patient.magic:
        gain = max(0, play.roll(patient.magic, "healing"))
        gain = gain // 2 if patient.slowed else gain
        play.explain("bx.healing", "magic", gain=gain)
    if patient.days:
        dice = days // 2 if patient.slowed else days
        rested = play.sum(dice, 3, "healing") if dice else 0
        play.explain("bx.healing", "rest", days=days, gain=rested)
        gain = gain + rested
    hp = min(most, before + gain)
    play.conclude("heal", healed=hp - before, hp=hp, most=most)
    return HealResult(
        healed=hp - before, hp=hp, fully_healed=hp == most, character=sheet and sheet.changed(hp=int(hp))
    )
