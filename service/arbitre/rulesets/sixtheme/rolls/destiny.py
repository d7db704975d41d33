"""Destiny points: rerolls, gifts, bribes and the funeral banner."""

from enum import auto
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Field, Input, Name, Phrase, Play, Result, checks
from arbitre.rulesets.sixtheme.actor import ABILITY_RULES, Actor, refusal, require_distinct_names
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Difficulty, Modifier
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.health.counters import Banner
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.rolls.action_dice import meets_difficulty
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.ties import TIE_RULES, meet
from arbitre.spelling import folded

BANNER_POINTS = 6


class DestinyRerollInput(Input):
    """One die of an earlier roll, to be rolled again."""

    character: Character
    """Who spends the point."""
    dice: Annotated[tuple[Annotated[int, Field(ge=1, le=6)], ...], Field(min_length=1, max_length=100)]
    """The faces of the earlier roll, or of a whole earlier call."""
    die: Annotated[int, Field(ge=1, le=100)]
    """Which of them is rolled again, from 1."""
    modifier: Modifier = 0
    """What the roll adds to its dice."""
    difficulty: Difficulty | None = None
    """The total that it has to reach."""
    announced: bool = False
    """Whether it is an action die whose success or failure the referee has already announced."""
    ascendancy_over: Name | None = None
    """The person against whom an Ascendant point is spent, in place of Destiny."""

    @model_validator(mode="after")
    def _names_a_die(self) -> Self:
        if self.die > len(self.dice):
            raise BadInput(
                "die",
                f"the roll has only {len(self.dice)}",
                french=f"le jet n'en compte que {len(self.dice)}",
            )
        return self


class DestinyRerollResult(Result):
    """The roll with its new die."""

    face: int
    """What the die now shows."""
    dice: tuple[int, ...]
    """All the faces, which can be sent as `faces` to replay the earlier call."""
    total: int
    """Their sum, plus the modifier."""
    success: bool | None
    """Whether it reaches the difficulty."""
    character: Character
    """The character, with the point spent."""


def _spend_ascendancy(actor: Actor, foe: str) -> None:
    points = list(actor.sheet.scene.ascendancy)
    point = next((name for name in points if folded(name) == folded(foe)), None)
    if point is None:
        raise refusal(Feat.PREMIERE_IMPRESSION.rule, Phrase("no-ascendancy", who=actor.name, foe=foe))
    points.remove(point)
    actor.set_scene(ascendancy=tuple(points))
    actor.note(Feat.PREMIERE_IMPRESSION.rule, Phrase("ascendancy-spent", foe=foe))


@ruleset.operation(
    rules=ruleset.rule_ids("destiny-reroll check serious-wound feat.premiere-impression"),
    example=DestinyRerollInput(character=ACHILLE, dice=(4, 1, 5), die=2, modifier=4, difficulty=15),
)
def destiny_reroll(request: DestinyRerollInput, play: Play) -> DestinyRerollResult:
    """Spend a Destiny point to roll one die of an earlier roll again.

    Draws one d6.
    """
    actor = Actor(request.character, play)
    actor.must(Deed.ENDURE)
    if request.announced:
        raise ruleset.forbids("sixtheme.destiny-reroll")
    if request.ascendancy_over:
        _spend_ascendancy(actor, request.ascendancy_over)
    else:
        actor.spend_destiny(1, "sixtheme.destiny-reroll")
    face, old = play.die(6, "reroll"), request.dice[request.die - 1]
    total = sum(request.dice) - old + request.modifier + face
    play.explain("sixtheme.destiny-reroll", old=old, face=face, total=total)
    success = None if request.difficulty is None else meets_difficulty(actor, total, request.difficulty)
    play.conclude("destiny-reroll", who=actor.name, old=old, face=face, total=total)
    dice = (*request.dice[: request.die - 1], face, *request.dice[request.die :])
    return DestinyRerollResult(face=face, dice=dice, total=total, success=success, character=actor.sheet)


class DestinyUse(Choice):
    """GIVE takes Bénédiction, and NARRATE takes Coup de pouce."""

    RAISE_BANNER = auto()
    LOWER_BANNER = auto()
    GIVE = auto()
    NARRATE = auto()


class SpendDestinyInput(Input):
    """A use of Destiny outside a roll, a turn or a healing."""

    character: Character
    """Whose Destiny it is."""
    use: DestinyUse
    """What is done."""
    points: Annotated[int, Field(ge=1, le=100)] | None = None
    """The points given, or offered to the referee. Absent: 1."""
    recipient: Character | None = None
    """Who is given them."""
    refused: bool = False
    """Whether the referee turns the offer down, and so returns the points."""

    @model_validator(mode="after")
    def _fits_the_use(self) -> Self:
        checks.exactly_when(self, self.use is DestinyUse.GIVE, "with GIVE", "recipient")
        checks.only(self, self.use is DestinyUse.NARRATE, "with NARRATE", "refused")
        checks.only(self, self.use in (DestinyUse.GIVE, DestinyUse.NARRATE), "with GIVE or NARRATE", "points")
        require_distinct_names("recipient", filter(None, (self.character, self.recipient)))
        return self


class SpendDestinyResult(Result):
    """The sheets afterwards."""

    character: Character
    """The character."""
    recipient: Character | None
    """Who was given points."""


def _move_banner(actor: Actor, raising: bool) -> None:
    if actor.sheet.banner is not (Banner.LOWERED if raising else Banner.RAISED):
        raise actor.forbidden("sixtheme.funeral-banner", raising=raising)
    if raising:
        actor.change(destiny=actor.sheet.destiny + BANNER_POINTS)
    else:
        actor.spend_destiny(BANNER_POINTS, "sixtheme.funeral-banner")
    actor.set_fields(banner=Banner.RAISED if raising else Banner.LOWERED)
    actor.tell("sixtheme.funeral-banner", raising=raising)


def _give(actor: Actor, recipient: Actor, points: int) -> None:
    actor.must(Deed.ACT)
    blessing = actor.traits.grant(Knack.GIVE_DESTINY)
    if blessing is None:
        raise ruleset.forbids("sixtheme.destiny-pool")
    if actor.sheet.scene.gave_destiny:
        raise refusal(blessing.rule, Phrase("once-a-turn"))
    actor.note(blessing.rule, Knack.GIVE_DESTINY)
    actor.spend_destiny(points, blessing.rule)
    actor.set_scene(gave_destiny=True)
    recipient.change(destiny=recipient.sheet.destiny + points + actor.boost(Stat.GIFT_POINTS))


@ruleset.operation(
    rules=ruleset.rule_ids(
        ABILITY_RULES,
        TIE_RULES,
        "funeral-banner destiny-pool",
        rules_giving(Knack.GIVE_DESTINY, Knack.BRIBE_REFEREE),
    ),
    example=SpendDestinyInput(character=ACHILLE.changed(banner=Banner.LOWERED), use=DestinyUse.RAISE_BANNER),
)
def spend_destiny(request: SpendDestinyInput, play: Play) -> SpendDestinyResult:
    """Raise or lower the funeral banner, give Destiny away, or offer it to steer the story.

    Draws nothing.
    """
    actor, points = Actor(request.character, play), request.points or 1
    recipient = meet(actor, Actor(request.recipient, play)) if request.recipient else None
    actor.must(Deed.ENDURE)
    if recipient:
        recipient.must(Deed.ENDURE)
        _give(actor, recipient, points)
    elif request.use is DestinyUse.NARRATE:
        rule = actor.require(Knack.BRIBE_REFEREE).rule
        actor.note(rule, Knack.BRIBE_REFEREE)
        actor.spend_destiny(points, rule)
        if request.refused:
            actor.set_fields(destiny=request.character.destiny)
            actor.note(rule, Phrase("bribe-refused"))
    else:
        _move_banner(actor, request.use is DestinyUse.RAISE_BANNER)
    play.conclude("spend-destiny", who=actor.name, left=actor.sheet.destiny)
    return SpendDestinyResult(character=actor.sheet, recipient=recipient.sheet if recipient else None)
