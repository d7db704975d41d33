"""The resources that a night gives back."""

from arbitre.rulesets.alternatif.book import AURA_RECOVERY, SHORT_NIGHT
from arbitre.rulesets.alternatif.patient import Patient


def recover_resources(patient: Patient, *, proper: bool) -> None:
    """A proper night gives back all resources, and a poor one half."""
    play, threshold, resources = patient.play, patient.threshold or 0, patient.resources or 0
    missing = points = patient.missing_resources
    if not proper:
        halved = threshold if play.ruling(SHORT_NIGHT) == "half-threshold" else missing
        points = min(missing, (halved + 1) // 2)
    drained = min(patient.resources_drained, missing)
    if drained and play.ruling(AURA_RECOVERY) == "both":
        drained = drained - 1 if proper else drained
        if points > missing - drained:
            points = missing - drained
            play.explain("alternatif.negative-aura-recovery", "resources")
    if points > 1 and any(curse.glam_dicim for curse in patient.curses):
        points = 1
        play.explain("alternatif.glam-dicim")
    patient.resources = resources + points
    patient.resources_drained = min(drained, missing - points)
    play.explain("alternatif.resource-recovery", proper=proper, points=points, resources=patient.resources)
