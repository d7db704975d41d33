from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.transcripts import says, transcripts


# fmt: off
def blob(**fields):
    return {"monster": {"name": "Blob", "hitDice": "1hp", "armorClass": 9} | fields, "treasureTier": "BASIC"}


LAIR = {"whereabouts": "DUNGEON_LAIR"}
test_groups = cases(
    case("a monster of your own comes alone, with nothing", "", bx.monsters, blob() | LAIR, [],
         {"count": 1, "treasure.valueGp": 0, "foes.0.monster.speed": 36, "foes.0.monster.flySpeed": 0,
          "foes.0.monster.swimSpeed": 0,
          "foes.0.monster.surprisesOn": 2, "foes.0.monster.surprisedOn": 2, "foes.0.monster.displacement": 0,
          "foes.0.monster.saveBonus": 0}),
    case("no one, no treasure", "", bx.monsters, blob(numberAppearing="1d4-3", carriedGp="9"), [1],
         {"count": 0, "treasure.valueGp": 0}),
    case("gold is never owed", "", bx.monsters, blob(carriedGp="1d4-3"), [1], {"treasure.valueGp": 0}),
    case("each carries its own coppers", "", bx.monsters, blob(numberAppearing="2", treasure=["P"], carriedGp="3"),
         [1, 1, 1, 1, 1, 2],
         {"treasure.valueGp": 3.07, "treasure.coins.copper": 7, "treasure.coins.gold": 3}),
    case("a hoard is rolled once", "", bx.monsters, blob(numberInLair="2", treasure=["J"]) | LAIR, [1, 2, 100],
         {"treasure.coins.copper": 2000}),
    case("a horde's dice stop at 5,000, and a side at 60", "", bx.monsters,
         blob(numberAppearing="120", hitDice="50", hp=9), [],
         {"count": 120, "hitPoints.length": 100, "foes.0.count": 60}),
    case("even for the smallest", "", bx.monsters, blob(numberAppearing="5001"), [], {"hitPoints.length": 5000}),
    case("printed experience outranks the table", "", bx.award_experience,
         {"party": [{}], "monsters": [{"monster": blob(hitDice="1", xp=100)["monster"], "perilous": True}]}, [],
         {"monsterXp": 105}),
)
test_what_a_group_says = transcripts(
    says(bx.monsters, blob(hoardGp=7) | LAIR, [], "",
         "monster-thac0 monster-xp number-appearing monster-hit-points lair-treasure", "7"),
    says(bx.monsters, blob(), [], "", "monster-thac0 monster-xp number-appearing monster-hit-points", "1 × Blob"),
)
# fmt: on
