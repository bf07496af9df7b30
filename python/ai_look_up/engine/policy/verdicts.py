"""What a reviewer's verdict does."""

from __future__ import annotations

from ...spec_data import SPINS
from ..judges.finding import finding
from ..signals.activity import keys_of_activity
from ..wording.notices import spin_notice
from ..wording.opinions import opinion_sentence, verdict_evidence
from ..wording.reminders import demand
from ..wording.status import verdict_line
from ..wording.text import tagged
from .dismissal import note_dismissible
from .escalation import is_within_cap, note_on_track, raise_level
from .history import record_as_alarm
from .opening import take_up
from .reviews import record_verdict, request_review
from .spins import current_spin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.events import Answer
    from ..types.settings import Settings
    from ..types.state import (
        Pending,
        State,
        Verdict,
    )


def _opinion(parts: list[str], awaited: bool) -> Effect:
    text = tagged("review", parts)
    return {"type": "opinion", "audience": "model", "text": text, "awaited": awaited}


def _alarm(state: State, pending: Pending, verdict: Verdict, settings: Settings) -> list[Effect]:
    """Raises an alarm for a bad verdict on a check-in or a near score, which lacked evidence."""
    language, recent = settings["language"], state["stretch"]["memory"]["recent"]
    activity = keys_of_activity(state, recent[-1]) if recent else []
    spin = take_up(state, {**finding(0), "trigger": "review"}, activity, settings)
    reached_final = raise_level(state, spin, SPINS.level_points, settings)
    spin["evidence"] = verdict_evidence(verdict, language, "person")
    note_dismissible(state, spin["activity"][:], spin["evidence"])
    parts = [opinion_sentence(verdict, language)]
    if is_within_cap(spin, settings):
        record_as_alarm(state["history"], pending["call"])
        parts += demand(state, spin, "", settings)
    effects = [_opinion(parts, False)]
    if reached_final:
        effects.append(spin_notice(state, spin, "final", settings))
    if reached_final and settings["deliver_review"]:
        why = verdict_evidence(verdict, language, "model")
        effects += request_review(state, "watcher", "alarm", why, settings)
    return effects


def _confirm(state: State, pending: Pending, is_stuck: bool) -> None:
    """The latest verdict holds for the spin at hand, if the reviewer saw some of it."""
    spin = current_spin(state)
    if spin and spin["first_call"] <= pending["call"]:
        spin["confirmed"] = is_stuck


def _speak(state: State, pending: Pending, verdict: Verdict, settings: Settings) -> list[Effect]:
    asked, parts = pending["cause"] == "asked", [opinion_sentence(verdict, settings["language"])]
    if verdict["verdict"] == "on-track":
        note_on_track(state)
        _confirm(state, pending, False)
        return [_opinion(parts, False)] if asked else []
    doubted = pending["cause"] in ("check-in", "hunch")
    effects = _alarm(state, pending, verdict, settings) if doubted else [_opinion(parts, asked)]
    _confirm(state, pending, verdict["verdict"] == "stuck")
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
    silent = verdict["error"] or verdict["stale"] or state["stretch"]["brake"]
    return [recorded] if silent else [recorded, *_speak(state, pending, verdict, settings)]
