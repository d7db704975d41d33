"""The initiative that a round inherits, who leaves at its end, and what its summary tells."""

import pytest

from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import (
    HIT,
    MISS,
    PARTY_FIRST,
    adventurer,
    battle,
    does,
    fight_of,
    hero,
    orc,
    under,
    us,
)

BRAN = adventurer(equipment={"weapons": ["SWORD"]})
ROUND = bx.combat_round
TIMID = {"morale": 2}

# fmt: off
test_the_encounter_s_initiative = cases(
    case("a tie is rolled again at a table that rerolls", "initiative", ROUND,
         fight_of([BRAN], [orc()], first="BOTH") | {"ties": "REROLL"}, [*PARTY_FIRST, HIT, 4], {"winner": "PARTY"}),
    case("and stands at any other", "initiative", ROUND,
         fight_of([BRAN], [orc()], first="BOTH"), [HIT, 4, HIT, 3], {us(0, "character.hp"): 5}),
    case("a win stands at both", "initiative", ROUND,
         fight_of([BRAN], [orc()]) | {"ties": "REROLL"}, [HIT, 4], {"winner": "PARTY"}),
)

test_leaving_a_fight_just_won = cases(
    case("its own retreat takes it away", "retreat", ROUND,
         battle([hero(action="RETREAT")], theirs=TIMID), PARTY_FIRST, {"winner": "NEITHER"}),
    case("so does fear", "", ROUND, fight_of([BRAN | under("AFRAID")], [orc()], theirs=TIMID), [],
         {"winner": "NEITHER"}),
    case("one who is ordered to flee stays", "", ROUND, fight_of([BRAN], [orc()], does("FLEE"), theirs=TIMID), [],
         {"winner": "PARTY"}),
    case("so does one who retreats where distances are kept", "", ROUND,
         battle([hero(action="RETREAT")], theirs=TIMID, meters=0), PARTY_FIRST, {"winner": "PARTY"}),
)
# fmt: on


@pytest.mark.parametrize(
    ("faces", "locale", "news"),
    [
        ([HIT, 2, MISS], "en", ": Orc is at 3 subdual damage —"),
        ([HIT, 2, MISS], "fr", ": les dégâts de soumission s’élèvent à 3 pour Orc —"),
        ([MISS, MISS], "en", ": no one is hurt —"),
        ([HIT, 3], "en", ": Orc surrenders —"),
    ],
)
def test_the_summary_tells_of_new_subdual_damage(faces, locale, news):
    sides = fight_of([BRAN], [orc(name="Orc", subdualDamage=1)], ours={"subduing": True})
    assert news in ROUND(sides, faces=faces, locale=locale).text


def test_with_individual_initiative_morale_is_checked_once_at_the_side_s_best_roll():
    sides = battle([hero(count=2)], [orc(count=4)], theirs={"morale": 7}, individualInitiative=True)
    initiative, kill, holds = [6, 4, 5, 1, 1, 1], [HIT, 4], [3, 3]
    played = ROUND(sides, faces=[*initiative, *kill, *holds, *kill, MISS, MISS]).result
    assert (played.monster_deaths, played.monsters.checks_passed) == (2, 1)
    assert ROUND({"fight": played.fight}, faces=[1, 1, 6, 6, 6, 6]).result.winner == "PARTY"
