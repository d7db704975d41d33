from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import COOKING, CRAFTS, SONG, STOCK, TRAPS, counter, hero, on, sets_out

test_start_adventure = cases(
    case(
        "a point for each rank, and one roll",
        "quality-points",
        six.start_adventure,
        sets_out([COOKING], skills=[COOKING, TRAPS, TRAPS]),
        [6, 6, 6],
        {"character.quality.cooking": 3, "character.quality.traps": 2},
    ),
    case(
        "a bad roll takes nothing away",
        "quality-points",
        six.start_adventure,
        sets_out([COOKING], skills=[COOKING], quality=STOCK),
        [1, 1, 1],
        {"character.quality.cooking": 1, "character.quality.armory": 0},
    ),
    case(
        "a roll takes a rank",
        "quality-points",
        six.start_adventure,
        sets_out([COOKING]),
        3,
        Refused("quality-points"),
    ),
    case(
        "song may count as cooking",
        "quality-points",
        six.start_adventure,
        {**sets_out(skills=[SONG]), "comfortSkill": SONG},
        [],
        {"character.quality.comfort": 1},
    ),
    case(
        "Destiny and recoveries are renewed",
        "destiny-pool",
        six.start_adventure,
        sets_out(charisma=-2, destiny=9, hitPoints=counter(3, recoveriesUsed=2)),
        [],
        {"character.destiny": 4, "character.hitPoints.recoveriesUsed": 0},
    ),
    case(
        "one whom the banner spares is fit to set out",
        "funeral-banner",
        six.start_adventure,
        sets_out(body="DYING", banner="LOWERED"),
        [],
        {"character.body": "ABLE"},
    ),
    case(
        "Insomniaque rolls two crafts",
        "",
        six.start_adventure,
        {"character": hero("Insomniaque", skills=CRAFTS), "qualityRolls": CRAFTS[:2]},
        [5] * 6,
        {"character.quality": {"armory": 0, "cooking": 2, "traps": 2, "alchemy": 1, "comfort": 0}},
    ),
    case(
        "but not four",
        "",
        six.start_adventure,
        {
            "character": hero("Insomniaque", skills=[*CRAFTS, SONG]),
            "qualityRolls": [*CRAFTS, SONG],
            "comfortSkill": SONG,
        },
        [],
        Refused("quality-points"),
    ),
    case(
        "a wound that is not mended can be treated again, with fresh recoveries",
        "",
        six.start_adventure,
        on({"hitPoints": counter(5, injuries=1, lastingInjuries=1, recoveriesUsed=2)}, healed=False),
        [],
        {
            "character.hitPoints": {
                **counter(5),
                "injuries": 1,
                "earlierInjuries": 1,
                "lastingInjuries": 0,
                "recoveriesUsed": 0,
            },
            "character.banner": None,
        },
    ),
    case(
        "the banner is lowered again, and the fast is over",
        "",
        six.start_adventure,
        sets_out(banner="RAISED", starving=True, daysStarving=2),
        [],
        {"character.banner": "LOWERED", "character.starving": False, "character.daysStarving": 0},
    ),
)
