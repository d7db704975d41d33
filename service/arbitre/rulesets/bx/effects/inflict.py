"""What one effect does to one creature. Spells, monsters and items all come through here."""

from collections.abc import Iterable

from arbitre.dice import parse
from arbitre.engine import Bands, Duration, Phrase, Play, TimeUnit
from arbitre.rulesets.bx.adventuring.falling import METERS_PER_FALLING_DIE, falling_damage
from arbitre.rulesets.bx.book import ruleset
from arbitre.rulesets.bx.characters.abilities import ABILITY_TABLE
from arbitre.rulesets.bx.characters.classes import Alignment, SaveCategory
from arbitre.rulesets.bx.characters.energy_drain import EnergyDrainInput, energy_drain
from arbitre.rulesets.bx.combat.strike import wound
from arbitre.rulesets.bx.effects.conditions import (
    DISABLING,
    ENDED_BY_A_WOUND,
    MOST_CONDITIONS,
    MOST_ROUNDS,
    ROUNDS_TO_UNDO_POISON,
    Condition,
    Element,
    bonus_from,
    just_poisoned,
    sources_of,
)
from arbitre.rulesets.bx.effects.conditions import ConditionKind as Kind
from arbitre.rulesets.bx.effects.creature import Creature, Harm, Nature, Source, form_of, hit_dice_rank
from arbitre.rulesets.bx.effects.effect import ROUNDS_IN, Aim, Effect, OnSave, Span
from arbitre.rulesets.bx.items.destruction import ItemSaves
from arbitre.rulesets.bx.items.item import ITEMS, in_use
from arbitre.rulesets.bx.items.wearing import freed_of_a_curse, identified, is_bound_by_a_curse
from arbitre.rulesets.bx.magic.spells import SPELLS
from arbitre.rulesets.bx.monsters.immunities import (
    always_saves,
    damage_taken,
    harm_of,
    is_immune,
    save_bonus,
    start_to_rise,
)
from arbitre.rulesets.bx.shortcuts import plain_dice, roll_damage, unchecked_copy
from arbitre.rulesets.bx.states import Deed, Standing, ban_on, states_under

EFFECT_RULES = ruleset.rule_ids(
    "effect condition saving-throw damage-and-death monster-immunities energy-drain subdual potions",
    "falling magic-item-use item-destruction cursed-scroll",
)
RESISTANCE_BONUS = 2
DISPEL_PERCENT_A_LEVEL = 5
ROUNDS_TO_BURN_A_WEB = ROUNDS_TO_TEAR_A_WEB = 2
ROUNDS_SICK_OF_POTIONS = 3 * ROUNDS_IN[TimeUnit.TURNS]
BETWEEN_SAVES = Bands({8: TimeUnit.MONTHS, 12: TimeUnit.WEEKS, 18: TimeUnit.DAYS})
GIRDLE = "girdle-of-giant-strength"
HOLDS = (Kind.GRABBED, Kind.SWALLOWED)
_LEFT_BEHIND = (*HOLDS, Kind.ENTANGLED, Kind.CHOKING, Kind.WALLED_OFF)
_ADD_UP = (Kind.GRABBED, Kind.SAPPED, Kind.DOUSED)
_WARDS = frozenset({Kind.WARDED, Kind.WARD_BROKEN})
_RESISTED = (Element.FIRE, Element.COLD)


def can_take(effect: Effect, victim: Creature) -> bool:
    """Whether a creature is of a sort that the effect works on, and in a state to be worked on."""
    nature = victim.nature
    if effect.only and nature.kinds.isdisjoint(effect.only):
        return False
    if effect.spares and not nature.kinds.isdisjoint(effect.spares):
        return False
    if effect.most_hit_dice and nature.hit_dice > hit_dice_rank(effect.most_hit_dice):
        return False
    form = form_of([effect.condition]) if effect.condition and effect.condition.form else None
    if form and int(hit_dice_rank(form.hit_dice)) > int(2 * max(int(nature.hit_dice), 0.5)):
        return False
    if victim.standing is Standing.DEAD:
        revives = effect.revives and not victim.has(Kind.DISINTEGRATED)
        return revives and (not effect.cures or bool(_curable(effect, victim)))
    if effect.revives and not effect.cures:
        return False
    stone = victim.conditions and victim.has(Kind.PETRIFIED)
    if (effect.cures or effect.dispels) and not (effect.heal or effect.condition):
        if stone and not (effect.dispels or Kind.PETRIFIED in effect.cures):
            return False
        return bool(_curable(effect, victim)) or _frees_of_an_item(effect, victim)
    return not stone


def is_poison(save: SaveCategory | None, element: Element | None) -> bool:
    """Whether a save is against poison, and so does not halve the damage that comes with it."""
    return save is SaveCategory.DEATH and element is Element.POISON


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


def inflict(
    effect: Effect,
    source: Source,
    victim: Creature,
    play: Play,
    *,
    damage: int | None = None,
    harm: Harm | None = None,
    alone: bool = False,
) -> bool:
    """Let an effect reach one creature, and say whether it took hold. `damage` is given if it is already known."""
    if not can_take(effect, victim) or shrugs_off(victim, effect, source):
        play.explain("bx.effect", "unaffected", who=victim.label, cause=source.name)
        if effect.element is Element.FIRE and can_take(effect, victim) and not victim.has(Kind.ANTI_MAGIC):
            set_alight(victim, play)
        return False
    if damage is None:
        damage, harm = roll_harm(effect, source, play)
    harm = harm or harm_of(effect, source)
    if damage is not None:
        damage = after_resistance(victim, damage, harm)
    saved = False
    if effect.save:
        bonus = effect.save_modifier + alone * effect.lone_save_modifier
        helps = effect.on_save is OnSave.TAKES_EFFECT
        bonus += source.level * helps
        saved = saves(victim, effect.save, source, play, bonus=bonus, element=effect.element) != helps
    if damage is not None and not (saved and effect.on_save is not OnSave.HALVES):
        poisoned = is_poison(effect.save, effect.element)
        disturbed = victim.disturbed
        _take(victim, damage // 2 if saved and not poisoned else damage, harm, play)
        if saved and not effect.attack_roll:  # only a hit or a failed save spoils a spell
            victim.disturbed = disturbed
        blast = effect.element or effect.save is SaveCategory.BREATH
        if victim.standing is Standing.DEAD and harm.magical and blast:
            _destroy_gear(effect, victim, play)
    if saved:
        if effect.on_save is OnSave.FLEES and victim.standing is Standing.FIGHTING:
            _remove(victim, Standing.ROUTED, play)
    elif victim.standing is not Standing.DEAD or effect.revives:
        _take_hold(effect, source, victim, play)
    return not saved


def shrugs_off(victim: Creature, effect: Effect, source: Source) -> bool:
    """Whether an immunity, or an anti-magic shell at either end, stops an effect."""
    if source.level and (victim.has(Kind.ANTI_MAGIC) or (source.user and source.user.has(Kind.ANTI_MAGIC))):
        return True
    return is_immune(victim, effect, source)


def is_warded(victim: Creature, against: Creature | None) -> bool:
    """Whether protection from evil counts against this creature: it must be of another alignment."""
    return against is not None and _wards_off(victim, against.nature.alignment)


def _wards_off(victim: Creature, alignment: Alignment | None) -> bool:
    for condition in victim.conditions:
        if condition.kind in _WARDS:
            return alignment is None or alignment is not victim.nature.alignment
    return False


def _resistances(victim: Creature, element: Element) -> set[bool]:
    worn = victim.sheet and any(item.resists is element for item in in_use(victim.sheet.items))
    return sources_of(victim.conditions, Kind.RESISTANT, element) | ({False} if worn else set())


def protection_bonus(
    victim: Creature,
    category: SaveCategory | None,
    element: Element | None,
    author: Nature | Alignment | None,
) -> int:
    """What a creature's kind, conditions and items add to a save. `author` is the creature behind the effect."""
    resisted = _resistances(victim, element) if element else set()
    bonus = save_bonus(victim) + RESISTANCE_BONUS * (False in resisted)
    if victim.conditions:
        warded = bool(author) and _wards_off(
            victim, author.alignment if isinstance(author, Nature) else author
        )
        bonus += bonus_from(victim.conditions, "saves", max(warded, RESISTANCE_BONUS * (True in resisted)))
    if victim.sheet and victim.sheet.items:
        bonus += victim.sheet.save_bonus(category)
    return bonus


def roll_d20_save(target: int, bonus: int, play: Play) -> tuple[int, bool]:
    """A save's total, and whether it succeeds. No face is automatic."""
    total = play.die(20, "save") + bonus
    return total, total >= target


def saves(
    victim: Creature,
    category: SaveCategory,
    source: Source,
    play: Play,
    *,
    bonus: int = 0,
    element: Element | None = None,
) -> bool:
    """Roll a creature's save, with all that bears on it."""
    if always_saves(victim, element):
        play.explain("bx.monster-immunities", "saves", who=victim.label, cause=source.name)
        return True
    bonus += protection_bonus(victim, category, element, source.user.nature if source.user else None)
    if source.magical and category is not SaveCategory.BREATH:
        bonus += victim.nature.against_magic
    target = victim.nature.saves.against(category)
    total, success = roll_d20_save(target, bonus, play)
    play.explain(
        "bx.saving-throw",
        "named",
        who=victim.label,
        cause=source.name,
        total=total,
        target=target,
        success=success,
    )
    victim.disturbed |= not success
    return success


def after_resistance(victim: Creature, damage: int, harm: Harm) -> int:
    """What a resistance leaves of some damage."""
    if harm.element and (points := len(_resistances(victim, harm.element))):
        less = sum(min(points, face - 1) for face in harm.faces) if harm.faces else points * harm.dice
        return max(min(damage, harm.dice), damage - less) if harm.magical else 0
    return damage


def hurt(victim: Creature, damage: int, harm: Harm, play: Play, *, subdual: bool = False) -> None:
    """Wound a creature, for as much as it does not resist."""
    _take(victim, after_resistance(victim, damage, harm), harm, play, subdual=subdual)


def _take(victim: Creature, damage: int, harm: Harm, play: Play, *, subdual: bool = False) -> None:
    damage = damage_taken(victim, damage, harm, play, subdual=subdual)
    if not harm.weapon:
        play.explain("bx.effect", "damage", who=victim.label, damage=damage)
    if harm.element is Element.FIRE and victim.has(Kind.ENTANGLED):
        damage += _burn_webs(victim, play)
    if harm.weapon or damage > 0:
        victim.disturbed = True
    victim.hp, victim.subdual_damage, fate = wound(
        victim.hp, victim.subdual_damage, damage, victim.label, play, subdual=subdual
    )
    if fate is Standing.DEAD:
        victim.conditions = ()
        if harm.element is Element.POISON:
            leave_poisoned(victim, None)
    if fate:
        victim.stand(fate)
    if victim.conditions and damage > 0:
        relieve(victim, [each for each in victim.conditions if each.kind in ENDED_BY_A_WOUND], play)


def set_alight(victim: Creature, play: Play) -> None:
    """Fire that does nothing to a creature still burns the web that it is in."""
    if victim.has(Kind.ENTANGLED):
        _take(victim, 0, Harm(Element.FIRE, weapon=True), play)


def _destroy_gear(effect: Effect, victim: Creature, play: Play) -> None:
    """A destructive death ruins what the victim was carrying."""
    if victim.sheet and effect.save:
        play.explain("bx.item-destruction")
        victim.sheet = ItemSaves(victim.nature.saves.against(effect.save)).sheet_left(victim.sheet, play)


def _burn_webs(victim: Creature, play: Play) -> int:
    """Set webs alight. One that was about to be torn holds no longer for it."""
    webs = [
        each for each in victim.conditions if each.kind is Kind.ENTANGLED and each.element is not Element.FIRE
    ]
    if not webs:
        return 0
    for web in webs:
        left = web.rounds or MOST_ROUNDS
        burning = web.changed(rounds=min(left, ROUNDS_TO_BURN_A_WEB), element=Element.FIRE)
        victim.conditions = tuple(burning if each is web else each for each in victim.conditions)
        if left > ROUNDS_TO_BURN_A_WEB or any(each is web for each in victim.fresh):
            victim.fresh.append(burning)
    flames = Harm(Element.FIRE)
    damage = damage_taken(victim, after_resistance(victim, play.die(6, "damage"), flames), flames, play)
    play.explain("bx.condition", "web-burns", who=victim.label, damage=damage)
    return damage


def leave_poisoned(victim: Creature, cause: str | None, rounds_ago: int = 0) -> None:
    """One who has died of a poison stays POISONED for as long as that can be undone."""
    if rounds_ago < ROUNDS_TO_UNDO_POISON:
        victim.conditions = (just_poisoned(cause, rounds_ago),)
        victim.fresh += victim.conditions


def kill(
    victim: Creature, play: Play, *, poison: str | None = None, rounds_ago: int = 0, for_good: bool = False
) -> None:
    """Kill outright, perhaps by a `poison`. A troll will rise, unless it is killed `for_good`."""
    play.explain("bx.damage-and-death", "named", who=victim.label)
    if not for_good:
        start_to_rise(victim, play)
    victim.hp, victim.conditions = 0, ()
    if poison:
        leave_poisoned(victim, poison, rounds_ago)
    victim.stand(Standing.DEAD)


def heal(creature: Creature, hp: int, play: Play) -> None:
    """Give hit points back, up to the most that it has."""
    gained = max(0, min(hp, creature.max_hp - creature.hp))
    creature.hp = creature.hp + gained
    if creature.state.lasting_damage and creature.state.lasting_damage > creature.max_hp - creature.hp:
        creature.state = creature.state.changed(lasting_damage=int(creature.max_hp - creature.hp))
    if creature.state.rounds_hurt and creature.hp + creature.state.lasting_damage >= creature.max_hp:
        creature.state = creature.state.changed(rounds_hurt=0)
    if creature.sheet and creature.sheet.rest_carried and creature.hp == creature.max_hp:
        creature.sheet = creature.sheet.changed(rest_carried=0)
    play.explain("bx.effect", "heal", who=creature.label, hp=gained)


def _remove(victim: Creature, standing: Standing, play: Play) -> None:
    play.explain("bx.effect", "removed", who=victim.label)
    victim.stand(standing)


def _take_hold(effect: Effect, source: Source, victim: Creature, play: Play) -> None:
    if victim.standing is Standing.DEAD:
        victim.hp, victim.subdual_damage, victim.conditions = 1, 0, ()
        victim.stand(Standing.FIGHTING)
        play.explain("bx.effect", "revived", who=victim.label)
    if effect.cures or effect.dispels:
        _cure(effect, source, victim, play)
    if effect.heal and any(each.bars_magic() for each in victim.conditions):
        play.explain("bx.effect", "unaffected", who=victim.label, cause=source.name)
    elif effect.heal:
        gain = roll_for("healing", effect.heal, source, play)
        if any(each.slows_healing for each in victim.conditions):
            play.explain("bx.cursed-scroll", "slow-healing")
            gain //= 2
        heal(victim, gain, play)
    for _ in range(effect.drains):
        if victim.standing is not Standing.DEAD:
            _drain(victim, play)
    if victim.standing is Standing.DEAD:
        return
    if effect.lowest_xp and victim.sheet:
        victim.sheet = victim.sheet.changed(xp=victim.sheet.class_table().at(victim.sheet.level).xp)
        play.explain("bx.effect", "lowest-xp", who=victim.label, xp=victim.sheet.xp)
    if effect.kills:
        healing = victim.monster and victim.monster.regeneration
        for_good = effect.destroys_gear or bool(healing and effect.element in healing.stopped_by)
        kill(
            victim,
            play,
            poison=source.cause() if effect.element is Element.POISON else None,
            for_good=for_good,
        )
        if effect.destroys_gear:
            victim.conditions = (Condition(kind=Kind.DISINTEGRATED, cause=source.cause()),)
            _destroy_gear(effect, victim, play)
    elif effect.condition:
        afflict(victim, _condition_from(effect, effect.condition, source, play), play)
        if effect.condition.kind is Kind.SAPPED:
            _sap(victim, play)
    if effect.deciphers and victim.sheet:
        _decipher(victim, play)
    if effect.removes and not effect.area:  # it is carried off by magic, where a swarm only drives it away
        relieve(victim, [each for each in victim.conditions if each.kind in _LEFT_BEHIND], play)
    if effect.too_high or effect.too_low:
        _arrive(effect, victim, play)
    if effect.removes and victim.present():
        _remove(victim, Standing.ROUTED if effect.aim is Aim.FOE else Standing.RETREATED, play)


def _decipher(reader: Creature, play: Play) -> None:
    sheet = reader.as_sheet()
    if ban_on(Deed.LOOK_AT_SCROLL, states_under(sheet.conditions)):
        play.explain("bx.effect", "unread", who=reader.label)
        return
    items = tuple(identified(item, play) if item.is_in_cipher() else item for item in sheet.items)
    reader.take_sheet(sheet.changed(items=items))


def _arrive(effect: Effect, traveller: Creature, play: Play) -> None:
    roll, safe = play.die(100, "arrival"), 100 - effect.too_high - effect.too_low
    high, low = roll > safe, roll > 100 - effect.too_low
    play.explain("bx.effect", "arrival", who=traveller.label, roll=roll, safe=safe, high=high, low=low)
    if low:
        kill(traveller, play, for_good=True)
    elif high:
        meters = METERS_PER_FALLING_DIE * int(play.die(10, "height"))
        hurt(traveller, falling_damage(meters, play), Harm(), play)


def _condition_from(effect: Effect, pattern: Condition, source: Source, play: Play) -> Condition:
    held = effect.concentration or pattern.kind in HOLDS
    rounds = roll_duration(effect.duration, source, play) if effect.duration else pattern.rounds
    images = int(roll_for("images", effect.images, source, play)) if effect.images else pattern.count
    return unchecked_copy(
        pattern,
        cause=pattern.cause or source.cause(),
        rounds=rounds,
        by=source.user.name if held and source.user else pattern.by,
        caster_level=source.level or pattern.caster_level,
        count=min(100, max(1, images)),
    )


def _drain(victim: Creature, play: Play) -> None:
    if victim.sheet:
        victim.take_sheet(energy_drain.rule(EnergyDrainInput(character=victim.as_sheet()), play).character)
    else:
        dice = max(1, int(victim.nature.hit_dice))
        loss = victim.max_hp // dice
        victim.hp, victim.max_hp = max(1, victim.hp - loss) if dice > 1 else 0, max(1, victim.max_hp - loss)
        if dice > 1:
            victim.lose_hit_die()
        play.explain("bx.effect", "drained", who=victim.label, hp=loss)
    if victim.hp <= 0:
        kill(victim, play)
    elif victim.hp <= victim.subdual_damage and victim.present():
        play.explain("bx.subdual", "yields")
        victim.stand(Standing.SUBDUED)


def _sap(victim: Creature, play: Play) -> None:
    """Turn the points of Strength that a character has lost into penalties. With none left, it dies."""
    sapped = [each for each in victim.conditions if each.kind is Kind.SAPPED]
    if not (victim.sheet and sapped):
        return
    full = victim.sheet.scores().strength
    left = full - len(sapped)
    play.explain("bx.condition", "sapped", who=victim.label, strength=max(0, left))
    if left <= 0:
        kill(victim, play)
        return
    # The oldest loss is the first to come back, so it bears the penalty of the last point lost.
    for strength, lost in enumerate(sapped, left):
        change = ABILITY_TABLE[max(3, strength)].modifier - ABILITY_TABLE[max(3, strength + 1)].modifier
        costed = lost.changed(attack=change, damage=change)
        victim.conditions = tuple(costed if each is lost else each for each in victim.conditions)
        victim.fresh[:] = [costed if each is lost else each for each in victim.fresh]


def _ailment(condition: Condition) -> Kind:
    """What a cure takes it for: the weakness or the sickness that a venom leaves is a poisoning."""
    poison = condition.element is Element.POISON and condition.kind is not Kind.RESISTANT
    return Kind.POISONED if poison else condition.kind


def _curable(effect: Effect, victim: Creature) -> list[Condition]:
    found = [
        each
        for each in victim.conditions
        if (
            not {each.kind, _ailment(each)}.isdisjoint(effect.cures)
            if effect.cures
            else each.caster_level is not None
        )
        and (
            not effect.undoes or (each.cause in effect.undoes if each.cause else each.kind is not Kind.CURSED)
        )
        and not each.bed_rest
    ]
    # Curses come off one at a time.
    return found[:1] if effect.cures == (Kind.CURSED,) else found


def _frees_of_an_item(effect: Effect, victim: Creature) -> bool:
    lifts = Kind.CURSED in effect.cures and not _curable(effect, victim)
    return lifts and victim.sheet is not None and is_bound_by_a_curse(victim.sheet)


def _cure(effect: Effect, source: Source, victim: Creature, play: Play) -> None:
    if _frees_of_an_item(effect, victim):
        play.explain("bx.effect", "freed", who=victim.label)
        victim.take_sheet(freed_of_a_curse(victim.as_sheet()))
    for condition in _curable(effect, victim):
        chance = DISPEL_PERCENT_A_LEVEL * ((condition.caster_level or 0) - source.level) * effect.dispels
        if chance > 0 and play.die(100, "dispel") <= chance:
            play.explain("bx.effect", "holds", who=victim.label, state=described(condition), chance=chance)
        else:
            relieve(victim, [condition], play)


def described(condition: Condition) -> Phrase:
    """A condition, as a sentence names it."""
    if condition.kind is Kind.ENCHANTED and condition.cause:
        entries = (listed.find(condition.cause) for listed in (ITEMS, SPELLS))
        names = (entry.worded() for entry in entries if entry and entry.name == condition.cause)
        return Phrase("under", cause=next(names, condition.cause))
    return Phrase("condition", kind=condition.kind)


def _time_left(rounds: int) -> Duration:
    unit = next(
        unit for unit in (TimeUnit.DAYS, TimeUnit.TURNS, TimeUnit.ROUNDS) if not rounds % ROUNDS_IN[unit]
    )
    return Duration.model_construct(amount=rounds // ROUNDS_IN[unit], unit=unit)


def _explain_condition(victim: Creature, condition: Condition, play: Play) -> None:
    if condition.rounds and not condition.renews:
        time = _time_left(condition.rounds)
        play.explain(
            "bx.condition",
            "timed",
            who=victim.label,
            state=described(condition),
            time=time,
            fatal=condition.fatal,
        )
    else:
        play.explain("bx.condition", who=victim.label, state=described(condition))


def is_same(one: Condition, other: Condition) -> bool:
    """Whether two conditions are the same but for their time, and so do not add up."""
    return (one.kind, one.cause, one.by, one.attack, one.saves, one.element) == (
        other.kind, other.cause, other.by, other.attack, other.saves, other.element,
    )  # fmt: skip


def rounds_between_saves(victim: Creature) -> int:
    """How long a charm holds before the next save. Without a sheet, Intelligence counts as average."""
    return ROUNDS_IN[BETWEEN_SAVES[victim.sheet.abilities.intelligence if victim.sheet else 10]]


def _has_giant_strength(creature: Creature) -> bool:
    items = in_use(creature.sheet.items) if creature.sheet else ()
    return bool(creature.has(Kind.GIANT_STRENGTH)) or any(item.id == GIRDLE for item in items)


def _prevails(old: Condition, new: Condition) -> bool:
    """Of two that are the same, the longer holds, or the quicker to kill."""
    if new.potion or new.kind in _ADD_UP or old.form != new.form or not is_same(old, new):
        return False
    left, rounds = old.rounds or MOST_ROUNDS, new.rounds or MOST_ROUNDS
    return left <= rounds if new.fatal else left > rounds


def afflict(victim: Creature, condition: Condition, play: Play) -> None:
    """Put a creature under a condition. It replaces the same one, unless that prevails."""
    if older := next((each for each in victim.conditions if _prevails(each, condition)), None):
        play.explain_later(_explain_condition, victim, older)
        return
    if condition.potion and (drunk := [each for each in victim.conditions if each.potion]):
        play.explain("bx.potions", "mixed")
        relieve(victim, drunk, play)
        condition = Condition(kind=Kind.UNCONSCIOUS, cause=condition.cause, rounds=ROUNDS_SICK_OF_POTIONS)
    others = [each for each in victim.conditions if each.kind in _ADD_UP or not is_same(each, condition)]
    if len(others) >= MOST_CONDITIONS:
        play.explain("bx.condition", "too-many", who=victim.label, most=MOST_CONDITIONS)
        return
    if condition.renews and not condition.rounds:
        condition = condition.model_copy(update={"rounds": rounds_between_saves(victim)})
    if condition.kind is Kind.ENTANGLED and _has_giant_strength(victim):
        rounds = min(condition.rounds or MOST_ROUNDS, ROUNDS_TO_TEAR_A_WEB)
        condition = condition.model_copy(update={"rounds": rounds})
    victim.conditions = (*others, condition)
    victim.fresh.append(condition)
    play.explain_later(_explain_condition, victim, condition)
    if condition.kind in DISABLING and victim.standing is Standing.FIGHTING:
        victim.stand(Standing.DISABLED)


def relieve(creature: Creature, ended: Iterable[Condition], play: Play) -> None:
    """End conditions. One whom nothing else disables is back on its feet."""
    for condition in ended:
        creature.conditions = tuple(each for each in creature.conditions if each is not condition)
        if creature.standing is not Standing.DEAD:
            play.explain("bx.condition", "ends", who=creature.label, state=described(condition))
        freed = condition.kind in DISABLING and not any(
            each.kind in DISABLING for each in creature.conditions
        )
        if freed and creature.standing is Standing.DISABLED:
            creature.stand(Standing.FIGHTING)
