"""Spending Quality points. Those of Armurerie are spent in `strike`."""

from enum import auto
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Field, Input, Phrase, Play, Result, checks
from arbitre.rulesets.sixtheme.actor import Actor, refusal, require_distinct_names
from arbitre.rulesets.sixtheme.adventure.party_pool import PartyPool
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.characteristics import CON, DEX, Advantage, Characteristic
from arbitre.rulesets.sixtheme.characters.examples import BRIGAND, CIRCE
from arbitre.rulesets.sixtheme.characters.skills import ALCHEMY, TRAPS
from arbitre.rulesets.sixtheme.health.counters import HIT_POINTS, CounterKind
from arbitre.rulesets.sixtheme.health.healing import RECOVERY_RULES, use_recovery
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.health.wounds_and_shocks import HARM_RULES, lose, regain
from arbitre.rulesets.sixtheme.rolls.action_dice import Roll, skill_roll
from arbitre.rulesets.sixtheme.rolls.circumstances import (
    PLAIN_CONDITIONS,
    SKILL_EFFORT_RULES,
    Conditions,
    prepare,
)
from arbitre.rulesets.sixtheme.rolls.opposed import overcome
from arbitre.rulesets.sixtheme.sheet import Character, Quality
from arbitre.rulesets.sixtheme.turns.scene import Snare
from arbitre.rulesets.sixtheme.turns.ties import TIE_RULES, end_loans_of_the_fallen, together

MEAL_POINTS = 3
SNARE_PENALTY = 2


class Craft(Choice):
    """A kind of Quality point."""

    ARMORY = auto()
    COOKING = auto()
    TRAPS = auto()
    ALCHEMY = auto()
    COMFORT = auto()


class QualityUse(Choice):
    """Serve a meal, give a remedy, poison a foe, spring a trap, pool points, or trade them for gold."""

    MEAL = auto()
    REMEDY = auto()
    POISON = auto()
    TRAP = auto()
    SHARE = auto()
    SELL = auto()


# The rule of each use, and the crafts that allow it. When none is named, the first with enough points is meant.
USES = {
    QualityUse.MEAL: ("sixtheme.cooking", (Craft.COOKING, Craft.COMFORT)),
    QualityUse.REMEDY: ("sixtheme.alchemy-healing", (Craft.ALCHEMY,)),
    QualityUse.POISON: ("sixtheme.alchemy-damage", (Craft.ALCHEMY,)),
    QualityUse.TRAP: ("sixtheme.traps", (Craft.TRAPS,)),
    QualityUse.SHARE: ("sixtheme.quality-sharing", (Craft.ARMORY, Craft.ALCHEMY)),
    QualityUse.SELL: ("sixtheme.quality-to-gold", tuple(Craft)),
}
HOSTILE = (QualityUse.POISON, QualityUse.TRAP)
BOOKKEEPING = (QualityUse.SHARE, QualityUse.SELL)


class UseQualityInput(Input):
    """Quality points spent, pooled or sold."""

    character: Character
    """Whose points they are."""
    use: QualityUse
    """What is done with them."""
    craft: Craft | None = None
    """Their craft. Needed to share or to sell."""
    points: Annotated[int, Field(ge=1, le=20)] = 1
    """How many. A meal takes 1 for one character, and 2 for the cook and all the targets."""
    targets: Annotated[tuple[Character, ...], Field(max_length=12)] = ()
    """The foe, the ally or the guests. Without any, a meal or a remedy is for the character."""
    hampers: Annotated[tuple[Characteristic, ...], Field(max_length=20)] = ()
    """One characteristic for each point of a trap that gives -2 in place of damage."""
    destiny: bool = False
    """Whether the patient of a remedy spends a Destiny point in place of a recovery."""
    adventure_begun: bool = False
    """Whether the adventure is under way, which forbids selling."""
    party_quality: Quality = Quality()
    """The party's pool, drawn on when the character's own points run out."""
    conditions: Conditions = PLAIN_CONDITIONS
    """What is added to the Artisanat roll of a poison or a trap."""

    @model_validator(mode="after")
    def _fits_the_use(self) -> Self:
        require_distinct_names("targets", (self.character, *self.targets))
        use, targets = self.use, len(self.targets)
        feast = use is QualityUse.MEAL and self.points > 1
        checks.required(self, use in BOOKKEEPING, f"to {use}", "craft")
        checks.only(self, use not in BOOKKEEPING, "to MEAL, REMEDY, POISON and TRAP", "targets")
        checks.required(self, use in HOSTILE, f"for {use}", "targets")
        if targets > 1 and not feast:
            raise BadInput("targets", f"{use} has one")
        if len(self.hampers) > self.points * (use is QualityUse.TRAP):
            raise BadInput("hampers", "has one entry at most for each point of a TRAP")
        checks.only(self, use is QualityUse.REMEDY, "to REMEDY", "destiny")
        checks.only(self, use in HOSTILE, "to the roll of a POISON or a TRAP", "conditions")
        return self


class UseQualityResult(Result):
    """What the points did."""

    success: bool
    """False when a foe resisted."""
    amount: int
    """The damage dealt, the hit points regained by all, or the points pooled or sold."""
    character: Character
    """The character."""
    targets: tuple[Character, ...]
    """The targets."""
    party_quality: Quality
    """The party's pool."""


def _spend(actor: Actor, pool: PartyPool, order: UseQualityInput) -> Craft:
    rule, crafts = USES[order.use]
    stocked = (craft for craft in crafts if getattr(actor.sheet.quality, craft.lower()) >= order.points)
    craft = order.craft or next(stocked, crafts[0])
    if craft not in crafts:
        raise refusal(rule, Phrase("wrong-craft", craft=craft))
    if order.use is QualityUse.SELL and order.adventure_begun:
        raise ruleset.forbids("sixtheme.quality-to-gold")
    if order.use is QualityUse.MEAL and order.points > 2:
        raise ruleset.forbids("sixtheme.cooking")
    source = PartyPool() if order.use in BOOKKEEPING or craft is not Craft.ALCHEMY else pool
    if not source.holds(actor, craft.lower(), order.points):
        raise refusal(rule, Phrase("short-of-quality", who=actor.name, craft=craft))
    source.spend(actor, craft.lower(), order.points)
    return craft


def _serve(guests: list[Actor], craft: Craft) -> int:
    healed = 0
    for guest in guests:
        hit_points, energy = (regain(guest, kind, MEAL_POINTS) for kind in CounterKind)
        guest.tell("sixtheme.cooking", hit_points=hit_points, energy=energy)
        if craft is Craft.COOKING:
            guest.set_fields(starving=False, days_starving=0)
        healed += hit_points
    return healed


def _hamper(foe: Actor, characteristics: tuple[Characteristic, ...]) -> None:
    hindrance = foe.sheet.scene.this_turn
    penalties = {snare.characteristic: snare.penalty for snare in hindrance.snares}
    for characteristic in dict.fromkeys(characteristics):
        penalty = SNARE_PENALTY * characteristics.count(characteristic)
        penalties[characteristic] = min(1000, penalties.get(characteristic, 0) + penalty)
        foe.tell("sixtheme.traps", characteristic=characteristic, penalty=penalty)
    snares = tuple(Snare(characteristic=name, penalty=penalty) for name, penalty in penalties.items())
    foe.set_scene(this_turn=hindrance.changed(snares=snares))


def _poison_or_trap(actor: Actor, foe: Actor, order: UseQualityInput) -> tuple[bool, int]:
    skill, save = (ALCHEMY, CON) if order.use is QualityUse.POISON else (TRAPS, DEX)
    won = overcome(
        actor, prepare(actor, skill_roll(actor, skill), order.conditions), foe, Roll(Advantage.SAVE, save)
    ).won
    damage = actor.play.sum(order.points - len(order.hampers), 6, "damage") if won else 0
    foe.note(USES[order.use][0], Phrase("preparation", works=won, damage=damage))
    lose(foe, HIT_POINTS, damage)
    if won:
        _hamper(foe, order.hampers)
    return won, damage


@ruleset.operation(
    rules=ruleset.rule_ids(
        SKILL_EFFORT_RULES,
        HARM_RULES,
        RECOVERY_RULES,
        TIE_RULES,
        "opposed-check ranged-attack",
        (rule for rule, _ in USES.values()),
    ),
    example=UseQualityInput(character=CIRCE, use=QualityUse.POISON, points=2, targets=(BRIGAND,)),
)
def use_quality(order: UseQualityInput, play: Play) -> UseQualityResult:
    """Cook, heal, poison or trap with Quality points, or pool or sell them.

    A poison or a trap draws Artisanat, the foe's Save, the damage and a wound's Save. A remedy draws its dice.
    """
    actor, *targets = together((order.character, *order.targets), play)
    pool, points = PartyPool(order.party_quality), order.points
    actor.must(Deed.ACT)
    for target in targets:
        target.must(Deed.ACT if order.use is QualityUse.MEAL else Deed.ENDURE)
    craft = _spend(actor, pool, order)
    success, amount, target = True, points, (targets or [actor])[0]
    if order.use in HOSTILE:
        success, amount = _poison_or_trap(actor, target, order)
    elif order.use is QualityUse.MEAL:
        amount = _serve([actor, *targets] if points > 1 else [target], craft)
    elif order.use is QualityUse.REMEDY:
        use_recovery(target, HIT_POINTS, order.destiny)
        amount = regain(target, HIT_POINTS, play.sum(points, 6, "healing"))
        target.tell("sixtheme.alchemy-healing", dice=points, regained=amount)
    elif order.use is QualityUse.SELL:
        actor.change(gold=actor.sheet.gold + points)
        actor.tell("sixtheme.quality-to-gold", points=points)
    else:
        pooled = min(1000, getattr(pool.quality, craft.lower()) + points)
        pool.quality = pool.quality.changed(**{craft.lower(): pooled})
        actor.tell("sixtheme.quality-sharing", points=points, craft=craft)
    play.conclude("use-quality", who=actor.name, points=points, use=order.use, success=success)
    end_loans_of_the_fallen(actor.company)
    return UseQualityResult(
        success=success,
        amount=amount,
        character=actor.sheet,
        targets=tuple(t.sheet for t in targets),
        party_quality=pool.quality,
    )
