"""Rolling a saving throw."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

from pydantic import model_validator

from arbitre.engine import Input, Phrase, Play, Result
from arbitre.engine.checks import at_most_one, given, only
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.measures import Bonus, Damage, Dc, Who
from arbitre.rulesets.srd35.saves.effects import Evasion, SaveEffect, damage_after_save, makes_save
from arbitre.rulesets.srd35.saves.energy_resistance import damage_after_resistance
from arbitre.rulesets.srd35.saves.exposed_items import (
    CarriedItems,
    ExposedItemResult,
    expose_item,
    exposed_item,
)
from arbitre.rulesets.srd35.saves.objects import ObjectTarget, object_bonus


@dataclass(frozen=True, slots=True)
class SavingSubject:
    """Someone or something about to save."""

    who: Who
    bonus: int
    willing: bool = False
    resists_harmless: bool = False
    object: ObjectTarget | None = None
    evasion: Evasion = Evasion.NONE
    energy_resistance: int = 0
    items: CarriedItems = ()
    cover: int = 0
    """What cover adds to the save."""


@dataclass(frozen=True, slots=True)
class Harm:
    """A spell's damage on a failed save, and on a successful partial one. Each may roll dice when called."""

    effect: SaveEffect | None
    full: Callable[[], int]
    lesser: Callable[[], int]
    defenses: Callable[[int], int] | None = None
    """What the subject's nature leaves of the damage after the save, in place of a plain energy resistance."""


@dataclass(frozen=True, slots=True)
class SaveRoll:
    """A save, rolled or not."""

    roll: int | None = None
    total: int = 0
    success: bool = False


def roll_save(saver: SavingSubject, dc: int, harmless: bool, play: Play) -> SaveRoll:
    """Roll a save, unless it is waived or not allowed."""
    who = saver.who
    if harmless and not saver.resists_harmless:
        play.explain("srd35.save-harmless", who=who)
        return SaveRoll()
    if saver.willing:
        play.explain("srd35.voluntary-failure", "save", who=who)
        return SaveRoll()
    bonus = saver.bonus
    if saver.object:
        best = object_bonus(saver.object.caster_level, bonus if saver.object.attended else None, play)
        if best is None:
            play.explain("srd35.save-object", "none", who=who)
            return SaveRoll()
        bonus = best
        play.explain("srd35.save-object", "bonus", who=who, bonus=bonus)
    if saver.cover:
        bonus += saver.cover
        play.explain("srd35.saving-throw", "cover", who=who, bonus=saver.cover)
    roll = play.die(20, "save")
    success = makes_save(roll, bonus, dc)
    total = roll + bonus
    if success == (total >= dc):
        play.explain("srd35.saving-throw", "rolled", who=who, total=total, dc=dc, success=success)
    else:
        play.explain("srd35.saving-throw", "natural", who=who, roll=roll, success=success)
    return SaveRoll(roll, total, success)


def take_damage(saver: SavingSubject, save_roll: SaveRoll, harm: Harm, play: Play) -> int:
    """The damage left by the save, evasion and energy resistance."""
    evasion = Evasion.NONE if save_roll.roll is None else saver.evasion
    taken = damage_after_save(
        harm.full, harm.lesser, harm.effect, save_roll.success, evasion, saver.who, play
    )
    if harm.defenses:
        return harm.defenses(taken)
    return damage_after_resistance(taken, saver.energy_resistance, saver.who, play)


def exposes_an_item(saver: SavingSubject, save_roll: SaveRoll) -> bool:
    """Whether it carries something, and has rolled a natural 1."""
    return bool(saver.items) and save_roll.roll is not None and save_roll.roll == 1


def strike_item(saver: SavingSubject, dc: int, harm: Harm, play: Play) -> ExposedItemResult:
    """Have one of its items save, with the bearer's bonus and cover."""
    return expose_item(saver.items, saver.bonus + saver.cover, dc, harm.effect, harm.full, harm.lesser, play)


class SaveInput(Input):
    """A saving throw against a spell. The save applies first, then energy resistance."""

    bonus: Bonus
    """The save bonus. For an object, its bearer's; 0 if it has none."""
    dc: Dc
    """The DC of the save."""
    damage: Damage | None = None
    """The spell's damage before the save."""
    effect: SaveEffect = SaveEffect.HALF
    """What a success does."""
    evasion: Evasion = Evasion.NONE
    """The subject's evasion, if this is a Reflex save. It acts on HALF only."""
    energy_resistance: Damage = 0
    """The subject's resistance to the spell's energy."""
    partial_damage: Damage | None = None
    """With PARTIAL, the damage on a success. Absent: the save spares something else than damage."""
    willing: bool = False
    """Whether the subject gives up its save."""
    harmless: bool = False
    """Whether the spell is harmless: nobody saves against it unless they ask to."""
    resists_harmless: bool = False
    """Whether the subject asks to save against a harmless spell."""
    object: ObjectTarget | None = None
    """Given when the subject is an object."""
    items: CarriedItems = ()
    """What the subject carries, if the spell can harm objects: a natural 1 exposes one item."""

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        partial = self.effect is SaveEffect.PARTIAL and self.damage is not None
        only(self, partial, "with damage and the effect PARTIAL", "partial_damage")
        at_most_one(self, "willing", "resists_harmless")
        only(self, self.harmless, "with harmless", "resists_harmless")
        only(self, not given(self, "evasion", "items"), "without evasion and items", "object")
        if self.object and not self.object.attended and self.bonus:
            raise BadInput("bonus", "must be 0 for an unattended object, which has no bearer")
        return self


class SaveResult(Result):
    """How the save went."""

    roll: int | None
    """The d20, or null if no save was rolled."""
    total: int
    """The d20 plus the bonus; 0 if no save was rolled."""
    success: bool
    """Whether the save was made."""
    damage_taken: int | None
    """The damage after the save, evasion and energy resistance; null if no damage was given."""
    exposed_item: ExposedItemResult | None
    """The item that a natural 1 exposed."""


@ruleset.operation(
    rules=ruleset.rule_ids(
        "saving-throw save-half save-object save-harmless voluntary-failure", exposed_item.rules
    ),
    example=SaveInput(bonus=5, dc=15, damage=28),
)
def save(subject: SaveInput, play: Play) -> SaveResult:
    """Roll a saving throw, and work out the damage taken.

    Draws the d20, unless the save is waived or not allowed. On a natural 1 with items, draws the item, then its d20.
    """
    saver = SavingSubject(
        Phrase("subject"),
        subject.bonus,
        willing=subject.willing,
        resists_harmless=subject.resists_harmless,
        object=subject.object,
        evasion=subject.evasion,
        energy_resistance=subject.energy_resistance,
        items=subject.items,
    )
    save_roll = roll_save(saver, subject.dc, subject.harmless, play)
    full = subject.damage or 0
    lesser = full if subject.partial_damage is None else subject.partial_damage
    harm = Harm(subject.effect, lambda: full, lambda: lesser)
    taken = take_damage(saver, save_roll, harm, play)
    struck = strike_item(saver, subject.dc, harm, play) if exposes_an_item(saver, save_roll) else None
    play.conclude(
        "save",
        rolled=save_roll.roll is not None,
        verdict=Phrase("save-verdict", total=save_roll.total, dc=subject.dc, success=save_roll.success),
        damaging=subject.damage is not None,
        damage=Phrase("damage", amount=taken),
    )
    return SaveResult(
        roll=save_roll.roll,
        total=save_roll.total,
        success=save_roll.success,
        damage_taken=None if subject.damage is None else taken,
        exposed_item=struck,
    )
