import asyncio
import subprocess
import time

import pytest

from arbitre.errors import BadInput, Unauthorized, Unavailable
from arbitre.rooms.link import connect
from arbitre.rooms.redis_store.url import read_url
from arbitre.rooms.seats import hashed
from tests.programs import (
    RedisServer,
    free_port,
    program,
)
from tests.rooms.table import Table, abandon, patiently

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("redis://cache", {"layout": "standalone", "addresses": [("cache", 6379)], "database": 0, "tls": {}}),
        ("redis://me:p%40ss@cache:7/2", {"login": {"username": "me", "password": "p@ss"}, "database": 2}),
        ("rediss://cache?ssl_ca_certs=/ca.pem", {"tls": {"ssl": True, "ssl_ca_certs": "/ca.pem"}}),
        ("redis+cluster://[::1]:1,[::2]", {"layout": "cluster", "addresses": [("::1", 1), ("::2", 6379)]}),
        (
            "redis+sentinel://a,b:1/main/3?sentinel_password=s&replicas=1&timeout=0.5",
            {
                "addresses": [("a", 26379), ("b", 1)],
                "service": "main",
                "database": 3,
                "sentinel_login": {"password": "s"},
                "replicas": 1,
                "timeout": 0.5,
            },
        ),
    ],
)
def test_the_url_alone_says_how_to_reach_redis(url, expected):
    assert {name: getattr(read_url(url), name) for name in expected} == expected


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("http://:hunter2@cache", "must start with"),
        ("redis://:hunter2@", "host or host:port"),
        ("redis://:hunter2@cache:port", "host or host:port"),
        ("redis://:hunter2/x@cache", "percent-encoded"),
        ("redis://:hunter2@a,b", "several hosts"),
        ("redis://:hunter2@cache/first", "database"),
        ("redis+cluster://:hunter2@cache/1", "only database 0"),
        ("redis+sentinel://:hunter2@cache", "Sentinel service"),
        ("redis://:hunter2@cache?ssl_ca_certs=ca.pem", "does not take"),
        ("redis://:hunter2@cache?timeout=nan", "timeout"),
        ("redis://:hunter2@cache?replicas=-1", "replicas"),
    ],
)
def test_a_wrong_url_is_explained_without_its_password(url, cause):
    with pytest.raises(BadInput, match=cause) as mistake:
        connect(url)
    assert "hunter2" not in str(mistake.value)


async def test_tls_and_a_password_are_used_and_the_certificate_is_checked(tmp_path, rooms_at):
    key, certificate, port = tmp_path / "key.pem", tmp_path / "certificate.pem", free_port()
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [program("openssl"), *request.split(), "-keyout", key, "-out", certificate]
    await asyncio.to_thread(subprocess.run, command, check=True, capture_output=True)
    tls = [f"tls-port {port}", f"tls-cert-file {certificate}", f"tls-key-file {key}", "tls-auth-clients no"]
    with RedisServer(*tls, "user table on >p@ss ~arbitre:* &arbitre:* +@all"):
        url = f"rediss://table:p%40ss@127.0.0.1:{port}?timeout=20"
        table = await Table.open(rooms_at(f"{url}&ssl_ca_certs={certificate}"))
        assert (await table.roll())["index"] == 1
        for wrong in (url, f"{url.replace('p%40ss', 'guess')}&ssl_ca_certs={certificate}"):
            with pytest.raises(Unavailable):
                await table.through(rooms_at(wrong)).roll()


async def test_while_redis_hangs_calls_fail_and_leave_no_entry_and_rooms_come_back(rooms_at):
    with RedisServer() as redis:
        rooms = rooms_at(f"{redis.url}?timeout=0.3")
        table = await patiently(lambda: Table.open(rooms))
        await patiently(lambda: table.roll(key="first"))
        with redis.frozen():
            with pytest.raises(Unavailable):
                await table.roll()
            with pytest.raises(Unavailable):
                await rooms._store._link.run(
                    "key", lambda _: pytest.fail("The breaker let a command through.")
                )
            await asyncio.sleep(0.05)
        assert (await patiently(lambda: table.roll(key="k")))["index"] == 2


async def test_redis_may_start_after_the_service(rooms_at):
    redis = RedisServer()
    rooms = rooms_at(redis.url)
    with pytest.raises(Unavailable):
        await Table.open(rooms)
    with redis:
        assert (await patiently(lambda: Table.open(rooms))).id


async def test_a_room_stored_in_a_later_format_is_not_misread(shared_redis, rooms_at):
    table = await Table.open(rooms_at(f"{shared_redis.url}?timeout=20"))
    shared_redis.client.hset(f"arbitre:room:{{{table.id}}}", "head", '{"format_version": 3}')
    with pytest.raises(Unavailable, match="newer release"):
        await table.roll()


async def test_other_seats_under_the_same_revision_are_noticed_as_after_a_failover(shared_redis, rooms_at):
    table = await Table.open(rooms_at(f"{shared_redis.url}?timeout=20"))
    bran, room = await table.seat("Bran"), f"arbitre:room:{{{table.id}}}"
    await table.roll(token=bran)
    head = shared_redis.client.hget(room, "head")
    shared_redis.client.hset(room, "head", head.replace(hashed(bran), hashed("another")))
    with pytest.raises(Unauthorized):
        await table.roll(token=bran)


async def test_a_connection_that_redis_closes_between_two_batches_fails_no_call(shared_redis, monkeypatch):
    monkeypatch.setattr("arbitre.rooms.link._HOLD_SECONDS", 0.5)
    link = connect(f"{shared_redis.url}?timeout=20")
    assert await link.evaluate("return 1", ["arbitre:any"]) == 1
    assert shared_redis.client.client_kill_filter(_type="normal", skipme=True)
    await asyncio.sleep(0.05)
    assert await link.evaluate("return 2", ["arbitre:any"]) == 2
    await link.aclose()


async def test_a_process_that_stands_still_does_not_take_redis_for_away(shared_redis):
    link = connect(f"{shared_redis.url}?timeout=0.5")
    await patiently(lambda: link.evaluate("return 1", ["arbitre:any"]))
    time.sleep(0.6)  # noqa: ASYNC251
    for _ in range(10):
        await asyncio.sleep(0)
        assert not link.away
    await link.aclose()


async def test_a_command_that_has_waited_out_the_timeout_is_refused_and_not_sent(shared_redis):
    link = connect(f"{shared_redis.url}?timeout=0.5")
    await patiently(lambda: link.evaluate("return 1", ["arbitre:any"]))
    late = asyncio.create_task(link.evaluate("return redis.call('SET', KEYS[1], 1)", ["arbitre:late"]))
    await asyncio.sleep(0)
    time.sleep(0.6)  # noqa: ASYNC251
    with pytest.raises(Unavailable):
        await late
    await link.aclose()
    assert not shared_redis.client.exists("arbitre:late")


async def test_the_first_release_cannot_finish_a_call_whose_fields_it_may_not_know(
    rooms_at, shared_redis, monkeypatch
):
    table = await Table.open(rooms_at(shared_redis.url))
    await abandon(table, monkeypatch)
    stored = shared_redis.client.hget(f"arbitre:room:{{{table.id}}}", "time:1")
    # It reads the time as a number, sends that back, and finishes the call only if the two texts are the same.
    assert str(int(stored)) != stored
    assert (await table.entries())[0]["result"]


async def test_scripts_that_are_sent_together_each_get_their_own_reply_or_error(shared_redis):
    link = connect(f"{shared_redis.url}?timeout=20")
    echo = "if ARGV[1] == '7' then return redis.error_reply('OOM command not allowed') end return ARGV[1]"
    await link.evaluate(echo, ["arbitre:any"], 0)
    shared_redis.client.config_resetstat()
    calls = [asyncio.create_task(link.evaluate(echo, ["arbitre:any"], number)) for number in range(100)]
    await asyncio.sleep(0)
    calls[3].cancel()
    replies = await asyncio.gather(*calls, return_exceptions=True)
    await link.aclose()
    assert "out of memory" in str(replies.pop(7))
    assert isinstance(replies.pop(3), asyncio.CancelledError)
    assert replies == [b"%d" % number for number in range(100) if number not in (3, 7)]
    assert shared_redis.client.info("stats")["total_reads_processed"] < 50
