import pytest

from arbitre import dump
from arbitre import sixtheme as six
from tests.referee import played
from tests.rulesets.sixtheme.table import ARCANA, SCORES, book_says, build, case, marks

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


@pytest.mark.parametrize("character_class", ["FIGHTER", "ADVENTURER", "MYSTIC"])
@pytest.mark.parametrize("wanted", [1, 4, 6])
def test_a_random_character_is_one_that_could_be_built(character_class, wanted):
    for seed in "abcd":
        drawn = six.random_character({"characterClass": character_class, "level": wanted}, seed=seed).result
        assert drawn.character.levels == (character_class,) * wanted
        assert len(drawn.character.feats) == 3 + wanted
        assert played(six.build_character, dump(drawn.choices)).character == drawn.character
