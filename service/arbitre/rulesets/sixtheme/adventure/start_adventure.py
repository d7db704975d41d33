"""The start of an adventure: Destiny, recoveries, Quality and income."""

from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Field, Input, Play, Result
from arbitre.rulesets.sixtheme.actor import Actor
from arbitre.rulesets.sixtheme.adventure.end_scene import SCENE_RULES, let_hours_pass
from arbitre.rulesets.sixtheme.adventure.wealth import INCOME_RULES, collect_income, roll_for_extra
from arbitre.rulesets.sixtheme.book import ruleset
from arbitre.rulesets.sixtheme.characters.examples import CIRCE
from arbitre.rulesets.sixtheme.characters.skills import (
    ALCHEMY,
    ARMORY,
    COOKING,
    TRAPS,
    Skill,
    SkillFamily,
    SkillName,
    skill_named,
)
from arbitre.rulesets.sixtheme.feats.catalogue import rules_giving
from arbitre.rulesets.sixtheme.feats.effects import Stat
from arbitre.rulesets.sixtheme.health.counters import Banner, CounterKind
from arbitre.rulesets.sixtheme.health.states import Deed
from arbitre.rulesets.sixtheme.sheet import Character, Quality

CRAFTS = {ARMORY: "armory", COOKING: "cooking", TRAPS: "traps", ALCHEMY: "alchemy"}


class StartAdventureInput(Input):
    """A character about to set out."""

    character: Character
    """The sheet."""
    quality_rolls: Annotated[tuple[SkillName, ...], Field(max_length=5)] = ()
    """The craft rolled for more Quality. Insomniaque allows three."""
    comfort_skill: SkillName | None = None
    """A skill such as song or massage, if the referee lets it work as cooking does."""
    healed: bool = True
    """Whether the time since the last adventure has refilled the counters and mended every injury."""

    @model_validator(mode="after")
    def _names_crafts(self) -> Self:
        comfort = skill_named(self.comfort_skill) if self.comfort_skill else None
        if comfort and (
            comfort in CRAFTS or comfort.family not in (SkillFamily.CRAFT, SkillFamily.PERFORMANCE)
        ):
            raise BadInput(
                "comfortSkill",
                "must be a Représentation, or an Artisanat without Quality of its own",
                french="doit être une Représentation, ou un Artisanat qui n'a pas ses propres points de Qualité",
            )
        rolled = list(map(skill_named, self.quality_rolls))
        if len(set(rolled)) < len(rolled) or not set(rolled) <= {*CRAFTS, comfort}:
            raise BadInput(
                "qualityRolls",
                "are different crafts among Armurerie, Cuisine, Pièges and Alchimie",
                french="doit citer des artisanats différents, parmi Armurerie, Cuisine, Pièges et Alchimie",
            )
        return self


class StartAdventureResult(Result):
    """The sheet, ready to set out."""

    income: int
    """The gold that Richesse brought."""
    character: Character
    """The sheet, with fresh Destiny, recoveries and Quality."""


def _quality(actor: Actor, crafts: dict[Skill, str], rolled: list[Skill]) -> Quality:
    points = {field: actor.traits.ranks(skill) for skill, field in crafts.items()}
    for skill in rolled:
        points[crafts[skill]] += roll_for_extra(actor, skill)
    for skill, field in crafts.items():
        if points[field]:
            actor.tell("sixtheme.quality-points", skill=skill.label, points=points[field])
    return Quality(**points)


@ruleset.operation(
    rules=ruleset.rule_ids(
        INCOME_RULES,
        SCENE_RULES,
        "destiny-pool quality-points",
        rules_giving(Stat.DESTINY, Stat.QUALITY_ROLLS),
    ),
    example=StartAdventureInput(character=CIRCE, quality_rolls=("Artisanat (Alchimie)",)),
)
def start_adventure(start: StartAdventureInput, play: Play) -> StartAdventureResult:
    """Renew a sheet's Destiny, recoveries and Quality, and collect its income.

    Draws each Quality roll in the order given, then Richesse if the character has a rank in it.
    """
    actor = Actor(start.character.at_ease() if start.healed else start.character, play)
    let_hours_pass(actor)
    actor.must(Deed.ACT)
    rolled = list(map(skill_named, start.quality_rolls))
    allowed = 1 + (actor.boost(Stat.QUALITY_ROLLS) if len(rolled) > 1 else 0)
    if len(rolled) > allowed or not all(map(actor.traits.ranks, rolled)):
        raise actor.forbidden("sixtheme.quality-points", most=allowed)
    for kind in CounterKind:
        actor.set_counter(kind, recoveries_used=0, lasting_injuries=0)
    crafts = CRAFTS | ({skill_named(start.comfort_skill): "comfort"} if start.comfort_skill else {})
    quality = _quality(actor, crafts, rolled)
    income = collect_income(actor)
    actor.boost(Stat.DESTINY)
    sheet = actor.sheet
    actor.change(
        quality=quality,
        gold=sheet.gold + income,
        destiny=sheet.starting_destiny,
        banner=sheet.banner and Banner.LOWERED,
    )
    actor.tell("sixtheme.destiny-pool", points=actor.sheet.destiny)
    play.conclude("start-adventure", who=actor.name, destiny=actor.sheet.destiny, gold=actor.sheet.gold)
    return StartAdventureResult(income=income, character=actor.sheet)
