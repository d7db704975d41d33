import re
from fractions import Fraction

import pytest

from arbitre import eldritch
from arbitre.errors import BadInput
from tests.referee import played, refused
from tests.rulesets.eldritch import printed

rule = pytest.mark.rule

MELEE = """
    DAGGER HAND_AXE MACE HAMMER SWORD MILITARY_PICK BATTLE_AXE MORNING_STAR FLAIL SPEAR POLE_ARM HALBERD
    TWO_HANDED_SWORD MOUNTED_LANCE PIKE
"""
MISSILES = {
    "SHORT_BOW": 15,
    "HORSE_BOW": 18,
    "LIGHT_CROSSBOW": 18,
    "LONG_BOW": 21,
    "COMPOSITE_BOW": 24,
    "HEAVY_CROSSBOW": 24,
    "ARQUEBUS": 18,
}
LEVELS = {
    "FIGHTER": [(1, 3), (4, 6), (7, 9), (10, 12), (13, 15), (16, 40)],
    "MAGIC_USER": [(1, 5), (6, 10), (11, 15), (16, 20), (21, 25), (26, 40)],
    "CLERIC": [(1, 4), (5, 8), (9, 12), (13, 16), (17, 20), (21, 40)],
}
BLOW = {"characterClass": "FIGHTER", "level": 1, "armorClass": 9}


def missed(**details):
    return played(eldritch.attack, BLOW | {"modifier": -20} | details, [1])


@rule("eldritch.attack-matrix")
@pytest.mark.parametrize("character_class", LEVELS)
def test_every_cell_of_the_attack_matrix_is_the_books(character_class):
    for levels, row in zip(LEVELS[character_class], printed.rows(printed.ATTACK_MATRIX), strict=True):
        for level in levels:
            found = [
                missed(characterClass=character_class, level=level, armorClass=ac).needed
                for ac in range(9, 1, -1)
            ]
            assert found == [int(cell) for cell in row]


@rule("eldritch.thief-progression")
@pytest.mark.parametrize(("level", "needed"), [(4, 10), (5, 8), (9, 5)])
def test_thieves_attack_in_the_clerics_bands(level, needed):
    assert missed(characterClass="THIEF", level=level).needed == needed


@rule("eldritch.melee-weapon-modifier")
def test_every_melee_modifier_is_the_books():
    for weapon, row in zip(MELEE.split(), printed.rows(printed.MELEE_MODIFIERS), strict=True):
        assert [missed(weapon=weapon, armorClass=ac).weapon_modifier for ac in range(2, 10)] == [
            int(cell) for cell in row
        ]


@rule("eldritch.missile-weapon-modifier")
def test_every_missile_modifier_is_the_books():
    for weapon, row in zip(MISSILES, printed.rows(printed.MISSILE_MODIFIERS, "|"), strict=True):
        for armor, cell in zip(range(2, 10), row, strict=True):
            found = [
                missed(weapon=weapon, armorClass=armor, range=band).weapon_modifier
                for band in ("SHORT", "MEDIUM", "LONG")
            ]
            assert found == [int(number) for number in re.findall(r"[+-]?\d", cell)]


@rule("eldritch.missile-range")
@pytest.mark.parametrize(("weapon", "maximum"), MISSILES.items())
def test_a_missiles_range_is_cut_in_thirds(weapon, maximum):
    third = maximum / 3
    for distance, band in [
        (third, "SHORT"),
        (third + 0.1, "MEDIUM"),
        (2 * third, "MEDIUM"),
        (maximum, "LONG"),
    ]:
        assert missed(weapon=weapon, armorClass=2, distance=distance) == missed(
            weapon=weapon, armorClass=2, range=band
        )
    assert (
        refused(eldritch.attack, BLOW | {"weapon": weapon, "distance": maximum + 0.1})
        == "eldritch.missile-range"
    )


@rule("eldritch.dismounted-modifier")
def test_five_weapons_gain_against_a_dismounted_opponent_in_armour():
    for weapon in ("DAGGER", "SWORD", "SPEAR", "POLE_ARM", "HALBERD"):
        assert [
            missed(weapon=weapon, armorClass=ac, dismountedTarget=True).weapon_modifier for ac in (2, 3, 4, 5)
        ] == [3, 2, 2, 1]
    assert missed(weapon="DAGGER", dismountedTarget=True).weapon_modifier == 2
    assert missed(weapon="HAND_AXE", armorClass=2, dismountedTarget=True).weapon_modifier == -3


@rule("eldritch.weapon-damage")
@pytest.mark.parametrize(
    ("weapons", "charge", "man_sized", "larger"),
    [
        ("DAGGER", None, [4], [3]),
        ("HAND_AXE MACE MILITARY_PICK HAMMER", None, [6], [4]),
        ("SWORD POLE_ARM PIKE", None, [8], [12]),
        ("BATTLE_AXE FLAIL", None, [8], [8]),
        ("MORNING_STAR", None, [8], [6]),
        ("SPEAR", None, [6], [8]),
        ("SPEAR", "THRUST", [8], [6, 6]),
        ("SPEAR", "SET", [10], [8, 8]),
        ("HALBERD", None, [10], [6, 6]),
        ("TWO_HANDED_SWORD", None, [10], [6, 6, 6]),
        ("MOUNTED_LANCE", None, [8], [12, 12]),
        (" ".join(MISSILES), None, [6], [6]),
        ("SLING", None, [4], [6]),
    ],
)
def test_damage_depends_on_the_weapon_and_the_targets_size(weapons, charge, man_sized, larger):
    for weapon in weapons.split():
        for large, dice in ((False, man_sized), (True, larger)):
            call = eldritch.attack(
                BLOW | {"weapon": weapon, "againstCharge": charge, "largeTarget": large}, faces=[20, *dice]
            )
            assert [draw.sides for draw in call.draws] == [20, *dice]
            assert call.result.damage == sum(dice)


@rule("eldritch.basic-damage")
def test_without_variable_damage_every_hit_is_1d6():
    basic = {
        "weapon": "DAGGER",
        "damageSystem": {"byWeapon": False, "byMonster": False},
        "weaponModifiers": False,
    }
    result = played(eldritch.attack, BLOW | basic, [10, 6])
    assert (result.total, result.damage) == (10, 6)
    assert played(eldritch.attack, BLOW | {"damageModifier": -3}, [10, 2]).damage == 0
    assert eldritch.attack.odds(BLOW, "damage").chance("6") == Fraction(11, 20) / 6


def test_an_attack_has_no_automatic_1_or_20():
    assert played(eldritch.attack, BLOW | {"level": 16}, [1, 3]).hit
    assert not played(eldritch.attack, BLOW | {"armorClass": 2, "modifier": -4}, [20]).hit


@rule("eldritch.variable-damage-pairing")
@pytest.mark.parametrize("half", ["byWeapon", "byMonster"])
def test_the_two_halves_of_variable_damage_go_together(half):
    assert (
        refused(eldritch.attack, BLOW | {"damageSystem": {half: False}}) == "eldritch.variable-damage-pairing"
    )


@rule("eldritch.weapon-space")
@pytest.mark.parametrize(
    ("weapons", "meters"),
    [("MILITARY_PICK BATTLE_AXE", 1.2), ("MORNING_STAR", 1.5), ("FLAIL HALBERD TWO_HANDED_SWORD", 1.8)],
)
def test_some_weapons_need_room_on_each_side(weapons, meters):
    for weapon in weapons.split():
        assert not missed(weapon=weapon, clearance=meters).hit
        assert (
            refused(eldritch.attack, BLOW | {"weapon": weapon, "clearance": meters - 0.1})
            == "eldritch.weapon-space"
        )


@pytest.mark.parametrize("weapon", ["POLE_ARM", "PIKE"])
def test_pole_arms_and_pikes_are_too_long_for_a_dungeon(weapon):
    assert refused(eldritch.attack, BLOW | {"weapon": weapon, "inDungeon": True}) == "eldritch.weapon-space"


@pytest.mark.parametrize(
    ("details", "field"),
    [
        ({"weapon": "SWORD", "range": "LONG"}, "range"),
        ({"weapon": "SWORD", "distance": 3}, "distance"),
        ({"weapon": "SWORD", "againstCharge": "SET"}, "againstCharge"),
        ({"weapon": "LONG_BOW", "range": "LONG", "distance": 3}, "range"),
        ({"armorClass": 1}, "armorClass"),
    ],
)
def test_details_that_do_not_fit_the_weapon_are_refused(details, field):
    with pytest.raises(BadInput, match=f"input.{field}"):
        eldritch.attack(BLOW | details)
