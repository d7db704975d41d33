"""Orders by name: checking them before any die, and recording one in a fight."""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import inf

from arbitre.engine.checks import under
from arbitre.errors import ArbitreError, BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.equipment import WEAPONS, Gear, Weapon
from arbitre.rulesets.bx.effects.effect import Aim, Effect, is_an_attack
from arbitre.rulesets.bx.effects.inflict import can_take
from arbitre.rulesets.bx.fights.battle import Order
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter
from arbitre.rulesets.bx.fights.names import places_on_either_side
from arbitre.rulesets.bx.fights.round.aiming import is_out_of_range
from arbitre.rulesets.bx.fights.round.flasks import FLASKS
from arbitre.rulesets.bx.fights.round.foes import range_of
from arbitre.rulesets.bx.fights.round.magic import item_effects
from arbitre.rulesets.bx.fights.round.movement import stride
from arbitre.rulesets.bx.fights.round.tactics import TURNING, is_cleric, missile_of_choice
from arbitre.rulesets.bx.fights.sides import LEAVING, Action, BattleSpell
from arbitre.rulesets.bx.fights.stats import Stats, missile_of, range_of_shot
from arbitre.rulesets.bx.items.use import ITEM_RULES
from arbitre.rulesets.bx.items.wearing import refuse_another_weapon
from arbitre.rulesets.bx.magic.memory import Recalled, recall, refuse_off_list
from arbitre.rulesets.bx.magic.spells import Spell
from arbitre.rulesets.bx.monsters.attacks import AttackForm
from arbitre.rulesets.bx.monsters.monster import Monster
from arbitre.rulesets.bx.states import Deed, Standing, State, refuse_unable

ORDER_RULES = ruleset.rule_ids(
    "orders condition cast-spell spell-lists reversed-spells round-actions class-eligibility turn-undead",
    "missile-range fighting-withdrawal damage-and-death water-combat unstable-footing",
    ITEM_RULES,
)
DEEDS: dict[Action, tuple[Deed, ...]] = {
    Action.MELEE: (Deed.MELEE,),
    Action.MISSILE: (Deed.MISSILE,),
    Action.THROW_OIL: (Deed.MISSILE,),
    Action.THROW_HOLY_WATER: (Deed.MISSILE,),
    Action.CAST: (Deed.CAST,),
    Action.WITHDRAW: (Deed.MOVE,),
    Action.FLEE: (Deed.MOVE,),
    Action.CLOSE: (Deed.MOVE,),
    Action.USE_ITEM: (Deed.USE_ITEM,),
    Action.TURN_UNDEAD: TURNING,
    Action.WAKE: (Deed.ACT,),
}


def spell_named(caster: Fighter, name: str, field: str) -> Recalled:
    """A spell from memory. With no sheet and no `spells`, any that its class and level allow."""
    kit, entry = caster.kit, caster.entry
    if kit.table and not kit.magic:
        raise ruleset.forbids("bx.cast-spell", "no-magic")
    known = any(
        name.casefold() == each.name.casefold() or each.is_reversed_name(name) for each in caster.memory
    )
    listed = None
    if not known:
        with under(field):
            listed = Spell.named(name).as_cast_by(kit.magic)
    if listed is None or caster.sheet or entry.spells or field == "spell":
        return recall(caster.memory, name, kit.magic)
    refuse_off_list([listed], kit.magic)
    slots = kit.table.at(entry.level or 1).spell_slots if kit.table else None
    if slots is not None and not any(slots[listed.level - 1 :]):
        raise ruleset.forbids("bx.spell-lists", "level", level=listed.level)
    return Recalled(None, listed, listed.is_reversed_name(name))


def declared_spell(caster: Fighter, spell: BattleSpell) -> Recalled | None:
    """The spell that a combatant's own `spell` names, with the figures given beside its id."""
    if spell.id is None:
        return None
    found = spell_named(caster, spell.id, "spell.id")
    changes: dict[str, object] = {"damage": spell.damage, "damage_per_level": None} if spell.damage else {}
    changes |= {"save": spell.save} if spell.save else {}
    if spell.targets > 1:
        changes |= {"targets": str(spell.targets), "area": False, "missiles": False}
        changes |= {"hit_dice": None, "hit_dice_per_level": 0, "radius": None}
    if not changes:
        return found
    effects = tuple(each.model_copy(update=changes) for each in found.effects() or (Effect(),))
    return found._replace(
        spell=found.spell.model_copy(update={"effects": effects, "reversed_effects": effects})
    )


def _refuse_unusable_weapon(fighter: Fighter, weapon: Weapon, action: Action) -> None:
    quality = "missile" if action is Action.MISSILE else "melee"
    if quality not in WEAPONS[weapon].qualities:
        raise BadInput(
            "weapon",
            f"{action} is not possible with {weapon}",
            french=f"{action} est impossible avec {weapon}",
        )
    sheet, named = fighter.sheet, weapon is fighter.entry.weapon and weapon not in FLASKS.values()
    if sheet and not (
        named or weapon in sheet.worn().weapons or Gear.__members__.get(weapon.name) in sheet.equipment.gear
    ):
        raise ruleset.forbids("bx.orders", "not-carried", who=fighter.label, weapon=weapon)
    if sheet and action is Action.MELEE:
        refuse_another_weapon(sheet, weapon)


def _aimed_at(order: Order, combat: Combat) -> list[Fighter]:
    """Those of either side for whom its `target` could stand. Refuses a name that is no one's."""
    if not order.target:
        return []
    places = places_on_either_side(order.target, *(each.called for each in combat.musters))
    return [combat.everyone[place] for place in places] or combat.named(order.target, "target")


def _are_beyond(fighter: Fighter, others: list[Fighter], reach: float, combat: Combat) -> bool:
    return combat.placed and all(combat.gap(fighter, one) - stride(one, combat) > reach for one in others)


def _refuse_impossible_shot(fighter: Fighter, reach: float, order: Order, combat: Combat) -> None:
    refuse_unable(Deed.MISSILE, fighter.states())
    if combat.is_too_close(fighter):
        raise ruleset.forbids("bx.round-actions", "too-close")
    foes = combat.foes_of(fighter).fighting
    meant = _aimed_at(order, combat) or filter(None, [combat.mark_of(fighter)])
    near = [*foes, *(each for each in meant if each.present())]
    if foes and _are_beyond(fighter, near, reach, combat):
        raise ruleset.forbids("bx.missile-range", reach=reach)


def _refuse_distant_target(fighter: Fighter, reach: float, order: Order, combat: Combat) -> None:
    """Refuse a shot at one who cannot come within range this round, even if another foe is nearer."""
    meant = [each for each in _aimed_at(order, combat) if each.present()]
    if meant and _are_beyond(fighter, meant, reach, combat):
        raise ruleset.forbids("bx.missile-range", reach=reach)


def _armed(
    fighter: Fighter, action: Action | None, weapon: Weapon | None, order: Order, combat: Combat
) -> Stats:
    """Its stats with the weapon that the order takes. Refuses a shot that it cannot make."""
    kit, shoots = fighter.kit, action is Action.MISSILE or action in FLASKS
    if weapon:
        refuse_unable(Deed.ACT, fighter.states())
        _refuse_unusable_weapon(fighter, weapon, Action.MISSILE if shoots else Action.MELEE)
    if fighter.monster and not (weapon or kit.entry.weapon or kit.entry.damage):
        form = order.attack or (missile_of(fighter.monster) if shoots else None)
        if shoots and not missile_of(fighter.monster):
            raise ruleset.forbids("bx.orders", "no-missile", who=fighter.label)
        if reach := range_of_shot(fighter.monster, form) * combat.scale:
            _refuse_impossible_shot(fighter, reach if shoots else inf, order, combat)  # else it closes first
            _refuse_distant_target(fighter, reach if shoots else inf, order, combat)
        return kit.usual
    if not shoots:
        strikes = action in (Action.MELEE, Action.WITHDRAW) and fighter.can(Deed.MELEE)
        return kit.stats(Action.MELEE, weapon) if strikes else kit.usual
    if kit.entry.weapon and not weapon:
        raise ruleset.forbids("bx.orders", "no-missile", who=fighter.label)
    stats = kit.stats(Action.MISSILE, weapon)
    _refuse_impossible_shot(fighter, range_of(stats.weapon, combat), order, combat)
    may_change = fighter.sheet and not (order.weapon or kit.entry.weapon or action in FLASKS)
    longest = kit.missile_for(inf) if may_change else stats.weapon
    _refuse_distant_target(fighter, range_of(longest, combat), order, combat)
    return stats


def _action_and_weapon(fighter: Fighter, order: Order, combat: Combat) -> tuple[Action | None, Weapon | None]:
    action, weapon = order.deed(), order.weapon
    if action is None and weapon:
        action = Action.MELEE if "melee" in WEAPONS[weapon].qualities else Action.MISSILE
    if action is Action.MISSILE and not weapon:
        weapon = missile_of_choice(fighter, combat)
    for throw, flask in FLASKS.items():
        if action is throw or (action is Action.MISSILE and weapon is flask):
            return throw, flask
    return Action.FLEE if action is Action.RETREAT else action, weapon


def _forms_of(monster: Monster) -> set[AttackForm]:
    return {each.form for each in monster.attacks}.union(*(each.forms() for each in monster.alternatives))


def _on_one_side(
    named: tuple[Fighter, ...], fighter: Fighter, action: Action | None, effects: Sequence[Effect]
) -> tuple[Fighter, ...]:
    """A name that both sides share stands for foes, unless what is done can only help. Harm spares its user."""
    if all(each.aim is Aim.FOE for each in effects):
        named = tuple(each for each in named if each is not fighter) or named
    helps = action is Action.WAKE or (bool(effects) and all(each.aim is not Aim.FOE for each in effects))
    if not helps and any(each.aim is Aim.ALLY and (each.cures or each.revives) for each in effects):
        uses = {
            effect.aim
            for effect in effects
            for each in named
            if (effect.aim is Aim.FOE) != (each.side == fighter.side) and can_take(effect, each)
        }
        helps = uses == {Aim.ALLY}
    return tuple(each for each in named if (each.side == fighter.side) == helps) or named


def _listed(groups: Iterable[Sequence[Fighter]]) -> tuple[Fighter, ...]:
    """Those whom several names stand for, in order. Only its own name lists a creature twice."""
    listed: list[Fighter] = []
    for group in groups:
        listed += [each for each in group if len(group) == 1 or each not in listed]
    return tuple(listed)


def _take(fighter: Fighter, order: Order, groups: Sequence[tuple[Fighter, ...]], combat: Combat) -> None:
    """Make an order a fighter's own, or refuse it. One who is listed twice counts twice only for magic missiles."""
    surprised, targets = combat.is_surprised(fighter.side), tuple(dict.fromkeys(chain(*groups)))
    if order.only_looks():
        fighter.order = order if surprised else fighter.order
        fighter.eyes = fighter.eyes if surprised else order.eyes or fighter.eyes
        return
    fighter.targets = ()  # those of an order that this one replaces have no say in it
    action, weapon = _action_and_weapon(fighter, order, combat)
    states = fighter.states()
    if action in (Action.FLEE, Action.WITHDRAW):
        states += [State.CORNERED] * fighter.camp.entry.cornered + [State.IMMOBILE] * (
            not fighter.stats.speed
        )
    for deed in DEEDS.get(action or Action.MELEE, (Deed.LIVE,)):
        refuse_unable(deed, states)
    if targets == (fighter,) and action not in (Action.CAST, Action.USE_ITEM):
        raise BadInput("target", "is the one who acts", french="est celui qui agit")
    if order.attack and (
        not fighter.monster or weapon or fighter.kit.entry.weapon or fighter.kit.entry.damage
    ):
        raise BadInput(
            "attack",
            "applies only to a monster that makes its own attacks",
            french="ne vaut que pour un monstre qui porte ses propres attaques",
        )
    if order.attack and fighter.monster and order.attack not in _forms_of(fighter.monster):
        raise ruleset.forbids("bx.orders", "no-such-attack", who=fighter.label, form=order.attack)
    if action is Action.TURN_UNDEAD and not is_cleric(fighter):
        raise ruleset.forbids("bx.turn-undead", "cleric")
    if action is Action.TURN_UNDEAD and targets and all(each.side == fighter.side for each in targets):
        raise BadInput("target", "is on the cleric's own side", french="est dans le camp du clerc")
    if action is Action.WAKE and not combat.sleeper_near(fighter, targets):
        raise ruleset.forbids("bx.orders", "no-sleeper")
    casting = (
        spell_named(fighter, order.spell, "spell").choosing(order.use, order.form) if order.spell else None
    )
    if order.item and not fighter.sheet:
        raise BadInput(
            "item",
            "applies only to a combatant with a sheet",
            french="ne vaut que pour un combattant qui a une fiche",
        )
    effects = casting.effects() if casting else ()
    if order.item:
        effects = item_effects(fighter, fighter.as_sheet(), order, targets)
    listed = _listed(
        _on_one_side(each, fighter, action, effects)
        if order.target or each[0].side != each[-1].side
        else each
        for each in groups
    )
    targets = tuple(dict.fromkeys(listed))
    if is_out_of_range(fighter, order, effects, targets, combat, yet_to_move=True):
        if all(each.aim is Aim.SELF for each in effects) and targets and fighter not in targets:
            raise ruleset.forbids("bx.orders", "self-only")
        side = combat.foes_of(fighter) if is_an_attack(effects) else fighter.camp
        meant = targets or side.fighting or side.fighters
        in_melee_too = [each.model_copy(update={"out_of_melee": False}) for each in effects]
        if not is_out_of_range(fighter, order, in_melee_too, targets, combat, yet_to_move=True):
            raise ruleset.forbids("bx.orders", "in-melee")
        raise ruleset.forbids("bx.orders", "out-of-reach", target=meant[0].label)
    fighter.stats = _armed(fighter, action, weapon, order, combat)
    if surprised:  # the order is checked like any other, and then lost
        fighter.order, fighter.stats = order, fighter.kit.usual
        return
    if effects and all(each.missiles for each in effects):
        targets = listed
    fighter.order, fighter.targets, fighter.eyes = order, targets, order.eyes or fighter.eyes
    fighter.casting = casting
    fighter.action, fighter.chooses = action or fighter.stats.usual_action, action is None


def give(order: Order, combat: Combat, *, kept: bool = False) -> list[Fighter]:
    """Give an order to those of `who` who can obey it, and say who they are. With none, a new one is refused."""
    named = combat.named(order.who, "who")
    able = [each for each in named if each.standing is Standing.FIGHTING]
    if not able:
        raise ruleset.forbids("bx.orders", "out", who=named[0].label, standing=named[0].standing)
    groups = [tuple(combat.named(name, f"targets.{at}")) for at, name in enumerate(order.targets)]
    groups += [tuple(_aimed_at(order, combat))] if order.target else []
    refusals: dict[Fighter, ArbitreError] = {}
    for fighter in able:
        before = fighter.targets
        try:
            _take(fighter, order, groups, combat)
        except ArbitreError as refusal:
            refusals[fighter], fighter.targets = refusal, before
    takers = [each for each in able if each not in refusals]
    if not (takers or kept):
        raise min(refusals.values(), key=lambda refusal: not isinstance(refusal, BadInput))
    for fighter in refusals:
        combat.play.explain("bx.orders", "left-out" if takers else "lapsed", who=fighter.label)
    return takers


def give_all(orders: Sequence[Order], combat: Combat) -> None:
    """Give the orders kept in the fight, then the new ones. A kept one that no longer holds is set aside."""
    last = {order.slot(): order for order in (*combat.battle.orders, *orders)}

    def as_it_stands(order: Order) -> Order:
        """One that is replaced is still checked, but leaves no `eyes` behind."""
        return order if last[order.slot()] is order or order.only_looks() else order.changed(eyes=None)

    for order in combat.battle.orders:
        try:
            give(as_it_stands(order), combat, kept=True)
        except ArbitreError:
            combat.play.explain("bx.orders", "lapsed", who=order.who)
    for at, order in enumerate(orders):
        with under(f"orders.{at}"):
            give(as_it_stands(order), combat)
    for fighter in combat.everyone if orders or combat.battle.orders else ():
        if fighter.order and not combat.is_surprised(fighter.side):
            fighter.flees = fighter.action is Action.FLEE
            if fighter.plan in LEAVING and (fighter.flees or fighter.plan is Action.FLEE):
                fighter.plan, fighter.kit = None, fighter.kit.after_withdrawing
