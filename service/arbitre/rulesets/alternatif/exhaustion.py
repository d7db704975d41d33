"""Losing Constitution: at the referee's word, to disease, and to curses."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.ailments import MOST_AILMENTS, Curse, Disease, Drain, Illness, SampleDisease
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.clock import YEAR
from arbitre.rulesets.alternatif.passage import PASSING, Aftermath, Passage
from arbitre.rulesets.alternatif.patient import CONSTITUTION_LOSS, LIVING, Patient, check_room
from arbitre.rulesets.alternatif.regimen import Milestone, Onset, Regimen
from arbitre.rulesets.alternatif.sheet import RANDALL, Health, needed

_HEX = Curse(name="Wax doll", constitution_per_day=1)


class ExhaustInput(Input):
    """Constitution that the referee takes away."""

    target: Health
    """The character."""
    points: Annotated[int, Field(ge=1, le=50)] = 1
    """How much."""
    cause: Drain = Drain.OTHER
    """Why, which sets how it comes back. SPELL is the cost of casting a draining spell."""

    @model_validator(mode="after")
    def _is_no_curse(self) -> Self:
        if self.cause in (Drain.CURSE, Drain.BEWITCHMENT):
            raise BadInput("cause", "use layCurse, which records what holds these points")
        return self


class ExhaustResult(Result):
    """A character with less Constitution."""

    target: Health
    """The character afterwards."""
    endurance_lost: int
    """The endurance that went with the Constitution bonus."""


@ruleset.operation(
    rules=rules("exhausting-spell", CONSTITUTION_LOSS, LIVING),
    example=ExhaustInput(target=RANDALL, points=2, cause=Drain.EFFORT),
)
def exhaust(loss: ExhaustInput, play: Play) -> ExhaustResult:
    """Take Constitution away at once, with the endurance, fatigue and fortitude that hang on it.

    Draws nothing.
    """
    patient = Patient(loss.target, play)
    if loss.cause is Drain.SPELL:
        play.explain("alternatif.exhausting-spell", "costs", points=loss.points)
    points = patient.lose_constitution(loss.points, loss.cause)
    after = patient.record()
    play.conclude("exhausted", points=points, constitution=patient.constitution, alive=patient.alive)
    return ExhaustResult(target=after, endurance_lost=loss.target.endurance - after.endurance)


class CatchDiseaseInput(Onset):
    """A character who falls ill."""

    target: Health
    """The character."""
    disease: Disease
    """The disease."""


class CatchDiseaseResult(Aftermath):
    """A character who has fallen ill."""


@ruleset.operation(
    rules=rules(PASSING),
    example=CatchDiseaseInput(target=RANDALL, disease=Disease(sample=SampleDisease.FLU), run_its_course=True),
)
def catch_disease(onset: CatchDiseaseInput, play: Play) -> CatchDiseaseResult:
    """Give a character a disease, and if asked let it run its course.

    Draws nothing, unless it runs its course, as `passTime` does.
    """
    patient = Patient(onset.target, play)
    needed(onset.target.constitution, "constitution", "for a disease")
    needed(onset.target.level, "level", "for a disease")
    check_room(patient.diseases, MOST_AILMENTS, "diseases")
    patient.diseases.append(Illness(disease=onset.disease))
    play.explain("alternatif.disease", "begins", name=onset.disease.label)
    passage = Passage(patient, onset.regimen or Regimen())
    if onset.run_its_course:
        passage.run(YEAR, Milestone.RID_OF_DISEASE)
    result = passage.report(CatchDiseaseResult)
    if not onset.run_its_course:
        play.conclude("ill", name=onset.disease.label)
    return result


class LayCurseInput(Input):
    """A curse or a bewitchment laid on a character."""

    target: Health
    """The victim."""
    curse: Curse
    """The curse."""


class LayCurseResult(Result):
    """A cursed character."""

    target: Health
    """The victim afterwards."""


@ruleset.operation(
    rules=rules("curse bewitchment glam-dicim", CONSTITUTION_LOSS, LIVING),
    example=LayCurseInput(target=RANDALL, curse=_HEX),
)
def lay_curse(malice: LayCurseInput, play: Play) -> LayCurseResult:
    """Lay a curse or a bewitchment, which acts on Constitution or resources until it is lifted.

    Draws nothing.
    """
    patient, laid = Patient(malice.target, play), malice.curse
    if any(held.name == laid.name for held in patient.curses):
        raise BadInput("curse.name", "the sheet already has a curse of that name")
    if laid == Curse(name=laid.name):
        raise BadInput("curse", "has no effect on Constitution or resources")
    check_room(patient.curses, MOST_AILMENTS, "curses")
    patient.bear_curses([*patient.curses, laid])
    if laid.resource_threshold:
        threshold = needed(patient.threshold, "wisdom", "for the resource threshold")
        play.explain("alternatif.curse", "resources", name=laid.name, threshold=threshold)
    if laid.glam_dicim:
        play.explain("alternatif.glam-dicim")
    if laid.constitution_per_day:
        needed(malice.target.constitution, "constitution", "for a bewitchment")
        needed(malice.target.level, "level", "for a bewitchment")
        play.explain("alternatif.bewitchment", "begins", name=laid.name, points=laid.constitution_per_day)
    if laid.constitution:
        play.explain("alternatif.curse", "constitution", name=laid.name, points=laid.constitution)
        patient.lose_constitution(laid.constitution, Drain.CURSE, laid.name)
    play.conclude("cursed", name=laid.name, alive=patient.alive)
    return LayCurseResult(target=patient.record())


class LiftCurseInput(Input):
    """A curse or a bewitchment that is broken."""

    target: Health
    """The victim."""
    name: Name
    """The name of the curse."""


class LiftCurseResult(Result):
    """A character freed of a curse."""

    target: Health
    """The character afterwards."""
    constitution_regained: int
    """What the curse withheld. What a bewitchment took comes back by rest."""


@ruleset.operation(
    rules=rules("curse bewitchment", LIVING),
    example=LiftCurseInput(target=RANDALL.changed(curses=(_HEX,)), name=_HEX.name),
)
def lift_curse(release: LiftCurseInput, play: Play) -> LiftCurseResult:
    """Lift a curse or break a bewitchment.

    Draws nothing.
    """
    patient, name = Patient(release.target, play), release.name
    lifted = next((held for held in patient.curses if held.name == name), None)
    if lifted is None:
        raise BadInput("name", "the sheet has no curse of that name")
    patient.bear_curses([held for held in patient.curses if held is not lifted])
    withheld = [loss for loss in patient.lost_to(Drain.CURSE) if loss.name == name]
    points = patient.regain_constitution(patient.constitution_lost, withheld)
    if lifted.constitution_per_day:
        play.explain("alternatif.bewitchment", "broken", name=name)
    if lifted.constitution or lifted.resource_threshold or lifted.glam_dicim:
        play.explain("alternatif.curse", "lifted", name=name, points=points)
    play.conclude("curse-lifted", name=name)
    return LiftCurseResult(target=patient.record(), constitution_regained=points)
