from arbitre import sixtheme as six
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.sixtheme.builders import DAGGER, is_struck, strikes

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
    case(
        "a fall has no degrees",
        "",
        six.strike,
        strikes(stakes={"gain": {"twist": "KNOCK_DOWN", "strength": 2}, "loss": {"note": "Glisse"}})(),
        3,
        BadField("blow.stakes.gain.strength"),
    ),
)
