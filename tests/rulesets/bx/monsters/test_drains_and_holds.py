"""A monster's way of fighting, once it is drained or hasted, or meets a foe that it cannot wound."""

import pytest

from arbitre import bx
from arbitre.engine import dump

BEAR = {"monster": {"id": "black-bear"}, "hp": 20, "conditions": [{"kind": "HASTED"}]}
DUMMY = {"name": "Ada", "hitDice": "1", "armorClass": 9, "hp": 100}
GARGOYLE = {"monster": {"id": "gargoyle"}, "hp": 20}
WIGHT, HYDRA = {"monster": {"id": "wight"}, "hp": 13}, {"monster": {"id": "hydra"}}


def unopposed(attacker, victim):
    return {"party": {"combatants": [victim], "surprised": True}, "monsters": {"combatants": [attacker]}}


def attack_rolls(outcome):
    return sum(step.rule == "bx.attack-roll" for step in outcome.steps)


@pytest.mark.parametrize(("hp", "heads"), [(40, 4), (32, 3)])
def test_a_drained_hydra_loses_a_head(hp, heads):
    drained = bx.combat_round(unopposed(WIGHT, HYDRA | {"hp": hp}), faces=[20]).result.fight
    hydra = dump(drained.party.combatants[0])
    assert attack_rolls(bx.combat_round(unopposed(hydra, DUMMY), faces=[1] * heads)) == heads


def test_a_hydra_drained_on_a_tie_bites_with_the_heads_that_are_left():
    sides = {"party": {"combatants": [WIGHT]}, "monsters": {"combatants": [HYDRA]}}
    assert attack_rolls(bx.combat_round(sides, faces=[3, 3, 20, 1, 1, 1, 1])) == 1 + 4


@pytest.mark.parametrize(
    ("faces", "damage"),
    [
        ([20, 1, 20, 1, 1, 20, 1, 20, 1, 1, 2, 2, 3, 3], 4 + 4 + 6),
        ([20, 1, 20, 1, 1, 20, 1, 1, 1, 2, 2], 3 + 4),
    ],
)
def test_a_hasted_bear_hugs_for_each_two_paws_that_hit(faces, damage):
    assert bx.combat_round(unopposed(BEAR, DUMMY), faces=faces).result.party.combatants[0].hp == 100 - damage


@pytest.mark.parametrize("victim", [GARGOYLE, DUMMY | {"immunity": "NEEDS_MAGIC"}])
@pytest.mark.parametrize("sucker", ["stirge", "giant-leech", "giant-weasel"])
def test_nothing_sucks_the_blood_of_one_that_it_cannot_wound(sucker, victim):
    bitten = bx.combat_round(unopposed({"monster": {"id": sucker}, "hp": 4}, victim), faces=[20])
    assert not bitten.result.party.combatants[0].conditions


def test_a_python_still_coils_round_a_gargoyle():
    bitten = bx.combat_round(unopposed({"monster": {"id": "rock-python"}, "hp": 20}, GARGOYLE), faces=[20])
    assert bitten.result.party.combatants[0].conditions[0].kind == "GRABBED"


def test_a_claw_that_takes_hold_does_not_stop_its_twin():
    claw = {"damage": "1", "riders": [{"effect": {"condition": {"kind": "GRABBED"}}}]}
    brute = {"monster": {"id": "ogre", "attacks": [claw, claw]}, "hp": 20}
    assert attack_rolls(bx.combat_round(unopposed(brute, DUMMY), faces=[19, 19])) == 2
