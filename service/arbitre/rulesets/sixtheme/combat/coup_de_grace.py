"""The coup de grâce: killing the helpless."""

from arbitre.engine import Input, Name, Play, Result
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import CHA
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.combat.attack_roll import OFFENSE_RULES, pay_for_blow
from arbitre.rulesets.sixtheme.combat.blows import Blow, BlowContext
from arbitre.rulesets.sixtheme.combat.damage import WOUNDING_RULES, damage_dealt
from arbitre.rulesets.sixtheme.equipment.weapon_choice import arm_at_the_ready, arm_for
from arbitre.rulesets.sixtheme.health.counters import HIT_POINTS, Body
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import injure, strike_down
from arbitre.rulesets.sixtheme.rolls.action_dice import saves
from arbitre.rulesets.sixtheme.rolls.circumstances import pay_if_prone
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.surprise import wake_sleeper
from arbitre.rulesets.sixtheme.turns.ties import TIE_RULES, end_loans_of_the_fallen, together


class CoupDeGraceInput(Input):
    """A killing blow on a helpless victim."""

    killer: Character
    """Who strikes."""
    victim: Character
    """Someone unconscious, asleep or chained."""
    chained: bool = False
    """Whether the victim is chained."""
    unhindered: bool = False
    """Whether the killer is under no pressure, with no one to stop the blow."""
    weapon: Name | None = None
    """The weapon's name or item. Absent: the first that can strike, or else the fists."""


class CoupDeGraceResult(Result):
    """What became of the victim."""

    killed: bool
    """Whether the victim died."""
    damage: int | None
    """The damage, which is the Save's difficulty. Null when nothing is rolled."""
    killer: Character
    """The killer."""
    victim: Character
    """The victim."""


@ruleset.operation(
    rules=ruleset.rule_ids(OFFENSE_RULES, TIE_RULES, WOUNDING_RULES, "coup-de-grace"),
    example=CoupDeGraceInput(killer=BRIGAND, victim=ACHILLE, chained=True),
)
def coup_de_grace(killing: CoupDeGraceInput, play: Play) -> CoupDeGraceResult:
    """Finish off an unconscious or chained victim.

    Draws the energy of being prone, the damage, then the victim's Charisma Save. An unhindered killer draws nothing.
    """
    killer, victim = together((killing.killer, killing.victim), play)
    killer.must(Deed.TAKE_ACTION)
    victim.must(Deed.ENDURE)
    if not killing.chained and victim.can(Deed.REACT):
        raise victim.forbidden("sixtheme.coup-de-grace")
    damage, blow = None, Blow(weapon=killing.weapon)
    arm = arm_for(killer, blow) if killing.weapon else arm_at_the_ready(killer)
    if killing.unhindered:
        killer.tell("sixtheme.coup-de-grace", "unhindered", weapon=arm.label)
    else:
        ready = pay_for_blow(killer, blow, victim, arm)
        pay_if_prone(killer)
        damage = damage_dealt(killer, victim, ready, blow, BlowContext())
    survives = damage is not None and saves(victim, CHA, damage)
    victim.tell("sixtheme.coup-de-grace", survives=survives)
    if survives:
        wake_sleeper(victim)
        injure(victim, HIT_POINTS, save=False)
    else:
        strike_down(victim, Body.DEAD)
    killed = victim.sheet.body is Body.DEAD
    play.conclude("coup-de-grace", who=victim.name, killed=killed)
    end_loans_of_the_fallen(killer.company)
    return CoupDeGraceResult(killed=killed, damage=damage, killer=killer.sheet, victim=victim.sheet)
