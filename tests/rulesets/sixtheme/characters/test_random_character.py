import pytest

from arbitre import dump
from arbitre import sixtheme as six
from tests.referee import played
from tests.rulesets.sixtheme.builders import scores


@pytest.mark.parametrize("character_class", ["FIGHTER", "ADVENTURER", "MYSTIC"])
@pytest.mark.parametrize("wanted", [1, 4, 6])
def test_a_random_character_is_one_that_could_be_built(character_class, wanted):
    for seed in "abcd":
        drawn = six.random_character({"characterClass": character_class, "level": wanted}, seed=seed).result
        assert drawn.character.levels == (character_class,) * wanted
        assert len(drawn.character.feats) == 3 + wanted
        assert played(six.build_character, dump(drawn.choices)).character == drawn.character


def drawn_with(face, character_class):
    return six.random_character({"characterClass": character_class}, faces=[face] * 60)


def test_the_first_option_of_each_choice():
    """Strength starts at 2, and each score is full at 3. Attack takes every degree."""
    choices = drawn_with(1, "FIGHTER").result.choices
    assert dump(choices.characteristics) == scores(3, 3, 0, 0, 0, 0)
    assert choices.skills == ("Acrobatie", "Acrobatie", "Athlétisme")
    assert (choices.degrees.attack, choices.to_hit_points, choices.recovery_to_hit_points) == (4, 0, 1)
    assert choices.literate


def test_each_choice_has_a_side_for_each_option():
    """Six scores then five, 20 skills, three advantages; at the end, 0 to 6 points and 1 to 5 of Recovery."""
    sides = [draw.sides for draw in drawn_with(1, "FIGHTER").draws]
    assert sides[:10] == [6, 5, 5, 5, 20, 20, 19, 3, 3, 3]
    assert sides[-2:] == [7, 5]


def test_an_adventurer_has_a_dagger_and_a_sling():
    assert [piece.shoots for piece in drawn_with(1, "ADVENTURER").result.character.gear] == [
        False,
        True,
        False,
    ]


def test_level_4_raises_a_score_and_each_level_shares_0_to_6_points():
    drawn = six.random_character({"characterClass": "FIGHTER", "level": 4}, faces=[1] * 200)
    assert drawn.result.character.characteristics.strength == 4
    assert [draw.sides for draw in drawn.draws].count(7) == 4


def test_a_drawn_choice_is_written_in_french():
    drawn = (
        six.random_character({"characterClass": "ADVENTURER", "level": 6}, seed=seed).result
        for seed in "abcdef"
    )
    choices = {pick.choice for each in drawn for pick in each.character.feats if pick.name == "Versatile"}
    assert choices
    assert choices <= {"Artisanat", "Conduite", "Connaissance", "Influence", "Représentation"}
