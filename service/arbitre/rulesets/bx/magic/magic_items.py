"""Drinking potions, wearing rings, and waving wands."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.engine.checks import at_most_one, exactly_one, only, reads_only, together
from arbitre.errors import BadInput
from arbitre.rulesets.bx.adventuring.time import ROUNDS_PER_TURN
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import Magic
from arbitre.rulesets.bx.effects.conditions import ENDED_BY_ACTING, ConditionKind
from arbitre.rulesets.bx.effects.inflict import EFFECT_RULES
from arbitre.rulesets.bx.items.item import MOST_RINGS, ItemKind, is_one_ring_too_many, replaced
from arbitre.rulesets.bx.items.use import (
    ITEM_RULES,
    find_usable,
    reveals_its_user,
    spend_item,
    works_on_others,
)
from arbitre.rulesets.bx.items.wearing import find, tried
from arbitre.rulesets.bx.magic.targets import (
    DaysDead,
    changes_since,
    is_sealed,
    let_loose,
    refuse_the_long_dead,
    refuse_the_user_as_a_target,
    who_is,
)
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed
from arbitre.rulesets.bx.treasure.magic_items import ItemForm, roll_charges

SICK_TURNS = 3


class Usable(Choice):
    """A magic item that is neither a scroll nor arms or armour."""

    POTION = auto()
    RING = auto()
    ROD = auto()
    STAFF = auto()
    WAND = auto()
    MISCELLANEOUS = auto()


_USED_UP = (ItemKind.POTION, ItemKind.SCROLL)
_CHARGED = (Usable.ROD, Usable.STAFF, Usable.WAND)


class UseMagicItemInput(Input):
    """Someone using a magic item. Give `character` and `name`, or else `item` and the facts that bear on it."""

    item: Usable | None = None
    """What it is, without a sheet."""
    user_magic: Magic | None = None
    """The kind of spells that the user casts, if any."""
    reserved_for: Magic | None = None
    """The one kind of caster that its description allows."""
    already_acted: bool = False
    """Whether the user has done anything else this round, activating this item included."""
    retainer_on_trial: bool = False
    """Whether a retainer is asked to try an unknown item without being allowed to keep it."""
    charges: Annotated[int, Field(ge=0, le=1000)] | None = None
    """The charges in a rod, staff or wand. Absent: it was just found, and they are rolled."""
    sip: bool = False
    """Whether a potion is only tasted, to identify it."""
    instant_or_permanent: bool = False
    """Whether the potion's effect has no duration."""
    under_another_potion: bool = False
    """Whether another potion with a duration is still at work."""
    other_rings: Annotated[int, Field(ge=0, le=20)] = 0
    """The magic rings already worn."""
    hand_taken: bool = False
    """Whether the ring goes on a hand that already has one."""
    cursed: bool = False
    """Whether the ring is cursed, and so works whatever else is worn."""
    character: Character | None = None
    """The user's sheet, which holds the item."""
    name: Name | None = None
    """The item's id or name. One not yet identified also answers to its looks, such as `potion`."""
    power: Name | None = None
    """Which of a staff's powers or a scroll's spells. Absent: a scroll's first."""
    targets: Annotated[tuple[Character, ...], Field(max_length=24)] = ()
    """The other characters that it is used on. Absent: the user, unless it harms. Use it on monsters in a fight."""
    days_dead: DaysDead = 0
    """For raising the dead: how long the target has been dead. The limit goes by the item's `casterLevel`."""
    use: Name | None = None
    """Which use of the item's spell, where it has several: `scant` for Teleport."""
    form: Name | None = None
    """The monster that Polymorph Others makes of its target. Absent: a giant rat."""

    @model_validator(mode="after")
    def _options_fit_the_item(self) -> Self:
        exactly_one(self, "item", "character")
        together(self, "character", "name")
        choices = ("power", "targets", "days_dead", "use", "form")
        if self.character:
            reads_only(self, "a sheet's item", needs=("character", "name"), takes=(*choices, "sip"))
            only(self, not self.sip, "without sip", *choices)
            refuse_the_user_as_a_target(self.character, self.targets)
            return self
        only(self, False, "with character", *choices)
        only(self, self.item in _CHARGED, "to a rod, staff or wand", "charges")
        only(
            self,
            self.item is Usable.POTION,
            "to a POTION",
            "sip",
            "instant_or_permanent",
            "under_another_potion",
        )
        only(self, self.item is Usable.RING, "to a RING", "other_rings", "cursed")
        if self.item is Usable.WAND and self.reserved_for is Magic.DIVINE:
            raise BadInput("reservedFor", "a wand is always for arcane casters")
        only(self, self.other_rings, "with otherRings", "hand_taken")
        at_most_one(self, "sip", "instant_or_permanent")
        return self


class UseMagicItemResult(Result):
    """What comes of it."""

    works: bool
    """Whether its magic takes effect."""
    charges_left: int | None = None
    """The charges left. At 0 it is an ordinary stick for good."""
    duration_turns: int | None = None
    """How long a potion lasts. The player should not be told."""
    sick_turns: int = 0
    """How long the drinker of two potions is helpless."""
    cancels_others: bool = False
    """Whether the other potion, or every other ring that is not cursed, stops working."""
    identified: bool = False
    """Whether a sip has told what the potion is. The dose is still there to drink."""
    character: Character | None = None
    """The user's sheet, if one was given, with the dose, charge or spell spent."""
    targets: tuple[Character, ...] = ()
    """The sheets of those that it was used on."""


def _refuse_unfit_user(use: UseMagicItemInput) -> None:
    needs = Magic.ARCANE if use.item is Usable.WAND else use.reserved_for
    if needs and use.user_magic is not needs:
        raise ruleset.forbids("bx.magic-item-use", "reserved", divine=needs is Magic.DIVINE)
    if use.item is Usable.STAFF and use.user_magic is None:
        raise ruleset.forbids("bx.magic-item-use", "caster")
    if use.already_acted and use.item is not Usable.RING:
        raise ruleset.forbids("bx.magic-item-use", "busy")
    if use.retainer_on_trial:
        raise ruleset.forbids("bx.magic-item-use", "retainer")
    if use.charges == 0:
        raise ruleset.forbids("bx.charges")
    if use.hand_taken and use.other_rings < MOST_RINGS and not use.cursed:
        raise ruleset.forbids("bx.rings")


def _drink(use: UseMagicItemInput, play: Play) -> UseMagicItemResult:
    if use.sip:
        play.explain("bx.potions", "sip")
        return UseMagicItemResult(works=False, identified=True)
    if use.instant_or_permanent:
        play.explain("bx.potions", "instant")
        return UseMagicItemResult(works=True)
    if use.under_another_potion:
        play.explain("bx.potions", "mixed")
        return UseMagicItemResult(works=False, sick_turns=SICK_TURNS, cancels_others=True)
    turns = play.die(6, "duration") + 6
    play.explain("bx.potions", turns=turns)
    return UseMagicItemResult(works=True, duration_turns=turns)


def _sip(sheet: Character, place: int, play: Play) -> UseMagicItemResult:
    play.explain("bx.potions", "sip")
    potion = tried(sheet.items[place], play)
    play.conclude("sipped", item=potion.shown())
    sheet = sheet.changed(items=replaced(sheet.items, place, potion))
    return UseMagicItemResult(works=False, identified=potion.identified, character=sheet)


def _use_from_sheet(use: UseMagicItemInput, sheet: Character, name: str, play: Play) -> UseMagicItemResult:
    refuse_unless_able(sheet, Deed.USE_ITEM, Deed.CHOOSE)
    place = find_usable(sheet, name, use.power, field="name", on_others=bool(use.targets))
    item = sheet.items[place]
    only(use, item.kind is ItemKind.POTION, "to a potion", "sip")
    if use.sip and not item.is_poison():
        untried = find(sheet, name, "name", lambda each: (each.name != item.name, each.identified))
        return _sip(sheet, untried, play)
    spent = spend_item(sheet, place, play, power=use.power, use=use.use, form=use.form)
    only(use, works_on_others(spent.effects), "to a power that arbitre resolves on others", "targets")
    refuse_the_long_dead(use, use.days_dead, spent.effects, spent.source.level)
    ended = (
        ENDED_BY_ACTING if reveals_its_user(spent.source, spent.effects) else (ConditionKind.CONCENTRATING,)
    )
    sealed = bool(spent.source.level) and is_sealed(sheet, spent.source.name, play)
    user, targets = let_loose(spent.effects, spent.source, (spent.sheet, *use.targets), ended, play)
    known = item.identified or not item.deceptive
    if use.sip:
        user = user.changed(items=replaced(sheet.items, place, item.changed(identified=known)))
    changed = changes_since((sheet, *use.targets), (user, *targets))
    play.conclude("item-used", who=who_is(user), item=spent.shown, changed=changed)
    kept = None if item.kind in _USED_UP else spent.sheet.items[0 if item.stowed and item.weapon else place]
    lasting = any(effect.condition and effect.condition.potion for effect in spent.effects)
    mixed = lasting and any(each.potion for each in sheet.conditions)
    rounds = next((each.rounds for each in user.conditions if each.potion and lasting), None)
    third_ring = is_one_ring_too_many(item, sheet.items)
    return UseMagicItemResult(
        works=not (mixed or sealed) and (item.cursed or not third_ring),
        charges_left=kept.charges if kept else None,
        duration_turns=rounds and rounds // ROUNDS_PER_TURN,
        sick_turns=SICK_TURNS * mixed,
        cancels_others=mixed or third_ring,
        identified=kept.identified if kept else known,
        character=user,
        targets=targets,
    )


@ruleset.operation(
    rules=ruleset.rule_ids(ITEM_RULES, EFFECT_RULES, "cast-spell"),
    example=UseMagicItemInput(item=Usable.WAND, user_magic=Magic.ARCANE),
)
def use_magic_item(use: UseMagicItemInput, play: Play) -> UseMagicItemResult:
    """Drink a potion, put on a ring, or activate a rod, staff, wand or other item. A sheet's scroll too.

    Draws a d6 for a potion's duration, or the charges of an item just found. A sheet's item then draws its effect.
    """
    if use.character and use.name:
        return _use_from_sheet(use, use.character, use.name, play)
    _refuse_unfit_user(use)
    if use.item is Usable.POTION:
        used = _drink(use, play)
    elif use.item is Usable.RING:
        too_many = use.other_rings >= MOST_RINGS
        play.explain("bx.rings", rings=use.other_rings + 1, too_many=too_many)
        used = UseMagicItemResult(works=use.cursed or not too_many, cancels_others=too_many)
    elif use.item and use.item in _CHARGED:
        left = (use.charges or roll_charges(ItemForm[use.item], play)) - 1
        play.explain("bx.charges", "spent", left=left)
        used = UseMagicItemResult(works=True, charges_left=left)
    else:
        play.explain("bx.magic-item-use")
        used = UseMagicItemResult(works=True)
    if used.identified:
        play.conclude("sip")
    elif used.sick_turns:
        play.conclude("potions-mixed", turns=used.sick_turns)
    else:
        play.conclude("item", item=use.item, works=used.works)
    return used
