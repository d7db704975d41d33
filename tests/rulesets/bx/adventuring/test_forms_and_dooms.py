"""Sheets that are polymorphed, doomed or helpless, out of a fight."""

from arbitre import bx
from tests.rulesets.bx.builders import QUIET, adventurer, holding, monster, under
from tests.rulesets.bx.transcripts import refusals, told, transcripts

DAY = 8640
HELD = adventurer(**under("PARALYZED"))
BREATH = {"category": "BREATH", "element": "FIRE", "damage": 6}
CAMP = {"party": [HELD], "activity": "REST"}
WOODS = {"characters": [adventurer()], "setting": "WILDERNESS", "meters": 10, "attitude": "ATTACKS"}
SLEEPERS = monster("orc", hp=4, count=3, **under("ASLEEP"))


def form(id, character_class="FIGHTER"):
    return {"character": adventurer(character_class, **under("POLYMORPHED", form=id))}


def doomed(rounds, **fields):
    return adventurer(name="Ada", **under("POISONED", fatal=True, rounds=rounds), **fields)


def sprung(trap, id):
    return {"trap": trap, "sprung": True} | form(id)


# fmt: off
test_a_form_has_its_monster_s_powers = transcripts(
    told("a shark swims at its full speed", bx.swim, form("bull-shark"), result={"speed": 54}),
    told("a rat sees heat at 18 m", bx.sight, {"meters": 18} | form("giant-rat"), result={"visible": True}),
    told("an elf made human does not", bx.sight, {"meters": 3} | form("bandit", "ELF"), result={"visible": False}),
    told("a red dragon is unharmed by a fiery breath", bx.save, BREATH | form("red-dragon"), "d20:1",
         result={"damageTaken": 0}),
    told("and takes half of a fireball", bx.save, BREATH | {"category": "SPELLS"} | form("red-dragon"), "d20:1",
         result={"damageTaken": 3}),
    told("a golem ignores gas", bx.spring_trap, sprung("POISON_GAS", "wood-golem"), "d20:1", result={"dies": False}),
    told("darts cannot hurt a gargoyle", bx.spring_trap, sprung("DARTS", "gargoyle"), "d6:1 d4:4",
         result={"damage": 0, "character.hp": 8}),
    told("nor can a fall", bx.damage, {"fallMeters": 3} | form("gargoyle"), "d6:6", result={"hp": 8}),
    told("a slain troll's form does not rise", bx.damage, {"fallMeters": 6} | form("troll"), "d6:6,6",
         result={"dead": True}),
)

test_one_who_dies_on_the_way_does_nothing_more = transcripts(
    *(told(f"death after {rounds} rounds leaves {kilometers} km", bx.travel_day, {"party": [doomed(rounds)]} | QUIET,
           result={"kilometers": kilometers, "party.0.hp": 0})
      for rounds, kilometers in ((DAY // 2 - 1, 0), (DAY // 2, 36))),
    told("the dead set no pace", bx.travel_day,
         {"party": [doomed(60, equipment={"armor": "PLATE_MAIL"}), adventurer()]} | QUIET, result={"kilometers": 36}),
    told("nor hunt", bx.travel_day, {"party": [doomed(60)], "activity": "HUNT"} | QUIET, result={"gameFound": False}),
    told("nor forage", bx.travel_day, {"party": [doomed(60)], "forage": True} | QUIET, result={"foodFound": 0}),
    told("nor shake off a pursuit", bx.wilderness_pursuit, {"party": [doomed(DAY), HELD], "pursuers": 1, "days": 3},
         "d100:99", "condition | wilderness-evasion | wilderness-pursuit Day 2: the last",
         result={"outcome": "CAUGHT"}),
)

test_the_helpless_take_no_part = transcripts(
    told("a statue is no fugitive", bx.wilderness_evasion,
         {"party": [*[adventurer()] * 4, adventurer(**under("PETRIFIED"))], "pursuers": 1}, "d100:1",
         result={"chance": 50}),
    told("those without a sheet carry the rest", bx.travel_day, {"party": [HELD], "people": 2} | QUIET,
         result={"kilometers": 36}),
    told("a helpless camp is surprised", bx.travel_day, CAMP, "d6:1,6 d4:2",
         result={"encounters.0.partySurprised": True}),
    told("unless someone else keeps watch", bx.travel_day, CAMP | {"people": 2}, "d6:1,6,1 d4:2",
         result={"encounters.0.partySurprised": False}),
    *(told(f"helpless monsters are surprised ({place})", bx.encounter, WOODS | {"foes": [foe]}, "d6:3",
           "condition|" * ("character" in foe)
           + "surprise | surprise None of the monsters | surprise-effects | encounter-sequence",
           result={"freeRound": "PARTY"})
      for place, foe in enumerate((SLEEPERS, {"character": HELD}, monster("orc", hp=4, standing="DISABLED")))),
    told("sleepers encircle no one", bx.encounter, WOODS | {"foes": [SLEEPERS, monster("orc", hp=4, count=2)]},
         "d6:1,6", result={"freeRound": "MONSTERS", "mayBeEncircled": False}),
)

test_harm_to_a_sheet = transcripts(
    told("a wound wakes a sleeper, whatever hit points are given", bx.group_save,
         {"category": "BREATH", "damage": "2", "group": [{"character": adventurer(**under("ASLEEP")), "hp": 12}]},
         "d20:1", result={"members.0.save.character.conditions": []}),
    told("a ring of protection adds 1 to its own save", bx.damage,
         {"character": holding("ring-of-protection"), "damage": "9", "destructive": "BREATH"}, "d20:14",
         result={"itemsSaved": ["Ring of Protection"]}),
)
# fmt: on

test_the_silenced_cannot_parley = refusals(
    (bx.reaction, {"character": adventurer(**under("SILENCED"))}, "silenced cannot speak")
)

PLATE = {"equipment": {"armor": "PLATE_MAIL"}}
CHOKED = adventurer(name="Ada", level=5, hp=2, **PLATE, **under("CHOKING", damageEachRound="1", rounds=2))
BURNING = adventurer(name="Ada", **PLATE, **under("DOUSED", damageEachRound="1d8", rounds=1))
STATUE = adventurer(name="Ada", lightTurns=5, **under("PETRIFIED"))
SCORCHED = BREATH | {"damage": 20}
MAGIC_PLATE = {"character": adventurer(equipment={"armor": "PLATE_MAIL", "armorBonus": 1})}
AMBUSH = {"characters": [adventurer()], "meters": 3, "attitude": "ATTACKS"}

# fmt: off
test_what_a_fight_left_is_settled_before_the_pace = transcripts(
    *(told(f"{face} damage leaves {kilometers} km", bx.travel_day, {"party": [BURNING, adventurer()]} | QUIET,
           f"d8:{face}", result={"kilometers": kilometers, "party.0.hp": 8 - face})
      for face, kilometers in ((7, 18), (8, 36))),
    told("underground too", bx.dungeon_turn, {"party": [CHOKED, adventurer()]}, text="Ada is dead",
         result={"meters": 36}),
    told("the dead carry no one", bx.travel_day, {"party": [CHOKED, HELD]} | QUIET, result={"kilometers": 0}),
    told("nor escape", bx.wilderness_pursuit, {"party": [CHOKED], "pursuers": 1}, result={"outcome": "CAUGHT"}),
    told("nor eat", bx.voyage_day,
         {"party": [CHOKED, doomed(60), HELD], "speed": 9, "journey": {"rations": 5}} | QUIET,
         "d6:3,4", result={"journey.rations": 4}),
    told("a ring heals between rounds of harm", bx.dungeon_turn,
         {"party": [CHOKED | {"maxHp": 99, "items": [{"id": "ring-of-regeneration"}]}]}, result={"party.0.hp": 60}),
    told("a spell that is let go slows no one", bx.travel_day,
         {"party": [adventurer(**under("SLOWED", by="Mia"))]} | QUIET, result={"kilometers": 36}),
    told("a wall is left behind", bx.dungeon_turn, {"party": [adventurer(**under("WALLED_OFF"))]},
         result={"party.0.conditions": []}),
    told("one who wakes, runs and dies is caught", bx.wilderness_pursuit,
         {"party": [adventurer(conditions=[{"kind": "ASLEEP", "rounds": 60}, *doomed(DAY)["conditions"]])],
          "pursuers": 1, "days": 3}, "d100:99", result={"outcome": "CAUGHT", "days": 2}),
)

test_whose_light_counts = transcripts(
    told("not a statue's", bx.dungeon_turn, {"party": [STATUE, adventurer()]},
         result={"lit": False, "party.0.lightTurns": 5}),
    *(told(f"a torch burns once the stone wears off, after {turns} turns", bx.travel_day,
           {"party": [STATUE | under("PETRIFIED", rounds=60 * turns), adventurer()]} | QUIET,
           result={"party.0.lightTurns": left}) for turns, left in ((1, 0), (142, 3), (144, 5))),
    told("nor one that is swallowed", bx.dungeon_turn, {"party": [STATUE | under("SWALLOWED"), adventurer()]},
         result={"lit": False}),
    *(told(f"a foe's gives it away ({place})", bx.encounter, AMBUSH | {"foes": [foe]}, "d6:1",
           result={"freeRound": "PARTY"})
      for place, foe in enumerate(({"character": adventurer(name="Ada", lightTurns=1)},
                                   monster("orc", hp=4, **under("LIT"))))),
)

test_a_destructive_death_after_a_save = transcripts(
    told("a breath ruins the gear", bx.save, {"category": "BREATH", "damage": 8, "character": adventurer(**PLATE)},
         "d20:1", result={"character.equipment.armor": None}),
    told("so does a fireball", bx.group_save,
         {"category": "SPELLS", "element": "FIRE", "damage": "8", "group": [{"character": adventurer(**PLATE)}]},
         "d20:1", result={"members.0.save.character.equipment.armor": None}),
    told("a falling block does not", bx.save, SCORCHED | {"category": "PARALYSIS", "character": adventurer(**PLATE)},
         "d20:1", result={"character.equipment.armor": "PLATE_MAIL"}),
    told("magic armour saves", bx.save, SCORCHED | MAGIC_PLATE, "d20:1,14",
         result={"character.equipment.armorBonus": 1}),
    told("but not without an element", bx.save, {"category": "BREATH", "damage": 8} | MAGIC_PLATE, "d20:1",
         "saving-throw | item-destruction no element | damage-and-death"),
    told("an ogre's form saves its items on 13", bx.damage,
         {"character": holding("ring-of-protection", **under("POLYMORPHED", form="ogre")), "damage": "9",
          "destructive": "BREATH"}, "d20:12", result={"itemsSaved": ["Ring of Protection"]}),
)

test_what_does_not_count = transcripts(
    told("a statue eats nothing", bx.travel_day, CAMP | {"party": [STATUE], "journey": {"rations": 5}} | QUIET,
         result={"journey.rations": 5}),
    told("a thief's armour bars no plain search", bx.search,
         {"sought": "SECRET_DOOR", "searchers": [{"character": adventurer("THIEF", **PLATE)}]}, "d6:1",
         result={"found": True}),
    told("a full cure ends the rest carried", bx.use_magic_item,
         {"character": holding("potion-of-healing", hp=7, maxHp=8, restCarried=1), "name": "potion of healing"},
         "d6:1", result={"character.restCarried": 0}),
)
# fmt: on
