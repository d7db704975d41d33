import pytest

from arbitre import bx
from arbitre.errors import BadInput
from tests.referee import BadField, case, cases, played
from tests.rulesets.bx.builders import (
    numbers,
    table_column,
)
from tests.rulesets.bx.transcripts import says, transcripts


@pytest.mark.rule("bx.monster-thac0")
def test_the_monster_thac0_table_is_as_printed():
    assert table_column("monster-thac0", "upToHitDice") == [
        *numbers("0 1 2 3 4 5 6 7 9 11 13 15 17 19 21"),
        None,
    ]
    assert table_column("monster-thac0", "thac0") == list(range(20, 4, -1))
    assert table_column("monster-thac0", "attackBonus") == list(range(-1, 15))


@pytest.mark.rule("bx.monster-saves")
def test_the_monster_saves_table_is_as_printed():
    assert table_column("monster-saves", "upToHitDice") == [0, 3, 6, 9, 12, 15, 18, 21, None]
    assert table_column("monster-saves", "death") == numbers("14 12 10 8 6 4 2 2 2")
    assert table_column("monster-saves", "wands") == numbers("15 13 11 9 7 5 3 2 2")
    assert table_column("monster-saves", "paralysis") == numbers("16 14 12 10 8 6 4 2 2")
    assert table_column("monster-saves", "breath") == numbers("17 15 13 10 8 5 3 2 2")
    assert table_column("monster-saves", "spells") == numbers("18 16 14 12 10 8 6 4 2")


@pytest.mark.rule("bx.monster-xp")
def test_the_monster_xp_table_is_as_printed():
    assert table_column("monster-xp", "baseXp") == numbers(
        "5 10 15 20 25 35 50 75 125 175 225 275 350 450 650 900 1100 1350 2000 2500"
    )
    assert table_column("monster-xp", "xpPerAbility") == numbers(
        "1 3 4 5 10 15 25 50 75 125 175 225 300 400 550 700 800 950 1150 2000"
    )


@pytest.mark.parametrize(
    ("plus", "printed"),
    [
        (
            "",
            "10 20 35 75 175 275 450 650 900 900 1100 1100 1350 1350 1350 1350 2000 2000 2000 2000 2500 2750",
        ),
        (
            "+1",
            "15 25 50 125 225 350 450 650 900 900 1100 1100 1350 1350 1350 1350 2000 2000 2000 2000 2500 2750",
        ),
    ],
)
def test_every_number_of_hit_dice_finds_its_row_of_experience(plus, printed):
    worth = [played(bx.monsters, {"hitDice": f"{dice}{plus}"}, 1).xp for dice in range(1, 23)]
    assert worth == numbers(printed)


# fmt: off
def none(printed, **fields):
    return {"hitDice": printed, "numberAppearing": "0"} | fields


test_hit_dice = cases(
    *(case(f"{printed} in figures", "", bx.monsters, none(printed), [],
           {"thac0": thac0, "xp": xp, "averageHp": average, "saves.spells": spells})
      for printed, thac0, xp, average, spells in (
          ("NH", 20, 5, 2, 18), ("3hp", 19, 5, 3, 18), ("1-9", 19, 5, 1, 18), ("1", 19, 10, 4, 16),
          ("1+1", 18, 15, 5, 16),
          ("2-1", 18, 20, 8, 16), ("2+2**", 17, 45, 11, 16), ("23**", 5, 3000 + 2 * 2500, 103, 2),
          ("50+1", 5, 2500 + 29 * 250, 226, 2),
      )),
    case("51 are too many", "", bx.monsters, none("51"), [], BadField("hitDice")),
    *(case(f"a perilous {printed} counts one row higher", "", bx.award_experience,
           {"party": [{}], "monsters": [{"hitDice": printed, "perilous": True}]}, [], {"monsterXp": xp})
      for printed, xp in (("1", 15), ("20", 2500), ("21", 2750), ("22", 3000))),
)
test_what_hit_dice_say = transcripts(
    says(bx.monsters, {"hitDice": "NH"}, [1], "4", None, "1 × a normal human"),
    says(bx.monsters, {"hitDice": "3hp"}, [], "", None, "1 × a monster of 3 hp", "Hit points: 3."),
    says(bx.monsters, {"hitDice": "2+1* (10hp)"}, [1, 1], "8 8", None, "1 × a monster of 2+1* HD"),
)


@pytest.mark.parametrize(("printed", "cause"), [("3 to 5", "several sizes"), ("many", "is not hit dice")])
def test_unreadable_hit_dice_say_why(printed, cause):
    with pytest.raises(BadInput, match=cause):
        bx.monsters({"hitDice": printed})
# fmt: on
