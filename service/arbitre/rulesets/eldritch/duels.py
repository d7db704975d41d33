"""A whole psionic fight, round after round."""

from dataclasses import dataclass, field
from enum import auto
from typing import Annotated, NamedTuple, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Field, Input, Play, Result
from arbitre.rulesets.eldritch.book import DUEL_INITIATIVE, ruleset
from arbitre.rulesets.eldritch.exchanges import Aftermath
from arbitre.rulesets.eldritch.matrices import SurpriseOutcome
from arbitre.rulesets.eldritch.measures import Meters
from arbitre.rulesets.eldritch.minds import Mind
from arbitre.rulesets.eldritch.modes import AttackMode, DefenseMode
from arbitre.rulesets.eldritch.pregenerated import FIGHTER, MONSTER
from arbitre.rulesets.eldritch.sheets import Psionic
from arbitre.rulesets.eldritch.strikes import (
    FIGHT_RULES,
    Fighter,
    Initiative,
    Pools,
    Side,
    Stance,
    Strike,
    roll_initiative,
    trade_strikes,
)
from arbitre.rulesets.eldritch.tactics import rank_attacks

RANKING_WORK = 120
"""The microseconds that both sides take to choose their attacks."""


class Tactic(Choice):
    """How a side picks its attack each round.

    STRONGEST: the most damage. THRIFTY: the most damage for each point paid. CRUSH: psychic crush while it
    has any chance, else the strongest. DEFENSIVE: it never attacks.
    """

    STRONGEST = auto()
    THRIFTY = auto()
    CRUSH = auto()
    DEFENSIVE = auto()


class Opening(Choice):
    """How a duel starts: both at once, with a first attack by the attacker alone, or with that attack by surprise."""

    SIMULTANEOUS = auto()
    FIRST_ATTACK = auto()
    SURPRISE = auto()


class Winner(Choice):
    """Who wins a duel."""

    ATTACKER = auto()
    DEFENDER = auto()
    NEITHER = auto()


class Duelist(Input):
    """A psionic, and how it fights."""

    sheet: Psionic
    """The sheet."""
    tactic: Tactic | None = None
    """How it picks its attacks. Absent, and without `attacks`: STRONGEST."""
    attacks: Annotated[tuple[AttackMode, ...], Field(max_length=20)] = ()
    """In place of a tactic: its attack for each round, repeated. One that it cannot pay for yields to the next."""
    defenses: Annotated[tuple[DefenseMode, ...], Field(max_length=20)] = ()
    """Its defence for each round, repeated. With none, or one that it cannot raise: the best that it can."""

    @model_validator(mode="after")
    def _one_way_to_attack(self) -> Self:
        if self.tactic and self.attacks:
            raise BadInput("tactic", "give a tactic or a list of attacks, not both")
        return self


class DuelInput(Input):
    """Two psionics who fight to the end."""

    attacker: Duelist
    """The side that starts the fight."""
    defender: Duelist
    """The other side."""
    distance: Meters
    """The metres between them, throughout."""
    opening: Opening = Opening.SIMULTANEOUS
    """How the first round goes."""


class Round(Result):
    """One exchange of a duel."""

    number: int
    """Which round, from 1."""
    initiative: Initiative | None
    """The roll for initiative, if there was one."""
    strikes: tuple[Strike, ...]
    """The attacks that were made, in order."""
    attacker: Pools
    """The attacker's points after the round."""
    defender: Pools
    """The defender's points after the round."""


class DuelResult(Aftermath):
    """How the duel went."""

    winner: Winner
    """Who put the other out of the fight. NEITHER: both ran out of attacks."""
    outcome: SurpriseOutcome | None
    """What befell the loser."""
    round_count: int
    """How many rounds were fought."""
    rounds: tuple[Round, ...]
    """Every round."""


@ruleset.operation(
    rules=FIGHT_RULES,
    example=DuelInput(
        attacker=Duelist(sheet=FIGHTER, tactic=Tactic.STRONGEST),
        defender=Duelist(sheet=MONSTER, tactic=Tactic.CRUSH),
        distance=2,
    ),
)
def duel(challenge: DuelInput, play: Play) -> DuelResult:
    """Fight a psionic duel until one side is out, or neither can attack.

    Draws initiative in the first round in which both attack, then for each strike the dice of `exchange`. A side is
    out when it is stunned, wounded, crippled, made an idiot, controlled or killed. Every attack costs points, so a
    duel always ends.
    """
    attacker = _entered(play, Side.ATTACKER, challenge.attacker, challenge.distance)
    defender = _entered(play, Side.DEFENDER, challenge.defender, challenge.distance)
    rounds = _fight(play, challenge, attacker, defender)
    victor, loser = (defender, attacker) if attacker.fate else (attacker, defender)
    if loser.fate:
        play.conclude("duel", who=victor.name, loser=loser.name, outcome=loser.fate, rounds=len(rounds))
    else:
        play.conclude("stalemate", rounds=len(rounds))
    return DuelResult(
        winner=Winner[victor.side.name] if loser.fate else Winner.NEITHER,
        outcome=loser.fate,
        round_count=len(rounds),
        rounds=tuple(rounds),
        _attacker=attacker.mind,
        _defender=defender.mind,
    )


def _entered(play: Play, side: Side, duelist: Duelist, distance: float) -> Fighter:
    bands = play.once(f"bands of {side}", lambda: Fighter.facing(side, duelist.sheet, distance).bands)
    fighter = Fighter(side, Mind(duelist.sheet), bands, distance)
    for attack in duelist.attacks:
        fighter.check_attack(attack)
    for defense in duelist.defenses:
        fighter.check_defense(defense)
    fighter.explain_helm(play)
    return fighter


class _Settled(NamedTuple):
    """A round's strikes, and the points that they leave."""

    strikes: tuple[Strike, ...]
    attacker: Pools
    defender: Pools


@dataclass(slots=True)
class _Foresight:
    """What follows from a round's number and the four pools without any die. Odds meet each case many times."""

    stances: dict[tuple[int, ...], tuple[Stance, Stance]] = field(default_factory=dict)
    rounds: dict[tuple[tuple[int, ...], Side | None], _Settled] = field(default_factory=dict)


def _fight(play: Play, challenge: DuelInput, attacker: Fighter, defender: Fighter) -> list[Round]:
    known = play.once("foresight", _Foresight)
    rounds: list[Round] = []
    first: Side | None = None
    while not (attacker.fate or defender.fate):
        index = len(rounds)
        state = (
            index,
            attacker.mind.attack,
            attacker.mind.defense,
            defender.mind.attack,
            defender.mind.defense,
        )
        if state not in known.stances:
            play.spend(RANKING_WORK)
            known.stances[state] = _stances(play, challenge, attacker, defender, index)
        ours, theirs = known.stances[state]
        if not (ours.attack or theirs.attack):
            break
        play.explain("eldritch.combat-procedure", "round", number=index + 1)
        initiative = None
        if ours.attack and theirs.attack and (first is None or play.ruling(DUEL_INITIATIVE) == "each-round"):
            initiative = roll_initiative(play, attacker, defender)
            first = initiative.first
        if settled := known.rounds.get((state, first)):
            attacker.resume(settled.attacker)
            defender.resume(settled.defender)
        else:
            order = [(attacker, ours), (defender, theirs)]
            strikes = trade_strikes(play, *(reversed(order) if first is Side.DEFENDER else order))
            settled = _Settled(strikes, attacker.pools, defender.pools)
            if not any(strike.kill_chance or strike.outcome for strike in strikes):
                known.rounds[state, first] = settled
        rounds.append(
            Round(
                number=index + 1,
                initiative=initiative,
                strikes=settled.strikes,
                attacker=settled.attacker,
                defender=settled.defender,
            )
        )
    return rounds


def _stances(
    play: Play, challenge: DuelInput, attacker: Fighter, defender: Fighter, index: int
) -> tuple[Stance, Stance]:
    opening = challenge.opening if index == 0 else Opening.SIMULTANEOUS
    surprised = opening is Opening.SURPRISE
    ours = _attack(play, challenge.attacker, attacker, defender, index, surprised)
    theirs = None
    if opening is Opening.SIMULTANEOUS:
        theirs = _attack(play, challenge.defender, defender, attacker, index, False)
    elif ours is None:
        raise ruleset.forbids("eldritch.combat-procedure", who=attacker.name)
    return (
        Stance(ours, _defense(challenge.attacker, index)),
        Stance(theirs, _defense(challenge.defender, index), surprised),
    )


def _defense(duelist: Duelist, index: int) -> DefenseMode | None:
    return duelist.defenses[index % len(duelist.defenses)] if duelist.defenses else None


def _attack(
    play: Play, duelist: Duelist, fighter: Fighter, opponent: Fighter, index: int, surprised: bool
) -> AttackMode | None:
    if duelist.attacks:
        start = index % len(duelist.attacks)
        listed = duelist.attacks[start:] + duelist.attacks[:start]
        return next((attack for attack in listed if fighter.assault(play, attack)), None)
    if duelist.tactic is Tactic.DEFENSIVE:
        return None
    ranked = rank_attacks(play, fighter, opponent, [] if surprised else opponent.defenses(play))
    # A crush with no chance would only lower its user's guard.
    ranked = [
        rated
        for rated in ranked
        if rated.attack is not AttackMode.PSYCHIC_CRUSH or rated.kill_chance or rated.outcome
    ]
    if not ranked:
        return None
    if duelist.tactic is Tactic.CRUSH:
        return max(ranked, key=lambda rated: rated.kill_chance).attack
    if duelist.tactic is Tactic.THRIFTY:
        return max(ranked, key=lambda rated: rated.damage / rated.cost).attack
    return ranked[0].attack
