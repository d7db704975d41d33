"""What exists only for odds: a faster timeline, which also counts its work."""

from arbitre.rulesets.alternatif.exhaustion.sleep import SHORT_HOURS, sleeps_well
from arbitre.rulesets.alternatif.healing.healing_roll import (
    count_days_of_care,
    current_healing_dc,
    days_between_rolls,
    roll_to_heal,
    score_after_care,
)
from arbitre.rulesets.alternatif.time.clock import DAY, Cycle
from arbitre.rulesets.alternatif.time.events import Happening, Milestone
from arbitre.rulesets.alternatif.time.timeline import Timeline

# Microseconds that the engine cannot see, since an hour may pass with no die and no step.
ADVANCE_WORK = 12
WOUND_WORK = 3


class QuickTimeline(Timeline):
    """A timeline that skips the calm nights of a convalescence, so that the odds of months in bed are quick.

    It gives the same dice, sheet and moments as `Timeline`, and leaves out steps that would only repeat.
    """

    def _advance(self, end: int, cycles: dict[Cycle, int], until: Milestone | None) -> None:
        if self._only_heals(cycles):
            self._convalesce(end, until)
        else:
            self.patient.play.spend(ADVANCE_WORK + len(self.courses) + WOUND_WORK * len(self.patient.wounds))
            super()._advance(end, cycles, until)

    def _only_heals(self, cycles: dict[Cycle, int]) -> bool:
        """Whether a night has passed, and the next can change nothing but endurance and the days of care."""
        patient = self.patient
        return (
            self.mornings > 0
            and cycles.keys() == {Cycle.DAY, Cycle.HEALING}
            and not (self.courses or patient.losses or patient.missing_resources or self.regimen.active)
            and self.regimen.sleep_hours >= SHORT_HOURS
        )

    def _convalesce(self, end: int, until: Milestone | None) -> None:
        """Go from one healing roll to the next, until a wound clears, the milestone comes or time is up."""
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
            care = (
                patient.days_of_poultices,
                patient.days_of_care,
                patient.days_of_rest,
                patient.lowest_ranks,
            )
            if care != scored_care:
                score, scored_care = score_after_care(patient, self.regimen), care
            dc = dc or current_healing_dc(patient)
            healed = roll_to_heal(patient, score, dc) >= dc
            self.note(Happening.HEALING_ROLL)
            if healed:
                if len(patient.wounds) < wounds or not patient.wounded or (until and self.reached(until)):
                    return
                dc = 0

    def _sleep_until(self, end: int) -> None:
        """Pass calm nights: one by one while they give back endurance, then all at once."""
        patient, regimen, start = self.patient, self.regimen, self.seconds
        nights, since_morning = divmod(patient.timers.get(Cycle.DAY, 0) + end - self.seconds, DAY)
        while nights and self._endurance_returns():
            nights -= 1
            self.seconds = end - since_morning - nights * DAY
            self._resolve_cycle(Cycle.DAY)
        if nights:
            count_days_of_care(patient, regimen, nights, poultices=regimen.poultices > 0)
        if not regimen.ideal_rest:
            patient.rest_broken = since_morning > 0 and end > start
        self.seconds, patient.timers[Cycle.DAY] = end, since_morning

    def _endurance_returns(self) -> bool:
        patient = self.patient
        restful = self.regimen.poultices > 0 or sleeps_well(self.regimen)
        return restful and patient.body >= 0 and patient.endurance < patient.max_endurance
