"""Critical effects on their own: rolling one, and writing one on a wound."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.injury import roll_on_table
from arbitre.rulesets.alternatif.patient import LIVING, Patient, check_room
from arbitre.rulesets.alternatif.sheet import WOUNDED_RANDALL, Health
from arbitre.rulesets.alternatif.wounds import (
    MOST_EFFECTS,
    CriticalEffect,
    DamageType,
    Effect,
    EffectTable,
    WoundIndex,
)


class RollEffectInput(Input):
    """A wound to roll an effect for."""

    body_points: Annotated[int, Field(ge=-10, le=5)]
    """The body points that the victim has left."""
    damage_type: DamageType = DamageType.OTHER
    """The kind of harm, which names the table."""
    effect_table: EffectTable | None = None
    """That table. Absent: only the d100 is reported."""


class RollEffectResult(CriticalEffect):
    """Where to read a critical effect, and what the caller's table says there."""


@ruleset.operation(
    rules=rules("critical-effect"),
    example=RollEffectInput(body_points=4, damage_type=DamageType.SLASHING),
)
def roll_effect(wound: RollEffectInput, play: Play) -> RollEffectResult:
    """Roll a critical effect, without a sheet.

    Draws the d100.
    """
    rolled = roll_on_table(play, wound.damage_type, wound.body_points, wound.effect_table)
    if rolled.effect is None:
        play.conclude("critical-roll", table=rolled.table, column=rolled.column, roll=rolled.roll)
    else:
        play.conclude("critical-effect", name=rolled.effect.name)
    return RollEffectResult(
        table=rolled.table,
        column=rolled.column,
        body_points=rolled.body_points,
        roll=rolled.roll,
        effect=rolled.effect,
    )


class RecordEffectInput(Input):
    """An effect that the referee has read from a table."""

    target: Health
    """The victim."""
    wound: WoundIndex
    """Which of the sheet's wounds it belongs to, from 0, as a critical effect's `wound` gives it."""
    effect: Effect
    """The effect."""


class RecordEffectResult(Result):
    """A sheet with one more effect."""

    target: Health
    """The victim afterwards."""


@ruleset.operation(
    rules=rules("critical-effect mutilation", LIVING),
    example=RecordEffectInput(
        target=WOUNDED_RANDALL, wound=0, effect=Effect(name="Broken rib", penalty=2, fracture=True)
    ),
)
def record_effect(reading: RecordEffectInput, play: Play) -> RecordEffectResult:
    """Write a critical effect on a wound, so that it bleeds, hinders and heals as it should.

    Draws nothing.
    """
    patient = Patient(reading.target, play)
    wound, effect = patient.wound_at(reading.wound), reading.effect
    check_room(wound.effects, MOST_EFFECTS, f"wounds.{reading.wound}.effects")
    patient.wounds[reading.wound] = wound.changed(
        effects=(*wound.effects, effect),
        bandaged=wound.bandaged and not effect.bleeding,
        splinted=wound.splinted and not effect.fracture,
    )
    play.explain("alternatif.critical-effect", "recorded", name=effect.name)
    patient.count_limbs()
    play.conclude("critical-effect", name=effect.name)
    return RecordEffectResult(target=patient.record())
