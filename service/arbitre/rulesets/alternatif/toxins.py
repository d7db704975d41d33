"""Poisons and diseases running their course."""

from arbitre.rulesets.alternatif.ailments import (
    DiseaseStage,
    Dose,
    Drain,
    Illness,
    Poison,
    Poisoning,
    SampleDisease,
)
from arbitre.rulesets.alternatif.attacks import roll_damage
from arbitre.rulesets.alternatif.clock import seconds_in
from arbitre.rulesets.alternatif.injury import wear, worse_of
from arbitre.rulesets.alternatif.patient import BODY_LOSS, CONSTITUTION_LOSS, Patient, roll_points
from arbitre.rulesets.alternatif.regimen import Happening
from arbitre.rulesets.alternatif.saves import SAVING, roll_save, save_score
from arbitre.rulesets.alternatif.scores import DEAD_AT, SaveKind, standard_bonus
from arbitre.rulesets.alternatif.sheet import Death
from arbitre.rulesets.alternatif.wounds import Effect

POISONED = f"poison-toxic poison-incapacitating poison-critical-effect index-damage wear-damage {BODY_LOSS}"
DISEASED = f"disease disease-flu disease-plague save-fumble {SAVING} {CONSTITUTION_LOSS} {BODY_LOSS}"


def dose_damage(patient: Patient, dose: Dose) -> int:
    """Roll one dose of a poison's wear damage."""
    return roll_damage(patient, dose.indices, dose.dice, "poison")


def suffer_poison(patient: Patient, poison: Poison, damage: int, direct: int = 0) -> None:
    """Take a poison's damage. The body points that it costs bring its own effect, not a roll."""
    points = int(worse_of(patient.play, wear(patient, damage), direct))
    if points == 0 or patient.body - points <= DEAD_AT:
        patient.lose_body(points, Death.POISON)
        return
    penalty = points * poison.penalty_per_body_point
    paralysis = poison.paralyses_at_zero and patient.body <= points
    patient.suffer_lesion(
        points, Death.POISON, Effect(name=poison.name, penalty=penalty, all_rolls=True, paralysis=paralysis)
    )
    patient.play.explain(
        "alternatif.poison-critical-effect", name=poison.name, penalty=-penalty, paralysis=paralysis
    )


class PoisonCourse:
    """A poisoning while time passes. A spell that holds it back also stops its clock."""

    def __init__(self, patient: Patient, poisoning: Poisoning) -> None:
        self.patient = patient
        self.poisoning = poisoning
        self.left = poisoning.seconds_left
        self.into_period = poisoning.seconds_into_period
        self.suspended = poisoning.seconds_suspended
        period, dose = poisoning.poison.period, poisoning.dose
        self.period = seconds_in(period, patient.play) if period and dose and dose.hurts else None

    def wait(self) -> int | None:
        """The time until it next does something."""
        if self.suspended:
            return self.suspended
        if self.left is None or self.period is None:
            return self.left
        return min(self.left, max(0, self.period - self.into_period))

    def advance(self, seconds: int) -> None:
        if self.suspended:
            self.suspended -= seconds
        elif self.left is not None:
            self.left -= seconds
            self.into_period += seconds if self.period else 0

    def strike(self) -> Happening | None:
        """Deal the dose that is due, if any."""
        dose, poison = self.poisoning.dose, self.poisoning.poison
        if self.suspended or dose is None or self.period is None or self.into_period < self.period:
            return None
        self.into_period = 0
        damage = dose_damage(self.patient, dose)
        self.patient.play.explain("alternatif.poison-toxic", "strikes", name=poison.name, damage=damage)
        suffer_poison(self.patient, poison, damage)
        return Happening.POISON

    @property
    def over(self) -> bool:
        return self.left == 0

    def end(self) -> Happening:
        rule = "alternatif.poison-toxic" if self.period else "alternatif.poison-incapacitating"
        self.patient.play.explain(rule, "ends", name=self.poisoning.poison.name)
        return Happening.POISON_ENDS

    def record(self) -> Poisoning:
        return self.poisoning.changed(
            seconds_left=self.left, seconds_into_period=self.into_period, seconds_suspended=self.suspended
        )


class DiseaseCourse:
    """An illness while time passes."""

    def __init__(self, patient: Patient, illness: Illness) -> None:
        self.patient = patient
        self.disease = illness.disease
        self.periods_done = illness.periods_done
        self.into_period = illness.seconds_into_period
        self.stage = self.disease.stage_after(self.periods_done)
        self.scores: dict[tuple[int, int], int] = {}

    def wait(self) -> int | None:
        """The time until it next does something."""
        if self.stage is None:
            return None
        return max(0, seconds_in(self.stage.period, self.patient.play) - self.into_period)

    def advance(self, seconds: int) -> None:
        self.into_period += seconds

    def strike(self) -> Happening | None:
        """Inflict the loss that is due, if any."""
        if self.stage is None or self.wait():
            return None
        self._suffer(self.stage)
        self.into_period = 0
        self.periods_done += 1
        self.stage = self.disease.stage_after(self.periods_done)
        return Happening.DISEASE

    def _fortitude(self) -> int:
        """The score, worked out and explained once for each state of the victim."""
        patient = self.patient
        state = (standard_bonus(patient.constitution), patient.penalty_to_rolls)
        if state not in self.scores:
            self.scores[state] = save_score(patient, SaveKind.FORTITUDE)
        return self.scores[state]

    def _suffer(self, stage: DiseaseStage) -> None:
        patient, play, disease = self.patient, self.patient.play, self.disease
        direct = 0
        if disease.dc is not None:
            score = self._fortitude()
            made = roll_save(play, SaveKind.FORTITUDE, score, disease.dc, damaging=stage.body is not None)
            if made.success:
                return
            direct = made.direct_body_loss
        points = roll_points(play, stage.constitution, "disease")
        if disease.sample is None:
            play.explain("alternatif.disease", "weakens", name=disease.label, points=points)
        elif disease.sample is SampleDisease.PLAGUE:
            play.explain("alternatif.disease-plague", points=points)
        else:
            play.explain("alternatif.disease-flu", points=points)
        patient.lose_constitution(points, Drain.DISEASE, str(disease.label), disease.nightly_rate)
        if stage.body is not None and patient.alive:
            points = max(direct, roll_points(play, stage.body, "disease"))
            play.explain("alternatif.disease", "ravages", name=disease.label, points=points)
            patient.suffer_lesion(points, Death.DISEASE)

    @property
    def over(self) -> bool:
        return self.stage is None

    def end(self) -> Happening:
        self.patient.play.explain("alternatif.disease", "ends", name=self.disease.label)
        return Happening.DISEASE_ENDS

    def record(self) -> Illness:
        return Illness(
            disease=self.disease, periods_done=self.periods_done, seconds_into_period=self.into_period
        )
