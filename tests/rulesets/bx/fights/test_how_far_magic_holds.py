"""Where a spell stops: at the edge of its area, or once there is nothing left to keep up."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import IDLE, STILL, adventurer, caster, fight_of, monster, under

ORC = monster("orc", hp=8)


def after(party, foes, *orders, faces=(), **fields):
    fight = fight_of(party, foes, IDLE, STILL, *orders, theirs={"morale": 12}, **fields)
    return bx.combat_round(fight, faces=list(faces)).result


def kinds(side):
    return [[ill.kind for ill in (each.character or each).conditions] for each in side.combatants]


@pytest.mark.parametrize(
    ("aim", "hidden"),
    [
        ({}, [False, True, True, False]),
        ({"target": "Tam"}, [False, False, False, True]),
        ({"targets": ["Bran", "Tam"]}, [True, False, False, True]),
    ],
)
def test_invisibility_spreads_three_metres_from_the_chosen_creature(aim, hidden):
    mia = caster("MAGIC_USER", 5, "invisibility-10-radius")
    line = (adventurer(), 0), (mia, 9), (adventurer(name="Odo"), 12), (adventurer(name="Tam"), 30)
    party = [{"character": sheet, "behind": behind} for sheet, behind in line]
    result = after(party, [ORC], {"who": "Mia", "spell": "invisibility-10-radius"} | aim, meters=10)
    assert [each == ["INVISIBLE"] for each in kinds(result.party)] == hidden


@pytest.mark.parametrize(("freed", "left"), [(["Orc 1", "Orc 2"], []), (["Orc 1"], ["CONCENTRATING"])])
def test_a_caster_stops_keeping_up_a_wall_that_has_been_dispelled(freed, left):
    party = [caster("MAGIC_USER", 7, "wall-of-fire"), caster("MAGIC_USER", 7, "dispel-magic", name="Zed")]
    wall = {"who": "Mia", "spell": "wall of fire"}
    dispel = {"who": "Zed", "spell": "dispel magic", "targets": freed}
    result = after(party, [ORC, ORC, monster("ogre", hp=20, behind=30)], wall, dispel, meters=10)
    assert kinds(result.party) == [left, []]


def test_a_wall_that_holds_no_one_is_not_kept_up():
    party, wall = [caster("MAGIC_USER", 7, "wall-of-fire")], {"who": "Mia", "spell": "wall of fire"}
    assert kinds(after(party, [ORC | under("ANTI_MAGIC")], wall, meters=10).party) == [[]]


def test_a_cure_aimed_at_a_group_of_foes_finds_the_one_who_is_out_of_the_fight():
    order = {"who": "Mia", "spell": "stone to flesh", "target": "Orc"}
    result = after([caster("MAGIC_USER", 12, "stone-to-flesh")], [ORC | under("PETRIFIED"), ORC], order)
    assert kinds(result.monsters) == [[], []]
