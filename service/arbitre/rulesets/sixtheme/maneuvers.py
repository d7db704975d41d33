"""Moves in a fight that are not attacks, and the attacks of opportunity that some of them invite."""

from enum import auto
from typing import Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Input, Name, Phrase, Play, Result
from arbitre.rulesets.sixtheme.actor import Actor, refusal, tell_apart
from arbitre.rulesets.sixtheme.blows import PLAIN_BLOW, Blow, Opening
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.efforts import (
    PLAIN,
    SKILL_EFFORT_RULES,
    Conditions,
    exert,
    oppose,
    passes,
    prepare,
)
from arbitre.rulesets.sixtheme.exchange import EXCHANGE_RULES, Setting, land, swing
from arbitre.rulesets.sixtheme.feats.effects import Knack
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.gear import FIREARMS, LOADED_WEAPONS, Gear, Item, Kind
from arbitre.rulesets.sixtheme.injuries import pay
from arbitre.rulesets.sixtheme.pools import skill_roll
from arbitre.rulesets.sixtheme.samples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.skills import ACROBATICS, ARMORY
from arbitre.rulesets.sixtheme.traits import Term
from arbitre.rulesets.sixtheme.weapons import arm_for, carried, one_handed_weapons

RELOAD_DIFFICULTY = 15


class Move(Choice):
    """A move in a fight. The grips are those of the bastard sword and of the main gauche."""

    DISENGAGE = auto()
    STAND_UP = auto()
    MOUNT = auto()
    RELOAD = auto()
    TWO_HANDED_GRIP = auto()
    PARRYING_GRIP = auto()
    WAKE_UP = auto()


EXPOSING = (Move.DISENGAGE, Move.STAND_UP, Move.MOUNT, Move.RELOAD)


class ManeuverInput(Input):
    """A move that is not an attack."""

    character: Character
    """Who makes it."""
    move: Move
    """The move."""
    opponent: Character | None = None
    """The foe in melee with the character. Disengaging needs one."""
    opportunity: bool = False
    """Whether the opponent attacks first, with Opportuniste."""
    weapon: Name | None = None
    """The weapon to reload. Absent: the first that is empty."""
    conditions: Conditions = PLAIN
    """What is added to the roll to disengage or to reload a firearm."""

    @model_validator(mode="after")
    def _fits_the_move(self) -> Self:
        if self.opponent is None and (self.opportunity or self.move is Move.DISENGAGE):
            raise BadInput("opponent", "is needed to disengage, and for an attack of opportunity")
        if self.opportunity and self.move not in EXPOSING:
            raise BadInput("opportunity", f"{self.move} gives none")
        if self.weapon and self.move is not Move.RELOAD:
            raise BadInput("weapon", "goes with RELOAD")
        if self.conditions != PLAIN and self.move not in (Move.DISENGAGE, Move.RELOAD):
            raise BadInput("conditions", f"{self.move} has no roll")
        tell_apart("opponent", filter(None, (self.character, self.opponent)))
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
    exert(actor)
    actor.mark_scene(prone=False)


def grip_two_handed(actor: Actor) -> None:
    """Make a bastard sword a heavy weapon for the fight."""
    if actor.traits.shield or all(weapon.item is not Item.BASTARD_SWORD for weapon in actor.traits.weapons):
        raise actor.forbidden("sixtheme.bastard-sword")
    if not actor.state.scene.two_handed:
        pay(actor, "sixtheme.bastard-sword", 1)
        actor.mark_scene(two_handed=True, parrying_dagger=False)


def grip_to_parry(actor: Actor) -> None:
    """Make a main gauche a light shield for the fight."""
    paired = one_handed_weapons(actor) > 1 and not actor.traits.shield and not actor.state.scene.two_handed
    if not paired or all(weapon.item is not Item.MAIN_GAUCHE for weapon in actor.traits.weapons):
        raise actor.forbidden("sixtheme.main-gauche")
    if not actor.state.scene.parrying_dagger:
        pay(actor, "sixtheme.main-gauche", 1)
        actor.mark_scene(parrying_dagger=True)


def reload(actor: Actor, weapon: Gear, conditions: Conditions, *terms: Term) -> bool:
    """Spend an action on an empty crossbow or firearm."""
    firearm = weapon.item in FIREARMS
    if not firearm:
        exert(actor)
    loaded = not firearm or passes(
        actor, skill_roll(actor, ARMORY).plus(*terms), RELOAD_DIFFICULTY, conditions
    )
    actor.note(
        "sixtheme.firearm-reload" if firearm else "sixtheme.heavy-crossbow", Phrase("reloaded", loaded=loaded)
    )
    if loaded:
        actor.change_gear(weapon, spent=0)
    return loaded


def _empty_weapon(actor: Actor, name: str | None, engaged: bool) -> Gear:
    weapons = [carried(actor, name, Kind.WEAPON)] if name else actor.traits.weapons
    empty = [weapon for weapon in weapons if weapon.item in LOADED_WEAPONS and not weapon.left]
    if not empty:
        raise actor.forbidden("sixtheme.firearm-reload")
    if engaged and not actor.uses(Knack.SHOOT_IN_MELEE):
        raise actor.forbidden("sixtheme.ranged-in-melee")
    return empty[0]


def _check(actor: Actor, move: Move) -> None:
    scene = actor.state.scene
    if move is Move.WAKE_UP:
        actor.must_stand()
        if not scene.asleep:
            raise BadInput("move", f"{actor.name} is not asleep")
        if heavy := actor.traits.grant(Knack.HEAVY_SLEEP):
            raise refusal(heavy.rule, Phrase("sleeps-on", who=actor.name))
        return
    actor.must_be_able()
    if move in EXPOSING:
        actor.must_be_ready()
    if move is Move.STAND_UP and not scene.prone:
        raise BadInput("move", f"{actor.name} is not prone")
    if move is Move.MOUNT and (scene.mounted or scene.prone):
        raise BadInput("move", f"{actor.name} is not standing on the ground")
    if move in (Move.DISENGAGE, Move.MOUNT) and (scene.grappling or scene.bound_by):
        raise actor.forbidden("sixtheme.grapple-round", "held")


def _disengage(actor: Actor, opponent: Actor, conditions: Conditions) -> bool:
    ours = prepare(actor, skill_roll(actor, ACROBATICS), conditions)
    escapes = (
        opponent.state.out_of_action
        or oppose(actor, ours, opponent, prepare(opponent, skill_roll(opponent, ACROBATICS))).won
    )
    actor.tell("sixtheme.disengage", escapes=escapes)
    return escapes


def _make(actor: Actor, move: Move) -> None:
    if move is Move.STAND_UP:
        stand_up(actor)
    elif move is Move.MOUNT:
        actor.tell("sixtheme.mount-control", "mounts")
        actor.mark_scene(mounted=True)
    elif move is Move.TWO_HANDED_GRIP:
        grip_two_handed(actor)
    elif move is Move.PARRYING_GRIP:
        grip_to_parry(actor)
    else:
        actor.mark_scene(asleep=False)


@ruleset.operation(
    rules=[
        *EXCHANGE_RULES,
        *SKILL_EFFORT_RULES,
        *cited("disengage mount-control firearm-reload"),
        *rules_giving(Knack.HEAVY_SLEEP),
    ],
    example=ManeuverInput(character=ACHILLE, move=Move.DISENGAGE, opponent=BRIGAND),
)
def maneuver(attempt: ManeuverInput, play: Play) -> ManeuverResult:
    """Disengage, stand up, mount, reload, change grip or wake up.

    Draws the attack of opportunity as `strike` does, then the move's energy or its rolls.
    """
    actor, move = Actor(attempt.character, play), attempt.move
    opponent = Actor(attempt.opponent, play) if attempt.opponent else None
    _check(actor, move)
    weapon = _empty_weapon(actor, attempt.weapon, opponent is not None) if move is Move.RELOAD else None
    damage = 0
    if opponent and attempt.opportunity:
        opponent.must_be_ready()
        shooting = arm_for(opponent, PLAIN_BLOW).shoots
        swung = swing(opponent, actor, Blow(opening=Opening.OPPORTUNITY, engaged=shooting), Setting())
        land(swung)
        damage = swung.damage
    success = not actor.state.out_of_action
    if success and weapon:
        success = reload(actor, weapon, attempt.conditions)
    elif success and opponent and move is Move.DISENGAGE:
        success = _disengage(actor, opponent, attempt.conditions)
    elif success:
        _make(actor, move)
    play.conclude("maneuver", who=actor.name, move=move, success=success)
    return ManeuverResult(
        success=success, damage=damage, character=actor.sheet, opponent=opponent.sheet if opponent else None
    )
