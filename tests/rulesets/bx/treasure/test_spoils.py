import pytest

from arbitre.engine import dump
from arbitre.rulesets import bx
from tests.referee import BadField, Refused, case, cases, refused
from tests.rulesets.bx.builders import sheet

MIA, BO = {"character": sheet(name="Mia", gold=3)}, {"character": sheet("CLERIC", name="Bo")}
POTION = {"id": "potion-of-healing"}
GUARDS = [{"name": f"Guard {number}", "hitDice": "1", "armorClass": 5} for number in (1, 2)]
# Type T is 1d6 pp.
RICH_GOBLIN = {"monster": {"id": "goblin", "treasure": ["T"]}, "standing": "DEAD"}
RICH_OGRE = {"monster": {"id": "ogre", "treasure": ["C", "T"]}, "standing": "DEAD"}


def foes(id, count=1, standing="DEAD"):
    return {"monster": {"id": id}, "count": count, "standing": standing}


def after(monsters, party=(MIA, BO), **fields):
    return {"fight": {"party": {"combatants": list(party)}, "monsters": {"combatants": monsters}}} | fields


# Goblins are worth 5 XP, carry type R (2d6 ep each) and keep type C. A ghoul is worth 25, and keeps type B.
# fmt: off
test_spoils = cases(
    case("what the fallen carried is paid out, and earns experience with them", "carried-treasure xp-division",
         bx.spoils, after([foes("goblin", 2)]), [6, 6, 6, 6],
         {"valueGp": 12, "monsterXp": 10, "party.0.gold": 9, "party.0.xp": 11, "party.1.gold": 6}),
    case("those who fled count, and take their coins with them", "monster-xp", bx.spoils,
         after([foes("goblin"), foes("goblin", 3, "ROUTED")]), [2, 2], {"valueGp": 2, "monsterXp": 20}),
    case("a hoard is found only in a lair", "monster-xp", bx.spoils, after([foes("ghoul", 2)]), [],
         {"valueGp": 0, "party.1.xp": 25}),
    case("it is rolled once, even if all have fled, and its items go to the carrier", "lair-treasure", bx.spoils,
         after([foes("ghoul", 1, "ROUTED")] * 2, lair=True, carrier="bo"), [100] * 6 + [10, 80, 2],
         {"party.1.items.0.id": "sword-plus-1", "party.1.items.0.identified": False, "party.0.items": []}),
    case("the expert column has its own swords", "lair-treasure", bx.spoils,
         after([foes("ghoul")], lair=True, tier="EXPERT"), [100] * 6 + [10, 80, 100],
         {"party.0.items.0.id": "sword-plus-3"}),
    case("a treasure already rolled is not rolled again, and may bring a level", "level-up treasure-xp", bx.spoils,
         after([foes("goblin", 2)], valueGp=2990.5, items=[POTION]), [4],
         {"party.0.level": 1, "party.1.level": 2, "party.1.maxHp": 12, "party.0.items.length": 1, "treasure": None}),
    case("a retainer takes half a share of gold, and earns half", "retainer-xp treasure-shares", bx.spoils,
         after([foes("goblin", 2)], valueGp=90, retainers=["Mia"], items=[POTION]), [],
         {"party.0.gold": 33, "party.1.gold": 60, "party.0.xp": 25, "party.1.xp": 50, "party.1.items.length": 1}),
    case("the dead earn nothing", "xp-division", bx.spoils,
         after([foes("ghoul")], party=[MIA, {"character": sheet(name="Bo", hp=0)}]), [],
         {"party.0.xp": 25, "party.1.xp": 0, "earnings.length": 1}),
    case("a party that fled finds nothing", "monster-xp", bx.spoils,
         after([foes("goblin"), foes("goblin", 1, "FIGHTING")], party=[MIA | {"standing": "RETREATED"}]), [],
         {"treasure": None, "party.0.xp": 5}),
    case("a foe with a class is worth its level in hit dice", "monster-xp", bx.spoils,
         after([{"characterClass": "FIGHTER", "level": 2, "armorClass": 5, "standing": "DEAD"}]), [],
         {"monsterXp": 20}),
    case("a monster given its own treasure leaves that, and its kind theirs", "carried-treasure", bx.spoils,
         after([foes("goblin"), RICH_GOBLIN]), [1, 1, 3], {"valueGp": 1 + 15}),
    case("in either order", "carried-treasure", bx.spoils,
         after([RICH_GOBLIN, foes("goblin")]), [3, 1, 1], {"valueGp": 15 + 1}),
    case("their lair still has one hoard, with its 1,000 gp", "lair-treasure", bx.spoils,
         after([foes("ogre"), RICH_OGRE], lair=True), [100] * 6 + [3], {"valueGp": 1000 + 15}),
    case("and their band one sack", "carried-treasure", bx.spoils,
         after([foes("ogre"), RICH_OGRE]), [2, 3], {"valueGp": 200 + 15}),
    case("the name of a group stands for all of it, as in an order", "retainer-xp", bx.spoils,
         after([foes("goblin")], party=[MIA, *GUARDS], valueGp=100, retainers=["Guard"]), [],
         {"earnings.0.goldGp": 50, "earnings.1.goldGp": 25, "earnings.2.goldGp": 25}),
    case("the fight must be over", "xp-division", bx.spoils, after([foes("goblin", 1, "FIGHTING")]), [],
         Refused("xp-division")),
    case("a carrier is one of the party", "", bx.spoils, after([foes("ghoul")], carrier="Zed"), [],
         BadField("carrier")),
)
# fmt: on


@pytest.mark.rule("bx.xp-division")
def test_a_fight_leads_to_its_spoils_as_it_came():
    hero = {"character": sheet(name="Mia", hp=200, items=[{"id": "sword-plus-3"}])}
    sides = {"party": {"combatants": [hero]}, "monsters": {"combatants": [{"monster": {"id": "skeleton"}}]}}
    fight = bx.fight(sides, seed="spoils").result.fight
    reward = bx.spoils({"fight": dump(fight)}, faces=[])
    assert reward.text == "The party earns 10 XP, all for Mia (10 XP)"
    assert reward.result.party[0].hp == fight.party.combatants[0].character.hp


@pytest.mark.parametrize(
    ("foe", "said"), [({"hitDice": "2", "armorClass": 6, "standing": "DEAD"}, True), (foes("ghoul"), False)]
)
def test_a_lair_with_no_hoard_to_roll_says_so(foe, said):
    steps = bx.spoils(after([foe], lair=True), faces=[100] * 7 * (not said)).steps
    assert any("No hoard" in step.text for step in steps) is said


def test_a_fight_is_looted_once():
    first = bx.spoils(after([foes("ghoul", 2)]), faces=[]).result
    assert [each.character.xp for each in first.fight.party.combatants] == [25, 25]
    assert refused(bx.spoils, {"fight": dump(first.fight)}) == "bx.xp-division"


def test_the_field_is_held_by_whoever_can_act_now():
    cured = MIA | {"standing": "DISABLED", "disabledBy": "PARALYZED"}
    assert bx.spoils(after([foes("goblin")], [cured]), faces=[2, 2]).result.value_gp == 2
    asleep = {"character": sheet(conditions=[{"kind": "ASLEEP"}])}
    assert bx.spoils(after([foes("goblin")], [asleep]), faces=[]).result.treasure is None


def test_a_foe_is_beaten_only_while_its_condition_lasts():
    woken = foes("goblin", 1, "DISABLED") | {"disabledBy": "ASLEEP"}
    assert refused(bx.spoils, after([woken])) == "bx.xp-division"
    asleep = foes("goblin", 1, "FIGHTING") | {"conditions": [{"kind": "ASLEEP"}]}
    assert bx.spoils(after([asleep]), faces=[2, 2]).result.total_xp == 7


def test_a_sleeper_behind_a_wall_is_not_looted():
    conditions = [{"kind": "ASLEEP"}, {"kind": "WALLED_OFF"}]
    foe = foes("goblin", 1, "DISABLED") | {"disabledBy": "ASLEEP", "conditions": conditions}
    assert bx.spoils(after([foe]), faces=[]).result.total_xp == 5
