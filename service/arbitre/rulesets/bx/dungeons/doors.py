"""Opening, forcing and unlocking doors."""

from enum import auto
from typing import Self

from pydantic import model_validator

from arbitre.engine import Choice, Input, Play, Result
from arbitre.engine.checks import at_most_one, only
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Score, ThiefLevel
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE, Ability
from arbitre.rulesets.bx.characters.talents import score_of, thief_level_of
from arbitre.rulesets.bx.characters.thief_skills import Skill, skill_chance
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed


class Door(Choice):
    """The state of a door. A secret one is SECRET until a search finds it."""

    CLOSED = auto()
    STUCK = auto()
    LOCKED = auto()
    SECRET = auto()
    SPIKED = auto()
    MAGICALLY_SHUT = auto()


class OpenDoorInput(Input):
    """Someone at a door."""

    door: Door = Door.STUCK
    """The door's state."""
    strength: Score = 10
    """The Strength of whoever forces it."""
    thief_level: ThiefLevel | None = None
    """The level of a thief who picks its lock."""
    magic: bool = False
    """Whether magic is used to open it."""
    resident_monster: bool = False
    """Whether the opener lives in the dungeon, and so has the knack of its stuck doors."""
    wedge_open: bool = False
    """Whether it is then held open with spikes."""
    character: Character | None = None
    """The opener's sheet, which gives Strength and a thief's level."""

    @model_validator(mode="after")
    def _one_way_through(self) -> Self:
        at_most_one(self, "thief_level", "magic", "resident_monster")
        for field in ("strength", "thief_level", "resident_monster"):
            at_most_one(self, "character", field)
        only(self, self.door is Door.LOCKED, "to a LOCKED door", "thief_level")
        return self


class OpenDoorResult(Result):
    """Whether the way is open."""

    opened: bool
    """Whether it opens."""
    roll: int | None
    """The d6 to force it, or the d100 to pick it."""
    surprise_lost: bool
    """Whether a failed shove has warned whatever is behind it."""
    stays_open: bool
    """Whether it is wedged. If not, it is likely to swing shut."""


@ruleset.operation(
    rules=["bx.door-state", "bx.force-door", "bx.thief-skills", "bx.damage-and-death", "bx.condition"],
    example=OpenDoorInput(strength=16),
)
def open_door(attempt: OpenDoorInput, play: Play) -> OpenDoorResult:
    """Open, force or unlock a door.

    Draws a d6 to force a stuck door, or a d100 to pick a lock.
    """
    leave_to_referee([attempt.character], play)
    door, roll, opened = attempt.door, None, True
    strength, thief_level = attempt.strength, attempt.thief_level
    if sheet := attempt.character:
        refuse_unless_able(sheet, Deed.EXPLORE)
        if door is Door.STUCK and not attempt.magic:
            refuse_unless_able(sheet, Deed.EXERT)
        strength = score_of(sheet, Ability.STRENGTH)
        thief_level = thief_level_of(sheet) if door is Door.LOCKED and not attempt.magic else None
    if door is Door.SECRET:
        raise ruleset.forbids("bx.door-state", "secret")
    if door in (Door.SPIKED, Door.MAGICALLY_SHUT) and not attempt.magic:
        raise ruleset.forbids("bx.door-state", "held")
    if door is Door.LOCKED and not (attempt.magic or thief_level):
        raise ruleset.forbids("bx.door-state", "locked")
    if thief_level:
        chance, roll = skill_chance(Skill.OPEN_LOCKS, thief_level), play.die(100, "thief-skill")
        opened = roll <= chance
        play.explain("bx.thief-skills", skill=Skill.OPEN_LOCKS, roll=roll, chance=chance, success=opened)
    elif door is Door.STUCK and not (attempt.magic or attempt.resident_monster):
        chance, roll = ABILITY_TABLE[max(3, strength)].open_doors, play.die(6, "force-door")
        opened = roll <= chance
        play.explain("bx.force-door", roll=roll, chance=chance, opened=opened)
    if opened:
        play.explain("bx.door-state", wedged=attempt.wedge_open)
    play.conclude("door", opened=opened)
    return OpenDoorResult(
        opened=opened,
        roll=roll,
        surprise_lost=door is Door.STUCK and not opened,
        stays_open=opened and attempt.wedge_open,
    )
