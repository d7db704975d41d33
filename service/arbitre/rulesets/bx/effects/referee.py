"""The step that hands the referee a sheet's conditions and items, for all that the rules do not say of them."""

from collections.abc import Iterable

from arbitre.engine import Phrase, Play
from arbitre.rulesets.bx.effects.afflictions import described
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.items.item import in_use
from arbitre.rulesets.bx.sheet import Character

_ONLY_FIGURES = (
    ConditionKind.MISSED_DUNGEON_REST,
    ConditionKind.MISSED_TRAVEL_REST,
    ConditionKind.BLESSED,
    ConditionKind.STRIKING,
    ConditionKind.SHIELDED,
    ConditionKind.WARDED,
    ConditionKind.WARD_BROKEN,
)


def _open_to_judgement(sheet: Character) -> list[object]:
    conditions = {
        (each.kind, each.cause): each for each in sheet.conditions if each.kind not in _ONLY_FIGURES
    }
    # An item that sets damage gives a giant's strength, for which the rules have no figure out of a fight.
    items = [item for item in in_use(sheet.items) if item.left_to_referee or item.damage]
    return [*map(described, conditions.values()), *(item.shown() for item in items)]


def _explain(sheets: Iterable[Character | None], play: Play) -> None:
    cases = [
        Phrase("with-these", who=sheet.name or Phrase("the-character"), these=these)
        for sheet in sheets
        if sheet and sheet.hp and (these := _open_to_judgement(sheet))
    ]
    if cases:
        play.explain("bx.condition", "referee", cases=cases)


def leave_to_referee(sheets: Iterable[Character | None], play: Play) -> None:
    """Name, in one step, what the living are under or wear that may do more than a rule counts."""
    play.explain_later(_explain, tuple(sheets))
