"""Those who run in a round because magic has made them afraid."""

from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.inflict import HOLDS
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.fights.sides import RUNNING, Action


def is_afraid(fighter: Fighter) -> bool:
    """Whether fear makes it run. One who is cornered, held or has no speed fights on."""
    return bool(fighter.has(Kind.AFRAID)) and not (
        fighter.camp.entry.cornered or not fighter.stats.speed or any(map(fighter.has, HOLDS))
    )


def take_fright(fighter: Fighter, combat: Combat) -> None:
    if fighter.action not in RUNNING:
        combat.frightened.append(fighter)
    fighter.action, fighter.chooses = Action.FLEE if combat.placed else Action.RETREAT, False


def calm_down(combat: Combat, *, even_if_moved: bool) -> None:
    """Those who are rid of the fear that made them run stay in the fight, but have lost their round."""
    for fighter in combat.frightened:
        if not is_afraid(fighter) and (even_if_moved or not fighter.moved):
            fighter.action = Action.WAIT
