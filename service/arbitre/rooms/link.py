"""The one way to Redis: any layout, short timeouts, and no waiting while it is away."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import cache
from hashlib import sha1
from typing import Any, TypeVar

from redis.asyncio import Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, OutOfMemoryError, RedisClusterException, RedisError

from arbitre.errors import Unavailable
from arbitre.rooms.redis_url import RedisUrl, read_url

Answer = TypeVar("Answer")
Argument = bytes | str | int | float

log = logging.getLogger("arbitre.redis")

_FAILURES = (RedisError, RedisClusterException, OSError)
_CONNECTIONS = 32
_PROBE_SECONDS = 0.2
_QUIET_SECONDS = 5
_AWAY = "Redis is not answering. Try again shortly."
_LAGGING = "Redis could not copy the room to its replicas. Try again shortly."


def connect(url: str) -> "RedisLink":
    """A link to the Redis that `url` names. Nothing is sent until its first use."""
    return RedisLink(read_url(url))


class RedisLink:
    """Runs commands within the URL's timeout, and raises `Unavailable` for whatever goes wrong.

    After a failure, calls to that server fail at once until a probe in the background gets an answer.
    No command is sent twice, since the first may have been carried out.
    """

    def __init__(self, url: RedisUrl) -> None:
        self.url = url
        self._sentinel: Any = None
        self._turns = asyncio.Semaphore(_CONNECTIONS)
        self._probes: dict[str, asyncio.Task[None]] = {}
        self._lagging_until: dict[str, float] = {}
        self._client: Any = self._new_client()

    @property
    def away(self) -> bool:
        """Whether a server has failed and has not answered since."""
        return bool(self._probes)

    async def run(self, key: str, commands: Callable[[Any], Awaitable[Answer]]) -> Answer:
        """Run `commands(client)`, which concerns `key`: `link.run(key, lambda redis: redis.get(key))`."""
        async with self._turns:
            server = self._server(key)
            if server in self._probes:
                raise Unavailable(_AWAY)
            try:
                async with asyncio.timeout(self.url.timeout):
                    return await commands(self._client)
            except OutOfMemoryError:
                raise Unavailable("Redis is out of memory.", retry_after=30) from None
            except _FAILURES as failure:
                if server not in self._probes:
                    # Only the kind: redis-py may quote a command's arguments in its message.
                    log.warning("Redis is away (%s).", type(failure).__name__)
                    self._probes[server] = asyncio.create_task(self._probe(server, key))
                raise Unavailable(_AWAY) from None

    async def evaluate(self, script: str, keys: list[str], *arguments: Argument) -> Any:
        """Run a Lua script. In a cluster, its keys must share a slot."""

        async def by_digest_else_source(redis: Any) -> Any:
            try:
                return await redis.evalsha(_script_digest(script), len(keys), *keys, *arguments)
            except NoScriptError:
                return await redis.eval(script, len(keys), *keys, *arguments)

        return await self.run(keys[0], by_digest_else_source)

    async def replicate(self, key: str, history: bytes, online: int) -> None:
        """Return once the replicas hold all that the primary has written so far.

        `history` is the primary's replication id when the caller read `key`, and `online` its replicas then.
        `key` has a hash tag.
        """
        needed = online if self.url.replicas is None else self.url.replicas
        if not needed:
            return

        async def held(_: Any) -> bool:
            # WAIT covers the writes up to its own connection's last one, hence the SET.
            fence = ("SET", f"{key}:fence", 1, "PX", 1000)
            wait = ("WAIT", needed, max(1, int(self.url.timeout * 500)))
            async with self._connection(key) as connection:
                packed = connection.pack_commands([fence, ("INFO", "replication"), wait])
                await connection.send_packed_command(packed)
                _, replication, copies = [await connection.read_response() for _ in range(3)]
            # Another id means another primary, which may never have had what the caller read.
            return b"master_replid:" + history in replication and copies >= needed

        if not await self.run(key, held):
            self._lagging_until[self._server(key)] = time.monotonic() + self.url.timeout
            raise Unavailable(_LAGGING)

    def check_replicas(self, key: str) -> None:
        """Refuse at once a write that would only queue up behind replicas that have just failed to answer."""
        if self._lagging_until and time.monotonic() < self._lagging_until.get(self._server(key), 0):
            raise Unavailable(_LAGGING)

    async def messages(self, channel: str) -> AsyncIterator[bytes | None]:
        """What is published on `channel`, for ever, on one connection. None: some may have been missed."""
        while True:
            with suppress(*_FAILURES):
                async with self._connection(channel) as connection:
                    try:
                        await connection.send_command("SUBSCRIBE", channel)
                        while True:
                            kind, *rest = await _next_push(connection)
                            if kind != b"pong":
                                yield rest[1] if kind == b"message" else None
                    finally:
                        await connection.disconnect(nowait=True)
            await asyncio.sleep(_PROBE_SECONDS)

    async def aclose(self) -> None:
        """Close every connection."""
        probes = list(self._probes.values())
        for probe in probes:
            probe.cancel()
        await asyncio.gather(*probes, return_exceptions=True)
        for client in filter(None, (self._client, self._sentinel)):
            with suppress(*_FAILURES):
                await client.aclose()

    def _new_client(self) -> Any:
        url = self.url
        common: dict[str, Any] = url.tls | {"protocol": 2, "retry": Retry(NoBackoff(), 0)}
        options = {**common, **url.login, **_timeouts(url.timeout), "max_connections": 2 * _CONNECTIONS}
        if url.layout == "cluster":
            nodes = [ClusterNode(host, port) for host, port in url.addresses]
            # The URL's names are kept: the addresses behind them may all change.
            return RedisCluster(
                startup_nodes=nodes, dynamic_startup_nodes=False, require_full_coverage=False, **options
            )
        if url.layout == "sentinel":
            asking = common | url.sentinel_login | _timeouts(url.timeout / 2)
            self._sentinel = Sentinel(url.addresses, sentinel_kwargs=asking)
            return self._sentinel.master_for(url.service, db=url.database, **options)
        host, port = url.addresses[0]
        return Redis(host=host, port=port, db=url.database, **options)

    def _server(self, key: str) -> str:
        """The cluster node that holds `key`, so that one node's failure leaves the others in service."""
        if self.url.layout == "cluster":
            with suppress(*_FAILURES):
                return str(self._client.get_node_from_key(key).name)
        return ""

    @asynccontextmanager
    async def _connection(self, key: str) -> AsyncIterator[Any]:
        """One connection to the primary that holds `key`."""
        if self.url.layout == "cluster":
            await self._client.initialize()
            pool = self._client.get_node_from_key(key)
            connection = pool.acquire_connection()
        else:
            pool = self._client.connection_pool
            connection = await pool.get_connection()
        try:
            yield connection
        except BaseException:
            # Replies may be left unread.
            await connection.disconnect(nowait=True)
            raise
        finally:
            if releasing := pool.release(connection):
                await releasing

    async def _probe(self, server: str, key: str) -> None:
        while True:
            with suppress(*_FAILURES):
                await self._forget_connections()
                await self._client.exists(key)
                break
            await asyncio.sleep(_PROBE_SECONDS)
        del self._probes[server]
        log.warning("Redis is back.")

    async def _forget_connections(self) -> None:
        """Idle connections may lead to a server that is gone, or is no longer the primary."""
        if self.url.layout == "cluster":
            for node in self._client.get_nodes():
                await node.disconnect_free_connections()
        else:
            await self._client.connection_pool.disconnect(inuse_connections=False)


async def _next_push(connection: Any) -> list[bytes]:
    """The next thing that a subscribed connection says. A silent one must answer a PING."""
    push: list[bytes] | None = await connection.read_response(timeout=_QUIET_SECONDS)
    if push is None:
        await connection.send_command("PING")
        return list(await connection.read_response())
    return push


def _timeouts(seconds: float) -> dict[str, Any]:
    return {"socket_timeout": seconds, "socket_connect_timeout": seconds}


@cache
def _script_digest(script: str) -> str:
    return sha1(script.encode(), usedforsecurity=False).hexdigest()
