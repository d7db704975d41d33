"""The store itself."""

import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Collection, Sequence
from contextlib import suppress
from hashlib import sha1
from typing import TYPE_CHECKING, Any

from arbitre.errors import ArbitreError, Unavailable
from arbitre.rooms import store
from arbitre.rooms.limits import RoomLimits
from arbitre.rooms.redis_store.register import Register
from arbitre.rooms.redis_store.replicas import Replicas
from arbitre.rooms.redis_store.scripts import script
from arbitre.rooms.redis_store.server import Memory, Servers
from arbitre.rooms.store import Appended, Basis, Health, Outdated, Records, Row, Snapshot, Summary

if TYPE_CHECKING:
    from arbitre.rooms.link import RedisLink

log = logging.getLogger("arbitre.redis")

_CHANGES = "arbitre:rooms:changes"
_EVEN_IF_FULL = ("renew", "tidy", "replace_head", "claim_turn", "finish", "close", "seal")


class RedisStore:
    """The store of any number of workers. It leaves closing the link to whoever made it."""

    def __init__(self, link: "RedisLink", limits: RoomLimits) -> None:
        self.limits = limits
        self._link = link
        lives = (limits.idle_seconds * 1000, limits.grace_seconds * 1000)
        self._settings = [b"%d" % each for each in (*lives, store.ROW_BYTES, limits.renews_closed_rooms)]
        self._replicas = Replicas(link)
        self._register = Register(link)
        self._servers = Servers(link)
        self._tour = self._register.batches()
        self._next_stop_at = 0.0
        self._has_advised = False
        self._clocks: dict[str, float] = {}
        """For each server, how many milliseconds its clock is ahead of `time.monotonic`."""
        self._echoes = Counter[str]()
        """For each room, how many announcements of quiet steps have yet to come back."""

    async def create(self, room: str, head: bytes, owner: str) -> None:
        await self._replicas.check(_key(room))
        if refusal := await self._lack_of_space(room, owner):
            raise refusal
        most, share = self.limits.count, store.share_of(self.limits, self.limits.count)
        while (answer := await self._register.enrol(room, owner, most, share)) != b"ok":
            if not await self._free_places():
                is_share = answer == b"share"
                raise (
                    store.over_share(self.limits, most, "rooms")
                    if is_share
                    else store.too_many_rooms(self.limits)
                )
        await self._step("create", room, head, owner, self.limits.unplayed_seconds * 1000, durable=True)

    async def read(
        self,
        room: str,
        after: int = 0,
        count: int = 0,
        *,
        durable: bool = False,
        records: Collection[str] = (),
        key: str = "",
    ) -> Snapshot:
        now, state, rows, found, repeated = await self._step(
            "read", room, after, count, store.READ_BYTES, key, *records, durable=durable
        )
        self._clocks[self._link.server(_key(room))] = now - 1000 * time.monotonic()
        (
            head,
            revision,
            owner,
            opened_at,
            digest,
            size,
            used,
            hidden,
            stamp,
            pending,
            closed_at,
            expires_at,
        ) = state
        return Snapshot(
            head=head,
            revision=int(revision),
            owner=owner.decode() if owner else "",
            now=now,
            opened_at=int(opened_at),
            expires_at=int(expires_at),
            closed_at=int(closed_at) if closed_at else None,
            digest=digest.decode() if digest else None,
            size=int(size),
            used_bytes=int(used),
            hidden_bytes=int(hidden),
            rows=[_row(*row) for row in rows],
            records={name: record or None for name, record in zip(records, found, strict=True)},
            stamp=stamp.decode() if stamp else "",
            pending=int(pending or 0),
            repeated=_row(*repeated) if repeated else None,
        )

    async def renew(self, room: str) -> int:
        (expires_at,) = await self._step("renew", room)
        return int(expires_at)

    async def replace_head(self, room: str, revision: int, head: bytes) -> None:
        await self._growing_step("replace_head", room, revision, head)

    async def append(
        self, room: str, head: bytes, call: bytes, *, key: str, hidden: bool, basis: Basis | None = None
    ) -> Appended:
        caps = (_counter(hidden), store.byte_limit(self.limits, hidden), self.limits.entries)
        stamp, since, new_head = basis or ("", 0, None)
        asked = (_digest(head), self._deadline(room), call, key, *caps, stamp, since, new_head or b"")
        row, repeated, used, hidden_bytes = await self._growing_step("append", room, *asked, hidden=hidden)
        found = _row(*row) if repeated else Row(row[0], row[1], call, None)
        return Appended(found, bool(repeated), int(used), int(hidden_bytes))

    async def claim_turn(self, room: str, since: int) -> None:
        await self._step("claim_turn", room, since, store.CLAIM_MILLISECONDS)

    async def finish(
        self,
        room: str,
        row: Row,
        outcome: bytes,
        *,
        hidden: bool,
        records: Records | None = None,
        quietly: bool = False,
    ) -> bytes:
        pairs = [part for name, record in (records or {}).items() for part in (name.encode(), record or b"")]
        asked = (row.number, row.time, _digest(row.call), outcome, _counter(hidden))
        is_announced = False
        if quietly:
            self._echoes[room] += 1  # Now, since it may come before the reply.
        try:
            (earlier,) = await self._step("finish", room, *asked, *pairs)
            is_announced = not earlier
        finally:
            if quietly and not is_announced:
                self._take_echo(room)
        return bytes(earlier) if earlier else outcome

    async def close(self, room: str) -> None:
        await self._step("close", room, durable=True)

    async def seal(self, room: str, digest: str) -> None:
        await self._step("seal", room, digest, durable=True)

    async def delete(self, room: str) -> None:
        await self._step("delete", room, durable=True)
        with suppress(Unavailable):
            await self._register.forget(room)

    async def summaries(self) -> AsyncIterator[Summary]:
        seen = set[str]()
        async for batch in self._register.batches():
            for room in set(batch) - seen:
                seen.add(room)
                if summary := await self._summary(room):
                    yield summary

    async def upkeep(self) -> Health:
        checked = []
        with suppress(Unavailable):
            for key in (primaries := await self._link.primaries()):
                with suppress(Unavailable):
                    checked.append(await self._check(key))
            await self._tidy()
            if len(checked) == len(primaries):
                # Rooms are spread evenly over a cluster, so its fullest node stands for all.
                fullest = max(
                    (memory for memory, _ in checked), key=lambda each: each.used / self._size(each)
                )
                return Health(
                    rooms=await self._register.count(),
                    used_bytes=fullest.used,
                    size_bytes=self._size(fullest),
                    missing_replicas=sum(missing for _, missing in checked),
                    faults=self._link.faults,
                )
        return Health(faults=self._link.faults)

    async def accept_replicas(self) -> list[int]:
        """Stop waiting for the replicas that are gone. Returns how many each primary has left."""
        return [await self._replicas.accept(key) for key in await self._link.primaries()]

    async def changes(self) -> AsyncIterator[str | None]:
        async for message in self._link.messages(_CHANGES):
            if not message:
                self._echoes.clear()
                yield None
            elif not self._take_echo(room := message.decode(errors="replace")):
                yield room

    async def aclose(self) -> None:
        """It has opened nothing."""

    def _take_echo(self, room: str) -> bool:
        """Announcements of one room are all alike. If another's is taken for ours, ours then stands for it."""
        awaited = self._echoes.pop(room, 0)
        if awaited > 1:
            self._echoes[room] = awaited - 1
        return awaited > 0

    async def _step(
        self, step: str, room: str, *arguments: bytes | str | int, durable: bool = False
    ) -> list[Any]:
        if durable:
            await self._replicas.check(_key(room))
        status, history, has_backlog, news, *answer = await self._evaluate(
            step, room, *arguments, durable=durable
        )
        if news:
            with suppress(Unavailable):
                await self._register.note(_summary_of(room, *news))
        if durable:
            await self._replicas.wait(_key(room), history, has_had_replicas=has_backlog)
        if status != b"ok":
            raise self._refusal(status)
        return list(answer)

    def _evaluate(
        self, step: str, room: str, *arguments: bytes | str | int, durable: bool = False
    ) -> Awaitable[Any]:
        steps = script("room", even_if_full=step in _EVEN_IF_FULL)
        return self._link.evaluate(
            steps, [_key(room)], step, b"1" if durable else b"0", _CHANGES, room, *self._settings, *arguments
        )

    async def _growing_step(
        self, step: str, room: str, *arguments: bytes | str | int, hidden: bool = False
    ) -> list[Any]:
        """The script is run even without space, since a retry, or a shorter head, needs none."""
        refusal = await self._lack_of_space(room, hidden=hidden)
        try:
            return await self._step(step, room, *arguments, int(not refusal), durable=True)
        except _NoSpace as no_space:
            raise refusal or no_space from None

    def _deadline(self, room: str) -> int:
        """When a call that is sent now will have failed, by Redis's clock. If Redis hangs, it is not recorded later."""
        ahead = self._clocks.get(self._link.server(_key(room)))
        return 0 if ahead is None else int(ahead + 1000 * (time.monotonic() + self._link.url.timeout))

    def _refusal(self, status: bytes) -> Exception:
        return {
            b"missing": store.no_such_room(),
            b"outdated": Outdated(),
            b"closed": store.closed_room(),
            b"entries": store.too_many_entries(self.limits),
            b"bytes": store.too_many_bytes(self.limits, hidden=False),
            b"hiddenBytes": store.too_many_bytes(self.limits, hidden=True),
            b"space": _NoSpace(),
            b"lost": Unavailable("Redis lost its latest writes during this call. Try again."),
        }[status]

    def _size(self, memory: Memory) -> int:
        return memory.maximum or self.limits.memory_bytes

    async def _lack_of_space(
        self, room: str, owner: str | None = None, *, hidden: bool = False
    ) -> ArbitreError | None:
        """Why a room may not grow, if it may not."""
        memory = self._servers.recent_memory(_key(room))
        if not memory or store.is_crowded(memory.used, self._size(memory)):
            memory = await self._servers.memory(_key(room))
        if memory.is_full:
            return self._link.fault("full")
        if not store.is_crowded(memory.used, size := self._size(memory)):
            return None
        owner = (await self.read(room)).owner if owner is None else owner
        while await self._register.held(owner, _counter(hidden)) > store.share_of(self.limits, size):
            if not await self._free_places():
                return store.over_share(self.limits, size, "bytes")
        return None

    async def _free_places(self) -> bool:
        """Look for rooms that are in the register and no longer in Redis. True if that may have helped."""
        due, others = await self._register.suspects()
        keys = [_key(room) for room in others]
        if keys and await self._link.run(keys[0], lambda redis: redis.exists(*keys)) < len(keys):
            due += others
        return await self._recount(due)

    async def _recount(self, rooms: Sequence[str], step: str = "summarize") -> bool:
        """Bring the register into line with some rooms. True if one was gone."""
        freed = False
        for room in rooms:
            if summary := await self._summary(room, step):
                await self._register.note(summary)
            else:
                freed |= await self._register.forget(room, unless_opening=True)
        return freed

    async def _summary(self, room: str, step: str = "summarize") -> Summary | None:
        _, _, _, news = await self._evaluate(step, room)
        return _summary_of(room, *news) if news else None

    async def _tidy(self) -> None:
        """Now and then, go one batch further round the register. Free places for as long as some are found."""
        if time.monotonic() >= self._next_stop_at:
            self._next_stop_at = time.monotonic() + 10
            if (batch := await anext(self._tour, None)) is None:
                self._tour = self._register.batches()
            await self._recount(batch or (), "tidy")
        for _ in range(25):
            if not await self._free_places():
                break

    async def _check(self, key: str) -> tuple[Memory, int]:
        """A primary's memory, and how many replicas it misses. Its faults go to the link."""
        refused = await self._servers.refused_commands(key)
        needed, missing = (1, 0) if set(refused) - {"WAIT"} else await self._replicas.survey(key)
        if refused and needed:
            raise self._link.fault("refused", commands=", ".join(refused))
        memory = await self._servers.memory(key)
        if memory.is_full:
            self._link.fault("full")
        if memory.evicts:
            self._link.fault("evicts")
        if not self._has_advised:
            self._has_advised = True
            if refused and self._link.url.replicas != 0:
                log.warning("Redis refuses WAIT. Rooms will stop if it is given a replica.")
            if not memory.maximum:
                log.info("Redis has no maxmemory, so shares are of ARBITRE_ROOM_MEMORY_BYTES.")
        return memory, missing


class _NoSpace(Exception):
    """The script was told not to let the room grow, and would have had to."""


def _key(room: str) -> str:
    return f"arbitre:room:{{{room}}}"


def _digest(text: bytes) -> str:
    """What `redis.sha1hex` gives."""
    return sha1(text, usedforsecurity=False).hexdigest()


def _counter(hidden: bool) -> str:
    return "hiddenBytes" if hidden else "bytes"


def _summary_of(room: str, owner: bytes, *figures: bytes | int) -> Summary:
    opened_at, gone_at, is_closed, size, used, hidden = map(int, figures)
    return Summary(room, owner.decode(), opened_at, gone_at, bool(is_closed), size, used, hidden)


def _row(number: bytes | int, time: bytes | int, call: bytes, outcome: bytes | None) -> Row:
    return Row(int(number), int(time), call, outcome)
