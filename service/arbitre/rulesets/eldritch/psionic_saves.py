"""A psionic attack on a non-psionic: Matrix A."""

from enum import auto
from typing import Annotated

from pydantic import AfterValidator

from arbitre.engine import BadInput, Choice, Duration, Field, Input, Play, Result
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.matrices import (
    INTELLIGENCE_LABELS,
    LOWEST_INTELLIGENCE,
    MATRIX_A,
    TABLE_A,
    Cell,
    SaveEffect,
)
from arbitre.rulesets.eldritch.modes import AttackMode, Range
from arbitre.rulesets.eldritch.psionic_attacks import check_band


class SaveFactor(Choice):
    """Something about a non-psionic that alters the save."""

    MAGIC_USER = auto()
    CLERIC = auto()
    ELF = auto()
    DWARF = auto()
    HALFLING = auto()
    HELM_OF_TELEPATHY = auto()
    ESP_MEDALLION = auto()
    PSIONIC_RELATED_SPELL = auto()
    STUNNED = auto()
    CONFUSED = auto()
    ENRAGED = auto()
    FEEBLEMINDED = auto()
    INSANE = auto()


SAVE_MODIFIERS = {
    SaveFactor.MAGIC_USER: +1,
    SaveFactor.CLERIC: +2,
    SaveFactor.ELF: +2,
    SaveFactor.DWARF: +4,
    SaveFactor.HALFLING: +4,
    SaveFactor.HELM_OF_TELEPATHY: +4,
    SaveFactor.ESP_MEDALLION: -5,
    SaveFactor.PSIONIC_RELATED_SPELL: -4,
    SaveFactor.STUNNED: -3,
    SaveFactor.CONFUSED: -2,
    SaveFactor.ENRAGED: -1,
}
THRESHOLD = 120
BACKLASH_TURNS = 3
_RACES = {SaveFactor.ELF, SaveFactor.DWARF, SaveFactor.HALFLING}

ruleset.table(
    "save-modifiers",
    rules=["eldritch.matrix-a-modifiers"],
    columns=["factor", "modifier"],
    rows=SAVE_MODIFIERS.items(),
)


def _coherent(factors: tuple[SaveFactor, ...]) -> tuple[SaveFactor, ...]:
    if len(set(factors)) < len(factors):
        raise BadInput("", "names a factor twice")
    if len(_RACES.intersection(factors)) > 1:
        raise BadInput("", "names more than one race")
    return factors


Factors = Annotated[tuple[SaveFactor, ...], Field(max_length=len(SaveFactor)), AfterValidator(_coherent)]
Intelligence = Annotated[int, Field(ge=0, le=100)]


class PsionicSaveInput(Input):
    """A non-psionic under psionic attack."""

    attack_strength: Annotated[int, Field(ge=0, le=10_000)]
    """The attacker's attack points, before paying. The attack needs more than 120."""
    intelligence: Intelligence
    """The target's Intelligence. The matrix starts at 3."""
    attack: AttackMode = AttackMode.PSIONIC_BLAST
    """The attack mode."""
    range: Range = Range.SHORT
    """The target's range band."""
    factors: Factors = ()
    """The target's class, race, gear and state."""


class PsionicSaveResult(Result):
    """What Matrix A gives."""

    target: int
    """What the d20 and its modifiers must reach."""
    total: int
    """The d20 with its modifiers."""
    success: bool
    """Whether the target saves."""
    effect: SaveEffect | None
    """What a failure brings."""
    duration: Duration | None
    """How long that lasts, if it ends by itself."""
    attacker_stunned_turns: int
    """The turns for which a helm of telepathy stuns the attacker."""
    cell: Cell
    """The row and column that were read."""


@ruleset.operation(
    rules=[
        "eldritch.non-psionic-threshold",
        "eldritch.attack-range",
        "eldritch.matrix-a",
        "eldritch.matrix-a-effects",
        "eldritch.matrix-a-modifiers",
        "eldritch.matrix-a-feebleminded",
        "eldritch.matrix-a-insane",
        "eldritch.helm-backlash",
    ],
    example=PsionicSaveInput(attack_strength=130, intelligence=12, factors=(SaveFactor.CLERIC,)),
)
def psionic_save(victim: PsionicSaveInput, play: Play) -> PsionicSaveResult:
    """Roll a non-psionic's save against a psionic attack, on Matrix A.

    Draws the d20, then the duration on a failure.
    """
    feebleminded = SaveFactor.FEEBLEMINDED in victim.factors
    _check_attack(victim, feebleminded)
    index = 0 if feebleminded else MATRIX_A.index(victim.intelligence)
    if index != MATRIX_A.index(victim.intelligence):
        play.explain("eldritch.matrix-a-feebleminded")
    row, label = MATRIX_A.rows[index], INTELLIGENCE_LABELS[index]
    target = row.targets[list(Range).index(victim.range)]

    factors = [factor for factor in victim.factors if factor in SAVE_MODIFIERS]
    modifier = sum(SAVE_MODIFIERS[factor] for factor in factors)
    if factors:
        play.explain("eldritch.matrix-a-modifiers", factors=factors, modifier=modifier)
    total = play.die(20, "save") + modifier
    success = total >= target
    play.explain(
        "eldritch.matrix-a", row=label, band=victim.range, total=total, target=target, success=success
    )

    effect = None if success else row.effect
    duration = None
    if effect and row.lasting:
        amount = row.lasting.spread.roll(play, "duration") * row.lasting.scale
        duration = Duration(amount=amount, unit=row.lasting.unit)
    if effect:
        play.explain("eldritch.matrix-a-effects", effect=effect, duration=duration)
    stunned = BACKLASH_TURNS if success and SaveFactor.HELM_OF_TELEPATHY in victim.factors else 0
    if stunned:
        play.explain("eldritch.helm-backlash", turns=stunned)
    play.conclude(
        "psionic-save", total=total, target=target, effect=effect, duration=duration, stunned=stunned
    )
    return PsionicSaveResult(
        target=target,
        total=total,
        success=success,
        effect=effect,
        duration=duration,
        attacker_stunned_turns=stunned,
        cell=Cell(table=TABLE_A.id, row_index=index, row=label, column=victim.range.value),
    )


def _check_attack(victim: PsionicSaveInput, feebleminded: bool) -> None:
    if victim.attack_strength <= THRESHOLD:
        raise ruleset.forbids("eldritch.non-psionic-threshold", strength=victim.attack_strength)
    if victim.intelligence < LOWEST_INTELLIGENCE and not feebleminded:
        raise ruleset.forbids("eldritch.matrix-a")
    if SaveFactor.INSANE in victim.factors and victim.attack is not AttackMode.ID_INSINUATION:
        raise ruleset.forbids("eldritch.matrix-a-insane")
    check_band(victim.attack, victim.range)
