"""Curses and bewitchments."""

from arbitre.engine import Input, Name, Play, Result, checks
from arbitre.errors import BadInput, unknown_name
from arbitre.rulesets.alternatif.book import ruleset
from arbitre.rulesets.alternatif.examples import RANDALL, WAX_DOLL
from arbitre.rulesets.alternatif.exhaustion.causes import Curse, Drain
from arbitre.rulesets.alternatif.exhaustion.constitution import (
    CONSTITUTION_LOSS_RULES,
    lose_constitution,
    regain_constitution,
)
from arbitre.rulesets.alternatif.patient import ALIVE_RULES, Patient, check_not_full
from arbitre.rulesets.alternatif.sheet import MOST_AILMENTS, Health


def _set_curses(patient: Patient, curses: list[Curse]) -> None:
    """Replace the curses, and work out the resource threshold again."""
    patient.curses = curses
    patient.threshold = patient.sheet.threshold_under(curses)
    if patient.resources is not None and patient.threshold is not None:
        patient.resources = min(patient.resources, patient.threshold)
    patient.cap_drained()


def suffer_bewitchments(patient: Patient) -> None:
    """Lose a day's Constitution to each bewitchment."""
    for curse in patient.curses:
        if curse.constitution_per_day and patient.alive:
            patient.play.explain(
                "alternatif.bewitchment", "drains", name=curse.name, points=curse.constitution_per_day
            )
            lose_constitution(patient, curse.constitution_per_day, Drain.BEWITCHMENT, curse.name)


class LayCurseInput(Input):
    """A curse or a bewitchment laid on a character."""

    target: Health
    """The victim."""
    curse: Curse
    """The curse."""


class LayCurseResult(Result):
    """A cursed character."""

    target: Health
    """The victim afterwards."""


@ruleset.operation(
    rules=ruleset.rule_ids("curse bewitchment glam-dicim", CONSTITUTION_LOSS_RULES, ALIVE_RULES),
    example=LayCurseInput(target=RANDALL, curse=WAX_DOLL),
)
def lay_curse(cursing: LayCurseInput, play: Play) -> LayCurseResult:
    """Lay a curse or a bewitchment, which acts on Constitution or resources until it is lifted.

    Draws nothing.
    """
    patient, laid = Patient(cursing.target, play), cursing.curse
    if any(held.name == laid.name for held in patient.curses):
        raise BadInput(
            "curse.name",
            "the sheet already has a curse of that name",
            french="la fiche porte déjà une malédiction de ce nom",
        )
    if laid == Curse(name=laid.name):
        raise BadInput(
            "curse",
            "has no effect on Constitution or resources",
            french="n’agit ni sur la constitution ni sur les ressources",
        )
    check_not_full(patient.curses, MOST_AILMENTS, "curses")
    # What a broken bewitchment of the same name took is not held by this one.
    for loss in patient.lost_to(Drain.BEWITCHMENT):
        if loss.name == laid.name:
            loss.name = None
    _set_curses(patient, [*patient.curses, laid])
    if laid.resource_threshold:
        threshold = checks.needed(patient.threshold, "target.wisdom", "for the resource threshold")
        play.explain("alternatif.curse", "resources", name=laid.name, threshold=threshold)
    if laid.glam_dicim:
        play.explain("alternatif.glam-dicim")
    if laid.constitution_per_day:
        checks.needed(cursing.target.constitution, "target.constitution", "for a bewitchment")
        checks.needed(cursing.target.level, "target.level", "for a bewitchment")
        play.explain("alternatif.bewitchment", "begins", name=laid.name, points=laid.constitution_per_day)
    if laid.constitution:
        play.explain("alternatif.curse", "constitution", name=laid.name, points=laid.constitution)
        lose_constitution(patient, laid.constitution, Drain.CURSE, laid.name)
    play.conclude("cursed", name=laid.name, alive=patient.alive)
    return LayCurseResult(target=patient.record())


class LiftCurseInput(Input):
    """A curse or a bewitchment that is broken."""

    target: Health
    """The victim."""
    name: Name
    """The name of the curse."""


class LiftCurseResult(Result):
    """A character freed of a curse."""

    target: Health
    """The character afterwards."""
    constitution_regained: int
    """What the curse withheld. What a bewitchment took comes back by rest."""


@ruleset.operation(
    rules=ruleset.rule_ids("curse bewitchment", ALIVE_RULES),
    example=LiftCurseInput(target=RANDALL.changed(curses=(WAX_DOLL,)), name=WAX_DOLL.name),
)
def lift_curse(release: LiftCurseInput, play: Play) -> LiftCurseResult:
    """Lift a curse or break a bewitchment.

    Draws nothing.
    """
    patient, name = Patient(release.target, play), release.name
    lifted = next((held for held in patient.curses if held.name == name), None)
    if lifted is None:
        raise unknown_name(name, [held.name for held in patient.curses], "target.curses").under("name")
    _set_curses(patient, [held for held in patient.curses if held is not lifted])
    withheld = [loss for loss in patient.lost_to(Drain.CURSE) if loss.name == name]
    points = regain_constitution(patient, patient.constitution_lost, withheld)
    if lifted.constitution_per_day:
        play.explain("alternatif.bewitchment", "broken", name=name)
    if lifted.constitution or lifted.resource_threshold or lifted.glam_dicim:
        play.explain("alternatif.curse", "lifted", name=name, points=points)
    play.conclude("curse-lifted", name=name)
    return LiftCurseResult(target=patient.record(), constitution_regained=points)
