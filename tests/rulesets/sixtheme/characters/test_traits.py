from arbitre import sixtheme as six
from tests.referee import case, cases
from tests.rulesets.sixtheme.builders import FAVOURITE_SWORD, SWORD, alone, item, on


def borrows(feat, own, *, by_item, **choices):
    sheet = {"loans": [{**item(feat, **choices), "byItem": by_item}], "gear": [SWORD]}
    return alone(sheet)(*own)


PRESTIGE, AXE = "skills.6.roll.modifier", {"name": "Arme de prédilection", "choice": "Hache"}

test_traits = cases(
    case(
        "a feat lent by voice is no second copy",
        "",
        six.profile,
        borrows("Arts martiaux", ["Arts martiaux"], by_item=False),
        [],
        {"weapons.1.damage.dice": 1},
    ),
    case(
        "one in an item is",
        "",
        six.profile,
        borrows("Arts martiaux", ["Arts martiaux"], by_item=True),
        [],
        {"weapons.1.damage.dice": 2},
    ),
    case(
        "nor is it one when an item comes after it",
        "",
        six.profile,
        on({"loans": [{**item("Arts martiaux"), "byItem": False}, item("Arts martiaux")]}),
        [],
        {"weapons.0.damage.dice": 1},
    ),
    case(
        "an item's Habilité does not help a skill twice",
        "",
        six.profile,
        borrows(
            "Habilité",
            [{"name": "Habilité", "skills": ["Acrobatie", "Athlétisme"]}],
            by_item=True,
            skills=["Acrobatie", "Discrétion"],
        ),
        [],
        {f"skills.{index}.roll.modifier": 2 for index in range(3)},
    ),
    case(
        "a loan for the same weapon adds nothing",
        "",
        six.profile,
        borrows("Arme de prédilection", [FAVOURITE_SWORD], by_item=False, choice="Épée"),
        [],
        {"weapons.0.damage.modifier": 2},
    ),
    case(
        "a loan for another weapon counts",
        "",
        six.profile,
        borrows("Arme de prédilection", [AXE], by_item=False, choice="Épée"),
        [],
        {"weapons.0.damage.modifier": 2},
    ),
    case(
        "a feat without copies for each choice is not lent twice",
        "",
        six.profile,
        borrows("Compagnon", [{"name": "Compagnon", "choice": "Rex"}], by_item=False, choice="Max"),
        [],
        {"character.companions": [{"name": "Rex", "level": 1}]},
    ),
    case(
        "an item gives a fourth Prestige",
        "",
        six.profile,
        borrows("Prestige", ["Prestige"] * 3, by_item=True),
        [],
        {PRESTIGE: 4},
    ),
    case(
        "but no fifth",
        "",
        six.profile,
        borrows("Prestige", ["Prestige"] * 4, by_item=True),
        [],
        {PRESTIGE: 4},
    ),
    case(
        "two mules carry twice as much",
        "",
        six.profile,
        on({"gear": [{"item": "AMATEUR_MOUNT", "quantity": 2}]}),
        [],
        {"character.capacity": 11},
    ),
    case(
        "without the option, a companion has half its master's level",
        "",
        six.profile,
        alone({"level": 6, "freeFeats": 5})({"name": "Compagnon", "choice": "Rex"}),
        [],
        {"character.companions.0.level": 3},
    ),
    case(
        "a third Arts martiaux adds nothing",
        "",
        six.profile,
        alone()(*["Arts martiaux"] * 3),
        [],
        {"weapons.0.damage.dice": 2},
    ),
    case(
        "a profile's Defence is against an armed foe, whom bare hands do not block",
        "",
        six.profile,
        on({"strength": 2}),
        [],
        {"meleeDefense.modifier": 0},
    ),
    case(
        "a profile's damage is against a foe of Size 0",
        "",
        six.profile,
        on({"size": 1}),
        [],
        {"weapons.0.damage.modifier": 4},
    ),
)
