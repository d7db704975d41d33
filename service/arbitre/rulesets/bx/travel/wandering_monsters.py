"""Wandering monsters in the wilderness and on the water."""

from arbitre.engine import Play
from arbitre.rulesets.bx.adventuring.movement import halfway
from arbitre.rulesets.bx.adventuring.time import TURNS_PER_DAY
from arbitre.rulesets.bx.encounters.distance import Setting, roll_distance
from arbitre.rulesets.bx.encounters.surprise import (
    Lookout,
    chance_to_surprise,
    is_off_guard,
    lookouts_among,
    roll_surprise,
)
from arbitre.rulesets.bx.monsters.encounter_tables import wilderness_group
from arbitre.rulesets.bx.sheet import states_of
from arbitre.rulesets.bx.travel.journey import DayInput, Sighting
from arbitre.rulesets.bx.travel.places import Terrain, Waters


def roll_wandering_monsters(
    day: DayInput, setting: Setting, place: Terrain | Waters | None, chance: int, play: Play
) -> tuple[Sighting, ...]:
    """Check for monsters. Their distance depends on surprise, so that is rolled here too. No `place`: in the air."""
    afloat = setting is Setting.WATER
    rule = "bx.water-wandering-monsters" if afloat else "bx.wilderness-wandering-monsters"
    chance = max(0, chance + day.wandering_modifier)
    sightings = []
    for _ in range(day.wandering_checks if chance else 0):
        roll = play.die(6, "wandering-monsters")
        met = roll <= chance
        play.explain(rule, roll=roll, chance=chance, met=met)
        if met:
            group = wilderness_group(place, play) if day.named_monsters else None
            ours = lookouts_among(halfway(day.party, TURNS_PER_DAY)) + [Lookout()] * (not day.everyone())
            theirs = [Lookout(group.monster if group else None)]
            party = is_off_guard(True, [*map(states_of, day.everyone())], play) or roll_surprise(
                True, play, on=chance_to_surprise(theirs, ours)
            )
            monsters = not afloat and roll_surprise(False, play, on=chance_to_surprise(ours, theirs))
            meters = roll_distance(setting, party or monsters, play)
            sightings.append(
                Sighting(party_surprised=party, monsters_surprised=monsters, meters=meters, monsters=group)
            )
    return tuple(sightings)
