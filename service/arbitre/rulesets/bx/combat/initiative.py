"""Who acts first."""

from enum import auto
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Play, Result
from arbitre.engine.checks import at_most_one, required
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Score
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE
from arbitre.rulesets.bx.characters.equipment import WEAPONS
from arbitre.rulesets.bx.effects.creature import form_of
from arbitre.rulesets.bx.monsters.monster import Trait
from arbitre.rulesets.bx.sheet import Character, states_of
from arbitre.rulesets.bx.states import Deed, State, refuse_unable

MOST_REROLLS = 20


class Tie(Choice):
    """What a tied initiative means: both act at once, or both roll again."""

    SIMULTANEOUS = auto()
    REROLL = auto()


class Camp(Choice):
    """One of the two sides, or both at once."""

    PARTY = auto()
    MONSTERS = auto()
    BOTH = auto()


class Ranking(NamedTuple):
    """Contenders from first to last, those who act together in one group, and each one's first total."""

    groups: list[list[int]]
    totals: dict[int, int]
    dice: int
    """How many dice it took."""


def rank_by_d6(
    modifiers: dict[int, int], ties: Tie, purpose: str, play: Play, *, rerolls: int = MOST_REROLLS
) -> Ranking:
    """Roll a d6 for each contender in order, then settle ties from the highest down."""
    totals = {who: int(play.die(6, purpose)) + modifier for who, modifier in modifiers.items()}
    groups, dice = [], len(totals)
    for total in sorted(set(totals.values()), reverse=True):
        tied = [who for who in totals if totals[who] == total]
        if len(tied) > 1 and ties is Tie.REROLL and rerolls:
            again = rank_by_d6(
                {who: modifiers[who] for who in tied}, ties, purpose, play, rerolls=rerolls - 1
            )
            groups += again.groups
            dice += again.dice
        else:
            groups.append(tied)
    return Ranking(groups, totals, dice)


def roll_side_initiative(ties: Tie, play: Play) -> int | None:
    """Roll side initiative: 0 or 1 for the side that wins, None if they act at once."""
    for _ in range(MOST_REROLLS):
        ours, theirs = play.die(6, "initiative"), play.die(6, "initiative")
        if ours != theirs:
            play.explain("bx.initiative", ours=ours, theirs=theirs, party_first=ours > theirs)
            return 0 if ours > theirs else 1
        play.explain("bx.initiative", "tie", roll=ours, again=ties is Tie.REROLL)
        if ties is Tie.SIMULTANEOUS:
            break
    return None


class Contender(Input):
    """A side, or with individual initiative one combatant."""

    name: Name | None = None
    """Who it is. Required unless a sheet gives it."""
    character: Character | None = None
    """A sheet, which gives the name, Dexterity with individual initiative, and whether the weapon in hand is slow."""
    dexterity: Score | None = None
    """Individual initiative only: the Dexterity score."""
    modifier: Annotated[int, Field(ge=-5, le=5)] = 0
    """Individual initiative only: the referee's modifier for a quick or sluggish monster."""
    slow: bool = False
    """Whether a two-handed melee weapon or a slow missile weapon makes it act last."""

    @model_validator(mode="after")
    def _it_has_a_name(self) -> Self:
        required(self, not (self.character and self.character.name), "without a named sheet", "name")
        at_most_one(self, "character", "dexterity")
        return self

    def called(self) -> str:
        """Its name."""
        return self.name or (self.character and self.character.name) or ""

    def _in_its_own_shape(self) -> Character | None:
        return None if self.character and form_of(self.character.conditions) else self.character

    def bonus(self, *, individual: bool) -> int:
        """What it adds to its d6."""
        sheet = self._in_its_own_shape()
        dexterity = sheet.abilities.dexterity if sheet and individual else self.dexterity
        return self.modifier + (ABILITY_TABLE[dexterity].minor_modifier if dexterity else 0)

    def pace(self) -> int:
        """When it acts, whatever its roll: 0 as a form that is always first, 2 as one always last, 3 if it is slow."""
        form = form_of(self.character.conditions) if self.character else None
        traits = form.traits if form else ()
        if self.is_slow():
            return 3
        return 0 if Trait.ALWAYS_FIRST in traits else 2 if Trait.ALWAYS_LAST in traits else 1

    def is_slow(self) -> bool:
        """Whether it acts last."""
        sheet = self._in_its_own_shape()
        weapon = sheet.worn().first_weapon() if sheet else None
        return self.slow or (weapon is not None and "slow" in WEAPONS[weapon].qualities)


class InitiativeInput(Input):
    """The start of a round."""

    contenders: Annotated[tuple[Contender, ...], Field(min_length=2, max_length=50)]
    """The sides, or the combatants."""
    individual: bool = False
    """Whether each combatant rolls, with Dexterity."""
    ties: Tie = Tie.SIMULTANEOUS
    """What a tie means."""

    @model_validator(mode="after")
    def _sides_roll_unmodified(self) -> Self:
        modified = any(one.dexterity or one.modifier for one in self.contenders)
        required(self, modified, "to be true for dexterity and modifier to count", "individual")
        return self


class Place(Result):
    """When one contender acts."""

    name: str
    """Who it is."""
    total: int
    """Its first roll, with modifiers."""
    rank: int
    """1 acts first. Those who share a rank act at once."""


class InitiativeResult(Result):
    """The order of the round."""

    first: str | None
    """Who acts first. Null if several do at once."""
    order: tuple[Place, ...]
    """Everyone, from first to last."""


@ruleset.operation(
    rules=[
        "bx.initiative",
        "bx.individual-initiative",
        "bx.slow-weapons",
        "bx.damage-and-death",
        "bx.condition",
    ],
    example=InitiativeInput(contenders=(Contender(name="Party"), Contender(name="Goblins"))),
)
def initiative(start: InitiativeInput, play: Play) -> InitiativeResult:
    """Roll initiative, by side or for each combatant.

    Draws a d6 for each contender in order. With REROLL, those who tie roll again, highest tie first.
    """
    everyone = start.contenders
    for sheet in (one.character for one in everyone if one.character):
        refuse_unable(Deed.ACT, set(states_of(sheet)) - {State.POLYMORPHED})
    modifiers = {who: one.bonus(individual=start.individual) for who, one in enumerate(everyone)}
    groups, totals, _ = rank_by_d6(modifiers, start.ties, "initiative", play)
    for who, one in enumerate(everyone):
        rule = "bx.individual-initiative" if start.individual else "bx.initiative"
        play.explain(rule, "roll", who=one.called(), total=totals[who])
        if one.is_slow():
            play.explain("bx.slow-weapons", who=one.called())
    paces = [one.pace() for one in everyone]
    paced = [[who for who in group if paces[who] == pace] for pace in sorted(set(paces)) for group in groups]
    turns = [group for group in paced if group]
    play.conclude(
        "initiative", first=[everyone[who].called() for who in turns[0]], together=len(turns[0]) > 1
    )
    return InitiativeResult(
        first=everyone[turns[0][0]].called() if len(turns[0]) == 1 else None,
        order=tuple(
            Place(name=everyone[who].called(), total=totals[who], rank=rank)
            for rank, group in enumerate(turns, 1)
            for who in group
        ),
    )
