"""What a reviewer's verdict does."""

from __future__ import annotations

from ...spec_data import REVIEWS, SPINS
from ...types import Answer, Effect, Finding, Pending, Reminder, Settings, Spin, State, Verdict
from ..signals.activity import is_kind_dismissed, keys_of_activity
from ..signals.spins import brake_reason, current_spin
from ..text import tagged
from ..triggers.finding import finding
from ..wording.notices import dismissal_of, spin_notice
from ..wording.reminders import demand, subject_without_call
from ..wording.reviews import opinion_sentence, verdict_evidence
from ..wording.status import verdict_line
from .closing import note_verdict
from .dismissal import note_dismissible
from .escalation import is_within_cap, note_on_track, raise_level
from .reminding import record_reminder
from .reviews import ask_watcher, record_verdict
from .spins import take_up


def _opinion(parts: list[str], awaited: bool) -> Effect:
    text = tagged("review", parts)
    return {"type": "opinion", "audience": "model", "text": text, "awaited": awaited}


def _reminder(state: State, spin: Spin, verdict: Verdict, settings: Settings) -> Effect:
    parts = [opinion_sentence(verdict, settings["language"]), *demand(state, spin, "", settings)]
    reminder: Reminder = {
        "type": "reminder",
        "audience": "model",
        "text": tagged("review", parts),
        "trigger": "review",
        "level": "alarm",
        "evidence": verdict_evidence(verdict, settings["language"], "person"),
        "spin": spin["id"],
        "first_call": spin["first_call"],
        "awaited": False,
    }
    record_reminder(state["history"], state["totals"]["calls"], reminder, 0)
    return reminder


def _alarm(state: State, verdict: Verdict, settings: Settings) -> list[Effect]:
    """Raises an alarm for a bad verdict on work that counting had left in doubt."""
    language, recent = settings["language"], state["stretch"]["memory"]["recent"]
    found: Finding = {**finding(REVIEWS.circling_calls), "trigger": "review"}
    activity = keys_of_activity(state, recent[-1]) if recent else []
    spin = take_up(state, found, activity, settings)
    reached_final = raise_level(state, spin, SPINS.level_points, settings)
    spin["evidence"] = verdict_evidence(verdict, language, "person")
    subject = subject_without_call("review", "")
    note_dismissible(state, dismissal_of(recent, found, subject, spin["evidence"], language), spin)
    effects = [_reminder(state, spin, verdict, settings)] if is_within_cap(spin, settings) else []
    if reached_final:
        effects.append(spin_notice(state, spin, "final", settings))
        effects += ask_watcher(state, verdict_evidence(verdict, language, "model"), settings)
    return effects


def _confirm(state: State, pending: Pending, is_stuck: bool) -> None:
    """The latest verdict holds for the spin at hand, if the reviewer saw some of it."""
    spin = current_spin(state)
    if spin and spin["first_call"] <= pending["call"]:
        spin["confirmed"] = is_stuck


def _speak(state: State, pending: Pending, verdict: Verdict, settings: Settings) -> list[Effect]:
    asked, parts = pending["cause"] == "asked", [opinion_sentence(verdict, settings["language"])]
    if verdict["verdict"] == "on-track":
        _confirm(state, pending, False)
        note_on_track(state)
        return [_opinion(parts, False)] if asked else []
    # An alarm that has gone out since the request has settled the doubt.
    since_alarm = state["stretch"]["escalation"]["since_alarm"]
    is_settled = (
        since_alarm is not None and since_alarm < state["totals"]["calls"] - pending["call"]
    )
    doubted = pending["cause"] in ("check-in", "doubt", "score") and not is_settled
    if doubted and is_kind_dismissed(state, "review"):
        return []
    effects = _alarm(state, verdict, settings) if doubted else [_opinion(parts, asked)]
    _confirm(state, pending, verdict["verdict"] == "stuck" and not verdict["unsure"])
    return effects


def on_answer(state: State, answer: Answer, settings: Settings) -> list[Effect]:
    pending = next((it for it in state["reviews"]["pending"] if it["id"] == answer["id"]), None)
    if not pending:
        return []
    verdict = record_verdict(state, pending, answer, settings["language"])
    recorded: Effect = {
        "type": "verdict",
        "audience": "host",
        "verdict": verdict,
        "text": verdict_line(verdict, settings["language"]),
        "awaited": pending["cause"] == "asked",
    }
    if pending["cause"] == "ending":
        note_verdict(state, verdict)
        return [recorded]
    is_too_weak = verdict["unsure"] and pending["cause"] != "asked"
    is_unwanted = brake_reason(state, settings) or not (
        settings["llm_review"] or settings["deliver_review"]
    )
    silent = verdict["error"] or verdict["stale"] or is_too_weak or is_unwanted
    return [recorded] if silent else [recorded, *_speak(state, pending, verdict, settings)]
