"""Poisons, diseases, curses and lost Constitution, as a referee defines them and a sheet carries them."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Duration, Input, Name, Notation, TimeUnit
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.clock import Seconds, check_span
from arbitre.rulesets.alternatif.scores import DEFAULT_DC, Dc

MOST_AILMENTS = 8
MOST_PURGATIVES = 12

ConstitutionPoints = Annotated[int, Field(ge=0, le=50)]
NightlyRate = Annotated[int, Field(ge=1, le=50)]
Indices = Annotated[int, Field(ge=0, le=20)]


class PoisonKind(Choice):
    """What a poison does: kill at once, hurt again and again, or disable."""

    DEADLY = auto()
    TOXIC = auto()
    INCAPACITATING = auto()


class Delivery(Choice):
    """How a poison must enter the body."""

    INJECTED = auto()
    INGESTED = auto()
    CONTACT = auto()
    INHALED = auto()


class Dose(Input):
    """A poison's full or reduced effect."""

    indices: Indices = 0
    """Wear damage, in healing indices of the victim."""
    dice: Notation | None = None
    """Wear damage on top of the indices."""
    incapacity: Name | None = None
    """What the victim suffers while the poison lasts: sleep, blindness, drowsiness."""

    @property
    def hurts(self) -> bool:
        return self.indices > 0 or self.dice is not None


class Poison(Input):
    """A poison, as the referee defines it."""

    name: Name
    """What it is called."""
    kind: PoisonKind = PoisonKind.TOXIC
    """What it does."""
    delivery: Delivery = Delivery.INJECTED
    """How it must enter the body."""
    dc: Annotated[int, Field(ge=8, le=25)] = DEFAULT_DC
    """The DC of the fortitude save."""
    full: Dose | None = None
    """The effect of a failed save. Absent for a deadly poison, which kills."""
    reduced: Dose | None = None
    """The effect of a successful save. Absent: none."""
    period: Duration | None = None
    """The time between two doses of damage. Absent: damage is dealt once, at the start."""
    duration: Duration | None = None
    """How long the body takes to clear it. Absent: an incapacity is permanent."""
    has_antidote: bool = True
    """Whether an antidote exists."""
    penalty_per_body_point: Annotated[int, Field(ge=0, le=5)] = 0
    """Its fixed critical effect: the penalty to all rolls for each body point that it costs."""
    paralyses_at_zero: bool = False
    """Its fixed critical effect: paralysis once it leaves 0 body points or fewer."""

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        check_span("period", self.period)
        check_span("duration", self.duration)
        if self.kind is PoisonKind.DEADLY:
            if self.full is not None:
                raise BadInput("full", "the full effect of a deadly poison is death")
            if self.period is not None:
                raise BadInput("period", "a deadly poison deals its damage once")
        elif self.kind is PoisonKind.TOXIC:
            if self.full is None or not self.full.hurts:
                raise BadInput("full", "a toxic poison needs indices or dice")
            if self.period is None:
                raise BadInput("period", "a toxic poison needs one")
        elif self.full is None or self.full.incapacity is None:
            raise BadInput("full", "an incapacitating poison needs an incapacity")
        if self.period is not None and self.duration is None:
            raise BadInput("duration", "a poison with a period needs one")
        if self.period is not None and not self.hurts:
            raise BadInput("period", "times the damage, and this poison deals none")
        return self

    @property
    def hurts(self) -> bool:
        return any(dose.hurts for dose in (self.full, self.reduced) if dose is not None)


class Poisoning(Input):
    """A poison at work."""

    poison: Poison
    """The poison."""
    reduced: bool = False
    """Whether a save has cut it to its reduced effect."""
    seconds_left: Annotated[Seconds, Field(ge=1)] | None = None
    """The time that it still has to run. Absent: for good."""
    seconds_into_period: Seconds = 0
    """The time since its last dose of damage."""
    seconds_suspended: Seconds = 0
    """The time for which a spell still holds it back."""
    purgatives: Annotated[tuple[Name, ...], Field(max_length=MOST_PURGATIVES)] = ()
    """The purgatives already tried."""

    @model_validator(mode="after")
    def _ends_if_its_poison_does(self) -> Self:
        if self.seconds_left is None and self.poison.duration is not None:
            raise BadInput("secondsLeft", "needed, since the poison has a duration")
        return self

    @property
    def dose(self) -> Dose | None:
        return self.poison.reduced if self.reduced else self.poison.full


class DiseaseStage(Input):
    """A stretch of a disease that repeats one loss."""

    period: Duration
    """The time at the end of which the loss falls."""
    times: Annotated[int, Field(ge=1, le=1000)] = 1
    """How many periods the stage lasts."""
    constitution: Notation = "1"
    """The Constitution lost each period."""
    body: Notation | None = None
    """The body points lost each period."""

    @model_validator(mode="after")
    def _takes_time(self) -> Self:
        check_span("period", self.period)
        return self


class SampleDisease(Choice):
    """The book's diseases. A flu costs 3 points on its first day, a bad flu 4."""

    FLU = auto()
    BAD_FLU = auto()
    PLAGUE = auto()


_A_DAY = Duration(amount=1, unit=TimeUnit.DAYS)
_FLU_DRAGS_ON = DiseaseStage(period=_A_DAY, times=3)
SAMPLE_STAGES = {
    SampleDisease.FLU: (DiseaseStage(period=_A_DAY, constitution="3"), _FLU_DRAGS_ON),
    SampleDisease.BAD_FLU: (DiseaseStage(period=_A_DAY, constitution="4"), _FLU_DRAGS_ON),
    SampleDisease.PLAGUE: (DiseaseStage(period=Duration(amount=1, unit=TimeUnit.HOURS), times=24),),
}
PLAGUE_RECOVERY = 3


class Disease(Input):
    """A disease, or a poison that acts like one: either a sample, or a name and stages."""

    sample: SampleDisease | None = None
    """One of the book's diseases."""
    name: Name | None = None
    """What the referee's own disease is called."""
    stages: Annotated[tuple[DiseaseStage, ...], Field(max_length=10)] = ()
    """The course of the referee's own disease."""
    save_dc: Dc | None = None
    """The DC of a fortitude save against each loss. Absent: no save, or DC 16 for the plague."""
    recovery_per_night: NightlyRate | None = None
    """Points regained each proper night. Absent: 1, or 3 for the plague."""

    @model_validator(mode="after")
    def _is_defined_once(self) -> Self:
        if self.sample is not None and (self.name is not None or self.stages):
            raise BadInput("sample", "give either a sample, or a name and stages")
        if self.sample is None and (self.name is None or not self.stages):
            raise BadInput("stages" if self.name else "name", "needed without a sample")
        return self

    @property
    def label(self) -> str:
        """Its name, or the sample, which messages translate."""
        return self.sample or self.name or ""

    @property
    def course(self) -> tuple[DiseaseStage, ...]:
        return SAMPLE_STAGES[self.sample] if self.sample else self.stages

    @property
    def dc(self) -> int | None:
        return DEFAULT_DC if self.save_dc is None and self.sample is SampleDisease.PLAGUE else self.save_dc

    @property
    def nightly_rate(self) -> int:
        return self.recovery_per_night or (PLAGUE_RECOVERY if self.sample is SampleDisease.PLAGUE else 1)

    def stage_after(self, periods: int) -> DiseaseStage | None:
        """The stage under way once so many periods are done, if the disease still runs."""
        for stage in self.course:
            if periods < stage.times:
                return stage
            periods -= stage.times
        return None


class Illness(Input):
    """A disease at work."""

    disease: Disease
    """The disease."""
    periods_done: Annotated[int, Field(ge=0, le=10_000)] = 0
    """The periods that have passed, over all stages."""
    seconds_into_period: Seconds = 0
    """The time since the last one."""

    @model_validator(mode="after")
    def _still_runs(self) -> Self:
        if self.disease.stage_after(self.periods_done) is None:
            raise BadInput("periodsDone", "the disease has already run its course")
        return self


class Curse(Input):
    """A curse or a bewitchment, which holds until it is lifted."""

    name: Name
    """What it is called."""
    constitution: ConstitutionPoints = 0
    """The Constitution that it withholds."""
    constitution_per_day: ConstitutionPoints = 0
    """A bewitchment: the Constitution lost each day."""
    resource_threshold: Annotated[int, Field(ge=0, le=60)] = 0
    """How far it lowers the resource threshold."""
    glam_dicim: bool = False
    """The bards' curse: at most one resource comes back each night."""


class Drain(Choice):
    """What took Constitution. AFTERMATH is the half that a meal, a drink or a cure leaves to rest."""

    SLEEP = auto()
    HUNGER = auto()
    THIRST = auto()
    EFFORT = auto()
    TRAVEL = auto()
    DISEASE = auto()
    COLD = auto()
    RESOURCES = auto()
    AURA = auto()
    SPELL = auto()
    BEWITCHMENT = auto()
    CURSE = auto()
    AFTERMATH = auto()
    OTHER = auto()


FASTING = (Drain.HUNGER, Drain.THIRST)


class ConstitutionLoss(Input):
    """Constitution lost to one cause."""

    cause: Drain
    """The cause, which sets how the points come back."""
    points: Annotated[int, Field(ge=1, le=50)]
    """The points still missing."""
    name: Name | None = None
    """Which disease or curse."""
    recovery_per_night: NightlyRate = 1
    """Above 1, these points come back at that rate, apart from the night's single point."""
