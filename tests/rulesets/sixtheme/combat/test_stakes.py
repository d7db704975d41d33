import pytest

from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import DAGGER, HIT, foe, is_struck, strikes

ACHILLES_WAGER = {"gain": {"twist": "EXTRA_DAMAGE", "strength": 2}, "loss": {"twist": "KNOCK_DOWN"}}

test_stakes = cases(
    case(
        "Achille wins 2D6",
        "raise-stakes",
        six.strike,
        strikes(DAGGER, stakes=ACHILLES_WAGER)(),
        3,
        {"damage": 9, "attacker.scene.prone": False},
    ),
    case(
        "or is thrown down",
        "raise-stakes",
        six.strike,
        strikes(DAGGER, stakes=ACHILLES_WAGER, modifier=-1)(),
        3,
        {"damage": 0, "attacker.scene.prone": True},
    ),
    case(
        "a defender can wager too",
        "raise-stakes",
        six.strike,
        is_struck(guard={"stakes": ACHILLES_WAGER})(),
        3,
        {"attacker.hitPoints.current": 14},
    ),
    case(
        "a wager has a loss",
        "raise-stakes",
        six.strike,
        strikes(stakes={"gain": {"note": "glory"}})(),
        3,
        Refused("raise-stakes"),
    ),
)


def test_a_step_says_that_a_fall_has_no_degrees():
    def told(stakes):
        blow = six.strike(strikes(DAGGER, stakes=stakes)(), faces=[*HIT, 1, 1, 1])
        assert blow.result.hit
        return [step.text for step in blow.steps if "no degrees" in step.text]

    fall = {"twist": "KNOCK_DOWN", "strength": 2}
    assert told(ACHILLES_WAGER) == []
    assert told({**ACHILLES_WAGER, "loss": fall}) == [
        "The loss that Ajax wagers has no degrees, so its strength does not count."
    ]
    assert [text[:8] for text in told({**ACHILLES_WAGER, "gain": fall})] == ["The gain"]


@pytest.mark.parametrize(("aim", "damage"), [("WOUND", 9), ("KNOCK_OUT", 9), ("GRAPPLE", 6)])
def test_the_wagers_and_the_hit_are_one_attack_for_a_serious_wound(aim, damage):
    wager = {side: {"twist": "EXTRA_DAMAGE"} for side in ("gain", "loss")}
    attack = strikes(DAGGER, foe(hp=0, degrees={"save": 10}), aim=aim, modifier=3, stakes=wager)()
    blow = six.strike(attack | {"guard": {"stakes": wager}}, faces=[3] * 20).result
    assert (blow.damage, blow.defender.hit_points.injuries) == (damage, 1)
