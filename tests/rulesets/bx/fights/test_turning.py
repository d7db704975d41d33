"""Turning in a round."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import IDLE, adventurer, does, fight_of, monster


def orc_after(weapon, faces, *orders, **fields):
    ada = adventurer("CLERIC", 5, name="Ada", equipment={"weapons": [weapon]})
    party, foes = [adventurer("CLERIC", 5), ada], [monster("skeleton", hp=4), monster("orc", hp=8)]
    fight = fight_of(party, foes, IDLE, *orders, theirs={"morale": 12}, **fields)
    return bx.combat_round(fight, faces=faces).result.monsters.combatants[1].hp


@pytest.mark.parametrize("weapon", ["MACE", "STAFF"])
@pytest.mark.parametrize("ground", [{}, {"meters": 8}])
def test_a_cleric_with_no_order_attacks_once_a_friend_has_destroyed_the_undead(weapon, ground):
    assert orc_after(weapon, [3, 3, 19, 4], **ground) == 4


def test_one_who_is_ordered_to_turn_does_not():
    assert orc_after("MACE", [3, 3], does("TURN_UNDEAD", "Ada")) == 8
