"""An effect's dice: its damage, its duration and its other figures."""

from arbitre.dice import parse
from arbitre.engine import Duration, Phrase, Play
from arbitre.rulesets.bx.effects.conditions import MOST_ROUNDS, Element
from arbitre.rulesets.bx.effects.creature import Harm, Source
from arbitre.rulesets.bx.effects.effect import ROUNDS_IN, Effect, Span
from arbitre.rulesets.bx.monsters.immunities import harm_of
from arbitre.rulesets.bx.shortcuts import plain_dice, roll_damage

_RESISTED = (Element.FIRE, Element.COLD)


def roll_harm(effect: Effect, source: Source, play: Play) -> tuple[int | None, Harm]:
    """Roll an effect's damage, if it deals any."""
    text, harm = effect.damage or effect.damage_per_level, harm_of(effect, source)
    if text is None:
        return None, harm
    times = 1 if effect.damage else max(1, source.level)
    damage, harm = roll_dice_of(harm, text, times, play)
    play.explain_later(_explain_roll, "damage", text if times == 1 else f"{times} × {text}", damage, source)
    return max(0, damage), harm


def roll_dice_of(harm: Harm, text: str, times: int, play: Play) -> tuple[int, Harm]:
    """Roll damage so many times over, and note what a resistance needs to know of its dice."""
    plain = plain_dice(text)
    if plain and harm.element in _RESISTED:
        faces = play.dice(plain[0] * times, plain[1], "damage")
        damage, harm = sum(faces) + plain[2] * times, harm._replace(faces=tuple(faces))
    else:
        damage = sum(roll_damage(text, play) for _ in range(times))
    return damage, harm._replace(dice=(plain[0] if plain else parse(text).fewest_dice) * times)


def _explain_roll(purpose: str, dice: str, total: int | Duration, source: Source, play: Play) -> None:
    if not dice.replace("+", "").isdecimal():
        play.explain(
            "bx.effect", "rolled", cause=source.name, dice=dice, what=Phrase(f"for-{purpose}"), total=total
        )


def roll_for(purpose: str, dice: str, source: Source, play: Play) -> int:
    """Roll one of an effect's figures, and say with which dice."""
    total = roll_damage(dice, play, purpose=purpose)
    play.explain_later(_explain_roll, purpose, dice, total, source)
    return total


def _explain_duration(span: Span, units: int, source: Source, play: Play) -> None:
    by_level = span.per_level * source.level
    time = Duration.model_construct(amount=units, unit=span.unit)
    _explain_roll("duration", f"{span.dice}+{by_level}" if by_level else span.dice, time, source, play)


def roll_duration(span: Span, source: Source, play: Play) -> int:
    """Roll how long an effect lasts, in rounds."""
    units = int(roll_damage(span.dice, play, purpose="duration")) + span.per_level * source.level
    play.explain_later(_explain_duration, span, units, source)
    return min(MOST_ROUNDS, max(1, units * ROUNDS_IN[span.unit]))
