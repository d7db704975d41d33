"""Other psionics noticing a power in use."""

from math import inf
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Play, Result
from arbitre.rulesets.eldritch.abilities import Ability, class_table
from arbitre.rulesets.eldritch.ability_use import HOLDING_RULES, check_holds
from arbitre.rulesets.eldritch.book import follows_translation, ruleset
from arbitre.rulesets.eldritch.measures import Meters, percentile, within
from arbitre.rulesets.eldritch.modes import DEFENSE_RADII, AttackMode, DefenseMode, ranges_at
from arbitre.rulesets.eldritch.pregenerated import MAGIC_USER
from arbitre.rulesets.eldritch.reaches import reach_of
from arbitre.rulesets.eldritch.related_magic import (
    HELM_RANGE,
    ITEM_ABILITIES,
    SPELL_RANGES,
    SPELLS,
    Item,
    Spell,
)
from arbitre.rulesets.eldritch.sheets import Psionic

DISCREET_ATTACKS = (AttackMode.MIND_THRUST, AttackMode.ID_INSINUATION)


class DetectionInput(Input):
    """A power in use, and a psionic creature nearby. Name exactly one ability, mode, spell or item."""

    distance: Meters
    """The metres between the user and the creature."""
    sheet: Psionic | None = None
    """The user of an ability or a mode."""
    ability: Ability | None = None
    """The ability in use."""
    attack: AttackMode | None = None
    """The attack mode in use."""
    defense: DefenseMode | None = None
    """The defence mode in use."""
    spell: Spell | None = None
    """The spell in use."""
    item: Item | None = None
    """The item in use."""
    power_range: Meters | None = None
    """The power's own range in metres. Required where the book gives none; otherwise it replaces the book's."""
    turn: Annotated[int, Field(ge=1, le=1000)] = 1
    """Which turn of continuous use this is, from 1."""
    switched: bool = False
    """Whether the user has changed ability meanwhile, so that only the direction can be found."""

    @model_validator(mode="after")
    def _one_power(self) -> Self:
        if (
            sum(
                power is not None
                for power in (self.ability, self.attack, self.defense, self.spell, self.item)
            )
            != 1
        ):
            raise BadInput("ability", "give exactly one of ability, attack, defense, spell and item")
        if (self.sheet is None) != bool(self.spell or self.item):
            raise BadInput(
                "sheet", "is required for an ability or a mode, and has no bearing on a spell or an item"
            )
        return self


class DetectionResult(Result):
    """What the creature learns this turn."""

    alerted: bool
    """Whether it senses that psionics is in use."""
    alert_meters: float | None
    """How far away the power is sensed. Null: at any distance."""
    linked_ability: Ability | None
    """The ability that a spell or an item resembles."""
    chance: int = 0
    """The percent chance of learning more."""
    direction_found: bool = False
    """Whether it learns the direction."""
    power_identified: bool = False
    """Whether it learns which power this is."""
    strength_known_on_turn: int | None = None
    """The turn on which it can tell the power's relative strength."""


@ruleset.operation(
    rules=[
        "eldritch.detection-range",
        "eldritch.detection-identify",
        "eldritch.related-magic",
        "eldritch.attack-mode-gain",
        "eldritch.defence-mode-gain",
        *HOLDING_RULES,
    ],
    example=DetectionInput(sheet=MAGIC_USER, ability=Ability.TELEPATHIC_PROJECTION, distance=20, turn=3),
)
def detection(watch: DetectionInput, play: Play) -> DetectionResult:
    """Tell whether a psionic creature senses a power, and what it learns this turn.

    Draws a d100 if the creature is alerted, before the tenth turn.
    """
    printed, factor = _psionic_range(play, watch, watch.sheet) if watch.sheet else (_magic_range(watch), 1)
    meters = printed if watch.power_range is None else watch.power_range
    if meters is None:
        raise BadInput("powerRange", "is required: the book gives this power no fixed range")
    linked = SPELLS[watch.spell][1] if watch.spell else ITEM_ABILITIES[watch.item] if watch.item else None
    if watch.sheet is None:
        play.explain("eldritch.related-magic", ability=linked)
    alert = None if meters == inf else round(meters * factor, 2)
    alerted = alert is None or within(watch.distance, alert)
    play.explain(
        "eldritch.detection-range",
        unlimited=alert is None,
        meters=alert,
        distance=watch.distance,
        alerted=alerted,
    )
    if not alerted:
        play.conclude("detection", alerted=False, found=False, identified=False)
        return DetectionResult(alerted=False, alert_meters=alert, linked_ability=linked)
    chance = min(100, 10 * watch.turn)
    found, roll = percentile(play, chance, "detection")
    identified = found and not watch.switched
    play.explain(
        "eldritch.detection-identify",
        turn=watch.turn,
        chance=chance,
        roll=roll,
        found=found,
        identified=identified,
    )
    play.conclude("detection", alerted=True, found=found, identified=identified)
    return DetectionResult(
        alerted=True,
        alert_meters=alert,
        linked_ability=linked,
        chance=chance,
        direction_found=found,
        power_identified=identified,
        strength_known_on_turn=watch.turn + 1 if found else None,
    )


def _magic_range(watch: DetectionInput) -> float | None:
    if watch.spell:
        return SPELL_RANGES.get(watch.spell)
    return HELM_RANGE if watch.item is Item.HELM_OF_TELEPATHY else None


def _psionic_range(play: Play, watch: DetectionInput, sheet: Psionic) -> tuple[float | None, int]:
    """The power's own range, and how many times farther it is sensed."""
    if watch.ability:
        table = class_table(check_holds(sheet, watch.ability))
        reach = reach_of(play, sheet, watch.ability)
        return inf if reach.unlimited_range else reach.meters, 2 if watch.ability in table.superior else 1
    if watch.attack:
        if watch.attack not in sheet.attack_masteries:
            raise ruleset.forbids("eldritch.attack-mode-gain", "sheet", mode=watch.attack)
        longest = ranges_at(watch.attack, sheet.attack_masteries[watch.attack])[-1]
        return longest, 1 if watch.attack in DISCREET_ATTACKS else 3
    if watch.defense is None or watch.defense not in sheet.defense_masteries:
        raise ruleset.forbids("eldritch.defence-mode-gain", "sheet", mode=watch.defense)
    return DEFENSE_RADII[watch.defense], 1 if follows_translation(play) else 3
