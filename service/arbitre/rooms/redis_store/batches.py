"""Commands go to Redis in batches, one batch at a time. Each command gets its own reply, or its own error."""

import asyncio
from collections import deque
from time import monotonic
from typing import Any

from hiredis import pack_command
from redis.exceptions import RedisError, ResponseError

from arbitre.errors import Unavailable

_LARGEST = 64

_Command = tuple[bytes, asyncio.Future[Any], float]
"""Its text, its reply, and when it is too late to send it."""


class Batches:
    """The commands for one server that have no reply yet."""

    def __init__(self, timeout: float) -> None:
        self._timeout = timeout
        self._unsent: deque[_Command] = deque()
        self._sent: list[_Command] = []
        self._news: asyncio.Future[None] | None = None

    @property
    def are_waiting(self) -> bool:
        return bool(self._unsent)

    @property
    def is_idle(self) -> bool:
        """Whether the connection was, when last seen, waiting for a command and not for Redis."""
        return self._news is not None

    def add(self, command: tuple[Any, ...]) -> asyncio.Future[Any]:
        """The command's reply, to come. A command whose caller has left by the time of sending is dropped."""
        reply = asyncio.get_running_loop().create_future()
        self._unsent.append((pack_command(command), reply, monotonic() + self._timeout))
        self._wake()
        return reply

    async def send_for(self, seconds: float, connection: Any) -> None:
        """Send what comes in that time, since taking a connection costs more than a command. It sets no deadline."""
        loop = asyncio.get_running_loop()
        is_over = False

        def end() -> None:
            nonlocal is_over
            is_over = True
            self._wake()

        timer = loop.call_later(seconds, end)
        # With a timeout of its own, redis-py would make a task for each write and a timer for each reply.
        timeout, connection.socket_timeout = connection.socket_timeout, None
        try:
            while not is_over:
                if self._unsent:
                    await self._exchange(connection)
                    continue
                self._news = loop.create_future()
                await self._news
                self._news = None
                if await _is_spoilt(connection):
                    await connection.disconnect(nowait=True)
                    return
        finally:
            timer.cancel()
            connection.socket_timeout = timeout

    def start_afresh(self) -> None:
        """Before a connection is taken."""
        self._news = None

    def fail(self, failure: BaseException) -> None:
        """Give a failure to each command that has no reply. Some may have been carried out."""
        for _, reply, _ in (*self._sent, *self._unsent):
            if not reply.done():
                reply.set_exception(failure)
        self._sent.clear()
        self._unsent.clear()

    def _wake(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)

    async def _exchange(self, connection: Any) -> None:
        now = monotonic()
        while self._unsent and len(self._sent) < _LARGEST:
            _, reply, too_late = command = self._unsent.popleft()
            if reply.done():
                continue
            if now < too_late:
                self._sent.append(command)
            else:
                reply.set_exception(Unavailable("Redis is too busy. Try again shortly.", retry_after=1))
        if self._sent:
            await connection.send_packed_command([text for text, _, _ in self._sent], check_health=False)
        for _, reply, _ in self._sent:
            try:
                answer = await connection.read_response()
            except ResponseError as error:
                if not reply.done():
                    reply.set_exception(error)
            else:
                if not reply.done():
                    reply.set_result(answer)
        self._sent.clear()


async def _is_spoilt(connection: Any) -> bool:
    """Whether Redis has closed an idle connection, or written to it."""
    try:
        return bool(await connection.can_read())
    except (RedisError, OSError):
        return True
