"""Monsters that attack by groups: how often, and at whom."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import HIT, IDLE, STILL, adventurer, does, fight_of, monster

PARTY = [adventurer(name=name, hp=40) for name in ("Ada", "Bo", "Cy", "Di", "Ed")]
ONE_BY_ONE = {"individualInitiative": True, "first": None}
BITE = [HIT, 3, 2]


def hit_points(fight, faces):
    return [each.character.hp for each in bx.combat_round(fight, faces=faces).result.fight.party.combatants]


def test_a_pack_bites_once_though_its_leader_then_dies():
    fight = fight_of(PARTY[:1], [monster("rat", count=9)], does("MELEE", "Ada", target="Rat 1"), **ONE_BY_ONE)
    initiative = [5, 6, *[1] * 8]
    assert hit_points(fight, [*initiative, *BITE, HIT, 1]) == [37]


def test_a_pack_bites_on_the_turn_of_its_quickest():
    fight = fight_of(PARTY[:1], [monster("rat", count=9)], does("MELEE", "Ada", target="Rat 1"), **ONE_BY_ONE)
    initiative = [5, 1, *[6] * 8]
    assert hit_points(fight, [*initiative, *BITE, HIT, 1]) == [37]


def test_ten_nixies_cast_once_though_the_first_then_dies():
    orders = does("MELEE", "Ada", target="Nixie 1"), {"who": "monsters", "attack": "MAGIC"}
    fight = fight_of(PARTY[:1], [monster("nixie", hp=1, count=11)], *orders, **ONE_BY_ONE)
    initiative, save = [5, 6, *[1] * 10], 20
    assert hit_points(fight, [*initiative, save, HIT, 1]) == [40]


@pytest.mark.parametrize(
    ("rats", "options", "left"),
    [
        (15, {}, [37, 37, 37, 40, 40]),
        (20, {"passageMeters": 3}, [37, 37, 40, 40, 40]),
        (20, {"passageMeters": 3, "meters": 5}, [37, 37, 40, 40, 40]),
        (9, {"passageMeters": 3}, [37, 40, 40, 40, 40]),
    ],
)
def test_each_pack_takes_its_own_foe(rats, options, left):
    fight = fight_of(PARTY, [monster("rat", count=rats)], STILL, **options)
    assert hit_points(fight, BITE * left.count(37)) == left


def test_rats_with_one_target_make_one_pack():
    rats = [monster("rat", count=5, target=target) for target in (3, 4)]
    assert hit_points(fight_of(PARTY, rats, STILL), BITE * 2) == [40, 40, 40, 37, 37]


def test_rats_that_are_far_off_are_no_part_of_a_pack():
    rats = [monster("rat"), monster("rat", count=4, behind=30)]
    assert hit_points(fight_of(PARTY[:1], rats, STILL, meters=0), []) == [40]


def test_two_flights_of_bats_take_two_victims():
    played = bx.combat_round(fight_of(PARTY[:2], [monster("bat", count=20)], STILL), faces=[HIT, HIT])
    assert all(each.character.conditions for each in played.result.fight.party.combatants)


def test_a_swarm_that_waits_does_not_sting():
    swarm = monster("insect-swarm", hp=9)
    assert hit_points(fight_of(PARTY[:1], [swarm], STILL), []) == [38]
    assert hit_points(fight_of(PARTY[:1], [swarm], STILL, IDLE), []) == [40]
    assert hit_points(fight_of(PARTY[:1], [swarm | {"action": "WAIT"}], STILL), []) == [40]
