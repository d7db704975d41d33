"""The order in which wounds heal."""

import pytest

from arbitre import alternatif
from tests.referee import BadField, bad_field, case, cases
from tests.rulesets.alternatif.builders import (
    HAEMORRHAGE,
    after,
    mended,
    randall,
    wounded,
)


def test_left_alone_the_newest_wound_clears_first():
    twice = after(alternatif.damage, wounded(4, HAEMORRHAGE), [50], damage=3)
    assert [wound["points"] for wound in mended(twice, 3)["wounds"]] == [2]


@pytest.mark.rule("alternatif.multiple-wounds", "alternatif.recovery-milestones")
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


def ordered(*order):
    return {
        "target": randall(body=1, wounds=[{"points": 2}, {"points": 3, "healsAt": 4}]),
        "order": list(order),
    }


test_shares = cases(
    case(
        "the older first",
        "multiple-wounds",
        alternatif.order_wounds,
        ordered({"wound": 0}, {"wound": 1}),
        [],
        {"target.wounds.0.healsAt": 3, "target.wounds.1.healsAt": 6},
    ),
    case(
        "the newer first, for one point",
        "multiple-wounds",
        alternatif.order_wounds,
        ordered({"wound": 1, "points": 1}, {"wound": 0}),
        [],
        {"target.wounds.1.healsAt": 2, "target.wounds.0.points": 4},
    ),
    case(
        "the first leaves a point for the last",
        "",
        alternatif.order_wounds,
        ordered({"wound": 0, "points": 5}, {"wound": 1}),
        [],
        BadField("order.0.points"),
    ),
    case(
        "stated shares leave no point over",
        "",
        alternatif.order_wounds,
        ordered({"wound": 0, "points": 2}, {"wound": 1, "points": 2}),
        [],
        BadField("order.1.points"),
    ),
    case(
        "a wound left out follows",
        "",
        alternatif.order_wounds,
        ordered({"wound": 0}),
        [],
        {"target.wounds.0.healsAt": 3, "target.wounds.1.healsAt": 6},
    ),
    case("there is no third", "", alternatif.order_wounds, ordered({"wound": 2}), [], BadField("order")),
    case(
        "stated shares take no more than is missing",
        "",
        alternatif.order_wounds,
        ordered({"wound": 0, "points": 2}, {"wound": 1, "points": 4}),
        [],
        BadField("order.1.points"),
    ),
    case(
        "none is named twice",
        "",
        alternatif.order_wounds,
        ordered({"wound": 0}, {"wound": 0}),
        [],
        BadField("order"),
    ),
)


@pytest.mark.rule("alternatif.multiple-wounds", "alternatif.reopen-wound")
@pytest.mark.parametrize(("first", "expected"), [(0, [4, 6]), (1, [6, 4])])
def test_ordered_wounds_keep_what_they_had_regained(first, expected):
    # A wound of 4 had healed by 2 when one of 3 came, which has healed by 1: each lacks 2.
    sheet = randall(body=2, wounds=[{"points": 4}, {"points": 3, "healsAt": 4}])
    sheet = after(alternatif.order_wounds, sheet, order=[{"wound": first}])
    assert clears_at(sheet) == expected
    assert [after(alternatif.strain, sheet, [1], wound=wound)["body"] for wound in (0, 1)] == [0, 1]


def clears_at(sheet):
    return [wound["healsAt"] for wound in sheet["wounds"]]


def severed(points, heals_at=6):
    return {"points": points, "healsAt": heals_at, "effects": [{"name": "Lost arm", "lostLimb": True}]}


@pytest.mark.rule("alternatif.multiple-wounds")
@pytest.mark.parametrize(
    ("body", "wounds", "first", "expected"),
    [
        pytest.param(2, [{"points": 1}, severed(3, 5)], 1, [5, 4], id="a limb of 3 regains 2"),
        pytest.param(1, [severed(3), {"points": 2, "healsAt": 3}], 0, [3, 5], id="the other keeps its 2"),
        pytest.param(3, [severed(1), {"points": 2, "healsAt": 5}], 1, [5, 5], id="a limb of 1 regains none"),
        pytest.param(4, [severed(1), {"points": 1, "healsAt": 5}], 0, [5, 5], id="one point heals both"),
        pytest.param(5, [severed(1)], 0, [6], id="nothing is left to share"),
    ],
)
def test_the_point_of_a_lost_limb_is_in_no_share(body, wounds, first, expected):
    sheet = randall(body=body, wounds=wounds)
    for _ in range(2):
        sheet = after(alternatif.order_wounds, sheet, order=[{"wound": first}])
        assert clears_at(sheet) == expected


@pytest.mark.rule("alternatif.multiple-wounds")
@pytest.mark.parametrize(("last", "expected"), [(1, [3, 5, 6]), (2, [3, 4, 6]), (4, [1, 2, 6])])
def test_the_referee_may_give_the_last_wound_any_share_that_fits(last, expected):
    # Six points are missing. The first wound cost 3 and lacks 2, and the second lacks 1.
    wounds = [{"points": 3}, {"points": 1, "healsAt": 4}, {"points": 3, "healsAt": 3}]
    order = [{"wound": 0}, {"wound": 1}, {"wound": 2, "points": last}]
    assert clears_at(after(alternatif.order_wounds, randall(body=0, wounds=wounds), order=order)) == expected


@pytest.mark.rule("alternatif.multiple-wounds")
@pytest.mark.parametrize(
    ("order", "expected"), [((2, 0, 1), [2, 5, 2]), ((0, 2, 1), [2, 5, 2]), ((1, 2, 0), [5, 2, 5])]
)
def test_a_stump_that_heals_with_another_wound_takes_nothing_from_a_later_order(order, expected):
    # The stump has no point to regain, and each of the other two lacks 3.
    sheet = randall(
        endurance=0, body=-1, wounds=[severed(1), {"points": 3, "healsAt": 5}, {"points": 3, "healsAt": 2}]
    )
    for wounds in ((2, 0, 1), order):
        sheet = after(alternatif.order_wounds, sheet, order=[{"wound": wound} for wound in wounds])
    assert clears_at(sheet) == expected
