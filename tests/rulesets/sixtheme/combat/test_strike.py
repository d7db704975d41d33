from fractions import Fraction
from itertools import product

import pytest

from arbitre import dump
from arbitre import sixtheme as six
from tests.referee import Refused, case, cases, played
from tests.rulesets.sixtheme.builders import (
    DAGGER,
    HIT,
    NAMED_DAGGER,
    SLING,
    SNARED,
    STOCK,
    critical,
    foe,
    hero,
    is_struck,
    strikes,
)

test_strike = cases(
    case(
        "a miss draws no damage",
        "attack",
        six.strike,
        strikes(DAGGER)(),
        [1, 1, 1, 2, 2, 2],
        {"hit": False, "damage": 0},
    ),
    case("but do block a fist", "attack", six.strike, is_struck({"strength": 3})(), 3, {"margin": -6}),
    case(
        "a margin of 5 is not critical",
        "attack",
        six.strike,
        critical(5, "EXTRA_DAMAGE"),
        3,
        {"critical": False, "damage": 3},
    ),
    case(
        "support adds to the Attack and the damage",
        "sustained-attack",
        six.strike,
        {**strikes(DAGGER)(), "supporters": [{"character": hero(name="Bob", strength=3, **DAGGER)}]},
        [6, 6, 5, *HIT, 3],
        {"support": 2, "margin": 2, "damage": 5},
    ),
    case(
        "the second action is a die short",
        "level-6-action",
        six.strike,
        strikes({**DAGGER, "level": 6}, opening="SECOND_ACTION")(),
        3,
        {"margin": -3},
    ),
    case(
        "and waits for level 6",
        "level-6-action",
        six.strike,
        strikes({"level": 5}, opening="SECOND_ACTION")(),
        3,
        Refused("level-6-action"),
    ),
    case("a sling reaches 6 steps", "attack", six.strike, strikes(SLING, distance=6)(), 3, {"margin": 0}),
    case(
        "and none against the guardian",
        "attack",
        six.strike,
        strikes({**NAMED_DAGGER, "scene": {"challengedBy": "Orc"}})(),
        3,
        {"margin": 0},
    ),
    case(
        "a supporter's sheet comes back, and the attacker's is not repeated",
        "sustained-attack",
        six.strike,
        {"attacker": hero(), "defender": foe(), "supporters": [{}, {"character": hero(name="Bob")}]},
        3,
        {"supporters.length": 1, "supporters.0.name": "Bob"},
    ),
    case(
        "a miss is no critical hit",
        "attack",
        six.strike,
        {"attacker": hero(), "defender": foe()},
        [1, 1, 6, 6, 6],
        {"critical": False, "criticalTier": 0, "damage": 0},
    ),
    case(
        "a fortieth further wrestler still fits on a sheet",
        "grapple-start",
        six.strike,
        {
            "attacker": hero(),
            "defender": foe(scene={"grappling": "Bob", "alsoGrappling": list(map(str, range(39)))}),
            "blow": {"aim": "GRAPPLE"},
        },
        [6, 6, 1, 1],
        {"defender.scene.alsoGrappling.length": 40},
    ),
    case(
        "finesse is a choice, and is not used when a trap hampers Dexterity",
        "",
        six.strike,
        strikes({**DAGGER, **SNARED})("Attaque en finesse"),
        3,
        {"margin": 2},
    ),
    case(
        "Armurerie does not sharpen the fist beside a dagger",
        "armoury",
        six.strike,
        strikes({**DAGGER, "quality": STOCK}, opening="OFF_HAND", hone=True, modifier=3)("Arts martiaux"),
        3,
        {"damage": 3, "attacker.quality.armory": 3},
    ),
)


def test_returned_sheets_go_straight_back_in():
    first = played(six.strike, strikes(DAGGER)(), [*HIT, 4])
    second = played(
        six.strike, {"attacker": dump(first.attacker), "defender": dump(first.defender)}, [*HIT, 5]
    )
    assert second.defender.hit_points.current == 11


def test_the_odds_of_a_strike_between_sheets_are_exact():
    sums = [sum(faces) for faces in product(range(1, 7), repeat=3)]
    hit = Fraction(sum(attack + 1 >= defense for attack in sums for defense in sums), 216**2)
    odds = six.strike.odds(strikes({**DAGGER, "strength": 1})(), "defender.hitPoints.current")
    assert (odds.method, odds.chance("13")) == ("EXACT", hit / 6)


@pytest.mark.parametrize(("first", "second", "kept"), [(1, 2, 3), (2, 1, 3), (1, 3, 2), (2, 3, 1), (1, 1, 3)])
def test_charms_keep_their_numbers_through_a_sustained_attack(first, second, kept):
    charms = [{"modifier": modifier, "forAdvantages": True} for modifier in (1, 2, 3)]
    attack = strikes({"charms": charms}, charm=second)() | {"supporters": [{"blow": {"charm": first}}]}
    assert [charm.modifier for charm in six.strike(attack, faces=[3] * 20).result.attacker.charms] == [kept]


test_an_attacker_whose_mind_gives_way_begins_no_other_attack = cases(
    case(
        "6 energy beyond 0, a failed Save, and only the attack that was paid for",
        "sustained-attack",
        six.strike,
        strikes({"pe": 0, **DAGGER})("Salopard") | {"supporters": [{"blow": {"opening": "GANG_UP"}}, {}]},
        [6, 1, 1, 1, 2, 3],
        {"hit": False, "support": -1, "attacker.mind": "COLLAPSING", "defender.hitPoints.current": 20},
    ),
)
