"""How long a caster keeps up a wall of fire."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import IDLE, caster, fight_of, monster

MIA = caster("MAGIC_USER", 7, "wall-of-fire", "magic-missile")
OGRE, ORC = monster("ogre", hp=20), monster("orc", hp=4)


@pytest.mark.parametrize(("foes", "missiles", "hp"), [([OGRE], [1, 1, 1], 13), ([OGRE, ORC], [], 19)])
def test_a_caster_keeps_up_a_wall_only_while_it_holds_someone_back(foes, missiles, hp):
    wall = fight_of([MIA], foes, IDLE, {"who": "Mia", "spell": "wall of fire"}, theirs={"morale": 12})
    fight = bx.combat_round(wall, faces=[1]).result.fight
    after = bx.combat_round({"fight": fight, "orders": [IDLE]}, faces=[6, 1, *missiles]).result
    assert after.monsters.combatants[0].hp == hp
