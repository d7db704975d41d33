"""What adventurers carry, and how fast it lets them move."""

from enum import auto
from itertools import compress
from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Bands, Choice, Input, Name, Play, Result
from arbitre.engine.checks import at_most_one, only, under
from arbitre.rulesets.bx.adventuring.movement import can_move, refuse_if_none_can_move, speed_of
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Tally
from arbitre.rulesets.bx.characters.equipment import (
    ARMORS,
    BASIC_SPEEDS,
    SHIELD_WEIGHT,
    WEAPONS,
    Armor,
    Equipment,
    basic_speed,
)
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.encounters.distance import OUTDOOR_SCALE
from arbitre.rulesets.bx.items.item import Item, ItemKind, in_use
from arbitre.rulesets.bx.sheet import Character

MAX_LOAD = 1600
GEAR_WEIGHT = 80
COINS_PER_KILOGRAM = 20
TREASURE_WEIGHTS = {
    "coins": 1, "gems": 1, "jewelry": 10, "potions": 10, "rods": 20, "scrolls": 1, "staves": 40, "wands": 10,
}  # fmt: skip
ITEM_WEIGHTS = {
    ItemKind.POTION: "potions", ItemKind.ROD: "rods", ItemKind.SCROLL: "scrolls", ItemKind.MAP: "scrolls",
    ItemKind.STAFF: "staves", ItemKind.WAND: "wands",
}  # fmt: skip
DETAILED_SPEEDS = {400: 36, 600: 27, 800: 18, MAX_LOAD: 9}


class EncumbranceMethod(Choice):
    """BASIC looks at armour and at whether treasure is carried. DETAILED weighs everything."""

    BASIC = auto()
    DETAILED = auto()


class Loot(Input):
    """Treasure carried, counted by the piece."""

    coins: Tally = 0
    """Coins of any metal."""
    gems: Tally = 0
    """Gems."""
    jewelry: Tally = 0
    """Pieces of jewellery."""
    potions: Tally = 0
    """Potions."""
    rods: Tally = 0
    """Rods."""
    scrolls: Tally = 0
    """Scrolls."""
    staves: Tally = 0
    """Magic staves."""
    wands: Tally = 0
    """Wands."""
    other_weight: Tally = 0
    """The weight of any other treasure, in coins."""


class Bearer(Input):
    """One member of the party, with a load."""

    name: Name | None = None
    """Who it is."""
    equipment: Equipment = Equipment()
    """Armour, weapons and gear, as on a sheet."""
    loot: Loot = Loot()
    """The treasure carried."""
    significant_treasure: bool = False
    """BASIC only: whether the referee finds the treasure bulky enough to slow its bearer."""
    character: Character | None = None
    """A sheet, which gives the equipment, the magic items, and its gold as that many coins."""

    @model_validator(mode="after")
    def _one_source_of_the_equipment(self) -> Self:
        at_most_one(self, "character", "equipment")
        return self


class EncumbranceInput(Input):
    """A party about to move."""

    party: Annotated[tuple[Bearer, ...], Field(min_length=1, max_length=50)]
    """Everyone who travels together."""
    method: EncumbranceMethod = EncumbranceMethod.DETAILED
    """Which of the two systems the table uses."""
    outdoors: bool = False
    """Whether they are in the wilderness or on water, where a round covers three times the ground."""

    @model_validator(mode="after")
    def _bulk_is_for_the_basic_method(self) -> Self:
        for place, bearer in enumerate(self.party):
            with under(f"party.{place}"):
                only(
                    bearer,
                    self.method is EncumbranceMethod.BASIC,
                    "to the BASIC method",
                    "significant_treasure",
                )
        return self


class Load(Result):
    """One member's load and speed."""

    name: str | None
    """Who it is."""
    weight_coins: int
    """The weight that the method counts, in coins."""
    kilograms: float
    """The same weight, in kilograms."""
    speed: int
    """Base movement, in metres a turn. 0: too laden to move, or in no state to."""
    encounter_speed: int
    """Metres a round."""


class EncumbranceResult(Result):
    """How fast the party moves."""

    speed: int
    """The base movement of its slowest member who is in a state to move, in metres a turn."""
    encounter_speed: int
    """Metres a round, for at most 60 rounds."""
    loads: tuple[Load, ...]
    """Each member, in order."""


def _equipment_weight(equipment: Equipment, play: Play) -> int:
    suit = ARMORS[equipment.armor].weight if equipment.armor else 0
    if equipment.armor_bonus > 0:
        suit //= 2
        play.explain("bx.magic-armour", "weight", weight=suit)
    weapons = sum(WEAPONS[weapon].weight for weapon in equipment.weapons)
    return suit + weapons + SHIELD_WEIGHT * equipment.shield + GEAR_WEIGHT * bool(equipment.gear)


def _arms_weight(item: Item) -> int:
    if item.armor:
        return ARMORS[item.armor].weight // (2 if item.bonus > 0 else 1)
    if item.kind is ItemKind.WEAPON and item.weapon:
        return WEAPONS[item.weapon].weight
    return SHIELD_WEIGHT * (item.kind is ItemKind.SHIELD)


def _with_magic(speed: int, sheet: Character | None) -> int:
    return speed_of(sheet, speed) if sheet else speed


def _weigh(bearer: Bearer, who: str, method: EncumbranceMethod, scale: int, play: Play) -> Load:
    loot, sheet = bearer.loot, bearer.character
    name, items = bearer.name or (sheet.name if sheet else None), sheet.items if sheet else ()
    who = name or who
    weight = loot.other_weight + sum(getattr(loot, kind) * each for kind, each in TREASURE_WEIGHTS.items())
    weight += sum(TREASURE_WEIGHTS[ITEM_WEIGHTS[item.kind]] for item in items if item.kind in ITEM_WEIGHTS)
    weight += sheet.gold if sheet else 0
    if weight:
        play.explain("bx.treasure-weight", who=who, weight=weight)
    if method is EncumbranceMethod.BASIC:
        speed = basic_speed(
            (sheet.worn() if sheet else bearer.equipment).armor, laden=bearer.significant_treasure
        )
        speed = _with_magic(speed, sheet) if weight <= MAX_LOAD else 0
        play.explain("bx.basic-encumbrance", who=who, speed=speed)
    else:
        weight += _equipment_weight(sheet.equipment if sheet else bearer.equipment, play)
        weight += sum(map(_arms_weight, items))
        eased = sum(item.extra_load for item in in_use(items))
        speed = (
            _with_magic(Bands(DETAILED_SPEEDS)[weight - eased], sheet) if weight - eased <= MAX_LOAD else 0
        )
        play.explain("bx.detailed-encumbrance", who=who, weight=weight, speed=speed)
    if sheet and not can_move(sheet):
        speed = 0
        play.explain("bx.movement-rate", "carried", who=who)
    return Load(
        name=name,
        weight_coins=weight,
        kilograms=weight / COINS_PER_KILOGRAM,
        speed=speed,
        encounter_speed=speed // 3 * scale,
    )


@ruleset.operation(
    rules=ruleset.rule_ids(
        "treasure-weight basic-encumbrance detailed-encumbrance magic-armour movement-rate outdoor-scale",
        "damage-and-death condition",
    ),
    example=EncumbranceInput(
        party=(Bearer(name="Morgan", equipment=Equipment(armor=Armor.CHAINMAIL), loot=Loot(coins=350)),)
    ),
)
def encumbrance(march: EncumbranceInput, play: Play) -> EncumbranceResult:
    """Work out each member's load and speed, and the party's.

    Draws nothing.
    """
    sheets = tuple(bearer.character for bearer in march.party if bearer.character)
    if len(sheets) == len(march.party):
        refuse_if_none_can_move(sheets)
    leave_to_referee(sheets, play)
    scale = OUTDOOR_SCALE if march.outdoors else 1
    loads = tuple(
        _weigh(bearer, f"#{place}", march.method, scale, play) for place, bearer in enumerate(march.party, 1)
    )
    walks = [not bearer.character or can_move(bearer.character) for bearer in march.party]
    speed = min(load.speed for load in compress(loads, walks))
    play.explain("bx.movement-rate", speed=speed, encounter=speed // 3)
    if march.outdoors:
        play.explain("bx.outdoor-scale", "movement")
    play.conclude("encumbrance", speed=speed, encounter=speed // 3 * scale)
    return EncumbranceResult(speed=speed, encounter_speed=speed // 3 * scale, loads=loads)


ruleset.table(
    "treasure-weights",
    rules=["bx.treasure-weight"],
    columns=["treasure", "weightCoins"],
    rows=[list(row) for row in TREASURE_WEIGHTS.items()],
)
ruleset.table(
    "basic-encumbrance",
    rules=["bx.basic-encumbrance"],
    columns=["armor", "speed", "speedWithTreasure"],
    rows=[[armor, *speeds] for armor, speeds in BASIC_SPEEDS.items()],
)
ruleset.table(
    "detailed-encumbrance",
    rules=["bx.detailed-encumbrance"],
    columns=["upToCoins", "speed"],
    rows=[list(row) for row in DETAILED_SPEEDS.items()],
)
