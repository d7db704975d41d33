from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import (
    BOW,
    DAGGER,
    HELPLESS,
    SLING,
    TRAINED,
    armed,
    bolt,
    duels_the_helpless,
    foe,
    hero,
    mage,
    moves,
    one_turn,
    strikes,
)

SHOT = {"distance": 1, "engaged": True, "ammunition": "ARROWS", "salvo": 2}

test_shooting = cases(
    case(
        "an unaware target is a fixed difficulty",
        "ranged-attack",
        six.strike,
        {**strikes(SLING)(), "unawareDifficulty": 10},
        [3, 3, 4, 1],
        {"hit": True, "margin": 0},
    ),
    case("and loses 1 at 7", "range-penalty", six.strike, strikes(SLING, distance=7)(), 3, {"margin": -1}),
    case(
        "or 1 at 17 by full bands",
        "range-penalty",
        six.strike,
        strikes(SLING, distance=17)(),
        3,
        {"margin": -1},
        rulings={"sixtheme.range-bands": "full"},
    ),
    case("and 4 at 30", "range-penalty", six.strike, strikes(SLING, distance=30)(), 3, {"margin": -4}),
    case(
        "its limit", "range-penalty", six.strike, strikes(SLING, distance=31)(), 3, Refused("range-penalty")
    ),
    case(
        "a heavy bow loses 3 at 36",
        "range-penalty",
        six.strike,
        strikes(armed({"item": "HEAVY_WEAPON", "ranged": True}), distance=36)(*TRAINED),
        3,
        {"margin": -1},
    ),
    case(
        "a shot in melee is a die short",
        "ranged-in-melee",
        six.strike,
        strikes(SLING, engaged=True)(),
        3,
        {"margin": -3},
    ),
    case(
        "with no reloading",
        "ranged-in-melee",
        six.maneuver,
        moves("RELOAD", opponent=foe(), gear=[{"item": "PISTOL", "spent": 1}]),
        3,
        Refused("ranged-in-melee"),
    ),
    case(
        "a bow shoots once in melee, and then fists take over",
        "ranged-in-melee",
        six.duel,
        duels_the_helpless(gear=[BOW], level=6),
        3,
        {"second.hitPoints.current": 20 - 6 - 3, "first.gear.0.stowed": True},
    ),
    case(
        "a salvo of arrows takes reloading",
        "ranged-in-melee",
        six.strike,
        strikes({"gear": [BOW]}, engaged=True, salvo=2)("Tir rapide"),
        3,
        Refused("ranged-in-melee"),
    ),
    case(
        "a wrestler's shot loses a die for the hold, and one for the melee",
        "ranged-in-melee grapple-round",
        six.strike,
        {"attacker": hero(scene={"grappling": "Troll"}, **SLING), "defender": foe(), "blow": {"distance": 3}},
        [6, 3, 3, 3],
        {"margin": -3},
    ),
    case(
        "Entraves are no melee",
        "grapple-round",
        six.strike,
        {"attacker": hero(scene={"boundBy": "Troll"}, **SLING), "defender": foe(), "blow": {"distance": 3}},
        [4, 4, 3, 3, 3],
        {"margin": -1},
    ),
    case(
        "a wrestler cannot reload a sling for a second shot",
        "",
        six.strike,
        {
            "attacker": hero("Tir rapide", scene={"grappling": "Troll"}, **SLING),
            "defender": foe(),
            "blow": {"salvo": 2},
        },
        3,
        Refused("ranged-in-melee"),
    ),
    case(
        "a wrestler's bolt is a shot in melee too",
        "ranged-in-melee",
        six.mystic_attack,
        bolt(mage(scene={"grappling": "Troll"}), foe()),
        [1, 6, 3, 3, 3],
        {"targets.0.margin": -2},
    ),
    case(
        "and in a duel it reloads nothing",
        "",
        six.duel,
        one_turn(*TRAINED, gear=[{"item": "PISTOL", "spent": 1}], scene={"grappling": "Troll"}, distance=3),
        [6],
        {"first.gear.0.spent": 1},
    ),
    case(
        "a bottle can be thrown a single step",
        "unarmed",
        six.strike,
        strikes({"dexterity": 2}, means="IMPROVISED", distance=1)(),
        [3, 3, 3, 3, 3],
        {"margin": -1},
    ),
    case(
        "explosive cartridges do not explode on 4",
        "",
        six.strike,
        strikes({"gear": ["PISTOL", "EXPLOSIVE_CARTRIDGES"]}, HELPLESS, ammunition="EXPLOSIVE_CARTRIDGES")(),
        [3, 3, 3, 4],
        {"damage": 4},
    ),
    *(
        case(
            f"a dagger takes no {name}",
            "",
            six.strike,
            strikes({"gear": ["LIGHT_WEAPON", "ARROWS"]}, **{name: value})("Tir rapide"),
            3,
            Refused("ranged-attack"),
        )
        for name, value in SHOT.items()
    ),
    *(
        case(
            f"{name} alone picks the sling",
            "",
            six.strike,
            strikes(
                {"gear": ["LIGHT_WEAPON", *SLING["gear"], "ARROWS"], "dexterity": 2},
                HELPLESS,
                **{name: value},
            )("Tir rapide"),
            3,
            {"damage": 5},
        )
        for name, value in SHOT.items()
    ),
    case(
        "two copies of Tir rapide can shoot only twice",
        "",
        six.strike,
        strikes(SLING, HELPLESS, salvo=2)("Tir rapide", "Tir rapide"),
        3,
        {"margin": 6},
    ),
    *(
        case(
            f"mastery of the close shot at {distance} steps",
            "",
            six.strike,
            strikes(SLING, HELPLESS, distance=distance)("À bout portant", "À bout portant"),
            3,
            {"damage": damage},
        )
        for distance, damage in ((5, 5), (6, 5), (7, 3))
    ),
    case(
        "a brick is thrown once in an action",
        "",
        six.strike,
        strikes(means="IMPROVISED", distance=2, salvo=2)("Tir rapide"),
        3,
        Refused("feat.tir-rapide"),
    ),
    case(
        "a fist is not thrown",
        "",
        six.strike,
        strikes(means="UNARMED", distance=2)(),
        3,
        Refused("ranged-attack"),
    ),
    case(
        "a chair is swung with Strength",
        "",
        six.strike,
        strikes({"strength": 2}, HELPLESS, means="IMPROVISED")(),
        3,
        {"margin": 8},
    ),
    case(
        "a weapon has to be at hand",
        "",
        six.strike,
        strikes(means="WEAPON")(),
        3,
        Refused("weapon-categories"),
    ),
    case("and then serves", "", six.strike, strikes(DAGGER, means="WEAPON")(), 3, {"margin": 0}),
    case(
        "a sling reaches 30 steps", "", six.strike, strikes(SLING, HELPLESS, distance=30)(), 3, {"margin": 5}
    ),
    case(
        "and no further", "", six.strike, strikes(SLING, HELPLESS, distance=31)(), 3, Refused("range-penalty")
    ),
    case(
        "a blow in melee passes over the sling",
        "",
        six.strike,
        strikes({"gear": [*SLING["gear"], "LIGHT_WEAPON"], "dexterity": 2}, HELPLESS)(),
        3,
        {"damage": 3},
    ),
)
