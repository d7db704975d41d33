"""One psionic attack on another psionic: Matrix B, and the matrix for the surprised and defenceless."""

from typing import Annotated, NamedTuple, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Duration, Field, Input, Phrase, Play, Result
from arbitre.rulesets.eldritch.book import EGO_WHIP_VS_TOWER, ruleset
from arbitre.rulesets.eldritch.matrices import (
    GAIN_RATES,
    MATRIX_B,
    POTENTIAL_LABELS,
    STRENGTH_LABELS,
    SURPRISE_DURATIONS,
    SURPRISE_MATRIX,
    SURPRISE_TABLE,
    TABLE_B,
    Cell,
    SurpriseOutcome,
)
from arbitre.rulesets.eldritch.measures import percentile
from arbitre.rulesets.eldritch.modes import (
    ATTACK_COSTS,
    DAMAGE_PERCENT,
    DEFENSE_COSTS,
    AttackMode,
    DefenseMode,
    Range,
)

Strength = Annotated[int, Field(ge=1, le=10_000)]
Potential = Annotated[int, Field(ge=1, le=100)]

CRUSH_COST = ATTACK_COSTS[AttackMode.PSYCHIC_CRUSH]
MATRIX_B_RULES = (
    "eldritch.matrix-b",
    "eldritch.range-damage",
    "eldritch.psychic-crush",
    "eldritch.psychic-crush-underpowered",
)
SURPRISE_RULES = (
    "eldritch.special-matrix",
    "eldritch.special-matrix-effects",
    "eldritch.special-matrix-ego-whip",
    "eldritch.special-matrix-id-insinuation",
)

_ROWS = {attack: row for row, attack in enumerate(AttackMode)}
_COLUMNS = {defense: column for column, defense in enumerate(DefenseMode)}
_DISPUTED_CELL = (MATRIX_B.index(101), AttackMode.EGO_WHIP, DefenseMode.TOWER_OF_IRON_WILL)
_ALTERED_OUTCOMES = {
    (AttackMode.EGO_WHIP, SurpriseOutcome.DEAD): SurpriseOutcome.IDIOCY,
    (AttackMode.EGO_WHIP, SurpriseOutcome.CRIPPLED): SurpriseOutcome.PSYCHIC_WOUND,
    (AttackMode.ID_INSINUATION, SurpriseOutcome.PSYCHIC_WOUND): SurpriseOutcome.CONTROLLED,
    (AttackMode.ID_INSINUATION, SurpriseOutcome.CRIPPLED): SurpriseOutcome.CONTROLLED,
    (AttackMode.ID_INSINUATION, SurpriseOutcome.DEAD): SurpriseOutcome.CONTROLLED,
}
_FINAL_OUTCOMES = {
    SurpriseOutcome.CRIPPLED: Phrase("crippled"),
    SurpriseOutcome.DEAD: Phrase("dies"),
    SurpriseOutcome.IDIOCY: Phrase("idiocy"),
    SurpriseOutcome.CONTROLLED: Phrase("controlled"),
}


class Assault(NamedTuple):
    """An attack as Matrix B sees it. `paid` falls short of the cost only for a psychic crush."""

    total_strength: int
    attack: AttackMode
    band: Range
    paid: int

    def printed(self, play: Play, defense: DefenseMode) -> int:
        """The cell of the matrix."""
        block = MATRIX_B.index(self.total_strength)
        if (block, self.attack, defense) == _DISPUTED_CELL:
            return int(play.ruling(EGO_WHIP_VS_TOWER))
        return MATRIX_B.rows[block][_ROWS[self.attack]][_COLUMNS[defense]]

    def harm(self, play: Play, defense: DefenseMode) -> tuple[int, int]:
        """The damage and the percent chance to kill, of which one is always 0."""
        printed = self.printed(play, defense)
        if self.attack is AttackMode.PSYCHIC_CRUSH:
            return 0, printed * self.paid // CRUSH_COST
        return printed * DAMAGE_PERCENT[self.band] // 100, 0

    def strike(self, play: Play, defense: DefenseMode) -> "PsionicAttackResult":
        """Read the matrix, and roll for a crush."""
        block = MATRIX_B.index(self.total_strength)
        row = STRENGTH_LABELS[block]
        printed = self.printed(play, defense)
        damage, chance = self.harm(play, defense)
        crush = self.attack is AttackMode.PSYCHIC_CRUSH
        play.explain(
            "eldritch.matrix-b",
            strength=self.total_strength,
            row=row,
            attack=self.attack,
            defense=defense,
            crush=crush,
            cell=printed,
        )
        if not crush and damage != printed:
            play.explain(
                "eldritch.range-damage", band=self.band, percent=DAMAGE_PERCENT[self.band], damage=damage
            )
        if crush and chance != printed:
            play.explain("eldritch.psychic-crush-underpowered", points=self.paid, chance=chance)
        killed, roll = percentile(play, chance, "psychic-crush")
        if chance:
            play.explain("eldritch.psychic-crush", roll=roll, chance=chance, killed=killed)
        return PsionicAttackResult(
            damage=damage,
            kill_chance=chance,
            killed=killed,
            attack_cost=self.paid,
            defense_cost=DEFENSE_COSTS[defense],
            cell=Cell(
                table=TABLE_B.id,
                row_index=block * len(_ROWS) + _ROWS[self.attack],
                row=row,
                column=defense.value,
            ),
        )


def check_band(attack: AttackMode, band: Range) -> None:
    """Psychic crush has no medium or long range."""
    if attack is AttackMode.PSYCHIC_CRUSH and band is not Range.SHORT:
        raise ruleset.forbids("eldritch.attack-range", "crush")


class PsionicAttackInput(Input):
    """A psionic attack that meets a psionic defence."""

    attacker_strength: Strength
    """The attacker's total psionic strength, attack and defence points together, before paying."""
    attack: AttackMode
    """The attack mode."""
    defense: DefenseMode
    """The target's defence mode."""
    range: Range = Range.SHORT
    """The target's range band."""
    attack_points: Annotated[int, Field(ge=0, le=10_000)] | None = None
    """The attack points that the attacker has left. Absent: enough to pay."""

    @model_validator(mode="after")
    def _points_are_part_of_the_strength(self) -> Self:
        if self.attack_points is not None and self.attack_points > self.attacker_strength:
            raise BadInput("attackPoints", "cannot exceed attackerStrength, which includes them")
        return self


class PsionicAttackResult(Result):
    """What Matrix B gives."""

    damage: int
    """The psionic strength points that the target loses."""
    kill_chance: int
    """The percent chance that a psychic crush kills. 0 for the other modes."""
    killed: bool
    """Whether the crush killed."""
    attack_cost: int
    """The points that the attacker pays."""
    defense_cost: int
    """The points that the defender pays."""
    cell: Cell
    """The row and column that were read."""


@ruleset.operation(
    rules=[*MATRIX_B_RULES, "eldritch.mode-costs", "eldritch.attack-range"],
    example=PsionicAttackInput(
        attacker_strength=172, attack=AttackMode.PSIONIC_BLAST, defense=DefenseMode.MIND_BLANK
    ),
)
def psionic_attack(clash: PsionicAttackInput, play: Play) -> PsionicAttackResult:
    """Resolve a psionic attack against a defence, on Matrix B.

    Draws a d100 only for a psychic crush whose chance is above 0.
    """
    check_band(clash.attack, clash.range)
    crush = clash.attack is AttackMode.PSYCHIC_CRUSH
    cost = ATTACK_COSTS[clash.attack]
    paid = cost if clash.attack_points is None else min(cost, clash.attack_points)
    if paid < cost and not crush:
        raise ruleset.forbids("eldritch.mode-costs", mode=clash.attack, cost=cost, points=paid)
    blow = Assault(clash.attacker_strength, clash.attack, clash.range, paid).strike(play, clash.defense)
    play.explain("eldritch.mode-costs", attack_cost=paid, defense_cost=blow.defense_cost)
    if crush:
        play.conclude("psychic-crush", defense=clash.defense, chance=blow.kill_chance, killed=blow.killed)
    else:
        play.conclude("psionic-attack", attack=clash.attack, defense=clash.defense, damage=blow.damage)
    return blow


class Shock(NamedTuple):
    """What the surprise matrix does. `lasts` counts the unit of the outcome's duration, if it has one."""

    outcome: SurpriseOutcome
    points: int
    lasts: int
    cell: Cell

    @property
    def duration(self) -> Duration | None:
        """How long the outcome lasts."""
        lasting = SURPRISE_DURATIONS.get(self.outcome)
        return Duration(amount=self.lasts, unit=lasting.unit) if lasting else None

    @property
    def phrase(self) -> Phrase:
        """The outcome and its duration in words."""
        if self.outcome is SurpriseOutcome.POINTS_LOST:
            return Phrase("points-lost", points=self.points, days=self.lasts)
        if self.outcome is SurpriseOutcome.STUNNED:
            return Phrase("stunned", turns=self.lasts)
        if self.outcome is SurpriseOutcome.PSYCHIC_WOUND:
            return Phrase("wounded", months=self.lasts)
        return _FINAL_OUTCOMES[self.outcome]


def surprise_cell(attack_strength: int, potential: int) -> tuple[SurpriseOutcome, int]:
    """The printed outcome, and the attack points that it takes away."""
    printed = SURPRISE_MATRIX[attack_strength][GAIN_RATES.index(potential)]
    return (printed, 0) if isinstance(printed, SurpriseOutcome) else (SurpriseOutcome.POINTS_LOST, printed)


def altered(attack: AttackMode, printed: SurpriseOutcome) -> SurpriseOutcome:
    """Ego whip and id insinuation change the gravest outcomes."""
    return _ALTERED_OUTCOMES.get((attack, printed), printed)


def shock(play: Play, attack_strength: int, potential: int, attack: AttackMode) -> Shock:
    """Read the surprise matrix, and roll the duration."""
    row_index = SURPRISE_MATRIX.index(attack_strength)
    row, column = STRENGTH_LABELS[row_index], POTENTIAL_LABELS[GAIN_RATES.index(potential)]
    printed, points = surprise_cell(attack_strength, potential)
    play.explain(
        "eldritch.special-matrix",
        strength=attack_strength,
        row=row,
        potential=potential,
        column=column,
        cell=printed,
    )
    outcome = altered(attack, printed)
    if outcome is not printed and attack is AttackMode.EGO_WHIP:
        play.explain("eldritch.special-matrix-ego-whip", outcome=outcome)
    elif outcome is not printed:
        play.explain("eldritch.special-matrix-id-insinuation")
    lasting = SURPRISE_DURATIONS.get(outcome)
    lasts = lasting.spread.roll(play, "duration") if lasting else 0
    cell = Cell(table=SURPRISE_TABLE.id, row_index=row_index, row=row, column=column)
    suffered = Shock(outcome, points, lasts, cell)
    if lasting:
        play.explain("eldritch.special-matrix-effects", effect=suffered.phrase)
    elif outcome is SurpriseOutcome.CRIPPLED:
        play.explain("eldritch.special-matrix-effects", "crippled")
    return suffered


class PsionicSurpriseInput(Input):
    """A psionic attack on a psionic who is surprised, or has no defence left."""

    attack_strength: Strength
    """The attacker's attack points, before paying."""
    defender_potential: Potential
    """The target's psychic potential."""
    attack: AttackMode = AttackMode.PSIONIC_BLAST
    """The attack mode."""


class PsionicSurpriseResult(Result):
    """What the surprise matrix gives."""

    outcome: SurpriseOutcome
    """What befalls the target."""
    points_lost: int
    """The attack points that the target loses."""
    duration: Duration | None
    """How long until the points return, or the stun or the wound ends. Null for the other outcomes."""
    cell: Cell
    """The row and column that were read."""


@ruleset.operation(
    rules=SURPRISE_RULES, example=PsionicSurpriseInput(attack_strength=86, defender_potential=77)
)
def psionic_surprise(ambush: PsionicSurpriseInput, play: Play) -> PsionicSurpriseResult:
    """Resolve a psionic attack on a surprised or defenceless psionic.

    Draws only the duration: 1d6 days for lost points, 5d4 turns for a stun, 1d6 months for a wound.
    """
    suffered = shock(play, ambush.attack_strength, ambush.defender_potential, ambush.attack)
    play.conclude("psionic-surprise", attack=ambush.attack, effect=suffered.phrase)
    return PsionicSurpriseResult(
        outcome=suffered.outcome, points_lost=suffered.points, duration=suffered.duration, cell=suffered.cell
    )
