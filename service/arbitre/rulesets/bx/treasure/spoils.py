"""From a finished fight to its treasure and experience, credited to the sheets."""

from collections import defaultdict
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from arbitre.engine import Input, Name, Phrase, Play, Result
from arbitre.engine.checks import only
from arbitre.errors import BadInput
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.bounds import MAX_GOLD
from arbitre.rulesets.bx.characters.classes import Class
from arbitre.rulesets.bx.characters.experience import Adventurer, Defeated, award_share
from arbitre.rulesets.bx.characters.level_up import LEVEL_RULES
from arbitre.rulesets.bx.characters.retainers import LEAST_SHARE
from arbitre.rulesets.bx.effects.conditions import ConditionKind
from arbitre.rulesets.bx.effects.creature import Label
from arbitre.rulesets.bx.effects.effect import CreatureKind
from arbitre.rulesets.bx.fights.battle import Battle
from arbitre.rulesets.bx.fights.names import places_named, roll_call
from arbitre.rulesets.bx.fights.sides import LARGEST_SIDE, Combatant, Side
from arbitre.rulesets.bx.items.item import MOST_ITEMS, Item, Items
from arbitre.rulesets.bx.items.tables import made_ready
from arbitre.rulesets.bx.items.wearing import received
from arbitre.rulesets.bx.monsters.groups import TREASURE_RULES, pooled, roll_monster_treasure
from arbitre.rulesets.bx.monsters.monster import Monster, Whereabouts
from arbitre.rulesets.bx.sheet import Character
from arbitre.rulesets.bx.states import Standing
from arbitre.rulesets.bx.treasure.coins import COPPER_PER_GOLD
from arbitre.rulesets.bx.treasure.hoards import Hoard
from arbitre.rulesets.bx.treasure.magic_items import Tier
from arbitre.rulesets.bx.treasure.shares import divided, paid
from arbitre.rulesets.bx.treasure.types import INDIVIDUAL_TYPES, LAIR_TYPES

HIGHEST_BASIC_LEVEL = 3
_LEFT_BEHIND = (Standing.DEAD, Standing.SUBDUED, Standing.DISABLED)
_NOTHING_TO_TAKE = (ConditionKind.PETRIFIED, ConditionKind.DISINTEGRATED)


class SpoilsInput(Input):
    """A fight that is over."""

    fight: Battle
    """The fight, as its last round gave it."""
    lair: bool = False
    """Whether the monsters were at home, so that their hoard is rolled too."""
    tier: Tier | None = None
    """Which column of the item tables to use. Absent: BASIC until a sheet is past level 3."""
    value_gp: Annotated[float, Field(ge=0, le=MAX_GOLD)] | None = None
    """The value of a treasure that was already rolled, with the group or the room. Nothing is then rolled."""
    items: Items = ()
    """With `valueGp`: that treasure's magic items."""
    carrier: Name | None = None
    """Who takes the magic items. Absent: the first survivor who has a sheet and is no retainer."""
    retainers: Annotated[tuple[Name, ...], Field(max_length=LARGEST_SIDE)] = ()
    """The retainers, by name. Each takes half a share of the gold, and earns half the experience. A monster
    that is no person, such as a mule, takes a share only if it is named here.
    """


class Earnings(Result):
    """What one survivor gains."""

    name: str | None
    """Who it is."""
    gold_gp: int
    """Whole gold pieces."""
    xp: int
    """The experience kept. Without a sheet, prime requisites and the cap are still to apply."""
    level_gained: bool
    """Whether it brings a level."""


class SpoilsResult(Result):
    """The treasure and the experience, shared out."""

    party: tuple[Character, ...]
    """Every sheet of the party, the dead included, with its gold, experience and items."""
    fight: Battle
    """The fight, with those sheets, marked as `looted`."""
    treasure: Hoard | None
    """What was rolled. Null if it was given, or if the party does not hold the field."""
    value_gp: float
    """The value of the treasure."""
    monster_xp: int
    """What the defeated are worth."""
    total_xp: int
    """From monsters and treasure."""
    earnings: tuple[Earnings, ...]
    """Each survivor, in order."""
    unclaimed_items: tuple[Item, ...]
    """The magic items that no sheet has room for."""


def _name(member: Combatant) -> str | None:
    return member.name or (member.character.name if member.character else None)


def _label(member: Combatant, place: int) -> Label:
    return _name(member) or (member.monster.worded() if member.monster else f"#{place + 1}")


def _is_alive(member: Combatant) -> bool:
    return member.standing_now() is not Standing.DEAD and not member.is_under(ConditionKind.PETRIFIED)


def _is_a_person(member: Combatant) -> bool:
    return member.monster is None or CreatureKind.PERSON in member.monster.kinds


def _standing(member: Combatant) -> Standing:
    if not _is_alive(member):
        return Standing.DEAD
    if member.is_under(ConditionKind.WALLED_OFF):
        return Standing.ROUTED
    return member.standing_now()


def _holds_the_field(side: Side) -> bool:
    return any(_standing(each) is Standing.FIGHTING for each in side.combatants)


def _carrier(after: SpoilsInput, members: list[Combatant], retainers: set[int]) -> int | None:
    able = [place for place, member in enumerate(members) if member.character and _is_alive(member)]
    if after.carrier:
        named = places_named(after.carrier, roll_call(after.fight.party, 0), "carrier")
        if not (able := [place for place in named if place in able]):
            raise BadInput(
                "carrier", "must be alive, and have a sheet", french="doit être en vie, et avoir une fiche"
            )
    return min(able, key=lambda place: place in retainers, default=None)


def _fallen_by_kind(foes: Side) -> list[tuple[Monster, int]]:
    """Each kind of monster, with how many are left on the field. One given another treasure is a kind apart."""
    kinds: dict[object, tuple[Monster, int]] = {}
    for foe in foes.combatants:
        if one := foe.monster:
            kind = one.id or one.name, one.treasure, one.hoard_in, one.hoard_gp, one.carried_gp
            fallen = foe.count * (
                _standing(foe) in _LEFT_BEHIND and not any(map(foe.is_under, _NOTHING_TO_TAKE))
            )
            kinds[kind] = one, fallen + kinds.get(kind, (one, 0))[1]
    return list(kinds.values())


def _roll_treasure(after: SpoilsInput, play: Play) -> Hoard:
    """Each kind of monster in turn: what those left on the field carried, and one hoard with its leaders."""
    fight = after.fight
    levels = (each.character.level for each in fight.party.combatants if each.character)
    tier = after.tier or (Tier.BASIC if max(levels, default=1) <= HIGHEST_BASIC_LEVEL else Tier.EXPERT)
    home = Whereabouts.WILDERNESS_LAIR if fight.outdoors else Whereabouts.DUNGEON_LAIR
    abroad = Whereabouts.WILDERNESS_WANDERING if fight.outdoors else Whereabouts.DUNGEON_WANDERING
    whereabouts = home if after.lair else abroad
    hoards, keeps_a_hoard = [], False
    rolled: dict[str, set[object]] = defaultdict(set)  # what each people has only once
    for monster, fallen in _fallen_by_kind(fight.monsters):
        at_home, taken = whereabouts in monster.hoard_in, rolled[monster.people()]
        if not (fallen or after.lair):
            continue
        types = tuple(
            letter
            for letter in monster.treasure
            if (at_home if letter in LAIR_TYPES else fallen) and letter not in taken
        )
        hoard_gp = monster.hoard_gp if at_home and monster.hoard_gp not in taken else 0
        carried_gp = (
            monster.carried_gp if fallen and not at_home and monster.carried_gp not in taken else None
        )
        left = monster.changed(treasure=types, hoard_gp=hoard_gp, carried_gp=carried_gp)
        hoards.append(roll_monster_treasure(left, fallen or 1, whereabouts, tier, play))
        taken |= {hoard_gp, carried_gp, *types}.difference(INDIVIDUAL_TYPES)
        keeps_a_hoard |= bool(hoard_gp) or any(letter in LAIR_TYPES for letter in types)
    if after.lair and not keeps_a_hoard:
        play.explain("bx.lair-treasure", "no-hoard")
    return pooled(hoards, 0)


def _monster_xp(foes: Side, play: Play) -> int:
    defeated: dict[tuple[Monster | None, str | None], int] = defaultdict(int)
    for foe in foes.combatants:
        if _standing(foe) is not Standing.FIGHTING:
            level = foe.character.level if foe.character else foe.level
            defeated[foe.monster, None if foe.monster else foe.hit_dice or str(level)] += foe.count
    beaten = [foe for foe in foes.combatants if _standing(foe) not in (Standing.FIGHTING, Standing.DEAD)]
    if beaten:
        play.explain("bx.monster-xp", "alive", count=sum(foe.count for foe in beaten))
    return sum(
        Defeated(monster=monster, hit_dice=dice).worth_of_each(play) * count
        for (monster, dice), count in defeated.items()
    )


def _earn(
    member: Combatant, place: int, gold: int, xp: int, retainer: bool, play: Play
) -> tuple[Combatant, Earnings]:
    sheet = member.character and paid(member.character, gold)
    award = award_share(
        Adventurer(name=member.name, character=sheet, retainer=retainer), xp, f"#{place + 1}", play
    )
    gain = award.advancement
    earnings = Earnings(
        name=award.name, gold_gp=gold, xp=award.xp, level_gained=bool(gain and gain.level_gained)
    )
    return member.model_copy(update={"character": gain and gain.character}), earnings


_EXAMPLE = Battle(
    party=Side(
        combatants=(
            Combatant(character=Character(name="Morgan", character_class=Class.FIGHTER, max_hp=6, hp=4)),
        )
    ),
    monsters=Side(combatants=(Combatant(hit_dice="2", armor_class=6, standing=Standing.DEAD),)),
)


@ruleset.operation(
    rules=ruleset.rule_ids("monster-xp treasure-xp xp-division treasure-shares", TREASURE_RULES, LEVEL_RULES),
    example=SpoilsInput(fight=_EXAMPLE, value_gp=120),
)
def spoils(after: SpoilsInput, play: Play) -> SpoilsResult:
    """Roll a finished fight's treasure, and credit its gold, items and experience to the survivors' sheets.

    Draws each kind of monster's treasure, unless `valueGp` is given; then a hit die for each level gained.
    """
    fight, rolls = after.fight, after.value_gp is None
    if fight.looted:
        raise ruleset.forbids("bx.xp-division", "looted")
    only(after, rolls, "without valueGp", "lair", "tier")
    only(after, not rolls, "with valueGp", "items")
    members = [member for member in fight.party.combatants for _ in range(member.count)]
    called = roll_call(fight.party, 0)
    retainers = {
        place
        for at, name in enumerate(after.retainers)
        for place in places_named(name, called, f"retainers.{at}")
    }
    alive = [
        place
        for place, member in enumerate(members)
        if _is_alive(member) and (_is_a_person(member) or place in retainers)
    ]
    won = _holds_the_field(fight.party)
    if won and _holds_the_field(fight.monsters):
        raise ruleset.forbids("bx.xp-division", "unfinished")
    if not alive:
        raise ruleset.forbids("bx.xp-division", "no-survivor")
    carrier = _carrier(after, members, retainers)
    if unpaid := [_label(member, place) for place, member in enumerate(members) if place not in alive]:
        play.explain("bx.treasure-shares", "none", who=unpaid)
    if rolls and not won:
        play.explain("bx.treasure-shares", "field-lost")

    hoard = _roll_treasure(after, play) if rolls and won else None
    value = hoard.value_gp if hoard else after.value_gp or 0.0
    items = (
        hoard.items
        if hoard
        else tuple(made_ready(each.changed(stowed=each.is_worn()), play) for each in after.items)
    )
    monster_xp, gold = _monster_xp(fight.monsters, play), int(value)
    total = monster_xp + gold
    claims = [Fraction(LEAST_SHARE if place in retainers else 1) for place in alive]
    share, dues = divided(round(value * COPPER_PER_GOLD), claims)
    if gold:
        play.explain("bx.treasure-xp", xp=gold)
        play.explain(
            "bx.treasure-shares", total=value, shares=float(sum(claims)), share=share / COPPER_PER_GOLD
        )
    play.explain("bx.xp-division", total=total, survivors=len(alive), share=total // len(alive))
    earnings, news = [], []
    for place, copper in zip(alive, dues, strict=True):
        due = copper // COPPER_PER_GOLD
        members[place], earned = _earn(
            members[place], place, due, total // len(alive), place in retainers, play
        )
        sheet = members[place].character
        earnings.append(earned)
        level = sheet.level if sheet and earned.level_gained else 0
        news.append(Phrase("earns", who=_label(members[place], place), gold=due, xp=earned.xp, level=level))

    sheets = {place: member.character for place, member in enumerate(members) if member.character}
    room = 0 if carrier is None else MOST_ITEMS - len(sheets[carrier].items)
    if carrier is not None and items:
        taken = tuple(received(item, sheets[carrier]) for item in items[:room])
        sheets[carrier] = sheets[carrier].changed(items=sheets[carrier].items + taken)
    play.conclude(
        "spoils",
        value=value,
        xp=total,
        news=news,
        alone=len(news) == 1,
        items=[item.shown() for item in items],
        who=_name(members[carrier]) if carrier is not None and room >= len(items) else None,
    )
    paid_members = tuple(
        member.model_copy(update={"character": sheets.get(place), "count": 1})
        for place, member in enumerate(members)
    )
    return SpoilsResult(
        fight=fight.changed(party=fight.party.changed(combatants=paid_members), looted=True),
        party=tuple(sheets.values()),
        treasure=hoard,
        value_gp=value,
        monster_xp=monster_xp,
        total_xp=total,
        earnings=tuple(earnings),
        unclaimed_items=items[room:],
    )
