"""A party's sheets as time passes: lights burn, and conditions run down."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from arbitre.engine import Phrase, Play
from arbitre.rulesets.bx.adventuring.light import sheds_light
from arbitre.rulesets.bx.adventuring.time import ROUNDS_PER_DAY, ROUNDS_PER_TURN
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.equipment import Gear
from arbitre.rulesets.bx.effects.afflictions import described
from arbitre.rulesets.bx.effects.conditions import MOST_CONDITIONS, Condition, ConditionKind
from arbitre.rulesets.bx.effects.inflict import EFFECT_RULES
from arbitre.rulesets.bx.effects.time import Rest, rounds_as_stone, run_down, settled
from arbitre.rulesets.bx.sheet import Character, is_alive, states_of
from arbitre.rulesets.bx.states import Deed, ban_on

TORCH_TURNS, OIL_TURNS, TORCHES_IN_A_BUNDLE = 6, 24, 6
PARTY_RULES = ruleset.rule_ids("light-and-infravision", EFFECT_RULES)

Party = Annotated[tuple[Character, ...], Field(max_length=50)]


def _who(sheet: Character) -> str | Phrase:
    return sheet.name or Phrase("the-character")


def _using_up(sheet: Character, lot: Gear) -> Character:
    gear = list(sheet.equipment.gear)
    gear.remove(lot)
    return sheet.changed(equipment=sheet.equipment.changed(gear=tuple(gear)))


def _lights_one(sheet: Character) -> tuple[Character, Phrase] | None:
    gear = sheet.equipment.gear
    if Gear.LANTERN in gear and Gear.OIL_FLASK in gear:
        news = Phrase("lantern-lit", who=_who(sheet), left=gear.count(Gear.OIL_FLASK) - 1)
        return _using_up(sheet, Gear.OIL_FLASK).changed(light_turns=OIL_TURNS), news
    if Gear.TORCH not in gear:
        return None
    burnt = sheet.torches_burnt + 1
    news = Phrase("torch-lit", who=_who(sheet), left=gear.count(Gear.TORCH) * TORCHES_IN_A_BUNDLE - burnt)
    sheet = _using_up(sheet, Gear.TORCH) if burnt == TORCHES_IN_A_BUNDLE else sheet
    return sheet.changed(light_turns=TORCH_TURNS, torches_burnt=burnt % TORCHES_IN_A_BUNDLE), news


def has_light(party: Party) -> bool:
    """Whether anyone carries a light."""
    return any(sheds_light(sheet.conditions, sheet) for sheet in party)


def keep_lit(party: Party, play: Play) -> tuple[Party, list[Phrase]]:
    """If no one has a light, the first who can lights one: a lantern before a torch. With what happened."""
    if has_light(party):
        return party, []
    for place, sheet in enumerate(party):
        if _can_kindle(sheet) and (lit := _lights_one(sheet)):
            play.explain("bx.light-and-infravision", "news", news=lit[1])
            return (*party[:place], lit[0], *party[place + 1 :]), [lit[1]]
    play.explain("bx.light-and-infravision", "news", news=Phrase("no-light"))
    return party, [Phrase("no-light")]


def _can_kindle(sheet: Character) -> bool:
    darkened = any(each.kind is ConditionKind.DARKENED for each in sheet.conditions)
    return not (darkened or ban_on(Deed.EXPLORE, states_of(sheet)))


def wearied(party: Party, kind: ConditionKind, rounds_of_rest: int) -> Party:
    """The sheets of those who have missed a rest, at -1 to attack and damage until they take it."""
    weary = Condition(kind=kind, rounds=rounds_of_rest, attack=-1, damage=-1)
    return tuple(
        sheet.changed(conditions=(*sheet.without(kind).conditions, weary)[:MOST_CONDITIONS])
        if is_alive(sheet)
        else sheet
        for sheet in party
    )


def settle(party: Party, turns: int, play: Play) -> Party:
    """The sheets, free of what a fight left hanging over these turns. This comes before the pace and `pass_turns`."""
    return tuple(settled(sheet, turns * ROUNDS_PER_TURN, play) for sheet in party)


def pass_turns(sheet: Character, turns: int, play: Play, *, resting: bool, full_days: int = 0) -> Character:
    """A settled sheet, some turns later. `full_days` are the days of unbroken rest among them."""
    rounds = turns * ROUNDS_PER_TURN
    as_flesh = rounds - rounds_as_stone(sheet.conditions)
    sheet = run_down(sheet, rounds, play, rest=Rest(rounds if resting else 0, full_days * ROUNDS_PER_DAY))
    if sheet.light_turns and as_flesh > 0 and not rounds_as_stone(sheet.conditions):
        sheet = sheet.changed(light_turns=max(0, sheet.light_turns - as_flesh // ROUNDS_PER_TURN))
        if not sheet.light_turns:
            play.explain("bx.light-and-infravision", "news", news=Phrase("light-out", who=_who(sheet)))
    return sheet


def news_of(before: Character, after: Character) -> Iterator[Phrase]:
    """What time has changed on a sheet."""
    who, lasting = _who(before), {(each.kind, each.cause) for each in after.conditions}
    ended = [described(each) for each in before.conditions if (each.kind, each.cause) not in lasting]
    if after.hp != before.hp:
        yield Phrase("now", who=who, hp=after.hp, states=[])
    if ended and after.hp:
        yield Phrase("no-longer", who=who, states=ended)
    if before.light_turns and not after.light_turns:
        yield Phrase("light-out", who=who)
