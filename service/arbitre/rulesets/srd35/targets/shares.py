"""Sharing a spell among its targets: by missiles, by number and by hit dice."""

from math import inf

from arbitre.engine import Play
from arbitre.rulesets.srd35.areas.grid import count_squares, far_corner, footprint
from arbitre.rulesets.srd35.book import ruleset
from arbitre.rulesets.srd35.dry_run import dry
from arbitre.rulesets.srd35.measures import millimeters
from arbitre.rulesets.srd35.spells.amounts import fixed_part, roll_amount
from arbitre.rulesets.srd35.spells.spell import Spell
from arbitre.rulesets.srd35.targets.immunity import immunity_rule
from arbitre.rulesets.srd35.targets.reach import out_of_reach
from arbitre.rulesets.srd35.targets.release import ReleasedSpell
from arbitre.rulesets.srd35.targets.target import Target


def refuse_too_many(spell: Spell, targets: tuple[Target, ...], caster_level: int) -> None:
    """Refuse more chosen targets, or more missiles, than the spell has."""
    if spell.max_targets and not spell.area:
        most = fixed_part(spell.max_targets, caster_level)
        if sum(not (spell.plus_caster and each.is_caster) for each in targets) > most:
            raise ruleset.forbids("srd35.target-limit", most=most, level=caster_level, plus=spell.plus_caster)
    if spell.missiles:
        most = fixed_part(spell.missiles, caster_level)
        if sum(target.missiles or 0 for target in targets) > most:
            raise ruleset.forbids("srd35.missiles", most=most, level=caster_level)


def shared_among(spell: Spell, count: int) -> Spell:
    """The spell with only the effects that it has on this many targets."""
    if not any(each.target_counts for each in spell.effects):
        return spell
    effects = tuple(each for each in spell.effects if not each.target_counts or count in each.target_counts)
    return spell.model_copy(update={"effects": effects})


def share_missiles(release: ReleasedSpell, targets: tuple[Target, ...], play: Play) -> list[int]:
    """How many times the spell is aimed at each target. Spare missiles go to the first that name no number."""
    if release.spell.missiles is None:
        return [1] * len(targets)
    total = fixed_part(release.spell.missiles, release.caster_level)
    shares = [target.missiles or 0 for target in targets]
    sharing = [index for index, target in enumerate(targets) if target.missiles is None]
    each, spare = divmod(total - sum(shares), len(sharing) or 1)
    for rank, index in enumerate(sharing):
        shares[index] = each + (rank < spare)
    play.explain("srd35.missiles", count=total, level=release.caster_level)
    return shares


def _from_origin(release: ReleasedSpell, target: Target) -> float:
    center, capacity = release.reach.center, release.spell.capacity
    if center is None and capacity and capacity.nearest_first:
        return millimeters(target.distance) if target.distance else inf
    if center is None or target.square is None:
        return 0
    return min(count_squares(*far_corner(center, each)) for each in footprint(target.square, target.space))


def left_over(release: ReleasedSpell, targets: tuple[Target, ...], play: Play) -> set[int]:
    """The places of the targets that the spell has no room for, or no bolt to arc from. One that saves takes room."""
    spell, level, capacity = release.spell, release.caster_level, release.spell.capacity
    if spell.arcs and targets and out_of_reach(spell, targets[0], release.reach, "", dry(play)):
        return set(range(1, len(targets)))
    if not (capacity or (spell.max_targets and spell.area)):
        return set()
    queue = [
        index
        for index, target in enumerate(targets)
        if not (
            out_of_reach(spell, target, release.reach, "", dry(play)) or immunity_rule(spell, target, level)
        )
    ]
    queue.sort(key=lambda index: _from_origin(release, targets[index]))
    spared = set(queue[fixed_part(spell.max_targets, level) :] if spell.max_targets else ())
    if capacity is None or not queue:
        return spared
    room: float = int(roll_amount(capacity.amount, level, release.feats, play))
    play.explain("srd35.target-limit", "capacity", amount=room, in_hit_points=capacity.in_hit_points)
    sizes = [max((each.hit_points if capacity.in_hit_points else each.hit_dice) or 0, 0) for each in targets]
    if capacity.weakest_first:
        queue.sort(key=sizes.__getitem__)
    for index in queue:
        if index in spared or sizes[index] > room:
            spared.add(index)
            room = -1 if capacity.stops_when_exceeded else room
        else:
            room = round(room - sizes[index], 6)
    return spared
