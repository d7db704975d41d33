"""Two psionics face to face: who strikes first, which matrix applies, and what each strike costs."""

from dataclasses import dataclass
from enum import auto
from typing import NamedTuple

from arbitre.engine import Choice, Duration, Play, Result, derived
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.matrices import Cell, SurpriseOutcome
from arbitre.rulesets.eldritch.minds import Mind
from arbitre.rulesets.eldritch.modes import (
    ATTACK_COSTS,
    DEFENSE_COSTS,
    AttackMode,
    DefenseMode,
    Range,
    band_at,
    explain_band,
    ranges_at,
)
from arbitre.rulesets.eldritch.psionic_attacks import MATRIX_B_RULES, SURPRISE_RULES, Assault, Shock, shock
from arbitre.rulesets.eldritch.sheets import HELM_POINTS, Psionic

ATTACKING_RULES = (
    "eldritch.combat-procedure",
    "eldritch.attack-mode-gain",
    "eldritch.attack-range",
    "eldritch.range-mastery",
    "eldritch.mode-costs",
    "eldritch.point-spending",
    "eldritch.helm-strength",
    "eldritch.special-matrix-effects",
)
FIGHT_RULES = (
    *ATTACKING_RULES,
    "eldritch.initiative",
    "eldritch.defence-mode-gain",
    "eldritch.defence-exhausted",
    "eldritch.psionic-damage",
    *MATRIX_B_RULES,
    *SURPRISE_RULES,
)


class Side(Choice):
    """One of the two sides of a psionic fight."""

    ATTACKER = auto()
    DEFENDER = auto()


class Initiative(Result):
    """The deciding roll for initiative. Ties are rolled again."""

    attacker: int
    """The attacker's d100 plus attack points."""
    defender: int
    """The defender's d100 plus attack points."""
    first: Side
    """Who strikes first."""


class Pools(Result):
    """A side's points at one moment."""

    attack: int
    """Attack points."""
    defense: int
    """Defence points."""


class Strike(Result):
    """One psionic attack within a fight."""

    by: Side
    """Who makes it."""
    attack: AttackMode
    """The attack mode."""
    range: Range
    """The target's range band."""
    attack_cost: int
    """The points paid for it."""
    cell: Cell
    """The matrix, row and column that were read."""
    defense: DefenseMode | None = None
    """The defence that meets it. Null: none, and the surprise matrix applies."""
    defense_cost: int = 0
    """The points paid for that defence."""
    damage: int = 0
    """Matrix B's damage."""
    kill_chance: int = 0
    """A psychic crush's percent chance to kill."""
    outcome: SurpriseOutcome | None = None
    """The surprise matrix's outcome, or DEAD for a crush that kills."""
    points_lost: int = 0
    """The attack points that the surprise matrix takes away."""
    _shock: Shock | None = None

    @derived
    def duration(self) -> Duration | None:
        """How long the outcome lasts."""
        return self._shock.duration if self._shock else None


@dataclass(slots=True)
class Fighter:
    """One side of a fight. `fate` is set by the strike that puts it out."""

    side: Side
    mind: Mind
    bands: dict[AttackMode, Range]
    distance: float
    fate: SurpriseOutcome | None = None

    @classmethod
    def facing(cls, side: Side, sheet: Psionic, distance: float) -> "Fighter":
        """Step into a fight at this distance."""
        if sheet.condition is SurpriseOutcome.DEAD:
            raise ruleset.forbids("eldritch.special-matrix-effects", "dead")
        reached = {
            attack: band_at(attack, mastery, distance) for attack, mastery in sheet.attack_masteries.items()
        }
        return cls(side, Mind(sheet), {attack: band for attack, band in reached.items() if band}, distance)

    @property
    def name(self) -> str | Side:
        """What the steps call this side."""
        return self.mind.sheet.name or self.side

    @property
    def pools(self) -> Pools:
        """Its points now."""
        return Pools(attack=self.mind.attack, defense=self.mind.defense)

    def resume(self, pools: Pools) -> None:
        """Take up the points of a round that has already been worked out."""
        self.mind.attack, self.mind.defense = pools.attack, pools.defense

    def assault(self, play: Play, attack: AttackMode) -> Assault | None:
        """This attack as it would be made now, if it can be. Only a crush can be made short of points."""
        if attack not in self.bands or self.fate or self.mind.sheet.condition:
            return None
        cost = ATTACK_COSTS[attack]
        paid = min(cost, self.mind.available(play, self.mind.attack))
        if paid == cost or (paid and attack is AttackMode.PSYCHIC_CRUSH):
            return Assault(self.mind.total, attack, self.bands[attack], paid)
        return None

    def defenses(self, play: Play, own_attack: AttackMode | None = None) -> list[DefenseMode]:
        """The defences that it can pay for. Whoever attempts a crush has only thought shield."""
        points = self.mind.available(play, self.mind.defense)
        crushing = own_attack is AttackMode.PSYCHIC_CRUSH
        return [
            defense
            for defense in self.mind.sheet.defense_masteries
            if DEFENSE_COSTS[defense] <= points and (not crushing or defense is DefenseMode.THOUGHT_SHIELD)
        ]

    def check_attack(self, attack: AttackMode) -> None:
        """Refuse an attack that this side does not have, is in no state to make, or that falls short."""
        sheet = self.mind.sheet
        if sheet.condition:
            raise ruleset.forbids("eldritch.special-matrix-effects", who=self.name, condition=sheet.condition)
        if attack not in sheet.attack_masteries:
            raise ruleset.forbids("eldritch.attack-mode-gain", who=self.name, mode=attack)
        if attack not in self.bands:
            reach = ranges_at(attack, sheet.attack_masteries[attack])[-1]
            raise ruleset.forbids("eldritch.attack-range", attack=attack, reach=reach, distance=self.distance)

    def declare(self, play: Play, attack: AttackMode) -> Assault:
        """An attack that must be possible now."""
        self.check_attack(attack)
        assault = self.assault(play, attack)
        if assault is None:
            points = self.mind.available(play, self.mind.attack)
            raise ruleset.forbids(
                "eldritch.mode-costs", mode=attack, cost=ATTACK_COSTS[attack], points=points
            )
        return assault

    def check_defense(self, defense: DefenseMode) -> None:
        """Refuse a defence that this side does not have."""
        if defense not in self.mind.sheet.defense_masteries:
            raise ruleset.forbids("eldritch.defence-mode-gain", who=self.name, mode=defense)

    def declare_defense(self, play: Play, defense: DefenseMode, own_attack: AttackMode | None) -> None:
        """Refuse a defence that cannot be raised now. With none left at all, the surprise matrix answers."""
        self.check_defense(defense)
        if own_attack is AttackMode.PSYCHIC_CRUSH and defense is not DefenseMode.THOUGHT_SHIELD:
            raise ruleset.forbids("eldritch.psychic-crush")
        affordable = self.defenses(play, own_attack)
        if affordable and defense not in affordable:
            points = self.mind.available(play, self.mind.defense)
            raise ruleset.forbids(
                "eldritch.mode-costs", mode=defense, cost=DEFENSE_COSTS[defense], points=points
            )

    def explain_helm(self, play: Play) -> None:
        """Credit a helm of telepathy for its points."""
        if self.mind.sheet.helm and self.mind.sheet.attack_strength:
            play.explain("eldritch.helm-strength", "worn", who=self.name, points=HELM_POINTS)

    def launch(self, play: Play, assault: Assault) -> None:
        """Aim an attack, and pay for it."""
        mastery = self.mind.sheet.attack_masteries[assault.attack]
        explain_band(play, assault.attack, mastery, self.distance, assault.band)
        self.mind.pay_attack(play, assault.paid)
        self.explain_payment(play, assault.attack, assault.paid)

    def explain_payment(self, play: Play, mode: AttackMode | DefenseMode, cost: int) -> None:
        """Say what a mode cost, and what is left."""
        mind = self.mind
        play.explain(
            "eldritch.point-spending",
            "mode",
            who=self.name,
            mode=mode,
            cost=cost,
            attack=mind.attack,
            defense=mind.defense,
        )


class Stance(NamedTuple):
    """What a side declares for one exchange. With no defence named, it uses the best that it can."""

    attack: AttackMode | None = None
    defense: DefenseMode | None = None
    surprised: bool = False


def danger(play: Play, assault: Assault, defense: DefenseMode) -> tuple[int, int]:
    """What a defence leaves to fear: first the chance of death, then the points gone, its own cost included."""
    damage, kill_chance = assault.harm(play, defense)
    return kill_chance, damage + DEFENSE_COSTS[defense]


def safest(play: Play, assault: Assault, defenses: list[DefenseMode]) -> DefenseMode:
    """The best of these defences against an attack."""
    return min(defenses, key=lambda defense: danger(play, assault, defense))


def roll_initiative(play: Play, attacker: Fighter, defender: Fighter) -> Initiative:
    """Each side adds a d100 to its attack points, until they differ."""
    while True:
        ours = play.die(100, "attacker-initiative") + attacker.mind.attack
        theirs = play.die(100, "defender-initiative") + defender.mind.attack
        lead = ours - theirs
        if lead != 0:
            first = attacker if lead > 0 else defender
            play.explain("eldritch.initiative", ours=ours, theirs=theirs, who=first.name)
            return Initiative(attacker=ours, defender=theirs, first=first.side)
        play.explain("eldritch.initiative", "tie", total=ours)


def trade_strikes(
    play: Play, first: tuple[Fighter, Stance], second: tuple[Fighter, Stance]
) -> tuple[Strike, ...]:
    """Let each side make the attack that it declared, if it still can when its turn comes."""
    strikes = []
    for (striker, stance), (target, guard) in ((first, second), (second, first)):
        if stance.attack is None or striker.fate:
            continue
        if assault := striker.assault(play, stance.attack):
            strikes.append(_strike(play, striker, assault, target, guard))
        else:
            play.explain("eldritch.mode-costs", "lapses", who=striker.name, mode=stance.attack)
    return tuple(strikes)


def _strike(play: Play, striker: Fighter, assault: Assault, target: Fighter, guard: Stance) -> Strike:
    attack_strength = striker.mind.attack
    defenses = [] if guard.surprised else target.defenses(play, guard.attack)
    play.explain(
        "eldritch.combat-procedure",
        who=striker.name,
        target=target.name,
        attack=assault.attack,
        defended=bool(defenses),
        surprised=guard.surprised,
    )
    striker.launch(play, assault)
    if defenses:
        defense = (
            guard.defense if guard.defense and guard.defense in defenses else safest(play, assault, defenses)
        )
        return _against_defense(play, striker, assault, target, defense)
    if not guard.surprised:
        play.explain("eldritch.defence-exhausted", who=target.name)
    suffered = shock(play, attack_strength, target.mind.sheet.potential, assault.attack)
    points_lost = min(suffered.points, target.mind.attack)
    target.mind.suffer(suffered.outcome, suffered.lasts, suffered.points)
    if suffered.outcome is not SurpriseOutcome.POINTS_LOST:
        target.fate = suffered.outcome
    if suffered.outcome is SurpriseOutcome.CRIPPLED:
        target.mind.attack = target.mind.defense = 0
    return Strike(
        by=striker.side,
        attack=assault.attack,
        range=assault.band,
        attack_cost=assault.paid,
        cell=suffered.cell,
        outcome=suffered.outcome,
        points_lost=points_lost,
        _shock=suffered,
    )


def _against_defense(
    play: Play, striker: Fighter, assault: Assault, target: Fighter, defense: DefenseMode
) -> Strike:
    target.mind.pay_defense(play, DEFENSE_COSTS[defense])
    target.explain_payment(play, defense, DEFENSE_COSTS[defense])
    blow = assault.strike(play, defense)
    if blow.damage:
        from_attack, from_defense = target.mind.take_damage(play, blow.damage)
        play.explain("eldritch.psionic-damage", who=target.name, attack=from_attack, defense=from_defense)
    if blow.killed:
        target.mind.suffer(SurpriseOutcome.DEAD)
        target.fate = SurpriseOutcome.DEAD
    return Strike(
        by=striker.side,
        attack=assault.attack,
        range=assault.band,
        attack_cost=assault.paid,
        cell=blow.cell,
        defense=defense,
        defense_cost=blow.defense_cost,
        damage=blow.damage,
        kill_chance=blow.kill_chance,
        outcome=target.fate,
    )
