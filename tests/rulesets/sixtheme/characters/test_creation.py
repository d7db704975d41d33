import pytest

from arbitre import dump
from arbitre import sixtheme as six
from tests.referee import case, cases, played
from tests.rulesets.sixtheme.builders import ACHILLE, ALCHEMY, ARCANA, build, scores

SIX_RANKS = ["Vigilance", "Survie", "Présence"] * 2

test_creation = cases(
    case(
        "an adventurer has 6 plus the score",
        "starting-counters",
        six.build_character,
        build("Sabir", "Voyageur", characterClass="ADVENTURER", skills=SIX_RANKS),
        3,
        {"character.hitPoints.maximum": 7, "character.energy.maximum": 7},
    ),
    case(
        "a mystic doubles it and shares 6",
        "starting-counters",
        six.build_character,
        build(
            "Rituels",
            "Visions",
            characterClass="MYSTIC",
            skills=[*SIX_RANKS[1:], ARCANA],
            degrees={"save": 2},
            toHitPoints=1,
        ),
        3,
        {"character.hitPoints.maximum": 9, "character.energy.maximum": 13},
    ),
    case(
        "a skill rank buys a language",
        "languages",
        six.build_character,
        build(languages=list("abcd"), literate=True, skills=SIX_RANKS[:3]),
        3,
        {"legal": True},
    ),
    case(
        "Richesse adds to the purse",
        "wealth-income starting-money",
        six.build_character,
        build(rollWealth=True),
        [6, 6, 5],
        {"character.gold": 13},
    ),
)


@pytest.mark.rule(
    "sixtheme.class-allotments",
    "sixtheme.starting-counters",
    "sixtheme.starting-feats",
    "sixtheme.recovery-pools",
    "sixtheme.movement",
    "sixtheme.initiative-score",
    "sixtheme.carrying-capacity",
    "sixtheme.languages",
    "sixtheme.starting-money",
    "sixtheme.destiny-pool",
    "sixtheme.hold-breath",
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


@pytest.mark.parametrize(
    ("choices", "broken"),
    [
        pytest.param(choices, broken.split(), id=says, marks=pytest.mark.rule(*six.ruleset.rule_ids(broken)))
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


def frail(to_hit_points):
    """No shared point of Recovery goes to hit points, and Constitution is -1."""
    feat = {"name": "Récupération accrue", "toHitPoints": to_hit_points}
    return build(feat, recoveryToHitPoints=0, characteristics=scores(3, 1, -1, 1, 1, 1))


test_minimum_recovery = cases(
    case(
        "Récupération accrue counts toward the minimum",
        "recovery-pools",
        six.build_character,
        frail(2),
        [],
        {"character.hitPoints.recovery": 1, "character.energy.recovery": 8},
    ),
    case(
        "and has to reach it",
        "recovery-pools",
        six.build_character,
        frail(1),
        [],
        {"breaches": [{"rule": "sixtheme.recovery-pools", "field": "recoveryToHitPoints"}]},
    ),
    case(
        "five points are too few",
        "",
        six.build_character,
        build(characteristics=scores(0, 1, 1, 1, 1, 1)),
        [],
        {"breaches.0.rule": "sixtheme.characteristics"},
    ),
    case(
        "two scores can be negative",
        "",
        six.build_character,
        build(characteristics=scores(3, 3, 1, 1, -1, -1), recoveryToHitPoints=2),
        [],
        {"legal": True},
    ),
    case(
        "all six Recovery points can go to hit points",
        "",
        six.build_character,
        build(recoveryToHitPoints=6),
        [],
        {"character.hitPoints.recovery": 7, "character.energy.recovery": 1},
    ),
    case(
        "a monstrous gift need not be a Size",
        "",
        six.build_character,
        build({"name": "Sang puissant", "choice": "Ailes"}, refereeConsents=True),
        [],
        {"character.size": 0},
    ),
    case(
        "all 10 DO can be spent",
        "",
        six.build_character,
        build(gear=[{"item": "FULL_PLATE"}, {"item": "PISTOL"}]),
        [],
        {"character.gold": 0},
    ),
    case(
        "an heirloom has two modifications",
        "",
        six.build_character,
        build("Héritier", heirloom={"item": "LIGHT_WEAPON", "modifications": ["ATTACK"]}),
        [],
        {"breaches.0.field": "heirloom"},
    ),
    case(
        "and is one item",
        "",
        six.build_character,
        build(
            "Héritier",
            heirloom={"item": "LIGHT_WEAPON", "modifications": ["ATTACK", "DAMAGE"], "quantity": 2},
        ),
        [],
        {"breaches.0.field": "heirloom"},
    ),
    case(
        "a language is learnt once",
        "",
        six.build_character,
        build(languages=["Commun", "commun"]),
        [],
        {"breaches.0.field": "languages"},
    ),
    case(
        "Récupération accrue can go whole to hit points",
        "",
        six.build_character,
        build({"name": "Récupération accrue", "toHitPoints": 3}),
        [],
        {"character.hitPoints.recovery": 7, "character.energy.recovery": 4},
    ),
)


test_ones_own_wondrous_item = cases(
    case(
        "allows a rank in a secret identity from the start",
        "feat.objet-merveilleux",
        six.build_character,
        build(
            {"name": "Objet merveilleux", "grants": "Identité secrète"},
            skills=[ARCANA, ALCHEMY, "Réputation (Le Renard)", "Survie"],
        ),
        [],
        {"legal": True},
    ),
)
