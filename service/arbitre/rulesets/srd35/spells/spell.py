"""A spell: one of the compendium, or as its caller describes it."""

from collections.abc import Mapping
from enum import auto
from typing import Annotated, ClassVar, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Entry, Input, Name
from arbitre.engine.checks import at_least_one, at_most_one, distinct, only, required
from arbitre.errors import BadInput
from arbitre.rulesets.srd35.areas.shapes import SpellArea
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.classes import Class
from arbitre.rulesets.srd35.casters.domains import Domain
from arbitre.rulesets.srd35.casting.casting_time import SpellCastingTime
from arbitre.rulesets.srd35.casting.components import SpellComponents
from arbitre.rulesets.srd35.measures import CasterLevel, SpellLevel, same_name
from arbitre.rulesets.srd35.saves.effects import SaveEffect, SaveKind
from arbitre.rulesets.srd35.schools.subschools import (
    MENTAL_ILLUSIONS,
    SUBSCHOOLS,
    UNREAL_ILLUSIONS,
    School,
    Subschool,
)
from arbitre.rulesets.srd35.spells.amounts import Amount
from arbitre.rulesets.srd35.spells.creatures import Immunities, TargetFilter
from arbitre.rulesets.srd35.spells.damage import Energy, SpellDamage
from arbitre.rulesets.srd35.spells.descriptors import Descriptor
from arbitre.rulesets.srd35.spells.durations import SpellDuration
from arbitre.rulesets.srd35.spells.effects import Capacity, SpecialDamage, SpellEffect, Upon
from arbitre.rulesets.srd35.spells.ranges import Range, RangeKind
from arbitre.rulesets.srd35.spells.subjects import Subjects

DISPEL_WORDS = ("dispel", "dissipation")
DISPEL_MAGIC_LEVEL = 3
_ENERGIES = {Descriptor[each.name]: each for each in Energy}


class SpellFamily(Choice):
    """Spells that a cleric or a druid may cast in place of a prepared one."""

    CURE = auto()
    INFLICT = auto()
    SUMMON_NATURES_ALLY = auto()


class Listing(Input):
    """One entry of a spell's level line: a class or a domain, and the level."""

    level: SpellLevel
    """The spell's level there."""
    character_class: Class | None = None
    """The class whose list has it."""
    domain: Domain | None = None
    """The domain that has it."""

    @model_validator(mode="after")
    def _names_one_list(self) -> Self:
        at_least_one(self, "character_class", "domain")
        at_most_one(self, "domain", "character_class")
        if self.domain and not self.level:
            raise BadInput("level", "domains have no spells of level 0")
        return self


class SpellSave(Input):
    """A spell's saving throw line."""

    kind: SaveKind
    """Which save."""
    effect: SaveEffect
    """What a success does."""


Effects = Annotated[tuple[SpellEffect, ...], Field(max_length=20)]


class Strike(Input):
    """A part of a spell that has a save of its own, as each colour of a prismatic spray does."""

    version: Name | None = None
    """The later use of the spell that it belongs to. Absent: it follows the spell's own effect."""
    spell_resistance: bool = False
    """Whether spell resistance is checked for it alone."""
    stopped_by: Immunities = ()
    """The immunities that stop all of it."""
    save: SpellSave | None = None
    """Its saving throw, which cannot be DISBELIEF; absent if it allows none."""
    damage: SpellDamage | None = None
    """Its damage."""
    energy: Energy | None = None
    """The energy of that damage."""
    effects: Effects = ()
    """What else it does. An effect without a duration stays."""

    @model_validator(mode="after")
    def _does_something(self) -> Self:
        at_least_one(self, "damage", "effects")
        only(self, self.damage, "with damage", "energy")
        if self.save and self.save.effect is SaveEffect.DISBELIEF:
            raise BadInput("save.effect", "cannot be DISBELIEF in a strike")
        _check_saves(self.effects, self.save)
        for index, effect in enumerate(self.effects):
            if effect.version:
                raise BadInput(f"effects.{index}.version", "goes on the strike, and not on its effects")
            if effect.target_counts:
                raise BadInput(f"effects.{index}.targetCounts", "applies only to the spell's own effects")
        return self


def _check_saves(effects: Effects, save: SpellSave | None) -> None:
    for index, effect in enumerate(effects):
        if effect.upon is Upon.MADE_SAVE and not save:
            raise BadInput(f"effects.{index}.upon", "is MADE_SAVE, yet no save is allowed")


class Spell(Entry):
    """A spell's entry. Give its `id`, or at least a name and a level: what is left out is not checked."""

    replaces: ClassVar[Mapping[str, tuple[str, ...]]] = {"level": ("levels",)}

    level: SpellLevel | None = None
    """Its level for this caster, who is then taken to have it on the class list. Give this or `levels`."""
    levels: Annotated[tuple[Listing, ...], Field(max_length=29)] = ()
    """Its whole level line."""
    school: School | None = None
    """Its school."""
    subschool: Subschool | None = None
    """Its branch of that school."""
    descriptors: Annotated[tuple[Descriptor, ...], Field(max_length=19)] = ()
    """Its descriptors."""
    family: SpellFamily | None = None
    """Given for a spell that a prepared one can be converted into."""
    researched: bool = False
    """Whether it is a divine spell that someone invented: only those who have it in `known` can use it."""
    dispels: bool = False
    """Whether it can counter as dispel magic does. A spell whose description fits one needs no such word."""
    dispel_max_level: CasterLevel | None = None
    """The most caster levels that count on its dispel check."""
    counters: Annotated[tuple[Name, ...], Field(max_length=10)] = ()
    """The names of the other spells that it counters and cancels."""
    components: SpellComponents = SpellComponents()
    """Its components."""
    casting_time: SpellCastingTime = SpellCastingTime()
    """Its casting time."""
    range: Range | None = None
    """Its range."""
    area: SpellArea | None = None
    """Its area. Without one, a spell is cast on chosen targets, unless it is a ray, triggered or untargeted."""
    around_caster: bool = False
    """Whether that area is centred on the caster."""
    triggered: bool = False
    """Whether it strikes later, as a trap, a wall or a weapon does. Its targets are then those who set it off."""
    untargeted: bool = False
    """Whether it is placed within range and strikes whoever is there, seen or not, as a flaming sphere does."""
    remote: bool = False
    """Whether it works from afar, with no sight or line of effect. With no range, it also reaches other planes."""
    ray: bool = False
    """Whether it is a ray."""
    several_subjects: bool = False
    """Whether it is a touch spell for several willing subjects, whose charge cannot be held."""
    subjects: Subjects = Subjects.ANYTHING
    """What it can affect. If it damages objects, a natural 1 on the save exposes an item."""
    willing_only: bool = False
    """Whether it works on willing subjects only."""
    harmless: bool = False
    """Whether its save and resistance lines are marked harmless."""
    hampers: bool = False
    """Whether it hinders its subjects in some way other than damage or a save, which makes it an attack."""
    visible_effect: bool = True
    """Whether it has an obvious physical effect. If not, a subject who saves only feels a tingle."""
    duration: SpellDuration | None = None
    """Its duration."""
    save: SpellSave | None = None
    """Its saving throw; absent if it allows none."""
    spell_resistance: bool = True
    """Whether spell resistance applies."""
    damage: SpellDamage | None = None
    """Its damage."""
    partial_damage: SpellDamage | None = None
    """With a PARTIAL save, the damage on a success. Absent: the save spares something else than damage."""
    energy: Energy | None = None
    """The energy of its damage. Absent: that of its descriptors, if they name one."""
    half_energy: bool = False
    """Whether only half of the damage is of that energy."""
    plain_damage: SpellDamage | None = None
    """More damage, of no energy, for a spell that allows no save."""
    special_damage: Annotated[tuple[SpecialDamage, ...], Field(max_length=5)] = ()
    """Other damage for some targets. The first that fits is used."""
    arcs: bool = False
    """Whether each target after the first takes half of the roll."""
    leaves_one_hit_point: bool = False
    """Whether its damage stops short of a target's last hit point."""
    destroys_at_zero: bool = False
    """Whether a target that it leaves at 0 hit points or fewer is dead. It harms nothing that a target carries."""
    hurts_incorporeal: bool = False
    """Whether it is positive or negative energy, which the incorporeal cannot ignore. Nor can they ignore force."""
    healing: SpellDamage | None = None
    """The hit points that it cures."""
    reversed_on_undead: bool = False
    """Whether its healing damages the undead, with a save for half, or its damage heals them."""
    missiles: Amount | None = None
    """How many missiles or rays it shares among its targets. Each deals the damage."""
    max_targets: Amount | None = None
    """How many targets it can have."""
    plus_caster: bool = False
    """Whether the caster comes on top of that number, as in "you and one creature for every three levels"."""
    capacity: Capacity | None = None
    """How many hit dice it can affect in all."""
    only: TargetFilter | None = None
    """The targets that it can affect. One whose type or side is not given is taken to fit."""
    stopped_by: Immunities = ()
    """The immunities that stop all of it, besides those that its school, descriptors and save imply."""
    observes: bool = False
    """Whether it only looks at its subjects, as deathwatch does, so that no immunity hides them."""
    first_save: SaveKind | None = None
    """A save that comes before the other, and negates all."""
    effects: Effects = ()
    """The conditions, bonuses and penalties that it gives or ends."""
    strikes: Annotated[tuple[Strike, ...], Field(max_length=8)] = ()
    """Further parts, which each target meets one after the other."""
    random_strikes: bool = False
    """Whether a die picks one strike for each target. It has one more face, which picks two."""
    version: Name | None = None
    """The version that the caster chooses, or the later use to resolve: one that its effects or strikes name."""

    @model_validator(mode="after")
    def _has_a_level_and_a_school(self) -> Self:
        at_least_one(self, "level", "levels")
        at_most_one(self, "levels", "level")
        distinct([(each.character_class, each.domain) for each in self.levels], "levels")
        distinct(self.descriptors, "descriptors")
        if self.subschool and (self.school is None or self.subschool not in SUBSCHOOLS.get(self.school, ())):
            home = next(school for school, branches in SUBSCHOOLS.items() if self.subschool in branches)
            raise BadInput("subschool", f"{self.subschool} is a branch of the school {home}")
        return self

    @model_validator(mode="after")
    def _has_one_way_to_act(self) -> Self:
        touch = has_range(self, RangeKind.TOUCH)
        aimed = not (self.area or touch or has_range(self, RangeKind.PERSONAL))
        only(self, aimed, "with no area, and a range other than TOUCH and PERSONAL", "ray")
        only(self, touch and not self.area, "with the range TOUCH, and no area", "several_subjects")
        partial = (self.damage or self.effects) and self.save and self.save.effect is SaveEffect.PARTIAL
        only(self, partial, "with damage or effects, and a PARTIAL save", "partial_damage")
        later = (
            each for each in self.strikes if self.version and same_name(each.version or "", self.version)
        )
        only(self, self.damage or (self.id and any(each.damage for each in later)), "with damage", "energy")
        only(self, self.damage, "with damage", "special_damage", "arcs", "missiles", "destroys_at_zero")
        required(
            self, self.damage and len(_energies(self)) > 1, "when the descriptors name several", "energy"
        )
        if self.damage and self.subschool in UNREAL_ILLUSIONS:
            raise BadInput("damage", f"a {self.subschool} is unreal, and deals none")
        return self

    @model_validator(mode="after")
    def _uses_all_its_effects(self) -> Self:
        at_most_one(self, "damage", "healing")
        changes_hit_points = self.damage or self.healing
        only(self, changes_hit_points, "with damage or healing", "reversed_on_undead", "leaves_one_hit_point")
        only(self, self.damage and energy_of(self), "with damage of some energy", "half_energy")
        only(self, self.damage and not self.save, "with damage, and no save", "plain_damage")
        only(self, self.save, "with a save", "first_save")
        only(self, self.area, "with an area", "around_caster")
        only(self, not (self.area or self.ray), "without an area or a ray", "remote", "untargeted")
        only(self, not self.area, "without an area", "missiles", "arcs")
        only(self, self.max_targets and not self.area, "with maxTargets, and no area", "plus_caster")
        only(self, self.dispel_max_level and is_dispel(self), "to a spell that dispels", "dispel_max_level")
        for field, amount in (("missiles", self.missiles), ("maxTargets", self.max_targets)):
            if amount and amount.sides:
                raise BadInput(field, "cannot be rolled: targets are chosen before any die")
        _check_saves(self.effects, self.save)
        plain = sum(not each.version for each in self.strikes)
        only(self, plain > 1, "with several strikes that name no version", "random_strikes")
        return self

    @model_validator(mode="after")
    def _has_one_of_its_versions(self) -> Self:
        if not (self.version or self.effects):
            return self
        chosen = [each.version for each in self.effects if each.version]
        versions = [
            each.casefold() for each in chosen + [each.version or "" for each in self.strikes] if each
        ]
        required(self, chosen, "when its effects name versions", "version")
        only(self, versions, "when its effects or strikes name versions", "version")
        if self.version and self.version.casefold() not in versions:
            valid = ", ".join(dict.fromkeys(versions))
            raise BadInput("version", f"must be one of: {valid}", french=f"doit être l’une de : {valid}")
        return self


def has_range(spell: Spell, kind: RangeKind) -> bool:
    """Whether the spell's range is of this kind."""
    return spell.range is not None and spell.range.kind is kind


def _energies(spell: Spell) -> list[Energy]:
    return [_ENERGIES[each] for each in spell.descriptors if each in _ENERGIES]


def energy_of(spell: Spell) -> Energy | None:
    """The energy that resistance is counted against."""
    return spell.energy or next(iter(_energies(spell)), None)


def is_mind_affecting(spell: Spell) -> bool:
    """Whether it needs a mind. Enchantments, phantasms and patterns do, even without the descriptor."""
    return (
        Descriptor.MIND_AFFECTING in spell.descriptors
        or spell.school is School.ENCHANTMENT
        or spell.subschool in MENTAL_ILLUSIONS
    )


def is_dispel(spell: Spell) -> bool:
    """Whether it can counter as dispel magic does. Homebrew can, unless its description rules that out."""
    if spell.dispels or spell.id:
        return spell.dispels
    if entry := SPELLS.find(spell.name):
        return entry.dispels
    if any(word in spell.name.casefold() for word in DISPEL_WORDS):
        return True
    level = max((each.level for each in spell.levels), default=spell.level or 0)
    acts = spell.save or spell.damage or spell.healing or spell.effects or spell.strikes
    return level >= DISPEL_MAGIC_LEVEL and spell.school in (None, School.ABJURATION) and not acts


def answers_to(spell: Spell, name: str) -> bool:
    """Whether a name is the spell's, or one that finds it in the compendium."""
    found = SPELLS.find(name) if spell.id else None
    return same_name(spell.name, name) or (found is not None and found.id == spell.id)


def deals_damage(spell: Spell) -> bool:
    """Whether it damages on a failed save, or on a successful one."""
    return spell.damage is not None or spell.partial_damage is not None


def allows_a_save(spell: Spell) -> bool:
    """Whether it or one of its strikes has a saving throw."""
    return spell.save is not None or any(each.save for each in spell.strikes)


def listed_level(spell: Spell, character_class: Class) -> int | None:
    """The spell's level on a class list, if it is there."""
    if spell.level is not None:
        return spell.level
    return next((each.level for each in spell.levels if each.character_class is character_class), None)


def domain_levels(spell: Spell, domains: tuple[Domain, ...]) -> list[int]:
    """The spell's levels in a cleric's domains, lowest first."""
    return sorted(each.level for each in spell.levels if each.domain in domains)


SPELLS = ruleset.compendium(
    "spells",
    Spell,
    {
        "school": lambda spell: spell.school,
        "descriptor": lambda spell: spell.descriptors,
        "class": lambda spell: tuple(each.character_class for each in spell.levels if each.character_class),
        "domain": lambda spell: tuple(each.domain for each in spell.levels if each.domain),
        "level": lambda spell: tuple(each.level for each in spell.levels),
        "list": lambda spell: tuple(
            f"{each.character_class or each.domain} {each.level}" for each in spell.levels
        ),
    },
)
