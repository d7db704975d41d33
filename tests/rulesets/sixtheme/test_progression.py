from arbitre import sixtheme as six
from tests.referee import played, table
from tests.rulesets.sixtheme.table import ARCANA, book_says, case, hero, level, marks

ACHILLE = {
    "name": "Achille",
    "characterClass": "FIGHTER",
    "characteristics": {"strength": 3, "constitution": 2, "dexterity": 1, "charisma": 1, "intelligence": -1},
    "skills": ["Vigilance", "Athlétisme"],
    "degrees": {"attack": 2, "defense": 1, "save": 1},
    "toHitPoints": 4,
    "recoveryToHitPoints": 4,
    "literate": True,
    "feats": [
        {"name": "METIER DES ARMES"},
        {"name": "expertise du combat"},
        {"name": "Arme de predilection", "choice": "epee longue"},
        {"name": "Habileté", "skills": ["Conduite (équitation)", "Acrobatie"]},
    ],
    "gear": [
        {"item": "CHAIN_MAIL"},
        {"item": "MEDIUM_WEAPON", "name": "Épée longue"},
        {"item": "MEDIUM_SHIELD"},
        {"item": "RATION"},
        {"item": "TOOLKIT", "skill": "Vigilance"},
    ],
}
COUNTERS = "character.hit_points.maximum character.energy.maximum"


def gains(sheet, choices, experience=100):
    return {"character": sheet, "level": choices, "experience": experience}


def buys(feat, *held, **sheet):
    return {"character": hero(*held, **{"level": 6, **sheet}), "feat": feat, "experience": 100}


SWORD = {"name": "Arme de prédilection", "choice": "Épée"}
DEFT = {"name": "Habilité", "skills": ["Survie", "Vigilance"]}

test_progression = book_says(
    case(
        "level-up level-gains level-feat",
        "a fighter's level",
        six.level_up,
        gains(hero(constitution=2, wisdom=1), level("Célérité"), 120),
        f"{COUNTERS} character.experience character.degrees.save",
        (24, 25, 20, 2),
    ),
    case(
        "level-gains",
        "an adventurer's",
        six.level_up,
        gains(hero(), level("Sabir", "ADVENTURER", ["Survie"] * 2)),
        f"{COUNTERS} character.skills.0.ranks",
        (22, 20, 2),
    ),
    case(
        "level-gains",
        "a mystic's, whose new rank opens its feat",
        six.level_up,
        gains(hero(wisdom=1), level("Visions", "MYSTIC", [ARCANA, "Survie"])),
        COUNTERS,
        (22, 25),
    ),
    case(
        "level-up",
        "a level costs 100",
        six.level_up,
        gains(hero(), level("Célérité"), 99),
        "cost",
        "level-up",
    ),
    case(
        "level-up", "there are six", six.level_up, gains(hero(level=6), level("Célérité")), "cost", "level-up"
    ),
    case(
        "advantage-cap",
        "degrees stop at 6",
        six.level_up,
        gains(hero(degrees={"save": 5}), level("Célérité")),
        "cost",
        "advantage-cap",
    ),
    case(
        "level-feat",
        "level 2 gives a feat of the class",
        six.level_up,
        gains(hero(), level("Sabir")),
        "cost",
        "level-feat",
    ),
    case("level-feat", "level 3 gives any", six.level_up, gains(hero(level=2), level("Sabir")), "cost", 100),
    case(
        "level-feat",
        "but no mystic level for form's sake",
        six.level_up,
        gains(hero(level=2), level("Célérité", "MYSTIC", ["Survie"] * 2)),
        "cost",
        "level-feat",
    ),
    case(
        "origin-feats",
        "and no origin feat",
        six.level_up,
        gains(hero(level=2), level("Grand")),
        "cost",
        "origin-feats",
    ),
    case(
        "level-4-characteristic",
        "Constitution counts back to level 1",
        six.level_up,
        gains(hero(level=3), level("Célérité", characteristic="CONSTITUTION")),
        COUNTERS,
        (20 + 2 + 3 + 2, 24),
    ),
    case(
        "level-4-characteristic",
        "Intelligence gives a skill and a language rank",
        six.level_up,
        gains(hero(level=3), level("Célérité", skills=["Survie"] * 2, characteristic="INTELLIGENCE")),
        "character.spare_language_ranks",
        1,
    ),
    case(
        "level-4-characteristic",
        "only level 4 raises one",
        six.level_up,
        gains(hero(), level("Célérité", characteristic="WISDOM")),
        "cost",
        "level-4-characteristic",
    ),
    case(
        "free-feats",
        "a free feat costs 50",
        six.buy_feat,
        buys({"name": "Sabir"}),
        "cost character.free_feats",
        (50, 1),
    ),
    case(
        "free-feats",
        "not before level 6",
        six.buy_feat,
        buys({"name": "Sabir"}, level=5),
        "cost",
        "free-feats",
    ),
    case(
        "free-feats",
        "and 20 at most",
        six.buy_feat,
        buys({"name": "Sabir"}, freeFeats=20),
        "cost",
        "free-feats",
    ),
    case(
        "feat-eligibility",
        "the same weapon twice waits for a free feat",
        six.level_up,
        gains(hero(SWORD), level(SWORD)),
        "cost",
        "feat-eligibility",
    ),
    case(
        "level-feat",
        "another weapon does not",
        six.level_up,
        gains(hero(SWORD), level({**SWORD, "choice": "Arc"})),
        "cost",
        100,
    ),
    case("free-feats", "a free feat doubles the weapon", six.buy_feat, buys(SWORD, SWORD), "cost", 50),
    case(
        "feat.habilite",
        "Habilité never helps a skill twice",
        six.buy_feat,
        buys({**DEFT, "skills": ["Survie", "Présence"]}, DEFT),
        "cost",
        "feat.habilite",
    ),
    case(
        "feat-eligibility",
        "a third Prestige waits",
        six.buy_feat,
        buys({"name": "Prestige"}, "Prestige", "Prestige", freeFeats=8),
        "cost",
        "feat-eligibility",
    ),
    case(
        "free-feats",
        "for the tenth free feat",
        six.buy_feat,
        buys({"name": "Prestige"}, "Prestige", "Prestige", freeFeats=9),
        "cost",
        50,
    ),
    case(
        "virtual-levels-companion",
        "5 free feats give a companion of level 4",
        six.profile,
        {
            "character": hero(
                {"name": "Compagnon", "choice": "Rex"}, level=6, freeFeats=5, virtualLevelsCompanion=True
            )
        },
        "character.companions.0.level",
        4,
    ),
    case(
        "virtual-levels-companion",
        "and 15 one of level 5",
        six.profile,
        {
            "character": hero(
                {"name": "Compagnon", "choice": "Rex"}, level=6, freeFeats=15, virtualLevelsCompanion=True
            )
        },
        "character.companions.0.level",
        5,
    ),
)


@marks("feat.informe feat.profiler feat.vision-analytique feat.affinite-naturelle feat.affinite-occulte")
def test_the_table_lists_95_feats_of_which_five_are_narrative():
    rows = table("sixtheme.feats")
    families = [row["family"] for row in rows]
    assert [families.count(family) for family in ("ORIGIN", "COMBAT", "ADVENTURE", "MYSTIC")] == [
        11,
        28,
        28,
        28,
    ]
    assert {row["name"]: row["ranks"] for row in rows if row["narrative"]} == {
        "Informé": [],
        "Profiler": ["Investigation"],
        "Vision analytique": [],
        "Affinité naturelle": ["Survie", "Connaissance (Mystères)"],
        "Affinité occulte": ["Connaissance (Arcanes)", "Présence"],
    }


@marks("feat-eligibility")
def test_the_open_feats_follow_the_sheet_and_the_class():
    achille = played(six.build_character, ACHILLE).character
    result = played(six.open_feats, {"character": achille, "characterClass": "FIGHTER"})
    combat = {row["feat"] for row in table("sixtheme.feats") if row["family"] == "COMBAT"}
    barred = "COMBAT_A_DEUX_ARMES CONNAITRE_SON_ENNEMI ESQUIVE_INSTINCTIVE EXPERTISE_DU_COMBAT"
    barred += " POIGNE_D_ACIER TIR_RAPIDE"
    assert set(result.open) == combat - set(barred.split())
    mystic = played(
        six.open_feats, {"character": hero(wisdom=1, skills=[ARCANA]), "characterClass": "MYSTIC"}
    )
    assert set(mystic.open) == {"RITUELS", "STOCK_D_ENERGIE", "TELEPATHIE", "VISIONS"}
