"""Conditions and magic items, where they meet travel, traps, saves and rest."""

import pytest

from arbitre import bx
from tests.referee import played, refused
from tests.rulesets.bx.builders import IDLE, QUIET, adventurer, fight_of, holding, monster, under

DAY = 8640
STATUE = under("PETRIFIED")


def steps_of(resolution):
    return " ".join(step.text for step in resolution.steps)


@pytest.mark.parametrize(
    ("kind", "rounds", "kilometers"),
    [("HASTED", 180, 36), ("FLYING", 600, 36), ("PARALYZED", 120, 36), ("WEAK", 14 * DAY, 18)],
)
def test_only_a_lasting_condition_sets_the_pace_of_a_day(kind, rounds, kilometers):
    day = bx.travel_day({"party": [adventurer(**under(kind, rounds=rounds))]} | QUIET)
    assert day.result.kilometers == kilometers


@pytest.mark.parametrize(("rounds", "meters"), [(29, 36), (30, 72)])
def test_haste_doubles_a_turn_that_it_lasts_half_of(rounds, meters):
    assert bx.dungeon_turn({"party": [adventurer(**under("HASTED", rounds=rounds))]}).result.meters == meters


def test_speed_follows_conditions_in_every_operation():
    assert bx.swim({"character": adventurer(**under("FLYING"))}).result.speed == 18
    for method in ("BASIC", "DETAILED"):
        march = {"party": [{"character": adventurer(**under("WEAK"))}], "method": method}
        assert bx.encumbrance(march).result.speed == 18
    zombie = adventurer(**under("POLYMORPHED", form="zombie"))
    assert bx.dungeon_turn({"party": [zombie]}).result.meters == 18


def test_a_flash_leaves_the_sheet_blind_for_its_turns():
    flash = {"trap": "FLASH_OF_LIGHT", "sprung": True, "character": adventurer()}
    (blind,) = played(bx.spring_trap, flash, [1, 3]).character.conditions
    assert (blind.kind, blind.rounds) == ("BLIND", 180)
    assert played(bx.spring_trap, flash, 20).character.conditions == ()


def test_a_scythe_swings_at_the_armour_class_of_a_shield_spell():
    scythe = {"trap": "SCYTHE", "sprung": True, "thac0": 19, "character": adventurer(**under("SHIELDED"))}
    assert played(bx.spring_trap, scythe, 14).avoided
    assert played(bx.spring_trap, scythe, [15, 2]).damage == 2


def test_sapped_strength_counts_at_a_door_and_not_with_a_bow():
    lost = [{"kind": "SAPPED", "attack": -1, "damage": -1}, {"kind": "SAPPED"}]
    sheet = adventurer(abilities={"strength": 9}, conditions=lost, equipment={"weapons": ["SHORT_BOW"]})
    assert not played(bx.open_door, {"character": sheet}, 2).opened
    assert not played(bx.ability_check, {"character": sheet, "ability": "STRENGTH"}, 8).success
    assert played(bx.ability_check, {"character": sheet, "ability": "STRENGTH"}, 7).success
    shot = played(bx.attack, {"character": sheet, "armorClass": 9}, [10, 4])
    assert (shot.total, shot.damage) == (10, 4)


def test_one_just_raised_uses_no_class_ability():
    thief, cleric = (adventurer(of_class, **under("WEAK")) for of_class in ("THIEF", "CLERIC"))
    assert refused(bx.thief_skill, {"character": thief, "skill": "HIDE"}) == "bx.condition"
    assert refused(bx.open_door, {"character": thief, "door": "LOCKED"}) == "bx.door-state"
    assert refused(bx.turn_undead, {"character": cleric, "hitDice": "1"}) == "bx.condition"
    skeleton = monster("skeleton", hp=4)
    assert not bx.combat_round(fight_of([cleric], [skeleton], IDLE)).draws
    order = {"who": "Bran", "action": "TURN_UNDEAD"}
    assert refused(bx.combat_round, fight_of([cleric], [skeleton], order, IDLE)) == "bx.condition"


@pytest.mark.parametrize(
    ("state", "hp"),
    [
        (STATUE, 1),
        (under("DISEASED"), 1),
        (under("DISEASED", rounds=57), 4),
        (under("WEAK", rounds=1, bedRest=True), 1),
        (under("WEAK"), 8),
    ],
)
def test_a_ring_regenerates_only_while_magic_can_heal(state, hp):
    sheet = holding("ring-of-regeneration", **state) | {"hp": 1}
    assert bx.dungeon_turn({"party": [sheet], "activity": "STAY"}).result.party[0].hp == hp


def test_a_statue_neither_eats_nor_earns_nor_suffers():
    bitten = adventurer(conditions=[{"kind": "PETRIFIED"}, {"kind": "POISONED", "fatal": True, "rounds": 60}])
    day = bx.travel_day({"party": [adventurer(), bitten], "journey": {"rations": 5}} | QUIET).result
    assert (day.journey.rations, day.party[1].hp) == (4, 8)
    party = [{"character": adventurer()}, {"character": bitten}]
    assert bx.award_experience({"party": party, "treasureGp": 100}).result.share == 100
    assert refused(bx.energy_drain, {"character": bitten}) == "bx.condition"


@pytest.mark.parametrize(("rounds", "left"), [(57, [7]), (51, [1]), (50, [])])
def test_poison_can_be_undone_for_ten_rounds_after_a_death_within_a_turn(rounds, left):
    turn = bx.dungeon_turn({"party": [adventurer(**under("POISONED", fatal=True, rounds=rounds))]})
    assert [each.rounds for each in turn.result.party[0].conditions] == left


def test_rest_is_slow_only_while_a_disease_lasts():
    sheet = adventurer(hp=30, **under("DISEASED", rounds=2 * DAY)) | {"hp": 1}
    assert played(bx.heal, {"character": sheet, "days": 5}, [3, 3, 3, 3]).healed == 12


def test_a_wound_breaks_concentration():
    hurt = bx.damage({"character": adventurer(**under("CONCENTRATING")), "damage": "1"})
    assert hurt.result.character.conditions == ()


def test_a_form_saves_as_the_monster_does():
    harpy = adventurer(abilities={"wisdom": 18}, **under("POLYMORPHED", form="harpy"))
    assert played(bx.save, {"character": harpy, "category": "SPELLS"}, 10).total == 12


def test_a_step_says_what_is_not_counted():
    sheet = holding("ring-of-fire-resistance", **under("WARDED"))
    for said in (
        steps_of(bx.save({"character": sheet, "category": "BREATH"})),
        steps_of(bx.group_save({"group": [{"character": sheet}], "category": "BREATH"})),
    ):
        assert "A resistance is not counted" in said
        assert "A ward is not counted" in said
    assert "A resistance is not counted" in steps_of(bx.damage({"character": sheet, "damage": "1"}))
    assert "not counted" not in steps_of(bx.save({"character": adventurer(), "category": "BREATH"}))


def test_a_shining_sword_gives_the_party_away_as_a_torch_does():
    def steps(sheet):
        return steps_of(bx.encounter({"characters": [sheet], "foes": [monster("orc", hp=4)]}, seed="0"))

    assert steps(holding("sword-plus-1-light")) == steps(holding(lightTurns=3)) != steps(holding())


def test_half_an_hour_of_haste_does_not_outrun_a_day_of_pursuit():
    chase = {"party": [adventurer(**under("HASTED", rounds=180))], "pursuers": 4, "pursuerSpeed": 45}
    assert played(bx.wilderness_pursuit, chase, 1).outcome == "CAUGHT"
