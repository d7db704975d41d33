"""A divine caster praying for a spell of the class list or of a domain."""

from enum import auto

from arbitre.engine import Choice
from arbitre.rulesets.srd35.casters.classes import minimum_score
from arbitre.rulesets.srd35.casters.spell_lists import divine_levels
from arbitre.rulesets.srd35.preparation.choices import SpellChoice
from arbitre.rulesets.srd35.sheet import Caster
from arbitre.rulesets.srd35.spells.metamagic import slot_needed


class Prayer(Choice):
    """When a divine caster prays: at the set hour, at the first chance after it, or later still."""

    ON_TIME = auto()
    FIRST_CHANCE = auto()
    LATER = auto()


def level_by_prayer(caster: Caster, choice: SpellChoice) -> int:
    """The level of a spell that a divine caster prays for. Refuses one that is not granted."""
    levels = divine_levels(caster, choice.spell, choice.domain_slot)
    # Two domains may give one spell at two levels: take the one that is made for the slot, if the ability allows.
    within_ability = (level for level in levels if caster.ability_score >= minimum_score(level))
    feats, heighten_to = choice.metamagic, choice.heighten_to
    return next(
        (each for each in within_ability if slot_needed(each, feats, heighten_to) == choice.slot_level),
        levels[0],
    )
