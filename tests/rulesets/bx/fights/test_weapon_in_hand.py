"""A sheet passes over the weapons that its class may not use, and those that cannot subdue."""

import pytest

from arbitre import bx
from arbitre.errors import NotAllowed
from tests.rulesets.bx.builders import IDLE, adventurer, does, fight_of, monster

MACE = {"weapons": ["MACE"]}
OGRE = [monster("ogre", hp=20)]
UNFIT = [
    adventurer("FIGHTER", equipment=MACE, items=[{"id": "staff-of-striking"}]),
    adventurer("CLERIC", equipment=MACE, items=[{"id": "sword-plus-1"}]),
    adventurer("CLERIC", equipment={"weapons": ["SWORD", "MACE"]}),
    adventurer("FIGHTER", equipment={"weapons": ["STAFF", "MACE"]}, items=[{"id": "staff-of-striking"}]),
]


@pytest.mark.parametrize("orders", [[], [{"who": "Bran", "weapon": "MACE"}]])
@pytest.mark.parametrize("sheet", UNFIT)
def test_it_strikes_with_the_first_that_it_may(sheet, orders):
    played = bx.combat_round(fight_of([sheet], OGRE, IDLE, *orders), faces=[14, 3])
    assert played.result.fight.monsters.combatants[0].hp == 17


@pytest.mark.parametrize(
    ("sheet", "orders"),
    [
        (UNFIT[0], [{"who": "Bran", "weapon": "STAFF"}]),
        (UNFIT[1], [{"who": "Bran", "weapon": "SWORD"}]),
        (adventurer("CLERIC", equipment={"weapons": ["SWORD"]}), []),
        (adventurer("CLERIC", equipment=MACE, items=[{"id": "sword-plus-1", "cursed": True}]), []),
    ],
)
def test_one_that_is_named_or_alone_or_stuck_is_refused(sheet, orders):
    with pytest.raises(NotAllowed):
        bx.combat_round(fight_of([sheet], OGRE, IDLE, *orders), seed="1")


@pytest.mark.parametrize("sheet", UNFIT)
def test_so_does_a_single_attack(sheet):
    assert bx.attack({"character": sheet, "armorClass": 5}, faces=[14, 3]).result.damage == 3


@pytest.mark.parametrize("meters", [None, 20])
@pytest.mark.parametrize(
    ("first", "own", "orders", "subdual"),
    [
        ("SWORD", {}, [does("MISSILE")], 3),
        ("SWORD", {"action": "MISSILE"}, [], 3),
        ("SHORT_BOW", {}, [], 3),
        ("SWORD", {"weapon": "LONG_BOW"}, [does("MISSILE")], 0),
        ("SWORD", {}, [does("MISSILE", weapon="LONG_BOW")], 0),
    ],
)
def test_one_who_subdues_shoots_its_sling_unless_it_names_a_bow(first, own, orders, subdual, meters):
    archer = {"character": adventurer(equipment={"weapons": [first, "LONG_BOW", "SLING"]})} | own
    fight = fight_of([archer], OGRE, IDLE, *orders, ours={"subduing": True}, meters=meters)
    assert bx.combat_round(fight, faces=[19, 3]).result.fight.monsters.combatants[0].subdual_damage == subdual


@pytest.mark.parametrize(("orders", "hp"), [([], 20), ([does("MISSILE")], 16)])
def test_it_takes_up_a_bow_only_by_order_when_its_sling_cannot_wound(orders, hp):
    archer = adventurer(equipment={"weapons": ["SLING", "LONG_BOW"]}, items=[{"id": "arrows-plus-1"}])
    fight = fight_of(
        [archer], [monster("gargoyle", hp=20)], IDLE, *orders, ours={"subduing": True}, meters=20
    )
    assert bx.combat_round(fight, faces=[19, 3], seed="1").result.fight.monsters.combatants[0].hp == hp
