"""What rooms need of a Redis server: memory, and the right to their commands."""

import re
import time
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from arbitre.rooms.link import RedisLink

COMMANDS = {
    "eval": 2, "evalsha": 2, "exists": 1, "expire": 2, "get": 1, "hdel": 2, "hget": 2, "hincrby": 3, "hmget": 2,
    "hrandfield": 1, "hset": 3, "hstrlen": 2, "incrby": 2, "info": 0, "pexpireat": 2, "pexpiretime": 1, "ping": 0,
    "publish": 2, "set": 2, "subscribe": 1, "time": 0, "unlink": 1, "wait": 2, "zadd": 3, "zcard": 1,
    "zrandmember": 1, "zrangebyscore": 3, "zrem": 2, "zscan": 2, "zscore": 2,
}  # fmt: skip
"""All that the service sends, besides what it takes to find a server and log in, and how many arguments each needs.

The numbers must be right: Redis 7.0 can crash if `acl_check_cmd` is given too few.
"""

_FRESH_SECONDS = 0.1
_EARLY_SECONDS = 0.02
"""One call reads the memory again this much before the reading is too old, or all those under way would."""

# Each argument is a name that the ACL should allow as a key and as a channel.
_REFUSED = """
local refused = {}
if not redis.acl_check_cmd then return refused end
for at = 1, #ARGV, 2 do
  local words = {ARGV[at]}
  for _ = 1, tonumber(ARGV[at + 1]) do
    words[#words + 1] = words[1]:find('^eval') and '0' or 'arbitre:rooms:changes'
  end
  local is_known, is_allowed = pcall(redis.acl_check_cmd, unpack(words))
  if not (is_known and is_allowed) then refused[#refused + 1] = words[1] end
end
return refused
"""


class Memory(NamedTuple):
    """A server's memory, in bytes."""

    used: int
    maximum: int
    """0 if it has no `maxmemory`."""
    evicts: bool

    @property
    def is_full(self) -> bool:
        """The last tenth is left for calls under way, closings, caches and counters."""
        return bool(self.maximum) and self.used >= 0.9 * self.maximum


class Servers:
    """A `key` stands for the primary that holds it."""

    def __init__(self, link: "RedisLink") -> None:
        self._link = link
        self._readings: dict[str, tuple[float, Memory]] = {}
        self._renewing: set[str] = set()

    def recent_memory(self, key: str) -> Memory | None:
        """What `memory` gave a moment ago. None: the caller must ask for it."""
        until, memory = self._readings.get(server := self._link.server(key), (0, None))
        left = until - time.monotonic()
        if left > (0 if server in self._renewing else _EARLY_SECONDS):
            return memory
        self._renewing.add(server)
        return None

    async def memory(self, key: str) -> Memory:
        info = await self._link.on_one_connection(key, lambda ask: ask("INFO", "memory"))
        fields = dict(re.findall(r"(\w+):(\S+)", info.decode()))
        used = int(fields["used_memory"]) - int(fields.get("mem_not_counted_for_evict", 0))
        maximum = int(fields.get("maxmemory", 0))
        memory = Memory(used, maximum, bool(maximum) and fields.get("maxmemory_policy") != "noeviction")
        self._readings[server := self._link.server(key)] = time.monotonic() + _FRESH_SECONDS, memory
        self._renewing.discard(server)
        return memory

    async def refused_commands(self, key: str) -> list[str]:
        """Those of `COMMANDS` that the server lacks, or denies to this user."""
        commands: list[str | int] = [part for name, count in COMMANDS.items() for part in (name, count)]
        return [name.decode().upper() for name in await self._link.evaluate(_REFUSED, [key], *commands)]
