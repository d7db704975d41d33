"""What has changed in a fight, in one line for a chat window."""

from collections import defaultdict

from arbitre.engine import Phrase
from arbitre.rulesets.bx.effects.creature import Label
from arbitre.rulesets.bx.fights.combat import Combat
from arbitre.rulesets.bx.fights.fighters import Fighter

MOST_DEEDS = 12


def _changes(fighter: Fighter) -> list[tuple[str, object]]:
    """What has befallen one fighter, as keys that those who share a fate share."""
    entry, changes = fighter.entry, list[tuple[str, object]]()
    before = (entry.character or entry).conditions
    told_by_a_condition = fighter.present() and (before or fighter.conditions) and not fighter.kept_down
    if fighter.standing is not fighter.began_as and not told_by_a_condition:
        changes.append(("standing", fighter.standing))
    if fighter.present():
        had, has = ({each.kind: each for each in held} for held in (before, fighter.conditions))
        changes += [("gains", kind) for kind in has if kind not in had]
        changes += [("loses", kind) for kind in had if kind not in has]
    return changes


def _fate(change: str, what: object, who: list[Label]) -> Phrase:
    if change == "standing":
        return Phrase(f"now-{str(what).lower()}", who=who)
    if change == "gains":
        return Phrase("now-under", who=who, kind=what)
    return Phrase("no-longer-under", who=who, kind=what)


def _figures(fighter: Fighter) -> list[Phrase]:
    sheet, before = fighter.sheet, fighter.entry.character
    figures = []
    matters = fighter.present() or (sheet and fighter.hp > 0)
    if matters and fighter.hp != fighter.began_with:
        figures.append(Phrase("hp-left", who=fighter.label, hp=fighter.hp, most=fighter.max_hp))
    if fighter.present() and fighter.subdual_damage > fighter.entry.subdual_damage:
        figures.append(Phrase("bruised", who=fighter.label, total=fighter.subdual_damage))
    if matters and sheet and before and sheet.level != before.level:
        figures.append(Phrase("drained-to", who=fighter.label, level=sheet.level))
    return figures


def news(combat: Combat, *, deeds: bool) -> Phrase:
    """The spells and items used if `deeds`, who fell, what was gained or lost, and the hit points of the hurt."""
    items = combat.deeds[:MOST_DEEDS] if deeds else []
    shared: dict[tuple[str, object], list[Label]] = defaultdict(list)
    for fighter in combat.everyone:
        for change in _changes(fighter):
            shared[change].append(fighter.label)
    items += [_fate(change, what, who) for (change, what), who in shared.items()]
    if figures := [each for fighter in combat.everyone for each in _figures(fighter)]:
        items.append(Phrase("listed", items=figures))
    line = items.pop() if items else Phrase("no-one-hurt")
    for item in reversed(items):
        line = Phrase("then", first=item, rest=line)
    return line
