"""opencode's SQLite store."""

import os
from collections.abc import Iterator
from pathlib import Path

from ...engine import table_of
from ...history.readers.recording import (
    Item,
    LogReader,
    Record,
    Recording,
    Warn,
    milliseconds,
    text,
    token_count,
    usage,
)
from ...history.readers.store import StoredSession, message_columns, read_sessions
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
)


def folder(variable: str, default: str) -> Path:
    """opencode uses the XDG folders on every system."""
    return Path(os.environ.get(variable) or default).expanduser() / "opencode"


def _end_of(part: Record, began: int, ended: int) -> int:
    """When the plugin heard of the part. The calls of one reply end in any order."""
    times = part.get("state", part).get("time") or {}
    return milliseconds(times.get("end") or (began if part["type"] == "step-start" else ended))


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
        if message["role"] == "assistant":
            yield from self._assistant(message, parts, t)
            return
        yield from read_prompt(self._reading, parts, t)
        for part in parts:
            ours = table_of(part.get("metadata")).get(PACKAGE.name)
            if isinstance(ours, dict) and "dismiss" in ours:
                yield {"type": "command", "t": t, "name": "dismiss", "line": text(ours["dismiss"])}
            elif part["type"] == "text" and part.get("synthetic"):
                yield {"type": "said", "t": t, "text": text(part["text"])}

    def _assistant(self, message: Record, parts: list[Record], t: int) -> Iterator[Item]:
        counts = table_of(message.get("tokens"))
        fresh = token_count(counts, "input", "output", "reasoning")
        cache = counts.get("cache")
        yield from usage(t, fresh + token_count(cache, "write"), token_count(cache, "read"))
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
        # The store does not say when the session went idle.
        is_last = completes_turn(reply) or reply["finish"] == OPENCODE.output_limit
        if (is_last or message.get("error")) and (stop := read_idle(self._reading, ended)):
            yield stop


class Reader(LogReader):
    def places(self) -> list[Path]:
        name = os.environ.get("OPENCODE_DB") or "opencode.db"
        return [folder("XDG_DATA_HOME", "~/.local/share") / name]

    def read_store(self, path: Path, warn: Warn, since: int) -> Iterator[Recording] | None:
        columns = message_columns(path)
        is_ours = "data" in columns and "sequence" not in columns
        return read_sessions(path, _Session, warn, since) if is_ours else None
