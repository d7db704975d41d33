from arbitre import sixtheme as six
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.sixtheme.builders import COOKING, HELPLESS, MEDITATION, SONG, foe, uses

KITS = {"gear": [{"item": "TOOLKIT", "skill": "Survie", "quantity": 2}], "gold": 1}


def wards(protection, turns):
    """A Mystique of level 3 with a Wisdom of 2 gives 3 for 2 turns."""
    return uses("Armure mystique", {"scene": {"mysticArmor": protection, "mysticArmorTurns": turns}})(
        "Armure mystique"
    )


test_special_rules = cases(
    case(
        "1 DO tunes one toolkit, which its English name finds",
        "feat.outils-personnalises",
        six.use_feat,
        uses("Outils personnalisés", KITS, choice="survival")("Outils personnalisés"),
        [],
        {
            "character.gold": 0,
            "character.gear.0.tuned": True,
            "character.gear.0.quantity": 1,
            "character.gear.1.tuned": False,
        },
    ),
    case(
        "a word that is no skill finds none",
        "",
        six.use_feat,
        uses("Outils personnalisés", KITS, choice="Marteau")("Outils personnalisés"),
        [],
        Refused("feat.outils-personnalises"),
    ),
    *(
        case(
            f"an aura of 3 for 2 turns, over one of {old}, leaves {new}",
            "feat.armure-mystique",
            six.use_feat,
            wards(*old),
            [1],
            {"character.scene.mysticArmor": new[0], "character.scene.mysticArmorTurns": new[1]},
        )
        for old, new in (((4, 0), (4, 0)), ((3, 3), (3, 3)), ((3, 1), (3, 2)), ((2, 5), (3, 2)))
    ),
    case(
        "energy that being prone has cost is not stored",
        "feat.stock-d-energie",
        six.use_feat,
        uses(
            "Stock d'énergie",
            {"skills": [MEDITATION], "pe": 6, "scene": {"prone": True}},
            conditions={"payWhenProne": True},
        )("Stock d'énergie"),
        [5] * 4,
        {"character.energy.current": 0, "character.storedEnergy": 1},
    ),
    case(
        "Entraves crush only the bound",
        "",
        six.use_feat,
        uses("Entraves", variant="CRUSH", targets=[foe()])("Entraves", "Entraves"),
        [],
        Refused("feat.entraves"),
    ),
    case(
        "and never heal them",
        "",
        six.use_feat,
        uses("Entraves", {"wisdom": -3}, variant="CRUSH", targets=[foe(wounds=3, scene={"boundBy": "Ajax"})])(
            "Entraves", "Entraves"
        ),
        [1, 3, 3, 3, 1],
        {"amount": 0},
    ),
    case(
        "they hold one foe",
        "",
        six.use_feat,
        uses("Entraves", targets=[foe(), foe(name="Troll")])("Entraves"),
        [],
        Refused("feat.entraves"),
    ),
    *(
        case(
            f"a powerful undead at difficulty {difficulty}",
            "",
            six.use_feat,
            uses("Nécromancie", variant="POWERFUL_UNDEAD", energyDice=3, difficulty=difficulty)(
                "Nécromancie"
            ),
            3,
            expected,
        )
        for difficulty, expected in ((29, Refused("feat.necromancie")), (31, {"energySpent": 9}))
    ),
    *(
        case(
            f"a lasting effect at difficulty {difficulty}",
            "",
            six.use_feat,
            uses("Nécromancie", energyDice=1, difficulty=difficulty, permanentEnergy=given)("Nécromancie"),
            3,
            {"character.energy.maximum": left},
        )
        for difficulty, given, left in ((15, 2, 18), (16, 2, 20), (13, None, 20))
    ),
    case(
        "one listener costs one die",
        "",
        six.use_feat,
        uses("Télépathie", difficulty=10)("Télépathie"),
        [2, 3, 3, 3],
        {"energySpent": 2},
    ),
    case(
        "and needs no Mystique level",
        "",
        six.use_feat,
        uses("Télépathie", {"of": "FIGHTER", "wisdom": -1}, difficulty=10)("Télépathie"),
        [2, 3, 3, 3],
        {"duration.amount": 0},
    ),
    case(
        "tuning passes over other gear and tuned toolkits, and costs 1 DO",
        "",
        six.use_feat,
        uses(
            "Outils personnalisés",
            {
                "gold": 5,
                "gear": [
                    "RATION",
                    {"item": "TOOLKIT", "skill": "Vigilance", "tuned": True},
                    {"item": "TOOLKIT", "skill": "Survie"},
                ],
            },
        )("Outils personnalisés"),
        [],
        {"character.gold": 4, "character.gear.2.tuned": True},
    ),
    case(
        "an aura without Wisdom lasts only its own turn",
        "",
        six.use_feat,
        uses("Armure mystique", {"wisdom": 0})("Armure mystique"),
        [1],
        {"character.scene.mysticArmorTurns": 0},
    ),
    *(
        case(
            f"an aura's Save of {9 + wisdom}",
            "",
            six.use_feat,
            uses("Aura d'intimidation", targets=[foe(kind="Démon", wisdom=wisdom)])(
                {"name": "Aura d'intimidation", "choice": "Démon"}
            ),
            3,
            {"success": cowed},
        )
        for wisdom, cowed in ((5, True), (6, False))
    ),
    *(
        case(
            f"a servant of Size 1, on {15 + bonus}",
            "",
            six.use_feat,
            uses("Conjuration", size=1, conditions={"modifier": bonus})("Conjuration"),
            3,
            {"success": obeys},
        )
        for bonus, obeys in ((9, False), (10, True))
    ),
    *(
        case(
            f"the servant of a Mystique {level}",
            "",
            six.use_feat,
            uses("Conjuration", {"level": level})("Conjuration"),
            3,
            {"amount": servant},
        )
        for level, servant in ((1, 1), (2, 1), (4, 2))
    ),
    case(
        "a change of form that succeeds does not hurt",
        "",
        six.use_feat,
        uses("Forme animale")({"name": "Forme animale", "choice": "Loup"}),
        5,
        {"amount": 0},
    ),
    case(
        "more charms than Wisdom leave no room",
        "",
        six.use_feat,
        uses("Magie figée", {"charms": [{"modifier": 1}] * 3})("Magie figée"),
        [],
        Refused("feat.magie-figee"),
    ),
    case(
        "a scene keeps the last 40 Ascendant points",
        "",
        six.use_feat,
        uses("Première impression", {"charisma": 1, "scene": {"ascendancy": ["Bob"] * 40}}, targets=[foe()])(
            "Première impression"
        ),
        3,
        {"character.scene.ascendancy": ["Bob"] * 39 + ["Orc"]},
    ),
    *(
        case(
            f"a receptacle of {ranks} ranks is filled",
            "",
            six.use_feat,
            uses("Stock d'énergie", {"skills": [MEDITATION] * ranks})("Stock d'énergie"),
            5,
            {"character.storedEnergy": points},
        )
        for ranks, points in ((1, 6), (2, 12))
    ),
    *(
        case(
            f"a wolf is no {animal}",
            "",
            six.use_feat,
            uses("Forme animale", choice=animal)({"name": "Forme animale", "choice": "Loup"}),
            [],
            Refused("feat.forme-animale"),
        )
        for animal in ("Chat", "Ours")
    ),
    case(
        "a charm that is used up makes room for the next",
        "",
        six.use_feat,
        uses("Magie figée", {"charms": [{"modifier": 1}] * 2}, conditions={"charm": 1})("Magie figée"),
        3,
        {"character.charms.length": 2},
    ),
    case(
        "an empty receptacle gives nothing",
        "",
        six.use_feat,
        uses("Stock d'énergie", variant="DRAW")("Stock d'énergie"),
        [],
        Refused("feat.stock-d-energie"),
    ),
    case(
        "an amateur still fascinates one listener",
        "",
        six.use_feat,
        uses("Fascination", targets=[HELPLESS])({"name": "Fascination", "skills": [SONG]}),
        3,
        {"affected": ["Orc"]},
    ),
    case(
        "an amateur rolls a mystic skill with two dice",
        "",
        six.use_feat,
        uses("Visions", {"skills": []}, energyDice=1, difficulty=9)("Visions"),
        [3] * 3,
        {"total": 9},
    ),
    case(
        "without Charisma, no one is impressed",
        "",
        six.use_feat,
        uses("Première impression", targets=[foe()])("Première impression"),
        [],
        Refused("feat.premiere-impression"),
    ),
    case(
        "a vanishing needs watchers or a difficulty, and not both",
        "",
        six.use_feat,
        uses("Disparition", targets=[foe()], difficulty=9)("Disparition"),
        [],
        BadField("targets"),
    ),
)


test_tuning = cases(
    case(
        "finds a speciality written without brackets",
        "feat.outils-personnalises",
        six.use_feat,
        uses(
            "Outils personnalisés",
            {"gear": [{"item": "TOOLKIT", "skill": COOKING}], "gold": 1},
            choice="artisanat cuisine",
        )("Outils personnalisés"),
        [],
        {"character.gear.0.tuned": True},
    ),
)


WOLF, SWORN_FOE = {"name": "Forme animale", "choice": "Loup"}, {"name": "Ennemi juré", "choice": "Orques"}

test_changing_shape_is_an_action = cases(
    *(
        case(
            name,
            rule,
            six.use_feat,
            uses(WOLF, {"scene": scene}, conditions={"payWhenProne": pays})(WOLF),
            3,
            {"total": total, "energySpent": energy},
        )
        for name, rule, scene, pays, total, energy in (
            ("prone, it loses a die", "prone", {"prone": True}, False, 6, 6),
            ("or costs 1D6 more", "prone", {"prone": True}, True, 9, 9),
            ("held, it loses a die", "grapple-round", {"grappling": "Orc"}, False, 6, 6),
        )
    )
)

test_entraves_deal_2_more_to_a_sworn_foe = cases(
    *(
        case(
            kind,
            "feat.entraves",
            six.use_feat,
            uses("Entraves", variant="CRUSH", targets=[foe(kind=kind, scene={"boundBy": "Ajax"})])(
                "Entraves", "Entraves", SWORN_FOE
            ),
            3,
            {"amount": damage},
        )
        for kind, damage in (("Orques", 3 + 2 + 2), ("Géants", 3 + 2))
    )
)
