import pytest

from arbitre import sixtheme as six
from tests.referee import BadField, bad_field, case, cases, table
from tests.rulesets.sixtheme.builders import alone, rolls

test_catalogue = cases(
    case(
        "a misspelt feat",
        "",
        six.sheet_check,
        rolls("Survie")("Célérités"),
        3,
        BadField("character.feats.0.name"),
    ),
    case(
        "a feat needs the choice that it asks for",
        "",
        six.sheet_check,
        rolls("Survie")("Arme de prédilection"),
        3,
        BadField("character.feats.0.choice"),
    ),
    case(
        "and takes no other",
        "",
        six.sheet_check,
        rolls("Survie")({"name": "Grand", "choice": "Hache"}),
        3,
        BadField("character.feats.0.choice"),
    ),
    case(
        "two chosen skills must differ",
        "",
        six.sheet_check,
        rolls("Survie")({"name": "Habilité", "skills": ["Survie", "survie"]}),
        3,
        BadField("character.feats.0.skills"),
    ),
    case(
        "a terrain has to be named",
        "",
        six.profile,
        alone()({"name": "Adaptation", "situation": "TERRAIN"}),
        [],
        BadField("character.feats.0.choice"),
    ),
)


@pytest.mark.rule(
    "sixtheme.feat.informe",
    "sixtheme.feat.profiler",
    "sixtheme.feat.vision-analytique",
    "sixtheme.feat.affinite-naturelle",
    "sixtheme.feat.affinite-occulte",
)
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


def test_these_feats_cost_a_die_of_energy_at_each_use():
    costs = {row["name"]: row["energyDice"] for row in table("sixtheme.feats") if row["energyDice"]}
    names = "Chef charismatique, Connaître son ennemi, Enchaînement, Gardien, Opportuniste, Perce armure, Salopard"
    assert costs == dict.fromkeys([*names.split(", "), "Manne", "Miracle"], 1)


def test_only_two_feats_need_the_referees_consent():
    assert {row["name"] for row in table("sixtheme.feats") if row["consent"]} == {"Sang puissant", "Vétéran"}


def test_a_free_feat_buys_one_more_copy_at_most():
    assert {row["copiesAsFreeFeat"] for row in table("sixtheme.feats")} == {0, 1}


@pytest.mark.parametrize(
    ("name", "field"),
    [
        ("Compteur exceptionnel", "counter"),
        ("Don naturel", "skills"),
        ("Métis", "people"),
        ("Peuple", "people"),
        ("Sang puissant", "choice"),
        ("Adaptation", "situation"),
        ("Habilité", "skills"),
        ("Talentueux", "skills"),
        ("Récupération accrue", "toHitPoints"),
        ("Résistance", "characteristics"),
        ("Familier", "skills"),
        ("Fascination", "skills"),
        ("Atout de groupe", "grants"),
        ("Objet merveilleux", "grants"),
    ],
)
def test_a_feat_without_its_choice_is_refused(name, field):
    assert bad_field(six.sheet_check, rolls("Survie")(name)) == f"character.feats.0.{field}"
