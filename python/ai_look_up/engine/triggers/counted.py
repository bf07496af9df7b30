"""The five triggers that fire on a count. The results decide how each speaks."""

from __future__ import annotations

from ...spec_data import LIMITS
from .finding import finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types import Entry, Finding, Settings, State


def _since(recent: list[Entry], first: Entry) -> list[Entry]:
    return recent[next(index for index, each in enumerate(recent) if each is first) + 1 :]


def _has_edit(entries: list[Entry]) -> bool:
    return any(each["modified"] and not each["reverted"] for each in entries)


def _repeat(state: State, settings: Settings, exact: bool) -> Finding | None:
    recent, needed = state["stretch"]["recent"], settings["repeat_cmd_count"]
    last = recent[-1]
    window = [each for each in recent if each["place"]][-max(settings["repeat_window"], needed) :]
    runs = [
        each
        for each in window
        if (each["key"] == last["key"] if exact else each["shape"] == last["shape"])
    ]
    if not last["place"] or len(runs) < needed:
        return None
    if not exact and all(each["key"] == last["key"] for each in runs):
        return None
    if not settings["evidence"]:
        return finding(True, len(runs), len(window))
    alike = 0
    for each in runs:
        # A failure starts its count again after a run that passed.
        mended = last["error"] and each["passed"]
        alike = 0 if mended else alike + (each["outcome"] == last["outcome"])
    elsewhere = not last["error"] and len({each["place"] for each in runs}) == len(runs)
    same = not elsewhere and alike >= needed
    between = _since(recent, runs[-needed])
    # Edits explain a repeat, unless it keeps failing in the same way in spite of them.
    if _has_edit(between) and not (same and last["error"]):
        return None
    # A formatter, a script or a subagent in between may have been an edit too.
    others = [each for each in between if each["shape"] != last["shape"]]
    doubtful = not last["error"] and any(each["role"] in ("run", "other") for each in others)
    return finding(same, len(runs), len(window), doubtful)


def exact_repeat(state: State, settings: Settings) -> Finding | None:
    return _repeat(state, settings, True)


def similar_repeat(state: State, settings: Settings) -> Finding | None:
    return _repeat(state, settings, False)


def failure_loop(state: State, settings: Settings) -> Finding | None:
    recent, needed = state["stretch"]["recent"], settings["fail_streak_threshold"]
    streak = []
    for each in reversed(recent):
        if not each["failed"]:
            break
        streak.append(each)
    if len(streak) < needed:
        return None
    same = sum(each["error"] == streak[0]["error"] for each in streak) >= needed
    if settings["evidence"] and not same and _has_edit(streak[: needed - 1]):
        return None
    return finding(same, len(streak))


def _mostly_stale(state: State, settings: Settings) -> bool:
    window = state["stretch"]["recent"][-settings["call_nudge_interval"] :]
    stale = sum(each["stale"] for each in window)
    return (
        stale >= LIMITS["reread_count"] and stale * 100 >= len(window) * LIMITS["circling_percent"]
    )


def long_idle(state: State, settings: Settings) -> Finding | None:
    stretch = state["stretch"]
    idle = state["awake"] - stretch["idle_since"]
    if idle - stretch["idle_fired_at"] <= settings["long_run_minutes"] * 60_000:
        return None
    circling = stretch["idle_fired_at"] > 0 or _mostly_stale(state, settings)
    return finding(circling, idle // 60_000, 0, True)


def dense_idle(state: State, settings: Settings) -> Finding | None:
    calls = state["stretch"]["idle_calls"]
    if calls < settings["call_nudge_interval"]:
        return None
    return finding(_mostly_stale(state, settings), calls, 0, True)
