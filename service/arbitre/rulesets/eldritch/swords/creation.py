"""Rolling up a magic sword: alignment, purpose, Intelligence, powers, languages and Egoism."""

from collections import Counter
from enum import auto
from typing import Self

from pydantic import model_validator

from arbitre.engine import Bands, Choice, Input, Name, Play, Result, checks
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.measures import band_labels
from arbitre.rulesets.eldritch.swords.sheet import (
    COMMUNICATION,
    HIGHEST_SCORE,
    LOWEST_INTELLIGENCE_FOR_EGOISM,
    SELF_DEFEATING,
    Alignment,
    Gift,
    HeldGift,
    Purpose,
    Sword,
)


class Reroll(Choice):
    """A row of a sword's table that calls for other rolls."""

    TWICE = auto()
    THRICE = auto()
    EXTRAORDINARY = auto()


LOWEST_PURPOSE_ROLL = 91

ALIGNMENTS = Bands({65: Alignment.LAWFUL, 90: Alignment.NEUTRAL, 100: Alignment.CHAOTIC})
DRAINING_ALIGNMENTS = Bands(dict(zip(ALIGNMENTS.bounds, reversed(ALIGNMENTS.rows), strict=True)))
LANGUAGES: Bands[int | Reroll] = Bands({50: 1, 70: 2, 85: 3, 90: 4, 99: 5, 100: Reroll.TWICE})
PRIMARY_POWERS: Bands[Gift | Reroll] = Bands(
    {
        15: Gift.SHIFTING_WALLS,
        30: Gift.SLOPING_PASSAGES,
        40: Gift.SECRET_DOORS,
        50: Gift.TRAPS,
        60: Gift.SEE_INVISIBLE,
        70: Gift.EVIL_OR_GOLD,
        80: Gift.FOOD,
        90: Gift.MAGIC,
        95: Gift.GEMS,
        99: Reroll.TWICE,
        100: Reroll.EXTRAORDINARY,
    }
)
EXTRAORDINARY_ABILITIES: Bands[Gift | Reroll] = Bands(
    {
        10: Gift.CLAIRAUDIENCE,
        20: Gift.CLAIRVOYANCE,
        30: Gift.ESP,
        40: Gift.TELEPATHY,
        50: Gift.TELEKINESIS,
        59: Gift.TELEPORTATION,
        68: Gift.X_RAY_VISION,
        77: Gift.ILLUSIONS,
        82: Gift.LEVITATION,
        87: Gift.FLYING,
        92: Gift.HEALING,
        97: Gift.STRENGTH,
        99: Reroll.TWICE,
        100: Reroll.THRICE,
    }
)

for _name, _bands in (
    ("sword-alignment", ALIGNMENTS),
    ("sword-languages", LANGUAGES),
    ("sword-primary-powers", PRIMARY_POWERS),
    ("sword-extraordinary", EXTRAORDINARY_ABILITIES),
):
    ruleset.table(
        _name,
        rules=[f"eldritch.{_name}"],
        columns=["d100", "result"],
        rows=zip(band_labels(_bands), _bands.rows, strict=True),
    )


class MagicSwordInput(Input):
    """A magic sword to roll up. Its bonus comes from a table that is not in the book."""

    name: Name | None = None
    """Its name."""
    life_draining: bool = False
    """Whether it drains life, which reverses the odds of Law and Chaos."""
    roll_purpose: bool = True
    """Whether the optional roll for a special purpose is made."""
    purpose: Purpose | None = None
    """The purpose, should the dice give it one and its alignment allow. Absent: left to choose."""

    @model_validator(mode="after")
    def _purpose_is_rolled_for(self) -> Self:
        checks.only(self, self.roll_purpose, "when rollPurpose is true", "purpose")
        return self


class MagicSwordResult(Result):
    """The sword."""

    sword: Sword
    """Its sheet."""


@ruleset.operation(
    rules=ruleset.rule_ids(
        "sword-alignment sword-purpose sword-intelligence sword-primary-powers sword-extraordinary",
        "sword-duplicate-power sword-languages sword-egoism",
    ),
    example=MagicSwordInput(),
)
def magic_sword(options: MagicSwordInput, play: Play) -> MagicSwordResult:
    """Roll up a magic sword.

    Draws a d100 for alignment, a d100 for purpose, a d12 for Intelligence, d100s for primary powers, then for
    extraordinary abilities, then for languages, and a d12 for Egoism. A purpose sets both scores at 12, unrolled.
    """
    roll = play.die(100, "alignment")
    alignment = (DRAINING_ALIGNMENTS if options.life_draining else ALIGNMENTS)[roll]
    play.explain("eldritch.sword-alignment", roll=roll, alignment=alignment, draining=options.life_draining)
    has_purpose = False
    if options.roll_purpose:
        roll = play.die(100, "purpose")
        has_purpose = roll >= LOWEST_PURPOSE_ROLL
        play.explain("eldritch.sword-purpose", roll=roll, has_purpose=has_purpose)
    intelligence = HIGHEST_SCORE if has_purpose else int(play.die(12, "intelligence"))
    powers = min(3, max(0, intelligence - LOWEST_INTELLIGENCE_FOR_EGOISM + 1))
    play.explain(
        "eldritch.sword-intelligence",
        intelligence=intelligence,
        powers=powers,
        communication=COMMUNICATION[intelligence],
        reads=intelligence >= 11,
        extraordinary=intelligence == HIGHEST_SCORE,
    )
    gifts = _gifts(powers, play, extraordinary=int(intelligence == HIGHEST_SCORE))
    languages = _languages(play) if intelligence >= 10 else 0
    egoism = HIGHEST_SCORE if has_purpose else 0
    if powers and not has_purpose:
        egoism = play.die(12, "egoism")
        play.explain("eldritch.sword-egoism", egoism=egoism)
    fitting = has_purpose and options.purpose is not SELF_DEFEATING.get(alignment)
    if has_purpose and options.purpose and not fitting:
        play.explain("eldritch.sword-purpose", "self-defeating", alignment=alignment)
    play.conclude(
        "magic-sword",
        alignment=alignment,
        intelligence=intelligence,
        egoism=egoism,
        gifts=[held.gift for held in gifts],
        has_purpose=has_purpose,
    )
    sword = Sword(
        name=options.name,
        alignment=alignment,
        intelligence=intelligence,
        egoism=egoism,
        gifts=gifts,
        languages=languages,
        has_purpose=has_purpose,
        purpose=options.purpose if fitting else None,
    )
    return MagicSwordResult(sword=sword)


_NO_DOUBLE_POWER = frozenset([*range(1, 96), 100])


def _gifts(powers: int, play: Play, *, extraordinary: int) -> tuple[HeldGift, ...]:
    found: list[Gift | Reroll] = []
    for _ in range(powers):
        first = _primary_power(play.die(100, "primary-power"), play)
        again = 2 if first is Reroll.TWICE else 0
        found += [
            first,
            *(_primary_power(play.among(100, _NO_DOUBLE_POWER, "primary-power"), play) for _ in range(again)),
        ]
    for _ in range(extraordinary + found.count(Reroll.EXTRAORDINARY)):
        first = _extraordinary(play.die(100, "extraordinary"), play)
        again = 2 if first is Reroll.TWICE else 3 if first is Reroll.THRICE else 0
        found += [
            first,
            *(_extraordinary(play.among(100, range(1, 98), "extraordinary"), play) for _ in range(again)),
        ]
    counted = Counter(gift for gift in found if isinstance(gift, Gift))
    for gift, times in counted.items():
        if times > 1:
            play.explain("eldritch.sword-duplicate-power", gift=gift, times=times)
    return tuple(HeldGift(gift=gift, multiplier=times) for gift, times in counted.items())


def _primary_power(roll: int, play: Play) -> Gift | Reroll:
    row = PRIMARY_POWERS[roll]
    play.explain("eldritch.sword-primary-powers", roll=roll, row=row)
    return row


def _extraordinary(roll: int, play: Play) -> Gift | Reroll:
    row = EXTRAORDINARY_ABILITIES[roll]
    play.explain("eldritch.sword-extraordinary", roll=roll, row=row)
    return row


def _languages(play: Play) -> int:
    rolls = [play.die(100, "languages")]
    if LANGUAGES[rolls[0]] is Reroll.TWICE:
        rolls = [play.among(100, range(1, 100), "languages") for _ in range(2)]
    count = sum(int(LANGUAGES[roll]) for roll in rolls)
    play.explain("eldritch.sword-languages", rolls=rolls, count=count)
    return count
