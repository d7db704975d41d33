"""What changes an attack: the attacker's abilities, range, cover, enchantment and circumstances."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE
from arbitre.rulesets.bx.characters.equipment import WEAPONS
from arbitre.rulesets.bx.combat.attack_input import AttackInput, Circumstance, Range
from arbitre.rulesets.bx.effects.conditions import Condition
from arbitre.rulesets.bx.encounters.distance import OUTDOOR_SCALE

RANGE_MODIFIERS = {Range.SHORT: +1, Range.MEDIUM: 0, Range.LONG: -1}


class Bonus(NamedTuple):
    """What one rule adds to an attack and to its damage, and the step that says so."""

    attack: int
    damage: int
    rule: str
    variant: str = ""
    values: tuple[tuple[str, object], ...] = ()


TO_ANY_ATTACK = {
    Circumstance.MISSED_DUNGEON_REST: Bonus(-1, -1, "bx.dungeon-rest", "attacker"),
    Circumstance.MISSED_TRAVEL_REST: Bonus(-1, -1, "bx.wilderness-rest", "attacker"),
    Circumstance.EXHAUSTED: Bonus(-2, -2, "bx.running", "attacker"),
    Circumstance.BOARDING: Bonus(-2, 0, "bx.boarding", "attacker"),
    Circumstance.DISFAVORED: Bonus(-1, 0, "bx.divine-disfavour", "attacker"),
    Circumstance.BACKSTAB: Bonus(+4, 0, "bx.attack-from-behind", "backstab"),
}
TO_MISSILES = {
    Circumstance.UNSTABLE_FOOTING: Bonus(-4, 0, "bx.unstable-footing"),
    Circumstance.HALFLING_AIM: Bonus(+1, 0, "bx.attack-roll", "halfling"),
}


def _missile_bonuses(blow: AttackInput) -> Iterator[Bonus]:
    band, weapon = blow.range, blow.weapon_used()
    if blow.meters is not None and weapon:
        scale = OUTDOOR_SCALE if Circumstance.OUTDOORS in blow.circumstances else 1
        reach = [scale * meters for meters in WEAPONS[weapon].reach]
        if blow.meters > reach[-1]:
            raise ruleset.forbids("bx.missile-range", reach=reach[-1])
        if scale > 1:
            yield Bonus(0, 0, "bx.outdoor-scale", values=(("reach", reach[-1]),))
        band = next(band for band, end in zip(Range, reach, strict=True) if blow.meters <= end)
    dexterity = blow.character.abilities.dexterity if blow.character else blow.dexterity
    if dexterity and (aim := ABILITY_TABLE[dexterity].modifier):
        yield Bonus(aim, 0, "bx.dexterity")
    if blow.strength:
        yield Bonus(0, 0, "bx.strength", "missile")
    if band and RANGE_MODIFIERS[band]:
        yield Bonus(RANGE_MODIFIERS[band], 0, "bx.missile-range", values=(("band", band),))
    if blow.cover:
        yield Bonus(-blow.cover, 0, "bx.cover")
    yield from (bonus for fact, bonus in TO_MISSILES.items() if fact in blow.circumstances)


def _melee_bonuses(blow: AttackInput) -> Iterator[Bonus]:
    strength = blow.character.scores().strength if blow.character else blow.strength
    if strength and (might := ABILITY_TABLE[strength].modifier):
        yield Bonus(might, might, "bx.strength")
    if blow.dexterity:
        yield Bonus(0, 0, "bx.dexterity", "melee")


def not_under(conditions: Sequence[Condition], facts: Sequence[Circumstance]) -> list[Circumstance]:
    """The circumstances whose penalty is not already that of a condition, so that it counts once."""
    counted = {each.kind.name for each in conditions if each.attack}
    return [fact for fact in facts if fact.name not in counted]


def attack_bonuses(blow: AttackInput) -> Iterator[Bonus]:
    """Everything on the attacker's side that is added to the roll, and to its damage."""
    yield from _missile_bonuses(blow) if blow.is_missile() else _melee_bonuses(blow)
    if enchantment := blow.enchantment():
        yield Bonus(enchantment, enchantment, "bx.magic-weapons")
    if blow.water_penalty:
        yield Bonus(-blow.water_penalty, -blow.water_penalty, "bx.water-combat")
    facts = not_under(blow.character.conditions if blow.character else (), blow.circumstances)
    yield from (bonus for fact, bonus in TO_ANY_ATTACK.items() if fact in facts)
