"""One exchange of blows, as every fight plays it: `swing` rolls a blow, and `land` applies it."""

from dataclasses import dataclass

from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.combat.attack_roll import OFFENSE_RULES, ReadyBlow, pay_for_blow
from arbitre.rulesets.sixtheme.combat.blows import PLAIN_CONTEXT, Aim, Blow, BlowContext, Guard, Means
from arbitre.rulesets.sixtheme.combat.critical_hits import (
    LOWEST_TIER,
    Setback,
    Twist,
    apply_twist,
    critical_tier,
)
from arbitre.rulesets.sixtheme.combat.damage import (
    WOUNDING_RULES,
    after_protection,
    check_armoury_point,
    damage_dealt,
)
from arbitre.rulesets.sixtheme.combat.defense import Threat, defense_roll
from arbitre.rulesets.sixtheme.combat.grapple import start_grapple
from arbitre.rulesets.sixtheme.combat.knockout import knockout_difficulty, save_against_knockout
from arbitre.rulesets.sixtheme.combat.stakes import check_stakes, settle_stakes
from arbitre.rulesets.sixtheme.equipment.weapons import Arm
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat, Tag
from arbitre.rulesets.sixtheme.health.counters import HIT_POINTS, CounterKind
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import lose
from arbitre.rulesets.sixtheme.rolls.action_dice import Roll
from arbitre.rulesets.sixtheme.rolls.circumstances import forgo_roll, prepare
from arbitre.rulesets.sixtheme.rolls.opposed import oppose, unopposed
from arbitre.rulesets.sixtheme.rolls.terms import Term
from arbitre.rulesets.sixtheme.turns.surprise import wake_sleeper
from arbitre.rulesets.sixtheme.turns.ties import TIE_RULES

EXCHANGE_RULES = ruleset.rule_ids(
    OFFENSE_RULES,
    WOUNDING_RULES,
    TIE_RULES,
    "attack opposed-check raise-stakes armoury grapple-start",
    rules_giving(Knack.PIERCE_ARMOR, Stat.CRITICAL_MARGIN),
)


@dataclass(slots=True)
class Swing:
    """A blow that has been rolled. It harms no one until `land` is called, so that two can be struck at once."""

    attacker: Actor
    defender: Actor
    hit: bool
    margin: int
    tier: int = 0
    twist: Twist | None = None
    damage: int = 0
    counter: CounterKind = HIT_POINTS
    knockout_difficulty: int | None = None
    grapples: bool = False
    setbacks: tuple[Setback, ...] = ()


def check_guard(defender: Actor, context: BlowContext) -> None:
    """Refuse a wager or a point of Armurerie that the defender cannot offer."""
    guard = context.guard
    check_stakes(guard.stakes)
    if guard.stakes and not defender.can(Deed.REACT):
        raise defender.forbidden("sixtheme.raise-stakes", "no-roll")
    if guard.brace:
        check_armoury_point(defender, context.pool, defender.traits.armor or defender.traits.shield)


def _prepare_defense(defender: Actor, threat: Threat, guard: Guard) -> Roll:
    return prepare(defender, defense_roll(defender, threat, guard), guard)


def roll_to_hit(
    attacker: Actor,
    roll: Roll,
    defender: Actor,
    threat: Threat,
    context: BlowContext,
    rolled: int | None = None,
) -> Swing:
    """An Attack against a Defence, or against a difficulty if the target is unaware or helpless."""
    guard = context.guard
    if context.difficulty is None and defender.can(Deed.REACT):
        defense = defender.explained_once((threat, guard), _prepare_defense, threat, guard)
        hit, margin, ours, theirs = oppose(attacker, roll, defender, defense, rolled)
        attacker.tell("sixtheme.attack", attack=ours, defense=theirs, hit=hit)
    else:
        forgo_roll(defender, guard, "characteristic", "from_behind")
        hit, margin, _, _ = unopposed(attacker, roll, defender, context.difficulty, rolled)
    return Swing(attacker, defender, hit, margin)


def score_critical(swung: Swing, criticals: tuple[Twist, ...]) -> list[Term]:
    """Give a hit the first critical effect that its margin allows, and say what that adds to the damage."""
    swung.tier = critical_tier(swung.attacker, swung.margin)
    swung.twist = next((twist for twist in criticals if LOWEST_TIER[twist] <= swung.tier), None)
    if swung.twist is Twist.EXTRA_DAMAGE:
        return [Term("sixtheme.critical-hit", dice=swung.tier)]
    if swung.twist:
        swung.setbacks += (Setback(swung.defender, swung.twist, swung.tier, "sixtheme.critical-hit"),)
    return []


def _wagered_damage(swung: Swing) -> list[Term]:
    """A hit settles both wagers against the defender, and their damage joins the blow's."""
    more = [
        Term(each.rule, dice=each.strength) for each in swung.setbacks if each.twist is Twist.EXTRA_DAMAGE
    ]
    swung.setbacks = tuple(each for each in swung.setbacks if each.twist is not Twist.EXTRA_DAMAGE)
    return more


def _wound(swung: Swing, ready: ReadyBlow, blow: Blow, context: BlowContext) -> None:
    more = _wagered_damage(swung) + score_critical(swung, blow.criticals)
    if context.support and not swung.defender.uses(Knack.IGNORE_SUPPORT_DAMAGE):
        more.append(Term("sixtheme.sustained-attack", context.support))
    swung.damage = damage_dealt(swung.attacker, swung.defender, ready, blow, context, *more)


def _stun_or_seize(swung: Swing, blow: Blow, context: BlowContext) -> None:
    wagered = _wagered_damage(swung)
    swung.attacker.note_terms(wagered, Tag.DAMAGE)
    dice = sum(term.dice for term in wagered)
    swung.grapples = blow.aim is Aim.GRAPPLE
    if not swung.grapples:
        swung.knockout_difficulty = knockout_difficulty(blow, swung.margin)
        dice += 1 + blow.rage
    swung.damage = swung.attacker.play.sum(dice, 6, "damage")
    if dice and context.guard.brace:
        swung.damage = after_protection(swung.defender, swung.damage, [], context)


def swing(
    attacker: Actor, defender: Actor, blow: Blow, context: BlowContext = PLAIN_CONTEXT, arm: Arm | None = None
) -> Swing:
    """Roll one blow: its costs, the Attack, the Defence, its wagers, and what it does on a hit."""
    check_stakes(blow.stakes)
    if blow.hone:
        armed = attacker.traits.weapons and blow.means in (None, Means.WEAPON)
        check_armoury_point(attacker, context.pool, armed)
    check_guard(defender, context)
    ready = attacker.explained_once((blow, arm), pay_for_blow, blow, defender, arm)
    roll = (
        ready.roll.plus(Term("sixtheme.sustained-attack", context.support)) if context.support else ready.roll
    )
    swung = roll_to_hit(attacker, roll, defender, ready.threat(attacker), context)
    swung.setbacks = (
        *settle_stakes(blow.stakes, attacker, defender, swung.hit),
        *settle_stakes(context.guard.stakes, defender, attacker, not swung.hit),
    )
    if swung.hit and blow.aim is Aim.WOUND:
        _wound(swung, ready, blow, context)
    elif swung.hit:
        _stun_or_seize(swung, blow, context)
    return swung


def land(swung: Swing) -> None:
    """Apply a blow: the loss of points with its Saves, a knockout's Save, then the twists."""
    defender = swung.defender
    wake_sleeper(defender)
    lose(defender, swung.counter, swung.damage)
    if swung.knockout_difficulty is not None:
        save_against_knockout(defender, swung.knockout_difficulty, swung.damage)
    if swung.grapples:
        start_grapple(swung.attacker, defender)
    for setback in swung.setbacks:
        apply_twist(*setback)
