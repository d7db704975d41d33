"""A turn of exploration underground."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Phrase, Play, Result, Sheet
from arbitre.engine.checks import at_most_one, only
from arbitre.rulesets.bx.adventuring.movement import Speeds, party_speed, refuse_if_none_can_move, speeds_of
from arbitre.rulesets.bx.adventuring.party import (
    PARTY_RULES,
    Party,
    has_light,
    keep_lit,
    news_of,
    pass_turns,
    settle,
    wearied,
)
from arbitre.rulesets.bx.adventuring.time import (
    ROUNDS_PER_TURN,
    TURNS_PER_HOUR,
    Count,
    Timers,
    advance_timers,
    increment,
)
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.encounters.distance import Setting, roll_distance
from arbitre.rulesets.bx.monsters.encounter_tables import GROUP_RULES, MonsterGroup, dungeon_group
from arbitre.rulesets.bx.sheet import Character, refuse_the_dead

FAMILIAR_PACE = 3


class DungeonActivity(Choice):
    """How a turn is spent. RETRACE crosses known ground; STAY searches, listens or fights."""

    EXPLORE = auto()
    RETRACE = auto()
    STAY = auto()
    REST = auto()


class Delve(Sheet):
    """The referee's count of time underground."""

    turns: Count = 0
    """Turns gone by."""
    turns_since_rest: Count = 0
    """Turns since the party last rested."""
    timers: Timers = ()
    """Lights, spells and other effects that are running."""


class DungeonTurnInput(Input):
    """One turn of ten minutes."""

    delve: Delve = Delve()
    """The count so far, as the last turn returned it."""
    activity: DungeonActivity = DungeonActivity.EXPLORE
    """What the party does."""
    speeds: Speeds = (36,)
    """Each member's base movement, in metres. The slowest sets the pace."""
    wandering_chance: Annotated[int, Field(ge=0, le=6)] = 1
    """The chance in 6 of wandering monsters: more for noise or bright light, less when hiding."""
    wandering_every: Annotated[int, Field(ge=1, le=144)] = 2
    """The check falls on turns that are a multiple of this."""
    party: Party = ()
    """The sheets, which give the speeds. Their torches burn, and their spells and conditions run down."""
    kindle: bool = True
    """Whether, when no light is burning, the first in `party` who can lights a lantern or else a torch."""
    level: Annotated[int, Field(ge=1, le=50)] | None = None
    """The dungeon's level, to have wandering monsters rolled on its encounter table."""

    @model_validator(mode="after")
    def _one_source_of_the_speeds(self) -> Self:
        at_most_one(self, "party", "speeds")
        only(self, self.party, "with party", "kindle")
        return self


class DungeonTurnResult(Result):
    """What the turn brought."""

    delve: Delve
    """The count, to send with the next turn."""
    meters: int
    """How far the party can move."""
    encounter: bool
    """Whether wandering monsters approach."""
    encounter_meters: int | None
    """How far off they are."""
    rest_due: bool
    """Whether the next turn should be spent resting."""
    weary: bool
    """Whether a missed rest now costs -1 to attack and damage."""
    expired: tuple[str, ...]
    """The timers that ran out."""
    lit: bool
    """Whether a timer or a sheet still gives light, as the turn ends."""
    party: tuple[Character, ...] = ()
    """The sheets, a turn later."""
    monsters: MonsterGroup | None = None
    """With `level`: those who approach, with their hit points and what they carry."""


def _party_after(
    turn: DungeonTurnInput, party: Party, play: Play, *, lit: bool
) -> tuple[Party, list[Phrase]]:
    """A light is lit as the turn starts if there is none, and the next from it as it goes out."""
    news: list[Phrase] = []
    kindles = bool(party) and turn.kindle
    if kindles and not any(timer.light for timer in turn.delve.timers):
        party, news = keep_lit(party, play)
    in_the_dark = kindles and not has_light(party) and bool(news)
    party = tuple(
        pass_turns(sheet, 1, play, resting=turn.activity is DungeonActivity.REST) for sheet in party
    )
    changes = [each for pair in zip(turn.party, party, strict=True) for each in news_of(*pair)]
    party, relit = keep_lit(party, play) if kindles and not (lit or in_the_dark) else (party, [])
    return party, [*news, *changes, *relit]


@ruleset.operation(
    rules=ruleset.rule_ids(
        "dungeon-turn dungeon-wandering-monsters encounter-distance dungeon-movement movement-rate",
        "dungeon-rest",
        PARTY_RULES,
        GROUP_RULES,
    ),
    example=DungeonTurnInput(delve=Delve(turns=3, turns_since_rest=3), speeds=(36, 18)),
)
def dungeon_turn(turn: DungeonTurnInput, play: Play) -> DungeonTurnResult:
    """Run a dungeon turn: wandering monsters, movement, light and rest.

    Draws the harm still due to the sheets; a d6 on a turn that checks for wandering monsters, then 2d6 for
    their distance if they come; the group, if `level` is given; then whatever else the sheets' conditions roll.
    """
    number = increment(turn.delve.turns)
    moves = turn.activity in (DungeonActivity.EXPLORE, DungeonActivity.RETRACE)
    if turn.party:
        refuse_the_dead(max(turn.party, key=lambda sheet: sheet.hp))
    if moves:
        refuse_if_none_can_move(turn.party, 1)
    leave_to_referee(turn.party, play)
    party, distance = settle(turn.party, 1, play), None
    if turn.wandering_chance and number % turn.wandering_every == 0:
        roll = play.die(6, "wandering-monsters")
        met = roll <= turn.wandering_chance
        play.explain("bx.dungeon-wandering-monsters", roll=roll, chance=turn.wandering_chance, met=met)
        distance = roll_distance(Setting.DUNGEON, False, play) if met else None

    group = dungeon_group(turn.level, play) if turn.level and distance is not None else None

    meters = 0
    if moves:
        familiar = turn.activity is DungeonActivity.RETRACE
        speeds = speeds_of(party, 1) if party else turn.speeds
        meters = party_speed(speeds, play) * (FAMILIAR_PACE if familiar else 1)
        play.explain("bx.dungeon-movement", meters=meters, familiar=familiar)

    # One turn in each hour is for rest: five may be active, and a sixth is one too many.
    active = 0 if turn.activity is DungeonActivity.REST else increment(turn.delve.turns_since_rest)
    rest_due, weary = active >= TURNS_PER_HOUR - 1, active >= TURNS_PER_HOUR
    if rest_due:
        play.explain("bx.dungeon-rest", weary=weary)
    elif not active:
        play.explain("bx.dungeon-rest", "rested")

    timers, expired = advance_timers(turn.delve.timers, 1)
    lit = any(timer.light for timer in timers)
    party, news = _party_after(turn, party, play, lit=lit)
    if weary:
        party = wearied(party, ConditionKind.MISSED_DUNGEON_REST, ROUNDS_PER_TURN)
    play.explain("bx.dungeon-turn", turn=number, expired=expired)
    play.conclude(
        "dungeon-turn",
        turn=number,
        met=distance is not None,
        meters=distance or 0,
        due=rest_due,
        expired=expired,
        news=news,
        who=group and group.worded(),
        count=group.count if group else 0,
    )
    return DungeonTurnResult(
        delve=Delve(turns=number, turns_since_rest=active, timers=timers),
        meters=meters,
        encounter=distance is not None,
        encounter_meters=distance,
        rest_due=rest_due,
        weary=weary,
        expired=expired,
        lit=lit or has_light(party),
        party=party,
        monsters=group,
    )
