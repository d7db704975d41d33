"""A casting up to the moment when the spell leaves its caster. A counterspell is cast the same way."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Play
from arbitre.engine.checks import required
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.casting.casting_time import (
    CASTING_TIME_RULES,
    CastingTimeResult,
    SpellCastingTime,
    Turn,
    fit_in_round,
)
from arbitre.rulesets.srd35.casting.components import (
    ComponentsResult,
    Means,
    Mishap,
    components,
    supply_components,
)
from arbitre.rulesets.srd35.casting.concentration import (
    ConcentrationResult,
    Distraction,
    Disturbance,
    check_distractions,
    concentration,
)
from arbitre.rulesets.srd35.casting.feats import alter, slowed
from arbitre.rulesets.srd35.casting.slots import SpendSlotInput, SpendSlotResult, pay_for, spend_slot
from arbitre.rulesets.srd35.sheet import Caster
from arbitre.rulesets.srd35.spells.spell import Spell

INCANTATION_RULES = ruleset.rule_ids(
    spend_slot.rules, CASTING_TIME_RULES, components.rules, concentration.rules, "holding-the-charge"
)


class IncantationInput(SpendSlotInput):
    """A caster, a spell, and the circumstances."""

    means: Means = Means()
    """What the caster can do, and has to hand."""
    turn: Turn = Turn()
    """What the caster has already done this round."""
    holding_charge: bool = False
    """Whether the caster still holds a touch spell, which this casting dissipates."""
    distractions: Annotated[tuple[Disturbance, ...], Field(max_length=20)] = ()
    """What disturbs the casting, casting defensively included: one check each, in this order.

    A spell cast as a free action provokes nothing, and needs no check to be cast defensively.
    """

    @model_validator(mode="after")
    def _has_experience_to_spend(self) -> Self:
        required(
            self, self.spell.components.xp, "for a spell that costs experience points", "caster.experience"
        )
        return self


class CastFailure(Choice):
    """Why a spell was lost. Its slot and components are spent all the same."""

    ARMOR = auto()
    DEAFNESS = auto()
    CONCENTRATION = auto()
    OUT_OF_RANGE = auto()
    NO_LINE_OF_EFFECT = auto()
    NO_TARGET_REACHED = auto()


@dataclass(frozen=True, slots=True)
class Incantation:
    """How each stage of a casting went, and the sheet afterwards."""

    spell: Spell
    """The spell as its metamagic leaves it."""
    caster: Caster
    paid: SpendSlotResult
    timed: CastingTimeResult
    supplied: ComponentsResult
    checks: tuple[ConcentrationResult, ...]
    failure: CastFailure | None


def has_distraction(order: IncantationInput, distraction: Distraction) -> bool:
    """Whether this is among the things that disturb the casting."""
    return any(cause.distraction is distraction for cause in order.distractions)


def _after_paying(order: IncantationInput, readied: bool, paid: SpendSlotResult, play: Play) -> Incantation:
    spell = alter(order.spell, paid.metamagic, play)
    on_the_spot = paid.metamagic and (order.caster.spontaneous or order.convert_from)
    takes_an_action = readied or (on_the_spot and spell.casting_time.free_action)
    timed = fit_in_round(SpellCastingTime() if takes_an_action else spell.casting_time, order.turn, 0, play)
    if on_the_spot:
        timed = slowed(timed, readied, play)
    if order.holding_charge:
        play.explain("srd35.holding-the-charge", "lost")
    caster, grappled = paid.caster, has_distraction(order, Distraction.GRAPPLED)
    supplied = supply_components(
        spell.components, caster.magic, order.means, grappled, caster.experience, play
    )
    if supplied.xp_spent:
        caster = caster.changed(experience=supplied.experience)
    if supplied.mishap:
        mishap = CastFailure.ARMOR if supplied.mishap is Mishap.ARMOR else CastFailure.DEAFNESS
        return Incantation(spell, caster, paid, timed, supplied, (), mishap)
    causes = tuple(
        cause
        for cause in order.distractions
        if timed.provokes or cause.distraction is not Distraction.CASTING_DEFENSIVELY
    )
    checks = check_distractions(causes, caster.concentration, paid.spell_level, play)
    failure = None if all(check.success for check in checks) else CastFailure.CONCENTRATION
    return Incantation(spell, caster, paid, timed, supplied, checks, failure)


def recite(
    order: IncantationInput,
    play: Play,
    *,
    readied: bool = False,
    refuse_unfit: Callable[[Incantation, Play], None] | None = None,
) -> Incantation:
    """Spend the slot and the components, then roll for armour, deafness and each distraction.

    A counter takes the standard action that was readied, whatever the spell's own casting time.
    A prepared copy that `refuse_unfit` refuses is passed over, if another will do.
    """

    def try_out(paid: SpendSlotResult, trial: Play) -> None:
        said = _after_paying(order, readied, paid, trial)
        if refuse_unfit:
            refuse_unfit(said, trial)

    return _after_paying(order, readied, pay_for(order, play, rest_of_casting=try_out), play)
