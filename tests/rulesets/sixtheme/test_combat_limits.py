from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import (
    alone,
    book_says,
    case,
    foe,
    hero,
    is_struck,
    rolls,
    strikes,
)

DAGGER = {"gear": [{"item": "LIGHT_WEAPON", "name": "Dague"}]}
PAIR = {"gear": ["LIGHT_WEAPON", "MAIN_GAUCHE"]}
SHIELD = {"gear": ["LIGHT_WEAPON", "LIGHT_SHIELD"]}
BLOW = "margin damage"
FAVOURITE = {"name": "Arme de prédilection", "choice": "DAGUE"}
SWORN = {"name": "Ennemi juré", "choice": "Géants"}
STUDY = "Connaître son ennemi"


def declares(sheet=None, others=(), **declaration):
    return lambda *feats: {
        "combatants": [
            {"character": hero(*feats, **(sheet or {})), **declaration},
            {"character": foe()},
            *({"character": other} for other in others),
        ]
    }


test_their_limits = book_says(
    case(
        "attack", "a favourite weapon is that weapon only", six.strike, strikes(PAIR)(FAVOURITE), BLOW, (0, 3)
    ),
    case(
        "attack",
        "a sworn enemy is that kind only",
        six.strike,
        strikes(DAGGER, foe(kind="Nains"))(SWORN),
        BLOW,
        (0, 3),
    ),
    case(
        "attack",
        "no finesse with a heavy weapon",
        six.strike,
        strikes({"gear": ["HEAVY_WEAPON"], "dexterity": 3})("Attaque en finesse"),
        "margin",
        0,
    ),
    case(
        "attack",
        "a margin of 5 stays ordinary",
        six.strike,
        strikes(DAGGER, modifier=5)("Science du critique"),
        "critical",
        False,
    ),
    case(
        "wound-penalties",
        "a second wound hits the hard-boiled in full",
        six.sheet_check,
        rolls("Survie", sheet={"wounds": 2})("Dur à cuire"),
        "dice character.movement",
        (1, 2),
    ),
    case(
        "feat.dos-au-mur",
        "no Rage above 0",
        six.strike,
        strikes({"hp": 1}, rage=True)("Dos au mur"),
        "hit",
        "feat.dos-au-mur",
    ),
    case(
        "feat.dos-au-mur",
        "one point for each fighter level",
        six.strike,
        strikes({"hp": 0, "scene": {"rageSpent": 1}}, rage=True)("Dos au mur"),
        "hit",
        "feat.dos-au-mur",
    ),
    case(
        "feat.salopard",
        "once a turn",
        six.strike,
        strikes({"scene": {"gangedUp": True}}, opening="GANG_UP")("Salopard"),
        "hit",
        "feat.salopard",
    ),
    case(
        "feat.tir-rapide",
        "never with a pistol",
        six.strike,
        strikes({"gear": ["PISTOL"]}, salvo=2)("Tir rapide"),
        "hit",
        "feat.tir-rapide",
    ),
    case(
        "strength-defence",
        "no one parries a bullet",
        six.strike,
        is_struck({**SHIELD, "strength": 2}, hero(gear=["PISTOL"]))("Parade de projectiles"),
        "margin",
        0,
    ),
    case(
        "initiative-order",
        "keeping a studied foe is free",
        six.initiative,
        declares({"scene": {"studiedFoe": "Orc"}}, study="Orc")(STUDY),
        "characters.0.energy.current",
        20,
    ),
    case(
        "feat.gardien",
        "a challenged foe loses a die against others",
        six.strike,
        strikes({**DAGGER, "scene": {"challengedBy": "Bob"}})(),
        "margin",
        -3,
    ),
    case(
        "attack",
        "and none against the guardian",
        six.strike,
        strikes({**DAGGER, "scene": {"challengedBy": "Orc"}})(),
        "margin",
        0,
    ),
    case(
        "feat.gardien",
        "one challenge at a time",
        six.initiative,
        declares({"scene": {"challenging": "Troll"}}, [foe(name="Troll")], challenge="Orc")("Gardien"),
        "first",
        "feat.gardien",
    ),
    case(
        "feat.atout-de-groupe",
        "an ally meets the lent feat's conditions",
        six.use_feat,
        alone({"charisma": 1}, feat="Atout de groupe", targets=[foe()])(
            {"name": "Atout de groupe", "grants": "Dur à cuire"}
        ),
        "success",
        "feat.atout-de-groupe",
    ),
    case(
        "overload",
        "the tin can's room is not for rations",
        six.profile,
        alone({"gear": [{"item": "RATION", "quantity": 10}]})("Boite de conserve"),
        "character.overload protection",
        (2, 0),
    ),
)
