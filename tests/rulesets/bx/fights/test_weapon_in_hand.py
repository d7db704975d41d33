"""A sheet passes over the weapons that its class may not use."""

import pytest

from arbitre import bx
from arbitre.errors import NotAllowed
from tests.rulesets.bx.builders import IDLE, adventurer, fight_of, monster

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
