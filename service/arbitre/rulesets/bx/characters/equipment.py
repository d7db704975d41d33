"""Arms, armour and gear: what they cost, weigh and do."""

from enum import auto
from typing import Annotated, NamedTuple, Self

from pydantic import Field, model_validator

from arbitre.engine import Choice, Input
from arbitre.engine.checks import at_most_one, only
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Enchantment
from arbitre.rulesets.bx.characters.figures import FIGURES
from arbitre.rulesets.bx.combat.armor_class import UNARMORED, to_ascending


class Armor(Choice):
    """A suit of armour. Leather is light, and the others are heavy."""

    LEATHER = auto()
    CHAINMAIL = auto()
    PLATE_MAIL = auto()


class Weapon(Choice):
    """A weapon of the equipment list."""

    BATTLE_AXE = auto()
    CLUB = auto()
    CROSSBOW = auto()
    DAGGER = auto()
    HAND_AXE = auto()
    HOLY_WATER = auto()
    JAVELIN = auto()
    LANCE = auto()
    LONG_BOW = auto()
    MACE = auto()
    OIL_FLASK = auto()
    POLE_ARM = auto()
    SHORT_BOW = auto()
    SHORT_SWORD = auto()
    SILVER_DAGGER = auto()
    SLING = auto()
    SPEAR = auto()
    STAFF = auto()
    SWORD = auto()
    TORCH = auto()
    TWO_HANDED_SWORD = auto()
    WAR_HAMMER = auto()


class Gear(Choice):
    """Ammunition or adventuring gear, in the lot that it is sold in."""

    ARROWS = auto()
    CROSSBOW_BOLTS = auto()
    SILVER_TIPPED_ARROW = auto()
    SLING_STONES = auto()
    BACKPACK = auto()
    CROWBAR = auto()
    GARLIC = auto()
    GRAPPLING_HOOK = auto()
    HAMMER = auto()
    HOLY_SYMBOL = auto()
    HOLY_WATER = auto()
    IRON_SPIKES = auto()
    LANTERN = auto()
    MIRROR = auto()
    OIL_FLASK = auto()
    POLE = auto()
    RATIONS_IRON = auto()
    RATIONS_STANDARD = auto()
    ROPE = auto()
    SACK_LARGE = auto()
    SACK_SMALL = auto()
    STAKES_AND_MALLET = auto()
    THIEVES_TOOLS = auto()
    TINDER_BOX = auto()
    TORCH = auto()
    WATERSKIN = auto()
    WINE = auto()
    WOLFSBANE = auto()


class ArmorRow(NamedTuple):
    """A line of the armour list."""

    armor_class: int
    cost: int
    weight: int


class WeaponRow(NamedTuple):
    """A line of the weapon list. `reach` holds the end of short, medium and long range, in metres."""

    cost: int
    weight: int
    damage: str
    qualities: tuple[str, ...]
    reach: tuple[float, ...]


*_SUITS, _SHIELD = FIGURES["armour"]
_GEAR = FIGURES["ammunition"] + FIGURES["gear"]

ARMORS = {
    Armor[row["id"].upper()]: ArmorRow(row["ac_descending"], row["cost_gp"], row["weight"]) for row in _SUITS
}
SHIELD_COST: int = _SHIELD["cost_gp"]
SHIELD_WEIGHT: int = _SHIELD["weight"]
GEAR_COSTS: dict[Gear, int] = {Gear[row["id"].upper()]: row["cost_gp"] for row in _GEAR}
WEAPONS = {
    Weapon[row["id"].upper()]: WeaponRow(
        cost=row["cost_gp"],
        weight=row["weight"] or 0,
        damage=row["damage"],
        qualities=tuple(row["qualities"]),
        # The book turns 10 feet into 3 metres throughout.
        reach=tuple(feet * 3 / 10 for _, feet in row["ranges_ft"] or ()),
    )
    for row in FIGURES["weapons"]
}
MOST_WEAPONS, MOST_GEAR = 30, 100
BASIC_SPEEDS = {"NONE": (36, 27), "LIGHT": (27, 18), "HEAVY": (18, 9)}


def basic_speed(armor: Armor | None, *, laden: bool) -> int:
    """Read the basic encumbrance table."""
    return BASIC_SPEEDS["NONE" if armor is None else "LIGHT" if armor is Armor.LEATHER else "HEAVY"][laden]


class Equipment(Input):
    """What a character wears and carries."""

    armor: Armor | None = None
    """The armour worn."""
    armor_bonus: Enchantment = 0
    """Its enchantment. A negative one is a curse."""
    cursed_to_unarmored: bool = False
    """Whether the armour's curse sets armour class to 9 [10] before Dexterity, shield or no shield."""
    shield: bool = False
    """Whether a shield is carried."""
    shield_bonus: Enchantment = 0
    """Its enchantment. A negative one is a curse."""
    curse_revealed: bool = False
    """Whether the cursed armour or shield has seen deadly combat, and so cannot be put aside."""
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=MOST_WEAPONS)] = ()
    """The weapons carried. The first is the one in hand."""
    gear: Annotated[tuple[Gear, ...], Field(max_length=MOST_GEAR)] = ()
    """Ammunition and gear. Repeat an entry for a second lot."""
    shield_curse_revealed: bool | None = None
    """Where suit and shield are both cursed: the same for the shield, so that `curseRevealed` is the suit's alone."""

    @model_validator(mode="after")
    def _enchantments_have_an_item(self) -> Self:
        only(self, self.armor, "with armor", "armor_bonus", "cursed_to_unarmored")
        only(self, self.shield, "with a shield", "shield_bonus")
        only(self, self.is_cursed(), "to a cursed item", "curse_revealed")
        if self.shield_curse_revealed is not None and not (self.cursed_armor() and self.shield_bonus < 0):
            raise BadInput(
                "shieldCurseRevealed",
                "applies only when the suit and the shield are both cursed",
                french="ne vaut que si l’armure et le bouclier sont tous deux maudits",
            )
        at_most_one(self, "armor_bonus", "cursed_to_unarmored")
        return self

    def cursed_armor(self) -> bool:
        """Whether the suit bears either kind of curse."""
        return self.cursed_to_unarmored or self.armor_bonus < 0

    def is_cursed(self) -> bool:
        """Whether the suit or the shield bears a curse."""
        return self.cursed_armor() or self.shield_bonus < 0

    def suit_is_stuck(self) -> bool:
        """Whether the suit's curse has taken hold."""
        return self.curse_revealed and self.cursed_armor()

    def shield_is_stuck(self) -> bool:
        """Whether the shield's curse has taken hold."""
        revealed = self.curse_revealed if self.shield_curse_revealed is None else self.shield_curse_revealed
        return revealed and self.shield_bonus < 0

    def with_stuck(self, *, suit: bool, shield: bool) -> Self:
        """The same equipment, where only these pieces have a hold on their wearer, if they are cursed."""
        cursed = [
            stuck for stuck, is_so in ((suit, self.cursed_armor()), (shield, self.shield_bonus < 0)) if is_so
        ]
        return self.changed(
            curse_revealed=any(cursed[:1]), shield_curse_revealed=shield if len(set(cursed)) > 1 else None
        )

    def is_enchanted(self) -> bool:
        """Whether the suit or the shield bears any magic, good or ill."""
        return bool(self.armor_bonus or self.shield_bonus or self.cursed_to_unarmored)

    def shield_worth(self) -> int:
        """How much the shield improves armour class."""
        return 1 + self.shield_bonus if self.shield and not self.cursed_to_unarmored else 0

    def shield_lost_to(self, weapon: Weapon | None) -> int:
        """The armour class given up to wield a two-handed weapon. A shield's curse is not put aside so."""
        return max(0, self.shield_worth()) if weapon and "two_handed" in WEAPONS[weapon].qualities else 0

    def first_weapon(self, quality: str | None = None) -> Weapon | None:
        """The weapon in hand, or the first of a quality, such as `melee`. A flask is only the last missile left."""
        suitable = [arm for arm in self.weapons if not quality or quality in WEAPONS[arm].qualities]
        lasting = [arm for arm in suitable if "splash" not in WEAPONS[arm].qualities]
        return next(iter(lasting + suitable if quality else lasting), None)

    def protection(self) -> int:
        """Descending armour class, before Dexterity."""
        if self.armor is None or self.cursed_to_unarmored:
            return UNARMORED - self.shield_worth()
        return ARMORS[self.armor].armor_class - self.armor_bonus - self.shield_worth()


ruleset.table(
    "armor",
    rules=["bx.armour-class", "bx.ascending-ac"],
    columns=["armor", "armorClass", "ascendingArmorClass", "costGp", "weightCoins"],
    rows=[
        ["NONE", UNARMORED, to_ascending(UNARMORED), 0, 0],
        *([suit, row.armor_class, to_ascending(row.armor_class), *row[1:]] for suit, row in ARMORS.items()),
        ["SHIELD", -1, +1, SHIELD_COST, SHIELD_WEIGHT],
    ],
)
ruleset.table(
    "weapons",
    rules=["bx.damage-roll", "bx.missile-range", "bx.slow-weapons"],
    columns=["weapon", "costGp", "weightCoins", "damage", "qualities", "rangesMeters"],
    rows=[[weapon, *row[:3], list(row.qualities), list(row.reach)] for weapon, row in WEAPONS.items()],
)
ruleset.table(
    "gear",
    rules=["bx.starting-character"],
    columns=["gear", "costGp", "quantity"],
    rows=[[row["id"].upper(), row["cost_gp"], row.get("quantity", 1)] for row in _GEAR],
)
