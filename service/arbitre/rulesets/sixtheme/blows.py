"""What an attacker and a defender declare."""

from enum import auto
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Field, Input, Name
from arbitre.rulesets.sixtheme.abilities import DEX, STR, Characteristic, Points
from arbitre.rulesets.sixtheme.efforts import Conditions


class Means(Choice):
    """What a blow is struck with."""

    WEAPON = auto()
    UNARMED = auto()
    IMPROVISED = auto()
    SHIELD = auto()


class Aim(Choice):
    """What a blow is meant to do."""

    WOUND = auto()
    KNOCK_OUT = auto()
    GRAPPLE = auto()


class Opening(Choice):
    """What gives the right to attack. The last three are Enchaînement, Opportuniste and Salopard."""

    ACTION = auto()
    SECOND_ACTION = auto()
    OFF_HAND = auto()
    SECOND_OFF_HAND = auto()
    CLEAVE = auto()
    OPPORTUNITY = auto()
    GANG_UP = auto()


class Twist(Choice):
    """An effect of a critical hit or of a wager."""

    EXTRA_DAMAGE = auto()
    NUMB_WRIST = auto()
    LEG_CUT = auto()
    KNOCK_DOWN = auto()
    DAMAGE_ARMOR = auto()
    DISARM = auto()


Twists = Annotated[tuple[Twist, ...], Field(max_length=6)]


class Consequence(Input):
    """One side of a wager: a twist, the table's own words, or both."""

    twist: Twist | None = None
    """The effect that the rules apply."""
    strength: Annotated[int, Field(ge=1, le=10)] = 1
    """The D6 of EXTRA_DAMAGE, or the degree of NUMB_WRIST or LEG_CUT."""
    note: Name | None = None
    """An effect that the referee applies."""


class Stakes(Input):
    """A wager on one Attack or Defence, which the referee has accepted."""

    gain: Consequence | None = None
    """What the opponent suffers if the roll succeeds."""
    loss: Consequence | None = None
    """What the one who wagers suffers if it fails."""


class Blow(Conditions):
    """One attack, as it is declared."""

    means: Means | None = None
    """What it is struck with. Absent: a weapon if one is at hand, except to grapple."""
    weapon: Name | None = None
    """The weapon's name or item. Absent: the first that fits, or the second for the off hand."""
    ammunition: Name | None = None
    """The name or item of the ammunition to count off. Absent: ordinary, and not counted."""
    distance: Points = 0
    """The range of a shot, in steps."""
    engaged: bool = False
    """Whether the shooter is in melee."""
    salvo: Annotated[int, Field(ge=1, le=3)] = 1
    """How many shots share this action, with Tir rapide. Each is a call of its own."""
    aim: Aim = Aim.WOUND
    """What it is meant to do."""
    knockout_dice: Annotated[int, Field(ge=1, le=3)] | None = None
    """The D6 of energy spent to knock out. Absent: 1."""
    opening: Opening = Opening.ACTION
    """What gives the right to make it. The caller vouches that the occasion arose."""
    devastating: bool = False
    """Whether Attaque dévastatrice is used."""
    rage: bool = False
    """Whether a Rage point of Dos au mur is spent."""
    pierce_armor: bool = False
    """Whether Perce armure is used on a hit against worn armour."""
    hone: bool = False
    """Whether a point of Armurerie Quality is spent on a hit."""
    criticals: Twists = ()
    """The referee's choice for a critical hit: the first of these that the margin allows."""
    stakes: Stakes | None = None
    """The attacker's wager."""

    @model_validator(mode="after")
    def _is_one_move(self) -> Self:
        if self.weapon and (self.means not in (None, Means.WEAPON) or self.aim is Aim.GRAPPLE):
            raise BadInput("weapon", "is only named for a blow struck with a weapon")
        if self.aim is Aim.GRAPPLE and self.means not in (None, Means.UNARMED):
            raise BadInput("means", "a grapple is unarmed")
        if self.knockout_dice and self.aim is not Aim.KNOCK_OUT:
            raise BadInput("knockoutDice", "goes with the aim KNOCK_OUT")
        if self.aim is not Aim.WOUND and self.adds_to_damage:
            raise BadInput("aim", "devastating, pierceArmor, hone and criticals go with the aim WOUND")
        return self

    @property
    def adds_to_damage(self) -> bool:
        return self.devastating or self.pierce_armor or self.hone or bool(self.criticals)


class Guard(Conditions):
    """How an attack is met."""

    characteristic: Characteristic | None = None
    """Strength to block or Dexterity to dodge. Absent: the better of those allowed."""
    from_behind: bool = False
    """Whether the attack comes from behind."""
    brace: bool = False
    """Whether a point of Armurerie Quality is spent if damage gets through."""
    stakes: Stakes | None = None
    """The defender's wager."""

    @model_validator(mode="after")
    def _blocks_or_dodges(self) -> Self:
        if self.characteristic not in (None, STR, DEX):
            raise BadInput("characteristic", "a Defence uses STRENGTH or DEXTERITY")
        return self


PLAIN_BLOW = Blow()
PLAIN_GUARD = Guard()
