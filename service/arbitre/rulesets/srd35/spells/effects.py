"""What a spell's entry says that it does, besides its plain damage or healing."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name
from arbitre.engine.checks import at_least_one, distinct, exactly_one, exactly_when, only
from arbitre.rulesets.srd35.spells.amounts import Amount
from arbitre.rulesets.srd35.spells.conditions import WITH_AN_AMOUNT, Condition
from arbitre.rulesets.srd35.spells.creatures import TargetFilter
from arbitre.rulesets.srd35.spells.damage import SpellDamage
from arbitre.rulesets.srd35.spells.descriptors import Descriptor
from arbitre.rulesets.srd35.spells.durations import SpellDuration
from arbitre.rulesets.srd35.stacking.bonus_types import BonusType


class Statistic(Choice):
    """A roll or a score that a spell changes. SPEED is in feet."""

    ATTACK = auto()
    WEAPON_DAMAGE = auto()
    ARMOR_CLASS = auto()
    NATURAL_ARMOR = auto()
    FORTITUDE = auto()
    REFLEX = auto()
    WILL = auto()
    ABILITY_CHECKS = auto()
    SKILLS = auto()
    STRENGTH = auto()
    DEXTERITY = auto()
    CONSTITUTION = auto()
    INTELLIGENCE = auto()
    WISDOM = auto()
    CHARISMA = auto()
    SPEED = auto()
    TURNING = auto()
    WISDOM_CHECKS = auto()
    BLUFF = auto()
    DISGUISE = auto()
    ESCAPE_ARTIST = auto()
    HIDE = auto()
    JUMP = auto()
    LISTEN = auto()
    SEARCH = auto()
    SPOT = auto()


class Upon(Choice):
    """When an effect applies. A target that rolls no save counts as having failed."""

    FAILED_SAVE = auto()
    MADE_SAVE = auto()
    EITHER = auto()
    FAILED_OR_HALVED = auto()
    """In full on a failed save. A made one halves its amount, or its duration if it has no amount."""


class SpellEffect(Input):
    """One thing that a spell does to a target: give one of `condition`, `modifies` and `removes`."""

    condition: Condition | None = None
    """A condition that it imposes."""
    modifies: Annotated[tuple[Statistic, ...], Field(max_length=12)] = ()
    """What it gives a bonus or a penalty to."""
    removes: Annotated[tuple[Condition, ...], Field(max_length=30)] = ()
    """The conditions that it ends."""
    amount: Amount | None = None
    """The size of the bonus, the penalty or the condition."""
    penalty: bool = False
    """Whether the amount is taken away."""
    type: BonusType = BonusType.UNTYPED
    """The type of the bonus or penalty."""
    against: Descriptor | None = None
    """Given if the bonus or penalty counts only against such foes or effects."""
    duration: SpellDuration | None = None
    """How long it lasts. Absent: as the spell, but death, ability damage and instantaneous results stay."""
    follows: bool = False
    """Whether its duration is added to that of the effect before it."""
    extendable: bool = False
    """Whether its duration is one that the spell's duration line stands for, so that EXTEND doubles it."""
    upon: Upon = Upon.FAILED_SAVE
    """The save that brings it."""
    only: TargetFilter | None = None
    """The targets that it applies to. Absent: all."""
    target_counts: Annotated[tuple[Annotated[int, Field(ge=1, le=200)], ...], Field(max_length=10)] = ()
    """Given if it applies only when the spell has one of these numbers of targets."""
    version: Name | None = None
    """The version of the spell that it belongs to. Absent: all."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        exactly_one(self, "condition", "modifies", "removes")
        sized = self.modifies or self.condition in WITH_AN_AMOUNT
        exactly_when(self, sized, "with modifies, or a condition that has an amount", "amount")
        only(self, self.modifies, "with modifies", "penalty", "type", "against")
        only(self, not self.removes, "without removes", "duration")
        only(self, self.duration, "with a duration", "follows", "extendable")
        distinct(self.modifies, "modifies")
        return self


class SpecialDamage(Input):
    """The damage that a spell deals to some targets, in place of its usual one."""

    only: TargetFilter
    """Those targets."""
    damage: SpellDamage | None = None
    """Their dice. Absent: the usual ones."""
    percent: Annotated[int, Field(ge=1, le=400)] = 100
    """The share of the roll that they take, before any save."""

    @model_validator(mode="after")
    def _differs(self) -> Self:
        at_least_one(self, "damage", "percent")
        return self


class Capacity(Input):
    """How many hit dice of creatures a spell can affect in all, or hit points. Those that do not fit are spared."""

    amount: Amount
    """How many."""
    in_hit_points: bool = False
    """Whether hit points are counted, and not hit dice."""
    weakest_first: bool = False
    """Whether those with the fewest go first. Then come the nearest on a map, or else the first listed."""
    nearest_first: bool = False
    """Whether, with no map, those with the least `distance` from the caster come before the others."""
    stops_when_exceeded: bool = False
    """Whether the first that does not fit ends the choosing, so that all who follow it are spared too."""
