"""Reads a running thread's log, at a cost that does not grow with its size.

Under --ephemeral there is none, so whatever is read here may be missing.
"""

from __future__ import annotations

import json
import os

from ...engine import table_of, text_of, whole_of
from ...portable import find
from ...spec_data import CODEX
from ...storage.files import table_in
from ...types import Failure, JsonObject
from .rollout import REQUESTS, error_in

_TURN_START, _TURN_END = b'"type":"task_started"', b'"type":"task_complete"'
_GOAL_CHANGES = (b'"type":"thread_goal_updated"', b'"user.goal"')
_GOAL_ROUND = b'"goal.internal_context"'
_LIMITS = b'"rate_limits":{'


def _read(path: str, start: int, most: int) -> tuple[bytes, int]:
    """The whole lines from there on, or their last so many bytes, and where they end."""
    try:
        if not os.path.isfile(path):
            return b"", start
        with open(path, "rb") as file:
            size = os.fstat(file.fileno()).st_size
            start = file.seek(max(min(start, size), size - most))
            data = file.read(size - start)
    except OSError:
        return b"", start
    whole = data.rfind(b"\n") + 1
    return data[:whole], start + whole


def _entry(line: bytes) -> JsonObject:
    return table_of(table_in(line).get("payload"))


def _line_at(data: bytes, at: int) -> bytes:
    return data[data.rfind(b"\n", 0, at) + 1 : data.find(b"\n", at)] if at >= 0 else b""


def entries_since(path: str, offset: int) -> tuple[list[JsonObject], int]:
    """Those of the present turn, after the latest change of the goal, and the next offset.

    Earlier turns that no hook has seen, as before the plugin was installed, are past reminding.
    """
    data, end = _read(path, offset, CODEX.unread_bytes)
    turn = data.rfind(b"\n", 0, max(0, data.rfind(_TURN_START))) + 1
    lines = data[turn:].rsplit(b"\n", CODEX.unread_rows)[-CODEX.unread_rows :]
    # The log does not always show that the agent has ended a goal, so an old one needs proof.
    if turn and (offset or data.find(_GOAL_ROUND, turn) >= 0):
        lines.insert(0, _line_at(data, max(data.rfind(it, 0, turn) for it in _GOAL_CHANGES)))
    return [_entry(line) for line in lines if line], end


def request_in(path: str, call_id: str) -> JsonObject:
    wanted = b'"call_id":' + json.dumps(call_id).encode()
    data, _ = _read(path, 0, CODEX.tail_bytes)
    entry = _entry(_line_at(data, data.find(wanted)))
    return entry if entry.get("type") in REQUESTS else {}


def _is_full(window: JsonObject) -> bool:
    used = window.get("used_percent")
    return isinstance(used, (int, float)) and used >= 100


def last_failure(path: str, offset: int) -> tuple[str, Failure] | None:
    """The latest turn's id and its error, if that has ended it. Codex runs no hook for it."""
    data, _ = _read(path, offset, CODEX.tail_bytes)
    turn = data[max(0, data.rfind(_TURN_START)) :]
    end = _entry(_line_at(turn, turn.rfind(_TURN_END)))
    if not (text := error_in(end)):
        return None
    kind = table_of(end["error"]).get("codex_error_info")
    known = (status for it, status in CODEX.statuses.items() if find(it, f"{kind} {text}"))
    logged = (whole_of(table_of(it).get("http_status_code")) for it in table_of(kind).values())
    limits = table_of(_entry(_line_at(turn, turn.rfind(_LIMITS))).get("rate_limits"))
    full = [it for it in map(table_of, limits.values()) if _is_full(it)]
    reset = max((whole_of(it.get("resets_at")) * 1000 for it in full), default=0)
    status = next(logged, 0) or next(known, 0)
    return text_of(end.get("turn_id")), {"status": status, "text": text, "reset": reset}


def subagent_name(about: JsonObject) -> str:
    """Of a log's first entry. The parent chose the path, and Codex the nickname."""
    path = text_of(about.get("agent_path"))
    return path.rpartition("/")[2] or text_of(about.get("agent_nickname"))


def first_entry(path: str) -> JsonObject:
    try:
        if not os.path.isfile(path):
            return {}
        with open(path, "rb") as file:
            return _entry(file.readline(CODEX.tail_bytes))
    except OSError:
        return {}
