"""The damage of a hit: its dice, those that explode, and the protection taken off."""

from collections.abc import Hashable

from arbitre.engine import Phrase, Play
from arbitre.rulesets.sixtheme.actor import Actor, refusal
from arbitre.rulesets.sixtheme.adventure.party_pool import PartyPool
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import DEX, STR
from arbitre.rulesets.sixtheme.combat.attack_roll import ReadyBlow
from arbitre.rulesets.sixtheme.combat.blows import PLAIN_CONTEXT, Blow, BlowContext
from arbitre.rulesets.sixtheme.combat.defense import DEFENSE_RULES
from arbitre.rulesets.sixtheme.equipment.armour import PER_SIZE, other_protection, worn_protection
from arbitre.rulesets.sixtheme.equipment.gear import Gear, Item
from arbitre.rulesets.sixtheme.equipment.weapons import Arm
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat, Tag
from arbitre.rulesets.sixtheme.health.energy import invoke
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import HARM_RULES
from arbitre.rulesets.sixtheme.rolls.action_dice import feat_terms
from arbitre.rulesets.sixtheme.rolls.terms import Formula, Term, formula_from, total

WOUNDING_RULES = ruleset.rule_ids(DEFENSE_RULES, HARM_RULES, "damage exploding-dice silver")


def roll_exploding(dice: int, threshold: int | None, play: Play) -> int:
    """Roll damage dice. Those that reach `threshold` are rolled again together and added, without limit."""
    if threshold is None:
        return play.sum(dice, 6, "damage")
    rolled, dice = play.pool(dice, 6, "damage", at_least=threshold)
    while dice > 0:
        play.explain("sixtheme.exploding-dice", dice=dice, threshold=threshold)
        more, dice = play.pool(int(dice), 6, "damage", at_least=threshold)
        rolled += more
    return rolled


def size_of(actor: Actor, arm: Arm) -> int:
    """The Size of a blow, which counts for its damage and against a larger foe's hide."""
    return max(actor.sheet.size, 1) if arm.item is Item.HEAVY_CROSSBOW else actor.sheet.size


def damage_formula(actor: Actor, arm: Arm, tags: tuple[Hashable, ...], foe_size: int, *more: Term) -> Formula:
    """The damage dice of a blow, and what is added to them."""
    strength, dexterity = actor.score(STR), actor.score(DEX)
    score = dexterity if arm.shoots else strength if arm.gear else max(strength, dexterity)
    terms = [*arm.damage_terms, *feat_terms(actor.traits, {Tag.DAMAGE, *tags}), *more]
    if actor.sheet.scene.mounted and not arm.shoots:
        terms.append(Term("sixtheme.mounted-bonuses", 2))
    if (size := size_of(actor, arm)) > foe_size:
        terms.append(Term("sixtheme.size", PER_SIZE * (size - foe_size)))
    return formula_from(1, score, tuple(terms))


def check_armoury_point(actor: Actor, pool: PartyPool | None, equipment: object) -> None:
    """Refuse a point of Armurerie Quality that is lacking, or has nothing to be used on."""
    if not (equipment and (pool or PartyPool()).holds(actor, "armory", 1)):
        raise refusal("sixtheme.armoury", Phrase("no-upkeep", who=actor.name))


def _spend_armoury_point(actor: Actor, pool: PartyPool | None, *pieces: Gear | None) -> Term:
    (pool or PartyPool()).spend(actor, "armory", 1)
    return Term("sixtheme.armoury", 3 if any(piece and piece.modifications for piece in pieces) else 2)


def _explain_damage(attacker: Actor, ready: ReadyBlow, foe_size: int, more: tuple[Term, ...]) -> Formula:
    formula = damage_formula(attacker, ready.arm, ready.roll.tags, foe_size, *more)
    if formula not in attacker.explained:
        attacker.explained.add(formula)
        attacker.note_terms(formula.terms, Tag.DAMAGE)
    return formula


def roll_damage(attacker: Actor, defender: Actor, ready: ReadyBlow, *more: Term) -> int:
    """Roll a blow's damage, before protection."""
    facts = ready, defender.sheet.size, more
    formula = attacker.explained_once(facts, _explain_damage, *facts)
    dealt = roll_exploding(formula.dice, ready.explodes_on, attacker.play) + formula.modifier
    attacker.tell(
        "sixtheme.damage",
        "rolled",
        weapon=ready.arm.label,
        dice=formula.dice,
        modifier=formula.modifier,
        dealt=dealt,
    )
    return dealt


def damage_left(dealt: int, protection: int, play: Play) -> int:
    """The damage that gets through."""
    damage = max(0, dealt - protection)
    play.explain("sixtheme.damage", dealt=dealt, protection=protection, damage=damage)
    return damage


def protection_against(attacker: Actor, defender: Actor, size: int, pierces: bool) -> list[Term]:
    """What protects from a hit of this Size, once Perce armure is paid for."""
    worn = worn_protection(defender)
    if pierces and total(worn) and attacker.will_spend_energy():
        invoke(attacker, Knack.PIERCE_ARMOR)
        worn = []
    return worn + other_protection(defender, size)


def after_protection(
    defender: Actor, dealt: int, protection: list[Term], context: BlowContext = PLAIN_CONTEXT
) -> int:
    """Take protection off damage, then a point of Armurerie if the guard offers one and damage remains."""
    pool = (context.pool or PartyPool()) if context.guard.brace else None
    if pool and dealt > total(protection):
        traits = defender.traits
        if pool.holds(defender, "armory", 1):
            protection = [*protection, _spend_armoury_point(defender, pool, traits.armor, traits.shield)]
        else:  # the attacker, or another target of the same bolt, has taken the party's last point
            defender.note("sixtheme.armoury", Phrase("pool-empty"))
    if (key := tuple(protection)) not in defender.explained:
        defender.explained.add(key)
        defender.note_terms([term for term in protection if term.amount], Stat.ARMOR_PROTECTION)
    return damage_left(dealt, total(protection), defender.play)


def damage_dealt(
    attacker: Actor, defender: Actor, ready: ReadyBlow, blow: Blow, context: BlowContext, *more: Term
) -> int:
    """Roll the damage of a hit, and take the protection off."""
    weapon = ready.arm.gear
    if blow.hone and weapon:
        more += (_spend_armoury_point(attacker, context.pool, weapon),)
    elif blow.hone:
        attacker.note("sixtheme.armoury", Phrase("nothing-to-hone"))
    dealt = roll_damage(attacker, defender, ready, *more)
    protection = protection_against(attacker, defender, size_of(attacker, ready.arm), blow.pierce_armor)
    if resistance := defender.sheet.ordinary_weapon_resistance:
        if any(piece and piece.silver for piece in (weapon, ready.ammunition)):
            defender.tell("sixtheme.silver")
        else:
            protection.append(Term("sixtheme.silver", resistance))
    return after_protection(defender, dealt, protection, context)
