"""What every day of travel shares: the count of days, food and rest."""

from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Play, Result, Sheet
from arbitre.rulesets.bx.adventuring.healing import HealInput, recover
from arbitre.rulesets.bx.adventuring.movement import halfway, refuse_if_none_can_move
from arbitre.rulesets.bx.adventuring.party import PARTY_RULES, Party, pass_turns, wearied
from arbitre.rulesets.bx.adventuring.time import (
    LONGEST_COUNT,
    ROUNDS_PER_DAY,
    TURNS_PER_DAY,
    Count,
    Timers,
    advance_timers,
    increment,
)
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.monsters.encounter_tables import GROUP_RULES, MonsterGroup
from arbitre.rulesets.bx.sheet import Character, is_alive, refuse_the_dead

DAYS_BETWEEN_RESTS = 6
DAY_RULES = ruleset.rule_ids(
    "travel-day wilderness-rest starvation surprise encounter-distance healing", GROUP_RULES, PARTY_RULES
)


class Journey(Sheet):
    """The referee's count of days on the way."""

    days: Count = 0
    """Days gone by."""
    days_since_rest: Count = 0
    """Days of travel since the last full day of rest."""
    must_rest: bool = False
    """Whether yesterday was a forced march."""
    rations: Count | None = None
    """Food left, in days for one person. Absent: food is not counted."""
    hungry_days: Count = 0
    """Days in a row on which someone went without food."""
    timers: Timers = ()
    """Spells and other effects that are running."""


class DayInput(Input):
    """What every day of travel starts from."""

    journey: Journey = Journey()
    """The count so far, as the last day returned it."""
    people: Annotated[int, Field(ge=1, le=10_000)] = 1
    """How many mouths there are to feed."""
    guided: bool = False
    """Whether a trail, known landmarks or a reliable guide rule out getting lost."""
    wandering_checks: Annotated[int, Field(ge=0, le=4)] = 1
    """How many times wandering monsters are checked for."""
    wandering_modifier: Annotated[int, Field(ge=-3, le=3)] = 0
    """The referee's change to their chance in 6, for noise, light or hiding."""
    named_monsters: bool = False
    """Whether to roll those that come on the encounter tables, before the surprise that depends on them."""
    party: Party = ()
    """The sheets, whose spells and conditions run down. They give the speeds on land, and `people` if it is fewer."""

    def mouths(self) -> int:
        """How many eat. Statues do not, nor those who are dead by midday."""
        living = sum(map(is_alive, halfway(self.party, TURNS_PER_DAY)))
        return living if self.party and self.people == 1 else max(self.people, living)

    def everyone(self) -> tuple[Character, ...]:
        """The sheets as they are for most of the day, if no one travels without one. Otherwise none."""
        return halfway(self.party, TURNS_PER_DAY) if len(self.party) >= self.people else ()


class Sighting(Result):
    """Wandering monsters, as they are met."""

    party_surprised: bool
    """Whether the party is surprised."""
    monsters_surprised: bool
    """Whether the monsters are."""
    meters: int
    """How far off they are."""
    monsters: MonsterGroup | None = None
    """With `namedMonsters`: who they are."""


class DayResult(Result):
    """How things stand at the end of a day."""

    journey: Journey
    """The count, to send with the next day."""
    kilometers: int
    """The distance covered, rounded down."""
    lost: bool
    """Whether the party strays. The referee picks the true heading."""
    encounter: bool
    """Whether any wandering monsters are met."""
    encounters: tuple[Sighting, ...]
    """Each such meeting."""
    rest_due: bool
    """Whether tomorrow should be a day of rest."""
    weary: bool
    """Whether a missed rest now costs -1 to attack and damage."""
    unfed: int
    """How many went without food, and are open to the referee's penalties."""
    expired: tuple[str, ...]
    """The timers that ran out."""
    party: tuple[Character, ...] = ()
    """The sheets, a day later. A day of rest heals them, unless monsters come."""


def start_day(day: DayInput, *, working: bool) -> None:
    """Refuse a day to sheets that are all dead, or a day's work to those who cannot move, if they are alone."""
    if len(day.party) >= day.people:
        refuse_the_dead(max(day.party, key=lambda sheet: sheet.hp))
        if working:
            refuse_if_none_can_move(day.party, TURNS_PER_DAY)


def _a_day_later(sheet: Character, play: Play, *, undisturbed: bool) -> Character:
    if undisturbed and sheet.hp < sheet.max_hp and is_alive(sheet):
        return recover(HealInput(character=sheet, days=1), play, is_settled=True).character or sheet
    return pass_turns(sheet, TURNS_PER_DAY, play, resting=True, full_days=int(undisturbed))


def end_day(
    day: DayInput,
    play: Play,
    *,
    kilometers: int,
    lost: bool,
    encounters: tuple[Sighting, ...],
    rested: bool,
    hunted: bool = False,
    forced: bool = False,
    food_found: int = 0,
) -> DayResult:
    """Count off the day's food, rest and timers. The day's sheets are already settled."""
    before = day.journey
    rations, unfed = before.rations, 0
    if rations is not None:
        left = rations + int(food_found) - day.mouths()
        rations, unfed = min(LONGEST_COUNT, max(0, left)), max(0, -left)
    hungry_days = increment(before.hungry_days) if unfed else 0
    if unfed:
        play.explain("bx.starvation", unfed=unfed, days=hungry_days)
    # A day of hunting is neither travel nor rest.
    active = 0 if rested else before.days_since_rest if hunted else increment(before.days_since_rest)
    weary = active > DAYS_BETWEEN_RESTS
    if active >= DAYS_BETWEEN_RESTS:
        play.explain("bx.wilderness-rest", weary=weary)
    elif rested:
        play.explain("bx.wilderness-rest", "rested")
    if rested and encounters and day.party:
        play.explain("bx.healing", "disturbed")
    party = tuple(_a_day_later(sheet, play, undisturbed=rested and not encounters) for sheet in day.party)
    if weary:
        party = wearied(party, ConditionKind.MISSED_TRAVEL_REST, ROUNDS_PER_DAY)
    elif rested:
        party = tuple(sheet.without(ConditionKind.MISSED_TRAVEL_REST) for sheet in party)
    timers, expired = advance_timers(before.timers, TURNS_PER_DAY)
    after = Journey(
        days=increment(before.days),
        days_since_rest=active,
        must_rest=forced,
        rations=rations,
        hungry_days=hungry_days,
        timers=timers,
    )
    play.explain(
        "bx.travel-day", day=after.days, counted=rations is not None, rations=rations or 0, expired=expired
    )
    play.conclude("day", day=after.days, kilometers=kilometers, lost=lost, met=len(encounters))
    return DayResult(
        journey=after,
        kilometers=kilometers,
        lost=lost,
        encounter=bool(encounters),
        encounters=encounters,
        rest_due=forced or active >= DAYS_BETWEEN_RESTS,
        weary=weary,
        unfed=unfed,
        expired=expired,
        party=party,
    )
