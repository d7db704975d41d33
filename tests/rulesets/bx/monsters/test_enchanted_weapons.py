"""A monster's `weaponBonus` and `silver` belong to its weapon, if it has one."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import HIT, fight_of, monster


def damage_to(victim, attacker, faces, **fields):
    played = fight_of([monster(victim, hp=40, action="WAIT")], [attacker], first="MONSTERS", **fields)
    return 40 - bx.combat_round(played, faces=faces).result.fight.party.combatants[0].hp


@pytest.mark.parametrize(("meters", "damage"), [(1, 5), (50, 3)])
def test_a_giant_s_club_has_the_bonus_and_its_rocks_do_not(meters, damage):
    giant = monster("stone-giant", hp=40, weaponBonus=2)
    assert damage_to("ogre", giant, [HIT, 1, 1, 1], meters=meters) == damage


@pytest.mark.parametrize("arms", [{"weaponBonus": 1}, {"silver": True}])
def test_only_a_centaur_s_weapon_wounds_a_werewolf(arms):
    centaur = monster("centaur", hp=20, **arms)
    assert damage_to("werewolf", centaur, [HIT, HIT, HIT, 3]) == 3 + arms.get("weaponBonus", 0)


def test_a_monster_with_no_weapon_has_the_bonus_on_its_blows():
    assert damage_to("gargoyle", monster("wolf", hp=9, weaponBonus=1), [HIT, 3]) == 4


def test_so_has_one_that_wields_a_weapon_only_by_order():
    assert damage_to("gargoyle", monster("wererat", hp=9, weaponBonus=1), [HIT, 3]) == 4
