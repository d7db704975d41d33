"""The operation that casts a bolt at one or more targets."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Play, Result
from arbitre.rulesets.sixtheme.actor import require_distinct_names
from arbitre.rulesets.sixtheme.adventure.party_pool import PartyPool
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Difficulty, Modifier, Points
from arbitre.rulesets.sixtheme.characters.examples import BRIGAND, CIRCE
from arbitre.rulesets.sixtheme.combat.blows import PLAIN_GUARD, BlowContext, Guard, check_unaware
from arbitre.rulesets.sixtheme.combat.critical_hits import Twists
from arbitre.rulesets.sixtheme.combat.exchange import land
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.magic.bolts import BOLT_RULES, Bolt, Casting, EnergyDice, Share, cast
from arbitre.rulesets.sixtheme.rolls.circumstances import PLAIN_CONDITIONS, Conditions
from arbitre.rulesets.sixtheme.sheet import Character, Quality
from arbitre.rulesets.sixtheme.turns.ties import end_loans_of_the_fallen, together


class BoltTarget(Input):
    """Someone in sight of the caster."""

    character: Character
    """Its sheet."""
    dice: Annotated[int, Field(ge=1, le=20)] | None = None
    """Its damage dice. Absent for all: even shares, up to one die for each Mystique level."""
    bonus: Modifier | None = None
    """Its share of the flat bonus of Arme mystique. Absent for all: even shares."""
    guard: Guard = PLAIN_GUARD
    """What is added to its Defence or Save."""
    unaware_difficulty: Difficulty | None = None
    """The difficulty that replaces its Defence against Arme mystique when it is unaware, usually 10."""

    @model_validator(mode="after")
    def _only_resists(self) -> Self:
        if self.guard.stakes:
            raise BadInput("guard", "stakes are not used against a mystic attack")
        check_unaware(self.guard, self.unaware_difficulty)
        return self

    @property
    def meets_a_shot(self) -> bool:
        numbers = self.bonus, self.unaware_difficulty, self.guard.characteristic
        return self.guard.from_behind or self.guard.brace or any(given is not None for given in numbers)


class MysticAttackInput(Input):
    """Arme mystique or Frappe mentale."""

    caster: Character
    """Who attacks."""
    bolt: Bolt
    """The feat used."""
    energy_dice: EnergyDice = 1
    """The D6 of energy spent."""
    targets: Annotated[tuple[BoltTarget, ...], Field(min_length=1, max_length=10)]
    """Those attacked."""
    engaged: bool = False
    """Whether the caster of Arme mystique is in melee."""
    conditions: Conditions = PLAIN_CONDITIONS
    """What is added to the Attack."""
    distance: Points | None = None
    """The steps to the farthest target of Arme mystique, for À bout portant. Absent: close only in melee."""
    pierce_armor: bool = False
    """Whether Perce armure is used, and paid for, on each target that Arme mystique hits in worn armour."""
    devastating: bool = False
    """Whether Attaque dévastatrice is used. Its dice are shared evenly among the targets."""
    rage: bool = False
    """Whether a Rage point of Dos au mur is spent. Its die is shared in the same way."""
    criticals: Twists = ()
    """The referee's choice for a critical hit of Arme mystique: the first of these that the margin allows."""
    party_quality: Quality = Quality()
    """The party's pool, for a target that braces and has no Quality of its own."""

    @model_validator(mode="after")
    def _shares_alike(self) -> Self:
        require_distinct_names("targets", (self.caster, *(target.character for target in self.targets)))
        for field in ("dice", "bonus"):
            if len({getattr(target, field) is None for target in self.targets}) > 1:
                raise BadInput("targets", f"give {field} for every target or for none")
        if self.bolt is Bolt.FRAPPE_MENTALE and (
            self.engaged
            or self.pierce_armor
            or self.criticals
            or self.distance is not None
            or any(target.meets_a_shot for target in self.targets)
        ):
            raise BadInput(
                "bolt", "FRAPPE_MENTALE is not a shot: it has no bonus, and meets a plain Wisdom Save"
            )
        return self


class Struck(Result):
    """What a mystic attack did to one target."""

    hit: bool
    """Whether it landed."""
    margin: int
    """The Attack less the Defence or the Save."""
    damage: int
    """Hit points lost after protection, or energy lost."""
    character: Character
    """The target."""


class MysticAttackResult(Result):
    """What a mystic attack did."""

    hits: int
    """How many targets it struck."""
    damage: int
    """The damage to all of them."""
    energy_spent: int
    """The energy that it cost."""
    caster: Character
    """The caster."""
    targets: tuple[Struck, ...]
    """Each target, in the order given."""
    party_quality: Quality
    """The party's pool."""


@ruleset.operation(
    rules=BOLT_RULES,
    example=MysticAttackInput(
        caster=CIRCE, bolt=Bolt.ARME_MYSTIQUE, targets=(BoltTarget(character=BRIGAND),)
    ),
)
def mystic_attack(spell: MysticAttackInput, play: Play) -> MysticAttackResult:
    """Attack one or more targets with Arme mystique or Frappe mentale.

    Draws the energy, the Attack, then each target's Defence or Save, its damage and the energy of Perce
    armure, then the Saves of injuries.
    """
    caster, *targets = together((spell.caster, *(aimed.character for aimed in spell.targets)), play)
    caster.must(Deed.TAKE_ACTION)
    pool, shares = PartyPool(spell.party_quality), []
    for target, aimed in zip(targets, spell.targets, strict=True):
        target.must(Deed.ENDURE)
        context = BlowContext(aimed.guard, difficulty=aimed.unaware_difficulty, pool=pool)
        shares.append(Share(target, aimed.dice, aimed.bonus, context))
    casting = Casting(
        spell.bolt,
        spell.energy_dice,
        engaged=spell.engaged,
        conditions=spell.conditions,
        distance=spell.distance,
        pierce_armor=spell.pierce_armor,
        devastating=spell.devastating,
        rage=spell.rage,
        criticals=spell.criticals,
    )
    swings = cast(caster, casting, shares)
    for swung in swings:
        land(swung)
    hits, damage = sum(swung.hit for swung in swings), sum(swung.damage for swung in swings)
    play.conclude("mystic-attack", who=caster.name, feat=Feat(spell.bolt), hits=hits, damage=damage)
    end_loans_of_the_fallen(caster.company)
    return MysticAttackResult(
        hits=hits,
        damage=damage,
        energy_spent=caster.energy_spent,
        caster=caster.sheet,
        targets=tuple(
            Struck(hit=s.hit, margin=s.margin, damage=s.damage, character=s.defender.sheet) for s in swings
        ),
        party_quality=pool.quality,
    )
