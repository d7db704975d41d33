"""Médecine and Méditation: first aid, wounds and shocks, the dying, and stress."""

from enum import auto
from typing import Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Duration, Input, Play, Result, TimeUnit, checks
from arbitre.rulesets.sixtheme.actor import Actor, require_distinct_names
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE, CIRCE
from arbitre.rulesets.sixtheme.characters.skills import MEDICINE, MEDITATION
from arbitre.rulesets.sixtheme.combat.knockout import save_against_knockout
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.health.counters import ENERGY, HIT_POINTS, Body, CounterKind, Mind
from arbitre.rulesets.sixtheme.health.energy import invoke
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import regain
from arbitre.rulesets.sixtheme.rolls.action_dice import skill_roll
from arbitre.rulesets.sixtheme.rolls.circumstances import (
    PLAIN_CONDITIONS,
    SKILL_EFFORT_RULES,
    Conditions,
    passes,
)
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.ties import TIE_RULES, end_loans_of_the_fallen, meet

DICE_PER_RANK = 2
HEALING_SKILLS = {HIT_POINTS: MEDICINE, ENERGY: MEDITATION}
RECOVERY_RULES = ruleset.rule_ids("recovery-limit destiny-recovery")


class Care(Choice):
    """What a healer attempts."""

    FIRST_AID = auto()
    TREAT_INJURY = auto()
    SAVE_THE_DYING = auto()
    RELIEVE_STRESS = auto()


DIFFICULTIES = {Care.FIRST_AID: 15, Care.TREAT_INJURY: 20, Care.SAVE_THE_DYING: 30}
MINUTES = {Care.FIRST_AID: 20, Care.TREAT_INJURY: 120}


class HealInput(Input):
    """One attempt at healing."""

    patient: Character
    """Who is cared for."""
    healer: Character | None = None
    """Who rolls. Absent: the patient."""
    care: Care = Care.FIRST_AID
    """What is attempted."""
    counter: CounterKind | None = None
    """HIT_POINTS for Médecine and wounds, ENERGY for Méditation, shocks and stress. Absent: the first that fits."""
    destiny: bool = False
    """Whether the patient spends a Destiny point in place of a recovery."""
    miracle: bool = False
    """Whether the healer uses Miracle."""
    conditions: Conditions = PLAIN_CONDITIONS
    """What is added to the roll."""

    @model_validator(mode="after")
    def _fits_the_care(self) -> Self:
        require_distinct_names("healer", filter(None, (self.patient, self.healer)))
        if self.care is Care.RELIEVE_STRESS and self.counter is HIT_POINTS:
            raise BadInput(
                "counter",
                "stress is relieved with Méditation",
                french="le stress se soigne par la Méditation",
            )
        uses_recovery = self.care in MINUTES
        checks.only(self, uses_recovery, "to FIRST_AID and TREAT_INJURY, which use a recovery", "destiny")
        medical = uses_recovery and self.counter is not ENERGY
        checks.only(self, medical, "to first aid or the treatment of a wound, with Médecine", "miracle")
        return self


class HealResult(Result):
    """How the care went."""

    success: bool
    """Whether the roll succeeded."""
    regained: int
    """The points that first aid gave back."""
    duration: Duration | None
    """How long it took. Null where the book gives no figure."""
    patient: Character
    """The patient."""
    healer: Character | None
    """The healer, when it is someone else."""


def use_recovery(patient: Actor, kind: CounterKind, destiny: bool) -> None:
    """Count a healing against the patient's Recovery score, or against its Destiny."""
    counter = patient.sheet.counter(kind)
    if destiny:
        patient.spend_destiny(1, "sixtheme.destiny-recovery")
    elif counter.recoveries_used >= counter.recovery:
        raise patient.forbidden("sixtheme.recovery-limit", counter=kind)
    else:
        patient.set_counter(kind, recoveries_used=counter.recoveries_used + 1)
        patient.tell(
            "sixtheme.recovery-limit", counter=kind, left=counter.recovery - counter.recoveries_used - 1
        )


def _needs(sheet: Character, care: Care, kind: CounterKind) -> bool:
    counter = sheet.counter(kind)
    if care is Care.FIRST_AID:
        return counter.current < counter.maximum
    if care is Care.TREAT_INJURY:
        return counter.injuries > counter.lasting_injuries
    if care is Care.SAVE_THE_DYING:
        return sheet.body is Body.DYING if kind is HIT_POINTS else sheet.mind is Mind.COLLAPSING
    return kind is ENERGY


def _counter_in_need(sheet: Character, care: Care, destiny: bool) -> CounterKind:
    def has_no_recovery(kind: CounterKind) -> bool:
        counter = sheet.counter(kind)
        return care in MINUTES and not destiny and counter.recoveries_used >= counter.recovery

    needy = [kind for kind in CounterKind if _needs(sheet, care, kind)]
    return min(needy, key=has_no_recovery, default=HIT_POINTS)


def _difficulty(healer: Actor, patient: Actor, care: Care, kind: CounterKind) -> int:
    sheet = patient.sheet
    if care is Care.RELIEVE_STRESS:
        if sheet.stress is None:
            raise patient.forbidden("sixtheme.stress-relief")
        return sheet.stress.difficulty
    if care is Care.TREAT_INJURY and healer is patient:
        raise patient.forbidden("sixtheme.treat-wound", "alone")
    if care is Care.TREAT_INJURY and not _needs(sheet, care, kind):
        raise patient.forbidden("sixtheme.treat-wound")
    if care is Care.SAVE_THE_DYING and not _needs(sheet, care, kind):
        raise patient.forbidden("sixtheme.save-the-dying")
    return DIFFICULTIES[care]


def _first_aid(healer: Actor, patient: Actor, kind: CounterKind, success: bool) -> int:
    dice = 0
    if success:
        dice = DICE_PER_RANK * healer.traits.ranks(HEALING_SKILLS[kind])
        dice += healer.boost(Stat.HEALING_DICE) if healer is not patient else 0
    regained = regain(patient, kind, healer.play.sum(dice, 6, "healing"))
    patient.tell("sixtheme.first-aid", dice=dice, regained=regained, counter=kind)
    return regained


def _treat(patient: Actor, kind: CounterKind, success: bool) -> None:
    counter = patient.sheet.counter(kind)
    if success:
        patient.set_counter(
            kind, injuries=counter.injuries - 1, earlier_injuries=max(0, counter.earlier_injuries - 1)
        )
    else:
        patient.set_counter(kind, lasting_injuries=counter.lasting_injuries + 1)
    patient.tell("sixtheme.treat-wound", success=success)


def _rescue(patient: Actor, kind: CounterKind) -> None:
    """A rescue takes less than the minutes that a knockout lasts, so it wakes no one."""
    if kind is HIT_POINTS:
        before, knockouts = patient.sheet.scene.before_dying, patient.sheet.scene.knockout_saves
        patient.set_fields(body=before if before in (Body.UNCONSCIOUS, Body.DEFEATED) else Body.ABLE)
        patient.set_scene(before_dying=None, knockout_saves=())
        for difficulty in knockouts:
            save_against_knockout(patient, difficulty)
    else:
        patient.set_fields(mind=Mind.SOUND)
    patient.set_scene(rescued=True, bound_since_rescue=())


@ruleset.operation(
    rules=ruleset.rule_ids(
        SKILL_EFFORT_RULES,
        RECOVERY_RULES,
        TIE_RULES,
        "first-aid treat-wound save-the-dying stress-relief",
        rules_giving(Stat.HEALING_DICE, Knack.INSTANT_CARE),
    ),
    example=HealInput(
        patient=ACHILLE.changed(hit_points=ACHILLE.hit_points.changed(current=3)), healer=CIRCE
    ),
)
def heal(treatment: HealInput, play: Play) -> HealResult:
    """Give first aid, treat a wound or a shock, save the dying, or relieve stress.

    Draws the energy of Miracle, the healer's roll, then the points that first aid gives back, or the Save of
    each knockout that struck a rescued patient.
    """
    patient, care = Actor(treatment.patient, play), treatment.care
    healer = meet(patient, Actor(treatment.healer, play)) if treatment.healer else patient
    kind = treatment.counter or (
        HIT_POINTS if treatment.miracle else _counter_in_need(patient.sheet, care, treatment.destiny)
    )
    patient.must(Deed.ENDURE)
    healer.must(Deed.TAKE_ACTION)
    difficulty, minutes = _difficulty(healer, patient, care, kind), MINUTES.get(care)
    if minutes:
        use_recovery(patient, kind, treatment.destiny)
    if treatment.miracle:
        invoke(healer, Knack.INSTANT_CARE)
        minutes = 0 if care is Care.FIRST_AID else None
    success = passes(healer, skill_roll(healer, HEALING_SKILLS[kind]), difficulty, treatment.conditions)
    regained = _first_aid(healer, patient, kind, success) if care is Care.FIRST_AID else 0
    if care is Care.TREAT_INJURY:
        _treat(patient, kind, success)
    elif care is Care.SAVE_THE_DYING:
        patient.tell("sixtheme.save-the-dying", success=success)
        if success:
            _rescue(patient, kind)
    elif care is Care.RELIEVE_STRESS and success:
        patient.set_fields(stress=None)
        patient.tell("sixtheme.stress-relief")
    play.conclude("heal", care=care, who=patient.name, success=success, regained=regained, counter=kind)
    end_loans_of_the_fallen(patient.company)
    return HealResult(
        success=success,
        regained=regained,
        duration=None if minutes is None else Duration(amount=minutes, unit=TimeUnit.MINUTES),
        patient=patient.sheet,
        healer=None if healer is patient else healer.sheet,
    )
