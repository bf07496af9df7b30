"""The status of sessions, seen from outside their hosts."""

import os
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any, cast

from ..engine import (
    drop_turn,
    excerpt,
    follow_settings,
    inherit,
    is_open,
    is_released_by_message,
    local_time,
    needs_person,
    numbered,
    on_answer,
    start_afresh,
    state_of,
    summarise,
)
from ..messages import tell
from ..portable import regex
from ..reviewer.access import names_an_endpoint, refusal_in
from ..session.agent import new_session
from ..session.feeding import answer_to
from ..settings.loading import load_settings
from ..spec_data import PAGE, QUOTES
from ..storage.errors import describe, read_errors
from ..storage.files import state_path
from ..storage.formats import journal_path, read_journal, record_path, safe_name
from ..storage.mailbox import read_answer, request_name
from ..storage.old_journals import session_in_journal
from ..storage.records import NewerFormatError, read_record
from ..types import Dismissal, Session, Settings, State, Summary

Status = dict[str, Any]


def known_sessions() -> dict[str, float]:
    """Each session's key with the time of its last activity, newest first."""
    files = [
        *Path(state_path("journal")).glob("j-*.jsonl"),
        *Path(state_path("sessions")).glob("s-*.json"),
    ]
    times = {file.stem[2:]: file.stat().st_mtime for file in files}
    return dict(sorted(times.items(), key=lambda item: item[1], reverse=True))


def _stored(key: str) -> Session | None:
    record = read_record(record_path(key))
    rows = [] if record else read_journal(journal_path(key))
    return session_in_journal(rows) if rows else record


def _parent_state(key: str) -> State | None:
    """A record that cannot be read is reported by the parent's own status."""
    try:
        record = read_record(record_path(key)) if key else None
    except (ValueError, NewerFormatError):
        return None
    return record["state"] if record else None


def _from_record(key: str, session: str) -> Status | None:
    unreadable = []
    try:
        record = _stored(key)
    except (ValueError, NewerFormatError) as error:
        record, unreadable = new_session("", session, "", 0), [describe(error)]
    if not record:
        return None
    state, resolved = record["state"], load_settings(record["root"])
    # A subagent that has finished runs no more hooks, so its record misses what the user did since.
    if parent := _parent_state(record["parent"]):
        if is_released_by_message(state, parent):
            start_afresh(state)
        inherit(state, parent)
        if is_open(state["turn"]) and state["turn"]["since"] <= parent["turn"]["alone_at"]:
            drop_turn(state["turn"])
    settings = follow_settings(state, resolved, parent)
    # An answer that no hook has collected yet is shown too. This copy of the state is not saved.
    for pending in list(state["reviews"]["pending"]):
        found = read_answer(request_name(key, pending["id"]), settings["language"])
        if answer := answer_to(pending, found, state["times"]["now"], settings["language"]):
            on_answer(state, answer, settings)
    errors = read_errors(record["session"], state["times"]["began"])
    problems = resolved["problems"] + record["problems"] + errors + unreadable
    if settings["llm_review"] and not names_an_endpoint(settings):
        problems += filter(None, [refusal_in(record, settings["language"])])
    summary = summarise(state, settings, problems)
    family = {"parent": record["parent"], "name": record["name"]}
    return {**summary, **family, "project": excerpt(record["root"], QUOTES.path)}


def _stored_status(key: str, session: str, settings: Settings) -> Status | None:
    summary = _from_record(key, session)
    return {"session": session, **summary} if summary else None


def _settled(status: Status, active: float, settings: Settings) -> Status:
    """A host that has died, or that keeps no timer, leaves its turn open for good."""
    if status["turn"] == "working" and time.time() - active > settings["silence_minutes"] * 60:
        since = local_time(int(active * 1000), time.localtime(active).tm_gmtoff // 60)
        status = {**status, "turn": "silent", "stopped": tell("stop.quiet", time=since)}
    return {**status, "state": state_of(cast(Summary, status)), "last_seen": active}


def _in_order(statuses: list[Status]) -> list[Status]:
    """Each under its parent. The families that need a person come first, and then the newest."""
    by_key = {each["session"]: each for each in statuses}
    under: dict[str, list[Status]] = defaultdict(list)
    for each in statuses:
        under[each["parent"] if each["parent"] in by_key else ""].append(each)

    def families(parent: str) -> list[Status]:
        found = [[each, *families(each["session"])] for each in under.pop(parent, [])]
        found.sort(key=lambda family: not any(map(_is_urgent, family)))
        return [each for family in found for each in family]

    return families("")


def _is_urgent(status: Status) -> bool:
    """What became of a subagent is its parent's to deal with, unless it waits for an answer."""
    is_own = not status["parent"] or status["state"] == "waiting"
    return is_own and needs_person(cast(Summary, status))


def statuses(since: float = 0) -> list[Status]:
    """Of the sessions active after that time. A subagent's work counts as its parent's."""
    settings, times = load_settings("")["values"], known_sessions()
    found = {key: it for key in times if (it := _stored_status(key, key, settings))}
    for key, each in found.items():
        if each["parent"] in times:
            times[each["parent"]] = max(times[each["parent"]], times[key])
    recent = sorted((key for key in found if times[key] >= since), key=times.__getitem__)
    return _in_order([_settled(found[key], times[key], settings) for key in reversed(recent)])


def status_by_key(key: str, session: str) -> Status | None:
    settings, times = load_settings("")["values"], known_sessions()
    if not (status := _stored_status(key, session, settings)):
        return None
    later = [other for other in times if times[other] > times[key] and status["turn"] == "working"]
    children = (it for it in later if (_stored_status(it, it, settings) or {}).get("parent") == key)
    return _settled(status, times[next(children, key)], settings)


def _alarms_of(key: str) -> tuple[str, list[Dismissal]]:
    """A session's project, and what can be dismissed in it."""
    with suppress(ValueError, NewerFormatError):
        if record := _stored(key):
            dismissals = record["state"]["dismissals"]
            return record["root"], dismissals["own"] + dismissals["shown"]
    return "", []


def dismissible_in(root: str, number: int) -> Dismissal | None:
    """With no number, it is the one that status leads with in the project's latest such session."""
    for key in known_sessions():
        folder, alarms = _alarms_of(key)
        if alarms and os.path.realpath(folder) == os.path.realpath(root):
            wanted = number or (status_by_key(key, key) or {}).get("dismissible", 0)
            if meant := numbered(alarms, wanted):
                return meant
    return None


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
