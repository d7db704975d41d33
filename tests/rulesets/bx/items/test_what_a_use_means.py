"""Which item a name picks, when a use counts as a spell, and what `works` says."""

import pytest

from arbitre import bx
from arbitre.errors import NotAllowed
from tests.rulesets.bx.builders import IDLE, adventurer, caster, fight_of, monster, under

ORC = monster("orc", hp=8)


def mia_after(mia, order, faces=(), **fields):
    fight = fight_of([mia], [ORC], IDLE, {"who": "Mia"} | order, theirs={"morale": 12}, **fields)
    return bx.combat_round(fight, faces=list(faces)).result.party.combatants[0].character


@pytest.mark.parametrize(
    ("wand", "unseen"),
    [("wand-of-polymorph", False), ("wand-of-illusion", False), ("wand-of-trap-detection", True)],
)
def test_a_wand_that_works_as_a_spell_ends_invisibility(wand, unseen):
    mia = caster("MAGIC_USER", 3, items=[{"id": wand, "charges": 3}], **under("INVISIBLE"))
    alone = bx.use_magic_item({"character": mia, "name": wand}).result.character
    assert bool(alone.conditions) is bool(mia_after(mia, {"item": wand}).conditions) is unseen


def test_an_anti_magic_shell_stops_a_wand_of_polymorph():
    mia = caster("MAGIC_USER", 3, items=[{"id": "wand-of-polymorph", "charges": 3}], **under("ANTI_MAGIC"))
    assert not bx.use_magic_item({"character": mia, "name": "wand-of-polymorph"}).result.works


def test_a_scroll_is_picked_by_its_power_and_not_by_its_range():
    scrolls = [
        {"name": "Roll", "kind": "SCROLL", "powers": [{"spell": id}]} for id in ("web", "magic-missile")
    ]
    mia = caster("MAGIC_USER", 3, items=scrolls)
    with pytest.raises(NotAllowed):
        mia_after(mia, {"item": "Roll"}, meters=30)
    after = mia_after(mia, {"item": "Roll", "power": "magic missile"}, [1], meters=30)
    assert [each.powers[0].spell for each in after.items] == ["web"]


def test_an_item_works_even_if_it_finds_no_one():
    mia = caster("CLERIC", 3, items=[{"id": "staff-of-healing"}])
    use = {"character": mia, "name": "staff-of-healing", "targets": [adventurer() | {"hp": 0}]}
    result = bx.use_magic_item(use).result
    assert (result.works, result.targets[0].hp) == (True, 0)
