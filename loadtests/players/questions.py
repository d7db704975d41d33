"""Questions for dice and for each ruleset, each with its rule worked out again."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import Any

Json = dict[str, Any]
Die = Callable[[int], int]


@dataclass(frozen=True)
class Question:
    """A call. `rule` gives fields of its result from a die, and the first field is the one to ask odds of."""

    operation: str
    input: Json
    fields: tuple[str, ...]
    rule: Callable[[Die], tuple[object, ...]]

    @property
    def route(self) -> str:
        """Its REST path."""
        ruleset, *words = re.split("(?=[A-Z])", self.operation)
        return f"/v1/{ruleset}/{'-'.join(words).lower()}".rstrip("/")


def keep_highest(random: Random) -> Question:
    count, sides, kept = random.choice([(4, 6, 3), (2, 20, 1), (3, 8, 2)])
    bonus = random.randint(-2, 9)

    def rule(die: Die) -> tuple[int]:
        return (sum(sorted(die(sides) for _ in range(count))[-kept:]) + bonus,)

    return Question("roll", {"notation": f"{count}d{sides}kh{kept}{bonus:+}"}, ("total",), rule)


def bx_attack(random: Random) -> Question:
    thac0, armor_class, sides = random.randint(12, 19), random.randint(0, 9), random.choice([4, 6, 8])

    def rule(die: Die) -> tuple[int, bool, int]:
        needed = thac0 - armor_class
        hit = die(20) >= needed
        return die(sides) if hit else 0, hit, needed

    attack = {"thac0": thac0, "armorClass": armor_class, "damage": f"1d{sides}"}
    return Question("bxAttack", attack, ("damage", "hit", "needed"), rule)


def bx_morale(random: Random) -> Question:
    score = random.randint(3, 11)

    def rule(die: Die) -> tuple[bool, int]:
        roll = die(6) + die(6)
        return roll <= score, roll

    return Question("bxMorale", {"score": score}, ("holds", "roll"), rule)


def eldritch_hypnosis_decay(random: Random) -> Question:
    day = random.randint(1, 19)

    def rule(die: Die) -> tuple[bool, int]:
        return die(100) <= 5 * day, 5 * day

    return Question("eldritchHypnosisDecay", {"day": day}, ("fades", "chance"), rule)


def srd35_save(random: Random) -> Question:
    bonus, dc, damage = random.randint(0, 12), random.randint(11, 24), random.choice([7, 18, 35])

    def rule(die: Die) -> tuple[int, bool, int]:
        roll = die(20)
        success = roll == 20 or (roll != 1 and roll + bonus >= dc)
        return damage // 2 if success else damage, success, roll + bonus

    save = {"bonus": bonus, "dc": dc, "damage": damage}
    return Question("srd35Save", save, ("damageTaken", "success", "total"), rule)


def alternatif_save(random: Random) -> Question:
    dc, modifier = random.randint(10, 24), random.randint(-2, 2)

    def rule(die: Die) -> tuple[bool, int]:
        # The book's own example: a strong save at level 7, with a score of 15, is at +6.
        total = die(20) + 6 + modifier
        return total >= dc, total

    save = {"level": 7, "progression": "STRONG", "abilityScore": 15, "dc": dc, "modifier": modifier}
    return Question("alternatifSave", save, ("success", "total"), rule)


def sixtheme_check(random: Random) -> Question:
    difficulty, modifier = random.choice([10, 15, 20]), random.randint(0, 8)

    def rule(die: Die) -> tuple[int, bool, int]:
        total = die(6) + die(6) + die(6) + modifier
        return total - difficulty, total >= difficulty, total

    check = {"difficulty": difficulty, "modifier": modifier}
    return Question("sixthemeCheck", check, ("margin", "success", "total"), rule)


KINDS = (
    keep_highest,
    bx_attack,
    bx_morale,
    eldritch_hypnosis_decay,
    srd35_save,
    alternatif_save,
    sixtheme_check,
)


def any_question(random: Random) -> Question:
    return random.choice(KINDS)(random)
