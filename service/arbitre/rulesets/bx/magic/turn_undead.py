"""The cleric's power to turn undead."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Bands, Choice, Input, Play, Result
from arbitre.engine.checks import exactly_one
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Level
from arbitre.rulesets.bx.characters.classes import Magic
from arbitre.rulesets.bx.characters.figures import FIGURES
from arbitre.rulesets.bx.effects.effect import CreatureKind
from arbitre.rulesets.bx.encounters.hit_dice import HitDice, PrintedHitDice, read_hit_dice
from arbitre.rulesets.bx.monsters.monster import Monster
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed

TURNING: Bands[list[int | str | None]] = Bands(
    {row["level"]: row["results"] for row in FIGURES["turn_undead"]["levels"]}
)
MOST_HIT_DICE_TURNED = 9


class Turning(Choice):
    """What becomes of the undead."""

    UNAFFECTED = auto()
    TURNED = auto()
    DESTROYED = auto()


class TurnUndeadInput(Input):
    """A cleric facing undead of one kind. Give `level` or `character`, and `monster` or `hitDice`."""

    level: Level | None = None
    """The cleric's level."""
    hit_dice: PrintedHitDice | None = None
    """The undead's hit dice, as printed. The asterisk of `2*` counts."""
    count: Annotated[int, Field(ge=1, le=1000)] = 1
    """How many there are."""
    character: Character | None = None
    """The cleric's sheet."""
    monster: Monster | None = None
    """The undead, from the compendium or of your own."""

    @model_validator(mode="after")
    def _one_cleric_and_one_kind(self) -> Self:
        exactly_one(self, "level", "character")
        exactly_one(self, "hit_dice", "monster")
        return self


class TurnUndeadResult(Result):
    """How the undead take it."""

    outcome: Turning
    """What becomes of those affected."""
    needed: int | None
    """What 2d6 had to reach. Null when the outcome is certain."""
    roll: int | None
    """That roll."""
    hit_dice_affected: int
    """The second 2d6, on a success."""
    affected: int
    """How many undead that covers: at least one on a success."""


def turning_column(undead: HitDice) -> int:
    """Where they stand in the table, from 0 for the easiest to turn."""
    dice = max(1, undead.dice)
    return min(dice, 7) if dice > 2 or (dice == 2 and undead.abilities) else dice - 1


def turning_cell(level: int, undead: HitDice) -> int | str | None:
    """What the table gives: a roll to reach, `T`, `D`, or None for undead beyond the cleric."""
    return TURNING[level][turning_column(undead)] if undead.dice <= MOST_HIT_DICE_TURNED else None


@ruleset.operation(
    rules=["bx.turn-undead", "bx.damage-and-death", "bx.condition"],
    example=TurnUndeadInput(level=2, hit_dice="2", count=5),
)
def turn_undead(cleric: TurnUndeadInput, play: Play) -> TurnUndeadResult:
    """Turn or destroy undead.

    Draws 2d6 if the table gives a number, then 2d6 hit dice affected on a success.
    """
    sheet, monster = cleric.character, cleric.monster
    if sheet:
        refuse_unless_able(sheet, Deed.USE_TALENT, Deed.CHOOSE, Deed.REACH_OUT)
        if sheet.class_table().magic is not Magic.DIVINE:
            raise ruleset.forbids("bx.turn-undead", "cleric")
    if monster and CreatureKind.UNDEAD not in monster.kinds:
        raise ruleset.forbids("bx.turn-undead", "living", who=monster.worded())
    level = sheet.level if sheet else cleric.level or 1
    undead = monster.dice() if monster else read_hit_dice(cleric.hit_dice or "")
    dice = max(1, undead.dice)
    cell = turning_cell(level, undead)
    needed = cell if isinstance(cell, int) else None
    roll = None if needed is None else play.sum(2, 6, "turning")
    succeeds = cell is not None
    if needed is not None and roll is not None:
        succeeds = roll >= needed
        play.explain("bx.turn-undead", roll=roll, needed=needed, success=succeeds)
    else:
        play.explain("bx.turn-undead", "certain", success=succeeds)
    outcome, reach, affected = Turning.UNAFFECTED, 0, 0
    if succeeds:
        outcome = Turning.DESTROYED if cell == "D" else Turning.TURNED
        reach = play.sum(2, 6, "hit-dice-affected")
        affected = min(cleric.count, max(1, reach // dice))
        play.explain("bx.turn-undead", "reach", reach=reach, affected=affected)
    play.conclude("turning", affected=affected, destroyed=outcome is Turning.DESTROYED)
    return TurnUndeadResult(
        outcome=outcome, needed=needed, roll=roll, hit_dice_affected=reach, affected=affected
    )


ruleset.table(
    "turn-undead",
    rules=["bx.turn-undead"],
    columns=["level", *FIGURES["turn_undead"]["monster_hd"]],
    rows=[[level, *cells] for level, cells in TURNING.items()],
)
