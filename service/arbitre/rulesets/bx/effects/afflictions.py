"""Putting a creature under a condition, and ending one."""

from collections.abc import Iterable

from arbitre.engine import Bands, Duration, Phrase, Play, TimeUnit
from arbitre.rulesets.bx.effects.conditions import DISABLING, MOST_CONDITIONS, MOST_ROUNDS, Condition
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.creature import Creature
from arbitre.rulesets.bx.effects.effect import ROUNDS_IN, CreatureKind
from arbitre.rulesets.bx.items.item import ITEMS, in_use
from arbitre.rulesets.bx.magic.spells import SPELLS
from arbitre.rulesets.bx.states import Standing

ROUNDS_TO_TEAR_A_WEB = 2
ROUNDS_SICK_OF_POTIONS = 3 * ROUNDS_IN[TimeUnit.TURNS]
BETWEEN_SAVES = Bands({8: TimeUnit.MONTHS, 12: TimeUnit.WEEKS, 18: TimeUnit.DAYS})
GIRDLE = "girdle-of-giant-strength"
_ADD_UP = (Kind.GRABBED, Kind.SAPPED, Kind.DOUSED)


def described(condition: Condition) -> Phrase:
    """A condition, as a sentence names it."""
    if condition.kind is Kind.ENCHANTED and condition.cause:
        entries = (listed.find(condition.cause) for listed in (ITEMS, SPELLS))
        names = (entry.worded() for entry in entries if entry and entry.name == condition.cause)
        return Phrase("under", cause=next(names, condition.cause))
    return Phrase("condition", kind=condition.kind)


def _time_left(rounds: int) -> Duration:
    unit = next(
        unit for unit in (TimeUnit.DAYS, TimeUnit.TURNS, TimeUnit.ROUNDS) if not rounds % ROUNDS_IN[unit]
    )
    return Duration.model_construct(amount=rounds // ROUNDS_IN[unit], unit=unit)


def _explain_condition(victim: Creature, condition: Condition, play: Play) -> None:
    if condition.rounds and not condition.renews:
        time = _time_left(condition.rounds)
        play.explain(
            "bx.condition",
            "timed",
            who=victim.label,
            state=described(condition),
            time=time,
            fatal=condition.fatal,
        )
    else:
        play.explain("bx.condition", who=victim.label, state=described(condition))


def is_same(one: Condition, other: Condition) -> bool:
    """Whether two conditions are the same but for their time, and so do not add up."""
    return (one.kind, one.cause, one.by, one.attack, one.saves, one.element) == (
        other.kind, other.cause, other.by, other.attack, other.saves, other.element,
    )  # fmt: skip


def rounds_between_saves(victim: Creature) -> int:
    """How long a charm holds before the next save. Without a sheet, Intelligence counts as average."""
    return ROUNDS_IN[BETWEEN_SAVES[victim.sheet.abilities.intelligence if victim.sheet else 10]]


def _tears_a_web(creature: Creature) -> bool:
    items = in_use(creature.sheet.items) if creature.sheet else ()
    strong = CreatureKind.LARGE in creature.kinds() or creature.has(Kind.GIANT_STRENGTH)
    return bool(strong) or any(item.id == GIRDLE for item in items)


def _prevails(old: Condition, new: Condition) -> bool:
    """Of two that are the same, the longer holds, or the quicker to kill."""
    if new.potion or new.kind in _ADD_UP or old.form != new.form or not is_same(old, new):
        return False
    left, rounds = old.rounds or MOST_ROUNDS, new.rounds or MOST_ROUNDS
    return left <= rounds if new.fatal else left > rounds


def afflict(victim: Creature, condition: Condition, play: Play) -> None:
    """Put a creature under a condition. It replaces the same one, unless that prevails."""
    if older := next((each for each in victim.conditions if _prevails(each, condition)), None):
        play.explain_later(_explain_condition, victim, older)
        return
    if condition.potion and (drunk := [each for each in victim.conditions if each.potion]):
        play.explain("bx.potions", "mixed")
        relieve(victim, drunk, play)
        condition = Condition(kind=Kind.UNCONSCIOUS, cause=condition.cause, rounds=ROUNDS_SICK_OF_POTIONS)
    others = [each for each in victim.conditions if each.kind in _ADD_UP or not is_same(each, condition)]
    if len(others) >= MOST_CONDITIONS:
        play.explain("bx.condition", "too-many", who=victim.label, most=MOST_CONDITIONS)
        return
    if condition.renews and not condition.rounds:
        condition = condition.model_copy(update={"rounds": rounds_between_saves(victim)})
    if condition.kind is Kind.ENTANGLED and _tears_a_web(victim):
        rounds = min(condition.rounds or MOST_ROUNDS, ROUNDS_TO_TEAR_A_WEB)
        condition = condition.model_copy(update={"rounds": rounds})
    victim.conditions = (*others, condition)
    victim.fresh.append(condition)
    play.explain_later(_explain_condition, victim, condition)
    if condition.kind in DISABLING and victim.standing is Standing.FIGHTING:
        victim.stand(Standing.DISABLED)


def relieve(creature: Creature, ended: Iterable[Condition], play: Play) -> None:
    """End conditions. One whom nothing else disables is back on its feet."""
    for condition in ended:
        creature.conditions = tuple(each for each in creature.conditions if each is not condition)
        still_held = condition.kind is Kind.GRABBED and creature.has(Kind.GRABBED)
        if creature.standing is not Standing.DEAD and not still_held:
            play.explain("bx.condition", "ends", who=creature.label, state=described(condition))
        freed = condition.kind in DISABLING and not any(
            each.kind in DISABLING for each in creature.conditions
        )
        if freed and creature.standing is Standing.DISABLED:
            creature.stand(Standing.FIGHTING)
