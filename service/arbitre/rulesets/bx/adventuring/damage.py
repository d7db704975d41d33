"""Taking damage, dying, and the gear that is destroyed with its owner."""

from collections.abc import Iterator
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Notation, Play, Result
from arbitre.engine.checks import exactly_one, exactly_when, only
from arbitre.rulesets.bx.adventuring.falling import FallMeters, falling_damage
from arbitre.rulesets.bx.adventuring.protections import (
    Threat,
    ask_for_what_protections_need,
    is_magical,
    left_by_form,
    resisted,
    with_lasting_wounds,
)
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Enchantment, LivingHitPoints, SaveTarget
from arbitre.rulesets.bx.characters.classes import SaveCategory
from arbitre.rulesets.bx.characters.equipment import Equipment
from arbitre.rulesets.bx.effects.conditions import Element
from arbitre.rulesets.bx.effects.creature import Harm, nature_of
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.items.destruction import ItemSaves
from arbitre.rulesets.bx.items.item import ITEMS, Item, ItemKind, answering_to
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed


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
    """The magic items that would then have to save. Those on a sheet need no listing."""
    save_target: SaveTarget | None = None
    """The owner's value in that category, when there is no sheet."""
    element: Element | None = None
    """With `character`: what the damage is made of, for a resistance on the sheet."""
    magical: bool = False
    """With `element`: whether it comes from magic. For a breath, give `destructive` as BREATH instead."""

    @model_validator(mode="after")
    def _one_victim_and_one_blow(self) -> Self:
        exactly_one(self, "hp", "character")
        exactly_one(self, "damage", "fall_meters")
        only(self, self.damage, "with damage", "destructive", "element")
        only(self, self.character, "with character", "element")
        only(self, self.element, "with element", "magical")
        only(self, self.destructive, "with destructive", "magic_items")
        exactly_when(
            self, self.magic_items and not self.character, "for magic items without a sheet", "save_target"
        )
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
    """Whether all ordinary equipment is gone. The sheet keeps only the magic that saved."""
    items_saved: tuple[str, ...]
    """The magic items that made their save. A sheet's are named like `CHAINMAIL` and `SHIELD`."""
    items_destroyed: tuple[str, ...]
    """Those that failed it."""


def _enchanted(worn: Equipment) -> Iterator[Item]:
    """An enchanted suit and shield, as items that answer to their looks."""
    if worn.armor and (worn.armor_bonus or worn.cursed_to_unarmored):
        yield Item(
            name="Armour", kind=ItemKind.ARMOR, armor=worn.armor, bonus=worn.armor_bonus, identified=False
        )
    if worn.shield_bonus:
        yield Item(name="Shield", kind=ItemKind.SHIELD, bonus=worn.shield_bonus, identified=False)


def _is_piece(listed: ItemAtRisk, piece: Item) -> bool:
    if entry := ITEMS.find(listed.name):
        return (entry.kind, entry.armor, entry.bonus) == (piece.kind, piece.armor, piece.bonus)
    return listed.bonus in (0, piece.bonus) and bool(answering_to(listed.name, (piece,)))


def _off_the_sheet(blow: DamageInput) -> Iterator[ItemAtRisk]:
    """The listed items, less those in the sheet's `items` or `equipment`, which save with the sheet."""
    sheet = blow.character
    held = [item for item in sheet.items if item.is_magical()] if sheet else []
    worn = list(_enchanted(sheet.equipment)) if sheet else []
    for listed in blow.magic_items:
        if places := answering_to(listed.name, tuple(held)):
            del held[places[0]]
        elif piece := next((each for each in worn if _is_piece(listed, each)), None):
            worn.remove(piece)
        else:
            yield listed


@ruleset.operation(
    rules=[
        "bx.damage-and-death",
        "bx.condition",
        "bx.falling",
        "bx.item-destruction",
        "bx.monster-immunities",
    ],
    example=DamageInput(hp=9, fall_meters=6),
)
def damage(blow: DamageInput, play: Play) -> DamageResult:
    """Take damage, or a fall.

    Draws the damage; then, after a destructive death, a d20 for each magic item in order, then for a sheet's
    enchanted armour and shield, then for each of its `items`.
    """
    sheet = blow.character
    if sheet:
        refuse_unless_able(sheet, Deed.LIVE)
    leave_to_referee([sheet], play)
    if blow.damage:
        threat = Threat(blow.destructive, blow.magical or is_magical(blow.destructive, None), blow.element)
        ask_for_what_protections_need(sheet, threat, play, saving=False)
        hurt = resisted(sheet, threat, *threat.roll(blow.damage, play), play)
    else:
        hurt = left_by_form(sheet, falling_damage(blow.fall_meters or 0, play), Harm(), play)
    hp = max(0, (sheet.hp if sheet else blow.hp or 0) - hurt)
    dead = hp == 0
    play.explain("bx.damage-and-death", damage=hurt, hp=hp, dead=dead)
    target = (
        nature_of(sheet).saves.against(blow.destructive) if sheet and blow.destructive else blow.save_target
    )
    item_saves = ItemSaves(target or 0)
    if dead and blow.destructive:
        play.explain("bx.item-destruction")
        for item in _off_the_sheet(blow):
            item_saves.survives(item.name, item.name, item.bonus, play)
        sheet = sheet and item_saves.sheet_left(sheet, play)
    play.conclude("damage", damage=hurt, hp=hp, dead=dead)
    return DamageResult(
        damage=hurt,
        hp=hp,
        dead=dead,
        character=sheet
        and with_lasting_wounds(
            sheet.wounded(sheet.hp - int(hp), by_poison=blow.element is Element.POISON), hurt, blow.element
        ),
        gear_destroyed=dead and blow.destructive is not None,
        items_saved=tuple(item_saves.saved),
        items_destroyed=tuple(item_saves.destroyed),
    )
