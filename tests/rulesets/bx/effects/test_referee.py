"""Every condition against every operation of exploration: counted, refused, or left to the referee."""

from typing import get_args

import pytest

from arbitre import bx
from arbitre.errors import ArbitreError
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.sheet import Character
from tests.rulesets.bx.builders import QUIET, adventurer, holding, monster, under
from tests.rulesets.bx.transcripts import refusals, told, transcripts

CHAPTERS = {"adventuring", "dungeons", "encounters", "travel", "monsters"}
ORCS = {"foes": [monster("orc", hp=4)]}
CALLS = {
    bx.ability_check: lambda sheet: {"character": sheet, "ability": "WISDOM"},
    bx.save: lambda sheet: {"character": sheet, "category": "DEATH"},
    bx.group_save: lambda sheet: {"group": [{"character": sheet}], "category": "DEATH"},
    bx.damage: lambda sheet: {"character": sheet, "fallMeters": 3},
    bx.heal: lambda sheet: {"character": sheet, "days": 1},
    bx.swim: lambda sheet: {"character": sheet},
    bx.sight: lambda sheet: {"character": sheet, "meters": 3},
    bx.encumbrance: lambda sheet: {"party": [{"character": sheet}]},
    bx.dungeon_turn: lambda sheet: {"party": [sheet]},
    bx.open_door: lambda sheet: {"character": sheet},
    bx.search: lambda sheet: {"searchers": [{"character": sheet}], "sought": "SECRET_DOOR"},
    bx.spring_trap: lambda sheet: {"character": sheet, "trap": "DARTS"},
    bx.travel_day: lambda sheet: {"party": [sheet | {"hp": 1}], "activity": "REST", **QUIET},
    bx.voyage_day: lambda sheet: {"party": [sheet], "speed": 54},
    bx.encounter: lambda sheet: {"characters": [sheet], **ORCS},
    bx.reaction: lambda sheet: {"character": sheet},
    bx.dungeon_evasion: lambda sheet: {"party": [sheet], "pursuerSpeed": 9},
    bx.wilderness_evasion: lambda sheet: {"party": [sheet], "pursuers": 1},
    bx.wilderness_pursuit: lambda sheet: {"party": [sheet], "pursuers": 1},
}
ONLY_FIGURES = {"BLESSED", "STRIKING", "SHIELDED", "WARDED", "WARD_BROKEN"}
ONLY_FIGURES |= {"MISSED_DUNGEON_REST", "MISSED_TRAVEL_REST"}


def weighed(operation, input):
    steps = operation(input, seed="0").steps
    return [step.text.partition(": ")[2] for step in steps if step.text.startswith("The referee weighs")]


def holds_a_sheet(type):
    inner = [field.annotation for field in getattr(type, "model_fields", {}).values()]
    return type is Character or any(map(holds_a_sheet, [*inner, *get_args(type)]))


def test_no_operation_that_takes_a_sheet_is_left_out():
    ours = [each for each in bx.ruleset.operations.values() if each.rule.__module__.split(".")[3] in CHAPTERS]
    assert {each for each in ours if holds_a_sheet(each.input_type)} == set(CALLS)


@pytest.mark.parametrize("operation", CALLS, ids=lambda operation: operation.name)
def test_a_condition_is_refused_or_named_once_unless_it_is_only_figures(operation):
    refused_by = set()
    for kind in ConditionKind:
        try:
            named = weighed(operation, CALLS[operation](adventurer(**under(kind))))
        except ArbitreError as refusal:
            refused_by.add(refusal.rule)
        else:
            assert len(named) == (kind.name not in ONLY_FIGURES), kind
    assert refused_by <= {"bx.condition"}
    assert weighed(operation, CALLS[operation](adventurer())) == []


def test_one_step_names_what_each_of_the_living_is_under_or_wears():
    stowed = {"id": "flying-carpet", "stowed": True}
    ada = holding("girdle-of-giant-strength", "ring-of-protection", stowed, name="Ada", **under("BLIND"))
    party = [ada, holding("broom-of-flying", name="Bo"), holding("broom-of-flying", hp=0), adventurer()]
    assert weighed(bx.dungeon_turn, {"party": party}) == [
        "Ada (blind and Girdle of Giant Strength) and Bo (Broom of Flying)."
    ]


WEAK, SWALLOWED, MUTE = (adventurer(**under(kind)) for kind in ("WEAK", "SWALLOWED", "SILENCED"))
RAT = adventurer(**under("POLYMORPHED", form="giant-rat"))
IN_A_CLOUD = adventurer(level=5, hp=20, **under("CHOKING", damageEachRound="1", rounds=2))
SPEECH = ORCS | {"charisma": 18, "meters": 3, "party": "AWARE", "monsters": "AWARE"}
MULE = monster("bugbear", hp=9, **under("POLYMORPHED", form="mule"))

# fmt: off
test_a_state_rules_out_a_deed = refusals(
    (bx.open_door, {"character": WEAK}, "no feat"),
    (bx.ability_check, {"character": WEAK, "ability": "STRENGTH"}, "no feat"),
    (bx.ability_check, {"character": WEAK, "climb": "DIFFICULT"}, "no feat"),
    (bx.open_door, {"character": SWALLOWED, "door": "CLOSED"}, "swallowed"),
    (bx.search, {"searchers": [{"character": SWALLOWED}], "sought": "SECRET_DOOR"}, "swallowed"),
    (bx.encounter, SPEECH | {"characters": [adventurer(name="Ada", hp=0), MUTE]}, "cannot speak"),
    (bx.encounter, SPEECH | {"characters": [RAT]}, "form"),
)

test_what_a_state_leaves = transcripts(
    told("the weak open a closed door", bx.open_door, {"character": WEAK, "door": "CLOSED"}, result={"opened": True}),
    told("or a stuck one by magic", bx.open_door, {"character": WEAK, "magic": True}, result={"opened": True}),
    told("and walk up a slope", bx.ability_check, {"character": WEAK, "climb": "EASY"}, result={"success": True}),
    told("and fight off a fever", bx.ability_check, {"character": WEAK, "ability": "CONSTITUTION"}, "d20:10",
         result={"success": True}),
    told("the swallowed light no torch", bx.dungeon_turn,
         {"party": [SWALLOWED | {"equipment": {"gear": ["TORCH"]}}], "activity": "STAY"}, result={"lit": False}),
    told("one voice is enough for Charisma", bx.encounter, SPEECH | {"characters": [MUTE, adventurer(name="Ada")]},
         "d6:6,1,5,5", result={"attitude": "FRIENDLY"}),
    told("a bugbear made a mule surprises on 2 in 6", bx.encounter,
         {"characters": [adventurer()], "foes": [MULE], "meters": 3, "attitude": "ATTACKS"}, "d6:3,3,6,1",
         result={"partySurprised": False}),
)

test_a_cloud_does_its_harm_before_rest_heals = transcripts(
    told("it kills one at 2 hp", bx.heal, {"character": IN_A_CLOUD | {"hp": 2}, "days": 10}, result={"hp": 0}),
    told("a night makes up for it", bx.heal, {"character": IN_A_CLOUD, "days": 1}, "d3:1", result={"hp": 19}),
    told("in a camp too", bx.travel_day, {"party": [IN_A_CLOUD], "activity": "REST", **QUIET}, "d3:2",
         result={"party.0.hp": 20}),
)
# fmt: on
