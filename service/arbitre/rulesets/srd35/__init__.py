"""The magic chapter of the 3.5 System Reference Document: casting a spell, from preparation to effect."""

from arbitre.rulesets.srd35.areas.area import AreaInput, AreaResult, Occupant, area
from arbitre.rulesets.srd35.areas.coverage import CoveredSquare
from arbitre.rulesets.srd35.areas.grid import Point, Square
from arbitre.rulesets.srd35.areas.layout import Block, Direction, Layout
from arbitre.rulesets.srd35.areas.line_of_effect import LineOfEffectInput, LineOfEffectResult, line_of_effect
from arbitre.rulesets.srd35.areas.shapes import Propagation, Shape, SpellArea
from arbitre.rulesets.srd35.areas.walls import Wall
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casters.caster_sheet import CasterSheetInput, CasterSheetResult, caster_sheet
from arbitre.rulesets.srd35.casters.classes import Class, Magic
from arbitre.rulesets.srd35.casters.domains import Domain
from arbitre.rulesets.srd35.casters.experience import Experience
from arbitre.rulesets.srd35.casters.level_up import LevelUpInput, LevelUpResult, NewSpell, level_up
from arbitre.rulesets.srd35.casters.raise_dead import (
    Afterlife,
    RaiseDeadInput,
    RaiseDeadResult,
    Revival,
    raise_dead,
)
from arbitre.rulesets.srd35.casters.special_abilities import (
    PowerKind,
    SpecialAbilityInput,
    SpecialAbilityResult,
    special_ability,
)
from arbitre.rulesets.srd35.casting.cast import CastInput, CastResult, cast
from arbitre.rulesets.srd35.casting.casting_time import (
    Action,
    CastingTimeInput,
    CastingTimeResult,
    SpellCastingTime,
    Turn,
    casting_time,
)
from arbitre.rulesets.srd35.casting.components import (
    ComponentsInput,
    ComponentsResult,
    Means,
    Mishap,
    SpellComponents,
    components,
)
from arbitre.rulesets.srd35.casting.concentration import (
    ConcentrationInput,
    ConcentrationResult,
    Distraction,
    Disturbance,
    concentration,
)
from arbitre.rulesets.srd35.casting.counterspells import (
    CounterMethod,
    CounterspellInput,
    CounterspellResult,
    OpposingSpell,
    counterspell,
)
from arbitre.rulesets.srd35.casting.incantation import CastFailure
from arbitre.rulesets.srd35.casting.slots import SpendSlotInput, SpendSlotResult, spend_slot
from arbitre.rulesets.srd35.measures import Distance
from arbitre.rulesets.srd35.preparation.choices import BorrowedBook, SpellChoice
from arbitre.rulesets.srd35.preparation.prayer import Prayer
from arbitre.rulesets.srd35.preparation.prepare import Hindrance, PrepareInput, PrepareResult, prepare
from arbitre.rulesets.srd35.preparation.recover import RecoverInput, RecoverResult, recover
from arbitre.rulesets.srd35.preparation.rest import Rest
from arbitre.rulesets.srd35.saves.effects import Evasion, SaveEffect, SaveKind
from arbitre.rulesets.srd35.saves.energy_resistance import EnergyResistance
from arbitre.rulesets.srd35.saves.exposed_items import (
    CarriedItem,
    ExposedItemInput,
    ExposedItemResult,
    ItemKind,
    exposed_item,
)
from arbitre.rulesets.srd35.saves.objects import ObjectTarget
from arbitre.rulesets.srd35.saves.saving_throws import SaveInput, SaveResult, save
from arbitre.rulesets.srd35.saves.spell_resistance import (
    SpellResistanceInput,
    SpellResistanceResult,
    spell_resistance,
)
from arbitre.rulesets.srd35.schools.abjuration import (
    AbjurationSearchInput,
    AbjurationSearchResult,
    abjuration_search,
)
from arbitre.rulesets.srd35.schools.conjuration import (
    Arrival,
    ConjuredEvent,
    ConjuredFate,
    ConjureInput,
    ConjureResult,
    conjure,
)
from arbitre.rulesets.srd35.schools.disbelief import Contact, DisbelieveInput, DisbelieveResult, disbelieve
from arbitre.rulesets.srd35.schools.illusions import IllusionAim, IllusionInput, IllusionResult, illusion
from arbitre.rulesets.srd35.schools.scrying import Observer, ScryInput, ScryResult, Sense, scry
from arbitre.rulesets.srd35.schools.subschools import School, Subschool
from arbitre.rulesets.srd35.sheet import (
    Caster,
    FailedStudy,
    KnownSpell,
    Morality,
    PreparedSpell,
    SlotLevel,
    SpentSlot,
)
from arbitre.rulesets.srd35.spellbooks.decipher import DecipherInput, DecipherResult, decipher
from arbitre.rulesets.srd35.spellbooks.learn_spell import (
    LearnSpellInput,
    LearnSpellResult,
    SpellSource,
    learn_spell,
)
from arbitre.rulesets.srd35.spellbooks.lost_spellbook import (
    ReplaceSpellbookInput,
    ReplaceSpellbookResult,
    replace_spellbook,
)
from arbitre.rulesets.srd35.spellbooks.prices import (
    PriceSpellbookInput,
    PriceSpellbookResult,
    price_spellbook,
)
from arbitre.rulesets.srd35.spellbooks.scrolls import UseScrollInput, UseScrollResult, use_scroll
from arbitre.rulesets.srd35.spells.amounts import Amount
from arbitre.rulesets.srd35.spells.conditions import Condition
from arbitre.rulesets.srd35.spells.creatures import (
    Alignment,
    CreatureType,
    Immunity,
    Leaning,
    Side,
    Subtype,
    TargetFilter,
)
from arbitre.rulesets.srd35.spells.damage import Energy, SpellDamage
from arbitre.rulesets.srd35.spells.descriptors import Descriptor
from arbitre.rulesets.srd35.spells.durations import (
    Anchor,
    DurationInput,
    DurationKind,
    DurationResult,
    SpellDuration,
    SpellEvent,
    duration,
)
from arbitre.rulesets.srd35.spells.effects import Capacity, SpecialDamage, SpellEffect, Statistic, Upon
from arbitre.rulesets.srd35.spells.metamagic import Metamagic
from arbitre.rulesets.srd35.spells.profile import SpellProfileInput, SpellProfileResult, spell_profile
from arbitre.rulesets.srd35.spells.ranges import (
    Range,
    RangeKind,
    SpellRangeInput,
    SpellRangeResult,
    spell_range,
)
from arbitre.rulesets.srd35.spells.spell import Listing, Spell, SpellFamily, SpellSave, Strike
from arbitre.rulesets.srd35.spells.subjects import Being, Subjects
from arbitre.rulesets.srd35.stacking.bonus_types import BonusType
from arbitre.rulesets.srd35.stacking.bonuses import (
    Modifier,
    ModifierVerdict,
    StackBonusesInput,
    StackBonusesResult,
    StackedTotal,
    stack_bonuses,
)
from arbitre.rulesets.srd35.stacking.effects import (
    Effect,
    EffectStatus,
    EffectVerdict,
    StackEffectsInput,
    StackEffectsResult,
    stack_effects,
)
from arbitre.rulesets.srd35.stacking.mental_control import (
    Controller,
    MentalControlInput,
    MentalControlResult,
    mental_control,
)
from arbitre.rulesets.srd35.targets.aim import AimInput, AimResult, Placement, aim
from arbitre.rulesets.srd35.targets.apply_spell import ApplySpellInput, ApplySpellResult, apply_spell
from arbitre.rulesets.srd35.targets.outcomes import Fate, TargetOutcome
from arbitre.rulesets.srd35.targets.target import Target
from arbitre.rulesets.srd35.targets.touch_attacks import TouchAttackInput, TouchAttackResult, touch_attack

__all__ = [
    "AbjurationSearchInput",
    "AbjurationSearchResult",
    "Action",
    "Afterlife",
    "AimInput",
    "AimResult",
    "Alignment",
    "Amount",
    "Anchor",
    "ApplySpellInput",
    "ApplySpellResult",
    "AreaInput",
    "AreaResult",
    "Arrival",
    "Being",
    "Block",
    "BonusType",
    "BorrowedBook",
    "Capacity",
    "CarriedItem",
    "CastFailure",
    "CastInput",
    "CastResult",
    "Caster",
    "CasterSheetInput",
    "CasterSheetResult",
    "CastingTimeInput",
    "CastingTimeResult",
    "Class",
    "ComponentsInput",
    "ComponentsResult",
    "ConcentrationInput",
    "ConcentrationResult",
    "Condition",
    "ConjureInput",
    "ConjureResult",
    "ConjuredEvent",
    "ConjuredFate",
    "Contact",
    "Controller",
    "CounterMethod",
    "CounterspellInput",
    "CounterspellResult",
    "CoveredSquare",
    "CreatureType",
    "DecipherInput",
    "DecipherResult",
    "Descriptor",
    "Direction",
    "DisbelieveInput",
    "DisbelieveResult",
    "Distance",
    "Distraction",
    "Disturbance",
    "Domain",
    "DurationInput",
    "DurationKind",
    "DurationResult",
    "Effect",
    "EffectStatus",
    "EffectVerdict",
    "Energy",
    "EnergyResistance",
    "Evasion",
    "Experience",
    "ExposedItemInput",
    "ExposedItemResult",
    "FailedStudy",
    "Fate",
    "Hindrance",
    "IllusionAim",
    "IllusionInput",
    "IllusionResult",
    "Immunity",
    "ItemKind",
    "KnownSpell",
    "Layout",
    "Leaning",
    "LearnSpellInput",
    "LearnSpellResult",
    "LevelUpInput",
    "LevelUpResult",
    "LineOfEffectInput",
    "LineOfEffectResult",
    "Listing",
    "Magic",
    "Means",
    "MentalControlInput",
    "MentalControlResult",
    "Metamagic",
    "Mishap",
    "Modifier",
    "ModifierVerdict",
    "Morality",
    "NewSpell",
    "ObjectTarget",
    "Observer",
    "Occupant",
    "OpposingSpell",
    "Placement",
    "Point",
    "PowerKind",
    "Prayer",
    "PrepareInput",
    "PrepareResult",
    "PreparedSpell",
    "PriceSpellbookInput",
    "PriceSpellbookResult",
    "Propagation",
    "RaiseDeadInput",
    "RaiseDeadResult",
    "Range",
    "RangeKind",
    "RecoverInput",
    "RecoverResult",
    "ReplaceSpellbookInput",
    "ReplaceSpellbookResult",
    "Rest",
    "Revival",
    "SaveEffect",
    "SaveInput",
    "SaveKind",
    "SaveResult",
    "School",
    "ScryInput",
    "ScryResult",
    "Sense",
    "Shape",
    "Side",
    "SlotLevel",
    "SpecialAbilityInput",
    "SpecialAbilityResult",
    "SpecialDamage",
    "Spell",
    "SpellArea",
    "SpellCastingTime",
    "SpellChoice",
    "SpellComponents",
    "SpellDamage",
    "SpellDuration",
    "SpellEffect",
    "SpellEvent",
    "SpellFamily",
    "SpellProfileInput",
    "SpellProfileResult",
    "SpellRangeInput",
    "SpellRangeResult",
    "SpellResistanceInput",
    "SpellResistanceResult",
    "SpellSave",
    "SpellSource",
    "SpendSlotInput",
    "SpendSlotResult",
    "SpentSlot",
    "Square",
    "StackBonusesInput",
    "StackBonusesResult",
    "StackEffectsInput",
    "StackEffectsResult",
    "StackedTotal",
    "Statistic",
    "Strike",
    "Subjects",
    "Subschool",
    "Subtype",
    "Target",
    "TargetFilter",
    "TargetOutcome",
    "TouchAttackInput",
    "TouchAttackResult",
    "Turn",
    "Upon",
    "UseScrollInput",
    "UseScrollResult",
    "Wall",
    "abjuration_search",
    "aim",
    "apply_spell",
    "area",
    "cast",
    "caster_sheet",
    "casting_time",
    "components",
    "concentration",
    "conjure",
    "counterspell",
    "decipher",
    "disbelieve",
    "duration",
    "exposed_item",
    "illusion",
    "learn_spell",
    "level_up",
    "line_of_effect",
    "mental_control",
    "prepare",
    "price_spellbook",
    "raise_dead",
    "recover",
    "replace_spellbook",
    "ruleset",
    "save",
    "scry",
    "special_ability",
    "spell_profile",
    "spell_range",
    "spell_resistance",
    "spend_slot",
    "stack_bonuses",
    "stack_effects",
    "touch_attack",
    "use_scroll",
]
