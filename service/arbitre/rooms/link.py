"""The one way to Redis: any layout, short timeouts, and no waiting while it is away."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from functools import cache
from hashlib import sha1
from itertools import count
from typing import Any, TypeVar

from redis.asyncio import Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import NoScriptError, RedisClusterException, RedisError

from arbitre.errors import Unavailable
from arbitre.rooms.redis_store.batches import Batches
from arbitre.rooms.redis_store.faults import MESSAGES, Fault, fault_behind
from arbitre.rooms.redis_store.url import RedisUrl, read_url

Answer = TypeVar("Answer")
Argument = bytes | str | int | float
Ask = Callable[..., Awaitable[Any]]
"""Sends one command, and returns its reply as Redis gave it."""

log = logging.getLogger("arbitre.redis")

_FAILURES = (RedisError, RedisClusterException, OSError)
_ANY_KEY = "arbitre:watch"
_CONNECTIONS = 32
_HOLD_SECONDS = 0.02
"""For how long batches keep one connection. It is short, so that they soon follow a change of primary."""
_PROBE_SECONDS = 0.2
_QUIET_SECONDS = 5
_FAULT_SECONDS = 5
"""For how long a fault is reported after it was last met."""


def connect(url: str) -> "RedisLink":
    """A link to the Redis that `url` names. Nothing is sent until its first use."""
    return RedisLink(read_url(url))


class RedisLink:
    """Runs commands within the URL's timeout, and raises `Unavailable`, with its cause, for whatever goes wrong.

    Once a server is out of reach, calls to it fail at once until a probe in the background gets an answer.
    No command is sent twice, since the first may have been carried out.
    """

    FAILURES = _FAILURES

    def __init__(self, url: RedisUrl) -> None:
        self.url = url
        self._sentinel: Any = None
        self._turns = asyncio.Semaphore(_CONNECTIONS)
        self._batches = Batches(url.timeout)
        self._sending: asyncio.Task[None] | None = None
        self._probes: dict[str, asyncio.Task[None]] = {}
        self._down: dict[str, Fault] = {}
        self._reported_until: dict[str, float] = {}
        self._client: Any = self._new_client()

    @property
    def away(self) -> bool:
        """Whether a server has failed and has not answered since."""
        return bool(self._probes)

    @property
    def faults(self) -> set[str]:
        """What is wrong, or was a moment ago."""
        lately = {cause for cause, until in self._reported_until.items() if time.monotonic() < until}
        return lately | {fault.cause for fault in self._down.values()}

    @property
    def sentinels(self) -> list[Any]:
        """A client of each Sentinel, if there are any."""
        return list(self._sentinel.sentinels) if self._sentinel else []

    def fault(self, cause: str, message: str = "", **details: str) -> Unavailable:
        """Report a fault to the log and the metrics, and return its error."""
        message = message or MESSAGES[cause].format(**details)
        if cause not in self.faults:
            log.warning(message, extra={"fields": {"cause": cause}})
        self._reported_until[cause] = time.monotonic() + _FAULT_SECONDS
        return _error(Fault(cause, message))

    async def run(self, key: str, commands: Callable[[Any], Awaitable[Answer]]) -> Answer:
        """Run `commands(client)`, which concerns `key`: `link.run(key, lambda redis: redis.get(key))`."""
        async with self._turns:
            server = self.server(key)
            if server in self._down:
                raise _error(self._down[server])
            try:
                async with asyncio.timeout(self.url.timeout):
                    return await commands(self._client)
            except _FAILURES as failure:
                raise self._failed(server, key, failure) from None

    async def on_one_connection(self, key: str, commands: Callable[[Ask], Awaitable[Answer]]) -> Answer:
        """Run `commands(ask)` on one connection to the primary that holds `key`."""

        async def connected(_: Any) -> Answer:
            async def ask(*command: Argument) -> Any:
                await connection.send_command(*command)
                return await connection.read_response()

            async with self._connection(key) as connection:
                return await commands(ask)

        return await self.run(key, connected)

    async def evaluate(self, script: str, keys: list[str], *arguments: Argument) -> Any:
        """Run a Lua script. In a cluster, its keys must share a slot."""
        if self.url.layout == "cluster":
            # Only redis-py's own way of sending follows a slot that has moved.
            return await self.run(
                keys[0], lambda redis: self.evaluate_with(redis.execute_command, script, keys, *arguments)
            )
        try:
            return await self.evaluate_with(self._ask_with_others, script, keys, *arguments)
        except _FAILURES as failure:
            raise self._failed("", keys[0], failure) from None

    @staticmethod
    async def evaluate_with(ask: Ask, script: str, keys: list[str], *arguments: Argument) -> Any:
        """The same, inside `on_one_connection`."""
        try:
            return await ask("EVALSHA", _script_digest(script), len(keys), *keys, *arguments)
        except NoScriptError:
            return await ask("EVAL", script, len(keys), *keys, *arguments)

    def server(self, key: str) -> str:
        """The cluster node that holds `key`, so that one node's failure leaves the others in service."""
        if self.url.layout == "cluster":
            with suppress(*_FAILURES):
                return str(self._client.get_node_from_key(key).name)
        return ""

    def key_beside(self, key: str, name: str) -> str:
        """The first of `name:0`, `name:1` and so on that the same primary holds as `key`."""
        return self._key_on(self.server(key), name)

    async def primaries(self) -> list[str]:
        """One key of each primary."""
        if self.url.layout != "cluster":
            return [_ANY_KEY]
        await self.run(_ANY_KEY, lambda cluster: cluster.initialize())
        servers = {nodes[0].name for nodes in self._client.nodes_manager.slots_cache.values()}
        return [self._key_on(server, _ANY_KEY) for server in sorted(servers)]

    async def forget_connections(self) -> None:
        """Idle connections may lead to a server that is gone, or is no longer the primary."""
        if self.url.layout == "cluster":
            for node in self._client.get_nodes():
                await node.disconnect_free_connections()
        else:
            await self._client.connection_pool.disconnect(inuse_connections=False)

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
        if self._sending:
            await asyncio.wait([self._sending])
        probes = list(self._probes.values())
        for probe in probes:
            probe.cancel()
        await asyncio.gather(*probes, return_exceptions=True)
        for client in filter(None, (self._client, self._sentinel)):
            with suppress(*_FAILURES):
                await client.aclose()

    def _ask_with_others(self, *command: Argument) -> Awaitable[Any]:
        if self._down:
            raise _error(self._down[""])
        if not self._sending or self._sending.done():
            self._sending = asyncio.create_task(self._send(), context=Context())
        return self._batches.add(command)

    async def _send(self) -> None:
        batches, timeout = self._batches, self.url.timeout
        while batches.are_waiting:
            batches.start_afresh()
            try:
                async with asyncio.timeout(timeout), self._connection(_ANY_KEY) as connection:
                    await batches.send_for(min(_HOLD_SECONDS, timeout / 20), connection)
            except _FAILURES as failure:
                # If the time ran out with nothing asked of Redis, it was this process that stood still.
                if not batches.is_idle:
                    batches.fail(self._failed("", _ANY_KEY, failure))
            except BaseException:
                batches.fail(ConnectionAbortedError())
                raise

    def _failed(self, server: str, key: str, failure: Exception) -> Unavailable:
        fault = fault_behind(failure)
        if fault.cause not in ("away", "password"):
            return self.fault(*fault)
        self._mark_down(server, failure)
        if server not in self._probes:
            self._probes[server] = asyncio.create_task(self._probe(server, key))
        return _error(fault)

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

    def _key_on(self, server: str, name: str) -> str:
        return next(key for number in count() if self.server(key := f"{name}:{number}") == server)

    def _mark_down(self, server: str, failure: Exception) -> None:
        fault = fault_behind(failure)
        if self._down.get(server) != fault:
            # Only the kind: redis-py may quote a command's arguments in its message.
            fields = {"cause": fault.cause, "error": type(failure).__name__}
            log.warning(fault.message, extra={"fields": fields})
        self._down[server] = fault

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
            try:
                with suppress(*_FAILURES):
                    await self.forget_connections()
                await self._client.exists(key)
                break
            except _FAILURES as failure:
                if fault_behind(failure).cause not in ("away", "password"):
                    break
                self._mark_down(server, failure)
            await asyncio.sleep(_PROBE_SECONDS)
        del self._probes[server], self._down[server]
        log.warning("Redis is back.")


def _error(fault: Fault) -> Unavailable:
    return Unavailable(fault.message, retry_after=1 if fault.cause in ("away", "replicas") else 30)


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
