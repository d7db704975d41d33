"""Magic and flasks that could do nothing, or could only help the foe."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import HIT, IDLE, STILL, adventurer, caster, does, fight_of, monster, under

ORC = monster("orc", hp=8)
DISPEL = {"who": "Mia", "spell": "dispel magic"}


def played(party, foes, *orders, faces=(), **fields):
    fight = fight_of(party, foes, IDLE, STILL, *orders, theirs={"morale": 12}, **fields)
    return bx.combat_round(fight, faces=list(faces))


def kinds(side):
    return [[ill.kind for ill in (each.character or each).conditions] for each in side.combatants]


def spells(*names):
    return {"conditions": [{"kind": kind, "casterLevel": 1} for kind in names]}


@pytest.mark.parametrize("ground", [{}, {"meters": 9}])
@pytest.mark.parametrize(
    ("had", "left"),
    [
        (["ASLEEP"], ["ASLEEP"]),
        (["ASLEEP", "HASTED"], ["ASLEEP", "HASTED"]),
        (["CURSED"], ["CURSED"]),
        (["CURSED", "HASTED"], []),
    ],
)
def test_dispel_magic_with_no_target_does_no_foe_a_favour(had, left, ground):
    foes = [ORC | spells(*had), ORC | spells("BLESSED")]
    result = played([caster("MAGIC_USER", 5, "dispel-magic")], foes, DISPEL, **ground).result
    assert kinds(result.monsters) == [left, []]


def test_dispel_magic_lifts_a_friends_curse_rather_than_wake_a_foe():
    party = [caster("MAGIC_USER", 5, "dispel-magic", **spells("CURSED"))]
    result = played(party, [ORC | spells("ASLEEP"), ORC], DISPEL).result
    assert (kinds(result.party), kinds(result.monsters)) == ([[]], [["ASLEEP"], []])


def test_dispel_magic_wakes_a_foe_who_is_named():
    party, order = [caster("MAGIC_USER", 5, "dispel-magic")], DISPEL | {"target": "Orc 1"}
    assert kinds(played(party, [ORC | spells("ASLEEP"), ORC], order).result.monsters) == [[], []]


def test_a_potion_meant_for_a_statue_is_kept():
    party = [adventurer(items=[{"id": "potion-of-healing"}]), adventurer(name="Tam", **under("PETRIFIED"))]
    result = played(party, [ORC], {"who": "Bran", "item": "potion of healing", "target": "Tam"}).result
    assert len(result.party.combatants[0].character.items) == 1


def test_a_scroll_still_turns_a_statue_to_flesh():
    scroll = {"id": "scroll-of-1-spell", "powers": [{"spell": "stone-to-flesh"}]}
    party = [adventurer("MAGIC_USER", items=[scroll]), adventurer(name="Tam", **under("PETRIFIED"))]
    result = played(party, [ORC], {"who": "Bran", "item": scroll["id"], "target": "Tam"}).result
    assert kinds(result.party) == [[], []]


@pytest.mark.parametrize("foe", ["wraith", "gargoyle", "grey-ooze"])
def test_oil_does_not_douse_what_it_cannot_hurt(foe):
    party = [adventurer(equipment={"gear": ["OIL_FLASK"]})]
    result = played(party, [monster(foe, hp=9)], does("THROW_OIL"), faces=[HIT]).result
    assert (kinds(result.monsters), result.monsters.combatants[0].hp) == ([[]], 9)


@pytest.mark.parametrize("ground", [{}, {"meters": 9}])
@pytest.mark.parametrize("means", [{"spell": "magic missile"}, {"item": "scroll-of-1-spell"}])
@pytest.mark.parametrize("aim", [{"target": "Orc 1"}, {"targets": ["Orc 1"]}])
def test_magic_whose_foe_has_just_turned_to_stone_goes_to_another(aim, means, ground):
    scroll = {"id": "scroll-of-1-spell", "powers": [{"spell": "magic-missile"}]}
    party = [
        caster("MAGIC_USER", 11, {"id": "stone-to-flesh", "reversed": True}),
        caster("MAGIC_USER", 1, "magic-missile", name="Odo", items=[scroll]),
    ]
    orders = {"who": "Mia", "spell": "flesh to stone", "target": "Orc 1"}, {"who": "Odo"} | means | aim
    foes = played(party, [ORC, ORC], *orders, faces=[1, 3], **ground).result.monsters
    assert (kinds(foes), [each.hp for each in foes.combatants]) == ([["PETRIFIED"], []], [8, 4])


def test_dispel_magic_still_reaches_a_foe_whom_a_spell_turned_to_stone():
    party, order = [caster("MAGIC_USER", 5, "dispel-magic")], DISPEL | {"target": "Orc 1"}
    assert kinds(played(party, [ORC | spells("PETRIFIED"), ORC], order).result.monsters) == [[], []]


@pytest.mark.parametrize("state", [{"hp": 0}, under("PETRIFIED")])
def test_out_of_a_fight_a_potion_is_spent_on_a_corpse_or_a_statue(state):
    bran, tam = adventurer(items=[{"id": "potion-of-healing"}]), adventurer(name="Tam", **state)
    used = bx.use_magic_item({"character": bran, "name": "potion of healing", "targets": [tam]}, faces=[])
    assert (used.result.character.items, used.result.targets[0].hp) == ((), tam["hp"])


@pytest.mark.parametrize(
    ("aim", "held"),
    [({"targets": ["Orc", "Wolf"]}, False), ({"targets": ["Orc"]}, True), ({"target": "monsters"}, True)],
)
def test_hold_person_on_several_has_no_penalty_though_only_one_can_be_held(aim, held):
    party, order = [caster("CLERIC", 4, "hold-person")], {"who": "Mia", "spell": "hold person"} | aim
    result = played(party, [ORC, monster("wolf", hp=8)], order, faces=[16]).result
    assert kinds(result.monsters) == [["PARALYZED"] * held, []]


def test_dispel_evil_keeps_its_penalty_for_one_wight_among_the_living():
    order = {"who": "Mia", "spell": "dispel evil", "target": "Wight"}
    foes = [monster("wight", hp=8), ORC]
    assert played([caster("CLERIC", 9, "dispel-evil")], foes, order, faces=[16]).result.monster_deaths == 1
