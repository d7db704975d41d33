"""With no order, a monster spends its blows, shots and powers where they can do something."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import IDLE, STILL, adventurer, does, fight_of, monster, under

TAM = adventurer(level=4, hp=60, name="Tam")
ARCHER = adventurer(equipment={"weapons": ["LONG_BOW", "SWORD"]})


def bran(kind, behind=0):
    return {"character": adventurer(level=4, hp=60, **under(kind)), "behind": behind}


def story(*sides_and_orders, **fields):
    played = bx.combat_round(fight_of(*sides_and_orders, **fields), seed="1")
    return " ".join(step.text for step in played.steps if step.rule != "bx.named-monsters")


@pytest.mark.parametrize(
    ("attacker", "opposite", "struck"),
    [
        ("veteran", "wight", "Orc"),
        ("carcass-crawler", "skeleton", "Orc"),
        ("ghoul", "gargoyle", "Gargoyle"),
        ("veteran", "zombie", "Zombie"),
    ],
)
def test_a_blow_goes_to_a_foe_on_whom_it_tells(attacker, opposite, struck):
    told = story([monster(attacker, hp=9)], [monster(opposite, hp=30), monster("orc", hp=30)], IDLE)
    assert told.split(" attacks ")[1].startswith(struck)


def test_an_order_keeps_a_blow_on_the_immune():
    foes, order = [monster("wight", hp=9), monster("orc", hp=4)], does("MELEE", "Veteran", target="Wight")
    assert "attacks Wight" in story([monster("veteran", hp=9)], foes, IDLE, order)


@pytest.mark.parametrize(("shooter", "struck"), [("manticore", "Tam"), ("stone-giant", "Bran")])
def test_only_a_boulder_goes_to_one_who_is_proof_against_missiles(shooter, struck):
    told = story([bran("MISSILE_PROOF"), TAM], [monster(shooter, hp=30)], STILL, meters=40)
    assert told.split(" attacks ")[1].startswith(struck)


def test_an_arrow_passes_over_one_who_is_proof_against_missiles():
    foes = [monster("medium", hp=4, **under("MISSILE_PROOF")), monster("orc", hp=4)]
    assert "Bran attacks Orc" in story([ARCHER], foes, IDLE, does("MISSILE"), meters=20)


@pytest.mark.parametrize(
    ("id", "used"), [("manticore", "spikes"), ("stone-giant", "rock"), ("red-dragon", "breath")]
)
def test_a_monster_behind_a_full_rank_attacks_from_afar(id, used):
    foes = [monster("orc", hp=4), monster(id, hp=30, behind=1.5)]
    assert used in story([TAM], foes, STILL, meters=1.5, abreast=1)


@pytest.mark.parametrize("id", ["devil-swine", "dryad", "white-dragon"])
def test_no_power_is_spent_just_for_the_charmed(id):
    assert " uses " not in story([bran("CHARMED", -59), TAM], [monster(id, hp=20)], STILL, meters=60)


def test_no_volley_is_spent_on_the_unseen():
    told = story([bran("INVISIBLE")], [monster("manticore", hp=20)], STILL, meters=40)
    assert "spikes" not in told
    assert "closer" in told


def test_an_archer_closes_on_one_who_is_proof_against_missiles():
    foes = [monster("medium", hp=4, **under("MISSILE_PROOF"))]
    assert "Bran moves" in story([ARCHER], foes, IDLE, meters=10)


@pytest.mark.parametrize(("id", "deaths"), [("carcass-crawler", 0), ("rust-monster", 0), ("wight", 1)])
def test_only_a_monster_that_can_kill_goes_on_against_the_helpless(id, deaths):
    sides = fight_of([bran("PARALYZED")], [monster(id, hp=9)])["fight"]
    result = bx.fight({"fight": sides}, seed="1").result
    assert (result.party_deaths, result.fight.round) == (deaths, 4 * deaths)


SPAT_AT = {"character": adventurer(**under("BLIND", cause="Spitting cobra"))}
SKELETON = monster("skeleton", hp=8)


@pytest.mark.parametrize(
    ("party", "fields", "spits"),
    [
        ([TAM], {}, True),
        ([SPAT_AT], {}, False),
        ([bran("BLIND")], {}, False),
        ([SKELETON], {}, False),
        ([bran("MISSILE_PROOF")], {}, False),
        ([SKELETON, TAM], {}, True),
        ([SKELETON, TAM], {"target": 0}, False),
        ([SKELETON, {"character": TAM, "behind": 9}], {}, False),
    ],
)
def test_a_cobra_opens_by_spitting_only_if_that_could_blind(party, fields, spits):
    told = story(party, [monster("spitting-cobra", hp=4, **fields)], STILL, meters=1)
    assert "cobra attacks" in told
    assert ("spray" in told) is spits


def test_an_order_still_makes_it_spit():
    order = {"who": "monsters", "attack": "SPRAY"}
    assert "spray" in story([SKELETON], [monster("spitting-cobra", hp=4)], STILL, order)


def test_no_volley_is_spent_on_one_who_is_proof_against_missiles():
    told = story([bran("MISSILE_PROOF")], [monster("manticore", hp=20)], STILL, meters=40)
    assert "spikes" not in told
    assert "closer" in told


def test_a_dragon_breathes_first_even_on_the_immune():
    assert "breath" in story([monster("fire-giant", hp=50)], [monster("red-dragon", hp=40)], STILL)


@pytest.mark.parametrize(("sword", "rises"), [("sword-plus-1-flaming", False), ("sword-plus-1", True)])
def test_a_troll_slain_asleep_by_a_flaming_blade_stays_dead(sword, rises):
    foes, order = [monster("troll", hp=30, **under("ASLEEP")), SKELETON], does("MELEE", target="Troll")
    played = bx.combat_round(fight_of([adventurer(items=[{"id": sword}])], foes, IDLE, order), seed="1")
    troll = played.result.fight.monsters.combatants[0]
    assert troll.standing == "DEAD"
    assert bool(troll.state and troll.state.rises_in) is rises
