"""A sheet's wards, resistances and form, against what befalls it out of a fight."""

from typing import NamedTuple

from arbitre.engine import Play
from arbitre.rulesets.bx.characters.classes import Alignment, SaveCategory
from arbitre.rulesets.bx.effects.conditions import ConditionKind, Element
from arbitre.rulesets.bx.effects.creature import Harm, creature_of, form_of
from arbitre.rulesets.bx.effects.resistance import after_resistance
from arbitre.rulesets.bx.effects.rolls import roll_dice_of
from arbitre.rulesets.bx.items.item import in_use
from arbitre.rulesets.bx.monsters.immunities import always_saves, damage_taken, ignores, is_harmed, is_uncanny
from arbitre.rulesets.bx.monsters.monster import Trait
from arbitre.rulesets.bx.sheet import Character


class Threat(NamedTuple):
    """What is saved against, as far as a sheet's protections care."""

    category: SaveCategory | None
    magical: bool
    element: Element | None = None
    author: Alignment | None = None
    poison: bool = False

    def made_of(self) -> Element | None:
        """The element that the save is against."""
        return Element.POISON if self.poison else self.element

    def harm(self, dice: int = 0) -> Harm:
        """What its damage is made of."""
        return Harm(self.element, is_uncanny(self.category, self.magical), dice=dice)

    def roll(self, damage: str, play: Play) -> tuple[int, Harm]:
        """Roll its damage."""
        if self.element is None:
            return max(0, play.roll(damage, "damage")), self.harm()
        rolled, harm = roll_dice_of(self.harm(), damage, 1, play)
        return max(0, rolled), harm


def is_magical(category: SaveCategory | None, said: bool | None) -> bool:
    """Whether Wisdom counts against an effect."""
    return category in (SaveCategory.WANDS, SaveCategory.SPELLS) if said is None else said


def ask_for_what_protections_need(
    sheet: Character | None, threat: Threat, play: Play, *, saving: bool = True
) -> None:
    """Say which of a sheet's protections hang on what the caller has not told."""
    if not sheet:
        return
    kinds = {each.kind for each in sheet.conditions}
    resists = ConditionKind.RESISTANT in kinds or any(item.resists for item in in_use(sheet.items))
    if resists and not threat.made_of():
        play.explain("bx.condition", "resistance-uncounted")
    if (
        saving
        and not threat.author
        and not kinds.isdisjoint((ConditionKind.WARDED, ConditionKind.WARD_BROKEN))
    ):
        play.explain("bx.condition", "ward-uncounted")


def left_by_form(sheet: Character | None, damage: int, harm: Harm, play: Play) -> int:
    """What the immunities of a sheet's form leave of some damage. A slain form does not rise: it is lost."""
    victim = sheet and creature_of(sheet)
    if not (victim and victim.monster):
        return damage
    victim.monster = victim.monster.changed(regeneration=None)
    return damage_taken(victim, damage, harm, play)


def with_lasting_wounds(sheet: Character, damage: int = 0, element: Element | None = None) -> Character:
    """A sheet just hurt or healed, with the count of the wounds that its form cannot regenerate."""
    if not ((form := form_of(sheet.conditions)) and form.regeneration):
        return sheet
    victim = creature_of(sheet)
    if element in form.regeneration.stopped_by:
        lasting = min(sheet.max_hp, victim.state.lasting_damage + int(damage))
        victim.state = victim.state.changed(lasting_damage=lasting)
    return victim.as_sheet()


def resisted(sheet: Character | None, threat: Threat, damage: int, harm: Harm, play: Play) -> int:
    """What a sheet's resistances, and those of its form, leave of damage. Of no known element, it gets through."""
    if not sheet:
        return damage
    if not harm.element:
        halves = (form := form_of(sheet.conditions)) and Trait.HALF_DAMAGE in form.traits
        return left_by_form(sheet, damage, Harm(magical=True), play) if halves else damage
    victim = creature_of(sheet)
    if victim.monster and ignores(victim.monster, harm.element, magical=threat.magical):
        play.explain("bx.monster-immunities", who=victim.label)
        return 0
    left = after_resistance(victim, damage, harm)
    if left != damage:
        play.explain("bx.condition", "resisted", who=victim.label, damage=left)
    return left_by_form(sheet, left, harm, play)


def is_sure(sheet: Character | None, threat: Threat, play: Play) -> bool:
    """Whether a sheet has the form of a monster that cannot fail this save."""
    victim = sheet and creature_of(sheet)
    if not (victim and victim.monster):
        return False
    sure = any(
        always_saves(victim, element) or ignores(victim.monster, element, magical=threat.magical)
        for element in (threat.made_of(), threat.element)
    )
    sure |= threat.poison and not is_harmed(victim.monster, threat.harm()._replace(element=Element.POISON))
    if sure:
        play.explain("bx.monster-immunities", "form", who=victim.label)
    return sure
