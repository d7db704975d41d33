"""Time passing over a sheet, from one thing that falls due to the next."""

from typing import TypeVar

from arbitre.engine import Result
from arbitre.errors import LimitExceeded
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.disease.course import DISEASE_RULES, DiseaseCourse
from arbitre.rulesets.alternatif.exhaustion.effort_and_travel import explain_halt
from arbitre.rulesets.alternatif.healing.body_points import restart_wait
from arbitre.rulesets.alternatif.patient import Patient
from arbitre.rulesets.alternatif.poison.course import POISON_RULES, PoisonCourse
from arbitre.rulesets.alternatif.sheet import Health
from arbitre.rulesets.alternatif.time.clock import DAY, HOUR, Cycle, time_phrases
from arbitre.rulesets.alternatif.time.cycles import CYCLE_RULES, RESET_BY_A_BREAK, WHEN_DUE, running_cycles
from arbitre.rulesets.alternatif.time.events import Happening, Milestone, Moment
from arbitre.rulesets.alternatif.time.regimen import Regimen

MOST_EVENTS = 5_000

TIME_RULES = ruleset.rule_ids(CYCLE_RULES, POISON_RULES, DISEASE_RULES)


class TimeResult(Result):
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


TimeResultT = TypeVar("TimeResultT", bound=TimeResult)


class Timeline:
    """One stretch of time. At one instant, poisons come first, then diseases, then the cycles in order."""

    def __init__(self, patient: Patient, regimen: Regimen) -> None:
        self.patient = patient
        self.regimen = regimen
        self.seconds = 0
        self.mornings = 0
        self.events = 0
        self.halted = False
        self.moments: list[Moment] = []
        self.courses: list[PoisonCourse | DiseaseCourse] = [
            *(PoisonCourse(patient, poisoning) for poisoning in patient.poisons),
            *(DiseaseCourse(patient, illness) for illness in patient.diseases),
        ]

    def run(self, seconds: int, until: Milestone | None = None) -> None:
        """Let so much time pass, unless death or the milestone comes first."""
        end = self.seconds + seconds
        while self.seconds < end and self.patient.alive and not (until and self.reached(until)):
            if not self.patient.wounded:
                restart_wait(self.patient)
            if not self.regimen.ideal_rest:
                self.patient.days_of_rest = 0
                self.patient.rest_broken = self.patient.wounded
            if self.regimen.active:
                self._notice_halt()
            cycles = running_cycles(self.patient, self.regimen)
            for cycle in RESET_BY_A_BREAK:
                if cycle not in cycles:
                    self.patient.timers.pop(cycle, None)
            self._advance(end, cycles, until)

    def reached(self, milestone: Milestone) -> bool:
        patient = self.patient
        match milestone:
            case Milestone.MORNING:
                return self.mornings > 0
            case Milestone.CONSCIOUS:
                return patient.conscious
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
                    not (patient.wounded or patient.wounds or patient.losses or patient.missing_resources)
                    and patient.endurance >= patient.max_endurance
                    and self.reached(Milestone.RID_OF_POISON)
                    and self.reached(Milestone.RID_OF_DISEASE)
                )

    def note(self, happening: Happening) -> None:
        """Add a line to the timeline."""
        patient = self.patient
        self.moments.append(
            Moment(
                seconds=self.seconds,
                happening=happening,
                endurance=patient.endurance,
                body=patient.body,
                constitution=None if patient.sheet.constitution is None else patient.constitution,
            )
        )

    def _notice_halt(self) -> None:
        was_halted, self.halted = self.halted, not self.patient.can_act
        if self.halted and not was_halted:
            explain_halt(self.patient, self.regimen)

    def _advance(self, end: int, cycles: dict[Cycle, int], until: Milestone | None) -> None:
        """Go to the next thing that falls due, or to `end` if that is sooner, and resolve it.

        A subclass that goes further in one call must stop at `until`.
        """
        patient, timers = self.patient, self.patient.timers
        waits = (max(0, length - timers.get(cycle, 0)) for cycle, length in cycles.items())
        step = min(end - self.seconds, *waits)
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
                self._resolve_cycle(cycle)

    def _run_courses(self) -> None:
        for course in tuple(self.courses):
            if self.patient.alive and (happening := course.strike()):
                self._count_event()
                self.note(happening)
            if course.over:
                self.courses.remove(course)
                if self.patient.alive:
                    self.note(course.end())
        # An incapacity that ends or comes back changes what the character can do.
        if any(each.dose and each.dose.incapacity for each in self.patient.poisons):
            self._record_poisons()

    def _record_poisons(self) -> None:
        self.patient.poisons = [each.record() for each in self.courses if isinstance(each, PoisonCourse)]

    def _resolve_cycle(self, cycle: Cycle) -> None:
        self._count_event()
        patient = self.patient
        resolve, happening = WHEN_DUE[cycle]
        before = (patient.endurance, patient.body, patient.constitution_lost, patient.resources)
        resolve(patient, self.regimen)
        self.mornings += cycle is Cycle.DAY
        after = (patient.endurance, patient.body, patient.constitution_lost, patient.resources)
        if cycle is Cycle.HEALING or after != before:
            self.note(happening)

    def _count_event(self) -> None:
        self.events += 1
        if self.events > MOST_EVENTS:
            raise LimitExceeded(
                "timeline",
                f"More than {MOST_EVENTS:,} things fall due in this time. Let it pass in several calls.",
                maximum=MOST_EVENTS,
            )

    def report(self, result: type[TimeResultT], **own_fields: object) -> TimeResultT:
        """Conclude, and build a result from the time that passed and its own fields."""
        patient = self.patient
        self._record_poisons()
        patient.diseases = [course.record() for course in self.courses if isinstance(course, DiseaseCourse)]
        after = patient.record()
        patient.play.conclude(
            "time",
            passed=self.seconds > 0,
            elapsed=time_phrases(self.seconds),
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
            timeline=tuple(self.moments),
            **own_fields,
        )
