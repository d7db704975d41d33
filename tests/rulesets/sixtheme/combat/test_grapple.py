from arbitre import sixtheme as six
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.sixtheme.builders import DAGGER, SNARED, foe, hero, locked, moves, strikes

FELLING = [6, 6, 1, 1, 1, 6, 1, 1, 1]

test_grapple = cases(
    case(
        "a grapple ends when the other wrestler falls",
        "grapple-round",
        six.strike,
        strikes({**DAGGER, "scene": {"grappling": "Orc"}}, foe(hp=0))(),
        FELLING,
        {"attacker.scene.grappling": None, "defender.body": "DYING"},
    ),
    case(
        "and Entraves when their caster does",
        "grapple-round",
        six.strike,
        strikes({**DAGGER, "scene": {"boundBy": "Orc"}}, foe(hp=0))(),
        FELLING,
        {"attacker.scene.boundBy": None, "defender.body": "DYING"},
    ),
    case(
        "a numb wrist lasts for one roll of a grapple",
        "grapple-round",
        six.wrestle,
        {
            "first": hero(scene={"grappling": "Orc", "numbWrist": 1}),
            "second": foe(scene={"grappling": "Ajax"}),
        },
        3,
        {"first.scene.numbWrist": 0},
    ),
    case(
        "a grapple holds and does not hurt",
        "grapple-start",
        six.strike,
        strikes({"dexterity": 3}, aim="GRAPPLE")(),
        [3] * 5,
        {"damage": 0, "attacker.scene.grappling": "Orc", "defender.scene.grappling": "Ajax"},
    ),
    case(
        "its winner ignores armour",
        "grapple-round",
        six.wrestle,
        locked(),
        [3] * 5,
        {"firstWins": True, "damage": 5, "ended": False},
    ),
    case(
        "or breaks off",
        "grapple-round",
        six.wrestle,
        locked(firstBreaksOff=True),
        [3] * 4,
        {"damage": 0, "second.scene.grappling": None},
    ),
    case(
        "other actions are a die short",
        "grapple-round",
        six.strike,
        strikes({**DAGGER, "scene": {"grappling": "Orc"}})(),
        3,
        {"margin": -3},
    ),
    case(
        "a wrestler gives up with no roll, which frees both from each other alone",
        "grapple-round",
        six.maneuver,
        moves(
            "GIVE_UP",
            opponent=foe(scene={"grappling": "Ajax"}),
            scene={"grappling": "Orc", "alsoGrappling": ["Troll"], "surprised": True},
        ),
        [],
        {"success": True, "character.scene.grappling": "Troll", "opponent.scene.grappling": None},
    ),
    case(
        "a mystic stops keeping up Entraves",
        "feat.entraves",
        six.maneuver,
        moves("GIVE_UP", opponent=foe(scene={"boundBy": "Ajax"})),
        [],
        {"opponent.scene.boundBy": None},
    ),
    case(
        "or their victim gives up",
        "feat.entraves",
        six.maneuver,
        moves("GIVE_UP", opponent=foe(), scene={"boundBy": "Orc"}),
        [],
        {"character.scene.boundBy": None},
    ),
    case(
        "no one gives up to a bystander",
        "grapple-round",
        six.maneuver,
        moves("GIVE_UP", opponent=foe(), scene={"grappling": "Troll"}),
        [],
        Refused("grapple-round"),
    ),
    case(
        "nor to no one",
        "",
        six.maneuver,
        moves("GIVE_UP", scene={"grappling": "Orc"}),
        [],
        BadField("opponent"),
    ),
    case(
        "a wrestler whom a trap has slowed uses Strength",
        "",
        six.strike,
        strikes(SNARED, aim="GRAPPLE")(),
        [3] * 5,
        {"margin": -1},
    ),
    case("it takes two to wrestle", "", six.wrestle, locked(second=foe()), [], Refused("grapple-round")),
)


test_a_later_turn = cases(
    case(
        "ends the surprise of the turn before",
        "surprise",
        six.wrestle,
        locked(second=foe(scene={"grappling": "Ajax", "surprised": True, "offGuard": True})),
        3,
        {"second.scene.surprised": False, "second.scene.offGuard": False},
    ),
)
