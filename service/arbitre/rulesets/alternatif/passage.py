"""Time passing over a sheet, from one thing that falls due to the next."""

from typing import TypeVar

from arbitre.engine import Result
from arbitre.errors import LimitExceeded
from arbitre.rulesets.alternatif.clock import DAY, HOUR, Cycle, spans
from arbitre.rulesets.alternatif.cycles import CYCLING, UNBROKEN, WHEN_DUE, running_cycles, score_after_care
from arbitre.rulesets.alternatif.nights import count_days_of_care, endurance_returns, nights_are_calm
from arbitre.rulesets.alternatif.patient import Patient
from arbitre.rulesets.alternatif.recovery import (
    Surroundings,
    current_healing_dc,
    days_between_rolls,
    roll_to_heal,
)
from arbitre.rulesets.alternatif.regimen import Happening, Milestone, Moment, Regimen
from arbitre.rulesets.alternatif.sheet import Health
from arbitre.rulesets.alternatif.toxins import DISEASED, POISONED, DiseaseCourse, PoisonCourse

MOST_EVENTS = 5_000

# Microseconds that odds cannot tell from the dice and the steps.
STEP_WORK = 8
EVENT_WORK = 4
POINT_WORK = 4

PASSING = f"{CYCLING} {POISONED} {DISEASED}"


class Aftermath(Result):
    """A character once time has passed."""

    target: Health
    """The character afterwards."""
    survived: bool
    """Whether the character lives."""
    seconds: int
    """The time that passed, which death cuts short."""
    hours: int
    """The same in whole hours."""
    days: int
    """The same in whole days."""
    timeline: tuple[Moment, ...]
    """What happened, in order."""


AftermathT = TypeVar("AftermathT", bound=Aftermath)


class Passage:
    """One stretch of time. What falls due together comes as poisons, diseases, then the cycles in order."""

    def __init__(self, patient: Patient, regimen: Regimen) -> None:
        self.patient = patient
        self.regimen = regimen
        self.seconds = 0
        self.mornings = 0
        self.events = 0
        self.timeline: list[Moment] = []
        self.courses: list[PoisonCourse | DiseaseCourse] = [
            *(PoisonCourse(patient, poisoning) for poisoning in patient.poisons),
            *(DiseaseCourse(patient, illness) for illness in patient.diseases),
        ]

    def run(self, seconds: int, until: Milestone | None = None) -> None:
        """Let so much time pass, unless death or the milestone comes first."""
        end = self.seconds + seconds
        while self.seconds < end and self.patient.alive and not (until and self.reached(until)):
            if self.regimen.surroundings is not Surroundings.IDEAL_REST:
                self.patient.days_of_rest = 0
            cycles = running_cycles(self.patient, self.regimen)
            for cycle in UNBROKEN:
                if cycle not in cycles:
                    self.patient.timers.pop(cycle, None)
            if self._only_heals(cycles):
                self._convalesce(end, until)
            else:
                self._step(end - self.seconds, cycles)

    def reached(self, milestone: Milestone) -> bool:
        patient = self.patient
        match milestone:
            case Milestone.MORNING:
                return self.mornings > 0
            case Milestone.CONSCIOUS:
                return patient.body >= 0
            case Milestone.MOBILE:
                return patient.can_act
            case Milestone.HEALED:
                return not patient.wounded
            case Milestone.RID_OF_POISON:
                return not any(isinstance(course, PoisonCourse) and course.left for course in self.courses)
            case Milestone.RID_OF_DISEASE:
                return not any(isinstance(course, DiseaseCourse) for course in self.courses)
            case Milestone.WHOLE:
                return (
                    not (patient.wounded or patient.wounds or patient.losses or patient.lacks_resources)
                    and patient.endurance >= patient.max_endurance
                    and self.reached(Milestone.RID_OF_POISON)
                    and self.reached(Milestone.RID_OF_DISEASE)
                )

    def note(self, happening: Happening) -> None:
        """Add a line to the timeline."""
        patient = self.patient
        self.timeline.append(
            Moment(
                seconds=self.seconds,
                happening=happening,
                endurance=patient.endurance,
                body=patient.body,
                constitution=None if patient.sheet.constitution is None else patient.constitution,
            )
        )

    def _only_heals(self, cycles: dict[Cycle, int]) -> bool:
        """Whether a night has passed, and nothing is left to happen but calm nights and healing rolls."""
        return (
            self.mornings > 0
            and cycles.keys() == {Cycle.DAY, Cycle.HEALING}
            and not self.courses
            and nights_are_calm(self.patient, self.regimen)
        )

    def _convalesce(self, end: int, until: Milestone | None) -> None:
        """Go from one healing roll to the next, which is quick enough for the odds of months in bed."""
        patient, timers = self.patient, self.patient.timers
        days = days_between_rolls(patient)
        wounds, scored_care = len(patient.wounds), None
        score = dc = 0
        while True:
            waited = timers.get(Cycle.HEALING, 0)
            wait = max(0, days * DAY - waited)
            if wait > end - self.seconds:
                timers[Cycle.HEALING] = waited + end - self.seconds
                self._sleep_until(end)
                return
            self._sleep_until(self.seconds + wait)
            care = (patient.days_of_poultices, patient.days_of_care, patient.days_of_rest)
            if care != scored_care:
                score, scored_care = score_after_care(patient, self.regimen), care
            dc = dc or current_healing_dc(patient)
            healed = roll_to_heal(patient, score, dc) >= dc
            self.note(Happening.HEALING_ROLL)
            if healed:
                patient.play.spend(POINT_WORK)
                if len(patient.wounds) < wounds or not patient.wounded or (until and self.reached(until)):
                    return
                dc = 0

    def _sleep_until(self, end: int) -> None:
        """Pass calm nights: one by one while they give back endurance, then all at once."""
        patient, regimen = self.patient, self.regimen
        nights, since_morning = divmod(patient.timers.get(Cycle.DAY, 0) + end - self.seconds, DAY)
        while nights and endurance_returns(patient, regimen):
            nights -= 1
            self.seconds = end - since_morning - nights * DAY
            self._come_round(Cycle.DAY)
        if nights:
            count_days_of_care(patient, regimen, nights, poultices=regimen.poultices > 0)
        self.seconds, patient.timers[Cycle.DAY] = end, since_morning

    def _step(self, at_most: int, cycles: dict[Cycle, int]) -> None:
        patient, timers = self.patient, self.patient.timers
        patient.play.spend(STEP_WORK)
        step = min(at_most, *(max(0, length - timers.get(cycle, 0)) for cycle, length in cycles.items()))
        for course in self.courses:
            if (wait := course.wait()) is not None:
                step = min(step, wait)
        self.seconds += step
        for course in self.courses:
            course.advance(step)
        for cycle in cycles:
            timers[cycle] = timers.get(cycle, 0) + step
        self._run_courses()
        for cycle, length in cycles.items():
            if patient.alive and timers.get(cycle, 0) >= length:
                del timers[cycle]
                self._come_round(cycle)

    def _run_courses(self) -> None:
        for course in tuple(self.courses):
            if self.patient.alive and (happening := course.strike()):
                self._count()
                self.note(happening)
            if course.over:
                self.courses.remove(course)
                if self.patient.alive:
                    self.note(course.end())

    def _come_round(self, cycle: Cycle) -> None:
        self._count()
        patient = self.patient
        resolve, happening = WHEN_DUE[cycle]
        before = (patient.endurance, patient.body, patient.constitution_lost, patient.resources)
        resolve(patient, self.regimen)
        self.mornings += cycle is Cycle.DAY
        after = (patient.endurance, patient.body, patient.constitution_lost, patient.resources)
        if cycle is Cycle.HEALING or after != before:
            self.note(happening)

    def _count(self) -> None:
        self.patient.play.spend(EVENT_WORK)
        self.events += 1
        if self.events > MOST_EVENTS:
            raise LimitExceeded(
                "timeline",
                f"More than {MOST_EVENTS:,} things fall due in this time. Let it pass in several calls.",
                maximum=MOST_EVENTS,
            )

    def report(self, result: type[AftermathT], **own_fields: object) -> AftermathT:
        """Conclude, and build a result from the time that passed and its own fields."""
        patient = self.patient
        patient.poisons = [course.record() for course in self.courses if isinstance(course, PoisonCourse)]
        patient.diseases = [course.record() for course in self.courses if isinstance(course, DiseaseCourse)]
        after = patient.record()
        patient.play.conclude(
            "time",
            passed=self.seconds > 0,
            elapsed=spans(self.seconds),
            endurance=after.endurance,
            body=after.body,
            condition=after.condition,
            exhausted=after.constitution_lost > 0,
            constitution=after.current_constitution,
        )
        return result(
            target=after,
            survived=patient.alive,
            seconds=self.seconds,
            hours=self.seconds // HOUR,
            days=self.seconds // DAY,
            timeline=tuple(self.timeline),
            **own_fields,
        )
