"""The paths that users take, in processor time: `python -m loadtests.bench.paths [--beside FOLDER] [PATH...]`."""

import argparse
import asyncio
import json
import os
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

import httpx
from websockets.asyncio.client import connect
from websockets.typing import Subprotocol

from loadtests.bench import requests
from loadtests.bench.rig import CLIENT_CORE, SEED, Running, load, serving
from tests.programs import ROOT, RedisServer

SECONDS = 1
ROUNDS = 9
ROOMS = 32
ENTRIES = 200
SUBSCRIBERS = 6
ROLL = {"input": {"notation": "4d6kh3+2"}}
FEW = {"fields": ["seed", "text", "result.total", "draws.sides", "draws.face"]}
MIA = {
    "type": "BxCharacter",
    "value": {"name": "Mia", "characterClass": "ELF", "maxHp": 10_000, "hp": 10_000},
}

Room = dict[str, str]


class Rig(NamedTuple):
    """A server with default settings, on a Redis."""

    server: Running
    redis: RedisServer
    rooms: dict[str, list[Room]]
    """By path. They last from turn to turn, and so grow to some hundreds of entries, as in an evening."""

    def used(self) -> tuple[float, float]:
        """The processor time of each so far, in seconds."""
        info = self.redis.client.info("cpu")
        return self.server.processor_seconds, info["used_cpu_sys"] + info["used_cpu_user"]

    def each_since(self, before: tuple[float, float], count: float) -> tuple[float, float]:
        """The same for each of `count` requests, in microseconds."""
        server, redis = self.used()
        return (server - before[0]) * 1e6 / count, (redis - before[1]) * 1e6 / count


def alone(path: str, body: requests.Request, rig: Rig) -> tuple[float, float]:
    """A call outside any room, from 32 connections."""
    rig.server.post(path, body)
    before = rig.used()
    return rig.each_since(before, load(rig.server, path, body, '"face"', SECONDS).requests)


def in_rooms(
    path: str, body: Callable[[Room], requests.Request], rig: Rig, expect: str = '"face"'
) -> tuple[float, float]:
    """A call in each of 32 rooms in turn, from as many connections."""
    if not (rooms := rig.rooms.setdefault(path, [])):
        with httpx.Client(base_url=rig.server.url, timeout=60, trust_env=False) as client:
            rooms += [client.post("/v1/rooms").raise_for_status().json() for _ in range(ROOMS)]
            for room in rooms if "Mia" in expect else ():
                url, headers = f"/v1/rooms/{room['id']}/documents/Mia", {"room-token": room["playerToken"]}
                client.put(url, json=MIA, headers=headers).raise_for_status()
    before = rig.used()
    return rig.each_since(before, load(rig.server, path, list(map(body, rooms)), expect, SECONDS).requests)


def followed(subscribe: Callable[..., AsyncIterator[Any]] | None, rig: Rig) -> tuple[float, float]:
    """One roll at a time, as at a table. Each subscriber has a seat, and gets each entry before the next is made."""

    async def play() -> tuple[float, float]:
        async with AsyncExitStack() as stack:
            client = httpx.AsyncClient(base_url=rig.server.url, timeout=60, trust_env=False)
            await stack.enter_async_context(client)
            room = (await client.post("/v1/rooms")).json()
            seats, referee = f"/v1/rooms/{room['id']}/seats", {"room-token": room["refereeToken"]}
            feeds = []
            for number in range(SUBSCRIBERS):
                seat = (await client.post(seats, json={"name": f"P{number}"}, headers=referee)).json()
                feeds += [subscribe(stack, client, room["id"], seat["token"])] if subscribe else []
            for index in range(1, ENTRIES + 2):
                (await client.post("/graphql", json=requests.room_roll(room))).raise_for_status()
                if any([(await anext(feed))["index"] != index for feed in feeds]):
                    raise RuntimeError(f"a subscriber missed entry {index}")
                if index == 1:
                    before = rig.used()
            return rig.each_since(before, ENTRIES)

    return asyncio.run(play())


async def _events(
    stack: AsyncExitStack, client: httpx.AsyncClient, room: str, token: str
) -> AsyncIterator[Any]:
    stream = client.stream("GET", f"/v1/rooms/{room}/events", headers={"room-token": token})
    async for line in (await stack.enter_async_context(stream)).aiter_lines():
        if line.startswith("data: "):
            yield json.loads(line.removeprefix("data: "))


async def _socket(
    stack: AsyncExitStack, client: httpx.AsyncClient, room: str, token: str
) -> AsyncIterator[Any]:
    url = str(client.base_url.copy_with(scheme="ws", path="/graphql"))
    opening = connect(url, subprotocols=[Subprotocol("graphql-transport-ws")], proxy=None)
    socket = await stack.enter_async_context(opening)
    await socket.send('{"type": "connection_init"}')
    await socket.recv()
    query = "subscription($r:ID!,$t:String!){roomEntries(id:$r,token:$t){index seat text result draws{sides face}}}"
    payload = {"query": query, "variables": {"r": room, "t": token}}
    await socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": payload}))
    async for message in socket:
        yield json.loads(message)["payload"]["data"]["roomEntries"]


def _rest(body: requests.Request, room: Room) -> requests.Request:
    return body | {"room": {"id": room["id"], "token": room["playerToken"], "salt": SEED}}


_BLOW = partial(_rest, {"input": {"character": {"ref": "Mia"}, "damage": "1d2"}})
PATHS: dict[str, tuple[str, Callable[[Rig], tuple[float, float]]]] = {
    "roll": ("a GraphQL roll", partial(alone, "/graphql", requests.roll())),
    "rest": ("over REST, every field", partial(alone, "/v1/roll", ROLL | {"seed": SEED})),
    "few": ("over REST, the same few `fields`", partial(alone, "/v1/roll", ROLL | {"seed": SEED} | FEW)),
    "hundred": ("100 GraphQL rolls in one request", partial(alone, "/graphql", requests.rolls(100))),
    "room": ("in a room, over GraphQL", partial(in_rooms, "/graphql", requests.room_roll)),
    "room-rest": ("in a room, over REST", partial(in_rooms, "/v1/roll", partial(_rest, ROLL))),
    "sheet": (
        "a blow to a kept sheet, over REST",
        partial(in_rooms, "/v1/bx/damage", _BLOW, expect='"changed":["Mia"]'),
    ),
    "unfollowed": ("one entry at a time, no subscriber", partial(followed, None)),
    "events": ("with six on server-sent events", partial(followed, _events)),
    "sockets": ("with six on WebSockets", partial(followed, _socket)),
}
FOLLOWED = ("unfollowed", "events", "sockets")
"""These are compared with the first of them, and not with a plain roll."""


def paths(names: Sequence[str], beside: Path | None = None, rounds: int = ROUNDS) -> None:
    """Print a row for each path, and one for the same in the checkout `beside`, if that can serve it."""
    base = FOLLOWED[0] if names[0] in FOLLOWED else "roll"
    costs: dict[tuple[str, str], list[tuple[float, float]]] = defaultdict(list)
    with ExitStack() as stack:
        rigs = {}
        for label, checkout in {"": ROOT, **({", beside": beside} if beside else {})}.items():
            redis = stack.enter_context(RedisServer("maxmemory 2gb"))
            server = serving("arbitre", ARBITRE_REDIS_URL=redis.url, PYTHONPATH=str(checkout / "service"))
            rigs[label] = Rig(stack.enter_context(server), redis, {})
        turns = [(name, label) for name in dict.fromkeys([base, *names]) for label in rigs]
        for _ in range(rounds + 1):
            for name, label in list(turns):
                try:
                    costs[name, label].append(PATHS[name][1](rigs[label]))
                except (RuntimeError, httpx.HTTPStatusError):
                    if not label or costs[name, label]:
                        raise
                    turns.remove((name, label))
    heading = "speed against the GraphQL roll" if base == "roll" else "CPU against no subscriber"
    print(f"\n| path | CPU, µs | {heading} (range) | Redis's CPU, µs |\n|---|--:|--:|--:|")
    for name, label in turns:
        server_costs, redis_costs = zip(*costs[name, label][1:], strict=True)
        pairs = zip(costs[base, ""][1:], server_costs, strict=True)
        ratios = [first / cost if base == "roll" else cost / first for (first, _), cost in pairs]
        speed = f"{median(ratios):.3f} ({min(ratios):.3f} to {max(ratios):.3f})"
        print(
            f"| {PATHS[name][0]}{label} | {median(server_costs):,.0f} | {speed} | {median(redis_costs):,.0f} |"
        )


def add_beside(parser: argparse.ArgumentParser) -> None:
    """The option that `make bench` has too."""
    parser.add_argument(
        "--beside", type=lambda text: Path(text).resolve(), help="another checkout, to compare"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", help=", ".join(PATHS))
    parser.add_argument("--rounds", type=int, default=ROUNDS, help="after one to warm up")
    add_beside(parser)
    given = parser.parse_args()
    if given.rounds < 1 or not set(given.paths) <= PATHS.keys():
        parser.error(f"--rounds must be at least 1, and each path one of {', '.join(PATHS)}")
    os.sched_setaffinity(0, {CLIENT_CORE})
    names = given.paths or list(PATHS)
    for group in ([name for name in names if (name in FOLLOWED) is apart] for apart in (False, True)):
        if group:
            paths(group, given.beside, given.rounds)
