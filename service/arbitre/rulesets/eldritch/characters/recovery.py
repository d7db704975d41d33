"""Time passing: points return, and afflictions and waits run out."""

from enum import auto
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import Choice, Field, Input, Play, Result, checks
from arbitre.rulesets.eldritch.abilities.class_tables import Ability
from arbitre.rulesets.eldritch.abilities.waits import Wait
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.characters.points import attack_share
from arbitre.rulesets.eldritch.examples import FIGHTER
from arbitre.rulesets.eldritch.measures import TURNS_PER_HOUR
from arbitre.rulesets.eldritch.psionic_combat.afflictions import Affliction, SurpriseOutcome
from arbitre.rulesets.eldritch.sheet import Psionic
from arbitre.rulesets.eldritch.states import STATE_RULES, Act, admit


class Activity(Choice):
    """What a psionic does while time passes. WALKING includes talking; PSIONIC is any use of psionics."""

    WALKING = auto()
    RESTING = auto()
    SLEEPING = auto()
    PSIONIC = auto()


POINTS_PER_HOUR = {Activity.WALKING: 6, Activity.RESTING: 12, Activity.SLEEPING: 24, Activity.PSIONIC: 0}

ruleset.table(
    "recovery",
    rules=["eldritch.recovery"],
    columns=["activity", "pointsPerHour"],
    rows=POINTS_PER_HOUR.items(),
)


class RecoverInput(Input):
    """A psionic, and a stretch of time."""

    sheet: Psionic
    """The sheet."""
    activity: Activity
    """What it does all that time."""
    hours: Annotated[int, Field(ge=0, le=10_000)] = 0
    """The hours that pass."""
    turns: Annotated[int, Field(ge=0, le=10_000)] = 0
    """The turns of ten minutes that pass besides."""
    released: bool = False
    """Whether the attacker who controls it lets it go, or has died."""

    @model_validator(mode="after")
    def _something_happens(self) -> Self:
        checks.only(
            self,
            self.sheet.suffers(SurpriseOutcome.CONTROLLED),
            "to a sheet that is under control",
            "released",
        )
        checks.at_least_one(self, "hours", "turns", "released")
        return self


class RecoverResult(Result):
    """The psionic afterwards."""

    regained: int
    """The points regained, those that the surprise matrix had taken included."""
    ended: tuple[SurpriseOutcome, ...]
    """The afflictions that ended."""
    sheet: Psionic
    """The sheet."""


@ruleset.operation(
    rules=ruleset.rule_ids("recovery", STATE_RULES),
    example=RecoverInput(
        sheet=FIGHTER.changed(attack_spent=60, defense_spent=25), activity=Activity.RESTING, hours=4
    ),
)
def recover(pause: RecoverInput, play: Play) -> RecoverResult:
    """Let time pass: points return, and stuns, wounds and waits run out.

    Draws no dice. Points return half to each pool, and all to one once the other is full.
    """
    sheet = admit(pause.sheet, Act.LIVE, play)
    elapsed = pause.hours * TURNS_PER_HOUR + pause.turns
    rate = POINTS_PER_HOUR[pause.activity]
    # Someone who takes off a helm may have spent more than a pool now holds. The excess is forgotten.
    attack_spent = min(sheet.attack_spent, max(0, sheet.attack_strength - sheet.points_drained))
    defense_spent = min(sheet.defense_spent, sheet.defense_strength)
    points = min(elapsed * rate // TURNS_PER_HOUR, attack_spent + defense_spent)
    to_attack = attack_share(points, sheet.odd_point_regained, attack_spent, defense_spent)
    still_tired = points < attack_spent + defense_spent
    play.explain("eldritch.recovery", activity=pause.activity, rate=rate, points=points)

    later, ended = wear_off(sheet, elapsed, pause.activity, play, released=pause.released)
    rested = later.changed(
        attack_spent=attack_spent - to_attack,
        defense_spent=defense_spent - (points - to_attack),
        odd_point_spent=sheet.odd_point_spent and still_tired,
        odd_point_regained=still_tired and sheet.odd_point_regained != (points % 2 == 1),
    )
    regained = rested.total_points - sheet.total_points
    play.conclude("recover", regained=regained, points=rested.total_points, strength=rested.total_strength)
    return RecoverResult(regained=regained, ended=ended, sheet=rested)


def wear_off(
    sheet: Psionic, elapsed: int, activity: Activity, play: Play, *, released: bool = False
) -> tuple[Psionic, tuple[SurpriseOutcome, ...]]:
    """Take so many turns off a sheet's afflictions and waits. Gives the sheet, and the afflictions that ended."""
    afflictions = {each: _left_of(each, elapsed, released) for each in sheet.afflictions}
    ended = tuple(dict.fromkeys(each.outcome for each, left in afflictions.items() if left is None))
    if ended:
        play.explain("eldritch.special-matrix-effects", "ended", outcomes=ended)
    later = sheet.changed(
        afflictions=tuple(left for each in sheet.afflictions if (left := afflictions[each])),
        waits=tuple(still for wait in sheet.waits if (still := _still_to_wait(wait, elapsed, activity))),
    )
    return later, ended


def _left_of(affliction: Affliction, elapsed: int, released: bool) -> Affliction | None:
    if affliction.turns is None:
        return None if released and affliction.outcome is SurpriseOutcome.CONTROLLED else affliction
    return affliction.changed(turns=affliction.turns - elapsed) if affliction.turns > elapsed else None


def _still_to_wait(wait: Wait, elapsed: int, activity: Activity) -> Wait | None:
    if wait.ability is Ability.MIND_OVER_BODY and activity not in (Activity.RESTING, Activity.SLEEPING):
        return wait
    return wait.changed(turns=wait.turns - elapsed) if wait.turns > elapsed else None
