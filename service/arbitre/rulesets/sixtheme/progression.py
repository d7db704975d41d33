"""Spending experience: levels, free feats, and the feats that are open to a sheet."""

from collections.abc import Iterable
from typing import Annotated

from arbitre.engine import BadInput, Field, Input, Phrase, Play, Result
from arbitre.rulesets.sixtheme.abilities import MOST_FREE_FEATS, TOP_LEVEL, CharacterClass, Degrees
from arbitre.rulesets.sixtheme.actor import Actor, refusal
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.eligibility import Flaw, Occasion, barriers, held_feats
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import FeatPick
from arbitre.rulesets.sixtheme.growth import (
    FEAT_RULES,
    LEVEL_RULES,
    Level,
    advance,
    class_flaws,
    take_free_feat,
)
from arbitre.rulesets.sixtheme.samples import ACHILLE
from arbitre.rulesets.sixtheme.sheet import Character

LEVEL_COST = 100
FREE_FEAT_COST = 50
VETERAN_SLOW_FEATS = 2
Award = Annotated[int, Field(ge=0, le=10_000)]


class LevelUpInput(Input):
    """A new level."""

    character: Character
    """Who gains it."""
    experience: Award = 0
    """Experience just awarded, which is added to the sheet's first."""
    level: Level
    """The player's choices."""


class LevelUpResult(Result):
    """The sheet with its new level."""

    cost: int
    """The experience spent."""
    character: Character
    """The sheet."""


def _buy(actor: Actor, rule: str, cost: int, slowed: bool, award: int, flaws: Iterable[Flaw]) -> int:
    actor.must_live()
    for flaw in flaws:
        raise refusal(flaw.rule, flaw.reason)
    if slowed and actor.traits.copies(Feat.VETERAN):
        cost *= 2
        actor.note(Feat.VETERAN.rule, Phrase("double-cost"))
    experience = actor.sheet.experience + award
    if experience < cost:
        raise refusal(rule, Phrase("short-of-experience", who=actor.name, cost=cost, experience=experience))
    actor.change(experience=experience - cost)
    actor.note(rule, Phrase("experience-spent", cost=cost, left=experience - cost))
    return cost


@ruleset.operation(
    rules=[*LEVEL_RULES, *cited("serious-wound"), Feat.VETERAN.rule],
    example=LevelUpInput(
        character=ACHILLE,
        experience=100,
        level=Level(
            character_class=CharacterClass.FIGHTER,
            skills=("Athlétisme",),
            degrees=Degrees(attack=1, defense=1),
            to_hit_points=4,
            feat=FeatPick(name="Célérité"),
        ),
    ),
)
def level_up(gain: LevelUpInput, play: Play) -> LevelUpResult:
    """Buy a level in any class with experience.

    Draws nothing.
    """
    actor = Actor(gain.character, play)
    cost = _buy(
        actor,
        "sixtheme.level-up",
        LEVEL_COST,
        actor.traits.level >= 4,
        gain.experience,
        advance(actor, gain.level),
    )
    sheet = actor.sheet
    play.conclude(
        "character",
        who=sheet.name,
        level=sheet.level,
        hit_points=sheet.hit_points.maximum,
        energy=sheet.energy.maximum,
    )
    return LevelUpResult(cost=cost, character=sheet)


class BuyFeatInput(Input):
    """A free feat, for a character of level 6."""

    character: Character
    """Who gains it."""
    experience: Award = 0
    """Experience just awarded, which is added to the sheet's first."""
    feat: FeatPick
    """The feat."""


class BuyFeatResult(Result):
    """The sheet with its new feat."""

    cost: int
    """The experience spent."""
    character: Character
    """The sheet."""


@ruleset.operation(
    rules=[*FEAT_RULES, *cited("free-feats serious-wound"), Feat.VETERAN.rule],
    example=BuyFeatInput(
        character=ACHILLE.changed(levels=(CharacterClass.FIGHTER,) * TOP_LEVEL),
        experience=50,
        feat=FeatPick(name="Célérité"),
    ),
)
def buy_feat(gain: BuyFeatInput, play: Play) -> BuyFeatResult:
    """Buy a free feat with experience, after level 6.

    Draws nothing.
    """
    actor = Actor(gain.character, play)
    slowed = actor.sheet.free_feats < VETERAN_SLOW_FEATS
    cost = _buy(
        actor,
        "sixtheme.free-feats",
        FREE_FEAT_COST,
        slowed,
        gain.experience,
        take_free_feat(actor, gain.feat),
    )
    play.conclude("buy-feat", who=actor.name, feat=gain.feat.feat, cost=cost)
    return BuyFeatResult(cost=cost, character=actor.sheet)


class OpenFeatsInput(Input):
    """A sheet that looks ahead to its next feat."""

    character: Character
    """The sheet."""
    character_class: CharacterClass | None = None
    """The class of the next level. Absent: any."""


class ClosedFeat(Result):
    """A feat that cannot be taken next. The steps say why."""

    feat: Feat
    """The feat."""
    rule: str
    """The first rule in its way."""


class OpenFeatsResult(Result):
    """Which feats the next level or free feat can give, with the ranks and scores that the sheet has now."""

    open: tuple[Feat, ...]
    """Those that can be taken, with some choice."""
    closed: tuple[ClosedFeat, ...]
    """The others."""
    count: int
    """How many are open."""


@ruleset.operation(
    rules=[*cited("feat-eligibility origin-feats feat.petit level-feat free-feats")],
    example=OpenFeatsInput(character=ACHILLE, character_class=CharacterClass.FIGHTER),
)
def open_feats(outlook: OpenFeatsInput, play: Play) -> OpenFeatsResult:
    """List the feats that a character can take next, and what bars the others.

    Draws nothing.
    """
    actor = Actor(outlook.character, play)
    sheet, level = actor.sheet, actor.traits.level + 1
    if level > TOP_LEVEL and outlook.character_class:
        raise BadInput("characterClass", "there is no level after the sixth")
    if sheet.free_feats == MOST_FREE_FEATS:
        raise refusal("sixtheme.free-feats", Phrase("no-free-feat"))
    occasion, held = (
        Occasion(free_feat=sheet.free_feats + 1 if level > TOP_LEVEL else 0),
        held_feats(sheet.feats),
    )
    opened, closed = [], []
    for feat in Feat:
        flaws = list(barriers(actor.traits, held, feat, occasion))
        if outlook.character_class:
            flaws += class_flaws(actor, outlook.character_class, feat, level)
        if flaws:
            play.explain(flaws[0].rule, "broken", reason=flaws[0].reason)
            closed.append(ClosedFeat(feat=feat, rule=flaws[0].rule))
        else:
            opened.append(feat)
    play.conclude("open-feats", who=actor.name, count=len(opened))
    return OpenFeatsResult(open=tuple(opened), closed=tuple(closed), count=len(opened))
