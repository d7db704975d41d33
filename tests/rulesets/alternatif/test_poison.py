"""Poisons and their remedies."""

from fractions import Fraction

import pytest

from arbitre import alternatif
from arbitre.engine import dump
from arbitre.errors import LimitExceeded
from tests.referee import played, refused
from tests.rulesets.alternatif.sheets import after, bad_field, later, pools, randall, rule, span

VIRULENT = {
    "name": "Virulent",
    "delivery": "INGESTED",
    "full": {"indices": 1, "dice": "2d4"},
    "reduced": {"dice": "1d3"},
    "period": span("1 turns"),
    "duration": span("6 hours"),
}
CURARE = {"name": "Curare", "kind": "DEADLY", "reduced": {"dice": "2d6"}}
POPPY = {
    "name": "Poppy",
    "kind": "INCAPACITATING",
    "full": {"incapacity": "Sleep"},
    "duration": span("2 hours"),
}
MADE, FAILED = 9, 8


def poisoned(d20, venom=VIRULENT, *faces, target=None):
    return after(alternatif.apply_poison, target or randall(), [d20, *faces], poison=venom)


@rule("poison-save", "poison-toxic", "index-damage")
def test_the_save_sets_what_each_turn_of_a_toxic_poison_costs():
    assert later(poisoned(FAILED), "9 minutes")["endurance"] == 24
    assert later(poisoned(FAILED), "29 minutes", [1, 2, 4, 4])["endurance"] == 24 - 8 - 13
    assert later(poisoned(MADE), "2 turns", [3, 1])["endurance"] == 20


@rule("poison-toxic", "poison-critical-effect")
def test_a_poison_strikes_36_times_in_six_hours_and_overflows_without_a_d100():
    exposure = {"target": randall(), "poison": VIRULENT, "runItsCourse": True}
    course = played(alternatif.apply_poison, exposure, [MADE, *[1] * 36])
    assert (course.hours, course.survived, pools(course.target), course.target.poisons) == (
        6,
        True,
        (0, -6),
        (),
    )
    assert course.timeline[-1].happening == "POISON_ENDS"


def test_death_cuts_a_poisons_course_short():
    exposure = {"target": randall(), "poison": VIRULENT, "runItsCourse": True}
    course = played(alternatif.apply_poison, exposure, [FAILED, *[4] * 8])
    assert (course.survived, course.seconds, course.target.cause_of_death) == (False, 40 * 60, "POISON")


def test_the_odds_tell_whether_the_victim_survives():
    odds = alternatif.apply_poison.odds({"target": randall(), "poison": CURARE}, "survived")
    assert odds.chance("true") == Fraction(12, 20)


@rule("poison-delivery")
@pytest.mark.parametrize(
    ("delivery", "ways"),
    [("INJECTED", "WOUND"), ("INGESTED", "SWALLOWED"), ("INHALED", "BREATHED")],
)
def test_a_poison_takes_hold_only_in_its_own_way(delivery, ways):
    for way in ("WOUND", "SWALLOWED", "SKIN", "BREATHED"):
        exposure = {"target": randall(), "poison": VIRULENT | {"delivery": delivery}, "exposure": way}
        result = played(alternatif.apply_poison, exposure, [FAILED] * (way == ways))
        assert result.took_hold == bool(result.target.poisons) == (way == ways)


def test_a_contact_poison_works_through_the_skin():
    exposure = {"target": randall(), "poison": VIRULENT | {"delivery": "CONTACT"}, "exposure": "SKIN"}
    assert played(alternatif.apply_poison, exposure, [FAILED]).took_hold


@rule("save-dc-circumstances")
def test_venom_on_a_critical_hit_is_harder_to_resist():
    bite = {
        "target": {"endurance": 9},
        "poison": POPPY | {"dc": 12},
        "venomousCritical": True,
        "saveScore": 2,
    }
    made = played(alternatif.apply_poison, bite, [13]).save
    assert (made.dc, made.success) == (16, False)


@rule("poison-deadly")
def test_a_deadly_poison_kills_or_hurts_once():
    killed = poisoned(FAILED, CURARE)
    assert (killed["condition"], killed["causeOfDeath"]) == ("DEAD", "POISON")
    assert later(poisoned(MADE, CURARE, 3, 4), "5 hours")["endurance"] == 17


@rule("poison-incapacitating")
def test_an_incapacity_lasts_as_long_as_its_poison():
    asleep = poisoned(FAILED, POPPY)
    assert [later(asleep, time)["incapacities"] for time in ("119 minutes", "2 hours")] == [["Sleep"], []]
    assert poisoned(MADE, POPPY)["poisons"] == []
    assert poisoned(MADE, POPPY | {"reduced": {"incapacity": "Drowsy"}})["incapacities"] == ["Drowsy"]
    assert later(poisoned(FAILED, POPPY | {"duration": None}), "3 weeks")["incapacities"] == ["Sleep"]


def test_an_incapacitating_poison_may_also_deal_damage():
    both = POPPY | {"full": {"incapacity": "Sleep", "dice": "3"}, "period": span("1 hours")}
    assert later(poisoned(FAILED, both), "5 hours")["endurance"] == 18


@rule("poison-critical-effect")
def test_a_nerve_poison_gives_minus_1_a_body_point_and_paralyses_at_0():
    nerve = VIRULENT | {"full": {"dice": "2"}, "penaltyPerBodyPoint": 1, "paralysesAtZero": True}
    victim = poisoned(FAILED, nerve, target=randall(endurance=0))
    stages = [later(victim, f"{turns} turns") for turns in (2, 3)]
    assert [(sheet["body"], sheet["penalty"], sheet["paralysed"]) for sheet in stages] == [
        (2, 4, False),
        (0, 6, True),
    ]


@rule("save-fumble")
def test_a_natural_1_against_a_damaging_poison_wounds_unless_ruled_plain():
    assert poisoned(1, VIRULENT, 3)["body"] == 4
    assert poisoned(1, POPPY)["body"] == 6
    assert (
        after(
            alternatif.apply_poison, randall(), [1], {"alternatif.poison-fumble": "plain"}, poison=VIRULENT
        )["body"]
        == 6
    )


@rule("antidote")
def test_an_antidote_ends_an_identified_poison_that_has_one():
    victim = poisoned(MADE)
    assert after(alternatif.antidote, victim, identified=True)["poisons"] == []
    slow = after(alternatif.antidote, later(victim, "8 minutes"), identified=True, minutes=5)
    assert later(slow, "5 hours", [2])["endurance"] == 22
    assert refused(alternatif.antidote, {"target": victim, "identified": False}) == "alternatif.antidote"
    doomed = poisoned(MADE, VIRULENT | {"hasAntidote": False})
    assert refused(alternatif.antidote, {"target": doomed, "identified": True}) == "alternatif.antidote"


@rule("purgative")
def test_each_kind_of_purgative_may_lower_an_ingested_poison_one_step():
    unmoved = after(alternatif.purgative, poisoned(FAILED), [FAILED], purgative="Salt")
    assert not unmoved["poisons"][0]["reduced"]
    assert refused(alternatif.purgative, {"target": unmoved, "purgative": "salt"}) == "alternatif.purgative"
    eased = after(alternatif.purgative, unmoved, [MADE], purgative="Ipecac")
    assert later(eased, "1 turns", [3])["endurance"] == 21
    assert after(alternatif.purgative, eased, [MADE], purgative="Senna")["poisons"] == []
    stung = poisoned(FAILED, VIRULENT | {"delivery": "INJECTED"})
    assert refused(alternatif.purgative, {"target": stung, "purgative": "Salt"}) == "alternatif.purgative"


@rule("poison-and-magic")
def test_a_healing_spell_leaves_the_poison_running():
    healed = after(
        alternatif.healing_spell, later(poisoned(MADE), "1 turns", [3]), [1], pool="ENDURANCE", spell="MINOR"
    )
    assert (healed["endurance"], later(healed, "1 turns", [2])["endurance"]) == (24, 22)


@rule("poison-and-magic")
@pytest.mark.parametrize("remedy", ["NEUTRALISE_POISON", "HEAL"])
def test_two_spells_end_any_poison(remedy):
    assert (
        after(alternatif.cure, poisoned(FAILED, VIRULENT | {"hasAntidote": False}), remedy=remedy)["poisons"]
        == []
    )


@rule("poison-and-magic")
def test_slow_poison_holds_it_back_for_a_time():
    slowed = after(alternatif.cure, poisoned(MADE), remedy="SLOW_POISON", duration=span("1 hours"))
    assert later(slowed, "69 minutes")["endurance"] == 24
    assert later(slowed, "70 minutes", [2])["endurance"] == 22
    assert (
        refused(alternatif.cure, {"target": randall(), "remedy": "NEUTRALISE_POISON"})
        == "alternatif.poison-and-magic"
    )


def test_a_spell_may_aim_at_one_of_two_poisons():
    twice = poisoned(FAILED, POPPY, target=poisoned(FAILED))
    cured = played(alternatif.cure, {"target": twice, "remedy": "NEUTRALISE_POISON", "name": "Virulent"})
    assert [poisoning["poison"]["name"] for poisoning in dump(cured.target.poisons)] == ["Poppy"]


@pytest.mark.parametrize(
    ("venom", "field"),
    [
        (VIRULENT | {"period": None}, "period"),
        (VIRULENT | {"period": span("0 rounds")}, "period"),
        (VIRULENT | {"period": span("7 hours")}, "period"),
        (VIRULENT | {"duration": None}, "duration"),
        (VIRULENT | {"dc": 26}, "dc"),
        (CURARE | {"full": {"dice": "1"}}, "full"),
        (POPPY | {"full": {"dice": "1"}}, "full"),
        (POPPY | {"period": span("1 hours")}, "period"),
    ],
)
def test_a_poison_that_does_not_fit_its_kind_is_refused(venom, field):
    assert bad_field(alternatif.apply_poison, {"target": randall(), "poison": venom}) == f"poison.{field}"


def test_an_endless_timeline_is_refused():
    idle = VIRULENT | {"full": {"dice": "0"}, "period": span("1 rounds"), "duration": span("9 weeks")}
    with pytest.raises(LimitExceeded, match="several calls"):
        later(poisoned(FAILED, idle), "9 weeks")


def test_a_regimen_is_refused_when_no_time_passes():
    assert (
        bad_field(alternatif.apply_poison, {"target": randall(), "poison": POPPY, "regimen": {}}) == "regimen"
    )


def test_a_natural_1_against_a_deadly_poison_costs_its_body_points_too():
    killed = poisoned(1, CURARE, 4)
    assert (killed["body"], killed["causeOfDeath"]) == (3, "POISON")


def test_an_antidote_goes_on_working_while_a_spell_holds_the_poison_back():
    slowed = after(alternatif.cure, poisoned(MADE), remedy="SLOW_POISON", duration=span("1 hours"))
    assert after(alternatif.antidote, slowed, identified=True, minutes=15)["poisons"] == []


def test_a_nerve_poisons_penalty_reaches_the_next_save_against_a_disease():
    nerve = VIRULENT | {"full": {"dice": "1"}, "period": span("90 minutes"), "penaltyPerBodyPoint": 1}
    victim = poisoned(FAILED, nerve, target=randall(endurance=0))
    victim = after(alternatif.catch_disease, victim, disease={"sample": "PLAGUE"})
    assert later(victim, "2 hours", [MADE, MADE])["constitutionLost"] == 1
