"""Letting a spell or an item's power loose on sheets, out of a fight."""

from collections.abc import Collection, Sequence
from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Phrase, Play
from arbitre.engine.checks import only
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.effects.afflictions import described, relieve
from arbitre.rulesets.bx.effects.conditions import Condition, ConditionKind
from arbitre.rulesets.bx.effects.creature import Creature, Label, Source, creature_of
from arbitre.rulesets.bx.effects.effect import Aim, Effect
from arbitre.rulesets.bx.effects.targets import unleash
from arbitre.rulesets.bx.effects.time import keeps_up
from arbitre.rulesets.bx.sheet import Character

LEVEL_BEFORE_RAISING, DAYS_DEAD_A_LEVEL = 7, 4
DaysDead = Annotated[int, Field(ge=0, le=10_000)]

_NAMELESS = "the caster"
"""Who keeps a spell up, where the sheet has no name: a condition with no `by` would never end."""


def refuse_the_user_as_a_target(user: Character, targets: Sequence[Character]) -> None:
    """Refuse a second copy of the user's sheet, which would come back with nothing spent."""
    if user.name and user in targets:
        raise BadInput(
            f"targets.{targets.index(user)}",
            "is the character who acts: give no targets to aim at oneself",
            french="est le personnage qui agit : pour se viser soi-même, ne donnez aucune cible",
        )


def refuse_the_long_dead(call: Input, days_dead: int, effects: Sequence[Effect], level: int) -> None:
    """Refuse a call's `daysDead`, unless these effects raise the dead and their caster's level reaches that far."""
    raises = any(effect.revives and not effect.cures for effect in effects)
    only(call, raises, "to a spell that raises the dead", "days_dead")
    most = DAYS_DEAD_A_LEVEL * max(0, level - LEVEL_BEFORE_RAISING)
    if days_dead > most:
        raise ruleset.forbids("bx.cast-spell", "too-late", days=most)


def is_sealed(caster: Character, spell: Label, play: Play) -> bool:
    """Whether the caster's own anti-magic shell stops a spell, whatever it does."""
    sealed = any(each.kind is ConditionKind.ANTI_MAGIC for each in caster.conditions)
    if sealed:
        play.explain("bx.condition", "sealed", spell=spell)
    return sealed


def _let_go(kept: Sequence[tuple[Creature, Condition, Creature]], play: Play) -> None:
    """End each victim's condition that its holder has stopped keeping up."""
    for victim, condition, holder in kept:
        if condition in victim.conditions and not keeps_up(holder, condition):
            relieve(victim, [condition], play)


def let_loose(
    effects: Sequence[Effect],
    source: Source,
    sheets: Sequence[Character],
    ended: Collection[ConditionKind],
    play: Play,
) -> tuple[Character, tuple[Character, ...]]:
    """The first sheet is the user's, and loses the `ended` conditions. A friendly spell for several takes it in."""
    user, *others = creatures = [creature_of(sheet) for sheet in sheets]
    aimed = effects and all(effect.aim is Aim.FOE and not effect.area for effect in effects)
    for other in others if aimed else ():
        if not user.spots(other):
            raise ruleset.forbids("bx.effect", "unseen", cause=source.name, who=other.label)
    for other in others if effects else ():
        if not any(user.can_aim(effect, other) for effect in effects):
            raise ruleset.forbids("bx.cast-spell", "unseen")
    user.name = user.name or _NAMELESS
    kept = [
        (victim, each, holder)
        for victim in creatures
        for each in victim.conditions
        for holder in creatures
        if each.by and holder is not victim and holder.name == each.by and keeps_up(holder, each)
    ]
    relieve(user, [each for each in user.conditions if each.kind in ended], play)
    _let_go(kept, play)
    shared = others and all(effect.aim is Aim.ALLY and (effect.area or effect.targets) for effect in effects)

    def reaches(effect: Effect, other: Creature) -> bool:
        in_a_belly = user.has(ConditionKind.SWALLOWED) or other.has(ConditionKind.SWALLOWED)
        return other is user or (not in_a_belly and user.can_aim(effect, other))

    named = creatures if shared else others
    unleash(effects, source._replace(user=user), named, others, [], play, reaches=reaches)
    _let_go(kept, play)
    return user.as_sheet(), tuple(other.as_sheet() for other in others)


def _states(sheet: Character) -> list[Phrase]:
    """Each state once, however many causes it has."""
    return list({tuple(state.values.values()): state for state in map(described, sheet.conditions)}.values())


def changes_since(before: Sequence[Character], after: Sequence[Character]) -> list[Phrase]:
    """The new state of each sheet whose hit points or conditions have changed."""
    return [
        Phrase("now", who=who_is(now), hp=now.hp, states=_states(now))
        for was, now in zip(before, after, strict=True)
        if (now.hp, now.conditions) != (was.hp, was.conditions)
    ]


def who_is(sheet: Character) -> Label:
    """What a sentence calls a character."""
    return sheet.name or Phrase("the-character")
