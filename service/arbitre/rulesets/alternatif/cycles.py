"""Everything on a sheet that comes round with time, apart from poisons and diseases."""

from collections.abc import Callable

from arbitre.rulesets.alternatif.ailments import Drain
from arbitre.rulesets.alternatif.attacks import suffer_minor_damage
from arbitre.rulesets.alternatif.book import BLEEDING
from arbitre.rulesets.alternatif.clock import DAY, HOUR, Cycle, round_seconds
from arbitre.rulesets.alternatif.nights import SLEEPING, end_day, starved
from arbitre.rulesets.alternatif.patient import BODY_LOSS, Patient, roll_points
from arbitre.rulesets.alternatif.recovery import (
    HEALING,
    HEALING_DAYS,
    Surroundings,
    current_healing_dc,
    days_between_rolls,
    healing_score,
    roll_to_heal,
)
from arbitre.rulesets.alternatif.regimen import Climate, Happening, Regimen

THIRST_A_DAY = 3
MEAL_TIME = 2 * HOUR

CYCLING = (
    "bleeding minor-damage cold-exposure prolonged-effort harsh-travel hunger thirst eat-or-drink"
    f" exhausting-spell {BODY_LOSS} {SLEEPING} {HEALING}"
)

UNBROKEN = (Cycle.BLEEDING, Cycle.EFFORT, Cycle.EATING, Cycle.DRINKING, Cycle.HEALING)
"""The cycles that start afresh after a break. The others pause."""


def running_cycles(patient: Patient, regimen: Regimen) -> dict[Cycle, int]:
    """The cycles that now run, in their order, each with its length in seconds."""
    causes = [loss.cause for loss in patient.losses]
    running = {}
    if any(wound.bleeding for wound in patient.wounds):
        running[Cycle.BLEEDING] = round_seconds(patient.play)
    if regimen.minor_damage_per_hour is not None:
        running[Cycle.MINOR_DAMAGE] = HOUR
    if regimen.climate is Climate.FREEZING:
        running[Cycle.COLD] = HOUR
    if regimen.effort is not None:
        running[Cycle.EFFORT] = regimen.effort.hours * HOUR
    if regimen.harsh_travel:
        running[Cycle.TRAVEL] = DAY
    if not regimen.food:
        running[Cycle.HUNGER] = DAY
    if not regimen.water:
        running[Cycle.THIRST] = DAY
    if regimen.food and (Drain.HUNGER in causes or patient.timers.get(Cycle.HUNGER)):
        running[Cycle.EATING] = MEAL_TIME
    if regimen.water and (Drain.THIRST in causes or patient.timers.get(Cycle.THIRST)):
        running[Cycle.DRINKING] = MEAL_TIME
    if Drain.COLD in causes and regimen.climate is Climate.WARM and not starved(patient):
        running[Cycle.WARMTH] = HOUR
    if Drain.SPELL in causes and not starved(patient):
        running[Cycle.SPELL_RECOVERY] = HOUR
    running[Cycle.DAY] = DAY
    if patient.wounded:
        running[Cycle.HEALING] = days_between_rolls(patient) * DAY
    return running


def _bleed(patient: Patient, regimen: Regimen) -> None:
    play = patient.play
    for wound in patient.wounds:
        if wound.bleeding and patient.alive:
            points = play.die(2, "bleeding")
            spares_body = patient.endurance > 0 and play.ruling(BLEEDING) == "endurance-first"
            body = patient.absorb(points) if spares_body else points
            play.explain("alternatif.bleeding", endurance=points - body, body=body)
            patient.lose_body(body)


def _itch(patient: Patient, regimen: Regimen) -> None:
    if regimen.minor_damage_per_hour is not None and patient.endurance > 0:
        suffer_minor_damage(patient, roll_points(patient.play, regimen.minor_damage_per_hour, "damage"))


def _freeze(patient: Patient, regimen: Regimen) -> None:
    patient.play.explain("alternatif.cold-exposure", "freezes", points=regimen.cold_per_hour)
    patient.lose_constitution(regimen.cold_per_hour, Drain.COLD)


def _toil(patient: Patient, regimen: Regimen) -> None:
    if effort := regimen.effort:
        patient.play.explain("alternatif.prolonged-effort", hours=effort.hours, points=effort.points)
        patient.lose_constitution(effort.points, Drain.EFFORT)


def _trudge(patient: Patient, regimen: Regimen) -> None:
    patient.play.explain("alternatif.harsh-travel")
    patient.lose_constitution(1, Drain.TRAVEL)


def _starve(patient: Patient, regimen: Regimen) -> None:
    patient.play.explain("alternatif.hunger", "day")
    patient.lose_constitution(1, Drain.HUNGER)


def _parch(patient: Patient, regimen: Regimen) -> None:
    patient.play.explain("alternatif.thirst", "day")
    patient.lose_constitution(THIRST_A_DAY, Drain.THIRST)


def _eat(patient: Patient, regimen: Regimen) -> None:
    patient.timers.pop(Cycle.HUNGER, None)
    if losses := patient.lost_to(Drain.HUNGER):
        patient.play.explain("alternatif.eat-or-drink", "eats", points=patient.regain_half(losses))


def _drink(patient: Patient, regimen: Regimen) -> None:
    patient.timers.pop(Cycle.THIRST, None)
    if losses := patient.lost_to(Drain.THIRST):
        patient.play.explain("alternatif.eat-or-drink", "drinks", points=patient.regain_half(losses))


def _thaw(patient: Patient, regimen: Regimen) -> None:
    patient.regain_constitution(1, patient.lost_to(Drain.COLD))
    patient.play.explain("alternatif.cold-exposure", "thaws")


def _recover_from_casting(patient: Patient, regimen: Regimen) -> None:
    patient.regain_constitution(1, patient.lost_to(Drain.SPELL))
    patient.play.explain("alternatif.exhausting-spell", "recovers")


def score_after_care(patient: Patient, regimen: Regimen) -> int:
    """The healing roll's score, with the care that lasted the whole wait."""
    days = days_between_rolls(patient)
    surroundings = regimen.surroundings
    if surroundings is Surroundings.IDEAL_REST and patient.days_of_rest < days:
        surroundings = Surroundings.ADVENTURING
    ranks = regimen.first_aid_ranks if patient.days_of_care >= days else 0
    poultices = patient.days_of_poultices >= HEALING_DAYS
    return healing_score(patient, surroundings, poultices=poultices, ranks=ranks)


def _heal(patient: Patient, regimen: Regimen) -> None:
    roll_to_heal(patient, score_after_care(patient, regimen), current_healing_dc(patient))


WHEN_DUE: dict[Cycle, tuple[Callable[[Patient, Regimen], None], Happening]] = {
    Cycle.BLEEDING: (_bleed, Happening.BLEEDING),
    Cycle.MINOR_DAMAGE: (_itch, Happening.MINOR_DAMAGE),
    Cycle.COLD: (_freeze, Happening.COLD),
    Cycle.EFFORT: (_toil, Happening.EFFORT),
    Cycle.TRAVEL: (_trudge, Happening.TRAVEL),
    Cycle.HUNGER: (_starve, Happening.HUNGER),
    Cycle.THIRST: (_parch, Happening.THIRST),
    Cycle.EATING: (_eat, Happening.EATING),
    Cycle.DRINKING: (_drink, Happening.DRINKING),
    Cycle.WARMTH: (_thaw, Happening.WARMTH),
    Cycle.SPELL_RECOVERY: (_recover_from_casting, Happening.SPELL_RECOVERY),
    Cycle.DAY: (end_day, Happening.NIGHT),
    Cycle.HEALING: (_heal, Happening.HEALING_ROLL),
}
