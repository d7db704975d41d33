"""One round of a fight, which comes back ready for the next, and the orders given before it."""

from functools import partial

from arbitre.engine import Input, Play, Result
from arbitre.engine.checks import under
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.classes import Class
from arbitre.rulesets.bx.fights.battle import Battle, CombatInput, Order
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.names import places_named, roll_call
from arbitre.rulesets.bx.fights.round.holds import end_what_is_not_kept_up
from arbitre.rulesets.bx.fights.round.orders import ORDER_RULES, give
from arbitre.rulesets.bx.fights.round.sequence import ROUND_RULES, declare, play_round
from arbitre.rulesets.bx.fights.sides import Action, Combatant, Side, Victor
from arbitre.rulesets.bx.fights.summary import news
from arbitre.rulesets.bx.sheet import Character
from arbitre.rulesets.bx.shortcuts import if_read, worked_out_once
from arbitre.rulesets.bx.states import Standing

EXAMPLE_PARTY = Side(
    combatants=(Combatant(name="Fighter", character_class=Class.FIGHTER, level=2, armor_class=4, count=2),)
)
EXAMPLE_MONSTERS = Side(
    combatants=(Combatant(name="Goblin", hit_dice="1-1", armor_class=6, count=4),), morale=7
)


class CombatRoundInput(CombatInput):
    """Ten seconds of a fight. Give `fight`, or `party` and `monsters`."""


class CombatRoundResult(Result):
    """The fight after the round."""

    fight: Battle
    """The fight, to send into the next round. Its sheets carry their wounds and conditions."""
    party: Side
    """The first side, as in `fight`."""
    monsters: Side
    """The second."""
    winner: Victor
    """Who holds the field."""
    party_deaths: int
    """How many of the party are dead."""
    monster_deaths: int
    """How many of the monsters are."""


class _Rehearsal(Play):
    """A play that says nothing, and has no dice."""

    def dice(self, count: int, sides: int, purpose: str) -> list[int]:
        raise AssertionError(purpose)

    def explain(self, rule: str, variant: str = "", /, **values: object) -> None: ...

    def conclude(self, key: str, /, **values: object) -> None: ...

    def spend(self, work: int) -> None: ...


def checked_battle(given: CombatInput, play: Play) -> Battle:
    """The fight to play. Where it has hit points to roll, its orders and spells are first tried without them."""
    battle = given.battle()
    everyone = battle.party.combatants + battle.monsters.combatants
    unrolled = any(each.hp is None and not each.character for each in everyone)
    if unrolled and (given.orders or any(each.spell for each in everyone)):
        declare(given.orders, Combat(battle, _Rehearsal(play.rulings, play.limits, play.locale), rolls=False))
    return battle


def _conclude(combat: Combat) -> None:
    party, monsters = (len(side.fighting) for side in combat.sides)
    meters = combat.meters() if party and monsters else None
    combat.play.conclude(
        "round" if combat.rounds else "no-round",
        round=combat.round(),
        news=news(combat, deeds=True),
        party=party,
        monsters=monsters,
        winner=combat.winner(),
        meters=meters or 0,
    )


@ruleset.operation(
    rules=ROUND_RULES, example=CombatRoundInput(party=EXAMPLE_PARTY, monsters=EXAMPLE_MONSTERS)
)
def combat_round(battle: CombatRoundInput, play: Play) -> CombatRoundResult:
    """Play one round of a fight, with its orders and morale.

    Draws the hit points not given, party first; gazes and auras; initiative, party first, unless the encounter gave
    it; then for each side in turn its morale, missiles, spells and melee, each attack followed by its damage and
    saves; then the slow weapons; then flight, and the damage of conditions.
    """
    combat = Combat(worked_out_once("battle", partial(checked_battle, battle, play), play), play)
    if declare(battle.orders, combat):
        play_round(combat)
    after, (party, monsters) = combat.as_battle(), combat.sides
    if_read(partial(_conclude, combat), play)
    return CombatRoundResult(
        fight=after,
        party=after.party,
        monsters=after.monsters,
        winner=combat.winner(),
        party_deaths=party.dead,
        monster_deaths=monsters.dead,
    )


class GiveOrderInput(Input):
    """One order for the next round of a fight."""

    fight: Battle
    """The fight."""
    order: Order
    """The order. It replaces any earlier one with the same `who`. One that gives only `eyes` is kept apart."""

    def sheet(self) -> Character | None:
        """The sheet of whoever takes the order, if that is one character."""
        sides = self.fight.party, self.fight.monsters
        called = [(each, side) for index, side in enumerate(sides) for each in roll_call(side, index)]
        first, *others = places_named(self.order.who, [each for each, _ in called], "order.who")
        name, side = called[first]
        return None if others else side.combatants[name.entry].character


class GiveOrderResult(Result):
    """The fight, with the order kept for its next round."""

    fight: Battle
    """The fight."""


@ruleset.operation(
    rules=ruleset.rule_ids(ORDER_RULES, "frontage"),
    example=GiveOrderInput(
        fight=Battle(party=EXAMPLE_PARTY, monsters=EXAMPLE_MONSTERS),
        order=Order(who="Fighter 1", action=Action.MELEE, target="Goblin 2"),
    ),
    on_behalf_of=GiveOrderInput.sheet,
)
def give_order(given: GiveOrderInput, play: Play) -> GiveOrderResult:
    """Give one order for the next round of a fight. In a room, a player may give their own character's.

    Draws nothing.
    """
    with under("order"):
        combat = Combat(given.fight, play, rolls=False)
        end_what_is_not_kept_up(combat.everyone, combat)
        takers = give(given.order, combat)
    who = [each.label for each in takers]
    kept = given.order.changed(who=takers[0].name) if given.sheet() else given.order
    fighting = [each for each in combat.named(given.order.who, "who") if each.standing is Standing.FIGHTING]
    # Those of a group who cannot obey keep the order that they had.
    others = [
        each
        for each in given.fight.orders
        if each != kept and (each.slot() != kept.slot() or takers != fighting)
    ]
    play.explain("bx.orders", who=who)
    play.conclude("order", who=who, round=given.fight.round + 1)
    return GiveOrderResult(fight=given.fight.changed(orders=(*others, kept)))
