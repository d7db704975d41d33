"""Matrix B: an attack mode against a defence mode, psychic crush included."""

from typing import Annotated, NamedTuple, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Bands, Field, Input, Play, Result
from arbitre.rulesets.eldritch.book import EGO_WHIP_VS_TOWER, ruleset
from arbitre.rulesets.eldritch.characters.points import points_for_mode
from arbitre.rulesets.eldritch.characters.strength import Strength
from arbitre.rulesets.eldritch.measures import Range, band_labels, percentile
from arbitre.rulesets.eldritch.psionic_combat.cells import Cell
from arbitre.rulesets.eldritch.psionic_combat.modes import (
    ATTACK_COSTS,
    DEFENSE_COSTS,
    AttackMode,
    DefenseMode,
)
from arbitre.rulesets.eldritch.psionic_combat.ranges import DAMAGE_PERCENT, check_band

# By total strength: a row for each attack mode, a column for each defence mode.
# Cells are points of damage, but the last row of each block is psychic crush's chance to kill.
# fmt: off
MATRIX_B = Bands({
     20: (( 2,  3,  3,  1,  0),
          (10,  3,  0,  0,  1),
          ( 6,  2,  0,  0,  0),
          ( 1,  4,  6,  0,  1),
          ( 1,  0,  0,  0,  0)),
     40: (( 3,  7,  4,  2,  0),
          (12,  5,  1,  0,  3),
          ( 8,  4,  0,  0,  0),
          ( 2,  5,  8,  1,  2),
          ( 2,  1,  0,  0,  0)),
     60: (( 4,  9,  5,  3,  0),
          (14,  7,  2,  1,  4),
          (10,  6,  0,  0,  0),
          ( 3,  7, 10,  3,  4),
          ( 4,  2,  1,  0,  0)),
     80: (( 6, 11,  7,  4,  0),
          (16,  9,  4,  2,  5),
          (13,  9,  1,  0,  1),
          ( 4,  9, 13,  5,  7),
          ( 8,  4,  2,  1,  0)),
     90: (( 9, 14,  9,  5,  0),
          (18, 11,  6,  3,  6),
          (17, 13,  2,  0,  2),
          ( 6, 11, 16,  8, 10),
          (10,  6,  4,  1,  0)),
    100: ((13, 17, 11,  7,  1),
          (20, 13,  8,  4,  7),
          (22, 17,  4,  1,  3),
          ( 8, 14, 19, 11, 13),
          (12,  8,  6,  2,  1)),
    110: ((18, 20, 13,  9,  2),
          (23, 15, 10,  5,  8),
          (28, 21,  6,  2,  4),
          (10, 17, 23, 15, 18),
          (15, 10,  8,  3,  2)),
    120: ((24, 23, 15, 11,  3),
          (26, 18, 13,  7, 10),
          (35, 27,  8,  3,  6),
          (13, 21, 27, 19, 24),
          (20, 14, 10,  5,  3)),
    121: ((30, 27, 18, 14,  5),
          (29, 22, 17, 10, 12),
          (43, 33, 11,  5,  8),
          (17, 25, 31, 23, 30),
          (25, 18, 13,  7,  4)),
})
# fmt: on

STRENGTH_LABELS = band_labels(MATRIX_B, open_ended=True)

TABLE_B = ruleset.table(
    "matrix-b",
    rules=["eldritch.matrix-b", "eldritch.psychic-crush"],
    columns=["totalStrength", "attack", *(mode.value for mode in DefenseMode)],
    rows=[
        [label, attack, *row]
        for label, block in zip(STRENGTH_LABELS, MATRIX_B.rows, strict=True)
        for attack, row in zip(AttackMode, block, strict=True)
    ],
)

CRUSH_COST = ATTACK_COSTS[AttackMode.PSYCHIC_CRUSH]

MATRIX_B_RULES = ruleset.rule_ids("matrix-b range-damage psychic-crush psychic-crush-underpowered")

_ROWS = {attack: row for row, attack in enumerate(AttackMode)}
_COLUMNS = {defense: column for column, defense in enumerate(DefenseMode)}
_DISPUTED_CELL = (MATRIX_B.index(101), AttackMode.EGO_WHIP, DefenseMode.TOWER_OF_IRON_WILL)


class AttackAttempt(NamedTuple):
    """What Matrix B needs to know of an attack. Only a psychic crush may be `paid` less than its cost."""

    total_strength: int
    attack: AttackMode
    band: Range
    paid: int

    def printed(self, defense: DefenseMode, play: Play) -> int:
        """The cell of the matrix."""
        block = MATRIX_B.index(self.total_strength)
        if (block, self.attack, defense) == _DISPUTED_CELL:
            return int(play.ruling(EGO_WHIP_VS_TOWER))
        return MATRIX_B.rows[block][_ROWS[self.attack]][_COLUMNS[defense]]

    def harm(self, defense: DefenseMode, play: Play) -> tuple[int, int]:
        """The damage and the percent chance to kill, of which one is always 0."""
        printed = self.printed(defense, play)
        if self.attack is AttackMode.PSYCHIC_CRUSH:
            return 0, printed * self.paid // CRUSH_COST
        return printed * DAMAGE_PERCENT[self.band] // 100, 0

    def strike(self, defense: DefenseMode, play: Play) -> "PsionicAttackResult":
        """Read the matrix, and roll for a crush."""
        block = MATRIX_B.index(self.total_strength)
        row = STRENGTH_LABELS[block]
        printed = self.printed(defense, play)
        damage, chance = self.harm(defense, play)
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
        killed, roll = percentile(chance, "psychic-crush", play)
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
            raise BadInput(
                "attackPoints",
                "cannot exceed attackerStrength, which includes them",
                french="ne peut pas dépasser attackerStrength, qui les comprend",
            )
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
    rules=ruleset.rule_ids(MATRIX_B_RULES, "mode-costs attack-range"),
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
    paid = cost = ATTACK_COSTS[clash.attack]
    if clash.attack_points is not None and clash.attack_points < cost:
        paid = min(cost, points_for_mode(clash.attack_points, clash.attacker_strength, play))
    if paid < cost and not crush:
        raise ruleset.forbids("eldritch.mode-costs", mode=clash.attack, cost=cost, points=paid)
    blow = AttackAttempt(clash.attacker_strength, clash.attack, clash.range, paid).strike(clash.defense, play)
    play.explain("eldritch.mode-costs", attack_cost=paid, defense_cost=blow.defense_cost)
    if crush:
        play.conclude("psychic-crush", defense=clash.defense, chance=blow.kill_chance, killed=blow.killed)
    else:
        play.conclude("psionic-attack", attack=clash.attack, defense=clash.defense, damage=blow.damage)
    return blow
