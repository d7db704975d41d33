"""Critical hits, and the twists that they share with wagers."""

from enum import auto
from typing import Annotated, NamedTuple

from arbitre.engine import Choice, Field, Phrase
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.equipment.gear import Item
from arbitre.rulesets.sixtheme.feats.effects import Stat
from arbitre.rulesets.sixtheme.health.counters import HIT_POINTS
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import lose

CRITICAL_MARGIN = 6
TIER_STEP = 3


class Twist(Choice):
    """An effect of a critical hit or of a wager."""

    EXTRA_DAMAGE = auto()
    NUMB_WRIST = auto()
    LEG_CUT = auto()
    KNOCK_DOWN = auto()
    DAMAGE_ARMOR = auto()
    DISARM = auto()


Twists = Annotated[tuple[Twist, ...], Field(max_length=6)]
LOWEST_TIER = {
    Twist.EXTRA_DAMAGE: 1,
    Twist.NUMB_WRIST: 1,
    Twist.LEG_CUT: 1,
    Twist.KNOCK_DOWN: 2,
    Twist.DAMAGE_ARMOR: 2,
    Twist.DISARM: 3,
}


class Setback(NamedTuple):
    """A twist that a character is about to suffer, and the rule that it comes from."""

    actor: Actor
    twist: Twist
    strength: int
    rule: str


def is_critical(margin: int) -> bool:
    return bool(margin >= CRITICAL_MARGIN)


def critical_tier(attacker: Actor, margin: int) -> int:
    """1 from a margin of 6, and 1 more for every 3."""
    if not is_critical(margin):
        return 0
    margin += attacker.boost(Stat.CRITICAL_MARGIN)
    attacker.play.explain("sixtheme.critical-hit", margin=margin)
    tier = 1
    while margin >= CRITICAL_MARGIN + TIER_STEP * tier:
        tier += 1
    return tier


def apply_twist(actor: Actor, twist: Twist, strength: int, rule: str) -> None:
    """Apply the effect of a critical hit or of a wager."""
    armor, weapons = actor.traits.armor, actor.traits.weapons
    in_vain = (twist is Twist.DAMAGE_ARMOR and not armor) or (twist is Twist.DISARM and not weapons)
    actor.note(rule, Phrase("nothing-to-lose") if in_vain else Phrase("twist", twist=twist))
    if twist is Twist.EXTRA_DAMAGE:
        lose(actor, HIT_POINTS, actor.play.sum(strength, 6, "damage"))
    elif twist is Twist.NUMB_WRIST:
        actor.set_scene(numb_wrist=min(2, max(strength, actor.sheet.scene.numb_wrist)))
    elif twist is Twist.LEG_CUT:
        actor.set_scene(leg_cut_coming=min(100, max(strength, actor.sheet.scene.leg_cut_coming)))
    elif twist is Twist.KNOCK_DOWN:
        actor.set_scene(prone=True, mounted=False, holding_mount=False)
    elif twist is Twist.DAMAGE_ARMOR and armor:
        actor.change_one(armor, spent=armor.spent + min(2, armor.left))
    elif twist is Twist.DISARM and weapons:
        gripped = [
            gear for gear in weapons if actor.sheet.scene.two_handed and gear.item is Item.BASTARD_SWORD
        ]
        actor.put_away(actor.main_weapon() or (gripped or weapons)[0])


ruleset.table(
    "critical-effects",
    rules=ruleset.rule_ids("critical-hit"),
    columns=["twist", "margin"],
    rows=[[twist, CRITICAL_MARGIN + TIER_STEP * (tier - 1)] for twist, tier in LOWEST_TIER.items()],
)
