"""Hiring retainers, and testing their loyalty."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Bands, Choice, Input, Play, Result
from arbitre.engine.checks import at_most_one, exactly_one
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import MAX_LEVEL, Level, Score
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE
from arbitre.rulesets.bx.characters.talents import charisma_of
from arbitre.rulesets.bx.encounters.reaction import reaction_modifier_of
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed

LEAST_SHARE = 0.5
_Wage = Annotated[float, Field(ge=0, le=100_000)]


class Hireling(Choice):
    """A kind of hired help. Only a retainer goes adventuring."""

    RETAINER = auto()
    MERCENARY = auto()
    SPECIALIST = auto()


class Reply(Choice):
    """What a candidate makes of an offer."""

    OFFENDED = auto()
    REFUSES = auto()
    HESITATES = auto()
    ACCEPTS = auto()
    ACCEPTS_GLADLY = auto()


REPLIES = Bands(dict(zip((2, 5, 8, 11, 12), Reply, strict=True)))


class Offer(Input):
    """The terms offered to a retainer."""

    daily_gp: _Wage = 0.0
    """The fee for each day."""
    adventure_gp: _Wage = 0.0
    """The fee for the whole adventure."""
    upkeep_gp: _Wage = 0.0
    """Food and lodging for each day."""
    gear_gp: _Wage = 0.0
    """The equipment and mounts that the employer provides."""
    days: Annotated[int, Field(ge=1, le=1000)] = 1
    """How long the adventure is expected to last."""
    shares: Annotated[float, Field(ge=0, le=100)] = LEAST_SHARE
    """The shares of treasure: half of one at the very least."""


class HireRetainerInput(Input):
    """An adventurer making an offer. Give one of `charisma` and `character`."""

    charisma: Score | None = None
    """The employer's Charisma."""
    employer_level: Level = 1
    """The employer's level."""
    retainers: Annotated[int, Field(ge=0, le=20)] = 0
    """How many retainers the employer already has."""
    candidate_level: Annotated[int, Field(ge=0, le=MAX_LEVEL)] = 0
    """The candidate's level: 0 for a normal human."""
    candidate: Hireling = Hireling.RETAINER
    """What kind of help the candidate is."""
    generosity: Annotated[int, Field(ge=-2, le=2)] = 0
    """How the referee rates the offer."""
    reputation: Annotated[int, Field(ge=-2, le=0)] = 0
    """The penalty for a bad name."""
    town_offended: bool = False
    """Whether a candidate in this town has already taken offence: -1."""
    offer: Offer | None = None
    """The terms, to learn what they cost."""
    character: Character | None = None
    """The employer's sheet, which gives Charisma and level."""

    @model_validator(mode="after")
    def _one_source_of_the_employer(self) -> Self:
        exactly_one(self, "charisma", "character")
        at_most_one(self, "character", "employer_level")
        return self


class HireRetainerResult(Result):
    """The candidate's answer."""

    total: int
    """2d6 with its modifiers."""
    reply: Reply
    """The answer. One who HESITATES may be asked again."""
    hired: bool
    """Whether the offer is taken."""
    loyalty: int | None
    """The new retainer's loyalty."""
    town_offended: bool
    """Whether later offers in this town are at -1."""
    cost_gp: float | None
    """Fees, upkeep and gear for the adventure, besides the share of treasure."""


@ruleset.operation(
    rules=[
        "bx.retainer-limits",
        "bx.retainer-pay",
        "bx.retainer-hiring",
        "bx.charisma",
        "bx.damage-and-death",
        "bx.condition",
    ],
    example=HireRetainerInput(charisma=14, candidate_level=1, offer=Offer(daily_gp=1, days=7)),
)
def hire_retainer(employer: HireRetainerInput, play: Play) -> HireRetainerResult:
    """Offer a candidate a place in the party.

    Draws 2d6.
    """
    sheet = employer.character
    if sheet:
        refuse_unless_able(sheet, Deed.SPEAK, Deed.CHOOSE, Deed.REACH_OUT)
    score = charisma_of(sheet, employer.charisma) or 0
    charisma, offer = ABILITY_TABLE[score], employer.offer
    if employer.candidate is not Hireling.RETAINER:
        raise ruleset.forbids("bx.retainer-limits", "kind")
    if employer.retainers >= charisma.retainers:
        raise ruleset.forbids("bx.retainer-limits", "number", most=charisma.retainers)
    if employer.candidate_level > (sheet.level if sheet else employer.employer_level):
        raise ruleset.forbids("bx.retainer-limits", "level")
    cost = None
    if offer:
        if offer.shares < LEAST_SHARE:
            raise ruleset.forbids("bx.retainer-pay")
        cost = round((offer.daily_gp + offer.upkeep_gp) * offer.days + offer.adventure_gp + offer.gear_gp, 2)
        play.explain("bx.retainer-pay", cost=cost, shares=offer.shares)
    modifier = (
        reaction_modifier_of(score, play) + employer.generosity + employer.reputation - employer.town_offended
    )
    total = play.sum(2, 6, "hiring") + modifier
    reply = REPLIES[total]
    hired = reply in (Reply.ACCEPTS, Reply.ACCEPTS_GLADLY)
    new_loyalty = charisma.loyalty + (reply is Reply.ACCEPTS_GLADLY) if hired else None
    play.explain("bx.retainer-hiring", total=total, reply=reply)
    play.conclude("hiring", reply=reply, hired=hired, loyalty=new_loyalty or 0)
    return HireRetainerResult(
        total=total,
        reply=reply,
        hired=hired,
        loyalty=new_loyalty,
        town_offended=employer.town_offended or reply is Reply.OFFENDED,
        cost_gp=cost,
    )


class LoyaltyInput(Input):
    """A retainer put to the test. Give one of `score`, `charisma` and `character`."""

    score: Annotated[int, Field(ge=2, le=12)] | None = None
    """The retainer's loyalty."""
    charisma: Score | None = None
    """The employer's Charisma, which sets it."""
    modifier: Annotated[int, Field(ge=-6, le=6)] = 0
    """The referee's adjustment, for good or ill treatment."""
    adventure_over: bool = False
    """True at the end of an adventure. False: in great peril."""
    character: Character | None = None
    """The employer's sheet, which gives Charisma."""

    @model_validator(mode="after")
    def _one_source_of_the_score(self) -> Self:
        exactly_one(self, "score", "charisma", "character")
        return self


class LoyaltyResult(Result):
    """Whether the retainer stays."""

    target: int
    """The highest roll that passes."""
    roll: int
    """2d6."""
    stays: bool
    """False: the retainer flees the peril, or leaves the employer's service."""


@ruleset.operation(
    rules=["bx.retainer-loyalty", "bx.damage-and-death", "bx.condition"], example=LoyaltyInput(charisma=13)
)
def loyalty(retainer: LoyaltyInput, play: Play) -> LoyaltyResult:
    """Test a retainer's loyalty.

    Draws 2d6.
    """
    charisma = retainer.charisma
    if employer := retainer.character:
        refuse_unless_able(employer, Deed.LIVE)  # the test is the retainer's, so the employer may be helpless
        charisma = employer.abilities.charisma
    score = ABILITY_TABLE[charisma].loyalty if charisma else retainer.score or 0
    target, roll = score + retainer.modifier, play.sum(2, 6, "loyalty")
    stays = roll <= target
    play.explain("bx.retainer-loyalty", roll=roll, target=target, stays=stays, over=retainer.adventure_over)
    play.conclude("loyalty", stays=stays, over=retainer.adventure_over)
    return LoyaltyResult(target=target, roll=roll, stays=stays)


ruleset.table(
    "hiring-reactions",
    rules=["bx.retainer-hiring"],
    columns=["upTo", "reply"],
    rows=[[None if reply is Reply.ACCEPTS_GLADLY else total, reply] for total, reply in REPLIES.items()],
)
