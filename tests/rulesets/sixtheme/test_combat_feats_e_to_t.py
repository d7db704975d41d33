from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import (
    TRAINED,
    feat_case,
    feats_work,
    foe,
    hero,
    is_struck,
    rolls,
    strikes,
)

DAGGER = {"gear": [{"item": "LIGHT_WEAPON", "name": "Dague"}]}
SLING = {"gear": [{"item": "LIGHT_WEAPON", "ranged": True}]}
SHIELD = {"gear": ["LIGHT_WEAPON", "LIGHT_SHIELD"]}
BLOW = "margin damage"
COST = "damage attacker.energy.current"
SWORN = {"name": "Ennemi juré", "choice": "Géants"}
BACKED = is_struck(by=hero(**DAGGER), supporters=[{"blow": {"modifier": 11}}])


def twice(feat):
    return feat, feat


def declares(sheet=None, others=(), **declaration):
    return lambda *feats: {
        "combatants": [
            {"character": hero(*feats, **(sheet or {})), **declaration},
            {"character": foe()},
            *({"character": other} for other in others),
        ]
    }


def stands_up_before(*feats):
    return {
        "character": foe(scene={"prone": True}),
        "move": "STAND_UP",
        "opponent": hero(*feats, **DAGGER),
        "opportunity": True,
    }


test_feats = feats_work(
    feat_case(
        "enchainement",
        "an attack for 1D6",
        "Enchaînement",
        six.strike,
        strikes(DAGGER, opening="CLEAVE"),
        COST,
        "feat.enchainement",
        (3, 17),
    ),
    feat_case(
        "ennemi-jure",
        "+1 and +2",
        SWORN,
        six.strike,
        strikes(DAGGER, foe(kind="geants")),
        BLOW,
        (0, 3),
        (1, 5),
    ),
    feat_case(
        "ennemi-jure",
        "+2 to track",
        SWORN,
        six.sheet_check,
        rolls("Survie", task="TRACK", foeKind="Géants"),
        "modifier",
        0,
        2,
    ),
    feat_case(
        "ennemi-jure",
        "+2 to intimidate",
        SWORN,
        six.sheet_check,
        rolls("Présence", task="INTIMIDATE", foeKind="Géants"),
        "modifier",
        0,
        2,
    ),
    feat_case(
        "ennemi-jure",
        "+2 to spot",
        SWORN,
        six.sheet_check,
        rolls("Vigilance", foeKind="Géants"),
        "modifier",
        0,
        2,
    ),
    feat_case(
        "esquive-instinctive",
        "no die lost to surprise",
        "Esquive instinctive",
        six.strike,
        is_struck(by=hero(**DAGGER), surprise=True),
        "margin",
        3,
        0,
    ),
    feat_case(
        "esquive-instinctive",
        "no damage from support",
        "Esquive instinctive",
        six.strike,
        BACKED,
        BLOW,
        (2, 5),
        (2, 3),
    ),
    feat_case(
        "expertise-du-combat",
        "a die to Attack",
        "Expertise du combat",
        six.strike,
        strikes({**DAGGER, "scene": {"stance": "OFFENSIVE"}}),
        "margin",
        "feat.expertise-du-combat",
        3,
    ),
    feat_case(
        "expertise-du-combat",
        "is a die off Defence",
        "Expertise du combat",
        six.strike,
        is_struck({"scene": {"stance": "OFFENSIVE"}}, hero(**DAGGER)),
        "margin",
        "feat.expertise-du-combat",
        3,
    ),
    feat_case(
        "gardien",
        "1D6 to challenge",
        "Gardien",
        six.initiative,
        declares(challenge="Orc"),
        "characters.0.energy.current characters.1.scene.challenged_by",
        "feat.gardien",
        (17, "Ajax"),
    ),
    feat_case(
        "metier-des-armes",
        "medium weapons",
        TRAINED[:1],
        six.strike,
        strikes({"gear": ["HEAVY_WEAPON"]}),
        BLOW,
        (0, 3),
        (1, 6),
    ),
    feat_case(
        "metier-des-armes",
        "twice, heavy ones and their armour",
        TRAINED,
        six.strike,
        strikes({"gear": ["HEAVY_WEAPON", "PLATE_AND_MAIL"], "constitution": 9}),
        f"{BLOW} attacker.load",
        (1, 6, 12),
        (2, 9, 7),
    ),
    feat_case(
        "opportuniste",
        "an attack on a foe who stands up",
        "Opportuniste",
        six.maneuver,
        stands_up_before,
        "damage opponent.energy.current",
        "feat.opportuniste",
        (3, 17),
    ),
    feat_case(
        "parade-de-projectiles",
        "blocks an arrow",
        "Parade de projectiles",
        six.strike,
        is_struck({**SHIELD, "strength": 2}, hero(**SLING)),
        "margin",
        0,
        -3,
    ),
    feat_case(
        "perce-armure",
        "1D6 to ignore armour",
        "Perce-armure",
        six.strike,
        strikes(DAGGER, foe(gear=["LEATHER_DOUBLET"], naturalArmor=1), pierceArmor=True),
        COST,
        "feat.perce-armure",
        (2, 17),
    ),
    feat_case(
        "poigne-d-acier",
        "a heavy weapon with a shield",
        "Poigne d’acier",
        six.strike,
        strikes({"gear": ["HEAVY_WEAPON", "LIGHT_SHIELD"]}),
        "hit",
        "weapon-categories",
        True,
    ),
    feat_case(
        "reflexes-eclairs",
        "2D6 of initiative",
        "Réflexes éclairs",
        six.initiative,
        declares(),
        "order.0.total",
        3,
        6,
    ),
    feat_case(
        "salopard",
        "an attack for 1D6",
        "Salopard",
        six.strike,
        strikes(DAGGER, opening="GANG_UP"),
        f"{COST} attacker.scene.ganged_up",
        "feat.salopard",
        (3, 17, True),
    ),
    feat_case(
        "science-du-critique",
        "6 counts as 9",
        "Science du critique",
        six.strike,
        strikes(DAGGER, modifier=6),
        "critical_tier",
        1,
        2,
    ),
    feat_case(
        "science-du-critique",
        "9 counts as 12",
        "Science du critique",
        six.strike,
        strikes(DAGGER, modifier=9),
        "critical_tier",
        2,
        3,
    ),
    feat_case(
        "tir-rapide",
        "two shots, a die short",
        "Tir rapide",
        six.strike,
        strikes(SLING, salvo=2),
        "margin",
        "feat.tir-rapide",
        -3,
    ),
    feat_case(
        "tir-rapide",
        "twice, three",
        twice("Tir rapide"),
        six.strike,
        strikes(SLING, salvo=3),
        "margin",
        "feat.tir-rapide",
        -3,
    ),
)
