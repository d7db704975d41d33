"""Paying for a power, in resources or in Constitution."""

from typing import TypeVar

from arbitre.engine import Input, Result, checks
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.characters.states import ACTION_RULES
from arbitre.rulesets.alternatif.exhaustion.causes import Drain
from arbitre.rulesets.alternatif.exhaustion.constitution import CONSTITUTION_LOSS_RULES, lose_constitution
from arbitre.rulesets.alternatif.patient import Patient
from arbitre.rulesets.alternatif.sheet import Health

PAYMENT_RULES = ruleset.rule_ids("resources-empty con-for-resources", CONSTITUTION_LOSS_RULES, ACTION_RULES)


class CostResult(Result):
    """What was taken from a character's energy."""

    target: Health
    """The character afterwards."""
    resources_lost: int
    """The resources spent or drained."""
    constitution_lost: int
    """The Constitution that went once they had run out."""


CostResultT = TypeVar("CostResultT", bound=CostResult)


def resources_left(patient: Patient) -> int:
    """The resources left, which only a sheet with Wisdom has."""
    return checks.needed(patient.resources, "target.wisdom", "for the resource threshold")


def take_resources(patient: Patient, points: int) -> int:
    """Take up to so many resources, and return how many there were to take."""
    patient.cap_drained()
    taken = min(points, resources_left(patient))
    patient.resources = resources_left(patient) - taken
    return taken


def report_cost(
    patient: Patient, result: type[CostResultT], resources: int, constitution: int
) -> CostResultT:
    """Conclude, and build a result from what was lost."""
    patient.play.conclude(
        "expense", resources=resources, constitution=constitution, left=patient.resources, alive=patient.alive
    )
    return result(target=patient.record(), resources_lost=resources, constitution_lost=constitution)


class Casting(Input):
    """A character using a power."""

    target: Health
    """The caster."""
    draw_on_constitution: bool = False
    """Whether to pay in Constitution, point for point, what resources cannot."""


def pay(patient: Patient, casting: Casting, cost: int, result: type[CostResultT]) -> CostResultT:
    """Pay in resources, then in Constitution if the caster agrees to."""
    short = cost - resources_left(patient)
    if short > 0:
        if not casting.draw_on_constitution:
            raise ruleset.forbids("alternatif.resources-empty", cost=cost, left=resources_left(patient))
        if short > patient.constitution:
            raise ruleset.forbids("alternatif.con-for-resources", points=short, left=patient.constitution)
        patient.play.explain("alternatif.con-for-resources", points=short)
        lose_constitution(patient, short, Drain.RESOURCES)
    return report_cost(patient, result, take_resources(patient, cost), max(0, short))
