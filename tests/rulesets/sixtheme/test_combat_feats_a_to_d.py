from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import (
    alone,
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
PAIR = {"gear": ["LIGHT_WEAPON", "MAIN_GAUCHE"]}
SHIELD = {"gear": ["LIGHT_WEAPON", "LIGHT_SHIELD"]}
BLOW = "margin damage"
FAVOURITE = {"name": "Arme de prédilection", "choice": "DAGUE"}
STUDY = "Connaître son ennemi"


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


def spurs(*feats):
    leader = {"character": hero(name="Bob"), "advantage": "ATTACK"}
    return {"members": [leader, {"character": hero(*feats, charisma=6), "skill": "Présence"}]}


test_feats = feats_work(
    feat_case(
        "a-bout-portant",
        "no die lost in melee",
        "À bout portant",
        six.strike,
        strikes(SLING, engaged=True),
        "margin",
        -3,
        0,
    ),
    feat_case(
        "a-bout-portant",
        "reloads there",
        "A bout portant",
        six.maneuver,
        alone({"gear": [{"item": "HEAVY_CROSSBOW", "spent": 1}]}, move="RELOAD", opponent=foe()),
        "success",
        "ranged-in-melee",
        True,
    ),
    feat_case(
        "a-bout-portant",
        "twice, +1 and +2 within 6",
        twice("À bout portant"),
        six.strike,
        strikes(SLING, distance=6),
        BLOW,
        (0, 3),
        (1, 5),
    ),
    feat_case(
        "arme-de-predilection", "+1 and +2", FAVOURITE, six.strike, strikes(DAGGER), BLOW, (0, 3), (1, 5)
    ),
    feat_case(
        "arme-de-predilection", "twice", twice(FAVOURITE), six.strike, strikes(DAGGER), BLOW, (1, 5), (2, 7)
    ),
    feat_case(
        "arts-martiaux", "three dice unarmed", "Arts martiaux", six.strike, strikes(), BLOW, (-3, 0), (0, 3)
    ),
    feat_case(
        "arts-martiaux",
        "twice, a medium weapon",
        twice("Arts martiaux"),
        six.strike,
        strikes(),
        BLOW,
        (0, 3),
        (1, 6),
    ),
    feat_case(
        "arts-martiaux",
        "blocks a blade",
        "Arts martiaux",
        six.strike,
        is_struck({"strength": 2}, hero(**DAGGER)),
        "margin",
        0,
        -2,
    ),
    feat_case(
        "attaque-en-finesse",
        "Dexterity to hit, not to hurt",
        "Attaque en finesse",
        six.strike,
        strikes({**DAGGER, "dexterity": 3}),
        BLOW,
        (0, 3),
        (3, 3),
    ),
    feat_case(
        "attaque-devastatrice",
        "a die for 2D6",
        "Attaque dévastatrice",
        six.strike,
        strikes(DAGGER, devastating=True, modifier=3),
        BLOW,
        "feat.attaque-devastatrice",
        (0, 9),
    ),
    feat_case(
        "atout-de-groupe",
        "lends a feat",
        ("Célérité", {"name": "Atout de groupe", "grants": "Célérité"}),
        six.use_feat,
        alone({"charisma": 1}, feat="Atout de groupe", targets=[foe()]),
        "targets.0.movement",
        "feat.atout-de-groupe",
        8,
    ),
    feat_case(
        "boite-de-conserve",
        "2 for arms, +1 protection",
        "Boîte de conserve",
        six.profile,
        alone({"gear": ["LEATHER_DOUBLET", "HEAVY_CROSSBOW"]}),
        "character.overload protection",
        (2, 2),
        (0, 3),
    ),
    feat_case("celerite", "2 steps", "Célérité", six.plan_turn, alone(), "steps_allowed", 6, 8),
    feat_case(
        "chef-charismatique",
        "Présence supports an Attack for 1D6",
        "Chef charismatique",
        six.cooperate,
        spurs,
        "support characters.1.energy.current",
        "feat.chef-charismatique",
        (1, 17),
    ),
    feat_case(
        "combat-a-deux-armes",
        "no die lost",
        "Combat à deux armes",
        six.strike,
        strikes(PAIR, opening="OFF_HAND"),
        "margin",
        -3,
        0,
    ),
    feat_case(
        "combat-a-deux-armes",
        "twice, one more attack",
        twice("Combat à deux armes"),
        six.strike,
        strikes(PAIR, opening="SECOND_OFF_HAND"),
        "margin",
        "feat.combat-a-deux-armes",
        -3,
    ),
    feat_case(
        "connaitre-son-ennemi",
        "1D6 to pick a foe",
        STUDY,
        six.initiative,
        declares(study="orc"),
        "characters.0.energy.current characters.0.scene.studied_foe",
        "feat.connaitre-son-ennemi",
        (17, "Orc"),
    ),
    feat_case(
        "connaitre-son-ennemi",
        "+1 to Attack",
        STUDY,
        six.strike,
        strikes({**DAGGER, "scene": {"studiedFoe": "Orc"}}),
        "margin",
        0,
        1,
    ),
    feat_case(
        "connaitre-son-ennemi",
        "twice, +2 to Defence",
        twice(STUDY),
        six.strike,
        is_struck({"scene": {"studiedFoe": "Ajax"}}, hero(**DAGGER)),
        "margin",
        -1,
        -2,
    ),
    feat_case(
        "coup-de-bouclier",
        "a light weapon",
        "Coup de bouclier",
        six.strike,
        strikes(SHIELD, means="SHIELD"),
        BLOW,
        (-3, 0),
        (0, 3),
    ),
    feat_case(
        "coup-de-bouclier",
        "twice, a medium one",
        twice("Coup de bouclier"),
        six.strike,
        strikes(SHIELD, means="SHIELD"),
        BLOW,
        (0, 3),
        (1, 6),
    ),
    feat_case(
        "coup-de-bouclier",
        "as a second weapon",
        "Coup de bouclier",
        six.strike,
        strikes(SHIELD, means="SHIELD", opening="OFF_HAND"),
        "margin",
        "feat.coup-de-bouclier",
        -3,
    ),
    feat_case(
        "dos-au-mur",
        "Rage is +1 and 1D6",
        "Dos au mur",
        six.strike,
        strikes({**DAGGER, "hp": 0}, rage=True),
        f"{BLOW} attacker.scene.rage_spent",
        "feat.dos-au-mur",
        (1, 6, 1),
    ),
    feat_case(
        "dur-a-cuire",
        "a first wound does not hamper",
        "Dur à cuire",
        six.sheet_check,
        rolls("Survie", sheet={"wounds": 1}),
        "dice character.movement",
        (2, 4),
        (3, 6),
    ),
)
