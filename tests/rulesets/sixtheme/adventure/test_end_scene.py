from arbitre import sixtheme as six
from tests.referee import case, cases, played
from tests.rulesets.sixtheme.builders import STRESS, hero, on

test_end_scene = cases(
    case(
        "a minute later it is final",
        "serious-wound mental-shock",
        six.end_scene,
        on({"body": "DYING", "mind": "COLLAPSING"}),
        3,
        {"character.body": "DEAD", "character.mind": "LOST"},
    ),
    case(
        "the stunned wake",
        "knockout",
        six.end_scene,
        on({"body": "UNCONSCIOUS", "wounds": 2}),
        3,
        {"character.body": "ABLE", "character.hitPoints.earlierInjuries": 2},
    ),
    case(
        "calm hours do as well",
        "stress-relief",
        six.end_scene,
        on({"stress": STRESS}, calmHours=True),
        3,
        {"character.stress": None},
    ),
    case(
        "stress outlasts a scene with no calm hours after it",
        "",
        six.end_scene,
        {"character": hero(stress=STRESS)},
        [],
        {"character.stress.penalty": 3},
    ),
)


def test_one_whom_the_banner_spares_comes_round_in_the_calm_hours():
    pause = {"character": hero(body="DYING", banner="LOWERED"), "calmHours": True}
    assert played(six.end_scene, pause).character.body == "ABLE"
