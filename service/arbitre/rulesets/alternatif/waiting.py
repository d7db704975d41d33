"""Letting time pass, at rest or in violent action."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Duration, Input, Play
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.clock import DAY, YEAR, check_span, round_seconds, seconds_in
from arbitre.rulesets.alternatif.passage import PASSING, Aftermath, Passage
from arbitre.rulesets.alternatif.patient import ACTING, Patient
from arbitre.rulesets.alternatif.recovery import Surroundings, current_healing_dc
from arbitre.rulesets.alternatif.regimen import Happening, Milestone, Regimen
from arbitre.rulesets.alternatif.scores import DEAD_AT
from arbitre.rulesets.alternatif.sheet import WOUNDED_RANDALL, Health
from arbitre.rulesets.alternatif.wounds import Wound, WoundIndex


class PassTimeInput(Input):
    """A stretch of a character's life. Give a duration, a milestone, or both."""

    target: Health
    """The character."""
    duration: Duration | None = None
    """How long, up to 365 days, which is also the default. A turn is 10 minutes and a month 30 days."""
    until: Milestone | None = None
    """What stops it sooner. MORNING is how to sleep one night."""
    regimen: Regimen = Regimen()
    """How the character lives meanwhile."""

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if self.duration is None and self.until is None:
            raise BadInput("duration", "give a duration, or a milestone in until")
        check_span("duration", self.duration)
        return self


class PassTimeResult(Aftermath):
    """A character once time has passed."""

    reached: bool | None
    """Whether the character lived to reach the milestone, if one was given."""
    days_to_milestone: int | None
    """The whole days that it took. Absent if death or the end of the duration came first."""


@ruleset.operation(
    rules=rules(PASSING),
    example=PassTimeInput(
        target=WOUNDED_RANDALL, until=Milestone.WHOLE, regimen=Regimen(surroundings=Surroundings.UNHEALTHY)
    ),
)
def pass_time(stretch: PassTimeInput, play: Play) -> PassTimeResult:
    """Let rounds, hours or weeks pass: bleeding, poison, disease, exhaustion, nights and healing rolls.

    Draws in order of time. At one instant: each poison's dice; each disease's save and dice; a d2 for each
    bleeding wound; minor damage; a d2 for each poultice at the day's end; the healing roll's d20.
    """
    passage = Passage(Patient(stretch.target, play), stretch.regimen)
    passage.run(YEAR if stretch.duration is None else seconds_in(stretch.duration, play), stretch.until)
    reached = None if stretch.until is None else passage.patient.alive and passage.reached(stretch.until)
    days = passage.seconds // DAY if reached else None
    return passage.report(PassTimeResult, reached=reached, days_to_milestone=days)


class StrainInput(Input):
    """A wounded character who fights, leaps or gallops."""

    target: Health
    """The character."""
    rounds: Annotated[int, Field(ge=1, le=100)] = 1
    """The rounds of violent action."""
    wound: WoundIndex | None = None
    """Which of the sheet's wounds is at risk, from 0. Absent: the one that would heal next."""
    regimen: Regimen = Regimen()
    """How the character lives meanwhile, should a fast or a frost be under way."""


class StrainResult(Aftermath):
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
    return min(reversed(range(len(wounds))), key=lambda index: wounds[index].heals_at)


def _undo_healing(patient: Patient, reopened: Wound) -> int:
    """The points that a wound had regained. Wounds that heal before it keep what they still lack."""
    sooner = {
        index: wound for index, wound in enumerate(patient.wounds) if wound.heals_at < reopened.heals_at
    }
    mended_to = max((wound.heals_at for wound in sooner.values()), default=patient.body)
    points = max(0, mended_to - (reopened.heals_at - reopened.points))
    if patient.body - points > DEAD_AT:
        for index, wound in sooner.items():
            patient.wounds[index] = wound.changed(heals_at=wound.heals_at - points)
    return points


def _reopens(patient: Patient, index: int) -> bool:
    play, wound = patient.play, patient.wound_at(index)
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
    rules=rules("reopen-wound", ACTING, PASSING), example=StrainInput(target=WOUNDED_RANDALL, rounds=3)
)
def strain(action: StrainInput, play: Play) -> StrainResult:
    """Play rounds of violent action, in which a wound that has not healed may reopen.

    Each round draws a d20 if body points are missing, then whatever falls due at its end, as `passTime` does.
    """
    patient = Patient(action.target, play)
    patient.check_can_act()
    if action.wound is not None:
        patient.wound_at(action.wound)
    passage = Passage(patient, action.regimen)
    rounds, reopened_on = 0, None
    while rounds < action.rounds and patient.can_act:
        rounds += 1
        patient.days_of_rest = 0
        if patient.wounded and _reopens(patient, _wound_at_risk(patient, action.wound)):
            reopened_on = reopened_on or rounds
            passage.note(Happening.WOUND_REOPENS)
        passage.run(round_seconds(play))
    return passage.report(
        StrainResult, reopened=reopened_on is not None, reopened_on_round=reopened_on, rounds=rounds
    )
