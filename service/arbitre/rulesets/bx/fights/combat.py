"""A fight under way: who stands where, and whether it is over."""

from collections.abc import Sequence
from typing import cast

from arbitre.engine import Phrase, Play
from arbitre.limits import DEFAULT_LIMITS
from arbitre.rulesets.bx.combat.attack_input import MELEE_REACH
from arbitre.rulesets.bx.combat.initiative import Tie
from arbitre.rulesets.bx.effects.afflictions import relieve
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.effects.creature import Creature
from arbitre.rulesets.bx.effects.inflict import HOLDS
from arbitre.rulesets.bx.encounters.distance import OUTDOOR_SCALE
from arbitre.rulesets.bx.fights.battle import MOST_ROUNDS_FOUGHT, Battle
from arbitre.rulesets.bx.fights.fighters import ATTACKS, Fighter, FightingSide, line_up, muster
from arbitre.rulesets.bx.fights.names import places_named
from arbitre.rulesets.bx.fights.sides import FARTHEST, LARGEST_SIDE, Action, Combatant, Side, Victor
from arbitre.rulesets.bx.items.item import ItemKind
from arbitre.rulesets.bx.items.use import after_deadly_combat
from arbitre.rulesets.bx.monsters.immunities import can_slay
from arbitre.rulesets.bx.monsters.specials import Gaps, has_paralyzed
from arbitre.rulesets.bx.shortcuts import unchecked_copy, worked_out_once
from arbitre.rulesets.bx.states import Standing

METERS_PER_FIGHTER = 1.5
# Two who fight the same foe can touch each other.
TOUCH = 2 * MELEE_REACH
# A fight stops before it draws more dice than a call may. The dice of morale and of side initiative are not
# counted one by one: this many are set aside, for a hundred rounds. The default limit is used on every server,
# so that a seed gives the same fight wherever it is replayed.
_DICE_FOR_THE_SIDES = 400
# In a crowd, individual initiative with ties rolled again takes about five dice for each combatant.
_DICE_FOR_INITIATIVE = {Tie.SIMULTANEOUS: 1, Tie.REROLL: 8}


def _ignores_some_weapon(fighter: Fighter) -> bool:
    monster = fighter.monster
    if fighter.conditions and fighter.has(ConditionKind.MISSILE_PROOF):
        return True
    return monster is not None and bool(
        fighter.stats.defense.immunity
        or monster.harmed_only_by
        or monster.immune_to
        or monster.immune_unless_magic
    )


class Combat:
    """The state that a round works on."""

    def __init__(self, battle: Battle, play: Play, *, rolls: bool = True) -> None:
        self.battle, self.play = battle, play
        self.musters = party, monsters = worked_out_once(
            "musters", lambda: (muster(battle.party, 0, battle), muster(battle.monsters, 1, battle)), play
        )
        self.sides = (
            line_up(party, 0, 0, play, rolls=rolls),
            line_up(monsters, 1, battle.meters or 0, play, rolls=rolls),
        )
        self.everyone = self.sides[0].fighters + self.sides[1].fighters
        self.note_powers()
        self.placed = battle.meters is not None
        """Whether distances are kept."""
        if self.placed:
            self._keep_apart(battle.meters or 0)
        self.fleeing = False
        """Whether anyone has set out to FLEE."""
        self.frightened: list[Fighter] = []
        """Those who run this round for no other reason than fear."""
        self.swarming: list[Fighter] = []
        """The swarms whose turn has come this round."""
        self.scale = OUTDOOR_SCALE if battle.outdoors else 1
        self.rounds = 0
        """The rounds played in this call."""
        self.abreast = battle.abreast or LARGEST_SIDE
        if battle.passage_meters:
            self.abreast = int(battle.passage_meters // METERS_PER_FIGHTER)
        if self.abreast < max(len(side.fighters) for side in self.sides):
            play.explain("bx.frontage", abreast=self.abreast)
            self.close_ranks()
        self.dice_left, self.dice_for_a_round = worked_out_once("dice", self._dice_allowance, play)
        self.already_won = self.won_from_the_start = not self.contested()
        self.at_once = False
        """Whether those who now act are of both sides, so that none can stop another."""
        self.hp_at_once: dict[Fighter, int] = {}
        """If so, the hit points of all who fought as they began."""
        self.deeds: list[Phrase] = []
        """The spells cast and the items used, for the summary."""

    def note_powers(self) -> None:
        """See who now has a power, or is proof against some weapon."""
        self.radiant = [each for each in self.everyone if each.monster and each.monster.powers]
        """The monsters that have a gaze or an aura."""
        self.has_immune = any(map(_ignores_some_weapon, self.everyone))

    def _dice_allowance(self) -> tuple[int, int]:
        """The dice left after hit points, and the most that one round may take."""
        stats = [fighter.stats for fighter in self.everyone]
        initiative = _DICE_FOR_INITIATIVE[self.battle.ties] if self.battle.individual_initiative else 0
        return (
            DEFAULT_LIMITS.dice - _DICE_FOR_THE_SIDES - sum(each.starting_hp.dice for each in stats),
            sum(initiative + each.most_dice for each in stats),
        )

    def reshape(self, *, but_the_dead: bool = False) -> None:
        """Give each fighter the form that it now has. One that changes lets go of what it holds."""
        for fighter in [each for each in self.everyone if each.hp] if but_the_dead else self.everyone:
            if fighter.form or (fighter.conditions and fighter.has(ConditionKind.POLYMORPHED)):
                before = fighter.form
                fighter.reshape()
                for victim in self.open_to_holds(fighter) if fighter.form is not before else ():
                    holds = [
                        each for each in victim.conditions if each.kind in HOLDS and each.by == fighter.name
                    ]
                    relieve(victim, holds, self.play)
                self.note_powers()

    def out_of_dice(self) -> bool:
        """Whether one more round might draw more dice than a call may."""
        return self.rounds > 0 and self.dice_left < self.dice_for_a_round

    def round(self) -> int:
        """The number of the round under way, or of the last."""
        return min(MOST_ROUNDS_FOUGHT, self.battle.round + self.rounds)

    def named(self, name: str, field: str) -> list[Fighter]:
        """Whom a name stands for."""
        party, monsters = self.musters
        return [self.everyone[place] for place in places_named(name, party.called + monsters.called, field)]

    def foes_of(self, fighter: Fighter) -> FightingSide:
        """The other side."""
        return self.sides[1 - fighter.side]

    def open_to_holds(self, monster: Fighter) -> list[Fighter]:
        """Those on whom a hold in its name is its own: its foes, and its friends unless a foe is its namesake."""
        foes = self.foes_of(monster).fighters
        return foes if any(each.name == monster.name for each in foes) else self.everyone

    def is_surprised(self, side: int) -> bool:
        """Whether this side alone is surprised, in the round under way."""
        return (
            self.rounds <= 1 and self.sides[side].entry.surprised and not self.sides[1 - side].entry.surprised
        )

    def close_ranks(self) -> None:
        """Let those behind step up, on both sides."""
        for side in self.sides:
            side.close_ranks(self.abreast, by_depth=self.placed)

    def gap(self, one: Fighter, other: Fighter) -> float:
        """The metres between two fighters."""
        if one.conditions and self.is_inside(one, other):
            return 0
        return abs(one.depth - other.depth) if one.side == other.side else one.depth + other.depth

    def gap_to_foes(self, fighter: Fighter) -> float:
        """The metres to the nearest foe who still fights or, with none, who is still there."""
        if not self.placed or (fighter.conditions and fighter.has(ConditionKind.SWALLOWED)):
            return 0
        foes = self.sides[1 - fighter.side]
        near = foes.fighting or [each for each in foes.fighters if each.present()]
        free = [each.depth for each in near if not (each.conditions and each.has(ConditionKind.SWALLOWED))]
        return fighter.depth + min(free or [each.depth for each in near], default=-fighter.depth)

    def is_behind(self, fighter: Fighter) -> bool:
        """Whether a full rank of friends keeps it out of the melee."""
        return fighter.rank >= self.abreast and fighter.standing is Standing.FIGHTING

    def is_screened(self, fighter: Fighter, foe: Fighter) -> bool:
        """Whether a rank stands between the two."""
        return (self.is_behind(fighter) or self.is_behind(foe)) and not self.is_inside(fighter, foe)

    def gaps_of(self, monster: Fighter) -> Gaps:
        """How far a monster is from each foe. Those behind the front rank, on either side, are out of melee."""

        def gap_to(creature: Creature) -> float:
            foe = cast(Fighter, creature)
            gap = self.gap(monster, foe) if self.placed else 0
            return max(gap, 2 * MELEE_REACH) if self.is_screened(monster, foe) else gap

        return Gaps(self.gap_to_strike(monster), gap_to, self.scale)

    def open_to(self, monster: Fighter, others: list[Fighter]) -> list[Fighter]:
        """Those of `others` whom its powers could reach, if it has been swallowed, and else all of them."""
        if monster.conditions and monster.has(ConditionKind.SWALLOWED):
            return [each for each in others if not self.is_cut_off(monster, each)]
        return others

    def in_melee(self, fighter: Fighter) -> bool:
        """Whether a foe is at arm's length. Without distances, everyone is once the first round is played."""
        if not self.placed:
            return self.battle.round > 0 or self.rounds > 1
        return bool(self.sides[1 - fighter.side].fighting) and self.gap_to_foes(fighter) <= MELEE_REACH

    def is_too_close(self, fighter: Fighter) -> bool:
        """Whether a foe leaves it no room to shoot. It has room at just 2 m, and behind a full rank."""
        exposed = self.placed and self.in_melee(fighter) and not self.is_behind(fighter)
        return exposed and self.gap_to_foes(fighter) < MELEE_REACH

    def sees(self, fighter: Fighter, other: Fighter) -> bool:
        """Whether one can aim at the other."""
        return not other.conditions or other.side == fighter.side or fighter.spots(other)

    def is_inside(self, fighter: Fighter, other: Fighter) -> bool:
        """Whether the other has swallowed it, and so is in its reach wherever it goes."""
        belly = fighter.has(ConditionKind.SWALLOWED)
        return belly is not None and belly.by == other.name

    def is_cut_off(self, fighter: Fighter, other: Fighter) -> bool:
        """Whether a belly stands between the two."""
        if other is fighter or not (fighter.conditions or other.conditions):
            return False
        if belly := fighter.has(ConditionKind.SWALLOWED):
            return belly.by not in (None, other.name)
        return bool(other.has(ConditionKind.SWALLOWED))

    def within_touch(self, fighter: Fighter, others: Sequence[Fighter]) -> list[Fighter]:
        """Those of `others` on whom it can lay a hand."""
        near = (each for each in others if not self.placed or self.gap(fighter, each) <= TOUCH)
        others = [each for each in near if each is not fighter and not each.has(ConditionKind.WALLED_OFF)]
        return [each for each in others if not self.is_cut_off(fighter, each)]

    def sleeper_near(self, fighter: Fighter, named: Sequence[Fighter]) -> Fighter | None:
        """The first sleeper within its touch, among those named or else on its side."""
        near = self.within_touch(fighter, named or fighter.camp.fighters)
        return next((each for each in near if each.has(ConditionKind.ASLEEP)), None)

    def target_of(self, fighter: Fighter) -> Fighter | None:
        """Whom its order names, or else its standing target, unless that one is charmed, or it has paralysed it."""
        if fighter.targets:
            fighting = (each for each in fighter.targets if each.standing is Standing.FIGHTING)
            there = (each for each in fighter.targets if each.present())
            return next(fighting, None) or next(there, fighter.targets[0])
        if fighter.stats.target is None:
            return None
        target = self.sides[1 - fighter.side].fighters[fighter.stats.target]
        spared = target.conditions and (target.has(ConditionKind.CHARMED) or has_paralyzed(fighter, target))
        return None if spared else target

    def mark_of(self, fighter: Fighter) -> Fighter | None:
        """Its target, if that is no part of the foe's front: a friend, or one who is helpless."""
        target = self.target_of(fighter)
        aside = target and (target.present() if target.side == fighter.side else target.helpless())
        return target if aside else None

    def gap_to_strike(self, fighter: Fighter) -> float:
        """The metres to the nearest foe, or to a nearer mark. One who is behind a full rank is out of melee."""
        gap = self.gap_to_foes(fighter)
        if gap and (fighter.targets or fighter.stats.target is not None) and (mark := self.mark_of(fighter)):
            gap = min(gap, self.gap(fighter, mark))
        return max(gap, 2 * MELEE_REACH) if self.is_behind(fighter) else gap

    def gap_to_shoot(self, fighter: Fighter) -> float:
        """The metres that a shot must carry, to reach its target as well."""
        gap, target = self.gap_to_strike(fighter), self.target_of(fighter)
        return max(gap, self.gap(fighter, target)) if gap and target and target.present() else gap

    def prey_of(self, fighter: Fighter) -> list[Fighter]:
        """The foes whom a condition leaves helpless, if it would finish them: monsters that can, or by order."""
        armed = not fighter.monster or fighter.kit.entry.damage or fighter.kit.entry.weapon
        slays = fighter.side and (armed or (fighter.monster and can_slay(fighter.monster)))
        if not (fighter.order or (slays and not fighter.camp.entry.subduing)):
            return []
        return [each for each in self.sides[1 - fighter.side].fighters if each.conditions and each.helpless()]

    def has_work_left(self, fighter: Fighter) -> bool:
        """Whether it still acts once the fight is won."""
        if fighter.order:
            return True
        attacks = fighter.action in ATTACKS
        if attacks and self.prey_of(fighter):
            return True
        acts = self.won_from_the_start and (attacks or fighter.action is Action.CAST)
        target = self.target_of(fighter) if acts else None
        return target is not None and (target.helpless() if attacks else target.standing is Standing.DISABLED)

    def contested(self) -> bool:
        """Whether both sides have someone in the fight."""
        return bool(self.sides[0].fighting and self.sides[1].fighting)

    def over(self) -> bool:
        """Whether a side has no one left in the fight. One won before the round goes on against the helpless."""
        if self.contested():
            return False
        party, monsters = self.sides
        return not (self.already_won and any(map(self.has_work_left, party.fighting + monsters.fighting)))

    def winner(self) -> Victor:
        """Who holds the field."""
        party, monsters = (side.fighting for side in self.sides)
        if party and monsters:
            return Victor.UNDECIDED
        return Victor.PARTY if party else Victor.MONSTERS if monsters else Victor.NEITHER

    def _front_of(self, side: FightingSide) -> float:
        return min(each.depth for each in side.fighting or side.fighters)

    def meters(self) -> float | None:
        """The gap between the two fronts."""
        return round(min(FARTHEST, sum(map(self._front_of, self.sides))), 1) if self.placed else None

    def _behind(self, fighter: Fighter, front: float) -> float:
        return round(min(FARTHEST, max(-FARTHEST, fighter.depth - front)), 1) or 0.0  # never -0.0

    def _keep_apart(self, meters: float) -> None:
        """One who is ahead of its front is at most level with the foe."""
        party, monsters = (side.fighters for side in self.sides)
        for fighter in party:
            fighter.depth = max(fighter.depth, -meters)
        foremost = min(each.depth for each in party)
        for fighter in monsters:
            fighter.depth = max(fighter.depth, -foremost)

    def measure_again(self) -> None:
        """Put everyone where the fight's value would, so that the next round is the same in this call or another."""
        meters = self.meters() or 0
        for side, start in zip(self.sides, (0, meters), strict=True):
            front = self._front_of(side)
            for fighter in side.fighters:
                fighter.depth = start + self._behind(fighter, front)
        self._keep_apart(meters)

    def _reveal_curses(self, fighter: Fighter) -> None:
        """Deadly combat shows cursed armour for what it is."""
        sheet = fighter.sheet
        if not (sheet and fighter.has_fought) or self.foes_of(fighter).entry.subduing:
            return
        if (owned := sheet.equipment).is_cursed():
            covered = {item.kind for item in sheet.items if not item.stowed}
            used = owned.with_stuck(
                suit=owned.suit_is_stuck() or ItemKind.ARMOR not in covered,
                shield=owned.shield_is_stuck() or ItemKind.SHIELD not in covered,
            )
            if (used.suit_is_stuck(), used.shield_is_stuck()) != (
                owned.suit_is_stuck(),
                owned.shield_is_stuck(),
            ):
                self.play.explain("bx.cursed-armour", revealed=True)
                sheet = sheet.changed(equipment=used)
        fighter.sheet = after_deadly_combat(sheet, self.play) if sheet.items else sheet

    def _combatant(self, fighter: Fighter, front: float) -> Combatant:
        self._reveal_curses(fighter)
        behind = self._behind(fighter, front)
        entry, hp = fighter.entry, int(fighter.hp)
        as_it_was = fighter.sheet is entry.character and not (
            fighter.conditions or fighter.monster or fighter.memory
        )
        if not as_it_was or self.placed:
            return fighter.as_combatant(behind)
        wounds = hp, int(fighter.max_hp), min(hp, int(fighter.subdual_damage)), fighter.standing.name
        state = (
            fighter.side,
            fighter.place,
            wounds,
            fighter.plan,
            fighter.flees,
            fighter.spell is None,
            fighter.turning_failed,
            fighter.eyes,
            fighter.nature.hit_dice,
        )
        return worked_out_once(state, lambda: fighter.as_combatant(behind), self.play)

    def _side(self, side: FightingSide) -> Side:
        front = self._front_of(side)
        return unchecked_copy(
            side.entry,
            combatants=tuple(self._combatant(fighter, front) for fighter in side.fighters),
            checks_passed=side.checks_passed,
            first_death_checked=side.first_death_checked,
            half_checked=side.half_checked,
            surprised=False,
        )

    def as_battle(self) -> Battle:
        """The fight as a caller sends it into the next round."""
        party, monsters = map(self._side, self.sides)
        return unchecked_copy(
            self.battle,
            party=party,
            monsters=monsters,
            round=self.round(),
            meters=self.meters(),
            first=None,
            orders=(),
        )
