import pytest

from arbitre.rulesets.srd35 import apply_spell, stack_bonuses, stack_effects
from tests.referee import case, cases, played
from tests.rulesets.srd35.builders import active, by_id, foe, told


def left_by(id, side="ALLY", **spell):
    """What a spell of the compendium leaves on a target that fails its save."""
    return played(apply_spell, by_id(id, 9, foe(side=side), spell=spell), 10).targets[0]


def modifiers(*ids):
    return {
        "modifiers": [each for id in ids for each in left_by(id, "FOE" if id == "bane" else "ALLY").modifiers]
    }


def bonus(source, value, score="AC", **more):
    return {"source": source, "value": value, "appliesTo": score, **more}


HEX = ("Hex", {"condition": "DAZED"}), ("Hex", {"condition": "PRONE", "cancels": ["Boon"]})

# fmt: off
test_cancellation = cases(
    case("every condition of a casting is cancelled", "opposite-effects", stack_effects,
         active(*HEX, ("Boon", {}), *HEX), [], {"effects.0.outdoneBy": 2, "effects.1.outdoneBy": 2,
         "effects.2.outdoneBy": 0, "effects.3.status": "APPLIES", "effects.4.status": "APPLIES"}),
    case("an instantaneous spell is gone before it can be cancelled", "", stack_effects,
         active(("Boon", {"instantaneous": True}), *HEX), [], {"effects.0.status": "APPLIES"}),
    case("a casting lasts if one of its parts does", "", stack_effects,
         active(("Hex", {"condition": "STRENGTH_DAMAGE", "instantaneous": True}), *HEX, ("Boon", {})), [],
         {"effects.1.status": "CANCELLED"}),
    case("a casting that comes after the cancelling is spared", "", stack_effects,
         active(HEX[0], ("Boon", {"cancels": ["Hex"]}), HEX[1]), [],
         {"effects.0.status": "CANCELLED", "effects.2.status": "APPLIES"}),
    case("two results are two castings, and only one is cancelled", "", stack_effects,
         active(("Hex", {"condition": "BLINDED", "result": "eyes"}),
                ("Hex", {"condition": "DEAFENED", "result": "ears"}),
                ("Boon", {"cancels": ["Hex"]})), [], {"effects.0.status": "CANCELLED", "effects.1.status": "APPLIES"}),
    case("modifiers are cancelled one casting for one", "opposite-effects", stack_bonuses, {"modifiers": [
         bonus("Haste", 1), bonus("Haste", 1), bonus("Slow", -1, cancels=["haste"]), bonus("Haste", 30, "speed")]}, [],
         {"totals.0.total": 1, "totals.1.total": 0, "modifiers.1.applies": True, "modifiers.2.outdoneBy": 0,
         "modifiers.3.outdoneBy": 2, "modifiers.3.rule": "srd35.opposite-effects"}),
)
# fmt: on


def test_a_casting_with_two_conditions_is_cancelled_in_one_step():
    assert told(stack_effects(active(("Boon", {}), *HEX))) == ["Hex and Boon cancel each other."]


def test_haste_and_slow_leave_nothing_and_say_so_once():
    resolution = stack_bonuses(modifiers("haste", "slow"))
    assert {each.total for each in resolution.result.totals} == {0}
    assert told(resolution) == ["Slow and Haste cancel each other."]
    assert resolution.text.endswith("not counted: Haste and Slow")


@pytest.mark.parametrize(("ids", "attack"), [(("bless", "bane", "heroism"), 2), (("bane", "heroism"), 1)])
def test_a_bane_that_bless_has_cancelled_takes_nothing_from_heroism(ids, attack):
    totals = played(stack_bonuses, modifiers(*ids)).totals
    assert [each.total for each in totals if each.applies_to == "ATTACK"] == [attack]


def test_hallow_counters_unhallow_but_does_not_dispel_it():
    assert {each.cancels for each in left_by("hallow").modifiers} == {()}


def test_the_conditions_of_one_casting_do_not_supplant_each_other():
    hex = active(*(("Hex", {"condition": each, "result": "fall"}) for each in ("DAZED", "PRONE")))
    assert [each.status for each in played(stack_effects, hex).effects] == ["APPLIES"] * 2


# fmt: off
test_french_and_english_names_are_one_spell = cases(
    case("to cancel", "opposite-effects", stack_effects, active(("Rapidité", {}), ("Slow", {"cancels": ["Haste"]})), [],
         {"effects.0.status": "CANCELLED"}),
    case("to repeat", "same-spell-stacking", stack_effects,
         active(("Rapidité", {"amount": 1}), ("Haste", {"amount": 1})), [], {"total": 1}),
    case("to supplant", "same-effect-results", stack_effects,
         active(("Vol", {"result": "up"}), ("Fly", {"result": "down"})), [], {"effects.0.outdoneBy": 1}),
)
# fmt: on
