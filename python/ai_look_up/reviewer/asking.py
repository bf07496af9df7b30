"""Asks the user's endpoint, or else the host's own command line, with a bare Python.

`main` is the hooks' reviewer: a detached process that answers one request in the mailbox.
"""

from __future__ import annotations

import queue
import threading
from http.client import HTTPException, IncompleteRead
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from ..settings.loading import load_settings
from ..spec_data import ENDPOINT, HOSTS
from ..storage.errors import describe, log_error
from ..storage.mailbox import file_answer, read_request
from ..types import Any, Settings
from .access import is_keyless
from .chat import Exchange, ReviewError
from .keyless import ask_host


class _NoRedirect(HTTPRedirectHandler):
    def redirect_request(self, *_: object, **__: object) -> None:
        """The key must reach the configured endpoint and no other."""


def _post(exchange: Exchange) -> tuple[int, bytes]:
    request = Request(exchange.url, exchange.content(), exchange.headers)
    try:
        with build_opener(_NoRedirect).open(request) as response:
            data = response.read(ENDPOINT.reply_bytes + 1)
            if response.length and len(data) <= ENDPOINT.reply_bytes:
                raise IncompleteRead(data, response.length)
            return response.status, data
    except HTTPError as error:
        return error.code, error.read(ENDPOINT.reply_bytes)


def _ask(request: dict[str, Any], settings: Settings) -> str:
    exchange, reply = Exchange(request, settings), None
    while reply is None:
        try:
            status, body = _post(exchange)
        except (OSError, HTTPException, ValueError) as error:
            raise ReviewError(settings, "connection", cause=describe(error)) from None
        reply = exchange.reply(status, body)
    return reply


def _ask_in_time(request: dict[str, Any], settings: Settings) -> tuple[str, str]:
    """A socket's timeout would not end a reply that trickles."""
    outcome: queue.SimpleQueue[tuple[str, str]] = queue.SimpleQueue()

    def work() -> None:
        try:
            outcome.put((_ask(request, settings), ""))
        except ReviewError as error:
            outcome.put(("", str(error)))
        except Exception as error:
            outcome.put(("", describe(error)))

    threading.Thread(target=work, daemon=True).start()
    try:
        return outcome.get(timeout=settings["llm_timeout_sec"])
    except queue.Empty:
        return "", str(ReviewError(settings, "timeout", seconds=settings["llm_timeout_sec"]))


def ask(request: dict[str, Any], settings: Settings, host: str, model: str = "") -> tuple[str, str]:
    """Returns the reply and the error. `host` may review with no key, and is empty if none may."""
    if not is_keyless(settings, HOSTS.get(host)):
        return _ask_in_time(request, settings)
    try:
        return ask_host(host, request, settings, model), ""
    except ReviewError as error:
        return "", str(error)


def main(name: str, root: str, language: str, host: str, model: str) -> None:
    try:
        settings = load_settings(root)["values"]
        settings["language"] = language
        if request := read_request(name):
            reply, error = ask(request, settings, host, model)
            file_answer(name, reply, error, settings["llm_api_key"], settings["language"])
    except Exception as error:
        log_error("", describe(error))
