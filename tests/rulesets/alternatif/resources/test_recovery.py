"""The resources that nights give back."""

import pytest

from arbitre import alternatif
from tests.referee import case, cases
from tests.rulesets.alternatif.builders import (
    after,
    exhausted,
    later,
    mujen,
    randall,
    stretch,
)

test_seven_hours_restore_all_resources_and_four_half_of_them = cases(
    *(
        case(
            f"{hours} hours",
            "resource-recovery" if hours >= 4 else "",
            alternatif.pass_time,
            stretch(mujen(2), "1 days", sleepHours=hours),
            [],
            {"target.resources": resources},
        )
        for hours, resources in [(7, 11), (6.9, 8), (4, 8), (3.9, 2)]
    )
)

test_recovery = cases(
    case(
        "a wretched night counts as a short one",
        "resource-recovery",
        alternatif.pass_time,
        stretch(mujen(2), "1 days", wretchedNights=True),
        [],
        {"target.resources": 8},
    ),
    case(
        "a short night may be ruled to give half of what is missing",
        "resource-recovery",
        alternatif.pass_time,
        stretch(mujen(2), "1 days", sleepHours=5),
        [],
        {"target.resources": 7},
        rulings={"alternatif.short-night": "half-missing"},
    ),
    case(
        "resources come back once a day",
        "",
        alternatif.pass_time,
        stretch(mujen(2), "23 hours", sleepHours=20),
        [],
        {"target.resources": 2},
    ),
)


@pytest.mark.rule("alternatif.glam-dicim")
def test_the_glam_dicim_allows_one_resource_a_night():
    cursed = after(alternatif.lay_curse, mujen(2), curse={"name": "Satire", "glamDicim": True})
    assert later(cursed, "3 days")["resources"] == 5


@pytest.mark.rule("alternatif.negative-aura-recovery")
def test_what_an_aura_took_returns_at_one_a_night():
    assert later(exhausted(AURA=3), "2 days")["constitutionLost"] == 1
    drained = after(alternatif.negative_aura, mujen(4), rounds=4)
    assert later(drained, "1 days")["resources"] == 11
    both = {"alternatif.aura-recovery": "both"}
    assert [later(drained, f"{days} days", rulings=both)["resources"] for days in (1, 2, 4)] == [8, 9, 11]


BOTH = {"alternatif.aura-recovery": "both"}

test_small_pools = cases(
    case(
        "a threshold of 1 comes back",
        "",
        alternatif.pass_time,
        stretch(randall(wisdom=4, resources=0), "1 days"),
        [],
        {"target.resources": 1},
    ),
    case(
        "half of it rounds up",
        "",
        alternatif.pass_time,
        stretch(randall(wisdom=4, resources=0), "1 days", sleepHours=4),
        [],
        {"target.resources": 1},
    ),
    case(
        "half of 4 is 2",
        "",
        alternatif.pass_time,
        stretch(randall(resources=0), "1 days", sleepHours=4),
        [],
        {"target.resources": 2},
    ),
    case(
        "a threshold of 0 lacks nothing",
        "",
        alternatif.pass_time,
        {"target": randall(wisdom=2), "until": "WHOLE"},
        [],
        {"seconds": 0},
    ),
    case(
        "nor does a sheet without one",
        "",
        alternatif.pass_time,
        {"target": randall(wisdom=None), "until": "WHOLE"},
        [],
        {"seconds": 0},
    ),
    *(
        case(
            f"{hours} hours, with 3 of 7 taken by an aura",
            "",
            alternatif.pass_time,
            stretch(mujen(4) | {"resourcesDrained": 3}, "1 days", sleepHours=hours),
            [],
            {"target.resources": resources, "target.resourcesDrained": drained},
            rulings=BOTH,
        )
        for hours, resources, drained in [(8, 9, 2), (5, 8, 3)]
    ),
    case(
        "what is back is no longer drained",
        "",
        alternatif.pass_time,
        stretch(mujen(2) | {"resourcesDrained": 9}, "1 days", sleepHours=5),
        [],
        {"target.resources": 8, "target.resourcesDrained": 3},
    ),
)


@pytest.mark.parametrize(("lowered", "drained", "next_morning"), [(1, 3, 8), (4, 0, 7)])
def test_resources_above_a_cursed_threshold_are_no_longer_owed_to_an_aura(lowered, drained, next_morning):
    sapped = after(alternatif.negative_aura, mujen(11), rounds=4)
    cursed = after(alternatif.lay_curse, sapped, curse={"name": "Gloom", "resourceThreshold": lowered})
    assert cursed["resourcesDrained"] == drained
    spent = after(alternatif.ritual, cursed, cost=4)
    assert later(spent, "1 days", rulings=BOTH)["resources"] == next_morning


def test_resources_spent_on_a_ritual_never_count_as_drained():
    spent = after(alternatif.ritual, mujen(11) | {"resourcesDrained": 4}, cost=4)
    assert later(spent, "1 days", rulings=BOTH)["resources"] == 11
