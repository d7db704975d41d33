"""Body points coming back: waking, moving again, and wounds that clear."""

from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.patient import Patient, check_not_full
from arbitre.rulesets.alternatif.time.clock import Cycle
from arbitre.rulesets.alternatif.wounds.wound import MOST_WOUNDS

BODY_GAIN_RULES = ruleset.rule_ids("clear-critical-effect recovery-milestones mutilation")


def restart_wait(patient: Patient) -> None:
    """Start the wait for a healing roll afresh, forgetting what spoiled the last one."""
    patient.timers.pop(Cycle.HEALING, None)
    patient.rest_broken = False
    patient.lowest_ranks = 0


def regain_body(patient: Patient, points: int, *, stanches: bool = True) -> None:
    """Regain body points that are missing, and clear the wounds that they close."""
    before, patient.body = patient.body, patient.body + points
    if before < 0 <= patient.body:
        patient.play.explain("alternatif.recovery-milestones", "wakes")
    if before < 1 <= patient.body:
        patient.play.explain("alternatif.recovery-milestones", "moves")
    clear_wounds(patient, stanches=stanches)
    if before < patient.max_body <= patient.body:
        patient.play.explain("alternatif.recovery-milestones", "healed", body=patient.body)
        restart_wait(patient)
        patient.days_of_poultices = patient.days_of_care = patient.days_of_rest = 0


def clear_wounds(patient: Patient, *, stanches: bool) -> None:
    """Strike off the wounds whose points have all come back.

    A stump may have no point to regain. While it bleeds, only healing that `stanches` closes it.
    """
    still_open = []
    for wound in patient.wounds:
        bleeds_on = wound.bleeding and not stanches
        if patient.body < wound.heals_at and (patient.wounded or bleeds_on):
            still_open.append(wound)
            continue
        patient.play.explain("alternatif.clear-critical-effect", points=wound.points)
        for effect in wound.effects:
            if effect.permanent:
                check_not_full(patient.mutilations, MOST_WOUNDS, "mutilations")
                patient.mutilations.append(effect)
                patient.play.explain("alternatif.mutilation", "stays", name=effect.name)
    patient.wounds = still_open
