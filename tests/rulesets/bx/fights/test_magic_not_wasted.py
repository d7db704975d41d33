"""Whom ordered magic takes when it has a choice, and what a replaced order leaves behind."""

import pytest

from arbitre import bx
from arbitre.errors import NotAllowed
from tests.rulesets.bx.builders import IDLE, STILL, adventurer, caster, does, fight_of, monster, under

ORC = monster("orc", hp=8)


def after(party, foes, *orders, faces=(), **fields):
    fight = fight_of(party, foes, IDLE, STILL, *orders, theirs={"morale": 12}, **fields)
    return bx.combat_round(fight, faces=list(faces)).result


def kinds(side):
    return [[ill.kind for ill in (each.character or each).conditions] for each in side.combatants]


@pytest.mark.parametrize("aim", [{}, {"target": "Mule"}])
def test_a_second_help_goes_to_a_friend_who_lacks_it(aim):
    clerics = [caster("CLERIC", 6, "growth-of-animal", name=name) for name in ("Ada", "Odo")]
    orders = [{"who": name, "spell": "growth of animal"} | aim for name in ("Ada", "Odo")]
    result = after([*clerics, monster("mule", hp=9, count=2)], [ORC], *orders)
    assert kinds(result.party)[2:] == [["ENLARGED"], ["ENLARGED"]]


def test_a_potion_of_healing_for_the_party_frees_a_paralysed_friend():
    party = [adventurer(items=[{"id": "potion-of-healing"}]), adventurer(name="Tam", **under("PARALYZED"))]
    result = after(party, [ORC], {"who": "Bran", "item": "potion of healing", "target": "party"})
    assert kinds(result.party) == [[], []]


def test_light_passes_over_a_foe_whom_something_else_has_blinded():
    order = {"who": "Mia", "spell": "light", "target": "Orc"}
    result = after([caster("CLERIC", 2, "light")], [ORC | under("BLIND"), ORC], order, faces=[2])
    assert kinds(result.monsters) == [["BLIND"], ["BLIND"]]


def test_the_target_of_a_replaced_order_brings_no_shot_within_range():
    party = [caster("CLERIC", 2, "cure-light-wounds", equipment={"weapons": ["SLING"]}), adventurer()]
    cure = {"who": "Mia", "spell": "cure light wounds", "target": "Bran"}
    with pytest.raises(NotAllowed, match="48 m"):
        after(party, [ORC], cure, does("MISSILE", "Mia"), meters=80)


def test_one_who_cannot_obey_a_group_order_keeps_its_target():
    party = [caster("CLERIC", 2, "light"), adventurer(equipment={"weapons": ["SWORD"]})]
    orders = {"who": "Mia", "spell": "light", "target": "Orc"}, {"who": "party", "weapon": "SWORD"}
    assert kinds(after(party, [ORC], *orders, faces=[2, 2]).monsters) == [["BLIND"]]
