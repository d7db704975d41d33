"""Each part of a monster's power or rider is used or refused, and its harm is made of what the reference says."""

import pytest

from arbitre import bx
from arbitre.errors import BadInput
from tests.referee import case, cases
from tests.rulesets.bx.builders import HIT, IDLE, STILL, adventurer, does, fight_of, monster, us

ROUND = bx.combat_round
ADA, BO = adventurer(name="Ada"), adventurer(name="Bo")
ONCE = {"form": "AURA", "once": True, "effect": {"area": True, "damage": "1"}}
SAPS = {"form": "AURA", "effect": {"condition": {"kind": "SAPPED"}}}


def own(**fields):
    return {"monster": {"name": "It", "hitDice": "1", "armorClass": 9, "attacks": []} | fields, "hp": 1}


def riding(**effect):
    return own(attacks=[{"riders": [{"effect": effect}]}])


def radiating(**effect):
    return own(powers=[{"effect": effect}])


@pytest.mark.parametrize(
    ("foe", "field"),
    [
        (riding(area=True, damage="1"), "effect.area"),
        (riding(damagePerLevel="1d6"), "effect.damagePerLevel"),
        (radiating(attackRoll=True, damage="1"), "effect.attackRoll"),
        (radiating(aim="ALLY", heal="1"), "effect.aim"),
        (radiating(condition={"kind": "BLIND"}, duration={"perLevel": 1}), "effect.duration.perLevel"),
        (own(powers=[ONCE | {"effect": {"damage": "1"}}]), "powers.0.once"),
        (own(powers=[ONCE, ONCE | {"form": "SONG"}]), "powers.1.once"),
        (own(alternatives=[{"power": ONCE}]), "power.once"),
    ],
)
def test_what_would_be_ignored_is_refused(foe, field):
    with pytest.raises(BadInput, match=field):
        ROUND(fight_of([ADA], [foe]))


def test_a_charm_that_rides_on_a_hit_ends_with_its_monster():
    charmer = riding(condition={"kind": "CHARMED"})
    charmed = ROUND(fight_of([ADA, BO], [charmer], STILL), faces=[HIT]).result
    assert charmed.party.combatants[0].standing == "DISABLED"
    freed = ROUND({"fight": charmed.fight, "orders": [does("MELEE", "Bo")]}, faces=[6, 1, HIT, 1]).result
    assert freed.party.combatants[0].character.conditions == ()


@pytest.mark.parametrize("id", ["grey-ooze", "ochre-jelly"])
def test_a_troll_does_not_regain_what_an_ooze_s_acid_takes(id):
    held = ROUND(fight_of([monster("troll", hp=30)], [monster(id, hp=9)], STILL), faces=[HIT, 1, 1]).result
    burnt = ROUND({"fight": held.fight, "orders": [STILL, IDLE]}, faces=[6, 1, 3, 4]).result
    assert burnt.party.combatants[0].state.lasting_damage == 3 + 4


# fmt: off
test_powers = cases(
    case("a power takes as many as its hit dice allow", "", ROUND,
         fight_of([ADA, BO], [radiating(hitDice="2", condition={"kind": "ASLEEP"})], STILL, IDLE), [],
         {us(0, "standing"): "DISABLED", us(1, "standing"): "DISABLED"}),
    case("an aura that saps Strength 9 to 8 costs a point in melee", "", ROUND,
         fight_of([ADA | {"abilities": {"strength": 9}}], [own(powers=[SAPS])], STILL, IDLE), [],
         {us(0, "character.conditions.0.attack"): -1}),
    case("a bronze golem's fist deals 3d10, and 1d10 of heat", "", ROUND,
         fight_of([monster("frost-giant", hp=40)], [monster("bronze-golem", hp=9)], STILL), [HIT, 1, 2, 3, 4],
         {us(0, "hp"): 30}),
    case("which a fire giant ignores", "", ROUND,
         fight_of([monster("fire-giant", hp=40)], [monster("bronze-golem", hp=9)], STILL), [HIT, 1, 2, 3],
         {us(0, "hp"): 34}),
    case("troglodytes try to kill all whom they meet", "", bx.encounter,
         {"characters": [ADA], "foes": [monster("troglodyte", hp=9)], "meters": 9, "party": "AWARE",
          "monsters": "AWARE"}, [6, 1], {"attitude": "ATTACKS"}),
)
# fmt: on


def test_a_power_that_takes_one_foe_goes_to_the_foe_opposite():
    hounds, breathe = [monster("hellhound", hp=9, count=2)], {"who": "monsters", "attack": "BREATH"}
    faces = [1, 1, 1, 1, 2, 2, 2, 1]
    spread = ROUND(fight_of([ADA, BO], hounds, STILL, breathe), faces=faces).result
    assert [each.character.hp for each in spread.party.combatants] == [8 - 3, 8 - 6]
    aimed = ROUND(fight_of([ADA, BO], hounds, STILL, breathe | {"target": "Bo"}), faces=[1] * 8).result
    assert [each.character.hp for each in aimed.party.combatants] == [8, 8 - 6]


def test_it_is_not_wasted_on_the_immune():
    party = [monster("skeleton", hp=4), ADA]
    after = ROUND(fight_of(party, [monster("dryad", hp=9)], STILL), faces=[1]).result
    assert [each.standing for each in after.party.combatants] == ["FIGHTING", "DISABLED"]


@pytest.mark.parametrize(("darkness", "hp"), [({}, 8), ({"rounds": 9}, 7)])
def test_only_infravision_aims_a_monster_s_magic_into_darkness(darkness, hp):
    hidden = ADA | {"conditions": [{"kind": "DARKENED"} | darkness]}
    after = ROUND(fight_of([hidden], [radiating(meters=30, damage="1")], STILL, IDLE), faces=[]).result
    assert after.party.combatants[0].character.hp == hp


def test_a_hold_takes_up_only_the_attack_that_made_it():
    def gripping(form, damage):
        hold = {"kind": "GRABBED", "damageEachRound": damage}
        return {"form": form, "riders": [{"effect": {"condition": hold}}]}

    crab = own(attacks=[gripping("CLAW", "1"), gripping("TAIL", "2")])
    held = ROUND(fight_of([ADA], [crab], STILL), faces=[HIT, 1]).result
    twice = ROUND({"fight": held.fight, "orders": [STILL]}, faces=[6, 1, HIT]).result
    assert [each.damage_each_round for each in twice.party.combatants[0].character.conditions] == ["1", "2"]


@pytest.mark.parametrize(
    ("victim", "ignored"),
    [
        ("skeleton", {"condition": {"kind": "PARALYZED"}}),
        ("skeleton", {"drains": 1}),
        ("doppelganger", {"condition": {"kind": "ASLEEP"}}),
    ],
)
def test_one_who_ignores_a_part_of_an_effect_still_takes_its_damage(victim, ignored):
    party = [monster(victim, hp=8)]
    after = ROUND(fight_of(party, [radiating(damage="3", **ignored)], STILL, IDLE), faces=[])
    (hit,) = after.result.party.combatants
    assert (hit.hp, hit.standing, hit.conditions) == (8 - 3, "FIGHTING", ())
    assert any("only in part" in step.text for step in after.steps)


def test_a_resistance_counts_in_the_save_against_a_choking_cloud():
    cloud = [{"kind": "CHOKING", "element": "GAS", "rounds": 2}, {"kind": "RESISTANT", "element": "GAS"}]
    round = fight_of([ADA | {"conditions": cloud}], [own()], STILL, IDLE)
    # A level 1 fighter saves against death on 12.
    assert [ROUND(round, faces=[face]).result.party_deaths for face in (9, 10)] == [1, 0]
