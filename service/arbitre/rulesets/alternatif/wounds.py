"""Wounds, their critical effects, and the tables of effects that a caller may supply."""

from collections.abc import Iterable, Iterator
from enum import auto
from itertools import pairwise
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Bands, Choice, Input, Name, Result, derived
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.scores import BODY_POINTS

MOST_WOUNDS = 40
MOST_EFFECTS = 8
LIMBS = 4

WoundIndex = Annotated[int, Field(ge=0, le=MOST_WOUNDS - 1)]
WoundPoints = Annotated[int, Field(ge=1, le=16)]
Percentile = Annotated[int, Field(ge=1, le=100)]


class DamageType(Choice):
    """The kind of harm, which names the table of critical effects. OTHER leaves it to the referee."""

    SLASHING = auto()
    PIERCING = auto()
    BLUNT = auto()
    FALL = auto()
    FIRE = auto()
    COLD = auto()
    LIGHTNING = auto()
    ACID = auto()
    OTHER = auto()


class EffectColumn(Choice):
    """A column of a table of critical effects, by body points left. The book names none for FIVE."""

    FIVE = auto()
    FOUR_OR_THREE = auto()
    TWO_OR_ONE = auto()
    ZERO = auto()
    BELOW_ZERO = auto()


COLUMNS = Bands(
    {
        -1: EffectColumn.BELOW_ZERO,
        0: EffectColumn.ZERO,
        2: EffectColumn.TWO_OR_ONE,
        4: EffectColumn.FOUR_OR_THREE,
        5: EffectColumn.FIVE,
    }
)


class Effect(Input):
    """What a wound does to its victim until it heals."""

    name: Name
    """What the effect is called."""
    penalty: Annotated[int, Field(ge=0, le=100)] = 0
    """The penalty in combat, as a positive number."""
    all_rolls: bool = False
    """Whether the penalty also lowers saves and healing rolls."""
    bleeding: bool = False
    """A major haemorrhage: 1d2 points at the end of each round."""
    fracture: bool = False
    """A broken bone: one healing roll a week, at -5 without a splint."""
    paralysis: bool = False
    """Whether the victim is paralysed."""
    mutilation: bool = False
    """Whether the effect outlasts the wound."""
    lost_limb: bool = False
    """A whole limb lost: a mutilation that also costs one body point for good."""

    @property
    def permanent(self) -> bool:
        return self.mutilation or self.lost_limb


class Wound(Input):
    """One loss of body points that has not healed."""

    points: WoundPoints
    """The body points that it cost."""
    heals_at: Annotated[int, Field(ge=-9, le=BODY_POINTS)] = BODY_POINTS
    """The body points at which it clears: those held before it, unless the referee orders otherwise."""
    damage_type: DamageType = DamageType.OTHER
    """What caused it."""
    effects: Annotated[tuple[Effect, ...], Field(max_length=MOST_EFFECTS)] = ()
    """Its critical effects, as far as they are known."""
    bandaged: bool = False
    """Whether its haemorrhage has been stopped."""
    splinted: bool = False
    """Whether its fracture is in a splint."""

    @derived
    def bleeding(self) -> bool:
        """Whether it bleeds now."""
        return not self.bandaged and any(effect.bleeding for effect in self.effects)

    @derived
    def fractured(self) -> bool:
        """Whether a bone is broken."""
        return any(effect.fracture for effect in self.effects)


class EffectRow(Input):
    """One entry of a table of critical effects."""

    column: EffectColumn
    """The column that it stands in."""
    lowest: Percentile
    """The lowest d100 that gives it."""
    highest: Percentile
    """The highest d100 that gives it."""
    effect: Effect
    """The effect."""

    @model_validator(mode="after")
    def _runs_upward(self) -> Self:
        if self.highest < self.lowest:
            raise BadInput("highest", "must be at least lowest")
        return self


class EffectTable(Input):
    """The caller's table of critical effects for one kind of harm. It may be partial."""

    rows: Annotated[tuple[EffectRow, ...], Field(min_length=1, max_length=500)]
    """Its entries, in any order."""

    @model_validator(mode="after")
    def _rows_stand_apart(self) -> Self:
        for row, following in pairwise(sorted(self.rows, key=lambda row: (row.column, row.lowest))):
            if row.column is following.column and following.lowest <= row.highest:
                raise BadInput("rows", f"two rows of column {row.column} cover {following.lowest}")
        return self

    def look_up(self, column: EffectColumn, roll: int) -> Effect | None:
        for row in self.rows:
            if row.column is column and row.lowest <= roll <= row.highest:
                return row.effect
        return None


class CriticalEffect(Result):
    """One d100 on a table of critical effects."""

    table: DamageType
    """The table to read."""
    column: EffectColumn
    """The column to read."""
    body_points: int
    """The body points left, which set the column."""
    roll: int
    """The d100."""
    effect: Effect | None
    """The entry of the caller's table, if one was supplied and covers the roll."""
    wound: int | None = None
    """Which of the sheet's wounds it belongs to, from 0."""


def effects_of(wounds: Iterable[Wound], mutilations: Iterable[Effect]) -> Iterator[Effect]:
    """Every effect that a character suffers."""
    for wound in wounds:
        yield from wound.effects
    yield from mutilations


def most_body(effects: Iterable[Effect]) -> int:
    """Six body points, less one for each limb lost."""
    return BODY_POINTS - min(LIMBS, sum(effect.lost_limb for effect in effects))
