"""Whom an order means, when its name fits several or it gives none."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import IDLE, STILL, adventurer, caster, does, fight_of, monster, orc, under

ORC = monster("orc", hp=8, maxHp=20)
ORCS = ORC | {"count": 2}
BRAN = adventurer(equipment={"weapons": ["SWORD"]})


def played(party, foes, order, faces=()):
    fight = fight_of(party, foes, IDLE, STILL, order, theirs={"morale": 12})
    return bx.combat_round(fight, faces=list(faces))


def casts(spell, **fields):
    return {"who": "Mia", "spell": spell} | fields


def orcs_left(answer):
    sides = answer.result.party, answer.result.monsters
    return [[each.hp for each in side.combatants if each.monster] for side in sides]


def test_a_lone_friendly_orc_does_not_take_the_blow_meant_for_the_orcs():
    answer = played([BRAN, ORC], [ORCS], does("MELEE", target="Orc"), [19, 3])
    assert orcs_left(answer) == [[8], [5, 8]]


def test_a_lone_hostile_orc_does_not_take_their_cure():
    party = [caster("CLERIC", 2, "cure-light-wounds"), ORCS]
    assert orcs_left(played(party, [ORC], casts("cure light wounds", target="Orc"), [3])) == [[12, 8], [8]]


def test_targets_still_singles_out_the_lone_one():
    party = [caster("MAGIC_USER", 1, "magic-missile"), ORC]
    assert orcs_left(played(party, [ORCS], casts("magic missile", targets=["Orc"]), [3])) == [[4], [8, 8]]


@pytest.mark.parametrize("targets", [["Orc"], ["Orc 1", "Orc 2"]])
def test_listed_targets_spare_their_namesakes_among_friends(targets):
    party = [caster("MAGIC_USER", 5, "fireball"), ORCS]
    assert orcs_left(played(party, [ORCS], casts("fireball", targets=targets), [1] * 7)) == [[8, 8], [3, 3]]


@pytest.mark.parametrize("aim", [{}, {"target": "party"}])
def test_striking_goes_to_one_who_can_strike_with_a_weapon(aim):
    held = BRAN | {"name": "Tam"} | under("PARALYZED")
    party = [monster("mule", hp=9), caster("CLERIC", 6, "striking"), held, BRAN]
    assert "Bran is armed with magic" in played(party, [ORC], casts("striking", **aim)).text


def test_striking_stays_with_a_caster_who_has_a_weapon():
    mia = caster("CLERIC", 6, "striking", equipment={"weapons": ["MACE"]})
    assert "Mia is armed with magic" in played([BRAN, mia], [ORC], casts("striking")).text


def test_turning_a_side_takes_its_undead_before_one_who_has_only_hit_dice():
    foes = [orc(name="Zed"), monster("zombie", hp=9)]
    answer = played([adventurer("CLERIC", 3)], foes, does("TURN_UNDEAD", target="monsters"), [3, 3])
    assert [each.standing for each in answer.result.monsters.combatants] == ["FIGHTING", "ROUTED"]


def test_finger_of_death_destroys_the_undead():
    party, foes = [caster("CLERIC", 9, "raise-dead")], [monster("zombie", hp=9)]
    assert played(party, foes, casts("finger of death"), [1]).result.monster_deaths == 1


def test_a_shell_stops_a_spell_that_is_left_to_the_referee():
    answer = played(
        [caster("MAGIC_USER", 12, "animate-dead", **under("ANTI_MAGIC"))], [ORC], casts("animate dead")
    )
    steps = [step.text for step in answer.steps if "Animate Dead" in step.text]
    assert steps == ["Mia casts Animate Dead.", "The caster’s anti-magic shell stops Animate Dead."]
    assert not answer.result.party.combatants[0].character.memorized


def test_a_cure_that_could_harm_other_foes_goes_to_the_friend_of_that_name():
    party = [caster("CLERIC", 6, "cure-disease"), ORC | under("DISEASED")]
    assert (
        not played(party, [ORCS], casts("cure disease", target="Orc")).result.party.combatants[1].conditions
    )


@pytest.mark.parametrize(
    ("id", "plural"),
    [
        ("orc", "orcs"),
        ("dire-wolf", "Dire wolves"),
        ("harpy", "harpies"),
        ("lizard-man", "lizard men"),
        ("giant-leech", "giant leeches"),
        ("giant-rat", "Rats géants"),
        ("camel", "chameaux"),
        ("war-horse", "chevaux de guerre"),
    ],
)
def test_a_group_answers_to_its_plural(id, plural):
    fight = fight_of([BRAN], [monster(id, hp=3, count=2)])["fight"]
    kept = bx.give_order({"fight": fight, "order": does("WAIT", plural)}).result.fight.orders
    assert [each.who for each in kept] == [plural]
