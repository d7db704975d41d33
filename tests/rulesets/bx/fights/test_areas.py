"""How far an area goes, and whom it takes."""

import pytest

from arbitre import bx
from arbitre.errors import NotAllowed
from tests.referee import case, cases
from tests.rulesets.bx.builders import IDLE, STILL, adventurer, caster, fight_of, monster, them, under

ORC = monster("orc", hp=30)


def played(party, foes, order, **fields):
    """Every die shows 3, so every save fails."""
    fight = fight_of(party, foes, STILL, IDLE, {"who": "Mia"} | order, **fields)
    return bx.combat_round(fight, faces=[3] * 40, seed="a").result


def kinds(side):
    return [[ill.kind for ill in (each.character or each).conditions] for each in side.combatants]


@pytest.mark.parametrize(
    "aim", [{}, {"targets": ["Hill giant", "Orc"]}, {"target": "Hill giant"}, {"target": "Orc"}]
)
def test_a_web_holds_a_giant_for_two_rounds_beside_an_orc(aim):
    foes = [monster("hill-giant", hp=30), ORC]
    after = played([caster("MAGIC_USER", 3, "web")], foes, {"spell": "web"} | aim)
    assert [each.conditions[0].rounds for each in after.monsters.combatants] == [2, 6 * 60]


@pytest.mark.parametrize(("kind", "left"), [("HASTED", ["HASTED"]), ("CURSED", []), ("SILENCED", [])])
def test_dispel_magic_with_no_target_turns_to_friends_only_for_a_harmful_spell(kind, left):
    party = [caster("MAGIC_USER", 5, "dispel-magic"), adventurer(**under(kind, casterLevel=3))]
    assert kinds(played(party, [ORC], {"spell": "dispel magic"}).party)[1] == left


@pytest.mark.parametrize("outdoors", [False, True])
@pytest.mark.parametrize("character_class", ["CLERIC", "MAGIC_USER"])
def test_a_ward_around_the_caster_is_no_wider_outdoors(character_class, outdoors):
    spell = "protection-from-evil-10-radius"
    friends = [{"character": adventurer(name=f"At {at}"), "behind": at} for at in (3, 8)]
    party = [caster(character_class, 9, spell), *friends]
    after = played(party, [ORC], {"spell": spell}, meters=30, outdoors=outdoors)
    assert kinds(after.party) == [["WARDED"], ["WARDED"], []]


@pytest.mark.parametrize(
    ("order", "meters"),
    [
        ({"item": "wand-of-cold"}, 18),
        ({"item": "wand-of-fear"}, 18),
        ({"item": "wand-of-paralysation"}, 18),
        ({"item": "staff-of-power", "power": "Cone of Cold"}, 18),
        ({"item": "staff-of-wizardry", "power": "Cone of Cold"}, 18),
        ({"item": "staff-of-wizardry", "power": "Paralysation"}, 18),
        ({"item": "horn-of-blasting"}, 30),
        ({"item": "drums-of-panic"}, 72),
        ({"spell": "cloudkill"}, 9),
    ],
)
def test_nor_is_a_cone_a_din_or_a_cloud(order, meters):
    mia = caster("MAGIC_USER", 9, "cloudkill", items=[{"id": order.get("item", "wand-of-cold")}])
    after = played([mia], [ORC, ORC | {"behind": 1}], order, meters=meters, outdoors=True)
    assert [each.hp < 30 or bool(each.conditions) for each in after.monsters.combatants] == [True, False]


@pytest.mark.parametrize("spell", ["cure-light-wounds", "cure-serious-wounds", "light"])
def test_a_spell_for_a_friend_behind_a_wall_is_refused(spell):
    party = [caster("CLERIC", 9, spell), adventurer(hp=2, maxHp=8, **under("WALLED_OFF"))]
    with pytest.raises(NotAllowed, match="Bran"):
        played(party, [ORC], {"spell": spell, "target": "Bran"})


@pytest.mark.parametrize("light", [{}, under("LIT", cause="Light")])
def test_darkness_with_no_target_and_no_foe_in_range_spares_its_caster(light):
    after = played([caster("CLERIC", 3, "light", **light)], [ORC], {"spell": "darkness"}, meters=60)
    assert kinds(after.party) == [["LIT"] if light else []]


def gust(**fields):
    effect = {"damage": "1d6", "area": True, "meters": 10} | fields
    return caster("MAGIC_USER", 1, {"name": "Gust", "level": 1, "effects": [effect]})


# fmt: off
test_an_area_of_your_own_outdoors = cases(*(
    case(f"reaches {reach} m with {fields}", "", bx.combat_round,
         fight_of([gust(**fields)], [ORC, ORC | {"behind": 15}], IDLE, {"who": "Mia", "spell": "gust"},
                  meters=10, outdoors=True), [4], {them(0, "hp"): 26, them(1, "hp"): hp})
    for fields, reach, hp in (({}, 30, 26), ({"fromUser": True}, 10, 30))
))
# fmt: on
