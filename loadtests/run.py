"""Run Locust on Redis and replicas of its own, on loopback. Any wrong answer fails the run."""

import argparse
import json
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path
from statistics import median

import psutil

from tests.programs import ROOT, RedisServer, wait_until
from tests.servers import Server

SCENARIOS = ("ChatBot", "Table", "CharacterBuilder")
ALLOWED_GROWTH = 0.02


@dataclass(frozen=True)
class Sample:
    """What the replicas and Redis have used so far."""

    time: float
    requests: int
    server_cpu: float
    redis_cpu: float
    replica_mib: list[float]
    redis_mib: float


def requests_served(replica: Server) -> int:
    counts = re.findall(
        r'^arbitre_requests_total\{route="(?!probe).* (\S+)$', replica.http.get("/metrics").text, re.M
    )
    return sum(int(float(count)) for count in counts)


def sample(replicas: Sequence[Server], redis: RedisServer) -> Sample:
    servers = [psutil.Process(replica.process.pid) for replica in replicas]
    families = [[server, *server.children(recursive=True)] for server in servers]
    info = redis.client.info()
    return Sample(
        time=time.monotonic(),
        requests=sum(map(requests_served, replicas)),
        server_cpu=sum(sum(each.cpu_times()[:2]) for family in families for each in family),
        redis_cpu=info["used_cpu_sys"] + info["used_cpu_user"],
        replica_mib=[sum(each.memory_info().rss for each in family) / 2**20 for family in families],
        redis_mib=info["used_memory"] / 2**20,
    )


def growth(sizes: Sequence[float]) -> float:
    """From the second quarter of a run to the last, by their medians. The first is for caches to fill."""
    quarter = len(sizes) // 4
    return median(sizes[-quarter:]) / median(sizes[quarter : 2 * quarter]) - 1


@contextmanager
def locust(
    urls: Sequence[str], folder: Path, users: int, longest: int, *more: str
) -> Iterator[subprocess.Popen[bytes]]:
    """Locust, until the block ends or for `longest` seconds. It then finishes its audits and writes its report."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "report.html").unlink(missing_ok=True)
    command = [
        sys.executable,
        "-m",
        "locust",
        "--locustfile=loadtests/locustfile.py",
        "--headless",
        "--only-summary",
    ]
    command += [f"--host={','.join(urls)}", f"--users={users}", "--spawn-rate=20", f"--run-time={longest}"]
    command += [
        f"--html={folder}/report.html",
        f"--json-file={folder}/locust",
        "--stop-timeout=120",
        "--loglevel=WARNING",
    ]
    with subprocess.Popen([*command, *more], cwd=ROOT, stdin=subprocess.DEVNULL) as process:
        try:
            yield process
        finally:
            process.send_signal(signal.SIGUSR1)


def restart_in_turn(replicas: Sequence[Server], seconds: int, *, kill: bool) -> None:
    """Harsher than a rollout: a replica is stopped while it still gets its share of the calls."""
    for replica in replicas:
        time.sleep(seconds / 3)
        if kill:
            replica.process.kill()
        replica.stop()
        replica.start()
    time.sleep(seconds / 3)


@contextmanager
def held_to(cores: float, replica: Server) -> Iterator[None]:
    """Stop a replica whenever it has had more than its share of a core, as a container's CPU limit does."""
    process, is_over = psutil.Process(replica.process.pid), threading.Event()

    def hold() -> None:
        began, before = time.monotonic(), sum(process.cpu_times()[:2])
        while not is_over.wait(0.005):
            allowed = cores * (time.monotonic() - began)
            if (excess := sum(process.cpu_times()[:2]) - before - allowed) > 0:
                process.suspend()
                is_over.wait(excess / cores)
                process.resume()

    (holder := threading.Thread(target=hold)).start()
    try:
        yield
    finally:
        is_over.set()
        holder.join()


def watch(replicas: Sequence[Server], redis: RedisServer, seconds: int) -> list[Sample]:
    samples = []
    for _ in range(40):
        time.sleep(seconds / 40)
        samples.append(sample(replicas, redis))
    return samples


def describe(samples: Sequence[Sample], seconds: int) -> None:
    print("second  requests  replicas, MiB  Redis, MiB")
    for tenth, each in enumerate(samples[3::4], 1):
        sizes = " ".join(f"{size:6.1f}" for size in each.replica_mib)
        print(f"{seconds * tenth / 10:6.0f}  {each.requests:8}  {sizes}  {each.redis_mib:10.1f}")
    warm, last = samples[len(samples) // 4], samples[-1]
    if requests := last.requests - warm.requests:
        print(f"Requests a second, once warm: {requests / (last.time - warm.time):.0f}")
        server, redis = last.server_cpu - warm.server_cpu, last.redis_cpu - warm.redis_cpu
        print(
            f"CPU a request, once warm: {1000 * server / requests:.2f} ms, and {1000 * redis / requests:.2f} in Redis"
        )


def tally(folder: Path) -> dict[str, int]:
    rows = json.loads((folder / "locust.json").read_text())
    counts = [(f"{row['method']} {row['name']}", row["num_requests"]) for row in rows]
    patterns = {
        "requests": "(GraphQL|REST) .*",
        "room entries": ".* in a room",
        "rooms opened": ".* open a room",
        "rooms audited": ".* audit a room",
        "retries": "retry request",
        "reconnections": "retry (WebSocket|events)",
    }
    return {
        what: sum(n for line, n in counts if re.fullmatch(pattern, line))
        for what, pattern in patterns.items()
    }


def run(options: argparse.Namespace) -> list[str]:
    """What went wrong."""
    faults, samples = [], []
    arguments = [*options.scenario, *["--expect-restarts"] * options.restart]
    # The long timeout keeps a busy machine from passing for a Redis that is away.
    with RedisServer("appendonly yes", "appendfsync always") as redis, ExitStack() as stack:
        replicas = [
            stack.enter_context(Server(REDIS_URL=f"{redis.url}?timeout=10")) for _ in range(options.replicas)
        ]
        with locust(
            [each.url for each in replicas], options.report, options.users, options.seconds + 600, *arguments
        ) as load:
            wait_until(lambda: load.poll() is not None or requests_served(replicas[0]), "the load starts")
            if load.returncode is not None:
                return ["Locust did not start."]
            if options.restart:
                restart_in_turn(replicas, options.seconds, kill=options.kill)
            else:
                with ExitStack() as limits:
                    for replica in replicas if options.cores else ():
                        limits.enter_context(held_to(options.cores, replica))
                    samples = watch(replicas, redis, options.seconds)
        faults += [
            line for replica in replicas for line in replica.log.splitlines() if '"level":"ERROR"' in line
        ]
    if load.returncode:
        faults.append("Locust met a wrong answer or a failure.")
    if samples:
        describe(samples, options.seconds)
    if options.flat_memory:
        for sizes in zip(*(each.replica_mib for each in samples), strict=True):
            print(f"A replica's memory grew by {growth(sizes):.1%}.")
            if growth(sizes) > ALLOWED_GROWTH:
                faults.append(f"Memory grew by more than {ALLOWED_GROWTH:.0%}.")
    counts = tally(options.report)
    if counts["rooms audited"] != counts["rooms opened"]:
        faults.append("A room was left without its audit.")
    print(", ".join(f"{count:,} {what}" for what, count in counts.items()))
    print(f"The report is {options.report / 'report.html'}")
    return faults


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m loadtests.run", description=__doc__)
    parser.add_argument("--seconds", type=int, default=30, help="of load, restarts aside (30)")
    parser.add_argument("--users", type=int, default=24, help="each makes four calls a second (24)")
    parser.add_argument("--replicas", type=int, default=2, help="of arbitre, on one Redis (2)")
    parser.add_argument("--scenario", choices=SCENARIOS, action="append", default=[], help="all by default")
    parser.add_argument(
        "--report", type=lambda text: Path(text).resolve(), default=ROOT / "build/loadtest", help="a folder"
    )
    aim = parser.add_mutually_exclusive_group()
    aim.add_argument("--restart", action="store_true", help="restart each replica in turn")
    aim.add_argument("--flat-memory", action="store_true", help="fail if a replica's memory grows")
    aim.add_argument("--cores", type=float, help="hold each replica to this share of a core, such as 0.1")
    parser.add_argument("--kill", action="store_true", help="with --restart: SIGKILL, not SIGTERM")
    options = parser.parse_args()
    if min(options.seconds, options.users, options.replicas) < 1:
        parser.error("--seconds, --users and --replicas must be at least 1")
    if options.cores is not None and not 0.01 <= options.cores <= 1:
        parser.error("--cores must be from 0.01 to 1")
    if options.kill and not options.restart:
        parser.error("--kill needs --restart")
    if faults := run(options):
        sys.exit("\n".join(faults))


if __name__ == "__main__":
    main()
