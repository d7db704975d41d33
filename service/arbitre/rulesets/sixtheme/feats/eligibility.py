"""Whether a character can take a feat."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arbitre.engine import Phrase
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.classes import FeatFamily
from arbitre.rulesets.sixtheme.characters.skills import Skill, SkillFamily
from arbitre.rulesets.sixtheme.characters.traits import Traits
from arbitre.rulesets.sixtheme.feats.catalogue import FAMILY_OF, FEATS
from arbitre.rulesets.sixtheme.feats.effects import Chosen, Ranked
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import FeatPick, with_inborn

ELIGIBILITY = "sixtheme.feat-eligibility"
ORIGIN = "sixtheme.origin-feats"
ELIGIBILITY_RULES = ruleset.rule_ids(
    "feat-eligibility origin-feats feat.petit feat.habilite feat.atout-de-groupe feat.objet-merveilleux"
)


class Flaw(NamedTuple):
    """A broken rule, and the choice that breaks it."""

    rule: str
    reason: Phrase
    field: str = ""


class Occasion(NamedTuple):
    """When a feat is taken. `free_feat` numbers the free feat being bought, from 1."""

    creation: bool = False
    free_feat: int = 0


def held_feats(picks: Sequence[FeatPick]) -> list[FeatPick]:
    """The copies that count against a new one: those taken, inborn, or emulated by the character's item."""
    return [*with_inborn(picks), *(pick.granted() for pick in picks if pick.feat is Feat.OBJET_MERVEILLEUX)]


def _is_ranked(traits: Traits, wanted: Ranked) -> bool:
    return any(skill in wanted or skill.family in wanted for skill in traits.training)


def _most_copies(feat: Feat, occasion: Occasion) -> int:
    copies = FEATS[feat].copies
    by_tens = occasion.free_feat // 10 if copies.per_ten_free_feats else 0
    return copies.most + by_tens + (copies.as_free_feat if occasion.free_feat else 0)


def _lendable(traits: Traits) -> list[FeatPick]:
    return [own for own in held_feats(traits.feats) if FAMILY_OF[own.feat] is FeatFamily.COMBAT]


def _unmet_conditions(traits: Traits, feat: Feat, pick: FeatPick | None) -> Iterator[Phrase]:
    row = FEATS[feat]
    for characteristic, score in row.scores.items():
        if traits.scores[characteristic] < score:
            yield Phrase("needs-score", feat=feat, characteristic=characteristic, score=score)
    for wanted in row.ranks:
        if Chosen.SKILLS in wanted:
            wanted = pick.chosen_skills if pick else (SkillFamily.PERFORMANCE,)
        if not _is_ranked(traits, wanted):
            first, *others = (skill.label if isinstance(skill, Skill) else skill for skill in wanted)
            yield Phrase("needs-rank", feat=feat, skill=first, other=others)
    if row.degree and not traits.degrees.of(row.degree):
        yield Phrase("needs-degree", feat=feat, advantage=row.degree)
    if row.needs_one_of and all(own.feat not in row.needs_one_of for own in held_feats(traits.feats)):
        yield Phrase("needs-feat", feat=feat, others=row.needs_one_of)
    if feat is Feat.ATOUT_DE_GROUPE and pick is None and not _lendable(traits):
        yield Phrase("nothing-to-lend", feat=feat)


def feat_flaws(
    traits: Traits, held: Sequence[FeatPick], feat: Feat, occasion: Occasion, pick: FeatPick | None = None
) -> Iterator[Flaw]:
    """What stands between a character and a feat. Without a `pick`, any choice may go with it."""
    row = FEATS[feat]
    rule = ORIGIN if FAMILY_OF[feat] is FeatFamily.ORIGIN else ELIGIBILITY
    if rule == ORIGIN and not occasion.creation:
        yield Flaw(ORIGIN, Phrase("only-at-creation", feat=feat))
        return
    yield from (Flaw(ELIGIBILITY, reason) for reason in _unmet_conditions(traits, feat, pick))
    owned = [other.feat for other in held]
    for other in row.excludes:
        if other in owned:
            yield Flaw(rule, Phrase("excludes", feat=feat, other=other))
    linked = row.copies.linked
    if linked and owned.count(feat) >= traits.scores[linked]:
        yield Flaw(
            ELIGIBILITY, Phrase("linked", feat=feat, characteristic=linked, score=traits.scores[linked])
        )
    most, taken = _most_copies(feat, occasion), owned.count(feat)
    if row.copies.per_choice and pick:
        taken = sum(other.feat is feat and other.subject == pick.subject for other in held)
    elif row.copies.per_choice:
        most = len(row.options) or taken + 1
    if taken >= most:
        yield Flaw(rule, Phrase("no-more-copies", feat=feat, most=most))
    if feat is Feat.METIER_DES_ARMES and taken and traits.copies(Feat.PETIT):
        yield Flaw(Feat.PETIT.rule, Phrase("too-small"))


def pick_flaws(
    traits: Traits, earlier: Sequence[FeatPick], pick: FeatPick, occasion: Occasion
) -> Iterator[Flaw]:
    """Every rule that taking this pick would break."""
    held = held_feats(earlier)
    yield from feat_flaws(traits, held, pick.feat, occasion, pick)
    if pick.feat is Feat.HABILITE:
        helped = {skill for other in held if other.feat is Feat.HABILITE for skill in other.chosen_skills}
        if helped.intersection(pick.chosen_skills):
            yield Flaw(Feat.HABILITE.rule, Phrase("same-skill-twice"))
    if pick.grants is None:
        return
    granted = pick.granted()
    if pick.feat is Feat.OBJET_MERVEILLEUX:
        for flaw in pick_flaws(traits, earlier, granted, occasion._replace(creation=False)):
            yield flaw._replace(rule=pick.feat.rule)
        return
    if not any(own.feat is granted.feat and own.subject == granted.subject for own in _lendable(traits)):
        yield Flaw(pick.feat.rule, Phrase("not-theirs-to-lend", feat=granted.feat))
