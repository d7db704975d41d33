"""Resources spent, drained and slept back."""

import pytest

from arbitre import alternatif
from tests.referee import played, refused
from tests.rulesets.alternatif.sheets import after, exhausted, later, randall, rule


def mujen(resources):
    """A sorcerer with a threshold of 11."""
    return randall(sorcerer=True, resources=resources)


def energy(sheet):
    return sheet["resources"], sheet["constitutionLost"]


@rule("cantrip-cost")
def test_the_first_four_cantrips_of_each_day_are_free():
    sheet, left = mujen(11), []
    for _ in range(6):
        sheet = after(alternatif.cantrip, sheet)
        left.append(sheet["resources"])
    assert left == [11, 11, 11, 11, 10, 9]
    assert after(alternatif.cantrip, later(sheet, "1 days", sleepHours=3))["resources"] == 9


@rule("ritual-cost")
def test_a_ritual_costs_2_unless_it_says_otherwise():
    assert after(alternatif.ritual, mujen(5))["resources"] == 3
    assert after(alternatif.ritual, mujen(5), cost=5)["resources"] == 0


@rule("resources-empty")
def test_no_power_works_without_resources():
    assert refused(alternatif.ritual, {"target": mujen(1)}) == "alternatif.resources-empty"
    assert refused(alternatif.cantrip, {"target": mujen(0)}) == "alternatif.resources-empty"
    assert energy(after(alternatif.cantrip, mujen(0), drawOnConstitution=True)) == (0, 1)
    assert energy(after(alternatif.cantrip, mujen(0), rulings={"alternatif.free-cantrips": "always"})) == (
        0,
        0,
    )


@rule("con-for-resources")
def test_mujen_pays_a_ritual_in_constitution_which_returns_at_one_a_night():
    spent = after(alternatif.ritual, mujen(0), drawOnConstitution=True)
    assert (energy(spent), energy(later(spent, "1 days"))) == ((0, 2), (11, 1))
    assert energy(after(alternatif.ritual, mujen(1), drawOnConstitution=True)) == (0, 1)
    too_dear = {"target": mujen(0), "cost": 19, "drawOnConstitution": True}
    assert refused(alternatif.ritual, too_dear) == "alternatif.con-for-resources"


@rule("resource-recovery")
def test_seven_hours_restore_all_resources_and_four_half_of_them():
    assert [later(mujen(2), "1 days", sleepHours=hours)["resources"] for hours in (7, 6.9, 4, 3.9)] == [
        11,
        8,
        8,
        2,
    ]
    assert later(mujen(2), "1 days", wretchedNights=True)["resources"] == 8
    assert (
        later(mujen(2), "1 days", rulings={"alternatif.short-night": "half-missing"}, sleepHours=5)[
            "resources"
        ]
        == 7
    )


def test_resources_come_back_once_a_day():
    assert later(mujen(2), "23 hours", sleepHours=20)["resources"] == 2


@rule("glam-dicim")
def test_the_glam_dicim_allows_one_resource_a_night():
    cursed = after(alternatif.lay_curse, mujen(2), curse={"name": "Satire", "glamDicim": True})
    assert later(cursed, "3 days")["resources"] == 5


@rule("negative-aura")
@pytest.mark.parametrize(
    ("presence", "left"),
    [
        ({"rounds": 3}, (1, 0)),
        ({"rounds": 7, "meters": 4.9}, (0, 3)),
        ({"rounds": 7, "meters": 5}, (4, 0)),
        ({"rounds": 7, "meters": 8, "reachMeters": 10}, (0, 3)),
        ({"rounds": 99}, (0, 18)),
    ],
)
def test_an_aura_drains_resources_then_constitution_within_5_meters(presence, left):
    assert energy(after(alternatif.negative_aura, randall(), **presence)) == left


@rule("negative-aura-protection")
def test_protection_from_evil_stops_an_aura():
    assert energy(after(alternatif.negative_aura, randall(), rounds=9, protected=True)) == (4, 0)


@rule("negative-aura-recovery")
def test_what_an_aura_took_returns_at_one_a_night():
    assert later(exhausted(AURA=3), "2 days")["constitutionLost"] == 1
    drained = after(alternatif.negative_aura, mujen(4), rounds=4)
    assert later(drained, "1 days")["resources"] == 11
    both = {"alternatif.aura-recovery": "both"}
    assert [later(drained, f"{days} days", rulings=both)["resources"] for days in (1, 2, 4)] == [8, 9, 11]


@rule("negative-attack")
@pytest.mark.parametrize(
    ("resources", "faces", "left", "effect"),
    [(4, [3], 1, None), (4, [4], 0, "Ageing"), (4, [10], 0, "Ageing"), (0, [], 0, "Ageing")],
)
def test_a_negative_attack_takes_effect_once_resources_are_gone(resources, faces, left, effect):
    touch = played(alternatif.negative_attack, {"target": mujen(resources), "effect": "Ageing"}, faces)
    assert (touch.target.resources, touch.takes_effect, touch.effect) == (left, effect is not None, effect)


@rule("con-for-resources", "con-death")
def test_a_caster_may_spend_the_last_point_of_constitution_and_die():
    assert after(alternatif.ritual, mujen(0), cost=18, drawOnConstitution=True)["condition"] == "DEAD"
