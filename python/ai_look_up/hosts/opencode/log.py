"""opencode's SQLite store."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from ...engine import table_of, token_count
from ...history.readers.recording import (
    Item,
    LogReader,
    Record,
    Recording,
    Warn,
    milliseconds,
    text,
    usage,
)
from ...history.readers.store import StoredSession, message_columns, read_sessions, table_names
from ...messages import tell
from ...spec_data import OPENCODE, PACKAGE
from .reading import (
    begin_reply,
    completes_turn,
    is_visible,
    new_reading,
    note_failure,
    read_idle,
    read_part,
    read_prompt,
    synthetic_part,
    tokens_in,
    tool_part,
)

# Version 2 copies each old session into its own tables, and either version may then go on with it.
# A copied message keeps its time, and only the original is read.
_VIEWS = """
    CREATE TEMP VIEW session AS
        SELECT id, parent_id, directory, agent, time_created FROM session_v2
        UNION ALL SELECT id, parent_id, directory, agent, time_created FROM {old}session
        WHERE id NOT IN (SELECT id FROM session_v2);
    CREATE TEMP VIEW message AS
        SELECT id, session_id, time_created, data FROM {old}message
        UNION ALL SELECT id, session_id, time_created,
            '{{"kind": ' || json_quote(type) || ', "data": ' || data || '}}'
        FROM session_message new WHERE NOT EXISTS (SELECT 1 FROM {old}message
            WHERE session_id = new.session_id AND time_created = new.time_created);
"""
_NO_OLD_TABLES = """
    CREATE TEMP TABLE no_session (id, parent_id, directory, agent, time_created);
    CREATE TEMP TABLE no_message (id, session_id, time_created, data);
    CREATE TEMP TABLE part (id, message_id, session_id, time_created, data);
"""


def folder(variable: str, default: str) -> Path:
    """opencode uses the XDG folders on every system."""
    return Path(os.environ.get(variable) or default).expanduser() / "opencode"


def _end_of(part: Record, began: int, ended: int) -> int:
    """When the plugin heard of the part. The calls of one reply end in any order."""
    times = part.get("state", part).get("time") or {}
    return milliseconds(times.get("end") or (began if part["type"] == "step-start" else ended))


def _parts_of(reply: Record, name: str) -> Iterator[Record]:
    """Those that version 1 would have stored for a reply of version 2."""
    parts: list[Record] = [{"type": "step-start"}]
    for number, item in enumerate(reply["content"]):
        if item["type"] == "tool":
            parts.append(tool_part(item))
            parts[-1]["state"]["time"] = {"end": item["time"].get("completed")}
        else:
            parts.append({**item, "id": str(number), "time": {"end": reply["time"]["created"]}})
    parts.append({"type": "step-finish", "reason": reply.get("finish")})
    return ({**part, "messageID": name} for part in parts)


class _Session(StoredSession):
    host = "opencode"
    order = "time_created, id"

    def __init__(self, row: Record) -> None:
        super().__init__(row)
        self._reading = new_reading()

    def is_wanted(self) -> bool:
        """A review's session is left behind if the host is killed while it runs."""
        return self.row.get("agent") != OPENCODE.reviewer

    def is_copied(self, message: Record, created: int) -> bool:
        return bool(created < self.row["time_created"])

    def read(self, message: Record, parts: list[Record], t: int) -> Iterator[Item]:
        if "kind" in message:
            return self._of_version_2(message["kind"], {**message["data"], "id": message["id"]}, t)
        is_reply = message["role"] == "assistant"
        return self._assistant(message, parts, t) if is_reply else self._user(parts, t)

    def _of_version_2(self, kind: str, message: Record, t: int) -> Iterator[Item]:
        if kind == "assistant":
            parts = list(_parts_of(message, message["id"]))
            yield from self._assistant({**message, "modelID": message["model"]["id"]}, parts, t)
        elif kind == "user":
            yield from self._user([{"type": "text", "text": text(message["text"])}], t)
        elif kind == "synthetic":
            yield from self._user([synthetic_part(message)], t)
        elif kind == "compaction" and message["status"] == "completed":
            yield from self._assistant({**message, "summary": True}, [], t)
        elif kind == "idle":
            error = message.get("error") or {"message": ""}
            is_our_brake = error["message"].startswith(f"[{PACKAGE.name}]")
            if message["outcome"] == "interrupted" or is_our_brake:
                note_failure(self._reading, {"type": OPENCODE.abort_2})
            elif message["outcome"] == "failed":
                note_failure(self._reading, error)
            yield from filter(None, [read_idle(self._reading, t)])

    def _user(self, parts: list[Record], t: int) -> Iterator[Item]:
        yield from read_prompt(self._reading, parts, t)
        for part in parts:
            ours = table_of(part.get("metadata")).get(PACKAGE.name)
            if isinstance(ours, dict) and "dismiss" in ours:
                yield {"type": "command", "t": t, "name": "dismiss", "line": text(ours["dismiss"])}
            elif part["type"] == "text" and part.get("synthetic"):
                yield {"type": "said", "t": t, "text": text(part["text"])}

    def _assistant(self, message: Record, parts: list[Record], t: int) -> Iterator[Item]:
        counts = table_of(message.get("tokens"))
        yield from usage(t, tokens_in(counts), token_count(counts.get("cache"), ["read"]))
        yield from begin_reply(self._reading, message, t)
        ended = milliseconds((message.get("time") or {}).get("completed") or t)
        for part in sorted(parts, key=lambda part: _end_of(part, t, ended)):
            events = read_part(self._reading, part, _end_of(part, t, ended))
            yield from (event for event in events if event["type"] != "busy")
        if message.get("error"):
            note_failure(self._reading, message["error"])
        reply = self._reading["reply"]
        if reply["is_streaming"] or message.get("error"):
            yield {
                "type": "reply",
                "t": ended,
                "model": text(message.get("modelID") or ""),
                "visible": is_visible(reply),
                "completed": completes_turn(reply),
                "planning": reply["is_planning"],
            }
        # Version 1's store does not say when the session went idle.
        is_last = completes_turn(reply) or reply["finish"] == OPENCODE.output_limit
        if (is_last or message.get("error")) and (stop := read_idle(self._reading, ended)):
            yield stop


def _every_version(
    path: Path, warn: Warn, since: int, is_upgraded: bool, tables: set[str]
) -> Iterator[Recording]:
    old, stand_ins = ("main.", "") if is_upgraded else ("no_", _NO_OLD_TABLES)
    if "session_v2" in tables:
        yield from read_sessions(path, _Session, warn, since, stand_ins + _VIEWS.format(old=old))
    if later := sorted(tables - {"session_v2"}):
        raise ValueError(tell("log.opencode-later", tables=", ".join(later)))


class Reader(LogReader):
    def places(self) -> list[Path]:
        name = os.environ.get("OPENCODE_DB") or "opencode.db"
        return [folder("XDG_DATA_HOME", "~/.local/share") / name]

    def read_store(self, path: Path, warn: Warn, since: int) -> Iterator[Recording] | None:
        columns = message_columns(path)
        versions = [it for it in table_names(path) if re.fullmatch(OPENCODE.session_table, it)]
        if versions:
            return _every_version(path, warn, since, bool(columns), set(versions))
        is_ours = "data" in columns and "sequence" not in columns
        return read_sessions(path, _Session, warn, since) if is_ours else None
