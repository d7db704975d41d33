"""Moves in a fight that are not attacks, and the attacks of opportunity that some of them invite."""

from enum import auto
from typing import Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Input, Name, Phrase, Play, Result, checks
from arbitre.rulesets.sixtheme.actor import Actor, refusal, require_distinct_names
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.characters.skills import ACROBATICS
from arbitre.rulesets.sixtheme.combat.blows import Blow, Opening
from arbitre.rulesets.sixtheme.combat.exchange import EXCHANGE_RULES, land, swing
from arbitre.rulesets.sixtheme.combat.grapple import give_up
from arbitre.rulesets.sixtheme.equipment.ammunition import reload
from arbitre.rulesets.sixtheme.equipment.gear import Gear, Kind
from arbitre.rulesets.sixtheme.equipment.hands import grip_to_parry, grip_two_handed
from arbitre.rulesets.sixtheme.equipment.weapon_choice import arm_at_the_ready
from arbitre.rulesets.sixtheme.equipment.weapons import carried
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.rolls.action_dice import skill_roll
from arbitre.rulesets.sixtheme.rolls.circumstances import (
    PLAIN_CONDITIONS,
    SKILL_EFFORT_RULES,
    Conditions,
    forgo_roll,
    pay_if_prone,
    prepare,
)
from arbitre.rulesets.sixtheme.rolls.opposed import oppose
from arbitre.rulesets.sixtheme.rolls.terms import Term
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.ties import end_loans_of_the_fallen, meet


class Move(Choice):
    """A move in a fight. The grips are those of the bastard sword and of the main gauche.

    GIVE_UP ends a grapple or Entraves, from either side.
    """

    DISENGAGE = auto()
    STAND_UP = auto()
    MOUNT = auto()
    RELOAD = auto()
    TWO_HANDED_GRIP = auto()
    PARRYING_GRIP = auto()
    WAKE_UP = auto()
    GIVE_UP = auto()
    DISMOUNT = auto()


INVITE_AN_ATTACK = (Move.DISENGAGE, Move.STAND_UP, Move.MOUNT, Move.RELOAD)


class ManeuverInput(Input):
    """A move that is not an attack."""

    character: Character
    """Who makes it."""
    move: Move
    """The move."""
    opponent: Character | None = None
    """The foe in melee with the character. Disengaging and giving up need one."""
    opportunity: bool = False
    """Whether the opponent attacks first, with Opportuniste."""
    weapon: Name | None = None
    """The weapon to reload. Absent: the first that is empty."""
    conditions: Conditions = PLAIN_CONDITIONS
    """What is added to the roll to disengage or to reload a firearm."""

    @model_validator(mode="after")
    def _fits_the_move(self) -> Self:
        opposed = self.opportunity or self.move in (Move.DISENGAGE, Move.GIVE_UP)
        checks.required(
            self, opposed, "to disengage, to give up, and for an attack of opportunity", "opponent"
        )
        checks.only(self, self.move in INVITE_AN_ATTACK, "to " + ", ".join(INVITE_AN_ATTACK), "opportunity")
        checks.only(self, self.move is Move.RELOAD, "to RELOAD", "weapon")
        checks.only(self, self.move in (Move.DISENGAGE, Move.RELOAD), "to DISENGAGE and RELOAD", "conditions")
        require_distinct_names("opponent", filter(None, (self.character, self.opponent)))
        return self


class ManeuverResult(Result):
    """How the move went."""

    success: bool
    """Whether it was made."""
    damage: int
    """The damage of the attack of opportunity."""
    character: Character
    """The character."""
    opponent: Character | None
    """The opponent."""


def stand_up(actor: Actor) -> None:
    actor.tell("sixtheme.prone")
    pay_if_prone(actor)
    actor.set_scene(prone=False)


def _empty_weapon(actor: Actor, name: str | None, engaged: bool) -> Gear:
    weapons = carried(actor, name, Kind.WEAPON) if name else actor.traits.weapons
    empty = [weapon for weapon in weapons if weapon.is_unloaded]
    if not empty:
        raise actor.forbidden("sixtheme.firearm-reload")
    if engaged and not actor.uses(Knack.SHOOT_IN_MELEE):
        raise actor.forbidden("sixtheme.ranged-in-melee")
    return empty[0]


def _check(actor: Actor, move: Move) -> None:
    scene = actor.sheet.scene
    if move is Move.WAKE_UP:
        actor.must(Deed.WAKE)
        if not scene.asleep:
            raise BadInput("move", f"{actor.name} is not asleep", french=f"{actor.name} ne dort pas")
        if heavy := actor.traits.grant(Knack.HEAVY_SLEEP):
            raise refusal(heavy.rule, Phrase("sleeps-on", who=actor.name))
        return
    actor.must(Deed.TAKE_ACTION if move in INVITE_AN_ATTACK else Deed.ACT)
    if move is Move.STAND_UP and not scene.prone:
        raise BadInput("move", f"{actor.name} is not prone", french=f"{actor.name} n'est pas à terre")
    if move is Move.MOUNT and (scene.mounted or scene.prone):
        raise BadInput(
            "move",
            f"{actor.name} is not standing on the ground",
            french=f"{actor.name} n'est pas debout sur le sol",
        )
    if move is Move.DISMOUNT and not scene.mounted:
        raise BadInput(
            "move", f"{actor.name} is not in the saddle", french=f"{actor.name} n'est pas en selle"
        )
    if move in (Move.DISENGAGE, Move.MOUNT, Move.DISMOUNT):
        actor.must(Deed.MOVE)


def disengage(actor: Actor, opponent: Actor, conditions: Conditions, *terms: Term) -> bool:
    """Try to leave a melee. An opponent who cannot act does not oppose it."""
    escapes = True
    if opponent.can(Deed.ACT):
        ours = prepare(actor, skill_roll(actor, ACROBATICS).plus(*terms), conditions)
        escapes = oppose(actor, ours, opponent, prepare(opponent, skill_roll(opponent, ACROBATICS))).won
    else:
        forgo_roll(actor, conditions)
    actor.tell("sixtheme.disengage", escapes=escapes)
    return escapes


def _make(actor: Actor, move: Move) -> None:
    if move is Move.STAND_UP:
        stand_up(actor)
    elif move is Move.MOUNT:
        actor.tell("sixtheme.mount-control", "mounts")
        actor.set_scene(mounted=True)
    elif move is Move.DISMOUNT:
        actor.tell("sixtheme.mount-control", "dismounts")
        actor.set_scene(mounted=False)
    elif move is Move.TWO_HANDED_GRIP:
        grip_two_handed(actor)
    elif move is Move.PARRYING_GRIP:
        grip_to_parry(actor)
    else:
        actor.set_scene(asleep=False)


@ruleset.operation(
    rules=ruleset.rule_ids(
        EXCHANGE_RULES,
        SKILL_EFFORT_RULES,
        "disengage mount-control firearm-reload",
        rules_giving(Knack.HEAVY_SLEEP),
    ),
    example=ManeuverInput(character=ACHILLE, move=Move.DISENGAGE, opponent=BRIGAND),
)
def maneuver(attempt: ManeuverInput, play: Play) -> ManeuverResult:
    """Disengage, stand up, mount, dismount, reload, change grip, wake up, or give up a grapple.

    Draws the attack of opportunity as `strike` does, then the move's energy or its rolls.
    """
    actor, move = Actor(attempt.character, play), attempt.move
    opponent = meet(actor, Actor(attempt.opponent, play)) if attempt.opponent else None
    _check(actor, move)
    engaged = actor.sheet.scene.wrestling or bool(opponent and opponent.can(Deed.ACT))
    weapon = _empty_weapon(actor, attempt.weapon, engaged) if move is Move.RELOAD else None
    damage = 0
    if opponent and attempt.opportunity:
        opponent.must(Deed.TAKE_ACTION)
        arm = arm_at_the_ready(opponent)
        swung = swing(opponent, actor, Blow(opening=Opening.OPPORTUNITY, engaged=arm.shoots), arm=arm)
        land(swung)
        damage = swung.damage
    success = not actor.sheet.out_of_action
    if not success:
        forgo_roll(actor, attempt.conditions)
    elif weapon:
        success = reload(actor, weapon, attempt.conditions)
    elif opponent and move is Move.DISENGAGE:
        success = disengage(actor, opponent, attempt.conditions)
    elif opponent and move is Move.GIVE_UP:
        give_up(actor, opponent)
    else:
        _make(actor, move)
    play.conclude("maneuver", who=actor.name, move=move, success=success)
    end_loans_of_the_fallen(actor.company)
    return ManeuverResult(
        success=success, damage=damage, character=actor.sheet, opponent=opponent.sheet if opponent else None
    )
