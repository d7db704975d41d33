"""A poison's damage, dose after dose, until it runs out."""

from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.characters.hit_points import DEAD_AT, Death
from arbitre.rulesets.alternatif.patient import BODY_LOSS_RULES, Patient
from arbitre.rulesets.alternatif.poison.kinds import Dose, Poison, Poisoning
from arbitre.rulesets.alternatif.time.clock import seconds_in
from arbitre.rulesets.alternatif.time.events import Happening
from arbitre.rulesets.alternatif.wounds.wear import roll_damage, wear, worse_loss
from arbitre.rulesets.alternatif.wounds.wound import Effect

POISON_RULES = ruleset.rule_ids(
    "poison-toxic poison-incapacitating poison-critical-effect index-damage wear-damage", BODY_LOSS_RULES
)


def dose_damage(patient: Patient, dose: Dose) -> int:
    """Roll one dose of a poison's wear damage."""
    return roll_damage(patient, dose.indices, dose.dice, "poison")


def suffer_poison(patient: Patient, poison: Poison, damage: int, direct: int = 0) -> None:
    """Take a poison's damage. The body points that it costs bring its own effect, not a roll."""
    points = int(worse_loss(wear(patient, damage), direct, patient.play))
    if points == 0 or patient.body - points <= DEAD_AT:
        patient.lose_body(points, Death.POISON)
        return
    penalty = points * poison.penalty_per_body_point
    paralysis = poison.paralyses_at_zero and patient.body <= points
    patient.suffer_internal_wound(
        points, Death.POISON, Effect(name=poison.name, penalty=penalty, all_rolls=True, paralysis=paralysis)
    )
    patient.play.explain(
        "alternatif.poison-critical-effect", name=poison.name, penalty=-penalty, paralysis=paralysis
    )


class PoisonCourse:
    """A poisoning while time passes. A spell that holds it back also stops its clock, but not an antidote's."""

    def __init__(self, patient: Patient, poisoning: Poisoning) -> None:
        self.patient = patient
        self.poisoning = poisoning
        self.left = poisoning.seconds_left
        self.into_period = poisoning.seconds_into_period
        self.suspended = poisoning.seconds_suspended
        self.to_antidote = poisoning.seconds_to_antidote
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
        if self.to_antidote is not None:
            self.to_antidote -= seconds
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
            seconds_left=self.left,
            seconds_into_period=self.into_period,
            seconds_suspended=self.suspended,
            seconds_to_antidote=self.to_antidote,
        )
