"""Prometheus metrics. Every label comes from the registry or a fixed list, never from a caller."""

import asyncio
import os
from bisect import bisect_left, bisect_right
from collections import defaultdict
from functools import cache
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector


class _Durations(Histogram):
    def observe_all(self, durations: list[float]) -> None:
        """`observe` for each, but taking each of the client's locks once."""
        self._sum.inc(sum(durations))
        durations.sort()
        counted = 0
        while counted < len(durations):
            bucket = bisect_left(self._upper_bounds, durations[counted])
            within = bisect_right(durations, self._upper_bounds[bucket])
            self._buckets[bucket].inc(within - counted)
            counted = within


_REGISTRY = CollectorRegistry()
ProcessCollector(registry=_REGISTRY)

_REQUESTS = Counter("arbitre_requests", "HTTP requests.", ["route", "status"], registry=_REGISTRY)
_SECONDS = _Durations(
    "arbitre_request_seconds",
    "Time to the start of the reply.",
    ["route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10),
    registry=_REGISTRY,
)
_OPERATIONS = Counter(
    "arbitre_operations", "Calls resolved, by OK or error code.", ["operation", "outcome"], registry=_REGISTRY
)
ERRORS = Counter("arbitre_errors", "Errors returned, GraphQL's included.", ["code"], registry=_REGISTRY)
ODDS = Counter("arbitre_odds", "Odds answered, by where they came from.", ["source"], registry=_REGISTRY)
ODDS_QUEUE = Gauge(
    "arbitre_odds_queue", "Heavy odds waiting or running.", registry=_REGISTRY, multiprocess_mode="livesum"
)
SUBSCRIBERS = Gauge(
    "arbitre_subscribers", "Open room subscriptions.", registry=_REGISTRY, multiprocess_mode="livesum"
)
REDIS_UP = Gauge(
    "arbitre_redis_up",
    "0 while a configured Redis does not answer, or refuses this server.",
    registry=_REGISTRY,
    multiprocess_mode="livemin",
)
STORE_FAULT = Gauge(
    "arbitre_store_fault",
    "1 while the store of rooms has this fault.",
    ["cause"],
    registry=_REGISTRY,
    multiprocess_mode="livemax",
)


def _of_the_store(name: str, meaning: str) -> Gauge:
    """A figure that every worker reads from the same store."""
    return Gauge(name, meaning, registry=_REGISTRY, multiprocess_mode="livemostrecent")


REDIS_MISSING_REPLICAS = _of_the_store(
    "arbitre_redis_missing_replicas", "Replicas that Redis had, and lacks."
)
ROOMS = _of_the_store("arbitre_rooms", "Rooms, closed ones included.")
ROOMS_LIMIT = _of_the_store("arbitre_rooms_limit", "How many rooms there may be.")
STORE_BYTES = _of_the_store("arbitre_store_bytes", "Memory used by the store of rooms.")
STORE_LIMIT_BYTES = _of_the_store("arbitre_store_limit_bytes", "The size of the store of rooms.")

# A series that starts at 1 has no increase, so an alert would miss the first error.
for _code in ("INTERNAL", "UNAVAILABLE", "RATE_LIMITED"):
    ERRORS.labels(_code)


class _Tally:
    """What one turn of the event loop has seen. The client's locks are then taken once for many requests."""

    def __init__(self) -> None:
        self.requests: defaultdict[tuple[str, int], list[float]] = defaultdict(list)
        self.operations: defaultdict[tuple[str, str], int] = defaultdict(int)
        self.is_due = False

    def publish(self) -> None:
        self.is_due = False
        while self.requests:
            (route, status), durations = self.requests.popitem()
            _labelled(_REQUESTS, route, status).inc(len(durations))
            _labelled(_SECONDS, route).observe_all(durations)
        while self.operations:
            labels, calls = self.operations.popitem()
            _labelled(_OPERATIONS, *labels).inc(calls)

    def publish_soon(self) -> None:
        self.is_due = True
        asyncio.get_running_loop().call_soon(self.publish)


_TALLY = _Tally()


def count_request(route: str, status: int, seconds: float) -> None:
    """Count and time a request."""
    _TALLY.requests[route, status].append(seconds)
    if not _TALLY.is_due:
        _TALLY.publish_soon()


def count_operation(operation: str, outcome: str) -> None:
    """Count a call, by OK or its error's code."""
    _TALLY.operations[operation, outcome] += 1
    if not _TALLY.is_due:
        _TALLY.publish_soon()


@cache
def _labelled(metric: Any, *labels: object) -> Any:
    return metric.labels(*labels)


def exposition() -> bytes:
    """The metrics of this process, or of all workers if there are several."""
    _TALLY.publish()
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_REGISTRY)
    everyone = CollectorRegistry()
    MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
    return generate_latest(everyone)
