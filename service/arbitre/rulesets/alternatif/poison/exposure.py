"""Being poisoned: how a poison takes hold, and the save against it."""

from enum import auto

from arbitre.engine import Choice, Input, Play
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import POISON_FUMBLE, ruleset
from arbitre.rulesets.alternatif.characters.hit_points import Death
from arbitre.rulesets.alternatif.characters.scores import Modifier
from arbitre.rulesets.alternatif.examples import NIGHTSHADE, RANDALL
from arbitre.rulesets.alternatif.patient import Patient, check_not_full
from arbitre.rulesets.alternatif.poison.course import dose_damage, suffer_poison
from arbitre.rulesets.alternatif.poison.kinds import Delivery, Dose, Poison, Poisoning, PoisonKind
from arbitre.rulesets.alternatif.saves.dc import Threat, Weakness, adjusted_dc
from arbitre.rulesets.alternatif.saves.saving_throws import SaveResult, roll_save, save_score
from arbitre.rulesets.alternatif.saves.scores import SaveKind
from arbitre.rulesets.alternatif.sheet import MOST_AILMENTS, Health
from arbitre.rulesets.alternatif.shortcuts import QuickTimeline
from arbitre.rulesets.alternatif.time.clock import YEAR, seconds_in
from arbitre.rulesets.alternatif.time.events import Milestone
from arbitre.rulesets.alternatif.time.regimen import OnsetInput, Regimen
from arbitre.rulesets.alternatif.time.timeline import TIME_RULES, TimeResult


class Exposure(Choice):
    """How a victim meets a poison."""

    WOUND = auto()
    SWALLOWED = auto()
    SKIN = auto()
    BREATHED = auto()


# A poison that works through the skin also touches whoever swallows it, breathes it or is cut with it.
TAKES_HOLD_BY = {
    Delivery.INJECTED: (Exposure.WOUND,),
    Delivery.INGESTED: (Exposure.SWALLOWED,),
    Delivery.CONTACT: tuple(Exposure),
    Delivery.INHALED: (Exposure.BREATHED,),
}


class PoisonSave(Input):
    """A character's fortitude save against a poison."""

    target: Health
    """The victim."""
    weakened: Weakness = 0
    """The rise in DC for a victim in poor shape."""
    save_score: Modifier | None = None
    """The victim's total fortitude score. Absent: the sheet's."""
    modifier: Modifier = 0
    """Any other adjustment to the d20."""


class ApplyPoisonInput(OnsetInput, PoisonSave):
    """A character exposed to a poison."""

    poison: Poison
    """The poison."""
    exposure: Exposure | None = None
    """How the victim meets it. Absent: in the way that it needs."""
    venomous_critical: bool = False
    """Whether it came with a critical hit, which raises the DC by 4."""


class ApplyPoisonResult(TimeResult):
    """What a poison did."""

    took_hold: bool
    """Whether it entered the body in a way that lets it act."""
    save: SaveResult | None
    """The fortitude save, if it took hold."""


def _explain_idle_fields(poison: Poison, play: Play) -> None:
    """Point out what the poison's definition gives that can never act, whatever the save."""
    if (poison.duration or not poison.has_antidote) and not any(
        map(poison.lingers, (poison.full, poison.reduced))
    ):
        play.explain("alternatif.poison-save", "instant", name=poison.name)
    if (poison.penalty_per_body_point or poison.paralyses_at_zero) and not poison.hurts:
        play.explain("alternatif.poison-critical-effect", "harmless", name=poison.name)


def _take_hold(patient: Patient, poison: Poison, made: SaveResult) -> None:
    play = patient.play
    if poison.kind is PoisonKind.DEADLY and not made.success:
        patient.lose_body(made.direct_body_loss, Death.POISON)
        patient.death = Death.POISON
        play.explain("alternatif.poison-deadly", "kills", name=poison.name)
        return
    dose = (poison.reduced if made.success else poison.full) or Dose()
    damage = dose_damage(patient, dose) if poison.period is None else 0
    if poison.kind is PoisonKind.DEADLY:
        play.explain("alternatif.poison-deadly", "hurts", name=poison.name, damage=damage)
    suffer_poison(patient, poison, damage, made.direct_body_loss)
    if dose.incapacity is not None:
        play.explain(
            "alternatif.poison-incapacitating", "disables", name=poison.name, incapacity=dose.incapacity
        )
    if poison.lingers(dose):
        left = None if poison.duration is None else seconds_in(poison.duration, play)
        patient.poisons.append(Poisoning(poison=poison, reduced=made.success, seconds_left=left))


@ruleset.operation(
    rules=ruleset.rule_ids(
        "poison-delivery poison-save poison-deadly save-dc-circumstances critical-overlap", TIME_RULES
    ),
    example=ApplyPoisonInput(target=RANDALL, poison=NIGHTSHADE, run_its_course=True),
)
def apply_poison(exposure: ApplyPoisonInput, play: Play) -> ApplyPoisonResult:
    """Poison a character, and if asked let the poison run its course.

    Draws the save's d20, a d6 on a critical failure, then the damage of a poison without a period. Running its
    course then draws as `passTime` does.
    """
    patient, poison, made = Patient(exposure.target, play), exposure.poison, None
    if (
        poison.period
        and poison.duration
        and seconds_in(poison.period, play) > seconds_in(poison.duration, play)
    ):
        raise BadInput("poison.period", "is longer than the duration, so the poison would never strike")
    if exposure.exposure is None or exposure.exposure in TAKES_HOLD_BY[poison.delivery]:
        check_not_full(patient.poisons, MOST_AILMENTS, "poisons")
        _explain_idle_fields(poison, play)
        threat = Threat(weakened=exposure.weakened, venomous_critical=exposure.venomous_critical)
        dc = adjusted_dc(poison.dc, threat, play)
        score = save_score(patient, SaveKind.FORTITUDE, exposure.save_score) + exposure.modifier
        damaging = poison.hurts and play.ruling(POISON_FUMBLE) == "critical"
        made = roll_save(SaveKind.FORTITUDE, score, dc, play, damaging=damaging)
        play.explain("alternatif.poison-save", name=poison.name, success=made.success)
        _take_hold(patient, poison, made)
    else:
        play.explain("alternatif.poison-delivery", name=poison.name, delivery=poison.delivery)
    timeline = QuickTimeline(patient, exposure.regimen or Regimen())
    if exposure.run_its_course:
        timeline.run(YEAR, Milestone.RID_OF_POISON)
    result = timeline.report(ApplyPoisonResult, took_hold=made is not None, save=made)
    if made is None and not timeline.seconds:
        play.conclude("no-hold", name=poison.name)
    elif made is not None and not timeline.seconds:
        play.conclude("poisoned", name=poison.name, success=made.success, condition=result.target.condition)
    return result
