"""Whether a finding may speak, and how the level rises and falls."""

from __future__ import annotations

from ...spec_data import ESCALATION, REVIEWS
from ..judges.finding import is_idle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.facts import Facts, Finding
    from ..types.settings import Settings
    from ..types.state import Escalation, Memory, State, Times


def new_escalation() -> Escalation:
    return {
        "level": 0,
        "alarms": 0,
        "progress": 0,
        "fired": [],
        "since_alarm": None,
        "since_reminder": None,
        "reminded_batch": 0,
        "last_check_in": None,
        "quiet_until": 0,
    }


def is_final(escalation: Escalation, settings: Settings) -> bool:
    return escalation["level"] >= settings["escalate_after_reminders"]


def _rested(calls: int | None, gap: int) -> bool:
    return calls is None or calls >= gap


def may_alarm(escalation: Escalation, settings: Settings) -> bool:
    return escalation["alarms"] < settings["max_reminders"]


def _may_speak(state: State, found: Finding, settings: Settings) -> bool:
    escalation, awake = state["stretch"]["escalation"], state["times"]["awake"]
    paced_by_itself = is_idle(found["trigger"])
    if found["circling"]:
        final = is_final(escalation, settings)
        gap = ESCALATION.final_gap_calls if final else ESCALATION.alarm_gap_calls
        rested = paced_by_itself or _rested(escalation["since_alarm"], gap)
        return rested and may_alarm(escalation, settings)
    if awake < escalation["quiet_until"]:
        return False
    if not (paced_by_itself or _rested(escalation["since_alarm"], ESCALATION.alarm_gap_calls)):
        return False
    if found["trigger"] not in escalation["fired"]:
        return True
    last = escalation["last_check_in"]
    cooled = last is None or awake - last >= settings["cooldown_sec"] * 1000
    gap = ESCALATION.check_in_gap_calls
    return cooled and (paced_by_itself or _rested(escalation["since_reminder"], gap))


def choose(state: State, findings: list[Finding], settings: Settings) -> Finding | None:
    """The first alarm or, where nothing circles, the first check-in."""
    circling = any(each["circling"] for each in findings)
    candidates = [each for each in findings if each["circling"] == circling]
    return next((each for each in candidates if _may_speak(state, each, settings)), None)


def raise_level(escalation: Escalation, settings: Settings) -> bool:
    """True if this alarm is the one that reaches the final level."""
    was_final = is_final(escalation, settings)
    escalation["level"] = min(escalation["level"] + 1, settings["escalate_after_reminders"])
    escalation["alarms"] += 1
    escalation["since_alarm"] = 0
    escalation["progress"] = 0
    return is_final(escalation, settings) and not was_final


def note_reminder(state: State, chosen: Finding, findings: list[Finding], batch: int) -> None:
    escalation = state["stretch"]["escalation"]
    # Triggers that matched on the same call have had their say too.
    escalation["fired"] += [
        it["trigger"] for it in findings if it["trigger"] not in escalation["fired"]
    ]
    if not chosen["circling"]:
        escalation["last_check_in"] = state["times"]["awake"]
    escalation["since_reminder"] = 0
    escalation["reminded_batch"] = batch


def note_progress(escalation: Escalation, memory: Memory, facts: Facts, counts: bool) -> None:
    """A command that stops failing, or a run of new results, steps the level down."""
    before = [each for each in memory["recent"] if each["shape"] == facts["shape"]]
    mended = bool(facts["role"] == "run" and not facts["error"] and before and before[-1]["error"])
    if facts["seen_before"] and not mended:
        escalation["progress"] = 0
    elif facts["informative"] and not facts["failed"]:
        escalation["progress"] += 1
    if mended or escalation["progress"] >= ESCALATION.progress_calls:
        escalation["level"] = max(0, escalation["level"] - 1)
        escalation["progress"] = 0
    if escalation["since_alarm"] is not None:
        escalation["since_alarm"] += counts
    if escalation["since_reminder"] is not None:
        escalation["since_reminder"] += counts


def note_on_track(escalation: Escalation, times: Times) -> None:
    escalation["quiet_until"] = times["awake"] + REVIEWS.quiet_ms
