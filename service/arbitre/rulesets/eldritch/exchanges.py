"""One exchange of psionic combat, from sheet to sheet."""

from typing import Self

from pydantic import model_validator

from arbitre.engine import BadInput, Input, Phrase, Play, Result, derived
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.matrices import SurpriseOutcome
from arbitre.rulesets.eldritch.measures import Meters
from arbitre.rulesets.eldritch.minds import Mind
from arbitre.rulesets.eldritch.modes import AttackMode, DefenseMode, Range
from arbitre.rulesets.eldritch.pregenerated import FIGHTER, MAGIC_USER
from arbitre.rulesets.eldritch.psionic_saves import (
    Factors,
    Intelligence,
    PsionicSaveInput,
    PsionicSaveResult,
    psionic_save,
)
from arbitre.rulesets.eldritch.sheets import Psionic
from arbitre.rulesets.eldritch.strikes import (
    ATTACKING_RULES,
    FIGHT_RULES,
    Fighter,
    Initiative,
    Side,
    Stance,
    Strike,
    roll_initiative,
    trade_strikes,
)


class Combatant(Input):
    """A psionic, and what it declares for this exchange. It can take no other action."""

    sheet: Psionic
    """The sheet."""
    attack: AttackMode | None = None
    """Its attack. Absent: it only defends."""
    defense: DefenseMode | None = None
    """Its defence. Absent: the best that it can pay for against the attack that comes."""


class ExchangeInput(Input):
    """Two psionics, for one exchange."""

    attacker: Combatant
    """The side that starts the fight. It must attack."""
    defender: Combatant
    """The other side."""
    distance: Meters
    """The metres between them."""
    surprise: bool = False
    """Whether the defender is surprised, and so neither defends nor strikes back."""
    first: Side | None = None
    """Who strikes first, if that is already settled. Absent: initiative is rolled when both attack."""

    @model_validator(mode="after")
    def _declarations_fit(self) -> Self:
        if self.attacker.attack is None:
            raise BadInput("attacker.attack", "is required")
        if self.surprise and (self.defender.attack or self.defender.defense):
            raise BadInput("surprise", "leaves the defender no attack and no defence: leave them out")
        if self.first is Side.DEFENDER and self.defender.attack is None:
            raise BadInput("first", "cannot be the defender, who does not attack")
        return self


class Aftermath(Result):
    """Both sheets after a fight. They are written only when asked for, so that odds need not roll durations."""

    _attacker: Mind
    _defender: Mind

    @derived
    def attacker(self) -> Psionic:
        """The attacker's sheet afterwards."""
        return self._attacker.written()

    @derived
    def defender(self) -> Psionic:
        """The defender's sheet afterwards."""
        return self._defender.written()


class ExchangeResult(Aftermath):
    """What the exchange did."""

    initiative: Initiative | None
    """The roll for initiative, if there was one."""
    strikes: tuple[Strike, ...]
    """The attacks that were made, in order."""


@ruleset.operation(
    rules=FIGHT_RULES,
    example=ExchangeInput(
        attacker=Combatant(sheet=FIGHTER, attack=AttackMode.PSIONIC_BLAST),
        defender=Combatant(
            sheet=MAGIC_USER, attack=AttackMode.MIND_THRUST, defense=DefenseMode.THOUGHT_SHIELD
        ),
        distance=3,
    ),
)
def exchange(meeting: ExchangeInput, play: Play) -> ExchangeResult:
    """Fight one psionic exchange between two sheets.

    Draws initiative if both attack (a d100 for the attacker, one for the defender, again on a tie). Then for
    each strike: the d100 of a psychic crush, or the duration of a result of the surprise matrix.
    """
    attacker = _declared(play, Side.ATTACKER, meeting.attacker, meeting.distance, surprised=False)
    defender = _declared(play, Side.DEFENDER, meeting.defender, meeting.distance, surprised=meeting.surprise)
    initiative, first = None, meeting.first
    if first is None and meeting.defender.attack:
        initiative = roll_initiative(play, attacker[0], defender[0])
        first = initiative.first
    order = (defender, attacker) if first is Side.DEFENDER else (attacker, defender)
    strikes = trade_strikes(play, *order)
    names = {fighter.side: fighter.name for fighter, _ in order}
    play.conclude("exchange", strikes=[_summary(names[strike.by], strike) for strike in strikes])
    return ExchangeResult(
        initiative=initiative, strikes=strikes, _attacker=attacker[0].mind, _defender=defender[0].mind
    )


def _declared(
    play: Play, side: Side, combatant: Combatant, distance: float, *, surprised: bool
) -> tuple[Fighter, Stance]:
    fighter = Fighter.facing(side, combatant.sheet, distance)
    attack, defense = combatant.attack, combatant.defense
    if attack:
        fighter.declare(play, attack)
    if defense:
        fighter.declare_defense(play, defense, attack)
    fighter.explain_helm(play)
    return fighter, Stance(attack, defense, surprised)


def _summary(who: str, strike: Strike) -> Phrase:
    return Phrase("strike", who=who, attack=strike.attack, damage=strike.damage, outcome=strike.outcome)


class AttackNonPsionicInput(Input):
    """A psionic who attacks a creature without psionics."""

    sheet: Psionic
    """The attacker."""
    attack: AttackMode = AttackMode.PSIONIC_BLAST
    """The attack mode."""
    distance: Meters
    """The metres to the target."""
    intelligence: Intelligence
    """The target's Intelligence."""
    factors: Factors = ()
    """The target's class, race, gear and state."""


class AttackNonPsionicResult(Result):
    """The target's save, and the attacker afterwards."""

    range: Range
    """The target's range band."""
    cost: int
    """The points paid."""
    save: PsionicSaveResult
    """The save, and what a failure brings."""
    sheet: Psionic
    """The attacker, stunned if a helm of telepathy threw the attack back."""


@ruleset.operation(
    rules=[*ATTACKING_RULES, *psionic_save.rules],
    example=AttackNonPsionicInput(sheet=FIGHTER, distance=3, intelligence=11),
)
def attack_non_psionic(onslaught: AttackNonPsionicInput, play: Play) -> AttackNonPsionicResult:
    """Attack a non-psionic from a sheet: range, cost, Matrix A and a helm's backlash.

    Draws the target's d20, then the duration on a failure.
    """
    attacker = Fighter.facing(Side.ATTACKER, onslaught.sheet, onslaught.distance)
    assault = attacker.declare(play, onslaught.attack)
    victim = PsionicSaveInput(
        attack_strength=attacker.mind.attack,
        intelligence=onslaught.intelligence,
        attack=onslaught.attack,
        range=assault.band,
        factors=onslaught.factors,
    )
    attacker.explain_helm(play)
    play.explain("eldritch.combat-procedure", "non-psionic", who=attacker.name, attack=onslaught.attack)
    attacker.launch(play, assault)
    save = psionic_save.rule(victim, play)
    if save.attacker_stunned_turns:
        attacker.mind.suffer(SurpriseOutcome.STUNNED, save.attacker_stunned_turns)
    return AttackNonPsionicResult(
        range=assault.band, cost=assault.paid, save=save, sheet=attacker.mind.written()
    )
