import pytest

from arbitre import sixtheme as six
from arbitre.errors import BadInput
from tests.rulesets.sixtheme.table import (
    ARCANA,
    MEDITATION,
    alone,
    book_says,
    case,
    foe,
    hero,
    is_struck,
    outcome,
    pick,
    rolls,
)

MYSTIC = {"of": "MYSTIC", "level": 3, "wisdom": 2, "intelligence": 3, "skills": [ARCANA]}
PAID = "character.energy.current"
SONG = "Représentation (Chant)"
FAMILIAR = {"name": "Familier", "skills": ["Survie"], "advantage": "SAVE"}
MANIFEST = {"scene": {"familiar": True}}
AURA = {"name": "Aura d'intimidation", "choice": "Démons"}
WOLF = {"name": "Forme animale", "choice": "Loup"}
FIRE = {"name": "Manipulation élémentaire", "choice": "Feu"}
FASCINATION = {"name": "Fascination", "skills": [SONG]}


def uses(feat, sheet=None, **order):
    return alone({**MYSTIC, **(sheet or {})}, feat=pick(feat)["name"], **order)


def limit(rule, says, feat, sheet=None, **order):
    return case(
        f"feat.{rule}", says, six.use_feat, uses(feat, sheet, **order)(feat), "success", f"feat.{rule}"
    )


def casts(bolt, *targets, dice=1, **sheet):
    aimed = [target if "character" in target else {"character": target} for target in targets]
    return alone({**MYSTIC, **sheet}, "caster", bolt=bolt, energyDice=dice, targets=aimed)


def blesses(**sheet):
    return alone({"destiny": 5, **sheet}, use="GIVE", points=2, recipient=foe())


CHARMED = {"charms": [{"modifier": 2}]}

test_their_limits = book_says(
    case(
        "ranged-attack",
        "a bolt needs 10 against the unaware",
        six.mystic_attack,
        casts("ARME_MYSTIQUE", {"character": foe(dexterity=9), "unawareDifficulty": 10})("Arme mystique"),
        "targets.0.margin damage",
        (0, 6),
    ),
    case(
        "prone",
        "an aura raised from the ground costs 1D6 more",
        six.use_feat,
        uses("Armure mystique", {"scene": {"prone": True}})("Armure mystique"),
        PAID,
        14,
    ),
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
        casts("ARME_MYSTIQUE", foe())({"name": "Arme mystique", "choice": "Foudre"}),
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
