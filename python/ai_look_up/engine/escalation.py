"""Whether a finding may speak, and how the level rises and falls."""

from __future__ import annotations

from ..spec_data import LIMITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Entry, Finding, Settings, State, Stretch


def is_idle(trigger: str) -> bool:
    return trigger in ("long-idle", "dense-idle")


def is_final(stretch: Stretch, settings: Settings) -> bool:
    return bool(stretch["level"] >= settings["escalate_after_reminders"])


def _rested(calls: int | None, gap: int) -> bool:
    return calls is None or calls >= gap


def may_alarm(stretch: Stretch, settings: Settings) -> bool:
    return bool(stretch["alarms"] < settings["max_reminders"])


def _may_speak(state: State, finding: Finding, settings: Settings) -> bool:
    stretch = state["stretch"]
    paced_by_itself = is_idle(finding["trigger"])
    if finding["circling"]:
        gap = LIMITS["final_gap_calls" if is_final(stretch, settings) else "alarm_gap_calls"]
        rested = paced_by_itself or _rested(stretch["since_alarm"], gap)
        return rested and may_alarm(stretch, settings)
    if state["awake"] < stretch["quiet_until"]:
        return False
    if not paced_by_itself and not _rested(stretch["since_alarm"], LIMITS["alarm_gap_calls"]):
        return False
    if finding["trigger"] not in stretch["fired"]:
        return True
    last = stretch["last_check_in"]
    cooled = last is None or state["awake"] - last >= settings["cooldown_sec"] * 1000
    rested = paced_by_itself or _rested(stretch["since_reminder"], LIMITS["alarm_gap_calls"])
    return cooled and rested


def choose(state: State, findings: list[Finding], settings: Settings) -> Finding | None:
    """The first alarm or, where nothing circles, the first check-in."""
    alarms = [finding for finding in findings if finding["circling"]]
    allowed = (finding for finding in alarms or findings if _may_speak(state, finding, settings))
    return next(allowed, None)


def raise_level(stretch: Stretch, settings: Settings) -> bool:
    """True if this alarm is the one that reaches the final level."""
    was_final = is_final(stretch, settings)
    stretch["level"] = min(stretch["level"] + 1, settings["escalate_after_reminders"])
    stretch["alarms"] += 1
    stretch["since_alarm"] = stretch["progress"] = 0
    return is_final(stretch, settings) and not was_final


def note_reminder(state: State, chosen: Finding, findings: list[Finding], batch: int) -> None:
    stretch = state["stretch"]
    # Triggers that matched on the same call have had their say too.
    matched = [finding["trigger"] for finding in findings]
    stretch["fired"] = sorted({*stretch["fired"], *matched})
    if "long-idle" in matched:
        stretch["idle_fired_at"] = state["awake"] - stretch["idle_since"]
    if not chosen["circling"]:
        stretch["last_check_in"] = state["awake"]
    stretch["idle_calls"] = stretch["since_reminder"] = 0
    stretch["reminded_batch"] = batch


def note_progress(stretch: Stretch, entry: Entry) -> None:
    """A command that stops failing, or a run of new results, steps the level down."""
    before = [each for each in stretch["recent"] if each["shape"] == entry["shape"]]
    mended = entry["role"] == "run" and not entry["error"] and before and before[-1]["error"]
    if entry["stale"] and not mended:
        stretch["progress"] = 0
    elif entry["fresh"] and not entry["failed"]:
        stretch["progress"] += 1
    if mended or stretch["progress"] >= LIMITS["progress_calls"]:
        stretch["level"] = max(0, stretch["level"] - 1)
        stretch["progress"] = 0


def note_course(state: State, entry: Entry) -> None:
    """Did the agent change course after the latest reminder?"""
    if not state["reminders"] or state["reminders"][-1]["course"] != "open":
        return
    reminder = state["reminders"][-1]
    if is_idle(reminder["trigger"]) and entry["modified"]:
        reminder["course"] = "changed"
    reminder["repeats"] += entry["stale"] or entry["shape"] == reminder["shape"]
    if reminder["repeats"] >= LIMITS["course_repeats"]:
        reminder["course"] = "kept"
    elif (
        reminder["course"] == "open" and state["calls"] - reminder["call"] >= LIMITS["course_calls"]
    ):
        reminder["course"] = "kept" if is_idle(reminder["trigger"]) else "changed"
