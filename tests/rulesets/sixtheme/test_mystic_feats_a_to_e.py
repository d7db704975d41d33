from arbitre import sixtheme as six
from tests.rulesets.sixtheme.table import (
    ARCANA,
    alone,
    build,
    feat_case,
    feats_work,
    foe,
    pick,
    rolls,
)

MYSTIC = {"of": "MYSTIC", "level": 3, "wisdom": 2, "intelligence": 3, "skills": [ARCANA]}
PAID = "character.energy.current"
ITEM = {"name": "Objet merveilleux", "grants": "Célérité"}
HELD = {"loans": [{"feat": {"name": "Célérité"}, "lender": "Ajax", "byItem": True}]}
AURA = {"name": "Aura d'intimidation", "choice": "Démons"}
BOUND = foe(scene={"boundBy": "Ajax"}, gear=["LEATHER_DOUBLET"])


def uses(feat, sheet=None, **order):
    return alone({**MYSTIC, **(sheet or {})}, feat=pick(feat)["name"], **order)


def power(rule, says, feat, paths, having, sheet=None, **order):
    """A power is refused without its feat."""
    return feat_case(
        rule, says, feat, six.use_feat, uses(feat, sheet, **order), paths, f"feat.{rule}", having
    )


def casts(bolt, *targets, dice=1, **sheet):
    aimed = [target if "character" in target else {"character": target} for target in targets]
    return alone({**MYSTIC, **sheet}, "caster", bolt=bolt, energyDice=dice, targets=aimed)


def blesses(**sheet):
    return alone({"destiny": 5, **sheet}, use="GIVE", points=2, recipient=foe())


test_feats = feats_work(
    feat_case(
        "arme-mystique",
        "1D6 of energy for 2D6, +1 to hit",
        "Arme mystique",
        six.mystic_attack,
        casts("ARME_MYSTIQUE", foe(gear=["LEATHER_JACKET"]), dexterity=2),
        "targets.0.margin damage energy_spent",
        "feat.arme-mystique",
        (3, 7, 3),
    ),
    feat_case(
        "frappe-mentale",
        "Wisdom against Wisdom, on energy",
        "Frappe mentale",
        six.mystic_attack,
        casts("FRAPPE_MENTALE", foe(wisdom=1), dice=2),
        "targets.0.margin targets.0.character.energy.current energy_spent",
        "feat.frappe-mentale",
        (1, 14, 6),
    ),
    power(
        "armure-mystique",
        "a professional's modifier for Wisdom turns",
        "Armure mystique",
        f"character.scene.mystic_armor duration.amount {PAID}",
        (3, 2, 17),
    ),
    feat_case(
        "armure-mystique",
        "twice, an expert's, and 1D6 more for another",
        ("Armure mystique",) * 2,
        six.use_feat,
        uses("Armure mystique", targets=[foe()]),
        f"targets.0.scene.mystic_armor {PAID}",
        (3, 14),
        (6, 14),
    ),
    feat_case(
        "objet-merveilleux",
        "the item gives its feat",
        ITEM,
        six.build_character,
        lambda *feats: build(*feats, skills=[ARCANA, "Artisanat (Alchimie)", "Survie", "Survie"]),
        "character.movement",
        6,
        8,
    ),
    power(
        "objet-merveilleux",
        "to whoever holds it",
        ITEM,
        "character.movement targets.0.movement",
        (6, 8),
        HELD,
        variant="GIVE",
        targets=[foe()],
    ),
    power(
        "objet-merveilleux",
        "until it is recalled",
        ITEM,
        f"character.movement targets.0.movement {PAID}",
        (8, 6, 17),
        targets=[foe(**HELD)],
    ),
    feat_case(
        "aura-d-intimidation",
        "each copy adds 5, 1D6 and -1",
        (AURA, AURA),
        six.use_feat,
        uses(AURA, targets=[foe(kind="demons", wisdom=6)]),
        "targets.0.energy.current targets.0.scene.intimidated",
        (20, 0),
        (14, 2),
    ),
    feat_case(
        "benediction",
        "gives Destiny",
        "Bénédiction",
        six.spend_destiny,
        blesses(),
        "character.destiny recipient.destiny",
        "destiny-pool",
        (3, 2),
    ),
    feat_case(
        "benediction",
        "twice, with one more",
        ("Bénédiction",) * 2,
        six.spend_destiny,
        blesses(),
        "character.destiny recipient.destiny",
        (3, 2),
        (3, 3),
    ),
    feat_case(
        "cent-visages",
        "a die in a crowd",
        "Cent visages",
        six.sheet_check,
        rolls("Discrétion", task="BLEND_INTO_CROWD"),
        "dice",
        3,
        4,
    ),
    power(
        "cent-visages",
        "a disguise for 1D6",
        "Cent visages",
        f"success {PAID}",
        (True, 17),
        {"charisma": 3},
        targets=[foe()],
    ),
    feat_case(
        "cent-visages",
        "twice, the impossible",
        ("Cent visages",) * 2,
        six.use_feat,
        uses("Cent visages", variant="TRANSFORM", difficulty=30),
        "total",
        "feat.cent-visages",
        6,
    ),
    power(
        "conjuration",
        "a servant of half the level",
        "Conjuration",
        f"amount character.scene.servants duration.amount {PAID}",
        (2, 1, 3, 17),
    ),
    feat_case(
        "conjuration",
        "a level for each copy; Size is 1D6 and 10",
        ("Conjuration",) * 2,
        six.use_feat,
        uses("Conjuration", size=1),
        f"amount success {PAID}",
        (2, False, 14),
        (3, False, 14),
    ),
    power(
        "disparition",
        "hides from every watcher, or fails",
        "Disparition",
        f"success affected {PAID}",
        (False, ("Orc",), 17),
        targets=[foe(), foe(name="Roi", wisdom=1)],
    ),
    power(
        "entraves",
        "Wisdom against a Strength Save",
        "Entraves",
        f"targets.0.scene.bound_by {PAID}",
        ("Ajax", 17),
        targets=[foe(strength=2)],
    ),
    power(
        "entraves",
        "until the victim wins",
        "Entraves",
        "targets.0.scene.bound_by",
        None,
        targets=[foe(strength=3, scene={"boundBy": "Ajax"})],
    ),
    feat_case(
        "entraves",
        "twice, 1D6 and Wisdom through armour",
        ("Entraves",) * 2,
        six.use_feat,
        uses("Entraves", variant="CRUSH", targets=[BOUND]),
        "targets.0.hit_points.current",
        "feat.entraves",
        15,
    ),
)
