"""Starts, stops and describes the one watcher that a user may have."""

import asyncio
import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ...engine import say
from ...processes import detach
from ...spec_data import WATCHER
from ...storage.files import make_folder, state_path, write_atomically
from ...types import Settings
from ..access import endpoint_lack
from .loop import log, log_path, used_today, waiting_requests, watch


class WatcherError(Exception):
    pass


def _lock() -> FileLock:
    make_folder(state_path())
    return FileLock(state_path("watcher.lock"), mode=0o600)


def _pid_file() -> Path:
    return Path(state_path("watcher.pid"))


def running_pid() -> int | None:
    """The lock says whether it runs, since a process id left behind may be another's by now."""
    try:
        with _lock().acquire(blocking=False):
            _pid_file().unlink(missing_ok=True)
            return None
    except Timeout:
        with suppress(FileNotFoundError):
            return int(_pid_file().read_text())
        return None


def _wait_until(condition: Callable[[], object], settings: Settings) -> None:
    deadline = time.monotonic() + WATCHER.start_ms / 1000
    while not condition():
        if time.monotonic() > deadline:
            raise WatcherError(say(settings["language"], "watch.no-response", {"log": log_path()}))
        time.sleep(0.05)


def _require_model(settings: Settings) -> None:
    if lack := endpoint_lack(settings, settings["language"]):
        raise WatcherError(lack)


def run(settings: Settings) -> None:
    _require_model(settings)
    try:
        # A status check holds the lock for a moment.
        with _lock().acquire(timeout=1):
            write_atomically(str(_pid_file()), str(os.getpid()))
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            log("started")
            with suppress(KeyboardInterrupt):
                asyncio.run(watch())
            log("stopped")
    except Timeout:
        raise WatcherError(say(settings["language"], "watch.already")) from None


def start(settings: Settings) -> None:
    if running_pid() is None:
        _require_model(settings)
        detach([sys.executable, "-m", "ai_look_up", "watch", "run"])
        _wait_until(running_pid, settings)


def stop(settings: Settings) -> None:
    if pid := running_pid():
        os.kill(pid, signal.SIGTERM)
        _wait_until(lambda: running_pid() is None, settings)


def status(settings: Settings) -> dict[str, Any]:
    pid = running_pid()
    return {
        "running": pid is not None,
        "pid": pid,
        "pending": len(list(waiting_requests())),
        "used_today": used_today(),
        "daily_cap": settings["watch_daily_cap"],
        "log": log_path(),
    }
