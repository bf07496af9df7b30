"""Review requests and their answers, as files. Every host and the watcher use this one format.

NAME.request.json stays until NAME.answer.json is in place, so a process may die at any point.
"""

from __future__ import annotations

import json
import os

from ..engine.signals.values import table_of
from ..engine.wording.opinions import parse_verdict
from ..engine.wording.text import excerpt, say
from ..portable import parse_json
from ..spec_data import ENDPOINT, FORMATS, QUOTES
from .files import remove, state_path, write_atomically
from .formats import ANSWER, REQUEST, parse_answer, request_content

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..engine.types.effects import Request
    from ..session.types import Received


def _path(name: str, ending: str) -> str:
    return state_path("mailbox", name + ending)


def _text(name: str, ending: str) -> str:
    with open(_path(name, ending), encoding="utf-8-sig", errors="replace") as file:
        return file.read()


def file_request(name: str, review: Request, t: int) -> None:
    write_atomically(_path(name, REQUEST), json.dumps(request_content(review, t)))


def read_request(name: str) -> dict[str, Any] | None:
    """None if it is damaged or of another version."""
    content = table_of(parse_json(_text(name, REQUEST)))
    fields = {"t": int, "route": str, "system": str, "prompt": str}
    is_whole = all(isinstance(content.get(key), kind) for key, kind in fields.items())
    return content if is_whole and content.get("version") == FORMATS.mailbox else None


def unanswered() -> list[str]:
    folder = state_path("mailbox")
    files = set(os.listdir(folder) if os.path.isdir(folder) else [])
    names = [file[: -len(REQUEST)] for file in files if file.endswith(REQUEST)]
    return sorted(name for name in names if name + ANSWER not in files)


def file_answer(name: str, reply: str, error: str, key: str, language: str) -> str:
    """Stores only a parsed and masked verdict or else the cause, which it returns."""
    if len(key) >= ENDPOINT.real_key_chars:
        reply, error = reply.replace(key, "***"), error.replace(key, "***")
    parsed = parse_verdict(reply)
    cause = parsed.pop("error")
    error = excerpt(error or (cause and say(language, cause)), QUOTES.verdict)
    answer = {
        "version": FORMATS.mailbox,
        "reply": "" if error else json.dumps(parsed),
        "error": error,
    }
    write_atomically(_path(name, ANSWER), json.dumps(answer))
    remove(_path(name, REQUEST))
    return error


def read_answer(name: str, language: str) -> Received | None:
    has_come = os.path.exists(_path(name, ANSWER))
    return parse_answer(_text(name, ANSWER), language) if has_come else None


def discard(name: str) -> None:
    remove(_path(name, REQUEST))
    remove(_path(name, ANSWER))
