"""What an operator sees and does: shares by caller, the metrics, the log at start-up, and `arbitre rooms`."""

import json
import re

import pytest

from arbitre.cli import main
from tests.api.rooms.table import OverGraphQL, OverRest, Refused
from tests.programs import RedisServer, redis_with_replica, wait_until
from tests.servers import Server, in_process

TEN_ROOMS = {"query": "mutation {" + " ".join(f"a{n}: openRoom {{ id }}" for n in range(10)) + "}"}


@pytest.fixture
def own_redis():
    with RedisServer("maxmemory 50mb") as running:
        yield running


def gauge(client, name):
    return float(re.search(rf"^{re.escape(name)} (\S+)$", client.get("/metrics").text, re.MULTILINE)[1])


@pytest.fixture
def rooms_command(monkeypatch, capsys):
    def run(url, *arguments):
        monkeypatch.setenv("ARBITRE_REDIS_URL", f"{url}?timeout=20")
        status = main(["rooms", *arguments])
        printed = capsys.readouterr()
        return [line.split() for line in printed.out.splitlines()] if status == 0 else printed.err

    return run


@pytest.mark.parametrize("has_redis", [False, True])
def test_a_key_that_opens_rooms_by_the_dozen_leaves_half_to_the_others(own_redis, has_redis):
    store = {"REDIS_URL": f"{own_redis.url}?timeout=20"} if has_redis else {}
    # A process of its own, since all the apps of one process set the same gauges.
    with Server(API_KEYS="greedy,modest", ROOM_COUNT=40, **store) as server:
        client = server.http
        client.headers["Authorization"] = "Bearer greedy"
        replies = [client.post("/graphql", json=TEN_ROOMS).json() for _ in range(4)]
        assert [len(reply.get("errors", ())) for reply in replies] == [0, 0, 10, 10]
        with pytest.raises(Refused) as refusal:
            OverRest(client)
        assert (refusal.value.details["limit"], refusal.value.details["maximum"]) == ("roomShare", 2)
        client.headers["Authorization"] = "Bearer modest"
        assert OverRest(client).roll()
        wait_until(lambda: gauge(client, "arbitre_rooms") == 21, "the gauge follows")
        assert gauge(client, "arbitre_rooms_limit") == 40
        if has_redis:
            assert gauge(client, "arbitre_store_limit_bytes") == 50 * 2**20
    holdings = own_redis.client.hgetall("arbitre:{arbitre:rooms}:holdings")
    assert bool(holdings) == has_redis
    assert "greedy" not in str(holdings)


def test_the_command_lists_rooms_and_callers_and_removes_only_what_it_is_told_to(own_redis, rooms_command):
    url = own_redis.url
    with (
        in_process(REDIS_URL=f"{url}?timeout=20", client=("192.0.2.1", 1)) as first,
        in_process(REDIS_URL=f"{url}?timeout=20", client=("192.0.2.2", 1)) as second,
    ):
        played, empty, others = OverRest(first), OverRest(first), OverGraphQL(second)
        played.roll("100d6")
        played.close(played.referee)
        _, largest, *rest = rooms_command(url)
        assert (largest[0], largest[2:4], len(rest)) == (played.id, ["closed", "1"], 2)
        assert [line[:2] for line in rooms_command(url, "callers")][1] == [largest[1], "2"]

        assert "no room" in rooms_command(url, "remove", others.id, "0" * 24)
        assert rooms_command(url, "remove", "--caller", largest[1], "--unplayed") == [[empty.id]]
        assert rooms_command(url, "remove", others.id) == [[others.id]]
        assert [line[0] for line in rooms_command(url, "list")[1:]] == [played.id]
        with pytest.raises(Refused, match="NOT_FOUND"):
            others.roll()


def test_the_command_works_on_the_folder_of_a_running_server(tmp_path, capsys):
    with in_process(DATA=tmp_path) as client:
        played, empty = OverRest(client), OverRest(client)
        played.roll()
        assert main(["rooms", "remove", "--unplayed", "--data", str(tmp_path)]) == 0
        assert main(["rooms", "--data", str(tmp_path), "list"]) == 0
        removed, _, listed = (line.split() for line in capsys.readouterr().out.splitlines())
        assert (removed, listed[0], listed[2:4]) == ([empty.id], played.id, ["open", "1"])
        with pytest.raises(Refused, match="NOT_FOUND"):
            empty.roll()


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [({}, "not a directory"), ({"ARBITRE_REDIS_URL": "redis://127.0.0.1"}, "cannot go with")],
)
def test_a_server_that_cannot_use_its_folder_does_not_start(
    tmp_path, monkeypatch, capsys, variables, complaint
):
    (file := tmp_path / "notes").touch()
    for name, value in (variables | {"ARBITRE_DATA": ""}).items():
        monkeypatch.setenv(name, value)
    with pytest.raises(SystemExit, match="2"):
        main(["serve", "--data", str(file)])
    assert complaint in capsys.readouterr().err


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["remove"], "needs room ids"),
        (["remove", "*"], "24 hex digits"),
        (["list"], "ARBITRE_REDIS_URL"),
        (["--data", "nowhere"], "found no rooms.sqlite3"),
    ],
)
def test_the_command_explains_a_mistake(capsys, arguments, complaint):
    with pytest.raises(SystemExit, match="2"):
        main(["rooms", *arguments])
    assert complaint in capsys.readouterr().err


def test_rooms_go_on_once_the_operator_accepts_that_a_replica_is_gone(rooms_command):
    with (
        redis_with_replica() as (primary, replica),
        Server(REDIS_URL=f"{primary.url}?timeout=3") as server,
    ):
        table = OverRest(client := server.http)
        replica.kill()
        with pytest.raises(Refused, match="0 of 1"):
            table.roll(key="k")
        wait_until(lambda: gauge(client, "arbitre_redis_missing_replicas") == 1, "the gauge follows")
        assert gauge(client, 'arbitre_store_fault{cause="replicas"}') == 1
        assert rooms_command(primary.url, "accept-replicas")[0][-1] == "0."
        assert (
            wait_until(lambda: table.roll(key="k"), "rooms answer", ignoring=[Refused])["receipt"]["index"]
            == 1
        )


def test_a_fault_is_in_the_log_and_the_metrics_before_any_call_and_each_has_its_own_cause():
    with (
        RedisServer("user arbitre on >right ~* &* +@all -info") as redis,
        Server(REDIS_URL=redis.url.replace("://", "://arbitre:wrong@") + "?timeout=20") as server,
    ):

        def is_reported(cause, *, up):
            faults = re.findall(
                r'^arbitre_store_fault\{cause="(\w+)"\} 1', server.http.get("/metrics").text, re.M
            )
            return faults == [cause] and gauge(server.http, "arbitre_redis_up") == up

        wait_until(lambda: is_reported("password", up=0), "the password is blamed")
        assert "password" in server.http.post("/v1/rooms").json()["detail"]
        redis.client.execute_command("ACL", "SETUSER", "arbitre", ">wrong")
        wait_until(lambda: is_reported("refused", up=0), "the ACL is blamed")
        assert "refuses INFO" in server.http.post("/v1/rooms").json()["detail"]
        redis.client.config_set("maxmemory", 1)
        redis.client.execute_command("ACL", "SETUSER", "arbitre", "+info")
        wait_until(lambda: is_reported("full", up=1), "the memory is blamed")
        assert "out of memory" in server.http.post("/v1/rooms").json()["detail"]
        causes = [json.loads(line).get("cause") for line in server.log.splitlines()]
        assert list(filter(None, causes)) == ["password", "refused", "full"]


def test_exports_are_streamed_over_both_transports(client):
    table = OverRest(client)
    table.roll()
    table.close(table.referee)
    rest = client.get(f"/v1/rooms/{table.id}/export", headers={"Room-Token": table.player})
    room = f'(id: "{table.id}", token: "{table.player}")'
    query = f'{{ a: room{room} {{ size }} b: exportRoom{room} c: room(id: "\\u0000", token: "") {{ size }} }}'
    graphql = client.post("/graphql", json={"query": query})
    assert graphql.json()["data"] == {"a": {"size": 1}, "b": rest.json(), "c": None}
    assert len(graphql.json()["errors"]) == 1
    assert not any("content-length" in reply.headers for reply in (rest, graphql))

    with client.websocket_connect("/graphql", ["graphql-transport-ws"]) as socket:
        socket.send_json({"type": "connection_init"})
        socket.receive_json()
        socket.send_json({"type": "subscribe", "id": "1", "payload": {"query": f"{{ exportRoom{room} }}"}})
        assert socket.receive_json()["payload"] == {"data": {"exportRoom": rest.json()}}
