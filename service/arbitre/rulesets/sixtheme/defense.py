"""The Defence roll, and the protection behind it."""

from typing import NamedTuple

from arbitre.rulesets.sixtheme.abilities import DEX, STR, Advantage, Characteristic
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.blows import Guard
from arbitre.rulesets.sixtheme.book import SHIELD_VS_RANGED, cited
from arbitre.rulesets.sixtheme.efforts import promise
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat, Tag
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.gear import HEAVY, Gear, Modification
from arbitre.rulesets.sixtheme.pools import Roll, reckon
from arbitre.rulesets.sixtheme.spelling import folded
from arbitre.rulesets.sixtheme.traits import Term

PER_SIZE = 4
UNAWARE_DIFFICULTY = 10

DEFENSE_RULES = (
    *cited(
        "armour-and-shields masterwork-arms main-gauche strength-defence surprise size feat.armure-mystique"
    ),
    *rules_giving(
        Knack.PARRY_SHOTS,
        Knack.PARRY_UNARMED,
        Knack.IGNORE_SURPRISE,
        Knack.LIGHT_SLEEP,
        Stat.ARMOR_PROTECTION,
    ),
)


class Threat(NamedTuple):
    """What a defender faces. A bullet or a mystic bolt is too swift to parry."""

    shot: bool = False
    armed: bool = True
    swift: bool = False
    foe: str | None = None


def fixed_difficulty(defender: Actor, given: int | None) -> int | None:
    """What replaces the Defence of a target who is unaware, asleep or out of action."""
    sleeping = defender.state.scene.asleep and not defender.uses(Knack.LIGHT_SLEEP)
    return UNAWARE_DIFFICULTY if given is None and (sleeping or defender.state.out_of_action) else given


def _masterwork(piece: Gear | None, modification: Modification) -> list[Term]:
    return [Term("sixtheme.masterwork-arms", 1)] if piece and modification in piece.modifications else []


def shield_terms(actor: Actor) -> list[Term]:
    """What the shield in use adds."""
    shield = actor.traits.shield
    if shield:
        return [
            Term("sixtheme.armour-and-shields", shield.listing.value),
            *_masterwork(shield, Modification.DEFENSE),
        ]
    return [Term("sixtheme.main-gauche", 1)] if actor.state.scene.parrying_dagger else []


def _blocking_characteristic(actor: Actor, threat: Threat, guard: Guard, exposed: bool) -> Characteristic:
    traits = actor.traits
    bare_handed = threat.armed and not traits.weapons and not traits.shield
    can_block = not exposed and (not bare_handed or traits.grant(Knack.PARRY_UNARMED) is not None)
    chosen = guard.characteristic
    if chosen is STR and not can_block:
        raise actor.forbidden("sixtheme.strength-defence", "shot" if exposed else "")
    if chosen is None:
        block, dodge = (promise(reckon(actor, Roll(Advantage.DEFENSE, score))) for score in (STR, DEX))
        chosen = STR if can_block and block > dodge else DEX
        if block > dodge and not can_block:
            actor.tell("sixtheme.strength-defence")
    if chosen is STR and bare_handed:
        actor.uses(Knack.PARRY_UNARMED)
    return chosen


def defense_roll(actor: Actor, threat: Threat, guard: Guard) -> Roll:
    """The Defence against one attack, before the guard's own conditions."""
    scene, shield = actor.state.scene, actor.traits.shield
    covered = shield is not None and shield.listing.grade == HEAVY
    exposed = threat.shot and not covered and (threat.swift or not actor.uses(Knack.PARRY_SHOTS))
    characteristic = _blocking_characteristic(actor, threat, guard, exposed)
    terms = shield_terms(actor)
    if terms and exposed and actor.play.ruling(SHIELD_VS_RANGED) == "heavy-only":
        terms = []
    terms += _masterwork(actor.traits.armor, Modification.DEFENSE)
    if (scene.off_guard or guard.from_behind) and not actor.uses(Knack.IGNORE_SURPRISE):
        terms.append(Term("sixtheme.surprise", dice=-1))
    if scene.off_guard:
        actor.mark_scene(off_guard=False)
    studied = threat.foe and scene.studied_foe and folded(threat.foe) == folded(scene.studied_foe)
    return Roll(Advantage.DEFENSE, characteristic, (Tag.STUDIED_FOE,) if studied else (), tuple(terms))


def worn_protection(actor: Actor) -> list[Term]:
    """The protection of the armour worn, which Perce armure ignores."""
    armor = actor.traits.armor
    if armor is None:
        return []
    fit = actor.traits.boosts(Stat.ARMOR_PROTECTION)
    return [
        Term("sixtheme.armour-and-shields", armor.left),
        *_masterwork(armor, Modification.PROTECTION),
        *fit,
    ]


def other_protection(actor: Actor, foe_size: int) -> list[Term]:
    """The protection of size, hide, magic and a masterwork shield."""
    sheet = actor.state
    terms = _masterwork(actor.traits.shield, Modification.PROTECTION)
    if sheet.size > foe_size:
        terms.append(Term("sixtheme.size", PER_SIZE * (sheet.size - foe_size)))
    if sheet.natural_armor:
        terms.append(Term("sixtheme.armour-and-shields", sheet.natural_armor))
    if sheet.scene.mystic_armor:
        terms.append(Term(Feat.ARMURE_MYSTIQUE.rule, sheet.scene.mystic_armor))
    return terms
