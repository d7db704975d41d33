"""A round between two sides, and a whole fight."""

from enum import auto
from typing import Annotated

from pydantic import Field

from arbitre.engine import Choice, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.classes import Class
from arbitre.rulesets.bx.muster import Force, stand_down
from arbitre.rulesets.bx.rounds import ROUND_RULES, Fray
from arbitre.rulesets.bx.sides import Battle, Combatant, Side, Standing

_HEROES = Side(
    combatants=(Combatant(name="Fighter", character_class=Class.FIGHTER, level=2, armor_class=4, count=2),)
)
_GOBLINS = Side(combatants=(Combatant(name="Goblin", hit_dice="1-1", armor_class=6, count=4),), morale=7)


class Victor(Choice):
    """Who holds the field. NEITHER: both sides are out of the fight. UNDECIDED: both are still in it."""

    PARTY = auto()
    MONSTERS = auto()
    NEITHER = auto()
    UNDECIDED = auto()


def _victor(fray: Fray) -> Victor:
    party, monsters = (force.fighting for force in fray.forces)
    if party and monsters:
        return Victor.UNDECIDED
    return Victor.PARTY if party else Victor.MONSTERS if monsters else Victor.NEITHER


class CombatRoundInput(Battle):
    """Two sides about to fight for ten seconds."""


class CombatRoundResult(Result):
    """The two sides after the round, ready to be sent into the next."""

    party: Side
    """The first side."""
    monsters: Side
    """The second."""
    winner: Victor
    """Who holds the field."""
    party_deaths: int
    """How many of the party are dead."""
    monster_deaths: int
    """How many of the monsters are."""


@ruleset.operation(
    rules=[*ROUND_RULES, "bx.cursed-armour"], example=CombatRoundInput(party=_HEROES, monsters=_GOBLINS)
)
def combat_round(battle: CombatRoundInput, play: Play) -> CombatRoundResult:
    """Play one round between two sides, morale included.

    Draws the hit points not given, party first; initiative, party first; then for each side in turn its
    morale, missiles, spells and melee, each attack followed by its damage; then the slow weapons.
    """
    fray = Fray(battle, play)
    if not fray.over():
        fray.play_round()
    party, monsters = fray.forces
    winner = _victor(fray)
    play.conclude("round", party=len(party.fighting), monsters=len(monsters.fighting), winner=winner)
    return CombatRoundResult(
        party=stand_down(party, play, deadly=fray.rounds > 0 and not battle.monsters.subduing),
        monsters=stand_down(monsters, play, deadly=fray.rounds > 0 and not battle.party.subduing),
        winner=winner,
        party_deaths=party.dead,
        monster_deaths=monsters.dead,
    )


class FightInput(Battle):
    """Two sides about to fight it out."""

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
    party_hp: int
    """The hit points that the party has left, in all."""
    monsters_routed: bool
    """Whether the monsters' morale broke."""
    xp: int
    """What the defeated monsters are worth. Those given by class, or still fighting, count for nothing."""
    party: tuple[Aftermath, ...]
    """Each member of the first side."""
    monsters: tuple[Aftermath, ...]
    """Each member of the second."""


def _aftermath(force: Force) -> tuple[Aftermath, ...]:
    return tuple(
        Aftermath(name=one.label if isinstance(one.label, str) else None, hp=one.hp, standing=one.standing)
        for one in force.fighters
    )


@ruleset.operation(
    rules=[*ROUND_RULES, "bx.monster-xp"], example=FightInput(party=_HEROES, monsters=_GOBLINS)
)
def fight(battle: FightInput, play: Play) -> FightResult:
    """Play a fight to its end. Its odds tell how deadly an encounter is.

    Draws the hit points not given, then round after round in the order of a combat round.
    """
    fray = Fray(battle, play)
    while not fray.over() and fray.rounds < battle.max_rounds and not fray.out_of_dice():
        fray.play_round()
    party, monsters = fray.forces
    play.spend(len(party.fighters) + len(monsters.fighters))
    xp = sum(one.profile.xp for one in monsters.fighters if one.standing is not Standing.FIGHTING)
    if xp:
        play.explain("bx.monster-xp", "total", xp=xp)
    winner, lost, slain = _victor(fray), party.dead, monsters.dead
    play.conclude("fight", winner=winner, rounds=fray.rounds, lost=lost, slain=slain)
    return FightResult(
        winner=winner,
        rounds=fray.rounds,
        party_deaths=lost,
        monster_deaths=slain,
        party_wiped_out=lost == len(party.fighters),
        party_hp=sum(fighter.hp for fighter in party.fighters),
        monsters_routed=any(fighter.standing is Standing.ROUTED for fighter in monsters.fighters),
        xp=xp,
        party=_aftermath(party),
        monsters=_aftermath(monsters),
    )
