"""A SQLite store of sessions, messages and parts, which several hosts keep. It is only read."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from ...messages import tell
from ...spec_data import LOGS
from ...storage.errors import describe
from .recording import MALFORMED, Item, Record, Recording, Warn, inherited, milliseconds

_SESSIONS = "SELECT * FROM session ORDER BY time_created"
_IS_RECENT = "SELECT coalesce(max(time_created), 0) >= ? FROM message WHERE session_id = ?"
_MESSAGES = "SELECT id, time_created, data FROM message WHERE session_id = ? ORDER BY {order}"
# Sorting row ids, and fetching each part's data later, keeps large results out of the sort.
_PARTS = "SELECT message_id, rowid FROM part WHERE session_id = ? ORDER BY message_id, {order}"


def _opened(path: Path) -> closing[sqlite3.Connection]:
    # `as_uri` would make a UNC path's server the URI's host, which SQLite refuses.
    store = sqlite3.connect(f"file:{quote(bytes(path.resolve()))}?mode=ro", uri=True)
    store.row_factory = sqlite3.Row
    return closing(store)


def message_columns(path: Path) -> list[str]:
    """They tell one host's store from another's."""
    with _opened(path) as store:
        return [row["name"] for row in store.execute("PRAGMA table_info(message)")]


def table_names(path: Path) -> list[str]:
    with _opened(path) as store:
        return [row["name"] for row in store.execute("SELECT name FROM sqlite_master")]


class StoredSession:
    """One row of `session`. A host's subclass says what the row and its messages mean."""

    host: str
    order: str
    """The SQL that sorts messages and parts."""

    def __init__(self, row: Record) -> None:
        self.row = row
        self.skipped = self.understood = 0

    def is_wanted(self) -> bool:
        return True

    def parent(self) -> str:
        """Empty unless it is a subagent."""
        return str(self.row.get("parent_id") or "")

    def is_copied(self, message: Record, created: int) -> bool:
        """A fork begins with its parent's messages."""
        raise NotImplementedError

    def read(self, message: Record, parts: list[Record], t: int) -> Iterator[Item]:
        raise NotImplementedError


def _part(store: sqlite3.Connection, row: int, message: str) -> Record:
    name, data = store.execute("SELECT id, data FROM part WHERE rowid = ?", [row]).fetchone()
    return {**json.loads(data), "id": str(name), "messageID": message}


def _items(
    store: sqlite3.Connection, session: StoredSession, where: str, warn: Warn
) -> Iterator[Item]:
    def select(query: str) -> sqlite3.Cursor:
        return store.execute(query.format(order=session.order), [session.row["id"]])

    rows = groupby(select(_PARTS), key=lambda row: row[0])
    part_ids = {message: [row[1] for row in group] for message, group in rows}
    for number, (name, created, data) in enumerate(select(_MESSAGES), 1):
        try:
            parts = [_part(store, row, str(name)) for row in part_ids.get(name, [])]
            message = {**json.loads(data), "id": str(name)}
            items = list(session.read(message, parts, milliseconds(created)))
            is_copied = session.is_copied(message, created)
        except MALFORMED as error:
            session.skipped += 1
            warn(tell("log.message", file=where, number=number, cause=describe(error)))
        else:
            session.understood += 1
            yield from inherited(items) if is_copied else items


def read_sessions(
    path: Path, kind: type[StoredSession], warn: Warn, since: int, views: str = ""
) -> Iterator[Recording]:
    """`views` is SQL that gives other tables the usual names, for this connection alone."""
    unread = []
    with _opened(path) as store:
        store.executescript(views)
        for row in store.execute(_SESSIONS).fetchall():
            session, name = kind(dict(row)), str(row["id"])
            asked = [since - LOGS.longest_step_ms, row["id"]]
            if session.is_wanted() and store.execute(_IS_RECENT, asked).fetchone()[0]:
                items = _items(store, session, f"{path} ({name})", warn)
                project = str(session.row["directory"] or "")
                yield Recording(name, kind.host, items, project, session.parent())
                unread += [name] * (session.skipped >= max(1, session.understood))
    if unread:
        raise ValueError(tell("log.sessions", names=", ".join(unread)))
