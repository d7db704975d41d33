"""Totalling an adventure's experience, and dividing it."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Play, Result
from arbitre.engine.checks import exactly_one, only
from arbitre.engine.models import RoundedDown
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import MAX_GOLD, Gold
from arbitre.rulesets.bx.characters.level_up import LEVEL_RULES, LevelUpResult, gain_experience
from arbitre.rulesets.bx.encounters.hit_dice import PrintedHitDice, describe_hit_dice, read_hit_dice
from arbitre.rulesets.bx.monsters.monster import Monster
from arbitre.rulesets.bx.sheet import Character, is_alive


class Defeated(Input):
    """Monsters of one kind that were slain, outwitted, captured or put to flight. Give `monster` or `hitDice`."""

    hit_dice: PrintedHitDice | None = None
    """As printed, with an asterisk for each special ability: `3+1**`."""
    count: Annotated[int, Field(ge=1, le=100)] = 1
    """How many."""
    perilous: bool = False
    """Whether the victory was perilous enough to count one row higher."""
    monster: Monster | None = None
    """A monster of the compendium or of your own, which is worth its `xp`."""

    @model_validator(mode="after")
    def _it_is_one_kind(self) -> Self:
        exactly_one(self, "hit_dice", "monster")
        return self

    def worth_of_each(self, play: Play) -> int:
        """The experience that one of them gives."""
        printed = self.hit_dice or ""
        if self.monster:
            xp = self.monster.worth(perilous=self.perilous)
        else:
            xp = read_hit_dice(printed).xp(perilous=self.perilous)
        who = self.monster.worded() if self.monster else describe_hit_dice(printed)
        play.explain("bx.monster-xp", who=who, xp=xp)
        return xp


class Adventurer(Input):
    """One member of the party."""

    name: Name | None = None
    """Who it is."""
    character: Character | None = None
    """The sheet, to have it adjusted and levelled. Dead or petrified, it takes no share."""
    survived: bool = True
    """Whether the member came back alive."""
    retainer: bool = False
    """Whether this is a retainer, who takes a full share and earns half of it."""
    normal_human: bool = False
    """Whether this retainer has no class yet."""
    bonus_xp: Annotated[int, Field(ge=-1_000_000, le=1_000_000)] = 0
    """The referee's bonus or penalty."""

    @model_validator(mode="after")
    def _a_normal_human_has_no_sheet(self) -> Self:
        only(self, self.retainer and not self.character, "to a retainer without a sheet", "normal_human")
        return self

    def alive(self) -> bool:
        """Whether the member takes a share."""
        return self.survived and (self.character is None or is_alive(self.character))


class AwardExperienceInput(Input):
    """What a party achieved in one adventure."""

    party: Annotated[tuple[Adventurer, ...], Field(min_length=1, max_length=50)]
    """Everyone who set out, retainers included."""
    monsters: Annotated[tuple[Defeated, ...], Field(max_length=100)] = ()
    """The monsters defeated."""
    treasure_gp: Annotated[Gold, RoundedDown] = 0
    """The value of the treasure brought back, leaving out magic items, in gold pieces. JSON may give a fraction."""
    value_gp: Annotated[float, Field(ge=0, le=MAX_GOLD)] = 0.0
    """More treasure, with its fraction, which GraphQL's `treasureGp` cannot take. Only whole pieces earn XP."""

    @model_validator(mode="after")
    def _someone_came_back(self) -> Self:
        if not any(member.alive() for member in self.party):
            raise BadInput("party", "has no survivor to earn the experience")
        return self


class Award(Result):
    """What one member earns."""

    name: str | None
    """Who it is."""
    xp: int
    """The experience kept. Without a sheet, prime requisites and the cap are still to apply."""
    must_choose_class: bool
    """Whether a normal human now takes a class."""
    advancement: LevelUpResult | None
    """The new sheet, for a survivor who came with one."""


class AwardExperienceResult(Result):
    """The experience, divided."""

    monster_xp: int
    """From monsters."""
    total_xp: int
    """From monsters and treasure."""
    share: int
    """Each survivor's equal share, rounded down."""
    awards: tuple[Award, ...]
    """Each member, in order."""


def award_share(member: Adventurer, share: int, who: str, play: Play) -> Award:
    """Give one member a share of the experience. `who` stands in for a missing name."""
    name = member.name or (member.character.name if member.character else None)
    xp, advancement = max(0, share + member.bonus_xp) if member.alive() else 0, None
    if member.alive():
        play.explain("bx.xp-division", "member", who=name or who, xp=xp)
        if member.character:
            advancement = gain_experience(member.character, xp, member.retainer, play)
            xp = advancement.xp_gained
        elif member.retainer:
            xp //= 2
            play.explain("bx.retainer-xp", xp=xp)
    chooses = member.normal_human and xp > 0
    if chooses:
        play.explain("bx.retainer-xp", "class")
    return Award(name=name, xp=xp, must_choose_class=chooses, advancement=advancement)


@ruleset.operation(
    rules=ruleset.rule_ids("monster-xp treasure-xp xp-division", LEVEL_RULES),
    example=AwardExperienceInput(
        party=(Adventurer(name="Morgan"), Adventurer(name="Pip", retainer=True)),
        monsters=(Defeated(hit_dice="2+2", count=4),),
        treasure_gp=900,
    ),
)
def award_experience(adventure: AwardExperienceInput, play: Play) -> AwardExperienceResult:
    """Total an adventure's experience, divide it, and level up the sheets given.

    Draws a hit die for each member who gains a level that has one, in order.
    """
    monster_xp = sum(kind.worth_of_each(play) * kind.count for kind in adventure.monsters)
    treasure_xp = adventure.treasure_gp + int(adventure.value_gp)
    if treasure_xp or adventure.value_gp:
        play.explain("bx.treasure-xp", xp=treasure_xp)
    total = monster_xp + treasure_xp
    survivors = sum(member.alive() for member in adventure.party)
    share = total // survivors
    play.explain("bx.xp-division", total=total, survivors=survivors, share=share)
    awards = tuple(
        award_share(member, share, f"#{place}", play) for place, member in enumerate(adventure.party, 1)
    )
    play.conclude("experience", total=total, survivors=survivors, share=share)
    return AwardExperienceResult(monster_xp=monster_xp, total_xp=total, share=share, awards=awards)
