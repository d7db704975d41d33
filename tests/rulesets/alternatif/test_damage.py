"""Blows, falls, immersion and spells."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from arbitre import alternatif
from arbitre.engine import dump
from tests.referee import played
from tests.rulesets.alternatif.sheets import HAEMORRHAGE, after, bad_field, later, pools, randall, rule

SLASHES = {
    "rows": [
        {
            "column": "FOUR_OR_THREE",
            "lowest": 1,
            "highest": 20,
            "effect": {"name": "Bruised arm", "penalty": 2},
        },
        {"column": "TWO_OR_ONE", "lowest": 21, "highest": 30, "effect": HAEMORRHAGE},
    ]
}
ACID = {"body": "1d3", "endurance": "3d6", "damageType": "ACID"}


def struck(endurance, body, faces, **blow):
    return played(alternatif.damage, {"target": {"endurance": endurance, "body": body}, **blow}, faces)


def fallen(endurance, meters, faces, **drop):
    return played(alternatif.fall, {"target": {"endurance": endurance}, "meters": meters, **drop}, faces)


def blasted(faces, target=None, **spell):
    return played(alternatif.spell_damage, {"target": target or randall(), **spell}, faces)


def rolls(result):
    return [(effect.body_points, effect.roll) for effect in result.critical_effects]


@rule("wear-damage")
def test_endurance_absorbs_damage_until_it_runs_out():
    first = after(alternatif.damage, {"endurance": 7}, damage=5)
    assert pools(first) == (2, 6)
    assert pools(after(alternatif.damage, first, [50], damage=5)) == (0, 3)


@rule("critical-effect", "bleeding", "coma", "death")
def test_two_sword_cuts_bleed_a_fighter_into_a_coma_and_to_death():
    cut = {"damageType": "SLASHING", "effectTable": SLASHES}
    bruised = after(alternatif.damage, {"endurance": 2}, [14], damage=4, **cut)
    assert (pools(bruised), bruised["penalty"], bruised["bleeding"]) == ((0, 4), 2, False)
    opened = after(alternatif.damage, bruised, [30], damage=3, **cut)
    assert (opened["body"], opened["penalty"], opened["bleeding"]) == (1, 6, True)
    fainted = later(opened, "1 rounds", [2])
    assert (fainted["body"], fainted["condition"]) == (-1, "COMA")
    dead = later(fainted, "1 hours", [2, 2, 2, 2, 1, 1])
    assert (dead["body"], dead["condition"], dead["causeOfDeath"]) == (-11, "DEAD", "WOUNDS")


@rule("critical-effect")
@pytest.mark.parametrize(
    ("body", "column"),
    [
        *[(5, "FIVE"), (4, "FOUR_OR_THREE"), (3, "FOUR_OR_THREE"), (2, "TWO_OR_ONE"), (1, "TWO_OR_ONE")],
        *[(0, "ZERO"), (-1, "BELOW_ZERO"), (-10, "BELOW_ZERO")],
    ],
)
def test_the_column_is_that_of_the_body_points_left(body, column):
    rolled = played(alternatif.roll_effect, {"bodyPoints": body, "damageType": "FIRE"}, [77])
    assert (rolled.table, rolled.column, rolled.roll, rolled.effect) == ("FIRE", column, 77, None)


@pytest.mark.parametrize(("roll", "name"), [(20, None), (21, "Open flank"), (30, "Open flank"), (31, None)])
def test_a_callers_table_gives_only_the_effects_that_it_holds(roll, name):
    effect = played(alternatif.roll_effect, {"bodyPoints": 2, "effectTable": SLASHES}, [roll]).effect
    assert (effect and effect.name) == name


def test_a_table_whose_rows_overlap_is_refused():
    doubled = {"rows": SLASHES["rows"] * 2}
    assert bad_field(alternatif.roll_effect, {"bodyPoints": 2, "effectTable": doubled}) == "effectTable.rows"


@rule("critical-effect")
def test_an_effect_read_from_the_book_is_written_on_its_wound():
    hit = struck(0, 6, [30], damage=4)
    wound = hit.critical_effects[0].wound
    sheet = after(alternatif.record_effect, dump(hit.target), wound=wound, effect=HAEMORRHAGE)
    assert (sheet["bleeding"], sheet["penalty"]) == (True, 4)
    assert (
        bad_field(alternatif.record_effect, {"target": sheet, "wound": 1, "effect": HAEMORRHAGE}) == "wound"
    )


@rule("out-of-combat")
def test_a_blow_to_0_rolls_an_effect_but_bleeding_to_0_does_not():
    assert struck(0, 2, [8], damage=2).critical_effects[0].column == "ZERO"
    bleeding = {"endurance": 0, "body": 1, "wounds": [{"points": 5, "effects": [HAEMORRHAGE]}]}
    assert later(bleeding, "1 rounds", [1])["condition"] == "DISABLED"


@rule("coma")
def test_a_coma_takes_all_the_endurance_left():
    hit = struck(30, 2, [4, 9], damage=1, critical=True)
    assert (pools(hit.target), hit.endurance_lost) == ((0, -1), 30)


@rule("death")
def test_minus_10_is_a_coma_and_the_dead_roll_nothing():
    assert struck(0, -8, [1], damage=2).target.condition == "COMA"
    assert struck(0, -8, [], damage=3).target.condition == "DEAD"


@rule("exceptional-critical", "critical-overlap")
@pytest.mark.parametrize(("d6", "body"), [(4, 2), (5, 2), (6, 1)])
def test_a_natural_20_costs_the_worse_of_its_overflow_and_its_die(d6, body):
    assert pools(struck(4, 6, [d6, 50], damage=4, critical=True).target) == (0, body)


@rule("damage-multiplier")
@pytest.mark.parametrize(("multiplier", "total"), [(2, 10), (3, 15)])
def test_bonuses_are_added_before_multiplying(multiplier, total):
    assert struck(40, 6, [2], dice="1d8", damage=3, multipliers=[multiplier]).endurance_lost == total


@rule("stacked-multipliers", "exceptional-critical")
@pytest.mark.parametrize(("multipliers", "total"), [([3], 20), ([2], 15), ([2, 4], 30), ([1, 3], 20)])
def test_each_multiplier_after_the_best_adds_1_and_none_touches_the_body_die(multipliers, total):
    hit = struck(40, 6, [3, 50], damage=5, multipliers=multipliers, critical=True)
    assert (hit.endurance_lost, hit.body_lost) == (total, 2)


@rule("minor-damage")
def test_minor_damage_never_reaches_body_points():
    assert pools(struck(2, 6, [], damage=9, minor=True).target) == (0, 6)
    both = {"target": {"endurance": 2}, "damage": 1, "minor": True, "critical": True}
    assert bad_field(alternatif.damage, both) == "critical"


@rule("minor-damage")
def test_mosquitoes_wear_endurance_away_and_are_then_no_longer_rolled():
    bitten = randall(endurance=30, maxEndurance=30)
    assert pools(later(bitten, "2 days", [2] * 15, minorDamagePerHour="1d3", wretchedNights=True)) == (0, 6)


@rule("index-damage")
def test_damage_may_be_counted_in_healing_indices():
    assert after(alternatif.damage, randall(), damage=1, indices=2)["endurance"] == 13


@rule("sneak-attack-save", "critical-save-score")
@pytest.mark.parametrize(("faces", "left"), [([13], (17, 6)), ([12, 4, 50], (10, 3))])
def test_a_critical_save_turns_a_sneak_attack_into_a_plain_hit(faces, left):
    assert pools(after(alternatif.sneak_attack, randall(), faces, damage=4, sneakBonus=3, dc=15)) == left


@rule("critical-save-allowed")
def test_a_sneak_attack_on_a_natural_20_allows_no_save_and_doubles_once():
    assert pools(after(alternatif.sneak_attack, randall(), [1], damage=4, dc=0, critical=True)) == (16, 6)


@rule("fall", "fall-critical-save", "fall-wounds")
def test_randall_falls_9_meters_and_sprains_an_ankle():
    drop = fallen(24, 9, [3, 7, 6, 9, 3, 40], criticalSaveBonus=3)
    assert (drop.damage, drop.critical_hits, pools(drop.target), rolls(drop)) == (16, 1, (8, 3), [(3, 40)])
    assert drop.critical_effects[0].table == "FALL"


@rule("fall-wounds")
def test_each_d4_of_a_fall_is_its_own_wound():
    drop = fallen(40, 15, [6, 7, 8, 1, 5, 12, 1, 3, 10, 20])
    assert (drop.critical_hits, rolls(drop)) == (2, [(5, 10), (2, 20)])
    assert [(wound.points, wound.heals_at) for wound in drop.target.wounds] == [(1, 6), (3, 5)]


@pytest.mark.parametrize(("faces", "body"), [([8, 12], 6), ([8, 11, 2, 50], 4), ([5], 6)])
def test_the_save_against_12_may_remove_the_only_critical(faces, body):
    assert fallen(24, 3, faces).target.body == body


@rule("fall")
def test_only_whole_steps_of_3_meters_count():
    assert fallen(24, 2.9, []).damage == 0
    assert fallen(24, 8.9, [1, 2]).damage == 3


@rule("critical-overlap")
@pytest.mark.parametrize(
    ("endurance", "d100s", "effects"), [(7, [9], [(1, 9)]), (8, [9, 8], [(4, 9), (2, 8)])]
)
def test_a_fall_costs_the_worse_of_its_overflow_and_its_d4s(endurance, d100s, effects):
    assert rolls(fallen(endurance, 6, [6, 6, 1, 2, 2, *d100s])) == effects


@rule("collision")
def test_a_collision_is_a_fall_with_the_sheets_critical_save():
    crash = after(alternatif.collision, randall(), [8, 2, 10], dice=2)
    assert pools(crash) == (14, 6)


@pytest.mark.parametrize("endurance", [10, 24])
def test_the_odds_of_a_9_meter_fall_are_exact(endurance):
    expected = Counter()
    for d8s in product(range(1, 9), repeat=3):
        overflow, hits = max(0, sum(d8s) - endurance), sum(face >= 6 for face in d8s)
        for left, chance in ((max(0, hits - 1), Fraction(9, 20)), (hits, Fraction(11, 20))):
            for d4s in product(range(1, 5), repeat=left):
                expected[str(max(overflow, sum(d4s)))] += chance / 8**3 / 4**left
    odds = alternatif.fall.odds({"target": {"endurance": endurance}, "meters": 9}, "bodyLost")
    assert odds.method == "EXACT"
    assert {outcome.value: odds.chance(outcome.value) for outcome in odds.outcomes} == expected


def test_the_odds_of_a_critical_hit_are_exact():
    odds = alternatif.damage.odds({"target": {"endurance": 4}, "damage": 4, "critical": True}, "bodyLost")
    assert (odds.method, odds.chance("4"), odds.chance("5")) == ("EXACT", Fraction(5, 6), Fraction(1, 6))


@rule("immersion", "immersion-effects")
def test_acid_eats_both_pools_apart_and_stops_rolling_endurance_at_0():
    faces = [2, 6, 6, 6, 2, 10, 20, 1, 1, 30]
    bath = played(alternatif.immersion, {"target": {"endurance": 5}, "medium": ACID | {"periods": 2}}, faces)
    assert (pools(bath.target), rolls(bath)) == ((0, 3), [(4, 10), (4, 20), (3, 30)])


def test_an_immersion_ends_with_death():
    bath = played(
        alternatif.immersion, {"target": {"endurance": 0, "body": -9}, "medium": ACID | {"periods": 9}}, [2]
    )
    assert (bath.periods, bath.target.condition) == (1, "DEAD")


@rule("spell-damage", "save-dc-spell")
@pytest.mark.parametrize(("d20", "damage"), [(14, 7), (13, 15)])
def test_a_reflex_save_halves_a_fireball(d20, damage):
    fireball = blasted([d20, 5, 5, 5], damage="3d6", save={"threat": {"spellLevel": 3}})
    assert (fireball.save.dc, fireball.damage, fireball.endurance_lost) == (17, damage, damage)


@rule("spell-damage")
def test_a_spell_may_allow_no_save_or_say_what_a_save_leaves():
    assert blasted([], damage="9").endurance_lost == 9
    assert blasted([16], {"endurance": 9}, damage="6d6", save={"score": 0, "damageIfMade": "0"}).damage == 0


@rule("save-fumble", "spell-critical-effects")
def test_a_natural_1_against_a_fireball_wounds_without_doubling():
    fireball = blasted([1, 4, 3, 11, 22, 33], damage="10", wideArea=True, save={"dc": 2})
    assert (pools(fireball.target), rolls(fireball)) == ((14, 3), [(3, 11), (3, 22), (3, 33)])


@rule("critical-overlap")
def test_a_fumbled_save_and_an_overflow_do_not_add_up():
    assert blasted([1, 3, 50], damage="28", save={}).target.body == 2


@rule("spell-secondary-effect")
def test_clothes_burn_only_after_a_failed_save():
    save = {"sideEffect": "Clothes alight", "burning": {"body": "1", "endurance": "2"}}
    alight = blasted([2, 1, 50], damage="4", save=save)
    assert (alight.side_effect, pools(alight.target)) == ("Clothes alight", (18, 5))
    spared = blasted([20], damage="4", save=save)
    assert (spared.side_effect, pools(spared.target)) == (None, (22, 6))


@rule("indirect-spell")
def test_an_indirect_spell_is_a_collision_or_an_immersion():
    assert pools(blasted([6, 1, 2, 4, 50], collisionDice=2).target) == (17, 2)
    assert pools(blasted([1, 50], medium={"body": "1", "endurance": "30"}).target) == (0, 5)
    assert bad_field(alternatif.spell_damage, {"target": randall(), "collisionDice": 2, "save": {}}) == "save"
    assert bad_field(alternatif.spell_damage, {"target": randall()}) == "damage"


@rule("coma")
def test_endurance_does_not_shield_a_character_already_in_a_coma():
    hit = struck(5, -2, [40], damage=3)
    assert (pools(hit.target), hit.endurance_lost, hit.body_lost) == ((0, -5), 5, 3)


def test_dice_below_0_lower_the_bonus_and_only_the_whole_stops_at_0():
    assert struck(9, 6, [1], dice="1d4-3", damage=3).damage == 1
    assert struck(9, 6, [1], dice="1d4-3", damage=1).damage == 0
    assert after(alternatif.damage, randall(), [1], dice="1d4-3", damage=0, indices=1)["endurance"] == 21
    sneak = {"target": randall(), "dice": "1d4-3", "damage": 0, "sneakBonus": 3, "dc": 10}
    assert played(alternatif.sneak_attack, sneak, [20, 1]).damage == 1


@pytest.mark.parametrize("missing", ["classFamily", "level"])
@pytest.mark.parametrize(
    ("operation", "harm"),
    [
        (alternatif.fall, {"meters": 3}),
        (alternatif.collision, {"dice": 1}),
        (alternatif.spell_damage, {"collisionDice": 1}),
        (alternatif.sneak_attack, {"damage": 1, "dc": 12}),
    ],
)
def test_half_of_a_critical_save_is_not_taken_for_0(operation, harm, missing):
    assert bad_field(operation, {"target": randall(**{missing: None}), **harm}) == f"target.{missing}"


def test_a_sheet_without_a_class_family_falls_at_level_1_or_with_a_given_score():
    assert after(alternatif.fall, randall(classFamily=None, level=1), [8, 12], meters=3)["body"] == 6
    assert (
        after(alternatif.fall, randall(classFamily=None), [8, 10], meters=3, criticalSaveBonus=2)["body"] == 6
    )
