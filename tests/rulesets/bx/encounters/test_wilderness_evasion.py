import pytest

from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.builders import numbers, run, sheet, table_column, under
from tests.rulesets.bx.transcripts import says, transcripts

FEW = {"fleeing": 4, "pursuers": 1}

# fmt: off
test_wilderness_evasion = cases(
    case("the table gives the chance", "wilderness-evasion", bx.wilderness_evasion, FEW, [51],
         {"chance": 50, "escaped": False}),
    case("twice as fast adds 25", "", bx.wilderness_evasion, FEW | run(36, 18), [75],
         {"chance": 75, "escaped": True}),
    case("nearly twice adds nothing", "", bx.wilderness_evasion, FEW | run(18, 35), [1], {"chance": 50}),
    case("never above 100", "", bx.wilderness_evasion, FEW | {"pursuers": 4, "modifier": 25}, [100], {"chance": 100}),
    case("the unseen slip away", "wilderness-evasion-surprise", bx.wilderness_evasion,
         FEW | {"surprised": "PURSUERS"}, [], {"unnoticed": True}),
    case("the surprised cannot", "", bx.wilderness_evasion, FEW | {"surprised": "FUGITIVES"}, [],
         {"chance": 0, "escaped": False}),
    case("save by a slim chance", "", bx.wilderness_evasion, FEW | {"surprised": "FUGITIVES", "surprisedChance": 10},
         [10], {"escaped": True}),
    case("no one evades once combat has begun", "evasion-attempt", bx.wilderness_evasion, FEW | {"combatBegun": True},
         [], Refused("evasion-attempt")),
    case("speeds come in pairs", "", bx.wilderness_evasion, {"fleeing": 1, "pursuers": 1, "fleeingSpeed": 9}, [],
         BadField("pursuerSpeed")),
    case("surprised fugitives take no modifier", "", bx.wilderness_evasion,
         {"fleeing": 1, "pursuers": 1, "surprised": "FUGITIVES", "modifier": 25}, [], BadField("modifier")),
    case("pursuers twice as fast take 25 off", "", bx.wilderness_evasion, FEW | run(18, 36), [26],
         {"chance": 25, "escaped": False, "unnoticed": False}),
    case("fugitives nearly twice as fast gain nothing", "", bx.wilderness_evasion, FEW | run(35, 18), [1],
         {"chance": 50}),
    case("never under 5", "", bx.wilderness_evasion, FEW | {"modifier": -60}, [5], {"chance": 5, "escaped": True}),
    case("those let go are sure to escape", "", bx.wilderness_evasion, FEW | {"chase": "LETS_GO"}, [],
         {"chance": 100, "escaped": True}),
    case("a chance of 1 is still rolled", "", bx.wilderness_evasion,
         FEW | {"surprised": "FUGITIVES", "surprisedChance": 1}, [1], {"escaped": True}),
)

test_wilderness_pursuit = cases(
    case("faster pursuers catch up on 50", "wilderness-pursuit", bx.wilderness_pursuit, FEW | run(27, 36, days=3),
         [51, 51, 50], {"outcome": "CAUGHT", "days": 2}),
    case("others cannot", "", bx.wilderness_pursuit, FEW | run(days=2), [51, 50], {"outcome": "ESCAPED"}),
    case("those who stop are caught", "", bx.wilderness_pursuit, FEW | {"givesUp": True}, [], {"outcome": "CAUGHT"}),
    case("a chase can go on", "", bx.wilderness_pursuit, FEW, [51], {"outcome": "STILL_PURSUED"}),
)
# fmt: on


@pytest.mark.rule("bx.wilderness-evasion")
def test_the_wilderness_evasion_table_is_as_printed():
    assert table_column("wilderness-evasion", "percent") == numbers("50 70 90 35 50 70 25 35 50 10 25 35")
    assert table_column("wilderness-evasion", "upToPursuers") == [
        1,
        3,
        None,
        3,
        8,
        None,
        6,
        16,
        None,
        10,
        30,
        None,
    ]
    assert table_column("wilderness-evasion", "upToFleeing") == [4] * 3 + [12] * 3 + [24] * 3 + [None] * 3


# fmt: off
def fleeing(*party, **fields):
    return {"party": party, "pursuers": 1} | fields


test_flight_by_sheets = cases(
    case("the dead are not counted, and no speed is compared", "", bx.wilderness_evasion,
         fleeing(*[sheet(hp=1)] * 4, sheet(hp=0)), [1], {"chance": 50}),
    case("five are", "", bx.wilderness_evasion, fleeing(*[sheet(hp=1)] * 5), [1], {"chance": 35}),
    case("the slowest is compared", "", bx.wilderness_evasion,
         fleeing(sheet(), sheet(**under("SLOWED")), pursuerSpeed=36), [1],
         {"chance": 25}),
    case("far faster is no better than twice", "", bx.wilderness_evasion, fleeing(sheet(), pursuerSpeed=9), [1],
         {"chance": 75}),
    case("nor far slower worse", "", bx.wilderness_evasion, FEW | run(9, 36), [1], {"chance": 25}),
    *(case(f"the paralysed do not slip away with {how}", "", bx.wilderness_evasion,
           fleeing(sheet(**under("PARALYZED")), **how), [],
           Refused("condition")) for how in ({}, {"surprised": "PURSUERS"})),
    case("nor are the dead chased", "", bx.wilderness_pursuit, fleeing(sheet(hp=0)), [], Refused("damage-and-death")),
    *(case(f"a weakness of {rounds} rounds, over two days", "", bx.wilderness_pursuit,
           fleeing(sheet(**under("WEAK", rounds=rounds)), pursuerSpeed=27, days=2), faces,
           {"outcome": "STILL_PURSUED", "days": 2})
      for rounds, faces in ((4319, [51] * 2), (4320, [51] * 3), (8640 + 4319, [51] * 3), (8640 + 4320, [51] * 4))),
    case("those who give up run until the last day", "", bx.wilderness_pursuit, FEW | {"givesUp": True, "days": 2},
         [51],
         {"outcome": "CAUGHT", "days": 2}),
    case("an escape ends the chase", "", bx.wilderness_pursuit, FEW | run(36, 27, days=5), [1],
         {"outcome": "ESCAPED", "days": 1}),
)
test_what_a_chase_says = transcripts(
    says(bx.wilderness_evasion, FEW, [51], "100", "wilderness-evasion", "are pursued"),
    says(bx.wilderness_evasion, FEW | {"surprised": "FUGITIVES"}, [], "", "wilderness-evasion-surprise", "no chance"),
    says(bx.wilderness_pursuit, FEW | run(27, 28), [1], "100", "wilderness-pursuit",
         "After 1 day, the fugitives are caught"),
)
# fmt: on
