"""A whole fight, round after round."""

from collections.abc import Callable
from dataclasses import field
from typing import Annotated

from pydantic import Field

from arbitre.engine import Phrase, Play, Result, derived
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.fights.battle import Battle, CombatInput
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.combat_round import EXAMPLE_MONSTERS, EXAMPLE_PARTY, checked_battle
from arbitre.rulesets.bx.fights.fighters import Fighter, FightingSide
from arbitre.rulesets.bx.fights.round.sequence import ROUND_RULES, declare, play_round
from arbitre.rulesets.bx.fights.sides import Victor
from arbitre.rulesets.bx.fights.summary import news
from arbitre.rulesets.bx.shortcuts import if_read, when_read, worked_out_once
from arbitre.rulesets.bx.states import Standing


class FightInput(CombatInput):
    """A fight to play out. Give `fight`, or `party` and `monsters`."""

    max_rounds: Annotated[int, Field(ge=1, le=100)] = 60
    """When to stop a fight that is still undecided. A vast one stops sooner, short of 10,000 dice."""


class Aftermath(Result):
    """One combatant, when the fight is over."""

    name: str | None
    """Who it is."""
    hp: int
    """Hit points left."""
    standing: Standing
    """How its fight ended."""


class FightResult(Result):
    """How the fight ends."""

    winner: Victor
    """Who holds the field."""
    rounds: int
    """How long it took."""
    party_deaths: int
    """How many of the party are dead."""
    monster_deaths: int
    """How many of the monsters are."""
    party_wiped_out: bool
    """Whether the whole party is dead."""
    party_losses: int
    """How many of it are dead, turned to stone, or dying of a poison or a disease."""
    party_hp: int
    """The hit points that the party has left, in all."""
    monsters_routed: bool
    """Whether the monsters' morale broke, or magic put any of them to flight."""
    xp: int
    """What the defeated monsters are worth. Those given by class, or still fighting, count for nothing."""
    party: tuple[Aftermath, ...]
    """Each member of the first side."""
    monsters: tuple[Aftermath, ...]
    """Each member of the second."""
    _fight: Callable[[], Battle] = field(compare=False, repr=False)

    @derived
    def fight(self) -> Battle:
        """The fight as it ends, with its sheets."""
        return self._fight()


def _is_lost(fighter: Fighter) -> bool:
    doomed = (each.fatal or each.kind is ConditionKind.PETRIFIED for each in fighter.conditions)
    return fighter.standing is Standing.DEAD or any(doomed)


def _aftermath(side: FightingSide) -> tuple[Aftermath, ...]:
    return tuple(
        Aftermath(name=None if isinstance(one.label, Phrase) else one.name, hp=one.hp, standing=one.standing)
        for one in side.fighters
    )


@ruleset.operation(
    rules=ruleset.rule_ids(ROUND_RULES, "monster-xp"),
    example=FightInput(party=EXAMPLE_PARTY, monsters=EXAMPLE_MONSTERS),
)
def fight(battle: FightInput, play: Play) -> FightResult:
    """Play a fight to its end. Its odds tell how deadly an encounter is.

    Draws the hit points not given, then round after round in the order of a combat round.
    """
    checked = worked_out_once("battle", lambda: checked_battle(battle, play), play)
    combat, orders = Combat(checked, play), battle.orders
    while declare(None if combat.rounds else orders, combat):
        if combat.rounds == battle.max_rounds or combat.out_of_dice():
            break
        play_round(combat)
    party, monsters = combat.sides
    xp = sum(one.worth for one in monsters.fighters if one.standing is not Standing.FIGHTING)
    if xp:
        play.explain("bx.monster-xp", "total", xp=xp)
    winner, lost, slain = combat.winner(), party.dead, monsters.dead
    rounds = combat.rounds
    if_read(
        lambda: play.conclude(
            "fight", winner=winner, rounds=rounds, lost=lost, slain=slain, news=news(combat, deeds=False)
        ),
        play,
    )
    return FightResult(
        winner=winner,
        rounds=combat.rounds,
        party_deaths=lost,
        monster_deaths=slain,
        party_wiped_out=lost == len(party.fighters),
        party_losses=sum(map(_is_lost, party.fighters)),
        _fight=when_read(combat.as_battle, play),
        party_hp=sum(fighter.hp for fighter in party.fighters),
        monsters_routed=any(fighter.standing is Standing.ROUTED for fighter in monsters.fighters),
        xp=xp,
        party=_aftermath(party),
        monsters=_aftermath(monsters),
    )
