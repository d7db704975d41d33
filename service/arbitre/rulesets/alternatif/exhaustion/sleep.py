"""The Constitution that bad nights cost and proper nights give back."""

from arbitre.rulesets.alternatif.exhaustion.causes import Drain
from arbitre.rulesets.alternatif.exhaustion.constitution import (
    HOURLY_RECOVERY,
    lose_constitution,
    recoverable_losses,
    regain_constitution,
)
from arbitre.rulesets.alternatif.exhaustion.hunger_and_thirst import starved
from arbitre.rulesets.alternatif.patient import Loss, Patient
from arbitre.rulesets.alternatif.time.regimen import Regimen

PROPER_HOURS = 7
SHORT_HOURS = 4
SLEEPLESS_HOURS = 2


def sleeps_well(regimen: Regimen) -> bool:
    """Whether the nights are proper ones."""
    return regimen.sleep_hours >= PROPER_HOURS and not regimen.wretched_nights


def suffer_lack_of_sleep(patient: Patient, regimen: Regimen) -> None:
    """Lose a point for a sleepless night, or for a second short night in a row."""
    slept_short, patient.slept_short = patient.slept_short, False
    if regimen.sleep_hours < SLEEPLESS_HOURS and regimen.sleepless_nights_tire:
        patient.play.explain("alternatif.sleepless-night")
        lose_constitution(patient, 1, Drain.SLEEP)
    elif regimen.sleep_hours < SHORT_HOURS and regimen.short_nights_tire:
        if slept_short:
            patient.play.explain("alternatif.short-sleep")
            lose_constitution(patient, 1, Drain.SLEEP)
        else:
            patient.slept_short = True


def recover_constitution(patient: Patient) -> None:
    """A proper night gives back one point, and more of what each fast-healing disease took."""
    if not patient.losses:
        return
    play = patient.play
    if starved(patient):
        play.explain("alternatif.thirst" if patient.thirsty else "alternatif.hunger", "no-rest")
        return
    sharing: dict[tuple[int, str | None], list[Loss]] = {}
    for loss in recoverable_losses(patient):
        if loss.cause not in HOURLY_RECOVERY:
            disease = loss.name if loss.per_night > 1 else None
            sharing.setdefault((loss.per_night, disease), []).append(loss)
    for (rate, _), losses in sharing.items():
        points = regain_constitution(patient, rate, losses)
        if losses[0].cause is Drain.AURA:
            play.explain("alternatif.negative-aura-recovery", "constitution")
        else:
            play.explain("alternatif.con-rest-recovery", points=points, constitution=patient.constitution)
