"""The five triggers that fire on a count. The results decide between an alarm and a check-in."""

from __future__ import annotations

from ...types import Facts, Finding, Settings, State
from ..signals.progress import is_advancing, is_real_edit
from .finding import finding


def _same_outcomes(runs: list[Facts]) -> int:
    """Counts the runs that ended as the last did. A failure is counted afresh after a pass."""
    last, alike = runs[-1], 0
    for each in runs:
        mended = last["error"] and each["passed"]
        alike = 0 if mended else alike + int(each["outcome"] == last["outcome"])
    return alike


def _all_in_different_folders(runs: list[Facts]) -> bool:
    folders = [each["folder"] for each in runs]
    return all(folder not in folders[:at] for at, folder in enumerate(folders))


def _judge_repeat(
    recent: list[Facts], runs: list[Facts], window: int, settings: Settings
) -> Finding | None:
    last, needed = recent[-1], settings["repeat_cmd_count"]
    if not last["is_command"] or len(runs) < needed:
        return None
    if not settings["evidence"]:
        return finding(len(runs), window)
    may_be_wanted = _all_in_different_folders(runs) or is_advancing(recent, last)
    same = _same_outcomes(runs) >= needed and bool(last["error"] or not may_be_wanted)
    between = [each for each in recent if each["n"] > runs[-needed]["n"]]
    # Edits explain a repeat, unless it keeps failing in the same way in spite of them.
    if any(is_real_edit(each) for each in between) and not (same and last["error"]):
        return None
    # A formatter, a script or a subagent in between may have been an edit too.
    may_have_edited = not last["error"] and any(
        each["shape"] != last["shape"] and each["role"] in ("run", "other") for each in between
    )
    return finding(len(runs), window, circling=same, unless_changed=may_have_edited)


def _latest_commands(recent: list[Facts], settings: Settings) -> list[Facts]:
    size = max(settings["repeat_window"], settings["repeat_cmd_count"])
    return [each for each in recent if each["is_command"]][-size:]


def exact_repeat(state: State, settings: Settings) -> Finding | None:
    recent = state["stretch"]["memory"]["recent"]
    window = _latest_commands(recent, settings)
    runs = [each for each in window if each["key"] == recent[-1]["key"]]
    return _judge_repeat(recent, runs, len(window), settings)


def similar_repeat(state: State, settings: Settings) -> Finding | None:
    recent = state["stretch"]["memory"]["recent"]
    window = _latest_commands(recent, settings)
    runs = [each for each in window if each["shape"] == recent[-1]["shape"]]
    if all(each["key"] == recent[-1]["key"] for each in runs):
        return None
    return _judge_repeat(recent, runs, len(window), settings)


def failure_loop(state: State, settings: Settings) -> Finding | None:
    needed = settings["fail_streak_threshold"]
    streak: list[Facts] = []
    for facts in reversed(state["stretch"]["memory"]["recent"]):
        if not facts["failed"]:
            break
        streak.append(facts)
    if len(streak) < needed:
        return None
    same = sum(each["error"] == streak[0]["error"] for each in streak) >= needed
    edited = any(is_real_edit(each) for each in streak[: needed - 1])
    if settings["evidence"] and edited and not same:
        return None
    return finding(len(streak), circling=same)


def long_idle(state: State, settings: Settings) -> Finding | None:
    idleness = state["stretch"]["idleness"]
    awake, allowed = state["times"]["awake"], settings["long_run_minutes"] * 60_000
    lasted = awake - idleness["since"]
    if lasted - idleness["reported"] <= allowed:
        return None
    # Research that learns, or a job that advances, is not circling however long it takes.
    stalled = idleness["reported"] > 0 and awake - idleness["learned"] > allowed
    return finding(lasted // 60_000, circling=stalled, unless_changed=True)


def dense_idle(state: State, settings: Settings) -> Finding | None:
    calls = state["stretch"]["idleness"]["calls"]
    if calls < settings["call_nudge_interval"]:
        return None
    return finding(calls, circling=False, unless_changed=True)
