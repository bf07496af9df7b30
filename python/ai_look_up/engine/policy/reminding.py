"""From findings to a reminder, the record of those that were sent, and the clock's ticks."""

from __future__ import annotations

from ...portable import keep_last, product
from ...spec_data import COURSE, MEMORY, SPINS, TIME, TRIGGERS
from ...types import Effect, Facts, Finding, History, Reminder, Settings, Spin, State, Subject
from ..signals.activity import key_of_kind
from ..signals.changes import throwaway_names
from ..signals.spins import is_a_loop, is_broad, is_final_at_once, is_idle, is_timed, level_of
from ..signals.times import note_reported, steady
from ..text import say, tagged
from ..triggers.no_progress import chief_reason
from ..wording.notices import dismissal_of, spin_notice
from ..wording.reminders import evidence_sentence, reminder_text, time_sentence
from .dismissal import note_dismissible
from .escalation import choose, is_within_cap, note_reminder, raise_level
from .reviews import review_reminder, review_unprompted
from .spins import take_up


def record_reminder(history: History, call: int, reminder: Reminder, shape: int) -> None:
    if history["latest"]:
        earlier = history["latest"][-1]
        is_same_spin = reminder["spin"] and reminder["first_call"] <= earlier["call"]
        if earlier["course"] == "open" or (is_same_spin and earlier["level"] == "alarm"):
            earlier["course"] = "kept"
    history["count"] += 1
    history["evidence"] = reminder["evidence"]
    history["text"] = reminder["text"]
    history["latest"].append(
        {
            "call": call,
            "trigger": reminder["trigger"],
            "level": reminder["level"],
            "course": "open",
            "shape": shape,
            "repeats": 0,
        }
    )
    keep_last(history["latest"], MEMORY.reminders)


def note_course(history: History, facts: Facts, calls: int) -> None:
    if not history["latest"] or history["latest"][-1]["course"] != "open":
        return
    sent = history["latest"][-1]
    sent["repeats"] += facts["repeats_result"] or facts["shape"] == sent["shape"]
    if sent["repeats"] >= COURSE.repeats:
        sent["course"] = "kept"
    elif is_idle(sent["trigger"]) and facts["modified"]:
        sent["course"] = "changed"
    elif calls - sent["call"] >= COURSE.calls:
        sent["course"] = "kept" if is_idle(sent["trigger"]) else "changed"


def tick(state: State, settings: Settings) -> list[Effect]:
    ticks, times, language = state["stretch"]["ticks"], state["times"], settings["language"]
    factor = 1
    for _doubling in range(min(ticks["count"], TIME.tick_doublings)):
        factor = product(factor, 2)
    minutes = min(settings["clock_tick_minutes"] * factor, settings["clock_tick_max_minutes"])
    if not settings["clock_tick"] or steady(times) - ticks["last"] < minutes * 60_000:
        return []
    ticks["last"] = steady(times)
    ticks["count"] += 1
    now = time_sentence(times, language, "clock.elapsed" if times["from_host"] else "time")
    text = tagged("clock", [now, say(language, "clock.advice")])
    return [{"type": "clock", "audience": "model", "text": text, "awaited": False}]


def _own_points(state: State, found: Finding) -> int:
    """Returns the points that the alarm itself earns.

    Points normally come from a spin's calls. A loop or idle time has no calls to earn them, so
    its alarm does. Idle time earns fewer while the agent only watches something that shows no
    error, which may well be wanted.
    """
    if is_a_loop(found["trigger"]) and not is_final_at_once(found["trigger"]):
        return SPINS.level_points
    if not is_timed(found["trigger"]):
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
        "awaited": TRIGGERS[chosen["trigger"]]["delivery"] == "wake",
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
    as_long_idle = any(is_timed(each["trigger"]) for each in findings)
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
