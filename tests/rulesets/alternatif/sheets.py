"""Characters and short spellings for the tests."""

import pytest

from arbitre import alternatif
from arbitre.engine import dump
from arbitre.errors import BadInput
from tests.referee import played

FIGHTER = {"fortitude": "STRONG", "reflex": "MEDIUM", "mental": "WEAK"}
HAEMORRHAGE = {"name": "Open flank", "penalty": 4, "bleeding": True}
FRACTURE = {"name": "Broken leg", "fracture": True}


def rule(*ids):
    return pytest.mark.rule(*(f"alternatif.{id}" for id in ids))


def randall(**changes):
    """30 hit points and Constitution 18: index 5, fortitude +7, reflex +3, mental +1, critical +2, 4 resources."""
    sheet = {"endurance": 24, "maxEndurance": 24, "level": 5, "constitution": 18, "dexterity": 12}
    return sheet | {"wisdom": 10, "saves": FIGHTER, "classFamily": "FIGHTER"} | changes


def wounded(body, *effects, points=None, bandaged=True, **changes):
    """Randall without endurance, and with one wound."""
    wound = {"points": points or 6 - body, "effects": list(effects), "bandaged": bandaged}
    return randall(**{"endurance": 0, "body": body, "wounds": [wound]} | changes)


def exhausted(**losses):
    """Randall without endurance, short of Constitution for each cause."""
    listed = [{"cause": cause, "points": points} for cause, points in losses.items()]
    return randall(endurance=0, constitutionLosses=listed)


def span(text):
    amount, unit = text.split()
    return {"amount": int(amount), "unit": unit.upper()}


def after(operation, target, faces=(), rulings=None, **fields):
    """The sheet that an operation returns, as JSON."""
    return dump(played(operation, {"target": target, **fields}, faces, rulings=rulings).target)


def later(target, time, faces=(), rulings=None, **regimen):
    """The sheet after some time."""
    return after(alternatif.pass_time, target, faces, rulings, duration=span(time), regimen=regimen)


def pools(sheet):
    return (sheet["endurance"], sheet["body"]) if isinstance(sheet, dict) else (sheet.endurance, sheet.body)


def bad_field(operation, input):
    """The field that a call is refused for."""
    with pytest.raises(BadInput) as refusal:
        operation(input, faces=[])
    return refusal.value.details["path"].removeprefix("input.")
