"""Reading a sheet aloud: mastery, modes, strengths, and what psionics has cost the character."""

from itertools import pairwise
from typing import Annotated

from arbitre.engine import BadInput, Field, Input, Phrase, Play, Result
from arbitre.rulesets.eldritch.book import follows_translation, ruleset
from arbitre.rulesets.eldritch.classes import Class
from arbitre.rulesets.eldritch.measures import cumulative
from arbitre.rulesets.eldritch.pregenerated import FIGHTER, MAGIC_USER
from arbitre.rulesets.eldritch.psionic_attacks import Potential
from arbitre.rulesets.eldritch.reaches import Reach, reach_of
from arbitre.rulesets.eldritch.sheets import HELM_POINTS, Count, Points, Psionic, strength_from

SHEET_RULES = (
    "eldritch.mastery",
    "eldritch.attack-mode-gain",
    "eldritch.defence-mode-gain",
    "eldritch.attack-strength",
    "eldritch.helm-strength",
    "eldritch.total-strength",
    "eldritch.penalty-fighter",
    "eldritch.penalty-thief",
    "eldritch.penalty-spell-levels",
    "eldritch.penalty-turn-undead",
)
LEVELS_UNDER_THE_SIXTH = 5

SpellsPerLevel = Annotated[tuple[Annotated[int, Field(ge=0, le=20)], ...], Field(max_length=9)]


def followers_lost(play: Play, sheet: Psionic) -> int:
    """A fighter loses one for each ability, and so does a thief in the translation."""
    if not sheet.abilities_gained:
        return 0
    pays = sheet.great_class is Class.FIGHTER or (
        sheet.great_class is Class.THIEF and follows_translation(play)
    )
    return sheet.abilities_gained if pays else 0


def explain_sheet(play: Play, sheet: Psionic) -> None:
    """Cite each rule that gives the sheet one of its figures."""
    if sheet.abilities:
        held = [
            Phrase("mastered", ability=ability, mastery=level) for ability, level in sheet.masteries.items()
        ]
        play.explain("eldritch.mastery", held=held)
        play.explain(
            "eldritch.attack-mode-gain", count=len(sheet.abilities), modes=list(sheet.attack_masteries)
        )
    if sheet.abilities and sheet.defense_masteries:
        play.explain(
            "eldritch.defence-mode-gain", count=len(sheet.abilities), modes=list(sheet.defense_masteries)
        )
    if sheet.character_class and sheet.attack_strength:
        play.explain(
            "eldritch.attack-strength",
            potential=sheet.potential,
            abilities=len(sheet.abilities),
            modes=len(sheet.attack_masteries) + len(sheet.defense_masteries),
            strength=sheet.attack_strength - (HELM_POINTS if sheet.helm else 0),
        )
    if sheet.helm and sheet.attack_strength:
        play.explain("eldritch.helm-strength", points=HELM_POINTS)
    play.explain("eldritch.total-strength", each=sheet.attack_strength, total=sheet.total_strength)
    _explain_losses(play, sheet)


def _explain_losses(play: Play, sheet: Psionic) -> None:
    followers = followers_lost(play, sheet)
    if sheet.great_class is Class.FIGHTER and followers:
        play.explain("eldritch.penalty-fighter", followers=followers, points=sheet.strength_lost)
    if sheet.great_class is Class.THIEF and (followers or sheet.strength_lost):
        play.explain("eldritch.penalty-thief", followers=followers, points=sheet.strength_lost)
    if sheet.spell_levels_lost:
        play.explain(
            "eldritch.penalty-spell-levels", count=sheet.abilities_gained, levels=sheet.spell_levels_lost
        )
    if sheet.abilities_gained and sheet.turn_undead_level is not None:
        play.explain("eldritch.penalty-turn-undead", level=sheet.turn_undead_level)


class CharacterSheetInput(Input):
    """A sheet to work out."""

    sheet: Psionic
    """The sheet. A class, a level, a potential and the abilities are enough."""


class CharacterSheetResult(Result):
    """The sheet with everything that follows from it."""

    sheet: Psionic
    """The sheet, with its modes, strengths and losses."""
    reaches: tuple[Reach, ...]
    """What each ability can do at its mastery."""
    followers_lost: int
    """How many followers the abilities have cost."""


@ruleset.operation(rules=SHEET_RULES, example=CharacterSheetInput(sheet=FIGHTER))
def character_sheet(reading: CharacterSheetInput, play: Play) -> CharacterSheetResult:
    """Work out a psionic's mastery, modes, strengths and losses, and the reach of each ability.

    Draws no dice.
    """
    sheet = reading.sheet
    explain_sheet(play, sheet)
    count = len(sheet.abilities)
    play.conclude(
        "psionic", level=sheet.level, potential=sheet.potential, count=count, strength=sheet.total_strength
    )
    return CharacterSheetResult(
        sheet=sheet,
        reaches=tuple(reach_of(play, sheet, ability) for ability in sheet.masteries),
        followers_lost=followers_lost(play, sheet),
    )


class PsionicStrengthInput(Input):
    """A psionic known only by its counts, whether or not a class would give them."""

    potential: Potential
    """Psychic potential."""
    abilities: Count
    """How many abilities it holds."""
    modes: Annotated[int, Field(ge=0, le=10)]
    """How many modes it holds, of attack and defence together."""
    helm: bool = False
    """Whether a helm of telepathy is worn."""
    spent: Points = 0
    """The points that it has spent on abilities, which come half from each pool."""


class PsionicStrengthResult(Result):
    """Its strengths when rested, and its points now."""

    attack_strength: int
    """Attack points when rested. Defence strength is the same."""
    total_strength: int
    """Attack and defence strength together."""
    attack_points: int
    """Attack points now, which Matrix A and the surprise matrix read."""
    total_points: int
    """Attack and defence points now, which Matrix B reads."""


@ruleset.operation(
    rules=[
        "eldritch.attack-strength",
        "eldritch.helm-strength",
        "eldritch.total-strength",
        "eldritch.point-spending",
    ],
    example=PsionicStrengthInput(potential=37, abilities=6, modes=5, spent=12),
)
def psionic_strength(counts: PsionicStrengthInput, play: Play) -> PsionicStrengthResult:
    """Work out psionic strength without a sheet.

    Draws no dice.
    """
    strength = strength_from(counts.potential, counts.abilities, counts.modes)
    play.explain(
        "eldritch.attack-strength",
        potential=counts.potential,
        abilities=counts.abilities,
        modes=counts.modes,
        strength=strength,
    )
    if counts.helm:
        strength += HELM_POINTS
        play.explain("eldritch.helm-strength", points=HELM_POINTS)
    total, spent = 2 * strength, counts.spent
    play.explain("eldritch.total-strength", each=strength, total=total)
    if spent > total:
        raise ruleset.forbids("eldritch.point-spending", cost=spent, points=total)
    from_attack = spent // 2
    if spent:
        play.explain("eldritch.point-spending", cost=spent, attack=from_attack, defense=spent - from_attack)
    play.conclude(
        "psionic-strength",
        strength=strength,
        total=total,
        spent=spent,
        attack=strength - from_attack,
        left=total - spent,
    )
    return PsionicStrengthResult(
        attack_strength=strength,
        total_strength=total,
        attack_points=strength - from_attack,
        total_points=total - spent,
    )


class SpellLoadoutInput(Input):
    """The spells that a psionic magic-user or cleric means to keep."""

    sheet: Psionic
    """The caster."""
    usual: SpellsPerLevel
    """How many spells of each level the class and level normally give, from the first."""
    kept: SpellsPerLevel
    """How many of each the caster keeps."""


class SpellLoadoutResult(Result):
    """The account of a legal choice. An illegal one is refused."""

    levels_owed: int
    """The spell levels that the abilities cost, or all that the caster can give up if that is less."""
    levels_given_up: int
    """The spell levels that this choice gives up."""


@ruleset.operation(
    rules=["eldritch.penalty-spell-levels", "eldritch.spell-loadout-limit"],
    example=SpellLoadoutInput(sheet=MAGIC_USER, usual=(4, 4, 4, 3, 3), kept=(4, 4, 3, 1, 1)),
)
def spell_loadout(loadout: SpellLoadoutInput, play: Play) -> SpellLoadoutResult:
    """Check the spells that a psionic caster keeps.

    Draws no dice.
    """
    if loadout.sheet.great_class not in (Class.MAGIC_USER, Class.CLERIC):
        raise BadInput("sheet.characterClass", "must be a magic-user, a cleric or one of their subclasses")
    usual, kept = ((*spells, *[0] * 9)[:9] for spells in (loadout.usual, loadout.kept))
    for index, (normally, now) in enumerate(zip(usual, kept, strict=True)):
        if now > normally:
            raise BadInput(f"kept.{index}", f"is more than the {normally} in usual")
    for level, (lower, higher) in enumerate(pairwise(kept), 1):
        if higher > lower:
            raise ruleset.forbids("eldritch.spell-loadout-limit", lower=level, higher=level + 1)
    reaches_sixth = any(usual[LEVELS_UNDER_THE_SIXTH:])
    if reaches_sixth and not all(kept[:LEVELS_UNDER_THE_SIXTH]):
        raise ruleset.forbids("eldritch.spell-loadout-limit", "sixth")

    protected = cumulative(LEVELS_UNDER_THE_SIXTH) if reaches_sixth else 0
    owed = min(loadout.sheet.spell_levels_lost, _spell_levels(usual) - protected)
    given_up = _spell_levels(usual) - _spell_levels(kept)
    if given_up < owed:
        raise ruleset.forbids("eldritch.penalty-spell-levels", owed=owed, given_up=given_up)
    if owed:
        count, levels = loadout.sheet.abilities_gained, loadout.sheet.spell_levels_lost
        play.explain("eldritch.penalty-spell-levels", count=count, levels=levels)
    play.explain("eldritch.spell-loadout-limit")
    play.conclude("spell-loadout", owed=owed, given_up=given_up)
    return SpellLoadoutResult(levels_owed=owed, levels_given_up=given_up)


def _spell_levels(spells: tuple[int, ...]) -> int:
    return sum(level * count for level, count in enumerate(spells, 1))
