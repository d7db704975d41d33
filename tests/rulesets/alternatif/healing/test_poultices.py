"""Poultices."""

import pytest

from arbitre import alternatif
from tests.referee import case, cases, refused
from tests.rulesets.alternatif.builders import after, later, randall, stretch, wounded

test_poultices = cases(
    case(
        "they give back no more than was lost",
        "",
        alternatif.poultice,
        {"target": randall(endurance=23), "count": 3},
        [2],
        {"target.endurance": 24},
    ),
    case(
        "they give back nothing in a coma",
        "",
        alternatif.poultice,
        {"target": wounded(-2)},
        [],
        {"target.endurance": 0},
    ),
    case(
        "they work without a proper night",
        "",
        alternatif.pass_time,
        stretch(wounded(2), "2 days", sleepHours=5, poultices=1),
        [1, 2],
        {"target.endurance": 3},
    ),
)


@pytest.mark.rule("alternatif.poultice")
def test_three_poultices_a_day_give_back_1d2_each():
    soothed = after(alternatif.poultice, randall(endurance=10), [2, 1, 2], count=3)
    assert soothed["endurance"] == 15
    assert refused(alternatif.poultice, {"target": soothed}) == "alternatif.poultice"
    assert after(alternatif.poultice, later(soothed, "1 days"), [1])["endurance"] == 21


def test_a_regimens_poultices_count_those_already_given():
    soothed = after(alternatif.poultice, randall(endurance=0), [1, 1], count=2)
    assert later(soothed, "1 days", [2], poultices=3)["endurance"] == 2 + 2 + 5


@pytest.mark.parametrize(("again", "regimen", "body"), [(False, 0, 3), (True, 0, 4), (False, 1, 4)])
def test_only_a_poultice_on_the_wound_helps_it_heal(again, regimen, body):
    """4 and Constitution 18 reach DC 24 only with the +3 of three days of poultices."""
    sheet = after(alternatif.damage, after(alternatif.poultice, randall()), [50], damage=27)
    if again:
        sheet = after(alternatif.poultice, sheet, [1])
    sheet = later(sheet, "1 days", poultices=regimen)
    assert not sheet["clock"]["woundedSincePoultice"]
    assert later(sheet, "2 days", [1, 1, 4], poultices=1)["body"] == body
