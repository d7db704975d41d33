from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import book_says, case, foe, hero

REROLL = {"character": hero(destiny=2), "dice": [4, 1, 5], "die": 2, "modifier": 2, "difficulty": 15}

test_destiny = book_says(
    case(
        "destiny-reroll",
        "a point rolls one die again",
        six.destiny_reroll,
        REROLL,
        "dice total success character.destiny",
        ((4, 4, 5), 15, True, 1),
        [4],
    ),
    case(
        "destiny-reroll",
        "not once the outcome is announced",
        six.destiny_reroll,
        {**REROLL, "announced": True},
        "total",
        "destiny-reroll",
    ),
    case(
        "destiny-reroll",
        "nor without a point",
        six.destiny_reroll,
        {**REROLL, "character": hero()},
        "total",
        "destiny-reroll",
    ),
    case(
        "destiny-pool",
        "points are not given away",
        six.spend_destiny,
        {"character": hero(destiny=3), "use": "GIVE", "recipient": foe()},
        "character",
        "destiny-pool",
    ),
    case(
        "destiny-move",
        "2 points buy a second move",
        six.plan_turn,
        {"character": hero(destiny=3), "steps": 12, "destinyMoves": 1},
        "steps_allowed character.destiny",
        (12, 1),
    ),
    case(
        "destiny-action",
        "3 points buy a full action",
        six.plan_turn,
        {"character": hero(destiny=3), "actions": 2, "destinyActions": 1},
        "weakened_actions character.destiny",
        (0, 0),
    ),
    case(
        "destiny-action",
        "never before one's initiative",
        six.plan_turn,
        {"character": hero(destiny=3), "destinyActions": 1, "beforeInitiative": True},
        "character",
        "destiny-action",
    ),
    case(
        "funeral-banner",
        "raising the banner gives 6",
        six.spend_destiny,
        {"character": hero(banner="LOWERED"), "use": "RAISE_BANNER"},
        "character.destiny character.banner",
        (6, "RAISED"),
    ),
    case(
        "funeral-banner",
        "lowering it costs 6",
        six.spend_destiny,
        {"character": hero(banner="RAISED", destiny=7), "use": "LOWER_BANNER"},
        "character.destiny",
        1,
    ),
    case(
        "funeral-banner",
        "a lowered banner turns death into defeat",
        six.harm,
        {"character": hero(banner="LOWERED"), "points": 26},
        "character.body",
        "DEFEATED",
    ),
)
