"""A group of monsters of one kind: their hit points and their treasure."""

from collections import Counter
from collections.abc import Sequence

from arbitre.engine import Play
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.fights.sides import LARGEST_SIDE, Combatant
from arbitre.rulesets.bx.monsters.monster import Monster, Whereabouts
from arbitre.rulesets.bx.shortcuts import count_monsters
from arbitre.rulesets.bx.treasure.coins import COPPER_VALUES, Coins
from arbitre.rulesets.bx.treasure.hoards import HOARD_RULES, Hoard, roll_type
from arbitre.rulesets.bx.treasure.magic_items import Tier
from arbitre.rulesets.bx.treasure.types import INDIVIDUAL_TYPES, LAIR_TYPES, Find

WILDERNESS_LAIR = 5
MOST_HIT_DICE_ROLLED = 5000
TREASURE_RULES = ruleset.rule_ids("lair-treasure carried-treasure", HOARD_RULES)


def roll_count(dice: str, whereabouts: Whereabouts, play: Play) -> int:
    """Roll a number appearing, which a wilderness lair multiplies."""
    count = max(0, play.roll(dice, "number-appearing"))
    if whereabouts is Whereabouts.WILDERNESS_LAIR:
        count *= WILDERNESS_LAIR
    play.explain("bx.number-appearing", count=count, whereabouts=whereabouts)
    return int(count)


def roll_hit_points(monster: Monster, count: int, play: Play) -> tuple[int, ...]:
    """Each one's hit points. A horde's are rolled only until 5,000 dice are used."""
    dice = monster.dice()
    rolled = min(count, MOST_HIT_DICE_ROLLED // max(1, dice.dice))
    count_monsters(rolled, play)
    hit_points = tuple(monster.hp or dice.roll_hp(play) for _ in range(rolled))
    if count:
        play.explain("bx.monster-hit-points", hp=hit_points)
    return hit_points


def with_alignment(monster: Monster, play: Play) -> Monster:
    """The monster as one group has it: where its alignment is left open, with the one that is rolled."""
    if len(monster.alignments) == 1:
        return monster
    alignment = play.pick(monster.alignments, "alignment")
    play.explain("bx.monster-traits", "alignment", alignment=alignment)
    return monster.changed(alignments=(alignment,))


def as_foes(monster: Monster, hit_points: Sequence[int]) -> tuple[Combatant, ...]:
    """As many of a group as one side of a fight holds. Those with the same hit points share an entry."""
    alike = Counter(map(int, hit_points[:LARGEST_SIDE]))
    return tuple(Combatant(monster=monster, hp=hp, count=count) for hp, count in alike.items())


def roll_monster_treasure(
    monster: Monster, count: int, whereabouts: Whereabouts, tier: Tier, play: Play
) -> Hoard:
    """What a group carries, and its hoard where it keeps one: each type in its order, then any loose gold."""
    if not count:
        return pooled((), 0)
    at_home = whereabouts in monster.hoard_in
    hoards = [
        roll_type(letter, count if letter in INDIVIDUAL_TYPES else 1, tier, play, named=True)
        for letter in monster.treasure
        if at_home or letter not in LAIR_TYPES
    ]
    gold = monster.hoard_gp if at_home else max(0, play.roll(monster.carried_gp or "0", "quantity"))
    if gold:
        play.explain("bx.lair-treasure" if at_home else "bx.carried-treasure", find=Find.GOLD, amount=gold)
    return pooled(hoards, int(gold))


def pooled(hoards: Sequence[Hoard], gold: int) -> Hoard:
    """Several treasures and some gold, as one."""
    coins = Counter(gold=gold)
    for hoard in hoards:
        coins.update({metal: getattr(hoard.coins, metal) for metal in COPPER_VALUES})
    return Hoard(
        value_gp=round(sum((hoard.value_gp for hoard in hoards), float(gold)), 2),
        coins=Coins(**coins),
        gems=tuple(gem for hoard in hoards for gem in hoard.gems),
        jewelry=tuple(piece for hoard in hoards for piece in hoard.jewelry),
        valuables_gp=sum(hoard.valuables_gp for hoard in hoards),
        items=tuple(item for hoard in hoards for item in hoard.items),
        magic_items=tuple(item for hoard in hoards for item in hoard.magic_items),
    )
