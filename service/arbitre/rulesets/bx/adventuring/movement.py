"""How fast a party moves together."""

from collections.abc import Sequence
from typing import Annotated

from pydantic import Field

from arbitre.engine import Play
from arbitre.rulesets.bx.adventuring.time import ROUNDS_PER_TURN
from arbitre.rulesets.bx.bounds import Speed
from arbitre.rulesets.bx.effects.conditions import Condition
from arbitre.rulesets.bx.effects.creature import form_of
from arbitre.rulesets.bx.effects.time import ends_with_the_fight
from arbitre.rulesets.bx.sheet import Character, is_alive, refuse_unless_able, states_of
from arbitre.rulesets.bx.states import Deed, ban_on, speed_under

Speeds = Annotated[tuple[Speed, ...], Field(min_length=1, max_length=50)]


def speed_of(sheet: Character, laden: int | None = None) -> int:
    """A character's base movement, in its present form and under its conditions. `laden`: what its load leaves."""
    form = form_of(sheet.conditions)
    own = sheet.speed if laden is None else sheet.speed_with_items(laden)
    return speed_under(form.top_speed() if form else own, sheet.conditions)


def can_move(sheet: Character) -> bool:
    """Whether a character is alive, and under nothing that holds it still."""
    return not ban_on(Deed.MOVE, states_of(sheet))


def refuse_if_none_can_move(party: Sequence[Character], turns: int = 0) -> None:
    """Refuse a party in which no one can move, and so carry the rest, either now or `halfway` through some turns."""
    later = halfway(party, turns)
    if party and not any(map(can_move, (*party, *later))):
        refuse_unless_able(max(later, key=lambda sheet: sheet.hp), Deed.MOVE)


def _lasts(condition: Condition, rounds: int) -> bool:
    if ends_with_the_fight(condition):
        return not rounds
    return condition.renews or condition.bed_rest or (condition.rounds or rounds) >= rounds


def _after(rounds: int, sheet: Character) -> Character:
    lasting = tuple(each for each in sheet.conditions if _lasts(each, rounds))
    if is_alive(sheet) and any(each.fatal and each not in lasting for each in sheet.conditions):
        return sheet.killed()
    return sheet if lasting == sheet.conditions else sheet.changed(conditions=lasting)


def halfway(party: Sequence[Character], turns: int, *, start: int = 0) -> tuple[Character, ...]:
    """The sheets half-way through some `turns`, which begin `start` turns from now. The doomed may be dead."""
    return tuple(_after(start * ROUNDS_PER_TURN + turns * ROUNDS_PER_TURN // 2, sheet) for sheet in party)


def speeds_of(party: Sequence[Character], turns: int = 0, *, start: int = 0) -> tuple[int, ...]:
    """The base movement of those who can move `halfway`, and who carry the rest. 0 if they have died by then."""
    return tuple(map(speed_of, filter(can_move, halfway(party, turns, start=start)))) or (0,)


def party_speed(speeds: tuple[int, ...], play: Play) -> int:
    """The party's speed, which is that of its slowest member."""
    speed = min(speeds)
    if speed < max(speeds):
        play.explain("bx.movement-rate", speed=speed, encounter=speed // 3)
    return speed
