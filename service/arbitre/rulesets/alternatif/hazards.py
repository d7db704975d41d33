"""Harm that no skill avoids: falls, collisions and immersion."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Notation, Play
from arbitre.rulesets.alternatif.book import rules, ruleset
from arbitre.rulesets.alternatif.injury import STRIKING, WOUNDING, Harm, Hazard, Injury, wear, worse_of
from arbitre.rulesets.alternatif.patient import roll_points
from arbitre.rulesets.alternatif.saves import (
    CRITICAL_SAVING,
    FALL_DC,
    check_critical_score,
    critical_score,
    roll_critical_save,
)
from arbitre.rulesets.alternatif.scores import Modifier
from arbitre.rulesets.alternatif.sheet import RANDALL, Health
from arbitre.rulesets.alternatif.wounds import DamageType

METERS_A_DIE = 3
CRITICAL_FACE = 6

CRASHING = f"fall-critical-save fall-wounds {CRITICAL_SAVING} {STRIKING}"
IMMERSING = f"immersion immersion-effects {WOUNDING}"

CollisionDice = Annotated[int, Field(ge=1, le=100)]


class Impact(Hazard):
    """A character meeting something hard."""

    critical_save_bonus: Modifier = 0
    """Added to the sheet's critical save, or the whole score if the sheet has no class family."""


class FallInput(Impact):
    """A fall."""

    meters: Annotated[float, Field(ge=0, le=5000)]
    """The height. Only whole steps of 3 m count."""


class FallResult(Harm):
    """What a fall or a collision did."""

    damage: int
    """The wear damage: the sum of the d8s."""
    critical_hits: int
    """The exceptional criticals left after the critical save."""


def _crash(victim: Injury, damage: int, hits: int, save_bonus: int) -> int:
    play = victim.play
    if hits > 0 and roll_critical_save(play, critical_score(victim, save_bonus), FALL_DC).success:
        hits = hits - 1
        play.explain("alternatif.fall-critical-save", hits=hits)
    wounds = play.dice(int(hits), 4, "fall-wound") if hits > 0 else []
    if wounds:
        play.explain("alternatif.fall-wounds", count=len(wounds), points=sum(wounds))
    direct = sum(wounds)
    lost = worse_of(play, wear(victim, damage), direct)
    victim.wound([lost] if lost > direct else wounds, DamageType.FALL)
    return hits


def collide(victim: Injury, dice: int, save_bonus: int) -> tuple[int, int]:
    """Suffer a collision, and return its wear damage and its criticals after the save."""
    check_critical_score(victim.sheet, save_bonus)
    pool = victim.play.pool(dice, 8, "impact", at_least=CRITICAL_FACE)
    victim.play.explain("alternatif.collision", dice=dice, damage=pool.total, hits=pool.hits)
    return pool.total, _crash(victim, pool.total, pool.hits, save_bonus)


@ruleset.operation(
    rules=rules("fall", CRASHING),
    example=FallInput(target=Health(endurance=24), meters=9, critical_save_bonus=3),
)
def fall(drop: FallInput, play: Play) -> FallResult:
    """Resolve a fall: 1d8 for every 3 m, and a wound for each 6, 7 or 8.

    Draws the d8s, the critical save's d20 if any shows 6 or more, the d4s, then a d100 for each d4 if the target
    lives. Where the overflow is larger than the d4s, it counts instead, with a single d100.
    """
    victim = Injury(drop, play)
    dice = int(drop.meters // METERS_A_DIE)
    if dice == 0:
        play.explain("alternatif.fall", "harmless")
        return victim.report(FallResult, damage=0, critical_hits=0)
    check_critical_score(drop.target, drop.critical_save_bonus)
    pool = play.pool(dice, 8, "impact", at_least=CRITICAL_FACE)
    play.explain("alternatif.fall", "lands", meters=drop.meters, dice=dice, damage=pool.total, hits=pool.hits)
    hits = _crash(victim, pool.total, pool.hits, drop.critical_save_bonus)
    return victim.report(FallResult, damage=pool.total, critical_hits=hits)


class CollisionInput(Impact):
    """A crash, an avalanche, a rockfall or a collapse."""

    dice: CollisionDice
    """How many d8 the referee sets."""


class CollisionResult(FallResult):
    """What a collision did."""


@ruleset.operation(rules=rules("collision", CRASHING), example=CollisionInput(target=RANDALL, dice=2))
def collision(impact: CollisionInput, play: Play) -> CollisionResult:
    """Resolve a collision as a fall of so many d8.

    Draws as a fall does.
    """
    victim = Injury(impact, play)
    damage, hits = collide(victim, impact.dice, impact.critical_save_bonus)
    return victim.report(CollisionResult, damage=damage, critical_hits=hits)


class Medium(Input):
    """A deadly medium, as the referee defines it, and the time spent in it."""

    body: Notation
    """The body points lost each period."""
    endurance: Notation
    """The endurance lost each period."""
    periods: Annotated[int, Field(ge=1, le=100)] = 1
    """The periods spent in it: rounds, or segments in a fiercer medium."""
    damage_type: DamageType = DamageType.OTHER
    """The kind of harm, which names the table of critical effects."""


class ImmersionInput(Hazard):
    """A character in fire, acid, lava or between closing walls."""

    medium: Medium
    """The medium."""


class ImmersionResult(Harm):
    """What an immersion did."""

    periods: int
    """The periods that passed, which death cuts short."""


def immerse(victim: Injury, medium: Medium) -> int:
    """Suffer a medium period by period, and return how many passed."""
    play = victim.play
    for period in range(1, medium.periods + 1):
        body = roll_points(play, medium.body, "immersion-body")
        before = victim.endurance
        if before > 0:
            victim.absorb(roll_points(play, medium.endurance, "immersion-endurance"))
        play.explain("alternatif.immersion", period=period, body=body, endurance=before - victim.endurance)
        already_rolled = len(victim.rolled)
        victim.wound([body], medium.damage_type, wide=True)
        if count := len(victim.rolled) - already_rolled:
            play.explain("alternatif.immersion-effects", count=count)
        if not victim.alive:
            return period
    return medium.periods


@ruleset.operation(
    rules=rules(IMMERSING),
    example=ImmersionInput(
        target=RANDALL, medium=Medium(body="1d3", endurance="3d6", damage_type=DamageType.ACID)
    ),
)
def immersion(plunge: ImmersionInput, play: Play) -> ImmersionResult:
    """Resolve time spent in a deadly medium, which eats body points and endurance apart, with no save.

    Each period draws the body dice, the endurance dice while any is left, then, if body points were lost and the
    target lives, a d3 and that many d100.
    """
    victim = Injury(plunge, play)
    return victim.report(ImmersionResult, periods=immerse(victim, plunge.medium))
