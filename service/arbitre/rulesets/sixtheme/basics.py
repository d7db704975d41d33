"""The core roll and the core attack, from bare numbers and without a sheet."""

from enum import auto
from typing import Annotated

from arbitre.engine import Choice, Field, Input, Play, Result
from arbitre.rulesets.sixtheme.abilities import DiceCount, Difficulty, Modifier, Points
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.efforts import support_modifier
from arbitre.rulesets.sixtheme.injuries import exploding
from arbitre.rulesets.sixtheme.pools import ACTION_DICE

POINTS_PER_DIE_TAKEN = 4
CRITICAL_MARGIN = 6
TAKE_RULES = cited("take-10 take-15 take-dice-adjustment")


class Take(Choice):
    """A fixed value in place of the action dice."""

    TEN = auto()
    FIFTEEN = auto()


def taken(play: Play, take: Take, dice: int) -> int:
    """What stands in for this many action dice."""
    value = 10 if take is Take.TEN else 15
    play.explain("sixtheme.take-10" if take is Take.TEN else "sixtheme.take-15")
    if dice != ACTION_DICE:
        value += POINTS_PER_DIE_TAKEN * (dice - ACTION_DICE)
        play.explain("sixtheme.take-dice-adjustment", dice=dice, value=value)
    return value


class CheckInput(Input):
    """Action dice and a modifier against a difficulty."""

    difficulty: Difficulty
    """The total to reach: 10 is easy, 30 extremely hard."""
    modifier: Modifier = 0
    """The sum of all modifiers."""
    action_dice: DiceCount = 3
    """How many D6 are rolled."""
    take: Take | None = None
    """Take 10 or 15 and roll nothing. The caller vouches for the rank and the calm or the time."""


class CheckResult(Result):
    """How the roll went."""

    total: int
    """The dice, or the value taken, plus the modifier."""
    success: bool
    """Whether the total reached the difficulty."""
    margin: int
    """The total less the difficulty."""


@ruleset.operation(rules=[*cited("check"), *TAKE_RULES], example=CheckInput(difficulty=15, modifier=4))
def check(action: CheckInput, play: Play) -> CheckResult:
    """Roll action dice against a difficulty.

    Draws the action dice, unless 10 or 15 is taken.
    """
    dice = action.action_dice
    total = (taken(play, action.take, dice) if action.take else play.sum(dice, 6, "action")) + action.modifier
    success = total >= action.difficulty
    play.explain("sixtheme.check", total=total, difficulty=action.difficulty, success=success)
    play.conclude("check", total=total, difficulty=action.difficulty, success=success)
    return CheckResult(total=total, success=success, margin=total - action.difficulty)


class AttackInput(Input):
    """An Attack against a Defence."""

    attack_modifier: Modifier
    """Everything added to the Attack dice."""
    defense_modifier: Modifier
    """Everything added to the Defence dice."""
    attack_dice: DiceCount = 3
    """The attacker's action dice."""
    defense_dice: DiceCount = 3
    """The defender's action dice."""
    damage_dice: DiceCount = 1
    """The D6 of damage."""
    damage_modifier: Modifier = 0
    """Everything added to the damage."""
    armor: Points = 0
    """The defender's protection."""
    attacker_is_player: bool = True
    """Whether the attacker is a player character."""
    defender_is_player: bool = False
    """Whether the defender is a player character."""
    explodes_on: Annotated[int, Field(ge=5, le=6)] | None = None
    """The lowest face on which a damage die is rolled again and added."""


class AttackResult(Result):
    """How the attack went."""

    hit: bool
    """Whether it landed."""
    margin: int
    """The Attack less the Defence, on the roll that settled it."""
    critical: bool
    """Whether the margin is 6 or more."""
    damage: int
    """The hit points lost, after armour."""
    attacker_energy_lost: int
    """The energy that ties cost the attacker."""
    defender_energy_lost: int
    """The energy that ties cost the defender."""


@ruleset.operation(
    rules=cited("attack opposed-check critical-hit damage exploding-dice"),
    example=AttackInput(attack_modifier=7, defense_modifier=4, damage_dice=2, damage_modifier=5, armor=4),
)
def attack(blow: AttackInput, play: Play) -> AttackResult:
    """Oppose an Attack to a Defence, and deal the damage.

    Draws the attack dice, the defence dice, then the damage on a hit. On a tie between two players it
    draws a d6 of energy for the attacker, one for the defender, and both roll again.
    """
    rerolls_ties = (
        blow.attacker_is_player and blow.defender_is_player and blow.attack_dice + blow.defense_dice > 0
    )
    attacker_lost = defender_lost = 0
    while True:
        attack_total = play.sum(blow.attack_dice, 6, "attack") + blow.attack_modifier
        defense_total = play.sum(blow.defense_dice, 6, "defense") + blow.defense_modifier
        margin = attack_total - defense_total
        if not rerolls_ties or margin != 0:
            break
        attacker_cost, defender_cost = play.die(6, "energy"), play.die(6, "energy")
        play.explain("sixtheme.opposed-check", "tiring", attacker=attacker_cost, defender=defender_cost)
        attacker_lost += attacker_cost
        defender_lost += defender_cost
    hit = margin > 0
    if not hit and margin == 0:
        hit = blow.attacker_is_player and not blow.defender_is_player
        play.explain("sixtheme.opposed-check", "bare-tie", hit=hit)
    play.explain("sixtheme.attack", attack=attack_total, defense=defense_total, hit=hit)
    critical = hit and margin >= CRITICAL_MARGIN
    if critical:
        play.explain("sixtheme.critical-hit", margin=margin)
    damage = 0
    if hit:
        dealt = exploding(play, blow.damage_dice, blow.explodes_on) + blow.damage_modifier
        damage = max(0, dealt - blow.armor)
        play.explain("sixtheme.damage", dealt=dealt, protection=blow.armor, damage=damage)
    play.conclude("attack", hit=hit, critical=critical, margin=margin, damage=damage)
    return AttackResult(
        hit=hit,
        margin=margin,
        critical=critical,
        damage=damage,
        attacker_energy_lost=attacker_lost,
        defender_energy_lost=defender_lost,
    )


ruleset.table(
    "support",
    rules=cited("support-bonus"),
    columns=["from", "to", "modifier"],
    rows=[[max(1, low), low + 4, support_modifier(low)] for low in range(0, 45, 5)],
)
