"""Turn the sides of a fight into the running state that its rounds change, and back."""

from dataclasses import dataclass

from arbitre.engine import Phrase, Play
from arbitre.rulesets.bx.abilities import WORTH
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.classes import Saves
from arbitre.rulesets.bx.equipment import WEAPONS, Weapon
from arbitre.rulesets.bx.hit_dice import MONSTER_SAVES, read_hit_dice
from arbitre.rulesets.bx.sheet import class_table
from arbitre.rulesets.bx.sides import Action, Battle, BattleSpell, Combatant, Side, Standing
from arbitre.rulesets.bx.strike import MIGHTY_HIT_DICE, USUAL_DAMAGE, Immunity

USUAL_SPEED = 36


@dataclass(frozen=True, slots=True)
class Arms:
    """How a combatant attacks."""

    missile: bool
    thac0: int
    to_hit: int
    to_damage: int
    dice: tuple[str, ...]
    slow: bool
    silver: bool
    magical: bool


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


@dataclass(slots=True, eq=False)
class Fighter:
    """One creature, as the fight goes."""

    entry: Combatant
    profile: Profile
    side: int
    place: int
    label: str | Phrase
    hp: int
    bruises: int
    standing: Standing
    action: Action
    spell: BattleSpell | None
    disturbed: bool = False

    def usual_action(self) -> Action:
        """What it does when it has declared nothing else."""
        return Action.MISSILE if self.profile.arms.missile else Action.MELEE


@dataclass(slots=True, eq=False)
class Force:
    """One side, as the fight goes."""

    entry: Side
    fighters: list[Fighter]
    checks_passed: int
    first_death_checked: bool
    half_checked: bool

    def fighting(self) -> list[Fighter]:
        """Those still in the fight, front rank first."""
        return [fighter for fighter in self.fighters if fighter.standing is Standing.FIGHTING]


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
        dice=entry.damage or (dice,),
        slow="slow" in qualities,
        silver=entry.silver or weapon is Weapon.SILVER_DAGGER,
        magical=entry.weapon_bonus != 0 or (mighty and battle.mighty_monsters_harm),
    )


def _profile(entry: Combatant, battle: Battle) -> Profile:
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
    return Profile(
        arms=_arms(entry, thac0, battle),
        armor_class=sheet.armor_class if sheet and entry.armor_class is None else entry.armor_class or 0,
        shield=max(0, sheet.equipment.shield_worth()) if sheet else int(entry.shield),
        saves=saves,
        against_magic=WORTH[sheet.abilities.wisdom].modifier if sheet else 0,
        initiative=entry.initiative_modifier
        + (WORTH[sheet.abilities.dexterity].minor_modifier if sheet else 0),
        speed=(sheet.speed if sheet else USUAL_SPEED) if entry.speed is None else entry.speed,
    )


def _hit_points(entry: Combatant, label: str | Phrase, play: Play) -> int:
    if entry.character:
        return entry.character.hp
    if entry.hp is not None or entry.standing is Standing.DEAD:
        return entry.hp or 0
    if entry.hit_dice:
        hp = read_hit_dice(entry.hit_dice).roll_hp(play)
        play.explain("bx.monster-hit-points", "named", who=label, hp=hp)
    else:
        table = class_table(entry.character_class, None)
        lines = table.levels[: entry.level]
        hp = play.sum(sum(line.rolls_hit_die for line in lines), table.hit_die, "hit-points")
        hp += sum(line.flat_hit_points for line in lines)
        play.explain("bx.starting-hit-points", "named", who=label, hp=hp)
    return hp


def _label(entry: Combatant, side: int, place: int, copy: int) -> str | Phrase:
    name = entry.name or (entry.character.name if entry.character else None)
    if name is None:
        return Phrase("monster" if side else "adventurer", number=place + 1)
    return f"{name[:76]} {copy}" if entry.count > 1 else name


def muster(battle: Battle, play: Play) -> tuple[Force, Force]:
    """Check both sides, then roll the hit points that are not given."""
    sides = (battle.party, battle.monsters)
    profiles = [[_profile(entry, battle) for entry in side.combatants] for side in sides]
    for side in sides:
        if side.cornered and any(
            entry.action in (Action.WITHDRAW, Action.RETREAT) for entry in side.combatants
        ):
            raise ruleset.forbids("bx.fighting-withdrawal")
    forces = []
    for index, side in enumerate(sides):
        fighters: list[Fighter] = []
        for entry, profile in zip(side.combatants, profiles[index], strict=True):
            for copy in range(1, entry.count + 1):
                label = _label(entry, index, len(fighters), copy)
                hp = _hit_points(entry, label, play)
                fighter = Fighter(
                    entry, profile, index, len(fighters), label, hp, entry.subdual_damage, entry.standing,
                    Action.WAIT, entry.spell,
                )  # fmt: skip
                fighter.action = entry.action or (Action.CAST if entry.spell else fighter.usual_action())
                if fighter.standing is Standing.FIGHTING and hp <= fighter.bruises:
                    fighter.standing = Standing.SUBDUED if hp else Standing.DEAD
                fighters.append(fighter)
        play.spend(15 * len(side.combatants))
        forces.append(Force(side, fighters, side.checks_passed, side.first_death_checked, side.half_checked))
    return forces[0], forces[1]


def stand_down(force: Force, play: Play) -> Side:
    """The side as a caller sends it into the next round."""
    combatants = []
    for fighter in force.fighters:
        entry, hp = fighter.entry, int(fighter.hp)
        keeps_at_it = entry.action in (Action.MELEE, Action.MISSILE) or fighter.action is entry.action
        combatants.append(
            entry.changed(
                name=fighter.label if isinstance(fighter.label, str) else None,
                count=1,
                character=entry.character and entry.character.changed(hp=hp),
                hp=None if entry.character else hp,
                action=entry.action if keeps_at_it else None,
                spell=fighter.spell,
                subdual_damage=min(hp, int(fighter.bruises)),
                standing=fighter.standing,
            )
        )
    play.spend(40 * len(combatants))
    return force.entry.changed(
        combatants=tuple(combatants),
        checks_passed=force.checks_passed,
        first_death_checked=force.first_death_checked,
        half_checked=force.half_checked,
        surprised=False,
    )
