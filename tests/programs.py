"""The real programs that tests run, on loopback: `with RedisServer() as redis: ... redis.url`."""

import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import cache
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

ROOT = Path(__file__).parent.parent
HOST = "127.0.0.1"

_ports_given = set()


@cache
def program(name: str) -> str:
    """The path of a program, installed by scripts/tool if need be."""
    found = subprocess.run([sys.executable, ROOT / "scripts/tool", name], capture_output=True, text=True)
    if found.returncode:
        raise RuntimeError(found.stderr)
    return found.stdout.strip()


def free_port() -> int:
    """A loopback port that nothing listens on, and that this process has not been given before."""
    while True:
        with socket.create_server((HOST, 0)) as probe:
            port = probe.getsockname()[1]
        if port not in _ports_given:
            _ports_given.add(port)
            return port


def wait_until(condition, what, *, ignoring=(), seconds=60):
    """Poll until `condition()` is true, and return its value. The deadline only stops a hung test."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(*ignoring):
            if answer := condition():
                return answer
        time.sleep(0.03)
    raise TimeoutError(f"Gave up waiting until {what}.")


class RedisServer:
    """A redis-server of the test's own. `settings` are lines of redis.conf, such as "appendonly yes"."""

    def __init__(self, *settings, sentinel=False):
        self.port = free_port()
        self.url = f"redis://{HOST}:{self.port}"
        self.client = redis.Redis(
            HOST, self.port, decode_responses=True, socket_timeout=10, protocol=2, retry=Retry(NoBackoff(), 0)
        )
        self._directory = tempfile.TemporaryDirectory(prefix="arbitre-redis-")
        self._folder = Path(self._directory.name)
        common = [f"bind {HOST}", f"port {self.port}", f'dir "{self._folder}"', "logfile redis.log"]
        storage = [] if sentinel else ['save ""', "repl-diskless-sync-delay 0"]
        (self._folder / "redis.conf").write_text("\n".join([*common, *storage, *settings, ""]))
        self._command = [program("redis-server"), self._folder / "redis.conf", *["--sentinel"] * sentinel]

    def start(self):
        """Start it, or start it again on the same port and files."""
        self._process = subprocess.Popen(self._command, stdin=subprocess.DEVNULL)
        wait_until(self._answers, "Redis answers", ignoring=[redis.ConnectionError])

    def _answers(self):
        if self._process.poll() is not None:
            log = self._folder / "redis.log"
            raise RuntimeError(f"Redis stopped. {log.read_text() if log.exists() else ''}")
        return self.client.ping()

    def kill(self):
        """Stop it as a crash would."""
        self._process.kill()
        self._process.wait()

    @contextmanager
    def frozen(self):
        """Make it hang: connections are accepted, and nothing is answered."""
        self._process.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self._process.send_signal(signal.SIGCONT)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.client.close()
        self.kill()
        self._directory.cleanup()


@contextmanager
def redis_with_replica():
    """A primary and a replica that has caught up with it."""
    with RedisServer() as primary, RedisServer(f"replicaof {HOST} {primary.port}") as replica:
        wait_until(lambda: primary.client.set("ready", 1) and primary.client.wait(1, 100), "replication runs")
        yield primary, replica


@contextmanager
def redis_sentinel():
    """A primary, its replica and one Sentinel. Yields the URL, the primary and the replica."""
    with redis_with_replica() as (primary, replica):
        watch = (
            f"sentinel monitor arbitre {HOST} {primary.port} 1",
            "sentinel down-after-milliseconds arbitre 1500",
            "sentinel failover-timeout arbitre 3000",
        )
        with RedisServer(*watch, sentinel=True) as sentinel:

            def knows_the_replica():
                replicas = sentinel.client.sentinel_slaves("arbitre")
                return any(each.get("master-link-status") == "ok" for each in replicas)

            wait_until(knows_the_replica, "Sentinel knows the replica")
            yield f"redis+sentinel://{HOST}:{sentinel.port}/arbitre", primary, replica


@contextmanager
def redis_cluster():
    """Three primaries that share the slots. Yields the URL and the nodes."""
    with ExitStack() as running:
        buses = [free_port() for _ in range(3)]
        nodes = [
            running.enter_context(RedisServer("cluster-enabled yes", f"cluster-port {b}")) for b in buses
        ]
        for node, slots in zip(nodes, [(0, 5460), (5461, 10922), (10923, 16383)], strict=True):
            node.client.execute_command("CLUSTER", "ADDSLOTSRANGE", *slots)
        for node in nodes[1:]:
            node.client.execute_command("CLUSTER", "MEET", HOST, nodes[0].port, buses[0])
        wait_until(
            lambda: all(node.client.cluster("INFO")["cluster_state"] == "ok" for node in nodes),
            "the cluster forms",
        )
        yield "redis+cluster://" + ",".join(f"{HOST}:{node.port}" for node in nodes), nodes
