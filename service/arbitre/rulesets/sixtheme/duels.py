"""A whole fight between two sheets, each following a fixed plan."""

from collections.abc import Hashable, Iterator
from enum import auto
from functools import lru_cache
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Choice, Field, Input, Name, Play, Result
from arbitre.rulesets.sixtheme.abilities import ENERGY, HIT_POINTS, TOP_LEVEL, Points
from arbitre.rulesets.sixtheme.actor import Actor, Memory, tell_apart
from arbitre.rulesets.sixtheme.blows import Blow, Means, Opening, Twists
from arbitre.rulesets.sixtheme.bolts import BOLT_RULES, Bolt, Casting, EnergyDice, Share, cast
from arbitre.rulesets.sixtheme.book import cited, ruleset
from arbitre.rulesets.sixtheme.drills import spar
from arbitre.rulesets.sixtheme.efforts import PLAIN
from arbitre.rulesets.sixtheme.exchange import EXCHANGE_RULES, Swing, land
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.feats.names import Feat
from arbitre.rulesets.sixtheme.feats.roster import feat_giving
from arbitre.rulesets.sixtheme.fighting import catch_off_guard
from arbitre.rulesets.sixtheme.gear import HEAVY, LOADED_WEAPONS, Kind, item_key
from arbitre.rulesets.sixtheme.maneuvers import grip_to_parry, grip_two_handed, reload, stand_up
from arbitre.rulesets.sixtheme.offense import opening_terms, rage_left
from arbitre.rulesets.sixtheme.samples import ACHILLE, BRIGAND
from arbitre.rulesets.sixtheme.scene import Stance
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns import INITIATIVE_RULES, control_mount, open_turn, roll_initiative, study
from arbitre.rulesets.sixtheme.weapons import (
    OFF_HAND,
    Arm,
    arm_for,
    carried,
    check_hands,
    has_one_shot_in_melee,
    is_unwieldy,
    most_shots,
    reaches,
    second_weapon,
    suits_off_hand,
)

WORK_PER_BOLT = 80
_blow = lru_cache(maxsize=256)(Blow)


class Side(Choice):
    """One of the two duellists."""

    FIRST = auto()
    SECOND = auto()


class Tactics(Input):
    """What a duellist does every turn. Rage is spent when there is some, and energy only while any is left."""

    weapon: Name | None = None
    """The main weapon. Absent: the first that fits the distance."""
    unarmed: bool = False
    """Whether it fights with its fists."""
    off_hand: bool = False
    """Whether it also attacks with a second weapon, or with its shield if it has Coup de bouclier."""
    rapid_shot: bool = False
    """Whether it shoots as often as Tir rapide allows."""
    stance: Stance | None = None
    """The die that it moves between Attack and Defence."""
    devastating: bool = False
    """Whether it uses Attaque dévastatrice."""
    pierce_armor: bool = False
    """Whether it uses Perce armure."""
    study: bool = False
    """Whether it uses Connaître son ennemi."""
    two_handed: bool = False
    """Whether it grips a bastard sword with both hands."""
    parrying_dagger: bool = False
    """Whether it parries with a main gauche."""
    bolt: Bolt | None = None
    """The mystic attack that it makes in place of a blow."""
    bolt_dice: EnergyDice = 1
    """The D6 of energy that it spends on each."""


class DuelInput(Input):
    """Two characters who fight until one is out."""

    first: Character
    """One duellist."""
    second: Character
    """The other."""
    first_tactics: Tactics = Tactics()
    """The first's plan."""
    second_tactics: Tactics = Tactics()
    """The second's plan."""
    distance: Points = 0
    """The steps between them, for an exchange of shots. 0 is melee. No one moves."""
    surprised: Side | None = None
    """Who is surprised in the first turn."""
    criticals: Twists = ()
    """The referee's choice for every critical hit: the first of these that the margin allows."""
    yields_at_zero: bool = False
    """Whether a duellist yields at 0 hit points, rather than fight on until a wound or a shock tells."""
    max_turns: Annotated[int, Field(ge=1, le=50)] = 30
    """The turns after which the fight is a draw."""

    @model_validator(mode="after")
    def _can_be_fought(self) -> Self:
        tell_apart("second", (self.first, self.second))
        for field, tactics in (("firstTactics", self.first_tactics), ("secondTactics", self.second_tactics)):
            if tactics.unarmed and tactics.weapon:
                raise BadInput(field, "fights either unarmed or with a weapon")
            if tactics.bolt is None and tactics.bolt_dice > 1:
                raise BadInput(field, "boltDice goes with bolt")
            if tactics.two_handed and (tactics.off_hand or tactics.parrying_dagger):
                raise BadInput(field, "twoHanded leaves no hand for offHand or parryingDagger")
        return self


class DuelResult(Result):
    """How the duel ended."""

    winner: Side | None
    """Who was left standing. Null when both fell, or when the turns ran out."""
    turns: int
    """The turns fought."""
    first: Character
    """The first duellist."""
    second: Character
    """The second duellist."""


class Duellist:
    """A character with its plan and its foe."""

    def __init__(self, actor: Actor, foe: Actor, tactics: Tactics, fight: DuelInput) -> None:
        self.actor, self.foe, self.tactics, self.fight = actor, foe, tactics, fight
        self.blows: dict[Hashable, tuple[Blow, Arm]] = actor.play.once(f"blows of {actor.name}", dict)

    @property
    def is_out(self) -> bool:
        actor = self.actor
        return actor.state.out_of_action or (self.fight.yields_at_zero and not actor.points[HIT_POINTS])

    def get_ready(self) -> None:
        """Refuse a plan that the sheet cannot follow, then pay for the grips and the study."""
        actor, tactics = self.actor, self.tactics
        actor.must_be_able()
        if tactics.weapon:
            carried(actor, tactics.weapon, Kind.WEAPON)
        if tactics.pierce_armor:
            actor.require(Knack.PIERCE_ARMOR)
        if tactics.devastating:
            actor.require(Knack.DEVASTATE)
        if tactics.rapid_shot and not actor.traits.boost(Stat.EXTRA_SHOTS):
            raise actor.lacks(feat_giving(Stat.EXTRA_SHOTS))
        if tactics.bolt and not actor.traits.copies(Feat(tactics.bolt)):
            raise actor.lacks(Feat(tactics.bolt))
        main = self._declare(Opening.ACTION)[1]
        actor.main_weapon = main.gear.keys if main.gear else ()
        if not tactics.bolt:
            check_hands(actor, main, Opening.ACTION)
        if (
            main.heft == HEAVY
            and (tactics.off_hand or tactics.parrying_dagger)
            and not actor.uses(Knack.ONE_HANDED_HEAVY)
        ):
            raise actor.forbidden("sixtheme.weapon-categories", "hands")
        if tactics.off_hand:
            check_hands(actor, self._declare(Opening.OFF_HAND)[1], Opening.OFF_HAND)
        if tactics.two_handed:
            grip_two_handed(actor)
        if tactics.parrying_dagger:
            grip_to_parry(actor)
        if tactics.study:
            study(actor, self.foe)

    def _declare(self, opening: Opening, salvo: int = 1) -> tuple[Blow, Arm]:
        actor = self.actor
        pierces = self.tactics.pierce_armor and bool(actor.points[ENERGY] > 0)
        rages = actor.traits.grant(Knack.RAGE) is not None and rage_left(actor) > 0
        key = opening, salvo, pierces, rages
        moment = actor.traits, actor.state.scene.two_handed, key
        if moment not in self.blows:
            self.blows[moment] = self._plan(*key)
        return self.blows[moment]

    def _plan(self, opening: Opening, salvo: int, pierces: bool, rages: bool) -> tuple[Blow, Arm]:
        tactics, traits, distance = self.tactics, self.actor.traits, self.fight.distance
        off_hand = opening in OFF_HAND
        means = Means.UNARMED if tactics.unarmed else None
        if off_hand and traits.shield and traits.boost(Stat.SHIELD_GRADE):
            means = Means.SHIELD
        weapon = None
        if tactics.weapon and means is None:
            main = next((gear for gear in traits.weapons if item_key(tactics.weapon) in gear.keys), None)
            held = second_weapon(traits.weapons, main) if main and off_hand else main
            weapon = held.label if held else None
        arm = arm_for(self.actor, _blow(means=means, weapon=weapon, opening=opening, distance=distance))
        blow = _blow(
            means=means,
            weapon=weapon,
            opening=opening,
            salvo=salvo,
            distance=distance,
            engaged=arm.shoots and not distance,
            devastating=tactics.devastating,
            pierce_armor=pierces,
            rage=rages,
            criticals=self.fight.criticals,
        )
        return blow, arm

    def _has_a_hand_for(self, second: Arm) -> bool:
        actor, main = self.actor, self._declare(Opening.ACTION)[1]
        heavy = HEAVY in (main.heft, second.heft)
        return suits_off_hand(actor, second) and not (
            heavy and not actor.traits.grant(Knack.ONE_HANDED_HEAVY)
        )

    def _attacks(self, opening: Opening) -> Iterator[Swing]:
        actor = self.actor
        blow, arm = self._declare(opening)
        if not reaches(arm, blow.distance):
            return
        if opening in OFF_HAND and not self._has_a_hand_for(arm):
            return
        if arm.gear and is_unwieldy(actor, arm):
            actor.put_away(arm.gear)
            yield from self._attacks(opening)
            return
        if arm.gear and arm.item in LOADED_WEAPONS and not arm.gear.left:
            if opening in OFF_HAND:
                return
            if blow.distance or actor.uses(Knack.SHOOT_IN_MELEE):
                reload(actor, arm.gear, PLAIN, *opening_terms(actor, opening))
            else:
                actor.put_away(arm.gear)
                yield from self._attacks(opening)
            return
        salvo, last_shot = 1, blow.engaged and has_one_shot_in_melee(actor, arm)
        if self.tactics.rapid_shot and not last_shot and arm.gear and arm.shoots and opening not in OFF_HAND:
            loaded = arm.gear.left if arm.item in LOADED_WEAPONS else most_shots(arm)
            salvo = min(loaded, 1 + actor.traits.boost(Stat.EXTRA_SHOTS))
        for _ in range(salvo):
            yield spar(actor, self.foe, self._declare(opening, salvo)[0] if salvo > 1 else blow)
        if last_shot and arm.gear in actor.traits.weapons:
            actor.tell("sixtheme.ranged-in-melee", weapon=arm.label)
            actor.put_away(arm.gear)

    def swings(self) -> Iterator[Swing]:
        """This turn's blows, each rolled only when it is asked for."""
        actor, tactics, scene = self.actor, self.tactics, self.actor.state.scene
        if scene.surprised:
            return
        actions = [Opening.ACTION, Opening.SECOND_ACTION][
            scene.holding_mount : 1 + (actor.traits.level >= TOP_LEVEL)
        ]
        for opening in actions:
            has_energy = actor.points[ENERGY] > 0
            if actor.state.scene.prone and has_energy:
                stand_up(actor)
            elif tactics.bolt and has_energy:
                terms = tuple(opening_terms(actor, opening))
                actor.play.spend(WORK_PER_BOLT)
                casting = Casting(
                    tactics.bolt,
                    tactics.bolt_dice,
                    engaged=not self.fight.distance,
                    terms=terms,
                    distance=self.fight.distance,
                    pierce_armor=tactics.pierce_armor,
                )
                yield from cast(actor, casting, [Share(self.foe)])
            else:
                yield from self._attacks(opening)
            if actor.state.out_of_action:
                return
        if tactics.off_hand:
            for opening in OFF_HAND[: 1 + actor.traits.boost(Stat.OFF_HAND_ATTACKS)]:
                yield from self._attacks(opening)
                if actor.state.out_of_action:
                    return


def _enter(sheet: Character, play: Play) -> Actor:
    return Actor(sheet, play, play.once(f"memory of {sheet.name}", lambda: Memory(sheet.traits, {})))


def _play_turn(first: Duellist, second: Duellist) -> None:
    lead = roll_initiative(first.actor) - roll_initiative(second.actor)
    control_mount(first.actor)
    control_mount(second.actor)
    if lead == 0:
        for swung in [*first.swings(), *second.swings()]:
            land(swung)
        return
    for duellist in (first, second) if lead > 0 else (second, first):
        for swung in duellist.swings():
            land(swung)
            if first.is_out or second.is_out:
                return
        if duellist.is_out:
            return


@ruleset.operation(
    rules=[*EXCHANGE_RULES, *BOLT_RULES, *INITIATIVE_RULES, *cited("firearm-reload")],
    example=DuelInput(first=ACHILLE, second=BRIGAND),
)
def duel(fight: DuelInput, play: Play) -> DuelResult:
    """Fight a whole duel, so that its odds compare two builds.

    Draws each side's energy for its grips and its study. Then, every turn, both initiatives, the riders'
    Conduite, and each blow as `strike` does. When initiative is tied, both sides roll before any blow lands.
    """
    ours, theirs = _enter(fight.first, play), _enter(fight.second, play)
    first, second = (
        Duellist(ours, theirs, fight.first_tactics, fight),
        Duellist(theirs, ours, fight.second_tactics, fight),
    )
    first.get_ready()
    second.get_ready()
    turns = 0
    while turns < fight.max_turns and not (first.is_out or second.is_out):
        turns += 1
        if play.keeps_steps:
            play.explain("sixtheme.initiative-order", "turn", turn=turns)
        open_turn(ours, fight.first_tactics.stance)
        open_turn(theirs, fight.second_tactics.stance)
        if turns == 1 and fight.surprised:
            catch_off_guard(ours if fight.surprised is Side.FIRST else theirs)
        _play_turn(first, second)
    winner = None if first.is_out == second.is_out else Side.SECOND if first.is_out else Side.FIRST
    play.conclude(
        "duel", decided=winner is not None, who=(theirs if first.is_out else ours).name, turns=turns
    )
    return DuelResult(winner=winner, turns=turns, first=ours.sheet, second=theirs.sheet)
