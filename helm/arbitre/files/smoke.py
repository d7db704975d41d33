"""Check a running server from outside: `python smoke.py URL`. `helm test` and `make image` run this."""

import hashlib
import json
import os
import sys
import urllib.request
from typing import Any

URL = sys.argv[1]
API_KEY = os.environ.get("ARBITRE_API_KEYS", "").strip(", \n").split(",")[0].strip()
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def call(method: str, path: str, body: object = None, token: str = "") -> Any:
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {API_KEY}", "Room-Token": token}
    content = None if body is None else json.dumps(body).encode()
    with DIRECT.open(
        urllib.request.Request(URL + path, content, headers, method=method), timeout=60
    ) as reply:
        text = reply.read()
        return json.loads(text) if text and "json" in reply.headers.get("Content-Type", "") else text


def expect(what: str, found: object, wanted: object) -> None:
    if found != wanted:
        sys.exit(f"FAILED {what}: {found!r}, not {wanted!r}")
    print("ok", what)


expect("readiness", call("GET", "/readyz"), b"ok")
expect("GraphiQL", b"<html" in call("GET", "/graphiql"), True)

query = '{ roll(input: {notation: "3d20"}, seed: "rustik") { draws { face } } }'
draws = call("POST", "/graphql", {"query": query})["data"]["roll"]["draws"]
expect("seeded dice", [draw["face"] for draw in draws], [12, 3, 20])

# Heavy enough to need the worker process.
odds = call("POST", "/v1/roll/odds", {"input": {"notation": "100d20"}, "odds": ["total"]})
expect("odds", round(odds["odds"]["total"]["mean"]), 1050)

room = call("POST", "/v1/rooms", {"name": "smoke test"})
path, token = f"/v1/rooms/{room['id']}", room["refereeToken"]
try:
    roll = call(
        "POST", "/v1/roll", {"input": {"notation": "1d6"}, "room": {"id": room["id"], "token": token}}
    )
    expect("a roll in a room", roll["receipt"]["index"], 1)
    secret = call("POST", f"{path}/close", token=token)["secret"]
    expect("the room's commitment", hashlib.sha256(secret.encode()).hexdigest(), room["commitment"])
finally:
    call("DELETE", path, token=token)
