from arbitre import sixtheme as six
from tests.referee import case, cases
from tests.rulesets.sixtheme.builders import foe, moves

test_maneuvers = cases(
    case(
        "leaving is opposed Acrobatie",
        "disengage",
        six.maneuver,
        moves("DISENGAGE", opponent=foe(dexterity=1)),
        3,
        {"success": False},
    ),
    case(
        "standing up beside a foe is not opposed",
        "",
        six.maneuver,
        moves("STAND_UP", opponent=foe(), scene={"prone": True}),
        [2],
        {"character.scene.prone": False, "damage": 0},
    ),
)
