"""A few seconds of the real thing."""

import json
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from loadtests.run import SCENARIOS, locust, tally
from tests.programs import HOST, ROOT, wait_until
from tests.servers import in_process

pytestmark = [pytest.mark.xdist_group("loadtest"), pytest.mark.unwatched]


def test_a_rolling_restart_loses_no_room_entry(tmp_path):
    options = ["--restart", "--seconds=3", f"--users={2 * len(SCENARIOS)}", f"--report={tmp_path}"]
    ran = subprocess.run(
        [sys.executable, "-m", "loadtests.run", *options], cwd=ROOT, capture_output=True, text=True
    )
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert all(tally(tmp_path).values()), ran.stdout
    assert "odds of" in (tmp_path / "report.html").read_text()


def test_one_wrong_answer_in_a_200_fails_the_run(tmp_path):
    answered = []

    class OnceWrong(BaseHTTPRequestHandler):
        def do_POST(self):
            reply = service.post(
                self.path, json=json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            ).json()
            if len(answered) == 2:
                (answer,) = reply["data"].values() if "data" in reply else [reply]
                answer["result"] = dict.fromkeys(answer["result"], 1000)
            answered.append(reply)
            self.send_response(200)
            self.end_headers()
            self.wfile.write(json.dumps(reply).encode())

    with in_process() as service, ThreadingHTTPServer((HOST, 0), OnceWrong) as liar:
        threading.Thread(target=liar.serve_forever, daemon=True).start()
        with locust([f"http://{HOST}:{liar.server_port}"], tmp_path, 1, 120, "ChatBot") as load:
            wait_until(lambda: len(answered) > 5, "Locust has asked six questions")
        liar.shutdown()
    assert load.returncode == 1
    assert sum(row["num_failures"] for row in json.loads((tmp_path / "locust.json").read_text())) == 1
