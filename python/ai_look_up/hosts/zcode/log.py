"""ZCode's SQLite store, opened read-only."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path

from ...engine.types.events import Call
from ...engine.wording.text import one_line
from ...history.readers.reader import LogReader
from ...history.readers.recording import (
    MALFORMED,
    Item,
    ModelReply,
    Record,
    Recording,
    Warn,
    inherited,
    milliseconds,
    text,
    token_count,
    usage,
)
from ...messages import tell
from ...portable import regex
from ...spec_data import PAYLOADS, ZCODE
from ...storage.errors import describe
from ..common.stored import stored_prompt
from .calls import read_call
from .plugins import configured

_SESSIONS = """
    SELECT * FROM session
    WHERE (SELECT coalesce(max(time_created), 0) FROM message WHERE session_id = session.id) >= ?
    ORDER BY time_created
"""
_MESSAGES = """
    SELECT id, time_created, data FROM message WHERE session_id = ?
    ORDER BY sequence IS NULL, sequence, time_created
"""
# Sorting row ids, and fetching each part's data later, keeps large results out of the sort.
_PARTS = """
    SELECT message_id, rowid FROM part WHERE session_id = ?
    ORDER BY message_id, sequence IS NULL, sequence, time_created
"""


def _call(part: Record, t: int) -> Call:
    state = part["state"]
    result = text(state.get("error") or state.get("output") or "")
    # A failed command is stored as completed, and older rows lack the flag.
    flagged = (state.get("metadata") or {}).get("providerIsError")
    exited = regex(PAYLOADS.exit_code).match(result)
    failed = bool(state["status"] == "error" or flagged or (exited and int(exited[1])))
    ended = milliseconds((state.get("time") or {}).get("end") or t)
    return read_call(text(part["tool"]), state.get("input"), result, failed, ended)


def _assistant(message: Record, parts: list[Record], words: str, t: int) -> Iterator[Item]:
    counts = message.get("tokens") or {}
    cached = token_count(counts.get("cache"), "read")
    fresh = max(0, token_count(counts, "input") - cached) + token_count(counts, "output")
    yield from usage(t, fresh, cached)
    if one_line(words):
        yield {"type": "say", "t": t, "text": words}
    tools = [part for part in parts if part["type"] == "tool"]
    completed = message.get("finish") == "stop" and not message.get("error") and not tools
    model = text(message.get("modelID") or message.get("modelId") or "")
    visible = bool(tools or one_line(words))
    reply = ModelReply(type="reply", t=t, model=model, visible=visible, completed=completed)
    yield {**reply, "planning": message.get("mode") == "plan"}
    done = (part for part in tools if part["state"]["status"] in ("completed", "error"))
    for call in sorted((_call(part, t) for part in done), key=lambda call: call["t"]):
        call["batch"] = text(message["id"])
        yield call
    if completed or (message.get("error") and not tools):
        ended = (message.get("time") or {}).get("completed") or t
        yield {"type": "stop", "t": milliseconds(ended)}


def _message(message: Record, parts: list[Record], t: int) -> Iterator[Item]:
    words = "\n".join(text(part["text"]) for part in parts if part["type"] == "text")
    if message["role"] == "assistant":
        yield from _assistant(message, parts, "" if message.get("summary") else words, t)
    elif any(part["type"] == "compaction" for part in parts):
        yield {"type": "compaction", "t": t}
    elif not message.get("synthetic"):
        yield from stored_prompt(words, t)
    elif message.get("source") in ZCODE.notices:
        # Whatever its wording, no person wrote it.
        wrapped = words if words.lstrip().startswith("<system-") else ZCODE.wrapper + words
        yield from (event for event in stored_prompt(wrapped, t) if event["type"] != "prompt")
    else:
        yield {"type": "said", "t": t, "text": words}


def _items(store: sqlite3.Connection, session: Record, where: str, warn: Warn) -> Iterator[Item]:
    rows = groupby(store.execute(_PARTS, [session["id"]]), key=lambda row: row[0])
    part_ids = {message: [row[1] for row in group] for message, group in rows}
    forked = session["time_created"] if session.get("parent_id") else 0
    for number, (name, created, data) in enumerate(store.execute(_MESSAGES, [session["id"]]), 1):
        try:
            parts = [
                json.loads(
                    store.execute("SELECT data FROM part WHERE rowid = ?", [row]).fetchone()[0]
                )
                for row in part_ids.get(name, [])
            ]
            message = {**json.loads(data), "id": str(name)}
            items = list(_message(message, parts, milliseconds(created)))
            copied = created < forked or "forkOrigin" in (message.get("metadata") or {})
        except MALFORMED as error:
            warn(tell("log.message", file=where, number=number, cause=describe(error)))
        else:
            yield from inherited(items) if copied else items


def _read(path: Path, warn: Warn, since: int) -> Iterator[Recording]:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as store:
        store.row_factory = sqlite3.Row
        sessions = store.execute(_SESSIONS, [since - ZCODE.longest_step_ms]).fetchall()
        for session in map(dict, sessions):
            name, project = str(session["id"]), str(session["directory"] or "")
            is_subagent = session.get("task_type") == "subagent_child"
            parent = str(session.get("parent_id") or "") if is_subagent else ""
            items = _items(store, session, f"{path} ({name})", warn)
            yield Recording(name, "zcode", items, project, parent)


class Reader(LogReader):
    def places(self) -> list[Path]:
        store = os.environ.get("ZCODE_SESSION_DB_PATH") or configured("storage").get(
            "sessionDbPath"
        )
        return [Path(str(store or f"{ZCODE.home}/db/db.sqlite")).expanduser()]

    def read_store(self, path: Path, warn: Warn, since: int) -> Iterator[Recording] | None:
        return _read(path, warn, since)
