"""The sequence of a combat round."""

from functools import lru_cache

from arbitre.engine import Play
from arbitre.limits import DEFAULT_LIMITS
from arbitre.rulesets.bx.classes import SaveCategory
from arbitre.rulesets.bx.initiative_order import Tie, first_of_two, ranked
from arbitre.rulesets.bx.load import OUTDOOR_SCALE
from arbitre.rulesets.bx.matrix import AttackMethod, lowest_hit, roll_needed
from arbitre.rulesets.bx.muster import Fighter, Force, muster
from arbitre.rulesets.bx.nerve import NEVER_FIGHTS, check_morale, checks_due
from arbitre.rulesets.bx.profiles import Blow
from arbitre.rulesets.bx.saves import throw
from arbitre.rulesets.bx.sides import LARGEST_SIDE, Action, Battle, BattleSpell, Standing
from arbitre.rulesets.bx.strike import RETREAT_BONUS, harms

METERS_PER_FIGHTER = 1.5
ROUND_RULES = [
    *("bx.combat-sequence", "bx.surprise-effects", "bx.initiative", "bx.individual-initiative"),
    *("bx.slow-weapons", "bx.morale", "bx.morale-triggers", "bx.fighting-withdrawal", "bx.retreat"),
    *("bx.frontage", "bx.attack-roll", "bx.damage-roll", "bx.invulnerability", "bx.subdual"),
    *("bx.cast-spell", "bx.spell-interruption", "bx.saving-throw", "bx.save-effect", "bx.damage-and-death"),
    *("bx.round-actions", "bx.class-eligibility", "bx.monster-hit-points", "bx.starting-hit-points"),
    "bx.outdoor-scale",
]
_ATTACKS = (Action.MELEE, Action.MISSILE, Action.WITHDRAW)
# The dice of morale and of side initiative are not counted: this covers a hundred rounds of them.
_DICE_FOR_THE_SIDES = 400
# In a crowd, individual initiative with ties rolled again takes about five dice for each combatant.
_DICE_FOR_INITIATIVE = {Tie.SIMULTANEOUS: 1, Tie.REROLL: 8}

# Looking a member up on its enum is slow, and odds play thousands of fights.
FIGHTING = Standing.FIGHTING
MELEE, MISSILE, CAST, WITHDRAW, RETREAT, _ = Action


@lru_cache(maxsize=1024)
def _to_hit(method: AttackMethod, thac0: int, armor_class: int, modifier: int) -> tuple[int, int]:
    """The total needed, and the lowest face that hits."""
    needed = roll_needed(method, thac0, armor_class)
    return needed, lowest_hit(modifier, needed)


class Fray:
    """A fight under way."""

    def __init__(self, battle: Battle, play: Play) -> None:
        self.battle, self.play = battle, play
        self.forces = muster(battle, play)
        self.rounds = 0
        self.abreast = battle.abreast or LARGEST_SIDE
        if battle.passage_meters:
            self.abreast = int(battle.passage_meters // METERS_PER_FIGHTER)
        if self.abreast < max(len(force.fighters) for force in self.forces):
            play.explain("bx.frontage", abreast=self.abreast)
        self.dice_left, self.dice_for_a_round = play.once("dice", self._dice_allowance)

    def _dice_allowance(self) -> tuple[int, int]:
        """The dice left after hit points, and the most that one round may take."""
        profiles = [fighter.profile for force in self.forces for fighter in force.fighters]
        initiative = _DICE_FOR_INITIATIVE[self.battle.ties] if self.battle.individual_initiative else 0
        return (
            DEFAULT_LIMITS.dice - _DICE_FOR_THE_SIDES - sum(profile.vitality.dice for profile in profiles),
            sum(initiative + profile.most_dice for profile in profiles),
        )

    def out_of_dice(self) -> bool:
        """Whether one more round might draw more dice than a call may."""
        return self.rounds > 0 and self.dice_left < self.dice_for_a_round

    def over(self) -> bool:
        """Whether a side has no one left in the fight."""
        return not (self.forces[0].fighting and self.forces[1].fighting)

    def play_round(self) -> None:
        """Roll initiative, let each group act, then the slow weapons, then let those in retreat go."""
        self.rounds += 1
        if self.play.keeps_steps:
            self.play.explain("bx.combat-sequence", round=self.rounds)
        everyone = self.forces[0].fighting + self.forces[1].fighting
        groups = self._order(everyone)
        self.play.spend(len(groups) * (4 + len(everyone) // 6))
        unchecked, stragglers = [0, 1], []
        for group in groups:
            # A group lists the party first, so its two ends tell which sides are in it.
            for side in (group[0].side, group[-1].side):
                if side in unchecked:
                    unchecked.remove(side)
                    self._check_morale(self.forces[side])
            if slow := [one for one in group if one.profile.arms.slow and one.action in _ATTACKS]:
                stragglers.append(slow)
            self._act([one for one in group if one not in slow] if slow else group)
        for group in stragglers:
            for fighter in group:
                if fighter.standing is FIGHTING and not self.over():
                    self.play.explain("bx.slow-weapons", who=fighter.label)
            self._act(group)
        for group in groups:
            for fighter in group:
                if fighter.action is RETREAT and fighter.standing is FIGHTING:
                    self.forces[fighter.side].lose(fighter, Standing.RETREATED)
                elif fighter.action is WITHDRAW:
                    fighter.profile = fighter.profile.after_withdrawing or fighter.profile
                    fighter.action = CAST if fighter.spell else fighter.profile.arms.usual_action()
        for fighter in everyone:
            fighter.disturbed = False

    def _order(self, everyone: list[Fighter]) -> list[list[Fighter]]:
        party, monsters = self.battle.party.surprised, self.battle.monsters.surprised
        if self.rounds == 1 and party != monsters:
            self.play.explain("bx.surprise-effects", party=monsters)
            everyone = self.forces[party].fighting[:]
            if not self.battle.individual_initiative:
                return [everyone]
        if self.battle.individual_initiative:
            modifiers = {who: fighter.profile.initiative for who, fighter in enumerate(everyone)}
            groups, totals, dice = ranked(modifiers, self.battle.ties, "initiative", self.play)
            self.dice_left -= dice
            for who, fighter in enumerate(everyone if self.play.keeps_steps else ()):
                self.play.explain("bx.individual-initiative", "roll", who=fighter.label, total=totals[who])
            return [[everyone[who] for who in group] for group in groups]
        first = first_of_two(self.battle.ties, self.play)
        return (
            [everyone]
            if first is None
            else [self.forces[first].fighting[:], self.forces[1 - first].fighting[:]]
        )

    def _check_morale(self, force: Force) -> None:
        side = force.entry
        if side.morale is None or self.over():
            return
        first_death = not force.first_death_checked and force.dead > 0
        half_lost = not force.half_checked and 2 * force.fallen >= len(force.fighters)
        if not (first_death or half_lost or (side.morale == NEVER_FIGHTS and not side.cornered)):
            return
        force.first_death_checked |= first_death
        force.half_checked |= half_lost
        checks = checks_due(first_death, half_lost, self.play)
        nerve = check_morale(
            side.morale, side.morale_modifier, force.checks_passed, checks, side.cornered, self.play
        )
        force.checks_passed = nerve.checks_passed
        if not nerve.holds:
            for fighter in force.fighting[:]:
                force.lose(fighter, Standing.ROUTED)

    def _act(self, group: list[Fighter]) -> None:
        """Movement, missiles, spells, melee. All who stand at the start act, so two can kill each other."""
        ready = [fighter for fighter in group if fighter.standing is FIGHTING]
        if not ready or self.over():
            return
        for force in self.forces:
            force.close_ranks(self.abreast)
        manoeuvres = [(one, one.disturbed) for one in ready if one.action is not MELEE]
        in_melee = [one for one in ready if one.action is MELEE or one.action is WITHDRAW]
        for fighter, _ in manoeuvres:
            speed = fighter.profile.speed
            if self.battle.outdoors and fighter.action in (WITHDRAW, RETREAT):
                speed *= OUTDOOR_SCALE
                self.play.explain("bx.outdoor-scale", "movement")
            if fighter.action is WITHDRAW:
                self.play.explain("bx.fighting-withdrawal", who=fighter.label, meters=speed / 6)
            elif fighter.action is RETREAT:
                self.play.explain("bx.retreat", who=fighter.label, meters=speed // 3)
        for fighter, _ in manoeuvres:
            if fighter.action is MISSILE:
                self._attack(fighter, self.forces[1 - fighter.side].fighting)
        for fighter, disturbed in manoeuvres:
            if fighter.action is CAST:
                self._cast(fighter, disturbed)
        for fighter in in_melee:
            if fighter.rank < self.abreast:
                self._attack(fighter, self.forces[1 - fighter.side].front)

    def _attack(self, attacker: Fighter, foes: list[Fighter]) -> None:
        """Make each of a fighter's attacks. `foes` are those within reach, and shrink as they fall."""
        play, arms, target = self.play, attacker.profile.arms, attacker.profile.target
        for blow in arms.blows:
            if not foes:
                return
            foe = foes[attacker.rank % len(foes)]
            if target is not None:
                chosen = self.forces[foe.side].fighters[target]
                foe = chosen if chosen in foes else foe
            armor_class, modifier = foe.profile.armor_class, arms.to_hit
            if foe.action is RETREAT and not (self.rounds == 1 and self._caught_off_guard(foe)):
                armor_class, modifier = armor_class + foe.profile.shield, modifier + RETREAT_BONUS
                play.explain("bx.retreat", "target")
            needed, lowest_face = _to_hit(self.battle.method, arms.thac0, armor_class, modifier)
            face = play.die(20, "attack")
            self.dice_left -= 1
            hit = face >= lowest_face
            if play.keeps_steps:
                play.explain(
                    "bx.attack-roll", "named",
                    who=attacker.label, foe=foe.label, face=face, modifier=modifier, needed=needed, hit=hit,
                )  # fmt: skip
            if hit:
                self._land(attacker, blow, foe)

    def _land(self, attacker: Fighter, blow: Blow, foe: Fighter) -> None:
        play, arms, immunity = self.play, attacker.profile.arms, foe.profile.immunity
        foe.disturbed = True
        if immunity and not harms(immunity, silver=arms.silver, magical=arms.magical):
            play.explain("bx.invulnerability", "immune")
            return
        damage = max(1, blow.roll(play) + arms.to_damage)
        self.dice_left -= blow.dice
        if play.keeps_steps:
            play.explain("bx.damage-roll", dice=blow.text, bonus=arms.to_damage, damage=damage)
        self._wound(foe, damage, subdual=self.forces[attacker.side].entry.subduing and arms.can_subdue)

    def _caught_off_guard(self, fighter: Fighter) -> bool:
        return self.forces[fighter.side].entry.surprised and not self.forces[1 - fighter.side].entry.surprised

    def _wound(self, victim: Fighter, damage: int, *, subdual: bool = False) -> None:
        if subdual:
            victim.bruises = victim.bruises + damage
            self.play.explain("bx.subdual", "tally", total=victim.bruises)
        else:
            victim.hp = victim.hp - damage
        if victim.hp <= 0:
            victim.hp = 0
            self.forces[victim.side].lose(victim, Standing.DEAD)
            if self.play.keeps_steps:
                self.play.explain("bx.damage-and-death", "named", who=victim.label)
        elif victim.hp <= victim.bruises:
            self.forces[victim.side].lose(victim, Standing.SUBDUED)
            self.play.explain("bx.subdual", "yields")

    def _cast(self, caster: Fighter, disturbed: bool) -> None:
        spell, caster.spell, caster.action = caster.spell, None, caster.profile.arms.usual_action()
        if disturbed or spell is None:
            self.play.explain("bx.spell-interruption", "named", who=caster.label)
            return
        self.play.explain("bx.cast-spell", "named", who=caster.label)
        foes = self.forces[1 - caster.side].fighting
        self.dice_left -= caster.profile.most_dice
        start = next((at for at, foe in enumerate(foes) if foe.place == caster.entry.target), 0)
        damage = max(0, self.play.roll(spell.damage, "damage")) if spell.damage and foes else None
        for foe in (foes[start:] + foes[:start])[: spell.targets]:
            self._strike_with(spell, damage, foe)

    def _strike_with(self, spell: BattleSpell, damage: int | None, foe: Fighter) -> None:
        saved = False
        if spell.save:
            wisdom = 0 if spell.save is SaveCategory.BREATH else foe.profile.against_magic
            thrown = throw(foe.profile.saves.against(spell.save), wisdom, self.play, damage)
            saved, damage = thrown.success, thrown.damage_taken
        foe.disturbed |= not saved and bool(spell.save or spell.damage)
        if damage is not None:
            self.play.explain("bx.cast-spell", "wounds", who=foe.label, damage=damage)
            self._wound(foe, damage)
        if spell.disables and not saved and foe.standing is FIGHTING:
            self.forces[foe.side].lose(foe, Standing.DISABLED)
            self.play.explain("bx.cast-spell", "disables", who=foe.label)
