"""Archers in a rear rank, or whose foe runs on a tie, and what they shoot."""

import pytest

from arbitre import bx
from arbitre.errors import NotAllowed
from tests.rulesets.bx.builders import HIT, IDLE, MISS, adventurer, does, fight_of, monster, orc

BRAN, FOE = adventurer(equipment={"weapons": ["SWORD"]}), orc(hp=20)


def tam(*weapons, **fields):
    return {"character": adventurer(name="Tam", equipment={"weapons": list(weapons)})} | fields


def hp_of_the_foe(fight, faces):
    return bx.combat_round(fight, faces=faces).result.monsters.combatants[0].hp


@pytest.mark.parametrize("orders", [[], [does("MISSILE", "Tam")]])
@pytest.mark.parametrize("behind", [0, 1.5])
def test_one_behind_a_full_rank_shoots_however_near_it_stands(behind, orders):
    party = [BRAN, tam("SWORD", "SHORT_BOW", behind=behind)]
    fight = fight_of(party, [FOE], IDLE, does("WAIT"), *orders, meters=0, abreast=1)
    assert hp_of_the_foe(fight, [12, 3]) == 17  # a hit only at short range


def test_one_in_the_front_rank_has_no_room_to_shoot():
    with pytest.raises(NotAllowed):
        bx.combat_round(
            fight_of([BRAN, tam("SHORT_BOW")], [FOE], does("MISSILE", "Tam"), meters=0, abreast=2)
        )


def test_one_who_steps_up_into_the_rank_strikes_instead():
    party = [BRAN | {"hp": 1}, tam("SWORD", "SHORT_BOW")]
    fight = fight_of(party, [FOE], does("MISSILE", "Tam"), meters=0, abreast=1, first="MONSTERS")
    assert hp_of_the_foe(fight, [HIT, 1, 12]) == 20


def test_a_monster_behind_a_full_rank_shoots_too():
    foes = [orc(name="Orc"), monster("stone-giant", hp=20)]
    fight = fight_of([BRAN], foes, does("WAIT"), does("WAIT", "Orc"), meters=0, abreast=1)
    assert "Stone giant attacks Bran" in " ".join(
        step.text for step in bx.combat_round(fight, faces=[1]).steps
    )


@pytest.mark.parametrize("first", ["MONSTERS", "BOTH"])
def test_an_archer_follows_a_foe_who_has_run_out_of_range(first):
    fight = fight_of([tam("SHORT_BOW")], [FOE], does("FLEE", "monsters"), meters=30, first=first)
    assert bx.combat_round(fight, faces=[]).result.fight.meters == 30


@pytest.mark.parametrize(
    ("own", "orders", "meters", "is_slow"),
    [
        ({}, [does("MISSILE", "Tam")], None, True),
        ({"action": "MISSILE"}, [], None, False),
        ({"action": "MISSILE"}, [], 40, True),
        ({"action": "MISSILE", "weapon": "CROSSBOW"}, [], None, True),
    ],
)
def test_an_order_takes_the_crossbow_and_its_own_action_a_spear_that_reaches(own, orders, meters, is_slow):
    fight = fight_of([tam("SPEAR", "CROSSBOW", **own)], [FOE], IDLE, *orders, meters=meters)
    steps = bx.combat_round(fight, faces=[MISS]).steps
    assert any(step.rule == "bx.slow-weapons" for step in steps) is is_slow
