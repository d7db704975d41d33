"""The ten modes of psionic combat: what they cost, how far they reach and whom they cover."""

from enum import auto

from arbitre.engine import Choice, Input, Phrase, Play, Result
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.measures import Level, Meters, within


class AttackMode(Choice):
    """A psionic attack, in the order in which they are gained."""

    PSIONIC_BLAST = auto()
    MIND_THRUST = auto()
    EGO_WHIP = auto()
    ID_INSINUATION = auto()
    PSYCHIC_CRUSH = auto()


class DefenseMode(Choice):
    """A psionic defence, in the order in which they are gained."""

    MIND_BLANK = auto()
    THOUGHT_SHIELD = auto()
    MENTAL_BARRIER = auto()
    INTELLECT_FORTRESS = auto()
    TOWER_OF_IRON_WILL = auto()


class Range(Choice):
    """A range band."""

    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()


ATTACK_COSTS = dict(zip(AttackMode, (20, 10, 15, 10, 25), strict=True))
DEFENSE_COSTS = dict(zip(DefenseMode, (1, 2, 4, 7, 10), strict=True))
DEFENSE_RADII = dict(zip(DefenseMode, (0, 0, 0, 3, 1), strict=True))
DAMAGE_PERCENT = {Range.SHORT: 100, Range.MEDIUM: 80, Range.LONG: 50}

# fmt: off
ATTACK_RANGES: dict[AttackMode, tuple[float, ...]] = {
    AttackMode.PSIONIC_BLAST:  (1, 2.5,  4),
    AttackMode.MIND_THRUST:    (3, 6,    9),
    AttackMode.EGO_WHIP:       (2, 4,    6),
    AttackMode.ID_INSINUATION: (4, 8,   12),
    AttackMode.PSYCHIC_CRUSH:  (2,),
}
# fmt: on

ruleset.table(
    "attack-modes",
    rules=["eldritch.mode-costs", "eldritch.attack-range"],
    columns=["attack", "cost", "shortMeters", "mediumMeters", "longMeters"],
    rows=[[mode, ATTACK_COSTS[mode], *(*ATTACK_RANGES[mode], None, None)[:3]] for mode in AttackMode],
)
ruleset.table(
    "defense-modes",
    rules=["eldritch.mode-costs", "eldritch.defence-coverage"],
    columns=["defense", "cost", "radiusMeters"],
    rows=[[mode, DEFENSE_COSTS[mode], DEFENSE_RADII[mode]] for mode in DefenseMode],
)


def ranges_at(attack: AttackMode, mastery: int) -> tuple[float, ...]:
    """Short range grows by a third of a metre for each level after the first, and the others in proportion."""
    printed = ATTACK_RANGES[attack]
    growth = 1 + (mastery - 1) / 3 / printed[0]
    return tuple(round(meters * growth, 2) for meters in printed)


def band_at(attack: AttackMode, mastery: int, distance: float) -> Range | None:
    """The band in which a target stands, if the attack reaches it."""
    bands = zip(Range, ranges_at(attack, mastery), strict=False)
    return next((band for band, reach in bands if within(distance, reach)), None)


def _explain_mastery(play: Play, attack: AttackMode, mastery: int) -> None:
    ranges = [Phrase("meters", meters=meters) for meters in ranges_at(attack, mastery)]
    play.explain("eldritch.range-mastery", attack=attack, mastery=mastery, ranges=ranges)


def explain_band(play: Play, attack: AttackMode, mastery: int, distance: float, band: Range) -> None:
    """Say which band applies, and credit mastery where it changed the band."""
    if mastery > 1 and band is not band_at(attack, 1, distance):
        _explain_mastery(play, attack, mastery)
    play.explain("eldritch.attack-range", attack=attack, distance=distance, band=band)


class AttackRangeInput(Input):
    """A psionic attack and how far away its target is."""

    attack: AttackMode
    """The attack mode."""
    mastery: Level = 1
    """The attacker's mastery of that mode."""
    distance: Meters
    """Metres to the target."""


class AttackRangeResult(Result):
    """How far the attack reaches."""

    range: Range | None
    """The target's band. Null: out of range."""
    damage_percent: int
    """The share of the matrix's damage that arrives."""
    limits: tuple[float, ...]
    """Where short, medium and long range end, in metres. Psychic crush has only the first."""


@ruleset.operation(
    rules=["eldritch.attack-range", "eldritch.range-mastery"],
    example=AttackRangeInput(attack=AttackMode.PSIONIC_BLAST, mastery=2, distance=3),
)
def attack_range(aim: AttackRangeInput, play: Play) -> AttackRangeResult:
    """Find the range band of a psionic attack.

    Draws no dice.
    """
    limits = ranges_at(aim.attack, aim.mastery)
    band = band_at(aim.attack, aim.mastery, aim.distance)
    if aim.mastery > 1:
        _explain_mastery(play, aim.attack, aim.mastery)
    if band is None:
        play.explain(
            "eldritch.attack-range", "beyond", attack=aim.attack, distance=aim.distance, reach=limits[-1]
        )
    else:
        play.explain("eldritch.attack-range", attack=aim.attack, distance=aim.distance, band=band)
    play.conclude("attack-range", attack=aim.attack, distance=aim.distance, band=band)
    return AttackRangeResult(range=band, damage_percent=DAMAGE_PERCENT[band] if band else 0, limits=limits)


class DefenseCoverInput(Input):
    """A psionic defence and a companion who hopes to shelter behind it."""

    defense: DefenseMode
    """The defence mode."""
    distance: Meters
    """Metres between the defender and the companion."""


class DefenseCoverResult(Result):
    """Whether the companion is covered."""

    covered: bool
    """Whether the defence protects the companion too."""
    radius: int
    """The metres that it covers around its user. 0: the user alone."""


@ruleset.operation(
    rules=["eldritch.defence-coverage"],
    example=DefenseCoverInput(defense=DefenseMode.INTELLECT_FORTRESS, distance=2),
)
def defense_cover(shelter: DefenseCoverInput, play: Play) -> DefenseCoverResult:
    """Tell whether a psionic defence also covers a companion.

    Draws no dice.
    """
    radius = DEFENSE_RADII[shelter.defense]
    covered = radius > 0 and within(shelter.distance, radius)
    play.explain("eldritch.defence-coverage", defense=shelter.defense, radius=radius)
    play.conclude("defense-cover", defense=shelter.defense, distance=shelter.distance, covered=covered)
    return DefenseCoverResult(covered=covered, radius=radius)
