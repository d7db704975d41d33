"""Our connection speaks HTTP as uvicorn's own does, and keeps to its deadlines and bounds."""

import re
import socket
import subprocess
import threading
from contextlib import ExitStack, contextmanager, suppress
from functools import partial

import psutil
import pytest
import uvicorn
from starlette.responses import PlainTextResponse
from websockets.sync.client import connect

from arbitre.api.app import create_app
from arbitre.api.http import watchdog
from arbitre.api.http.connection import CYCLE, Connection
from arbitre.api.http.watchdog import Watchdog
from arbitre.api.settings import Settings
from tests.programs import HOST, free_port, program, wait_until
from tests.servers import Server

ROLL = "/v1/roll?notation=1d20&seed=rustik"
CALL = '{"input": {"notation": "1d20"}, "seed": "rustik"}'
WEBSOCKET = (
    "Connection: Upgrade",
    "Upgrade: websocket",
    "Sec-WebSocket-Version: 13",
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==",
    "Sec-WebSocket-Protocol: graphql-transport-ws",
)
JAVA = """
import java.net.URI;
import java.net.http.*;

class Post {
  public static void main(String[] given) throws Exception {
    var request = HttpRequest.newBuilder(URI.create(given[0])).POST(HttpRequest.BodyPublishers.ofString(given[1]));
    var client = HttpClient.newHttpClient();
    for (int time = 0; time < 2; time++)
      System.out.println(client.send(request.build(), HttpResponse.BodyHandlers.ofString()).body());
  }
}
"""


@contextmanager
def serving(protocol, app=None):
    port = free_port()
    config = uvicorn.Config(
        app or create_app(Settings()),
        HOST,
        port,
        http=protocol,
        log_config=None,
        loop="asyncio",
    )
    server = uvicorn.Server(config)
    thread = threading.Thread(target=server.run)
    thread.start()
    try:
        wait_until(lambda: server.started, "the server starts")
        yield port
    finally:
        server.should_exit = True
        thread.join()


def request(line, *headers):
    return "\r\n".join([f"{line} HTTP/1.1", "Host: x", "X-Request-Id: same", *headers, "", ""]).encode()


def exchange(port, sent):
    """All that the server says until it closes, without its dates."""
    with socket.create_connection((HOST, port), timeout=60) as connection:
        connection.sendall(sent)
        return re.sub(rb"date: .*\r\n", b"", connection.makefile("rb").read())


def test_pipelined_replies_are_byte_for_byte_those_of_uvicorns_own_connection():
    sent = b"".join(
        [
            request(f"GET {ROLL}"),
            request("HEAD /healthz"),
            request("GET /nowhere"),
            request("OPTIONS /graphql", "Access-Control-Request-Method: POST"),
            request("POST /v1/roll", "Content-Length: 2") + b"{}",
            request("POST /v1/roll"),
            request("POST /v1/roll", f"Content-Length: {len(CALL)}") + CALL.encode(),
            request("POST /healthz", "Content-Length: 2") + b"{}",
            request(f"GET {ROLL}", "Connection: close"),
        ]
    )
    with serving(partial(Connection, Watchdog(100, 60))) as ours, serving("httptools") as theirs:
        replies = exchange(ours, sent)
        assert replies == exchange(theirs, sent)
    assert re.findall(rb"HTTP/1.1 (\d+)", replies) == b"200 200 404 204 422 400 200 405 200".split()


def test_an_application_is_told_what_uvicorns_own_connection_tells_it():
    async def echo(scope, receive, send):
        if scope["type"] == "http":
            told = {name: scope[name] for name in sorted(scope.keys() - {CYCLE, "state", "client", "server"})}
            body, more = b"", True
            while more:
                message = await receive()
                body, more = body + message["body"], message["more_body"]
            await PlainTextResponse(repr((told, scope["client"][0], scope["server"][0], body)))(
                scope, receive, send
            )

    sent = b"".join(
        [
            request("GET /a%20b/%C3%A9?c=%20&d", "X-Twice: 1", "X-Twice: 2 "),
            request("GET http://x/whole?"),
            request("PUT /", "Transfer-Encoding: chunked") + b"2\r\nab\r\n1\r\nc\r\n0\r\n\r\n",
            request("POST /", "Content-Length: 200000", "Expect: 100-continue") + b"x" * 200_000,
            b"GET /old HTTP/1.0\r\nConnection: keep-alive\r\n\r\n",
        ]
    )
    with serving(partial(Connection, Watchdog(100, 60)), echo) as ours, serving("httptools", echo) as theirs:
        replies = exchange(ours, sent)
        assert replies == exchange(theirs, sent)
    assert re.findall(rb"HTTP/1.1 (\d+)", replies) == b"200 200 200 100 200 200".split()
    assert "'path': '/a b/é'" in replies.decode()


def test_a_post_with_no_body_is_refused_at_once():
    with serving(partial(Connection, Watchdog(100, 60))) as port:
        assert exchange(port, request("POST /v1/roll", "Connection: close")).startswith(b"HTTP/1.1 400")


@pytest.mark.parametrize("requests", [1, 3])
def test_an_idle_connection_is_closed(requests, monkeypatch):
    monkeypatch.setattr(watchdog, "IDLE_SECONDS", 0.5)
    with serving(partial(Connection, Watchdog(100, 60))) as port:
        assert exchange(port, request(f"GET {ROLL}") * requests).count(b'"total":12') >= requests


@pytest.fixture(scope="module")
def impatient():
    with Server(TRANSFER_SECONDS=2) as server:
        yield server
        assert '"ERROR"' not in server.log


@pytest.fixture(scope="module")
def patient():
    """Its deadlines never come, so only its bounds can cut a connection."""
    with Server(TRANSFER_SECONDS=1000, CONNECTIONS=1100) as server:
        server.http.get("/openapi.json")
        yield server
        assert '"ERROR"' not in server.log


def opened(server, sent=b"", source=HOST):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 8192)
    connection.settimeout(60)
    connection.bind((source, 0))
    connection.connect((HOST, server.port))
    with suppress(ConnectionError):
        connection.sendall(sent)
    return connection


def still_held(server, connections):
    """Those that the server's process has not let go of."""
    peers = {tuple(each.raddr) for each in psutil.Process(server.process.pid).net_connections()}
    return [each for each in connections if each.getsockname() in peers]


def test_java_and_curl_can_post_while_they_offer_http_2(patient, tmp_path):
    (tmp_path / "Post.java").write_text(JAVA)
    url = patient.url + "/v1/roll"
    curl = [program("curl"), "-s", "--noproxy", "*", "--http2", url, url, "-d", CALL]
    for command in (
        [program("java"), "Post.java", url, CALL],
        curl,
        [*curl, "-H", "Transfer-Encoding: chunked"],
    ):
        said = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=120).stdout
        assert said.count('"result":{"total":12') == 2, said


@pytest.mark.parametrize("padding", [0, 850, 880, 900, 5000])
def test_an_offer_of_http_2_loses_neither_its_body_nor_the_next_request(patient, padding):
    offer = ("Connection: Upgrade", "Upgrade: h2c", f"Content-Length: {len(CALL)}", "X: " + "x" * padding)
    sent = (request("POST /v1/roll", *offer) + CALL.encode()) * 2 + request(
        f"GET {ROLL}", "Connection: close"
    )
    assert exchange(patient.port, sent).count(b'"result":{"total":12') == 3


@pytest.mark.parametrize(
    "sent", [request("CONNECT x:1"), request("GET /healthz", *["X: x"] * 200), b"\0\r\n"]
)
def test_a_tunnel_too_many_headers_or_nonsense_gets_a_400(patient, sent):
    assert exchange(patient.port, sent).startswith(b"HTTP/1.1 400")


def test_a_long_pipeline_is_answered_whole_and_in_order(patient):
    asked = [request(f"GET /v1/roll?notation={number}") for number in range(500)]
    sent = b"".join([request("GET /openapi.json") * 3, *asked, request("GET /healthz", "Connection: close")])
    totals = re.findall(rb'"result":{"total":(\d+)', exchange(patient.port, sent))
    assert list(map(int, totals[-500:])) == list(range(500))


def test_clients_that_stall_are_cut_and_those_that_are_only_quiet_are_not(impatient):
    room = impatient.http.post("/v1/rooms").json()
    events = request(f"GET /v1/rooms/{room['id']}/events", f"Room-Token: {room['playerToken']}")
    stalls = (
        b"",
        b"GET /healthz HTTP/1.1\r\nHo",
        request("POST /v1/roll", "Content-Length: 50") + b"{",
        request("POST /nowhere", "Content-Length: 50") + b"{",
        request("GET /healthz") + b"GET /he",
        request("GET /openapi.json") * 10,
        request("GET /openapi.json", "Connection: close"),
    )
    with ExitStack() as stack:
        url = f"ws://{HOST}:{impatient.port}/graphql"
        websocket = stack.enter_context(connect(url, subprotocols=["graphql-transport-ws"], proxy=None))
        websocket.send('{"type": "connection_init"}')
        quiet = [stack.enter_context(opened(impatient, sent)) for sent in (events, request("GET /healthz"))]
        stalled = [stack.enter_context(opened(impatient, sent)) for sent in stalls]
        impatient.http.get("/openapi.json")
        wait_until(lambda: not still_held(impatient, stalled), "the stalled are cut")
        assert still_held(impatient, quiet) == quiet
        assert websocket.ping().wait(60)


def test_a_byte_now_and_then_does_not_put_off_the_deadline(impatient):
    with opened(impatient, b"GET /healthz HTTP/1.1\r\nX: ") as connection, pytest.raises(ConnectionError):
        wait_until(lambda: not connection.send(b"x"), "it is cut")


def test_a_client_that_reads_slowly_gets_all_of_its_reply(impatient):
    whole, received = impatient.http.get("/openapi.json").content, bytearray()
    with opened(impatient, request("GET /openapi.json")) as connection, connection.makefile("rb") as reader:
        for _ in range(10):
            received += reader.read(len(whole) // 10)
            threading.Event().wait(0.5)
    assert whole[:-1000] in received


@pytest.mark.parametrize(
    ("sent", "count", "most_kept"),
    [
        # Of the 128 MiB, each holds a reply of over 1 MB, or 250 kB of a body or of a message.
        (request("GET /openapi.json") * 10, 1000, 135),
        (request("POST /v1/roll", "Content-Length: 260000") + b" " * 250_000, 700, 540),
        (request("GET /graphql", *WEBSOCKET), 700, 540),
    ],
    ids=["unread replies", "half bodies", "half messages"],
)
def test_connections_share_a_bounded_memory_and_others_are_still_served(patient, sent, count, most_kept):
    with ExitStack() as stack:
        crowd = [stack.enter_context(opened(patient, sent)) for _ in range(count)]
        for each in crowd if b"websocket" in sent else ():
            each.recv(1000)
            each.sendall(b"\x81\x9a\0\0\0\0" + b'{"type":"connection_init"}')
            each.sendall(b"\x81\xff" + (260_000).to_bytes(8) + b" " * 250_000)
        last = stack.enter_context(opened(patient))
        wait_until(lambda: still_held(patient, [last]), "all are accepted")
        wait_until(lambda: len(still_held(patient, crowd)) <= most_kept, "the bound is met", seconds=30)
        assert len(still_held(patient, crowd)) > most_kept / 2
        assert patient.http.get(ROLL).json()["result"]["total"] == 12
        assert psutil.Process(patient.process.pid).memory_info().rss < 400 * 2**20


def test_past_the_most_connections_the_address_with_the_most_loses_its_oldest(patient):
    with ExitStack() as stack:
        other = stack.enter_context(opened(patient))
        crowd = [stack.enter_context(opened(patient, source="127.0.0.2")) for _ in range(1200)]
        wait_until(lambda: still_held(patient, crowd[-1:]), "all are accepted")
        wait_until(lambda: len(still_held(patient, crowd)) < 1100, "the bound is met")
        assert still_held(patient, [other, crowd[0], crowd[-1]]) == [other, crowd[-1]]
