import pytest

from arbitre import bx
from tests.referee import played, refused
from tests.rulesets.bx.casebook import case, cases, check, sheet


@pytest.mark.rule("bx.monster-xp")
@pytest.mark.parametrize(
    ("dice", "perilous", "xp"),
    [
        ("2", False, 20),
        ("2+2", False, 25),
        ("1-1", False, 5),
        ("½", False, 5),
        ("1hp*", False, 6),
        ("3+1**", False, 100),
        ("7+3", False, 450),
        ("10+1*", False, 1600),
        ("21+4", False, 2500),
        ("23*", False, 3000 + 2500),
        ("2", True, 25),
        ("NH", True, 10),
        ("20", True, 2500),
        ("21", True, 2750),
    ],
)
def test_a_monster_is_worth_its_row_and_its_abilities(dice, perilous, xp):
    victory = {"party": [{}], "monsters": [{"hitDice": dice, "perilous": perilous}]}
    assert played(bx.award_experience, victory).monster_xp == xp


# fmt: off
@cases(
    case("survivors share equally", "xp-division treasure-xp",
         {"party": [{}, {"survived": False}, {"bonusXp": 50}, {"character": sheet(hp=0)}], "treasureGp": 901,
          "monsters": [{"hitDice": "2", "count": 5}]},
         total_xp=1001, share=500, awards__1__xp=0, awards__2__xp=550, awards__3__advancement=None),
    case("a retainer takes a full share and earns half", "retainer-xp",
         {"party": [{}, {"retainer": True, "normalHuman": True}], "treasureGp": 1000},
         awards__0__xp=500, awards__1__xp=250, awards__1__must_choose_class=True),
    case("a sheet is levelled", "", {"party": [{"character": sheet()}], "treasureGp": 2000}, [7],
         awards__0__advancement__character__level=2),
)
def test_awards(input, faces, expected):
    check(bx.award_experience, input, faces, expected)


@cases(
    case("a prime requisite of 16 adds a tenth", "prime-requisite-xp",
         {"character": sheet(abilities={"strength": 16}), "xp": 1000}, xp_gained=1100, level_gained=False),
    case("a new level rolls a die", "level-up",
         {"character": sheet(level=3, abilities={"constitution": 16}), "xp": 4000}, [5],
         character__level=4, character__max_hp=15, character__thac0=17, character__saves__death=10),
    case("the cap is 1 short of the second level", "xp-cap", {"character": sheet(), "xp": 5000}, [1],
         character__level=2, character__xp=3999, xp_lost=1001),
    case("level 10 rolls nothing", "", {"character": sheet(level=9, xp=240_000), "xp": 120_000}, hp_gained=2),
    case("the last level has no cap", "", {"character": sheet("HALFLING", 8, xp=120_000), "xp": 900_000},
         character__level=8, xp_lost=0),
)
def test_levelling(input, faces, expected):
    check(bx.level_up, input, faces, expected)


@cases(
    case("a level goes, with its hit points", "energy-drain",
         {"character": sheet(level=3, hp=15, hpByLevel=[4, 5, 6])},
         character__level=2, character__max_hp=9, character__xp=3000),
    case("an unrecorded die is rolled", "", {"character": sheet(level=2, abilities={"constitution": 13})}, [3],
         hp_lost=4),
    case("its spells go too", "",
         {"character": sheet("CLERIC", 2, hpByLevel=[4, 4], memorized=[{"name": "Light", "level": 1}])},
         character__memorized=()),
    case("the last level is fatal", "", {"character": sheet()}, dead=True, character__hp=0),
)
def test_energy_drain(input, faces, expected):
    check(bx.energy_drain, input, faces, expected)


@cases(
    case("six within four levels is fine", "", {"levels": [1, 5, 5, 5, 5, 5]}, advice=()),
    case("five are too few, and five levels too wide", "party-composition", {"levels": [1, 6, 6, 6, 6]},
         advice=("TOO_FEW", "LEVELS_TOO_FAR_APART")),
    case("no one at level 2 wants more treasure", "advancement-pace", {"levels": [1] * 8, "adventures": 3},
         advice=("PLACE_MORE_TREASURE",)),
    case("most at level 3 wants less", "", {"levels": [3] * 9, "adventures": 4},
         advice=("TOO_MANY", "PLACE_LESS_TREASURE")),
)
def test_party_advice(input, faces, expected):
    check(bx.review_party, input, faces, expected)


@cases(
    case("2,750 gp in five and a half shares", "treasure-shares",
         {"party": [{}] * 5 + [{"shares": 0.5}], "valueGp": 2750}, share_gp=500, payouts__5__value_gp=250),
    case("coins convert to gold", "coin-conversion",
         {"party": [{}] * 3, "coins": {"platinum": 1, "gold": 1, "electrum": 2, "silver": 10, "copper": 200}},
         total_gp=10, share_gp=3.33, left_over_gp=0.01),
    case("the highest die picks first, and ties roll again", "magic-item-pick-order",
         {"party": [{"picksItems": True}] * 3}, [3, 6, 3, 1, 2],
         payouts__0__pick=3, payouts__1__pick=1, payouts__2__pick=2),
)
def test_dividing_treasure(input, faces, expected):
    check(bx.divide_treasure, input, faces, expected)
# fmt: on


def test_the_dead_gain_no_level():
    assert refused(bx.level_up, {"character": sheet(hp=0), "xp": 5000}) == "bx.damage-and-death"
