from arbitre import sixtheme as six
from tests.referee import BadField, case, cases
from tests.rulesets.sixtheme.builders import foe, hero, rolls, saves

test_attempts = cases(
    case(
        "a Save needs a characteristic",
        "",
        six.sheet_check,
        rolls(None, advantage="SAVE")(),
        3,
        BadField("characteristic"),
    ),
    case(
        "a task goes with its own skill",
        "",
        six.sheet_check,
        rolls("Survie", task="INTIMIDATE")(),
        3,
        BadField("task"),
    ),
)


def against_nine(*feats, sheet=None, **attempt):
    return {
        "first": {"character": hero(*feats, **(sheet or {})), **attempt},
        "second": {"character": foe(), "skill": "Survie"},
    }


HOME = {"name": "Gars du coin", "choice": "Lyon"}
KIT = {"item": "TOOLKIT", "skill": "Survie", "modifications": ["ADVANTAGE"], "advantage": "SAVE"}
test_what_an_attempt_declares = cases(
    case(
        "the task and the kind of foe",
        "feat.ennemi-jure",
        six.opposed_check,
        against_nine({"name": "Ennemi juré", "choice": "Loup"}, skill="Survie", task="TRACK", foeKind="Loup"),
        3,
        {"margin": 2},
    ),
    case(
        "the region",
        "feat.gars-du-coin",
        six.opposed_check,
        against_nine(HOME, skill="Survie", region="Lyon"),
        3,
        {"margin": 2},
    ),
    case(
        "also when foraging",
        "feat.gars-du-coin",
        six.forage,
        {"character": hero(HOME), "region": "Lyon", "difficulty": 11},
        3,
        {"success": True},
    ),
    case(
        "the shield",
        "armour-and-shields",
        six.opposed_check,
        against_nine(sheet={"gear": ["LIGHT_SHIELD"]}, advantage="DEFENSE", shield=True),
        3,
        {"margin": 1},
    ),
    case(
        "energy for a die when prone",
        "prone",
        six.opposed_check,
        against_nine(sheet={"scene": {"prone": True}}, skill="Survie", payWhenProne=True),
        3,
        {"margin": 0, "first.energy.current": 17},
    ),
    case(
        "also against a difficulty",
        "prone",
        six.sheet_check,
        rolls("Survie", sheet={"scene": {"prone": True}}, payWhenProne=True)(),
        3,
        {"total": 9, "character.energy.current": 17},
    ),
    case(
        "the advantage that a masterwork toolkit helps",
        "masterwork-toolkit",
        six.sheet_check,
        saves("WISDOM", {"gear": [KIT]})(),
        3,
        {"total": 10},
    ),
    case(
        "the fame of a secret identity, rolled with 2D6",
        "feat.identite-secrete",
        six.sheet_check,
        rolls("Présence", reputation={"skill": "Réputation (Zorro)"})("Identité secrète"),
        [5, 5, 3, 3, 3],
        {"total": 9},
    ),
)


FINE_ARMOUR = {"gear": [{"item": "LEATHER_JACKET", "modifications": ["DEFENSE"]}]}

test_masterwork_armour = cases(
    case(
        "adds 1 to any Defence",
        "masterwork-arms",
        six.sheet_check,
        rolls(None, sheet=FINE_ARMOUR, advantage="DEFENSE")(),
        3,
        {"total": 10},
    ),
    case(
        "and nothing to a Save",
        "",
        six.sheet_check,
        saves("DEXTERITY", FINE_ARMOUR)(),
        3,
        {"total": 9},
    ),
)


test_a_rider_has_1_more_to_attack_in_melee = cases(
    *(
        case(
            f"{advantage} with {characteristic}",
            "mounted-bonuses" if total > 9 else "",
            six.sheet_check,
            rolls(
                None, sheet={"scene": {"mounted": True}}, advantage=advantage, characteristic=characteristic
            )(),
            3,
            {"total": total},
        )
        for advantage, characteristic, total in (
            ("ATTACK", "STRENGTH", 10),
            ("ATTACK", "DEXTERITY", 9),
            ("DEFENSE", "STRENGTH", 9),
        )
    )
)
