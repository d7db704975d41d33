"""A room's documents: using, keeping, writing by hand and undoing, and who may."""

import asyncio
from functools import partial
from random import Random

import orjson
import pytest

from arbitre.errors import ArbitreError, BadInput, Conflict, LimitExceeded, NotFound, Unauthorized
from arbitre.rooms import ClosedRoom, RecordedFailure, RoomSettings, Standing, abridged, recorder, verify
from arbitre.rooms.documents import by_hand
from arbitre.rooms.store import Outdated
from tests.rooms.table import MIA, Table, cut_short

pytestmark = pytest.mark.anyio

ZAP = {"name": "Zap", "level": 1}
MAGE = {"characterClass": "MAGIC_USER", "maxHp": 3, "hp": 3}
RELEASED_HEAD = {"name", "allow_faces", "secret", "seats", "ticket_key", "format_version"}
DELVE = {"delve": {"turns": 3}}


async def refused(table, error, calling, match=None):
    """The error of a call that must leave no entry."""
    size = (await table.room())["size"]
    with pytest.raises(error, match=match) as refusal:
        await calling
    assert (await table.room())["size"] == size
    return refusal.value


async def test_a_blow_on_a_ref_is_on_the_document_whatever_the_case(table):
    await table.write("Éloïse", MIA)
    entry = await table.hurt("  E\u0301LOI\u0308SE", 3)
    document = await table.document("éloïse", table.player)
    assert (entry["changed"], entry["input"]["character"]["hp"]) == (["Éloïse"], 20)
    assert document == {
        "name": "Éloïse",
        "type": "BxCharacter",
        "owner": "referee",
        "hidden": False,
        "index": 2,
        "value": entry["result"]["character"],
    }
    assert document["value"]["hp"] == 17


async def test_a_call_that_leaves_a_sheet_as_it_was_changes_nothing(table):
    await table.write("Mia", MIA)
    saved = await table.play("bxSave", {"character": {"ref": "Mia"}, "category": "BREATH"})
    rested = await table.play("bxHeal", {"character": {"ref": "Mia"}, "days": 1})
    assert saved["changed"] == rested["changed"] == []
    assert (await table.document("Mia"))["index"] == 1


async def test_keep_stores_what_is_made_for_the_seat_that_made_it(table):
    ann = await table.seat("Ann")
    made = await table.play("bxCreateCharacter", {"characterClass": "FIGHTER"}, token=ann, keep="Mia")
    (document,) = await table.documents()
    assert (made["changed"], document["owner"]) == (["Mia"], "Ann")
    assert document["value"] == made["result"]["character"]
    await refused(table, Conflict, table.play("bxCreateCharacter", {"characterClass": "ELF"}, keep="MIA"))


async def test_keep_stores_a_sheet_that_the_caller_brought_as_the_call_left_it(table):
    await table.play("bxDungeonTurn", DELVE, keep="Crypt")
    await table.play("bxDungeonTurn", {"delve": {"ref": "Crypt"}})
    assert (await table.document("Crypt"))["value"]["turns"] == 5


@pytest.mark.parametrize(
    ("name", "input"),
    [
        ("roll", {"notation": "1d6"}),
        ("bxDamage", {"hp": 9, "damage": "1d6"}),
        ("bxDamage", {"character": {"ref": "Mia"}, "damage": "1d6"}),
        ("bxAwardExperience", {"party": [{"character": MIA}, {"character": MAGE}], "treasureGp": 10}),
    ],
)
async def test_keep_is_refused_before_any_die_unless_there_is_one_sheet_to_keep(table, name, input):
    await table.write("Mia", MIA)
    await refused(table, BadInput, table.play(name, input, keep="It"), r"^room\.keep: ")


@pytest.mark.parametrize(
    ("input", "message"),
    [
        ({"party": [{"character": {"ref": "Mya"}}]}, r"input\.party\.0\.character\.ref: 'Mya' .* mean Mia\?"),
        ({"party": [{"character": {"ref": "Zap"}}]}, "'Zap' is of type BxSpell, where BxCharacter is needed"),
        ({"party": [{"character": {"ref": "Mia", "hp": 99}}]}, "'hp' cannot go beside ref"),
        ({"party": [{"character": {"ref": 7}}]}, r"input\.party\.0\.character\.ref: must be text"),
        ({"party": [{"ref": "Mia"}]}, r"input\.party\.0: unknown field 'ref'"),
        (
            {"party": [{"character": {"ref": "Mia"}}, {"character": {"ref": "MIA"}}]},
            r"input\.party\.1\.character\.ref: 'Mia' is already at input\.party\.0\.character",
        ),
    ],
)
async def test_a_wrong_ref_is_refused_with_its_place_and_cause(table, input, message):
    await table.write("Mia", MIA)
    await table.write("Zap", ZAP, "BxSpell")
    await refused(table, BadInput, table.play("bxAwardExperience", input | {"treasureGp": 10}), message)


async def test_a_call_that_fails_changes_nothing(table):
    await table.write("Mia", MIA)
    with pytest.raises(RecordedFailure) as failure:
        await table.hurt("Mia", "1d6/(1d1-1)")
    assert failure.value.details["receipt"] == {"room": table.id, "index": 2, "changed": []}
    assert (await table.hurt("Mia", 1))["result"]["character"]["hp"] == 19


async def test_anyone_may_use_a_homebrew_spell_many_times_and_override_it(table):
    await table.write("Zap", ZAP, "BxSpell")
    book = [{"ref": "zap"}, {"ref": "zap", "name": "Zip"}]
    written = await table.write("Tim", MAGE | {"spellBook": book}, token=table.player)
    assert [spell["name"] for spell in written["value"]["spellBook"]] == ["Zap", "Zip"]
    input = {"character": MAGE | {"spellBook": book, "memorized": book[1:]}, "spell": "Zip"}
    assert (await table.play("bxCastSpell", input, token=table.player))["changed"] == []
    assert verify(await table.export()).standing is Standing.VERIFIED


async def test_a_random_table_is_rolled_by_name_and_serves_as_a_subtable_unless_it_has_its_own(table):
    loot = {"name": "Loot", "rows": [{"text": "a key"}]}
    await table.write("Loot", loot, "RandomTable")
    chest = {"rows": [{"text": "[[Loot]]"}], "subtables": [{"ref": "Loot"}]}
    await table.write("Chest", chest, "RandomTable")
    rolled = await table.play("rollTable", {"table": {"ref": "chest"}}, token=table.player)
    assert "a key" in rolled["text"]
    await refused(
        table,
        BadInput,
        table.write("Room", loot | {"subtables": [{"ref": "Chest"}]}, "RandomTable"),
        "of type",
    )


async def test_a_player_brings_in_and_uses_their_own_and_does_nothing_else(table):
    ann, bob = await table.seat("Ann"), await table.seat("Bob")
    await table.write("Mia", MIA, token=ann)
    await table.hurt("Mia", 1, token=ann)
    for calling in (
        table.hurt("Mia", "1d6", token=bob),
        table.hurt("Mia", "1d6", token=table.player),
        table.play("bxSave", {"character": {"ref": "Mia"}, "category": "BREATH"}, token=bob),
        table.write("Mia", MIA, token=ann),
        table.write("Gift", MIA, token=ann, owner="Bob"),
        table.write("Secret", MIA, token=ann, hidden=True),
        table.write("Copy", {"ref": "Mia"}, token=bob),
        table.remove("Mia", ann),
        table.undo(ann),
    ):
        assert (await refused(table, Unauthorized, calling)).status == 403


async def test_the_referee_gives_a_document_away_and_rewriting_it_keeps_its_owner(table):
    ann = await table.seat("Ann")
    await table.write("Mia", MIA)
    await refused(table, BadInput, table.write("Mia", MIA, owner="Anne"), r"owner: .*Did you mean Ann\?")
    await table.write("mia", {"ref": "Mia"}, owner="ANN")
    written = await table.write("Mia", MIA | {"hp": 5})
    assert (written["name"], written["owner"]) == ("Mia", "Ann")
    assert (await table.hurt("Mia", 1, token=ann))["result"]["character"]["hp"] == 4


async def test_a_write_that_gives_the_index_it_read_does_not_undo_a_blow_in_between(table):
    read = await table.write("Mia", MIA)
    await table.hurt("Mia", 3)
    await refused(table, Conflict, table.write("Mia", MIA | {"gold": 5}, index=read["index"]))
    await table.write("Mia", MIA | {"gold": 5, "hp": 17}, index=2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("Mia", MIA, "BxCaracter"), r"type: .*Did you mean BxCharacter"),
        (("Mia", MIA | {"hp": 21}), r"value\.hp: cannot be above"),
        (("Mia", [MIA]), "value: must be an object"),
    ],
)
async def test_a_wrong_document_is_not_written(table, arguments, message):
    await refused(table, BadInput, table.write(*arguments), message)


async def test_undo_goes_back_change_by_change_and_erases_nothing(table):
    await table.write("Mia", MIA)
    await table.hurt("Mia", 3)
    await table.roll()
    await table.hurt("Mia", 4)
    await table.remove("Mia")
    await table.undo()
    assert await table.hp("Mia") == 13
    assert (await table.undo())["text"] == "Entry 4 is undone: Mia."
    await table.hurt("Mia", 1)
    seen = [await table.hp("Mia")]
    for _ in range(2):
        await table.undo()
        seen.append(await table.hp("Mia"))
    assert seen == [16, 17, 20]
    await table.undo()
    assert await table.documents() == []
    await refused(table, Conflict, table.undo())
    export = await table.export()
    assert [entry["index"] for entry in export["entries"] if entry.get("byHand")] == [1, 5, 6, 7, 9, 10, 11]
    assert verify(export).standing is Standing.VERIFIED


async def test_undo_puts_back_every_sheet_of_a_call(table):
    await table.write("Mia", MIA)
    await table.write("Tim", MAGE)
    before = [each["value"] for each in await table.documents()]
    party = [{"character": {"ref": name}} for name in ("Tim", "Mia")]
    await table.play("bxAwardExperience", {"party": party, "treasureGp": 100})
    assert [each["value"]["xp"] for each in await table.documents()] == [50, 50]
    assert (await table.undo())["receipt"]["changed"] == ["Tim", "Mia"]
    assert [each["value"] for each in await table.documents()] == before


async def test_to_a_player_a_hidden_document_is_like_none(table):
    async def answers():
        reading = await refused(table, NotFound, table.document("Traitor", table.player))
        using = await refused(table, BadInput, table.hurt("Traitor", 1, token=table.player))
        slip = await refused(table, BadInput, table.hurt("Traiter", 1, token=table.player))
        return str(reading), str(using), str(slip), await table.documents(table.player)

    before = await answers()
    await table.write("Traitor", MIA, hidden=True)
    await table.hurt("Traitor", 2, hidden=True)
    await table.undo()
    assert await answers() == before
    assert "Traitor" not in str(await table.entries())
    assert (await table.write("Mia", MIA))["index"] == 4
    assert (await table.entries(after=3))[0]["previousChange"] is None
    assert verify(await table.export()).standing is Standing.VERIFIED
    assert [each["name"] for each in await table.documents(table.player)] == ["Mia", "Traitor"]


async def test_only_hidden_entries_use_hidden_documents_and_they_change_no_other(table):
    await table.write("Mia", MIA)
    await table.play("bxCreateCharacter", {"characterClass": "THIEF"}, keep="Spy", hidden=True)
    await refused(table, BadInput, table.hurt("Spy", 1), "only a hidden entry")
    await refused(table, BadInput, table.hurt("Mia", "1d6", hidden=True), r"room\.hidden: ")
    await refused(table, BadInput, table.write("Spy", MIA, owner="player"), "owner: ")
    await table.play("bxSave", {"character": {"ref": "Mia"}, "category": "BREATH"}, hidden=True)
    assert (await table.write("Spy", MIA))["hidden"]


async def test_showing_a_hidden_document_takes_an_entry_of_each_kind(table):
    await table.write("Spy", MIA | {"gold": 777}, hidden=True)
    await table.write("Spy", MIA, hidden=False)
    assert (await table.document("Spy", table.player))["value"]["gold"] == 0
    await table.undo()
    await table.undo()
    assert (await table.document("Spy"))["value"]["gold"] == 777
    entries = await table.entries()
    assert [entry["hidden"] for entry in entries] == [True, True, False, False, True]
    assert [
        each["value"]["gold"] for entry in entries[2:4] for each in entry["documents"] if each["value"]
    ] == [0]
    assert verify(await table.export()).standing is Standing.VERIFIED


async def test_a_retry_gets_the_first_answer_though_the_documents_have_changed(table):
    calls = [
        lambda: table.write("Mia", MIA, token=table.player, key="write"),
        lambda: table.play("bxDungeonTurn", DELVE, keep="Crypt", key="keep"),
        lambda: table.hurt("Mia", "1d6", key="blow"),
        lambda: table.undo(key="undo"),
        lambda: table.remove("Mia", key="delete"),
    ]
    first = [await call() for call in calls]
    assert [await call() for call in calls] == first
    for other in (
        table.write("Mia", MIA | {"hp": 1}, token=table.player, key="write"),
        table.play("bxDungeonTurn", DELVE, keep="Cave", key="keep"),
        table.play("bxDungeonTurn", DELVE, key="keep"),
        table.hurt("Crypt", "1d6", key="blow"),
        table.hurt("Mia", "1d8", key="blow"),
        table.undo(key="blow"),
        table.remove("Crypt", key="delete"),
    ):
        await refused(table, Conflict, other, "already used")
    await table.close()
    assert [await call() for call in calls] == first
    await refused(table, Conflict, table.write("Tim", MAGE), "closed")


@pytest.mark.parametrize("next_is_a_read", [True, False])
async def test_a_blow_whose_replica_died_lands_before_whatever_comes_next(
    table, replica, monkeypatch, next_is_a_read
):
    await table.write("Mia", MIA)
    await cut_short(table, monkeypatch, table.hurt("Mia", 3))
    other = table.through(replica())
    if next_is_a_read:
        assert await other.hp("Mia") == 17
    assert (await other.hurt("Mia", 1))["result"]["character"]["hp"] == 16


async def test_concurrent_blows_through_three_replicas_all_land(replica):
    first = await Table.open(replica())
    tables = [first, first.through(replica()), first.through(replica())]
    await first.write("Mia", MIA | {"maxHp": 100, "hp": 100})
    played = await asyncio.gather(*(each.hurt("Mia", 1) for _ in range(20) for each in tables))
    assert sorted(entry["result"]["character"]["hp"] for entry in played) == list(range(40, 100))
    assert verify(await first.export()).standing is Standing.VERIFIED


async def test_a_replica_that_would_lose_every_race_gets_its_turn(rooms_at, shared_redis, monkeypatch):
    url = f"{shared_redis.url}?timeout=20"
    busy = await Table.open(rooms_at(url))
    slow = busy.through(rooms_at(url))
    await busy.write("Mia", MIA | {"maxHp": 100, "hp": 100})
    append = slow.rooms._store.append

    async def late(*arguments, **options):
        await asyncio.sleep(0.03)
        return await append(*arguments, **options)

    monkeypatch.setattr(slow.rooms._store, "append", late)
    *_, entry = await asyncio.gather(*(busy.hurt("Mia", 1) for _ in range(80)), slow.hurt("Mia", 1))
    assert entry["index"] < 80


async def test_of_concurrent_keeps_of_one_name_one_wins_and_the_others_see_no_die(replica):
    table = await Table.open(replica())
    tries = [table.through(replica()).play("bxDungeonTurn", DELVE, keep="Crypt") for _ in range(3)]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert sorted(type(each).__name__ for each in outcomes) == ["Conflict", "Conflict", "dict"]
    assert (await table.room())["size"] == 1


async def test_the_number_and_the_size_of_documents_are_capped(replica):
    table = await Table.open(replica(documents=1, document_bytes=100))
    assert (await refused(table, LimitExceeded, table.write("Mia", MIA))).limit == "roomDocumentBytes"
    with pytest.raises(RecordedFailure, match="over 100 bytes"):
        await table.play("bxCreateCharacter", {"characterClass": "ELF"}, keep="Mia")
    await table.write("Crypt", {}, "BxDelve")
    await table.write("Crypt", {"turns": 1}, "BxDelve")
    await table.write("Lair", {}, "BxDelve", hidden=True)
    for more in (table.write("Cave", {}, "BxDelve"), table.play("bxDungeonTurn", DELVE, keep="Cave")):
        assert (await refused(table, LimitExceeded, more)).limit == "roomDocuments"


async def test_a_document_counts_toward_the_bytes_of_its_kind_until_it_is_deleted(table):
    async def used():
        state = (await table.view()).state
        return state.used_bytes, state.hidden_bytes

    long = MIA | {"languages": [f"{number:080}" for number in range(20)]}
    await table.write("Mia", long)
    written, _ = await used()
    assert written > 2 * 1600
    await table.write("Spy", long, hidden=True)
    await table.remove("Mia")
    visible, hidden = await used()
    assert visible < written - 800
    assert hidden > 2 * 1600


async def test_a_room_warns_before_it_is_full(replica):
    table = await Table.open(replica(entries=10))
    written = [await table.write("Mia", MIA) for _ in range(8)]
    assert "warning" not in written[-1]["receipt"] | await table.room()
    assert "90% full" in (await table.write("Mia", MIA))["receipt"]["warning"]
    assert "90% full" in (await table.room())["warning"]


@pytest.mark.parametrize("source", ["room", "export", "abridged export"])
async def test_a_new_room_starts_with_the_documents_of_the_last_and_records_its_digest(table, source):
    await table.write("Mia", MIA, token=await table.seat("Ann"))
    await table.write("Spy", MAGE, hidden=True)
    await table.write("Gone", MAGE)
    await table.remove("Gone")
    await table.hurt("Mia", 3)
    closed = ClosedRoom(id=table.id, token=table.referee)
    await refused(table, Conflict, table.rooms.open(RoomSettings(continues=closed)), "still open")
    last = await table.export()
    export = {"room": None, "export": last, "abridged export": abridged(last)}[source]
    opened = await table.rooms.open(RoomSettings(continues=None if export else closed), export=export)

    new = Table(table.rooms, opened)
    assert (await new.room())["continues"] == last["digest"]
    assert [(each["name"], each["owner"]) for each in await new.documents(new.player)] == [("Mia", "Ann")]
    await refused(new, Conflict, new.undo())
    await new.hurt("Mia", 2, token=await new.seat("Ann"))
    assert (await new.hp("Mia"), await new.hp("Spy")) == (15, 3)
    await new.undo()
    assert await new.hp("Mia") == 17
    assert verify(await new.export(), previous=last).standing is Standing.VERIFIED


async def test_a_room_leaves_the_first_format_with_its_first_document_and_not_before(table):
    await table.roll()
    await refused(table, BadInput, table.hurt("Mia", 1))
    before = await table.view()
    assert orjson.loads(before.state.head).keys() == RELEASED_HEAD
    assert (await table.room())["formatVersion"] == 1
    await table.write("Mia", MIA)
    assert (await table.room())["formatVersion"] == 2
    # As a replica of the release would, that had read the room just before.
    with pytest.raises(Outdated):
        await table.rooms._store.append(table.id, before.state.head, b"{}", key="", hidden=False)


async def test_a_sheet_with_a_field_of_a_later_release_is_refused_rather_than_stripped(table, monkeypatch):
    with monkeypatch.context() as later:
        later.setattr(by_hand, "stored", lambda *_: MIA | {"luck": 3})
        await table.write("Mia", MIA)
    await refused(table, BadInput, table.hurt("Mia", 1), "unknown field 'luck'")


async def test_a_call_takes_two_steps_in_redis_while_its_worker_knows_the_room(
    rooms_at, shared_redis, monkeypatch
):
    table = await Table.open(rooms_at(shared_redis.url))
    other = table.through(rooms_at(shared_redis.url))
    await table.write("Mia", MIA)
    steps, evaluate = [], table.rooms._store._evaluate
    monkeypatch.setattr(
        table.rooms._store,
        "_evaluate",
        lambda step, *rest, **options: steps.append(step) or evaluate(step, *rest, **options),
    )

    async def steps_of(call):
        steps.clear()
        await call
        return " ".join(steps)

    await table.hurt("Mia", 1)
    await table.hurt("Mia", 1)
    assert await steps_of(table.hurt("Mia", 1)) == await steps_of(table.roll()) == "append finish"
    for expected in ("append read append finish", "read append finish"):
        await other.hurt("Mia", 1)
        assert await steps_of(table.hurt("Mia", 1)) == expected
    assert await table.hp("Mia") == 13


async def test_remembered_documents_give_what_reading_them_would(replica, monkeypatch):
    async def evening():
        first, chance, told = await Table.open(replica()), Random(7), []
        second = first.through(replica())
        for turn in range(250):
            table, name = (
                chance.choices([first, second], [5, 1])[0],
                chance.choices(["Mia", "Bran"], [4, 1])[0],
            )
            hidden, token = chance.random() < 0.1, chance.choices([first.referee, first.player], [6, 1])[0]
            blow = partial(table.hurt, name, 2, token=token, hidden=hidden, key=str(turn // 3 * 2 + turn % 2))
            owner = None if hidden else chance.choice(["referee", "player"])
            write = partial(table.write, name, MIA, owner=owner, hidden=hidden)
            (call,) = chance.choices([blow, write, partial(table.remove, name), table.undo], [20, 4, 1, 1])
            try:
                answer = await call()
                told.append((answer.get("index"), answer.get("documents")))
            except ArbitreError as error:
                told.append(str(error))
        return told, await first.documents()

    remembered = await evening()
    monkeypatch.setattr(recorder, "_BYTES_REMEMBERED", -1)
    assert remembered == await evening()
    assert 50 < sum(isinstance(each, str) for each in remembered[0]) < 150


async def test_a_document_that_is_being_hidden_is_not_lost_if_its_writer_leaves(table, monkeypatch):
    await table.write("Mia", MIA)
    finish = table.rooms._store.finish

    async def finish_alone(*arguments, **options):
        hiding.cancel()
        return await finish(*arguments, **options)

    monkeypatch.setattr(table.rooms._store, "finish", finish_alone)
    hiding = asyncio.create_task(table.write("Mia", MIA, hidden=True))
    with pytest.raises(asyncio.CancelledError):
        await hiding
    await table.rooms._recorder.aclose()
    assert (await table.document("Mia"))["hidden"]


@pytest.mark.parametrize("limit", [{"entries": 2}, {"hidden_bytes": 500}])
async def test_a_document_stays_if_the_room_has_no_space_to_hide_it(replica, limit):
    table = await Table.open(replica(**limit))
    await table.write("Mia", MIA)
    await refused(table, LimitExceeded, table.write("Mia", MIA, hidden=True), "Close it")
    assert await table.hp("Mia") == 20


async def test_a_hiding_that_fails_half_way_names_the_deletion(table, monkeypatch):
    await table.write("Mia", MIA)
    append = table.rooms._store.append

    async def fail_if_hidden(*arguments, hidden, **options):
        if hidden:
            raise Conflict("Not now.")
        return await append(*arguments, hidden=hidden, **options)

    monkeypatch.setattr(table.rooms._store, "append", fail_if_hidden)
    with pytest.raises(Conflict, match=r"Not now\. Entry 2 has deleted .Mia."):
        await table.write("Mia", MIA, hidden=True)
    await table.undo()
    assert await table.hp("Mia") == 20
