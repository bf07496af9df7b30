"""Polls the mailbox and answers what is meant for the watcher, up to its daily cap."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from ...settings.loading import load_settings
from ...spec_data import REVIEWS, WATCHER
from ...storage.errors import describe
from ...storage.files import append_bounded, now, open_to_append, state_path
from ...storage.mailbox import ANSWER, REQUEST, file_answer, read_request
from ...types import Settings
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
