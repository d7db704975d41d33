"""What fits in one turn: actions, steps, Destiny, and long actions."""

from enum import auto
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Field, Input, Phrase, Play, Result, checks
from arbitre.rulesets.sixtheme.actor import ABILITY_RULES, Actor, refusal
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Count, Points
from arbitre.rulesets.sixtheme.characters.classes import TOP_LEVEL
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE
from arbitre.rulesets.sixtheme.combat.blows import Blow, Means, Opening
from arbitre.rulesets.sixtheme.equipment.hands import check_hands, fits_one_hand, suits_off_hand
from arbitre.rulesets.sixtheme.equipment.weapon_choice import arm_for
from arbitre.rulesets.sixtheme.equipment.weapons import makeshift, wielded
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.movement import MOVEMENT_RULES, explain_movement

DESTINY_PER_MOVE = 2
DESTINY_PER_ACTION = 3
Few = Annotated[int, Field(ge=0, le=10)]


class Chore(Choice):
    """A long action that the book times."""

    FORCE_CHEST = auto()
    FIND_SECRET_DOOR = auto()
    BIND_PRISONER = auto()
    DRESS = auto()
    DISGUISE = auto()
    DON_ARMOR = auto()
    HARNESS_MOUNT = auto()


# fmt: off
CHORES = {
    Chore.FORCE_CHEST:      (2, 3),
    Chore.FIND_SECRET_DOOR: (2, 2),
    Chore.BIND_PRISONER:    (3, 4),
    Chore.DRESS:            (2, 3),
    Chore.DISGUISE:         (10, 10),
    Chore.DON_ARMOR:        (5, 15),
    Chore.HARNESS_MOUNT:    (3, 6),
}
# fmt: on


class LongAction(Input):
    """A task that takes several important actions in a row."""

    chore: Chore | None = None
    """The task, if the book times it."""
    length: Annotated[int, Field(ge=2, le=100)] | None = None
    """The actions that it takes. Absent: the book's shortest."""
    done: Count = 0
    """The actions already spent on it."""

    @model_validator(mode="after")
    def _is_timed(self) -> Self:
        checks.at_least_one(self, "length", "chore")
        if self.chore and not CHORES[self.chore][0] <= self.actions <= CHORES[self.chore][1]:
            raise BadInput("length", "{} takes {} to {} actions".format(self.chore, *CHORES[self.chore]))
        if self.done >= self.actions:
            raise BadInput("done", "the task is already finished")
        return self

    @property
    def actions(self) -> int:
        return self.length or CHORES[self.chore or Chore.DRESS][0]


class PlanTurnInput(Input):
    """What a character means to do in a turn. Defences and quick acts are not counted."""

    character: Character
    """Its sheet."""
    actions: Few = 1
    """Important actions, those bought with Destiny included."""
    off_hand_attacks: Few = 0
    """Attacks with a second weapon or a shield, which come on top."""
    steps: Points = 0
    """Steps moved."""
    destiny_moves: Few = 0
    """Further moves bought at 2 Destiny points each."""
    destiny_actions: Few = 0
    """Further actions bought at 3 Destiny points each."""
    before_initiative: bool = False
    """Whether any of it would happen before the character's place in the turn."""
    long_action: LongAction | None = None
    """The long action that this turn's actions go to."""


class PlanTurnResult(Result):
    """A turn that the rules allow."""

    actions_allowed: int
    """The important actions that the character has."""
    steps_allowed: int
    """The steps that it can move."""
    weakened_actions: int
    """How many of the declared actions roll one die fewer."""
    long_action_left: int | None
    """The actions that the long action still needs. At 0, its roll is made."""
    character: Character
    """The character, with its Destiny spent."""


def _check_off_hand(actor: Actor, attacks: int) -> None:
    bashing = actor.traits.shield and actor.traits.boost(Stat.SHIELD_GRADE)
    blow = Blow(opening=Opening.OFF_HAND, means=Means.SHIELD if bashing else None)
    # A plan names no weapon, so anything that the off hand can strike with will do.
    arms = [arm_for(actor, blow), *(wielded(actor, weapon) for weapon in actor.traits.weapons)]
    arms.append(makeshift(actor, Means.UNARMED))
    usable = (arm for arm in arms if fits_one_hand(actor, arm) and suits_off_hand(actor, arm))
    check_hands(actor, next(usable, arms[0]), Opening.OFF_HAND)
    allowed = 1 + actor.boost(Stat.OFF_HAND_ATTACKS)
    if attacks > allowed:
        raise actor.forbidden("sixtheme.two-weapons", "too-many", most=allowed)
    actor.tell("sixtheme.two-weapons", attacks=attacks)


def _buy(actor: Actor, turn: PlanTurnInput) -> None:
    for rule, cost in (
        ("sixtheme.destiny-move", DESTINY_PER_MOVE * turn.destiny_moves),
        ("sixtheme.destiny-action", DESTINY_PER_ACTION * turn.destiny_actions),
    ):
        if cost and turn.before_initiative:
            raise refusal(rule, Phrase("too-early", who=actor.name))
        if cost:
            actor.spend_destiny(cost, rule)
    if turn.before_initiative:
        raise refusal("sixtheme.initiative-order", Phrase("too-early", who=actor.name))


@ruleset.operation(
    rules=ruleset.rule_ids(
        MOVEMENT_RULES,
        ABILITY_RULES,
        "initiative-order weapon-categories heavy-crossbow",
        "turn-budget long-actions level-6-action destiny-move destiny-action two-weapons mount-control",
        rules_giving(Stat.OFF_HAND_ATTACKS, Knack.ONE_HANDED_HEAVY),
    ),
    example=PlanTurnInput(character=ACHILLE, actions=2, steps=7, destiny_actions=1),
)
def plan_turn(turn: PlanTurnInput, play: Play) -> PlanTurnResult:
    """Check that a turn fits a character's actions and movement, and spend the Destiny that it calls for.

    Draws nothing.
    """
    actor = Actor(turn.character, play)
    scene = actor.sheet.scene
    actor.must(
        Deed.TAKE_ACTION if turn.actions or turn.off_hand_attacks or turn.destiny_actions else Deed.ACT
    )
    if turn.destiny_moves:
        actor.must(Deed.MOVE)
    _buy(actor, turn)
    full = 1 + turn.destiny_actions - scene.holding_mount
    allowed = full + (actor.traits.level >= TOP_LEVEL) if actor.can(Deed.TAKE_ACTION) else 0
    steps = explain_movement(actor) * (1 + turn.destiny_moves) if actor.can(Deed.MOVE) else 0
    if turn.actions > allowed:
        rule = "sixtheme.mount-control" if scene.holding_mount else "sixtheme.turn-budget"
        raise refusal(rule, Phrase("too-many-actions", who=actor.name, most=allowed))
    if turn.steps > steps:
        raise actor.forbidden("sixtheme.turn-budget", most=steps)
    if weakened := max(0, turn.actions - full):
        actor.tell("sixtheme.level-6-action")
    if turn.off_hand_attacks:
        _check_off_hand(actor, turn.off_hand_attacks)
    actor.tell("sixtheme.turn-budget", actions=allowed, steps=steps)
    left = None
    if turn.long_action:
        left = max(0, turn.long_action.actions - turn.long_action.done - turn.actions)
        actor.tell("sixtheme.long-actions", length=turn.long_action.actions, left=left)
    play.conclude("plan-turn", who=actor.name, actions=turn.actions, steps=turn.steps)
    return PlanTurnResult(
        actions_allowed=allowed,
        steps_allowed=steps,
        weakened_actions=weakened,
        long_action_left=left,
        character=actor.sheet,
    )


ruleset.table(
    "long-actions",
    rules=ruleset.rule_ids("long-actions"),
    columns=["chore", "fewest", "most"],
    rows=[[chore, *actions] for chore, actions in CHORES.items()],
)
