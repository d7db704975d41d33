"""Abilities that widen the senses."""

from arbitre.engine import Bands
from arbitre.rulesets.eldritch.ability_requests import Aura, Difficulty
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.measures import band_labels, percentile
from arbitre.rulesets.eldritch.uses import Effect, Use

OPEN_METERS_PER_METER_OF_STONE = 10
BEST_PRECOGNITION = 99

# By Intelligence plus Wisdom: the chance at low, medium and high difficulty.
PRECOGNITION_CHANCES = Bands({29: (40, 30, 20), 33: (50, 35, 25), 35: (65, 45, 35), 36: (70, 50, 40)})
# Each of these adds its steps to a low difficulty.
HORIZON_STEPS = Bands({4: 0, 30: 1, 31: 2})
UNKNOWN_STEPS = Bands({4: 0, 10: 1, 11: 2})

ruleset.table(
    "precognition",
    rules=["eldritch.ability.precognition"],
    columns=["intelligencePlusWisdom", *(difficulty.value for difficulty in Difficulty)],
    rows=[
        [label, *chances]
        for label, chances in zip(
            band_labels(PRECOGNITION_CHANCES, 6, open_ended=True), PRECOGNITION_CHANCES.rows, strict=True
        )
    ],
)


def precognition(use: Use) -> Effect:
    """A point for each unknown factor, for as long as points last."""
    scores, unknowns = use.asked.sheet.scores, use.asked.unknowns or 0
    difficulties = list(Difficulty)
    difficulty = use.asked.difficulty
    if difficulty is None:
        difficulty = difficulties[min(2, HORIZON_STEPS[use.turns] + UNKNOWN_STEPS[unknowns])]
        use.play.explain(
            "eldritch.precognition-difficulty", turns=use.turns, unknowns=unknowns, difficulty=difficulty
        )
    use.check_means(min(1, unknowns))
    insight = scores.intelligence + scores.wisdom if scores else 0
    base = PRECOGNITION_CHANCES[insight][difficulties.index(difficulty)]
    chance = min(BEST_PRECOGNITION, base + (use.reach.chance_bonus or 0))
    success, roll = percentile(use.play, chance, "precognition")
    use.explain(base=base, chance=chance, roll=roll, success=success)
    seen = min(unknowns, use.mind.total)
    use.play.explain("eldritch.precognition-cost", seen=seen, unknowns=unknowns, cut_short=seen < unknowns)
    use.pay(seen)
    return Effect(
        success=success, chance=chance, difficulty=difficulty, unknowns_seen=seen, cut_short=seen < unknowns
    )


def far_sense(use: Use) -> Effect:
    """Clairaudience and clairvoyance: 30 cm of stone counts as 3 m, and lead stops them."""
    asked = use.asked
    if not asked.crystal_ball:
        use.check_range((asked.distance or 0) + (asked.stone or 0) * OPEN_METERS_PER_METER_OF_STONE)
    use.explain(meters=None if asked.crystal_ball else use.reach.meters, blocked=asked.lead)
    return Effect(success=not asked.lead, duration=use.keep_up())


def detect_evil_good(use: Use) -> Effect:
    """Free. What has no mind can be read only if its aura is exceptionally strong."""
    success = use.asked.aura is not Aura.THING
    use.explain(success=success)
    return Effect(success=success)


def detect_magic(use: Use) -> Effect:
    """Magic is always sensed. From the third level, ten percent each to tell its kind."""
    duration = use.keep_up()
    chance = use.reach.chance or 0
    identified, roll = percentile(use.play, chance, "kind-of-magic")
    use.explain(chance=chance, roll=roll, identified=identified)
    return Effect(duration=duration, chance=chance, identified=identified)
