"""Which sheet of a result continues which document, in every operation, and however a plugin is written."""

import pytest

from arbitre.engine import Input, Result, Sheet, derived, dump
from arbitre.engine.shapes import type_name
from arbitre.rooms import RoomLimits, Rooms, Standing, verify
from arbitre.rooms.documents.changes import changes_of
from arbitre.rooms.documents.lineage import noting_copies, sheets_in
from arbitre.rooms.documents.refs import as_asked
from arbitre.rulesets import operations
from tests.rooms.table import Table


class Hero(Sheet):
    name: str | None = None
    hp: int = 9


class Brawl(Sheet):
    heroes: tuple[Hero, ...]
    round: int = 0

    @derived
    def leader(self) -> Hero:
        return self.heroes[0]


class Scene(Input):
    hero: Hero | None = None
    others: tuple[Hero, ...] = ()
    brawl: Brawl | None = None


class Outcome(Result):
    hero: Hero | None = None
    survivor: Hero | None = None
    others: tuple[Hero, ...] = ()
    brawl: Brawl | None = None


def changes(scene, rule, keep=None):
    """Each sheet of the scene is a document, named by its path."""
    refs = [
        {"path": path, "name": path, "type": "T", "owner": "referee", "index": 1, "mayChange": True}
        for _, path, _ in sheets_in(scene)
    ]
    call = {"refs": refs, "keep": keep, "seat": "referee", "hidden": False, "limits": {"documentBytes": 999}}
    with noting_copies() as copies:
        result = rule(scene)
    return {each["name"]: each["value"] for each in changes_of(call, scene, result, dump(result), copies)}


ANN, BOB = Hero(name="Ann"), Hero(name="Bob")


@pytest.mark.parametrize(
    ("scene", "rule", "hit_points"),
    [
        pytest.param(
            Scene(others=(Hero(), Hero())),
            lambda it: Outcome(
                others=(it.others[1].changed(hp=1), it.others[0].model_copy(update={"hp": 2}))
            ),
            {"others.0": 2, "others.1": 1},
            id="nameless twins that change places",
        ),
        pytest.param(
            Scene(others=(ANN, BOB)),
            lambda _: Outcome(others=(Hero(name="Bob", hp=1), Hero(name="Ann", hp=2))),
            {"others.0": 2, "others.1": 1},
            id="built anew in another order",
        ),
        pytest.param(
            Scene(hero=Hero()),
            lambda _: Outcome(survivor=Hero(hp=1)),
            {"hero": 1},
            id="built anew in another field",
        ),
        pytest.param(
            Scene(hero=ANN),
            lambda _: Outcome(hero=Hero(name="Anna", hp=1)),
            {"hero": 1},
            id="built anew and renamed",
        ),
        pytest.param(
            Scene(hero=ANN),
            lambda _: Outcome(survivor=Hero(name="Imp", hp=1)),
            {},
            id="someone else is summoned",
        ),
        pytest.param(
            Scene(others=(ANN,)),
            lambda _: Outcome(others=(Hero(name="Imp", hp=1),)),
            {},
            id="someone takes her place",
        ),
        pytest.param(
            Scene(hero=ANN),
            lambda it: Outcome(survivor=it.hero.changed(hp=8), others=(it.hero.changed(name="Image", hp=1),)),
            {"hero": 8},
            id="a double is made of her",
        ),
        pytest.param(
            Scene(hero=ANN),
            lambda it: Outcome(others=(it.hero, hurt := it.hero.changed(hp=5), hurt.changed(hp=3))),
            {"hero": 3},
            id="each stage is shown",
        ),
    ],
)
def test_a_sheet_is_followed_however_the_rule_returns_it(scene, rule, hit_points):
    assert {name: value["hp"] for name, value in changes(scene, rule).items()} == hit_points


def test_a_fight_holds_refs_to_documents_and_whole_sheets_of_anyone_else():
    def start(scene):
        return Outcome(hero=scene.hero, brawl=Brawl(heroes=(scene.hero, BOB)))

    heroes = [{"ref": "hero"}, {"formatVersion": 1, "name": "Bob", "hp": 9}]
    assert changes(Scene(hero=ANN), start, "Fight") == {
        "Fight": {"formatVersion": 1, "heroes": heroes, "round": 0}
    }


def test_a_wound_in_a_fight_changes_the_sheet_alone():
    def wound(scene):
        return Outcome(brawl=scene.brawl.changed(heroes=(ANN.changed(hp=4),)), hero=ANN.changed(hp=4))

    assert list(changes(Scene(brawl=Brawl(heroes=(ANN,))), wound)) == ["brawl.heroes.0"]


def sheets_of(value):
    """Read from JSON, without the engine's help."""
    if isinstance(value, dict) and "formatVersion" in value:
        yield value
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from sheets_of(part)


@pytest.mark.anyio
async def test_the_example_of_every_operation_plays_on_documents_and_leaves_them_as_its_result_has_them():
    table, changed = await Table.open(Rooms.on(None, RoomLimits())), set()
    for operation in operations():
        sheets = {
            f"{operation.name} {each.path}": each
            for each in sheets_in(operation.example)
            if not each.is_nested
        }
        for name, each in sheets.items():
            await table.write(name, dump(each.sheet), type_name(type(each.sheet)))
        refs = [{"path": each.path, "name": name, "overrides": []} for name, each in sheets.items()]
        entry = await table.play(operation.name, as_asked(dump(operation.example), refs))
        assert entry["input"] == dump(operation.example)
        for name, each in sheets.items():
            before = dump(each.sheet)
            likes = [it for it in sheets_of(entry["result"]) if it.keys() == before.keys()]
            namesakes = [it for it in likes if it.get("name") == before.get("name")]
            assert (await table.document(name))["value"] in (namesakes or [before]), name
        changed |= {operation.ruleset.id} if entry.get("changed") else set()
    assert changed >= {"alternatif", "bx", "eldritch", "sixtheme", "srd35"}
    assert verify(await table.export()).standing is Standing.VERIFIED
