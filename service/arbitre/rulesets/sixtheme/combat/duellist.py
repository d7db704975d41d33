"""A duellist's turn. It only decides: every blow and move is played by the function that its own operation calls."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any, TypeVar

from arbitre.engine import Play
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.characters.classes import TOP_LEVEL
from arbitre.rulesets.sixtheme.combat.attack_roll import opening_terms, rage_left
from arbitre.rulesets.sixtheme.combat.blows import Blow, Opening
from arbitre.rulesets.sixtheme.combat.critical_hits import Twist
from arbitre.rulesets.sixtheme.combat.duel_tactics import (
    Footwork,
    Tactics,
    ammunition_at_hand,
    check_arms,
    check_feats,
    main_arm,
    second_arm,
)
from arbitre.rulesets.sixtheme.combat.exchange import Swing, land, swing
from arbitre.rulesets.sixtheme.combat.shooting import has_one_shot_in_melee, most_shots, reaches
from arbitre.rulesets.sixtheme.equipment.ammunition import reload
from arbitre.rulesets.sixtheme.equipment.gear import LOADED_WEAPONS, Gear, Item
from arbitre.rulesets.sixtheme.equipment.hands import (
    fits_one_hand,
    grip_to_parry,
    grip_two_handed,
    is_unwieldy,
    suits_off_hand,
)
from arbitre.rulesets.sixtheme.equipment.weapons import OFF_HAND, Arm, wielded
from arbitre.rulesets.sixtheme.feats.effects import Knack, Stat
from arbitre.rulesets.sixtheme.health.fire import extinguish
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.magic.bolts import Bolt, Casting, Share, cast
from arbitre.rulesets.sixtheme.rolls.circumstances import PLAIN_CONDITIONS
from arbitre.rulesets.sixtheme.sheet import Character
from arbitre.rulesets.sixtheme.turns.initiative import study
from arbitre.rulesets.sixtheme.turns.maneuvers import disengage, stand_up

Answers = dict[Hashable, Any]
T = TypeVar("T")
FARTHEST = 1000


class DuelActor(Actor):
    """A character in a duel, whose steps break a blow or a Defence down only when something has changed."""

    def __init__(self, sheet: Character, play: Play) -> None:
        super().__init__(sheet, play)
        self.answers_by_state: dict[Hashable, Answers] = {}

    def will_spend_energy(self) -> bool:
        return self.sheet.energy.current > 0

    @property
    def fighting_state(self) -> Hashable:
        """All that can alter the character's rolls in the course of a fight."""
        sheet = self.sheet
        return sheet.gear, sheet.scene, sheet.loans, sheet.hit_points.injuries, sheet.energy.injuries

    @property
    def answers(self) -> Answers:
        return self.answers_by_state.setdefault(self.fighting_state, {})

    def explained_once(self, key: Hashable, rule: Callable[..., T], *arguments: object) -> T:
        """In the same fighting state, the same `key` gets the earlier answer, and adds no step.

        A rule that changed the sheet, as by spending energy, is applied again.
        """
        answers, before = self.answers, self.sheet
        answer: T | None = answers.get(key)
        if answer is None:
            answer = rule(self, *arguments)
            if self.sheet is before:
                answers[key] = answer
        return answer


@dataclass(slots=True)
class DuelTerms:
    """What holds for both duellists. `DuelInput` describes each field."""

    distance: int
    criticals: tuple[Twist, ...]
    yields_at_zero: bool


class Duellist:
    """A character who follows its tactics against one foe."""

    foe: "Duellist"

    def __init__(self, actor: DuelActor, tactics: Tactics, terms: DuelTerms) -> None:
        self.actor, self.tactics, self.terms = actor, tactics, terms
        self.main_hand: Gear | None = None
        """The weapon that its main hand has used this turn, as that use left it."""
        self.has_moved = False
        actor.main_weapon = self._main_weapon

    @property
    def is_out(self) -> bool:
        return not self.actor.can(Deed.ACT) or self._yields

    def get_ready(self) -> None:
        """Refuse a plan that the sheet cannot follow, then pay for the grips and the study."""
        actor, tactics = self.actor, self.tactics
        actor.must(Deed.ACT)
        check_feats(actor, tactics)
        check_arms(actor, tactics, self.terms.distance)
        if tactics.two_handed:
            grip_two_handed(actor)
        if tactics.parrying_dagger:
            grip_to_parry(actor)
        if tactics.study:
            study(actor, self.foe.actor)

    def move(self) -> None:
        """Close in or draw away, by its whole movement. No one walks out of a melee."""
        actor, terms, footwork = self.actor, self.terms, self.tactics.footwork
        self.has_moved = False
        if footwork is not Footwork.STAND and terms.distance and self._is_free_to_move:
            self._go(-actor.sheet.movement if footwork is Footwork.CLOSE_IN else actor.sheet.movement)

    def swings(self) -> Iterator[Swing]:
        """This turn's blows, each rolled only when it is asked for."""
        actor, self.main_hand = self.actor, None
        actions = [Opening.ACTION, Opening.SECOND_ACTION][: 1 + (actor.traits.level >= TOP_LEVEL)]
        for opening in actions[actor.sheet.scene.holding_mount :]:
            if self._can_go_on:
                yield from self._act(opening)
        for opening in (
            OFF_HAND[: 1 + actor.traits.boost(Stat.OFF_HAND_ATTACKS)] if self.tactics.off_hand else ()
        ):
            if self._can_go_on:
                yield from self._attack(opening)

    def seize_opportunity(self) -> None:
        """Strike at once with Opportuniste, if the tactics say so."""
        if self.tactics.opportunist and not self.terms.distance and self._can_go_on:
            for swung in self._attack(Opening.OPPORTUNITY) if self.actor.will_spend_energy() else ():
                land(swung)

    def arm(self, opening: Opening) -> Arm:
        """What a blow on this opening would be struck with."""
        actor, distance = self.actor, self.terms.distance
        if opening not in OFF_HAND:
            return actor.explained_once((main_arm, distance), main_arm, self.tactics, distance)
        held = self._held
        return actor.explained_once((second_arm, distance, held), second_arm, self.tactics, distance, held)

    def blow(self, opening: Opening, engaged: bool, salvo: int, ammunition: str | None, rage: bool) -> Blow:
        """The blow that the tactics call for."""
        return Blow(
            opening=opening,
            distance=self.terms.distance,
            engaged=engaged,
            salvo=salvo,
            ammunition=ammunition,
            devastating=self.tactics.devastating,
            pierce_armor=self.tactics.pierce_armor,
            rage=rage,
            criticals=self.terms.criticals,
        )

    def cast_bolt(self, bolt: Bolt, opening: Opening) -> list[Swing]:
        casting = Casting(
            bolt,
            self.tactics.bolt_dice,
            engaged=not self.terms.distance,
            terms=tuple(opening_terms(self.actor, opening)),
            distance=self.terms.distance,
            pierce_armor=self.tactics.pierce_armor,
            devastating=self.tactics.devastating,
            rage=self._rages,
            criticals=self.terms.criticals,
        )
        return cast(self.actor, casting, [Share(self.foe.actor)])

    @property
    def _held(self) -> Gear | None:
        """The weapon in its main hand, which it may have just emptied."""
        return self.main_hand or self.arm(Opening.ACTION).gear

    @property
    def _yields(self) -> bool:
        return self.terms.yields_at_zero and not self.actor.sheet.hit_points.current

    @property
    def _in_melee(self) -> bool:
        return not self.terms.distance or self.actor.sheet.scene.wrestling

    @property
    def _can_go_on(self) -> bool:
        return self.actor.can(Deed.TAKE_ACTION) and not self._yields

    @property
    def _is_free_to_move(self) -> bool:
        stuck = self.has_moved or self.actor.sheet.scene.prone
        return not stuck and not self._yields and self.actor.can(Deed.MOVE)

    @property
    def _rages(self) -> bool:
        return rage_left(self.actor) > 0 and self.actor.traits.grant(Knack.RAGE) is not None

    def _main_weapon(self) -> Gear | None:
        """What a disarm takes: the weapon last used if it is still at hand, or else the one that it would use."""
        at_hand = self.main_hand in self.actor.traits.weapons
        return self.main_hand if at_hand else self.arm(Opening.ACTION).gear

    def _go(self, steps: int) -> None:
        self.has_moved = True
        self.terms.distance = min(FARTHEST, max(0, self.terms.distance + steps))
        self.actor.tell("sixtheme.turn-budget", "moves", distance=self.terms.distance)
        self.main_hand = self.foe.main_hand = None

    def _lowers_guard_safely(self) -> bool:
        self.foe.seize_opportunity()
        return self._can_go_on

    def _act(self, opening: Opening) -> Iterator[Swing]:
        actor, tactics, scene = self.actor, self.tactics, self.actor.sheet.scene
        if tactics.extinguish and scene.burning:
            if self._lowers_guard_safely():
                extinguish(actor, PLAIN_CONDITIONS, *opening_terms(actor, opening))
        elif scene.prone and actor.will_spend_energy():
            if self._lowers_guard_safely():
                stand_up(actor)
        elif tactics.footwork is Footwork.KEEP_AWAY and not self.terms.distance and self._is_free_to_move:
            terms = opening_terms(actor, opening)
            if self._lowers_guard_safely() and disengage(actor, self.foe.actor, PLAIN_CONDITIONS, *terms):
                self._go(actor.sheet.movement if self._is_free_to_move else 0)
        elif tactics.bolt and actor.will_spend_energy():
            yield from self.cast_bolt(tactics.bolt, opening)
        else:
            yield from self._attack(opening)

    def _attack(self, opening: Opening) -> Iterator[Swing]:
        actor, arm = self.actor, self.arm(opening)
        weapon = arm.gear
        if not reaches(arm, self.terms.distance):
            actor.tell("sixtheme.range-penalty", "short", weapon=arm.label)
            return
        if opening in OFF_HAND and not self._has_a_hand_for(arm):
            return
        unloaded = weapon is not None and weapon.is_unloaded
        if unloaded and opening not in (Opening.ACTION, Opening.SECOND_ACTION):
            return
        if weapon and (is_unwieldy(actor, arm) or (unloaded and not self._has_room_to_reload())):
            self._put_away(weapon)
            yield from self._attack(opening)
            return
        if weapon and opening not in OFF_HAND:
            self.main_hand = weapon
        if unloaded:
            self._reload(opening)
        else:
            yield from self._strike(arm, opening)

    def _has_a_hand_for(self, second: Arm) -> bool:
        actor, held = self.actor, self._held
        return suits_off_hand(actor, second) and (held is None or fits_one_hand(actor, wielded(actor, held)))

    def _has_room_to_reload(self) -> bool:
        return not self._in_melee or self.actor.uses(Knack.SHOOT_IN_MELEE)

    def _put_away(self, weapon: Gear) -> None:
        self.actor.put_away(weapon)
        self.main_hand = None

    def _reload(self, opening: Opening) -> None:
        actor = self.actor
        # Prone, it would have stood up if it had the energy. A firearm can be reloaded with a die less instead.
        if actor.sheet.scene.prone and self.arm(opening).item is Item.HEAVY_CROSSBOW:
            return
        if self._lowers_guard_safely() and (weapon := self.arm(opening).gear) and weapon.is_unloaded:
            place = actor.sheet.gear.index(weapon)
            reload(actor, weapon, PLAIN_CONDITIONS, *opening_terms(actor, opening))
            self.main_hand = actor.sheet.gear[place]

    def _strike(self, arm: Arm, opening: Opening) -> Iterator[Swing]:
        actor, weapon = self.actor, arm.gear
        engaged = arm.shoots and self._in_melee
        last_shot = engaged and has_one_shot_in_melee(actor, arm)
        salvo, place = 1, actor.sheet.gear.index(weapon) if weapon else 0
        rapid = self.tactics.rapid_shot and opening in (Opening.ACTION, Opening.SECOND_ACTION)
        if rapid and weapon and arm.shoots and not last_shot:
            loaded = weapon.left if arm.item in LOADED_WEAPONS else most_shots(arm)
            salvo = min(loaded, 1 + actor.traits.boost(Stat.EXTRA_SHOTS))
        for shot in range(salvo):
            if shot:
                arm = wielded(actor, actor.sheet.gear[place])
            ammunition = ammunition_at_hand(actor, self.tactics, weapon)
            blow = self.blow(opening, engaged, salvo, ammunition, self._rages)
            yield swing(actor, self.foe.actor, blow, arm=arm)
        if weapon and opening not in OFF_HAND:
            self.main_hand = actor.sheet.gear[place]
        if last_shot and weapon in actor.traits.weapons:
            actor.tell("sixtheme.ranged-in-melee", weapon=arm.label)
            self._put_away(weapon)
