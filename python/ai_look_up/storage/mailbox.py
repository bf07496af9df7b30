"""Review requests and their answers, as files. Every host and the watcher use this one format.

NAME.request.json stays until NAME.answer.json is in place, so a process may die at any point.
"""

from __future__ import annotations

from ..engine import excerpt, parse_verdict, say, table_of, whole_of, without_key
from ..portable import parse_json
from ..spec_data import FORMATS, QUOTES
from ..types import Received, Request, Row
from .files import compact, exists, read_text, remove, state_path, write_atomically

REQUEST = ".request.json"
ANSWER = ".answer.json"


def request_name(key: str, review_id: str) -> str:
    return f"r-{key}.{review_id}"


def _read(name: str, texts: list[str]) -> Row | None:
    """None if it is damaged or of another version."""
    content = table_of(parse_json(read_text(state_path("mailbox", name))))
    is_whole = all(isinstance(content.get(key), str) for key in texts)
    return content if is_whole and whole_of(content.get("version")) == FORMATS.mailbox else None


def file_request(name: str, review: Request, t: int) -> None:
    words = {"route": review["route"], "system": review["system"], "prompt": review["prompt"]}
    content = {"version": FORMATS.mailbox, "t": t, **words}
    write_atomically(state_path("mailbox", name + REQUEST), compact(content))


def read_request(name: str) -> Row | None:
    request = _read(name + REQUEST, ["route", "system", "prompt"])
    return request if request is not None and whole_of(request.get("t")) else None


def file_answer(name: str, reply: str, error: str, key: str, language: str) -> str:
    """Stores only a parsed and masked verdict or else the cause, which it returns."""
    parsed = parse_verdict(without_key(reply, key))
    cause = without_key(error, key) or (parsed["error"] and say(language, parsed["error"]))
    cause = excerpt(cause, QUOTES.verdict)
    answer = {"version": FORMATS.mailbox, "reply": "" if cause else compact(parsed), "error": cause}
    write_atomically(state_path("mailbox", name + ANSWER), compact(answer))
    remove(state_path("mailbox", name + REQUEST))
    return cause


def read_answer(name: str, language: str) -> Received | None:
    """A file that cannot be used is an answer that says so."""
    if not exists(state_path("mailbox", name + ANSWER)):
        return None
    answer = _read(name + ANSWER, ["reply", "error"])
    if answer is None:
        return {"reply": "", "error": say(language, "review.error-mailbox")}
    return {"reply": answer["reply"], "error": answer["error"]}


def discard(name: str) -> None:
    remove(state_path("mailbox", name + REQUEST))
    remove(state_path("mailbox", name + ANSWER))
