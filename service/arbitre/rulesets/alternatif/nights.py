"""What the end of each day brings: sleep, and what it gives back or costs."""

from arbitre.rulesets.alternatif.ailments import FASTING, Drain
from arbitre.rulesets.alternatif.book import AURA_RECOVERY, SHORT_NIGHT
from arbitre.rulesets.alternatif.clock import WEEK_DAYS
from arbitre.rulesets.alternatif.patient import CONSTITUTION_LOSS, HOURLY_RECOVERY, Loss, Patient
from arbitre.rulesets.alternatif.recovery import Surroundings, apply_poultice
from arbitre.rulesets.alternatif.regimen import Regimen

PROPER_HOURS = 7
SHORT_HOURS = 4
SLEEPLESS_HOURS = 2

SLEEPING = (
    "night-endurance-recovery wounded-endurance-recovery poultice con-rest-recovery sleepless-night short-sleep"
    f" resource-recovery negative-aura-recovery glam-dicim bewitchment hunger thirst {CONSTITUTION_LOSS}"
)


def end_day(patient: Patient, regimen: Regimen) -> None:
    """The day's poultices, its losses, then the night's recovery."""
    while patient.poultices_today < regimen.poultices:
        apply_poultice(patient)
    if patient.wounded:
        count_days_of_care(patient, regimen, 1, poultices=patient.poultices_today > 0)
    elif patient.wounds and not any(wound.bleeding for wound in patient.wounds):
        # A wound whose only point a lost limb took for good has nothing left to heal.
        patient.clear_wounds()
    patient.poultices_today = patient.cantrips_today = 0
    for curse in patient.curses:
        if curse.constitution_per_day and patient.alive:
            patient.play.explain(
                "alternatif.bewitchment", "drains", name=curse.name, points=curse.constitution_per_day
            )
            patient.lose_constitution(curse.constitution_per_day, Drain.BEWITCHMENT, curse.name)
    if patient.alive:
        _lack_sleep(patient, regimen)
    if not patient.alive:
        return
    proper = _sleeps_well(regimen)
    if proper:
        _recover_constitution(patient)
        _recover_endurance(patient)
    if regimen.sleep_hours >= SHORT_HOURS and patient.lacks_resources:
        _recover_resources(patient, proper=proper)


def _sleeps_well(regimen: Regimen) -> bool:
    return regimen.sleep_hours >= PROPER_HOURS and not regimen.wretched_nights


def nights_are_calm(patient: Patient, regimen: Regimen) -> bool:
    """After a first night: whether the next can change nothing but endurance and the days of care."""
    return not (patient.losses or patient.lacks_resources or regimen.sleep_hours < SHORT_HOURS)


def endurance_returns(patient: Patient, regimen: Regimen) -> bool:
    """Whether the end of a day would give any endurance back."""
    restful = regimen.poultices > 0 or _sleeps_well(regimen)
    return restful and patient.body >= 0 and patient.endurance < patient.max_endurance


def count_days_of_care(patient: Patient, regimen: Regimen, days: int, *, poultices: bool) -> None:
    """Lengthen each run of care that these days keep up, and end the others."""
    carer, rest = regimen.first_aid_ranks > 0, regimen.surroundings is Surroundings.IDEAL_REST
    patient.days_of_poultices = min(WEEK_DAYS, patient.days_of_poultices + days) if poultices else 0
    patient.days_of_care = min(WEEK_DAYS, patient.days_of_care + days) if carer else 0
    patient.days_of_rest = min(WEEK_DAYS, patient.days_of_rest + days) if rest else 0


def _lack_sleep(patient: Patient, regimen: Regimen) -> None:
    slept_short, patient.slept_short = patient.slept_short, False
    if regimen.sleep_hours < SLEEPLESS_HOURS and regimen.sleepless_nights_tire:
        patient.play.explain("alternatif.sleepless-night")
        patient.lose_constitution(1, Drain.SLEEP)
    elif regimen.sleep_hours < SHORT_HOURS and regimen.short_nights_tire:
        if slept_short:
            patient.play.explain("alternatif.short-sleep")
            patient.lose_constitution(1, Drain.SLEEP)
        else:
            patient.slept_short = True


def starved(patient: Patient) -> bool:
    """Whether hunger or thirst keeps Constitution from coming back."""
    return any(loss.cause in FASTING for loss in patient.losses)


def _recover_constitution(patient: Patient) -> None:
    if not patient.losses:
        return
    play = patient.play
    if starved(patient):
        play.explain("alternatif.thirst" if patient.lost_to(Drain.THIRST) else "alternatif.hunger", "no-rest")
        return
    by_rate: dict[int, list[Loss]] = {}
    for loss in patient.recoverable():
        if loss.cause not in HOURLY_RECOVERY:
            by_rate.setdefault(loss.per_night, []).append(loss)
    for rate, losses in by_rate.items():
        points = patient.regain_constitution(rate, losses)
        if losses[0].cause is Drain.AURA:
            play.explain("alternatif.negative-aura-recovery", "constitution")
        else:
            play.explain("alternatif.con-rest-recovery", points=points, constitution=patient.constitution)


def _recover_endurance(patient: Patient) -> None:
    play = patient.play
    if patient.body < 0:
        play.explain("alternatif.wounded-endurance-recovery", "coma")
    elif patient.endurance < patient.max_endurance:
        index = patient.healing_index()
        if patient.wounded:
            points = patient.regain_endurance(index // 2)
            play.explain(
                "alternatif.wounded-endurance-recovery", "half", points=points, endurance=patient.endurance
            )
        else:
            points = patient.regain_endurance(index)
            play.explain("alternatif.night-endurance-recovery", points=points, endurance=patient.endurance)


def _recover_resources(patient: Patient, *, proper: bool) -> None:
    play, threshold, resources = patient.play, patient.threshold or 0, patient.resources or 0
    missing = points = threshold - resources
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
