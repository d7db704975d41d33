from arbitre import bx
from tests.referee import BadField, Refused, case, cases, table
from tests.rulesets.bx.builders import sheet, under
from tests.rulesets.bx.transcripts import says, transcripts


def sprung(trap, **fields):
    return {"trap": trap, "sprung": True} | fields


FIGHTER = {"characterClass": "FIGHTER", "level": 1}

# fmt: off
test_spring_trap = cases(
    case("2 in 6 for each who passes", "trap-trigger", bx.spring_trap, {"attempts": 4}, [3, 6, 2], {"sprungOn": 3}),
    case("a wary monster is safe", "", bx.spring_trap, {"waryMonster": True}, [], {"sprung": False}),
    case("a block deals 1d10", "room-traps", bx.spring_trap, sprung("FALLING_BLOCK", victim=FIGHTER), [13, 10],
         {"damage": 10}),
    case("a save against petrification avoids it", "", bx.spring_trap, sprung("FALLING_BLOCK", victim=FIGHTER), [14],
         {"damage": 0}),
    case("gas kills", "", bx.spring_trap, sprung("POISON_GAS", victim=FIGHTER), [11], {"dies": True}),
    case("mist does not", "", bx.spring_trap, sprung("MIST"), [], {"dies": False, "damage": 0}),
    case("a pit is a fall", "falling", bx.spring_trap, sprung("PIT", fallMeters=6), [2, 3], {"damage": 5}),
    case("a scythe must hit", "", bx.spring_trap, sprung("SCYTHE", thac0=19, armorClass=5), [13], {"avoided": True}),
    case("and deals 1d8", "", bx.spring_trap, sprung("SCYTHE", thac0=19, armorClass=5), [14, 8], {"damage": 8}),
    case("1d6 darts deal 1d4 each", "treasure-traps", bx.spring_trap, sprung("DARTS"), [3, 4, 4, 1], {"damage": 9}),
    case("a flash blinds for 1d8 turns", "", bx.spring_trap, sprung("FLASH_OF_LIGHT", victim=FIGHTER), [15, 8],
         {"duration.amount": 8, "duration.unit": "TURNS"}),
    case("an illusion fells for 1d4 turns", "", bx.spring_trap, sprung("ILLUSION"), [4], {"duration.amount": 4}),
    case("a spray lasts 1d6 hours", "", bx.spring_trap, sprung("SPRAY"), [6], {"duration.unit": "HOURS"}),
    case("a save beats the needle", "", bx.spring_trap, sprung("POISON_NEEDLE", victim=FIGHTER), [12],
         {"dies": False, "avoided": True}),
    case("the dead make no save", "", bx.spring_trap, {"trap": "POISON_GAS", "victim": {"character": sheet(hp=0)}},
         [], Refused("damage-and-death")),
    case("a pit needs a depth", "", bx.spring_trap, {"trap": "PIT"}, [], BadField("fallMeters")),
    *(case(f"the needle against a {calling} who rolls 11", "", bx.spring_trap,
           {"trap": "POISON_NEEDLE", "sprung": True, "victim": {"character": sheet(calling)}}, [11], {"dies": dies})
      for calling, dies in (("CLERIC", False), ("FIGHTER", True))),
)


SCYTHE = sprung("SCYTHE", thac0=19)
test_traps_on_a_sheet = cases(
    case("a scythe cannot miss a sleeper", "helpless-target", bx.spring_trap,
         SCYTHE | {"character": sheet(**under("ASLEEP"))},
         [3], {"damage": 3, "character.hp": 5, "character.conditions": [], "sprungOn": 1, "dies": False}),
    case("it swings at a form's armour class", "", bx.spring_trap,
         SCYTHE | {"character": sheet(**under("POLYMORPHED", form="ogre"))}, [13],
         {"avoided": True, "character.hp": 8}),
    case("and at a shield spell's 4", "", bx.spring_trap, SCYTHE | {"character": sheet(**under("SHIELDED"))}, [15, 1],
         {"damage": 1}),
    case("darts are small missiles", "", bx.spring_trap, sprung("DARTS", character=sheet(**under("MISSILE_PROOF"))), [],
         {"avoided": True, "damage": 0}),
    case("a pit is not", "", bx.spring_trap, sprung("PIT", fallMeters=3, character=sheet(**under("MISSILE_PROOF"))),
         [2],
         {"character.hp": 6, "avoided": False}),
    case("a needle leaves ten rounds to undo it", "", bx.spring_trap, sprung("POISON_NEEDLE", character=sheet()), [11],
         {"character.hp": 0, "character.conditions.0.kind": "POISONED"}),
    case("a zombie's form breathes no gas", "", bx.spring_trap,
         sprung("POISON_GAS", character=sheet(**under("POLYMORPHED", form="zombie"))), [1], {"dies": False}),
    case("Wisdom counts against a flash", "", bx.spring_trap,
         sprung("FLASH_OF_LIGHT", character=sheet(abilities={"wisdom": 13})),
         [15], {"avoided": True}),
    case("which blinds for its turns", "", bx.spring_trap, sprung("FLASH_OF_LIGHT", character=sheet()), [1, 3],
         {"character.conditions.0.rounds": 180}),
    case("a spray does not", "", bx.spring_trap, sprung("SPRAY", character=sheet()), [3], {"character.conditions": []}),
    case("one attempt by default", "", bx.spring_trap, {"trap": "DARTS"}, [3],
         {"sprung": False, "sprungOn": None, "damage": 0}),
    case("a 1 sets it off", "", bx.spring_trap, {}, [1], {"sprung": True, "sprungOn": 1}),
)
test_what_a_trap_says = transcripts(
    says(bx.spring_trap, {"attempts": 2}, [3, 3], "6 6", "trap-trigger trap-trigger", "The trap does not go off"),
    says(bx.spring_trap, sprung("FALLING_BLOCK", character=sheet()), [1, 8], "20 10",
         "room-traps saving-throw damage-and-death",
         "for 8 damage"),
    says(bx.spring_trap, sprung("POISON_GAS", victim=FIGHTER), [1], "20", "room-traps saving-throw save-effect",
         "is fatal"),
    says(bx.spring_trap, SCYTHE | {"armorClass": 9}, [10, 1], "20 8", "room-traps attack-roll", "!+", "!-1"),
    says(bx.spring_trap, sprung("SLIDE"), [], "", "room-traps", "The trap goes off$"),
    says(bx.spring_trap, sprung("PIT", fallMeters=0), [], "", None, "A fall of 0 m"),
    says(bx.spring_trap, sprung("DARTS"), [1, 1], "6 4", "treasure-traps", "for 1 damage"),
    says(bx.spring_trap, sprung("FLASH_OF_LIGHT", victim=FIGHTER), [1, 2], "20 8", None, "blinded for 2 turns"),
    says(bx.spring_trap, sprung("ILLUSION"), [2], "4", None, "unconscious for 2 turns"),
    says(bx.spring_trap, sprung("SPRAY"), [2], "6", None, "for 2 hours"),
)


def test_the_traps_are_numbered_as_printed():
    rows = table("bx.traps")
    assert (len(rows), *rows[0].values()) == (6, 1, "FALLING_BLOCK", "DARTS")
# fmt: on
