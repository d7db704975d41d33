"""What changes during a fight, for each fighter and for each side."""

from dataclasses import dataclass, field
from typing import NamedTuple

from arbitre.engine import Phrase, Play
from arbitre.errors import NotAllowed
from arbitre.rulesets.bx.characters.equipment import WEAPONS
from arbitre.rulesets.bx.characters.talents import INFRAVISION
from arbitre.rulesets.bx.combat.attack_input import Circumstance
from arbitre.rulesets.bx.combat.defense import Immunity
from arbitre.rulesets.bx.combat.morale import FEARLESS, NEVER_FIGHTS, check_morale, checks_due, triggers
from arbitre.rulesets.bx.effects.conditions import DISABLING, ConditionKind, bonus_from
from arbitre.rulesets.bx.effects.creature import Creature, form_of, hit_dice_rank, state_of_form
from arbitre.rulesets.bx.encounters.hit_dice import read_hit_dice
from arbitre.rulesets.bx.fights.battle import Battle, Order
from arbitre.rulesets.bx.fights.names import Called, roll_call
from arbitre.rulesets.bx.fights.sides import LEAVING, Action, BattleSpell, Combatant, Side, best_morale
from arbitre.rulesets.bx.fights.stats import Kit, Stats
from arbitre.rulesets.bx.items.wearing import refuse_another_weapon
from arbitre.rulesets.bx.magic.memory import Recalled, recall
from arbitre.rulesets.bx.magic.spells import SPELLS, Spell
from arbitre.rulesets.bx.monsters.attacks import AttackForm
from arbitre.rulesets.bx.monsters.monster import Monster, MonsterState
from arbitre.rulesets.bx.monsters.specials import pack_morale
from arbitre.rulesets.bx.sheet import Character, within_slots
from arbitre.rulesets.bx.states import Deed, Standing, State, ban_on, speed_under, states_among, states_under

ATTACKS = (Action.MELEE, Action.MISSILE, Action.WITHDRAW)
TURNS_ON_FRIENDS = 9
_KEPT_IN_ANY_FORM = (Action.CAST, Action.WAIT, Action.CLOSE, *LEAVING)
_OF_THE_MOMENT = ("target", "modifier", "damage_modifier", "initiative_modifier", "cover", "range")
# As `disabled_by`, it says that something besides its conditions keeps a fighter down.
_NO_CONDITION = ConditionKind.ENCHANTED
_RESTED = MonsterState.model_construct()


@dataclass(slots=True, eq=False, kw_only=True)
class Fighter(Creature):
    """One creature, as the fight goes."""

    entry: Combatant
    kit: Kit
    stats: Stats
    """With the weapon that it holds this round."""
    camp: "FightingSide"
    side: int
    """0 for the party, 1 for the monsters."""
    plan: Action | None
    """What it does round after round, unless ordered otherwise. None: what suits the moment."""
    flees: bool
    """Whether an order to FLEE still holds, and so comes before its plan."""
    spell: BattleSpell | None
    memory: tuple[Spell, ...]
    depth: float
    """Where it stands. The depths of two foes add up to the gap between them."""
    rounds_run: int
    turning_failed: bool
    worth: int
    """Its own experience, whatever form it takes."""
    action: Action = Action.WAIT
    """What it does this round."""
    order: Order | None = None
    targets: tuple["Fighter", ...] = ()
    """Those whom its order names."""
    casting: Recalled | None = None
    """The named spell that it has declared."""
    chooses: bool = False
    """Whether it picks its attack when its turn comes."""
    held_back: bool = False
    """Whether it waits or stays back, and so follows no one."""
    moved: float = 0
    broke_off: bool = False
    """Whether it has retreated from a melee this round."""
    confusion: int = 0
    """What it has rolled for its confusion this round."""
    was_down: bool = False
    """Whether it has been disabled in this round, even if it is up again."""
    form: Monster | None = None
    """The monster that it has been changed into."""
    kept_down: bool = False
    """Whether it is DISABLED for a reason that is no condition, and so stays down when its conditions end."""
    has_fought: bool = False
    """Whether it has begun a round of this call in the fight."""
    began_as: Standing = Standing.FIGHTING
    began_with: int = 0

    def stand(self, standing: Standing) -> None:
        self.kept_down &= standing is not Standing.DEAD
        self.was_down |= standing is Standing.DISABLED
        if not (self.kept_down and standing is Standing.FIGHTING):
            self.camp.move(self, standing)

    def drop_spell(self) -> None:
        """Give up its own `spell`."""
        self.spell, self.plan = None, None if self.plan is Action.CAST else self.plan

    def remember(self, memory: tuple[Spell, ...]) -> None:
        """Keep only these spells. Its own `spell` goes with the last copy."""
        fewer, self.memory = len(memory) < len(self.memory), memory
        if fewer and self.spell and self.spell.id:
            try:
                recall(memory, self.spell.id, self.kit.magic)
            except NotAllowed:
                self.drop_spell()

    def _plan_left(self) -> Action | None:
        """Its plan, unless that is to shoot and it no longer has anything to shoot with."""
        if self.plan is Action.MISSILE and self.sheet and not (self.entry.weapon or self.entry.damage):
            return self.plan if self.sheet.worn().first_weapon("missile") else None
        return self.plan

    def take_sheet(self, sheet: Character) -> None:
        Creature.take_sheet(self, sheet)
        self.remember(sheet.memorized)
        if self.form:
            return
        self.plan = self._plan_left()
        action = self.plan if self.plan in (Action.MELEE, Action.MISSILE) else None
        self._refit(self.entry.model_copy(update={"character": sheet, "action": action, "spell": None}))

    def _refit(self, entry: Combatant) -> None:
        """Work out its stats again, with what it has in hand unless that is gone."""
        in_hand, missile, carried = self.stats.weapon, self.stats.attack.missile, self.kit.weapons
        self.kit = Kit(entry, self.kit.side, self.kit.battle)
        self.stats = usual = self.kit.usual
        gone = in_hand in carried and in_hand not in self.kit.weapons
        if self.hp and not gone and (in_hand, missile) != (usual.weapon, usual.attack.missile):
            self.stats = self.kit.stats(Action.MISSILE if missile else Action.MELEE, in_hand)

    def reshape(self) -> None:
        """Take the figures of the form that its conditions give it, or else its own again."""
        form = form_of(self.conditions)
        if form is self.form:
            return
        kind = self.entry.monster
        routines = len(kind.alternatives) if kind else 0
        if any(each and each.powers for each in (form, self.form)):
            self.state = self.state.changed(faced_by=())  # to face one power is not to face another
        self.form, self.monster, self.uses_from = form, form or kind, routines if form else 0
        self.state = self.state.changed(used=self.state.used[:routines], rises_in=None) if kind else _RESTED
        self.plan = None if self.plan is Action.MISSILE else self.plan
        own = {"character": self.as_sheet()} if self.sheet else {}
        entry = self.entry.model_copy(update=own | {"action": None, "spell": None})
        if form:
            facts = tuple(each for each in entry.circumstances if each is not Circumstance.HALFLING_AIM)
            kept = {name: getattr(entry, name) for name in _OF_THE_MOMENT}
            entry = Combatant(monster=form, conditions=self.conditions, circumstances=facts, **kept)
        self.kit = Kit(entry, self.kit.side, self.kit.battle)
        self.stats, self.nature = self.kit.usual, self.kit.usual.nature
        if self.plan in LEAVING and not self.stats.speed:
            self.plan = None
        if self.action not in _KEPT_IN_ANY_FORM:
            self.action = Action.MELEE
            self.targets = tuple(each for each in self.targets if each.side != self.side)

    def hit_dice(self) -> str:
        """Its hit dice as printed, if it is a monster."""
        return self.monster.hit_dice if self.monster else self.entry.hit_dice or "1"

    def level(self) -> int:
        """The level at which it casts and turns, whatever form it has just been given."""
        entry = self.entry
        dice = entry.monster.hit_dice if entry.monster else entry.hit_dice or "1"
        return self.sheet.level if self.sheet else entry.level or max(1, int(hit_dice_rank(dice)))

    def lose_hit_die(self) -> None:
        if self.form:  # it loses the hit points, and keeps the form
            return
        entry, monster = self.entry, self.monster
        changes: dict[str, object]
        if monster:
            self.monster = monster.drained()
            changes = {"monster": self.monster}
        elif entry.hit_dice:
            changes = {"hit_dice": read_hit_dice(entry.hit_dice).less_one()}
        else:
            level = (entry.level or 2) - 1
            changes = {"level": level}
            if self.kit.table:
                self._keep_within(self.kit.table.at(level).spell_slots)
        self.entry = entry.model_copy(update=changes)
        self._refit(self.entry)
        self.nature, self.worth = self.stats.nature, self.stats.xp

    def _keep_within(self, slots: tuple[int, ...]) -> None:
        """Forget the spells that these slots cannot hold, its own `spell` included."""
        self.remember(within_slots(self.memory, slots))
        listed = SPELLS.find(self.spell.id) if self.spell and self.spell.id and not self.memory else None
        if listed and not any(slots[listed.as_cast_by(self.kit.magic).level - 1 :]):
            self.drop_spell()

    def as_sheet(self) -> Character:
        assert self.sheet
        return self.sheet.changed(
            hp=int(self.hp), conditions=self.conditions_to_keep(), memorized=self.memory
        )

    def has_sight(self) -> bool:
        return Creature.has_sight(self) and State.BLIND not in self.states()

    def has_own_infravision(self) -> bool:
        listed = None if self.monster or self.entry.hit_dice else self.entry.character_class
        return listed in INFRAVISION if listed else Creature.has_own_infravision(self)

    def is_mighty(self) -> bool:
        return self.stats.attack.mighty

    def given_immunity(self) -> Immunity | None:
        return self.kit.entry.immunity

    def can(self, deed: Deed) -> bool:
        """Whether its conditions and circumstances leave it able to do this."""
        return not ((self.conditions or self.entry.circumstances) and ban_on(deed, self.states()))

    def states(self) -> list[State]:
        return states_under(self.conditions) + states_among(self.entry.circumstances)

    def is_attacking(self) -> bool:
        hindered = (self.conditions or self.entry.circumstances) and (
            self.has(ConditionKind.SWALLOWED) or not self.can_still(Deed.MELEE)
        )
        return self.action in ATTACKS and not (hindered or self.turns_on_friends())

    def turns_on_friends(self) -> bool:
        """Whether its confusion sends this round's blows at its own side."""
        return self.confusion >= TURNS_ON_FRIENDS and bool(self.has(ConditionKind.CONFUSED))

    def is_disturbed(self) -> bool:
        """Whether a hit or a failed save would spoil its spell."""
        return self.struck or self.failed_a_save

    def is_slow(self) -> bool:
        """Whether it means to attack with a weapon that acts last."""
        return self.stats.slow and self.action in ATTACKS

    def ordered_attack(self) -> AttackForm | None:
        return self.order.attack if self.order else None

    def aims_like(self, other: Creature) -> bool:
        aim = self.targets, self.stats.target
        return isinstance(other, Fighter) and aim == (other.targets, other.stats.target)

    def speed(self) -> int:
        """Its base movement now."""
        speed = self.stats.speed
        if not self.conditions:
            return speed
        return speed_under(speed, self.conditions) if self.can(Deed.MOVE) else 0

    def as_combatant(self, behind: float) -> Combatant:
        """The fighter as a caller sends it into the next round."""
        hp, kinds = int(self.hp), (each.kind for each in self.conditions if each.kind in DISABLING)
        disabling = (_NO_CONDITION if self.kept_down else kind for kind in kinds)
        own = {
            "hp": hp,
            "max_hp": int(self.max_hp) or None,
            "conditions": self.conditions,
            "spells": self.memory,
        }
        return self.entry.changed(
            name=None if isinstance(self.label, Phrase) else self.name,
            count=1,
            action=self._plan_left(),
            spell=self.spell,
            subdual_damage=min(hp, int(self.subdual_damage)),
            standing=self.standing,
            disabled_by=next(disabling, None) if self.standing is Standing.DISABLED else None,
            behind=behind,
            flees=self.flees,
            rounds_run=self.rounds_run,
            eyes=self.eyes,
            turning_failed=self.turning_failed,
            state=self.state if self.monster else None,
            **({"character": self.as_sheet()} if self.sheet else own),
        )


@dataclass(slots=True, eq=False)
class FightingSide:
    """One side, as the fight goes."""

    entry: Side
    morale: int | None
    checks_passed: int
    first_death_checked: bool
    half_checked: bool
    fighters: list[Fighter] = field(default_factory=list)
    fighting: list[Fighter] = field(default_factory=list)
    """Those still in the fight, front rank first."""
    front: list[Fighter] = field(default_factory=list)
    """Those of them who can be reached in melee."""
    abreast: int = 0
    """How many fit in that rank."""
    dead: int = 0
    fallen: int = 0
    """How many are out of the fight, other than by retreating."""

    def close_ranks(self, abreast: int, *, by_depth: bool) -> None:
        """Let those behind step up. Where distances are kept, the nearest to the foe are in front."""
        ranks = self.fighting
        if abreast < len(ranks):
            for fighter in self.fighting:
                if fighter.conditions and fighter.has(ConditionKind.SWALLOWED):  # it takes up no room
                    fighter.rank, ranks = 0, [each for each in ranks if each is not fighter]
            ranks = sorted(ranks, key=lambda each: each.depth) if by_depth else ranks
        for rank, fighter in enumerate(ranks):
            fighter.rank = rank
        self.front, self.abreast = ranks[:abreast], abreast

    def move(self, fighter: Fighter, standing: Standing) -> None:
        """Take one fighter out of the fight, finish one who was disabled, or bring one back."""
        before, fighter.standing = fighter.standing, standing
        self.dead += (standing is Standing.DEAD) - (before is Standing.DEAD)
        self.fallen += (standing not in _NOT_FALLEN) - (before not in _NOT_FALLEN)
        if standing is Standing.FIGHTING:
            self.fighting[:] = [each for each in self.fighters if each.standing is Standing.FIGHTING]
            ahead = sum((each.depth, each.place) < (fighter.depth, fighter.place) for each in self.fighting)
            if ahead < self.abreast:  # one who wakes is there for the next blow
                self.front = [each for each in self.fighting if each is fighter or each in self.front]
        elif before is Standing.FIGHTING:
            self.fighting.remove(fighter)
            if fighter in self.front:
                self.front.remove(fighter)

    def _spirits(self) -> int:
        """What conditions add to morale: the median of those still fighting."""
        bonuses = sorted(bonus_from(one.conditions, "morale") for one in self.fighting)
        return bonuses[len(bonuses) // 2] if bonuses else 0

    def check_morale(self, play: Play) -> None:
        """Make the checks that its losses call for. On a failure, all are routed but the swallowed."""
        side = self.entry
        if self.morale is None:
            return
        checked = self.first_death_checked, self.half_checked
        first_death, half_lost = triggers(len(self.fighters), self.dead, self.fallen, checked)
        if not (first_death or half_lost or (self.morale == NEVER_FIGHTS and not side.cornered)):
            return
        best = side.morale or best_morale(each.entry for each in self.fighting) or self.morale
        self.first_death_checked |= first_death
        self.half_checked |= half_lost
        checks, modifier = checks_due(first_death, half_lost, play), side.morale_modifier + self._spirits()
        score = side.morale or min(FEARLESS, best + pack_morale(self.fighters))
        result = check_morale(score, modifier, self.checks_passed, checks, side.cornered, play)
        self.checks_passed = result.checks_passed
        if not result.holds:
            for fighter in self.fighting[:]:
                if not fighter.has(ConditionKind.SWALLOWED):
                    fighter.stand(Standing.ROUTED)


_NOT_FALLEN = (Standing.FIGHTING, Standing.RETREATED)


class Muster(NamedTuple):
    """What no die changes of a side."""

    side: Side
    morale: int | None
    kits: list[Kit]
    called: list[Called]


def muster(side: Side, index: int, battle: Battle) -> Muster:
    """Work out the stats and the names of a side's creatures."""
    for entry in side.combatants:
        sheet, weapon = entry.character, entry.weapon
        if sheet and sheet.hp and weapon and "melee" in WEAPONS[weapon].qualities:
            refuse_another_weapon(sheet, weapon)
    kits = [Kit(entry, side, battle) for entry in side.combatants]
    return Muster(side, side.morale_score(), kits, roll_call(side, index))


def _hit_points(fighter: Fighter, play: Play) -> int:
    bonus, dice, sides = fighter.stats.starting_hp
    if not dice:
        return bonus
    hp = play.sum(dice, sides, "hit-points") + bonus
    if bonus < 0:
        hp = max(1, hp)
    play.explain_later(_explain_hit_points, fighter, hp)
    return hp


def _most_hit_points(fighter: Fighter) -> int:
    bonus, dice, sides = fighter.stats.starting_hp
    return max(1, dice * sides + bonus) if dice else bonus


def _explain_hit_points(fighter: Fighter, hp: int, play: Play) -> None:
    rule = "bx.starting-hit-points" if fighter.entry.character_class else "bx.monster-hit-points"
    play.explain(rule, "named", who=fighter.label, hp=hp)


def _standing(fighter: Fighter) -> Standing:
    if fighter.hp <= 0:
        return Standing.DEAD
    fighter.kept_down = fighter.entry.is_kept_down()
    return fighter.entry.standing_if_alive(fighter.hp)


def line_up(mustered: Muster, index: int, depth: float, play: Play, *, rolls: bool) -> FightingSide:
    """Make a fighter of each creature on a side, and roll the hit points that are not given, if it `rolls`."""
    side = mustered.side
    camp = FightingSide(
        side, mustered.morale, side.checks_passed, side.first_death_checked, side.half_checked
    )
    for place, called in enumerate(mustered.called):
        kit = mustered.kits[called.entry]
        entry, sheet = kit.entry, kit.entry.character
        fighter = Fighter(
            called.label,
            called.name,
            kit.usual.nature,
            sheet,
            subdual_damage=entry.subdual_damage,
            conditions=(sheet or entry).conditions,
            monster=entry.monster,
            state=entry.state or _RESTED,
            place=place,
            entry=entry,
            kit=kit,
            stats=kit.usual,
            camp=camp,
            side=index,
            plan=entry.action,
            flees=entry.flees,
            spell=entry.spell,
            memory=sheet.memorized if sheet else entry.spells,
            depth=depth + entry.behind,
            rounds_run=entry.rounds_run,
            eyes=entry.eyes,
            turning_failed=entry.turning_failed,
            worth=kit.usual.xp,
        )
        fighter.hp = fighter.max_hp = _hit_points(fighter, play) if rolls else _most_hit_points(fighter)
        if full := sheet.max_hp if sheet else entry.max_hp or (entry.monster and entry.monster.hp):
            fighter.max_hp = max(full, fighter.hp)
        if fighter.conditions:
            fighter.reshape()
            fighter.state = entry.state or (state_of_form(fighter.conditions) if fighter.form else _RESTED)
        camp.fighters.append(fighter)
    camp.fighting += camp.fighters
    for fighter in camp.fighters:
        if (standing := _standing(fighter)) is not Standing.FIGHTING:
            fighter.stand(standing)
        fighter.began_as, fighter.began_with = standing, fighter.hp
    return camp
