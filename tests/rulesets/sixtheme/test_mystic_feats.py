import pytest

from arbitre import sixtheme as six
from arbitre.errors import BadInput
from tests.rulesets.sixtheme.table import (
    ARCANA,
    MEDICINE,
    MEDITATION,
    alone,
    book_says,
    build,
    case,
    feat_case,
    feats_work,
    foe,
    hero,
    is_struck,
    outcome,
    pick,
    rolls,
    saves,
)

# Level 3 with Wisdom 2 and a rank in Arcanes, which with Intelligence 3 rolls 9 + 3 + 3 = 15.
MYSTIC = {"of": "MYSTIC", "level": 3, "wisdom": 2, "intelligence": 3, "skills": [ARCANA]}
PAID = "character.energy.current"
SONG = "Représentation (Chant)"
FAMILIAR = {"name": "Familier", "skills": ["Survie"], "advantage": "SAVE"}
MANIFEST = {"scene": {"familiar": True}}
ITEM = {"name": "Objet merveilleux", "grants": "Célérité"}
HELD = {"loans": [{"feat": {"name": "Célérité"}, "lender": "Ajax", "byItem": True}]}
AURA = {"name": "Aura d'intimidation", "choice": "Démons"}
WOLF = {"name": "Forme animale", "choice": "Loup"}
FIRE = {"name": "Manipulation élémentaire", "choice": "Feu"}
FASCINATION = {"name": "Fascination", "skills": [SONG]}
BOUND = foe(scene={"boundBy": "Ajax"}, gear=["LEATHER_DOUBLET"])


def uses(feat, sheet=None, **order):
    return alone({**MYSTIC, **(sheet or {})}, feat=pick(feat)["name"], **order)


def power(rule, says, feat, paths, having, sheet=None, **order):
    """A power is refused without its feat."""
    return feat_case(
        rule, says, feat, six.use_feat, uses(feat, sheet, **order), paths, f"feat.{rule}", having
    )


def limit(rule, says, feat, sheet=None, **order):
    return case(
        f"feat.{rule}", says, six.use_feat, uses(feat, sheet, **order)(feat), "success", f"feat.{rule}"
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

CHARMED = {"charms": [{"modifier": 2}]}
test_their_limits = book_says(
    case(
        "feat.arme-mystique",
        "dice and bonus are shared",
        six.mystic_attack,
        casts(
            "ARME_MYSTIQUE",
            {"character": foe(), "dice": 3, "bonus": 0},
            {"character": foe(name="Roi"), "dice": 1, "bonus": 2},
            dice=2,
            dexterity=2,
        )("Arme mystique"),
        "targets.0.damage targets.1.damage",
        (9, 5),
    ),
    case(
        "feat.arme-mystique",
        "one die a level on a target",
        six.mystic_attack,
        casts("ARME_MYSTIQUE", {"character": foe(), "dice": 4}, dice=2)("Arme mystique"),
        "damage",
        "feat.arme-mystique",
    ),
    case(
        "exploding-dice",
        "one copy explodes on 6",
        six.mystic_attack,
        casts("ARME_MYSTIQUE", foe())("Arme mystique"),
        "damage",
        12,
        [3] * 7 + [5, 6, 1],
    ),
    case(
        "exploding-dice",
        "two on 5",
        six.mystic_attack,
        casts("FRAPPE_MENTALE", foe())("Frappe mentale", "Frappe mentale"),
        "damage",
        6,
        [3] * 7 + [5, 1],
    ),
    case(
        "feat.armure-mystique",
        "the aura protects",
        six.strike,
        is_struck({"scene": {"mysticArmor": 3}}, hero(strength=4))(),
        "damage",
        4,
    ),
    case(
        "feat.armure-mystique",
        "until its turns are spent",
        six.initiative,
        {
            "combatants": [
                {"character": hero(scene={"mysticArmor": 3})},
                {"character": foe(scene={"mysticArmor": 3, "mysticArmorTurns": 1})},
            ]
        },
        "characters.0.scene.mystic_armor characters.1.scene.mystic_armor",
        (0, 3),
    ),
    case(
        "feat.aura-d-intimidation",
        "the cowed act at a penalty",
        six.sheet_check,
        rolls("Survie", sheet={"scene": {"intimidated": 2}})(),
        "modifier",
        -2,
    ),
    case(
        "feat.benediction",
        "one gift a turn",
        six.spend_destiny,
        blesses(scene={"gaveDestiny": True})("Bénédiction"),
        "character",
        "feat.benediction",
    ),
    case(
        "toolkit",
        "a familiar does not stack with a toolkit",
        six.sheet_check,
        rolls("Survie", sheet={**MANIFEST, "gear": [{"item": "TOOLKIT", "skill": "Survie"}]})(FAMILIAR),
        "modifier",
        2,
    ),
    case(
        "feat.magie-figee",
        "a charm serves once",
        six.sheet_check,
        rolls("Survie", sheet=CHARMED, charm=1)(),
        "modifier character.charms",
        (2, ()),
    ),
    case(
        "feat.magie-figee",
        "and not for an advantage",
        six.sheet_check,
        rolls(None, sheet=CHARMED, charm=1, advantage="ATTACK")(),
        "modifier",
        "feat.magie-figee",
    ),
    limit("aura-d-intimidation", "only the chosen kind", AURA, targets=[foe()]),
    limit("conjuration", "as many servants as Wisdom", "Conjuration", {"scene": {"servants": 2}}),
    limit(
        "fascination",
        "two targets take an expert",
        FASCINATION,
        {"skills": [SONG]},
        targets=[foe(), foe(name="Roi")],
    ),
    limit("forme-animale", "only the chosen animal", WOLF, choice="Ours"),
    limit("magie-figee", "as many charms as Wisdom", "Magie figée", {"charms": CHARMED["charms"] * 2}),
    limit(
        "manipulation-elementaire", "only the chosen element", FIRE, choice="Eau", energyDice=1, difficulty=15
    ),
    limit(
        "necromancie",
        "a powerful undead takes 3D6",
        "Nécromancie",
        variant="POWERFUL_UNDEAD",
        energyDice=2,
        difficulty=30,
    ),
    limit("psychometrie", "3D6 at most", "Psychométrie", energyDice=4, difficulty=15),
    limit("rappel", "no travel without a mark", "Rappel"),
    limit(
        "stock-d-energie",
        "the receptacle has its size",
        "Stock d'énergie",
        {"skills": [MEDITATION]},
        points=7,
    ),
    limit("telepathie", "a listener for each level", "Télépathie", listeners=4, difficulty=15),
)


@pytest.mark.parametrize(
    ("feat", "order", "field"),
    [
        ("Célérité", {}, "feat"),
        ("Visions", {"difficulty": 15}, "energyDice"),
        ("Visions", {"energyDice": 1}, "difficulty"),
        ("Conjuration", {"difficulty": 5}, "difficulty"),
        ("Suggestion", {}, "targets"),
        ("Scan rapide", {"variant": "MARK"}, "variant"),
    ],
)
def test_a_power_takes_the_inputs_that_it_reads_and_no_others(feat, order, field):
    with pytest.raises(BadInput, match=field):
        outcome(six.use_feat, uses(feat, **order)(feat), "success")
