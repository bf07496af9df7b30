"""What ZCode tells no hook, but keeps in its SQLite store, which is only read."""

from __future__ import annotations

import os

from ...spec_data import ZCODE
from ...storage.errors import describe, log_error
from ...storage.flags import raise_flag
from ...types import Any, Signal
from .plugins import configured

# Only a request's row has the provider's words, and the last request is what ended the turn.
_LAST_TURN = """
    SELECT status, coalesce(
        (SELECT CASE status WHEN 'error' THEN error_message END FROM model_usage
            WHERE session_id = turn.session_id AND turn_id = turn.turn_id
            ORDER BY completed_at DESC LIMIT 1),
        error_code, error_type, status)
    FROM turn_usage turn WHERE session_id = ? AND completed_at >= ?
    ORDER BY completed_at DESC LIMIT 1
"""
# One that is only admitted will yet start a turn, so its job is still awaited.
_NOTICES = """
    SELECT payload FROM session_input
    WHERE session_id = ? AND kind = 'backgroundNotification' AND status != 'admitted'
"""


def store_path() -> str:
    chosen = os.environ.get("ZCODE_SESSION_DB_PATH") or configured("storage").get("sessionDbPath")
    return os.path.expanduser(str(chosen or f"{ZCODE.home}/db/db.sqlite"))


def _select(query: str, session: str, *values: int) -> list[Any]:
    """A failure is logged once, and leaves the session with what its hooks show."""
    if not os.path.isfile(path := store_path()):
        return []
    try:
        import sqlite3
        from contextlib import closing
        from urllib.parse import quote

        address = f"file:{quote(os.fsencode(path))}?mode=ro"
        with closing(sqlite3.connect(address, ZCODE.store_wait_sec, uri=True)) as store:
            return store.execute(query, [session, *values]).fetchall()
    except Exception as error:
        if raise_flag(session, "unread-store"):
            log_error(session, f"{path}: {describe(error)}")
        return []


def broken_off(session: str, since: int, t: int) -> Signal | None:
    """The error or the cancel that has ended a turn since then. Neither runs a hook."""
    for status, what in _select(_LAST_TURN, session, since):
        if status == "error":
            return {"type": "stop", "t": t, "cause": "error", "what": str(what)}
        if status == "cancelled":
            return {"type": "cancel", "t": t}
    return None


def job_notices(session: str) -> str:
    """They begin a turn or join one, and run no prompt hook."""
    return "".join(str(payload) for (payload,) in _select(_NOTICES, session))
