"""The status of sessions, seen from outside their hosts."""

from pathlib import Path
from typing import Any

from ..engine.policy.family import inherit, is_released_by_message
from ..engine.policy.verdicts import on_answer
from ..engine.signals.goal import in_language
from ..engine.state import start_afresh
from ..engine.types.state import State
from ..engine.wording.status import summarise
from ..engine.wording.text import excerpt
from ..portable import regex
from ..session.feeding import answer_to
from ..settings.files import load_settings
from ..settings.night import apply_settings
from ..spec_data import PAGE, QUOTES
from ..storage.errors import describe, read_errors
from ..storage.files import state_path
from ..storage.formats import request_name, safe_name
from ..storage.journal import journal_path
from ..storage.mailbox import read_answer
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


def _parent_state(key: str) -> State | None:
    """A record that cannot be read is reported by the parent's own status."""
    try:
        record = read_record(record_path(key)) if key else None
    except (ValueError, NewerFormatError):
        return None
    return record["state"] if record else None


def _from_record(key: str, session: str) -> dict[str, Any] | None:
    unreadable = []
    try:
        record = read_record(record_path(key))
    except (ValueError, NewerFormatError) as error:
        record, unreadable = new_record(session, ""), [describe(error)]
    if not record:
        return None
    state, resolved = record["state"], load_settings(record["root"])
    # A subagent that has finished runs no more hooks, so its record misses what the user did since.
    if parent := _parent_state(record["parent"]):
        if is_released_by_message(state, parent):
            start_afresh(state)
        inherit(state, parent)
    settings = in_language(apply_settings(state, resolved, parent), state)
    # An answer that no hook has collected yet is shown too. This copy of the state is not saved.
    for pending in list(state["reviews"]["pending"]):
        found = read_answer(request_name(key, pending["id"]), settings["language"])
        if answer := answer_to(pending, found, state["times"]["now"], settings["language"]):
            on_answer(state, answer, settings)
    errors = read_errors(record["session"], state["times"]["began"])
    problems = resolved["problems"] + record["problems"] + errors + unreadable
    summary = summarise(state, settings, problems)
    return {**summary, "project": excerpt(record["root"], QUOTES.path)}


def status_by_key(key: str, session: str) -> dict[str, Any] | None:
    summary = _from_record(key, session)
    summary = summary or read_summary(Path(journal_path(key)), load_settings("")["values"])
    return {"session": session, **summary} if summary else None


def _begins(key: str, given: str) -> bool:
    """Each part of a subagent's key may be cut short, and an opening like `session-` left out."""
    parts, starts = key.lower().split("."), given.strip().lower().split(".")
    return len(parts) == len(starts) and all(
        start and (part.startswith(start) or regex(PAGE.id_opening).sub("", part).startswith(start))
        for part, start in zip(parts, starts, strict=True)
    )


def matching_keys(given: str) -> list[str]:
    """`given` is a host's own id, a key from `known_sessions`, or the beginning of one."""
    keys = known_sessions()
    if exact := [key for key in (given, safe_name(given)) if key in keys]:
        return exact[:1]
    # A parent's id is also the beginning of its subagents' keys.
    return [key for key in keys if _begins(key, given)] or [
        key for key in keys if _begins(key.partition(".")[0], given)
    ]


def short_id(session: str) -> str:
    """As much as it takes to tell sessions apart. `status` takes it."""
    return regex(PAGE.long_id).sub(r"\1", session)
