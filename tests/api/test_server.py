"""The real `arbitre serve`, in a process of its own."""

import json
import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from arbitre.api.settings import BadSetting, Settings
from arbitre.cli import main
from tests.programs import HOST, RedisServer, wait_until
from tests.servers import Server


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("ARBITRE_RATE_LIMIT", "ten", "whole number"),
        ("ARBITRE_RATE_LIMIT", "0", "whole number"),
        ("ARBITRE_MAX_DICE", "1e4", "whole number"),
        ("ARBITRE_MAX_NOTATION_DEPTH", "900", "at most"),
        ("ARBITRE_API_KEYS", " , ", "at least one"),
        ("ARBITRE_API_KEYS", "hunter2 b", "without spaces"),
        ("ARBITRE_API_KEY", "hunter2", "Did you mean ARBITRE_API_KEYS?"),
        ("ARBITRE_CORS_ORIGINS", "example.org/", "origin"),
        ("ARBITRE_TRUSTED_PROXIES", "10.0.0.0/33", "network"),
        ("ARBITRE_REDIS_URL", "http://:hunter2@host", "redis://"),
        ("ARBITRE_ACCESS_LOG", "maybe", "true or false"),
    ],
)
def test_a_bad_setting_names_itself_and_no_secret(name, value, cause):
    with pytest.raises(BadSetting, match=f"^{name}: .*{re.escape(cause)}") as refusal:
        Settings.from_environment({name: value})
    assert "hunter2" not in str(refusal.value)


def test_the_variables_that_kubernetes_adds_are_not_settings():
    links = {
        "ARBITRE_PORT": "tcp://x:80",
        "ARBITRE_SERVICE_HOST": "x",
        "ARBITRE_REDIS_PORT_6379_TCP_ADDR": "x",
    }
    assert Settings.from_environment(links) == Settings()


def test_several_workers_without_redis_do_not_start(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--workers", "2"])
    assert "ARBITRE_REDIS_URL" in capsys.readouterr().err


def test_sigterm_finishes_a_running_request_and_closes_websockets_and_logs_hold_no_secret():
    body = b'{"input": {"notation": "1d20"}, "seed": "rustik"}'
    with Server(API_KEYS="hunter2", ACCESS_LOG="true", LOG_LEVEL="debug") as server:
        server.http.get("/v1/rooms/hunter2?ticket=hunter2", headers={"x-request-id": "mine"})
        with (
            connect(
                f"ws://{HOST}:{server.port}/graphql", subprotocols=["graphql-transport-ws"], proxy=None
            ) as websocket,
            socket.create_connection((HOST, server.port)) as slow,
        ):
            slow.sendall(b"POST /v1/roll HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer hunter2\r\n")
            slow.sendall(b"Content-Length: %d\r\n\r\n%s" % (len(body), body[:5]))
            websocket.send('{"type": "connection_init", "payload": {"authorization": "Bearer hunter2"}}')
            assert json.loads(websocket.recv(decode=None))["type"] == "connection_ack"
            server.process.terminate()
            with pytest.raises(ConnectionClosed) as closed:
                websocket.recv()
            slow.sendall(body[5:])
            assert b'"total":12' in slow.makefile("rb").read()
        assert closed.value.rcvd.code == 1012
        server.process.wait(30)
        lines = [json.loads(line) for line in server.log.splitlines()]
    assert "rooms live in this process" in lines[0]["message"]
    assert [line["route"] for line in lines if line.get("requestId") == "mine"] == ["rooms"]
    assert "hunter2" not in str(lines)
    assert {line["level"] for line in lines} == {"INFO"}


def test_metrics_add_up_over_workers_and_take_no_label_from_a_caller():
    with RedisServer() as redis, Server("--workers", "2", REDIS_URL=redis.url) as server:
        workers, sent = set(), 0

        def both_have_answered():
            nonlocal sent
            sent += 1
            reply = httpx.get(f"{server.url}/v1/roll?notation=1d6", trust_env=False)
            workers.add(reply.headers["x-request-id"].partition("-")[0])
            return len(workers) == 2

        wait_until(both_have_answered, "both workers have answered", seconds=120)
        server.http.get("/made-up")
        metrics = server.http.get("/metrics").text
        assert f'arbitre_operations_total{{operation="roll",outcome="OK"}} {sent}.0' in metrics
        assert f'arbitre_requests_total{{route="rest",status="200"}} {sent}.0' in metrics
        assert "made-up" not in metrics
        redis.kill()
        wait_until(
            lambda: "arbitre_redis_up 0.0" in server.http.get("/metrics").text, "Redis is seen to be away"
        )
        assert server.http.get("/readyz").is_success


def test_traces_reach_a_collector_without_query_strings():
    received = []

    class Collector(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(self.rfile.read(int(self.headers["content-length"])))
            self.send_response(200)
            self.end_headers()

    with HTTPServer((HOST, 0), Collector) as collector:
        threading.Thread(target=collector.serve_forever, daemon=True).start()
        otel = {
            "OTEL_EXPORTER_OTLP_ENDPOINT": f"http://{HOST}:{collector.server_port}",
            "OTEL_BSP_SCHEDULE_DELAY": "50",
        }
        with Server(OTEL="true", environment=otel) as server:
            server.http.get("/v1/roll?notation=1d6&seed=hunter2")
            wait_until(lambda: received, "a span arrives")
        collector.shutdown()
    assert b"GET /v1/roll" in received[0]
    assert b"hunter2" not in received[0]


def test_headers_that_do_not_end_are_refused_and_bodies_and_earlier_requests_do_not_count():
    with Server() as server:
        body = b'{"input": {"notation": "1"}' + b" " * 250_000 + b"}"
        for _ in range(3):
            assert server.http.post("/v1/roll", content=body, headers={"x-long": "a" * 60_000}).is_success
        with socket.create_connection((HOST, server.port), 30) as connection:
            connection.sendall(b"GET /healthz HTTP/1.1\r\nX-Long: ".ljust(128 * 1024 + 1, b"a"))
            assert connection.recv(100).startswith(b"HTTP/1.1 400")
