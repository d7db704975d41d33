"""Arme mystique and Frappe mentale: one Attack, its dice shared among targets."""

from collections.abc import Sequence
from enum import auto
from typing import Annotated, NamedTuple

from arbitre.engine import Choice, Field, Phrase
from arbitre.rulesets.sixtheme.actor import Actor, refusal
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import DEX, WIS, Advantage
from arbitre.rulesets.sixtheme.characters.skills import MYSTIC_SKILLS
from arbitre.rulesets.sixtheme.combat.attack_roll import (
    challenge_terms,
    declared_knacks,
    foe_tags,
    spend_rage,
)
from arbitre.rulesets.sixtheme.combat.blows import PLAIN_CONTEXT, BlowContext
from arbitre.rulesets.sixtheme.combat.critical_hits import Twist
from arbitre.rulesets.sixtheme.combat.damage import (
    WOUNDING_RULES,
    after_protection,
    protection_against,
    roll_exploding,
)
from arbitre.rulesets.sixtheme.combat.defense import Threat
from arbitre.rulesets.sixtheme.combat.exchange import Swing, check_guard, roll_to_hit, score_critical
from arbitre.rulesets.sixtheme.combat.shooting import RANGE_BAND, engaged_terms
from arbitre.rulesets.sixtheme.equipment.armour import PER_SIZE
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Chosen, Knack, Stat, Tag
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.picks import about
from arbitre.rulesets.sixtheme.health.counters import ENERGY
from arbitre.rulesets.sixtheme.health.energy import pay
from arbitre.rulesets.sixtheme.rolls.action_dice import ADVANTAGE_RULES, Roll, feat_terms, make_roll
from arbitre.rulesets.sixtheme.rolls.circumstances import EFFORT_RULES, PLAIN_CONDITIONS, Conditions, prepare
from arbitre.rulesets.sixtheme.rolls.opposed import overcome
from arbitre.rulesets.sixtheme.rolls.terms import Term, total
from arbitre.rulesets.sixtheme.turns.ties import TIE_RULES

BOLT_RULES = ruleset.rule_ids(
    ADVANTAGE_RULES,
    EFFORT_RULES,
    WOUNDING_RULES,
    TIE_RULES,
    "attack opposed-check ranged-attack ranged-in-melee critical-hit armoury",
    "feat.arme-mystique feat.frappe-mentale",
    rules_giving(Knack.SHOOT_IN_MELEE, Knack.PIERCE_ARMOR, Stat.CRITICAL_MARGIN),
)
EnergyDice = Annotated[int, Field(ge=1, le=10)]


class Bolt(Choice):
    """An attack made with a mystic feat."""

    ARME_MYSTIQUE = auto()
    FRAPPE_MENTALE = auto()


DICE_PER_ENERGY_DIE = {Bolt.ARME_MYSTIQUE: 2, Bolt.FRAPPE_MENTALE: 1}


class Casting(NamedTuple):
    """A bolt as it is declared."""

    bolt: Bolt
    energy_dice: int
    engaged: bool
    distance: int | None
    pierce_armor: bool
    devastating: bool
    rage: bool
    criticals: tuple[Twist, ...]
    conditions: Conditions = PLAIN_CONDITIONS
    terms: tuple[Term, ...] = ()


class Share(NamedTuple):
    """One target's part of a bolt. What is None is shared evenly."""

    target: Actor
    dice: int | None = None
    bonus: int | None = None
    context: BlowContext = PLAIN_CONTEXT


def even_shares(whole: int, parts: int) -> list[int]:
    """Split a number. The first parts take what is left over."""
    each, rest = divmod(whole, parts)
    return [each + (index < rest) for index in range(parts)]


def check_bolt(caster: Actor, bolt: Bolt, energy_dice: int) -> None:
    """Refuse a bolt that the character could not aim even at one target."""
    _dice_shares(caster, bolt, energy_dice, [None])


def _dice_shares(caster: Actor, bolt: Bolt, energy_dice: int, asked: Sequence[int | None]) -> list[int]:
    if not caster.traits.copies(Feat(bolt)):
        raise caster.lacks(Feat(bolt))
    budget, most = energy_dice * DICE_PER_ENERGY_DIE[bolt], caster.sheet.mystic_levels
    even = even_shares(budget, len(asked))
    dice = [count or min(most, part) for count, part in zip(asked, even, strict=True)]
    if sum(dice) > budget or max(dice) > most or not all(dice):
        raise refusal(Feat(bolt).rule, Phrase("bolt-dice", budget=budget, most=most))
    return dice


def _bonus_shares(caster: Actor, terms: list[Term], shares: Sequence[Share]) -> list[int]:
    bonus = caster.score(DEX) + total(terms)
    given = [share.bonus for share in shares if share.bonus is not None]
    if given and (sum(given) != bonus or any(part * bonus < 0 or abs(part) > abs(bonus) for part in given)):
        raise refusal(Feat.ARME_MYSTIQUE.rule, Phrase("bolt-bonus", bonus=bonus))
    bonuses = given or even_shares(bonus, len(shares))
    for index, share in enumerate(shares):
        if (larger := caster.sheet.size - share.target.sheet.size) > 0:
            part = even_shares(PER_SIZE * larger, len(shares))[index]
            caster.note_terms([Term("sixtheme.size", part)], Tag.DAMAGE)
            bonuses[index] += part
    return bonuses


def _attack(caster: Actor, casting: Casting, targets: list[Actor], knacks: list[Knack]) -> Roll:
    first, *others = (foe_tags(caster, target) for target in targets)
    tags = (*knacks, *(tag for tag in first if all(tag in known for known in others)))
    terms = [*casting.terms, *challenge_terms(caster, *targets)]
    if casting.bolt is Bolt.FRAPPE_MENTALE:
        return Roll(Advantage.ATTACK, WIS, tags, tuple(terms))
    terms.append(Term(Feat.ARME_MYSTIQUE.rule, max(map(caster.traits.ranks, MYSTIC_SKILLS))))
    engaged = casting.engaged or caster.sheet.scene.wrestling
    if engaged:
        terms += engaged_terms(caster)
    if engaged if casting.distance is None else casting.distance <= RANGE_BAND:
        tags += (Tag.CLOSE_SHOT,)
    return Roll(Advantage.ATTACK, DEX, (*tags, *about(Chosen.WEAPON, casting.bolt)), tuple(terms))


def _roll_against(caster: Actor, roll: Roll, rolled: int, share: Share, mental: bool) -> Swing:
    target = share.target
    if not mental:
        threat = Threat(shot=True, swift=True, foe=caster.name)
        return roll_to_hit(caster, roll, target, threat, share.context, rolled)
    hit, margin, _, _ = overcome(caster, roll, target, Roll(Advantage.SAVE, WIS), rolled, share.context.guard)
    return Swing(caster, target, hit, margin, counter=ENERGY)


def _deal_damage(swung: Swing, casting: Casting, dice: int, bonus: int, context: BlowContext) -> None:
    caster, target, feat = swung.attacker, swung.defender, Feat(casting.bolt)
    bodily = swung.hit and casting.bolt is Bolt.ARME_MYSTIQUE
    if bodily and casting.criticals:
        critical = score_critical(swung, casting.criticals)
        caster.note_terms(critical, Tag.DAMAGE)
        dice += sum(term.dice for term in critical)
    if swung.hit:
        threshold = 5 if len(caster.traits.copies(feat)) > 1 else 6
        swung.damage = roll_exploding(dice, threshold, caster.play) + bonus
    caster.note(
        feat.rule, Phrase("bolt", foe=target.name, hit=swung.hit, dice=dice, bonus=bonus, dealt=swung.damage)
    )
    if bodily:
        protection = protection_against(caster, target, caster.sheet.size, casting.pierce_armor)
        swung.damage = after_protection(target, swung.damage, protection, context)


def cast(caster: Actor, casting: Casting, shares: Sequence[Share]) -> list[Swing]:
    """Pay for a bolt, and roll it against each target."""
    feat, mental = Feat(casting.bolt), casting.bolt is Bolt.FRAPPE_MENTALE
    dice = _dice_shares(caster, casting.bolt, casting.energy_dice, [share.dice for share in shares])
    knacks = declared_knacks(
        caster, pierce_armor=casting.pierce_armor, devastating=casting.devastating, rage=casting.rage
    )
    for share in shares:
        check_guard(share.target, share.context)
    roll = _attack(caster, casting, [share.target for share in shares], knacks)
    terms = feat_terms(caster.traits, {Tag.DAMAGE, *(knacks if mental else roll.tags)})
    caster.note_terms(terms, Tag.DAMAGE)
    extra_dice = even_shares(sum(term.dice for term in terms), len(shares))
    bonuses = [0] * len(shares) if mental else _bonus_shares(caster, terms, shares)
    pay(caster, feat.rule, casting.energy_dice)
    if casting.rage:
        spend_rage(caster)
    roll = prepare(caster, roll, casting.conditions)
    rolled = make_roll(caster, roll)
    swings = []
    for share, count, extra, bonus in zip(shares, dice, extra_dice, bonuses, strict=True):
        swings.append(_roll_against(caster, roll, rolled, share, mental))
        _deal_damage(swings[-1], casting, count + extra, bonus, share.context)
    return swings
