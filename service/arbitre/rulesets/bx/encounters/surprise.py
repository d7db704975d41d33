"""Rolling for surprise."""

from collections.abc import Collection, Sequence
from enum import auto

from arbitre.engine import Choice, Play
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.monsters.monster import Monster, Trait
from arbitre.rulesets.bx.sheet import Character, states_of
from arbitre.rulesets.bx.states import State

SURPRISED_ON = 2


class Alertness(Choice):
    """How ready a side is. Only an UNAWARE side rolls for surprise."""

    UNAWARE = auto()
    AWARE = auto()
    SURPRISED = auto()


def keeps_watch(states: Collection[State]) -> bool:
    """Whether a creature in these states can notice a foe, and do something about it."""
    return State.DEAD not in states and State.DISABLED not in states


def _sees_the_invisible(sheet: Character) -> bool:
    states = states_of(sheet)
    gifted = any(each.kind is ConditionKind.SEES_INVISIBLE for each in sheet.conditions)
    return gifted and keeps_watch(states) and State.BLIND not in states


def chance_to_surprise(monster: Monster | None, party: Sequence[Character]) -> int:
    """A foe's chance in 6 of surprising these sheets."""
    if not monster or (Trait.UNSEEN in monster.traits and any(map(_sees_the_invisible, party))):
        return SURPRISED_ON
    return monster.surprises_on


def is_off_guard(party: bool, side: Sequence[Collection[State]], play: Play) -> bool:
    """Whether a side is surprised without a roll, as the states of its members leave no one on watch."""
    if not side or any(map(keeps_watch, side)):
        return False
    play.explain("bx.surprise", "helpless", party=party)
    return True


def roll_surprise(party: bool, play: Play, *, on: int = SURPRISED_ON) -> bool:
    """Roll for one side that does not expect the other, and is surprised `on` so many faces."""
    roll = play.die(6, "surprise")
    surprised = roll <= on
    play.explain("bx.surprise", party=party, roll=roll, surprised=surprised)
    return surprised
