"""What goes into one attack, and which circumstances can go together."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Notation
from arbitre.engine.checks import at_most_one, exactly_one, only, required, together
from arbitre.errors import BadInput
from arbitre.rulesets.bx.bounds import (
    ArmorClass,
    Enchantment,
    HitPoints,
    Level,
    LivingHitPoints,
    Meters,
    Modifier,
    Score,
    Thac0,
)
from arbitre.rulesets.bx.characters.classes import CLASSES, Class
from arbitre.rulesets.bx.characters.equipment import WEAPONS, Weapon
from arbitre.rulesets.bx.combat.attack_matrix import AttackMethod
from arbitre.rulesets.bx.combat.defense import Immunity
from arbitre.rulesets.bx.encounters.distance import OUTDOOR_SCALE
from arbitre.rulesets.bx.encounters.hit_dice import PrintedHitDice
from arbitre.rulesets.bx.items.wearing import with_what_it_may_wield
from arbitre.rulesets.bx.sheet import Character
from arbitre.rulesets.bx.states import Deed, ban_on, states_under

USUAL_DAMAGE = "1d6"
MELEE_REACH = 2


class Range(Choice):
    """A missile's range band."""

    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()


class Circumstance(Choice):
    """Something that bears on an attack. It is about the attacker unless it starts with TARGET."""

    FROM_BEHIND = auto()
    """The target's shield does not count."""
    UNARMED = auto()
    """The blow deals 1d2."""
    SUBDUING = auto()
    """Damage is tallied apart, to make the target yield."""
    SILVER_WEAPON = auto()
    """The weapon or missile is silver."""
    INVULNERABLE = auto()
    """The attacker can itself be hurt only by silver or magic."""
    BLIND = auto()
    """Cannot attack."""
    CASTING = auto()
    """Casts a spell this round, and so cannot attack."""
    RETREATING = auto()
    """Cannot attack."""
    ALREADY_ATTACKED = auto()
    """Has no attack left this round."""
    MISSED_DUNGEON_REST = auto()
    """-1 to attack and damage."""
    MISSED_TRAVEL_REST = auto()
    """-1 to attack and damage."""
    EXHAUSTED = auto()
    """After 30 rounds of running: -2 to attack and damage."""
    BOARDING = auto()
    """In the first round aboard: -2 to attack."""
    DISFAVORED = auto()
    """Out of a deity's favour: -1 to attack."""
    UNSTABLE_FOOTING = auto()
    """On a pitching deck or a flying mount, but not in magical flight: -4 to missiles."""
    UNDERWATER = auto()
    """No missiles."""
    OUTDOORS = auto()
    """In the wilderness or on water: ranges are tripled."""
    TARGET_HELPLESS = auto()
    """Asleep, bound or paralysed: a melee attack needs no roll."""
    TARGET_RETREATING = auto()
    """+2 to attack, and its shield does not count."""
    TARGET_EXHAUSTED = auto()
    """Its armour class is 2 worse."""
    TARGET_BOARDING = auto()
    """Its armour class is 2 worse."""
    TARGET_IN_TOTAL_COVER = auto()
    """It cannot be attacked."""
    TARGET_UNINTELLIGENT = auto()
    """It cannot be subdued."""
    BACKSTAB = auto()
    """A thief strikes an unaware foe from behind: +4, double damage, and the shield does not count."""
    HALFLING_AIM = auto()
    """A halfling's +1 with missiles."""


_HAND_TO_HAND = (Circumstance.SUBDUING, Circumstance.UNDERWATER, Circumstance.BACKSTAB)


class AttackInput(Input):
    """One attack. Give one of `thac0`, `attackBonus`, `hitDice`, class and level, or `character`."""

    thac0: Thac0 | None = None
    """The roll that hits armour class 0."""
    attack_bonus: Annotated[int, Field(ge=-11, le=29)] | None = None
    """19 less the THAC0."""
    hit_dice: PrintedHitDice | None = None
    """A monster's hit dice, as printed: `2`, `3+1**`, `1-1 (3hp)`, `½`, `1hp`, or `NH` for a normal human."""
    character_class: Class | None = None
    """The attacker's class."""
    level: Level | None = None
    """The level in that class."""
    character: Character | None = None
    """The attacker's sheet, which also gives Strength, Dexterity and the weapon in hand."""
    armor_class: ArmorClass | None = None
    """The target's: the ascending one with ASCENDING. Absent: the attack is read against 9 [10]."""
    method: AttackMethod = AttackMethod.MATRIX
    """How the roll is read."""
    modifier: Modifier = 0
    """Any bonus or penalty to the roll that no other field gives."""
    damage: Notation = USUAL_DAMAGE
    """The damage dice."""
    damage_modifier: Annotated[int, Field(ge=-100, le=100)] = 0
    """Any bonus or penalty to damage that no other field gives."""
    strength: Score | None = None
    """The attacker's Strength, which counts for melee attacks and their damage."""
    dexterity: Score | None = None
    """The attacker's Dexterity, which counts for missile attacks and not for their damage."""
    weapon: Weapon | None = None
    """The weapon used, for its ranges, its damage die and the class's limits. Absent: the sheet's."""
    variable_damage: bool = False
    """Whether the weapon's own die replaces the usual 1d6."""
    weapon_bonus: Enchantment = 0
    """The weapon's enchantment, added to attack and damage. A negative one is a curse. Absent: the sheet's."""
    bonus_against_target: Enchantment | None = None
    """What the weapon gives instead against this kind of creature."""
    missile: bool = False
    """Whether the attack is shot or thrown. `range`, or a weapon that is only a missile, implies it."""
    range: Range | None = None
    """The range band. Absent: worked out from `meters` and the weapon, or else no modifier."""
    meters: Meters | None = None
    """The distance to the target."""
    cover: Annotated[int, Field(ge=0, le=4)] = 0
    """The penalty to a missile for partial cover."""
    water_penalty: Annotated[int, Field(ge=0, le=10)] = 0
    """What the referee takes off attack and damage for fighting in water."""
    circumstances: Annotated[tuple[Circumstance, ...], Field(max_length=25)] = ()
    """Everything else that bears on the attack."""
    target_shield: Annotated[int, Field(ge=0, le=6)] = 0
    """How much of the armour class comes from a shield, which is lost from behind or in retreat."""
    target_immunity: Immunity | None = None
    """What the target is immune to."""
    mighty_monsters_harm: bool = False
    """Whether an INVULNERABLE attacker, or one of 5 or more hit dice, counts as magical."""
    target_hp: LivingHitPoints | None = None
    """The target's hit points, to learn whether it falls."""
    target_subdual_damage: HitPoints = 0
    """The subdual damage that it has already taken."""
    target_kinds: Annotated[tuple[Name, ...], Field(max_length=20)] = ()
    """The target's id and kinds, such as `undead`, for a magic weapon's greater bonus. `enchanted` breaks a ward."""

    @model_validator(mode="after")
    def _attacker_is_one_creature(self) -> Self:
        together(self, "character_class", "level")
        exactly_one(self, "thac0", "attack_bonus", "hit_dice", "character_class", "character")
        if self.character_class and self.level:
            CLASSES[self.character_class].at(self.level)
        only(
            self, not (self.character or self.hit_dice), "without a sheet or hitDice", "strength", "dexterity"
        )
        return self

    @model_validator(mode="after")
    def _weapon_fits(self) -> Self:
        at_most_one(self, "damage", "variable_damage")
        only(self, self.weapon_used(), "with a weapon", "variable_damage")
        armed = Circumstance.UNARMED not in self.circumstances
        weapon_fields = ("weapon", "damage", "weapon_bonus", "bonus_against_target", "missile", "range")
        only(self, armed, "to an armed attack", *weapon_fields)
        if not armed and Circumstance.SILVER_WEAPON in self.circumstances:
            raise BadInput("circumstances", "an unarmed attack has no silver weapon")
        can_fly = not self.weapon or WEAPONS[self.weapon].reach
        only(self, can_fly, "to a weapon that is shot or thrown", "missile", "range")
        at_most_one(self, "range", "meters")
        only(self, self.is_missile(), "to a missile attack", "cover")
        if self.is_missile() and Circumstance.BACKSTAB in self.circumstances:
            raise BadInput("circumstances", "a backstab is made in melee")
        required(
            self,
            self.is_missile() and self.meters is not None and not self.weapon_used(),
            "to work out a missile's range from meters",
            "weapon",
        )
        return self

    @model_validator(mode="after")
    def _target_fits(self) -> Self:
        only(self, self.armor_class is not None, "with armorClass", "target_shield", "target_hp")
        only(self, self.character, "with character", "target_kinds")
        only(self, self.target_hp, "with targetHp", "target_subdual_damage")
        if self.target_hp and self.target_subdual_damage >= self.target_hp:
            raise BadInput("targetSubdualDamage", "must be below targetHp: the target has already yielded")
        if len(set(self.circumstances)) < len(self.circumstances):
            raise BadInput("circumstances", "names the same circumstance twice")
        if {Circumstance.TARGET_HELPLESS, Circumstance.TARGET_RETREATING} <= set(self.circumstances):
            raise BadInput("circumstances", "a helpless target cannot be retreating")
        return self

    def has_own_damage(self) -> bool:
        """Whether its damage dice are not the usual ones."""
        return self.damage != USUAL_DAMAGE

    def lacks_a_weapon(self) -> bool:
        """Whether it is made by a sheet with no weapon for it, while nothing else speaks of one."""
        if not self.character:
            return False
        enchanted, silver = self.weapon_bonus or self.bonus_against_target, Circumstance.SILVER_WEAPON
        return not (self.weapon_used() or self.has_own_damage() or enchanted or silver in self.circumstances)

    def weapon_used(self) -> Weapon | None:
        """The weapon named, or else the sheet's first that suits, unless the attack has its own damage."""
        facts = self.circumstances
        if self.weapon or not self.character or self.has_own_damage() or Circumstance.UNARMED in facts:
            return self.weapon
        return self._that_suits(with_what_it_may_wield(self.character)) or self._that_suits(self.character)

    def _that_suits(self, sheet: Character) -> Weapon | None:
        facts = self.circumstances
        worn, close = sheet.worn(), self.meters is not None and self.meters <= MELEE_REACH
        afar = self.missile or self.range or (self.meters and not close)
        if afar and Circumstance.SUBDUING in facts and Weapon.SLING in worn.weapons:  # the only blunt missile
            return Weapon.SLING
        if self.missile or self.range:
            return self._that_reaches(worn.first_weapon("missile"), sheet)
        in_melee = close or any(fact in _HAND_TO_HAND for fact in facts)
        if self.meters is not None and not in_melee:
            bows = (arm for arm in worn.weapons if {"melee", "splash"}.isdisjoint(WEAPONS[arm].qualities))
            bow = next(bows, None)
            return self._that_reaches(bow, sheet) if bow else worn.first_weapon()
        if ban_on(Deed.MISSILE, states_under(sheet.conditions)) and worn.first_weapon("melee"):
            in_melee = True
        return worn.first_weapon("melee" if in_melee else None)

    def _that_reaches(self, first: Weapon | None, sheet: Character) -> Weapon | None:
        """The first weapon, or if it falls short another that does not."""
        scale = OUTDOOR_SCALE if Circumstance.OUTDOORS in self.circumstances else 1
        unfit = {"splash"} if self.missile else {"splash", "melee"}
        others = (arm for arm in sheet.worn().weapons if unfit.isdisjoint(WEAPONS[arm].qualities))
        arms = [first, *filter(sheet.class_table().wields, others)] if first else []
        far = (arm for arm in arms if scale * max(WEAPONS[arm].reach, default=-1) >= (self.meters or 0))
        return next(far, first)

    def enchantment(self) -> int:
        """What magic adds to the roll and to the damage: as given, or else by the sheet's items."""
        if self.bonus_against_target is not None:
            return self.bonus_against_target
        if self.weapon_bonus or not self.character:
            return self.weapon_bonus
        return self.character.enchantment(self.weapon_used(), self.target_kinds)

    def is_missile(self) -> bool:
        """Whether the attack is shot or thrown."""
        weapon = self.weapon_used()
        only_flies = weapon is not None and "melee" not in WEAPONS[weapon].qualities
        return self.missile or self.range is not None or only_flies
