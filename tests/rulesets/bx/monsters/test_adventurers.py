import pytest

from arbitre import bx


# fmt: off
def rivals(place, faces):
    """The party that these faces give, and the sides of the dice that they stand for."""
    resolution = bx.random_encounter(place, faces=faces, seed="rivals")
    return resolution, [draw.sides for draw in resolution.draws[: len(faces)]]


@pytest.mark.parametrize(
    ("face", "of_class", "level", "armor_class"),
    [(1, "CLERIC", 4, 2), (2, "DWARF", 7, 4), (3, "ELF", 3, 5), (4, "FIGHTER", 4, 2), (5, "FIGHTER", 6, 2),
     (6, "HALFLING", 3, 7),
     (7, "MAGIC_USER", 4, 9), (8, "THIEF", 5, 6)],
)
def test_a_d8_gives_the_class_and_level_of_an_expert(face, of_class, level, armor_class):
    resolution, sides = rivals({"dungeonLevel": 4}, [6, 1, face, 1])
    first = resolution.result.foes[0]
    assert (first.character_class, first.level, first.armor_class) == (of_class, level, armor_class)
    assert (resolution.result.count, sides) == (4, [20, 6, 8, 6])
    assert "their mounts" in " ".join(step.text for step in resolution.steps)


@pytest.mark.parametrize(
    ("face", "members"),
    [(9, "CLERIC 7 CLERIC 2 FIGHTER 1"), (10, "FIGHTER 7 CLERIC 3 CLERIC 3"),
     (11, "MAGIC_USER 7 MAGIC_USER 1 FIGHTER 2")],
)
def test_a_leader_has_the_followers_of_its_class(face, members):
    group = bx.random_encounter({"terrain": "FOREST"}, faces=[5, face, *[1] * 400]).result
    assert " ".join(f"{foe.character_class} {foe.level}" for foe in group.foes) == members


def test_past_level_9_a_rival_gains_a_flat_bonus():
    resolution, _ = rivals({"terrain": "FOREST"}, [5, 10, 4, *[1] * 9])
    assert resolution.result.hit_points[0] == 9 + 2
# fmt: on
