"""The status of sessions, seen from outside their hosts."""

from pathlib import Path
from typing import Any

from ..engine.policy.verdicts import on_answer
from ..engine.types.reports import Summary
from ..engine.wording.status import summarise
from ..settings.files import load_settings
from ..storage.errors import describe, read_errors
from ..storage.files import safe_name, state_path
from ..storage.journal import journal_path
from ..storage.mailbox import find_answer, request_name
from ..storage.records import NewerFormatError, new_record, read_record, record_path
from .journals import read_summary


def known_sessions() -> dict[str, float]:
    """Each session's key with the time of its last activity, newest first."""
    files = [
        *Path(state_path("journal")).glob("j-*.jsonl"),
        *Path(state_path("sessions")).glob("s-*.json"),
    ]
    times = {file.stem[2:]: file.stat().st_mtime for file in files}
    return dict(sorted(times.items(), key=lambda item: item[1], reverse=True))


def _from_record(key: str, session: str) -> Summary | None:
    unreadable = []
    try:
        record = read_record(record_path(key))
    except (ValueError, NewerFormatError) as error:
        record, unreadable = new_record(session, ""), [describe(error)]
    if not record:
        return None
    state, resolved = record["state"], load_settings(record["root"])
    settings = resolved["values"]
    # An answer that no hook has collected yet is shown too. This copy of the state is not saved.
    for pending in list(state["reviews"]["pending"]):
        name = request_name(key, pending["id"])
        if answer := find_answer(name, pending, state["times"]["now"], settings["language"]):
            on_answer(state, answer, settings)
    errors = read_errors(record["session"], state["times"]["began"])
    return summarise(state, settings, resolved["problems"] + errors + unreadable)


def status_by_key(key: str, session: str) -> Any | None:
    summary = _from_record(key, session)
    summary = summary or read_summary(Path(journal_path(key)), load_settings("")["values"])
    return {"session": session, **summary} if summary else None


def session_status(session: str) -> Any | None:
    """`session` is a host's own id, or a key from `known_sessions`."""
    return status_by_key(session if session in known_sessions() else safe_name(session), session)
