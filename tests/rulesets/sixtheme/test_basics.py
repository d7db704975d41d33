from fractions import Fraction
from itertools import product

import pytest

from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import book_says, case

TWO_PLAYERS = {"attackModifier": 0, "defenseModifier": 0, "defenderIsPlayer": True}

test_bare_numbers = book_says(
    case(
        "check",
        "equal to the difficulty succeeds",
        six.check,
        {"difficulty": 15, "modifier": 4},
        "total success margin",
        (15, True, 0),
        [3, 4, 4],
    ),
    case(
        "check",
        "without dice only the modifier counts",
        six.check,
        {"difficulty": 5, "modifier": 4, "actionDice": 0},
        "total success",
        (4, False),
        [],
    ),
    case(
        "take-15 take-dice-adjustment",
        "two dice take 11",
        six.check,
        {"difficulty": 15, "actionDice": 2, "take": "FIFTEEN"},
        "total",
        11,
        [],
    ),
    case(
        "attack damage opposed-check",
        "a tie goes to the player",
        six.attack,
        {"attackModifier": 7, "defenseModifier": 4, "damageDice": 2, "damageModifier": 5, "armor": 4},
        "hit margin damage",
        (True, 0, 8),
        [2, 3, 4, 4, 4, 4, 6, 1],
    ),
    case(
        "opposed-check",
        "between two others it goes to the defender",
        six.attack,
        {"attackModifier": 0, "defenseModifier": 0, "attackerIsPlayer": False},
        "hit",
        False,
        [3] * 6,
    ),
    case(
        "opposed-check",
        "two players tire and roll again",
        six.attack,
        TWO_PLAYERS,
        "margin attacker_energy_lost defender_energy_lost",
        (-3, 2, 5),
        [3] * 6 + [2, 5, 1, 1, 1, 2, 2, 2],
    ),
    case(
        "opposed-check",
        "two players without dice do not tie for ever",
        six.attack,
        {**TWO_PLAYERS, "attackDice": 0, "defenseDice": 0},
        "hit",
        False,
        [],
    ),
    case(
        "exploding-dice",
        "a 6 explodes again and again",
        six.attack,
        {"attackModifier": 1, "defenseModifier": 0, "damageDice": 2, "explodesOn": 6},
        "damage",
        19,
        [3] * 6 + [6, 5, 6, 2],
    ),
)


def _margins(bonus):
    sums = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    return [attack + bonus - defense for attack in sums for defense in sums]


def test_the_odds_of_an_attack_and_its_damage_are_exact():
    margins = _margins(3)
    hit = Fraction(sum(margin >= 0 for margin in margins), len(margins))
    blow = {"attackModifier": 7, "defenseModifier": 4, "damageDice": 2, "damageModifier": 5, "armor": 4}
    odds = six.attack.odds(blow, "damage")
    assert (odds.method, odds.chance("8"), odds.chance("0")) == ("EXACT", hit / 6, 1 - hit)


@pytest.mark.parametrize(
    ("field", "value", "wanted"),
    [("hit", "true", range(1, 99)), ("critical", "true", range(6, 99)), ("margin", "2", [2])],
)
def test_the_odds_between_two_players_are_exact_though_ties_are_rolled_again(field, value, wanted):
    settled = [margin for margin in _margins(1) if margin]
    odds = six.attack.odds({**TWO_PLAYERS, "attackModifier": 1}, field)
    assert odds.method == "EXACT"
    assert odds.residual < 1e-9
    assert float(odds.chance(value)) == pytest.approx(
        sum(margin in wanted for margin in settled) / len(settled), abs=1e-9
    )
