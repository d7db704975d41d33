"""Nights, healing rolls, first aid, strain and healing spells."""

from fractions import Fraction

import pytest

from arbitre import alternatif
from arbitre.engine import dump
from tests.referee import played, refused
from tests.rulesets.alternatif.sheets import (
    FRACTURE,
    HAEMORRHAGE,
    after,
    bad_field,
    exhausted,
    later,
    pools,
    randall,
    rule,
    span,
    wounded,
)

LOST_ARM = {"name": "Lost arm", "penalty": 3, "lostLimb": True}


def mended(sheet, points):
    return after(alternatif.healing_spell, sheet, pool="BODY", dice=str(points))


@rule("night-endurance-recovery")
def test_a_proper_night_gives_back_one_index_up_to_the_maximum():
    assert [later(randall(endurance=12), f"{days} days")["endurance"] for days in (1, 2, 3)] == [17, 22, 24]


@pytest.mark.parametrize("regimen", [{"sleepHours": 6.5}, {"wretchedNights": True}])
def test_a_poor_night_gives_back_no_endurance(regimen):
    assert later(randall(endurance=12), "1 days", **regimen)["endurance"] == 12


def test_waiting_for_morning_sleeps_one_night_from_any_hour():
    evening = later(randall(endurance=12), "15 hours")
    night = played(alternatif.pass_time, {"target": evening, "until": "MORNING"})
    assert (evening["endurance"], night.target.endurance, night.hours, night.reached) == (12, 17, 9, True)


@rule("wounded-endurance-recovery")
def test_the_wounded_regain_half_an_index_and_the_comatose_nothing():
    assert [later(wounded(body), "2 days")["endurance"] for body in (5, 0, -1)] == [4, 4, 0]


@pytest.mark.parametrize(("option", "endurance"), [("rested", 5), ("current", 3)])
def test_exhaustion_lowers_the_index_only_by_ruling(option, endurance):
    # After the night Constitution is 14, and 14 endurance + 6 body + 14 gives an index of 3.
    rulings = {"alternatif.exhausted-index": option}
    assert later(exhausted(SLEEP=5), "1 days", rulings=rulings)["endurance"] == endurance


@rule("poultice")
def test_three_poultices_a_day_give_back_1d2_each():
    soothed = after(alternatif.poultice, randall(endurance=10), [2, 1, 2], count=3)
    assert soothed["endurance"] == 15
    assert refused(alternatif.poultice, {"target": soothed}) == "alternatif.poultice"
    assert after(alternatif.poultice, later(soothed, "1 days"), [1])["endurance"] == 21


def test_poultices_give_back_no_more_than_was_lost():
    assert after(alternatif.poultice, randall(endurance=23), [2], count=3)["endurance"] == 24
    assert after(alternatif.poultice, wounded(-2))["endurance"] == 0


def test_a_regimens_poultices_count_those_already_given():
    soothed = after(alternatif.poultice, randall(endurance=0), [1, 1], count=2)
    assert later(soothed, "1 days", [2], poultices=3)["endurance"] == 2 + 2 + 5


@rule("healing-roll", "healing-dc")
@pytest.mark.parametrize(("faces", "body"), [([6, 6], 4), ([5, 6], 3), ([5, 5], 2)])
def test_every_third_day_d20_plus_the_constitution_score_may_heal_a_point(faces, body):
    assert later(wounded(2), "8 days", faces)["body"] == body


def test_neither_1_nor_20_is_automatic_on_a_healing_roll():
    assert played(alternatif.healing_roll, {"target": wounded(5, constitution=19)}, [1]).success
    assert not played(alternatif.healing_roll, {"target": wounded(-6, constitution=15)}, [20]).success
    assert refused(alternatif.healing_roll, {"target": randall()}) == "alternatif.healing-roll"


@rule("healing-modifiers")
@pytest.mark.parametrize(
    ("effects", "care", "bonus"),
    [
        ([], {"surroundings": "IDEAL_REST"}, 4),
        ([], {"surroundings": "UNHEALTHY"}, -5),
        ([], {"poultices": True}, 3),
        ([], {"firstAidRanks": 2}, 2),
        ([FRACTURE], {}, -5),
        ([FRACTURE], {"surroundings": "IDEAL_REST", "poultices": True, "firstAidRanks": 5}, 7),
    ],
)
def test_circumstances_add_up_on_a_healing_roll(effects, care, bonus):
    assert played(alternatif.healing_roll, {"target": wounded(2, *effects), **care}, [10]).total == 28 + bonus


@pytest.mark.parametrize("care", [{"surroundings": "IDEAL_REST"}, {"poultices": 1}, {"firstAidRanks": 3}])
def test_care_counts_only_if_it_lasted_the_whole_wait(care):
    patient = wounded(2, endurance=24)
    assert later(patient, "3 days", [3], **care)["body"] == 3
    assert later(later(patient, "1 days"), "2 days", [3], **care)["body"] == 2


@rule("fracture-interval", "healing-modifiers")
def test_a_fracture_rolls_once_a_week_and_better_in_a_splint():
    broken = wounded(2, FRACTURE)
    assert later(broken, "13 days", [10])["body"] == 2
    assert later(after(alternatif.first_aid, broken, splint=True), "1 weeks", [6])["body"] == 3
    assert (
        refused(alternatif.first_aid, {"target": wounded(2), "splint": True})
        == "alternatif.healing-modifiers"
    )


@rule("bleeding")
@pytest.mark.parametrize(("option", "left"), [("endurance-first", (0, 4)), ("body", (3, 1))])
def test_a_haemorrhage_takes_endurance_first_or_by_ruling_body_points(option, left):
    cut = wounded(5, HAEMORRHAGE, bandaged=False, endurance=3)
    assert pools(later(cut, "2 rounds", [2, 2], {"alternatif.bleeding": option})) == left


@pytest.mark.parametrize(("option", "rounds"), [("60-seconds", 1), ("10-seconds", 6), ("6-seconds", 10)])
def test_the_length_of_a_round_sets_how_often_a_wound_bleeds(option, rounds):
    cut = wounded(2, HAEMORRHAGE, bandaged=False, endurance=20)
    assert (
        later(cut, "1 minutes", [1] * rounds, {"alternatif.round-length": option})["endurance"] == 20 - rounds
    )


@rule("stop-bleeding")
def test_a_bandage_ends_the_haemorrhage_and_nothing_else():
    cut = wounded(2, HAEMORRHAGE, bandaged=False)
    assert after(alternatif.first_aid, cut, healingCheckMade=False)["bleeding"]
    bound = later(after(alternatif.first_aid, cut, healingCheckMade=True), "1 hours")
    assert (bound["bleeding"], bound["body"], bound["penalty"]) == (False, 2, 4)
    assert (
        refused(alternatif.first_aid, {"target": bound, "healingCheckMade": True})
        == "alternatif.stop-bleeding"
    )


@rule("clear-critical-effect", "magic-healing-body")
def test_an_effect_ends_only_when_all_its_points_are_back():
    assert [mended(wounded(3, HAEMORRHAGE), points)["penalty"] for points in (2, 3)] == [4, 0]


def test_left_alone_the_newest_wound_clears_first():
    twice = after(alternatif.damage, wounded(4, HAEMORRHAGE), [50], damage=3)
    assert [wound["points"] for wound in mended(twice, 3)["wounds"]] == [2]


@rule("multiple-wounds", "recovery-milestones")
def test_the_referee_may_heal_the_arm_before_the_lung():
    arm = {"points": 3, "effects": [{"name": "Arm", "penalty": 1}]}
    lung = {"points": 7, "healsAt": 3, "effects": [{"name": "Lung", "penalty": 4}]}
    felled = randall(endurance=0, body=-4, wounds=[arm, lung])
    ordered = after(alternatif.order_wounds, felled, order=[{"wound": 0, "points": 3}, {"wound": 1}])
    stages = [mended(ordered, points) for points in (2, 3, 4, 5, 9, 10)]
    assert [(sheet["condition"], sheet["penalty"]) for sheet in stages] == [
        *[("COMA", 5), ("COMA", 4), ("DISABLED", 4)],
        *[("WOUNDED", 4), ("WOUNDED", 4), ("INTACT", 0)],
    ]
    greedy = [{"wound": 0, "points": 10}, {"wound": 1}]
    assert bad_field(alternatif.order_wounds, {"target": felled, "order": greedy}) == "order.0.points"
    assert bad_field(alternatif.order_wounds, {"target": felled, "order": [{"wound": 1}]}) == "order"


@rule("recovery-milestones")
@pytest.mark.parametrize(("until", "rolls"), [("CONSCIOUS", 1), ("MOBILE", 2), ("HEALED", 7)])
def test_a_character_wakes_at_0_moves_at_1_and_is_healed_at_6(until, rolls):
    assert (
        played(alternatif.pass_time, {"target": wounded(-1), "until": until}, [20] * rolls).days == 3 * rolls
    )


def test_whole_also_waits_for_endurance():
    # Three nights at 2, then four at 5, make up 24.
    assert played(alternatif.pass_time, {"target": wounded(5), "until": "WHOLE"}, [20]).days == 7


def test_the_odds_tell_how_long_a_wound_takes():
    odds = alternatif.pass_time.odds({"target": wounded(5, constitution=9), "until": "HEALED"}, "days")
    assert (odds.chance("3"), odds.chance("6")) == (Fraction(1, 2), Fraction(1, 4))


@rule("mutilation")
def test_a_lost_limb_keeps_one_body_point_until_it_is_regenerated():
    maimed = mended(after(alternatif.record_effect, wounded(1), wound=0, effect=LOST_ARM), 9)
    assert (maimed["body"], maimed["wounds"], maimed["penalty"]) == (5, [], 3)
    assert later(maimed, "3 days")["endurance"] == 15
    whole = after(alternatif.cure, maimed, remedy="REGENERATE", name="Lost arm")
    assert (whole["body"], whole["penalty"]) == (6, 0)
    assert (
        refused(alternatif.cure, {"target": whole, "remedy": "REGENERATE", "name": "Ear"})
        == "alternatif.mutilation"
    )


@rule("mutilation")
def test_a_lesser_mutilation_stays_but_costs_no_body_point():
    scarred = mended(wounded(3, {"name": "Lost ear", "mutilation": True}), 3)
    assert (scarred["body"], [effect["name"] for effect in scarred["mutilations"]]) == (6, ["Lost ear"])


def test_a_wound_that_cost_only_the_limbs_point_closes_overnight():
    assert later(wounded(5, LOST_ARM, HAEMORRHAGE), "1 days")["penalty"] == 3


@rule("reopen-wound", "bleeding")
def test_randalls_flank_reopens_on_the_third_round_and_bleeds_endurance_first():
    # Six nights at half an index give 12, and poultices the rest of the example's 20.
    mending = later(wounded(2, HAEMORRHAGE), "6 days", [1, 1, 2, 10, 1, 1, 2, 10], poultices=1)
    assert (mending["hitPoints"], mending["penalty"]) == (24, 4)
    # The DC at 4 body points is table 5's 20, so a 2 holds.
    fight = played(alternatif.strain, {"target": mending, "rounds": 3}, [2, 15, 1, 2])
    assert (fight.reopened_on_round, pools(fight.target), fight.target.bleeding) == (3, (18, 2), True)


def test_the_roll_under_strain_takes_no_modifier():
    numb = wounded(4, FRACTURE | {"penalty": 5, "allRolls": True}, points=4)
    assert not played(alternatif.strain, {"target": numb}, [2]).reopened


def test_strain_ends_when_the_wound_fells_the_character():
    fight = played(alternatif.strain, {"target": wounded(2, points=8, endurance=9), "rounds": 5}, [1])
    assert (fight.rounds, pools(fight.target)) == (1, (0, -2))


@rule("out-of-combat", "coma")
def test_only_a_standing_character_with_a_known_wound_can_strain_it():
    assert refused(alternatif.strain, {"target": wounded(0)}) == "alternatif.out-of-combat"
    assert refused(alternatif.strain, {"target": wounded(-1)}) == "alternatif.coma"
    assert bad_field(alternatif.strain, {"target": randall(body=4)}) == "target.wounds"
    assert not played(alternatif.strain, {"target": randall(), "rounds": 9}).reopened


@rule("magic-healing-target", "magic-healing-endurance")
def test_a_minor_spell_on_endurance_wastes_its_excess_and_leaves_the_wound():
    casting = {"target": wounded(5, endurance=17), "pool": "ENDURANCE", "spell": "MINOR"}
    healed = played(alternatif.healing_spell, casting, [4])
    assert (healed.offered, healed.regained, pools(healed.target)) == (9, 7, (24, 5))


@rule("magic-healing-endurance")
@pytest.mark.parametrize(
    ("spell", "faces", "points"),
    [({"spell": "MAJOR"}, [1, 2, 3], 21), ({"indices": 2, "dice": "1d8"}, [8], 18)],
)
def test_stronger_spells_give_more_indices_and_dice(spell, faces, points):
    assert (
        after(alternatif.healing_spell, randall(endurance=0), faces, pool="ENDURANCE", **spell)["endurance"]
        == points
    )


@rule("magic-healing-body", "magic-healing-target")
def test_a_spell_on_body_points_stops_at_6_and_gives_no_endurance():
    assert pools(after(alternatif.healing_spell, wounded(4), [4], pool="BODY", dice="1d4")) == (0, 6)
    assert (
        bad_field(alternatif.healing_spell, {"target": wounded(4), "pool": "BODY", "spell": "MINOR"})
        == "dice"
    )


@rule("coma")
def test_no_spell_restores_endurance_in_a_coma():
    casting = {"target": wounded(-1), "pool": "ENDURANCE", "spell": "MINOR"}
    assert refused(alternatif.healing_spell, casting) == "alternatif.coma"


def test_the_timeline_gives_each_change_with_its_time():
    days = played(alternatif.pass_time, {"target": wounded(5, endurance=21), "duration": span("4 days")}, [2])
    lines = [(line["seconds"] / 86400, line["happening"], *pools(line)) for line in dump(days.timeline)]
    assert lines == [(1, "NIGHT", 23, 5), (2, "NIGHT", 24, 5), (3, "HEALING_ROLL", 24, 6)]


def test_whole_also_waits_for_resources_and_for_a_stump_to_close():
    assert played(alternatif.pass_time, {"target": randall(resources=0), "until": "WHOLE"}).days == 1
    stump = wounded(5, LOST_ARM, endurance=24)
    assert played(alternatif.pass_time, {"target": stump, "until": "WHOLE"}).days == 1


def test_neither_the_paralysed_nor_the_bedridden_are_mobile():
    numb = wounded(5, {"name": "Spine", "paralysis": True})
    assert played(alternatif.pass_time, {"target": numb, "until": "MOBILE"}, [20]).days == 3
    assert played(alternatif.pass_time, {"target": exhausted(SLEEP=16), "until": "MOBILE"}).days == 2


def test_the_days_to_a_milestone_leave_out_those_who_never_reach_it():
    def days(target, faces, **stretch):
        wait = {"target": target, "until": "HEALED", **stretch}
        return played(alternatif.pass_time, wait, faces).days_to_milestone

    assert days(wounded(5), [1, 2]) == 6
    assert days(wounded(5), [1], duration=span("5 days")) is None
    assert days(wounded(-10, HAEMORRHAGE, bandaged=False), [1]) is None


def test_the_odds_of_months_in_bed_rest_on_thousands_of_samples():
    # Each point takes 3 days for each of 20 / (faces that succeed) rolls: DC 32, 28, 24, 20 against d20 + 14.
    expected = 3 * (4 * 20 / 3 + 2 * 20 / 7 + 2 * 20 / 11 + 2 * 20 / 15)
    stretch = {"target": wounded(-4, constitution=14), "until": "HEALED"}
    odds = alternatif.pass_time.odds(stretch, "daysToMilestone")
    assert odds.samples >= 2000
    assert odds.mean == pytest.approx(expected, rel=0.03)


def test_a_spells_dice_below_0_lower_its_indices():
    weak = {"pool": "ENDURANCE", "indices": 1, "dice": "1d4-3"}
    assert after(alternatif.healing_spell, randall(endurance=0), [1], **weak)["endurance"] == 3


def test_rolls_come_every_third_day_again_once_the_fracture_has_healed():
    wounds = [{"points": 2}, {"points": 1, "healsAt": 4, "effects": [FRACTURE]}]
    stretch = {"target": randall(body=3, wounds=wounds), "until": "HEALED"}
    assert played(alternatif.pass_time, stretch, [20] * 3).days == 7 + 3 + 3


def test_poultices_work_without_a_proper_night():
    assert later(wounded(2), "2 days", [1, 2], sleepHours=5, poultices=1)["endurance"] == 3


def test_a_new_haemorrhage_on_a_bandaged_wound_bleeds():
    assert after(alternatif.record_effect, wounded(2), wound=0, effect=HAEMORRHAGE)["bleeding"]


def test_strain_reopens_the_wound_that_would_heal_next_unless_another_is_named():
    twice = randall(body=3, wounds=[{"points": 2}, {"points": 3, "healsAt": 4}])
    assert after(alternatif.strain, twice, [1])["body"] == 1
    assert after(alternatif.strain, twice, [1], wound=0)["body"] == 3


@rule("reopen-wound")
def test_an_older_wound_that_reopens_loses_all_that_it_had_regained():
    # A wound of 4 had healed by 2 when a cut of 1 came: both in full leave 6 - 4 - 1.
    twice = randall(endurance=0, body=3, wounds=[{"points": 4}, {"points": 1, "healsAt": 4}])
    reopened = after(alternatif.strain, twice, [1], wound=0)
    assert reopened["body"] == 1
    assert [wound["points"] for wound in mended(reopened, 1)["wounds"]] == [4]
    assert after(alternatif.strain, reopened, [1], wound=0)["body"] == 1


@rule("healing-modifiers")
def test_a_fight_or_a_march_between_two_mornings_spoils_ideal_rest():
    abed = later(wounded(2), "2 days", surroundings="IDEAL_REST")
    fought = after(alternatif.strain, abed, [20], regimen={"surroundings": "IDEAL_REST"})
    marched = later(abed, "10 hours")
    # 2 + 18 reaches DC 24 only with the +4.
    bodies = [
        later(sheet, "1 days", [2], surroundings="IDEAL_REST")["body"] for sheet in (abed, fought, marched)
    ]
    assert bodies == [3, 2, 2]


@rule("mutilation", "clear-critical-effect")
def test_regenerating_a_limb_does_not_lengthen_another_wound():
    cut = randall(endurance=0, body=2, mutilations=[LOST_ARM], wounds=[{"points": 3, "healsAt": 5}])
    regrown = after(alternatif.cure, cut, remedy="REGENERATE", name="Lost arm")
    assert (regrown["body"], len(mended(regrown, 2)["wounds"]), mended(regrown, 3)["wounds"]) == (3, 1, [])
    stump = {"points": 3, "healsAt": 5, "effects": [LOST_ARM]}
    fresh = randall(endurance=0, body=2, wounds=[{"points": 1}, stump])
    regrown = after(alternatif.cure, fresh, remedy="REGENERATE", name="Lost arm")
    assert (regrown["body"], [wound["points"] for wound in mended(regrown, 3)["wounds"]]) == (2, [1])
