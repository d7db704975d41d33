"""What every ability's rule is given, and what it returns."""

from dataclasses import KW_ONLY, dataclass
from typing import Any

from arbitre.engine import Duration, Play, Result, checks
from arbitre.errors import NotAllowed
from arbitre.rulesets.eldritch.abilities.class_tables import Ability, ClassTable
from arbitre.rulesets.eldritch.abilities.inputs import Difficulty, UseAbilityInput
from arbitre.rulesets.eldritch.abilities.mastery import Reach
from arbitre.rulesets.eldritch.abilities.waits import Wait
from arbitre.rulesets.eldritch.book import CLERIC_COSTS, ruleset
from arbitre.rulesets.eldritch.characters.classes import Class
from arbitre.rulesets.eldritch.characters.points import PointTracker
from arbitre.rulesets.eldritch.characters.recovery import Activity, wear_off
from arbitre.rulesets.eldritch.magic.teleport import Arrival, Fate
from arbitre.rulesets.eldritch.measures import TURNS_PER_DAY, turns, within
from arbitre.rulesets.eldritch.psionic_combat.afflictions import SurpriseOutcome
from arbitre.rulesets.eldritch.sheet import Psionic
from arbitre.rulesets.eldritch.states import STATE_RULES, Act, admit

HOLDING_RULES = ruleset.rule_ids("ability-gain", STATE_RULES)


def check_holds(sheet: Psionic, ability: Ability, play: Play) -> Class:
    """Refuse an ability that the sheet lacks, or is too badly hurt to use. Returns the character's class."""
    admit(sheet, Act.USE_ABILITY, play)
    if sheet.character_class is None or ability not in sheet.masteries:
        raise ruleset.forbids("eldritch.ability-gain", ability=ability)
    return sheet.character_class


class Effect(Result):
    """What one use of an ability does. What does not apply to the ability is null, false or 0."""

    success: bool = True
    """Whether it does what was hoped. Points are paid either way."""
    duration: Duration | None = None
    """How long it lasts, or how long the journey takes."""
    chance: int | None = None
    """The percent chance of a precognition, a mind bar, or telling a kind of magic."""
    difficulty: Difficulty | None = None
    """A precognition's difficulty."""
    unknowns_seen: int | None = None
    """The unknown factors that a precognition covers before the points run out."""
    cut_short: bool = False
    """Whether the points ran out during a precognition or a dimension walk."""
    identified: bool = False
    """Whether the kind of a magic is told, or a would-be possessor's jar or amulet is located."""
    height: float | None = None
    """The metres of height gained, or lost if negative."""
    damage: int = 0
    """The hit points that agitated flesh loses."""
    hit_points: int = 0
    """The hit points healed."""
    intelligence: int | None = None
    """The Intelligence that counts for a telepathic projection, if the sheet has scores."""
    can_cast: bool = False
    """Whether an astral body may cast spells, with `astralCasting`."""
    fate: Fate | None = None
    """How a dangerous journey ends."""
    fall_meters: int = 0
    """The fall after arriving too high."""
    days_lost: int = 0
    """The days lost to a psychic wind."""


@dataclass(slots=True)
class AbilityUse:
    """One use of an ability, with the steps that all abilities share: checking limits, paying and waiting."""

    asked: UseAbilityInput
    table: ClassTable
    reach: Reach
    points: PointTracker
    play: Play
    _: KW_ONLY
    paid: int = 0
    wait: Wait | None = None
    unpaid_walk: float | None = None
    turns_asleep: int = 0

    @property
    def mastery(self) -> int:
        """The ability's mastery."""
        return self.reach.mastery

    @property
    def turns(self) -> int:
        """The turns for which it is kept up."""
        return self.asked.turns or 1

    @property
    def pending(self) -> Wait | None:
        """The wait that is left on the sheet from this ability's last use."""
        return next((wait for wait in self.asked.sheet.waits if wait.ability is self.asked.ability), None)

    def explain(self, **values: object) -> None:
        """Cite the ability's own rule."""
        self.play.explain(self.asked.ability.rule, mastery=self.mastery, **values)

    def refusal(self, variant: str = "", **values: object) -> NotAllowed:
        """The error to raise, citing the ability's own rule."""
        return ruleset.forbids(self.asked.ability.rule, variant, mastery=self.mastery, **values)

    def at_most(self, asked: int | None, limit: int | None) -> int:
        """What is asked for, or the limit if nothing is. More is refused."""
        if asked is not None and limit is not None and asked > limit:
            raise self.refusal(limit=limit)
        return (limit or 0) if asked is None else asked

    def check_range(self, meters: float | None) -> None:
        """Refuse a subject beyond the range."""
        if meters and self.reach.meters is not None and not within(meters, self.reach.meters):
            raise self.refusal("range", limit=self.reach.meters, distance=meters)

    def check_recovered(self) -> None:
        """Refuse an ability that has not recovered from its last use."""
        if self.pending:
            raise self.refusal("waiting", days=-(-self.pending.turns // TURNS_PER_DAY))

    def use_daily_allowance(self, amount: int, allowance: int) -> None:
        """Take from what may be used in 24 hours, counted from the first use."""
        earlier = self.pending
        used = earlier.used if earlier else 0
        self.at_most(amount, max(0, allowance - used))
        self.wait = Wait(
            ability=self.asked.ability, turns=earlier.turns if earlier else TURNS_PER_DAY, used=used + amount
        )

    def must_wait(self, days: int) -> None:
        """Put the ability out of use for some days."""
        self.wait = Wait(ability=self.asked.ability, turns=days * TURNS_PER_DAY)

    def check_can_pay(self, cost: int) -> None:
        """Refuse what cannot be paid for."""
        if cost > self.points.total:
            raise ruleset.forbids("eldritch.point-spending", cost=cost, points=self.points.total)

    def pay(self, cost: int) -> None:
        """Pay, half from each pool."""
        self.check_can_pay(cost)
        self.paid += cost
        if cost:
            attack, defense = self.points.pay_ability(cost)
            self.play.explain("eldritch.point-spending", cost=cost, attack=attack, defense=defense)

    def listed_cost(self, count: int = 1) -> int:
        """What the class table charges for so many turns, or for one use."""
        cost = self.table.entries[self.asked.ability].cost
        return cost.points * (count if cost.per_turn else 1) if cost else 0

    def pay_for_turns(self) -> Duration:
        """Pay the class table's cost for the turns asked."""
        self.pay(self.listed_cost(self.turns))
        return turns(self.turns)

    def pay_as_described(self, cost: int) -> None:
        """Pay for hypnosis or rearrangement, which the cleric's table charges by the turn instead."""
        by_the_turn = self.listed_cost() and self.play.ruling(CLERIC_COSTS) == "list"
        checks.only(
            self.asked, by_the_turn, "to a cleric, under the ruling eldritch.cleric-costs: list", "turns"
        )
        if by_the_turn:
            self.pay_for_turns()
        else:
            self.pay(cost)

    def updated_sheet(self) -> Psionic:
        """The user's sheet after this use."""
        sheet = self.points.updated_sheet()
        if self.turns_asleep:
            sheet, _ = wear_off(sheet, self.turns_asleep, Activity.PSIONIC, self.play)
        if self.wait:
            others = [wait for wait in sheet.waits if wait.ability is not self.asked.ability]
            return sheet.changed(waits=(*others, self.wait))
        return sheet if self.unpaid_walk is None else sheet.changed(unpaid_walk=self.unpaid_walk)

    def arrive(self, arrival: Arrival, **more: Any) -> Effect:
        """End a dangerous journey."""
        if arrival.fate is Fate.DEAD:
            self.points.suffer(SurpriseOutcome.DEAD)
        return Effect(
            success=arrival.fate is Fate.SAFE,
            fate=arrival.fate,
            fall_meters=arrival.fall,
            days_lost=arrival.days,
            **more,
        )
