from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import book_says, case, counter, hero

WOUNDS = "character.hit_points.injuries character.body"
SHOCKS = "character.energy.injuries character.mind"
LEFT = "character.hit_points.current"
STRESS = {"penalty": 3, "difficulty": 20}
PASS = [5, 5, 5]


def on(sheet=None, **input):
    return {"character": hero(**(sheet or {})), **input}


test_wounds_and_shocks = book_says(
    case(
        "serious-wound", "5 beyond 0 is no wound", six.harm, on({"hp": 4}, points=9), WOUNDS, (0, "ABLE"), []
    ),
    case(
        "serious-wound",
        "6 is, in the same blow",
        six.harm,
        on({"hp": 4}, points=10),
        WOUNDS,
        (1, "ABLE"),
        PASS,
    ),
    case(
        "serious-wound",
        "and 14 on the Save means death",
        six.harm,
        on({"hp": 0, "constitution": 1}, points=6),
        WOUNDS,
        (1, "DYING"),
        [5, 4, 4],
    ),
    case(
        "wound-penalties",
        "by ruling the wound hampers its own Save",
        six.harm,
        on({"hp": 0}, points=6),
        WOUNDS,
        (1, "DYING"),
        [6, 6],
        rulings={"sixtheme.injury-save": "after-penalty"},
    ),
    case(
        "serious-wound", "a great blow is one wound", six.harm, on({"hp": 0}, points=18), "injuries", 1, PASS
    ),
    case(
        "lethal-wounds-option",
        "or one for every 6",
        six.harm,
        on({"hp": 0, "constitution": 5}, points=17),
        WOUNDS,
        (2, "ABLE"),
        [*PASS, 5, 5],
        rulings={"sixtheme.wounds-per-attack": "per-six"},
    ),
    case(
        "wound-penalties",
        "the fourth kills without a Save",
        six.harm,
        on({"hp": 0, "wounds": 3}, points=6),
        WOUNDS,
        (4, "DEAD"),
        [],
    ),
    case(
        "wound-penalties",
        "if all four are from this fight",
        six.harm,
        on(
            {
                "hitPoints": counter(0, injuries=3, earlierInjuries=1),
                "constitution": 9,
                "degrees": {"save": 6},
            },
            points=6,
        ),
        WOUNDS,
        (4, "ABLE"),
        [],
    ),
    case(
        "wound-penalties shock-penalties",
        "each takes 2 steps",
        six.profile,
        on({"wounds": 1, "shocks": 1}),
        "character.movement",
        2,
    ),
    case(
        "mental-shock",
        "a shock is saved with Wisdom",
        six.harm,
        on({"pe": 0, "wisdom": 2}, points=6, counter="ENERGY"),
        SHOCKS,
        (1, "SOUND"),
        [5, 4, 4],
    ),
    case(
        "mental-shock",
        "a cost that one chose can cause it",
        six.maneuver,
        on({"pe": 0, "scene": {"prone": True}}, move="STAND_UP"),
        SHOCKS,
        (1, "COLLAPSING"),
        [6, 5, 5, 4],
    ),
    case(
        "shock-penalties",
        "the fourth breaks the mind",
        six.harm,
        on({"pe": 0, "shocks": 3}, points=6, counter="ENERGY"),
        SHOCKS,
        (4, "LOST"),
        [],
    ),
    case(
        "serious-wound mental-shock",
        "a minute later it is final",
        six.end_scene,
        on({"body": "DYING", "mind": "COLLAPSING"}),
        "character.body character.mind",
        ("DEAD", "LOST"),
    ),
    case(
        "knockout",
        "the stunned wake",
        six.end_scene,
        on({"body": "UNCONSCIOUS", "wounds": 2}),
        "character.body character.hit_points.earlier_injuries",
        ("ABLE", 2),
    ),
)

test_hazards = book_says(
    case(
        "horror",
        "2D6 of horror is a Save against 20, or -3",
        six.horror,
        on({"wisdom": 1}, dice=2),
        "character.energy.current character.stress.penalty",
        (13, 3),
        [3, 4, 6, 6, 6],
    ),
    case(
        "horror",
        "1D6 is a Save against 15",
        six.horror,
        on(dice=1),
        "resisted character.stress",
        (True, None),
        [3, *PASS],
    ),
    case(
        "horror",
        "stress hampers actions",
        six.sheet_check,
        on({"stress": STRESS}, skill="Survie", difficulty=9),
        "modifier",
        -3,
    ),
    *(
        case(
            "falling",
            f"{steps} steps are {dice}D6",
            six.fall,
            on(steps=steps),
            "dice damage",
            (dice, dice),
            [1] * dice,
        )
        for steps, dice in ((2, 0), (3, 1), (6, 2), (9, 3), (11, 3))
    ),
    case(
        "falling",
        "an expert who jumps cancels three",
        six.fall,
        on({"skills": ["Acrobatie"] * 2}, steps=12, deliberate=True),
        "dice",
        1,
        [4, 4, 3, 2],
    ),
    case(
        "falling",
        "or one, on a failure",
        six.fall,
        on({"skills": ["Acrobatie"] * 2}, steps=12, deliberate=True),
        "dice",
        3,
        [4, 3, 3, 2, 2, 2],
    ),
    case(
        "drowning",
        "the second failure costs 2D6",
        six.swim,
        on({"hp": 2, "scene": {"failedSwims": 1}}, difficulty=10),
        f"{LEFT} {WOUNDS}",
        (0, 0, "ABLE"),
        [3, 3, 3, 6, 6],
    ),
    case(
        "drowning",
        "at 0 a failure is a wound",
        six.swim,
        on({"hp": 0}, difficulty=10),
        WOUNDS,
        (1, "ABLE"),
        [3, 3, 3, *PASS],
    ),
    case("fire", "a failed Save sets one alight", six.fire, on(difficulty=10), "burning damage", (True, 3)),
    case(
        "fire",
        "the third turn is 3D6",
        six.fire,
        on({"scene": {"burning": True, "turnsBurnt": 2}}),
        "damage",
        6,
        [1, 2, 3],
    ),
    case(
        "extinguish",
        "help and water each give a die against 20",
        six.fire,
        on({"scene": {"burning": True}}, extinguish=True, helped=True, inWater=True),
        "burning damage",
        (False, 0),
        [4] * 5,
    ),
    case(
        "hold-breath",
        "15 turns, less 5 for a weak Constitution",
        six.profile,
        on({"constitution": -1}),
        "character.breath_turns",
        10,
    ),
)
