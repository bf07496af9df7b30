"""From a call's findings to a reminder."""

from __future__ import annotations

from ..signals.idleness import note_reported
from ..signals.scripts import throwaway_names
from ..wording.reminders import evidence_sentence, final_notice, reminder_text, subject_of
from .escalation import choose, note_reminder, raise_level
from .history import record_reminder
from .reviews import check_for_drift, review_reminder

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.events import Call
    from ..types.facts import Facts, Finding, Subject
    from ..types.settings import Settings
    from ..types.state import State


def _remind(
    state: State, chosen: Finding, findings: list[Finding], subject: Subject, settings: Settings
) -> list[Effect]:
    stretch, trigger = state["stretch"], chosen["trigger"]
    level = "alarm" if chosen["circling"] else "check-in"
    reached_final = chosen["circling"] and raise_level(stretch["escalation"], settings)
    note_reminder(state, chosen, findings, subject["batch"])
    as_long_idle = any(each["trigger"] == "long-idle" for each in findings)
    note_reported(stretch["idleness"], state["times"], as_long_idle)
    record_reminder(state["history"], state["totals"]["calls"], trigger, level, subject["shape"])
    inert = evidence_sentence(chosen, subject, settings, "model")
    typed = evidence_sentence(chosen, subject, settings, "person")
    effects: list[Effect] = [
        {
            "type": "reminder",
            "audience": "model",
            "text": reminder_text(state, chosen, inert, subject["advice"], settings),
            "trigger": trigger,
            "level": level,
            "evidence": typed,
        }
    ]
    if reached_final:
        effects.append(final_notice(typed, settings["language"]))
    return effects + review_reminder(state, level, reached_final, inert, settings)


def respond(
    state: State, findings: list[Finding], call: Call, facts: Facts, settings: Settings
) -> list[Effect]:
    stretch = state["stretch"]
    # In the batch that drew the last reminder, the model has not seen it yet.
    unread = facts["batch"] and facts["batch"] == stretch["escalation"]["reminded_batch"]
    chosen = None if unread else choose(state, findings, settings)
    if not chosen:
        return check_for_drift(state, settings)
    subject = subject_of(call, facts)
    if chosen["unless_changed"] and settings["evidence"]:
        stretch["held"] = {"findings": findings, "subject": subject}
        since = stretch["idleness"]["disk_since"] - state["times"]["set_back"]
        names = throwaway_names(stretch["memory"]["scripts"])
        return [{"type": "look", "audience": "host", "since": since, "throwaways": names}]
    return _remind(state, chosen, findings, subject, settings)


def release(state: State, changed: bool, settings: Settings) -> list[Effect]:
    """The answer to a `look` lets go of the reminder that was held for it."""
    held = state["stretch"]["held"]
    state["stretch"]["held"] = None
    if not held:
        return []
    findings = [each for each in held["findings"] if not (changed and each["unless_changed"])]
    chosen = choose(state, findings, settings)
    if not chosen:
        return check_for_drift(state, settings)
    return _remind(state, chosen, findings, held["subject"], settings)
