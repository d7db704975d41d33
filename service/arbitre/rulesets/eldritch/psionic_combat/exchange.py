"""One exchange of psionic combat, from sheet to sheet."""

from typing import Self

from pydantic import model_validator

from arbitre.engine import BadInput, Input, Phrase, Play, checks
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.examples import FIGHTER, MAGIC_USER
from arbitre.rulesets.eldritch.measures import Meters
from arbitre.rulesets.eldritch.psionic_combat.initiative import Initiative, roll_initiative
from arbitre.rulesets.eldritch.psionic_combat.modes import AttackMode, DefenseMode
from arbitre.rulesets.eldritch.psionic_combat.participants import Declaration, Participant, Side
from arbitre.rulesets.eldritch.psionic_combat.strikes import FIGHT_RULES, FightResult, Strike, trade_strikes
from arbitre.rulesets.eldritch.sheet import Psionic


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
        checks.required(self, True, "to start the fight", "attacker.attack")
        declares = self.defender.attack or self.defender.defense
        checks.only(self, not declares, "when the defender declares no attack and no defence", "surprise")
        if self.first is Side.DEFENDER and self.defender.attack is None:
            raise BadInput(
                "first",
                "cannot be the defender, who does not attack",
                french="ne peut pas être le défenseur, qui n’attaque pas",
            )
        return self


class ExchangeResult(FightResult):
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
    attacker = _declare(Side.ATTACKER, meeting.attacker, meeting.distance, play, surprised=False)
    defender = _declare(Side.DEFENDER, meeting.defender, meeting.distance, play, surprised=meeting.surprise)
    initiative, first = None, meeting.first
    if first is None and meeting.defender.attack:
        initiative = roll_initiative(attacker[0], defender[0], play)
        first = initiative.first
    order = (defender, attacker) if first is Side.DEFENDER else (attacker, defender)
    strikes = trade_strikes(*order, play)
    for each, declared in order:
        if declared.defense and all(strike.by is each.side for strike in strikes):
            play.explain("eldritch.mode-costs", "unused", who=each.name, mode=declared.defense)
    names = {each.side: each.name for each, _ in order}
    play.conclude("exchange", strikes=[_summary(names[strike.by], strike) for strike in strikes])
    return ExchangeResult(
        initiative=initiative, strikes=strikes, _attacker=attacker[0].points, _defender=defender[0].points
    )


def _declare(
    side: Side, combatant: Combatant, distance: float, play: Play, *, surprised: bool
) -> tuple[Participant, Declaration]:
    participant = Participant.facing(side, combatant.sheet, distance, play)
    attack, defense = combatant.attack, combatant.defense
    if attack:
        participant.declare(attack, play)
    if defense:
        participant.declare_defense(defense, attack, play)
    participant.explain_helm(play)
    return participant, Declaration(attack, defense, surprised)


def _summary(who: str, strike: Strike) -> Phrase:
    return Phrase("strike", who=who, attack=strike.attack, damage=strike.damage, outcome=strike.outcome)
