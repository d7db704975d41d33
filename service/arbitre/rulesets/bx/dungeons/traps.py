"""Setting off a trap, and the book's twelve examples."""

from dataclasses import dataclass
from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Duration, Input, Play, Result, TimeUnit
from arbitre.engine.checks import at_most_one, exactly_when, only
from arbitre.rulesets.bx.adventuring.falling import FallMeters, falling_damage
from arbitre.rulesets.bx.adventuring.protections import Threat, is_magical, is_sure, left_by_form
from arbitre.rulesets.bx.adventuring.saving_throws import SAVE_RULES, Saver, explain_death, roll_save
from arbitre.rulesets.bx.adventuring.time import ROUNDS_PER_TURN
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import ArmorClass, Thac0
from arbitre.rulesets.bx.characters.classes import SaveCategory
from arbitre.rulesets.bx.combat.attack_matrix import hits, matrix_needs
from arbitre.rulesets.bx.combat.defense import armor_class_under
from arbitre.rulesets.bx.effects.afflictions import afflict
from arbitre.rulesets.bx.effects.conditions import Condition, ConditionKind, Element
from arbitre.rulesets.bx.effects.creature import Harm, creature_of, form_of
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed

TRIGGER_CHANCE = 2


class Trap(Choice):
    """The six room traps, then the six treasure traps."""

    FALLING_BLOCK = auto()
    POISON_GAS = auto()
    MIST = auto()
    PIT = auto()
    SCYTHE = auto()
    SLIDE = auto()
    DARTS = auto()
    FLASH_OF_LIGHT = auto()
    HIDDEN_MONSTER = auto()
    ILLUSION = auto()
    SPRAY = auto()
    POISON_NEEDLE = auto()


ROOM_TRAPS, TREASURE_TRAPS = tuple(Trap)[:6], tuple(Trap)[6:]
TRAP_SAVES = {
    Trap.FALLING_BLOCK: SaveCategory.PARALYSIS,
    Trap.POISON_GAS: SaveCategory.DEATH,
    Trap.FLASH_OF_LIGHT: SaveCategory.SPELLS,
    Trap.POISON_NEEDLE: SaveCategory.DEATH,
}
TRAP_DURATIONS = {
    Trap.FLASH_OF_LIGHT: (8, TimeUnit.TURNS, "blinded"),
    Trap.ILLUSION: (4, TimeUnit.TURNS, "illusion"),
    Trap.SPRAY: (6, TimeUnit.HOURS, "scented"),
}


class SpringTrapInput(Input):
    """Characters doing whatever sets a trap off."""

    trap: Trap | None = None
    """One of the book's examples. Absent: only the trigger is rolled."""
    attempts: Annotated[int, Field(ge=1, le=50)] = 1
    """How many times the trigger is tried, as by characters in single file."""
    sprung: bool = False
    """Whether the trap has already gone off, so that only its effect is rolled."""
    wary_monster: bool = False
    """Whether a monster that knows the trap is passing, at no risk."""
    victim: Saver | None = None
    """Who saves. Required for the block, the gas, the flash and the needle."""
    fall_meters: FallMeters | None = None
    """The depth of a PIT."""
    thac0: Thac0 | None = None
    """The THAC0 that the referee gives a SCYTHE."""
    armor_class: ArmorClass | None = None
    """The descending armour class that the SCYTHE swings at."""
    character: Character | None = None
    """The victim's sheet, whatever the trap. It stands for `victim` and `armorClass`."""

    @model_validator(mode="after")
    def _trap_has_what_it_needs(self) -> Self:
        at_most_one(self, "sprung", "wary_monster", "attempts")
        only(self, self.trap, "with trap", "character")
        only(self, not self.character, "without character", "victim", "armor_class")
        saves = self.trap in TRAP_SAVES and not self.character
        exactly_when(self, saves, "for a trap that allows a save", "victim")
        exactly_when(self, self.trap is Trap.PIT, "for a PIT", "fall_meters")
        exactly_when(self, self.trap is Trap.SCYTHE, "for a SCYTHE", "thac0")
        exactly_when(self, self.trap is Trap.SCYTHE and not self.character, "for a SCYTHE", "armor_class")
        return self


class SpringTrapResult(Result):
    """What the trap does."""

    sprung: bool
    """Whether it goes off."""
    sprung_on: int | None
    """The attempt that set it off, from 1."""
    avoided: bool
    """Whether a save or a miss spared the victim."""
    damage: int
    """The damage dealt."""
    dies: bool
    """Whether poison kills."""
    duration: Duration | None
    """How long the blindness lasts, or the swoon after a seeming death, or the doubled wandering chance."""
    character: Character | None = None
    """The victim's sheet, if one was given, with the harm done."""


@dataclass(slots=True)
class _Harm:
    avoided: bool = False
    damage: int = 0
    dies: bool = False
    duration: Duration | None = None


def _armor_class(sheet: Character) -> int:
    form = form_of(sheet.conditions)
    plain = sheet.armor_class if form is None or form.armor_class is None else form.armor_class
    return armor_class_under(
        plain, sheet.conditions, missile=False, rings=0 if form else sheet.magic_protection()
    )


def _avoids(trap: Trap, scene: SpringTrapInput, play: Play) -> bool:
    sheet = scene.character
    victim = Saver(character=sheet) if sheet and trap in TRAP_SAVES else scene.victim
    armor_class = _armor_class(sheet) if sheet else scene.armor_class
    if victim:
        category = TRAP_SAVES[trap]
        target = victim.target_against(category, play)
        element = Element.GAS if trap is Trap.POISON_GAS else None
        threat = Threat(category, is_magical(category, None), element, poison=category is SaveCategory.DEATH)
        bonus, sure = victim.bonus(threat, play), is_sure(victim.character, threat, play)
        return roll_save(target, bonus, play, threat=threat, sure=sure).success
    if sheet and trap is Trap.DARTS and creature_of(sheet).has(ConditionKind.MISSILE_PROOF):
        play.explain("bx.treasure-traps", "missile-proof")
        return True
    if sheet and trap is Trap.SCYTHE and creature_of(sheet).helpless():
        play.explain("bx.helpless-target")
        return False
    if scene.thac0 is not None and armor_class is not None:
        face = play.die(20, "attack")
        hit = hits(face, 0, matrix_needs(scene.thac0, armor_class))
        play.explain("bx.attack-roll", face=face, modifier=0, total=face, hit=hit)
        return not hit
    return False


def _harm(trap: Trap, scene: SpringTrapInput, play: Play) -> _Harm:
    rule = "bx.room-traps" if trap in ROOM_TRAPS else "bx.treasure-traps"
    play.explain(rule, trap=trap)
    if _avoids(trap, scene, play):
        return _Harm(avoided=True)
    if trap in TRAP_DURATIONS:
        sides, unit, effect = TRAP_DURATIONS[trap]
        duration = Duration(amount=int(play.die(sides, "duration")), unit=unit)
        play.explain("bx.treasure-traps", effect, duration=duration)
        return _Harm(duration=duration)
    match trap:
        case Trap.FALLING_BLOCK:
            return _Harm(damage=play.die(10, "damage"))
        case Trap.SCYTHE:
            return _Harm(damage=play.die(8, "damage"))
        case Trap.PIT:
            return _Harm(damage=falling_damage(scene.fall_meters or 0, play))
        case Trap.DARTS:
            return _Harm(damage=play.sum(int(play.die(6, "darts")), 4, "damage"))
    return _Harm(dies=trap in (Trap.POISON_GAS, Trap.POISON_NEEDLE))


def _harmed(sheet: Character, trap: Trap | None, harm: _Harm, play: Play) -> Character:
    if trap is Trap.FLASH_OF_LIGHT and harm.duration:
        victim, rounds = creature_of(sheet), harm.duration.amount * ROUNDS_PER_TURN
        afflict(victim, Condition(kind=ConditionKind.BLIND, cause="Flash of light", rounds=rounds), play)
        return victim.as_sheet()
    return sheet.killed(by_poison=True) if harm.dies else sheet.wounded(int(harm.damage))


def _trigger(scene: SpringTrapInput, play: Play) -> int | None:
    if scene.wary_monster:
        play.explain("bx.trap-trigger", "monster")
        return None
    for attempt in range(1, scene.attempts + 1):
        roll = play.die(6, "trap")
        sprung = roll <= TRIGGER_CHANCE
        play.explain("bx.trap-trigger", roll=roll, sprung=sprung)
        if sprung:
            return attempt
    return None


@ruleset.operation(
    rules=ruleset.rule_ids(
        "trap-trigger room-traps treasure-traps falling attack-roll helpless-target", SAVE_RULES
    ),
    example=SpringTrapInput(trap=Trap.PIT, fall_meters=6, attempts=3),
)
def spring_trap(scene: SpringTrapInput, play: Play) -> SpringTrapResult:
    """See whether a trap goes off, and what it does.

    Draws a d6 for each attempt until it goes off; then the save or attack, if any; then damage or duration.
    """
    sheet = scene.victim.character if scene.victim else scene.character
    if sheet:
        refuse_unless_able(sheet, Deed.LIVE)
    leave_to_referee([sheet], play)
    attempt = 1 if scene.sprung else _trigger(scene, play)
    harm = _harm(scene.trap, scene, play) if attempt and scene.trap else _Harm()
    if sheet and harm.damage:
        harm.damage = left_by_form(sheet, harm.damage, Harm(), play)
    sheet = sheet and _harmed(sheet, scene.trap, harm, play)
    explain_death(sheet, play)
    if attempt is None:
        play.conclude("trap-quiet")
    else:
        play.conclude("trap", avoided=harm.avoided, dies=harm.dies, damage=harm.damage)
    return SpringTrapResult(
        sprung=attempt is not None,
        sprung_on=attempt,
        avoided=harm.avoided,
        damage=harm.damage,
        dies=harm.dies,
        duration=harm.duration,
        character=sheet,
    )


ruleset.table(
    "traps",
    rules=["bx.room-traps", "bx.treasure-traps"],
    columns=["number", "roomTrap", "treasureTrap"],
    rows=[[number, *pair] for number, pair in enumerate(zip(ROOM_TRAPS, TREASURE_TRAPS, strict=True), 1)],
)
