"""A magic sword's sheet, and rolling one up."""

from collections import Counter
from enum import auto
from typing import Annotated, Self

from pydantic import model_validator

from arbitre.engine import BadInput, Bands, Choice, Field, Input, Name, Play, Result, Sheet, derived
from arbitre.rulesets.eldritch.book import ruleset
from arbitre.rulesets.eldritch.measures import band_labels


class Alignment(Choice):
    """A side in the struggle of Law and Chaos."""

    LAWFUL = auto()
    NEUTRAL = auto()
    CHAOTIC = auto()


class Communication(Choice):
    """How a sword makes itself understood."""

    EMPATHY = auto()
    SPEECH = auto()
    TELEPATHY = auto()


class Gift(Choice):
    """What a sword gives its wielder: nine primary powers, then twelve extraordinary abilities."""

    SHIFTING_WALLS = auto()
    SLOPING_PASSAGES = auto()
    SECRET_DOORS = auto()
    TRAPS = auto()
    SEE_INVISIBLE = auto()
    EVIL_OR_GOLD = auto()
    FOOD = auto()
    MAGIC = auto()
    GEMS = auto()
    CLAIRAUDIENCE = auto()
    CLAIRVOYANCE = auto()
    ESP = auto()
    TELEPATHY = auto()
    TELEKINESIS = auto()
    TELEPORTATION = auto()
    X_RAY_VISION = auto()
    ILLUSIONS = auto()
    LEVITATION = auto()
    FLYING = auto()
    HEALING = auto()
    STRENGTH = auto()


class Purpose(Choice):
    """What a sword was forged for."""

    SLAY_MAGIC_USERS = auto()
    SLAY_CLERICS = auto()
    SLAY_FIGHTERS = auto()
    SLAY_MONSTERS = auto()
    DEFEAT_LAW = auto()
    DEFEAT_CHAOS = auto()


class Reroll(Choice):
    """A row of a sword's table that calls for other rolls."""

    TWICE = auto()
    THRICE = auto()
    EXTRAORDINARY = auto()


HIGHEST = 12
LOWEST_MIND = 7
LOWEST_PURPOSE_ROLL = 91
SELF_DEFEATING = {Alignment.LAWFUL: Purpose.DEFEAT_LAW, Alignment.CHAOTIC: Purpose.DEFEAT_CHAOS}

ALIGNMENTS = Bands({65: Alignment.LAWFUL, 90: Alignment.NEUTRAL, 100: Alignment.CHAOTIC})
DRAINING_ALIGNMENTS = Bands(dict(zip(ALIGNMENTS.bounds, reversed(ALIGNMENTS.rows), strict=True)))
COMMUNICATION = Bands(
    {6: None, 9: Communication.EMPATHY, 11: Communication.SPEECH, 12: Communication.TELEPATHY}
)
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


class HeldGift(Input):
    """One of a sword's powers."""

    gift: Gift
    """The power."""
    multiplier: Annotated[int, Field(ge=1, le=21)] = 1
    """How many times it was rolled, which multiplies its strength, range or accuracy."""

    @derived
    def extraordinary(self) -> bool:
        """Whether it is an extraordinary ability, rather than a primary power."""
        return self.gift in EXTRAORDINARY_ABILITIES.rows


class Sword(Sheet):
    """A magic sword. Send it back as it came."""

    name: Name | None = None
    """Its name."""
    alignment: Alignment
    """Its alignment."""
    intelligence: Annotated[int, Field(ge=1, le=HIGHEST)]
    """Its Intelligence."""
    egoism: Annotated[int, Field(ge=0, le=HIGHEST)] = 0
    """Its Egoism: at least 1 from an Intelligence of 7, and 0 below."""
    gifts: Annotated[tuple[HeldGift, ...], Field(max_length=len(Gift))] = ()
    """Its powers, each once."""
    languages: Annotated[int, Field(ge=0, le=10)] = 0
    """The languages that it speaks besides its alignment's."""
    has_purpose: bool = False
    """Whether it was forged for a special purpose."""
    purpose: Purpose | None = None
    """Which one. The book has no die for it: the referee chooses."""

    @model_validator(mode="after")
    def _could_have_been_rolled(self) -> Self:
        if bool(self.egoism) != (self.intelligence >= LOWEST_MIND):
            raise BadInput("egoism", "must be at least 1 from an Intelligence of 7, and 0 below")
        if len({held.gift for held in self.gifts}) < len(self.gifts):
            raise BadInput("gifts", "names a power twice: raise its multiplier instead")
        if self.purpose and not self.has_purpose:
            raise BadInput("hasPurpose", "must be true for a sword with a purpose")
        if self.has_purpose and min(self.intelligence, self.egoism) < HIGHEST:
            raise BadInput("hasPurpose", "takes an Intelligence and an Egoism of 12")
        if self.purpose and self.purpose is SELF_DEFEATING.get(self.alignment):
            raise BadInput("purpose", f"cannot be {self.purpose} for a {self.alignment} sword")
        return self

    @derived
    def communication(self) -> Communication | None:
        """How it makes itself understood. Null: it cannot."""
        return COMMUNICATION[self.intelligence]

    @derived
    def reads_magic(self) -> bool:
        """Whether it reads magic."""
        return self.intelligence >= 11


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
        if self.purpose and not self.roll_purpose:
            raise BadInput("purpose", "has no bearing when rollPurpose is false")
        return self


class MagicSwordResult(Result):
    """The sword."""

    sword: Sword
    """Its sheet."""


@ruleset.operation(
    rules=[
        "eldritch.sword-alignment",
        "eldritch.sword-purpose",
        "eldritch.sword-intelligence",
        "eldritch.sword-primary-powers",
        "eldritch.sword-extraordinary",
        "eldritch.sword-duplicate-power",
        "eldritch.sword-languages",
        "eldritch.sword-egoism",
    ],
    example=MagicSwordInput(),
)
def magic_sword(forging: MagicSwordInput, play: Play) -> MagicSwordResult:
    """Roll up a magic sword.

    Draws a d100 for alignment, a d100 for purpose, a d12 for Intelligence, d100s for primary powers, then for
    extraordinary abilities, then for languages, and a d12 for Egoism. A purpose sets both scores at 12, unrolled.
    """
    roll = play.die(100, "alignment")
    alignment = (DRAINING_ALIGNMENTS if forging.life_draining else ALIGNMENTS)[roll]
    play.explain("eldritch.sword-alignment", roll=roll, alignment=alignment, draining=forging.life_draining)
    has_purpose = False
    if forging.roll_purpose:
        roll = play.die(100, "purpose")
        has_purpose = roll >= LOWEST_PURPOSE_ROLL
        play.explain("eldritch.sword-purpose", roll=roll, has_purpose=has_purpose)
    intelligence = HIGHEST if has_purpose else int(play.die(12, "intelligence"))
    powers = min(3, max(0, intelligence - LOWEST_MIND + 1))
    play.explain(
        "eldritch.sword-intelligence",
        intelligence=intelligence,
        powers=powers,
        communication=COMMUNICATION[intelligence],
        reads=intelligence >= 11,
        extraordinary=intelligence == HIGHEST,
    )
    gifts = _gifts(play, powers, extraordinary=int(intelligence == HIGHEST))
    languages = _languages(play) if intelligence >= 10 else 0
    egoism = HIGHEST if has_purpose else 0
    if powers and not has_purpose:
        egoism = play.die(12, "egoism")
        play.explain("eldritch.sword-egoism", egoism=egoism)
    fitting = has_purpose and forging.purpose is not SELF_DEFEATING.get(alignment)
    play.conclude(
        "magic-sword",
        alignment=alignment,
        intelligence=intelligence,
        egoism=egoism,
        gifts=[held.gift for held in gifts],
        has_purpose=has_purpose,
    )
    sword = Sword(
        name=forging.name,
        alignment=alignment,
        intelligence=intelligence,
        egoism=egoism,
        gifts=gifts,
        languages=languages,
        has_purpose=has_purpose,
        purpose=forging.purpose if fitting else None,
    )
    return MagicSwordResult(sword=sword)


_NO_DOUBLE_POWER = frozenset([*range(1, 96), 100])


def _gifts(play: Play, powers: int, *, extraordinary: int) -> tuple[HeldGift, ...]:
    found: list[Gift | Reroll] = []
    for _ in range(powers):
        first = _primary_power(play, play.die(100, "primary-power"))
        again = 2 if first is Reroll.TWICE else 0
        found += [
            first,
            *(_primary_power(play, play.among(100, _NO_DOUBLE_POWER, "primary-power")) for _ in range(again)),
        ]
    for _ in range(extraordinary + found.count(Reroll.EXTRAORDINARY)):
        first = _extraordinary(play, play.die(100, "extraordinary"))
        again = 2 if first is Reroll.TWICE else 3 if first is Reroll.THRICE else 0
        found += [
            first,
            *(_extraordinary(play, play.among(100, range(1, 98), "extraordinary")) for _ in range(again)),
        ]
    counted = Counter(gift for gift in found if isinstance(gift, Gift))
    for gift, times in counted.items():
        if times > 1:
            play.explain("eldritch.sword-duplicate-power", gift=gift, times=times)
    return tuple(HeldGift(gift=gift, multiplier=times) for gift, times in counted.items())


def _primary_power(play: Play, roll: int) -> Gift | Reroll:
    row = PRIMARY_POWERS[roll]
    play.explain("eldritch.sword-primary-powers", roll=roll, row=row)
    return row


def _extraordinary(play: Play, roll: int) -> Gift | Reroll:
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
