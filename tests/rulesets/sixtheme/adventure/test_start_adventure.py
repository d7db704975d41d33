from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import COOKING, SONG, STOCK, TRAPS, counter, sets_out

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
)
