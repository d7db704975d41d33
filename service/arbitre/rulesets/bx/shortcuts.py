"""All that exists only for odds: shortcuts, each naming its plain rule, and work that the engine cannot count."""

import re
from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import TypeVar

from arbitre.engine import Input, Play, Sheet

T = TypeVar("T")
M = TypeVar("M", bound=Input)

_PLAIN_DICE = re.compile(r"([1-9][0-9]?)?d([2-9]|[1-9][0-9])([+-][1-9][0-9]?)?")


@lru_cache(maxsize=256)
def plain_dice(text: str) -> tuple[int, int, int] | None:
    """The dice, their sides and the bonus of text as plain as `2d6+1`."""
    plain = _PLAIN_DICE.fullmatch(text)
    return (int(plain[1] or 1), int(plain[2]), int(plain[3] or 0)) if plain else None


def roll_damage(text: str, play: Play, *, purpose: str = "damage") -> int:
    """`play.roll(text, purpose)`, without the notation's evaluator for dice as plain as `2d6+1`."""
    plain = plain_dice(text)
    if plain is None:
        return play.roll(text, purpose)
    dice, sides, bonus = plain
    return (play.die(sides, purpose) if dice == 1 else play.sum(dice, sides, purpose)) + bonus


def worked_out_once(key: Hashable, work: Callable[[], T], play: Play) -> T:
    """`work()`, which draws no die and depends only on the input and `key`, so that odds do it once."""
    return play.once(repr(key), work)


def unchecked_copy(model: M, **changes: object) -> M:
    """`model.changed`, without validating it again, which would be most of the work of a round."""
    if isinstance(model, Sheet):  # a room follows a sheet through its copies
        return model.model_copy(update=changes)
    copy = object.__new__(model.__class__)
    copy.__setstate__(
        {
            "__dict__": model.__dict__ | changes,
            "__pydantic_fields_set__": model.__pydantic_fields_set__.union(changes),
            "__pydantic_extra__": None,
            "__pydantic_private__": None,
        }
    )
    return copy


def when_read(build: Callable[[], T], play: Play) -> Callable[[], T]:
    """`build()`, which odds put off until its field is asked for."""
    if not play.keeps_steps:
        return build
    built = build()
    return lambda: built


def if_read(conclude: Callable[[], None], play: Play) -> None:
    """`conclude()`, which only words what has happened, and so is skipped by odds."""
    if play.keeps_steps:
        conclude()


def count_round(groups: int, fighters: int, play: Play) -> None:
    """A round looks at fighters who draw no dice, and both sides close ranks before each group acts."""
    play.spend(fighters + groups * (fighters // 6))


def count_spell(creatures: int, play: Play) -> None:
    """Weighing a spell, or casting it, looks at every creature that it might take."""
    play.spend(4 + creatures // 2)


def count_monsters(monsters: int, play: Play) -> None:
    """Monsters with fixed hit points draw no dice, and there may be thousands."""
    play.spend(monsters)


def count_claims(claims: int, play: Play) -> None:
    """Shares of treasure are worked out in exact fractions, which are slow."""
    play.spend(10 * claims)
