import pytest

from arbitre import sixtheme as six
from tests.referee import played, refused, table
from tests.rulesets.sixtheme.builders import ACHILLE, ARCANA, hero, on


@pytest.mark.rule("sixtheme.feat-eligibility")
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


@pytest.mark.parametrize(
    ("feat", "held", "level", "free_feats", "is_open"),
    [
        ("TIR_RAPIDE", 1, 5, 0, False),
        ("TIR_RAPIDE", 1, 6, 0, True),
        ("PRESTIGE", 2, 6, 8, False),
        ("PRESTIGE", 2, 6, 9, True),
        ("PRESTIGE", 3, 6, 18, False),
        ("PRESTIGE", 3, 6, 19, True),
    ],
)
def test_another_copy_opens_with_the_free_feat_that_comes_next(feat, held, level, free_feats, is_open):
    sheet = hero(*[feat] * held, level=level, freeFeats=free_feats, wisdom=2)
    assert (feat in played(six.open_feats, {"character": sheet}).open) == is_open


def test_nothing_follows_the_twentieth_free_feat():
    assert refused(six.open_feats, on({"level": 6, "freeFeats": 20})) == "sixtheme.free-feats"


def test_a_closed_feat_names_the_first_rule_in_its_way():
    answer = six.open_feats(on(characterClass="FIGHTER"))
    assert (answer.result.closed[0].rule, answer.steps[0].rule) == ("sixtheme.origin-feats",) * 2


def test_the_tenth_free_feat_reopens_no_other_feat():
    sheet = hero("Célérité", level=6, freeFeats=9)
    assert "CELERITE" not in played(six.open_feats, {"character": sheet}).open


@pytest.mark.parametrize(("feats", "is_open"), [((), False), (("Sabir",), False), (("Célérité",), True)])
def test_a_group_feat_is_open_only_to_one_who_has_a_combat_feat_to_lend(feats, is_open):
    opened = played(six.open_feats, {"character": hero(*feats, charisma=1)}).open
    assert ("ATOUT_DE_GROUPE" in opened) is is_open
