"""A user's one watcher, which answers what the mailbox holds for it, up to its daily cap."""

import asyncio
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from ...engine import say
from ...processes import detach
from ...settings.loading import load_settings
from ...spec_data import REVIEWS, WATCHER
from ...storage.errors import describe
from ...storage.files import (
    append_bounded,
    make_folder,
    now,
    open_to_append,
    state_path,
    write_atomically,
)
from ...storage.mailbox import ANSWER, REQUEST, file_answer, read_request
from ...types import Settings
from ..access import endpoint_lack
from ..chat import ReviewError
from .client import ask


def _today() -> str:
    return state_path("usage", date.today().isoformat())


def used_today() -> int:
    """A day's file has one line a request, which no interrupted write can make unreadable."""
    file = Path(_today())
    return len(file.read_bytes().splitlines()) if file.exists() else 0


def note_use(name: str) -> None:
    with open_to_append(_today()) as file:
        file.write(f"{name}\n".encode())


def log_path() -> str:
    return state_path("watcher.log")


def log(text: str) -> None:
    line = f"{time.strftime('%Y-%m-%d %H:%M:%S')} {text}"
    with suppress(OSError):
        print(line, flush=True)
    with suppress(OSError):
        append_bounded(log_path(), line + "\n")


def waiting_requests() -> Iterator[tuple[str, dict[str, Any] | None]]:
    """None stands for a request that cannot be read."""
    for file in sorted(Path(state_path("mailbox")).glob(f"*{REQUEST}")):
        name = file.name.removesuffix(REQUEST)
        request = read_request(name)
        # Its session may have given up on it meanwhile.
        if not file.exists() or file.with_name(name + ANSWER).exists():
            continue
        if not request or request["route"] == "watcher":
            yield name, request


async def _reply_to(name: str, request: dict[str, Any] | None, settings: Settings) -> str:
    if not request:
        raise ReviewError(settings, "mailbox")
    if now() - request["t"] >= REVIEWS.stale_ms:
        raise ReviewError(settings, "old")
    if used_today() >= settings["watch_daily_cap"]:
        raise ReviewError(settings, "cap", cap=settings["watch_daily_cap"])
    note_use(name)
    return await ask(request, settings)


async def _outcome(
    name: str, request: dict[str, Any] | None, settings: Settings
) -> tuple[str, str]:
    """Reply and error. Whatever fails, the request gets one answer."""
    try:
        return await _reply_to(name, request, settings), ""
    except ReviewError as failure:
        return "", str(failure)
    except Exception as failure:
        return "", describe(failure)


async def watch() -> None:
    last_failure = ""
    # An answer that cannot be written yet is kept, so that it is not paid for again.
    unfiled: dict[str, tuple[str, str]] = {}
    while True:
        try:
            for name, request in waiting_requests():
                settings = load_settings("")["values"]
                unfiled[name] = unfiled.get(name) or await _outcome(name, request, settings)
                key, language = settings["llm_api_key"], settings["language"]
                log(f"{name}: {file_answer(name, *unfiled[name], key, language) or 'answered'}")
                del unfiled[name]
        except Exception as error:
            if describe(error) != last_failure:
                log(last_failure := describe(error))
        await asyncio.sleep(WATCHER.poll_ms / 1000)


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
