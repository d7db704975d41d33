"""A tactical chase."""

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.health.energy import pay
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import ENERGY_RULES
from arbitre.rulesets.sixtheme.rolls.opposed import roll_off
from arbitre.rulesets.sixtheme.rolls.terms import Formula, formula_from
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.movement import MOVEMENT_RULES, explain_movement
from arbitre.rulesets.sixtheme.turns.ties import TIE_RULES, end_loans_of_the_fallen, together


class ChaseInput(Input):
    """A tactical chase. A long one is an `opposedCheck` of Athlétisme or Survie."""

    pursuer: Character
    """Who gives chase."""
    quarry: Character
    """Who flees."""


class ChaseResult(Result):
    """Who was faster."""

    caught: bool
    """Whether the pursuer won."""
    margin: int
    """The pursuer's total less the quarry's."""
    pursuer: Character
    """The pursuer."""
    quarry: Character
    """The quarry."""


def _chase_formula(actor: Actor) -> Formula:
    return formula_from(1, explain_movement(actor), tuple(actor.sheet.injury_terms(actor.traits, 0, -1)))


@ruleset.operation(
    rules=ruleset.rule_ids(MOVEMENT_RULES, TIE_RULES, ENERGY_RULES, "chase"),
    example=ChaseInput(pursuer=ACHILLE, quarry=BRIGAND),
)
def chase(race: ChaseInput, play: Play) -> ChaseResult:
    """Oppose two movement rolls.

    Draws the pursuer's die and the quarry's. On any tie it draws a d6 of energy for each, and both roll again.
    """
    runners = pursuer, quarry = together((race.pursuer, race.quarry), play)
    for runner in runners:
        runner.must(Deed.MOVE)
    formulas: list[Formula] = []

    def roll_both() -> tuple[int, int]:
        formulas[:] = map(_chase_formula, runners)
        ours, theirs = (play.sum(formula.dice, 6, "movement") + formula.modifier for formula in formulas)
        play.explain("sixtheme.chase", pursuer=pursuer.name, ours=ours, quarry=quarry.name, theirs=theirs)
        return ours, theirs

    def settle_tie() -> bool | None:
        if not any(formula.dice for formula in formulas):
            return False
        for runner in runners:
            pay(runner, "sixtheme.chase", 1)
        return None

    caught, margin, _, _ = roll_off(roll_both, settle_tie)
    play.conclude("chase", pursuer=pursuer.name, quarry=quarry.name, caught=caught)
    end_loans_of_the_fallen(runners)
    return ChaseResult(caught=caught, margin=margin, pursuer=pursuer.sheet, quarry=quarry.sheet)
