"""What the sheet works out for itself."""

import pytest

from arbitre import bx
from arbitre.errors import BadInput
from arbitre.rulesets.bx.characters.classes import SaveCategory
from tests.rulesets.bx.builders import adventurer, holding, sheet


def read(character):
    return bx.equip({"character": character, "drop": {}}).result.character


def test_a_bare_sheet_is_a_new_and_average_character():
    bare = read({"characterClass": "FIGHTER", "maxHp": 5, "hp": 5})
    assert (bare.level, bare.xp, bare.gold, bare.xp_to_next_level) == (1, 0, 0, 2000)
    assert (bare.light_turns, bare.torches_burnt, bare.rest_carried) == (0, 0, 0)
    assert set(dict(bare.abilities).values()) == {10}
    assert (bare.enchantment(None), bare.save_bonus(SaveCategory.DEATH)) == (0, 0)


@pytest.mark.parametrize(("level", "ceiling"), [(1, 3999), (6, 119_999), (7, 1_000_000_000)])
def test_a_halfling_s_experience_stops_short_of_two_more_levels(level, ceiling):
    read(adventurer("HALFLING", level, xp=ceiling))
    with pytest.raises(BadInput, match="xp"):
        read(adventurer("HALFLING", level, xp=ceiling + 1))


@pytest.mark.parametrize(("xp", "missing"), [(64_000, 56_000), (120_001, 0)])
def test_the_last_level_is_counted_down_to(xp, missing):
    assert read(adventurer("HALFLING", 7, xp=xp)).xp_to_next_level == missing


def test_slots_go_by_spell_level():
    cleric = read(adventurer("CLERIC", 10))
    assert [cleric.slots(level) for level in range(1, 7)] == [4, 4, 3, 3, 2, 0]


@pytest.mark.parametrize(("damage", "hp", "left"), [(0, 8, 3), (1, 7, 1), (7, 1, 1), (8, 0, 0), (9, 0, 0)])
def test_a_wound_ends_sleep_and_concentration_and_death_all_else(damage, hp, left):
    conditions = [{"kind": kind} for kind in ("ASLEEP", "CONCENTRATING", "BLESSED")]
    after = read(sheet(conditions=conditions)).wounded(damage)
    assert (after.hp, len(after.conditions)) == (hp, left)


def test_a_girdle_does_not_worsen_a_better_thac0():
    assert read(adventurer(level=13, items=[{"id": "girdle-of-giant-strength"}])).thac0 == 10


def test_a_stowed_item_grants_nothing():
    ids = ("girdle-of-giant-strength", "boots-of-speed", "gauntlets-of-ogre-power", "ring-of-protection")
    packed = read(holding(*({"id": id, "stowed": True} for id in ids)))
    assert (packed.thac0, packed.speed, packed.modifiers.melee, packed.armor_class) == (19, 36, 0, 9)
