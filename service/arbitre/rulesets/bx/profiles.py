"""Work out the figures that a combatant keeps through a whole fight."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from arbitre.dice import parse
from arbitre.engine import Play
from arbitre.rulesets.bx.abilities import WORTH
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.classes import Saves
from arbitre.rulesets.bx.equipment import WEAPONS, Weapon
from arbitre.rulesets.bx.hit_dice import MONSTER_SAVES, read_hit_dice
from arbitre.rulesets.bx.sheet import class_table
from arbitre.rulesets.bx.sides import Action, Battle, Combatant, Standing
from arbitre.rulesets.bx.strike import MIGHTY_HIT_DICE, USUAL_DAMAGE, Immunity

USUAL_SPEED = 36
_PLAIN_DICE = re.compile(r"([1-9]?)d([2-9]|[1-9][0-9])([+-][1-9][0-9]?)?")


class Blow(NamedTuple):
    """The damage of one attack. Plain dice, which have `sides`, are rolled without reading the text again."""

    text: str
    dice: int
    sides: int = 0
    bonus: int = 0

    def roll(self, play: Play) -> int:
        """Roll it."""
        if not self.sides:
            return play.roll(self.text, "damage")
        if self.dice == 1:
            return play.die(self.sides, "damage") + self.bonus
        return play.sum(self.dice, self.sides, "damage") + self.bonus


def _blow(text: str) -> Blow:
    if plain := _PLAIN_DICE.fullmatch(text):
        return Blow(text, int(plain[1] or 1), int(plain[2]), int(plain[3] or 0))
    return Blow(text, parse(text).fewest_dice)


@dataclass(frozen=True, slots=True)
class Arms:
    """How a combatant attacks."""

    missile: bool
    thac0: int
    to_hit: int
    to_damage: int
    blows: tuple[Blow, ...]
    slow: bool
    two_handed: bool
    can_subdue: bool
    silver: bool
    magical: bool

    def usual_action(self) -> Action:
        """What their bearer does when nothing else is declared."""
        return Action.MISSILE if self.missile else Action.MELEE


class Vitality(NamedTuple):
    """Hit points to start with: `bonus` alone when they are known."""

    bonus: int
    dice: int = 0
    sides: int = 0


@dataclass(frozen=True, slots=True)
class Profile:
    """What stays the same through a fight, for all the combatants of one kind."""

    arms: Arms
    armor_class: int
    shield: int
    saves: Saves
    against_magic: int
    initiative: int
    speed: int
    immunity: Immunity | None
    target: int | None
    vitality: Vitality
    xp: int
    most_dice: int
    """The dice that it draws in a round at most, by its attacks or its spell."""
    after_withdrawing: "Profile | None"
    """The figures of a sheet that drew a melee weapon to withdraw, once it is back to its usual one."""


def _weapon(entry: Combatant) -> Weapon | None:
    if entry.weapon or entry.damage or not entry.character:
        return entry.weapon
    carried = entry.character.equipment.weapons
    if entry.action in (Action.MELEE, Action.WITHDRAW, Action.MISSILE):
        needed = "missile" if entry.action is Action.MISSILE else "melee"
        carried = tuple(weapon for weapon in carried if needed in WEAPONS[weapon].qualities)
    return carried[0] if carried else None


def _arms(entry: Combatant, thac0: int, battle: Battle) -> Arms:
    weapon, sheet = _weapon(entry), entry.character
    qualities = WEAPONS[weapon].qualities if weapon else ("melee",)
    missile = entry.action is Action.MISSILE or "melee" not in qualities
    dice = WEAPONS[weapon].damage if weapon and battle.variable_damage else USUAL_DAMAGE
    if sheet and not weapon and not entry.damage:
        if missile:
            raise ruleset.forbids("bx.round-actions", "nothing-to-shoot")
        dice = "1d2"
    strength = WORTH[sheet.abilities.strength].modifier if sheet and not missile else 0
    aim = WORTH[sheet.abilities.dexterity].modifier if sheet and missile else 0
    monster = read_hit_dice(entry.hit_dice) if entry.hit_dice else None
    uncanny = entry.immunity in (Immunity.NEEDS_MAGIC, Immunity.NEEDS_SILVER_OR_MAGIC)
    mighty = monster is not None and (uncanny or monster.dice >= MIGHTY_HIT_DICE)
    return Arms(
        missile=missile,
        thac0=thac0 if entry.thac0 is None else entry.thac0,
        to_hit=entry.modifier + entry.weapon_bonus + strength + aim,
        to_damage=entry.damage_modifier + entry.weapon_bonus + strength,
        blows=tuple(map(_blow, entry.damage or (dice,))),
        slow="slow" in qualities,
        two_handed="two_handed" in qualities,
        can_subdue=not missile or "blunt" in qualities,
        silver=entry.silver or weapon is Weapon.SILVER_DAGGER,
        magical=entry.weapon_bonus != 0 or (mighty and battle.mighty_monsters_harm),
    )


def profile_of(entry: Combatant, battle: Battle) -> Profile:
    """Read a combatant's figures, and refuse a way of attacking that is not open to it."""
    sheet = entry.character
    if entry.hit_dice:
        monster = read_hit_dice(entry.hit_dice)
        thac0, saves = (
            monster.thac0(),
            monster.saves() if entry.save_as is None else MONSTER_SAVES[entry.save_as],
        )
    else:
        table = sheet.class_table() if sheet else class_table(entry.character_class, None)
        line = table.at(sheet.level if sheet else entry.level or 1)
        thac0, saves = line.thac0, line.saves
        if len(entry.damage) > 1:
            raise ruleset.forbids("bx.round-actions", "again")
        if (weapon := _weapon(entry)) and not table.wields(weapon):
            raise ruleset.forbids("bx.class-eligibility", "item", item=weapon)
    arms, spell = _arms(entry, thac0, battle), entry.spell
    spell_dice = spell.targets + _blow(spell.damage or "0").dice if spell else 0
    shield = max(0, sheet.equipment.shield_worth()) if sheet else int(entry.shield)
    armor_class = entry.armor_class or 0
    if sheet and entry.armor_class is None:
        slung = shield if arms.two_handed else 0
        armor_class, shield = sheet.armor_class + slung, shield - slung
    withdraws = sheet is not None and entry.action is Action.WITHDRAW
    return Profile(
        arms=arms,
        armor_class=armor_class,
        shield=shield,
        saves=saves,
        against_magic=WORTH[sheet.abilities.wisdom].modifier if sheet else 0,
        initiative=entry.initiative_modifier
        + (WORTH[sheet.abilities.dexterity].minor_modifier if sheet else 0),
        speed=(sheet.speed if sheet else USUAL_SPEED) if entry.speed is None else entry.speed,
        immunity=entry.immunity,
        target=entry.target,
        vitality=_vitality(entry),
        xp=read_hit_dice(entry.hit_dice).xp() if entry.hit_dice else 0,
        most_dice=max(spell_dice, sum(1 + blow.dice for blow in arms.blows)),
        after_withdrawing=profile_of(entry.changed(action=None), battle) if withdraws else None,
    )


def _vitality(entry: Combatant) -> Vitality:
    if entry.character:
        return Vitality(entry.character.hp)
    if entry.hp is not None or entry.standing is Standing.DEAD:
        return Vitality(entry.hp or 0)
    if entry.hit_dice:
        return Vitality(*read_hit_dice(entry.hit_dice).hit_point_roll())
    table = class_table(entry.character_class, None)
    lines = table.levels[: entry.level]
    flat = sum(line.flat_hit_points for line in lines)
    return Vitality(flat, sum(line.rolls_hit_die for line in lines), table.hit_die)
