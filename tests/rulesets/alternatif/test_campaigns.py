"""What must hold over any run of adventures."""

from contextlib import suppress
from random import Random

import pytest

from arbitre import alternatif
from arbitre.engine import dump
from arbitre.errors import NotAllowed
from tests.rulesets.alternatif.sheets import FRACTURE, HAEMORRHAGE, randall, span

EFFECTS = [HAEMORRHAGE, FRACTURE, {"name": "Lost arm", "lostLimb": True}, {"name": "Bruise", "penalty": 1}]
TABLE = {
    "rows": [
        {"column": column, "lowest": 25 * place + 1, "highest": 25 * place + 25, "effect": effect}
        for column in alternatif.EffectColumn
        for place, effect in enumerate(EFFECTS)
    ]
}
SLOW_VENOM = {
    "name": "Venom",
    "full": {"dice": "1d4"},
    "reduced": {"dice": "1d2-1"},
    "period": span("5 hours"),
    "duration": span("2 days"),
    "penaltyPerBodyPoint": 1,
}
REGIMENS = [
    {},
    {"food": False, "sleepHours": 3},
    {"water": False, "effort": {"hours": 20}},
    {"surroundings": "IDEAL_REST", "poultices": 2, "firstAidRanks": 4},
    {"harshTravel": True, "minorDamagePerHour": "1d2-1", "climate": "CHILLY"},
]
ADVENTURES = [
    (alternatif.damage, {"damage": 3, "critical": True, "effectTable": TABLE}),
    (alternatif.fall, {"meters": 6, "effectTable": TABLE}),
    (alternatif.first_aid, {"healingCheckMade": True}),
    (alternatif.apply_poison, {"poison": SLOW_VENOM}),
    (alternatif.catch_disease, {"disease": {"sample": "FLU"}}),
    (alternatif.exhaust, {"points": 2, "cause": "SPELL"}),
    (alternatif.negative_aura, {"rounds": 5}),
    (alternatif.strain, {"rounds": 2}),
    (alternatif.healing_spell, {"pool": "BODY", "dice": "1d4"}),
    (alternatif.cure, {"remedy": "REGENERATE", "name": "Lost arm"}),
    (alternatif.cure, {"remedy": "SLOW_POISON", "duration": span("7 hours")}),
    (alternatif.cure, {"remedy": "CURE_DISEASE"}),
    (alternatif.pass_time, {"duration": span("17 hours")}),
]


def veteran(seed):
    """A sheet after some adventures, each of which must accept the sheet that the last one returned."""
    random, sheet = Random(seed), randall(endurance=60, maxEndurance=60)
    for step in range(12):
        operation, fields = random.choice(ADVENTURES)
        with suppress(NotAllowed):
            changed = dump(operation({"target": sheet, **fields}, seed=f"{seed}:{step}").result.target)
            if changed["condition"] != "DEAD":
                sheet = changed
    with suppress(NotAllowed):
        sheet = dump(alternatif.first_aid({"target": sheet, "healingCheckMade": True}).result.target)
    return sheet


@pytest.mark.parametrize("seed", range(40))
def test_time_passes_the_same_in_one_call_as_in_two(seed):
    random = Random(seed)
    sheet, regimen, cut = veteran(seed), random.choice(REGIMENS), random.randrange(1, 8 * 24 * 60)

    def passed(target, minutes, **dice):
        stretch = {"target": target, "duration": span(f"{minutes} minutes"), "regimen": regimen}
        return alternatif.pass_time(stretch, **dice)

    whole = passed(sheet, 8 * 24 * 60, seed=str(seed))
    part = passed(sheet, cut, faces=[draw.face for draw in whole.draws])
    if part.result.survived:
        part = passed(dump(part.result.target), 8 * 24 * 60 - cut, faces=part.unused_faces)
    assert (dump(part.result.target), part.unused_faces) == (dump(whole.result.target), ())


@pytest.mark.parametrize("seed", range(24))
def test_a_convalescence_passes_the_same_at_once_as_day_by_day(seed):
    random = Random(seed)
    start = random.choice(([], [{"cycle": "DAY", "seconds": 50_000}]))
    wounds = [{"points": 3}, {"points": 5, "healsAt": 3, "effects": [random.choice(EFFECTS[1:])]}]
    sheet = randall(endurance=0, body=-2, wounds=wounds, resources=0, clock={"timers": start})
    regimen = random.choice([{}, {"sleepHours": 5}, {"sleepHours": 3}, {"poultices": 1}, REGIMENS[3]])
    days = random.randrange(20, 50)

    whole = alternatif.pass_time(
        {"target": sheet, "duration": span(f"{days} days"), "regimen": regimen}, seed=str(seed)
    )
    faces, timeline = [draw.face for draw in whole.draws], []
    for day in range(whole.result.days + (not whole.result.survived and bool(start))):
        part = alternatif.pass_time(
            {"target": sheet, "duration": span("1 days"), "regimen": regimen}, faces=faces
        )
        sheet, faces = dump(part.result.target), part.unused_faces
        timeline += [
            line | {"seconds": line["seconds"] + day * 86_400} for line in dump(part.result.timeline)
        ]
    assert (sheet, timeline, faces) == (dump(whole.result.target), dump(whole.result.timeline), ())
