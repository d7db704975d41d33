"""A fight as one value, which goes into a round and comes back, and the orders given in it."""

from enum import auto
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input, Name, Sheet
from arbitre.engine.checks import at_most_one, exactly_one, given, needed, only, required, together, under
from arbitre.errors import BadInput
from arbitre.rulesets.bx.bounds import Meters
from arbitre.rulesets.bx.characters.equipment import Weapon
from arbitre.rulesets.bx.combat.attack_matrix import AttackMethod
from arbitre.rulesets.bx.combat.initiative import Camp, Tie
from arbitre.rulesets.bx.fights.sides import LARGEST_SIDE, RUNNING, Action, Side
from arbitre.rulesets.bx.monsters.attacks import AttackForm, Eyes
from arbitre.rulesets.bx.states import Standing
from arbitre.spelling import folded

MOST_ROUNDS_FOUGHT = 100_000
_ARMED = (Action.MELEE, Action.MISSILE, Action.WITHDRAW)


class Bait(Choice):
    """What a fugitive drops before pursuers who want it."""

    TREASURE = auto()
    FOOD = auto()


class Order(Input):
    """What one combatant, or a group, does in the next round."""

    who: Name
    """Who acts, by name. `Ghoul` stands for every ghoul, and `party` or `monsters` for a whole side."""
    action: Action | None = None
    """What is done. Absent: CAST with a `spell`, USE_ITEM with an `item`, and otherwise an attack."""
    target: Name | None = None
    """To whom, by name. An area spell spreads from there. Absent: the foe opposite, or whoever suits best."""
    targets: Annotated[tuple[Name, ...], Field(max_length=LARGEST_SIDE)] = ()
    """Exactly who is caught, in order, for a spell, an item or a monster's breath."""
    spell: Name | None = None
    """A spell in memory. The name of its reversed form casts that form."""
    use: Name | None = None
    """Which use of the spell or item, where it has several: `rain` for Control Weather, `scant` for Teleport."""
    form: Name | None = None
    """The monster that Polymorph Others makes of its target. Absent: a giant rat."""
    item: Name | None = None
    """A magic item on the sheet."""
    power: Name | None = None
    """Which of that item's powers, if it has several."""
    weapon: Weapon | None = None
    """The weapon to use. Absent: the first carried that suits."""
    attack: AttackForm | None = None
    """The attack that a monster uses, such as BREATH."""
    eyes: Eyes | None = None
    """How to look at a monster that has a gaze, from now on."""
    drops: Bait | None = None
    """What is dropped in flight."""

    @model_validator(mode="after")
    def _its_parts_fit_the_action(self) -> Self:
        action = self.deed()
        at_most_one(self, "target", "targets")
        required(self, action is Action.CAST, "to CAST", "spell")
        required(self, action is Action.USE_ITEM, "to USE_ITEM", "item")
        only(self, action is Action.CAST, "to CAST", "spell")
        only(self, action in (Action.CAST, Action.USE_ITEM), "to a spell or an item", "use", "form")
        only(self, action is Action.USE_ITEM, "to USE_ITEM", "item", "power")
        only(
            self,
            action in (Action.CAST, Action.USE_ITEM) or self.attack,
            "to a spell, an item or a monster's attack",
            "targets",
        )
        only(self, action is None or action in _ARMED, "to an attack", "weapon", "attack")
        only(self, action in RUNNING, "to FLEE", "drops")
        only(
            self, action not in (*RUNNING, Action.WAIT, Action.CLOSE), "to what is done to someone", "target"
        )
        return self

    def only_looks(self) -> bool:
        """Whether it says how to look at a gaze, and leaves the round's action as it is."""
        return bool(self.eyes) and not given(self, "action", "spell", "item", "target", "weapon", "attack")

    def slot(self) -> tuple[str, bool]:
        """What it shares with the orders that it replaces."""
        return folded(self.who), self.only_looks()

    def deed(self) -> Action | None:
        """The action, whether it is given or implied. None: whichever attack suits."""
        return self.action or (Action.CAST if self.spell else Action.USE_ITEM if self.item else None)


Orders = Annotated[tuple[Order, ...], Field(max_length=2 * LARGEST_SIDE)]


class TableOptions(Input):
    """The options that the table plays with, and the ground."""

    method: AttackMethod = AttackMethod.MATRIX
    """How attacks are read."""
    variable_damage: bool = False
    """Whether each weapon deals its own die, and not 1d6."""
    individual_initiative: bool = False
    """Whether each combatant rolls initiative."""
    ties: Tie = Tie.SIMULTANEOUS
    """What a tied initiative means."""
    mighty_monsters_harm: bool = False
    """Whether a monster with an immunity, or with 5 or more hit dice, counts as magical."""
    passage_meters: Annotated[float, Field(ge=1.5, le=90)] | None = None
    """The width of a passage: two fight abreast for each 3 m. Absent: everyone can reach a foe."""
    abreast: Annotated[int, Field(ge=1, le=LARGEST_SIDE)] | None = None
    """How many of each side can fight in melee at once, if the referee sets it, as for small folk."""
    outdoors: bool = False
    """Whether it is fought in the wilderness or on water, where a withdrawal or retreat goes three times as far."""
    meters: Meters | None = None
    """The gap between the two fronts. Absent: no distances are kept, and everyone can reach everyone."""

    def refuse_unfit_sides(self, party: Side, monsters: Side) -> None:
        """Refuse what a combatant has that these options would ignore."""
        at_most_one(self, "passage_meters", "abreast")
        for name, side, foes in (("party", party, monsters), ("monsters", monsters, party)):
            size = foes.size()
            for place, each in enumerate(side.combatants):
                with under(f"{name}.combatants.{place}"):
                    if (each.target or 0) >= size:
                        raise BadInput("target", f"the other side has only {size}")
                    only(each, self.individual_initiative, "with individualInitiative", "initiative_modifier")
                    only(each, self.meters is not None, "with meters", "behind")


class Battle(TableOptions, Sheet):
    """A fight between two rounds. Send it back as it came."""

    party: Side
    """The first side."""
    monsters: Side
    """The second."""
    round: Annotated[int, Field(ge=0, le=MOST_ROUNDS_FOUGHT)] = 0
    """The rounds played so far."""
    first: Camp | None = None
    """Who has the initiative in the next round, if the encounter has already rolled it."""
    orders: Orders = ()
    """The orders given so far for the next round."""
    looted: bool = False
    """Whether its treasure and experience have been shared out, which is done only once."""

    @model_validator(mode="after")
    def _sides_fit(self) -> Self:
        self.refuse_unfit_sides(self.party, self.monsters)
        only(self, not self.individual_initiative, "without individualInitiative", "first")
        return self


class CombatInput(TableOptions):
    """A fight, or the two sides of a new one. Options beside `fight` change it, unless they are the defaults."""

    fight: Battle | None = None
    """The fight, as an encounter or the last round gave it."""
    party: Side | None = None
    """Without `fight`: the first side."""
    monsters: Side | None = None
    """Without `fight`: the second."""
    orders: Orders = ()
    """Orders for the next round alone. A later one replaces an earlier one, and those left out act by themselves."""

    @model_validator(mode="after")
    def _there_is_one_fight(self) -> Self:
        exactly_one(self, "party", "fight")
        together(self, "party", "monsters")
        battle = self.battle()
        battle.refuse_unfit_sides(battle.party, battle.monsters)
        for name, side in (("party", self.party), ("monsters", self.monsters)):
            for place, each in enumerate(side.combatants if side else ()):
                if each.character and each.character.hp and each.standing is Standing.DEAD:
                    raise BadInput(
                        f"{name}.combatants.{place}.standing", "cannot be DEAD with hit points left"
                    )
        return self

    def battle(self) -> Battle:
        """The fight to play."""
        options = {name: getattr(self, name) for name in TableOptions.model_fields}
        if self.fight is None:
            party, monsters = needed(self.party, "party", "without fight"), self.monsters
            return Battle.model_construct(party=party, monsters=monsters, **options)
        changes = {
            name: value for name, value in options.items() if value != TableOptions.model_fields[name].default
        }
        if self.individual_initiative:
            changes["first"] = None
        if self.abreast or self.passage_meters:
            changes |= {"abreast": self.abreast, "passage_meters": self.passage_meters}
        return self.fight.model_copy(update=changes) if changes else self.fight
