import asyncio
import subprocess

import pytest
from redis import ResponseError

from arbitre.errors import BadInput, Unavailable
from arbitre.rooms import Standing, verify
from arbitre.rooms.link import connect
from arbitre.rooms.redis_url import read_url
from tests.programs import (
    HOST,
    RedisServer,
    free_port,
    program,
    redis_sentinel,
    redis_with_replica,
    wait_until,
)
from tests.rooms.table import Table, patiently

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


async def test_while_redis_hangs_calls_fail_without_being_sent_and_rooms_come_back(rooms_at):
    with RedisServer() as redis:
        rooms = rooms_at(f"{redis.url}?timeout=0.3")
        table = await patiently(lambda: Table.open(rooms))
        with redis.frozen():
            with pytest.raises(Unavailable):
                await table.roll()
            with pytest.raises(Unavailable):
                await rooms._store._link.run(
                    "key", lambda _: pytest.fail("The breaker let a command through.")
                )
        assert (await patiently(lambda: table.roll(key="k")))["index"] == 1


async def test_redis_may_start_after_the_service(rooms_at):
    redis = RedisServer()
    rooms = rooms_at(redis.url)
    with pytest.raises(Unavailable):
        await Table.open(rooms)
    with redis:
        assert (await patiently(lambda: Table.open(rooms))).id


async def test_a_redis_out_of_memory_refuses_calls_but_lets_rooms_be_read_and_deleted(rooms_at):
    with RedisServer() as redis:
        table = await Table.open(rooms_at(f"{redis.url}?timeout=20"))
        first = await table.roll()
        redis.client.config_set("maxmemory", 1)
        with pytest.raises(Unavailable, match="memory"):
            await table.roll()
        assert await table.entries() == [first]
        await table.rooms.delete(table.id, table.referee)
        assert redis.client.keys() == []


@pytest.mark.parametrize(
    ("ways_to_look", "written", "withheld"),
    [
        ([lambda table: table.roll(key="k")] * 2 + [Table.entries], "call:1", "outcome:1"),
        ([Table.close, Table.room, Table.export], "closedAt", "digest"),
    ],
    ids=["die", "secret"],
)
async def test_no_die_and_no_secret_is_shown_before_the_replica_holds_it(
    rooms_at, ways_to_look, written, withheld
):
    with redis_with_replica() as (primary, replica):
        table = await Table.open(rooms_at(f"{primary.url}?timeout=20"))
        with replica.frozen():
            for look in ways_to_look:
                with pytest.raises(Unavailable):
                    await look(table.through(rooms_at(primary.url)))
            stored = primary.client.hgetall(f"arbitre:room:{{{table.id}}}")
            assert written in stored
            assert withheld not in stored
        assert verify(await table.export()).standing is Standing.VERIFIED


async def test_every_answer_given_survives_the_primary(rooms_at):
    with redis_with_replica() as (primary, replica):
        table = await Table.open(rooms_at(f"{primary.url}?timeout=20"))
        answers = [await table.roll() for _ in range(10)]
        primary.kill()
        replica.client.replicaof("NO", "ONE")
        assert await table.through(rooms_at(f"{replica.url}?timeout=20")).entries() == answers


async def test_a_primary_cut_off_from_the_replicas_that_the_url_asks_for_derives_nothing(rooms_at):
    with redis_with_replica() as (primary, replica):
        table = await Table.open(rooms_at(f"{primary.url}?timeout=20"))
        replica.client.replicaof("NO", "ONE")
        wait_until(lambda: primary.client.info("replication")["connected_slaves"] == 0, "the replica is gone")
        with pytest.raises(Unavailable):
            await table.through(rooms_at(f"{primary.url}?replicas=1")).roll()


async def test_a_sentinel_failover_from_a_primary_that_hangs_loses_no_answer(rooms_at):
    with redis_sentinel() as (url, primary, _):
        rooms = rooms_at(url)
        table = await patiently(lambda: Table.open(rooms))
        before = await patiently(lambda: table.roll(key="before"))
        feed = await patiently(lambda: table.follow(after=1))
        with primary.frozen():
            after = await patiently(lambda: table.roll(key="after"))
            assert await anext(feed) == after
        await feed.aclose()
        assert await patiently(table.entries) == [before, after]


async def test_a_cluster_waits_for_its_replica_and_follows_its_promotion(rooms_at):
    buses = [free_port(), free_port()]
    first, second = (RedisServer("cluster-enabled yes", f"cluster-port {bus}") for bus in buses)
    with first as primary, second as replica:
        primary.client.execute_command("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
        replica.client.execute_command("CLUSTER", "MEET", HOST, primary.port, buses[0])
        follow = ("CLUSTER", "REPLICATE", primary.client.execute_command("CLUSTER", "MYID"))
        wait_until(lambda: replica.client.execute_command(*follow), "they meet", ignoring=[ResponseError])
        wait_until(lambda: "online" in str(primary.client.info("replication")), "replication runs")
        rooms = rooms_at(f"redis+cluster://{HOST}:{primary.port},{HOST}:{replica.port}")
        table = await patiently(lambda: Table.open(rooms))
        with replica.frozen(), pytest.raises(Unavailable):
            await table.roll(key="before")
        before = await patiently(lambda: table.roll(key="before"))
        primary.kill()
        replica.client.execute_command("CLUSTER", "FAILOVER", "TAKEOVER")
        after = await patiently(lambda: table.roll(key="after"))
        assert await patiently(table.entries) == [before, after]


async def test_a_write_to_one_primary_is_not_confirmed_by_another():
    with redis_with_replica() as (primary, _):
        link = connect(f"{primary.url}?timeout=20")
        await link.replicate("{key}", primary.client.info("replication")["master_replid"].encode(), 1)
        with pytest.raises(Unavailable):
            await link.replicate("{key}", b"f" * 40, 1)
        await link.aclose()


async def test_a_room_stored_in_a_later_format_is_not_misread(shared_redis, rooms_at):
    table = await Table.open(rooms_at(f"{shared_redis.url}?timeout=20"))
    shared_redis.client.hset(f"arbitre:room:{{{table.id}}}", "head", '{"format_version": 2}')
    with pytest.raises(Unavailable, match="newer release"):
        await table.roll()
