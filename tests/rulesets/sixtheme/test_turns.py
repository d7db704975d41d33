from arbitre import sixtheme as six
from tests.referee import table
from tests.rulesets.sixtheme.table import (
    book_says,
    case,
    foe,
    hero,
    marks,
)


def moves(move, *feats, opponent=None, **sheet):
    return {"character": hero(*feats, **sheet), "move": move, "opponent": opponent}


def turn(*sheets):
    return {"combatants": [{"character": sheet} for sheet in sheets]}


test_turns = book_says(
    case(
        "initiative-order initiative-score",
        "the highest acts first",
        six.initiative,
        turn(hero(), foe(dexterity=1, wisdom=2)),
        "first order.0.total order.1.rank",
        ("Orc", 6, 2),
        [5, 3],
    ),
    case(
        "initiative-order",
        "ties act together",
        six.initiative,
        turn(hero(), foe()),
        "first order.1.rank",
        (None, 1),
    ),
    case(
        "mount-control",
        "a rider who fails 15 holds the mount",
        six.initiative,
        turn(hero(scene={"mounted": True})),
        "characters.0.scene.holding_mount",
        True,
        [1, 6, 6],
    ),
    case(
        "mount-control",
        "and has no action left",
        six.plan_turn,
        {"character": hero(scene={"mounted": True, "holdingMount": True})},
        "actions_allowed",
        "mount-control",
    ),
    case(
        "mount-control",
        "mounting",
        six.maneuver,
        moves("MOUNT", skills=["Conduite (Équitation)"] * 2),
        "character.movement",
        10,
        [],
    ),
    case(
        "turn-budget",
        "one action and one's movement",
        six.plan_turn,
        {"character": hero(), "steps": 6},
        "actions_allowed steps_allowed",
        (1, 6),
    ),
    case(
        "turn-budget",
        "no second action",
        six.plan_turn,
        {"character": hero(), "actions": 2},
        "actions_allowed",
        "turn-budget",
    ),
    case(
        "turn-budget",
        "no step more",
        six.plan_turn,
        {"character": hero(wounds=1), "steps": 5},
        "actions_allowed",
        "turn-budget",
    ),
    case(
        "level-6-action two-weapons",
        "level 6 with two weapons",
        six.plan_turn,
        {
            "character": hero(level=6, gear=[{"item": "LIGHT_WEAPON", "quantity": 2}]),
            "actions": 2,
            "offHandAttacks": 1,
        },
        "weakened_actions",
        1,
    ),
    case(
        "long-actions",
        "a disguise takes ten actions",
        six.plan_turn,
        {"character": hero(), "longAction": {"chore": "DISGUISE", "done": 8}},
        "long_action_left",
        1,
    ),
    case(
        "chase",
        "even a player rolls a tied chase again",
        six.chase,
        {"pursuer": hero(), "quarry": foe(skills=["Athlétisme"])},
        "caught pursuer.energy.current quarry.energy.current",
        (False, 18, 15),
        [4, 3, 2, 5, 1, 1],
    ),
    case(
        "disengage",
        "leaving is opposed Acrobatie",
        six.maneuver,
        moves("DISENGAGE", opponent=foe(dexterity=1)),
        "success",
        False,
    ),
    case(
        "prone",
        "standing costs 1D6",
        six.maneuver,
        moves("STAND_UP", scene={"prone": True}),
        "character.scene.prone character.energy.current",
        (False, 17),
    ),
)


@marks("long-actions critical-hit")
def test_the_tables_are_the_books():
    assert [(row["fewest"], row["most"]) for row in table("sixtheme.long-actions")] == [
        (2, 3),
        (2, 2),
        (3, 4),
        (2, 3),
        (10, 10),
        (5, 15),
        (3, 6),
    ]
    assert [row["margin"] for row in table("sixtheme.critical-effects")] == [6, 6, 6, 9, 9, 12]
