"""One exchange of blows: the swing, then what it does when it lands."""

from dataclasses import dataclass, field
from typing import NamedTuple

from arbitre.engine import Phrase
from arbitre.rulesets.sixtheme.abilities import CON, HIT_POINTS, CounterKind
from arbitre.rulesets.sixtheme.actor import Actor, refusal
from arbitre.rulesets.sixtheme.basics import CRITICAL_MARGIN
from arbitre.rulesets.sixtheme.blows import PLAIN_GUARD, Aim, Blow, Consequence, Guard, Means, Stakes, Twist
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.defense import (
    DEFENSE_RULES,
    Threat,
    defense_roll,
    other_protection,
    worn_protection,
)
from arbitre.rulesets.sixtheme.efforts import oppose, prepare
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat, Tag
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.gear import Gear
from arbitre.rulesets.sixtheme.injuries import HARM_RULES, exploding, invoke, lose
from arbitre.rulesets.sixtheme.offense import OFFENSE_RULES, Assault, commit, damage_hand, size_of
from arbitre.rulesets.sixtheme.pools import Roll, saves, throw
from arbitre.rulesets.sixtheme.sheet import Body, Quality
from arbitre.rulesets.sixtheme.traits import Term, total

TIER_STEP = 3
KNOCKOUT_DIFFICULTIES = {1: 13, 2: 17, 3: 21}
LOWEST_TIER = {
    Twist.EXTRA_DAMAGE: 1,
    Twist.NUMB_WRIST: 1,
    Twist.LEG_CUT: 1,
    Twist.KNOCK_DOWN: 2,
    Twist.DAMAGE_ARMOR: 2,
    Twist.DISARM: 3,
}

WOUNDING_RULES = (*DEFENSE_RULES, *HARM_RULES, *cited("damage exploding-dice silver"))
EXCHANGE_RULES = (
    *OFFENSE_RULES,
    *WOUNDING_RULES,
    *cited("attack opposed-check raise-stakes armoury grapple-start"),
    *rules_giving(Knack.PIERCE_ARMOR, Stat.CRITICAL_MARGIN),
)


@dataclass(slots=True)
class Reserve:
    """The party's pool of Quality during a call."""

    quality: Quality = field(default_factory=Quality)

    def holds(self, actor: Actor, craft: str, points: int) -> bool:
        return bool(getattr(actor.sheet.quality, craft) + getattr(self.quality, craft) >= points)

    def spend(self, actor: Actor, craft: str, points: int) -> None:
        """Spend the character's own points first."""
        own = getattr(actor.sheet.quality, craft)
        actor.mark(quality=actor.sheet.quality.changed(**{craft: max(0, own - points)}))
        self.quality = self.quality.changed(**{craft: getattr(self.quality, craft) - max(0, points - own)})


class Setting(NamedTuple):
    """What surrounds a blow. With a `difficulty`, the target is unaware and rolls no Defence."""

    guard: Guard = PLAIN_GUARD
    support: int = 0
    difficulty: int | None = None
    reserve: Reserve | None = None


OPEN_GROUND = Setting()


@dataclass(slots=True)
class Swing:
    """A blow that has been rolled. It harms no one until it lands, so that two can cross."""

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
    consequences: tuple[tuple[Actor, Twist, int], ...] = ()


def critical_tier(attacker: Actor, margin: int) -> int:
    """1 from a margin of 6, and 1 more for every 3."""
    if margin < CRITICAL_MARGIN:
        return 0
    margin += attacker.boost(Stat.CRITICAL_MARGIN)
    attacker.play.explain("sixtheme.critical-hit", margin=margin)
    tier = 1
    while margin >= CRITICAL_MARGIN + TIER_STEP * tier:
        tier += 1
    return tier


def _check_extras(attacker: Actor, defender: Actor, blow: Blow, setting: Setting) -> None:
    for stakes in (blow.stakes, setting.guard.stakes):
        if stakes and not all(side and (side.twist or side.note) for side in (stakes.gain, stakes.loss)):
            raise ruleset.forbids("sixtheme.raise-stakes")
    reserve = setting.reserve
    for actor, wanted, equipped in (
        (attacker, blow.hone, attacker.traits.weapons and blow.means in (None, Means.WEAPON)),
        (defender, setting.guard.brace, defender.traits.armor or defender.traits.shield),
    ):
        if wanted and not (equipped and (reserve or Reserve()).holds(actor, "armory", 1)):
            raise refusal("sixtheme.armoury", Phrase("no-upkeep", who=actor.name))


def _upkeep(actor: Actor, reserve: Reserve | None, *pieces: Gear | None) -> Term:
    (reserve or Reserve()).spend(actor, "armory", 1)
    return Term("sixtheme.armoury", 3 if any(piece and piece.modifications for piece in pieces) else 2)


def _settle(stakes: Stakes | None, actor: Actor, foe: Actor, won: bool) -> list[tuple[Actor, Twist, int]]:
    if stakes is None:
        return []
    side = (stakes.gain if won else stakes.loss) or Consequence()
    actor.tell("sixtheme.raise-stakes", won=won, note=side.note or "")
    return [(foe if won else actor, side.twist, side.strength)] if side.twist else []


def roll_damage(attacker: Actor, defender: Actor, assault: Assault, *more: Term) -> int:
    """Roll a blow's damage, before protection."""
    arm, tags, size = assault.arm, assault.roll.tags, defender.state.size
    hand = attacker.planned((arm.damage_terms, tags, size, more), damage_hand, arm, tags, size, *more)
    if hand not in attacker.told:
        attacker.told.add(hand)
        attacker.note_terms(hand.terms, Tag.DAMAGE)
    dealt = exploding(attacker.play, hand.dice, assault.explodes_on) + hand.modifier
    attacker.tell(
        "sixtheme.damage",
        "rolled",
        weapon=assault.arm.label,
        dice=hand.dice,
        modifier=hand.modifier,
        dealt=dealt,
    )
    return dealt


def soak(defender: Actor, dealt: int, protection: list[Term]) -> int:
    """The damage that gets through."""
    if (key := tuple(protection)) not in defender.told:
        defender.told.add(key)
        defender.note_terms([term for term in protection if term.amount], Stat.ARMOR_PROTECTION)
    damage = max(0, dealt - total(protection))
    defender.play.explain("sixtheme.damage", dealt=dealt, protection=total(protection), damage=damage)
    return damage


def wound(
    attacker: Actor, defender: Actor, assault: Assault, blow: Blow, setting: Setting, *more: Term
) -> int:
    """Roll the damage of a hit, and take the protection off."""
    weapon, traits = assault.arm.gear, defender.traits
    if blow.hone:
        more += (_upkeep(attacker, setting.reserve, weapon),)
    dealt = roll_damage(attacker, defender, assault, *more)
    protection = worn_protection(defender)
    if blow.pierce_armor and total(protection):
        invoke(attacker, Knack.PIERCE_ARMOR)
        protection = []
    protection += other_protection(defender, size_of(attacker, assault.arm))
    if resistance := defender.state.ordinary_weapon_resistance:
        if any(piece and piece.silver for piece in (weapon, assault.ammunition)):
            defender.tell("sixtheme.silver")
        else:
            protection.append(Term("sixtheme.silver", resistance))
    if setting.guard.brace and dealt > total(protection):
        protection.append(_upkeep(defender, setting.reserve, traits.armor, traits.shield))
    return soak(defender, dealt, protection)


def unopposed(attacker: Actor, defender: Actor, rolled: int, difficulty: int) -> Swing:
    """An Attack on someone who rolls no Defence."""
    margin = rolled - difficulty
    hit = bool(margin >= 0)
    defender.tell("sixtheme.ranged-attack", difficulty=difficulty, hit=hit)
    return Swing(attacker, defender, hit, margin)


def _brace_for(defender: Actor, threat: Threat, guard: Guard) -> Roll:
    return prepare(defender, defense_roll(defender, threat, guard), guard)


# A declaration outlives the call, so its id stands for it, and is much quicker to hash.
def ready_blow(attacker: Actor, defender: Actor, blow: Blow) -> Assault:
    """Check a blow and pay for it."""
    return attacker.planned((id(blow), defender.name), commit, blow, defender)


def ready_guard(defender: Actor, threat: Threat, guard: Guard) -> Roll:
    """Choose a Defence and pay for it."""
    return defender.planned((threat, id(guard)), _brace_for, threat, guard)


def _contest(attacker: Actor, defender: Actor, assault: Assault, setting: Setting) -> Swing:
    roll = (
        assault.roll.plus(Term("sixtheme.sustained-attack", setting.support))
        if setting.support
        else assault.roll
    )
    if setting.difficulty is not None:
        return unopposed(attacker, defender, throw(attacker, roll), setting.difficulty)
    defense = ready_guard(defender, assault.threat(attacker), setting.guard)
    contest = oppose(attacker, roll, defender, defense)
    attacker.play.explain(
        "sixtheme.attack", attack=contest.first_total, defense=contest.second_total, hit=contest.won
    )
    return Swing(attacker, defender, contest.won, contest.margin)


def swing(attacker: Actor, defender: Actor, blow: Blow, setting: Setting) -> Swing:
    """Roll one blow: its costs, the Attack, the Defence, and the damage on a hit."""
    if setting is not OPEN_GROUND or blow.stakes or blow.hone:
        _check_extras(attacker, defender, blow, setting)
    assault = ready_blow(attacker, defender, blow)
    return follow_through(_contest(attacker, defender, assault, setting), assault, blow, setting)


def follow_through(swung: Swing, assault: Assault, blow: Blow, setting: Setting) -> Swing:
    """Settle a blow's wagers, and roll what it does on a hit."""
    attacker, defender = swung.attacker, swung.defender
    wagers = _settle(blow.stakes, attacker, defender, swung.hit)
    wagers += _settle(setting.guard.stakes, defender, attacker, not swung.hit)
    if swung.hit and blow.aim is Aim.WOUND:
        # A hit settles both wagers against the defender, and their damage joins the blow's.
        more = [
            Term("sixtheme.raise-stakes", dice=dice)
            for _, twist, dice in wagers
            if twist is Twist.EXTRA_DAMAGE
        ]
        wagers = [wager for wager in wagers if wager[1] is not Twist.EXTRA_DAMAGE]
        swung.tier = critical_tier(attacker, swung.margin)
        swung.twist = next((twist for twist in blow.criticals if LOWEST_TIER[twist] <= swung.tier), None)
        if swung.twist is Twist.EXTRA_DAMAGE:
            more.append(Term("sixtheme.critical-hit", dice=swung.tier))
        elif swung.twist:
            wagers.append((defender, swung.twist, swung.tier))
        if setting.support and not defender.uses(Knack.IGNORE_SUPPORT_DAMAGE):
            more.append(Term("sixtheme.sustained-attack", setting.support))
        swung.damage = wound(attacker, defender, assault, blow, setting, *more)
    elif swung.hit and blow.aim is Aim.KNOCK_OUT:
        severe = swung.margin >= CRITICAL_MARGIN
        swung.knockout_difficulty = KNOCKOUT_DIFFICULTIES[blow.knockout_dice or 1] + (3 if severe else 0)
        swung.damage = attacker.play.sum(1 + blow.rage, 6, "damage")
    swung.grapples = swung.hit and blow.aim is Aim.GRAPPLE
    swung.consequences = tuple(wagers)
    return swung


def suffer(actor: Actor, twist: Twist, strength: int, rule: str) -> None:
    """Apply the effect of a critical hit or of a wager."""
    armor, weapons = actor.traits.armor, actor.traits.weapons
    actor.note(rule, Phrase("twist", twist=twist))
    if twist is Twist.EXTRA_DAMAGE:
        lose(actor, HIT_POINTS, actor.play.sum(strength, 6, "damage"))
    elif twist is Twist.NUMB_WRIST:
        actor.mark_scene(numb_wrist=min(2, strength))
    elif twist is Twist.LEG_CUT:
        actor.mark_scene(leg_cut_coming=min(100, max(strength, actor.state.scene.leg_cut_coming)))
    elif twist is Twist.KNOCK_DOWN:
        actor.mark_scene(prone=True, mounted=False)
    elif twist is Twist.DAMAGE_ARMOR and armor:
        actor.change_gear(armor, spent=armor.spent + min(2, armor.left))
    elif twist is Twist.DISARM and weapons:
        actor.put_away(next((gear for gear in weapons if gear.keys == actor.main_weapon), weapons[0]))
        actor.mark_scene(two_handed=False, parrying_dagger=False)


def _let_go(actor: Actor, fallen: Actor) -> None:
    if fallen.answers_to(actor.state.scene.grappling):
        actor.mark_scene(grappling=None)
        fallen.mark_scene(grappling=None)
    if fallen.answers_to(actor.state.scene.bound_by):
        actor.mark_scene(bound_by=None)


def rouse(target: Actor) -> None:
    """Wake a sleeper who has been attacked."""
    if target.state.scene.asleep and not target.uses(Knack.HEAVY_SLEEP):
        target.mark_scene(asleep=False)


def land(swung: Swing) -> None:
    """Apply a blow: the loss of points with its Saves, a knockout's Save, then the twists."""
    attacker, defender = swung.attacker, swung.defender
    lose(defender, swung.counter, swung.damage)
    if swung.knockout_difficulty is not None and defender.state.body is Body.ABLE:
        stays_up = saves(defender, CON, swung.knockout_difficulty)
        defender.tell("sixtheme.knockout", damage=swung.damage, stays_up=stays_up)
        if not stays_up:
            defender.mark(body=Body.UNCONSCIOUS)
    if swung.grapples:
        attacker.tell("sixtheme.grapple-start", foe=defender.name)
        attacker.mark_scene(grappling=defender.name)
        defender.mark_scene(grappling=attacker.name)
    if defender.state.out_of_action:
        _let_go(attacker, defender)
    for actor, twist, strength in swung.consequences:
        suffer(
            actor,
            twist,
            strength,
            "sixtheme.critical-hit" if twist is swung.twist else "sixtheme.raise-stakes",
        )


ruleset.table(
    "critical-effects",
    rules=cited("critical-hit"),
    columns=["twist", "margin"],
    rows=[[twist, CRITICAL_MARGIN + TIER_STEP * (tier - 1)] for twist, tier in LOWEST_TIER.items()],
)
