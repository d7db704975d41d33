from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import alone, blesses, foe, hero, on

REROLL = {"character": hero(destiny=2), "dice": [4, 1, 5], "die": 2, "modifier": 2, "difficulty": 15}

test_destiny = cases(
    case(
        "are given no Destiny",
        "serious-wound",
        six.spend_destiny,
        {"character": hero("Bénédiction", destiny=3), "use": "GIVE", "recipient": foe(body="DEAD")},
        3,
        Refused("serious-wound"),
    ),
    case(
        "a point rolls one die again",
        "destiny-reroll",
        six.destiny_reroll,
        REROLL,
        [4],
        {"dice": (4, 4, 5), "total": 15, "success": True, "character.destiny": 1},
    ),
    case(
        "not once the outcome is announced",
        "destiny-reroll",
        six.destiny_reroll,
        {**REROLL, "announced": True},
        3,
        Refused("destiny-reroll"),
    ),
    case(
        "nor without a point",
        "destiny-reroll",
        six.destiny_reroll,
        {**REROLL, "character": hero()},
        3,
        Refused("destiny-reroll"),
    ),
    case(
        "points are not given away",
        "destiny-pool",
        six.spend_destiny,
        {"character": hero(destiny=3), "use": "GIVE", "recipient": foe()},
        3,
        Refused("destiny-pool"),
    ),
    case(
        "raising the banner gives 6",
        "funeral-banner",
        six.spend_destiny,
        {"character": hero(banner="LOWERED"), "use": "RAISE_BANNER"},
        3,
        {"character.destiny": 6, "character.banner": "RAISED"},
    ),
    case(
        "lowering it costs 6",
        "funeral-banner",
        six.spend_destiny,
        {"character": hero(banner="RAISED", destiny=7), "use": "LOWER_BANNER"},
        3,
        {"character.destiny": 1},
    ),
    case(
        "a lowered banner turns death into defeat",
        "funeral-banner",
        six.harm,
        {"character": hero(banner="LOWERED"), "points": 26},
        3,
        {"character.body": "DEFEATED"},
    ),
    case(
        "a gift uses up the turn's Bénédiction",
        "feat.benediction",
        six.spend_destiny,
        blesses()("Bénédiction"),
        [],
        {"character.scene.gaveDestiny": True},
    ),
    case(
        "an Ascendant point is for one person",
        "",
        six.destiny_reroll,
        on({"scene": {"ascendancy": ["Bob", "Troll"]}}, dice=[1], die=1, ascendancyOver="Orc"),
        [],
        Refused("feat.premiere-impression"),
    ),
    case(
        "a gift is of 1 point unless told",
        "",
        six.spend_destiny,
        alone({"destiny": 5}, use="GIVE", recipient=foe())("Bénédiction"),
        [],
        {"character.destiny": 4, "recipient.destiny": 1},
    ),
)
