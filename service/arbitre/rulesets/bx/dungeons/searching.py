"""Searching for secret doors and traps, and listening at doors."""

from contextlib import suppress
from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Play, Result
from arbitre.engine.checks import at_most_one, only
from arbitre.errors import NotAllowed
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import ThiefLevel
from arbitre.rulesets.bx.characters.classes import Class
from arbitre.rulesets.bx.characters.talents import thief_level_of
from arbitre.rulesets.bx.characters.thief_skills import Skill, skill_chance
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able, states_of
from arbitre.rulesets.bx.states import Deed, ban_on


class Sought(Choice):
    """What is looked or listened for."""

    NOISE = auto()
    SECRET_DOOR = auto()
    ROOM_TRAP = auto()
    TREASURE_TRAP = auto()


KEEN_CHANCE = 2
KEEN_CLASSES = {
    Sought.NOISE: (Class.DWARF, Class.ELF, Class.HALFLING),
    Sought.SECRET_DOOR: (Class.ELF,),
    Sought.ROOM_TRAP: (Class.DWARF,),
}
# The skill that a thief uses, and the sides of its die.
THIEF_SKILLS = {Sought.NOISE: (Skill.HEAR_NOISE, 6), Sought.TREASURE_TRAP: (Skill.TRAPS, 100)}


class Searcher(Input):
    """One character who searches or listens."""

    chance_in_six: Annotated[int, Field(ge=1, le=6)] | None = None
    """A class's better chance. Absent: 1 in 6, and none against a treasure trap."""
    thief_level: ThiefLevel | None = None
    """A thief's level, which gives the chance to hear noise or find a treasure trap."""
    tried_before: bool = False
    """Whether this character has already tried this door or area."""
    character: Character | None = None
    """A sheet, which gives a thief's level, or the better chance of a dwarf, an elf or a halfling."""

    @model_validator(mode="after")
    def _one_source_of_the_chance(self) -> Self:
        at_most_one(self, "chance_in_six", "thief_level", "character")
        return self


class SearchInput(Input):
    """A search of a 3 m square, or an ear at a door."""

    sought: Sought
    """What is looked or listened for."""
    searchers: Annotated[tuple[Searcher, ...], Field(min_length=1, max_length=20)] = (Searcher(),)
    """Those who try."""
    present: bool = True
    """Whether there is anything to find. The dice are rolled either way, so that players cannot tell."""
    silent: bool = False
    """NOISE only: whether what is there makes no sound, as the undead do not."""

    @model_validator(mode="after")
    def _only_noise_can_be_silent(self) -> Self:
        only(self, self.sought is Sought.NOISE, "to NOISE", "silent")
        return self


class SearchResult(Result):
    """What the search turned up."""

    found: bool
    """Whether anyone found or heard it."""
    found_by: tuple[int, ...]
    """Who did, by place in the list from 0."""
    turns: int
    """The turns spent: one for a search, none for listening."""


def _with_talents(searcher: Searcher, sought: Sought) -> Searcher:
    if not (sheet := searcher.character):
        return searcher
    refuse_unless_able(sheet, Deed.EXPLORE)
    keen = sheet.character_class in KEEN_CLASSES.get(sought, ()) and not ban_on(
        Deed.USE_TALENT, states_of(sheet)
    )
    level = thief_level_of(sheet) if sought is Sought.TREASURE_TRAP else None
    if sought is Sought.NOISE:
        with suppress(NotAllowed):  # a thief who is refused the skill listens like anyone
            level = thief_level_of(sheet)
    return searcher.changed(character=None, thief_level=level, chance_in_six=KEEN_CHANCE if keen else None)


def _chance_and_die(searcher: Searcher, sought: Sought) -> tuple[int, int]:
    """The highest roll that succeeds, and the sides of the die."""
    if searcher.thief_level and sought in THIEF_SKILLS:
        skill, sides = THIEF_SKILLS[sought]
        return skill_chance(skill, searcher.thief_level), sides
    return searcher.chance_in_six or 1, 6


@ruleset.operation(
    rules=["bx.search", "bx.listen-at-door", "bx.damage-and-death", "bx.condition"],
    example=SearchInput(sought=Sought.SECRET_DOOR, searchers=(Searcher(), Searcher(chance_in_six=2))),
)
def search(party: SearchInput, play: Play) -> SearchResult:
    """Search for a secret door or a trap, or listen at a door.

    Draws a d6 for each searcher in order, or a d100 for a thief who looks for a treasure trap.
    """
    listening = party.sought is Sought.NOISE
    rule = "bx.listen-at-door" if listening else "bx.search"
    searchers = [_with_talents(searcher, party.sought) for searcher in party.searchers]
    for searcher in searchers:
        if searcher.tried_before:
            raise ruleset.forbids(rule, "again")
        if party.sought is Sought.TREASURE_TRAP and not (searcher.thief_level or searcher.chance_in_six):
            raise ruleset.forbids("bx.search", "specialist")
    leave_to_referee((searcher.character for searcher in party.searchers), play)
    finders = []
    for place, searcher in enumerate(searchers):
        if party.searchers[place].thief_level and party.sought not in THIEF_SKILLS:
            play.explain("bx.search", "no-skill")
        chance, sides = _chance_and_die(searcher, party.sought)
        roll = play.die(sides, "listening" if listening else "search")
        found = party.present and not party.silent and roll <= chance
        play.explain(rule, roll=roll, chance=chance, sides=sides, found=found)
        if found:
            finders.append(place)
    play.conclude("listen" if listening else "search", found=bool(finders))
    return SearchResult(found=bool(finders), found_by=tuple(finders), turns=0 if listening else 1)
