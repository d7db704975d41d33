"""A sleeper whom a wound wakes is still there for the blows that follow."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import HIT, MISS, adventurer, caster, does, fight_of, monster, under

SLEEPER = adventurer(level=4, hp=30, **under("ASLEEP"))


@pytest.mark.parametrize("place", [{}, {"meters": 1}, {"meters": 1, "passageMeters": 3}])
def test_the_rest_of_a_routine_falls_on_it(place):
    bear = fight_of([SLEEPER], [monster("owl-bear", hp=30)], **place)
    after = bx.combat_round(bear, faces=[1, MISS, HIT, 4]).result.fight
    assert after.party.combatants[0].character.hp == 25


def test_so_do_the_blows_of_other_foes():
    wolves = fight_of([SLEEPER], [monster("wolf", hp=9, count=3)])
    after = bx.combat_round(wolves, faces=[1, HIT, 2, HIT, 3]).result.fight
    assert after.party.combatants[0].character.hp == 24


def test_a_blow_keeps_to_a_target_whom_a_spell_has_just_woken():
    party = [caster("MAGIC_USER", 1, "magic-missile"), adventurer(equipment={"weapons": ["SWORD"]})]
    foes = [monster("ogre", hp=20, **under("ASLEEP")), monster("zombie", hp=9, action="WAIT")]
    orders = {"who": "Mia", "spell": "magic missile", "target": "Ogre"}, does("MELEE", target="Ogre")
    played = fight_of(party, foes, *orders, theirs={"morale": 12})
    after = bx.combat_round(played, faces=[1, HIT, 3]).result.fight
    assert [each.hp for each in after.monsters.combatants] == [15, 9]


def in_a_passage(party, faces, **place):
    bear = fight_of(party, [monster("owl-bear", hp=30)], passageMeters=3, first="MONSTERS", **place)
    bear["orders"] = [{"who": "party", "action": "WAIT"}, does("MELEE", who="Owl bear", target="Bran")]
    return [each.character.hp for each in bx.combat_round(bear, faces=faces).result.fight.party.combatants]


OTHERS = [adventurer(name=name) for name in ("Ada", "Bo", "Cy")]


@pytest.mark.parametrize("place", [{}, {"meters": 1}])
def test_it_stays_in_reach_in_a_crowded_passage(place):
    assert in_a_passage([SLEEPER, *OTHERS], [1, MISS, HIT, 4], **place) == [25, 8, 8, 8]


def test_one_woken_behind_a_full_rank_is_still_sheltered():
    party = [caster("MAGIC_USER", 1, "magic-missile"), adventurer(equipment={"weapons": ["SWORD"]})]
    foes = [monster("zombie", hp=9, count=2, action="WAIT"), monster("ogre", hp=20, **under("ASLEEP"))]
    orders = {"who": "Mia", "spell": "magic missile", "target": "Ogre"}, does("MELEE", target="Ogre")
    played = fight_of(party, foes, *orders, theirs={"morale": 12}, passageMeters=3)
    after = bx.combat_round(played, faces=[1, HIT, 3]).result.fight
    assert [each.hp for each in after.monsters.combatants] == [9, 6, 18]
