"""An effect, as data: whom it reaches, the save against it, and what it does."""

from collections.abc import Iterable
from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Notation, TimeUnit
from arbitre.engine.checks import at_most_one, only
from arbitre.rulesets.bx.adventuring.time import ROUNDS_PER_TURN, TURNS_PER_DAY, TURNS_PER_HOUR
from arbitre.rulesets.bx.bounds import Meters, Modifier, Percent
from arbitre.rulesets.bx.characters.classes import SaveCategory
from arbitre.rulesets.bx.effects.conditions import Condition, ConditionKind, Element
from arbitre.rulesets.bx.encounters.hit_dice import PrintedHitDice

_DAY = TURNS_PER_DAY * ROUNDS_PER_TURN
ROUNDS_IN = {
    TimeUnit.ROUNDS: 1,
    TimeUnit.MINUTES: ROUNDS_PER_TURN // 10,
    TimeUnit.TURNS: ROUNDS_PER_TURN,
    TimeUnit.HOURS: TURNS_PER_HOUR * ROUNDS_PER_TURN,
    TimeUnit.DAYS: _DAY,
    TimeUnit.WEEKS: 7 * _DAY,
    TimeUnit.MONTHS: 30 * _DAY,
}


class CreatureKind(Choice):
    """A sort of creature that some effects single out.

    SMALL is a halfling's size or less, BIG is above a human's and up to an ogre's, and LARGE is above that.
    HUMANOID is a PERSON who is neither human nor demi-human, such as an orc.
    """

    PERSON = auto()
    ELF = auto()
    ARCANE_CASTER = auto()
    UNDEAD = auto()
    ENCHANTED = auto()
    ANIMAL = auto()
    SNAKE = auto()
    PLANT = auto()
    LARGE = auto()
    OF_FIRE = auto()
    OF_COLD = auto()
    GREEN_SLIME = auto()
    SMALL = auto()
    BIG = auto()
    BIRD = auto()
    DRAGON = auto()
    GIANT = auto()
    LYCANTHROPE = auto()
    SPELL_USER = auto()
    HUMANOID = auto()


class Aim(Choice):
    """Whom an effect goes to when no target is named. One aimed at SELF can go to no one else."""

    FOE = auto()
    ALLY = auto()
    SELF = auto()
    ALL = auto()
    """Everyone but its user, on both sides."""


class OnSave(Choice):
    """What a successful save does."""

    HALVES = auto()
    """It halves the damage, and negates the rest. A DEATH save against POISON leaves the damage whole."""
    NEGATES = auto()
    """It negates the damage too."""
    FLEES = auto()
    """It negates the effect, but the creature flees."""
    TAKES_EFFECT = auto()
    """The effect is a help that works only on a success. The caster's level is added to the roll."""


class Span(Input):
    """How long an effect lasts."""

    dice: Notation = "0"
    """How many units, as dice or a number."""
    per_level: Annotated[int, Field(ge=0, le=100)] = 0
    """The units added for each level of the caster."""
    unit: TimeUnit = TimeUnit.TURNS
    """The unit."""


_Kinds = Annotated[tuple[CreatureKind, ...], Field(max_length=len(CreatureKind))]


class Effect(Input):
    """What a spell, a monster's attack or an item does to those whom it reaches."""

    use: Name | None = None
    """The word by which a caster picks it. With no such word, only those like the spell's first are cast."""
    aim: Aim = Aim.FOE
    """Whom it goes to when no target is named."""
    meters: Meters | None = None
    """Its range. 0: a touch. Absent: any."""
    from_user: bool = False
    """Whether `meters` is the size of an area that starts at its user, and so is not tripled outdoors."""
    outdoors: bool = False
    """Whether it works only above ground, in a fight."""
    out_of_melee: bool = False
    """Whether it takes only those who are not yet in melee."""
    targets: Notation | None = None
    """How many creatures it takes at most. Absent: one, unless it has an area or a number of hit dice."""
    area: bool = False
    """Whether it takes all who are named, or else the whole side."""
    radius: Meters | None = None
    """How far it spreads from its target, in a fight that has `meters`. Absent: as far as its range."""
    hit_dice: Notation | None = None
    """The hit dice of creatures that it takes in all, the weakest first."""
    hit_dice_per_level: Annotated[int, Field(ge=0, le=10)] = 0
    """More such hit dice, for each level of the caster."""
    missiles: bool = False
    """Whether it strikes twice more for every five levels past the first, spread over those named."""
    most_hit_dice: PrintedHitDice | None = None
    """The strongest creature that it can take, such as `4+1`."""
    only: _Kinds = ()
    """If any is given, a creature must be of one of these kinds."""
    spares: _Kinds = ()
    """The kinds that it cannot take."""
    attack_roll: bool = False
    """Whether it takes a melee attack roll, in a fight."""
    save: SaveCategory | None = None
    """The save against it. Absent: none."""
    save_modifier: Modifier = 0
    """Added to that save."""
    lone_save_modifier: Modifier = 0
    """Also added to it, when the effect is aimed at a single creature."""
    on_save: OnSave = OnSave.HALVES
    """What a success does."""
    damage: Notation | None = None
    """Its damage, rolled once for all."""
    damage_per_level: Notation | None = None
    """Damage rolled once for each level of the caster."""
    element: Element | None = None
    """What it is made of."""
    heal: Notation | None = None
    """The hit points that it gives back."""
    kills: bool = False
    """Whether it kills outright."""
    destroys_gear: bool = False
    """Whether such a death leaves no body. Gear is lost, and each magic item makes the same save."""
    drains: Annotated[int, Field(ge=0, le=10)] = 0
    """The levels or hit dice that it drains."""
    lowest_xp: bool = False
    """Whether a drained character's experience falls to the start of the new level, and not to its middle."""
    removes: bool = False
    """Whether it takes its target out of the fight: a foe is routed, and a friend gets away."""
    too_high: Percent = 0
    """The chance in 100 that one whom it removes arrives 1d10 × 3 m up, and falls."""
    too_low: Percent = 0
    """The chance in 100 of arriving inside the ground, which kills."""
    deciphers: bool = False
    """Whether it makes the arcane scrolls on a sheet readable."""
    revives: bool = False
    """Whether it brings back the dead, at 1 hit point. With `cures`, only those who died of what it cures."""
    cures: Annotated[tuple[ConditionKind, ...], Field(max_length=10)] = ()
    """The conditions that it ends."""
    undoes: Annotated[tuple[Name, ...], Field(max_length=10)] = ()
    """If any is given, it cures only conditions that have one of these causes, or no cause and are no curse."""
    dispels: bool = False
    """Whether it ends spells, or just those in `cures`. One of a higher caster holds, on 5% a level."""
    condition: Condition | None = None
    """The condition that it leaves."""
    duration: Span | None = None
    """How long that lasts. Absent: until it is cured."""
    images: Notation | None = None
    """The `count` of that condition, as dice."""
    concentration: bool = False
    """Whether that condition ends when the caster acts or is hurt."""

    @model_validator(mode="after")
    def _its_parts_fit(self) -> Self:
        at_most_one(self, "targets", "area", "missiles")
        at_most_one(self, "damage", "damage_per_level")
        only(self, self.meters, "with meters", "from_user")
        only(self, self.save, "with a save", "save_modifier", "lone_save_modifier", "on_save")
        only(self, self.condition, "with a condition", "duration", "images", "concentration")
        only(self, not self.duration, "without a duration", "condition.rounds")
        only(self, not self.images, "without images", "condition.count")
        only(self, self.drains, "to an effect that drains", "lowest_xp")
        only(self, self.kills and self.save, "with kills and a save", "destroys_gear")
        only(self, self.cures, "with cures", "undoes")
        only(self, self.removes, "with removes", "too_high", "too_low")
        return self


Effects = Annotated[tuple[Effect, ...], Field(max_length=6)]


def is_an_attack(effects: Iterable[Effect]) -> bool:
    """Whether every use of a spell or an item is meant for a foe."""
    return {effect.aim for effect in effects} == {Aim.FOE}
