from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import sheet

# fmt: off
test_energy_drain = cases(
    case("a level goes, with its hit points", "energy-drain", bx.energy_drain,
         {"character": sheet(level=3, hp=15, hpByLevel=[4, 5, 6])}, [],
         {"character.level": 2, "character.maxHp": 9, "character.xp": 3000}),
    case("an unrecorded die is rolled", "", bx.energy_drain,
         {"character": sheet(level=2, abilities={"constitution": 13})}, [3], {"hpLost": 4}),
    case("its spells go too", "", bx.energy_drain,
         {"character": sheet("CLERIC", 2, hpByLevel=[4, 4], memorized=[{"name": "Light", "level": 1}])}, [],
         {"character.memorized": []}),
    case("the last level is fatal", "", bx.energy_drain, {"character": sheet()}, [],
         {"dead": True, "character.hp": 0}),
)
# fmt: on


def test_the_step_names_the_one_who_is_drained():
    told = [bx.energy_drain({"character": sheet(level=level, name="Bran")}).steps[0].text for level in (2, 1)]
    assert told[0].startswith("Bran drops to level 1")
    assert told[1] == "With no hit dice left, Bran dies."
