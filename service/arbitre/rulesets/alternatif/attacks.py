"""Blows: wear, minor damage, multipliers, natural 20s and sneak attacks."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Notation, Play
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.ailments import Indices
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.injury import STRIKING, Harm, Hazard, Injury
from arbitre.rulesets.alternatif.patient import Patient, roll_points
from arbitre.rulesets.alternatif.saves import (
    CRITICAL_SAVING,
    CriticalSaveResult,
    check_critical_score,
    critical_score,
    roll_critical_save,
)
from arbitre.rulesets.alternatif.scores import Dc, Modifier
from arbitre.rulesets.alternatif.sheet import RANDALL, Health
from arbitre.rulesets.alternatif.wounds import DamageType

CRITICAL_MULTIPLIER = 2

HITTING = f"damage-multiplier stacked-multipliers exceptional-critical {STRIKING}"

Damage = Annotated[int, Field(ge=0, le=10_000)]


class Blow(Hazard):
    """An attack that has hit."""

    damage: Damage
    """The damage with all its bonuses, or only the bonuses when `dice` is given."""
    dice: Notation | None = None
    """Damage still to be rolled, which adds to `damage`."""
    multipliers: Annotated[tuple[Annotated[int, Field(ge=1, le=10)], ...], Field(max_length=8)] = ()
    """The attack's multipliers, without the x2 of a critical. A x1 is none."""
    critical: bool = False
    """Whether the attack roll was a natural 20."""
    damage_type: DamageType = DamageType.OTHER
    """The kind of harm, which names the table of critical effects."""


class DamageInput(Blow):
    """Damage dealt to a character."""

    minor: bool = False
    """Whether it is only a nuisance, which never reaches body points."""
    indices: Indices = 0
    """More damage, counted in healing indices of the victim."""

    @model_validator(mode="after")
    def _minor_is_never_critical(self) -> Self:
        if self.minor and self.critical:
            raise BadInput("critical", "minor damage is never critical")
        return self


class DamageResult(Harm):
    """What a blow did."""

    damage: int
    """The damage after multipliers."""


def _multiplied(play: Play, damage: int, multipliers: tuple[int, ...], *, critical: bool) -> int:
    factors = [factor for factor in multipliers if factor > 1]
    if critical:
        factors.append(CRITICAL_MULTIPLIER)
    if not factors:
        return damage
    multiplier = max(factors) + len(factors) - 1
    if len(factors) > 1:
        play.explain("alternatif.stacked-multipliers", best=max(factors), multiplier=multiplier)
    play.explain(
        "alternatif.damage-multiplier", damage=damage, multiplier=multiplier, total=damage * multiplier
    )
    return damage * multiplier


def _land(victim: Injury, blow: Blow, damage: int, *, critical: bool) -> int:
    play = victim.play
    damage = _multiplied(play, damage, blow.multipliers, critical=critical)
    direct = 0
    if critical:
        direct = play.die(6, "critical-body") - 1
        play.explain("alternatif.exceptional-critical", points=direct)
    victim.strike(damage, direct, blow.damage_type)
    return damage


def roll_damage(patient: Patient, indices: int, dice: str | None, purpose: str, bonus: int = 0) -> int:
    """Damage written as so many healing indices, plus dice and a bonus."""
    play = patient.play
    if not indices:
        return roll_points(play, dice, purpose, bonus)
    index = patient.healing_index()
    damage = roll_points(play, dice, purpose, indices * index + bonus)
    rest = damage - indices * index
    play.explain("alternatif.index-damage", indices=indices, index=index, rest=rest, damage=damage)
    return damage


def suffer_minor_damage(patient: Patient, damage: int) -> None:
    """Lose endurance, and nothing once it is gone."""
    patient.absorb(damage)
    patient.play.explain("alternatif.minor-damage", damage=damage, left=patient.endurance)


@ruleset.operation(
    rules=rules("minor-damage index-damage", HITTING),
    example=DamageInput(target=Health(endurance=4), damage=4, critical=True, damage_type=DamageType.SLASHING),
)
def damage(blow: DamageInput, play: Play) -> DamageResult:
    """Deal damage: to endurance first, then to body points.

    Draws `dice` if given, the d6 of a critical hit, then one d100 if body points were lost and the target lives.
    """
    victim = Injury(blow, play)
    points = roll_damage(victim, blow.indices, blow.dice, "damage", blow.damage)
    if blow.minor:
        points = _multiplied(play, points, blow.multipliers, critical=False)
        suffer_minor_damage(victim, points)
    else:
        points = _land(victim, blow, points, critical=blow.critical)
    return victim.report(DamageResult, damage=points)


class SneakAttackInput(Blow):
    """A sneak attack that has hit."""

    sneak_bonus: Damage = 0
    """The attacker's bonus to damage, which multipliers also apply to."""
    dc: Dc
    """The DC of the critical save, which comes from the attacker's sneak attack score."""
    critical_save_bonus: Modifier = 0
    """Added to the sheet's critical save, or the whole score if the sheet has no class family."""


class SneakAttackResult(DamageResult):
    """What a sneak attack did."""

    save: CriticalSaveResult | None
    """The critical save. A natural 20 allows none."""
    critical: bool
    """Whether it was an exceptional critical."""


@ruleset.operation(
    rules=rules("sneak-attack-save critical-save-allowed", CRITICAL_SAVING, HITTING),
    example=SneakAttackInput(target=RANDALL, damage=4, sneak_bonus=3, dc=15, damage_type=DamageType.PIERCING),
)
def sneak_attack(blow: SneakAttackInput, play: Play) -> SneakAttackResult:
    """Deal a sneak attack, which is an exceptional critical unless a critical save turns it aside.

    Draws the critical save's d20 unless `critical`, `dice` if given, the d6 of a critical, then one d100 if
    body points were lost and the target lives.
    """
    victim = Injury(blow, play)
    made = None
    if blow.critical:
        play.explain("alternatif.critical-save-allowed")
    else:
        check_critical_score(blow.target, blow.critical_save_bonus)
        made = roll_critical_save(play, critical_score(victim, blow.critical_save_bonus), blow.dc)
        play.explain("alternatif.sneak-attack-save", success=made.success)
    critical = made is None or not made.success
    points = roll_points(play, blow.dice, "damage", blow.damage + blow.sneak_bonus)
    points = _land(victim, blow, points, critical=critical)
    return victim.report(SneakAttackResult, damage=points, save=made, critical=critical)
