"""The order of what the end of each day brings."""

from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.exhaustion.constitution import CONSTITUTION_LOSS_RULES
from arbitre.rulesets.alternatif.exhaustion.curses import suffer_bewitchments
from arbitre.rulesets.alternatif.exhaustion.sleep import (
    SHORT_HOURS,
    recover_constitution,
    sleeps_well,
    suffer_lack_of_sleep,
)
from arbitre.rulesets.alternatif.healing.body_points import clear_wounds
from arbitre.rulesets.alternatif.healing.endurance import recover_endurance
from arbitre.rulesets.alternatif.healing.healing_roll import count_days_of_care
from arbitre.rulesets.alternatif.healing.poultices import apply_poultice
from arbitre.rulesets.alternatif.patient import Patient
from arbitre.rulesets.alternatif.resources.recovery import recover_resources
from arbitre.rulesets.alternatif.time.regimen import Regimen

NIGHT_RULES = ruleset.rule_ids(
    "night-endurance-recovery wounded-endurance-recovery poultice con-rest-recovery sleepless-night",
    "short-sleep resource-recovery negative-aura-recovery glam-dicim bewitchment hunger thirst",
    CONSTITUTION_LOSS_RULES,
)


def end_day(patient: Patient, regimen: Regimen) -> None:
    """The day's poultices, its losses, then the night's recovery."""
    while patient.poultices_today < regimen.poultices:
        apply_poultice(patient)
    if patient.wounded:
        dressed = patient.poultices_today > 0 and not patient.wounded_since_poultice
        count_days_of_care(patient, regimen, 1, poultices=dressed or regimen.poultices > 0)
    else:
        # A wound whose only point a lost limb took for good has nothing left to heal.
        clear_wounds(patient, stanches=False)
    patient.poultices_today = patient.cantrips_today = 0
    patient.wounded_since_poultice = False
    suffer_bewitchments(patient)
    if patient.alive:
        suffer_lack_of_sleep(patient, regimen)
    if not patient.alive:
        return
    proper = sleeps_well(regimen)
    if proper:
        recover_constitution(patient)
        recover_endurance(patient)
    if regimen.sleep_hours >= SHORT_HOURS and patient.missing_resources:
        recover_resources(patient, proper=proper)
