"""A wound and its effects, as a sheet carries them."""

from collections.abc import Iterable, Iterator, Sequence
from enum import auto
from typing import Annotated

from pydantic import Field

from arbitre.engine import Choice, Input, Name, derived
from arbitre.rulesets.alternatif.characters.hit_points import BODY_POINTS

MOST_WOUNDS = 40
MOST_EFFECTS = 8
MOST_WOUND_POINTS = 16
LIMBS = 4

WoundIndex = Annotated[int, Field(ge=0, le=MOST_WOUNDS - 1)]
WoundPoints = Annotated[int, Field(ge=1, le=MOST_WOUND_POINTS)]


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


def effects_of(wounds: Iterable[Wound], mutilations: Iterable[Effect]) -> Iterator[Effect]:
    """Every effect that a character suffers."""
    for wound in wounds:
        yield from wound.effects
    yield from mutilations


def healing_order(wounds: Sequence[Wound]) -> list[int]:
    """The wounds' indices, the next to heal first. Of two that clear together, the newer comes first."""
    return sorted(range(len(wounds)), key=lambda index: (wounds[index].heals_at, -index))


def points_regained(wound: Wound, wounds: Iterable[Wound], body: int) -> int:
    """How many of a wound's points have come back. A wound taken since does not undo them."""
    mended_to = max((other.heals_at for other in wounds if other.heals_at < wound.heals_at), default=body)
    return max(0, mended_to - (wound.heals_at - wound.points))


def most_body(effects: Iterable[Effect]) -> int:
    """Six body points, less one for each limb lost."""
    return BODY_POINTS - min(LIMBS, sum(effect.lost_limb for effect in effects))
