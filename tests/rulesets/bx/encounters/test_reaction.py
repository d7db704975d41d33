import pytest

from arbitre import bx
from tests.referee import played
from tests.rulesets.bx.builders import sheet, table_column
from tests.rulesets.bx.transcripts import says, transcripts


@pytest.mark.parametrize(
    ("faces", "attitude"),
    [
        ([1, 1], "ATTACKS"),
        ([1, 4], "UNFRIENDLY"),
        ([3, 3], "UNCERTAIN"),
        ([4, 5], "INDIFFERENT"),
        ([6, 6], "FRIENDLY"),
    ],
)
def test_a_reaction_follows_the_table(faces, attitude):
    assert played(bx.reaction, {}, faces).attitude == attitude


@pytest.mark.rule("bx.monster-reaction")
def test_the_monster_reactions_table_is_as_printed():
    assert table_column("monster-reactions", "upTo") == [2, 5, 8, 11, None]


# fmt: off
test_what_a_reaction_says = transcripts(
    says(bx.reaction, {}, [3, 4], "6 6", "monster-reaction", "Reaction 7:"),
    says(bx.reaction, {"charisma": 18, "modifier": 3}, [3, 4], "6 6", "charisma monster-reaction", "Reaction 12:"),
    says(bx.reaction, {"character": sheet(abilities={"charisma": 3})}, [1, 1], "6 6", None,
         "Reaction 0: the monsters attack"),
)
# fmt: on
