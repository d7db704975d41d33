"""Antidotes."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.examples import POISONED_RANDALL
from arbitre.rulesets.alternatif.patient import ALIVE_RULES, Patient
from arbitre.rulesets.alternatif.poison.kinds import Poisoning
from arbitre.rulesets.alternatif.sheet import MOST_AILMENTS, Health
from arbitre.rulesets.alternatif.time.clock import MINUTE, YEAR

PoisonIndex = Annotated[int, Field(ge=0, le=MOST_AILMENTS - 1)]


def poisoning_at(patient: Patient, index: int) -> Poisoning:
    """One of the sheet's poisons, by the index that the caller gave."""
    if index >= len(patient.poisons):
        raise BadInput(
            "poison",
            f"there is no poison {index}: the sheet lists {len(patient.poisons)}, from 0",
            french=f"il n’y a pas de poison {index}. La fiche en compte {len(patient.poisons)}, à partir de 0",
        )
    return patient.poisons[index]


class AntidoteInput(Input):
    """An antidote for a poisoned character."""

    target: Health
    """The victim."""
    poison: PoisonIndex = 0
    """Which of the sheet's poisons, from 0."""
    identified: bool
    """Whether the poison is known, by information or by a poison lore check."""
    minutes: Annotated[int, Field(ge=0, le=60)] = 0
    """How many minutes the antidote takes, during which the poison still acts."""


class AntidoteResult(Result):
    """A character after an antidote."""

    target: Health
    """The victim afterwards."""


@ruleset.operation(
    rules=ruleset.rule_ids("antidote", ALIVE_RULES),
    example=AntidoteInput(target=POISONED_RANDALL, identified=True),
)
def antidote(treatment: AntidoteInput, play: Play) -> AntidoteResult:
    """End a poison with its own antidote.

    Draws nothing.
    """
    patient = Patient(treatment.target, play)
    poisoning = poisoning_at(patient, treatment.poison)
    name = poisoning.poison.name
    if not treatment.identified:
        raise ruleset.forbids("alternatif.antidote", "unknown")
    if not poisoning.poison.has_antidote:
        raise ruleset.forbids("alternatif.antidote", "none", name=name)
    wait = min(treatment.minutes * MINUTE, poisoning.seconds_to_antidote or YEAR)
    if treated := poisoning.treated(suspended=poisoning.seconds_suspended, to_antidote=wait):
        patient.poisons[treatment.poison] = treated
    else:
        del patient.poisons[treatment.poison]
    play.explain("alternatif.antidote", name=name, minutes=treatment.minutes)
    play.conclude("antidote", name=name, minutes=treatment.minutes)
    return AntidoteResult(target=patient.record())
