"""Magic against poison, disease, exhaustion and mutilation, and Miruvor."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Duration, Input, Name, Play, Result, checks
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.examples import RANDALL
from arbitre.rulesets.alternatif.exhaustion.causes import FASTING, ConstitutionLoss, Drain
from arbitre.rulesets.alternatif.exhaustion.constitution import (
    recoverable_losses,
    regain_constitution,
    regain_half,
)
from arbitre.rulesets.alternatif.healing.body_points import BODY_GAIN_RULES
from arbitre.rulesets.alternatif.healing.regeneration import regenerate
from arbitre.rulesets.alternatif.patient import ALIVE_RULES, Patient
from arbitre.rulesets.alternatif.sheet import Health
from arbitre.rulesets.alternatif.time.clock import check_duration, seconds_in


class Remedy(Choice):
    """Magic that does more than give back hit points. MIRUVOR is the elves' cordial."""

    SLOW_POISON = auto()
    NEUTRALISE_POISON = auto()
    CURE_DISEASE = auto()
    HEAL = auto()
    REGENERATE = auto()
    MIRUVOR = auto()


class CureInput(Input):
    """A remedy for poison, disease, exhaustion or mutilation."""

    target: Health
    """The recipient."""
    remedy: Remedy
    """The remedy."""
    name: Name | None = None
    """The poison, disease (such as "FLU") or mutilation aimed at. Absent: all poisons, or all diseases."""
    duration: Duration | None = None
    """For SLOW_POISON: how long the spell holds."""
    sips: Annotated[int, Field(ge=1, le=50)] | None = None
    """For MIRUVOR: how many sips. Absent: one."""

    @model_validator(mode="after")
    def _fits_the_remedy(self) -> Self:
        check_duration("duration", self.duration)
        checks.exactly_when(self, self.remedy is Remedy.SLOW_POISON, "for SLOW_POISON", "duration")
        checks.only(self, self.remedy is Remedy.MIRUVOR, "to MIRUVOR", "sips")
        aimed = self.remedy not in (Remedy.HEAL, Remedy.MIRUVOR)
        checks.only(
            self, aimed, f"to a remedy that aims at one ailment, which {self.remedy} does not", "name"
        )
        checks.required(self, self.remedy is Remedy.REGENERATE, "to say which mutilation", "name")
        return self

    def aims_at(self, name: str | None) -> bool:
        return self.name in (None, name)


class CureResult(Result):
    """What a remedy did."""

    target: Health
    """The recipient afterwards."""
    constitution_regained: int
    """The Constitution that came back."""


def _treat_poisons(patient: Patient, treatment: CureInput) -> None:
    play, left = patient.play, []
    for poisoning in patient.poisons:
        name = poisoning.poison.name
        if not treatment.aims_at(name):
            left.append(poisoning)
        elif treatment.duration is None:
            play.explain("alternatif.poison-and-magic", "ended", name=name)
        else:
            held = max(poisoning.seconds_suspended, seconds_in(treatment.duration, play))
            play.explain("alternatif.poison-and-magic", "suspended", name=name, duration=treatment.duration)
            if treated := poisoning.treated(suspended=held, to_antidote=poisoning.seconds_to_antidote):
                left.append(treated)
            else:
                play.explain("alternatif.poison-and-magic", "outlasts", name=name)
    patient.poisons = left


def _cure_diseases(patient: Patient, treatment: CureInput) -> None:
    losses = [loss for loss in patient.lost_to(Drain.DISEASE) if treatment.aims_at(loss.name)]
    left = [illness for illness in patient.diseases if not treatment.aims_at(illness.disease.label)]
    if not losses and len(left) == len(patient.diseases):
        raise ruleset.forbids("alternatif.cure-disease")
    patient.diseases = left
    points = sum(regain_half(patient, [loss]) for loss in losses)
    patient.play.explain("alternatif.cure-disease", points=points)


@ruleset.operation(
    rules=ruleset.rule_ids(
        "poison-and-magic cure-disease heal-restores-con miruvor", BODY_GAIN_RULES, ALIVE_RULES
    ),
    example=CureInput(
        target=RANDALL.changed(
            endurance=10, constitution_losses=(ConstitutionLoss(cause=Drain.SLEEP, points=3),)
        ),
        remedy=Remedy.MIRUVOR,
        sips=2,
    ),
)
def cure(treatment: CureInput, play: Play) -> CureResult:
    """Slow or end a poison, cure a disease, restore Constitution or regrow a limb.

    Draws nothing.
    """
    patient = Patient(treatment.target, play)
    match treatment.remedy:
        case Remedy.SLOW_POISON | Remedy.NEUTRALISE_POISON:
            if not any(treatment.aims_at(poisoning.poison.name) for poisoning in patient.poisons):
                raise ruleset.forbids("alternatif.poison-and-magic")
            _treat_poisons(patient, treatment)
        case Remedy.CURE_DISEASE:
            _cure_diseases(patient, treatment)
        case Remedy.HEAL:
            _treat_poisons(patient, treatment)
            if points := regain_constitution(patient, patient.constitution_lost, patient.losses):
                play.explain("alternatif.heal-restores-con", points=points)
        case Remedy.REGENERATE:
            regenerate(patient, treatment.name)
        case Remedy.MIRUVOR:
            # What a fast took comes last, since a meal or a drink gives half of it back.
            losses = sorted(recoverable_losses(patient), key=lambda loss: loss.cause in FASTING)
            points = regain_constitution(patient, treatment.sips or 1, losses)
            play.explain("alternatif.miruvor", sips=treatment.sips or 1, points=points)
    regained = treatment.target.constitution_lost - patient.constitution_lost
    play.conclude("cure", remedy=treatment.remedy, points=regained)
    return CureResult(target=patient.record(), constitution_regained=regained)
