"""Abilities over matter and energy, the user's own body included."""

from math import ceil

from arbitre.engine import Duration, TimeUnit
from arbitre.rulesets.eldritch.abilities.effects import AbilityUse, Effect
from arbitre.rulesets.eldritch.abilities.inputs import Kingdom, Substance
from arbitre.rulesets.eldritch.abilities.mastery import LARGEST_EXPANSION, Material
from arbitre.rulesets.eldritch.measures import MINUTES_PER_TURN, TURNS_IN, TURNS_PER_HOUR, cumulative, turns

INSECT_SIZE_STEPS = 6
DAYS_BETWEEN_TRANSMUTATIONS = 30
KINGDOM_COSTS = {Kingdom.ANIMAL: 0, Kingdom.PLANT: 10, Kingdom.MINERAL: 50}


def reduction(use: AbilityUse) -> Effect:
    """A third of a metre for each level."""
    steps = use.at_most(use.asked.steps, use.mastery)
    height = round(steps / 3, 2)
    use.explain(height=height, insect=steps >= INSECT_SIZE_STEPS)
    return Effect(height=-height)


def expansion(use: AbilityUse) -> Effect:
    """Two thirds of a metre for each level: two turns at full size, and one more for each step under it."""
    largest = min(use.mastery, LARGEST_EXPANSION)
    steps = use.at_most(use.asked.steps, largest)
    height, duration = round(steps * 2 / 3, 2), turns(2 + largest - steps)
    use.explain(height=height, duration=duration, giant=steps == LARGEST_EXPANSION)
    use.pay(use.asked.cost or 0)
    return Effect(height=height, duration=duration)


def levitation(use: AbilityUse) -> Effect:
    """A turn for each level, cumulative."""
    use.at_most(use.turns, cumulative(use.mastery))
    use.explain(turns=use.turns, longest=use.reach.longest)
    return Effect(duration=use.pay_for_turns())


def mind_over_body(use: AbilityUse) -> Effect:
    """Two days for each level, then as many days of rest."""
    use.check_recovered()
    days = use.at_most(use.asked.days, 2 * use.mastery)
    use.must_wait(days)
    use.explain(days=days)
    return Effect(duration=Duration(amount=days, unit=TimeUnit.DAYS))


def invisibility(use: AbilityUse) -> Effect:
    """The book gives only its cost."""
    use.explain(turns=use.turns)
    return Effect(duration=use.pay_for_turns())


def suspend_animation(use: AbilityUse) -> Effect:
    """A week for each level, cumulative, then a day awake for each week."""
    use.check_recovered()
    weeks = use.at_most(use.asked.weeks, cumulative(use.mastery))
    use.turns_asleep = weeks * TURNS_IN[TimeUnit.WEEKS]
    use.must_wait(weeks)
    use.explain(weeks=weeks)
    return Effect(duration=Duration(amount=weeks, unit=TimeUnit.WEEKS))


def body_equilibrium(use: AbilityUse) -> Effect:
    """An hour a day for each level."""
    use.use_daily_allowance(use.turns, use.mastery * TURNS_PER_HOUR)
    use.explain(turns=use.turns, longest=use.reach.longest)
    return Effect(duration=use.pay_for_turns())


def energy_control(use: AbilityUse) -> Effect:
    """Five points for each die of damage, or for each spell level where there are no dice."""
    levels = use.asked.damage_dice or use.asked.spell_level or 0
    if use.asked.damage_dice and use.asked.spell_level:
        use.play.explain(use.asked.ability.rule, "dice", level=use.asked.spell_level)
    use.explain(levels=levels)
    use.pay(5 * levels)
    return Effect()


def telekinesis(use: AbilityUse) -> Effect:
    """Fifty gold pieces for each level, cumulative."""
    use.at_most(use.asked.weight, use.reach.weight)
    use.explain(weight=use.reach.weight, turns=use.turns)
    return Effect(duration=use.pay_for_turns())


def molecular_rearrangement(use: AbilityUse) -> Effect:
    """Ten gold pieces for each level, at two points each, once a month."""
    use.check_recovered()
    weight = use.at_most(use.asked.weight, use.reach.weight)
    use.must_wait(DAYS_BETWEEN_TRANSMUTATIONS)
    use.explain(weight=weight)
    use.pay_as_described(2 * weight)
    return Effect()


def molecular_manipulation(use: AbilityUse) -> Effect:
    """One tougher material for each level."""
    material = use.asked.material
    if material and material not in list(Material)[: use.mastery]:
        raise use.refusal(limit=use.reach.material)
    use.explain(material=material or use.reach.material)
    use.pay(use.listed_cost())
    return Effect()


def body_control(use: AbilityUse) -> Effect:
    """A turn for each level, cumulative, against one die of damage; against more dice, less in proportion."""
    dice = use.asked.damage_dice or 1
    safe_minutes = cumulative(use.mastery) * MINUTES_PER_TURN // dice
    use.at_most(use.turns, ceil(safe_minutes / MINUTES_PER_TURN))
    use.explain(dice=dice, minutes=safe_minutes)
    kept_up = use.pay_for_turns()
    if use.turns * MINUTES_PER_TURN <= safe_minutes:
        return Effect(duration=kept_up)
    return Effect(duration=Duration(amount=safe_minutes, unit=TimeUnit.MINUTES))


def molecular_agitation(use: AbilityUse) -> Effect:
    """Ten turns, less one for each level after the first. Flesh then takes 1, 2, 3... points a turn."""
    if use.asked.out_of_sight:
        raise use.refusal()
    needed = use.reach.turns_needed or 1
    before = use.asked.turns_before
    count = use.asked.turns or max(1, needed - before)
    success = before + count >= needed
    damage = 0
    if use.asked.substance is Substance.FLESH:
        damage = sum(max(0, turn - needed + 1) for turn in range(before + 1, before + count + 1))
    use.explain(needed=needed, success=success, substance=use.asked.substance, damage=damage)
    use.pay(use.listed_cost(count))
    return Effect(success=success, duration=turns(count), damage=damage)


def shape_alteration(use: AbilityUse) -> Effect:
    """Five points, two more for each 1,000 gold pieces of weight changed, and more to change kingdom."""
    before, after = use.asked.from_form or Kingdom.ANIMAL, use.asked.form or Kingdom.ANIMAL
    change = 0 if before is after else KINGDOM_COSTS[after]
    if (before, after) == (Kingdom.PLANT, Kingdom.ANIMAL):
        change = KINGDOM_COSTS[Kingdom.PLANT]
    size = 2 * ((use.asked.weight or 0) // 1000)
    use.explain(size=size, change=change)
    use.pay(5 + size + change)
    return Effect()


def cell_adjustment(use: AbilityUse) -> Effect:
    """Two points for each hit point, up to ten hit points a day for each level."""
    hit_points, disease = use.asked.hit_points or 0, use.asked.disease_cost or 0
    if hit_points:
        use.use_daily_allowance(hit_points, use.reach.hit_points or 0)
    use.explain(hit_points=hit_points, disease=disease)
    use.pay(2 * hit_points + disease)
    return Effect(hit_points=hit_points)
