"""Measure, and print ratios."""

import argparse
import os
import subprocess
import sys
import threading
import time
from contextlib import ExitStack
from itertools import count
from statistics import median

import httpx

import arbitre
from loadtests.bench import requests
from loadtests.bench.crowding import LOADS, crowding
from loadtests.bench.fights import fights
from loadtests.bench.paths import FOLLOWED, add_beside, paths
from loadtests.bench.rig import CLIENT_CORE, Running, install_peers, load, serving
from loadtests.bench.starting import starting
from tests.programs import RedisServer

SECONDS = 3
ROUNDS = 5
CLOSE, CLOSE_ROUNDS = ["roll", "rest", "few", "room", "room-rest", "sheet"], 31
"""These paths and those with subscribers are close to their targets, which takes more turns to see."""
FACE = '"face"'
PEERS = {"mercurius": "Node: Mercurius with JIT", "stock": "stock Strawberry", "floor": "bare Starlette"}
ROOMY = {"ARBITRE_ROOM_ENTRIES": "1000000", "ARBITRE_ROOM_BYTES": "2000000000"}


def beside_peers() -> float:
    """One roll on each server in turn, so that a noisy moment falls on all alike. Gives arbitre's rate."""
    with ExitStack() as stack:
        servers = {name: stack.enter_context(serving(name)) for name in ("arbitre", *PEERS)}
        _check_roll(servers["arbitre"])
        rounds = [
            {
                name: load(server, "/graphql", requests.roll(), FACE, SECONDS)
                for name, server in servers.items()
            }
            for _ in range(ROUNDS + 1)
        ][1:]
        _heading("one roll", "requests/s", "arbitre's ratio (range)", "p99 ms", "memory MiB", "start-up s")
        for name, server in servers.items():
            ratios = [each["arbitre"].rate / each[name].rate for each in rounds]
            _row(
                PEERS.get(name, name),
                f"{median(each[name].rate for each in rounds):,.0f}",
                f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})",
                f"{median(each[name].p99_ms for each in rounds):.1f}",
                f"{server.megabytes:.0f}",
                f"{server.seconds_to_start:.1f}",
            )
    return median(each["arbitre"].rate for each in rounds)


def other_requests(server: Running, roll_rate: float) -> None:
    """Heavier requests, against the plain roll."""
    _heading("request", "requests/s", "against one roll")
    for name, body in (
        ("a psionic attack", requests.call("eldritchPsionicAttack")),
        ("a full sheet in and out", requests.call("bxLevelUp")),
        ("100 rolls in one request", requests.rolls(100)),
    ):
        server.post("/graphql", body)  # Otherwise 32 connections would each validate the new query.
        rate = load(server, "/graphql", body, '"text"', SECONDS).rate
        _row(name, f"{rate:,.0f}", f"{rate / roll_rate:.3f}")


def growth(server: Running, with_redis: Running) -> None:
    """Ten times the work must cost at most about ten times as much."""
    _heading("ten times the", "from", "to", "cost")
    for name, request, small in (
        ("dice", lambda size: requests.roll(f"{size}d6kh3"), 1_000),
        ("operations", requests.rolls, 10),
        ("targets of a spell", requests.spell, 10),
    ):
        few, many = (
            load(server, "/graphql", request(size), FACE, SECONDS, 2).rate for size in (small, 10 * small)
        )
        _row(name, f"{small:,}", f"{10 * small:,}", f"×{few / many:.1f}")
    (short_call, short_export), (long_call, long_export) = (
        _room_costs(with_redis, size) for size in (500, 5_000)
    )
    _row("entries in a room: one more call", "500", "5,000", f"×{long_call / short_call:.1f}")
    _row("entries in a room: the export", "500", "5,000", f"×{long_export / short_export:.1f}")


def under_heavy_odds(server: Running) -> None:
    """Plain rolls, alone and while a worker on the same core samples odds without a pause."""
    done = threading.Event()
    numbers = count()

    def ask_for_odds() -> None:
        while not done.is_set():
            input = {"notation": f"(1d100000*1d100000)>={next(numbers) + 1}000000"}
            server.post("/v1/roll/odds", {"input": input, "odds": ["total"]})

    alone = load(server, "/graphql", requests.roll(), FACE, 2 * SECONDS)
    asker = threading.Thread(target=ask_for_odds)
    asker.start()
    time.sleep(2)
    busy = load(server, "/graphql", requests.roll(), FACE, 2 * SECONDS)
    done.set()
    asker.join()
    _heading("plain rolls", "requests/s", "p99 ms", "p99 ratio")
    for name, each in (("alone", alone), ("during heavy odds", busy)):
        _row(name, f"{each.rate:,.0f}", f"{each.p99_ms:.1f}", f"{each.p99_ms / alone.p99_ms:.2f}")
    print(f"\nMemory with every request above and an odds worker: {server.megabytes:.0f} MiB")


def command_line() -> None:
    """How long a user waits for `arbitre roll`."""

    def seconds(*arguments: str) -> float:
        started = time.perf_counter()
        subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
        return time.perf_counter() - started

    print(
        f"`arbitre roll 4d6kh3`: {median(seconds('-m', 'arbitre', 'roll', '4d6kh3') for _ in range(5)):.2f} s"
    )


def _check_roll(server: Running) -> None:
    answer = server.post("/graphql", requests.roll(seed="check"))["data"]["roll"]
    faces = [draw["face"] for draw in answer["draws"]]
    expected = [draw.face for draw in arbitre.roll({"notation": "4d6"}, seed="check").draws]
    if faces != expected or answer["result"]["total"] != sum(faces) - min(faces) + 2:
        raise RuntimeError(f"a wrong roll: {answer}")


def _room_costs(server: Running, entries: int) -> tuple[float, float]:
    room = server.post("/v1/rooms", {})
    headers = {"room-token": room["refereeToken"]}
    with httpx.Client(base_url=server.url, headers=headers, timeout=60, trust_env=False) as client:

        def seconds(method: str, path: str, body: object = None) -> float:
            return client.request(method, path, json=body).raise_for_status().elapsed.total_seconds()

        calls = [seconds("POST", "/graphql", requests.room_roll(room)) for _ in range(entries)]
        seconds("POST", f"/v1/rooms/{room['id']}/close")
        return median(calls[-200:]), median(
            seconds("GET", f"/v1/rooms/{room['id']}/export") for _ in range(5)
        )


def _heading(*cells: str) -> None:
    print()
    _row(*cells)
    print("|---" * len(cells) + "|")


def _row(*cells: str) -> None:
    print("| " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    add_beside(parser)
    beside = parser.parse_args().beside
    install_peers()
    os.sched_setaffinity(0, {CLIENT_CORE})
    rate = beside_peers()
    paths(CLOSE, beside, CLOSE_ROUNDS)
    paths(FOLLOWED, beside, CLOSE_ROUNDS)
    paths(["hundred"], beside)
    with (
        RedisServer() as redis,
        serving("arbitre") as plain,
        serving("arbitre", ARBITRE_REDIS_URL=redis.url, **ROOMY) as shared,
    ):
        other_requests(plain, rate)
        growth(plain, shared)
        under_heavy_odds(plain)
    crowding(list(LOADS))
    starting()
    fights()
    command_line()
