from arbitre import sixtheme as six
from tests.referee import Refused, case, cases
from tests.rulesets.sixtheme.builders import MEDITATION, uses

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
)
