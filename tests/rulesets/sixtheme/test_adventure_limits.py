from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import (
    MEDICINE,
    alone,
    book_says,
    case,
    foe,
    hero,
    rolls,
    saves,
)

MARSH = {"name": "Adaptation", "situation": "TERRAIN", "choice": "Marais"}
RESISTANCE = {"name": "Résistance", "characteristics": ["STRENGTH", "CONSTITUTION"]}


test_their_limits = book_says(
    case(
        "circumstance-modifiers",
        "a marsh is not a glacier",
        six.sheet_check,
        rolls("Survie", circumstances=[{"situation": "TERRAIN", "name": "Glacier"}])(MARSH),
        "modifier",
        -2,
    ),
    case(
        "advantage-check",
        "Résistance leaves other Saves alone",
        six.sheet_check,
        saves("WISDOM")(RESISTANCE),
        "modifier",
        0,
    ),
    case(
        "first-aid",
        "a gifted healer is no better on itself",
        six.heal,
        {"patient": hero("Guérisseur surdoué", skills=[MEDICINE], intelligence=4, hp=0)},
        "regained",
        6,
    ),
    case(
        "feat.sabir",
        "the illiterate decipher nothing",
        six.use_feat,
        alone(feat="Sabir", difficulty=9)("Sabir"),
        "success",
        "feat.sabir",
    ),
    case(
        "overload",
        "the traveller's room is not for arms",
        six.profile,
        alone({"gear": ["HEAVY_CROSSBOW", "HEAVY_WEAPON"]})("Voyageur"),
        "character.overload",
        2,
    ),
    case(
        "feat.premiere-impression",
        "an Ascendant point rerolls a die",
        six.destiny_reroll,
        {"character": hero(scene={"ascendancy": ["Orc"]}), "dice": [1], "die": 1, "ascendancyOver": "orc"},
        "total character.scene.ascendancy",
        (3, ()),
    ),
    case(
        "feat.premiere-impression",
        "as many people as Charisma",
        six.use_feat,
        alone({"charisma": 1}, feat="Première impression", targets=[foe(), foe(name="Roi")])(
            "Première impression"
        ),
        "success",
        "feat.premiere-impression",
    ),
)
