from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import DAGGER, SLING, hero, is_struck

test_defense = cases(
    case(
        "bare hands do not block a blade",
        "strength-defence",
        six.strike,
        is_struck({"strength": 3}, hero(**DAGGER), guard={"characteristic": "STRENGTH"})(),
        3,
        Refused("strength-defence"),
    ),
    case(
        "a small shield is no use against a shot",
        "strength-defence",
        six.strike,
        is_struck({"strength": 3, "gear": ["LIGHT_SHIELD"]}, hero(**SLING))(),
        3,
        {"margin": 0},
    ),
    *(
        case(
            f"a defender who has studied {name}",
            "",
            six.strike,
            is_struck({"scene": {"studiedFoe": name}}, hero(**DAGGER))("Connaître son ennemi"),
            3,
            {"margin": margin},
        )
        for name, margin in (("Ajax", -1), ("Aaron", 0), ("Zed", 0))
    ),
)
