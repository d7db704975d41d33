"""The tables that say which monsters are met, in a dungeon or in the wilderness.

A cell of `encounter_tables.json` is a kind of `Rivals`, or a monster's id. Several ids between slashes are the sizes
or breeds that the table leaves open. In a dungeon, the number appearing follows.
"""

import json
from functools import cache
from importlib.resources import files
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Play, Result
from arbitre.engine.checks import exactly_one, only
from arbitre.engine.messages import Translated
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.fights.sides import Combatant
from arbitre.rulesets.bx.monsters.adventurers import Rivals, roll_rivals
from arbitre.rulesets.bx.monsters.groups import (
    TREASURE_RULES,
    as_foes,
    pooled,
    roll_count,
    roll_hit_points,
    roll_monster_treasure,
    with_alignment,
)
from arbitre.rulesets.bx.monsters.monster import MONSTERS, Monster, Whereabouts
from arbitre.rulesets.bx.travel.places import Terrain, Waters
from arbitre.rulesets.bx.treasure.hoards import Hoard, roll_type
from arbitre.rulesets.bx.treasure.magic_items import Tier
from arbitre.rulesets.bx.treasure.types import TreasureType

DEEPEST_BASIC_LEVEL = 3
GROUP_RULES = ruleset.rule_ids(
    "encounter-tables adventuring-parties named-monsters number-appearing monster-hit-points",
    "monster-traits",
    TREASURE_RULES,
)


_SHARED_COLUMNS: dict[Terrain | Waters, str] = {
    Terrain.CLEAR: "grassland",
    Terrain.BARREN: "hills",
    Terrain.MOUNTAINS: "hills",
    Waters.LAKE: "river",
    Waters.COAST: "sea",
    Waters.OPEN_SEA: "sea",
}


class MonsterGroup(Result):
    """Monsters that an encounter table gave, ready to be fought."""

    monster: Monster | None
    """What they are. Null for adventurers."""
    rivals: Rivals | None
    """The kind of party, if they are adventurers."""
    count: int
    """How many there are."""
    hit_points: tuple[int, ...]
    """Each one's hit points."""
    foes: tuple[Combatant, ...]
    """The first 60 of them, as an encounter's `foes` or a side's `combatants`."""
    treasure: Hoard | None
    """What they carry, with their hoard if they are found with it. Null in a room that has no treasure."""

    def worded(self) -> Translated | str | Rivals | None:
        """What they are called, as a value for a sentence."""
        return self.monster.worded() if self.monster else self.rivals


@cache
def encounter_tables() -> dict[str, dict[str, list[str]]]:
    """The d20 of each band of dungeon levels, the d8 of each terrain, and the d12 of each kind of creature."""
    tables: dict[str, dict[str, list[str]]] = json.loads(
        files(__package__).joinpath("encounter_tables.json").read_text("utf-8")
    )
    return tables


def _group(cell: str, whereabouts: Whereabouts, tier: Tier | None, play: Play) -> MonsterGroup:
    """Roll the group that a cell names. With no `tier`, it has no treasure."""
    if cell in Rivals.__members__:
        play.explain("bx.encounter-tables", who=Rivals(cell))
        foes = roll_rivals(Rivals(cell), play)
        shared = [
            roll_type(letter, 1, tier, play, named=True)
            for letter in (TreasureType.U, TreasureType.V)
            if tier
        ]
        return MonsterGroup(
            monster=None,
            rivals=Rivals(cell),
            count=len(foes),
            hit_points=tuple(foe.hp or 0 for foe in foes),
            foes=foes,
            treasure=pooled(shared, 0) if tier else None,
        )
    ids, _, wandering = cell.partition(" ")
    monster = MONSTERS[play.pick(ids.split("/"), "monster-breed") if "/" in ids else ids]
    play.explain("bx.encounter-tables", who=monster.worded())
    monster.explain_what_is_left("bx.named-monsters", play)
    # A few that keep no lair, such as oozes, are on the tables all the same.
    lone = whereabouts is Whereabouts.DUNGEON_WANDERING or monster.number_in_lair == "0"
    count = roll_count(wandering if lone else monster.number_in_lair, whereabouts, play)
    hit_points = roll_hit_points(monster, count, play)
    monster = with_alignment(monster, play)
    return MonsterGroup(
        monster=monster,
        rivals=None,
        count=count,
        hit_points=hit_points,
        foes=as_foes(monster, hit_points),
        treasure=roll_monster_treasure(monster, count, whereabouts, tier, play) if tier else None,
    )


def _dungeon_cell(level: int, play: Play) -> str:
    column = next(cells for deepest, cells in encounter_tables()["dungeon"].items() if level <= int(deepest))
    return play.pick(column, "encounter-table")


def tier_of(level: int) -> Tier:
    """The column of the item tables that suits a dungeon level."""
    return Tier.BASIC if level <= DEEPEST_BASIC_LEVEL else Tier.EXPERT


def dungeon_group(level: int, play: Play) -> MonsterGroup:
    """Roll the monsters that wander a dungeon level, with what they carry."""
    return _group(_dungeon_cell(level, play), Whereabouts.DUNGEON_WANDERING, tier_of(level), play)


def room_group(level: int, tier: Tier | None, play: Play) -> MonsterGroup:
    """Roll the monsters of a room: a lair with its hoard or, with no `tier`, a band without treasure."""
    whereabouts = Whereabouts.DUNGEON_LAIR if tier else Whereabouts.DUNGEON_WANDERING
    return _group(_dungeon_cell(level, play), whereabouts, tier, play)


def wilderness_group(
    place: Terrain | Waters | None, play: Play, *, lair: bool = False, lost_world: bool = False
) -> MonsterGroup:
    """Roll the monsters met in the open: a d8 for their kind, then a d12. No `place`: in the air, with no d8."""
    tables, kind = encounter_tables(), "flyer"
    if place:
        kind = play.pick(tables["terrains"][_SHARED_COLUMNS.get(place, place.lower())], "encounter-table")
    cells = tables["wilderness"]["prehistoric-animal" if lost_world and kind.endswith("-animal") else kind]
    # At sea the dragons' column is short of two land beasts, which are rolled again.
    cell = cells[play.among(12, range(1, len(cells) + 1), "encounter-table") - 1]
    whereabouts = Whereabouts.WILDERNESS_LAIR if lair else Whereabouts.WILDERNESS_WANDERING
    return _group(cell, whereabouts, Tier.EXPERT, play)


class RandomEncounterInput(Input):
    """Where monsters are met. Give one of `dungeonLevel`, `terrain`, `waters` and `flying`."""

    dungeon_level: Annotated[int, Field(ge=1, le=50)] | None = None
    """How deep in a dungeon."""
    terrain: Terrain | None = None
    """Where on land."""
    waters: Waters | None = None
    """Where on the water."""
    flying: bool = False
    """Whether they are met in the air."""
    lair: bool = False
    """Whether they are at home, with their hoard, and not wandering."""
    lost_world: bool = False
    """On land or water: whether the animals are prehistoric."""

    @model_validator(mode="after")
    def _one_place(self) -> Self:
        exactly_one(self, "dungeon_level", "flying", "terrain", "waters")
        only(self, self.terrain or self.waters, "with terrain or waters", "lost_world")
        return self


@ruleset.operation(rules=GROUP_RULES, example=RandomEncounterInput(dungeon_level=1))
def random_encounter(place: RandomEncounterInput, play: Play) -> MonsterGroup:
    """Roll on the encounter tables for a named group, with its hit points and treasure.

    Draws a d20 in a dungeon, or a d8 and a d12 in the open; a die for the breed if the table leaves it open;
    the number appearing; each one's hit points; an alignment that is left open; then the treasure.
    """
    if level := place.dungeon_level:
        group = room_group(level, tier_of(level), play) if place.lair else dungeon_group(level, play)
    else:
        group = wilderness_group(
            place.terrain or place.waters, play, lair=place.lair, lost_world=place.lost_world
        )
    value = group.treasure.value_gp if group.treasure else 0
    play.conclude("random-encounter", who=group.worded(), count=group.count, value=value)
    return group
