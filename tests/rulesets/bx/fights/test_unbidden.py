"""With no order, no one spends a round on what cannot work while something else can."""

import pytest

from arbitre import bx
from tests.rulesets.bx.builders import IDLE, STILL, adventurer, caster, does, fight_of, monster, under

ORC = monster("orc", hp=30)
SWORD = {"weapons": ["SWORD"]}
TAM = {"character": adventurer(level=4, hp=60, name="Tam"), "behind": 10}


def story(*sides_and_orders, **fields):
    played = bx.combat_round(fight_of(*sides_and_orders, **fields), seed="1")
    return " ".join(step.text for step in played.steps if step.rule != "bx.named-monsters")


def test_a_monster_with_no_one_to_strike_uses_a_power():
    foes = [monster("gorgon", hp=30)]
    assert "breath" in story([adventurer(**under("INVISIBLE")), TAM], foes, STILL, meters=0, abreast=1)
    assert "breath" not in story([adventurer(), TAM], foes, STILL, meters=0, abreast=1)


@pytest.mark.parametrize(("meters", "shoots"), [(2, True), (1, False)])
def test_it_shoots_past_the_unseen_only_if_it_has_room(meters, shoots):
    party = [adventurer(**under("INVISIBLE")), TAM]
    assert (
        "spikes" in story(party, [monster("manticore", hp=30)], STILL, meters=meters, abreast=1)
    ) is shoots


@pytest.mark.parametrize(("kind", "closes"), [("BLIND", True), ("WEAK", True), ("BLESSED", False)])
def test_a_magic_user_stays_back_only_for_a_friend_who_can_strike(kind, closes):
    party = [adventurer(**under(kind)), caster("MAGIC_USER", 1)]
    assert ("Mia moves" in story(party, [ORC], IDLE, meters=10)) is closes


@pytest.mark.parametrize(
    ("friend", "own", "given"),
    [
        (adventurer(equipment=SWORD), [], [1, 0]),
        (adventurer(equipment=SWORD), ["MACE"], [0, 1]),
        (adventurer(equipment=SWORD, **under("BLIND")), [], [0, 0]),
        (adventurer(), [], [0, 0]),
        (monster("wolf", hp=9), [], [0, 0]),
        (monster("veteran", hp=9), [], [1, 0]),
    ],
)
def test_striking_goes_to_one_who_wields_a_weapon(friend, own, given):
    party = [friend, caster("CLERIC", 6, "striking", equipment={"weapons": own})]
    after = bx.combat_round(fight_of(party, [ORC], IDLE, meters=60), seed="1").result.fight.party.combatants
    kinds = [[each.kind for each in (one.character or one).conditions] for one in after]
    assert [each.count("STRIKING") for each in kinds] == given


@pytest.mark.parametrize(("armor", "casts"), [("PLATE_MAIL", False), ("CHAINMAIL", True)])
def test_shield_is_cast_only_if_it_betters_the_armour(armor, casts):
    elf = caster("ELF", 1, "shield", equipment=SWORD | {"armor": armor, "shield": True})
    assert ("casts" in story([elf], [ORC], IDLE, meters=10)) is casts


@pytest.mark.parametrize(("foe", "casts"), [("wolf", False), ("orc", True), ("lesser-air-elemental", True)])
def test_a_ward_is_cast_only_against_foes_whom_it_hinders(foe, casts):
    cleric = caster("CLERIC", 2, "protection-from-evil", alignment="NEUTRAL")
    assert ("casts" in story([cleric], [monster(foe, hp=30)], IDLE, meters=10)) is casts


@pytest.mark.parametrize("cornered", [False, True])
def test_fear_is_not_cast_on_the_cornered(cornered):
    cleric = caster("CLERIC", 2, {"id": "remove-fear", "reversed": True}, alignment="CHAOTIC")
    assert ("casts" in story([cleric], [ORC], IDLE, theirs={"cornered": cornered})) is not cornered


@pytest.mark.parametrize("action", ["MISSILE", "MELEE"])
def test_an_attack_on_the_helpless_is_told_once(action):
    archer, foes = adventurer(equipment={"weapons": ["LONG_BOW", "SWORD"]}), [ORC | under("PARALYZED")]
    assert story([archer], foes, does(action, target="Orc")).count("Bran attacks") == 1


@pytest.mark.parametrize(("ground", "passes"), [({}, True), ({"abreast": 1}, False)])
def test_an_invisible_scout_bars_the_way_only_by_filling_it(ground, passes):
    told = story([adventurer(**under("INVISIBLE")), TAM], [ORC], STILL, meters=1, **ground)
    assert ("Orc attacks Tam" in told) is passes


@pytest.mark.parametrize("spell", ["light", "continual-light"])
def test_darkness_blinds_a_lit_foe_and_ends_its_light_only_by_order(spell):
    mia, foes = caster("MAGIC_USER", 3, {"id": spell, "reversed": True}), [ORC | under("LIT", cause="Light")]
    assert "Orc is blind" in story([mia], foes, IDLE)
    order = {"who": "Mia", "spell": spell.replace("light", "darkness"), "target": "Orc"}
    assert "no longer lit" in story([mia], foes, IDLE, order)


def test_a_beast_with_no_attack_leaves_the_front_rank_to_others():
    party = [monster("draft-horse", hp=9), adventurer(equipment=SWORD)]
    told = story(party, [ORC], IDLE, meters=8, abreast=1)
    assert "horse moves" not in told
    assert "Bran attacks" in told


def test_a_magic_user_does_not_wait_for_it():
    assert "Mia moves" in story(
        [monster("draft-horse", hp=9), caster("MAGIC_USER", 1)], [ORC], IDLE, meters=8
    )


@pytest.mark.parametrize("ground", [{}, {"meters": 8}])
@pytest.mark.parametrize(
    ("kind", "fields", "shoots"),
    [("BLESSED", {}, True), ("MISSILE_PROOF", {}, False), ("MISSILE_PROOF", {"weaponBonus": 1}, True)],
)
def test_a_monster_puts_down_a_bow_that_cannot_wound(ground, kind, fields, shoots):
    ogre = monster("ogre", hp=20, weapon="SHORT_BOW", modifier=10, **fields)
    told = story([adventurer(hp=40, **under(kind))], [ogre], STILL, **ground)
    assert ("(1d6" if shoots else "(1d10") in told


def test_an_order_still_makes_it_shoot():
    party, foes = [adventurer(**under("MISSILE_PROOF"))], [ORC | {"weapon": "SHORT_BOW", "modifier": 10}]
    assert "immune" in story(party, foes, STILL, does("MISSILE", "Orc"), meters=8)


@pytest.mark.parametrize(("behind", "deed"), [(10, "Orc attacks Tam"), (40, "Orc moves")])
def test_an_archer_does_not_stand_idle_for_an_invisible_scout_in_range(behind, deed):
    party = [adventurer(**under("INVISIBLE")), TAM | {"behind": behind}]
    assert deed in story(party, [ORC | {"weapon": "SHORT_BOW"}], STILL, meters=20)


def test_with_no_meters_the_front_rank_follows_the_list():
    party = [monster("draft-horse", hp=9), adventurer(equipment=SWORD)]
    assert "Bran attacks" not in story(party, [ORC], IDLE, abreast=1)
    assert "Bran attacks" in story(party[::-1], [ORC], IDLE, abreast=1)


def test_one_who_finishes_off_the_helpless_draws_what_can_wound_them():
    party = [adventurer(equipment={"weapons": ["SWORD", "SILVER_DAGGER"]})]
    assert "The blow deals" in story(party, [monster("werewolf", hp=20, **under("PARALYZED"))], does("MELEE"))


def test_so_does_a_monster_with_a_bow():
    party = [adventurer(hp=40, conditions=[{"kind": "MISSILE_PROOF"}, {"kind": "PARALYZED"}])]
    assert "The blow deals" in story(party, [ORC | {"weapon": "SHORT_BOW"}], meters=8)
