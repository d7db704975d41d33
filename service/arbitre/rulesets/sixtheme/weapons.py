"""What a blow is struck with, and what that is worth in these hands."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

from arbitre.engine import Phrase
from arbitre.rulesets.sixtheme.abilities import STR
from arbitre.rulesets.sixtheme.actor import Actor, refusal
from arbitre.rulesets.sixtheme.blows import Aim, Blow, Means, Opening
from arbitre.rulesets.sixtheme.book import RANGE_BANDS, cited
from arbitre.rulesets.sixtheme.feats.effects import Chosen, Knack, Situation, Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.gear import (
    FIREARMS,
    HEAVY,
    LIGHT,
    LOADED_WEAPONS,
    Gear,
    Item,
    Kind,
    Modification,
    item_key,
)
from arbitre.rulesets.sixtheme.pools import adapted
from arbitre.rulesets.sixtheme.traits import Term

RANGE_BAND = 6
LIGHT_RANGE = 30
CROSSBOW_STRENGTH = 3
OFF_HAND = (Opening.OFF_HAND, Opening.SECOND_OFF_HAND)
CARTRIDGES = (Item.CARTRIDGES, Item.EXPLOSIVE_CARTRIDGES)

WEAPON_RULES = (
    *cited("weapon-categories weapon-proficiency masterwork-arms bastard-sword unarmed"),
    *rules_giving(Stat.PROFICIENCY, Stat.UNARMED_GRADE, Stat.SHIELD_GRADE, Knack.ONE_HANDED_HEAVY),
)


class Arm(NamedTuple):
    """A weapon, a fist or a chair. `grade` is its category in these hands, and `heft` its own."""

    means: Means
    gear: Gear | None
    grade: int
    heft: int
    attack_terms: tuple[Term, ...]
    damage_terms: tuple[Term, ...]
    shoots: bool = False

    @property
    def label(self) -> object:
        return self.gear.label if self.gear else self.means

    @property
    def item(self) -> Item | None:
        return self.gear.item if self.gear else None

    @property
    def tags(self) -> tuple[Hashable, ...]:
        return tuple((Chosen.WEAPON, key) for key in (self.gear.keys if self.gear else (self.means.lower(),)))


def carried(actor: Actor, name: str, kind: Kind) -> Gear:
    """The weapon or the ammunition of this name."""
    pieces = [piece for piece in actor.traits.in_use(kind) if item_key(name) in piece.keys]
    if not pieces:
        raise actor.forbidden("sixtheme.equipment-catalogue", name=name)
    return next((piece for piece in pieces if piece.left), pieces[0])


def wielded(actor: Actor, weapon: Gear) -> Arm:
    """A weapon's worth, once training, grip and make are counted."""
    listed = heft = weapon.listing.grade
    gripped = weapon.item is Item.BASTARD_SWORD and actor.state.scene.two_handed
    heft += gripped
    grade = min(heft, actor.traits.proficiency)
    steps = (
        ("sixtheme.weapon-categories", listed - LIGHT),
        ("sixtheme.bastard-sword", heft - listed),
        ("sixtheme.weapon-proficiency", grade - heft),
    )
    attack = [Term(rule, step) for rule, step in steps if step]
    damage = [Term(rule, dice=step) for rule, step in steps if step]
    if Modification.ATTACK in weapon.modifications:
        attack.append(Term("sixtheme.masterwork-arms", 1))
    if Modification.DAMAGE in weapon.modifications:
        damage.append(Term("sixtheme.masterwork-arms", 2))
    return Arm(Means.WEAPON, weapon, grade, heft, tuple(attack), tuple(damage), weapon.shoots)


def makeshift(actor: Actor, means: Means) -> Arm:
    """Fists, a shield or whatever is at hand: a die short, unless a feat makes a weapon of it."""
    stat = {Means.UNARMED: Stat.UNARMED_GRADE, Means.SHIELD: Stat.SHIELD_GRADE}.get(means)
    copies = actor.traits.boosts(stat)[:2] if stat else []
    attack = [Term("sixtheme.unarmed", dice=-1)]
    damage = []
    if copies:
        attack.append(Term(copies[0].rule, len(copies) - 1, 1))
        damage.append(Term(copies[0].rule, dice=len(copies) - 1))
    grade = max(LIGHT, len(copies))
    return Arm(means, None, grade, grade, tuple(attack), tuple(damage))


def arm_for(actor: Actor, blow: Blow) -> Arm:
    """What a declared blow is struck with."""
    if blow.aim is Aim.GRAPPLE:
        return makeshift(actor, Means.UNARMED)
    if blow.means is Means.SHIELD and not actor.traits.shield:
        raise actor.forbidden("sixtheme.armour-and-shields")
    if blow.means not in (None, Means.WEAPON):
        thrown = blow.means is Means.IMPROVISED and blow.distance > 0
        return makeshift(actor, blow.means)._replace(shoots=thrown)
    if blow.weapon:
        return wielded(actor, carried(actor, blow.weapon, Kind.WEAPON))
    weapons = actor.traits.weapons
    shooting = bool(blow.distance or blow.engaged or blow.ammunition or blow.salvo > 1)
    fitting = [weapon for weapon in weapons if weapon.shoots == shooting] or weapons
    if not fitting and blow.means is Means.WEAPON:
        raise actor.forbidden("sixtheme.weapon-categories", "none")
    if not fitting:
        return makeshift(actor, Means.UNARMED)
    weapon = second_weapon(fitting, fitting[0]) if blow.opening in OFF_HAND else fitting[0]
    return wielded(actor, weapon) if weapon else makeshift(actor, Means.UNARMED)


def second_weapon(weapons: Sequence[Gear], main: Gear) -> Gear | None:
    """What the other hand holds: the next weapon, or the twin of the main one."""
    others = list(weapons)
    others.remove(main)
    return others[0] if others else main if main.quantity > 1 else None


def one_handed_weapons(actor: Actor) -> int:
    """How many weapons at hand the character can swing with one hand."""
    strong = actor.traits.grant(Knack.ONE_HANDED_HEAVY) is not None
    return sum(
        weapon.quantity for weapon in actor.traits.weapons if strong or wielded(actor, weapon).heft < HEAVY
    )


def suits_off_hand(actor: Actor, arm: Arm) -> bool:
    """Whether this is a second weapon, with a first in the other hand."""
    if actor.traits.shield:
        return arm.means is Means.SHIELD and actor.traits.boost(Stat.SHIELD_GRADE) > 0
    martial = actor.traits.boost(Stat.UNARMED_GRADE) > 0
    armed = martial or (arm.means is not Means.UNARMED and one_handed_weapons(actor) > (arm.gear is not None))
    return armed and not actor.state.scene.two_handed


def _too_weak(actor: Actor, arm: Arm) -> bool:
    return arm.item is Item.HEAVY_CROSSBOW and actor.score(STR) < CROSSBOW_STRENGTH


def _guards_with_a_hand(actor: Actor) -> bool:
    return actor.traits.shield is not None or actor.state.scene.parrying_dagger


def is_unwieldy(actor: Actor, arm: Arm) -> bool:
    """Whether this is a heavy weapon that the character lacks the strength or the hands for."""
    return arm.heft == HEAVY and (
        _too_weak(actor, arm)
        or (_guards_with_a_hand(actor) and not actor.traits.grant(Knack.ONE_HANDED_HEAVY))
    )


def reaches(arm: Arm, distance: int) -> bool:
    """Whether it can hit at this distance, where 0 is melee."""
    return not distance or (arm.shoots and (arm.grade > LIGHT or distance <= LIGHT_RANGE))


def check_hands(actor: Actor, arm: Arm, opening: Opening) -> None:
    """Refuse a blow for which the character has too few hands, or too little strength."""
    if _too_weak(actor, arm):
        raise actor.forbidden("sixtheme.heavy-crossbow", "weak")
    hand_taken = _guards_with_a_hand(actor) or opening in OFF_HAND
    if arm.heft == HEAVY and hand_taken and not actor.uses(Knack.ONE_HANDED_HEAVY):
        raise actor.forbidden("sixtheme.weapon-categories", "hands")
    if opening not in OFF_HAND:
        return
    if arm.means is Means.SHIELD and not actor.traits.boost(Stat.SHIELD_GRADE):
        raise actor.lacks(Feat.COUP_DE_BOUCLIER)
    if not suits_off_hand(actor, arm):
        raise actor.forbidden("sixtheme.two-weapons")


def engaged_terms(actor: Actor) -> list[Term]:
    """The cost of shooting from within a melee."""
    return [] if actor.uses(Knack.SHOOT_IN_MELEE) else [Term("sixtheme.ranged-in-melee", dice=-1)]


def shot_terms(actor: Actor, arm: Arm, blow: Blow) -> list[Term]:
    """What range, melee and haste do to a shot. Refuses one that cannot be made."""
    if not arm.shoots:
        if blow.distance or blow.engaged or blow.ammunition or blow.salvo > 1:
            raise actor.forbidden("sixtheme.ranged-attack")
        return []
    if arm.gear and arm.item in LOADED_WEAPONS and not arm.gear.left:
        rule = "sixtheme.firearm-shot" if arm.item in FIREARMS else "sixtheme.heavy-crossbow"
        raise refusal(rule, Phrase("unloaded", who=actor.name))
    if not reaches(arm, blow.distance):
        raise actor.forbidden("sixtheme.range-penalty")
    terms = engaged_terms(actor) if blow.engaged else []
    if (beyond := blow.distance - RANGE_BAND * arm.grade) > 0:
        bands, rest = divmod(beyond, RANGE_BAND)
        bands += bool(rest) and actor.play.ruling(RANGE_BANDS) == "started"
        terms += adapted(actor.traits, Term("sixtheme.range-penalty", -bands), Situation.DISTANCE)
    if blow.salvo > 1:
        if blow.engaged and has_one_shot_in_melee(actor, arm):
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


def ammunition_for(actor: Actor, arm: Arm, name: str | None) -> Gear | None:
    """The ammunition declared for a shot."""
    if name is None:
        return None
    ammunition = carried(actor, name, Kind.AMMUNITION)
    if not ammunition.left or (ammunition.item in CARTRIDGES) != (arm.item in FIREARMS):
        raise actor.forbidden("sixtheme.equipment-catalogue", "ammunition", name=name)
    return ammunition


def loose(actor: Actor, arm: Arm, ammunition: Gear | None) -> None:
    """Count off the charge and the projectile of a shot."""
    if arm.gear and arm.item in LOADED_WEAPONS:
        rule = "sixtheme.firearm-shot" if arm.item in FIREARMS else "sixtheme.heavy-crossbow"
        actor.note(rule, Phrase("charge-spent", left=arm.gear.left - 1))
        fired, gear = arm.gear, list(actor.sheet.gear)
        # The other weapons of its line keep their charges.
        others = [fired.changed(quantity=fired.quantity - 1)] if fired.quantity > 1 else []
        place = gear.index(fired)
        gear[place : place + 1] = [fired.changed(quantity=1, spent=fired.spent + 1), *others]
        actor.change(gear=tuple(gear))
    if ammunition:
        actor.change_gear(ammunition, spent=ammunition.spent + 1)
