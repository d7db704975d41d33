"""Which cycles run on a sheet, how long each is, and which rule it calls when it falls due."""

from collections.abc import Callable

from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.exhaustion.causes import Drain
from arbitre.rulesets.alternatif.exhaustion.cold import suffer_cold, warm_up
from arbitre.rulesets.alternatif.exhaustion.effort_and_travel import suffer_effort, suffer_harsh_travel
from arbitre.rulesets.alternatif.exhaustion.hunger_and_thirst import (
    MEAL_TIME,
    drink,
    eat,
    starved,
    suffer_hunger,
    suffer_thirst,
)
from arbitre.rulesets.alternatif.exhaustion.spellcasting import recover_from_casting
from arbitre.rulesets.alternatif.healing.healing_roll import (
    HEALING_ROLL_RULES,
    days_between_rolls,
    roll_after_care,
)
from arbitre.rulesets.alternatif.patient import BODY_LOSS_RULES, Patient
from arbitre.rulesets.alternatif.special_damage.minor_damage import suffer_hourly_damage
from arbitre.rulesets.alternatif.time.clock import DAY, HOUR, Cycle, round_seconds
from arbitre.rulesets.alternatif.time.events import Happening
from arbitre.rulesets.alternatif.time.nights import NIGHT_RULES, end_day
from arbitre.rulesets.alternatif.time.regimen import Climate, Regimen
from arbitre.rulesets.alternatif.wounds.bleeding import bleed

CYCLE_RULES = ruleset.rule_ids(
    "bleeding minor-damage cold-exposure prolonged-effort harsh-travel hunger thirst eat-or-drink",
    "exhausting-spell",
    BODY_LOSS_RULES,
    NIGHT_RULES,
    HEALING_ROLL_RULES,
)

RESET_BY_A_BREAK = (Cycle.BLEEDING, Cycle.EFFORT, Cycle.EATING, Cycle.DRINKING)
"""The cycles that start afresh after a break, as the wait for a healing roll does. The others pause."""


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
    if regimen.effort is not None and patient.can_act:
        running[Cycle.EFFORT] = regimen.effort.hours * HOUR
    if regimen.harsh_travel and patient.tired_by_travel:
        running[Cycle.TRAVEL] = DAY
    if not regimen.food:
        running[Cycle.HUNGER] = DAY
    if not regimen.water:
        running[Cycle.THIRST] = DAY
    if regimen.food and (patient.hungry or patient.timers.get(Cycle.HUNGER)):
        running[Cycle.EATING] = MEAL_TIME
    if regimen.water and (patient.thirsty or patient.timers.get(Cycle.THIRST)):
        running[Cycle.DRINKING] = MEAL_TIME
    if Drain.COLD in causes and regimen.climate is Climate.WARM and not starved(patient):
        running[Cycle.WARMTH] = HOUR
    if Drain.SPELL in causes and not starved(patient):
        running[Cycle.SPELL_RECOVERY] = HOUR
    running[Cycle.DAY] = DAY
    if patient.wounded:
        running[Cycle.HEALING] = days_between_rolls(patient) * DAY
    return running


WHEN_DUE: dict[Cycle, tuple[Callable[[Patient, Regimen], None], Happening]] = {
    Cycle.BLEEDING: (bleed, Happening.BLEEDING),
    Cycle.MINOR_DAMAGE: (suffer_hourly_damage, Happening.MINOR_DAMAGE),
    Cycle.COLD: (suffer_cold, Happening.COLD),
    Cycle.EFFORT: (suffer_effort, Happening.EFFORT),
    Cycle.TRAVEL: (suffer_harsh_travel, Happening.TRAVEL),
    Cycle.HUNGER: (suffer_hunger, Happening.HUNGER),
    Cycle.THIRST: (suffer_thirst, Happening.THIRST),
    Cycle.EATING: (eat, Happening.EATING),
    Cycle.DRINKING: (drink, Happening.DRINKING),
    Cycle.WARMTH: (warm_up, Happening.WARMTH),
    Cycle.SPELL_RECOVERY: (recover_from_casting, Happening.SPELL_RECOVERY),
    Cycle.DAY: (end_day, Happening.NIGHT),
    Cycle.HEALING: (roll_after_care, Happening.HEALING_ROLL),
}
