"""Attacks between two sheets: a strike, a round of wrestling, and the coup de grâce."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Name, Play, Result
from arbitre.rulesets.sixtheme.abilities import CHA, HIT_POINTS, Difficulty
from arbitre.rulesets.sixtheme.actor import Actor, tell_apart
from arbitre.rulesets.sixtheme.blows import PLAIN_BLOW, PLAIN_GUARD, Aim, Blow, Guard, Twist
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.defense import fixed_difficulty
from arbitre.rulesets.sixtheme.efforts import oppose, prepare, support
from arbitre.rulesets.sixtheme.exchange import (
    EXCHANGE_RULES,
    WOUNDING_RULES,
    Reserve,
    Setting,
    land,
    roll_damage,
    rouse,
    soak,
    swing,
    wound,
)
from arbitre.rulesets.sixtheme.feats.effects import Knack, Tag
from arbitre.rulesets.sixtheme.feats.roster import rules_giving
from arbitre.rulesets.sixtheme.injuries import HARM_RULES, fell, injure, lose
from arbitre.rulesets.sixtheme.offense import OFFENSE_RULES, Assault, attack_roll, commit
from arbitre.rulesets.sixtheme.pools import saves
from arbitre.rulesets.sixtheme.samples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.sheet import Body, Character, Quality
from arbitre.rulesets.sixtheme.weapons import arm_for

GRAPPLE = Blow(aim=Aim.GRAPPLE)


class Supporter(Input):
    """An attack that only prepares the way for the reference attack."""

    character: Character | None = None
    """Who makes it. Absent: the attacker, who has several attacks."""
    blow: Blow = PLAIN_BLOW
    """The attack."""

    @model_validator(mode="after")
    def _only_feints(self) -> Self:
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
        tell_apart("defender", (self.attacker, self.defender, *others))
        if self.unaware_difficulty is not None and self.guard != Guard(brace=self.guard.brace):
            raise BadInput("guard", "an unaware target rolls no Defence")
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


def catch_off_guard(actor: Actor) -> None:
    """Surprise a character, who will not act this turn."""
    if not (actor.sheet.scene.asleep and actor.uses(Knack.LIGHT_SLEEP)):
        actor.tell("sixtheme.surprise")
        actor.mark_scene(surprised=True, off_guard=True)


@ruleset.operation(
    rules=[
        *EXCHANGE_RULES,
        *cited("sustained-attack support-bonus"),
        *rules_giving(Knack.IGNORE_SUPPORT_DAMAGE, Knack.LIGHT_SLEEP, Knack.HEAVY_SLEEP),
    ],
    example=StrikeInput(attacker=ACHILLE, defender=BRIGAND),
)
def strike(attack: StrikeInput, play: Play) -> StrikeResult:
    """Make one attack from a sheet on another, and return both.

    Draws each supporter's costs and Attack; the attacker's energy for the opening, a knockout and being
    prone; the defender's for being prone; the Attack and the Defence, with the energy and rerolls of ties;
    the damage; the energy of Perce armure; a wound's Save; a knockout's Save; and a wager's own damage.
    """
    attacker, defender = Actor(attack.attacker, play), Actor(attack.defender, play)
    supporters = [
        Actor(other.character, play) if other.character else attacker for other in attack.supporters
    ]
    for actor in (attacker, *supporters):
        actor.must_be_ready()
    defender.must_live()
    if attack.surprise:
        catch_off_guard(defender)
    backing = 0
    for actor, supporter in zip(supporters, attack.supporters, strict=True):
        backing += support(actor, commit(actor, supporter.blow, defender).roll)
    reserve = Reserve(attack.party_quality)
    difficulty = fixed_difficulty(defender, attack.unaware_difficulty)
    swung = swing(attacker, defender, attack.blow, Setting(attack.guard, backing, difficulty, reserve))
    land(swung)
    rouse(defender)
    play.conclude(
        "strike",
        who=attacker.name,
        foe=defender.name,
        hit=swung.hit,
        critical=swung.tier,
        damage=swung.damage,
    )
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
        party_quality=reserve.quality,
    )


class WrestleInput(Input):
    """A later turn of a grapple that `strike` began."""

    first: Character
    """One wrestler."""
    second: Character
    """The other, who wins a tie between non-player characters."""
    first_breaks_off: bool = False
    """Whether the first, on winning, ends the grapple rather than deal damage."""
    second_breaks_off: bool = False
    """The same for the second."""

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        tell_apart("second", (self.first, self.second))
        return self


class WrestleResult(Result):
    """Who won the turn, and both wrestlers afterwards."""

    first_wins: bool
    """Whether the first won."""
    damage: int
    """The damage dealt to the loser."""
    ended: bool
    """Whether the grapple is over."""
    first: Character
    """The first wrestler."""
    second: Character
    """The second wrestler."""


def _locked(character: Character, other: Character) -> Character:
    return character.changed(scene=character.scene.changed(grappling=other.name))


def _hold(actor: Actor, foe: Actor) -> Assault:
    arm = arm_for(actor, GRAPPLE)
    roll = attack_roll(actor, arm, GRAPPLE, foe)
    actor.mark_scene(numb_wrist=0)
    return Assault(arm, prepare(actor, roll._replace(tags=(*roll.tags, Tag.GRAPPLE))))


@ruleset.operation(
    rules=[*OFFENSE_RULES, *HARM_RULES, *cited("grapple-round opposed-check")],
    example=WrestleInput(first=_locked(ACHILLE, BRIGAND), second=_locked(BRIGAND, ACHILLE)),
)
def wrestle(bout: WrestleInput, play: Play) -> WrestleResult:
    """Play one turn of a grapple.

    Draws the first's unarmed Attack and the second's, then the winner's damage and a wound's Save.
    """
    first, second = Actor(bout.first, play), Actor(bout.second, play)
    for actor, foe in ((first, second), (second, first)):
        actor.must_be_able()
        if not foe.answers_to(actor.sheet.scene.grappling):
            raise actor.forbidden("sixtheme.grapple-round", foe=foe.name)
    ours, theirs = _hold(first, second), _hold(second, first)
    first_wins = oppose(first, ours.roll, second, theirs.roll).won
    winner, loser = (first, second) if first_wins else (second, first)
    breaks_off = bout.first_breaks_off if first_wins else bout.second_breaks_off
    winner.tell("sixtheme.grapple-round", breaks_off=breaks_off)
    damage = 0 if breaks_off else soak(loser, roll_damage(winner, loser, ours if first_wins else theirs), [])
    lose(loser, HIT_POINTS, damage)
    ended = breaks_off or loser.sheet.out_of_action
    if ended:
        first.mark_scene(grappling=None)
        second.mark_scene(grappling=None)
    play.conclude("wrestle", who=winner.name, breaks_off=breaks_off, damage=damage)
    return WrestleResult(
        first_wins=first_wins, damage=damage, ended=ended, first=first.sheet, second=second.sheet
    )


class CoupDeGraceInput(Input):
    """A killing blow on a helpless victim."""

    killer: Character
    """Who strikes."""
    victim: Character
    """Someone unconscious, asleep or chained."""
    chained: bool = False
    """Whether the victim is chained."""
    unhindered: bool = False
    """Whether the killer is under no pressure, with no one to stop the blow."""
    weapon: Name | None = None
    """The weapon's name or item. Absent: the first at hand."""


class CoupDeGraceResult(Result):
    """What became of the victim."""

    killed: bool
    """Whether the victim died."""
    damage: int | None
    """The damage, which is the Save's difficulty. Null when nothing is rolled."""
    killer: Character
    """The killer."""
    victim: Character
    """The victim."""


@ruleset.operation(
    rules=[*OFFENSE_RULES, *WOUNDING_RULES, *cited("coup-de-grace")],
    example=CoupDeGraceInput(killer=BRIGAND, victim=ACHILLE, chained=True),
)
def coup_de_grace(deed: CoupDeGraceInput, play: Play) -> CoupDeGraceResult:
    """Finish off an unconscious or chained victim.

    Draws the damage, then the victim's Charisma Save. An unhindered killer draws nothing.
    """
    killer, victim = Actor(deed.killer, play), Actor(deed.victim, play)
    killer.must_be_ready()
    victim.must_live()
    sleeping = victim.sheet.scene.asleep and not victim.traits.grant(Knack.LIGHT_SLEEP)
    if not (deed.chained or sleeping or victim.sheet.out_of_action):
        raise victim.forbidden("sixtheme.coup-de-grace")
    damage = None
    if not deed.unhindered:
        blow = Blow(weapon=deed.weapon)
        damage = wound(killer, victim, commit(killer, blow, victim), blow, Setting())
    survives = damage is not None and saves(victim, CHA, damage)
    victim.tell("sixtheme.coup-de-grace", survives=survives)
    if survives:
        injure(victim, HIT_POINTS, save=False)
    else:
        fell(victim, Body.DEAD)
    killed = victim.sheet.body is Body.DEAD
    play.conclude("coup-de-grace", who=victim.name, killed=killed)
    return CoupDeGraceResult(killed=killed, damage=damage, killer=killer.sheet, victim=victim.sheet)
