"""The four saving throws."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.patient import LIVING, Patient
from arbitre.rulesets.alternatif.scores import (
    DEFAULT_DC,
    Ability,
    ClassFamily,
    Dc,
    Level,
    Modifier,
    Progression,
    SaveKind,
    base_save,
    critical_save_score,
    standard_bonus,
)
from arbitre.rulesets.alternatif.sheet import RANDALL, Health, needed
from arbitre.rulesets.alternatif.threats import (
    DIFFICULTY,
    SAVE_AGAINST,
    Danger,
    Potency,
    Threat,
    check_threat,
    difficulty,
)

FALL_DC = 12

SAVING = "save save-profile save-base save-total exhaustion-fortitude critical-effect"
CRITICAL_SAVING = "critical-save critical-save-score critical-effect"


class ResistResult(Result):
    """How a save went."""

    kind: SaveKind
    """Which save it was."""
    dc: int
    """The DC to reach."""
    roll: int
    """The d20."""
    total: int
    """The d20 with the score and modifiers."""
    success: bool
    """Whether the save was made."""


class SaveResult(ResistResult):
    """How a save went, where a natural 1 may wound."""

    critical_failure: bool
    """Whether it was a natural 1 on a reflex or fortitude save against damage."""
    direct_body_loss: int
    """The 1d6-1 body points of a critical failure, else 0."""


def _score_from(play: Play, kind: SaveKind, level: int, progression: Progression, ability: int) -> int:
    base, bonus = base_save(level, progression), standard_bonus(ability)
    play.explain("alternatif.save-base", level=level, progression=progression, base=base)
    if bonus:
        play.explain("alternatif.save-total", kind=kind, bonus=bonus, score=base + bonus)
    return base + bonus


def save_score(patient: Patient, kind: SaveKind, given: int | None = None) -> int:
    """The score that the caller gives or else the sheet's, less the penalty of critical effects."""
    if given is not None:
        return given - patient.roll_penalty()
    sheet, play = patient.sheet, patient.play
    why = f"for a {kind} save"
    level = needed(sheet.level, "level", why)
    progression = needed(sheet.saves, "saves", why).of(kind)
    play.explain("alternatif.save-profile", kind=kind, progression=progression)
    if kind is SaveKind.FORTITUDE:
        ability = patient.constitution
        if drop := sheet.bonus_lost(patient.constitution_lost):
            play.explain("alternatif.exhaustion-fortitude", drop=drop)
    elif kind is SaveKind.REFLEX:
        ability = needed(sheet.dexterity, "dexterity", why)
    else:
        ability = needed(sheet.wisdom, "wisdom", why)
    return _score_from(play, kind, level, progression, ability) - patient.roll_penalty()


def roll_save(play: Play, kind: SaveKind, score: int, dc: int, *, damaging: bool = False) -> SaveResult:
    """Roll a save's d20, then the d6 of a critical failure."""
    roll = play.die(20, "save")
    total = roll + score
    fumbled = damaging and kind is not SaveKind.MENTAL and roll == 1
    success = not fumbled and total >= dc
    direct = 0
    if fumbled:
        direct = play.die(6, "critical-body") - 1
        play.explain("alternatif.save-fumble", kind=kind, points=direct)
    else:
        play.explain(
            "alternatif.save", kind=kind, roll=roll, score=score, total=total, dc=dc, success=success
        )
    return SaveResult(
        kind=kind,
        dc=dc,
        roll=roll,
        total=total,
        success=success,
        critical_failure=fumbled,
        direct_body_loss=direct,
    )


def _concluded(play: Play, made: SaveResult) -> SaveResult:
    if made.critical_failure:
        play.conclude("fumble", kind=made.kind, points=made.direct_body_loss)
    else:
        play.conclude("save", kind=made.kind, total=made.total, dc=made.dc, success=made.success)
    return made


class Attempt(Input):
    """The terms of a save."""

    dc: Dc = DEFAULT_DC
    """The base DC."""
    threat: Threat | None = None
    """What moves the DC from its base."""
    modifier: Modifier = 0
    """Any other adjustment to the d20."""


class SaveInput(Attempt):
    """A save worked out from level and ability."""

    level: Level
    """The character's level."""
    progression: Progression
    """The class's progression in this save."""
    ability_score: Ability = 10
    """Constitution for fortitude, Dexterity for reflex, Wisdom for a mental save."""
    kind: SaveKind = SaveKind.FORTITUDE
    """Which save."""
    damaging: bool = False
    """Whether the effect deals damage, which makes a natural 1 a critical failure, except in a mental save."""

    @model_validator(mode="after")
    def _threat_fits(self) -> Self:
        check_threat(self.threat, self.kind)
        return self


@ruleset.operation(
    rules=rules("save save-base save-total save-fumble", DIFFICULTY),
    example=SaveInput(level=7, progression=Progression.STRONG, ability_score=15),
)
def save(attempt: SaveInput, play: Play) -> SaveResult:
    """Roll a fortitude, reflex or mental save, without a sheet.

    Draws the d20, then a d6 on a critical failure.
    """
    dc = difficulty(play, attempt.dc, attempt.threat)
    score = _score_from(play, attempt.kind, attempt.level, attempt.progression, attempt.ability_score)
    made = roll_save(play, attempt.kind, score + attempt.modifier, dc, damaging=attempt.damaging)
    return _concluded(play, made)


class SaveDcInput(Input):
    """A threat to set a save for."""

    danger: Danger
    """What threatens the character."""
    dc: Dc = DEFAULT_DC
    """The base DC."""
    threat: Threat | None = None
    """What moves the DC from its base."""

    @model_validator(mode="after")
    def _threat_fits(self) -> Self:
        check_threat(self.threat, SAVE_AGAINST[self.danger])
        return self


class SaveDcResult(Result):
    """The save to ask for."""

    kind: SaveKind
    """Which save."""
    dc: int
    """Its DC."""


@ruleset.operation(
    rules=rules("save-type", DIFFICULTY),
    example=SaveDcInput(danger=Danger.AREA, threat=Threat(spell_level=3, hampered=4)),
)
def save_dc(peril: SaveDcInput, play: Play) -> SaveDcResult:
    """Work out which save a threat calls for, and its DC.

    Draws nothing.
    """
    kind = SAVE_AGAINST[peril.danger]
    play.explain("alternatif.save-type", danger=peril.danger, kind=kind)
    dc = difficulty(play, peril.dc, peril.threat)
    play.conclude("save-dc", kind=kind, dc=dc)
    return SaveDcResult(kind=kind, dc=dc)


class ResistInput(SaveDcInput):
    """A character facing a threat that deals no damage."""

    target: Health
    """The character, whose sheet gives the score."""
    modifier: Modifier = 0
    """Any other adjustment to the d20."""


@ruleset.operation(
    rules=rules("save-type", SAVING, DIFFICULTY, LIVING),
    example=ResistInput(target=RANDALL, danger=Danger.CHARM, threat=Threat(potency=Potency.POWERFUL)),
)
def resist(peril: ResistInput, play: Play) -> ResistResult:
    """Roll a character's save against a charm, a gaze or any other threat that deals no damage.

    Draws the d20.
    """
    patient = Patient(peril.target, play)
    asked = save_dc.rule(peril, play)
    score = save_score(patient, asked.kind) + peril.modifier
    made = _concluded(play, roll_save(play, asked.kind, score, asked.dc))
    return ResistResult(kind=made.kind, dc=made.dc, roll=made.roll, total=made.total, success=made.success)


class CriticalCause(Choice):
    """What brought an exceptional critical. REFEREE is any other case in which the referee grants a save."""

    FALL = auto()
    COLLISION = auto()
    SNEAK_ATTACK = auto()
    MUTILATION = auto()
    REFEREE = auto()
    NATURAL_20 = auto()
    FUMBLED_SAVE = auto()


class CriticalSaveInput(Input):
    """A critical save."""

    level: Annotated[int, Field(ge=1, le=100)]
    """The character's level."""
    class_family: ClassFamily
    """The class's family."""
    cause: CriticalCause
    """What the save is against."""
    dc: Dc | None = None
    """The DC, which the referee gives. Absent for a fall or a collision, where it is 12."""
    modifier: Modifier = 0
    """Any adjustment to the d20. No ability bonus applies."""


class CriticalSaveResult(Result):
    """How a critical save went."""

    dc: int
    """The DC to reach."""
    roll: int
    """The d20."""
    total: int
    """The d20 with the score and modifiers."""
    success: bool
    """Whether the save was made."""


def check_critical_score(sheet: Health, bonus: int) -> None:
    """Refuse half of what sets the critical save, unless the caller gives the score."""
    if sheet.class_family is not None:
        needed(sheet.level, "level", "with classFamily, for the critical save")
    elif not bonus and (sheet.level or 1) > 1:
        raise BadInput("target.classFamily", "needed for the critical save, which is above 0 from level 2")


def critical_score(patient: Patient, bonus: int) -> int:
    """The sheet's critical save if it has one, with the bonus, less the penalty of critical effects."""
    sheet = patient.sheet
    if sheet.critical_save is not None:
        patient.play.explain("alternatif.critical-save-score", level=sheet.level, score=sheet.critical_save)
    return (sheet.critical_save or 0) + bonus - patient.roll_penalty()


def roll_critical_save(play: Play, score: int, dc: int) -> CriticalSaveResult:
    """Roll a critical save's d20."""
    roll = play.die(20, "critical-save")
    total = roll + score
    success = total >= dc
    play.explain("alternatif.critical-save", roll=roll, score=score, total=total, dc=dc, success=success)
    return CriticalSaveResult(dc=dc, roll=roll, total=total, success=success)


@ruleset.operation(
    rules=rules("critical-save critical-save-score critical-save-allowed"),
    example=CriticalSaveInput(level=7, class_family=ClassFamily.FIGHTER, cause=CriticalCause.FALL),
)
def critical_save(attempt: CriticalSaveInput, play: Play) -> CriticalSaveResult:
    """Roll a critical save, if its cause allows one.

    Draws the d20.
    """
    if attempt.cause in (CriticalCause.NATURAL_20, CriticalCause.FUMBLED_SAVE):
        raise ruleset.forbids("alternatif.critical-save-allowed")
    dc = attempt.dc
    if attempt.cause in (CriticalCause.FALL, CriticalCause.COLLISION):
        if dc not in (None, FALL_DC):
            raise BadInput("dc", f"is always {FALL_DC} for a fall or a collision")
        dc = FALL_DC
    if dc is None:
        raise BadInput("dc", f"needed, since the book sets none for {attempt.cause}")
    score = critical_save_score(attempt.level, attempt.class_family)
    play.explain("alternatif.critical-save-score", level=attempt.level, score=score)
    made = roll_critical_save(play, score + attempt.modifier, dc)
    play.conclude("critical-save", total=made.total, dc=dc, success=made.success)
    return made
