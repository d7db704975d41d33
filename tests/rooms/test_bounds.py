import asyncio
import tracemalloc

import orjson
import pytest

from arbitre.errors import LimitExceeded
from arbitre.rooms import RoomLimits, Rooms, Standing, store, verify
from tests.rooms.table import Table

pytestmark = pytest.mark.anyio

DAY = 86_400


async def limit_met_by(call):
    with pytest.raises(LimitExceeded) as refusal:
        await call
    return refusal.value.limit


async def test_a_full_room_refuses_new_calls_drops_nothing_and_still_answers_retries(replica):
    table = await Table.open(replica(entries=2))
    played = [await table.roll(key="first"), await table.roll()]
    assert await limit_met_by(table.roll()) == "roomEntries"
    assert await table.roll(key="first") == played[0]
    assert await table.entries() == played


async def test_the_outcome_that_passes_the_byte_limit_is_kept_so_that_it_gives_no_free_look(replica):
    table = await Table.open(replica(bytes=2000, hidden_bytes=2000))
    assert len((await table.roll("100d6"))["draws"]) == 100
    assert await limit_met_by(table.roll()) == "roomBytes"
    await table.hide("100d6")
    assert await limit_met_by(table.hide()) == "roomHiddenBytes"
    assert (await table.room())["size"] == 2


async def test_a_burst_of_large_calls_overshoots_by_four_outcomes_at_most(replica):
    table = await Table.open(replica(bytes=20_000))
    await asyncio.gather(*(table.roll("500d6") for _ in range(30)), return_exceptions=True)
    assert 1 <= (await table.room())["size"] <= 4


async def test_one_caller_has_eight_large_outcomes_under_way_at_most_and_more_small_ones(
    replica, monkeypatch
):
    rooms = replica()
    tables = [await Table.open(rooms, "one caller") for _ in range(12)]
    finish, storing, counts, enough = rooms._store.finish, set(), [], asyncio.Event()

    async def held_back(room, *arguments, **options):
        storing.add(room)
        counts.append(len(storing))
        if len(storing) >= wanted:
            asyncio.get_running_loop().call_later(0.2, enough.set)
        await enough.wait()
        try:
            return await finish(room, *arguments, **options)
        finally:
            storing.remove(room)

    monkeypatch.setattr(rooms._store, "finish", held_back)
    for notation, wanted in (("500d6", 8), ("1d6", 12)):
        enough.clear()
        async with asyncio.timeout(60):
            await asyncio.gather(*(table.roll(notation) for table in tables))
        assert max(counts) == wanted
        await asyncio.sleep(0.3)


async def test_rooms_in_the_process_share_one_budget_of_memory():
    rooms = Rooms.on(None, RoomLimits(memory_bytes=2000))
    first, second = await Table.open(rooms), await Table.open(rooms)
    await first.roll("100d6")
    assert await limit_met_by(second.roll()) == "roomMemoryBytes"
    await rooms.delete(first.id, first.referee)
    assert (await second.roll())["index"] == 1


async def test_an_export_is_streamed_in_a_fraction_of_its_size_and_says_what_the_pages_say(
    table, monkeypatch
):
    monkeypatch.setattr(store, "READ_BYTES", 10_000)
    for _ in range(40):
        await table.roll("100d6", actor='"é}')
    await table.close()
    view = await table.view()
    tracemalloc.start()
    try:
        length = sum([len(part) async for part in table.rooms.export_text(view)])
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < length / 2
    export = orjson.loads(b"".join([part async for part in table.rooms.export_text(view)]))
    assert export == await table.saved_export()
    assert export["entries"][:3] == await table.entries(first=3)
    assert verify(export).standing is Standing.VERIFIED


async def test_seats_are_capped(replica):
    table = await Table.open(replica(seats=3))
    await table.seat("Bran")
    assert await limit_met_by(table.seat("Ysolde")) == "roomSeats"


async def test_rooms_are_capped_and_deleting_one_frees_its_place(replica):
    rooms = replica(count=3)
    tried = await asyncio.gather(*(Table.open(rooms) for _ in range(8)), return_exceptions=True)
    tables = [table for table in tried if isinstance(table, Table)]
    assert len(tables) == 3
    assert await limit_met_by(Table.open(rooms)) == "roomCount"
    await rooms.delete(tables[0].id, tables[0].referee)
    await Table.open(rooms)


async def test_a_room_that_is_gone_frees_its_place_and_one_in_use_keeps_it(replica):
    rooms = replica(count=2)
    played, idle = await Table.open(rooms), await Table.open(rooms)
    await played.roll()
    await idle.roll()
    replica.pass_time(182 * DAY)
    await played.roll()
    replica.pass_time(9 * DAY)
    await Table.open(rooms)
    assert await limit_met_by(Table.open(rooms)) == "roomCount"
    assert (await played.roll())["index"] == 3
