"""Balms and poultices."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.examples import WOUNDED_RANDALL
from arbitre.rulesets.alternatif.patient import ALIVE_RULES, Patient
from arbitre.rulesets.alternatif.sheet import Health
from arbitre.rulesets.alternatif.time.regimen import POULTICES_A_DAY


def apply_poultice(patient: Patient) -> int:
    """Apply one poultice, and return the endurance that it gave back."""
    patient.poultices_today += 1
    patient.wounded_since_poultice = False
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


@ruleset.operation(
    rules=ruleset.rule_ids("poultice", ALIVE_RULES), example=PoulticeInput(target=WOUNDED_RANDALL)
)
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
