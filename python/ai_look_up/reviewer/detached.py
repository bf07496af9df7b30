"""The hooks' reviewer: a detached process that answers one request in the mailbox."""

from __future__ import annotations

import queue
import threading
from http.client import HTTPException, IncompleteRead
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from ..settings.files import load_settings
from ..spec_data import ENDPOINT
from ..storage.errors import describe, log_error
from ..storage.mailbox import file_answer, read_request
from .chat import ReviewError, chat_reply, chat_request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..engine.types.settings import Settings


class _NoRedirect(HTTPRedirectHandler):
    def redirect_request(self, *_: object, **__: object) -> None:
        """The key must reach the configured endpoint and no other."""


def _ask(request: dict[str, Any], settings: Settings) -> str:
    url, headers, body = chat_request(request, settings)
    try:
        with build_opener(_NoRedirect).open(Request(url, body, headers)) as response:
            data = response.read(ENDPOINT.reply_bytes + 1)
            if response.length and len(data) <= ENDPOINT.reply_bytes:
                raise IncompleteRead(data, response.length)
    except HTTPError as error:
        raise ReviewError(settings, "status", status=error.code) from None
    except (OSError, HTTPException, ValueError) as error:
        raise ReviewError(settings, "connection", cause=describe(error)) from None
    return chat_reply(data, settings)


def _ask_in_time(request: dict[str, Any], settings: Settings) -> tuple[str, str]:
    """Reply and error. A socket's timeout would not end a reply that trickles."""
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


def main(name: str, root: str) -> None:
    try:
        settings = load_settings(root)["values"]
        if request := read_request(name):
            reply, error = _ask_in_time(request, settings)
            file_answer(name, reply, error, settings["llm_api_key"], settings["language"])
    except Exception as error:
        log_error("", describe(error))
