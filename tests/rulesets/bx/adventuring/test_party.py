import pytest

from arbitre.engine import dump
from arbitre.rulesets import bx
from tests.referee import BadField, case, cases
from tests.rulesets.bx.builders import QUIET, holding, sheet
from tests.rulesets.bx.transcripts import says, transcripts

TORCHES = sheet(name="Mia", equipment={"armor": "LEATHER", "gear": ["TORCH"]})
LANTERN = sheet(name="Bo", equipment={"gear": ["TORCH", "LANTERN", "OIL_FLASK"]})


def under(kind, rounds, **fields):
    return sheet(name="Bo", conditions=[{"kind": kind, "rounds": rounds} | fields])


# fmt: off
test_time = cases(
    case("the sheets give the pace, and a torch is lit", "light-and-infravision", bx.dungeon_turn,
         {"party": [sheet(), TORCHES]}, [],
         {"meters": 27, "lit": True, "party.1.lightTurns": 5, "party.1.torchesBurnt": 1}),
    case("a flask burns for 24 turns in a lantern", "light-and-infravision", bx.dungeon_turn, {"party": [LANTERN]}, [],
         {"party.0.lightTurns": 23, "party.0.equipment.gear": ["TORCH", "LANTERN"]}),
    case("a party may go in the dark", "dungeon-turn", bx.dungeon_turn, {"party": [TORCHES], "kindle": False}, [],
         {"lit": False, "party.0.torchesBurnt": 0}),
    case("a sword of light spares the torches", "dungeon-turn", bx.dungeon_turn,
         {"party": [TORCHES, holding("sword-plus-1-light")]}, [], {"lit": True, "party.0.torchesBurnt": 0}),
    case("the dead set no pace and light nothing", "dungeon-movement", bx.dungeon_turn,
         {"party": [sheet(), TORCHES | {"hp": 0}]}, [], {"meters": 36, "lit": False}),
    case("a turn takes 60 rounds off a spell, and ends a shorter one", "dungeon-turn", bx.dungeon_turn,
         {"party": [under("BLESSED", 360), under("PARALYZED", 60)]}, [],
         {"party.0.conditions.0.rounds": 300, "party.1.conditions": []}),
    case("a slow poison kills when its time is up", "damage-and-death", bx.dungeon_turn,
         {"party": [sheet(), under("POISONED", 60, fatal=True)]}, [], {"party.1.hp": 0}),
    case("on a given level, wandering monsters are a named group", "encounter-tables", bx.dungeon_turn,
         {"delve": {"turns": 1}, "level": 1}, 1, {"encounterMeters": 6, "monsters.monster.id": "acolyte"}),
    case("speeds are given once", "", bx.dungeon_turn, {"party": [sheet()], "speeds": [9]}, [], BadField("speeds")),
    case("a day of rest ends a spell", "healing", bx.heal, {"character": under("BLESSED", 360), "days": 1}, [1],
         {"character.conditions": []}),
    case("so does a day on the road, at the sheets' pace and for their mouths", "overland-travel", bx.travel_day,
         {"party": [under("BLESSED", 360), TORCHES], "journey": {"rations": 5}, "guided": True, "wanderingChecks": 0},
         [], {"party.0.conditions": [], "kilometers": 27, "journey.rations": 3}),
    case("and a day at sea", "travel-day", bx.voyage_day,
         {"party": [under("BLESSED", 360)], "speed": 90, "guided": True, "wanderingChecks": 0}, 3,
         {"party.0.conditions": []}),
    case("a ring of regeneration closes any wound in a turn", "effect", bx.dungeon_turn,
         {"party": [holding("ring-of-regeneration", hp=1, maxHp=50)]}, [], {"party.0.hp": 50}),
    case("a condition counts in a save", "saving-throw", bx.save,
         {"character": under("ENCHANTED", 60, saves=2), "category": "DEATH"}, [10], {"success": True}),
)
# fmt: on


@pytest.mark.rule("bx.light-and-infravision")
def test_six_torches_light_six_hours():
    party, texts, lit = [TORCHES], [], []
    for _ in range(37):
        turn = bx.dungeon_turn({"party": party, "wanderingChance": 0}, faces=[])
        party = dump(turn.result.party)
        texts.append(turn.text)
        lit.append(turn.result.lit)
    assert lit == [True] * 35 + [False] * 2
    assert party[0]["equipment"]["gear"] == []
    assert [at for at, text in enumerate(texts, 1) if "lights a torch" in text] == [1, 6, 12, 18, 24, 30]
    assert texts[35].endswith("Mia’s light goes out and the party has no light")


# fmt: off
DARK = {"conditions": [{"kind": "DARKENED"}]}
test_lights = cases(
    case("no torch is wasted in magical darkness", "", bx.dungeon_turn, {"party": [TORCHES | DARK | {"lightTurns": 3}]},
         [],
         {"lit": False, "party.0.torchesBurnt": 0, "party.0.lightTurns": 2}),
    case("the first who can lights one, and the others are as they were", "", bx.dungeon_turn,
         {"party": [sheet(name="Al"), TORCHES, LANTERN]}, [],
         {"party.length": 3, "party.0.name": "Al", "party.1.name": "Mia", "party.2.lightTurns": 0}),
    case("a lantern needs oil", "", bx.dungeon_turn, {"party": [sheet(equipment={"gear": ["LANTERN"]})]}, [],
         {"lit": False}),
    case("the sixth torch empties the bundle", "", bx.dungeon_turn, {"party": [TORCHES | {"torchesBurnt": 5}]}, [],
         {"party.0.torchesBurnt": 0, "party.0.equipment.gear": []}),
    case("no time, no burning", "", bx.heal, {"character": sheet(lightTurns=3)}, [], {"character.lightTurns": 3}),
    case("a day burns any light out", "", bx.heal, {"character": sheet(lightTurns=3), "days": 1}, [1],
         {"character.lightTurns": 0}),
    case("a charm that renews lasts through a day", "", bx.travel_day,
         QUIET | {"party": [under("SLOWED", 60, renews=True)]}, [20], {"kilometers": 18}),
)
test_what_time_says = transcripts(
    says(bx.dungeon_turn, {"party": [LANTERN]}, [], "", None, "Bo fills and lights a lantern (0 flasks left)."),
    says(bx.dungeon_turn, {"party": [sheet(equipment={"gear": ["TORCH", "TORCH"]}, torchesBurnt=2)]}, [], "", None,
         "character lights a torch (9 left)."),
    says(bx.dungeon_turn, {"party": [under("BLESSED", 60) | {"lightTurns": 1}], "kindle": False}, [], "", None,
         "Bo’s light goes out.", "; Bo is no longer blessed and Bo’s light goes out$"),
    says(bx.dungeon_turn, {"party": [under("BLESSED", 61) | {"lightTurns": 2}]}, [], "", None, "no encounter$"),
    says(bx.dungeon_turn, {"party": [under("POISONED", 1, fatal=True)], "kindle": False}, [], "", None, "!no longer",
         "; Bo "),
    says(bx.dungeon_turn, {"party": [holding("ring-of-regeneration", hp=1, maxHp=9)], "kindle": False}, [], "", None,
         "has 9 hp$"),
    says(bx.dungeon_turn, {"speeds": [36, 20]}, [], "", "movement-rate dungeon-movement dungeon-turn",
         "a turn, 6 m (20 ft)"),
)
# fmt: on
