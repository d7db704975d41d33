"""Constitution spent on an exhausting spell."""

from arbitre.rulesets.alternatif.exhaustion.causes import Drain
from arbitre.rulesets.alternatif.exhaustion.constitution import regain_constitution
from arbitre.rulesets.alternatif.exhaustion.hunger_and_thirst import starved
from arbitre.rulesets.alternatif.patient import Patient
from arbitre.rulesets.alternatif.time.regimen import Regimen


def recover_from_casting(patient: Patient, regimen: Regimen) -> None:
    """An hour gives back a point spent on a spell."""
    if starved(patient):
        return
    regain_constitution(patient, 1, patient.lost_to(Drain.SPELL))
    patient.play.explain("alternatif.exhausting-spell", "recovers")
