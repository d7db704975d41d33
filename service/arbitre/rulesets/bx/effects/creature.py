"""A creature as effects find and change it, in a fight or out of one."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from arbitre.engine import Phrase, Translated
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE
from arbitre.rulesets.bx.characters.classes import Class, ClassTable, Magic, Saves
from arbitre.rulesets.bx.characters.talents import INFRAVISION
from arbitre.rulesets.bx.combat.defense import Immunity
from arbitre.rulesets.bx.effects.conditions import (
    DISABLING,
    HELPLESS,
    OUT_OF_REACH,
    UNSEEING,
    Condition,
    ConditionKind,
    Element,
)
from arbitre.rulesets.bx.effects.effect import Aim, CreatureKind, Effect
from arbitre.rulesets.bx.encounters.hit_dice import read_hit_dice
from arbitre.rulesets.bx.monsters.attacks import AttackForm, Eyes
from arbitre.rulesets.bx.monsters.monster import Monster, MonsterState
from arbitre.rulesets.bx.sheet import Alignment, Character
from arbitre.rulesets.bx.states import Deed, Standing, State, ban_on, states_under

Label = str | Phrase | Translated
LARGER_THAN_HUMAN = (CreatureKind.BIG, CreatureKind.LARGE)


@lru_cache(maxsize=256)
def hit_dice_rank(printed: str) -> float:
    """Hit dice as a number that can be compared: `4+1` is 4.1, and `1-1` is 0.9. Above one die, a minus is left out."""
    dice = read_hit_dice(printed)
    return dice.dice + max(0 if dice.whole() else -9, min(9, dice.bonus)) / 10 if dice.dice else 0.5


class Nature(NamedTuple):
    """What a creature is, as far as effects care."""

    hit_dice: float
    """Its level, or the rank of its hit dice."""
    kinds: frozenset[CreatureKind]
    saves: Saves
    against_magic: int = 0
    alignment: Alignment | None = None


def kinds_of_class(listed: Class | None, table: ClassTable) -> frozenset[CreatureKind]:
    """The kinds that an adventurer belongs to."""
    kinds = {
        CreatureKind.PERSON: True,
        CreatureKind.ELF: listed is Class.ELF,
        CreatureKind.SMALL: listed is Class.HALFLING,
        CreatureKind.SPELL_USER: table.magic is not None,
        CreatureKind.ARCANE_CASTER: table.magic is Magic.ARCANE,
    }
    return frozenset(kind for kind, belongs in kinds.items() if belongs)


def form_of(conditions: Sequence[Condition]) -> Monster | None:
    """The monster that a creature has last been changed into, if any."""
    forms = [each.form for each in conditions if each.kind is ConditionKind.POLYMORPHED and each.form]
    return Monster.named(forms[-1]) if forms else None


def state_of_form(conditions: Sequence[Condition]) -> MonsterState:
    """What a creature's form brings from earlier fights and hazards."""
    forms = [each for each in conditions if each.kind is ConditionKind.POLYMORPHED and each.form]
    return MonsterState(lasting_damage=forms[-1].lasting_damage) if forms else MonsterState()


def nature_of_monster(monster: Monster) -> Nature:
    """What a monster is."""
    alignment = monster.alignments[0] if len(monster.alignments) == 1 else None
    return Nature(
        hit_dice_rank(monster.hit_dice), frozenset(monster.kinds), monster.saving_throws(), 0, alignment
    )


def nature_of(sheet: Character) -> Nature:
    """What a character is."""
    if form := form_of(sheet.conditions):
        return nature_of_monster(form)
    kinds = kinds_of_class(sheet.character_class, sheet.class_table())
    wisdom = ABILITY_TABLE[sheet.abilities.wisdom].modifier
    return Nature(sheet.level, kinds, sheet.saves, wisdom, sheet.alignment)


@dataclass(slots=True, eq=False)
class Creature:
    """One creature, whose wounds and conditions change as effects reach it."""

    label: Label
    name: str | None
    nature: Nature
    sheet: Character | None = None
    """Its sheet, without the wounds and conditions since: `as_sheet` adds them."""
    hp: int = 0
    max_hp: int = 0
    subdual_damage: int = 0
    standing: Standing = Standing.FIGHTING
    conditions: tuple[Condition, ...] = ()
    fresh: list[Condition] = field(default_factory=list)
    """The conditions that began this round, and so deal no damage and lose no time at its end."""
    struck: bool = False
    """Whether it was hit or wounded this round, other than by what it saved against."""
    failed_a_save: bool = False
    """Whether it failed one this round."""
    monster: Monster | None = None
    state: MonsterState = field(default_factory=MonsterState)
    """What a monster's powers carry from round to round."""
    uses_from: int = 0
    """Where its form's uses start in `state.used`, after those of its own kind."""
    exposed: set[tuple[int, int]] = field(default_factory=set)
    """The gazes and auras that have worked this round, each with a foe's `place` or a friend's `~place`."""
    joined: tuple[tuple[AttackForm, int], ...] = ()
    """The attacks by a group that it has been part of this round, each as its form and the size of the group."""
    eyes: Eyes = Eyes.OPEN
    place: int = 0
    """Its place on its side, in a fight."""
    rank: int = 0
    """Its place among those still fighting, from 0 at the front."""

    def has(self, kind: ConditionKind) -> Condition | None:
        """Its first condition of this kind, if it has one."""
        for condition in self.conditions:
            if condition.kind is kind:
                return condition
        return None

    def kinds(self) -> frozenset[CreatureKind]:
        """The kinds that it belongs to now. Growth makes it one size larger."""
        kinds = self.nature.kinds
        if not (self.conditions and self.has(ConditionKind.ENLARGED)):
            return kinds
        if CreatureKind.SMALL in kinds:
            return kinds - {CreatureKind.SMALL}
        larger = CreatureKind.BIG if kinds.isdisjoint(LARGER_THAN_HUMAN) else CreatureKind.LARGE
        return kinds - {CreatureKind.BIG} | {larger}

    def states(self) -> list[State]:
        """The states that it is in."""
        return states_under(self.conditions)

    def can_still(self, deed: Deed) -> bool:
        """Whether it can do this as the monster that it now is. Those who fall on a tie are not hindered by it."""
        states = [each for each in self.states() if each is not State.POLYMORPHED]
        if self.standing is not Standing.FIGHTING:
            states = [each for each in states if each not in (State.DISABLED, State.CHARMED)]
        return not ban_on(deed, states)

    def is_attacking(self) -> bool:
        """Whether it attacks this round, and so can do so with others."""
        return True

    def ordered_attack(self) -> AttackForm | None:
        """The attack that it is ordered to use."""
        return None

    def aims_like(self, other: "Creature") -> bool:
        """Whether the two have been given the same target, or none."""
        return True

    def helpless(self) -> bool:
        """Whether it is hit in melee without a roll. So is one who is DISABLED with no condition to say why."""
        if self.standing is not Standing.DISABLED:
            return False
        held = charmed = False
        for condition in self.conditions:
            if condition.kind in HELPLESS:
                held = True
            elif condition.kind in OUT_OF_REACH:
                return False
            elif condition.kind is ConditionKind.CHARMED:
                charmed = True
        return held or not charmed

    def has_sight(self) -> bool:
        """Whether it sees anything at all."""
        return not any(map(self.has, UNSEEING))

    def spots(self, other: "Creature") -> bool:
        """Whether no invisibility hides the other from it."""
        return not other.has(ConditionKind.INVISIBLE) or bool(self.has(ConditionKind.SEES_INVISIBLE))

    def can_aim(self, effect: Effect, other: "Creature", unfelt: Sequence[Condition] = ()) -> bool:
        """Whether no blindness or magical darkness hides the other. A touch or a friendly area needs no sight."""
        if other is self or effect.meters == 0 or (effect.area and effect.aim is not Aim.FOE):
            return True
        own = [each for each in self.conditions if each not in unfelt]
        if any(each.kind is ConditionKind.BLIND for each in own):
            return False
        around = () if effect.area else other.conditions
        darkness = [each for each in (*own, *around) if each.kind is ConditionKind.DARKENED]
        if not darkness or ConditionKind.DARKENED in effect.cures:
            return True
        sees_heat = self.has_own_infravision() or bool(self.has(ConditionKind.INFRAVISION))
        return sees_heat and all(each.rounds for each in darkness)

    def has_own_infravision(self) -> bool:
        """Whether its body sees heat, as that of any monster does but a human's or a halfling's."""
        if self.monster and CreatureKind.PERSON in self.monster.kinds:
            people = (self.monster.id or "").partition("-")[0]
            return CreatureKind.HUMANOID in self.monster.kinds or people in (
                "dwarf",
                "elf",
                "gnome",
                "neanderthal",
            )
        return bool(self.monster) or self.sheet is None or self.sheet.character_class in INFRAVISION

    def is_mighty(self) -> bool:
        """Whether it can hurt what only silver or magic hurts, by the optional rule."""
        return False

    def given_immunity(self) -> Immunity | None:
        """The immunity that it has as a combatant, and not by its kind."""
        return None

    def present(self) -> bool:
        """Whether it is alive and still there."""
        return self.standing is Standing.FIGHTING or self.standing is Standing.DISABLED

    def stand(self, standing: Standing) -> None:
        """Take it out of the fight, or bring it back."""
        self.standing = standing

    def take_sheet(self, sheet: Character) -> None:
        """Give it a sheet with other figures, as after an energy drain."""
        self.sheet, self.nature, self.hp, self.max_hp = sheet, nature_of(sheet), sheet.hp, sheet.max_hp

    def lose_hit_die(self) -> None:
        """Take a level or a hit die from one who has no sheet, and has more than one. Only a fight has such."""
        raise NotImplementedError

    def conditions_to_keep(self) -> tuple[Condition, ...]:
        """Its conditions, with the wounds that its form cannot regenerate written on that form."""
        if not (self.monster and self.monster.regeneration):
            return self.conditions
        lasting = int(min(self.state.lasting_damage, self.max_hp - self.hp))
        return tuple(
            each.changed(lasting_damage=lasting) if each.form and form_of([each]) is self.monster else each
            for each in self.conditions
        )

    def as_sheet(self) -> Character:
        """Its sheet, with its wounds and conditions. Only for a creature that has one."""
        assert self.sheet
        return self.sheet.changed(hp=int(self.hp), conditions=self.conditions_to_keep())


def creature_of(sheet: Character) -> Creature:
    """A character, outside a fight."""
    creature = Creature(sheet.name or Phrase("the-character"), sheet.name, nature_of(sheet))
    creature.take_sheet(sheet)
    creature.conditions, creature.monster = sheet.conditions, form_of(sheet.conditions)
    if creature.monster:
        creature.state = state_of_form(sheet.conditions)
    if not sheet.hp:
        creature.standing = Standing.DEAD
    elif any(condition.kind in DISABLING for condition in sheet.conditions):
        creature.standing = Standing.DISABLED
    return creature


class Source(NamedTuple):
    """Where an effect comes from."""

    name: str | Translated
    """The spell, monster or item."""
    user: Creature | None = None
    level: int = 0
    """The caster's level. 0: it is no spell, and cannot be dispelled."""
    magical: bool = True

    def cause(self) -> str:
        """Its name, as a condition keeps it."""
        return self.name if isinstance(self.name, str) else self.name.english


class Harm(NamedTuple):
    """What a wound is made of."""

    element: Element | None = None
    magical: bool = False
    silver: bool = False
    missile: bool = False
    dice: int = 0
    """How many dice were rolled for it."""
    faces: tuple[int, ...] = ()
    """What they showed, where that is known: no resistance takes a die below 1."""
    weapon: bool = False
    """Whether it is a blow or a shot."""
    mighty: bool = False
    """Whether it comes from a monster that counts as magical against the invulnerable."""
