import pytest

from tests.servers import in_process


@pytest.fixture(scope="session")
def client():
    with in_process() as running:
        yield running


@pytest.fixture(scope="session")
def plain_client():
    """A service in which Strawberry runs every query."""
    with in_process(fast=False) as running:
        yield running
