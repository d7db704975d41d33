"""The gear that is destroyed with its owner."""

from dataclasses import dataclass, field

from arbitre.engine import Phrase, Play, Translated
from arbitre.rulesets.bx.characters.equipment import Armor, Equipment
from arbitre.rulesets.bx.items.item import Item
from arbitre.rulesets.bx.sheet import Character


@dataclass(slots=True)
class ItemSaves:
    """The saves of one victim's magic items, against the victim's own value."""

    target: int
    saved: list[str] = field(default_factory=list)
    destroyed: list[str] = field(default_factory=list)

    def survives(self, name: str, label: str | Armor | Phrase | Translated, bonus: int, play: Play) -> bool:
        """Roll one item's save."""
        total = play.die(20, "item-save") + max(0, bonus)
        holds = total >= self.target
        (self.saved if holds else self.destroyed).append(name)
        play.explain("bx.item-destruction", "save", item=label, total=total, target=self.target, holds=holds)
        return holds

    def _items_left(self, items: tuple[Item, ...], play: Play) -> tuple[Item, ...]:
        return tuple(
            item
            for item in items
            if item.is_magical()
            and self.survives(item.name, item.worded(), item.bonus or item.protection, play)
        )

    def _equipment_left(self, worn: Equipment, play: Play) -> Equipment:
        left = Equipment()
        enchanted = worn.armor_bonus or worn.cursed_to_unarmored
        if worn.armor and enchanted and self.survives(worn.armor.value, worn.armor, worn.armor_bonus, play):
            left = left.changed(
                armor=worn.armor, armor_bonus=worn.armor_bonus, cursed_to_unarmored=worn.cursed_to_unarmored
            )
        if worn.shield_bonus and self.survives("SHIELD", Phrase("shield"), worn.shield_bonus, play):
            left = left.changed(shield=True, shield_bonus=worn.shield_bonus)
        return left.with_stuck(suit=worn.suit_is_stuck(), shield=worn.shield_is_stuck())

    def sheet_left(self, sheet: Character, play: Play) -> Character:
        """The sheet, with only the magic that saves."""
        return sheet.changed(
            equipment=self._equipment_left(sheet.equipment, play),
            items=self._items_left(sheet.items, play),
            light_turns=0,
            torches_burnt=0,
        )
