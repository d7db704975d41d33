from arbitre import sixtheme as six
from tests.referee import case, cases
from tests.rulesets.sixtheme.builders import hero, on, rolls, shops

test_load = cases(
    case(
        "a horse carries 6",
        "mounts",
        six.buy_gear,
        shops({"item": "PROFESSIONAL_MOUNT"}),
        3,
        {"price": 4, "character.capacity": 9},
    ),
    case(
        "untrained, mail weighs 8",
        "armour-proficiency overload",
        six.buy_gear,
        shops({"item": "CHAIN_MAIL"}),
        3,
        {"character.load": 8, "character.movement": 1, "character.initiative": -5},
    ),
    case(
        "Survie adds its ranks",
        "carrying-capacity",
        six.profile,
        {"character": hero(strength=1, constitution=2, skills=["Survie"] * 2)},
        3,
        {"character.capacity": 8},
    ),
    case(
        "overload hampers the body",
        "overload",
        six.sheet_check,
        rolls("Acrobatie", sheet={"gear": [{"item": "RATION", "quantity": 11}]})(),
        3,
        {"modifier": -2},
    ),
    *(
        case(
            f"three lots of arrows, less {spent}",
            "",
            six.profile,
            on({"gear": [{"item": "ARROWS", "quantity": 3, "spent": spent}]}),
            [],
            {"character.load": load},
        )
        for spent, load in ((4, 1.5), (5, 1), (14, 0.5))
    ),
)
