"""Rooms that live in Redis, shared by any number of replicas. The steps themselves are in room.lua."""

from collections.abc import AsyncIterator
from hashlib import sha1
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from arbitre.errors import Unavailable
from arbitre.rooms import store
from arbitre.rooms.limits import RoomLimits
from arbitre.rooms.store import Outdated, Row, Snapshot

if TYPE_CHECKING:
    from arbitre.rooms.link import RedisLink

_STEPS = files("arbitre.rooms").joinpath("room.lua").read_text(encoding="utf-8")
_CHANGES = "arbitre:rooms:changes"

# Rooms are counted in a sorted set, which a room's own script cannot reach from its cluster slot.
# A score is thus only the earliest time at which that room could be gone.
_REGISTER = "arbitre:rooms"
_ENROL = """
local room, seconds, most = ARGV[1], ARGV[2], tonumber(ARGV[3])
local now = tonumber(redis.call('TIME')[1])
if most and redis.call('ZCARD', KEYS[1]) >= most then
  return redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', now, 'LIMIT', 0, 20)
end
redis.call('ZADD', KEYS[1], now + seconds, room)
return false
"""


class RedisStore:
    """The store of any number of workers. It leaves closing the link to whoever made it."""

    def __init__(self, link: "RedisLink", limits: RoomLimits) -> None:
        self.limits = limits
        self._link = link

    async def create(self, room: str, head: bytes) -> None:
        # Enrolled for a minute at first, so that a room that fails to open soon gives up its place.
        while (due := await self._enrol(room, 60, self.limits.count)) is not None:
            if not due:
                raise store.too_many_rooms(self.limits)
            for other in due:
                await self._update_register(other.decode())
        await self._step("create", room, head, durable=True)
        await self._enrol(room, self.limits.idle_seconds + self.limits.keep_seconds)

    async def read(self, room: str, after: int = 0, count: int = 0, *, durable: bool = False) -> Snapshot:
        now, state, rows = await self._step("read", room, after, count, store.READ_BYTES, durable=durable)
        head, revision, opened_at, expires_at, closed_at, digest, size = state
        return Snapshot(
            head=head,
            revision=int(revision),
            now=now,
            opened_at=int(opened_at),
            expires_at=int(expires_at),
            closed_at=int(closed_at) if closed_at else None,
            digest=digest.decode() if digest else None,
            size=int(size),
            rows=[_row(*row) for row in rows],
        )

    async def replace_head(self, room: str, revision: int, head: bytes) -> None:
        await self._step("replace_head", room, revision, head, durable=True)

    async def append(
        self, room: str, revision: int, call: bytes, *, key: str, hidden: bool
    ) -> tuple[Row, bool]:
        caps = (_counter(hidden), store.byte_limit(self.limits, hidden), self.limits.entries)
        row, repeated = await self._step("append", room, revision, call, key, *caps, durable=True)
        return _row(*row), bool(repeated)

    async def finish(self, room: str, row: Row, outcome: bytes, *, hidden: bool) -> bytes:
        call = sha1(row.call, usedforsecurity=False).hexdigest()
        (earlier,) = await self._step("finish", room, row.number, row.time, call, outcome, _counter(hidden))
        return bytes(earlier or outcome)

    async def close(self, room: str) -> None:
        await self._step("close", room, durable=True)
        await self._update_register(room)

    async def seal(self, room: str, digest: str) -> None:
        await self._step("seal", room, digest, durable=True)

    async def delete(self, room: str) -> None:
        await self._step("delete", room)
        await self._update_register(room)

    async def changes(self) -> AsyncIterator[str | None]:
        async for room in self._link.messages(_CHANGES):
            yield room.decode(errors="replace") if room else None

    async def _step(
        self, step: str, room: str, *arguments: bytes | str | int, durable: bool = False
    ) -> list[Any]:
        if durable:
            self._link.check_replicas(_key(room))
        lifetimes = (self.limits.idle_seconds * 1000, self.limits.keep_seconds * 1000)
        status, *reply = await self._link.evaluate(
            _STEPS, [_key(room)], step, int(durable), _CHANGES, room, *lifetimes, *arguments
        )
        if status != b"ok":
            raise self._refusal(status)
        history, replicas, *answer = reply
        if durable:
            await self._link.replicate(_key(room), history, replicas)
        return list(answer)

    def _refusal(self, status: bytes) -> Exception:
        return {
            b"missing": store.no_such_room(),
            b"outdated": Outdated(),
            b"closed": store.closed_room(),
            b"entries": store.too_many_entries(self.limits),
            b"bytes": store.too_many_bytes(self.limits, hidden=False),
            b"hiddenBytes": store.too_many_bytes(self.limits, hidden=True),
            b"lost": Unavailable("Redis lost its latest writes during this call. Try again."),
        }[status]

    async def _enrol(self, room: str, seconds: int, most: int | None = None) -> list[bytes] | None:
        """Count a room for `seconds`. If there are `most` already, list instead those that may be gone."""
        due: list[bytes] | None = await self._link.evaluate(
            _ENROL, [_REGISTER], room, seconds, "" if most is None else most
        )
        return due

    async def _update_register(self, room: str) -> None:
        seconds_left = await self._link.run(_key(room), lambda redis: redis.ttl(_key(room)))
        if seconds_left < 0:
            await self._link.run(_REGISTER, lambda redis: redis.zrem(_REGISTER, room))
        else:
            await self._enrol(room, seconds_left + 1)


def _key(room: str) -> str:
    return f"arbitre:room:{{{room}}}"


def _counter(hidden: bool) -> str:
    return "hiddenBytes" if hidden else "bytes"


def _row(number: bytes | int, time: bytes | int, call: bytes, outcome: bytes | None) -> Row:
    return Row(int(number), int(time), call, outcome)
