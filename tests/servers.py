"""The service, for tests: in process, or as the real `arbitre serve` on loopback."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx
from starlette.testclient import TestClient

from arbitre.api.app import create_app
from arbitre.api.settings import Settings
from tests.programs import HOST, ROOT, free_port, wait_until


def in_process(*, fast=True, client=("127.0.0.1", 50000), **variables):
    """A client of a new app, with `ARBITRE_*` variables named without their prefix. Use it in a `with`."""
    settings = Settings.from_environment({f"ARBITRE_{name}": str(value) for name, value in variables.items()})
    return TestClient(create_app(settings, fast=fast), client=client)


class Server:
    """`arbitre serve` in a process of its own: `with Server(REDIS_URL=...) as server: server.url`."""

    def __init__(self, *arguments, environment=(), **variables):
        self.port = free_port()
        self.url = f"http://{HOST}:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self._command = [sys.executable, "-m", "arbitre", "serve", "--port", str(self.port), *arguments]
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("ARBITRE_")}
        settings = {f"ARBITRE_{name}": str(value) for name, value in variables.items()}
        self._environment = inherited | {"PYTHONPATH": str(ROOT / "service")} | settings | dict(environment)
        self._folder = tempfile.TemporaryDirectory(prefix="arbitre-server-")
        self._log = Path(self._folder.name) / "log"

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        """Start it, or start it again on the same port."""
        with self._log.open("a") as log:
            self.process = subprocess.Popen(self._command, env=self._environment, stdout=log, stderr=log)
        wait_until(self._answers, "the server answers", ignoring=[httpx.TransportError], seconds=120)

    def _answers(self):
        assert self.process.poll() is None, self.log
        return self.http.get("/healthz").is_success

    def stop(self):
        """Send SIGTERM, and wait for it to end."""
        self.process.terminate()
        try:
            return self.process.wait(40)
        finally:
            self.process.kill()

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.http.close()
        self.stop()
        self._folder.cleanup()
