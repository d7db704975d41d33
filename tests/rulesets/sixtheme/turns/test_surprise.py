from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import DAGGER, foe, hero, is_struck, strikes

test_surprise = cases(
    case(
        "only the first Defence loses a die",
        "surprise",
        six.strike,
        is_struck(by=hero(**DAGGER), surprise=True)(),
        3,
        {"margin": 3, "defender.scene.surprised": True, "defender.scene.offGuard": False},
    ),
    case(
        "so does one from behind",
        "surprise",
        six.strike,
        is_struck(by=hero(**DAGGER), guard={"fromBehind": True})(),
        3,
        {"margin": 3},
    ),
    case(
        "the surprised do not act",
        "surprise",
        six.strike,
        strikes({"scene": {"surprised": True}})(),
        3,
        Refused("surprise"),
    ),
)


test_the_dead = cases(
    case(
        "are not surprised",
        "surprise",
        six.initiative,
        {"combatants": [{"character": hero()}, {"character": foe(body="DEAD"), "surprised": True}]},
        3,
        {"characters.1.scene.surprised": False, "order.length": 1},
    ),
)
