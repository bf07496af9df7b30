"""What a reviewer's verdict does."""

from __future__ import annotations

from ..wording.opinions import opinion_sentence, verdict_evidence
from ..wording.reminders import demand, final_notice
from ..wording.text import tagged
from .escalation import may_alarm, note_on_track, raise_level
from .history import record_as_alarm
from .reviews import record_verdict, request_review

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Effect
    from ..types.events import Answer
    from ..types.settings import Settings
    from ..types.state import Pending, State, Verdict


def _speak(state: State, pending: Pending, verdict: Verdict, settings: Settings) -> list[Effect]:
    escalation, language = state["stretch"]["escalation"], settings["language"]
    parts = [opinion_sentence(verdict, language)]
    after: list[Effect] = []
    if pending["cause"] == "check-in" and may_alarm(escalation, settings):
        record_as_alarm(state["history"], pending["call"])
        if raise_level(escalation, settings):
            after.append(final_notice(verdict_evidence(verdict, language, "person"), language))
            if settings["deliver_review"]:
                why = verdict_evidence(verdict, language, "model")
                after += request_review(state, "watcher", "alarm", why, settings)
        parts += demand(escalation, settings)
    text, awaited = tagged("review", parts), pending["cause"] == "asked"
    return [{"type": "opinion", "audience": "model", "text": text, "awaited": awaited}, *after]


def on_answer(state: State, answer: Answer, settings: Settings) -> list[Effect]:
    pending = next((it for it in state["reviews"]["pending"] if it["id"] == answer["id"]), None)
    if not pending:
        return []
    verdict = record_verdict(state, pending, answer, settings["language"])
    recorded: list[Effect] = [{"type": "verdict", "audience": "host", "verdict": verdict}]
    if verdict["error"] or verdict["stale"]:
        return recorded
    if verdict["verdict"] == "on-track":
        note_on_track(state["stretch"]["escalation"], state["times"])
        if pending["cause"] != "asked":
            return recorded
    return recorded + _speak(state, pending, verdict, settings)
