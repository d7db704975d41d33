"""A whole fight between two sheets, each following a fixed plan."""

from enum import auto
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Field, Input, Play, Result
from arbitre.rulesets.sixtheme.actor import require_distinct_names
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Points
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.combat.critical_hits import Twists
from arbitre.rulesets.sixtheme.combat.duel_tactics import Footwork, Tactics
from arbitre.rulesets.sixtheme.combat.duellist import Duellist, DuelTerms
from arbitre.rulesets.sixtheme.combat.exchange import EXCHANGE_RULES, land
from arbitre.rulesets.sixtheme.health.fire import FIRE_RULES, burn
from arbitre.rulesets.sixtheme.magic.bolts import BOLT_RULES
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.shortcuts import duel_classes
from arbitre.rulesets.sixtheme.turns.initiative import INITIATIVE_RULES, open_turn, roll_initiative
from arbitre.rulesets.sixtheme.turns.mounts import control_mount
from arbitre.rulesets.sixtheme.turns.surprise import catch_off_guard
from arbitre.rulesets.sixtheme.turns.ties import (
    BOUND_BY,
    GRAPPLING,
    end_loans_of_the_fallen,
    end_one_sided_ties,
    give_back_recalled_items,
    meet,
)


class Side(Choice):
    """One of the two duellists."""

    FIRST = auto()
    SECOND = auto()


class DuelInput(Input):
    """Two characters who fight until one is out."""

    first: Character
    """One duellist."""
    second: Character
    """The other."""
    first_tactics: Tactics = Tactics()
    """The first's plan."""
    second_tactics: Tactics = Tactics()
    """The second's plan."""
    distance: Points = 0
    """The steps between them at the start. 0 is melee. A duellist moves only if its `footwork` says so."""
    surprised: Side | None = None
    """Who is surprised in the first turn."""
    criticals: Twists = ()
    """The referee's choice for every critical hit: the first of these that the margin allows."""
    yields_at_zero: bool = False
    """Whether a duellist yields at 0 hit points, rather than fight on until a wound or a shock tells."""
    max_turns: Annotated[int, Field(ge=1, le=50)] = 30
    """The turns after which the fight is a draw."""

    @model_validator(mode="after")
    def _can_be_fought(self) -> Self:
        require_distinct_names("second", (self.first, self.second))
        for field, tactics in (("firstTactics", self.first_tactics), ("secondTactics", self.second_tactics)):
            if tactics.unarmed and tactics.weapon:
                raise BadInput(
                    field,
                    "fights either unarmed or with a weapon",
                    french="on se bat soit à mains nues, soit avec une arme",
                )
            if tactics.bolt is None and tactics.bolt_dice > 1:
                raise BadInput(field, "boltDice goes with bolt")
            if tactics.two_handed and (tactics.off_hand or tactics.parrying_dagger):
                raise BadInput(
                    field,
                    "twoHanded leaves no hand for offHand or parryingDagger",
                    french="twoHanded ne laisse aucune main pour offHand ou parryingDagger",
                )
        return self


class DuelResult(Result):
    """How the duel ended."""

    winner: Side | None
    """Who was left standing. Null when both fell, or when the turns ran out."""
    turns: int
    """The turns fought."""
    distance: int
    """The steps between them at the end."""
    first: Character
    """The first duellist."""
    second: Character
    """The second duellist."""


def _act_at_once(first: Duellist, second: Duellist) -> None:
    # Whoever draws away does so before the other arrives, so that neither gains by being named first.
    for duellist in sorted((first, second), key=lambda each: each.tactics.footwork is Footwork.CLOSE_IN):
        duellist.move()
    # For the same reason, whoever leaves a melee does so after the other has struck.
    earlier, later = sorted((first, second), key=lambda each: each.tactics.footwork is Footwork.KEEP_AWAY)
    for swung in [*earlier.swings(), *later.swings()]:
        land(swung)


def _act_in_order(faster: Duellist, slower: Duellist) -> None:
    for duellist in (faster, slower):
        if duellist.foe.is_out:
            return
        duellist.move()
        for swung in duellist.swings():
            land(swung)
            if faster.is_out or slower.is_out:
                return


def _play_turn(first: Duellist, second: Duellist) -> None:
    lead = roll_initiative(first.actor) - roll_initiative(second.actor)
    control_mount(first.actor)
    control_mount(second.actor)
    if lead == 0:
        _act_at_once(first, second)
    elif lead > 0:
        _act_in_order(first, second)
    else:
        _act_in_order(second, first)
    burning = [each.actor for each in (first, second) if each.actor.sheet.scene.burning]
    if burning and not (first.is_out or second.is_out):
        for actor in burning:
            burn(actor)


@ruleset.operation(
    rules=ruleset.rule_ids(
        EXCHANGE_RULES,
        BOLT_RULES,
        INITIATIVE_RULES,
        FIRE_RULES,
        "firearm-reload disengage turn-budget feat.objet-merveilleux",
    ),
    example=DuelInput(first=ACHILLE, second=BRIGAND),
)
def duel(fight: DuelInput, play: Play) -> DuelResult:
    """Fight a whole duel, so that its odds compare two builds.

    Draws each side's energy for its grips and its study. Then, every turn, both initiatives, the riders'
    Conduite, and each blow as `strike` does. When initiative is tied, both sides roll before any blow lands.
    Those who are on fire burn at the end of the turn.
    """
    actor, duellist = duel_classes(play)
    ours, theirs = actor(fight.first, play), actor(fight.second, play)
    terms = DuelTerms(fight.distance, fight.criticals, fight.yields_at_zero)
    first, second = duellist(ours, fight.first_tactics, terms), duellist(theirs, fight.second_tactics, terms)
    first.foe, second.foe = second, first
    meet(ours, theirs)
    end_one_sided_ties(ours.company)
    give_back_recalled_items(ours.company)
    # Entraves take an action and energy every turn, which no duellist gives them.
    BOUND_BY.end(ours, theirs)
    BOUND_BY.end(theirs, ours)
    if terms.distance and GRAPPLING.joins(ours, theirs):
        terms.distance = 0
        ours.tell("sixtheme.grapple-round", "in-melee", foe=theirs.name)
    first.get_ready()
    second.get_ready()
    turns = 0
    while turns < fight.max_turns and not (first.is_out or second.is_out):
        turns += 1
        ours.tell("sixtheme.initiative-order", "turn", turn=turns)
        open_turn(ours, fight.first_tactics.stance)
        open_turn(theirs, fight.second_tactics.stance)
        if turns == 1 and fight.surprised:
            surprised = first if fight.surprised is Side.FIRST else second
            catch_off_guard(surprised.actor)
            surprised.foe.seize_opportunity()
            if first.is_out or second.is_out:
                break
        _play_turn(first, second)
    winner = None if first.is_out == second.is_out else Side.SECOND if first.is_out else Side.FIRST
    play.conclude(
        "duel", decided=winner is not None, who=(theirs if first.is_out else ours).name, turns=turns
    )
    end_loans_of_the_fallen(ours.company)
    return DuelResult(
        winner=winner, turns=turns, distance=terms.distance, first=ours.sheet, second=theirs.sheet
    )
