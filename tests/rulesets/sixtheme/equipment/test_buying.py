from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import shops

LEGEND = {"item": "HEAVY_WEAPON", "modifications": ["ATTACK", "DAMAGE", "LIGHTENED"]}

test_buying = cases(
    case(
        "ammunition comes in lots",
        "equipment-catalogue",
        six.buy_gear,
        shops({"item": "ARROWS", "quantity": 3}),
        3,
        {"price": 3, "character.load": 1.5},
    ),
    case(
        "one pays with what one has",
        "equipment-catalogue",
        six.buy_gear,
        shops({"item": "RIFLE"}, gold=4),
        3,
        Refused("equipment-catalogue"),
    ),
    case(
        "silver costs 1 more",
        "silver",
        six.buy_gear,
        shops({"item": "BASTARD_SWORD", "silver": True}),
        3,
        {"price": 4, "character.load": 1.5},
    ),
    case(
        "a rifle is never silver",
        "silver",
        six.buy_gear,
        shops({"item": "RIFLE", "silver": True}),
        3,
        Refused("silver"),
    ),
    case(
        "five times the price, and no load below 0",
        "masterwork-arms",
        six.buy_gear,
        shops({"item": "LIGHT_WEAPON", "modifications": ["LIGHTENED"]}),
        3,
        {"price": 5, "character.load": 0},
    ),
    case(
        "two modifications cost twenty times",
        "legendary-items",
        six.buy_gear,
        shops({**LEGEND, "modifications": ["ATTACK", "DAMAGE"]}),
        3,
        {"price": 60},
    ),
    case(
        "none is repeated",
        "legendary-items",
        six.buy_gear,
        shops({**LEGEND, "modifications": ["ATTACK"] * 2}),
        3,
        Refused("legendary-items"),
    ),
    case(
        "three are never sold",
        "legendary-items",
        six.buy_gear,
        shops(LEGEND, level=6, freeFeats=10),
        3,
        Refused("legendary-items"),
    ),
    case(
        "nor held by the unsung",
        "legendary-items",
        six.buy_gear,
        shops(LEGEND, found=True, level=6, freeFeats=9),
        3,
        Refused("legendary-items"),
    ),
    case(
        "a legend may find one",
        "masterwork-arms",
        six.buy_gear,
        shops(LEGEND, found=True, level=6, freeFeats=10),
        3,
        {"price": 0, "character.load": 1},
    ),
    case(
        "silver is paid before the make multiplies it, on each piece",
        "silver masterwork-arms",
        six.buy_gear,
        shops({"item": "MEDIUM_WEAPON", "silver": True, "modifications": ["ATTACK"], "quantity": 2}, gold=30),
        [],
        {"price": 30, "character.gold": 0},
    ),
    case(
        "a tuned toolkit takes the feat",
        "",
        six.buy_gear,
        shops({"item": "TOOLKIT", "skill": "Survie", "tuned": True}),
        [],
        Refused("feat.outils-personnalises"),
    ),
    *(
        case(
            f"an item of three modifications, at level {level} with {free} free feats",
            "",
            six.buy_gear,
            shops(
                {"item": "LIGHT_WEAPON", "modifications": ["ATTACK", "DAMAGE", "LIGHTENED"]},
                found=True,
                level=level,
                freeFeats=free,
            ),
            [],
            expected,
        )
        for level, free, expected in ((7, 10, {"price": 0}), (6, 9, Refused("legendary-items")))
    ),
)
