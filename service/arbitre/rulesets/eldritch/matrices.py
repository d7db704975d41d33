"""The three psionic matrices, laid out as the book prints them."""

from enum import auto
from typing import NamedTuple

from arbitre.engine import Bands, Choice, Result, TimeUnit
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.measures import Spread, band_labels
from arbitre.rulesets.eldritch.modes import AttackMode, DefenseMode, Range


class Cell(Result):
    """Where a matrix was read."""

    table: str
    """The id of the catalog's table."""
    row_index: int
    """The row's place in that table, from 0."""
    row: str
    """The row's heading, which is its first cell. In Matrix B, five rows share one, an attack mode each."""
    column: str
    """The column's name in that table."""


class SaveEffect(Choice):
    """What a psionic attack does to a non-psionic who fails to save."""

    DEATH = auto()
    COMA = auto()
    SLEEP = auto()
    STUN = auto()
    CONFUSION = auto()
    RAGE = auto()
    FEEBLEMIND = auto()
    PERMANENT_INSANITY = auto()
    TEMPORARY_INSANITY = auto()


class SurpriseOutcome(Choice):
    """What an attack does to a surprised or defenceless psionic."""

    POINTS_LOST = auto()
    STUNNED = auto()
    PSYCHIC_WOUND = auto()
    CRIPPLED = auto()
    DEAD = auto()
    IDIOCY = auto()
    CONTROLLED = auto()


class Lasting(NamedTuple):
    """How long an effect lasts: a roll, times `scale`, in `unit`."""

    spread: Spread
    unit: TimeUnit
    scale: int = 1

    @property
    def printed(self) -> str:
        """The duration in a table's cell."""
        return f"{self.spread.low * self.scale}-{self.spread.high * self.scale} {self.unit}"


class SaveRow(NamedTuple):
    """A row of Matrix A."""

    targets: tuple[int, int, int]
    effect: SaveEffect
    lasting: Lasting | None = None


LOWEST_INTELLIGENCE = 3

# By Intelligence: the save at short, medium and long range, and the effect of a failure.
# fmt: off
MATRIX_A = Bands({
     4: SaveRow((19, 18, 17), SaveEffect.DEATH),
     7: SaveRow((17, 16, 15), SaveEffect.COMA,               Lasting(Spread(1, 4),  TimeUnit.DAYS)),
    10: SaveRow((15, 14, 13), SaveEffect.SLEEP,              Lasting(Spread(2, 12), TimeUnit.MINUTES, 10)),
    12: SaveRow((13, 12, 11), SaveEffect.STUN,               Lasting(Spread(1, 4),  TimeUnit.TURNS)),
    14: SaveRow((11, 10,  9), SaveEffect.CONFUSION,          Lasting(Spread(1, 6),  TimeUnit.TURNS)),
    16: SaveRow(( 9,  8,  7), SaveEffect.RAGE,               Lasting(Spread(1, 8),  TimeUnit.TURNS)),
    17: SaveRow(( 7,  6,  5), SaveEffect.FEEBLEMIND),
    18: SaveRow(( 5,  4,  3), SaveEffect.PERMANENT_INSANITY),
    19: SaveRow(( 3,  2,  1), SaveEffect.TEMPORARY_INSANITY, Lasting(Spread(1, 4),  TimeUnit.WEEKS)),
    20: SaveRow(( 1,  0, -1), SaveEffect.TEMPORARY_INSANITY, Lasting(Spread(2, 12), TimeUnit.DAYS)),
})

# By total strength: a row for each attack mode, a column for each defence mode.
# Cells are points of damage, but the last row of each block is psychic crush's chance to kill.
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

_S, _W, _C, _D = (
    SurpriseOutcome.STUNNED, SurpriseOutcome.PSYCHIC_WOUND, SurpriseOutcome.CRIPPLED, SurpriseOutcome.DEAD,
)
# By attack strength, a column for each band of the defender's potential. A number is attack points lost.
SURPRISE_MATRIX: Bands[tuple[SurpriseOutcome | int, ...]] = Bands({
     20: (_S, _S, 40, 30, 20, 10,  5),
     40: (_S, _S, _S, 40, 30, 20, 10),
     60: (_W, _S, _S, _S, 40, 30, 20),
     80: (_W, _S, _S, _S, _S, 40, 30),
     90: (_C, _W, _S, _S, _S, _S, 40),
    100: (_C, _C, _W, _S, _S, _S, _S),
    110: (_D, _C, _C, _W, _S, _S, _S),
    120: (_D, _D, _C, _C, _W, _W, _S),
    121: (_D, _D, _D, _C, _C, _C, _W),
})
# fmt: on

# By psychic potential: the percent chance per level of gaining an ability. These bands head the columns above.
GAIN_RATES = Bands({10: 4, 25: 5, 50: 6, 75: 10, 90: 11, 99: 12, 100: 13})

SURPRISE_DURATIONS = {
    SurpriseOutcome.POINTS_LOST: Lasting(Spread(1, 6), TimeUnit.DAYS),
    SurpriseOutcome.STUNNED: Lasting(Spread(5, 20), TimeUnit.TURNS),
    SurpriseOutcome.PSYCHIC_WOUND: Lasting(Spread(1, 6), TimeUnit.MONTHS),
}

INTELLIGENCE_LABELS = band_labels(MATRIX_A, LOWEST_INTELLIGENCE, open_ended=True)
STRENGTH_LABELS = band_labels(MATRIX_B, open_ended=True)
POTENTIAL_LABELS = band_labels(GAIN_RATES)

TABLE_A = ruleset.table(
    "matrix-a",
    rules=["eldritch.matrix-a", "eldritch.matrix-a-effects"],
    columns=["intelligence", *(band.value for band in Range), "effect", "duration"],
    rows=[
        [label, *row.targets, row.effect, row.lasting.printed if row.lasting else None]
        for label, row in zip(INTELLIGENCE_LABELS, MATRIX_A.rows, strict=True)
    ],
)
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
SURPRISE_TABLE = ruleset.table(
    "surprise-matrix",
    rules=["eldritch.special-matrix"],
    columns=["attackStrength", *POTENTIAL_LABELS],
    rows=[[label, *row] for label, row in zip(STRENGTH_LABELS, SURPRISE_MATRIX.rows, strict=True)],
)
ruleset.table(
    "psychic-potential",
    rules=["eldritch.psychic-potential"],
    columns=["potential", "percentPerLevel"],
    rows=zip(POTENTIAL_LABELS, GAIN_RATES.rows, strict=True),
)
