"""Run the service under uvicorn."""

import asyncio
import gc
import os
import sys
import tempfile
from contextlib import ExitStack, suppress
from functools import partial
from importlib.util import find_spec

import uvicorn
from starlette.types import ASGIApp

from arbitre.api.http.connection import Connection, WebSocketConnection
from arbitre.api.http.watchdog import Watchdog
from arbitre.api.monitoring.logs import configure_logs, log
from arbitre.api.settings import BadSetting, Settings
from arbitre.errors import Unavailable
from arbitre.release import release
from arbitre.rooms.sqlite_store.database import Database

SPARE_FILES = 1_000
"""For Redis, and for the connections that arrive between two looks of the watchdog."""


def serve(host: str, port: int, workers: int) -> None:
    """Serve until SIGTERM or SIGINT, then let running requests finish."""
    settings = Settings.from_environment()
    if workers > 1 and not settings.redis_url:
        raise BadSetting(
            "--workers above 1 needs ARBITRE_REDIS_URL: workers share their rooms and rate limits through Redis."
        )
    if settings.otel and not find_spec("opentelemetry"):
        raise BadSetting('ARBITRE_OTEL: needs the otel extra: pip install ".[otel]"')
    rooms = _place_of_rooms(settings)
    configure_logs(settings.log_level)
    watchdog = Watchdog(_allow_connections(settings.connections), settings.transfer_seconds)
    with ExitStack() as stack:
        if workers > 1:
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = stack.enter_context(tempfile.TemporaryDirectory())
        address = f"http://{f'[{host}]' if ':' in host else host}:{port}"
        log.info(f"arbitre {release()} is starting on {address}; rooms live {rooms}")
        uvicorn.run(
            "arbitre.api.server:worker_app",
            factory=True,
            host=host,
            port=port,
            workers=workers,
            http=partial(Connection, watchdog),  # type: ignore[arg-type]
            ws=partial(WebSocketConnection, watchdog),  # type: ignore[arg-type]
            lifespan="on",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=False,
            ws_max_size=settings.limits.body_bytes,
            ws_per_message_deflate=False,
            timeout_graceful_shutdown=settings.drain_seconds,
            timeout_worker_healthcheck=30,
        )


def _place_of_rooms(settings: Settings) -> str:
    """A folder is tried here, where a fault can still end the command with one sentence."""
    if not settings.data:
        return "in Redis" if settings.redis_url else "in this process, and end with it"
    try:
        database = Database(settings.data)
    except Unavailable as error:
        raise BadSetting(f"ARBITRE_DATA (--data): {error}") from None
    asyncio.run(database.aclose())
    return f"in {database.file}"


def _allow_connections(wanted: int) -> int:
    """Raise the limit on open files, and give the connections that it leaves room for."""
    if sys.platform == "win32":
        return wanted
    import resource

    files, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for limit in (most, wanted + SPARE_FILES):  # macOS refuses its own hard limit
        with suppress(ValueError, OSError):
            if 0 <= files < limit:
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, most))
                files = limit
    if 0 <= files < wanted + SPARE_FILES:
        wanted = max(files - SPARE_FILES, files // 2)
        log.warning(f"A process may open {files:,} files, so a worker keeps at most {wanted:,} connections.")
    return wanted


def worker_app() -> ASGIApp:
    """The application of one worker process."""
    # Everything built here lives as long as the process, so the collector need never look at it.
    gc.disable()
    from arbitre.api.app import create_app  # after PROMETHEUS_MULTIPROC_DIR is set

    settings = Settings.from_environment()
    configure_logs(settings.log_level)
    app: ASGIApp = create_app(settings)
    if settings.otel:
        from arbitre.api.monitoring.tracing import traced

        app = traced(app)
    gc.freeze()
    # The requests under way hold thousands of objects, which their end frees without the collector.
    gc.set_threshold(5_000, 4, 10)
    gc.enable()
    return app
