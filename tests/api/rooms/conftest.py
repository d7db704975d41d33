import pytest

from tests.programs import RedisServer, wait_until
from tests.servers import Server


@pytest.fixture(scope="package")
def redis():
    with RedisServer("appendonly yes", "appendfsync always") as running:
        yield running


@pytest.fixture(scope="package")
def two_servers(redis):
    """Two processes of the service on one Redis, logging all that they can."""
    settings = {"REDIS_URL": f"{redis.url}?timeout=3", "LOG_LEVEL": "DEBUG", "ACCESS_LOG": "true"}
    with Server(**settings) as first, Server(**settings, ROOM_SEND_SECONDS=1) as second:
        yield first, second


@pytest.fixture
def replicas(two_servers):
    """The same, once they have recovered from what an earlier test did to Redis."""
    wait_until(lambda: all(each.http.post("/v1/rooms").is_success for each in two_servers), "rooms answer")
    return two_servers
