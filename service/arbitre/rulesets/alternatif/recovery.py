"""Natural healing: poultices and the healing roll."""

from enum import auto
from typing import Annotated

from pydantic import Field

from arbitre.engine import Choice, Input, Play, Result
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.clock import WEEK_DAYS, Cycle
from arbitre.rulesets.alternatif.patient import BODY_GAIN, LIVING, Patient
from arbitre.rulesets.alternatif.scores import Modifier, healing_dc
from arbitre.rulesets.alternatif.sheet import WOUNDED_RANDALL, Health

HEALING_DAYS = 3
POULTICES_A_DAY = 3
POULTICE_BONUS = 3
NO_SPLINT = -5

HEALING = f"healing-roll healing-dc healing-modifiers fracture-interval critical-effect {BODY_GAIN}"

Ranks = Annotated[int, Field(ge=0, le=30)]


class Surroundings(Choice):
    """Where and how a wounded character spends the days."""

    ADVENTURING = auto()
    IDEAL_REST = auto()
    UNHEALTHY = auto()


SURROUNDINGS_BONUS = {Surroundings.ADVENTURING: 0, Surroundings.IDEAL_REST: 4, Surroundings.UNHEALTHY: -5}

ruleset.table(
    "healing-modifiers",
    rules=rules("healing-modifiers"),
    columns=["circumstance", "modifier"],
    rows=[
        *map(list, SURROUNDINGS_BONUS.items()),
        ["POULTICES", POULTICE_BONUS],
        ["FIRST_AID_RANK", 1],
        ["NO_SPLINT", NO_SPLINT],
    ],
)


def days_between_rolls(patient: Patient) -> int:
    """Three days, or a week with a fracture."""
    return WEEK_DAYS if any(wound.fractured for wound in patient.wounds) else HEALING_DAYS


def healing_score(patient: Patient, surroundings: Surroundings, *, poultices: bool, ranks: int) -> int:
    """What a healing roll adds to its d20: the Constitution score, and circumstances."""
    play = patient.play
    if days_between_rolls(patient) == WEEK_DAYS:
        play.explain("alternatif.fracture-interval")
    bonus = SURROUNDINGS_BONUS[surroundings]
    if bonus:
        play.explain("alternatif.healing-modifiers", "surroundings", surroundings=surroundings, bonus=bonus)
    if poultices:
        bonus += POULTICE_BONUS
        play.explain("alternatif.healing-modifiers", "poultices", bonus=POULTICE_BONUS)
    if ranks:
        bonus += ranks
        play.explain("alternatif.healing-modifiers", "carer", bonus=ranks)
    if any(wound.fractured and not wound.splinted for wound in patient.wounds):
        bonus += NO_SPLINT
        play.explain("alternatif.healing-modifiers", "no-splint", bonus=NO_SPLINT)
    return patient.constitution + bonus - patient.roll_penalty()


def current_healing_dc(patient: Patient) -> int:
    """The DC for the body points that the character has now."""
    dc = healing_dc(patient.body)
    patient.play.explain("alternatif.healing-dc", body=patient.body, dc=dc)
    return dc


def roll_to_heal(patient: Patient, score: int, dc: int) -> int:
    """Roll to regain one body point, and return the total."""
    play = patient.play
    roll = play.die(20, "healing")
    total = roll + score
    success = total >= dc
    play.explain("alternatif.healing-roll", roll=roll, score=score, total=total, dc=dc, success=success)
    patient.timers.pop(Cycle.HEALING, None)
    if success:
        patient.regain_body(1)
    return total


class HealingRollInput(Input):
    """A wounded character at the end of three days, or of a week with a fracture."""

    target: Health
    """The character."""
    surroundings: Surroundings = Surroundings.ADVENTURING
    """How those days were spent."""
    poultices: bool = False
    """Whether the wound had a poultice on each of the last three days."""
    first_aid_ranks: Ranks = 0
    """The first aid ranks of a carer who gave half an hour each day."""
    modifier: Modifier = 0
    """Any other adjustment."""


class HealingRollResult(Result):
    """How a healing roll went."""

    target: Health
    """The character afterwards."""
    dc: int
    """The DC to reach."""
    total: int
    """The d20 with the Constitution score and modifiers."""
    success: bool
    """Whether a body point came back."""
    days_to_next_roll: int | None
    """The wait for the next roll, unless the character has healed."""


@ruleset.operation(
    rules=rules(HEALING, LIVING),
    example=HealingRollInput(target=WOUNDED_RANDALL, surroundings=Surroundings.UNHEALTHY),
)
def healing_roll(convalescent: HealingRollInput, play: Play) -> HealingRollResult:
    """Make one healing roll, for a referee who counts the days without `passTime`.

    Draws the d20.
    """
    patient = Patient(convalescent.target, play)
    if not patient.wounded:
        raise ruleset.forbids("alternatif.healing-roll")
    score = healing_score(
        patient,
        convalescent.surroundings,
        poultices=convalescent.poultices,
        ranks=convalescent.first_aid_ranks,
    )
    dc = current_healing_dc(patient)
    total = roll_to_heal(patient, score + convalescent.modifier, dc)
    success = total >= dc
    play.conclude("healing-roll", total=total, dc=dc, success=success, body=patient.body)
    wait = days_between_rolls(patient) if patient.wounded else None
    return HealingRollResult(
        target=patient.record(), dc=dc, total=total, success=success, days_to_next_roll=wait
    )


def apply_poultice(patient: Patient) -> int:
    """Apply one poultice, and return the endurance that it gave back."""
    patient.poultices_today += 1
    if patient.body < 0 or patient.endurance >= patient.max_endurance:
        patient.play.explain("alternatif.poultice", "idle")
        return 0
    regained = patient.regain_endurance(patient.play.die(2, "poultice"))
    patient.play.explain("alternatif.poultice", "soothes", points=regained)
    return regained


class PoulticeInput(Input):
    """Balms or poultices for a character."""

    target: Health
    """The character."""
    count: Annotated[int, Field(ge=1, le=POULTICES_A_DAY)] = 1
    """How many."""


class PoulticeResult(Result):
    """What poultices did."""

    target: Health
    """The character afterwards."""
    endurance_regained: int
    """The endurance that came back."""


@ruleset.operation(rules=rules("poultice", LIVING), example=PoulticeInput(target=WOUNDED_RANDALL))
def poultice(treatment: PoulticeInput, play: Play) -> PoulticeResult:
    """Apply balms or poultices, three a day at most.

    Draws a d2 for each, while endurance is missing and the target is not in a coma.
    """
    patient = Patient(treatment.target, play)
    if patient.poultices_today + treatment.count > POULTICES_A_DAY:
        raise ruleset.forbids("alternatif.poultice", used=patient.poultices_today)
    regained = sum(apply_poultice(patient) for _ in range(treatment.count))
    play.conclude("endurance-regained", points=regained, endurance=patient.endurance)
    return PoulticeResult(target=patient.record(), endurance_regained=regained)
