"""Purgatives."""

from arbitre.engine import Name, Play, Result
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.examples import POISONED_RANDALL
from arbitre.rulesets.alternatif.patient import ALIVE_RULES, Patient, check_not_full
from arbitre.rulesets.alternatif.poison.antidotes import PoisonIndex, poisoning_at
from arbitre.rulesets.alternatif.poison.exposure import PoisonSave
from arbitre.rulesets.alternatif.poison.kinds import MOST_PURGATIVES, Delivery, folded
from arbitre.rulesets.alternatif.saves.dc import Threat, adjusted_dc
from arbitre.rulesets.alternatif.saves.saving_throws import SAVE_RULES, SaveResult, roll_save, save_score
from arbitre.rulesets.alternatif.saves.scores import SaveKind
from arbitre.rulesets.alternatif.sheet import Health


class PurgativeInput(PoisonSave):
    """A well-made purgative, given in time."""

    poison: PoisonIndex = 0
    """Which of the sheet's poisons, from 0."""
    purgative: Name
    """The kind of purgative. Each kind works once in a poisoning."""


class PurgativeResult(Result):
    """What a purgative did."""

    target: Health
    """The victim afterwards."""
    save: SaveResult
    """The new fortitude save."""
    ended: bool
    """Whether the poison has stopped."""


@ruleset.operation(
    rules=ruleset.rule_ids("purgative save-dc-circumstances", SAVE_RULES, ALIVE_RULES),
    example=PurgativeInput(target=POISONED_RANDALL, purgative="Ipecac"),
)
def purgative(treatment: PurgativeInput, play: Play) -> PurgativeResult:
    """Give a new save against a swallowed poison: full effect becomes reduced, and reduced becomes none.

    Draws the d20.
    """
    patient = Patient(treatment.target, play)
    poisoning = poisoning_at(patient, treatment.poison)
    poison = poisoning.poison
    if poison.delivery is not Delivery.INGESTED:
        raise ruleset.forbids("alternatif.purgative", "not-ingested", name=poison.name)
    if folded(treatment.purgative) in map(folded, poisoning.purgatives):
        raise ruleset.forbids("alternatif.purgative", "tried", name=treatment.purgative)
    check_not_full(poisoning.purgatives, MOST_PURGATIVES, f"poisons.{treatment.poison}.purgatives")
    dc = adjusted_dc(poison.dc, Threat(weakened=treatment.weakened), play)
    score = save_score(patient, SaveKind.FORTITUDE, treatment.save_score) + treatment.modifier
    made = roll_save(SaveKind.FORTITUDE, score, dc, play)
    ended = made.success and (poisoning.reduced or not poison.lingers(poison.reduced))
    if ended:
        del patient.poisons[treatment.poison]
    else:
        patient.poisons[treatment.poison] = poisoning.changed(
            reduced=poisoning.reduced or made.success, purgatives=(*poisoning.purgatives, treatment.purgative)
        )
    play.explain("alternatif.purgative", name=poison.name, success=made.success, ended=ended)
    play.conclude("purgative", name=poison.name, success=made.success, ended=ended)
    return PurgativeResult(target=patient.record(), save=made, ended=ended)
