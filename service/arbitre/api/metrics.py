"""Prometheus metrics. Every label comes from the registry or a fixed list, never from a caller."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

_REGISTRY = CollectorRegistry()
ProcessCollector(registry=_REGISTRY)

_REQUESTS = Counter("arbitre_requests", "HTTP requests.", ["route", "status"], registry=_REGISTRY)
_SECONDS = Histogram(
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
    "0 while a configured Redis does not answer.",
    registry=_REGISTRY,
    multiprocess_mode="livemin",
)

# A series that starts at 1 has no increase, so an alert would miss the first error.
for _code in ("INTERNAL", "UNAVAILABLE", "RATE_LIMITED"):
    ERRORS.labels(_code)


@cache
def request_meters(route: str, status: int) -> tuple[Counter, Histogram]:
    """The counter and the timer of one kind of request."""
    return _REQUESTS.labels(route, status), _SECONDS.labels(route)


@cache
def operation_counter(operation: str, outcome: str) -> Counter:
    """The counter of one operation's calls that ended this way."""
    return _OPERATIONS.labels(operation, outcome)


def exposition() -> bytes:
    """The metrics of this process, or of all workers if there are several."""
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_REGISTRY)
    everyone = CollectorRegistry()
    MultiProcessCollector(everyone)  # type: ignore[no-untyped-call]
    return generate_latest(everyone)
