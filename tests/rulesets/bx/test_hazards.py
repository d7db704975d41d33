import pytest

from arbitre import bx
from tests.referee import refused
from tests.rulesets.bx.casebook import case, cases, check, sheet


# fmt: off
@cases(
    case("equal to the chance succeeds", "dice", {"inSix": 2}, [2], success=True),
    case("above it fails", "", {"inSix": 2}, [3], success=False),
    case("tens 2 and units 3 are 23", "", {"percent": 23}, [23], success=True),
    case("double zero is 100", "", {"percent": 99}, [100], success=False),
)
def test_chances(input, faces, expected):
    check(bx.chance, input, faces, expected)


@cases(
    case("difficulty adds to the roll", "ability-check", {"score": 13, "difficulty": 4}, [9], total=13, success=True),
    case("above the score fails", "", {"score": 13, "difficulty": 4}, [10], success=False),
    case("a natural 1 succeeds", "", {"score": 3, "difficulty": 4}, [1], success=True),
    case("a natural 20 fails", "", {"score": 18, "difficulty": -4}, [20], success=False),
    case("an easy climb needs no check", "climbing", {"score": 3, "climb": "EASY"}, success=True),
    case("gear opens a sheer face", "", {"score": 9, "climb": "SHEER", "climbingGear": True}, [10], success=False),
)
def test_ability_checks(input, faces, expected):
    check(bx.ability_check, input, faces, expected)


@cases(
    case("equal saves, for half", "saving-throw save-effect", {"target": 13, "damage": 15}, [13], damage_taken=7),
    case("a failure takes it all", "", {"target": 13, "damage": 15}, [12], damage_taken=15),
    case("a natural 1 can save", "", {"target": 2, "modifier": 1}, [1], success=True),
    case("0 hit dice is a normal human", "monster-saves", {"category": "BREATH", "monsterHitDice": 0}, [1], target=17),
    case("Wisdom counts against spells", "wisdom",
         {"category": "SPELLS", "character": sheet(abilities={"wisdom": 16})}, [14], target=16, success=True),
    case("but not against breath", "", {"category": "BREATH", "target": 15, "wisdom": 18}, [14], success=False),
    case("and against a magical death ray", "", {"category": "DEATH", "target": 15, "wisdom": 18, "magical": True},
         [12], success=True),
    case("poison kills", "", {"target": 12, "poison": True}, [11], dies=True),
    case("a poisoned bite is never halved", "", {"target": 12, "poison": True, "damage": 6}, [12],
         dies=False, damage_taken=6),
)
def test_saves(input, faces, expected):
    check(bx.save, input, faces, expected)


@cases(
    case("damage is rolled once for all", "damage-and-death",
         {"category": "SPELLS", "damage": "2d6", "group": [{"monsterHitDice": 1, "count": 2, "hp": 6}, {"target": 5}]},
         [4, 5, 16, 15, 5], damage=9, successes=2, failures=1, deaths=1, members__0__hp=2, members__2__hp=None),
)
def test_group_saves(input, faces, expected):
    check(bx.group_save, input, faces, expected)


RELICS = [{"name": "Sword", "bonus": 2}, {"name": "Ring"}]


@cases(
    case("3d6+2 adds 2 to the sum", "", {"hp": 20, "damage": "3d6+2"}, [1, 2, 3], damage=8, hp=12),
    case("0 is dead", "damage-and-death", {"character": sheet(), "damage": "8"}, dead=True, character__hp=0),
    case("a fall is 1d6 for each full 3 m", "falling", {"hp": 9, "fallMeters": 8.9}, [3, 4], hp=2),
    case("a short one is nothing", "", {"hp": 9, "fallMeters": 2}, hp=9),
    case("items save with their bonus", "item-destruction",
         {"character": sheet(equipment={"shield": True}), "damage": "30", "destructive": "BREATH",
          "magicItems": RELICS}, [13, 14],
         items_saved=("Sword",), items_destroyed=("Ring",), character__equipment__shield=False),
    case("a sheet's magic armour and shield save too", "",
         {"character": sheet(equipment={"armor": "CHAINMAIL", "armorBonus": 2, "shield": True, "shieldBonus": 1}),
          "damage": "30", "destructive": "BREATH"}, [13, 13], items_saved=("CHAINMAIL",), items_destroyed=("SHIELD",),
         character__equipment__armor_bonus=2, character__equipment__shield=False),
    case("a magic shield can outlast plain armour", "",
         {"character": sheet(equipment={"armor": "CHAINMAIL", "shield": True, "shieldBonus": 1}),
          "damage": "30", "destructive": "BREATH"}, [14],
         character__equipment__armor=None, character__equipment__shield_bonus=1),
    case("a survivor keeps everything", "",
         {"hp": 9, "damage": "8", "destructive": "BREATH", "magicItems": RELICS, "saveTarget": 15},
         gear_destroyed=False),
)
def test_damage(input, faces, expected):
    check(bx.damage, input, faces, expected)


@cases(
    case("1d3 for each unbroken day", "healing", {"hp": 1, "maxHp": 9, "days": 3, "interruptedDays": 1}, [3, 2], hp=6),
    case("magic adds, up to the maximum", "", {"character": sheet(hp=2, maxHp=8), "days": 1, "magic": "1d6+1"}, [5, 3],
         healed=6, fully_healed=True, character__hp=8),
    case("a curse halves both", "cursed-scroll", {"hp": 1, "maxHp": 20, "days": 4, "magic": "7", "slowed": True},
         [1, 1], healed=5),
)
def test_healing(input, faces, expected):
    check(bx.heal, input, faces, expected)


@cases(
    case("half speed", "swimming", {"speed": 36}, speed=18, drowns=False),
    case("at the referee's risk", "", {"drowningPercent": 10}, [10], drowns=True),
)
def test_swimming(input, faces, expected):
    check(bx.swim, input, faces, expected)


@cases(
    case("light reaches its radius", "light-and-infravision", {"meters": 9, "lightMeters": 9}, can_read=True),
    case("infravision cannot read", "", {"meters": 18, "infravisionMeters": 18}, visible=True, can_read=False),
    case("light spoils it", "", {"meters": 12, "lightMeters": 9, "infravisionMeters": 18}, visible=False),
    case("so does heat", "", {"meters": 3, "strongHeat": True, "infravisionMeters": 18}, visible=False),
)
def test_sight(input, faces, expected):
    check(bx.sight, input, faces, expected)
# fmt: on


@pytest.mark.rule("bx.climbing")
def test_a_sheer_face_takes_gear():
    assert refused(bx.ability_check, {"score": 18, "climb": "SHEER"}) == "bx.climbing"


def test_the_dead_do_not_heal():
    assert refused(bx.heal, {"hp": 0, "maxHp": 5, "days": 1}) == "bx.damage-and-death"


@pytest.mark.parametrize(
    ("operation", "input"),
    [
        (bx.save, {"category": "DEATH", "character": sheet(hp=0)}),
        (bx.group_save, {"category": "BREATH", "damage": "1d6", "group": [{"character": sheet(hp=0)}]}),
        (bx.spring_trap, {"trap": "POISON_GAS", "victim": {"character": sheet(hp=0)}}),
    ],
)
def test_the_dead_make_no_save(operation, input):
    assert refused(operation, input) == "bx.damage-and-death"
