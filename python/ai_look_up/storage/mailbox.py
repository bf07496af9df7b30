"""Review requests and their answers, as files. Every host and the watcher use this one format.

NAME.request.json stays until NAME.answer.json is in place, so a process may die at any point.
"""

from __future__ import annotations

import json
import os

from ..engine.wording.opinions import parse_verdict
from ..engine.wording.text import excerpt, say
from ..spec_data import ENDPOINT, FORMATS, QUOTES, REVIEWS
from .files import remove, state_path, write_atomically

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..engine.types.effects import Review
    from ..engine.types.events import Answer
    from ..engine.types.state import Pending

_REQUEST, _ANSWER = ".request.json", ".answer.json"


def _path(name: str, ending: str) -> str:
    return state_path("mailbox", name + ending)


def _write(name: str, ending: str, content: dict[str, object]) -> None:
    write_atomically(_path(name, ending), json.dumps({"version": FORMATS.mailbox, **content}))


def _read(name: str, ending: str, fields: dict[str, type]) -> dict[str, Any] | None:
    """None if it is damaged or of another version."""
    with open(_path(name, ending), "rb") as file:
        try:
            content = json.loads(file.read())
        except (ValueError, RecursionError):
            return None
    if not isinstance(content, dict) or content.get("version") != FORMATS.mailbox:
        return None
    return content if all(isinstance(content.get(key), fields[key]) for key in fields) else None


def request_name(agent_key: str, review_id: str) -> str:
    return f"r-{agent_key}.{review_id}"


def file_request(name: str, review: Review, t: int) -> None:
    _write(
        name,
        _REQUEST,
        {"t": t, "route": review["route"], "system": review["system"], "prompt": review["prompt"]},
    )


def read_request(name: str) -> dict[str, Any] | None:
    return _read(name, _REQUEST, {"t": int, "route": str, "system": str, "prompt": str})


def unanswered() -> list[str]:
    folder = state_path("mailbox")
    files = set(os.listdir(folder) if os.path.isdir(folder) else [])
    names = [file[: -len(_REQUEST)] for file in files if file.endswith(_REQUEST)]
    return sorted(name for name in names if name + _ANSWER not in files)


def file_answer(name: str, reply: str, error: str, key: str, language: str) -> str:
    """Stores only a parsed and masked verdict or else the cause, which it returns."""
    if len(key) >= ENDPOINT.real_key_chars:
        reply, error = reply.replace(key, "***"), error.replace(key, "***")
    parsed = parse_verdict(reply)
    cause = parsed.pop("error")
    error = excerpt(error or (cause and say(language, cause)), QUOTES.verdict)
    _write(name, _ANSWER, {"reply": "" if error else json.dumps(parsed), "error": error})
    remove(_path(name, _REQUEST))
    return error


def find_answer(name: str, pending: Pending, t: int, language: str) -> Answer | None:
    answer: Answer = {"type": "answer", "t": t, "id": pending["id"], "reply": "", "error": ""}
    if not os.path.exists(_path(name, _ANSWER)):
        given_up = t - pending["t"] >= REVIEWS.stale_ms
        return {**answer, "error": say(language, "review.error-unanswered")} if given_up else None
    content = _read(name, _ANSWER, {"reply": str, "error": str})
    if not content:
        return {**answer, "error": say(language, "review.error-mailbox")}
    return {**answer, "reply": content["reply"], "error": content["error"]}


def discard(name: str) -> None:
    remove(_path(name, _REQUEST))
    remove(_path(name, _ANSWER))
