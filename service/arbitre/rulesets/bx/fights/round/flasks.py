"""Burning oil and holy water, thrown in a round."""

from arbitre.engine import Phrase, Translated
from arbitre.rulesets.bx.characters.equipment import Equipment, Gear, Weapon
from arbitre.rulesets.bx.effects.conditions import Condition, Element, haste_of
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.creature import Harm, Source
from arbitre.rulesets.bx.effects.effect import CreatureKind, Effect
from arbitre.rulesets.bx.effects.inflict import can_take, inflict
from arbitre.rulesets.bx.effects.wounds import set_alight
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.fights.round.blows import aim, attack_now, range_bonus
from arbitre.rulesets.bx.fights.round.foes import choose_foe, idle, range_of
from arbitre.rulesets.bx.fights.sides import Action
from arbitre.rulesets.bx.monsters.immunities import is_harmed

FLASKS = {Action.THROW_OIL: Weapon.OIL_FLASK, Action.THROW_HOLY_WATER: Weapon.HOLY_WATER}
FLASK_NAMES = {
    Weapon.OIL_FLASK: Translated("Burning oil", "L’huile enflammée"),
    Weapon.HOLY_WATER: Translated("Holy water", "L’eau bénite"),
}


def _splash(flask: Weapon, foe: Fighter) -> Effect:
    """As in turning, a target that has only hit dice is taken for undead."""
    holy = flask is Weapon.HOLY_WATER
    element = Element.HOLY if holy else Element.FIRE
    only = (CreatureKind.UNDEAD,) if holy and not foe.entry.hit_dice else ()
    doused = Condition(kind=Kind.DOUSED, rounds=1, damage_each_round="1d8", element=element)
    return Effect(damage="1d8", element=element, only=only, condition=doused)


def _is_proof(foe: Fighter, flask: Weapon) -> bool:
    oil_proof = foe.kit.entry.immunity or (foe.monster and foe.monster.attacks_with_fire())
    return bool((oil_proof and flask is Weapon.OIL_FLASK) or foe.has(Kind.MISSILE_PROOF))


def _flask_hurts(thrower: Fighter, foe: Fighter) -> bool:
    flask = FLASKS[thrower.action]
    splash = _splash(flask, foe)
    harmed = not foe.monster or is_harmed(foe.monster, Harm(splash.element))
    return harmed and can_take(splash, foe) and not _is_proof(foe, flask)


def throw_flasks(thrower: Fighter, combat: Combat) -> None:
    """Throw one flask or, in haste, one for each attack while it has any left."""
    flask, stats = FLASKS[thrower.action], thrower.stats
    for _ in range(haste_of(thrower.conditions)):
        thrower.stats = stats
        foe = choose_foe(thrower, range_of(flask, combat), combat, _flask_hurts)
        if foe is None:
            idle(thrower, combat)
            return
        _throw(thrower, flask, foe, combat)
        owned = thrower.sheet.equipment if thrower.sheet else None
        if owned and flask not in owned.weapons and Gear[flask.name] not in owned.gear:
            return


def _throw(thrower: Fighter, flask: Weapon, foe: Fighter, combat: Combat) -> None:
    """Burning oil or holy water wounds now, and again in the next round."""
    combat.deeds.append(Phrase("throws", who=thrower.label, what=flask))
    blow = attack_now(thrower, foe, thrower.stats.attack, range_bonus(thrower, foe, combat))
    if aim(thrower, foe, blow, combat):
        foe.struck = True
        if _is_proof(foe, flask):
            combat.play.explain("bx.invulnerability", "immune")
            if flask is Weapon.OIL_FLASK:
                set_alight(foe, combat.play)
        else:
            inflict(_splash(flask, foe), Source(FLASK_NAMES[flask], thrower, magical=False), foe, combat.play)
    if thrower.sheet:
        sheet = thrower.as_sheet()
        thrower.take_sheet(sheet.changed(equipment=_without_flask(sheet.equipment, flask)))


def _without_flask(equipment: Equipment, flask: Weapon) -> Equipment:
    """Equipment with one flask less, from among the weapons or else the gear."""
    weapons, gear = list(equipment.weapons), list(equipment.gear)
    if flask in weapons:
        weapons.remove(flask)
    elif Gear[flask.name] in gear:  # unless it burnt with its owner, on a tie
        gear.remove(Gear[flask.name])
    return equipment.changed(weapons=tuple(weapons), gear=tuple(gear))
