import pytest

from arbitre import dump
from arbitre import sixtheme as six
from tests.referee import played, table
from tests.rulesets.sixtheme.table import ARCANA, SCORES, book_says, build, case, hero, level, marks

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


@marks(
    "class-allotments starting-counters starting-feats recovery-pools movement "
    "initiative-score carrying-capacity languages starting-money destiny-pool hold-breath"
)
def test_achille_comes_out_as_the_book_prints_him():
    sheet = played(six.build_character, ACHILLE).character
    assert (
        sheet.hit_points.maximum,
        sheet.hit_points.recovery,
        sheet.energy.maximum,
        sheet.energy.recovery,
    ) == (14, 6, 8, 2)
    assert (sheet.movement, sheet.initiative, sheet.capacity, sheet.destiny) == (7, 1, 8, 7)
    assert (sheet.load, sheet.overload, sheet.gold, sheet.spare_language_ranks, sheet.breath_turns) == (
        8.5,
        0,
        1,
        0,
        25,
    )
    card = played(six.profile, {"character": dump(sheet)})
    skills = {line.skill: (line.roll.dice, line.roll.modifier) for line in card.skills}
    assert [skills[name] for name in ("Athlétisme", "Vigilance", "Acrobatie", "Conduite (Équitation)")] == [
        (3, 5),
        (3, 4),
        (3, 3),
        (2, 3),
    ]
    ratings = card.weapons[0].attack, card.weapons[0].damage, card.melee_defense, card.ranged_defense
    assert [(rating.dice, rating.modifier) for rating in ratings] == [(3, 7), (2, 5), (3, 6), (3, 2)]
    assert card.protection == 4
    assert (
        played(
            six.profile, {"character": sheet}, rulings={"sixtheme.shield-vs-ranged": "any"}
        ).ranged_defense.modifier
        == 4
    )


def scores(*values):
    return dict(zip(SCORES, values, strict=True))


@pytest.mark.parametrize(
    ("choices", "broken"),
    [
        pytest.param(choices, broken.split(), id=says, marks=marks(broken))
        for says, choices, broken in [
            ("scores total 6", build(characteristics=scores(2, 1, 1, 1, 1, 1)), "characteristics"),
            ("none is above 3", build(characteristics=scores(4, 0, 0, 1, 1, 0)), "characteristics"),
            ("none is below -1", build(characteristics=scores(3, 3, 0, 1, 1, -2)), "characteristics"),
            ("ranks are counted", build(skills=["Survie"]), "class-allotments"),
            ("no third rank", build(skills=["Survie"] * 3 + ["Vigilance"]), "rank-modifier"),
            (
                "degrees are counted and capped",
                build(degrees={"attack": 7}),
                "class-allotments advantage-cap",
            ),
            ("6 points are shared", build(toHitPoints=7), "starting-counters"),
            (
                "each Recovery is at least 1",
                build(characteristics=scores(3, 1, 1, 1, 0, 0), recoveryToHitPoints=6),
                "recovery-pools",
            ),
            ("two feats are of the class", build("Sabir", "Voyageur", "Informé"), "starting-feats"),
            ("10 DO is the purse", build(gear=[{"item": "FULL_PLATE"}, {"item": "RIFLE"}]), "starting-money"),
            ("a fifth language takes a skill rank", build(languages=list("abcde")), "class-allotments"),
            ("conditions hold", build("Poigne d'acier"), "feat-eligibility"),
            ("a feat is taken once", build("Célérité", "Célérité"), "feat-eligibility"),
            (
                "a linked feat is capped by its score",
                build(*({"name": "Compagnon", "choice": name} for name in "ab")),
                "feat-eligibility",
            ),
            (
                "one ancestry",
                build({"name": "Métis", "people": "DEMI_ORQUE"}, {"name": "Peuple", "people": "LUTIN"}),
                "origin-feats",
            ),
            (
                "an imp is already small",
                build("Petit", {"name": "Peuple", "people": "LUTIN"}),
                "origin-feats",
            ),
            (
                "the small never master heavy arms",
                build("Métier des armes", "Métier des armes", "Petit"),
                "feat.petit",
            ),
            ("two sleeps exclude each other", build("Insomniaque", "que d'un oeil"), "feat-eligibility"),
            (
                "a lent feat is one's own",
                build({"name": "Atout de groupe", "grants": "Célérité"}),
                "feat.atout-de-groupe",
            ),
            (
                "mighty blood needs consent",
                build({"name": "Sang puissant", "choice": "Géant"}),
                "feat.sang-puissant",
            ),
            ("a veteran has four levels", build("Vétéran", refereeConsents=True), "feat.veteran"),
            (
                "an alias needs its feat",
                build(skills=["Réputation (Zorro)", "Survie", "Survie", "Vigilance"]),
                "feat.identite-secrete",
            ),
            (
                "every fault comes at once",
                build("Poigne d'acier", skills=[], toHitPoints=9, gear=[{"item": "PISTOL", "silver": True}]),
                "class-allotments starting-counters feat-eligibility silver",
            ),
        ]
    ],
)
def test_an_illegal_build_lists_its_broken_rules(choices, broken):
    result = played(six.build_character, choices)
    assert (result.legal, result.character) == (False, None)
    assert [breach.rule for breach in result.breaches] == [f"sixtheme.{rule}" for rule in broken]


SIX_RANKS = ["Vigilance", "Survie", "Présence"] * 2
COUNTERS = "character.hit_points.maximum character.energy.maximum"


def gains(sheet, choices, experience=100):
    return {"character": sheet, "level": choices, "experience": experience}


def buys(feat, *held, **sheet):
    return {"character": hero(*held, **{"level": 6, **sheet}), "feat": feat, "experience": 100}


def shops(*gear, gold=100, found=False, **sheet):
    return {"character": hero(gold=gold, **sheet), "gear": list(gear), "found": found}


SWORD = {"name": "Arme de prédilection", "choice": "Épée"}
DEFT = {"name": "Habilité", "skills": ["Survie", "Vigilance"]}
LEGEND = {"item": "HEAVY_WEAPON", "modifications": ["ATTACK", "DAMAGE", "LIGHTENED"]}

test_creation = book_says(
    case(
        "starting-counters",
        "an adventurer has 6 plus the score",
        six.build_character,
        build("Sabir", "Voyageur", characterClass="ADVENTURER", skills=SIX_RANKS),
        COUNTERS,
        (7, 7),
    ),
    case(
        "starting-counters",
        "a mystic doubles it and shares 6",
        six.build_character,
        build(
            "Rituels",
            "Visions",
            characterClass="MYSTIC",
            skills=[*SIX_RANKS[1:], ARCANA],
            degrees={"save": 2},
            toHitPoints=1,
        ),
        COUNTERS,
        (9, 13),
    ),
    case(
        "languages",
        "a skill rank buys a language",
        six.build_character,
        build(languages=list("abcd"), literate=True, skills=SIX_RANKS[:3]),
        "legal",
        True,
    ),
    case(
        "wealth-income starting-money",
        "Richesse adds to the purse",
        six.build_character,
        build(rollWealth=True),
        "character.gold",
        13,
        [6, 6, 5],
    ),
)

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

test_equipment = book_says(
    case(
        "equipment-catalogue",
        "ammunition comes in lots",
        six.buy_gear,
        shops({"item": "ARROWS", "quantity": 3}),
        "price character.load",
        (3, 1.5),
    ),
    case(
        "equipment-catalogue",
        "one pays with what one has",
        six.buy_gear,
        shops({"item": "RIFLE"}, gold=4),
        "price",
        "equipment-catalogue",
    ),
    case(
        "silver",
        "silver costs 1 more",
        six.buy_gear,
        shops({"item": "BASTARD_SWORD", "silver": True}),
        "price character.load",
        (4, 1.5),
    ),
    case(
        "silver",
        "a rifle is never silver",
        six.buy_gear,
        shops({"item": "RIFLE", "silver": True}),
        "price",
        "silver",
    ),
    case(
        "mounts",
        "a horse carries 6",
        six.buy_gear,
        shops({"item": "PROFESSIONAL_MOUNT"}),
        "price character.capacity",
        (4, 9),
    ),
    case(
        "armour-proficiency overload",
        "untrained, mail weighs 8",
        six.buy_gear,
        shops({"item": "CHAIN_MAIL"}),
        "character.load character.movement character.initiative",
        (8, 1, -5),
    ),
    case(
        "carrying-capacity",
        "Survie adds its ranks",
        six.profile,
        {"character": hero(strength=1, constitution=2, skills=["Survie"] * 2)},
        "character.capacity",
        8,
    ),
    case(
        "masterwork-arms",
        "five times the price, and no load below 0",
        six.buy_gear,
        shops({"item": "LIGHT_WEAPON", "modifications": ["LIGHTENED"]}),
        "price character.load",
        (5, 0),
    ),
    case(
        "legendary-items",
        "two modifications cost twenty times",
        six.buy_gear,
        shops({**LEGEND, "modifications": ["ATTACK", "DAMAGE"]}),
        "price",
        60,
    ),
    case(
        "legendary-items",
        "none is repeated",
        six.buy_gear,
        shops({**LEGEND, "modifications": ["ATTACK"] * 2}),
        "price",
        "legendary-items",
    ),
    case(
        "legendary-items",
        "three are never sold",
        six.buy_gear,
        shops(LEGEND, level=6, freeFeats=10),
        "price",
        "legendary-items",
    ),
    case(
        "legendary-items",
        "nor held by the unsung",
        six.buy_gear,
        shops(LEGEND, found=True, level=6, freeFeats=9),
        "price",
        "legendary-items",
    ),
    case(
        "masterwork-arms",
        "a legend may find one",
        six.buy_gear,
        shops(LEGEND, found=True, level=6, freeFeats=10),
        "price character.load",
        (0, 1),
    ),
)


@marks("equipment-catalogue armour-and-shields")
def test_the_equipment_list_is_the_books():
    rows = table("sixtheme.equipment")
    assert [row["price"] for row in rows] == [int(digit) for digit in "10123233451124123456123246"]
    loads = [1, 0.5, 0.5, 1, 2, 0.5, 1.5, 3, 0.5, 1, 0.5, 0.5, 0.5, 0.5, 1, 2, 3, 4, 5, 6, 1, 2, 3, 0, 0, 0]
    assert [row["load"] for row in rows] == loads
    assert [row["value"] for row in rows[14:]] == [1, 2, 3, 4, 5, 6, 1, 2, 3, 4, 6, 8]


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


@pytest.mark.parametrize("character_class", ["FIGHTER", "ADVENTURER", "MYSTIC"])
@pytest.mark.parametrize("wanted", [1, 4, 6])
def test_a_random_character_is_one_that_could_be_built(character_class, wanted):
    for seed in "abcd":
        drawn = six.random_character({"characterClass": character_class, "level": wanted}, seed=seed).result
        assert drawn.character.levels == (character_class,) * wanted
        assert len(drawn.character.feats) == 3 + wanted
        assert played(six.build_character, dump(drawn.choices)).character == drawn.character
