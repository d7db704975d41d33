"""Psychic energy: spent on cantrips and rituals, and drained by negative energy."""

from typing import Annotated, TypeVar

from pydantic import Field

from arbitre.engine import Input, Name, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.ailments import Drain
from arbitre.rulesets.alternatif.book import FREE_CANTRIPS, rules, ruleset
from arbitre.rulesets.alternatif.clock import MOST_CANTRIPS
from arbitre.rulesets.alternatif.patient import ACTING, CONSTITUTION_LOSS, LIVING, Patient
from arbitre.rulesets.alternatif.sheet import RANDALL, Health, needed

FREE_CANTRIPS_A_DAY = 4
AURA_METERS = 5

PAYING = f"resources-empty con-for-resources {CONSTITUTION_LOSS} {ACTING}"

_MUJEN = Health(endurance=9, max_endurance=9, level=3, constitution=12, wisdom=14, sorcerer=True, resources=1)


class Expense(Result):
    """What was taken from a character's energy."""

    target: Health
    """The character afterwards."""
    resources_lost: int
    """The resources spent or drained."""
    constitution_lost: int
    """The Constitution that went once they had run out."""


ExpenseT = TypeVar("ExpenseT", bound=Expense)


def _resources(patient: Patient) -> int:
    return needed(patient.resources, "wisdom", "for the resource threshold")


def _take(patient: Patient, points: int) -> int:
    taken = min(points, _resources(patient))
    patient.resources = _resources(patient) - taken
    return taken


def _report(patient: Patient, result: type[ExpenseT], resources: int, constitution: int) -> ExpenseT:
    patient.play.conclude(
        "expense", resources=resources, constitution=constitution, left=patient.resources, alive=patient.alive
    )
    return result(target=patient.record(), resources_lost=resources, constitution_lost=constitution)


class Casting(Input):
    """A character using a power."""

    target: Health
    """The caster."""
    draw_on_constitution: bool = False
    """Whether to pay in Constitution, point for point, what resources cannot."""


def _pay(patient: Patient, casting: Casting, cost: int, result: type[ExpenseT]) -> ExpenseT:
    short = cost - _resources(patient)
    if short > 0:
        if not casting.draw_on_constitution:
            raise ruleset.forbids("alternatif.resources-empty", cost=cost, left=_resources(patient))
        if short > patient.constitution:
            raise ruleset.forbids("alternatif.con-for-resources", points=short, left=patient.constitution)
        patient.play.explain("alternatif.con-for-resources", points=short)
        patient.lose_constitution(short, Drain.RESOURCES)
    return _report(patient, result, _take(patient, cost), max(0, short))


class CantripInput(Casting):
    """A character casting a cantrip."""


class CantripResult(Expense):
    """What a cantrip cost."""


@ruleset.operation(rules=rules("cantrip-cost", PAYING), example=CantripInput(target=_MUJEN))
def cantrip(casting: CantripInput, play: Play) -> CantripResult:
    """Pay for a cantrip: nothing for the day's first four, then one resource each.

    Draws nothing.
    """
    patient = Patient(casting.target, play)
    patient.check_can_act()
    if patient.cantrips_today == MOST_CANTRIPS:
        raise BadInput("target.clock.cantripsToday", f"is full: it counts at most {MOST_CANTRIPS}")
    patient.cantrips_today += 1
    free = patient.cantrips_today <= FREE_CANTRIPS_A_DAY
    if free and _resources(patient) == 0 and play.ruling(FREE_CANTRIPS) == "need-resources":
        free = False
        play.explain("alternatif.resources-empty")
    else:
        play.explain("alternatif.cantrip-cost", number=patient.cantrips_today, free=free)
    return _pay(patient, casting, 0 if free else 1, CantripResult)


class RitualInput(Casting):
    """A character performing a ritual of low magic."""

    cost: Annotated[int, Field(ge=1, le=60)] = 2
    """Its cost in resources."""


class RitualResult(Expense):
    """What a ritual cost."""


@ruleset.operation(
    rules=rules("ritual-cost", PAYING), example=RitualInput(target=_MUJEN, draw_on_constitution=True)
)
def ritual(casting: RitualInput, play: Play) -> RitualResult:
    """Pay for a ritual of low magic.

    Draws nothing.
    """
    patient = Patient(casting.target, play)
    patient.check_can_act()
    play.explain("alternatif.ritual-cost", cost=casting.cost)
    return _pay(patient, casting, casting.cost, RitualResult)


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


class NegativeAuraResult(Expense):
    """What an aura drained."""


@ruleset.operation(
    rules=rules("negative-aura negative-aura-protection", CONSTITUTION_LOSS, LIVING),
    example=NegativeAuraInput(target=RANDALL, rounds=6),
)
def negative_aura(presence: NegativeAuraInput, play: Play) -> NegativeAuraResult:
    """Drain a resource each round, then Constitution, with no save.

    Draws nothing.
    """
    patient = Patient(presence.target, play)
    _resources(patient)
    drained = sapped = 0
    if presence.meters is not None and presence.meters >= presence.reach_meters:
        play.explain("alternatif.negative-aura", "too-far")
    elif presence.protected:
        play.explain("alternatif.negative-aura-protection")
    else:
        missing = (patient.threshold or 0) - _resources(patient)
        drained = _take(patient, presence.rounds)
        patient.resources_drained = min(patient.resources_drained, missing) + drained
        beyond = presence.rounds - drained
        sapped = min(beyond, patient.constitution) if beyond else 0
        play.explain("alternatif.negative-aura", "drains", resources=drained, constitution=sapped)
        if sapped:
            patient.lose_constitution(sapped, Drain.AURA)
    return _report(patient, NegativeAuraResult, drained, sapped)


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


@ruleset.operation(rules=rules("negative-attack", LIVING), example=NegativeAttackInput(target=RANDALL))
def negative_attack(touch: NegativeAttackInput, play: Play) -> NegativeAttackResult:
    """Drain 1d10 resources. The attack takes effect only when none are left.

    Draws the d10, unless resources are already at 0.
    """
    patient = Patient(touch.target, play)
    drained = _take(patient, play.die(10, "negative-attack")) if _resources(patient) > 0 else 0
    through = _resources(patient) == 0
    effect = touch.effect if through else None
    play.explain("alternatif.negative-attack", points=drained, through=through, left=patient.resources)
    play.conclude("negative-attack", through=through, left=patient.resources, effect=effect)
    return NegativeAttackResult(
        target=patient.record(), resources_lost=drained, takes_effect=through, effect=effect
    )
