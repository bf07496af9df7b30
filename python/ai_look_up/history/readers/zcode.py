"""ZCode's SQLite store, opened read-only."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path

from ...engine.wording.text import one_line
from ...hook.payload import to_command
from ...messages import tell
from ...portable import regex
from ...spec_data import HOOK
from ...storage.errors import describe
from .recording import MALFORMED, Item, Record, Recording, Warn, milliseconds, text
from .stored_call import stored_call

_MESSAGES = """
    SELECT id, time_created, data FROM message WHERE session_id = ?
    ORDER BY sequence IS NULL, sequence, time_created
"""
# Sorting row ids, and fetching each part's data later, keeps large results out of the sort.
_PARTS = """
    SELECT message_id, rowid FROM part WHERE session_id = ?
    ORDER BY message_id, sequence IS NULL, sequence, time_created
"""


def _call(part: Record, t: int) -> Iterator[Item]:
    state = part["state"]
    if state["status"] not in ("completed", "error"):
        return
    result = text(state.get("error") or state.get("output") or "")
    # A failed command is stored as completed, and older rows lack the flag.
    flagged = (state.get("metadata") or {}).get("providerIsError")
    exited = regex(HOOK.exit_code).match(result)
    failed = bool(state["status"] == "error" or flagged or (exited and int(exited[1])))
    ended = milliseconds((state.get("time") or {}).get("end") or t)
    yield stored_call(text(part["tool"]), state.get("input"), result, failed, ended)


def _message(message: Record, parts: list[Record], t: int) -> Iterator[Item]:
    words = "\n".join(text(part["text"]) for part in parts if part["type"] == "text")
    calls = [part for part in parts if part["type"] == "tool"]
    if message["role"] == "assistant":
        yield {
            "type": "reply",
            "t": t,
            "model": text(message.get("modelID") or message.get("modelId") or ""),
            "visible": bool(calls or one_line(words)),
            "completed": message.get("finish") == "stop" and not message.get("error"),
        }
        for part in calls:
            yield from _call(part, t)
    elif any(part["type"] == "compaction" for part in parts):
        yield {"type": "compaction", "t": t}
    elif message.get("synthetic"):
        yield {"type": "said", "t": t, "text": words}
    elif not to_command(words):
        yield {"type": "prompt", "t": t, "text": words}


def _items(store: sqlite3.Connection, session: str, where: str, warn: Warn) -> Iterator[Item]:
    rows = groupby(store.execute(_PARTS, [session]), key=lambda row: row[0])
    part_ids = {message: [row[1] for row in group] for message, group in rows}
    messages = store.execute(_MESSAGES, [session])
    for number, (message, created, data) in enumerate(messages, 1):
        try:
            parts = [
                json.loads(
                    store.execute("SELECT data FROM part WHERE rowid = ?", [row]).fetchone()[0]
                )
                for row in part_ids.get(message, [])
            ]
            items = list(_message(json.loads(data), parts, milliseconds(created)))
        except MALFORMED as error:
            warn(tell("log.message", file=where, number=number, cause=describe(error)))
        else:
            yield from items


def read(path: Path, warn: Warn) -> Iterator[Recording]:
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as store:
        sessions = store.execute("SELECT id, directory FROM session ORDER BY time_created")
        for session, directory in sessions.fetchall():
            items = _items(store, session, f"{path} ({session})", warn)
            yield Recording(str(session), "zcode", items, str(directory or ""))
