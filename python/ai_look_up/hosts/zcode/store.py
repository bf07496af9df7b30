"""What ZCode tells no hook, but keeps in its files: its plugins, and its SQLite store.

They are only read. A list of plugins that is missing or broken is not ours to report.
"""

from __future__ import annotations

import os

from ...engine import list_of, say, table_of, text_of
from ...portable import find
from ...spec_data import PACKAGE, ZCODE
from ...storage.errors import describe, log_error
from ...storage.files import read_table
from ...storage.flags import raise_flag
from ...types import Any, Failure, Signal


def configured(section: str) -> dict[str, object]:
    return table_of(read_table(os.path.expanduser(ZCODE.home), "config.json").get(section))


def _storage() -> str:
    """The folder that holds `plugins`. The config stays where it is when that is moved."""
    chosen = os.environ.get(ZCODE.storage_variable) or text_of(configured("storage").get("dir"))
    folder = os.path.normpath(os.path.expanduser(chosen.strip() or ZCODE.home))
    last = os.path.basename(ZCODE.home)
    return folder if os.path.basename(folder) == last else os.path.join(folder, last)


def _cached(home: str, name: str) -> list[tuple[str, str]]:
    from glob import escape, glob

    folders = glob(os.path.join(escape(home), "plugins", "cache", "*", name, "*"))
    return [(f"{name}@{folder.split(os.sep)[-3]}", folder) for folder in folders]


def installed(name: str) -> list[tuple[str, str, bool]]:
    """The id and folder of each copy, and whether it is enabled.

    The cache keeps removed versions, so it counts only where there is no list.
    """
    home = _storage()
    config = configured("plugins")
    switches = table_of(config.get("enabledPlugins"))
    listed = read_table(home, "plugins", "installed_plugins.json").get("plugins")
    listed_here = [
        (text_of(entry.get("id")), text_of(entry.get("installPath")))
        for entry in map(table_of, list_of(listed))
        if text_of(entry.get("id")).partition("@")[0] == name
    ]
    # A marketplace's plugin is off unless it is switched on, and a folder's is on.
    found = [
        (plugin, folder, switches.get(plugin) is True)
        for plugin, folder in (listed_here if isinstance(listed, list) else _cached(home, name))
    ]
    return found + [
        (f"{name}@inline", folder, switches.get(f"{name}@inline") is not False)
        for folder in (os.path.expanduser(text_of(each)) for each in list_of(config.get("dirs")))
        if read_table(folder, ".zcode-plugin", "plugin.json").get("name") == name
    ]


def brake_problems(language: str) -> list[str]:
    """None if ZCode runs the plugin that comes before each call."""
    found = installed(ZCODE.brake_plugin)
    if not found:
        values = {"plugin": ZCODE.brake_plugin, "market": PACKAGE.name}
        return [say(language, "brake.no-plugin", values)]
    works = any(is_enabled for _, _, is_enabled in found)
    return [] if works else [say(language, "brake.plugin-off", {"plugin": found[0][0]})]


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
_LAST_REQUEST = """
    SELECT error_type, error_message FROM model_usage
    WHERE session_id = ? AND completed_at >= ? ORDER BY completed_at DESC LIMIT 1
"""
# One that is only admitted will yet start a turn, so its job is still awaited.
_NOTICES = """
    SELECT payload FROM session_input
    WHERE session_id = ? AND kind = 'backgroundNotification' AND status != 'admitted'
"""
# A subagent runs no hooks, so its requests count as its parent's.
_USAGE = f"""
    WITH RECURSIVE family(id) AS (
        SELECT ?1 UNION SELECT session.id FROM session JOIN family ON parent_id = family.id
        WHERE task_type IN ({", ".join(map(repr, ZCODE.subagent_types))}))
    SELECT %s FROM model_usage WHERE session_id IN family AND completed_at >= ?2
"""
_TOKENS = _USAGE % "sum(input_tokens), sum(output_tokens), sum(cache_read_input_tokens)"
_SUBAGENT_CALLS = _USAGE % "sum(tool_call_count * (session_id != ?1))"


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


def tokens_since(session: str, since: int) -> int:
    """The whole sum, since the rows of several agents need not come in the order of their times."""
    from ..common.tokens import fresh_tokens

    for read, written, cached in _select(_TOKENS, session, since):
        return fresh_tokens({"input": read, "output": written}, "input", "output", cached or 0)
    return 0


def subagent_calls_since(session: str, since: int) -> int:
    return sum(calls or 0 for (calls,) in _select(_SUBAGENT_CALLS, session, since))


def last_failure(session: str, since: int) -> Failure | None:
    """The store has no status, and a limit's reset only as prose with no time zone."""
    for kind, text in _select(_LAST_REQUEST, session, since):
        known = (status for it, status in ZCODE.statuses.items() if find(it, f"{kind} {text}"))
        return {"status": next(known, 0), "text": text_of(text), "reset": 0}
    return None


def job_notices(session: str) -> str:
    """They begin a turn or join one, and run no prompt hook."""
    return "".join(str(payload) for (payload,) in _select(_NOTICES, session))
