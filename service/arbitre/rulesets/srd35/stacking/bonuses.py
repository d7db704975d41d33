"""Which bonuses and penalties add up."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Phrase, Play, Result
from arbitre.engine.checks import required, under
from arbitre.rulesets.srd35.book import PENALTY_TYPES, ruleset
from arbitre.rulesets.srd35.measures import Rounds
from arbitre.rulesets.srd35.sheet import same_spell, spell_key
from arbitre.rulesets.srd35.stacking.bonus_types import BonusType
from arbitre.rulesets.srd35.stacking.cancellation import Part, SpellNames, cancelled
from arbitre.rulesets.srd35.stacking.rolls import counted_in

ADDING_UP = (BonusType.CIRCUMSTANCE, BonusType.DODGE, BonusType.RACIAL)
GROWTHS = ("righteous might", "animal growth", "enlarge person", "mass enlarge person")
"""The spells that make a creature larger, strongest first, as `spell_key` names them. Only one counts."""

Kind = tuple[bool, BonusType, str]
"""Modifiers of one kind do not add up. They share their sign, their type and, if that type adds up, their source."""


class Modifier(Input):
    """A bonus, or a penalty."""

    source: Name
    """The spell, item or circumstance that gives it. Two of one source and one type never add up."""
    value: Annotated[int, Field(ge=-1_000, le=1_000)]
    """Its size: negative for a penalty."""
    type: BonusType = BonusType.UNTYPED
    """Its type."""
    applies_to: Name | None = None
    """The roll or score that it changes, when the list covers several. "WILL against FEAR" is a case of "WILL"."""
    rounds: Rounds | None = None
    """How long it lasts, if it has a bound. Its verdict repeats this."""
    cancels: SpellNames = ()
    """Spells that its source cancels, and is cancelled by. All the modifiers of both castings then go."""


class StackBonusesInput(Input):
    """The bonuses and penalties on one creature."""

    modifiers: Annotated[tuple[Modifier, ...], Field(max_length=200)]
    """The list. Of two equal ones that do not add up, the first counts."""

    @model_validator(mode="after")
    def _names_every_score_or_none(self) -> Self:
        named = any(each.applies_to for each in self.modifiers)
        for index, each in enumerate(self.modifiers):
            with under(f"modifiers.{index}"):
                required(each, named, "when other modifiers have one", "applies_to")
        return self


class ModifierVerdict(Result):
    """Whether one bonus or penalty counts."""

    source: str
    """Where it comes from."""
    value: int
    """Its size."""
    applies: bool
    """Whether it counts."""
    rule: str | None
    """The id of the rule that sets it aside."""
    outdone_by: int | None
    """The place in the list, from 0, of the one that counts in its stead, or that cancels it."""
    rounds: int | None = None
    """How long it lasts, as given."""


class StackedTotal(Result):
    """The sum for one roll or score."""

    applies_to: str | None
    """The roll or score."""
    total: int
    """Its bonuses and penalties together. "WILL against FEAR" includes those of "WILL", and "JUMP" of "SKILLS"."""


class StackBonusesResult(Result):
    """What applies, and why the rest does not."""

    total: int | None
    """The sum of all that applies; null if the list covers several rolls or scores."""
    totals: tuple[StackedTotal, ...]
    """The sum for each roll or score."""
    modifiers: tuple[ModifierVerdict, ...]
    """A verdict on each, in the order given."""


def _adds_up(modifier: Modifier, play: Play) -> bool:
    if modifier.type is BonusType.UNTYPED:
        return True
    return modifier.type in ADDING_UP and (
        modifier.value >= 0 or play.ruling(PENALTY_TYPES) == "like-bonuses"
    )


def _score(modifier: Modifier) -> str:
    return (modifier.applies_to or "").casefold()


def _kind(modifier: Modifier, play: Play) -> Kind:
    return modifier.value < 0, modifier.type, spell_key(modifier.source) if _adds_up(modifier, play) else ""


def _outgrown(modifiers: tuple[Modifier, ...], kinds: list[Kind], gone: dict[int, int]) -> dict[int, int]:
    """For each modifier that only a lesser growth gives, the first of the growth that counts."""
    spells = {index: spell_key(each.source) for index, each in enumerate(modifiers) if index not in gone}
    ranks = {index: GROWTHS.index(spell) for index, spell in spells.items() if spell in GROWTHS}
    best = min(ranks.values(), default=0)
    kept = [index for index, rank in ranks.items() if rank == best]
    given = {(_score(modifiers[index]), kinds[index]) for index in kept}
    return {index: kept[0] for index in ranks if (_score(modifiers[index]), kinds[index]) not in given}


def _strongest(
    modifiers: tuple[Modifier, ...], kinds: list[Kind], gone: dict[int, int]
) -> dict[str, dict[Kind, int]]:
    """For each roll or score, the place in the list of the modifier of each kind that counts."""
    scores = [_score(each) for each in modifiers]
    best: dict[str, dict[Kind, int]] = {score: {} for score in scores}
    ranked = sorted(range(len(modifiers)), key=lambda index: -abs(modifiers[index].value))
    for score, counted in best.items():
        rolls = counted_in(score)
        for index in ranked:
            if index not in gone and scores[index] in rolls:
                counted.setdefault(kinds[index], index)
    return best


def _verdicts(
    modifiers: tuple[Modifier, ...],
    winners: list[int],
    gone: dict[int, int],
    outgrown: dict[int, int],
    play: Play,
) -> list[ModifierVerdict]:
    verdicts = []
    for index, (each, winner) in enumerate(zip(modifiers, winners, strict=True)):
        by_type = "srd35.penalty-stacking" if each.value < 0 else "srd35.bonus-stacking"
        rule = None
        if index in gone:
            rule = "srd35.opposite-effects"
            if gone[winner] == index > winner:
                play.explain(rule, source=each.source, other=modifiers[winner].source)
        elif index in outgrown:
            rule = "srd35.same-effect-strength"
            play.explain(rule, source=each.source, other=modifiers[winner].source)
        elif winner == index:
            play.explain(by_type, "counts", source=each.source, value=each.value, type=each.type)
        else:
            repeated = same_spell(each.source, modifiers[winner].source)
            rule = "srd35.same-spell-stacking" if repeated else by_type
            play.explain(
                rule, source=each.source, value=each.value, type=each.type, other=modifiers[winner].source
            )
        verdicts.append(
            ModifierVerdict(
                source=each.source,
                value=each.value,
                applies=not rule,
                rule=rule,
                outdone_by=winner if rule else None,
                rounds=each.rounds,
            )
        )
    return verdicts


@ruleset.operation(
    rules=ruleset.rule_ids(
        "bonus-stacking penalty-stacking same-spell-stacking same-effect-strength opposite-effects"
    ),
    example=StackBonusesInput(
        modifiers=(
            Modifier(source="Bless", value=1, type=BonusType.MORALE),
            Modifier(source="Heroism", value=2, type=BonusType.MORALE),
            Modifier(source="Haste", value=1),
        )
    ),
)
def stack_bonuses(stack: StackBonusesInput, play: Play) -> StackBonusesResult:
    """Add up bonuses and penalties, and say why some do not count.

    Draws nothing.
    """
    modifiers = stack.modifiers
    kinds = [_kind(each, play) for each in modifiers]
    paired = list(zip(modifiers, kinds, strict=True))
    gone = cancelled([Part(each.source, (_score(each), kind), each.cancels) for each, kind in paired])
    outgrown = _outgrown(modifiers, kinds, gone)
    aside = gone | outgrown
    best = _strongest(modifiers, kinds, aside)
    winners = [
        aside[index] if index in aside else best[_score(each)][kind]
        for index, (each, kind) in enumerate(paired)
    ]
    verdicts = _verdicts(modifiers, winners, gone, outgrown, play)
    names = {_score(each): each.applies_to for each in reversed(modifiers)}
    sums = {
        score: sum(modifiers[index].value for index in counted.values()) for score, counted in best.items()
    }
    totals = tuple(StackedTotal(applies_to=names[score], total=total) for score, total in sums.items())
    shown = [Phrase("stacked", total=each.total, score=each.applies_to) for each in totals]
    ignored = list(dict.fromkeys(verdict.source for verdict in verdicts if not verdict.applies))
    play.conclude("stack-bonuses", totals=shown or [Phrase("stacked", total=0, score=None)], ignored=ignored)
    return StackBonusesResult(
        total=sum(sums.values()) if len(sums) <= 1 else None, totals=totals, modifiers=tuple(verdicts)
    )
