from arbitre import sixtheme as six
from tests.referee import case, cases
from tests.rulesets.sixtheme.builders import BURNING, helped, hero, on

ABLAZE = hero(dexterity=2, scene={"prone": True, "burning": True})

test_fire = cases(
    case(
        "putting out flames: the total reaches 20",
        "",
        six.fire,
        helped({"character": hero(scene=BURNING), "extinguish": True})(11),
        3,
        {"burning": False},
    ),
    case(
        "putting out flames: the total is one short of 20",
        "",
        six.fire,
        helped({"character": hero(scene=BURNING), "extinguish": True})(10),
        3,
        {"burning": True},
    ),
    case(
        "a failed Save sets one alight",
        "fire",
        six.fire,
        on(difficulty=10),
        3,
        {"burning": True, "damage": 3},
    ),
    case(
        "the third turn is 3D6",
        "fire",
        six.fire,
        on({"scene": {"burning": True, "turnsBurnt": 2}}),
        [1, 2, 3],
        {"damage": 6},
    ),
    case(
        "help and water each give a die against 20",
        "extinguish",
        six.fire,
        on({"scene": {"burning": True}}, extinguish=True, helped=True, inWater=True),
        [4] * 5,
        {"burning": False, "damage": 0},
    ),
    case(
        "putting out flames while prone costs a die",
        "prone",
        six.fire,
        {"character": ABLAZE, "extinguish": True},
        [6, 6, 1],
        {"burning": True, "damage": 1},
    ),
    case(
        "putting out flames while prone can cost 1D6 of energy instead",
        "prone",
        six.fire,
        {"character": ABLAZE, "extinguish": True, "conditions": {"payWhenProne": True}},
        [4, 6, 6, 6],
        {"burning": False, "character.energy.current": 16},
    ),
    case(
        "a wrestler puts out flames with a die less",
        "extinguish",
        six.fire,
        on({"dexterity": 8, "scene": {**BURNING, "grappling": "Orc"}}, extinguish=True),
        [6, 6],
        {"burning": False},
    ),
    case(
        "the count of turns ends with the flames",
        "",
        six.fire,
        on({"scene": {**BURNING, "turnsBurnt": 2}, "dexterity": 2}, extinguish=True),
        [6] * 3,
        {"character.scene.turnsBurnt": 0},
    ),
)
