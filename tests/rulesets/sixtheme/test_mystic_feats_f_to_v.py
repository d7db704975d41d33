from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import (
    ARCANA,
    MEDICINE,
    MEDITATION,
    alone,
    feat_case,
    feats_work,
    foe,
    pick,
    rolls,
    saves,
)

MYSTIC = {"of": "MYSTIC", "level": 3, "wisdom": 2, "intelligence": 3, "skills": [ARCANA]}
PAID = "character.energy.current"
SONG = "Représentation (Chant)"
FAMILIAR = {"name": "Familier", "skills": ["Survie"], "advantage": "SAVE"}
MANIFEST = {"scene": {"familiar": True}}
WOLF = {"name": "Forme animale", "choice": "Loup"}
FIRE = {"name": "Manipulation élémentaire", "choice": "Feu"}
FASCINATION = {"name": "Fascination", "skills": [SONG]}


def uses(feat, sheet=None, **order):
    return alone({**MYSTIC, **(sheet or {})}, feat=pick(feat)["name"], **order)


def power(rule, says, feat, paths, having, sheet=None, **order):
    """A power is refused without its feat."""
    return feat_case(
        rule, says, feat, six.use_feat, uses(feat, sheet, **order), paths, f"feat.{rule}", having
    )


test_feats = feats_work(
    feat_case(
        "familier",
        "+1 to Intelligence rolls",
        FAMILIAR,
        six.sheet_check,
        rolls("Investigation"),
        "modifier",
        0,
        1,
    ),
    power(
        "familier",
        "1D6 to show it",
        FAMILIAR,
        f"character.scene.familiar duration.amount {PAID}",
        (True, 2, 17),
    ),
    feat_case(
        "familier",
        "then +2 to its skill",
        FAMILIAR,
        six.sheet_check,
        rolls("Survie", sheet=MANIFEST),
        "modifier",
        0,
        2,
    ),
    feat_case(
        "familier",
        "a companion always gives +1 to its advantage",
        ({"name": "Compagnon", "choice": "Rex"}, {**FAMILIAR, "choice": "rex"}),
        six.sheet_check,
        saves("WISDOM"),
        "modifier",
        0,
        1,
    ),
    power(
        "fascination",
        "a die short, against Charisma",
        FASCINATION,
        f"total success duration.amount {PAID}",
        (9, True, 3, 17),
        {"skills": [SONG]},
        targets=[foe(wisdom=5)],
    ),
    power(
        "fascination",
        "rolled again for nothing",
        FASCINATION,
        f"success {PAID}",
        (False, 20),
        {"skills": [SONG]},
        targets=[foe(charisma=1)],
        variant="SUSTAIN",
    ),
    power(
        "forme-animale",
        "2D6, and 3D6 of hit points on a failed Save",
        WOLF,
        f"character.scene.form character.hit_points.current duration.amount {PAID}",
        ("Loup", 11, 3, 14),
    ),
    power(
        "illusions",
        "two dice short, against Intelligence",
        "Illusions",
        f"total success {PAID}",
        (9, False, 16),
        {"dexterity": 6},
        targets=[foe(intelligence=1)],
        points=4,
    ),
    power(
        "magie-figee",
        "freezes a support modifier",
        "Magie figée",
        f"character.charms.0.modifier {PAID}",
        (1, 17),
    ),
    feat_case(
        "magie-figee",
        "twice, for advantages too",
        ("Magie figée",) * 2,
        six.use_feat,
        uses("Magie figée"),
        "character.charms.0.for_advantages",
        False,
        True,
    ),
    power(
        "manipulation-elementaire",
        "the referee's cost and difficulty",
        FIRE,
        f"success {PAID}",
        (True, 14),
        choice="fire",
        energyDice=2,
        difficulty=15,
    ),
    feat_case(
        "manne",
        "instant foraging for 1D6",
        "Manne",
        six.forage,
        alone(difficulty=15, manna=True),
        f"duration.amount {PAID}",
        "feat.manne",
        (0, 17),
    ),
    feat_case(
        "miracle",
        "instant first aid for 1D6",
        "Miracle",
        six.heal,
        alone({"skills": [MEDICINE]}, "healer", patient=foe(), miracle=True),
        "duration.amount healer.energy.current",
        "feat.miracle",
        (0, 17),
    ),
    power(
        "necromancie",
        "a powerful undead",
        "Nécromancie",
        f"success {PAID}",
        (True, 11),
        variant="POWERFUL_UNDEAD",
        energyDice=3,
        difficulty=30,
        conditions={"modifier": 15},
    ),
    power(
        "psychometrie",
        "an Investigation roll",
        "Psychométrie",
        f"total {PAID}",
        (12, 14),
        energyDice=2,
        difficulty=15,
    ),
    power(
        "rappel",
        "a professional's new mark replaces the old",
        "Rappel",
        f"character.marks {PAID}",
        (("Tour",), 17),
        {"marks": ["Cave"]},
        variant="MARK",
        choice="Tour",
    ),
    power(
        "rappel",
        "an expert keeps two",
        "Rappel",
        "character.marks",
        ("Cave", "Tour"),
        {"marks": ["Cave"], "skills": [ARCANA] * 2},
        variant="MARK",
        choice="Tour",
    ),
    power("rappel", "3D6 to travel", "Rappel", f"success {PAID}", (True, 11), {"marks": ["Cave"]}),
    power(
        "rappel",
        "and death on a failure",
        "Rappel",
        "character.body",
        "DEAD",
        {"marks": ["Cave"], "intelligence": 2},
    ),
    feat_case(
        "rituels", "two more slots", "Rituels", six.profile, alone(MYSTIC), "character.ritual_slots", 3, 5
    ),
    power(
        "stock-d-energie",
        "a professional stores 6",
        "Stock d'énergie",
        f"character.stored_energy {PAID}",
        (6, 14),
        {"skills": [MEDITATION]},
    ),
    power(
        "stock-d-energie",
        "an expert 12",
        "Stock d'énergie",
        "character.stored_energy",
        12,
        {"skills": [MEDITATION] * 2},
    ),
    power(
        "stock-d-energie",
        "and draws on it",
        "Stock d'énergie",
        f"character.stored_energy {PAID}",
        (2, 5),
        {"storedEnergy": 6, "pe": 1},
        variant="DRAW",
        points=4,
    ),
    power(
        "suggestion",
        "two dice short, for an hour a level",
        "Suggestion",
        f"total duration.amount {PAID}",
        (9, 3, 17),
        {"charisma": 6},
        targets=[foe()],
    ),
    power(
        "telepathie",
        "1D6 a listener, for Wisdom minutes",
        "Télépathie",
        f"duration.amount {PAID}",
        (2, 11),
        listeners=3,
        difficulty=15,
    ),
    power(
        "visions",
        "a mystic skill roll",
        "Visions",
        f"success {PAID}",
        (False, 17),
        energyDice=1,
        difficulty=16,
    ),
)
