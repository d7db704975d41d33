"""Frost, and warming up."""

from arbitre.rulesets.alternatif.exhaustion.causes import Drain
from arbitre.rulesets.alternatif.exhaustion.constitution import lose_constitution, regain_constitution
from arbitre.rulesets.alternatif.exhaustion.hunger_and_thirst import starved
from arbitre.rulesets.alternatif.patient import Patient
from arbitre.rulesets.alternatif.time.regimen import Regimen


def suffer_cold(patient: Patient, regimen: Regimen) -> None:
    """An hour of frost costs Constitution."""
    patient.play.explain("alternatif.cold-exposure", "freezes", points=regimen.cold_per_hour)
    lose_constitution(patient, regimen.cold_per_hour, Drain.COLD)


def warm_up(patient: Patient, regimen: Regimen) -> None:
    """An hour of warmth gives back a point that the cold took."""
    if starved(patient):
        return
    regain_constitution(patient, 1, patient.lost_to(Drain.COLD))
    patient.play.explain("alternatif.cold-exposure", "thaws")
