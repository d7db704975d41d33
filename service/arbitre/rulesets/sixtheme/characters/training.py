"""Spending what a level gives: skill ranks, languages, degrees, hit points and energy."""

from collections.abc import Iterator, Sequence

from arbitre.engine import Phrase
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.characters.characteristics import CON, MOST_DEGREES, WIS, Advantage, Degrees
from arbitre.rulesets.sixtheme.characters.classes import Allotment
from arbitre.rulesets.sixtheme.characters.skills import EXPERT, Training, skill_named
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.feats.eligibility import Flaw, held_feats
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.health.counters import ENERGY, HIT_POINTS, CounterKind
from arbitre.spelling import folded

COUNTER_SCORES = {HIT_POINTS: CON, ENERGY: WIS}


def train(actor: Actor, skills: Sequence[str]) -> Iterator[Flaw]:
    """Add a rank to each skill named."""
    training = dict(actor.traits.training)
    for name in skills:
        skill = skill_named(name)
        known = training.get(skill)
        if known and known.ranks == EXPERT:
            yield Flaw("sixtheme.rank-modifier", Phrase("third-rank", skill=skill.label), "skills")
        else:
            training[skill] = known.changed(ranks=EXPERT) if known else Training(skill=name)
    actor.change(skills=tuple(training.values()))


def check_aliases(actor: Actor) -> Iterator[Flaw]:
    owned = any(own.feat is Feat.IDENTITE_SECRETE for own in held_feats(actor.sheet.feats))
    allowed = owned or actor.traits.grant(Knack.ALIAS) is not None
    if sum(skill.is_alias for skill in actor.traits.training) > allowed:
        yield Flaw(Feat.IDENTITE_SECRETE.rule, Phrase("one-alias"), "skills")


def learn(actor: Actor, languages: Sequence[str], literacy: bool, ranks: int) -> tuple[int, list[Flaw]]:
    """Learn languages with `ranks` new language ranks, and give the skill ranks that they also take."""
    sheet = actor.sheet
    spoken = (*sheet.languages, *languages)
    flaws = []
    if len(set(map(folded, spoken))) < len(spoken) or (literacy and sheet.literate):
        flaws.append(Flaw("sixtheme.languages", Phrase("already-learnt"), "languages"))
    cost = len(languages) + (1 + actor.boost(Stat.LITERACY_COST) if literacy else 0)
    spare = max(0, sheet.spare_language_ranks + ranks) - cost
    actor.change(languages=spoken, literate=sheet.literate or literacy, spare_language_ranks=max(0, spare))
    if cost:
        actor.tell("sixtheme.languages", cost=cost, spare=max(0, spare), borrowed=max(0, -spare))
    return max(0, -spare), flaws


def add_degrees(actor: Actor, gained: Degrees) -> Iterator[Flaw]:
    degrees = {advantage: actor.sheet.degrees.of(advantage) + gained.of(advantage) for advantage in Advantage}
    for advantage, count in degrees.items():
        if gained.of(advantage) and count > MOST_DEGREES:
            yield Flaw("sixtheme.advantage-cap", Phrase("too-many-degrees", advantage=advantage), "degrees")
    actor.change(degrees=Degrees(**{name.lower(): min(20, count) for name, count in degrees.items()}))


def check_spending(rule: str, allotment: Allotment, ranks: int, degrees: Degrees) -> Iterator[Flaw]:
    """Ranks and degrees are spent in full."""
    if ranks != allotment.ranks:
        yield Flaw(rule, Phrase("ranks-spent", spent=ranks, allowed=allotment.ranks), "skills")
    if (spent := sum(map(degrees.of, Advantage))) != allotment.degrees:
        yield Flaw(rule, Phrase("degrees-spent", spent=spent, allowed=allotment.degrees), "degrees")


def grow(actor: Actor, kind: CounterKind, points: int = 0, recovery: int = 0) -> None:
    """Raise a counter, which never falls below 1."""
    counter = actor.sheet.counter(kind)
    maximum = min(1000, max(1, counter.maximum + points))
    current = max(0, counter.current + maximum - counter.maximum)
    actor.set_counter(kind, maximum=maximum, current=current, recovery=min(100, counter.recovery + recovery))


def share_points(
    actor: Actor, rule: str, allotment: Allotment, to_hit_points: int, base: int = 0
) -> Iterator[Flaw]:
    """Add one level's hit points and energy."""
    if to_hit_points > allotment.shared_points:
        yield Flaw(rule, Phrase("shared-points", allowed=allotment.shared_points), "toHitPoints")
    shared = min(to_hit_points, allotment.shared_points)
    for kind, share in ((HIT_POINTS, shared), (ENERGY, allotment.shared_points - shared)):
        gain = allotment.score_factor * actor.score(COUNTER_SCORES[kind]) + share
        grow(actor, kind, base + gain + actor.boost(Stat.POINTS_PER_LEVEL, kind))
