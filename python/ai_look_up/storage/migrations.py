"""Brings a record that an earlier release stored up to today's format."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Stored = dict[str, Any]


def _picked(table: Stored, names: str) -> Stored:
    """`new=old` renames."""
    pairs = (name.partition("=") for name in names.split())
    return {new: table[old or new] for new, _, old in pairs}


def _facts_from_1(entry: Stored) -> Stored:
    kept = (
        "key shape file batch role outcome verbatim error failed modified reverted passed waiting"
    )
    renamed = "folder=place file_name=name many_lines=long seen_before=stale informative=fresh"
    return {**_picked(entry, f"{kept} {renamed}"), "is_command": bool(entry["place"])}


def _stretch_from_1(old: Stored) -> Stored:
    shape, outcome = old["last_poll"]
    return {
        "memory": {
            **_picked(old, "lines=seen folder"),
            "recent": [_facts_from_1(entry) for entry in old["recent"]],
            "versions": [{"file": file, "text": text} for file, text in old["versions"]],
        },
        "wait": {**_picked(old, "slept alive=waiting"), "shape": shape, "outcome": outcome},
        "idleness": _picked(
            old, "since=idle_since disk_since calls=idle_calls reported=idle_fired_at"
        ),
        "escalation": _picked(
            old,
            "level alarms progress fired since_alarm since_reminder reminded_batch last_check_in"
            " quiet_until",
        ),
        "ticks": _picked(old, "last=last_tick count=ticks"),
    }


def _from_1(record: Stored) -> Stored:
    old, stretch = record["state"], record["state"]["stretch"]
    calm_at, calm_call = stretch["calm_since"]
    times = _picked(old, "began now uptime awake zone resting from_host=host_clock")
    state = {
        "times": {**times, "human_at": stretch["began"]},
        "goal": _picked(old, "first=first_goal latest=goal"),
        "totals": _picked(old, "calls modifications failures resumes out_of_resumes last_mark"),
        "jobs": old["jobs"],
        "history": _picked(old, "count=reminded latest=reminders"),
        "reviews": {**old["review"], "calm_at": calm_at, "calm_call": calm_call},
        "stretch": _stretch_from_1(stretch),
    }
    return {**record, "state": state}


_STEPS = {1: _from_1}


def _completed(stored: Stored, blank: Stored) -> Stored:
    for key, value in blank.items():
        if key not in stored:
            stored[key] = value
        elif isinstance(value, dict) and isinstance(stored[key], dict):
            _completed(stored[key], value)
    return stored


def migrated(record: Stored, version: int, blank: Stored) -> Any:
    """A field that was only added needs no step: it gets the value that a new record has."""
    while version in _STEPS:
        record, version = _STEPS[version](record), version + 1
    return _completed(record, blank)
