"""The two sides of a fight, in the shape that goes into a round and comes back from it."""

from collections.abc import Iterable
from enum import auto
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from arbitre.engine import Choice, Input, Name, Notation
from arbitre.engine.checks import at_most_one, distinct, exactly_one, only, required, together
from arbitre.errors import BadInput
from arbitre.rulesets.bx.bounds import (
    ArmorClass,
    Enchantment,
    HitPoints,
    Level,
    LivingHitPoints,
    Modifier,
    Speed,
    Thac0,
)
from arbitre.rulesets.bx.characters.classes import CLASSES, Class, SaveCategory
from arbitre.rulesets.bx.characters.equipment import WEAPONS, Weapon
from arbitre.rulesets.bx.combat.attack_input import Circumstance, Range
from arbitre.rulesets.bx.combat.defense import Immunity
from arbitre.rulesets.bx.combat.morale import ChecksPassed, MoraleModifier, MoraleScore
from arbitre.rulesets.bx.effects.conditions import DISABLING, ConditionKind, Conditions
from arbitre.rulesets.bx.encounters.dungeon_evasion import ROUNDS_TO_EXHAUSTION
from arbitre.rulesets.bx.encounters.hit_dice import MOST_HIT_DICE, PrintedHitDice
from arbitre.rulesets.bx.magic.spells import Spell, Spells
from arbitre.rulesets.bx.monsters.attacks import Eyes
from arbitre.rulesets.bx.monsters.monster import Monster, MonsterState
from arbitre.rulesets.bx.sheet import Character
from arbitre.rulesets.bx.states import Standing

LARGEST_SIDE = 60
FARTHEST = 10_000
LASTING = (
    Circumstance.BLIND,
    Circumstance.MISSED_DUNGEON_REST,
    Circumstance.MISSED_TRAVEL_REST,
    Circumstance.EXHAUSTED,
    Circumstance.DISFAVORED,
    Circumstance.UNSTABLE_FOOTING,
    Circumstance.UNDERWATER,
    Circumstance.HALFLING_AIM,
)


class Action(Choice):
    """What a combatant does in a round."""

    MELEE = auto()
    """Strike, after closing in if need be."""
    MISSILE = auto()
    """Shoot or throw a weapon."""
    CAST = auto()
    WITHDRAW = auto()
    """Back away at half speed, and still strike."""
    RETREAT = auto()
    """Leave the fight at the end of the round. In an order, or where the fight has `meters`, it is FLEE."""
    WAIT = auto()
    """Do nothing. Those who WAIT let a fleeing foe go."""
    FLEE = auto()
    """Run until clear of pursuit, or until another order."""
    CLOSE = auto()
    """Move toward the foe, without striking."""
    TURN_UNDEAD = auto()
    USE_ITEM = auto()
    THROW_OIL = auto()
    THROW_HOLY_WATER = auto()
    WAKE = auto()
    """Shake a sleeping friend awake."""


RUNNING = (Action.RETREAT, Action.FLEE)
LEAVING = (Action.WITHDRAW, *RUNNING)
ORDERS_ONLY = frozenset(list(Action)[list(Action).index(Action.CLOSE) :])


class BattleSpell(Input):
    """A spell, by `id` or by its effect. With no `id`, no damage and no `disables`, the referee rules."""

    id: Name | None = None
    """A spell of the compendium or of the caster's memory, by name. Other fields given override it."""
    damage: Notation | None = None
    """Its damage, rolled once for all targets."""
    disables: bool = False
    """Whether it puts its targets out of the fight, as sleep or a charm would."""
    save: SaveCategory | None = None
    """The save that halves its damage and negates the rest. Absent: none."""
    targets: Annotated[int, Field(ge=1, le=LARGEST_SIDE)] = 1
    """How many foes it strikes, in order from the caster's target."""

    @model_validator(mode="after")
    def _a_named_spell_has_its_own_conditions(self) -> Self:
        at_most_one(self, "id", "disables")
        return self


class Combatant(Input):
    """A monster or adventurer, or several alike. Give one of `monster`, `character`, `hitDice`, or class and level."""

    name: Name | None = None
    """What to call it."""
    count: Annotated[int, Field(ge=1, le=LARGEST_SIDE)] = 1
    """How many there are. They come back from a round one by one."""
    monster: Monster | None = None
    """A monster, such as `{"id": "ghoul"}`, which gives every figure and power."""
    hit_dice: PrintedHitDice | None = None
    """A monster's hit dice, as printed: `2`, `3+1**`, `1-1 (3hp)`, `½`, `1hp`, or `NH` for a normal human."""
    character_class: Class | None = None
    """The class of an adventurer who has no sheet."""
    level: Level | None = None
    """The level in that class."""
    character: Character | None = None
    """A sheet, which gives hit points, armour class, modifiers, saves and the weapon in hand."""
    hp: HitPoints | None = None
    """Hit points left, without a sheet. Absent: they are rolled."""
    max_hp: LivingHitPoints | None = None
    """Hit points when unhurt, without a sheet. Absent, or below `hp`: it is unhurt."""
    armor_class: ArmorClass | None = None
    """Descending armour class, whatever the method. Required without a sheet or a `monster`."""
    shield: bool = False
    """Without a sheet: whether one point of it comes from a shield."""
    thac0: Thac0 | None = None
    """A THAC0 other than the one that hit dice or class give."""
    save_as: Annotated[int, Field(ge=0, le=MOST_HIT_DICE)] | None = None
    """The hit dice that a monster saves as, if not its own. 0: a normal human."""
    damage: Annotated[tuple[Notation, ...], Field(max_length=10)] = ()
    """The damage of each attack in a round, such as `["1d3", "1d3", "1d6"]`. Empty: one attack, by weapon."""
    weapon: Weapon | None = None
    """The weapon in hand. Absent: a sheet's first weapon that suits the action."""
    weapon_bonus: Enchantment = 0
    """Its enchantment."""
    silver: bool = False
    """Whether its attacks are silver."""
    modifier: Modifier = 0
    """Any other bonus or penalty to attack."""
    damage_modifier: Modifier = 0
    """Any other bonus or penalty to damage."""
    initiative_modifier: Annotated[int, Field(ge=-5, le=5)] = 0
    """Added to individual initiative, on top of a sheet's Dexterity."""
    immunity: Immunity | None = None
    """What cannot hurt it."""
    speed: Speed | None = None
    """Base movement in metres, for a withdrawal or retreat. Absent: the sheet's, or 36."""
    action: Action | None = None
    """What it declares. Absent: CAST if it has a spell, MISSILE if its weapon only flies, or else MELEE."""
    spell: BattleSpell | None = None
    """The spell that it will cast. It is gone once cast or interrupted, or if its caster is disabled meanwhile."""
    target: Annotated[int, Field(ge=0, lt=LARGEST_SIDE)] | None = None
    """Whom it attacks, by place on the other side from 0. Absent, gone, charmed or out of reach: the foe opposite."""
    subdual_damage: HitPoints = 0
    """Subdual damage taken."""
    standing: Standing = Standing.FIGHTING
    """Whether it is still in the fight. One who is DISABLED with no condition is attacked only as a `target`."""
    disabled_by: ConditionKind | None = None
    """The condition that keeps it DISABLED. Once that is gone, it fights again. A round fills it in.

    ENCHANTED: something else does too, so it stays DISABLED.
    """
    conditions: Conditions = ()
    """Its conditions, without a sheet."""
    spells: Spells = ()
    """The spells in its memory, without a sheet."""
    behind: Annotated[float, Field(ge=-FARTHEST, le=FARTHEST)] = 0
    """How far it stands behind its side's front, where the fight has `meters`. Negative: it fell ahead of it."""
    flees: bool = False
    """Whether an order to FLEE still holds. Its `action` waits until another order, or until it is cornered."""
    rounds_run: Annotated[int, Field(ge=0, le=ROUNDS_TO_EXHAUSTION)] = 0
    """The rounds that it has run in this fight, since it was last exhausted."""
    eyes: Eyes = Eyes.OPEN
    """How it looks at a monster that has a gaze."""
    turning_failed: bool = False
    """Whether it has failed to turn these undead, and so tries again only by order."""
    state: MonsterState | None = None
    """What a monster's powers carry from round to round."""
    range: Range | None = None
    """The range band of its missiles. Absent: no modifier."""
    cover: Annotated[int, Field(ge=0, le=4)] = 0
    """The penalty to its missiles for the foes' partial cover."""
    circumstances: Annotated[tuple[Circumstance, ...], Field(max_length=len(LASTING))] = ()
    """What bears on it for the whole fight, such as EXHAUSTED, BLIND or a missed rest."""

    @field_validator("spells")
    @classmethod
    def _spells_are_the_class_s_own(
        cls, spells: tuple[Spell, ...], info: ValidationInfo
    ) -> tuple[Spell, ...]:
        listed = info.data.get("character_class")
        return tuple(spell.as_cast_by(CLASSES[listed].magic) for spell in spells) if listed else spells

    @model_validator(mode="after")
    def _it_is_one_creature(self) -> Self:
        together(self, "character_class", "level")
        exactly_one(self, "hit_dice", "character_class", "character", "monster")
        if self.character_class and self.level:
            CLASSES[self.character_class].at(self.level)
            only(self, CLASSES[self.character_class].magic, "to a class that casts spells", "spells")
        only(self, self.hit_dice or self.monster, "to a monster", "save_as")
        only(
            self,
            self.monster or self.character or self.conditions,
            "to one who has a monster's form",
            "state",
        )
        only(self, not self.character, "without a sheet", "hp", "max_hp", "shield", "conditions", "spells")
        required(self, not (self.character or self.monster), "without a sheet or a monster", "armor_class")
        if self.hp and self.standing is Standing.DEAD:
            raise BadInput("standing", "cannot be DEAD with hit points left")
        return self

    @model_validator(mode="after")
    def _it_can_do_what_it_declares(self) -> Self:
        at_most_one(self, "damage", "weapon")
        distinct(self.circumstances, "circumstances")
        if any(fact not in LASTING for fact in self.circumstances):
            raise BadInput("circumstances", "a combatant takes only " + ", ".join(LASTING))
        if self.action in ORDERS_ONLY:
            raise BadInput("action", f"{self.action} is given in an order")
        required(self, self.action is Action.CAST, "to CAST", "spell")
        needs = {Action.MELEE: "melee", Action.WITHDRAW: "melee", Action.MISSILE: "missile"}
        if self.weapon and self.action in needs and needs[self.action] not in WEAPONS[self.weapon].qualities:
            raise BadInput("action", f"{self.action} is not possible with {self.weapon}")
        return self

    def is_under(self, *kinds: ConditionKind) -> bool:
        """Whether it has a condition of one of these kinds."""
        return any(each.kind in kinds for each in (self.character or self).conditions)

    def is_kept_down(self) -> bool:
        """Whether something besides its conditions keeps it DISABLED."""
        return self.standing is Standing.DISABLED and (
            self.disabled_by is ConditionKind.ENCHANTED or not (self.disabled_by or self.is_under(*DISABLING))
        )

    def standing_if_alive(self, hp: int | None) -> Standing:
        """Its standing now: it may have been cured, raised or disabled since the last round."""
        if self.standing not in (Standing.FIGHTING, Standing.DISABLED, Standing.DEAD):
            return self.standing
        if self.is_kept_down() or self.is_under(*DISABLING):
            return Standing.DISABLED
        return Standing.SUBDUED if hp is not None and hp <= self.subdual_damage else Standing.FIGHTING

    def standing_now(self) -> Standing:
        """Its standing between rounds. Hit points, where it has any on record, say whether it is dead."""
        hp = (self.character or self).hp
        dead = self.standing is Standing.DEAD if hp is None else hp == 0
        return Standing.DEAD if dead else self.standing_if_alive(hp)


def best_morale(combatants: Iterable[Combatant]) -> int | None:
    """The highest score among the monsters."""
    return max((each.monster.morale or 0 for each in combatants if each.monster), default=0) or None


class Side(Input):
    """Those who fight together, front rank first."""

    combatants: Annotated[tuple[Combatant, ...], Field(min_length=1, max_length=LARGEST_SIDE)]
    """Each is like `{"character": sheet}` or `{"monster": {"id": "goblin"}, "count": 5}`. 60 at most in all."""
    morale: MoraleScore | None = None
    """The side's morale score. Absent: the best among its monsters, if it holds only monsters. Others never check."""
    morale_modifier: MoraleModifier = 0
    """The referee's adjustment to it."""
    checks_passed: ChecksPassed = 0
    """Morale checks passed so far."""
    first_death_checked: bool = False
    """Whether its first death has had its check."""
    half_checked: bool = False
    """Whether the loss of half its number has had its check."""
    surprised: bool = False
    """Whether it is surprised, and so does nothing this round unless the other is too."""
    cornered: bool = False
    """Whether it has no clear path behind it."""
    subduing: bool = False
    """Whether its melee blows and sling stones are meant to subdue an intelligent foe."""
    saves_spells: bool = False
    """Whether its casters cast only by order."""

    @model_validator(mode="after")
    def _size_is_bounded(self) -> Self:
        if self.size() > LARGEST_SIDE:
            raise BadInput("combatants", f"holds more than {LARGEST_SIDE} creatures")
        only(self, self.morale_score(), "with morale", "morale_modifier", "checks_passed")
        return self

    def morale_score(self) -> int | None:
        """The score that it checks against, if it checks at all."""
        if self.morale or not all(each.monster for each in self.combatants):
            return self.morale
        return best_morale(self.combatants)

    def size(self) -> int:
        """How many creatures it holds."""
        return sum(combatant.count for combatant in self.combatants)


class Victor(Choice):
    """Who holds the field. NEITHER: both sides are out of the fight. UNDECIDED: both are still in it."""

    PARTY = auto()
    MONSTERS = auto()
    NEITHER = auto()
    UNDECIDED = auto()
