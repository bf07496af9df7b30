"""What happens on a tool call, from the evidence to the reminder."""

from __future__ import annotations

from ..spec_data import LIMITS
from .digest import note_call
from .escalation import choose, note_course, note_progress, note_reminder, raise_level
from .evidence import weigh
from .reminders import evidence_sentence, final_effect, reminder_text, subject_of
from .triggers import find_all

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Call, Effect, Entry, Finding, Settings, State, Subject


def _note_modification(state: State) -> None:
    stretch = state["stretch"]
    state["modifications"] += 1
    stretch["idle_since"], stretch["disk_since"] = state["awake"], state["now"]
    stretch["idle_calls"] = stretch["idle_fired_at"] = 0


def _mark(entry: Entry) -> str:
    if entry["waiting"]:
        return "waiting"
    if entry["stale"] or entry["reverted"]:
        return "repeat"
    return "failure" if entry["error"] else "progress"


def _record(state: State, call: Call, entry: Entry) -> bool:
    """True if the call counts towards the triggers."""
    stretch = state["stretch"]
    state["calls"] += 1
    state["failures"] += entry["failed"]
    state["last_mark"] = _mark(entry)
    note_course(state, entry)
    note_progress(stretch, entry)
    siblings = [each for each in stretch["recent"] if entry["batch"] == each["batch"] != 0]
    echoes = entry["error"] and not call["scripted"] and any(each["error"] for each in siblings)
    counted = not (entry["waiting"] or echoes)
    if counted:
        stretch["recent"].append(entry)
        del stretch["recent"][: -LIMITS["recent_calls"]]
        stretch["idle_calls"] += 1
        if stretch["since_alarm"] is not None:
            stretch["since_alarm"] += 1
        if stretch["since_reminder"] is not None:
            stretch["since_reminder"] += 1
    if entry["modified"]:
        _note_modification(state)
    return counted


def _remind(
    state: State, finding: Finding, findings: list[Finding], subject: Subject, settings: Settings
) -> list[Effect]:
    stretch = state["stretch"]
    level = "alarm" if finding["circling"] else "check-in"
    reached_final = finding["circling"] and raise_level(stretch, settings)
    note_reminder(state, finding, findings, subject["batch"])
    if state["reminders"] and state["reminders"][-1]["course"] == "open":
        state["reminders"][-1]["course"] = "kept"
    state["reminded"] += 1
    state["reminders"].append(
        {
            "call": state["calls"],
            "trigger": finding["trigger"],
            "level": level,
            "course": "open",
            "shape": subject["shape"],
            "repeats": 0,
        }
    )
    del state["reminders"][: -LIMITS["history"]]
    evidence = evidence_sentence(finding, subject, settings, "person")
    inert = evidence_sentence(finding, subject, settings, "model")
    effects: list[Effect] = [
        {
            "type": "reminder",
            "trigger": finding["trigger"],
            "level": level,
            "evidence": evidence,
            "why": inert,
            "text": reminder_text(state, finding, inert, subject["advice"], settings),
        }
    ]
    if reached_final:
        effects.append(final_effect(evidence, settings["language"]))
    return effects


def on_call(state: State, call: Call, settings: Settings) -> list[Effect]:
    stretch = state["stretch"]
    entry = weigh(state, call, settings)
    counted = _record(state, call, entry)
    if settings["llm_review"] or settings["deliver_review"]:
        note_call(state, call, entry["failed"])
    if entry["batch"] and entry["batch"] == stretch["reminded_batch"]:
        return []  # the model has not seen the last reminder yet
    findings = find_all(state, settings, counted)
    finding = choose(state, findings, settings)
    if not finding:
        return []
    subject = subject_of(call, entry)
    if finding["unless_changed"] and settings["evidence"]:
        stretch["held"] = {"findings": findings, "subject": subject}
        return [{"type": "look", "since": stretch["disk_since"]}]
    return _remind(state, finding, findings, subject, settings)


def on_disk(state: State, changed: bool, settings: Settings) -> list[Effect]:
    """The answer to a `look`, which releases the reminder that was held for it."""
    held, state["stretch"]["held"] = state["stretch"]["held"], None
    if not held:
        return []
    findings = held["findings"]
    if changed:
        _note_modification(state)
        findings = [finding for finding in findings if not finding["unless_changed"]]
        for entry in state["stretch"]["recent"][-1:]:
            entry["modified"] = True
    finding = choose(state, findings, settings)
    return _remind(state, finding, findings, held["subject"], settings) if finding else []


def on_compaction(state: State) -> None:
    """The agent has lost its copies, so reading them again is no repeat."""
    stretch = state["stretch"]
    stretch["seen"] = []
    stretch["recent"] = [each for each in stretch["recent"] if each["error"] or each["modified"]]
