"""Abilities over minds."""

from typing import Annotated

from arbitre.engine import BadInput, Duration, Field, Input, Play, Result, TimeUnit
from arbitre.rulesets.eldritch.ability_requests import Reluctance
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.classes import Class
from arbitre.rulesets.eldritch.measures import percentile
from arbitre.rulesets.eldritch.reaches import Animal
from arbitre.rulesets.eldritch.uses import Effect, Use

HYPNOSIS_SAVERS = range(13, 17)
HELM_INTELLIGENCE = 4
THICKEST_ROCK = 0.6


def penetrates(stone: float | None, lead: bool) -> bool:
    """ESP, and the spells made after it, pass through 60 cm of rock and no lead."""
    return not lead and (stone or 0) <= THICKEST_ROCK


def domination(use: Use) -> Effect:
    """A point for each level and each minute, doubled against a strong reluctance."""
    levels, minutes = use.asked.levels or 0, use.asked.minutes or 0
    use.explain(levels=levels, minutes=minutes, doubled=use.asked.reluctance is not None)
    use.pay(levels * minutes * (2 if use.asked.reluctance else 1))
    return Effect(duration=Duration(amount=minutes, unit=TimeUnit.MINUTES))


def mass_domination(use: Use) -> Effect:
    """Domination's cost for one minute, paid once."""
    if use.asked.reluctance is Reluctance.TOTAL:
        raise use.refusal("collective-will")
    levels = use.at_most(use.asked.levels, use.reach.creature_levels)
    use.explain(levels=levels, duration=use.reach.longest, doubled=use.asked.reluctance is not None)
    use.pay(levels * (2 if use.asked.reluctance else 1))
    return Effect(duration=use.reach.longest)


def mind_bar(use: Use) -> Effect:
    """Ten percent for each level. Past the tenth, ten percent each to locate the possessor."""
    chance = use.reach.chance or 0
    barred, roll = percentile(use.play, chance, "mind-bar")
    locating = min(100, 10 * max(0, use.mastery - 10))
    located, locating_roll = percentile(use.play, locating, "locate-possessor")
    use.explain(
        chance=chance,
        roll=roll,
        barred=barred,
        locating=locating,
        locating_roll=locating_roll,
        located=located,
    )
    return Effect(success=barred, chance=chance, identified=located)


def esp(use: Use) -> Effect:
    """The spell, at twice its range."""
    use.check_range(use.asked.distance)
    success = penetrates(use.asked.stone, use.asked.lead)
    use.explain(meters=use.reach.meters, success=success)
    return Effect(success=success, duration=use.keep_up())


def hypnosis(use: Use) -> Effect:
    """A creature level for each level, cumulative. Intelligence 13 to 16 saves, and higher is immune."""
    levels = use.at_most(use.asked.levels, use.reach.creature_levels)
    intelligence, target = use.asked.intelligence or 0, use.asked.save_target
    if intelligence > HYPNOSIS_SAVERS[-1]:
        raise use.refusal("immune")
    saves = intelligence in HYPNOSIS_SAVERS
    if saves == (target is None):
        raise BadInput(
            "saveTarget", "is required for an Intelligence of 13 to 16, and has no bearing on a lower one"
        )
    use.pay_as_described(levels)
    roll = use.play.die(20, "save") if saves else None
    success = roll is None or target is None or roll < target
    use.explain(levels=levels, roll=roll, target=target, success=success)
    return Effect(success=success)


def telepathic_projection(use: Use) -> Effect:
    """A creature level for each level, cumulative: doubled for a cleric, and again by a helm."""
    sheet = use.asked.sheet
    use.check_range(use.asked.distance)
    use.at_most(use.asked.levels, use.reach.creature_levels)
    if sheet.great_class is Class.CLERIC:
        use.play.explain("eldritch.telepathic-projection-cleric")
    if sheet.helm:
        use.play.explain("eldritch.telepathic-projection-helm")
    use.explain(levels=use.reach.creature_levels, meters=use.reach.meters)
    intelligence = (
        sheet.scores.intelligence + (HELM_INTELLIGENCE if sheet.helm else 0) if sheet.scores else None
    )
    return Effect(duration=use.keep_up(), intelligence=intelligence)


def empathy(use: Use) -> Effect:
    """Free, at a range that grows with each level."""
    use.check_range(use.asked.distance)
    use.explain(meters=use.reach.meters)
    return Effect()


def animal_telepathy(use: Use) -> Effect:
    """One more kind of creature for each level."""
    animal = use.asked.animal
    if animal and animal not in list(Animal)[: use.mastery]:
        raise use.refusal(limit=use.reach.animal)
    use.explain(animals=[animal] if animal else list(Animal)[: use.mastery])
    return Effect(duration=use.keep_up())


def aura_alteration(use: Use) -> Effect:
    """A point for each level of a curse to recognise it, and five more to alter it."""
    levels, alters = use.asked.levels or 0, not use.asked.recognize_only
    use.explain(levels=levels, alters=alters)
    use.pay(levels * (6 if alters else 1))
    return Effect()


class HypnosisDecayInput(Input):
    """A post-hypnotic suggestion that has held so far."""

    day: Annotated[int, Field(ge=1, le=1000)]
    """Which day this is since the hypnosis, from 1."""


class HypnosisDecayResult(Result):
    """Whether it wears off today."""

    chance: int
    """The percent chance that it does."""
    fades: bool
    """Whether it does."""


@ruleset.operation(rules=["eldritch.hypnosis-decay"], example=HypnosisDecayInput(day=4))
def hypnosis_decay(suggestion: HypnosisDecayInput, play: Play) -> HypnosisDecayResult:
    """Make the day's check for a post-hypnotic suggestion to wear off.

    Draws a d100, before the twentieth day.
    """
    chance = min(100, 5 * suggestion.day)
    fades, roll = percentile(play, chance, "hypnosis-decay")
    play.explain("eldritch.hypnosis-decay", day=suggestion.day, chance=chance, roll=roll, fades=fades)
    play.conclude("hypnosis-decay", day=suggestion.day, fades=fades)
    return HypnosisDecayResult(chance=chance, fades=fades)
