"""The Defence roll."""

from typing import NamedTuple

from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.book import SHIELD_VS_RANGED, ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import DEX, STR, Advantage, Characteristic
from arbitre.rulesets.sixtheme.combat.blows import Guard
from arbitre.rulesets.sixtheme.equipment.armour import masterwork_terms, shield_terms
from arbitre.rulesets.sixtheme.equipment.gear import HEAVY, Modification
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat, Tag
from arbitre.rulesets.sixtheme.rolls.action_dice import Roll
from arbitre.rulesets.sixtheme.rolls.circumstances import is_better_with
from arbitre.rulesets.sixtheme.turns.surprise import off_guard_terms
from arbitre.spelling import folded

DEFENSE_RULES = ruleset.rule_ids(
    "armour-and-shields masterwork-arms main-gauche strength-defence surprise size feat.armure-mystique",
    rules_giving(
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


def _blocking_characteristic(actor: Actor, threat: Threat, guard: Guard, exposed: bool) -> Characteristic:
    traits = actor.traits
    bare_handed = threat.armed and not traits.weapons and not traits.shield
    can_block = not exposed and (not bare_handed or traits.grant(Knack.PARRY_UNARMED) is not None)
    chosen = guard.characteristic
    if chosen is STR and not can_block:
        raise actor.forbidden("sixtheme.strength-defence", "shot" if exposed else "")
    if chosen is None:
        rather_blocks = is_better_with(actor, Advantage.DEFENSE, STR, DEX)
        chosen = STR if can_block and rather_blocks else DEX
        if rather_blocks and not can_block:
            actor.tell("sixtheme.strength-defence")
    if chosen is STR and bare_handed:
        actor.uses(Knack.PARRY_UNARMED)
    return chosen


def defense_roll(actor: Actor, threat: Threat, guard: Guard) -> Roll:
    """The Defence against one attack, before the guard's own conditions."""
    scene, shield = actor.sheet.scene, actor.traits.shield
    covered = shield is not None and shield.listing.grade == HEAVY
    exposed = threat.shot and not covered and (threat.swift or not actor.uses(Knack.PARRY_SHOTS))
    characteristic = _blocking_characteristic(actor, threat, guard, exposed)
    terms = shield_terms(actor)
    if terms and exposed and actor.play.ruling(SHIELD_VS_RANGED) == "heavy-only":
        terms = []
    terms += masterwork_terms(actor.traits.armor, Modification.DEFENSE)
    terms += off_guard_terms(actor, guard.from_behind)
    studied = threat.foe and scene.studied_foe and folded(threat.foe) == folded(scene.studied_foe)
    return Roll(Advantage.DEFENSE, characteristic, (Tag.STUDIED_FOE,) if studied else (), tuple(terms))
