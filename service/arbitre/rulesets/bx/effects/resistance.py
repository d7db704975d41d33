"""What stands between an effect and a creature: its save, its wards and its resistances."""

from arbitre.engine import Play
from arbitre.rulesets.bx.characters.classes import Alignment, SaveCategory
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.conditions import Element, bonus_from, sources_of
from arbitre.rulesets.bx.effects.creature import Creature, Harm, Nature, Source
from arbitre.rulesets.bx.items.item import in_use
from arbitre.rulesets.bx.monsters.immunities import always_saves, save_bonus

RESISTANCE_BONUS = 2
_WARDS = frozenset({Kind.WARDED, Kind.WARD_BROKEN})


def is_poison(save: SaveCategory | None, element: Element | None) -> bool:
    """Whether a save is against poison, and so does not halve the damage that comes with it."""
    return save is SaveCategory.DEATH and element is Element.POISON


def is_warded(victim: Creature, against: Creature | None) -> bool:
    """Whether protection from evil counts against this creature: it must be of another alignment."""
    return against is not None and _wards_off(victim, against.nature.alignment)


def _wards_off(victim: Creature, alignment: Alignment | None) -> bool:
    for condition in victim.conditions:
        if condition.kind in _WARDS:
            return alignment is None or alignment is not victim.nature.alignment
    return False


def _resistances(victim: Creature, element: Element) -> set[bool]:
    worn = victim.sheet and any(item.resists is element for item in in_use(victim.sheet.items))
    return sources_of(victim.conditions, Kind.RESISTANT, element) | ({False} if worn else set())


def protection_bonus(
    victim: Creature,
    category: SaveCategory | None,
    element: Element | None,
    author: Nature | Alignment | None,
) -> int:
    """What a creature's kind, conditions and items add to a save. `author` is the creature behind the effect."""
    resisted = _resistances(victim, element) if element else set()
    bonus = save_bonus(victim) + RESISTANCE_BONUS * (False in resisted)
    if victim.conditions:
        warded = bool(author) and _wards_off(
            victim, author.alignment if isinstance(author, Nature) else author
        )
        bonus += bonus_from(victim.conditions, "saves", max(warded, RESISTANCE_BONUS * (True in resisted)))
    if victim.sheet and victim.sheet.items:
        bonus += victim.sheet.save_bonus(category)
    return bonus


def roll_d20_save(target: int, bonus: int, play: Play) -> tuple[int, bool]:
    """A save's total, and whether it succeeds. No face is automatic."""
    total = play.die(20, "save") + bonus
    return total, total >= target


def saves(
    victim: Creature,
    category: SaveCategory,
    source: Source,
    play: Play,
    *,
    bonus: int = 0,
    element: Element | None = None,
) -> bool:
    """Roll a creature's save, with all that bears on it."""
    if always_saves(victim, element):
        play.explain("bx.monster-immunities", "saves", who=victim.label, cause=source.name)
        return True
    bonus += protection_bonus(victim, category, element, source.user.nature if source.user else None)
    if source.magical and category is not SaveCategory.BREATH:
        bonus += victim.nature.against_magic
    target = victim.nature.saves.against(category)
    total, success = roll_d20_save(target, bonus, play)
    play.explain(
        "bx.saving-throw",
        "named",
        who=victim.label,
        cause=source.name,
        total=total,
        target=target,
        success=success,
    )
    victim.failed_a_save |= not success
    return success


def after_resistance(victim: Creature, damage: int, harm: Harm) -> int:
    """What a resistance leaves of some damage."""
    if harm.element and (points := len(_resistances(victim, harm.element))):
        less = sum(min(points, face - 1) for face in harm.faces) if harm.faces else points * harm.dice
        return max(min(damage, harm.dice), damage - less) if harm.magical else 0
    return damage
