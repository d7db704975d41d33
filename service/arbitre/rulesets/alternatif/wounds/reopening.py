"""Strain: violent action, in which a wound may reopen."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Play
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.characters.hit_points import DEAD_AT
from arbitre.rulesets.alternatif.characters.states import ACTION_RULES
from arbitre.rulesets.alternatif.examples import WOUNDED_RANDALL
from arbitre.rulesets.alternatif.healing.healing_roll import current_healing_dc
from arbitre.rulesets.alternatif.patient import Patient
from arbitre.rulesets.alternatif.sheet import Health
from arbitre.rulesets.alternatif.shortcuts import QuickTimeline
from arbitre.rulesets.alternatif.time.clock import round_seconds
from arbitre.rulesets.alternatif.time.events import Happening
from arbitre.rulesets.alternatif.time.regimen import Regimen, Surroundings
from arbitre.rulesets.alternatif.time.timeline import TIME_RULES, TimeResult
from arbitre.rulesets.alternatif.wounds.wound import Wound, WoundIndex, healing_order, points_regained


class StrainInput(Input):
    """A wounded character who fights, leaps or gallops."""

    target: Health
    """The character."""
    rounds: Annotated[int, Field(ge=1, le=100)] = 1
    """The rounds of violent action."""
    wound: WoundIndex | None = None
    """Which of the sheet's wounds is at risk, from 0. Absent: the one that would heal next."""
    regimen: Regimen = Regimen()
    """How the character lives meanwhile, should a fast or a frost be under way. It is never ideal rest."""


class StrainResult(TimeResult):
    """A character after violent action."""

    reopened: bool
    """Whether the wound opened again."""
    reopened_on_round: int | None
    """The first round on which it did, from 1."""
    rounds: int
    """The rounds played, which end when the character falls."""


def _wound_at_risk(patient: Patient, chosen: int | None) -> int:
    wounds = patient.wounds
    if chosen is not None:
        return chosen
    if not wounds:
        raise BadInput("target.wounds", "must list the wound that may reopen, since body points are missing")
    return healing_order(wounds)[0]


def _undo_healing(patient: Patient, reopened: Wound) -> int:
    """The points that a reopened wound had regained, and now loses again.

    The wounds that heal before it are moved down as far, so that each still lacks as many points.
    """
    points = points_regained(reopened, patient.wounds, patient.body)
    if patient.body - points > DEAD_AT:
        for index, wound in enumerate(patient.wounds):
            if wound.heals_at < reopened.heals_at:
                patient.wounds[index] = wound.changed(heals_at=wound.heals_at - points)
    return points


def _reopens(patient: Patient, index: int) -> bool:
    play, wound = patient.play, patient.wounds[index]
    dc, constitution = current_healing_dc(patient), patient.constitution
    total = play.die(20, "strain") + constitution
    if total >= dc:
        play.explain("alternatif.reopen-wound", "holds", total=total, dc=dc)
        return False
    points = _undo_healing(patient, wound)
    patient.wounds[index] = wound = wound.changed(bandaged=False)
    play.explain("alternatif.reopen-wound", "opens", total=total, dc=dc, points=points, bleeds=wound.bleeding)
    patient.lose_body(points)
    return True


@ruleset.operation(
    rules=ruleset.rule_ids("reopen-wound", ACTION_RULES, TIME_RULES),
    example=StrainInput(target=WOUNDED_RANDALL, rounds=3),
)
def strain(action: StrainInput, play: Play) -> StrainResult:
    """Play rounds of violent action, in which a wound that has not healed may reopen.

    Each round draws a d20 if body points are missing, then whatever falls due at its end, as `passTime` does.
    """
    patient = Patient(action.target, play)
    patient.check_can_act()
    if action.wound is not None:
        patient.wound_at(action.wound)
    regimen = action.regimen
    if regimen.ideal_rest:
        regimen = regimen.changed(surroundings=Surroundings.ADVENTURING)
    timeline = QuickTimeline(patient, regimen)
    rounds, reopened_on, chosen = 0, None, action.wound
    while rounds < action.rounds and patient.can_act:
        rounds += 1
        if patient.wounded and _reopens(patient, _wound_at_risk(patient, chosen)):
            reopened_on = reopened_on or rounds
            timeline.note(Happening.WOUND_REOPENS)
        named = None if chosen is None else patient.wounds[chosen]
        timeline.run(round_seconds(play))
        # A healing roll that falls in the round may clear the named wound, or move it up the list.
        chosen = next((index for index, wound in enumerate(patient.wounds) if wound is named), None)
    return timeline.report(
        StrainResult, reopened=reopened_on is not None, reopened_on_round=reopened_on, rounds=rounds
    )
