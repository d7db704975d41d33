"""The grapple: the hit that starts it, each later turn of wrestling, and its end."""

from itertools import product
from typing import Self

from pydantic import model_validator

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.sixtheme.actor import Actor, require_distinct_names
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.combat.attack_roll import OFFENSE_RULES, ReadyBlow, attack_roll
from arbitre.rulesets.sixtheme.combat.blows import Aim, Blow
from arbitre.rulesets.sixtheme.combat.damage import after_protection, roll_damage
from arbitre.rulesets.sixtheme.equipment.weapon_choice import arm_for
from arbitre.rulesets.sixtheme.feats.effects import Tag
from arbitre.rulesets.sixtheme.health.counters import HIT_POINTS
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import HARM_RULES, lose
from arbitre.rulesets.sixtheme.rolls.circumstances import prepare
from arbitre.rulesets.sixtheme.rolls.opposed import oppose
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.ties import (
    BOUND_BY,
    GRAPPLING,
    TIE_RULES,
    end_loans_of_the_fallen,
    end_ties_of_the_fallen,
    together,
)

GRAPPLE = Blow(aim=Aim.GRAPPLE)


def start_grapple(attacker: Actor, defender: Actor) -> None:
    """A hit that was aimed to grapple holds both characters in place, unless its target cannot wrestle back."""
    attacker.tell("sixtheme.grapple-start", foe=defender.name)
    GRAPPLING.add(attacker, defender)
    GRAPPLING.add(defender, attacker)
    if not defender.can(Deed.ACT):
        GRAPPLING.end(attacker, defender)
        GRAPPLING.remove(defender, attacker)
    end_ties_of_the_fallen(attacker.company)


def give_up(actor: Actor, foe: Actor) -> None:
    """Either side can end a grapple by conceding it, with no roll. Entraves follow the rules of the grapple."""
    holds = list(product((GRAPPLING, BOUND_BY), ((actor, foe), (foe, actor))))
    if not any(tie.joins(*pair) for tie, pair in holds):
        raise actor.forbidden("sixtheme.grapple-round", foe=foe.name)
    actor.tell("sixtheme.grapple-round", "given-up", foe=foe.name)
    for tie, pair in holds:
        tie.end(*pair)


class WrestleInput(Input):
    """A later turn of a grapple that `strike` began."""

    first: Character
    """One wrestler."""
    second: Character
    """The other, who wins a tie between non-player characters."""
    first_breaks_off: bool = False
    """Whether the first, on winning, ends the grapple rather than deal damage."""
    second_breaks_off: bool = False
    """The same for the second."""

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        require_distinct_names("second", (self.first, self.second))
        return self


class WrestleResult(Result):
    """Who won the turn, and both wrestlers afterwards."""

    first_wins: bool
    """Whether the first won."""
    damage: int
    """The damage dealt to the loser."""
    ended: bool
    """Whether the grapple is over."""
    first: Character
    """The first wrestler."""
    second: Character
    """The second wrestler."""


def _grappling(character: Character, other: Character) -> Character:
    return character.changed(scene=character.scene.changed(grappling=other.name))


def _grapple_attack(actor: Actor, foe: Actor) -> ReadyBlow:
    arm = arm_for(actor, GRAPPLE)
    roll = attack_roll(actor, arm, GRAPPLE, foe)
    return ReadyBlow(arm, prepare(actor, roll._replace(tags=(*roll.tags, Tag.GRAPPLE))))


@ruleset.operation(
    rules=ruleset.rule_ids(OFFENSE_RULES, TIE_RULES, HARM_RULES, "grapple-round opposed-check"),
    example=WrestleInput(first=_grappling(ACHILLE, BRIGAND), second=_grappling(BRIGAND, ACHILLE)),
)
def wrestle(bout: WrestleInput, play: Play) -> WrestleResult:
    """Play one turn of a grapple.

    Draws the first's unarmed Attack and the second's, then the winner's damage and a wound's Save.
    """
    first, second = together((bout.first, bout.second), play)
    first.must(Deed.ACT)
    second.must(Deed.ACT)
    for actor, foe in ((first, second), (second, first)):
        if not GRAPPLING.joins(actor, foe):
            raise actor.forbidden("sixtheme.grapple-round", foe=foe.name)
        if actor.sheet.scene.surprised:  # a surprise lasts one turn, and this is a later one
            actor.set_scene(surprised=False, off_guard=False)
            actor.tell("sixtheme.surprise", "over")
    ours, theirs = _grapple_attack(first, second), _grapple_attack(second, first)
    first_wins = oppose(first, ours.roll, second, theirs.roll).won
    winner, loser = (first, second) if first_wins else (second, first)
    breaks_off = bout.first_breaks_off if first_wins else bout.second_breaks_off
    winner.tell("sixtheme.grapple-round", breaks_off=breaks_off)
    damage = (
        0
        if breaks_off
        else after_protection(loser, roll_damage(winner, loser, ours if first_wins else theirs), [])
    )
    lose(loser, HIT_POINTS, damage)
    if breaks_off:
        GRAPPLING.remove(first, second)
        GRAPPLING.remove(second, first)
    ended = not GRAPPLING.joins(first, second)
    play.conclude("wrestle", who=winner.name, breaks_off=breaks_off, damage=damage)
    end_loans_of_the_fallen(first.company)
    return WrestleResult(
        first_wins=first_wins, damage=damage, ended=ended, first=first.sheet, second=second.sheet
    )
