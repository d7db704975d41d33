"""The stats that a combatant keeps through a whole fight."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from arbitre.dice import parse
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE
from arbitre.rulesets.bx.characters.classes import CLASSES
from arbitre.rulesets.bx.characters.equip import refuse_forbidden_equipment
from arbitre.rulesets.bx.characters.equipment import WEAPONS, Equipment, Weapon
from arbitre.rulesets.bx.combat.attack_input import USUAL_DAMAGE, AttackInput, Circumstance
from arbitre.rulesets.bx.combat.attack_modifiers import not_under
from arbitre.rulesets.bx.combat.attacker import (
    UNARMED_DAMAGE,
    Attack,
    prepare_attack,
    refuse_impossible_attack,
    refuse_unfit_attacker,
)
from arbitre.rulesets.bx.combat.defense import Defense, Immunity
from arbitre.rulesets.bx.effects.creature import (
    Nature,
    form_of,
    hit_dice_rank,
    kinds_of_class,
    nature_of,
    nature_of_monster,
)
from arbitre.rulesets.bx.encounters.hit_dice import MONSTER_SAVES, read_hit_dice
from arbitre.rulesets.bx.fights.battle import Battle
from arbitre.rulesets.bx.fights.sides import LEAVING, Action, Combatant, Side
from arbitre.rulesets.bx.items.wearing import with_what_it_may_wield
from arbitre.rulesets.bx.monsters.attacks import AttackForm
from arbitre.rulesets.bx.monsters.monster import Monster
from arbitre.rulesets.bx.sheet import class_table
from arbitre.rulesets.bx.states import Deed, Standing, State, ban_on, refuse_unable, states_among

USUAL_SPEED = 36
DICE_FOR_A_BLOW = 4
_DICE_FOR_A_POWER = 60
_ANY_ATTACK = AttackInput(thac0=0)
# A combatant's `weaponBonus` and `silver` belong to the weapon in its hand, and to no other.
_PLAIN_WEAPON = {"weapon_bonus": 0, "silver": False}


class DamageDice(NamedTuple):
    """The damage of one attack: its dice text, and how many dice that takes."""

    text: str
    dice: int


def _damage_dice(text: str) -> DamageDice:
    return DamageDice(text, parse(text).fewest_dice)


class StartingHp(NamedTuple):
    """Hit points to start with: `bonus` alone when they are known."""

    bonus: int
    dice: int = 0
    sides: int = 0


@dataclass(frozen=True, slots=True)
class Stats:
    """What stays the same through a fight, for all the combatants of one kind."""

    attack: Attack
    damage_dice: tuple[DamageDice, ...]
    """One entry for each attack in a round."""
    slow: bool
    usual_action: Action
    """What it does when nothing else is declared."""
    defense: Defense
    nature: Nature
    weapon: Weapon | None
    initiative: int
    speed: int
    target: int | None
    starting_hp: StartingHp
    xp: int
    most_dice: int
    """The dice that it draws in a round at most, by its attacks or its spell."""


_WEAPON_FOR = {Action.MELEE: "melee", Action.WITHDRAW: "melee", Action.MISSILE: "missile"}


def _hit_dice(entry: Combatant) -> str | None:
    return entry.monster.hit_dice if entry.monster else entry.hit_dice


def _immunity(entry: Combatant) -> Immunity | None:
    return entry.immunity or (entry.monster.immunity if entry.monster else None)


def _weapon(entry: Combatant, side: Side) -> Weapon | None:
    """The one named, or else the first that suits: one that its class may not use only if there is no other."""
    if entry.weapon or entry.damage or not entry.character:
        return entry.weapon
    sheet, quality = entry.character, _WEAPON_FOR.get(entry.action) if entry.action else None
    if entry.action is None and ban_on(Deed.MISSILE, states_among(entry.circumstances)):
        quality = "melee"
    allowed = with_what_it_may_wield(sheet).worn()
    weapon = allowed.first_weapon(quality) or sheet.worn().first_weapon(quality)
    shoots = weapon and (quality == "missile" or "melee" not in WEAPONS[weapon].qualities)
    return Weapon.SLING if shoots and side.subduing and Weapon.SLING in allowed.weapons else weapon


def _as_single_attack(entry: Combatant, side: Side, battle: Battle) -> AttackInput:
    """A combatant's attack, as `attack` takes it. The combatant is valid, so this is not checked again."""
    weapon, facts = _weapon(entry, side), not_under(entry.conditions, entry.circumstances)
    if entry.silver:
        facts.append(Circumstance.SILVER_WEAPON)
    if _hit_dice(entry) and _immunity(entry) in (Immunity.NEEDS_MAGIC, Immunity.NEEDS_SILVER_OR_MAGIC):
        facts.append(Circumstance.INVULNERABLE)
    sheet = entry.character
    if sheet and not weapon:  # the attack owes nothing to the weapons carried
        items = tuple(each for each in sheet.items if not each.weapon)
        sheet = sheet.changed(equipment=sheet.equipment.changed(weapons=()), items=items)
    missile = entry.action is Action.MISSILE or (weapon and "melee" not in WEAPONS[weapon].qualities)
    blow = _ANY_ATTACK.model_copy(
        update={
            "thac0": entry.monster.attack_value() if entry.monster and entry.thac0 is None else entry.thac0,
            "hit_dice": _hit_dice(entry),
            "character_class": entry.character_class,
            "level": entry.level,
            "character": sheet,
            "method": battle.method,
            "modifier": entry.modifier,
            "damage": entry.damage[0] if entry.damage else USUAL_DAMAGE,
            "damage_modifier": entry.damage_modifier
            + (entry.monster.by_weapon if entry.monster and weapon else 0),
            "weapon": weapon,
            "variable_damage": battle.variable_damage,
            "weapon_bonus": entry.weapon_bonus,
            "missile": bool(missile),
            "range": entry.range if missile else None,
            "cover": entry.cover,
            "circumstances": tuple(facts),
            "mighty_monsters_harm": battle.mighty_monsters_harm,
        }
    )
    if blow.lacks_a_weapon() and not (entry.damage or missile):
        return blow.model_copy(update={"circumstances": (*facts, Circumstance.UNARMED)})
    return blow


def _speed(entry: Combatant) -> int:
    if entry.speed is not None:
        return entry.speed
    if entry.monster:
        return entry.monster.top_speed()
    return entry.character.speed if entry.character else USUAL_SPEED


def missile_of(monster: Monster) -> AttackForm | None:
    """The first of a monster's attacks that works from afar."""
    powers = [each.power.form for each in monster.alternatives if each.power]
    return next(iter([each.form for each in monster.all_attacks() if each.meters] + powers), None)


def range_of_shot(monster: Monster, form: AttackForm | None) -> int:
    """How far it throws or shoots in this form. 0: that is a blow, a power or a spray, and works in melee."""
    ranges = [each.meters for each in monster.all_attacks() if each.form is form is not AttackForm.SPRAY]
    return max(ranges) if ranges and all(ranges) else 0


def _refuse_the_impossible(entry: Combatant, blow: AttackInput, side: Side) -> None:
    """Refuse what a combatant may not wear, wield or declare."""
    states = states_among(entry.circumstances)
    if entry.action in LEAVING:
        moves = _speed(entry) or form_of((entry.character or entry).conditions)
        immobile = not moves and entry.action is not Action.WITHDRAW  # which then strikes where it stands
        refuse_unable(Deed.MOVE, [State.CORNERED] * side.cornered + [State.IMMOBILE] * immobile)
    if len(entry.damage) > 1 and not _hit_dice(entry):
        refuse_unable(Deed.MELEE, [State.ALREADY_ATTACKED])
    refuse_unfit_attacker(blow)
    if entry.character_class and entry.shield:
        refuse_forbidden_equipment(class_table(entry.character_class, None), Equipment(shield=True), ())
    if entry.action is Action.MISSILE and not (blow.weapon or entry.damage):
        if entry.character:
            raise ruleset.forbids("bx.round-actions", "nothing-to-shoot")
        if entry.monster and not missile_of(entry.monster):
            raise ruleset.forbids("bx.orders", "no-missile", who=entry.name or entry.monster.worded())
    if entry.action in _WEAPON_FOR:
        refuse_impossible_attack(blow)
    if entry.spell and entry.action in (None, Action.CAST, Action.WITHDRAW):
        refuse_unable(Deed.CAST, states)


def _defense(entry: Combatant, weapon: Weapon | None) -> Defense:
    sheet, armor_class = entry.character, entry.armor_class or 0
    shield = max(0, sheet.worn().shield_worth()) if sheet else int(entry.shield)
    if entry.monster and entry.armor_class is None:
        armor_class = entry.monster.armor_class or 0
    if sheet and entry.armor_class is None:
        armor_class, shield = sheet.armor_class_with(weapon), shield - sheet.worn().shield_lost_to(weapon)
    exhausted = Circumstance.EXHAUSTED in not_under((sheet or entry).conditions, entry.circumstances)
    return Defense(armor_class, shield, _immunity(entry), exhausted=exhausted)


def _nature(entry: Combatant) -> Nature:
    if entry.character:
        return nature_of(entry.character)
    if entry.monster:
        nature = nature_of_monster(entry.monster)
    elif entry.hit_dice:
        nature = Nature(hit_dice_rank(entry.hit_dice), frozenset(), read_hit_dice(entry.hit_dice).saves())
    else:
        table, level = class_table(entry.character_class, None), entry.level or 1
        return Nature(level, kinds_of_class(entry.character_class, table), table.at(level).saves)
    return nature if entry.save_as is None else nature._replace(saves=MONSTER_SAVES[entry.save_as])


def _worth(entry: Combatant) -> int:
    if entry.monster:
        return entry.monster.worth()
    return read_hit_dice(entry.hit_dice).xp() if entry.hit_dice else 0


def _dice_for_powers(entry: Combatant) -> int:
    """A generous count of the dice that a named monster's attacks, or spells in memory, add to a round."""
    if entry.monster:
        blows = sum(each.count * (1 + len(each.riders)) for each in entry.monster.attacks)
        return DICE_FOR_A_BLOW * blows + _DICE_FOR_A_POWER * len(
            entry.monster.alternatives + entry.monster.powers
        )
    memory = entry.character.memorized if entry.character else entry.spells
    return _DICE_FOR_A_POWER * any(each.effects for each in memory)


def _usual_action(entry: Combatant, attack: Attack) -> Action:
    if ban_on(Deed.MISSILE if attack.missile else Deed.MELEE, states_among(entry.circumstances)):
        return Action.WAIT
    return Action.MISSILE if attack.missile else Action.MELEE


def _may_get_up(entry: Combatant) -> bool:
    """Whether one who is out of the fight has been raised, or is held down by a condition that may end."""
    held = entry.disabled_by or (entry.character or entry).conditions
    return entry.standing is Standing.DEAD or (entry.standing is Standing.DISABLED and bool(held))


def stats_of(entry: Combatant, side: Side, battle: Battle, *, checked: bool = True) -> Stats:
    """Work out a combatant's stats. One who fights, or may again, is refused what is not open to it."""
    sheet, spell, blow, hp = (
        entry.character,
        entry.spell,
        _as_single_attack(entry, side, battle),
        _starting_hp(entry),
    )
    if checked and (hp.dice or hp.bonus) and (entry.standing is Standing.FIGHTING or _may_get_up(entry)):
        _refuse_the_impossible(entry, blow, side)
    attack, defense = prepare_attack(blow), _defense(entry, blow.weapon)
    damage_dice = tuple(map(_damage_dice, entry.damage or (attack.damage,)))
    spell_dice = spell.targets + _damage_dice(spell.damage or "0").dice if spell else 0
    return Stats(
        attack=attack,
        damage_dice=damage_dice,
        slow=blow.weapon is not None and "slow" in WEAPONS[blow.weapon].qualities,
        usual_action=_usual_action(entry, attack),
        defense=defense,
        nature=_nature(entry),
        weapon=blow.weapon,
        initiative=entry.initiative_modifier
        + (ABILITY_TABLE[sheet.abilities.dexterity].minor_modifier if sheet else 0),
        speed=_speed(entry),
        target=entry.target,
        starting_hp=hp,
        xp=_worth(entry),
        most_dice=max(spell_dice, sum(1 + each.dice for each in damage_dice)) + _dice_for_powers(entry),
    )


def _starting_hp(entry: Combatant) -> StartingHp:
    if entry.character:
        return StartingHp(entry.character.hp)
    if entry.hp is not None or entry.standing is Standing.DEAD:
        return StartingHp(entry.hp or 0)
    if full := entry.max_hp or (entry.monster and entry.monster.hp):
        return StartingHp(full)
    if hit_dice := _hit_dice(entry):
        return StartingHp(*read_hit_dice(hit_dice).hit_point_roll())
    table = class_table(entry.character_class, None)
    lines = table.levels[: entry.level]
    flat = sum(line.flat_hit_points for line in lines)
    return StartingHp(flat, sum(line.rolls_hit_die for line in lines), table.hit_die)


class Kit:
    """A combatant's stats with each weapon that it may turn to, worked out when first needed."""

    def __init__(self, entry: Combatant, side: Side, battle: Battle) -> None:
        self.entry, self.side, self.battle = entry, side, battle
        self.usual = stats_of(entry, side, battle)
        self._others: dict[tuple[Action, Weapon | None], Stats] = {}
        sheet = entry.character
        withdraws = sheet is not None and entry.action is Action.WITHDRAW
        self.after_withdrawing: Kit = Kit(entry.changed(action=None), side, battle) if withdraws else self
        """A character draws a melee weapon to withdraw, and then goes back to its usual one."""
        listed = CLASSES[entry.character_class] if entry.character_class else None
        self.table = sheet.class_table() if sheet else listed
        self.magic = self.table.magic if self.table else None
        carried = sheet.worn().weapons if sheet and not entry.damage else ()
        self.weapons = (entry.weapon, *carried) if entry.weapon else carried
        banned = ban_on(Deed.MISSILE, states_among(entry.circumstances))
        self.bows = () if banned else tuple(filter(self._is_a_bow, self.weapons))
        """The weapons that it may shoot, and that it does not lose by it."""

    def _is_a_bow(self, weapon: Weapon) -> bool:
        shot = "melee" not in WEAPONS[weapon].qualities and "splash" not in WEAPONS[weapon].qualities
        return shot and (not self.table or self.table.wields(weapon))

    def missile_for(self, meters: float) -> Weapon | None:
        """The first weapon that reaches so far indoors, or else the one that comes nearest. Bows first, flasks last."""
        if self.side.subduing and Weapon.SLING in self.bows and self.entry.weapon not in self.bows:
            return Weapon.SLING  # the only blunt missile

        def merit(weapon: Weapon) -> tuple[bool, bool, bool, float]:
            figures, allowed = WEAPONS[weapon], not self.table or self.table.wields(weapon)
            return (
                weapon in self.bows,
                "splash" not in figures.qualities,
                allowed,
                min(meters, figures.reach[-1]),
            )

        return max((each for each in self.weapons if WEAPONS[each].reach), key=merit, default=None)

    def stats(self, action: Action, weapon: Weapon | None = None) -> Stats:
        """Its stats for MELEE or MISSILE. Refuses an attack that is not open to it."""
        if (action, weapon) not in self._others:
            entry = self.entry
            changes: dict[str, object] = {"action": action, "spell": None, "standing": Standing.FIGHTING}
            unsuited = entry.weapon and _WEAPON_FOR[action] not in WEAPONS[entry.weapon].qualities
            if weapon:
                changes |= {"weapon": weapon, "damage": ()}
            elif entry.character and (unsuited or not entry.weapon):
                changes |= {"weapon": None, "character": with_what_it_may_wield(entry.character)}
            elif unsuited and action is Action.MELEE:
                changes |= {"weapon": None, "damage": (UNARMED_DAMAGE,)}
            # Any class may throw a flask.
            flask = weapon is not None and "splash" in WEAPONS[weapon].qualities
            armed = entry.model_copy(update=changes)
            if _weapon(armed, self.side) is not self.usual.weapon and (flask or self.usual.weapon):
                armed = armed.model_copy(update=_PLAIN_WEAPON)
            self._others[action, weapon] = stats_of(armed, self.side, self.battle, checked=not flask)
        return self._others[action, weapon]

    @cached_property
    def without_its_weapon(self) -> "Kit":
        """For a monster's rocks, claws and bites: a weapon that it usually wields keeps the bonus and the silver."""
        entry = self.entry
        armed = entry.monster and any(each.form is AttackForm.WEAPON for each in entry.monster.attacks)
        if not (armed and (entry.weapon_bonus or entry.silver)):
            return self
        return Kit(entry.model_copy(update=_PLAIN_WEAPON | {"action": None}), self.side, self.battle)

    @cached_property
    def touch(self) -> Attack:
        """Its attack with a bare hand, which owes nothing to any weapon."""
        blow = _as_single_attack(self.entry, self.side, self.battle)
        bare = {"weapon": None, "weapon_bonus": 0, "missile": False, "range": None}
        facts = (*blow.circumstances, Circumstance.UNARMED)
        return prepare_attack(blow.model_copy(update=bare | {"circumstances": facts}))
