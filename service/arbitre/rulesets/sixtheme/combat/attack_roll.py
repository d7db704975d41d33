"""The Attack roll of one blow, and what it costs to make."""

from collections.abc import Hashable
from typing import NamedTuple

from arbitre.engine import Phrase
from arbitre.rulesets.sixtheme.actor import Actor, refusal
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import DEX, STR, Advantage, Characteristic
from arbitre.rulesets.sixtheme.characters.classes import TOP_LEVEL, CharacterClass
from arbitre.rulesets.sixtheme.combat.blows import Aim, Blow, Means, Opening
from arbitre.rulesets.sixtheme.combat.defense import Threat
from arbitre.rulesets.sixtheme.combat.shooting import RANGE_BAND, is_engaged, shot_terms
from arbitre.rulesets.sixtheme.equipment.ammunition import ammunition_for, use_up_shot
from arbitre.rulesets.sixtheme.equipment.gear import FIREARMS, HEAVY, LIGHT, Gear, Item
from arbitre.rulesets.sixtheme.equipment.hands import check_hands
from arbitre.rulesets.sixtheme.equipment.weapon_choice import arm_for
from arbitre.rulesets.sixtheme.equipment.weapons import WEAPON_RULES, Arm
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Chosen, Knack, Stat, Tag
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import about
from arbitre.rulesets.sixtheme.health.energy import invoke, pay
from arbitre.rulesets.sixtheme.rolls.action_dice import ADVANTAGE_RULES, Roll
from arbitre.rulesets.sixtheme.rolls.circumstances import EFFORT_RULES, is_better_with, prepare
from arbitre.rulesets.sixtheme.rolls.terms import Term
from arbitre.rulesets.sixtheme.turns.mounts import rider_terms
from arbitre.rulesets.sixtheme.turns.ties import CHALLENGED_BY

OPENING_KNACKS = {
    Opening.CLEAVE: Knack.CLEAVE,
    Opening.OPPORTUNITY: Knack.OPPORTUNITY,
    Opening.GANG_UP: Knack.GANG_UP,
}

DAMAGE_RULES = ruleset.rule_ids(
    WEAPON_RULES, "damage size heavy-crossbow mounted-bonuses", rules_giving(Tag.DAMAGE)
)
OFFENSE_RULES = ruleset.rule_ids(
    ADVANTAGE_RULES,
    EFFORT_RULES,
    DAMAGE_RULES,
    "two-weapons level-6-action ranged-attack range-penalty ranged-in-melee firearm-shot critical-hit",
    "knockout equipment-catalogue surprise",
    rules_giving(
        *OPENING_KNACKS.values(), Knack.FINESSE, Knack.AMBIDEXTERITY, Knack.CHALLENGE, Stat.EXTRA_SHOTS
    ),
)


class ReadyBlow(NamedTuple):
    """A blow that has been paid for and is ready to be rolled."""

    arm: Arm
    roll: Roll
    ammunition: Gear | None = None

    def threat(self, attacker: Actor) -> Threat:
        arm = self.arm
        return Threat(arm.shoots, arm.means is not Means.UNARMED, arm.item in FIREARMS, attacker.name)

    @property
    def explodes_on(self) -> int | None:
        if self.arm.item not in FIREARMS:
            return None
        return 5 if self.ammunition and self.ammunition.item is Item.EXPLOSIVE_CARTRIDGES else 6


def foe_tags(actor: Actor, foe: Actor) -> tuple[Hashable, ...]:
    """What feats may know about this opponent."""
    studied = (Tag.STUDIED_FOE,) if foe.answers_to(actor.sheet.scene.studied_foe) else ()
    return (*about(Chosen.FOE, foe.sheet.kind), *studied)


def challenge_terms(actor: Actor, *targets: Actor) -> list[Term]:
    """A die lost for each Gardien who made a challenge, unless the attack is on that one alone."""
    return [
        Term(Feat.GARDIEN.rule, dice=-1)
        for guardian in CHALLENGED_BY.names(actor)
        if not all(target.answers_to(guardian) for target in targets)
    ]


def rage_left(actor: Actor) -> int:
    """The Rage points that Dos au mur would give a character at 0 hit points."""
    if actor.sheet.hit_points.current:
        return 0
    return max(0, actor.sheet.levels.count(CharacterClass.FIGHTER) - actor.sheet.scene.rage_spent)


def opening_terms(actor: Actor, opening: Opening) -> list[Term]:
    """What it costs in dice to act on this opening. Refuses one that the character lacks."""
    if opening is Opening.SECOND_ACTION:
        if actor.traits.level < TOP_LEVEL:
            raise actor.forbidden("sixtheme.level-6-action")
        return [Term("sixtheme.level-6-action", dice=-1)]
    if opening is Opening.OFF_HAND:
        return [] if actor.uses(Knack.AMBIDEXTERITY) else [Term("sixtheme.two-weapons", dice=-1)]
    if opening is Opening.SECOND_OFF_HAND:
        if not actor.traits.boost(Stat.OFF_HAND_ATTACKS):
            raise refusal(Feat.COMBAT_A_DEUX_ARMES.rule, Phrase("second-copy-lacking", who=actor.name))
        return [Term(Feat.COMBAT_A_DEUX_ARMES.rule, dice=-1)]
    if opening in OPENING_KNACKS:
        rule = actor.require(OPENING_KNACKS[opening]).rule
        if opening is Opening.GANG_UP and actor.sheet.scene.ganged_up:
            raise refusal(rule, Phrase("once-a-turn"))
    return []


def declared_knacks(actor: Actor, *, pierce_armor: bool, devastating: bool, rage: bool) -> list[Knack]:
    """The feats declared for an attack that change its roll. Refuses those that the character cannot use."""
    if pierce_armor:
        actor.require(Knack.PIERCE_ARMOR)
    if devastating:
        actor.require(Knack.DEVASTATE)
    if rage and actor.require(Knack.RAGE) and not rage_left(actor):
        raise refusal(Feat.DOS_AU_MUR.rule, Phrase("no-rage", who=actor.name))
    return [Knack.DEVASTATE] * devastating + [Knack.RAGE] * rage


def spend_rage(actor: Actor) -> None:
    actor.set_scene(rage_spent=actor.sheet.scene.rage_spent + 1)


def _characteristic(actor: Actor, arm: Arm, aim: Aim) -> Characteristic:
    if arm.shoots:
        return DEX
    grapples = aim is Aim.GRAPPLE
    free = grapples or (arm.heft < HEAVY and actor.traits.grant(Knack.FINESSE))
    nimble = free and is_better_with(actor, Advantage.ATTACK, DEX, STR)
    return DEX if nimble and (grapples or actor.uses(Knack.FINESSE)) else STR


def attack_roll(actor: Actor, arm: Arm, blow: Blow, foe: Actor | None) -> Roll:
    """The Attack of a blow, before its own conditions. Nothing is spent."""
    scene = actor.sheet.scene
    terms = [*arm.attack_terms, *shot_terms(actor, arm, blow), *opening_terms(actor, blow.opening)]
    knacks = declared_knacks(
        actor, pierce_armor=blow.pierce_armor, devastating=blow.devastating, rage=blow.rage
    )
    tags = [*arm.tags, *knacks]
    if foe:
        tags += foe_tags(actor, foe)
        terms += challenge_terms(actor, foe)
    if not arm.shoots:
        tags.append(Tag.MELEE)
        terms += rider_terms(actor)
    elif blow.distance <= RANGE_BAND:
        tags.append(Tag.CLOSE_SHOT)
    if scene.numb_wrist:
        terms.append(Term("sixtheme.critical-hit", -scene.numb_wrist * (arm.grade - LIGHT)))
    if blow.aim is Aim.KNOCK_OUT:
        terms.append(Term("sixtheme.knockout", dice=-1))
    return Roll(Advantage.ATTACK, _characteristic(actor, arm, blow.aim), tuple(tags), tuple(terms))


def pay_for_blow(actor: Actor, blow: Blow, foe: Actor, arm: Arm | None = None) -> ReadyBlow:
    """Check a blow, and pay for it: its opening, a knockout, then being prone.

    `arm` is for a weapon that its name does not tell from another.
    """
    arm = arm or arm_for(actor, blow)
    check_hands(actor, arm, blow.opening)
    if arm.gear and arm.grade > LIGHT and Feat.METIER_DES_ARMES not in actor.explained:
        actor.explained.add(Feat.METIER_DES_ARMES)
        actor.note(Feat.METIER_DES_ARMES.rule, Phrase("trained-for", weapon=arm.label))
    roll = attack_roll(actor, arm, blow, foe)
    if blow.opening is Opening.CLEAVE and arm.shoots and (blow.distance > 1 or not is_engaged(actor, blow)):
        raise refusal(Feat.ENCHAINEMENT.rule, Phrase("only-in-melee"))
    ammunition = ammunition_for(actor, arm, blow.ammunition)
    if blow.opening in OPENING_KNACKS:
        invoke(actor, OPENING_KNACKS[blow.opening])
    if blow.opening is Opening.GANG_UP:
        actor.set_scene(ganged_up=True)
    if blow.aim is Aim.KNOCK_OUT:
        pay(actor, "sixtheme.knockout", blow.knockout_dice or 1)
    if blow.rage:
        spend_rage(actor)
    use_up_shot(actor, arm, ammunition)
    return ReadyBlow(arm, prepare(actor, roll, blow), ammunition)
