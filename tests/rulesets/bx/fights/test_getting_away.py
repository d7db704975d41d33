"""Flights that fail, and what those who are left behind still do."""

from arbitre import bx
from tests.referee import case, cases
from tests.rulesets.bx.builders import (
    HIT,
    MISS,
    STILL,
    adventurer,
    caster,
    does,
    fight_of,
    monster,
    orc,
    them,
    under,
    us,
)

BRAN = adventurer(equipment={"weapons": ["SWORD"]})
SLOW = {"armor": "PLATE_MAIL"}
HURT = adventurer(hp=3, maxHp=9, equipment=SLOW, items=[{"id": "potion-of-healing"}])
ODO = caster("CLERIC", 2, "cure-light-wounds", name="Odo", equipment=SLOW)
WOLF, RUN = monster("wolf", hp=9), does("FLEE", "monsters")
ROUND = bx.combat_round


def last_steps(foe_speed, **envelope):
    flight = fight_of([BRAN], [orc(speed=foe_speed)], does("FLEE"), meters=0)
    return [step.text for step in ROUND(flight, faces=[MISS], **envelope).steps[-2:]]


def test_a_faster_fugitive_is_said_to_be_kept_by_the_melee():
    assert last_steps(27) == [
        "Though faster, Bran is still in melee.",
        "The fugitives do not outrun their foes, so there is a chase.",
    ]
    assert last_steps(27, locale="fr")[0] == "Bien que plus rapide, Bran reste au contact."
    assert "faster" not in last_steps(36)[0]


# fmt: off
test_once_the_foe_has_evaded = cases(
    case("an ordered cure is still cast", "dungeon-evasion", ROUND,
         fight_of([HURT, ODO], [WOLF], RUN, {"who": "Odo", "spell": "cure light wounds"}, meters=12, first=None), [2],
         {them(0, "standing"): "RETREATED", us(0, "character.hp"): 6, us(1, "character.memorized"): []}),
    case("and a potion drunk", "dungeon-evasion", ROUND,
         fight_of([HURT], [WOLF], RUN, {"who": "Bran", "item": "potion of healing"}, meters=12), [2],
         {them(0, "standing"): "RETREATED", us(0, "character.hp"): 6}),
    case("a spell against it is kept, as is a cure that no one ordered", "dungeon-evasion", ROUND,
         fight_of([HURT, ODO, caster("MAGIC_USER", 1, "sleep")], [WOLF], RUN, {"who": "Mia", "spell": "sleep"},
                  meters=12), [],
         {them(0, "standing"): "RETREATED", us(1, "character.memorized.length"): 1,
          us(2, "character.memorized.length"): 1}),
)

test_fear_with_no_speed = cases(
    case("it turns no back, and so is struck with no bonus", "attack-roll", ROUND,
         fight_of([BRAN], [orc(speed=0, **under("AFRAID", rounds=3))], meters=0), [12, MISS], {them(0, "hp"): 4}),
    case("it fights on", "attack-roll", ROUND,
         fight_of([BRAN], [orc(speed=0, **under("AFRAID", rounds=3))], STILL), [HIT, 3], {us(0, "character.hp"): 5}),
)

test_leaving_a_melee_on_a_tie = cases(
    case("a foe's step back does not free it to run", "retreat", ROUND,
         fight_of([BRAN], [orc()], does("WITHDRAW"), RUN, meters=0, first="BOTH"), [MISS],
         {"fight.meters": 6 + 12, them(0, "roundsRun"): 0}),
    case("nor does a foe's flight", "retreat", ROUND,
         fight_of([BRAN], [orc()], does("FLEE"), RUN, meters=0, first="BOTH"), [], {"fight.meters": 12 + 12}),
)
