"""Being poisoned, and the remedies that need no magic."""

from enum import auto
from typing import Annotated

from pydantic import Field

from arbitre.engine import Choice, Duration, Input, Name, Play, Result, TimeUnit
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.ailments import (
    MOST_AILMENTS,
    MOST_PURGATIVES,
    Delivery,
    Dose,
    Poison,
    Poisoning,
    PoisonKind,
)
from arbitre.rulesets.alternatif.book import POISON_FUMBLE, rules, ruleset
from arbitre.rulesets.alternatif.clock import MINUTE, YEAR, seconds_in
from arbitre.rulesets.alternatif.passage import PASSING, Aftermath, Passage
from arbitre.rulesets.alternatif.patient import LIVING, Patient, check_room
from arbitre.rulesets.alternatif.regimen import Milestone, Onset, Regimen
from arbitre.rulesets.alternatif.saves import SAVING, SaveResult, roll_save, save_score
from arbitre.rulesets.alternatif.scores import Modifier, SaveKind
from arbitre.rulesets.alternatif.sheet import RANDALL, Death, Health
from arbitre.rulesets.alternatif.threats import Threat, Weakness, difficulty
from arbitre.rulesets.alternatif.toxins import dose_damage, suffer_poison

PoisonIndex = Annotated[int, Field(ge=0, le=MOST_AILMENTS - 1)]


class Exposure(Choice):
    """How a victim meets a poison."""

    WOUND = auto()
    SWALLOWED = auto()
    SKIN = auto()
    BREATHED = auto()


# A poison that works through the skin also touches whoever swallows it, breathes it or is cut with it.
TAKES_HOLD_BY = {
    Delivery.INJECTED: (Exposure.WOUND,),
    Delivery.INGESTED: (Exposure.SWALLOWED,),
    Delivery.CONTACT: tuple(Exposure),
    Delivery.INHALED: (Exposure.BREATHED,),
}

_NIGHTSHADE = Poison(
    name="Nightshade",
    delivery=Delivery.INGESTED,
    full=Dose(indices=1, dice="2d4"),
    reduced=Dose(dice="1d3"),
    period=Duration(amount=1, unit=TimeUnit.TURNS),
    duration=Duration(amount=1, unit=TimeUnit.HOURS),
)
_POISONED_RANDALL = RANDALL.changed(poisons=(Poisoning(poison=_NIGHTSHADE, seconds_left=3600),))


class PoisonSave(Input):
    """A character's fortitude save against a poison."""

    target: Health
    """The victim."""
    weakened: Weakness = 0
    """The rise in DC for a victim in poor shape."""
    save_score: Modifier | None = None
    """The victim's total fortitude score. Absent: the sheet's."""
    modifier: Modifier = 0
    """Any other adjustment to the d20."""


class ApplyPoisonInput(Onset, PoisonSave):
    """A character exposed to a poison."""

    poison: Poison
    """The poison."""
    exposure: Exposure | None = None
    """How the victim meets it. Absent: in the way that it needs."""
    venomous_critical: bool = False
    """Whether it came with a critical hit, which raises the DC by 4."""


class ApplyPoisonResult(Aftermath):
    """What a poison did."""

    took_hold: bool
    """Whether it entered the body in a way that lets it act."""
    save: SaveResult | None
    """The fortitude save, if it took hold."""


def _take_hold(patient: Patient, venom: Poison, made: SaveResult) -> None:
    play = patient.play
    if venom.kind is PoisonKind.DEADLY and not made.success:
        patient.lose_body(made.direct_body_loss, Death.POISON)
        patient.death = Death.POISON
        play.explain("alternatif.poison-deadly", "kills", name=venom.name)
        return
    dose = (venom.reduced if made.success else venom.full) or Dose()
    damage = dose_damage(patient, dose) if venom.period is None else 0
    if venom.kind is PoisonKind.DEADLY:
        play.explain("alternatif.poison-deadly", "hurts", name=venom.name, damage=damage)
    suffer_poison(patient, venom, damage, made.direct_body_loss)
    if dose.incapacity is not None:
        play.explain(
            "alternatif.poison-incapacitating", "disables", name=venom.name, incapacity=dose.incapacity
        )
    if dose.incapacity is not None or (dose.hurts and venom.period is not None):
        left = None if venom.duration is None else seconds_in(venom.duration, play)
        patient.poisons.append(Poisoning(poison=venom, reduced=made.success, seconds_left=left))


@ruleset.operation(
    rules=rules("poison-delivery poison-save poison-deadly save-dc-circumstances critical-overlap", PASSING),
    example=ApplyPoisonInput(target=RANDALL, poison=_NIGHTSHADE, run_its_course=True),
)
def apply_poison(exposure: ApplyPoisonInput, play: Play) -> ApplyPoisonResult:
    """Poison a character, and if asked let the poison run its course.

    Draws the save's d20, a d6 on a critical failure, then the damage of a poison without a period. Running its
    course then draws as `passTime` does.
    """
    patient, venom, made = Patient(exposure.target, play), exposure.poison, None
    if venom.period and venom.duration and seconds_in(venom.period, play) > seconds_in(venom.duration, play):
        raise BadInput("poison.period", "is longer than the duration, so the poison would never strike")
    if exposure.exposure is None or exposure.exposure in TAKES_HOLD_BY[venom.delivery]:
        check_room(patient.poisons, MOST_AILMENTS, "poisons")
        threat = Threat(weakened=exposure.weakened, venomous_critical=exposure.venomous_critical)
        dc = difficulty(play, venom.dc, threat)
        score = save_score(patient, SaveKind.FORTITUDE, exposure.save_score) + exposure.modifier
        damaging = venom.hurts and play.ruling(POISON_FUMBLE) == "critical"
        made = roll_save(play, SaveKind.FORTITUDE, score, dc, damaging=damaging)
        play.explain("alternatif.poison-save", name=venom.name, success=made.success)
        _take_hold(patient, venom, made)
    else:
        play.explain("alternatif.poison-delivery", name=venom.name, delivery=venom.delivery)
    passage = Passage(patient, exposure.regimen or Regimen())
    if exposure.run_its_course:
        passage.run(YEAR, Milestone.RID_OF_POISON)
    result = passage.report(ApplyPoisonResult, took_hold=made is not None, save=made)
    if made is None and not passage.seconds:
        play.conclude("no-hold", name=venom.name)
    elif made is not None and not passage.seconds:
        play.conclude("poisoned", name=venom.name, success=made.success, condition=result.target.condition)
    return result


def _poisoning_at(patient: Patient, index: int) -> Poisoning:
    if index >= len(patient.poisons):
        raise BadInput(
            "poison", f"there is no poison {index}: the sheet lists {len(patient.poisons)}, from 0"
        )
    return patient.poisons[index]


class AntidoteInput(Input):
    """An antidote for a poisoned character."""

    target: Health
    """The victim."""
    poison: PoisonIndex = 0
    """Which of the sheet's poisons, from 0."""
    identified: bool
    """Whether the poison is known, by information or by a poison lore check."""
    minutes: Annotated[int, Field(ge=0, le=60)] = 0
    """How many minutes the antidote takes, during which the poison still acts."""


class AntidoteResult(Result):
    """A character after an antidote."""

    target: Health
    """The victim afterwards."""


@ruleset.operation(
    rules=rules("antidote", LIVING), example=AntidoteInput(target=_POISONED_RANDALL, identified=True)
)
def antidote(treatment: AntidoteInput, play: Play) -> AntidoteResult:
    """End a poison with its own antidote.

    Draws nothing.
    """
    patient = Patient(treatment.target, play)
    poisoning = _poisoning_at(patient, treatment.poison)
    name = poisoning.poison.name
    if not treatment.identified:
        raise ruleset.forbids("alternatif.antidote", "unknown")
    if not poisoning.poison.has_antidote:
        raise ruleset.forbids("alternatif.antidote", "none", name=name)
    # The minutes for which a spell holds the poison back count toward the antidote's.
    left = min(treatment.minutes * MINUTE - poisoning.seconds_suspended, poisoning.seconds_left or YEAR)
    if left > 0:
        patient.poisons[treatment.poison] = poisoning.changed(seconds_left=left)
    else:
        del patient.poisons[treatment.poison]
    play.explain("alternatif.antidote", name=name, minutes=treatment.minutes)
    play.conclude("antidote", name=name, minutes=treatment.minutes)
    return AntidoteResult(target=patient.record())


class PurgativeInput(PoisonSave):
    """A well-made purgative, given in time."""

    poison: PoisonIndex = 0
    """Which of the sheet's poisons, from 0."""
    purgative: Name
    """The kind of purgative. Each kind works once in a poisoning."""


class PurgativeResult(Result):
    """What a purgative did."""

    target: Health
    """The victim afterwards."""
    save: SaveResult
    """The new fortitude save."""
    ended: bool
    """Whether the poison has stopped."""


@ruleset.operation(
    rules=rules("purgative save-dc-circumstances", SAVING, LIVING),
    example=PurgativeInput(target=_POISONED_RANDALL, purgative="Ipecac"),
)
def purgative(treatment: PurgativeInput, play: Play) -> PurgativeResult:
    """Give a new save against a swallowed poison: full effect becomes reduced, and reduced becomes none.

    Draws the d20.
    """
    patient = Patient(treatment.target, play)
    poisoning = _poisoning_at(patient, treatment.poison)
    venom = poisoning.poison
    if venom.delivery is not Delivery.INGESTED:
        raise ruleset.forbids("alternatif.purgative", "not-ingested", name=venom.name)
    if treatment.purgative.casefold() in (tried.casefold() for tried in poisoning.purgatives):
        raise ruleset.forbids("alternatif.purgative", "tried", name=treatment.purgative)
    check_room(poisoning.purgatives, MOST_PURGATIVES, f"poisons.{treatment.poison}.purgatives")
    dc = difficulty(play, venom.dc, Threat(weakened=treatment.weakened))
    score = save_score(patient, SaveKind.FORTITUDE, treatment.save_score) + treatment.modifier
    made = roll_save(play, SaveKind.FORTITUDE, score, dc)
    milder = venom.reduced or Dose()
    lingers = milder.incapacity is not None or (milder.hurts and venom.period is not None)
    ended = made.success and (poisoning.reduced or not lingers)
    if ended:
        del patient.poisons[treatment.poison]
    else:
        patient.poisons[treatment.poison] = poisoning.changed(
            reduced=poisoning.reduced or made.success, purgatives=(*poisoning.purgatives, treatment.purgative)
        )
    play.explain("alternatif.purgative", name=venom.name, success=made.success, ended=ended)
    play.conclude("purgative", name=venom.name, success=made.success, ended=ended)
    return PurgativeResult(target=patient.record(), save=made, ended=ended)
