from arbitre import sixtheme as six
from tests.referee import table
from tests.rulesets.sixtheme.table import book_says, case, hero, marks


def shops(*gear, gold=100, found=False, **sheet):
    return {"character": hero(gold=gold, **sheet), "gear": list(gear), "found": found}


LEGEND = {"item": "HEAVY_WEAPON", "modifications": ["ATTACK", "DAMAGE", "LIGHTENED"]}

test_equipment = book_says(
    case(
        "equipment-catalogue",
        "ammunition comes in lots",
        six.buy_gear,
        shops({"item": "ARROWS", "quantity": 3}),
        "price character.load",
        (3, 1.5),
    ),
    case(
        "equipment-catalogue",
        "one pays with what one has",
        six.buy_gear,
        shops({"item": "RIFLE"}, gold=4),
        "price",
        "equipment-catalogue",
    ),
    case(
        "silver",
        "silver costs 1 more",
        six.buy_gear,
        shops({"item": "BASTARD_SWORD", "silver": True}),
        "price character.load",
        (4, 1.5),
    ),
    case(
        "silver",
        "a rifle is never silver",
        six.buy_gear,
        shops({"item": "RIFLE", "silver": True}),
        "price",
        "silver",
    ),
    case(
        "mounts",
        "a horse carries 6",
        six.buy_gear,
        shops({"item": "PROFESSIONAL_MOUNT"}),
        "price character.capacity",
        (4, 9),
    ),
    case(
        "armour-proficiency overload",
        "untrained, mail weighs 8",
        six.buy_gear,
        shops({"item": "CHAIN_MAIL"}),
        "character.load character.movement character.initiative",
        (8, 1, -5),
    ),
    case(
        "carrying-capacity",
        "Survie adds its ranks",
        six.profile,
        {"character": hero(strength=1, constitution=2, skills=["Survie"] * 2)},
        "character.capacity",
        8,
    ),
    case(
        "masterwork-arms",
        "five times the price, and no load below 0",
        six.buy_gear,
        shops({"item": "LIGHT_WEAPON", "modifications": ["LIGHTENED"]}),
        "price character.load",
        (5, 0),
    ),
    case(
        "legendary-items",
        "two modifications cost twenty times",
        six.buy_gear,
        shops({**LEGEND, "modifications": ["ATTACK", "DAMAGE"]}),
        "price",
        60,
    ),
    case(
        "legendary-items",
        "none is repeated",
        six.buy_gear,
        shops({**LEGEND, "modifications": ["ATTACK"] * 2}),
        "price",
        "legendary-items",
    ),
    case(
        "legendary-items",
        "three are never sold",
        six.buy_gear,
        shops(LEGEND, level=6, freeFeats=10),
        "price",
        "legendary-items",
    ),
    case(
        "legendary-items",
        "nor held by the unsung",
        six.buy_gear,
        shops(LEGEND, found=True, level=6, freeFeats=9),
        "price",
        "legendary-items",
    ),
    case(
        "masterwork-arms",
        "a legend may find one",
        six.buy_gear,
        shops(LEGEND, found=True, level=6, freeFeats=10),
        "price character.load",
        (0, 1),
    ),
)


@marks("equipment-catalogue armour-and-shields")
def test_the_equipment_list_is_the_books():
    rows = table("sixtheme.equipment")
    assert [row["price"] for row in rows] == [int(digit) for digit in "10123233451124123456123246"]
    loads = [1, 0.5, 0.5, 1, 2, 0.5, 1.5, 3, 0.5, 1, 0.5, 0.5, 0.5, 0.5, 1, 2, 3, 4, 5, 6, 1, 2, 3, 0, 0, 0]
    assert [row["load"] for row in rows] == loads
    assert [row["value"] for row in rows[14:]] == [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 6, 8]
