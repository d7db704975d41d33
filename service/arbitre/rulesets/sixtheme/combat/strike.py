"""One attack from a sheet on another, perhaps sustained by others."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Play, Result
from arbitre.rulesets.sixtheme.actor import Actor, require_distinct_names
from arbitre.rulesets.sixtheme.adventure.party_pool import PartyPool
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.bounds import Difficulty
from arbitre.rulesets.sixtheme.characters.examples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.combat.attack_roll import pay_for_blow
from arbitre.rulesets.sixtheme.combat.blows import (
    PLAIN_BLOW,
    PLAIN_GUARD,
    Aim,
    Blow,
    BlowContext,
    Guard,
    check_unaware,
)
from arbitre.rulesets.sixtheme.combat.critical_hits import Twist
from arbitre.rulesets.sixtheme.combat.exchange import EXCHANGE_RULES, Swing, land, swing
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Knack
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.rolls.support import support
from arbitre.rulesets.sixtheme.sheet import Character, Quality
from arbitre.rulesets.sixtheme.turns.surprise import catch_off_guard
from arbitre.rulesets.sixtheme.turns.ties import end_loans_of_the_fallen, meet, together


class Supporter(Input):
    """An attack that only prepares the way for the reference attack."""

    character: Character | None = None
    """Who makes it. Absent: the attacker, who has several attacks."""
    blow: Blow = PLAIN_BLOW
    """The attack."""

    @model_validator(mode="after")
    def _has_no_effect(self) -> Self:
        if self.blow.aim is not Aim.WOUND or self.blow.adds_to_damage or self.blow.stakes:
            raise BadInput("blow", "a supporting attack has no effect of its own")
        return self


class StrikeInput(Input):
    """One attack from one sheet on another."""

    attacker: Character
    """Who attacks."""
    defender: Character
    """Who is attacked."""
    blow: Blow = PLAIN_BLOW
    """The attack."""
    guard: Guard = PLAIN_GUARD
    """The defence."""
    surprise: bool = False
    """Whether this attack opens the fight by surprise."""
    unaware_difficulty: Difficulty | None = None
    """The difficulty that replaces the Defence of an unaware target, usually 10. A sleeper's is 10."""
    supporters: Annotated[tuple[Supporter, ...], Field(max_length=8)] = ()
    """The other attacks of a sustained attack."""
    party_quality: Quality = Quality()
    """The party's pool, used when a character has no Quality of its own."""

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        others = (supporter.character for supporter in self.supporters if supporter.character)
        require_distinct_names("defender", (self.attacker, self.defender, *others))
        check_unaware(self.guard, self.unaware_difficulty)
        return self


class StrikeResult(Result):
    """How the attack went, and everyone afterwards."""

    hit: bool
    """Whether it landed."""
    margin: int
    """The Attack less the Defence or the difficulty."""
    critical: bool
    """Whether it was a critical hit."""
    critical_tier: int
    """1 for a margin of 6, 2 for 9, 3 for 12, and so on; 0 otherwise."""
    twist: Twist | None
    """The critical effect applied."""
    support: int
    """The sum of the support modifiers."""
    damage: int
    """The damage after protection."""
    attacker: Character
    """The attacker."""
    defender: Character
    """The defender."""
    supporters: tuple[Character, ...]
    """The supporters who have a sheet of their own."""
    party_quality: Quality
    """The party's pool."""


@ruleset.operation(
    rules=ruleset.rule_ids(
        EXCHANGE_RULES,
        "sustained-attack support-bonus",
        rules_giving(Knack.IGNORE_SUPPORT_DAMAGE, Knack.LIGHT_SLEEP, Knack.HEAVY_SLEEP),
    ),
    example=StrikeInput(attacker=ACHILLE, defender=BRIGAND),
)
def strike(attack: StrikeInput, play: Play) -> StrikeResult:
    """Make one attack from a sheet on another, and return both.

    Draws each supporter's costs and Attack; the attacker's energy for the opening, a knockout and being
    prone; the defender's for being prone; the Attack and the Defence, with the energy and rerolls of ties;
    the damage; the energy of Perce armure; a wound's Save; and a knockout's Save. On a miss, it draws a wager's
    damage to the attacker.
    """
    attacker, defender = together((attack.attacker, attack.defender), play)
    supporters = [
        meet(attacker, Actor(other.character, play)) if other.character else attacker
        for other in attack.supporters
    ]
    for actor in (attacker, *supporters):
        actor.must(Deed.TAKE_ACTION)
    defender.must(Deed.ENDURE)
    if attack.surprise:
        catch_off_guard(defender)
    backing, pool = 0, PartyPool(attack.party_quality)
    for actor, supporter in zip(supporters, attack.supporters, strict=True):
        if actor.can(Deed.TAKE_ACTION):  # the cost of one attack may keep the attacker from the next
            backing += support(actor, pay_for_blow(actor, supporter.blow, defender).roll)
    if attacker.can(Deed.TAKE_ACTION):
        context = BlowContext(attack.guard, backing, attack.unaware_difficulty, pool)
        swung = swing(attacker, defender, attack.blow, context)
        land(swung)
    else:
        attacker.tell("sixtheme.sustained-attack", "abandoned")
        swung = Swing(attacker, defender, hit=False, margin=0)
    play.conclude(
        "strike",
        who=attacker.name,
        foe=defender.name,
        hit=swung.hit,
        critical=swung.tier,
        damage=swung.damage,
    )
    end_loans_of_the_fallen(attacker.company)
    return StrikeResult(
        hit=swung.hit,
        margin=swung.margin,
        critical=swung.tier > 0,
        critical_tier=swung.tier,
        twist=swung.twist,
        support=backing,
        damage=swung.damage,
        attacker=attacker.sheet,
        defender=defender.sheet,
        supporters=tuple(actor.sheet for actor in supporters if actor is not attacker),
        party_quality=pool.quality,
    )
