"""Where two sides meet when both close in at once."""

import pytest

from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import (
    HIT,
    MISS,
    adventurer,
    battle,
    does,
    fight_of,
    monster,
    orc,
    them,
    under,
    us,
)

BRAN = adventurer(hp=60, equipment={"weapons": ["SWORD"]})
ADA = adventurer(name="Ada", equipment={"weapons": ["SWORD"]})
CLOSE = does("CLOSE", "party"), does("CLOSE", "monsters")


# Outdoors, Bran covers 36 m in a round and a triceratops 27: three sevenths of the gap. A charge takes 18 m.
@pytest.mark.parametrize(
    ("meters", "charges"), [(30, False), (41, False), (42, True), (50, True), (63, True)]
)
@pytest.mark.parametrize("listed_first", [False, True])
def test_a_charge_does_not_hang_on_which_side_is_the_party(meters, charges, listed_first):
    sides = [{"character": BRAN}], [monster("triceratops", hp=40)]
    fight = battle(*(sides[::-1] if listed_first else sides), meters=meters, outdoors=True, first="BOTH")
    played = bx.combat_round({"fight": fight}, seed="1")
    assert any("charges" in step.text for step in played.steps) == charges
    assert played.result.fight.meters == 0


# fmt: off
test_both_close_in = cases(
    case("both strike", "closing", bx.combat_round,
         fight_of([BRAN], [orc()], meters=12, first="BOTH"), [HIT, 1, MISS], {"fight.meters": 0, them(0, "hp"): 3}),
    case("they meet half-way between those who wait", "closing", bx.combat_round,
         fight_of([BRAN, ADA], [orc(), orc(name="Gob")], *CLOSE, does("WAIT", "Ada"), does("WAIT", "Gob"),
                  meters=12, first="BOTH"), [], {us(1, "behind"): 6, them(1, "behind"): 6}),
    case("one from the rear comes up to a friend whom the foe reaches first", "closing", bx.combat_round,
         fight_of([{"character": BRAN, "behind": 9}, ADA], [orc()], *CLOSE, does("WAIT", "Ada"),
                  meters=3, first="BOTH"),
         [], {"fight.meters": 0, us(0, "behind"): 0, us(1, "behind"): 0}),
    case("in a passage, the second rank stops behind the first", "closing", bx.combat_round,
         fight_of([BRAN, ADA], [orc()], *CLOSE, meters=12, abreast=1, first="BOTH"), [],
         {"fight.meters": 0, us(1, "behind"): 1.5}),
    case("no one stops half-way for a foe who makes for a sleeper", "closing", bx.combat_round,
         fight_of([BRAN, {"character": ADA | under("ASLEEP"), "behind": -9}], [orc()], does("CLOSE"),
                  does("MELEE", "monsters", target="Ada"), meters=12, first="BOTH"), [MISS],
         {"fight.meters": 0, us(0, "behind"): 0}),
)
