"""Which attack and which defence serve best against an opponent, read from the matrices."""

from arbitre.engine import BadInput, Input, Play, Result
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.matrices import SurpriseOutcome
from arbitre.rulesets.eldritch.measures import Meters
from arbitre.rulesets.eldritch.modes import DEFENSE_COSTS, AttackMode, DefenseMode, Range
from arbitre.rulesets.eldritch.pregenerated import FIGHTER, MAGIC_USER
from arbitre.rulesets.eldritch.psionic_attacks import Assault, altered, surprise_cell
from arbitre.rulesets.eldritch.sheets import LEAST_TO_GRAVEST, Psionic
from arbitre.rulesets.eldritch.strikes import Fighter, Side, danger, safest


class RatedAttack(Result):
    """What an attack would do now."""

    attack: AttackMode
    """The mode."""
    range: Range
    """The opponent's range band."""
    cost: int
    """The points that it costs."""
    against: DefenseMode | None = None
    """The defence that it is rated against. Null: none, and the surprise matrix applies."""
    damage: int = 0
    """Matrix B's damage."""
    kill_chance: int = 0
    """A psychic crush's percent chance to kill."""
    outcome: SurpriseOutcome | None = None
    """The surprise matrix's outcome."""


class RatedDefense(Result):
    """What a defence would let through now."""

    defense: DefenseMode
    """The mode."""
    cost: int
    """The points that it costs."""
    against: AttackMode
    """The attack that does the most damage through it."""
    damage: int
    """That damage."""
    kill_chance: int
    """The percent chance that a psychic crush kills through it."""


def possible_assaults(play: Play, fighter: Fighter) -> list[Assault]:
    """Every attack that a side can make now."""
    return [assault for attack in fighter.bands if (assault := fighter.assault(play, attack))]


def rank_attacks(
    play: Play, fighter: Fighter, opponent: Fighter, defenses: list[DefenseMode]
) -> list[RatedAttack]:
    """A side's attacks, best first, each against the opponent's best answer among `defenses`."""
    rated = []
    for assault in possible_assaults(play, fighter):
        defense, outcome, damage, kill_chance = None, None, 0, 0
        if defenses:
            defense = safest(play, assault, defenses)
            damage, kill_chance = assault.harm(play, defense)
        else:
            printed, _ = surprise_cell(fighter.mind.attack, opponent.mind.sheet.potential)
            outcome = altered(assault.attack, printed)
        rated.append(
            RatedAttack(
                attack=assault.attack,
                range=assault.band,
                cost=assault.paid,
                against=defense,
                damage=damage,
                kill_chance=kill_chance,
                outcome=outcome,
            )
        )
    return sorted(rated, key=_merit, reverse=True)


def _merit(rated: RatedAttack) -> tuple[int, ...]:
    gravity = LEAST_TO_GRAVEST.index(rated.outcome) if rated.outcome else 0
    return gravity, rated.damage, rated.kill_chance, -rated.cost


def _rank_defenses(play: Play, defenses: list[DefenseMode], assaults: list[Assault]) -> list[RatedDefense]:
    rated = []
    for defense in defenses if assaults else ():
        dangers = {assault.attack: danger(play, assault, defense) for assault in assaults}
        worst = max(dangers, key=lambda attack: dangers[attack][1])
        rated.append(
            RatedDefense(
                defense=defense,
                cost=DEFENSE_COSTS[defense],
                against=worst,
                damage=dangers[worst][1] - DEFENSE_COSTS[defense],
                kill_chance=max(kill_chance for kill_chance, _ in dangers.values()),
            )
        )
    return sorted(rated, key=lambda each: (each.kill_chance, each.damage + each.cost, each.cost))


class BestModesInput(Input):
    """A psionic sizing up an opponent."""

    sheet: Psionic
    """The one who asks."""
    opponent: Psionic
    """The opponent."""
    distance: Meters
    """The metres between them."""
    opponent_attack: AttackMode | None = None
    """The opponent's attack, if known. Absent: each defence is rated against the worst that can come."""
    opponent_defense: DefenseMode | None = None
    """The opponent's defence, if known. Absent: each attack is rated against the best answer to it."""
    surprise: bool = False
    """Whether the opponent is surprised, so that attacks are rated on the surprise matrix."""


class BestModesResult(Result):
    """The modes that can be used now, best first."""

    best_attack: AttackMode | None
    """The first of `attacks`. Null: none is in range and affordable."""
    best_defense: DefenseMode | None
    """The first of `defenses` that may go with `bestAttack`: a psychic crush allows only thought shield.

    Null: none can be raised, or the opponent cannot attack."""
    attacks: tuple[RatedAttack, ...]
    """By gravity of outcome, then damage, then chance to kill, then cheapness."""
    defenses: tuple[RatedDefense, ...]
    """By least chance of death, then fewest points gone, the defence's own cost included."""


@ruleset.operation(
    rules=[
        "eldritch.matrix-b",
        "eldritch.special-matrix",
        "eldritch.special-matrix-effects",
        "eldritch.attack-mode-gain",
        "eldritch.defence-mode-gain",
        "eldritch.attack-range",
        "eldritch.mode-costs",
        "eldritch.psychic-crush",
    ],
    example=BestModesInput(sheet=FIGHTER, opponent=MAGIC_USER, distance=3),
)
def best_modes(question: BestModesInput, play: Play) -> BestModesResult:
    """Rank a psionic's attacks and defences against an opponent.

    Draws no dice.
    """
    fighter = Fighter.facing(Side.ATTACKER, question.sheet, question.distance)
    opponent = Fighter.facing(Side.DEFENDER, question.opponent, question.distance)
    if question.opponent_attack:
        threats = [opponent.declare(play, question.opponent_attack)]
    else:
        threats = possible_assaults(play, opponent)
    attacks = rank_attacks(play, fighter, opponent, _expected_defenses(play, question, opponent))
    defenses = _rank_defenses(play, fighter.defenses(play), threats)
    for rated in attacks:
        if rated.outcome:
            play.explain(
                "eldritch.special-matrix",
                "rated",
                attack=rated.attack,
                outcome=rated.outcome,
                cost=rated.cost,
            )
        else:
            play.explain(
                "eldritch.matrix-b",
                "rated-attack",
                attack=rated.attack,
                defense=rated.against,
                damage=rated.damage,
                chance=rated.kill_chance,
                cost=rated.cost,
            )
    for guard in defenses:
        play.explain(
            "eldritch.matrix-b",
            "rated-defense",
            defense=guard.defense,
            attack=guard.against,
            damage=guard.damage,
            chance=guard.kill_chance,
            cost=guard.cost,
        )
    best_attack = attacks[0].attack if attacks else None
    allowed = fighter.defenses(play, best_attack)
    best_defense = next((guard.defense for guard in defenses if guard.defense in allowed), None)
    if defenses and best_defense is not defenses[0].defense:
        play.explain("eldritch.psychic-crush", "guard", defense=defenses[0].defense)
    play.conclude("best-modes", attack=best_attack, defense=best_defense)
    return BestModesResult(
        best_attack=best_attack, best_defense=best_defense, attacks=tuple(attacks), defenses=tuple(defenses)
    )


def _expected_defenses(play: Play, question: BestModesInput, opponent: Fighter) -> list[DefenseMode]:
    known = question.opponent_defense
    if question.surprise and known:
        raise BadInput("opponentDefense", "cannot be raised by a surprised opponent")
    if question.surprise:
        return []
    if known:
        opponent.declare_defense(play, known, question.opponent_attack)
    affordable = opponent.defenses(play, question.opponent_attack)
    return [known] if known and affordable else affordable
