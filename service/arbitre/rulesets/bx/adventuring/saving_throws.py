"""Saving throws, for one creature or a whole group."""

from dataclasses import replace
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Notation, Play, Result
from arbitre.engine.checks import at_most_one, exactly_one, needed, only, required, together
from arbitre.errors import BadInput
from arbitre.rulesets.bx.adventuring.protections import (
    Threat,
    ask_for_what_protections_need,
    is_magical,
    is_sure,
    resisted,
    with_lasting_wounds,
)
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Level, LivingHitPoints, Modifier, SaveTarget, Score, Tally
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE
from arbitre.rulesets.bx.characters.classes import CLASSES, Alignment, Class, SaveCategory
from arbitre.rulesets.bx.effects.conditions import ENDED_BY_A_WOUND, Element
from arbitre.rulesets.bx.effects.creature import creature_of, form_of, nature_of
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.effects.resistance import is_poison, protection_bonus, roll_d20_save
from arbitre.rulesets.bx.encounters.hit_dice import MONSTER_SAVES, MOST_HIT_DICE
from arbitre.rulesets.bx.items.destruction import ItemSaves
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed

MOST_SAVERS = 200
_PLAIN = Threat(None, magical=False)
SAVE_RULES = ruleset.rule_ids(
    "saving-throw monster-saves wisdom save-effect damage-and-death condition monster-immunities"
)


class Saver(Input):
    """Whoever saves. Give one source of the target: itself, hit dice, class and level, or a sheet."""

    target: SaveTarget | None = None
    """What the d20 must reach."""
    monster_hit_dice: Annotated[int, Field(ge=0, le=MOST_HIT_DICE)] | None = None
    """The hit dice that a monster saves as. 0: a normal human."""
    character_class: Class | None = None
    """The class to save as."""
    level: Level | None = None
    """The level in that class."""
    character: Character | None = None
    """A sheet, which also gives Wisdom."""
    wisdom: Score | None = None
    """The Wisdom score, which counts against magic."""
    modifier: Modifier = 0
    """Any other bonus or penalty to the roll."""

    @model_validator(mode="after")
    def _one_source_of_the_target(self) -> Self:
        together(self, "character_class", "level")
        exactly_one(self, "target", "monster_hit_dice", "character_class", "character")
        at_most_one(self, "character", "wisdom")
        if self.character_class and self.level:
            CLASSES[self.character_class].at(self.level)
        return self

    def refuse_if_dead(self) -> None:
        """A sheet at 0 hit points has nothing left to save."""
        if self.character:
            refuse_unless_able(self.character, Deed.LIVE)

    def target_against(self, category: SaveCategory | None, play: Play) -> int:
        """What the d20 must reach."""
        if self.target is not None:
            return self.target
        category = needed(category, "category", "unless target is given")
        if self.character:
            return nature_of(self.character).saves.against(category)
        if self.character_class and self.level:
            return CLASSES[self.character_class].at(self.level).saves.against(category)
        target = MONSTER_SAVES[self.monster_hit_dice or 0].against(category)
        play.explain("bx.monster-saves", dice=self.monster_hit_dice, category=category, target=target)
        return target

    def bonus(self, threat: Threat, play: Play) -> int:
        """Everything added to the d20."""
        sheet = self.character
        form = form_of(sheet.conditions) if sheet else None
        wisdom = sheet.abilities.wisdom if sheet and not form else self.wisdom
        from_wisdom = ABILITY_TABLE[wisdom].modifier if wisdom and threat.magical else 0
        if from_wisdom:
            play.explain("bx.wisdom", modifier=from_wisdom)
        from_magic = (
            protection_bonus(creature_of(sheet), threat.category, threat.made_of(), threat.author)
            if sheet
            else 0
        )
        if from_magic:
            play.explain("bx.saving-throw", "magic", modifier=from_magic)
        return self.modifier + from_wisdom + from_magic


class SaveInput(Saver):
    """One saving throw. Give one source of the target: itself, hit dice, class and level, or a sheet."""

    category: SaveCategory | None = None
    """What the save is against. Required unless `target` is given."""
    magical: bool | None = None
    """Whether Wisdom counts. Absent: against WANDS and SPELLS only."""
    damage: Tally | None = None
    """The damage of the effect, which a success halves."""
    poison: bool = False
    """Whether a failure kills. The damage is then the poisoned attack's own, and is never halved."""
    element: Element | None = None
    """With `character`: what the effect is made of, for a resistance on the sheet and the gear that it ruins."""
    damage_dice: Annotated[int, Field(ge=0, le=1000)] = 0
    """With `element`: how many of the damage's dice showed more than 1. A resistance takes 1 off each."""
    attacker_alignment: Alignment | None = None
    """With `character`: the alignment of the creature behind the effect, for a ward on the sheet."""

    @model_validator(mode="after")
    def _category_fits(self) -> Self:
        required(self, self.target is None, "unless target is given", "category")
        required(
            self, self.wisdom and self.category is None, "with wisdom, unless category is given", "magical"
        )
        only(self, self.category in (None, SaveCategory.DEATH), "to the DEATH category", "poison")
        only(self, self.character, "with character", "element", "attacker_alignment")
        only(self, self.element and self.damage, "with element and damage", "damage_dice")
        return self


class SaveResult(Result):
    """How the save went."""

    target: int
    """What the total had to reach."""
    total: int
    """The d20 with its modifiers. No face is automatic."""
    success: bool
    """Whether the save is made."""
    damage_taken: int | None
    """The damage left after the save, if the effect deals any."""
    dies: bool
    """Whether poison kills."""
    character: Character | None = None
    """The sheet, if one was given, after the damage or the poison."""


def explain_death(sheet: Character | None, play: Play) -> None:
    """Say so, if a sheet has just died."""
    if sheet and not sheet.hp:
        play.explain("bx.damage-and-death", "named", who=creature_of(sheet).label)


def roll_save(
    target: int,
    bonus: int,
    play: Play,
    *,
    threat: Threat = _PLAIN,
    damage: int | None = None,
    sure: bool = False,
) -> SaveResult:
    """Roll one save, and say what is left of the effect. One that is `sure` succeeds whatever the roll."""
    total, success = roll_d20_save(target, bonus, play)
    success = sure or success
    play.explain("bx.saving-throw", total=total, target=target, success=success)
    if threat.poison or (success and is_poison(threat.category, threat.element)):
        play.explain("bx.save-effect", "poison", success=success)
    elif success and damage is not None:
        damage //= 2
        play.explain("bx.save-effect", "halved", damage=damage)
    elif success:
        play.explain("bx.save-effect", "negated")
    return SaveResult(
        target=target, total=total, success=success, damage_taken=damage, dies=threat.poison and not success
    )


def _gear_after_death(sheet: Character, threat: Threat, target: int, play: Play) -> Character:
    """A breath or a magical blast ruins its victim's gear. Enchanted `equipment` rolls only if the element is given."""
    if not (threat.category is SaveCategory.BREATH or (threat.magical and threat.element)):
        return sheet
    worn = sheet.equipment
    if not threat.element and (worn.armor_bonus or worn.shield_bonus or worn.cursed_to_unarmored):
        play.explain("bx.item-destruction", "uncounted")
        return sheet
    play.explain("bx.item-destruction")
    return ItemSaves(target).sheet_left(sheet, play)


def _with_sheet(
    result: SaveResult, sheet: Character | None, hp: int | None, threat: Threat, play: Play
) -> SaveResult:
    if not sheet or hp is None:
        return result
    damage = int(result.damage_taken or 0)
    left = min(sheet.max_hp, max(0, hp - damage))
    toxic = threat.element is Element.POISON
    if result.dies:  # no cure for poison undoes a death that a plain wound alone would bring
        return replace(result, character=sheet.killed(by_poison=toxic or bool(left)))
    if not left:
        dead = sheet.killed(by_poison=toxic)
        return replace(result, character=_gear_after_death(dead, threat, result.target, play))
    sheet = sheet.changed(hp=left).without(*ENDED_BY_A_WOUND * bool(damage))
    return replace(result, character=with_lasting_wounds(sheet, damage, threat.element))


@ruleset.operation(
    rules=ruleset.rule_ids(SAVE_RULES, "item-destruction"),
    example=SaveInput(category=SaveCategory.BREATH, character_class=Class.CLERIC, level=5, damage=18),
)
def save(saver: SaveInput, play: Play) -> SaveResult:
    """Make a saving throw.

    Draws the d20; then, after a destructive death, a d20 for each magic item on the sheet.
    """
    leave_to_referee([saver.character], play)
    saver.refuse_if_dead()
    sheet, magical = saver.character, is_magical(saver.category, saver.magical)
    threat = Threat(saver.category, magical, saver.element, saver.attacker_alignment, saver.poison)
    ask_for_what_protections_need(sheet, threat, play)
    target, bonus = saver.target_against(saver.category, play), saver.bonus(threat, play)
    damage = saver.damage and resisted(sheet, threat, saver.damage, threat.harm(saver.damage_dice), play)
    result = roll_save(target, bonus, play, threat=threat, damage=damage, sure=is_sure(sheet, threat, play))
    result = _with_sheet(result, sheet, sheet.hp if sheet else None, threat, play)
    explain_death(result.character, play)
    if result.dies:
        play.conclude("save-poisoned", total=result.total, target=target)
    elif result.damage_taken is None:
        play.conclude("save", total=result.total, target=target, success=result.success)
    else:
        play.conclude(
            "save-damage",
            total=result.total,
            target=target,
            success=result.success,
            damage=result.damage_taken,
        )
    return result


class GroupMember(Saver):
    """One creature caught by an effect, or several that are alike."""

    name: Name | None = None
    """Who it is."""
    count: Annotated[int, Field(ge=1, le=MOST_SAVERS)] = 1
    """How many there are."""
    hp: LivingHitPoints | None = None
    """The hit points of each, to learn who dies. Absent: the sheet's, if there is one."""


class GroupSaveInput(Input):
    """One effect that strikes many."""

    category: SaveCategory
    """What the saves are against."""
    group: Annotated[tuple[GroupMember, ...], Field(min_length=1, max_length=50)]
    """Those caught by it: 200 creatures at most."""
    magical: bool | None = None
    """Whether Wisdom counts. Absent: against WANDS and SPELLS only."""
    damage: Notation | None = None
    """The effect's damage, as dice or a number. It is rolled once for all."""
    poison: bool = False
    """Whether a failure kills. The damage is then never halved."""
    element: Element | None = None
    """What the effect is made of, for a resistance on a member's sheet and the gear that it ruins."""
    attacker_alignment: Alignment | None = None
    """The alignment of the creature behind the effect, for a ward on a member's sheet."""

    @model_validator(mode="after")
    def _group_is_bounded(self) -> Self:
        only(self, self.category is SaveCategory.DEATH, "to the DEATH category", "poison")
        sheets = any(member.character for member in self.group)
        only(self, sheets, "when a member has a sheet", "element", "attacker_alignment")
        if sum(member.count for member in self.group) > MOST_SAVERS:
            raise BadInput("group", f"holds more than {MOST_SAVERS} creatures")
        return self


class MemberSave(Result):
    """One creature's save."""

    name: str | None
    """Who it is."""
    save: SaveResult
    """How the save went."""
    hp: int | None
    """Hit points left, if they were known."""
    dead: bool
    """Whether damage or poison killed it."""


class GroupSaveResult(Result):
    """How the group fared."""

    damage: int | None
    """The effect's damage, before any save."""
    successes: int
    """How many made the save."""
    failures: int
    """How many failed it."""
    deaths: int
    """How many died."""
    members: tuple[MemberSave, ...]
    """Each creature, in order."""


@ruleset.operation(
    rules=ruleset.rule_ids(SAVE_RULES, "item-destruction"),
    example=GroupSaveInput(
        category=SaveCategory.SPELLS,
        damage="5d6",
        group=(GroupMember(name="Bugbear", monster_hit_dice=3, count=4, hp=14),),
    ),
)
def group_save(effect: GroupSaveInput, play: Play) -> GroupSaveResult:
    """Make one save for each member of a group.

    Draws the damage once, then a d20 for each creature in order, followed after a destructive death by one
    for each magic item on its sheet.
    """
    for member in effect.group:
        member.refuse_if_dead()
    leave_to_referee((member.character for member in effect.group), play)
    magical = is_magical(effect.category, effect.magical)
    threat = Threat(effect.category, magical, effect.element, effect.attacker_alignment, effect.poison)
    damage, harm = threat.roll(effect.damage, play) if effect.damage else (None, threat.harm())
    members: list[MemberSave] = []
    for member in effect.group:
        sheet = member.character
        ask_for_what_protections_need(sheet, threat, play)
        target, bonus = member.target_against(effect.category, play), member.bonus(threat, play)
        name = member.name or (sheet.name if sheet else None)
        before = member.hp or (sheet.hp if sheet else None)
        left, sure = (
            None if damage is None else resisted(sheet, threat, damage, harm, play),
            is_sure(sheet, threat, play),
        )
        for _ in range(member.count):
            result = roll_save(target, bonus, play, threat=threat, damage=left, sure=sure)
            result = _with_sheet(result, sheet, before, threat, play)
            hp = None if before is None else max(0, before - (result.damage_taken or 0))
            dead = result.dies or hp == 0
            if dead:
                play.explain("bx.damage-and-death", "named", who=name or f"#{len(members) + 1}")
            members.append(MemberSave(name=name, save=result, hp=0 if dead and before else hp, dead=dead))
    successes = sum(member.save.success for member in members)
    deaths = sum(member.dead for member in members)
    play.conclude("group-save", successes=successes, count=len(members), deaths=deaths)
    return GroupSaveResult(
        damage=damage,
        successes=successes,
        failures=len(members) - successes,
        deaths=deaths,
        members=tuple(members),
    )
