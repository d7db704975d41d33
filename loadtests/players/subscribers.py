"""Following a room live, and picking up from the last entry after a break."""

import json
from collections.abc import Callable, Iterator

from websockets.exceptions import ConnectionClosed, InvalidMessage
from websockets.sync.client import connect
from websockets.typing import Subprotocol

from loadtests.players.caller import BROKEN, TIMEOUT, Caller
from loadtests.players.checks import WrongAnswer, expect
from loadtests.players.questions import Json

Feed = Callable[[Caller, Json, int], Iterator[Json]]

_BREAKS = (*BROKEN, ConnectionError, ConnectionClosed, InvalidMessage)
_SUBSCRIPTION = """subscription($id: ID!, $token: String!, $after: Int!) {
    roomEntries(id: $id, token: $token, after: $after) { index result } }"""


def over_websocket(caller: Caller, seat: Json, after: int) -> Iterator[Json]:
    url = caller.replica().replace("http", "ws", 1) + "/graphql"
    protocol = Subprotocol("graphql-transport-ws")
    with connect(url, subprotocols=[protocol], proxy=None, open_timeout=TIMEOUT) as socket:
        socket.send(json.dumps({"type": "connection_init", "payload": caller.credentials}))
        expect("the first message", json.loads(socket.recv(TIMEOUT))["type"], "connection_ack")
        payload = {"query": _SUBSCRIPTION, "variables": seat | {"after": after}}
        socket.send(json.dumps({"type": "subscribe", "id": "1", "payload": payload}))
        while (message := json.loads(socket.recv(TIMEOUT)))["type"] != "complete":
            if message["type"] != "next" or "errors" in message["payload"]:
                raise WrongAnswer(message)
            yield message["payload"]["data"]["roomEntries"]


def over_events(caller: Caller, seat: Json, after: int) -> Iterator[Json]:
    url = f"{caller.replica()}/v1/rooms/{seat['id']}/events?after={after}"
    headers = caller.credentials | {"room-token": seat["token"]}
    with caller.pool.request("GET", url, headers=headers, preload_content=False) as reply:
        expect("the stream's status", reply.status, 200)
        kind = b"message"
        for line in reply:
            field, _, value = line.strip().partition(b": ")
            if field == b"event":
                kind = value
            elif field == b"data" and kind == b"closed":
                return
            elif field == b"data":
                expect(f"the event that carries {value[:200]!r}", kind, b"message")
                yield json.loads(value)
    raise ConnectionError("The stream ended before the room closed.")


FEEDS: dict[str, Feed] = {"WebSocket": over_websocket, "events": over_events}


def follow(name: str, caller: Caller, seat: Json) -> list[Json]:
    """Every entry that a subscriber is sent, until the room closes."""
    seen: list[Json] = []
    while True:
        try:
            for entry in FEEDS[name](caller, seat, seen[-1]["index"] if seen else 0):
                seen.append(entry)
            return seen
        except _BREAKS as error:
            caller.lost_connection(name, error)
