"""Losing a level to energy drain."""

from arbitre.engine import Input, Phrase, Play, Result, Translated
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import Class
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able, within_slots
from arbitre.rulesets.bx.states import Deed


class EnergyDrainInput(Input):
    """A character losing a level for good."""

    character: Character
    """The sheet."""


class EnergyDrainResult(Result):
    """What is left of the character."""

    character: Character
    """The sheet."""
    hp_lost: int
    """The hit points lost with the level."""
    dead: bool
    """Whether there was no level left to lose."""


@ruleset.operation(
    rules=["bx.energy-drain", "bx.damage-and-death", "bx.condition"],
    example=EnergyDrainInput(
        character=Character(character_class=Class.FIGHTER, level=3, xp=5000, max_hp=15, hp=15)
    ),
)
def energy_drain(victim: EnergyDrainInput, play: Play) -> EnergyDrainResult:
    """Drain one level from a character.

    Draws the lost level's hit die, unless the sheet records what that level brought.
    """
    before = victim.character
    refuse_unless_able(before, Deed.LIVE)
    after = lose_level(before, before.name or Phrase("the-character"), play)
    if not after.hp:
        play.conclude("drained-dead")
        return EnergyDrainResult(character=after, hp_lost=before.hp, dead=True)
    loss = before.max_hp - after.max_hp
    play.conclude("drained", level=after.level, loss=loss)
    return EnergyDrainResult(character=after, hp_lost=loss, dead=False)


def lose_level(before: Character, who: str | Phrase | Translated, play: Play) -> Character:
    """A sheet with one level less, or dead if it had only one."""
    if before.level == 1:
        play.explain("bx.energy-drain", "dies", who=who)
        return before.killed()
    table = before.class_table()
    lost, kept = table.at(before.level), table.at(before.level - 1)
    loss = before.hp_by_level[-1] if before.hp_by_level else lost.flat_hit_points
    if lost.rolls_hit_die and not before.hp_by_level:
        loss += max(1, int(play.die(table.hit_die, "hit-points")) + before.modifiers.hit_points)
    loss = min(loss, before.max_hp - 1)
    after = before.changed(
        level=before.level - 1,
        xp=(kept.xp + lost.xp) // 2,
        max_hp=before.max_hp - loss,
        hp=max(1, before.hp - loss),
        hp_by_level=before.hp_by_level[:-1],
        memorized=within_slots(before.memorized, kept.spell_slots),
    )
    play.explain("bx.energy-drain", who=who, level=after.level, loss=loss, xp=after.xp)
    return after
