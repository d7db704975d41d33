"""How conditions add up, and how long a missed rest lasts."""

import pytest

from arbitre import bx
from tests.referee import case, cases, played
from tests.rulesets.bx.builders import IDLE, QUIET, STILL, adventurer, fight_of, orc, us

BRAN = adventurer(equipment={"weapons": ["SWORD"]})


def spell(kind="ENCHANTED", **figures):
    return {"kind": kind, "casterLevel": 5} | figures


def blow(*conditions):
    return {"character": BRAN | {"conditions": list(conditions)}}


def save(*conditions, **sheet):
    threat = {"category": "BREATH", "element": "FIRE", "attackerAlignment": "CHAOTIC"}
    return threat | {"character": BRAN | sheet | {"conditions": list(conditions)}}


BLESS, STRIKING = spell("BLESSED", attack=1, damage=1), spell("STRIKING", extraDamage="1d6")
WARD, RESIST = spell("WARDED"), spell("RESISTANT", element="FIRE")
RING = [{"id": "ring-of-fire-resistance"}]

# fmt: off
test_two_spells_never_improve_the_same_thing = cases(
    case("the better counts", "", bx.attack, blow(BLESS, spell(attack=2, damage=3)), [10, 1],
         {"total": 12, "damage": 4}),
    case("what is no spell adds to it, and penalties add up", "", bx.attack,
         blow(BLESS, {"kind": "ENCHANTED", "attack": 4}, spell(attack=-1), spell("CURSED", attack=-2)), [10, 1],
         {"total": 12}),
    case("striking leaves a blessing only its attack", "", bx.attack, blow(BLESS, STRIKING, STRIKING), [10, 1, 2],
         {"total": 11, "damage": 3}),
    case("a blight still counts beside it", "", bx.attack, blow(spell("CURSED", damage=-1), STRIKING), [10, 3, 2],
         {"damage": 4}),
    case("and so do dice that are no spell's", "", bx.attack, blow(BLESS, {"kind": "ENCHANTED", "extraDamage": "1d4"}),
         [10, 1, 2], {"damage": 4}),
    case("a ward adds nothing to a spell of resistance", "", bx.save, save(WARD, RESIST), [10], {"total": 12}),
    case("but adds to a ring's", "", bx.save, save(WARD, items=RING), [10], {"total": 13}),
    *(case(f"a shield spell and another leave AC 4, against {face}", "", bx.combat_round,
           fight_of([BRAN | {"conditions": [spell("SHIELDED"), spell(armorClass=2)]}], [orc(damage=["1"])], STILL),
           [face], {us(0, "character.hp"): hp}) for face, hp in ((14, 8), (15, 7))),
)
# fmt: on


def dealt(sheet, **entry):
    """The damage of a 14 and a 4 against AC 6, which takes 13."""
    round = fight_of([{"character": sheet} | entry], [orc(hp=9)], IDLE)
    return 9 - played(bx.combat_round, round, [14, 4]).monsters.combatants[0].hp


def turn(sheet, since, **fields):
    call = {"party": [sheet], "delve": {"turnsSinceRest": since}, "wanderingChance": 0}
    return bx.dungeon_turn(call | fields).result.party[0]


def day(sheet, since, **fields):
    return bx.travel_day(
        {"party": [sheet], "journey": {"daysSinceRest": since}} | QUIET | fields
    ).result.party[0]


@pytest.mark.rule("bx.dungeon-rest")
def test_a_sixth_turn_without_rest_costs_1_in_a_fight_until_a_turn_of_rest():
    weary = turn(turn(BRAN, 5), 6)
    assert (dealt(turn(BRAN, 4)), dealt(weary), dealt(turn(weary, 7, activity="REST"))) == (4, 3, 4)
    assert dealt(weary, circumstances=["MISSED_DUNGEON_REST"]) == 3
    assert played(bx.attack, {"character": weary}, [14, 4]).total == 13
    assert turn(weary, 0).conditions == weary.conditions


@pytest.mark.rule("bx.wilderness-rest")
def test_a_seventh_day_does_too_until_a_day_of_rest():
    weary = day(BRAN, 6)
    assert (dealt(day(BRAN, 5)), dealt(weary), dealt(turn(weary, 0, activity="REST"))) == (4, 3, 3)
    assert day(weary, 7, activity="REST").conditions == ()
    assert played(bx.heal, {"character": weary, "days": 1}, 1).character.conditions == ()


def test_the_dead_do_not_tire():
    delve = {"party": [BRAN, BRAN | {"hp": 0}], "delve": {"turnsSinceRest": 5}}
    assert [len(each.conditions) for each in bx.dungeon_turn(delve).result.party] == [1, 0]


@pytest.mark.parametrize(
    ("ill", "hp"),
    [
        ({"kind": "POISONED", "fatal": True, "rounds": 60}, 0),
        ({"kind": "DOUSED", "damageEachRound": "1", "rounds": 63}, 8 - 3),
    ],
)
def test_a_statue_that_is_flesh_again_suffers_the_same_in_a_day_as_turn_by_turn(ill, hp):
    party = [BRAN | {"conditions": [{"kind": "PETRIFIED", "rounds": 60}, ill]}, adventurer(name="Ada")]
    day = bx.travel_day({"party": party, "terrain": "CLEAR"} | QUIET, faces=[]).result
    for _ in range(2):
        party = bx.dungeon_turn({"party": party}, seed="3").result.party
    assert day.party[0].hp == party[0].hp == hp
