"""Calling the replicas as a client behind a load balancer would, and telling Locust."""

import json
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from typing import Any

import urllib3
from locust.env import Environment

from loadtests.players.checks import WrongAnswer
from loadtests.players.questions import Json, Question

TIMEOUT = 40
BROKEN = (urllib3.exceptions.NewConnectionError, urllib3.exceptions.ProtocolError)
_ATTEMPTS = 50


class Caller:
    """One user's connections. Locust's host is a comma-separated list of replicas."""

    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.random = Random()
        self.pool = urllib3.PoolManager(maxsize=2, retries=False, timeout=TIMEOUT)
        key = os.environ.get("LOCUST_API_KEY")
        self.credentials = {"authorization": f"Bearer {key}"} if key else {}

    def replica(self) -> str:
        return self.random.choice(str(self.environment.host).split(",")).rstrip("/")

    def record(self, kind: str, name: str, seconds: float = 0, failure: Exception | None = None) -> None:
        self.environment.events.request.fire(
            request_type=kind, name=name, response_time=seconds * 1000, response_length=0, exception=failure
        )

    @contextmanager
    def checked(self, kind: str, name: str) -> Iterator[None]:
        """A line of the report, which fails if its block does. Its time includes the check."""
        started, failure = time.perf_counter(), None
        try:
            yield
        except Exception as error:
            failure = error
        self.record(kind, name, time.perf_counter() - started, failure)

    def lost_connection(self, name: str, error: Exception) -> None:
        """Allowed only while replicas are restarted on purpose."""
        is_expected = getattr(self.environment.parsed_options, "expect_restarts", False)
        self.record("retry", name, failure=None if is_expected else error)
        time.sleep(0.05)

    def rest(self, method: str, path: str, body: Json | None = None, token: str | None = None) -> Any:
        """A broken connection is tried again with the same body, and so with the same idempotency key."""
        headers = self.credentials | ({"room-token": token} if token else {})
        for _ in range(_ATTEMPTS):
            try:
                reply = self.pool.request(method, self.replica() + path, json=body, headers=headers)
            except BROKEN as error:
                self.lost_connection("request", error)
                continue
            if reply.status >= 300:
                raise WrongAnswer(f"HTTP {reply.status}: {reply.data[:300]!r}")
            return json.loads(reply.data or "null")
        raise ConnectionError("No replica answers.")

    def graphql(self, query: str, **variables: object) -> Any:
        """The one field of a query. Errors come with a 200, so they are looked for."""
        reply = self.rest("POST", "/graphql", {"query": query, "variables": variables})
        if "errors" in reply:
            raise WrongAnswer(reply["errors"][0]["message"])
        (answer,) = reply["data"].values()
        return answer

    def ask(self, transport: str, question: Question, **envelope: Any) -> Any:
        """Resolve a call, with a `seed` or in a `room`."""
        if transport == "REST":
            return self.rest("POST", question.route, {"input": question.input, **envelope})
        selection = f"text draws {{ sides face }} result {{ {' '.join(question.fields)} }}"
        selection += " receipt { index }" if "room" in envelope else " seed"
        return self.graphql(document(question, selection, *envelope), input=question.input, **envelope)


def document(question: Question, selection: str, *envelope: str) -> str:
    """The GraphQL for a call, with a variable for each argument."""
    name = question.operation
    types = {
        "input": f"{name[0].upper()}{name[1:]}Input!",
        "seed": "String",
        "locale": "Locale",
        "room": "RoomCall!",
    }
    variables = ", ".join(f"${each}: {types[each]}" for each in ("input", *envelope))
    arguments = ", ".join(f"{each}: ${each}" for each in ("input", *envelope))
    return f"{'mutation' if 'room' in envelope else 'query'}({variables}) {{ {name}({arguments}) {{ {selection} }} }}"
