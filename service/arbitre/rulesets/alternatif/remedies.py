"""Healing by magic."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Duration, Input, Name, Notation, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.ailments import FASTING, ConstitutionLoss, Drain, Indices
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.clock import check_span, seconds_in
from arbitre.rulesets.alternatif.patient import BODY_GAIN, LIVING, Patient, roll_points
from arbitre.rulesets.alternatif.sheet import RANDALL, WOUNDED_RANDALL, Health


class HitPointPool(Choice):
    """One of the two kinds of hit points."""

    ENDURANCE = auto()
    BODY = auto()


class HealingStrength(Choice):
    """The two healing spells whose endurance the book gives."""

    MINOR = auto()
    MAJOR = auto()


INDICES_AND_D6 = {HealingStrength.MINOR: 1, HealingStrength.MAJOR: 3}


class HealingSpellInput(Input):
    """A healing spell, ritual or potion."""

    target: Health
    """The recipient."""
    pool: HitPointPool
    """What it heals, which is chosen beforehand."""
    spell: HealingStrength | None = None
    """For endurance: minor gives 1 index + 1d6, major 3 indices + 3d6."""
    dice: Notation | None = None
    """For body points: the spell's die. For endurance: the dice of another spell."""
    indices: Indices = 0
    """For endurance: the healing indices of another spell."""

    @model_validator(mode="after")
    def _has_one_amount(self) -> Self:
        if self.pool is HitPointPool.BODY:
            if self.dice is None:
                raise BadInput("dice", "needed for body points, since the book does not give the spell's die")
            if self.spell is not None or self.indices:
                raise BadInput("indices" if self.indices else "spell", "gives endurance only: leave it out")
        elif (self.spell is None) == (self.dice is None and not self.indices):
            raise BadInput("spell", "give either a spell, or indices and dice")
        return self


class HealingSpellResult(Result):
    """What a healing spell did."""

    target: Health
    """The recipient afterwards."""
    offered: int
    """The points that the spell gave."""
    regained: int
    """Those that were missing, and came back. The rest is lost."""


def _endurance_offered(patient: Patient, casting: HealingSpellInput) -> int:
    if patient.body < 0:
        raise ruleset.forbids("alternatif.coma", "endurance")
    play = patient.play
    indices = casting.indices if casting.spell is None else INDICES_AND_D6[casting.spell]
    fixed = indices * patient.healing_index() if indices else 0
    if casting.spell is not None:
        points = fixed + play.sum(indices, 6, "healing-spell")
    else:
        points = roll_points(play, casting.dice, "healing-spell", fixed)
    play.explain(
        "alternatif.magic-healing-endurance", indices=indices, fixed=fixed, roll=points - fixed, points=points
    )
    return points


@ruleset.operation(
    rules=rules(
        "magic-healing-target magic-healing-endurance magic-healing-body poison-and-magic coma",
        BODY_GAIN,
        LIVING,
    ),
    example=HealingSpellInput(
        target=WOUNDED_RANDALL, pool=HitPointPool.ENDURANCE, spell=HealingStrength.MINOR
    ),
)
def healing_spell(casting: HealingSpellInput, play: Play) -> HealingSpellResult:
    """Heal endurance or body points by magic, never both.

    Draws the spell's dice.
    """
    patient = Patient(casting.target, play)
    if casting.pool is HitPointPool.BODY and casting.dice is not None:
        offered = roll_points(play, casting.dice, "healing-spell")
        regained = min(offered, patient.max_body - patient.body)
        play.explain("alternatif.magic-healing-body", points=offered)
        patient.regain_body(regained)
        play.conclude("body-regained", points=regained, body=patient.body)
    else:
        offered = _endurance_offered(patient, casting)
        regained = patient.regain_endurance(offered)
        play.conclude("endurance-regained", points=regained, endurance=patient.endurance)
    if offered > regained:
        play.explain("alternatif.magic-healing-target", lost=offered - regained)
    if patient.poisons:
        play.explain("alternatif.poison-and-magic", "runs-on")
    return HealingSpellResult(target=patient.record(), offered=offered, regained=regained)


class Remedy(Choice):
    """Magic that does more than give back hit points. MIRUVOR is the elves' cordial."""

    SLOW_POISON = auto()
    NEUTRALISE_POISON = auto()
    CURE_DISEASE = auto()
    HEAL = auto()
    REGENERATE = auto()
    MIRUVOR = auto()


class CureInput(Input):
    """A remedy for poison, disease, exhaustion or mutilation."""

    target: Health
    """The recipient."""
    remedy: Remedy
    """The remedy."""
    name: Name | None = None
    """The poison, disease (such as "FLU") or mutilation aimed at. Absent: all poisons, or all diseases."""
    duration: Duration | None = None
    """For SLOW_POISON: how long the spell holds."""
    sips: Annotated[int, Field(ge=1, le=50)] | None = None
    """For MIRUVOR: how many sips. Absent: one."""

    @model_validator(mode="after")
    def _fits_the_remedy(self) -> Self:
        check_span("duration", self.duration)
        if (self.duration is None) == (self.remedy is Remedy.SLOW_POISON):
            raise BadInput("duration", "is needed for SLOW_POISON, and goes with nothing else")
        if self.sips is not None and self.remedy is not Remedy.MIRUVOR:
            raise BadInput("sips", "goes with MIRUVOR only")
        if self.name is not None and self.remedy in (Remedy.HEAL, Remedy.MIRUVOR):
            raise BadInput("name", f"{self.remedy} aims at no single ailment")
        if self.name is None and self.remedy is Remedy.REGENERATE:
            raise BadInput("name", "needed to say which mutilation")
        return self

    def aims_at(self, name: str | None) -> bool:
        return self.name in (None, name)


class CureResult(Result):
    """What a remedy did."""

    target: Health
    """The recipient afterwards."""
    constitution_regained: int
    """The Constitution that came back."""


def _treat_poisons(patient: Patient, treatment: CureInput) -> None:
    play, left = patient.play, []
    for poisoning in patient.poisons:
        name = poisoning.poison.name
        if not treatment.aims_at(name):
            left.append(poisoning)
        elif treatment.duration is None:
            play.explain("alternatif.poison-and-magic", "ended", name=name)
        else:
            held = max(poisoning.seconds_suspended, seconds_in(treatment.duration, play))
            left.append(poisoning.changed(seconds_suspended=held))
            play.explain("alternatif.poison-and-magic", "suspended", name=name, duration=treatment.duration)
    patient.poisons = left


def _cure_diseases(patient: Patient, treatment: CureInput) -> None:
    losses = [loss for loss in patient.lost_to(Drain.DISEASE) if treatment.aims_at(loss.name)]
    left = [illness for illness in patient.diseases if not treatment.aims_at(illness.disease.label)]
    if not losses and len(left) == len(patient.diseases):
        raise ruleset.forbids("alternatif.cure-disease")
    patient.diseases = left
    patient.play.explain("alternatif.cure-disease", points=patient.regain_half(losses))


def _regenerate(patient: Patient, name: str | None) -> None:
    effect = next((effect for effect in patient.effects() if effect.permanent and effect.name == name), None)
    if effect is None:
        raise ruleset.forbids("alternatif.mutilation")
    scarred = effect in patient.mutilations
    if scarred:
        patient.mutilations.remove(effect)
    else:
        index = next(index for index, wound in enumerate(patient.wounds) if effect in wound.effects)
        effects = list(patient.wounds[index].effects)
        effects.remove(effect)
        patient.wounds[index] = patient.wounds[index].changed(effects=tuple(effects))
    healed, maimed_body = not patient.wounded, patient.max_body
    patient.count_limbs()
    patient.play.explain("alternatif.mutilation", "regenerated", name=effect.name)
    regrown = patient.max_body - maimed_body
    if healed:
        patient.regain_body(regrown)
    elif scarred and all(wound.heals_at <= maimed_body for wound in patient.wounds):
        # Wounds taken since the loss still lack as many points as they did.
        patient.wounds = [wound.changed(heals_at=wound.heals_at + regrown) for wound in patient.wounds]
        patient.regain_body(regrown)


@ruleset.operation(
    rules=rules("poison-and-magic cure-disease heal-restores-con miruvor", BODY_GAIN, LIVING),
    example=CureInput(
        target=RANDALL.changed(
            endurance=10, constitution_losses=(ConstitutionLoss(cause=Drain.SLEEP, points=3),)
        ),
        remedy=Remedy.MIRUVOR,
        sips=2,
    ),
)
def cure(treatment: CureInput, play: Play) -> CureResult:
    """Slow or end a poison, cure a disease, restore Constitution or regrow a limb.

    Draws nothing.
    """
    patient = Patient(treatment.target, play)
    match treatment.remedy:
        case Remedy.SLOW_POISON | Remedy.NEUTRALISE_POISON:
            if not any(treatment.aims_at(poisoning.poison.name) for poisoning in patient.poisons):
                raise ruleset.forbids("alternatif.poison-and-magic")
            _treat_poisons(patient, treatment)
        case Remedy.CURE_DISEASE:
            _cure_diseases(patient, treatment)
        case Remedy.HEAL:
            _treat_poisons(patient, treatment)
            if points := patient.regain_constitution(patient.constitution_lost, patient.losses):
                play.explain("alternatif.heal-restores-con", points=points)
        case Remedy.REGENERATE:
            _regenerate(patient, treatment.name)
        case Remedy.MIRUVOR:
            # What a fast took comes last, since those points are what keeps rest from working.
            losses = sorted(patient.recoverable(), key=lambda loss: loss.cause in FASTING)
            points = patient.regain_constitution(treatment.sips or 1, losses)
            play.explain("alternatif.miruvor", sips=treatment.sips or 1, points=points)
    regained = treatment.target.constitution_lost - patient.constitution_lost
    play.conclude("cure", remedy=treatment.remedy, points=regained)
    return CureResult(target=patient.record(), constitution_regained=regained)
