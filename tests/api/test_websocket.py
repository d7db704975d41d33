"""A WebSocket answers a faulty request as HTTP does, and stays open."""

import pytest
from starlette.websockets import WebSocketDisconnect

from tests.api.rooms.table import SUBSCRIPTION, OverRest


@pytest.fixture
def socket(client):
    with client.websocket_connect("/graphql", ["graphql-transport-ws"]) as opened:
        # The protocol allows a null payload.
        opened.send_json({"type": "connection_init", "payload": None})
        assert opened.receive_json()["type"] == "connection_ack"
        yield opened


def ask(socket, **request):
    socket.send_json({"type": "subscribe", "id": "asked", "payload": request})
    return socket.receive_json()["payload"]


@pytest.mark.parametrize(
    "faulty",
    [
        {"query": "{"},
        {"query": "{nope}"},
        {"query": "{__typename}", "operationName": "x" * 200},
        {"query": "mutation A {openRoom {id}} query B {__typename}"},
    ],
)
def test_a_faulty_request_gets_the_errors_of_http_and_leaves_the_connection_open(client, socket, faulty):
    errors = ask(socket, **faulty)
    assert errors[0]["extensions"]["code"] == "BAD_INPUT"
    over_http = client.post("/graphql", json=faulty).json()["errors"]
    assert [(each["message"], each.get("locations")) for each in errors] == [
        (each["message"], each.get("locations")) for each in over_http
    ]
    assert ask(socket, query="{__typename}") == {"data": {"__typename": "Query"}}


def test_introspection_is_refused_and_a_seed_that_names_it_is_not(socket):
    for query in ("{__schema {description}}", '{... {__type(name: "Query") {name}}}'):
        assert "over HTTP" in ask(socket, query=query)[0]["message"]
    answer = ask(socket, query='{roll(input: {notation: "1"}, seed: "__schema") {seed}}')
    assert answer == {"data": {"roll": {"seed": "__schema"}}}


def test_a_reason_for_closing_fits_in_a_close_frame(socket):
    socket.send_json({"type": "é" * 200})
    with pytest.raises(WebSocketDisconnect) as closed:
        socket.receive_json()
    assert closed.value.code == 4400
    assert 0 < len(closed.value.reason.encode()) <= 123


def test_the_twenty_first_operation_is_past_a_limit(client, socket):
    waiting = {"query": SUBSCRIPTION, "variables": OverRest(client).call(after=0)}
    for id in range(20):
        socket.send_json({"type": "subscribe", "id": str(id), "payload": waiting})
    assert ask(socket, **waiting)[0]["extensions"] == {
        "code": "LIMIT",
        "limit": "socketOperations",
        "maximum": 20,
    }
