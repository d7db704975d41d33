"""One caller cannot take the store from the others, and a full store still lets rooms end well."""

import asyncio
from itertools import count
from types import SimpleNamespace

import pytest

from arbitre.errors import LimitExceeded, NotFound, Unavailable
from arbitre.rooms import RecordedFailure, RoomLimits, Rooms, Standing, verify
from arbitre.rooms.redis_store import server
from arbitre.rooms.sqlite_store import space
from tests.programs import RedisServer
from tests.rooms.table import Table, abandon

pytestmark = pytest.mark.anyio

DAY = 86_400
MIB = 2**20


async def until_refused(call, most=1000):
    """How many calls went through, and the refusal that ended them."""
    for done in range(most):
        try:
            await call()
        except RecordedFailure:
            continue
        except (LimitExceeded, Unavailable) as refusal:
            return done, refusal
    raise AssertionError("Nothing was refused.")


async def stored(rooms):
    return sum([room.bytes async for room in rooms._store.summaries()])


@pytest.fixture
def small_redis(monkeypatch):
    # A fast machine could fill much of so small a Redis between two readings of its memory.
    monkeypatch.setattr(server, "_FRESH_SECONDS", 0)
    with RedisServer("maxmemory 36mb") as redis:
        yield redis


@pytest.fixture(params=["memory", "redis", "redis without maxmemory"])
def small_store(request, rooms_at):
    """Rooms in a store of 36 MiB."""
    if request.param == "memory":
        return Rooms.on(None, RoomLimits(memory_bytes=36 * MIB))
    redis = request.getfixturevalue("small_redis")
    if request.param == "redis":
        return rooms_at(f"{redis.url}?timeout=20")
    redis.client.config_set("maxmemory", 0)
    return rooms_at(f"{redis.url}?timeout=20", memory_bytes=36 * MIB)


async def test_one_caller_gets_half_of_the_rooms_and_each_other_caller_a_share(replica):
    rooms = replica(count=100)
    tried = await asyncio.gather(*(Table.open(rooms, "greedy") for _ in range(80)), return_exceptions=True)
    assert sum(isinstance(each, Table) for each in tried) == 50
    assert {each.limit for each in tried if not isinstance(each, Table)} == {"roomShare"}
    assert (await until_refused(lambda: Table.open(rooms, "other")))[0] == 6
    assert (await next(each for each in tried if isinstance(each, Table)).roll())["index"] == 1
    assert (await rooms.upkeep()).rooms == 56


@pytest.mark.parametrize("notation", ["2000d6", "2000d6/(1d1-1)"], ids=["rolls", "failures"])
async def test_one_caller_gets_half_of_the_memory_and_the_others_go_on(small_store, notation):
    modest = await Table.open(small_store, "modest")
    tables = [await Table.open(small_store, "greedy") for _ in range(4)]
    first, turn = await tables[0].roll(key="first"), count()
    _, refusal = await until_refused(lambda: tables[next(turn) % 4].roll(notation))
    assert (refusal.limit, refusal.details["maximum"]) == ("roomShare", 36 * MIB // 20)
    health = await small_store.upkeep()
    assert health.size_bytes == 36 * MIB
    # Redis also counts its buffers and its scripts' garbage, which come and go by several MiB.
    assert 9 * MIB < await stored(small_store) < 19 * MIB
    assert health.used_bytes > 0.9 * await stored(small_store)

    # So the rooms alone are taken past the half.
    filler = await Table.open(small_store)
    while await stored(small_store) < 18 * MIB:
        await filler.roll("2000d6")
    for growth in (Table.open(small_store, "greedy"), tables[1].roll(), tables[1].seat("Bran")):
        with pytest.raises(LimitExceeded, match="share"):
            await growth
    assert await tables[0].roll(key="first") == first
    assert await modest.roll()
    assert await (await Table.open(small_store, "newcomer")).roll()

    for table in (filler, *tables[1:]):
        await small_store.delete(table.id, table.referee)
    assert await tables[0].roll()


async def test_a_room_that_nobody_played_in_goes_after_a_day_even_if_it_was_closed(replica):
    rooms = replica(count=3)
    played, empty, closed = [await Table.open(rooms) for _ in range(3)]
    await played.roll()
    await closed.close()
    replica.pass_time(DAY - 60)
    assert await empty.room()
    assert await closed.room()
    replica.pass_time(120)
    for table in (empty, closed):
        assert await Table.open(rooms)
        with pytest.raises(NotFound):
            await table.room()
    assert await played.roll()


@pytest.mark.parametrize("pattern", ["arbitre:room:*", "arbitre:room*", "*"])
async def test_deleting_keys_by_hand_frees_their_places(small_redis, rooms_at, pattern):
    rooms = rooms_at(f"{small_redis.url}?timeout=20", count=60)
    assert (await until_refused(lambda: Table.open(rooms, "greedy")))[0] == 30
    small_redis.client.delete(*small_redis.client.keys(pattern))
    assert (await until_refused(lambda: Table.open(rooms, "greedy")))[0] == 30


async def test_the_register_is_mended_in_the_background(small_redis, rooms_at):
    rooms = rooms_at(f"{small_redis.url}?timeout=20")
    kept, gone = await Table.open(rooms, "me"), await Table.open(rooms, "me")
    await kept.roll("1000d6")
    holdings = "arbitre:{arbitre:rooms}:holdings"
    small_redis.client.delete(holdings, f"arbitre:room:{{{gone.id}}}")
    assert (await rooms.upkeep()).rooms == 1
    real = small_redis.client.memory_usage(f"arbitre:room:{{{kept.id}}}", samples=0)
    assert int(small_redis.client.hget(holdings, "me:bytes")) == pytest.approx(real, rel=0.25)


async def test_a_full_redis_stops_short_of_its_maxmemory(small_redis, rooms_at):
    rooms = rooms_at(f"{small_redis.url}?timeout=20", share_percent=100)
    table = await Table.open(rooms, "greedy")
    _, refusal = await until_refused(lambda: table.roll("2000d6"))
    assert "out of memory" in str(refusal)
    assert "errorstat_OOM" not in small_redis.client.info("errorstats")


async def test_past_its_maxmemory_rooms_are_still_read_closed_exported_and_deleted(
    small_redis, rooms_at, monkeypatch
):
    rooms = rooms_at(f"{small_redis.url}?timeout=20")
    table, idle = await Table.open(rooms, "me"), await Table.open(rooms, "me")
    first = await table.roll(key="first")
    await table.seat("Bran")
    for _ in range(2):
        await abandon(table, monkeypatch)
    small_redis.client.hset(f"arbitre:room:{{{idle.id}}}", "expiresAt", 1000 * small_redis.client.time()[0])
    small_redis.client.config_set("maxmemory", 1)

    assert (await rooms.upkeep()).faults == {"full"}
    for growth in (table.roll(), Table.open(rooms), table.seat("Ysolde")):
        with pytest.raises(Unavailable, match="out of memory"):
            await growth
    assert await table.roll(key="first") == first
    assert len((await table.entries(first=2))[1]["draws"]) == 1
    await rooms.revoke_seat(table.id, table.referee, "Bran")
    assert (await idle.room())["secret"]
    export = await table.export()
    assert (len(export["entries"]), verify(export).standing) == (3, Standing.VERIFIED)
    for each in (table, idle):
        await rooms.delete(each.id, each.referee)
    assert small_redis.client.keys() == ["arbitre:replicas:0"]


async def test_rooms_in_the_process_keep_to_a_quarter_of_its_memory(monkeypatch, caplog):
    monkeypatch.setattr(space, "_memory_of_the_process", lambda: 400_000)
    rooms = Rooms.on(None, RoomLimits())
    table = await Table.open(rooms)
    _, refusal = await until_refused(lambda: table.roll("100d6"))
    assert (refusal.limit, refusal.details["maximum"]) == ("roomMemoryBytes", 100_000)
    assert (await rooms.upkeep()).faults == ["full"]
    assert caplog.messages == [str(refusal)]
    assert verify(await table.export()).standing is Standing.VERIFIED


async def test_one_call_renews_the_reading_of_memory_and_none_uses_it_past_its_time(
    shared_redis, rooms_at, monkeypatch
):
    servers, clock = rooms_at(shared_redis.url)._store._servers, SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(server, "time", clock)
    memory = await servers.memory("key")
    seen = []
    for now in (0.07, 0.09, 0.095, 0.11, 0.11):
        clock.monotonic = lambda now=now: now
        seen.append(servers.recent_memory("key"))
    assert seen == [memory, None, memory, None, None]
