import asyncio

import orjson
import pytest

from arbitre.errors import LimitExceeded, NotFound, Unauthorized, Unavailable
from tests.rooms.table import MIA, Table, abandon

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def no_polling(monkeypatch):
    """Subscribers must be woken by the store, and not be rescued by looking again."""
    monkeypatch.setattr("arbitre.rooms.live._RECHECK_SECONDS", 3600)


async def everything(feed):
    async with asyncio.timeout(30):
        return [entry async for entry in feed]


async def waiting(table, token=None):
    """A subscriber that has caught up, as a task that collects what follows."""
    index = (await table.roll())["index"]
    feed = await table.follow(token, after=index - 1)
    await anext(feed)
    return asyncio.create_task(everything(feed))


async def test_entries_made_on_one_replica_reach_another_in_order_until_the_room_closes(table, replica):
    subscriber = await waiting(table.through(replica()))
    await asyncio.gather(*(table.roll() for _ in range(30)))
    await table.close()
    assert await subscriber == await table.entries(after=1)


async def test_reconnecting_with_after_misses_nothing_and_repeats_nothing(table):
    playing = asyncio.gather(*(table.roll() for _ in range(30)))
    seen = []
    while len(seen) < 30:
        feed = await table.follow(after=len(seen))
        seen += [(await anext(feed))["index"] for _ in range(3)]
        await feed.aclose()
    await playing
    assert seen == list(range(1, 31))
    assert table.rooms.subscribers == 0


async def test_the_referee_and_a_player_who_follow_together_each_see_their_own_view(table):
    feeds = [await table.follow(table.referee), await table.follow(table.player)]
    both = asyncio.gather(*map(anext, feeds))
    hidden = await table.hide()
    referee, player = await both
    assert referee == hidden
    assert [value for value in player.values() if value is not None] == [1, True]
    for feed in feeds:
        await feed.aclose()


async def test_an_abandoned_entry_does_not_hold_up_the_next(table, replica, monkeypatch):
    subscriber = await waiting(table.through(replica()))
    await abandon(table, monkeypatch)
    await table.roll()
    await table.close()
    assert [len(entry["draws"]) for entry in await subscriber] == [1, 1]


async def test_a_subscriber_notices_that_its_room_has_expired(table, replica, monkeypatch):
    monkeypatch.setattr("arbitre.rooms.live._RECHECK_SECONDS", 0.02)
    subscriber = await waiting(table)
    replica.pass_time(184 * 86_400)
    assert await subscriber == []


async def test_revoking_a_seat_ends_its_subscription(table):
    subscriber = await waiting(table, await table.seat("Bran"))
    await table.rooms.revoke_seat(table.id, table.referee, "Bran")
    with pytest.raises(Unauthorized):
        await subscriber


async def test_deleting_a_room_ends_its_subscriptions(table):
    subscriber = await waiting(table)
    await table.rooms.delete(table.id, table.referee)
    with pytest.raises(NotFound):
        await subscriber


async def test_a_slow_subscriber_is_dropped_and_can_catch_up_by_subscribing_again(replica):
    table = await Table.open(replica(backlog=5))
    await table.roll()
    feed = await table.follow()
    await anext(feed)
    for _ in range(6):
        await table.roll()
    await table.close()
    with pytest.raises(LimitExceeded, match="after 1"):
        await everything(feed)
    assert len(await everything(await table.follow(after=1))) == 6


async def test_subscribers_are_capped(replica):
    table = await Table.open(replica(subscribers=1))
    subscriber = await waiting(table)
    with pytest.raises(Unavailable):
        await table.follow()
    await table.close()
    await subscriber


async def test_300_subscribers_share_one_listening_connection_and_their_reads(shared_redis, rooms_at):
    redis = shared_redis.client
    table = await Table.open(rooms_at(f"{shared_redis.url}?timeout=20"))
    feeds = [await table.follow() for _ in range(300)]
    redis.config_resetstat()
    everyone = asyncio.gather(*map(anext, feeds))
    await table.roll()
    assert {entry["index"] for entry in await everyone} == {1}
    assert len(redis.client_list("pubsub")) <= 1
    assert len(redis.client_list()) < 10
    assert redis.info("commandstats")["cmdstat_evalsha"]["calls"] < 20
    for feed in feeds:
        await feed.aclose()


async def test_an_entry_announced_while_the_listener_was_cut_off_still_arrives(shared_redis, rooms_at):
    table = await Table.open(rooms_at(f"{shared_redis.url}?timeout=20"))
    subscriber = await waiting(table)
    while not shared_redis.client.client_kill_filter(_type="pubsub"):  # noqa: ASYNC110
        await asyncio.sleep(0.01)
    await table.roll()
    await table.close()
    assert [entry["index"] for entry in await subscriber] == [2]


async def test_seats_that_share_a_read_each_get_their_own_view(table):
    token_of_ann = await table.seat("Ann")
    feeds = [await table.follow(token=token) for token in (token_of_ann, table.referee, table.player)]
    await table.roll(token=table.referee, hidden=True)
    await table.roll(token=table.referee, hidden=True)
    first = await asyncio.gather(*map(anext, feeds))
    assert [entry["text"] is not None for entry in first] == [False, True, False]
    await asyncio.gather(*map(anext, feeds))
    await table.rooms.revoke_seat(table.id, table.referee, "Ann")
    await table.roll(token=table.referee, hidden=True)
    ann, referee, player = await asyncio.gather(*map(anext, feeds), return_exceptions=True)
    assert isinstance(ann, Unauthorized)
    assert (referee["index"], referee["text"] is None) == (3, False)
    assert (player["index"], player["text"] is None) == (3, True)
    for feed in feeds:
        await feed.aclose()


async def test_a_workers_own_entries_reach_its_subscribers_unread_and_as_the_store_has_them(
    table, monkeypatch
):
    read, reads = table.rooms._broadcast._read, []
    monkeypatch.setattr(table.rooms._broadcast, "_read", lambda *place: reads.append(place) or read(*place))
    feed, told = await table.follow(table.referee), []
    plays = [table.roll, table.hide, lambda: table.roll("1d6/(1d1-1)"), lambda: table.hurt("Mia", 1)]
    for play in [lambda: table.write("Mia", MIA), *plays * 10]:
        coming = asyncio.create_task(anext(feed))
        await asyncio.gather(play(), return_exceptions=True)
        told.append(await coming)
    await feed.aclose()
    assert orjson.dumps(told) == orjson.dumps(await table.entries(table.referee, first=41))
    # It reads on joining, and when the listener has connected. Reading each entry would make 41.
    assert len(reads) < 20


async def test_entries_made_here_and_elsewhere_at_once_all_arrive_in_order(table, replica):
    elsewhere = table.through(replica())
    feed = await table.follow()
    for first in range(1, 61, 3):
        playing = asyncio.gather(table.roll(), elsewhere.roll(), table.roll())
        async with asyncio.timeout(30):
            assert [(await anext(feed))["index"] for _ in range(3)] == [first, first + 1, first + 2]
        await playing
    await feed.aclose()


@pytest.mark.parametrize("mishap", ["finished elsewhere", "refused"])
async def test_a_step_that_announces_nothing_hides_no_later_change(table, replica, monkeypatch, mishap):
    elsewhere, store = table.through(replica()), table.rooms._store
    subscriber, finish = await waiting(table), store.finish

    async def finish_late(room, row, outcome, **options):
        monkeypatch.setattr(store, "finish", finish)
        await elsewhere.entries()
        return await finish("0" * 24 if mishap == "refused" else room, row, outcome, **options)

    monkeypatch.setattr(store, "finish", finish_late)
    await asyncio.gather(table.roll(), return_exceptions=True)
    assert not getattr(store, "_echoes", None)
    await elsewhere.close()
    assert [entry["index"] for entry in await subscriber] == [2]
