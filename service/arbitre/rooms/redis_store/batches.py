"""Commands go to Redis in batches, one batch at a time. Each command gets its own reply, or its own error."""

import asyncio
from collections import deque
from typing import Any

from hiredis import pack_command
from redis.exceptions import RedisError, ResponseError

_LARGEST = 64


class Batches:
    """The commands for one server that have no reply yet."""

    def __init__(self) -> None:
        self._unsent: deque[tuple[bytes, asyncio.Future[Any]]] = deque()
        self._sent: list[tuple[bytes, asyncio.Future[Any]]] = []
        self._news: asyncio.Future[None] | None = None

    @property
    def are_waiting(self) -> bool:
        return bool(self._unsent)

    def add(self, command: tuple[Any, ...]) -> asyncio.Future[Any]:
        """The command's reply, to come. A command whose caller has left by the time of sending is dropped."""
        reply = asyncio.get_running_loop().create_future()
        self._unsent.append((pack_command(command), reply))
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
                if await _is_spoilt(connection):
                    await connection.disconnect(nowait=True)
                    return
        finally:
            timer.cancel()
            connection.socket_timeout = timeout

    def fail(self, failure: BaseException) -> None:
        """Give a failure to each command that has no reply. Some may have been carried out."""
        for _, reply in (*self._sent, *self._unsent):
            if not reply.done():
                reply.set_exception(failure)
        self._sent.clear()
        self._unsent.clear()

    def _wake(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)

    async def _exchange(self, connection: Any) -> None:
        while self._unsent and len(self._sent) < _LARGEST:
            if not (waiting := self._unsent.popleft())[1].done():
                self._sent.append(waiting)
        if self._sent:
            await connection.send_packed_command([command for command, _ in self._sent], check_health=False)
        for _, reply in self._sent:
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
