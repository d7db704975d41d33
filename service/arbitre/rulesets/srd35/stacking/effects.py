"""Several spells on one subject or in one place."""

from enum import auto
from itertools import combinations, groupby, permutations
from typing import Annotated

from pydantic import Field

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.measures import Rounds, same_name
from arbitre.rulesets.srd35.sheet import same_spell, spell_key
from arbitre.rulesets.srd35.spells.conditions import WOUNDED, Condition
from arbitre.rulesets.srd35.stacking.cancellation import Part, SpellNames, cancelled, is_among

OVERLAPPING = (Condition.MISS_CHANCE, Condition.DAMAGE_REDUCTION, Condition.SPELL_RESISTANCE)
"""Each of these is one effect, whichever spells give it."""


class Effect(Input):
    """One casting of a spell."""

    spell: Name
    """The spell's name."""
    similar_to: Name | None = None
    """A name shared by different spells that have the same effect. Absent: as for the spell's other castings."""
    amount: Annotated[int, Field(ge=-100_000, le=100_000)] = 0
    """Its strength, or what it adds or takes away. Of similar effects, the one furthest from 0 is the strongest."""
    result: Name | None = None
    """What this casting did, for a spell that can have different results."""
    instantaneous: bool = False
    """Whether it is instantaneous."""
    opposes: SpellNames = ()
    """Spells whose effect is the opposite of its own, and which apply all the same."""
    cancels: SpellNames = ()
    """Spells that its description says it cancels, and is cancelled by."""
    makes_irrelevant: SpellNames = ()
    """Spells that are of no use while it lasts, if they were cast before it."""
    condition: Condition | None = None
    """The condition that it imposes. A casting that imposes several is listed once for each, in a row."""
    rounds: Rounds | None = None
    """How long it lasts, if it has a bound. Its verdict repeats this."""


class StackEffectsInput(Input):
    """The spells that are active on one subject or in one place."""

    effects: Annotated[tuple[Effect, ...], Field(max_length=100)]
    """The castings, in the order that they took effect."""


class EffectStatus(Choice):
    """Whether a spell counts. One that is SUPPRESSED is still active, and counts again when the other ends."""

    APPLIES = auto()
    SUPPRESSED = auto()
    CANCELLED = auto()


class EffectVerdict(Result):
    """Whether one casting counts."""

    spell: str
    """The spell's name."""
    status: EffectStatus
    """Whether it counts."""
    rule: str | None
    """The id of the rule that sets it aside."""
    outdone_by: int | None
    """The place in the list, from 0, of the casting that suppresses or cancels it."""
    condition: Condition | None = None
    """Its condition, as given."""
    rounds: int | None = None
    """How long it lasts, as given."""


class StackEffectsResult(Result):
    """What applies, and why the rest does not."""

    effects: tuple[EffectVerdict, ...]
    """A verdict on each, in the order given."""
    total: int
    """The sum of the amounts that apply."""


SetAside = dict[int, tuple[str, int]]
"""For each casting that does not count: the rule, and the casting that prevails."""


def _is_wound(effect: Effect) -> bool:
    """Whether it is a death or a loss of hit points, which is no magic, and outlasts the spell that dealt it."""
    return effect.condition in WOUNDED and effect.rounds is None


def _lasting(effects: tuple[Effect, ...], aside: SetAside) -> list[int]:
    """The castings that last, and that nothing has set aside so far."""
    return [
        index
        for index, each in enumerate(effects)
        if not (index in aside or each.instantaneous or _is_wound(each))
    ]


def _cancel(effects: tuple[Effect, ...], aside: SetAside) -> None:
    """Set aside the pairs of spells that cancel each other, one for one.

    The conditions of one casting are next to each other in the list, and have the same result.
    """
    places = [index for index, each in enumerate(effects) if not _is_wound(each)]
    runs = groupby(
        (effects[index] for index in places),
        lambda each: (spell_key(each.spell), (each.result or "").casefold()),
    )
    parts = [
        Part(each.spell, each.condition, each.cancels, not each.instantaneous, moment)
        for moment, (_, run) in enumerate(runs)
        for each in run
    ]
    for index, other in cancelled(parts).items():
        aside[places[index]] = ("srd35.opposite-effects", places[other])


def _keep_latest_result(effects: tuple[Effect, ...], aside: SetAside) -> None:
    """Set aside each casting that a later one of the same spell, with another result, has supplanted.

    A condition without a result, as from a later use of the spell, goes with any result.
    """
    lasting = [
        each for each in _lasting(effects, aside) if effects[each].result or not effects[each].condition
    ]
    for earlier, later in combinations(lasting, 2):
        first, second = effects[earlier], effects[later]
        if same_spell(first.spell, second.spell) and not same_name(first.result or "", second.result or ""):
            aside[earlier] = ("srd35.same-effect-results", later)


def _keep_strongest(effects: tuple[Effect, ...], aside: SetAside) -> None:
    similar = {spell_key(each.spell): each.similar_to for each in effects if each.similar_to}
    strongest: dict[tuple[str, Condition | None, bool], int] = {}
    for index in sorted(_lasting(effects, aside), key=lambda index: -abs(effects[index].amount)):
        effect = effects[index]
        usual = "" if effect.condition in OVERLAPPING else effect.spell
        kind = effect.similar_to or similar.get(spell_key(effect.spell), usual)
        winner = strongest.setdefault((spell_key(kind), effect.condition, effect.amount < 0), index)
        if winner != index:
            repeated = (
                same_spell(effect.spell, effects[winner].spell) and effect.amount == effects[winner].amount
            )
            aside[index] = ("srd35.same-spell-stacking" if repeated else "srd35.same-effect-strength", winner)


def _drop_irrelevant(effects: tuple[Effect, ...], aside: SetAside) -> None:
    for later in reversed(_lasting(effects, aside)):
        if later not in aside:
            for earlier in _lasting(effects[:later], aside):
                if is_among(effects[earlier].spell, effects[later].makes_irrelevant):
                    aside[earlier] = ("srd35.effect-made-irrelevant", later)


def _protect_first(effects: tuple[Effect, ...], aside: SetAside) -> None:
    """Set aside each resistance to an energy that a protection absorbs. The result of both names that energy."""
    for resistance, protection in permutations(_lasting(effects, aside), 2):
        under, over = effects[resistance], effects[protection]
        overlap = (
            under.condition is Condition.ENERGY_RESISTANCE and over.condition is Condition.ENERGY_PROTECTION
        )
        if overlap and under.result and same_name(under.result, over.result or ""):
            aside[resistance] = ("srd35.effect-made-irrelevant", protection)


def _explain_together(effects: list[Effect], play: Play) -> None:
    instants = [each.spell for each in effects if each.instantaneous]
    if len(instants) > 1:
        play.explain("srd35.instantaneous-stacking", spells=instants)
    for index, later in enumerate(effects):
        for earlier in effects[:index]:
            if is_among(earlier.spell, later.opposes) or is_among(later.spell, earlier.opposes):
                play.explain("srd35.opposite-effects", "both", first=earlier.spell, second=later.spell)
                break


@ruleset.operation(
    rules=ruleset.rule_ids(
        "same-spell-stacking same-effect-strength same-effect-results effect-made-irrelevant",
        "opposite-effects instantaneous-stacking",
    ),
    example=StackEffectsInput(
        effects=(
            Effect(spell="Ray of enfeeblement", amount=-4),
            Effect(spell="Ray of enfeeblement", amount=-6),
            Effect(spell="Haste"),
            Effect(spell="Slow", cancels=("Haste",)),
        )
    ),
)
def stack_effects(stack: StackEffectsInput, play: Play) -> StackEffectsResult:
    """Say which of several spells on one subject apply, and why the rest do not.

    Draws nothing.
    """
    effects = stack.effects
    aside: SetAside = {}
    for set_aside in (_cancel, _keep_latest_result, _drop_irrelevant, _keep_strongest, _protect_first):
        set_aside(effects, aside)
    verdicts = []
    for index, effect in enumerate(effects):
        rule, other = aside.get(index, (None, None))
        status = EffectStatus.APPLIES
        if rule and other is not None:
            status = EffectStatus.CANCELLED if rule == "srd35.opposite-effects" else EffectStatus.SUPPRESSED
            if status is EffectStatus.SUPPRESSED or aside[other][1] == index > other:
                play.explain(rule, source=effect.spell, other=effects[other].spell)
        verdicts.append(
            EffectVerdict(
                spell=effect.spell,
                status=status,
                rule=rule,
                outdone_by=other,
                condition=effect.condition,
                rounds=effect.rounds,
            )
        )
    applying = [effect for index, effect in enumerate(effects) if index not in aside]
    _explain_together(applying, play)
    play.conclude("stack-effects", spells=[effect.spell for effect in applying])
    return StackEffectsResult(effects=tuple(verdicts), total=sum(effect.amount for effect in applying))
