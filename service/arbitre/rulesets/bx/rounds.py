"""The sequence of a combat round."""

from arbitre.engine import Play
from arbitre.rulesets.bx.classes import SaveCategory
from arbitre.rulesets.bx.initiative_order import first_of_two, ranked
from arbitre.rulesets.bx.matrix import lands, roll_needed
from arbitre.rulesets.bx.muster import Fighter, Force, muster
from arbitre.rulesets.bx.nerve import NEVER_FIGHTS, check_morale, checks_due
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
]
_ATTACKS = (Action.MELEE, Action.MISSILE, Action.WITHDRAW)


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

    def over(self) -> bool:
        """Whether a side has no one left in the fight."""
        return not (self.forces[0].fighting() and self.forces[1].fighting())

    def play_round(self) -> None:
        """Roll initiative, let each group act, then the slow weapons, then let those in retreat go."""
        self.rounds += 1
        self.play.explain("bx.combat-sequence", round=self.rounds)
        everyone = self.forces[0].fighting() + self.forces[1].fighting()
        self.play.spend(10 + 4 * len(everyone))
        groups = self._order(everyone)
        unchecked, stragglers = [0, 1], []
        for group in groups:
            for side in [side for side in unchecked if any(fighter.side == side for fighter in group)]:
                unchecked.remove(side)
                self._check_morale(self.forces[side])
            slow = [one for one in group if one.profile.arms.slow and one.action in _ATTACKS]
            self._act([one for one in group if one not in slow])
            stragglers.append(slow)
        for group in stragglers:
            for fighter in group:
                if fighter.standing is Standing.FIGHTING and not self.over():
                    self.play.explain("bx.slow-weapons", who=fighter.label)
            self._act(group)
        for group in groups:
            for fighter in group:
                if fighter.action is Action.RETREAT and fighter.standing is Standing.FIGHTING:
                    fighter.standing = Standing.RETREATED
                elif fighter.action is Action.WITHDRAW:
                    fighter.action = Action.CAST if fighter.spell else fighter.usual_action()
        for fighter in everyone:
            fighter.disturbed = False

    def _order(self, everyone: list[Fighter]) -> list[list[Fighter]]:
        party, monsters = self.battle.party.surprised, self.battle.monsters.surprised
        if self.rounds == 1 and party != monsters:
            self.play.explain("bx.surprise-effects", party=monsters)
            everyone = self.forces[party].fighting()
            if not self.battle.individual_initiative:
                return [everyone]
        if self.battle.individual_initiative:
            modifiers = {who: fighter.profile.initiative for who, fighter in enumerate(everyone)}
            groups, totals = ranked(modifiers, self.battle.ties, "initiative", self.play)
            for who, fighter in enumerate(everyone):
                self.play.explain("bx.individual-initiative", "roll", who=fighter.label, total=totals[who])
            return [[everyone[who] for who in group] for group in groups]
        first = first_of_two(self.battle.ties, self.play)
        return (
            [everyone]
            if first is None
            else [self.forces[first].fighting(), self.forces[1 - first].fighting()]
        )

    def _check_morale(self, force: Force) -> None:
        side = force.entry
        if side.morale is None or self.over():
            return
        standing = force.fighting()
        fallen = [
            one.standing
            for one in force.fighters
            if one.standing not in (Standing.FIGHTING, Standing.RETREATED)
        ]
        first_death = not force.first_death_checked and Standing.DEAD in fallen
        half_lost = not force.half_checked and 2 * len(fallen) >= len(force.fighters)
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
            for fighter in standing:
                fighter.standing = Standing.ROUTED

    def _act(self, group: list[Fighter]) -> None:
        """Movement, missiles, spells, melee. All who stand at the start act, so two can kill each other."""
        ready = [fighter for fighter in group if fighter.standing is Standing.FIGHTING]
        if not ready or self.over():
            return
        ranks = (self.forces[0].fighting(), self.forces[1].fighting())
        casters = [(one, one.disturbed) for one in ready if one.action is Action.CAST]
        in_melee = [one for one in ready if one.action in (Action.MELEE, Action.WITHDRAW)]
        for fighter in ready:
            if fighter.action is Action.WITHDRAW:
                self.play.explain(
                    "bx.fighting-withdrawal", who=fighter.label, meters=fighter.profile.speed / 6
                )
            elif fighter.action is Action.RETREAT:
                self.play.explain("bx.retreat", who=fighter.label, meters=fighter.profile.speed // 3)
        for fighter in ready:
            if fighter.action is Action.MISSILE:
                self._attack(fighter, ranks[fighter.side].index(fighter), ranks[1 - fighter.side])
        for fighter, disturbed in casters:
            self._cast(fighter, disturbed)
        for fighter in in_melee:
            rank = ranks[fighter.side].index(fighter)
            if rank < self.abreast:
                self._attack(fighter, rank, ranks[1 - fighter.side][: self.abreast])

    def _attack(self, attacker: Fighter, rank: int, within_reach: list[Fighter]) -> None:
        play, arms = self.play, attacker.profile.arms
        for dice in arms.dice:
            foes = [foe for foe in within_reach if foe.standing is Standing.FIGHTING]
            if not foes:
                return
            play.spend(5 + len(foes) // 4)
            foe = foes[rank % len(foes)]
            if attacker.entry.target is not None:
                foe = next((chosen for chosen in foes if chosen.place == attacker.entry.target), foe)
            armor_class, modifier = foe.profile.armor_class, arms.to_hit
            if foe.action is Action.RETREAT and not (self.rounds == 1 and self._caught_off_guard(foe)):
                armor_class, modifier = armor_class + foe.profile.shield, modifier + RETREAT_BONUS
                play.explain("bx.retreat", "target")
            needed = roll_needed(self.battle.method, arms.thac0, armor_class)
            face = play.die(20, "attack")
            hit = lands(face, modifier, needed)
            play.explain(
                "bx.attack-roll", "named",
                who=attacker.label, foe=foe.label, face=face, modifier=modifier, needed=needed, hit=hit,
            )  # fmt: skip
            if not hit:
                continue
            foe.disturbed = True
            if not harms(foe.entry.immunity, silver=arms.silver, magical=arms.magical):
                play.explain("bx.invulnerability", "immune")
                continue
            damage = max(1, play.roll(dice, "damage") + arms.to_damage)
            play.explain("bx.damage-roll", dice=dice, bonus=arms.to_damage, damage=damage)
            self._wound(foe, damage, subdual=self.forces[attacker.side].entry.subduing and not arms.missile)

    def _caught_off_guard(self, fighter: Fighter) -> bool:
        return self.forces[fighter.side].entry.surprised and not self.forces[1 - fighter.side].entry.surprised

    def _wound(self, victim: Fighter, damage: int, *, subdual: bool = False) -> None:
        if subdual:
            victim.bruises = victim.bruises + damage
            self.play.explain("bx.subdual", "tally", total=victim.bruises)
        else:
            victim.hp = victim.hp - damage
        if victim.hp <= 0:
            victim.hp, victim.standing = 0, Standing.DEAD
            self.play.explain("bx.damage-and-death", "named", who=victim.label)
        elif victim.hp <= victim.bruises:
            victim.standing = Standing.SUBDUED
            self.play.explain("bx.subdual", "yields")

    def _cast(self, caster: Fighter, disturbed: bool) -> None:
        spell, caster.spell, caster.action = caster.spell, None, caster.usual_action()
        if disturbed or spell is None:
            self.play.explain("bx.spell-interruption", "named", who=caster.label)
            return
        self.play.explain("bx.cast-spell", "named", who=caster.label)
        foes = self.forces[1 - caster.side].fighting()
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
        if spell.disables and not saved and foe.standing is Standing.FIGHTING:
            foe.standing = Standing.DISABLED
            self.play.explain("bx.cast-spell", "disables", who=foe.label)
