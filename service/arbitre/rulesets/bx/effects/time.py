"""Conditions as time passes: they wound, run down, and end by themselves."""

from collections.abc import Collection
from math import inf
from typing import NamedTuple

from arbitre.engine import Play
from arbitre.errors import LimitExceeded
from arbitre.rulesets.bx.adventuring.time import ROUNDS_PER_TURN
from arbitre.rulesets.bx.characters.classes import SaveCategory
from arbitre.rulesets.bx.effects.afflictions import described, relieve, rounds_between_saves
from arbitre.rulesets.bx.effects.conditions import MOST_ROUNDS, Condition, ConditionKind, Element
from arbitre.rulesets.bx.effects.creature import Creature, Harm, Source, creature_of
from arbitre.rulesets.bx.effects.resistance import saves
from arbitre.rulesets.bx.effects.rolls import roll_dice_of
from arbitre.rulesets.bx.effects.wounds import heal, hurt, kill, leave_poisoned
from arbitre.rulesets.bx.items.item import in_use
from arbitre.rulesets.bx.sheet import Character
from arbitre.rulesets.bx.shortcuts import unchecked_copy
from arbitre.rulesets.bx.states import Deed, Standing

HIT_DICE_TO_BREATHE_FOG = 5
MOST_WOUNDS = 600
_ENDED_BY_REST = (ConditionKind.EXHAUSTED, ConditionKind.MISSED_DUNGEON_REST)


def _wounds(condition: Condition) -> bool:
    return bool(condition.damage_each_round) or condition.kind is ConditionKind.CHOKING


def _suffer(
    creature: Creature, condition: Condition, play: Play, *, mighty: bool = False, times: int = 1
) -> None:
    if condition.damage_each_round:
        play.explain("bx.condition", "hurts", who=creature.label, state=described(condition))
        harm = Harm(condition.element, magical=condition.caster_level is not None, mighty=mighty)
        damage, harm = roll_dice_of(harm, condition.damage_each_round, 1, play)
        hurt(creature, times * max(0, damage), harm, play)
    chokes = condition.kind is ConditionKind.CHOKING and creature.nature.hit_dice < HIT_DICE_TO_BREATHE_FOG
    if chokes and creature.standing is not Standing.DEAD:
        source = Source(condition.cause or condition.kind.lower())
        if not saves(creature, SaveCategory.DEATH, source, play, element=condition.element):
            kill(creature, play)
    if condition.kind is ConditionKind.CHOKING and creature.standing is Standing.DEAD:
        leave_poisoned(creature, condition.cause)


def _left_after(rounds: int, condition: Condition, left: int, creature: Creature, play: Play) -> int:
    left -= rounds
    while left <= 0 and condition.renews:
        if saves(creature, SaveCategory.SPELLS, Source(condition.cause or condition.kind.lower()), play):
            break
        left += rounds_between_saves(creature)
    return left


class Rest(NamedTuple):
    """How many of the rounds that pass are spent at rest, and how many of those make full days."""

    rounds: int = 0
    in_bed: int = 0

    def counted_by(self, condition: Condition, rounds: int) -> int:
        """How many of some rounds a condition counts."""
        if condition.bed_rest or condition.kind is ConditionKind.MISSED_TRAVEL_REST:
            return self.in_bed
        return self.rounds if condition.kind in _ENDED_BY_REST else rounds


NO_REST = Rest()


def _running(creature: Creature) -> list[Condition]:
    """The conditions whose time runs. What began in the round under way is left as it is."""
    fresh = set(map(id, creature.fresh))
    return [each for each in creature.conditions if id(each) not in fresh]


def rounds_as_stone(conditions: Collection[Condition]) -> int:
    """How long one stays a statue, which takes no harm, and in which a poison or a charm waits."""
    stone = (each for each in conditions if each.kind is ConditionKind.PETRIFIED)
    return max((each.rounds or MOST_ROUNDS for each in stone), default=0)


def pass_round(creature: Creature, play: Play, *, mighty: Collection[str], enlarged: Collection[str]) -> None:
    """Let a round of a fight pass for one creature.

    `mighty` names those whose hold hurts the invulnerable, and `enlarged` those whose grip deals double.
    """
    running = _running(creature)
    for condition in () if creature.has(ConditionKind.PETRIFIED) else running:
        if _wounds(condition) and creature.standing is not Standing.DEAD:
            doubled = condition.by in enlarged and condition.kind is ConditionKind.GRABBED
            _suffer(creature, condition, play, mighty=condition.by in mighty, times=1 + doubled)
    regenerate(creature, 1, play)
    _count_down(creature, running, 1, NO_REST, play)


def _count_down(creature: Creature, running: list[Condition], rounds: int, rest: Rest, play: Play) -> None:
    as_flesh = max(0, rounds - rounds_as_stone(creature.conditions))
    for condition in running:
        if condition.rounds is None or not any(each is condition for each in creature.conditions):
            continue
        waits = (condition.fatal or condition.renews) and condition.kind is not ConditionKind.PETRIFIED
        gone_by = min(rest.counted_by(condition, rounds), as_flesh if waits else rounds)
        left = _left_after(gone_by, condition, condition.rounds, creature, play)
        if left > 0:
            later = unchecked_copy(condition, rounds=left)
            creature.conditions = tuple(later if each is condition else each for each in creature.conditions)
        elif condition.fatal and creature.standing is not Standing.DEAD:
            play.explain("bx.condition", "fatal", who=creature.label, state=described(condition))
            poison = condition.kind is ConditionKind.POISONED or condition.element is Element.POISON
            kill(creature, play, poison=(condition.cause or "poison") if poison else None, rounds_ago=-left)
        else:
            relieve(creature, [condition], play)
    creature.fresh.clear()


def _beyond_healing(creature: Creature) -> list[Condition]:
    return [each for each in creature.conditions if each.bars_magic() or each.kind is ConditionKind.PETRIFIED]


def regenerate(creature: Creature, rounds: int, play: Play) -> None:
    """Give a living character what its magic items restore over some rounds."""
    items = in_use(creature.sheet.items) if creature.sheet and creature.sheet.items else ()
    each_round = sum(item.regeneration for item in items)
    if each_round and 0 < creature.hp < creature.max_hp and not _beyond_healing(creature):
        heal(creature, each_round * rounds, play)


def _regenerate_form(creature: Creature, rounds: int, play: Play, *, gone_by: int, stone: int) -> None:
    """Close the wounds of a troll's form or the like, over the `rounds` that follow those `gone_by`.

    It spent the first rounds as `stone`.
    """
    healing = creature.monster.regeneration if creature.monster else None
    forms = [each for each in creature.conditions if each.kind is ConditionKind.POLYMORPHED]
    if not (healing and forms and creature.present()):
        return
    start = max(gone_by, stone + healing.after_rounds - 1)
    rounds = min(gone_by + rounds, forms[-1].rounds or MOST_ROUNDS) - start
    room = creature.max_hp - creature.state.lasting_damage - creature.hp
    if rounds > 0 and room > 0:
        heal(creature, min(room, rounds * healing.hp), play)


def keeps_up(holder: Creature, condition: Condition) -> bool:
    """Whether one who holds, sickens or charms a creature, or concentrates on a spell, is still in a state to."""
    if condition.caster_level:
        return holder.standing is Standing.FIGHTING and bool(holder.has(ConditionKind.CONCENTRATING))
    if condition.kind is ConditionKind.GRABBED:
        return holder.standing is Standing.FIGHTING and holder.can_still(Deed.EXERT)
    in_the_flesh = holder.present() and not holder.has(ConditionKind.PETRIFIED)
    if condition.kind is ConditionKind.SWALLOWED:
        return in_the_flesh
    if condition.kind is ConditionKind.SICKENED:
        return in_the_flesh and bool(holder.monster and holder.monster.powers)
    return holder.standing is not Standing.DEAD


def ends_with_the_fight(condition: Condition) -> bool:
    """Whether a condition is over as soon as time passes out of a fight: a hold, a wall, or a spell kept up."""
    return bool(condition.by) or condition.kind in (ConditionKind.CONCENTRATING, ConditionKind.WALLED_OFF)


def _rounds_of_harm(conditions: Collection[Condition], rounds: int) -> int:
    return max((min(each.rounds or rounds, rounds) for each in conditions if _wounds(each)), default=0)


def _refuse_past_the_limit(wounds: int) -> None:
    if wounds >= MOST_WOUNDS:
        raise LimitExceeded(
            "conditions",
            f"A sheet's conditions may wound it at most {MOST_WOUNDS} times in one call: pass dungeon turns.",
            french=f"Les états d’une fiche la blessent au plus {MOST_WOUNDS} fois par appel : passez des tours.",
            maximum=MOST_WOUNDS,
        )


def _is_over(condition: Condition, gone_by: int) -> bool:
    """Whether some rounds have ended a condition that takes no save or rest to end, and does not kill."""
    due = inf if condition.fatal or condition.renews else condition.rounds or inf
    return NO_REST.counted_by(condition, gone_by) >= due


def settled(sheet: Character, rounds: int, play: Play) -> Character:
    """A sheet as some rounds start to pass out of a fight: holds let go, and a cloud or a fire does its harm."""
    if not sheet.conditions:
        return sheet
    creature = creature_of(sheet)
    relieve(creature, filter(ends_with_the_fight, sheet.conditions), play)
    running, stone, turn_ago = _running(creature), rounds_as_stone(creature.conditions), 0
    over: list[Condition] = []  # set aside here, and ended by `run_down`
    for gone_by in range(stone, _rounds_of_harm(running, rounds)):
        if creature.hp and any(_is_over(each, gone_by) for each in creature.conditions):
            now = creature.as_sheet()
            over += (each for each in now.conditions if _is_over(each, gone_by))
            left = tuple(each for each in now.conditions if not _is_over(each, gone_by))
            creature = creature_of(now.changed(conditions=left))
        if not (gone_by - stone) % ROUNDS_PER_TURN:
            if creature.hp in (0, turn_ago):  # dead, or no different after a whole turn of it
                break
            _refuse_past_the_limit(sum(_rounds_of_harm([each], gone_by - stone) for each in running))
            turn_ago = creature.hp
        _regenerate_form(creature, 1, play, gone_by=gone_by, stone=stone)
        for condition in running:
            if gone_by < _rounds_of_harm([condition], rounds) and creature.standing is not Standing.DEAD:
                _suffer(creature, condition, play)
        regenerate(creature, 1, play)
    after = creature.as_sheet()
    return after.changed(conditions=(*over, *after.conditions)) if over and after.hp else after


def _falls_due(condition: Condition, rounds: int) -> tuple[float, float]:
    """Death comes first, then the rest in turn, so that no save against a charm counts what is over by then."""
    due = min(condition.rounds or inf, rounds + 1)
    return due if condition.fatal else inf, due


def run_down(sheet: Character, rounds: int, play: Play, *, rest: Rest = NO_REST) -> Character:
    """A sheet that is `settled`, some rounds later."""
    if not (rounds and (sheet.conditions or sheet.items)):
        return sheet
    creature = creature_of(sheet)
    ills = _beyond_healing(creature)
    unhealed = [(each.rounds or rounds) + rounds - rest.counted_by(each, rounds) for each in ills]
    harmed = _rounds_of_harm(sheet.conditions, rounds)
    healing = rounds - max([harmed, *unhealed])
    _regenerate_form(creature, rounds - harmed, play, gone_by=harmed, stone=rounds_as_stone(sheet.conditions))
    quickest_first = sorted(_running(creature), key=lambda each: _falls_due(each, rounds))
    _count_down(creature, quickest_first, rounds, rest, play)
    if healing > 0:
        regenerate(creature, healing, play)
    return creature.as_sheet()
