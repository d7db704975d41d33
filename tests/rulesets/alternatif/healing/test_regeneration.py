"""Lost limbs, and regrowing them."""

import pytest

from arbitre import alternatif
from tests.referee import refused
from tests.rulesets.alternatif.builders import LOST_ARM, after, later, mended, randall, wounded


@pytest.mark.rule("alternatif.mutilation")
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


@pytest.mark.rule("alternatif.mutilation", "alternatif.clear-critical-effect")
def test_regenerating_a_limb_does_not_lengthen_another_wound():
    cut = randall(endurance=0, body=2, mutilations=[LOST_ARM], wounds=[{"points": 3, "healsAt": 5}])
    regrown = after(alternatif.cure, cut, remedy="REGENERATE", name="Lost arm")
    assert (regrown["body"], len(mended(regrown, 2)["wounds"]), mended(regrown, 3)["wounds"]) == (3, 1, [])
    stump = {"points": 3, "healsAt": 5, "effects": [LOST_ARM]}
    fresh = randall(endurance=0, body=2, wounds=[{"points": 1}, stump])
    regrown = after(alternatif.cure, fresh, remedy="REGENERATE", name="Lost arm")
    assert (regrown["body"], [wound["points"] for wound in mended(regrown, 3)["wounds"]]) == (2, [1])


def test_a_limb_regrown_on_an_open_stump_gives_its_point_back_only_as_the_stump_heals():
    stump = randall(endurance=0, body=2, wounds=[{"points": 3, "healsAt": 5, "effects": [LOST_ARM]}])
    regrown = after(alternatif.cure, stump, remedy="REGENERATE", name="Lost arm")
    assert (regrown["body"], regrown["maxBody"]) == (2, 6)


LEGLESS = {"points": 3, "effects": [{"name": "Lost leg", "lostLimb": True}]}


def test_an_old_stump_gives_its_point_back_at_once_though_a_newer_one_is_open():
    maimed = randall(endurance=0, body=2, mutilations=[LOST_ARM], wounds=[LEGLESS | {"healsAt": 5}])
    regrown = after(alternatif.cure, maimed, remedy="REGENERATE", name="Lost arm")
    assert (regrown["body"], regrown["maxBody"], regrown["wounds"][0]["healsAt"]) == (3, 5, 6)


def test_the_last_of_the_ordered_wounds_takes_the_point_of_a_regrown_limb():
    maimed = randall(endurance=0, body=1, wounds=[LEGLESS, {"points": 2, "healsAt": 3}])
    ordered = after(alternatif.order_wounds, maimed, order=[{"wound": 1}])
    regrown = after(alternatif.cure, ordered, remedy="REGENERATE", name="Lost leg")
    assert [(wound["points"], wound["healsAt"]) for wound in regrown["wounds"]] == [(3, 6), (2, 3)]
    assert after(alternatif.strain, mended(regrown, 4), [1])["body"] == 3


@pytest.mark.rule("alternatif.mutilation")
@pytest.mark.parametrize(("kind", "before"), [("mutilation", 6), ("lostLimb", 5)])
def test_regenerating_an_old_loss_leaves_a_fresh_stump_bleeding(kind, before):
    stump = {"points": 1, "healsAt": before, "effects": [LOST_ARM | {"bleeding": True}]}
    sheet = randall(body=before - 1, mutilations=[{"name": "Old loss", kind: True}], wounds=[stump])
    regrown = after(alternatif.cure, sheet, remedy="REGENERATE", name="Old loss")
    assert (regrown["body"], regrown["bleeding"]) == (5, True)
    assert not after(alternatif.healing_spell, regrown, pool="BODY", dice="1")["bleeding"]
