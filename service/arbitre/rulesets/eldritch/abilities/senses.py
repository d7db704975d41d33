"""Abilities that widen the senses: clairaudience, clairvoyance, and detecting evil, good and magic."""

from arbitre.rulesets.eldritch.abilities.effects import AbilityUse, Effect
from arbitre.rulesets.eldritch.abilities.inputs import Aura
from arbitre.rulesets.eldritch.measures import percentile

OPEN_METERS_PER_METER_OF_STONE = 10


def clairaudience_or_clairvoyance(use: AbilityUse) -> Effect:
    """Clairaudience and clairvoyance: 30 cm of stone counts as 3 m, and lead stops them."""
    asked = use.asked
    if not asked.crystal_ball:
        use.check_range((asked.distance or 0) + (asked.stone or 0) * OPEN_METERS_PER_METER_OF_STONE)
    meters = None if asked.crystal_ball else use.reach.meters
    use.explain(meters=meters, blocked=asked.lead)
    if asked.stone and meters is None:
        use.play.explain(asked.ability.rule, "stone")
    return Effect(success=not asked.lead, duration=use.pay_for_turns())


def detect_evil_good(use: AbilityUse) -> Effect:
    """Free. What has no mind can be read only if its aura is exceptionally strong."""
    success = use.asked.aura is not Aura.THING
    use.explain(success=success)
    return Effect(success=success)


def detect_magic(use: AbilityUse) -> Effect:
    """Magic is always sensed. From the third level, ten percent each to tell its kind."""
    duration = use.pay_for_turns()
    chance = use.reach.chance or 0
    identified, roll = percentile(chance, "kind-of-magic", use.play)
    use.explain(chance=chance, roll=roll, identified=identified)
    return Effect(duration=duration, chance=chance, identified=identified)
