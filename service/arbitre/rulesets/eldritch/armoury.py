"""The attack matrix and the tables of weapons, laid out as the book prints them."""

from enum import auto
from typing import NamedTuple

from arbitre.engine import Choice
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.classes import Class
from arbitre.rulesets.eldritch.measures import Spread
from arbitre.rulesets.eldritch.modes import Range


class Weapon(Choice):
    """A weapon. The sling has damage but no modifiers; the arquebus has modifiers, and deals 1d6."""

    DAGGER = auto()
    HAND_AXE = auto()
    MACE = auto()
    HAMMER = auto()
    SWORD = auto()
    MILITARY_PICK = auto()
    BATTLE_AXE = auto()
    MORNING_STAR = auto()
    FLAIL = auto()
    SPEAR = auto()
    POLE_ARM = auto()
    HALBERD = auto()
    TWO_HANDED_SWORD = auto()
    MOUNTED_LANCE = auto()
    PIKE = auto()
    SHORT_BOW = auto()
    HORSE_BOW = auto()
    LIGHT_CROSSBOW = auto()
    LONG_BOW = auto()
    COMPOSITE_BOW = auto()
    HEAVY_CROSSBOW = auto()
    ARQUEBUS = auto()
    SLING = auto()


class Charge(Choice):
    """How a spear meets a charge."""

    THRUST = auto()
    SET = auto()


class Damage(NamedTuple):
    """A weapon's damage by the size of its target."""

    man_sized: Spread
    larger: Spread


def _deals(low: int, high: int, larger_low: int, larger_high: int) -> Damage:
    return Damage(Spread(low, high), Spread(larger_low, larger_high))


BEST_ARMOR, WORST_ARMOR = 2, 9
BASIC_DAMAGE = Spread(1, 6)
LEVELS_PER_ROW = {Class.FIGHTER: 3, Class.MAGIC_USER: 5, Class.CLERIC: 4, Class.THIEF: 4}

# fmt: off
ATTACK_MATRIX = (
    # 9   8   7   6   5   4   3   2
    (10, 11, 12, 13, 14, 15, 16, 17),
    ( 8,  9, 10, 11, 12, 13, 14, 15),
    ( 5,  6,  7,  8,  9, 10, 11, 12),
    ( 3,  4,  5,  6,  7,  8,  9, 10),
    ( 1,  2,  3,  4,  5,  6,  7,  8),
    ( 1,  1,  1,  1,  2,  3,  4,  5),
)

MELEE_MODIFIERS = {
    #                          2   3   4   5  6  7  8  9
    Weapon.DAGGER:           (-3, -3, -1, -1, 0, 0, 1, 2),
    Weapon.HAND_AXE:         (-3, -2, -1, -1, 0, 0, 1, 1),
    Weapon.MACE:             ( 0,  1,  0,  0, 0, 0, 0, 0),
    Weapon.HAMMER:           ( 0,  1,  0,  1, 0, 0, 0, 0),
    Weapon.SWORD:            (-2, -1,  0,  0, 0, 0, 0, 1),
    Weapon.MILITARY_PICK:    ( 2,  3,  2,  3, 0, 0, 0, 0),
    Weapon.BATTLE_AXE:       (-1,  0,  1,  1, 0, 0, 0, 0),
    Weapon.MORNING_STAR:     ( 0,  0,  1,  2, 1, 1, 2, 2),
    Weapon.FLAIL:            ( 2,  2,  1,  2, 1, 1, 1, 1),
    Weapon.SPEAR:            (-2, -1, -1, -1, 0, 0, 0, 0),
    Weapon.POLE_ARM:         (-1,  0,  0,  1, 1, 2, 2, 2),
    Weapon.HALBERD:          ( 0,  1,  1,  2, 1, 0, 0, 0),
    Weapon.TWO_HANDED_SWORD: ( 1,  2,  3,  3, 2, 2, 2, 2),
    Weapon.MOUNTED_LANCE:    ( 0,  0,  1,  2, 3, 3, 3, 3),
    Weapon.PIKE:             (-1,  0,  0,  0, 0, 0, 0, 0),
}

MISSILE_MODIFIERS = {
    # Short, medium, long:    2   3   4   5  6  7  8  9
    Weapon.SHORT_BOW:      ((-3, -2,  0,  0, 1, 2, 2, 2),
                            (-5, -3, -1,  0, 0, 1, 1, 1),
                            (-7, -5, -2, -1, 0, 0, 0, 0)),
    Weapon.HORSE_BOW:      ((-3, -2,  0,  0, 1, 2, 2, 3),
                            (-4, -3, -1,  0, 0, 1, 1, 2),
                            (-7, -5, -2, -1, 0, 0, 0, 1)),
    Weapon.LIGHT_CROSSBOW: ((-3, -2,  0,  0, 2, 3, 3, 3),
                            (-5, -3, -1,  0, 1, 1, 1, 2),
                            (-7, -5, -4, -1, 0, 0, 0, 1)),
    Weapon.LONG_BOW:       ((-2,  0,  0,  2, 3, 3, 3, 3),
                            (-3, -2,  0,  1, 2, 2, 2, 2),
                            (-5, -4, -1,  0, 1, 1, 1, 1)),
    Weapon.COMPOSITE_BOW:  ((-3,  0,  0,  2, 3, 3, 3, 3),
                            (-4, -3, -1,  0, 1, 2, 2, 2),
                            (-5, -4, -2, -1, 0, 1, 1, 1)),
    Weapon.HEAVY_CROSSBOW: ((-1,  0,  1,  2, 3, 4, 4, 4),
                            (-2, -1,  0,  0, 1, 2, 2, 3),
                            (-3, -3, -1,  0, 0, 1, 1, 2)),
    Weapon.ARQUEBUS:       (( 0,  1,  2,  2, 3, 3, 3, 3),
                            (-1,  0,  0,  1, 2, 2, 2, 2),
                            (-3, -1,  0,  0, 0, 0, 0, 0)),
}

DAMAGE = {
    Weapon.DAGGER:           _deals(1,  4,   1,  3),
    Weapon.HAND_AXE:         _deals(1,  6,   1,  4),
    Weapon.MACE:             _deals(1,  6,   1,  4),
    Weapon.MILITARY_PICK:    _deals(1,  6,   1,  4),
    Weapon.HAMMER:           _deals(1,  6,   1,  4),
    Weapon.SWORD:            _deals(1,  8,   1, 12),
    Weapon.BATTLE_AXE:       _deals(1,  8,   1,  8),
    Weapon.MORNING_STAR:     _deals(1,  8,   1,  6),
    Weapon.FLAIL:            _deals(1,  8,   1,  8),
    Weapon.SPEAR:            _deals(1,  6,   1,  8),
    Weapon.POLE_ARM:         _deals(1,  8,   1, 12),
    Weapon.HALBERD:          _deals(1, 10,   2, 12),
    Weapon.TWO_HANDED_SWORD: _deals(1, 10,   3, 18),
    Weapon.MOUNTED_LANCE:    _deals(1,  8,   2, 24),
    Weapon.PIKE:             _deals(1,  8,   1, 12),
    **dict.fromkeys(MISSILE_MODIFIERS, _deals(1, 6,   1, 6)),
    Weapon.SLING:            _deals(1,  4,   1,  6),
}
SPEAR_AGAINST_CHARGE = {
    Charge.THRUST:           _deals(1,  8,   2, 12),
    Charge.SET:              _deals(1, 10,   2, 16),
}
# fmt: on

MAXIMUM_RANGES = dict(zip(MISSILE_MODIFIERS, (15, 18, 18, 21, 24, 24, 18), strict=True))
DISMOUNTED_MODIFIERS = {2: 3, 3: 2, 4: 2, 5: 1}
AGAINST_DISMOUNTED = (Weapon.DAGGER, Weapon.SWORD, Weapon.SPEAR, Weapon.POLE_ARM, Weapon.HALBERD)
CLEARANCE = {
    Weapon.MILITARY_PICK: 1.2,
    Weapon.BATTLE_AXE: 1.2,
    Weapon.MORNING_STAR: 1.5,
    Weapon.FLAIL: 1.8,
    Weapon.HALBERD: 1.8,
    Weapon.TWO_HANDED_SWORD: 1.8,
}
TOO_LONG_FOR_DUNGEONS = (Weapon.POLE_ARM, Weapon.PIKE)


def _levels(character_class: Class, row: int) -> str:
    step = LEVELS_PER_ROW[character_class]
    return f"{row * step + 1}-{(row + 1) * step}" if row < len(ATTACK_MATRIX) - 1 else f"{row * step + 1}+"


_ARMOR_COLUMNS = [f"ac{armor}" for armor in range(BEST_ARMOR, WORST_ARMOR + 1)]

ruleset.table(
    "attack-matrix",
    rules=["eldritch.attack-matrix", "eldritch.thief-progression"],
    columns=["fighter", "magicUser", "cleric", "thief", *reversed(_ARMOR_COLUMNS)],
    rows=[
        [*(_levels(each, row) for each in LEVELS_PER_ROW), *cells] for row, cells in enumerate(ATTACK_MATRIX)
    ],
)
ruleset.table(
    "melee-weapons",
    rules=["eldritch.melee-weapon-modifier"],
    columns=["weapon", *_ARMOR_COLUMNS, "bonusAgainstDismounted"],
    rows=[[weapon, *cells, weapon in AGAINST_DISMOUNTED] for weapon, cells in MELEE_MODIFIERS.items()],
)
ruleset.table(
    "missile-weapons",
    rules=["eldritch.missile-weapon-modifier", "eldritch.missile-range"],
    columns=["weapon", "maximumRange", "range", *_ARMOR_COLUMNS],
    rows=[
        [weapon, MAXIMUM_RANGES[weapon], band, *cells]
        for weapon, block in MISSILE_MODIFIERS.items()
        for band, cells in zip(Range, block, strict=True)
    ],
)
ruleset.table(
    "weapon-damage",
    rules=["eldritch.weapon-damage", "eldritch.weapon-space"],
    columns=["weapon", "againstCharge", "manSized", "larger", "clearanceMeters", "usableInDungeons"],
    rows=[
        [
            weapon,
            charge,
            damage.man_sized.printed,
            damage.larger.printed,
            CLEARANCE.get(weapon),
            weapon not in TOO_LONG_FOR_DUNGEONS,
        ]
        for weapon, charge, damage in [
            *((weapon, None, damage) for weapon, damage in DAMAGE.items()),
            *((Weapon.SPEAR, charge, damage) for charge, damage in SPEAR_AGAINST_CHARGE.items()),
        ]
    ],
)
