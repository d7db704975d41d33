"""Making a character."""

from typing import Annotated, Self

from pydantic import Field, model_validator

from arbitre.engine import Input, Name, Phrase, Play, Result
from arbitre.errors import BadInput
from arbitre.rulesets.bx.abilities import WORTH, Abilities, Ability, Modifiers, modifiers_of
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.classes import CLASSES, Class, ClassTable, Magic
from arbitre.rulesets.bx.equipment import Equipment
from arbitre.rulesets.bx.experience import roll_level_hit_points
from arbitre.rulesets.bx.fields import MAX_GOLD, Gold, Level, exactly_one, only
from arbitre.rulesets.bx.outfitting import (
    ARMOR_RULES,
    explain_armor_class,
    price,
    refuse_forbidden_equipment,
    starting_kit,
)
from arbitre.rulesets.bx.sheet import Alignment, Character, Languages, Spells, class_table
from arbitre.rulesets.bx.spells import refuse_overfull_book

POOR_SCORE = 8
LOWEST_AFTER_TRADE = 9
MOST_REROLLS = 1000
LOWERABLE = (Ability.STRENGTH, Ability.INTELLIGENCE, Ability.WISDOM)
ALIGNMENT_TONGUES = {"law", "lawful", "loi", "loyal", "neutral", "neutrality", "neutre", "neutralité"} | {
    "chaos", "chaotic", "chaotique",
}  # fmt: skip


class RollAbilitiesInput(Input):
    """A player about to roll six scores."""

    custom_class: ClassTable | None = None
    """A class of the caller's own, to learn whether the scores qualify for it."""


class ClassOption(Result):
    """A class that the scores qualify for."""

    character_class: Class | None
    """The class. Null: the caller's own."""
    xp_percent: int
    """How the scores would change the experience earned, in percent."""


class RollAbilitiesResult(Result):
    """Six scores, and what they allow."""

    abilities: Abilities
    """The scores."""
    modifiers: Modifiers
    """What they are worth."""
    hopeless: bool
    """Whether every score is 8 or less, so that the referee may allow a new roll."""
    classes: tuple[ClassOption, ...]
    """The classes open to the character."""


def _roll_scores(least: dict[Ability, int], play: Play) -> Abilities:
    scores = {}
    for ability in Ability:
        for _ in range(MOST_REROLLS):
            score = play.sum(3, 6, "ability")
            if score >= least.get(ability, 3):
                break
            play.explain("bx.class-eligibility", ability=ability, score=score, least=least[ability])
        scores[ability.lower()] = score
    play.explain("bx.ability-generation", **scores)
    return Abilities(**{ability: int(score) for ability, score in scores.items()})


def _hopeless(scores: Abilities) -> bool:
    return all(scores.score(ability) <= POOR_SCORE for ability in Ability)


@ruleset.operation(rules=["bx.ability-generation"], example=RollAbilitiesInput())
def roll_abilities(player: RollAbilitiesInput, play: Play) -> RollAbilitiesResult:
    """Roll six ability scores, and list the classes that they allow.

    Draws 3d6 each for Strength, Intelligence, Wisdom, Dexterity, Constitution and Charisma.
    """
    scores = _roll_scores({}, play)
    tables: list[tuple[Class | None, ClassTable | None]] = [*CLASSES.items(), (None, player.custom_class)]
    play.spend(60)
    play.conclude("abilities", **dict(scores), hopeless=_hopeless(scores))
    return RollAbilitiesResult(
        abilities=scores,
        modifiers=modifiers_of(scores),
        hopeless=_hopeless(scores),
        classes=tuple(
            ClassOption(character_class=name, xp_percent=table.xp_percent(scores))
            for name, table in tables
            if table and not table.unmet(scores)
        ),
    )


class Trade(Input):
    """Two points off one ability for each point on a prime requisite."""

    lower: Ability
    """The ability that loses twice the points."""
    boost: Ability
    """The prime requisite that gains them."""
    points: Annotated[int, Field(ge=1, le=4)] = 1
    """The points gained."""


class CreateCharacterInput(Input):
    """A new character. Give one of `characterClass` and `customClass`: all the rest can be rolled."""

    name: Name | None = None
    """What the character is called."""
    character_class: Class | None = None
    """One of the seven classes."""
    custom_class: ClassTable | None = None
    """A class of the caller's own."""
    level: Level = 1
    """The level to start at, with the least experience that it takes."""
    alignment: Alignment = Alignment.NEUTRAL
    """The alignment."""
    abilities: Abilities | None = None
    """Scores already rolled. Absent: they are rolled, and one that the class cannot accept is rolled again."""
    trades: Annotated[tuple[Trade, ...], Field(max_length=9)] = ()
    """Changes to those scores, made in order."""
    reroll_low_hit_points: bool = False
    """Whether the first hit die is rolled again for as long as it shows 1 or 2."""
    gold: Gold | None = None
    """Starting money, in gold pieces. Absent: 3d6 × 10."""
    inheritance_gp: Gold = 0
    """The estate of the player's last character, of which a tenth goes in tax."""
    inherited_before: bool = False
    """Whether this player has already left an inheritance."""
    equipment: Equipment | None = None
    """What to buy with `gold`. Absent: a simple kit that the class may use and the money covers."""
    extra_languages: Languages = ()
    """The languages chosen for high Intelligence."""
    spell_book: Spells = ()
    """The spells in an arcane caster's book."""

    @model_validator(mode="after")
    def _choices_follow_the_rolls_that_they_depend_on(self) -> Self:
        exactly_one(self, "character_class", "custom_class")
        table = class_table(self.character_class, self.custom_class)
        table.at(self.level)
        only(self, self.abilities, "when abilities are given", "trades", "extra_languages")
        only(self, self.gold is not None, "when gold is given", "equipment")
        only(self, table.magic is Magic.ARCANE, "to an arcane caster", "spell_book")
        if (self.gold or 180) + self.inheritance_gp > MAX_GOLD:
            raise BadInput("inheritanceGp", f"would leave more than {MAX_GOLD:,} gp on the sheet")
        return self


class CreateCharacterResult(Result):
    """The new character."""

    character: Character
    """The sheet."""
    starting_gold: int
    """The money before any purchase, inheritance included."""
    hopeless: bool
    """Whether every score is 8 or less, so that the referee may allow a new roll."""


def _traded(scores: Abilities, trade: Trade, table: ClassTable, play: Play) -> Abilities:
    lowered, raised = scores.score(trade.lower) - 2 * trade.points, scores.score(trade.boost) + trade.points
    if trade.boost not in table.prime_requisites:
        raise ruleset.forbids("bx.ability-adjustment", "not-prime", ability=trade.boost)
    if trade.lower not in LOWERABLE or trade.lower in (*table.never_lowered, *table.prime_requisites):
        raise ruleset.forbids("bx.ability-adjustment", "fixed", ability=trade.lower)
    if lowered < LOWEST_AFTER_TRADE or raised > 18:
        raise ruleset.forbids("bx.ability-adjustment", "range")
    play.explain(
        "bx.ability-adjustment", lower=trade.lower, lowered=lowered, boost=trade.boost, raised=raised
    )
    return scores.changed(**{trade.lower.lower(): lowered, trade.boost.lower(): raised})


def _scores(wish: CreateCharacterInput, table: ClassTable, play: Play) -> Abilities:
    scores = wish.abilities or _roll_scores(
        {least.ability: least.score for least in table.requirements}, play
    )
    # The class is chosen before any trade, and must still be open after them.
    _refuse_unqualified(table, scores)
    for trade in wish.trades:
        scores = _traded(scores, trade, table, play)
        _refuse_unqualified(table, scores)
    return scores


def _refuse_unqualified(table: ClassTable, scores: Abilities) -> None:
    if least := table.unmet(scores):
        raise ruleset.forbids("bx.class-eligibility", "score", ability=least.ability, least=least.score)


def _languages(
    wish: CreateCharacterInput, table: ClassTable, scores: Abilities, play: Play
) -> tuple[str, ...]:
    allowed = WORTH[scores.intelligence].languages
    known = {"common", "commun", *(language.casefold() for language in table.languages)}
    for language in wish.extra_languages:
        if language.casefold() in ALIGNMENT_TONGUES:
            raise ruleset.forbids("bx.languages", "alignment")
        if language.casefold() in known:
            raise BadInput("extraLanguages", "names a language that the character already knows")
        known.add(language.casefold())
    if len(wish.extra_languages) > allowed:
        raise ruleset.forbids("bx.languages", "too-many", allowed=allowed)
    if allowed:
        play.explain("bx.intelligence", languages=allowed)
    play.explain("bx.languages", others=len(table.languages) + len(wish.extra_languages))
    return (*table.languages, *wish.extra_languages)


def _inheritance(wish: CreateCharacterInput, play: Play) -> int:
    if not wish.inheritance_gp:
        return 0
    if wish.level > 1 or wish.inherited_before:
        raise ruleset.forbids("bx.inheritance")
    kept = wish.inheritance_gp * 9 // 10
    play.explain("bx.inheritance", estate=wish.inheritance_gp, kept=kept)
    return kept


def _first_hit_points(table: ClassTable, constitution: int, reroll: bool, play: Play) -> int:
    sides, bonus = table.hit_die, WORTH[constitution].modifier
    face = play.among(sides, range(3, sides + 1), "hit-points") if reroll else play.die(sides, "hit-points")
    hp = max(1, face + bonus) + table.at(1).flat_hit_points
    if bonus:
        play.explain("bx.constitution", modifier=bonus)
    play.explain("bx.starting-hit-points", face=face, sides=sides, hp=hp)
    return int(hp)


@ruleset.operation(
    rules=[
        *("bx.ability-generation", "bx.class-eligibility", "bx.ability-adjustment", "bx.constitution"),
        *("bx.starting-hit-points", "bx.level-up", "bx.starting-character", "bx.inheritance"),
        *("bx.intelligence", "bx.languages", "bx.spell-book", *ARMOR_RULES),
    ],
    example=CreateCharacterInput(name="Morgan", character_class=Class.FIGHTER, level=3),
)
def create_character(wish: CreateCharacterInput, play: Play) -> CreateCharacterResult:
    """Create a legal, equipped character of any class and level.

    Draws 3d6 for each ability unless they are given, a hit die for each level that has one, then 3d6 for
    gold unless it is given.
    """
    table = class_table(wish.character_class, wish.custom_class)
    inherited = _inheritance(wish, play)
    refuse_overfull_book(wish.spell_book, table.at(wish.level).spell_slots)
    if wish.equipment and wish.gold is not None:
        refuse_forbidden_equipment(table, wish.equipment)
        if wish.equipment.is_enchanted():
            raise ruleset.forbids("bx.starting-character", "enchanted")
        if (cost := price(wish.equipment, Equipment())) > wish.gold + inherited:
            raise ruleset.forbids("bx.starting-character", cost=cost, gold=wish.gold + inherited)
    scores = _scores(wish, table, play)
    languages = _languages(wish, table, scores, play)
    gains = [_first_hit_points(table, scores.constitution, wish.reroll_low_hit_points, play)]
    gains += [roll_level_hit_points(table, level, scores, play) for level in range(2, wish.level + 1)]
    gold = inherited + (int(play.sum(3, 6, "gold")) * 10 if wish.gold is None else wish.gold)
    equipment = wish.equipment or starting_kit(wish.character_class, table, gold)
    character = Character(
        name=wish.name,
        character_class=wish.character_class,
        custom_class=wish.custom_class,
        level=wish.level,
        xp=table.at(wish.level).xp,
        alignment=wish.alignment,
        abilities=scores,
        max_hp=sum(gains),
        hp=sum(gains),
        hp_by_level=tuple(gains),
        equipment=equipment,
        gold=gold - price(equipment, Equipment()),
        languages=languages,
        spell_book=wish.spell_book,
    )
    play.spend(200)
    play.explain("bx.starting-character", gold=gold, left=character.gold, thac0=character.thac0)
    explain_armor_class(character, play)
    play.conclude(
        "character",
        calling=wish.character_class or Phrase("custom-class", name=table.name),
        level=wish.level,
        hp=character.hp,
        armor_class=character.armor_class,
        ascending=character.ascending_armor_class,
        gold=character.gold,
    )
    return CreateCharacterResult(character=character, starting_gold=gold, hopeless=_hopeless(scores))
