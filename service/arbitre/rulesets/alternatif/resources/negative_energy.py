"""The auras and attacks of negative energy."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Name, Play, Result
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.examples import RANDALL
from arbitre.rulesets.alternatif.exhaustion.causes import Drain
from arbitre.rulesets.alternatif.exhaustion.constitution import CONSTITUTION_LOSS_RULES, lose_constitution
from arbitre.rulesets.alternatif.patient import ALIVE_RULES, Patient
from arbitre.rulesets.alternatif.resources.spending import (
    CostResult,
    report_cost,
    resources_left,
    take_resources,
)
from arbitre.rulesets.alternatif.sheet import Health

AURA_METERS = 5


class NegativeAuraInput(Input):
    """A character near a spectre, a wraith or a demon."""

    target: Health
    """The character."""
    rounds: Annotated[int, Field(ge=1, le=1000)] = 1
    """The rounds spent there."""
    meters: Annotated[float, Field(ge=0, le=1000)] | None = None
    """The distance to the creature. Absent: in melee with it."""
    reach_meters: Annotated[float, Field(ge=AURA_METERS, le=1000)] = AURA_METERS
    """The aura drains those who are nearer than this. A crowd of undead reaches past 5 m."""
    protected: bool = False
    """Whether protection from evil or the spirit shield ritual covers the character."""


class NegativeAuraResult(CostResult):
    """What an aura drained."""


@ruleset.operation(
    rules=ruleset.rule_ids("negative-aura negative-aura-protection", CONSTITUTION_LOSS_RULES, ALIVE_RULES),
    example=NegativeAuraInput(target=RANDALL, rounds=6),
)
def negative_aura(presence: NegativeAuraInput, play: Play) -> NegativeAuraResult:
    """Drain a resource each round, then Constitution, with no save.

    Draws nothing.
    """
    patient = Patient(presence.target, play)
    resources_left(patient)
    drained = sapped = 0
    if presence.meters is not None and presence.meters >= presence.reach_meters:
        play.explain("alternatif.negative-aura", "too-far")
    elif presence.protected:
        play.explain("alternatif.negative-aura-protection")
    else:
        drained = take_resources(patient, presence.rounds)
        patient.resources_drained += drained
        beyond = presence.rounds - drained
        sapped = min(beyond, patient.constitution) if beyond else 0
        play.explain("alternatif.negative-aura", "drains", resources=drained, constitution=sapped)
        if sapped:
            lose_constitution(patient, sapped, Drain.AURA)
    return report_cost(patient, NegativeAuraResult, drained, sapped)


class NegativeAttackInput(Input):
    """A character touched by negative energy."""

    target: Health
    """The victim."""
    effect: Name | None = None
    """What the attack does if it gets through, which the referee invents and applies."""


class NegativeAttackResult(Result):
    """Whether resources held off a negative attack."""

    target: Health
    """The victim afterwards."""
    resources_lost: int
    """The resources drained."""
    takes_effect: bool
    """Whether the attack got through."""
    effect: str | None
    """Its effect, if it got through and one was named."""


@ruleset.operation(
    rules=ruleset.rule_ids("negative-attack", ALIVE_RULES), example=NegativeAttackInput(target=RANDALL)
)
def negative_attack(touch: NegativeAttackInput, play: Play) -> NegativeAttackResult:
    """Drain 1d10 resources. The attack takes effect only when none are left.

    Draws the d10, unless resources are already at 0.
    """
    patient = Patient(touch.target, play)
    drained = take_resources(patient, play.die(10, "negative-attack")) if resources_left(patient) > 0 else 0
    through = resources_left(patient) == 0
    effect = touch.effect if through else None
    play.explain("alternatif.negative-attack", points=drained, through=through, left=patient.resources)
    play.conclude("negative-attack", through=through, left=patient.resources, effect=effect)
    return NegativeAttackResult(
        target=patient.record(), resources_lost=drained, takes_effect=through, effect=effect
    )
