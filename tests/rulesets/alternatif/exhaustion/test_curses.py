"""Curses and bewitchments."""

import pytest

from arbitre import alternatif
from tests.referee import BadField, bad_field, case, cases
from tests.rulesets.alternatif.builders import (
    after,
    later,
    lost,
    randall,
)

HEX = {"name": "Wax doll", "constitutionPerDay": 2}


@pytest.mark.rule("alternatif.bewitchment")
def test_a_bewitchments_points_come_back_only_once_it_is_broken():
    wasted = later(after(alternatif.lay_curse, randall(), curse=HEX), "3 days")
    assert after(alternatif.cure, wasted, remedy="MIRUVOR")["constitutionLost"] == 6
    assert lost(after(alternatif.lift_curse, wasted, name="Wax doll"), "2 days") == 4
    assert bad_field(alternatif.lay_curse, {"target": wasted, "curse": HEX}) == "curse.name"


@pytest.mark.rule("alternatif.bewitchment")
@pytest.mark.parametrize(
    ("curse", "missing"),
    [({"name": "Wax doll", "glamDicim": True}, 6 - 2), (HEX, 6 - 2 + 4)],
)
def test_a_new_curse_of_the_same_name_does_not_hold_what_a_broken_bewitchment_took(curse, missing):
    wasted = later(after(alternatif.lay_curse, randall(), curse=HEX), "3 days")
    freed = after(alternatif.lift_curse, wasted, name="Wax doll")
    assert lost(after(alternatif.lay_curse, freed, curse=curse), "2 days") == missing


@pytest.mark.rule("alternatif.bewitchment")
def test_a_second_curse_leaves_the_first_its_points():
    wasted = later(after(alternatif.lay_curse, randall(), curse=HEX), "3 days")
    twice = after(alternatif.lay_curse, wasted, curse={"name": "Satire", "glamDicim": True})
    assert lost(twice, "2 days") == 6 + 4


@pytest.mark.rule("alternatif.curse")
def test_a_curse_lowers_constitution_and_resources_until_it_is_lifted():
    evil_eye = {"name": "Evil eye", "constitution": 4, "resourceThreshold": 3}
    cursed = later(after(alternatif.lay_curse, randall(), curse=evil_eye), "5 days")
    assert (cursed["currentConstitution"], cursed["resourceThreshold"], cursed["resources"]) == (14, 1, 1)
    freed = after(alternatif.lift_curse, cursed, name="Evil eye")
    assert (freed["currentConstitution"], freed["resourceThreshold"]) == (18, 4)


EYE = {"name": "Evil eye", "constitution": 2}
TWICE_CURSED = randall(
    endurance=0, curses=[HEX, EYE], constitutionLosses=[{"cause": "CURSE", "name": "Evil eye", "points": 2}]
)

test_lifting = cases(
    case(
        "a curse gives back what it held",
        "curse",
        alternatif.lift_curse,
        {"target": TWICE_CURSED, "name": "Evil eye"},
        [],
        {"constitutionRegained": 2, "target.curses.0.name": "Wax doll"},
    ),
    case(
        "and not what another holds",
        "bewitchment",
        alternatif.lift_curse,
        {"target": TWICE_CURSED, "name": "Wax doll"},
        [],
        {"constitutionRegained": 0, "target.curses.0.name": "Evil eye"},
    ),
    case(
        "it must be on the sheet",
        "",
        alternatif.lift_curse,
        {"target": TWICE_CURSED, "name": "Jinx"},
        [],
        BadField("name"),
    ),
    case(
        "a curse must do something",
        "",
        alternatif.lay_curse,
        {"target": randall(), "curse": {"name": "Jinx"}},
        [],
        BadField("curse"),
    ),
    case(
        "exhaust lays none",
        "",
        alternatif.exhaust,
        {"target": randall(), "cause": "CURSE"},
        [],
        BadField("cause"),
    ),
)


def test_only_a_bewitchment_takes_a_toll_each_morning():
    def told(curse):
        steps = alternatif.pass_time({"target": randall(curses=[curse]), "until": "MORNING"}).steps
        return any(curse["name"] in step.text for step in steps)

    assert told(HEX)
    assert not told({"name": "Satire", "glamDicim": True})
