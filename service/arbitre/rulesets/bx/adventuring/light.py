"""Seeing by light and by infravision."""

from arbitre.engine import Input, Play, Result
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import Meters
from arbitre.rulesets.bx.characters.talents import INFRAVISION
from arbitre.rulesets.bx.effects.conditions import UNSEEING, ConditionKind, Conditions
from arbitre.rulesets.bx.effects.creature import creature_of, form_of
from arbitre.rulesets.bx.effects.referee import leave_to_referee
from arbitre.rulesets.bx.items.item import in_use
from arbitre.rulesets.bx.sheet import Character, refuse_unless_able
from arbitre.rulesets.bx.states import Deed

LIGHT_RADIUS = 9
LIGHT_SPELL_RADIUS = 4.5
MONSTER_INFRAVISION = 18
# By the start of a monster's id, so that leaders see as their people do.
UNUSUAL_INFRAVISION = {"giant-weasel": 9, "gnome": 27, "goblin": 27, "kobold": 27, "tuatara": 27}


class SightInput(Input):
    """Someone peering into the dark."""

    meters: Meters
    """The distance to what is looked at."""
    light_meters: Meters = 0.0
    """The radius of the light at the viewer's side: usually 9, and 0 for none."""
    infravision_meters: Meters = 0.0
    """The reach of the viewer's infravision: usually 18 for a monster, and 0 for none."""
    strong_heat: bool = False
    """Whether a strong source of heat is near."""
    character: Character | None = None
    """The viewer's sheet, for the light in hand and a dwarf's or an elf's infravision. The longer reach counts."""


class SightResult(Result):
    """What can be made out."""

    visible: bool
    """Whether it is seen."""
    by_infravision: bool
    """Whether only its heat is seen."""
    can_read: bool
    """Whether there is light enough on it to read."""


def _light_of(conditions: Conditions, sheet: Character | None) -> float:
    """How far a torch, a lantern or a magic light reaches. Magical darkness smothers all, and a statue's is stone."""
    kinds = {each.kind for each in conditions}
    if ConditionKind.DARKENED in kinds:
        return 0
    in_hand = sheet and (sheet.light_turns or any(item.light for item in in_use(sheet.items)))
    if in_hand and ConditionKind.PETRIFIED not in kinds:
        return LIGHT_RADIUS
    spells = (each for each in conditions if each.kind is ConditionKind.LIT)
    return max((LIGHT_SPELL_RADIUS if each.rounds else LIGHT_RADIUS for each in spells), default=0)


def sheds_light(conditions: Conditions, sheet: Character | None) -> bool:
    """Whether a creature has a light that others can see."""
    swallowed = any(each.kind is ConditionKind.SWALLOWED for each in conditions)
    return not swallowed and _light_of(conditions, sheet) > 0


def _own_infravision(sheet: Character) -> int:
    if form := form_of(sheet.conditions):
        unusual = (reach for kind, reach in UNUSUAL_INFRAVISION.items() if (form.id or "").startswith(kind))
        return next(unusual, MONSTER_INFRAVISION) * creature_of(sheet).has_own_infravision()
    return INFRAVISION.get(sheet.character_class, 0)


@ruleset.operation(
    rules=["bx.light-and-infravision", "bx.damage-and-death", "bx.condition"],
    example=SightInput(meters=12, infravision_meters=MONSTER_INFRAVISION),
)
def sight(viewer: SightInput, play: Play) -> SightResult:
    """Tell whether something can be seen in the dark.

    Draws nothing.
    """
    leave_to_referee([viewer.character], play)
    light, infravision = viewer.light_meters, viewer.infravision_meters
    if sheet := viewer.character:
        refuse_unless_able(sheet, Deed.LIVE)
        light = max(light, _light_of(sheet.conditions, sheet))
        kinds = {each.kind for each in sheet.conditions}
        by_magic = MONSTER_INFRAVISION * (ConditionKind.INFRAVISION in kinds)
        infravision = max(infravision, _own_infravision(sheet), by_magic)
        blind = not kinds.isdisjoint(UNSEEING)
        darkness = [each for each in sheet.conditions if each.kind is ConditionKind.DARKENED]
        if blind or any(each.rounds is None for each in darkness):
            infravision = 0
        if blind or darkness:
            light = 0
            play.explain("bx.light-and-infravision", "unseeing", blind=blind)
    lit = light > 0 and viewer.meters <= light
    spoiled = light > 0 or viewer.strong_heat
    warm = infravision > 0 and not spoiled and viewer.meters <= infravision
    if light:
        play.explain("bx.light-and-infravision", "light", reach=light)
    if infravision:
        play.explain("bx.light-and-infravision", "heat", spoiled=spoiled, reach=infravision)
    play.conclude("sight", visible=lit or warm, warm=warm, meters=viewer.meters)
    return SightResult(visible=lit or warm, by_infravision=warm, can_read=lit)


ruleset.table(
    "visibility",
    rules=["bx.visibility", "bx.light-and-infravision"],
    columns=["sighting", "fromMeters", "toMeters"],
    rows=[
        ["LIGHT_SOURCE", LIGHT_RADIUS, LIGHT_RADIUS],
        ["MONSTER_INFRAVISION", MONSTER_INFRAVISION, MONSTER_INFRAVISION],
        ["OVERLAND", 5000, 6000],
        ["LAND_FROM_SEA", 40_000, 40_000],
        ["SHIP_IN_CLEAR_WEATHER", 300, 300],
        ["SHIP_IN_FOG", 40, 40],
    ],
)
