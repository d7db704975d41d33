from fractions import Fraction

import pytest

from arbitre import eldritch
from tests.referee import case, cases, played, refused
from tests.rulesets.eldritch.builders import ATTACKS, BLAST, DEFENSES, STRENGTHS, printed_rows, served

# The book's second copy. A block for each band of strength; attacks A to E down, defences F to J across.
MATRIX_B = """
  2   3   3   1   0
 10   3   0   0   1
  6   2   0   0   0
  1   4   6   0   1
01%   -   -   -   -

  3   7   4   2   0
 12   5   1   0   3
  8   4   0   0   0
  2   5   8   1   2
02% 01%   -   -   -

  4   9   5   3   0
 14   7  02   1   4
 10   6   0   0   0
  3   7  10   3   4
04% 02% 01%   -   -

  6  11   7   4   0
 16   9   4   2   5
 13   9   1   0   1
  4   9  13   5   7
08% 04% 02% 01%   -

  9  14   9   5   0
 18  11   6   3   6
 17  13   2   0   2
  6  11  16   8  10
10% 06% 04% 01%   -

 13  17  11   7   1
 20  13   8   4   7
 22  17   4   1   3
  8  14  19  11  13
12% 08% 06% 02% 01%

 18  20  13   9   2
 23  15  10   5   8
 28  21   6   2   4
 10  17  23  15  18
15% 10% 08% 03% 02%

 24  23  15  11   3
 26  18  13   7  10
 35  27   8   3   6
 13  21  27  19  24
20% 14% 10% 05% 03%

 30  27  18  14   5
 29  22  17  10  12
 43  33  11   5   8
 17  25  31  23  30
25% 18% 13% 07% 04%
"""
CRUSH = BLAST | {"attack": "PSYCHIC_CRUSH"}


# fmt: off
test_matrix_b = cases(
    case("a crush short of points has its chance scaled and rounded down", "psychic-crush-underpowered",
         eldritch.psionic_attack, CRUSH | {"defense": "THOUGHT_SHIELD", "attackPoints": 12}, [9],
         {"killChance": 8, "killed": False, "attackCost": 12}),
    case("with no point at all it has no chance, and draws no die", "psychic-crush-underpowered",
         eldritch.psionic_attack, CRUSH | {"defense": "MIND_BLANK", "attackPoints": 0}, [],
         {"killChance": 0, "killed": False, "attackCost": 0}),
)
# fmt: on


@pytest.mark.rule("eldritch.matrix-b", "eldritch.psychic-crush")
@pytest.mark.parametrize("band", range(9))
def test_every_cell_of_matrix_b_is_the_books_at_both_ends_of_its_band(band):
    block = printed_rows(MATRIX_B)[5 * band : 5 * band + 5]
    for attack, row in zip(ATTACKS, block, strict=True):
        for defense, text in zip(DEFENSES, row, strict=True):
            number = 0 if text == "-" else int(text.rstrip("%"))
            for strength in STRENGTHS[band]:
                clash = {"attackerStrength": strength, "attack": attack, "defense": defense}
                result = played(eldritch.psionic_attack, clash, [100] if "%" in text else [])
                assert (result.damage, result.kill_chance) == ((0, number) if "%" in text else (number, 0))
                assert served(result.cell) == number
                assert result.cell.row_index == 5 * band + ATTACKS.index(attack)
                assert result.cell.column == defense


@pytest.mark.parametrize("option", ["4", "5", "9"])
def test_the_disputed_cell_follows_its_ruling_and_no_other_cell_asks(option):
    clash = {"attackerStrength": 101, "attack": "EGO_WHIP", "defense": "TOWER_OF_IRON_WILL"}
    rulings = {"eldritch.ego-whip-vs-tower": option}
    assert played(eldritch.psionic_attack, clash, rulings=rulings).damage == int(option)
    assert not eldritch.psionic_attack(clash | {"attackerStrength": 111}, rulings=rulings).rulings


@pytest.mark.rule("eldritch.psychic-crush")
def test_a_crush_kills_at_or_under_its_chance():
    assert played(eldritch.psionic_attack, CRUSH, [25]).killed
    assert not played(eldritch.psionic_attack, CRUSH, [26]).killed
    assert eldritch.psionic_attack.odds(CRUSH, "killed").chance("true") == Fraction(1, 4)
    assert refused(eldritch.psionic_attack, CRUSH | {"range": "MEDIUM"}) == "eldritch.attack-range"


@pytest.mark.parametrize(
    ("attack", "strength", "points", "expected"),
    [
        ("PSYCHIC_CRUSH", 110, 10, (25, 15, 0)),
        ("PSYCHIC_CRUSH", 24, 10, (24, 1, 0)),
        ("PSYCHIC_CRUSH", 110, 0, (0, 0, 0)),
        ("PSIONIC_BLAST", 110, 10, (20, 0, 18)),
    ],
)
def test_under_the_translation_defence_points_help_to_pay_as_in_a_fight(attack, strength, points, expected):
    clash = {"attackerStrength": strength, "attackPoints": points, "attack": attack, "defense": "MIND_BLANK"}
    blow = played(eldritch.psionic_attack, clash, 100, rulings={"eldritch.text": "translation"})
    assert (blow.attack_cost, blow.kill_chance, blow.damage) == expected
