"""Rolling for surprise."""

from collections.abc import Collection, Iterable, Sequence
from enum import auto
from typing import NamedTuple

from arbitre.engine import Choice, Play
from arbitre.rulesets.bx.effects.conditions import ConditionKind, Conditions
from arbitre.rulesets.bx.effects.creature import form_of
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


class Lookout(NamedTuple):
    """One who keeps watch, on either side. `kind` is the monster that it is, or has the form of."""

    kind: Monster | None = None
    conditions: Conditions = ()

    def sees_the_invisible(self) -> bool:
        """Whether it has the gift, and its sight."""
        kinds = {each.kind for each in self.conditions}
        return ConditionKind.SEES_INVISIBLE in kinds and ConditionKind.BLIND not in kinds


def lookouts_among(party: Iterable[Character]) -> list[Lookout]:
    """Those of these sheets who keep watch."""
    return [
        Lookout(form_of(each.conditions), each.conditions) for each in party if keeps_watch(states_of(each))
    ]


def chance_to_surprise(comers: Sequence[Lookout], side: Sequence[Lookout]) -> int:
    """The chance in 6 that `comers` surprise a `side`, whose own chance prevails. A mixed group takes its lowest."""
    revealed = any(each.sees_the_invisible() for each in side)
    stealth = min(
        (
            kind.surprises_on if kind and not (revealed and Trait.UNSEEN in kind.traits) else SURPRISED_ON
            for kind, _ in comers
        ),
        default=SURPRISED_ON,
    )
    own = (kind.surprised_on if kind else SURPRISED_ON for kind, _ in side)
    return min((stealth if each == SURPRISED_ON else each for each in own), default=stealth)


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
