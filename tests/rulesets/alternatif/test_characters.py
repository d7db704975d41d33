"""Sheets and the scores that follow from them."""

import pytest

from arbitre import alternatif
from tests.referee import played, refused, table
from tests.rulesets.alternatif.sheets import after, bad_field, exhausted, pools, randall, rule


@rule("hit-point-pools", "endurance-per-level")
def test_each_level_adds_its_hit_die_and_the_constitution_bonus():
    sheet = played(
        alternatif.create_character, {"level": 3, "hitDie": 8, "constitution": 15}, [8, 1, 4]
    ).target
    assert (sheet.endurance, sheet.max_endurance, sheet.body, sheet.hit_points) == (19, 19, 6, 25)


def test_a_level_never_lowers_endurance():
    sheet = played(alternatif.create_character, {"level": 2, "hitDie": 4, "constitution": 5}, [4, 1]).target
    assert sheet.max_endurance == 1


@rule("endurance-per-level")
def test_a_new_level_raises_endurance_and_never_body_points():
    sheet = after(alternatif.gain_level, randall(hitDie=10, endurance=20), [7])
    assert (sheet["level"], sheet["maxEndurance"], pools(sheet)) == (6, 35, (31, 6))


def test_a_level_gained_while_exhausted_adds_the_rested_bonus_to_full_endurance():
    sheet = after(alternatif.gain_level, exhausted(SLEEP=2) | {"hitDie": 10}, [7])
    assert (sheet["maxEndurance"], sheet["currentMaxEndurance"], sheet["endurance"]) == (35, 29, 10)


@rule("health-state")
@pytest.mark.parametrize(
    ("body", "condition"),
    [
        (6, "INTACT"),
        (5, "WOUNDED"),
        (1, "WOUNDED"),
        (0, "DISABLED"),
        (-1, "COMA"),
        (-10, "COMA"),
        (-11, "DEAD"),
    ],
)
def test_body_points_alone_give_the_condition(body, condition):
    assert after(alternatif.examine, {"endurance": 0, "body": body})["condition"] == condition


@rule("healing-index")
@pytest.mark.parametrize(
    ("hit_points", "constitution", "index"), [(30, 18, 5), (30, 16, 5), (30, 15, 5), (30, 14, 4), (7, 5, 2)]
)
def test_the_healing_index_is_a_rounded_tenth_and_at_least_2(hit_points, constitution, index):
    sheet = {"endurance": 0, "maxEndurance": hit_points - 6, "constitution": constitution}
    assert after(alternatif.examine, sheet)["healingIndex"] == index


@rule("healing-dc")
def test_the_healing_dc_rises_as_body_points_fall():
    sheets = [{"endurance": 0, "body": body} for body in range(6, -12, -1)]
    dcs = [played(alternatif.examine, {"target": sheet}).healing_dc for sheet in sheets]
    assert dcs == [None, 20, 20, 24, 24, 28, 28, *[32] * 5, *[36] * 5, None]


@rule("resource-threshold", "resource-bonus-sorcerer", "resource-bonus-folk-healer")
def test_the_resource_threshold_is_4_with_wisdom_and_the_bonus_of_a_gift():
    def threshold(**traits):
        return after(alternatif.examine, randall(**traits))["resourceThreshold"]

    assert [threshold(wisdom=wisdom) for wisdom in (1, 9, 14)] == [0, 3, 6]
    assert [threshold(sorcerer=True, level=level) for level in (1, 9, 20)] == [7, 16, 34]
    assert threshold(folkHealerDegree=5, level=12) == 6


def test_table_9_is_served_as_printed():
    rows = table("alternatif.resource-bonuses")
    assert [row["sorcerer"] for row in rows] == [*range(3, 11), *range(12, 31, 2)]
    assert [row["folkHealer"] for row in rows] == [0, 0, 1, 1, *range(2, 16)]


@rule("death")
def test_nothing_more_can_happen_to_the_dead():
    assert (
        refused(alternatif.damage, {"target": {"endurance": 0, "body": -11}, "damage": 1})
        == "alternatif.death"
    )


@pytest.mark.parametrize(
    ("sheet", "field"),
    [
        (randall(clock={"timers": [{"cycle": "DAY", "seconds": 86401}]}), "clock.timers.0.seconds"),
        (randall(endurance=25), "endurance"),
        (exhausted(SLEEP=2) | {"endurance": 20}, "endurance"),
        (exhausted(SLEEP=19), "constitutionLosses"),
        (randall(resources=5), "resources"),
        ({"endurance": 3, "resources": 1}, "wisdom"),
        (randall(wounds=[{"points": 2}]), "wounds.0.healsAt"),
        (randall(mutilations=[{"name": "Arm", "lostLimb": True}]), "body"),
        (randall(sorcerer=True, folkHealerDegree=2), "folkHealerDegree"),
        (randall(saves={"fortitude": "WEAK", "reflex": "MEDIUM", "mental": "WEAK"}), "saves.fortitude"),
    ],
)
def test_a_sheet_that_contradicts_itself_is_refused(sheet, field):
    assert bad_field(alternatif.examine, {"target": sheet}) == f"target.{field}"


def test_a_count_that_is_full_is_named():
    giant = randall(maxEndurance=10_000, hitDie=10)
    assert bad_field(alternatif.gain_level, {"target": giant}) == "target.maxEndurance"
    tireless = randall(clock={"cantripsToday": 1000})
    assert bad_field(alternatif.cantrip, {"target": tireless}) == "target.clock.cantripsToday"


@rule("coma")
def test_a_sheet_in_a_coma_is_read_without_its_endurance():
    assert pools(after(alternatif.examine, {"endurance": 3, "body": -1})) == (0, -1)
    assert pools(after(alternatif.examine, {"endurance": 3, "body": 0})) == (3, 0)


def test_a_rule_names_the_field_that_it_misses():
    hexed = {"target": randall(level=None), "curse": {"name": "Wax doll", "constitutionPerDay": 1}}
    assert bad_field(alternatif.lay_curse, hexed) == "target.level"
    assert bad_field(alternatif.poultice, {"target": {"endurance": 3}}) == "target.maxEndurance"
    assert (
        bad_field(alternatif.resist, {"target": randall(wisdom=None), "danger": "CHARM"}) == "target.wisdom"
    )
