"""Ranged attacks: range, shooting in melee, and several shots in one action."""

from arbitre.engine import Phrase
from arbitre.rulesets.sixtheme.actor import Actor, refusal
from arbitre.rulesets.sixtheme.book import RANGE_BANDS
from arbitre.rulesets.sixtheme.combat.blows import Blow
from arbitre.rulesets.sixtheme.equipment.gear import FIREARMS, LIGHT, LOADED_WEAPONS
from arbitre.rulesets.sixtheme.equipment.weapons import Arm
from arbitre.rulesets.sixtheme.feats.effects import Knack, Situation, Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.rolls.action_dice import adapted
from arbitre.rulesets.sixtheme.rolls.terms import Term

RANGE_BAND = 6
LIGHT_RANGE = 30


def reaches(arm: Arm, distance: int) -> bool:
    """Whether it can hit at this distance, where 0 is melee."""
    return not distance or (arm.shoots and (arm.grade > LIGHT or distance <= LIGHT_RANGE))


def is_engaged(actor: Actor, blow: Blow) -> bool:
    """Whether a shot is made from within a melee, as a wrestler's always is."""
    return blow.engaged or actor.sheet.scene.wrestling


def engaged_terms(actor: Actor) -> list[Term]:
    """The cost of shooting from within a melee."""
    return [] if actor.uses(Knack.SHOOT_IN_MELEE) else [Term("sixtheme.ranged-in-melee", dice=-1)]


def shot_terms(actor: Actor, arm: Arm, blow: Blow) -> list[Term]:
    """What range, melee and haste do to a shot. Refuses one that cannot be made."""
    if not arm.shoots:
        if blow.distance or blow.engaged or blow.ammunition or blow.salvo > 1:
            raise actor.forbidden("sixtheme.ranged-attack")
        return []
    if arm.gear and arm.gear.is_unloaded:
        rule = "sixtheme.firearm-shot" if arm.item in FIREARMS else "sixtheme.heavy-crossbow"
        raise refusal(rule, Phrase("unloaded", who=actor.name))
    if not reaches(arm, blow.distance):
        raise actor.forbidden("sixtheme.range-penalty")
    engaged = is_engaged(actor, blow)
    terms = engaged_terms(actor) if engaged else []
    if (beyond := blow.distance - RANGE_BAND * arm.grade) > 0:
        bands, rest = divmod(beyond, RANGE_BAND)
        bands += bool(rest) and actor.play.ruling(RANGE_BANDS) == "started"
        terms += adapted(actor.traits, Term("sixtheme.range-penalty", -bands), Situation.DISTANCE)
    if blow.salvo > 1:
        if engaged and has_one_shot_in_melee(actor, arm):
            raise actor.forbidden("sixtheme.ranged-in-melee")
        allowed = min(1 + actor.traits.boost(Stat.EXTRA_SHOTS), most_shots(arm))
        if blow.salvo > allowed:
            raise refusal(Feat.TIR_RAPIDE.rule, Phrase("too-many-shots", who=actor.name, most=allowed))
        terms.append(Term(Feat.TIR_RAPIDE.rule, dice=-1))
    return terms


def has_one_shot_in_melee(actor: Actor, arm: Arm) -> bool:
    """Whether this is a bow or a sling that the character cannot reload with a foe upon it."""
    return arm.item not in LOADED_WEAPONS and not actor.traits.grant(Knack.SHOOT_IN_MELEE)


def most_shots(arm: Arm) -> int:
    """The shots that a weapon allows in one action."""
    if arm.gear is None:
        return 1
    return arm.gear.listing.value if arm.item in LOADED_WEAPONS else 3
