"""From findings to a reminder."""

from __future__ import annotations

from ...spec_data import SPINS
from ..judges.finding import is_broad
from ..judges.reasons import chief_reason
from ..signals.activity import key_of_kind
from ..signals.idleness import note_reported
from ..signals.scripts import throwaway_names
from ..wording.dismissals import dismissal_of
from ..wording.notices import spin_notice
from ..wording.reminders import evidence_sentence, reminder_text
from .dismissible import note_dismissible
from .escalation import choose, is_within_cap, note_reminder, raise_level
from .history import record_reminder
from .opening import take_up
from .reviews import review_reminder, review_unprompted
from .spins import level_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect, Reminder
    from ..types.facts import Finding, Subject
    from ..types.settings import Settings
    from ..types.state import (
        Spin,
        State,
    )


def _own_points(state: State, found: Finding) -> int:
    """Returns the points that the alarm itself earns.

    Only those earn any whose first steps were no calls. Long-idle earns fewer while the agent
    only watches something that shows no error, which may well be wanted.
    """
    if found["trigger"] == "compaction-loop":
        return SPINS.level_points
    if found["trigger"] != "long-idle":
        return 0
    return SPINS.hard_points if state["stretch"]["wait"]["only_watching"] else SPINS.level_points


def _reminder(
    state: State, chosen: Finding, subject: Subject, spin: Spin | None, settings: Settings
) -> Effect:
    calls = state["totals"]["calls"]
    reminder: Reminder = {
        "type": "reminder",
        "audience": "model",
        "text": reminder_text(state, chosen, subject, spin, settings),
        "trigger": chosen["trigger"],
        "level": "alarm" if spin else "check-in",
        "evidence": evidence_sentence(chosen, subject, settings, "person"),
        "spin": spin["id"] if spin else 0,
        "first_call": spin["first_call"] if spin else calls,
    }
    record_reminder(state["history"], calls, reminder, subject["shape"])
    return reminder


def _note_dismissible(
    state: State, chosen: Finding, subject: Subject, spin: Spin | None, settings: Settings
) -> None:
    recent, language = state["stretch"]["memory"]["recent"], settings["language"]
    evidence = evidence_sentence(chosen, subject, settings, "person")
    note_dismissible(state, dismissal_of(recent, chosen, subject, evidence, language), spin)


def _alarm(
    state: State, chosen: Finding, subject: Subject, activity: list[int], settings: Settings
) -> list[Effect]:
    spin = take_up(state, chosen, activity, settings)
    reached_final = raise_level(state, spin, _own_points(state, chosen), settings)
    spin["evidence"] = evidence_sentence(chosen, subject, settings, "person")
    spin["error"] = subject["error"]
    spin["measured"] = True
    if subject["failure"] and not is_broad(chosen["trigger"]):
        spin["failure"] = subject["failure"]
        spin["shape"] = subject["shape"]
    _note_dismissible(state, chosen, subject, spin, settings)
    notices: list[Effect] = [spin_notice(state, spin, "final", settings)] if reached_final else []
    if not is_within_cap(spin, settings):
        return notices
    why = evidence_sentence(chosen, subject, settings, "model")
    return [
        _reminder(state, chosen, subject, spin, settings),
        *notices,
        *review_reminder(state, spin, reached_final, why, settings),
    ]


def _remind(
    state: State, chosen: Finding, findings: list[Finding], subject: Subject, settings: Settings
) -> list[Effect]:
    note_reminder(state, chosen, findings, subject["batch"])
    as_long_idle = any(each["trigger"] == "long-idle" for each in findings)
    note_reported(state["stretch"]["idleness"], state["times"], as_long_idle)
    kinds = [chief_reason(chosen["reasons"])["kind"]] if chosen["reasons"] else []
    activity = subject["activity"] + [key_of_kind(kind) for kind in kinds]
    if chosen["circling"]:
        return _alarm(state, chosen, subject, activity, settings)
    reminder = _reminder(state, chosen, subject, None, settings)
    if not level_of(state):
        _note_dismissible(state, chosen, subject, None, settings)
    why = evidence_sentence(chosen, subject, settings, "model")
    return [reminder, *review_reminder(state, None, False, why, settings)]


def due(state: State, findings: list[Finding], batch: int, settings: Settings) -> Finding | None:
    """Returns the finding to remind the agent of now, if any.

    There is none in the batch that drew the last reminder, since the model has not seen that yet.
    """
    unread = batch and batch == state["stretch"]["escalation"]["reminded_batch"]
    return None if unread else choose(state, findings, settings)


def respond(
    state: State, chosen: Finding, findings: list[Finding], subject: Subject, settings: Settings
) -> list[Effect]:
    """Sends the reminder, or holds it for a look at the disk if an unseen edit would void it."""
    stretch = state["stretch"]
    if not (chosen["unless_changed"] and settings["evidence"]):
        return _remind(state, chosen, findings, subject, settings)
    stretch["held"] = {"findings": findings, "subject": subject}
    since = stretch["idleness"]["disk_since"] - state["times"]["set_back"]
    names = throwaway_names(stretch["memory"]["scripts"])
    return [{"type": "look", "audience": "host", "since": since, "throwaways": names}]


def release(state: State, changed: bool, settings: Settings) -> list[Effect]:
    """Sends the held reminder after a look at the disk, without findings that a change voids."""
    held = state["stretch"]["held"]
    state["stretch"]["held"] = None
    if not held:
        return []
    findings = [each for each in held["findings"] if not (changed and each["unless_changed"])]
    chosen = choose(state, findings, settings)
    if not chosen:
        return review_unprompted(state, settings)
    return _remind(state, chosen, findings, held["subject"], settings)
