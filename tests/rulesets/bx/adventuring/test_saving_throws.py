from arbitre import bx
from tests.referee import BadField, Refused, case, cases
from tests.rulesets.bx.builders import holding, sheet, under
from tests.rulesets.bx.transcripts import says, transcripts

# fmt: off
test_save = cases(
    case("equal saves, for half", "saving-throw save-effect", bx.save, {"target": 13, "damage": 15}, [13],
         {"damageTaken": 7}),
    case("a failure takes it all", "", bx.save, {"target": 13, "damage": 15}, [12], {"damageTaken": 15}),
    case("a natural 1 can save", "", bx.save, {"target": 2, "modifier": 1}, [1], {"success": True}),
    case("0 hit dice is a normal human", "monster-saves", bx.save, {"category": "BREATH", "monsterHitDice": 0}, [1],
         {"target": 17}),
    case("Wisdom counts against spells", "wisdom", bx.save,
         {"category": "SPELLS", "character": sheet(abilities={"wisdom": 16})}, [14], {"target": 16, "success": True}),
    case("but not against breath", "", bx.save, {"category": "BREATH", "target": 15, "wisdom": 18}, [14],
         {"success": False}),
    case("and against a magical death ray", "", bx.save,
         {"category": "DEATH", "target": 15, "wisdom": 18, "magical": True}, [12], {"success": True}),
    case("poison kills", "", bx.save, {"target": 12, "poison": True}, [11], {"dies": True}),
    case("a poisoned bite is never halved", "", bx.save, {"target": 12, "poison": True, "damage": 6}, [12],
         {"dies": False, "damageTaken": 6}),
    case("the dead make no save", "", bx.save, {"category": "DEATH", "character": sheet(hp=0)}, [],
         Refused("damage-and-death")),
    case("hit dice need a category", "", bx.save, {"monsterHitDice": 2}, [], BadField("category")),
    case("a class needs a level", "", bx.save, {"category": "DEATH", "characterClass": "ELF"}, [], BadField("level")),
    case("an elf stops at level 10", "", bx.save, {"category": "DEATH", "characterClass": "ELF", "level": 11}, [],
         BadField("level")),
    *(case(f"a group member saves as {who}", "", bx.group_save, {"category": "DEATH", "group": [who]}, [10],
           {"members.0.save.target": target})
      for who, target in (({"characterClass": "FIGHTER", "level": 3}, 12), ({"characterClass": "DWARF", "level": 1}, 8),
                          ({"character": sheet("CLERIC")}, 11), ({"character": sheet("MAGIC_USER")}, 13))),
    case("magical poison counts Wisdom, and kills on a failure", "", bx.group_save,
         {"category": "DEATH", "poison": True, "magical": True, "group": [{"target": 12, "wisdom": 13, "count": 2}]},
         [11, 10], {"members.0.dead": False, "members.1.dead": True}),
)

test_group_save = cases(
    case("damage is rolled once for all", "damage-and-death", bx.group_save,
         {"category": "SPELLS", "damage": "2d6",
          "group": [{"monsterHitDice": 1, "count": 2, "hp": 6}, {"target": 5}]}, [4, 5, 16, 15, 5],
         {"damage": 9, "successes": 2, "failures": 1, "deaths": 1, "members.0.hp": 2, "members.2.hp": None}),
    case("the dead make no save", "", bx.group_save,
         {"category": "BREATH", "damage": "1d6", "group": [{"character": sheet(hp=0)}]}, [],
         Refused("damage-and-death")),
)


RING = holding("ring-of-fire-resistance", hp=30)
WARDED = sheet(alignment="LAWFUL", **under("WARDED"))
FIRE = {"category": "BREATH", "element": "FIRE"}
test_saves_by_a_sheet = cases(
    case("a resistance gives +2, and takes 1 off each die before the half", "condition", bx.save,
         FIRE | {"character": RING, "damage": 13, "damageDice": 3}, [13],
         {"total": 15, "damageTaken": 5, "character.hp": 25}),
    case("a dragon's breath has no dice", "", bx.save, FIRE | {"character": RING, "damage": 13}, [1],
         {"damageTaken": 13}),
    case("an ordinary fire does nothing", "", bx.save, FIRE | {"category": "DEATH", "character": RING, "damage": 13},
         [1],
         {"damageTaken": 0}),
    case("cold is not resisted", "", bx.save, FIRE | {"character": RING, "element": "COLD"}, [13], {"total": 13}),
    *(case(f"a ward against a {alignment} foe", "", bx.save,
           {"category": "SPELLS", "character": WARDED, "attackerAlignment": alignment}, [10], {"total": total})
      for alignment, total in (("CHAOTIC", 11), ("LAWFUL", 10), (None, 10))),
    case("a group's protections are each one's own", "", bx.group_save,
         FIRE | {"damage": "2d6", "attackerAlignment": "NEUTRAL",
         "group": [{"character": RING}, {"character": WARDED}]},
         [1, 6, 12, 13], {"damage": 7, "members.0.hp": 24, "members.0.save.total": 14, "members.1.hp": 1,
         "members.1.save.total": 14}),
    *(case(f"a {form}'s form and {threat}", "", bx.save,
           {"character": sheet(**under("POLYMORPHED", form=form))} | threat, [1],
           {"success": success})
      for form, threat, success in (("zombie", {"category": "DEATH", "poison": True}, True), ("zombie", FIRE, False),
                                    ("red-dragon", FIRE | {"category": "SPELLS"}, True))),
    case("poison leaves ten rounds to undo it", "", bx.save,
         {"category": "DEATH", "poison": True, "character": sheet()}, [1],
         {"character.hp": 0, "character.conditions.0.rounds": 10}),
    case("no damage leaves a sleeper asleep", "", bx.save, {"category": "DEATH", "character": sheet(**under("ASLEEP"))},
         [1],
         {"character.hp": 8, "character.conditions.length": 1}),
    *(case(f"a sheet follows the {hp} hit points given beside it", "", bx.group_save,
           {"category": "BREATH", "damage": "9", "group": [{"character": sheet(), "hp": hp}]}, [1],
           {"members.0.dead": not left, "members.0.save.character.hp": left})
      for hp, left in ((2, 0), (12, 3), (30, 8))),
    case("poison leaves no hit points, where they were known", "", bx.group_save,
         {"category": "DEATH", "poison": True, "damage": "1d4-3", "group": [{"target": 9, "hp": 5}, {"target": 9}]},
         [1, 1, 1],
         {"damage": 0, "members.0.hp": 0, "members.1.hp": None, "deaths": 2, "failures": 2}),
    case("an element needs a sheet", "", bx.save, FIRE | {"target": 9}, [], BadField("element")),
    case("in a group too", "", bx.group_save, FIRE | {"group": [{"target": 9}]}, [], BadField("element")),
    case("dice need damage", "", bx.save, FIRE | {"character": RING, "damageDice": 2}, [], BadField("damageDice")),
    case("Wisdom needs to know of magic", "", bx.save, {"target": 9, "wisdom": 13}, [], BadField("magical")),
    case("poison is saved against as death", "", bx.group_save,
         {"category": "WANDS", "poison": True, "group": [{"target": 9}]},
         [], BadField("poison")),
    case("200 may save", "", bx.group_save, {"category": "WANDS", "group": [{"target": 9, "count": 200}]}, 9,
         {"successes": 200}),
    case("201 may not", "", bx.group_save, {"category": "WANDS", "group": [{"target": 9, "count": 200}, {"target": 9}]},
         [],
         BadField("group")),
)
test_what_a_save_says = transcripts(
    says(bx.save, {"target": 12}, [12], "20", "saving-throw save-effect", "avoided altogether",
         "Save 12 against 12: success$"),
    says(bx.save, {"target": 12, "damage": 5}, [11], "20", "saving-throw", "failure, 5 damage"),
    says(bx.save, {"target": 12, "poison": True}, [11], "20", "saving-throw save-effect", "the poison kills"),
    says(bx.save, {"category": "WANDS", "character": holding("ring-of-protection", name="Bo", abilities={"wisdom": 3}),
         "damage": 8},
         [14], "20", "wisdom saving-throw saving-throw damage-and-death", "Magic gives +1", "12 against 13"),
    says(bx.save, FIRE | {"character": RING | under("WARDED"), "attackerAlignment": "CHAOTIC"}, [1], "20", None,
         "!not counted"),
    says(bx.save, {"category": "WANDS", "character": sheet(**under("RESISTANT", element="COLD"))}, [1], "20",
         "condition condition saving-throw", "no element was given"),
    says(bx.save, {"category": "WANDS", "character": sheet(**under("POLYMORPHED", form="zombie"))}, [1], "20",
         "condition saving-throw", "Save 1"),
    says(bx.group_save, {"category": "WANDS", "damage": "5", "group": [{"target": 9}, {"target": 9, "hp": 5}]}, [1, 1],
         "20 20",
         "saving-throw saving-throw damage-and-death", "#2 "),
    says(bx.group_save, {"category": "WANDS", "damage": "9", "group": [{"character": sheet(name="Bo")}]}, [1], "20",
         None, "Bo "),
)
# fmt: on
