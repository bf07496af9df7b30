"""The words of a reminder."""

from __future__ import annotations

from ...portable import has_any, lower, matches
from ...spec_data import PATTERNS, QUOTES, WAITING, WORDS
from ..judges.finding import is_idle
from ..policy.escalation import is_final
from ..signals.errors import TIMEOUT, error_line
from ..signals.result import bounded
from .context import goal_sentence, time_sentence
from .text import excerpt, quote, say, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..types.effects import Notice
    from ..types.events import Call
    from ..types.facts import Facts, Finding, Subject
    from ..types.settings import Settings
    from ..types.state import Escalation, State


_COUNTS_SAY_IT_ALL = ["long-idle", "same-result", "revert-loop", "reread"]


def label(call: Call, size: int) -> str:
    if call["kind"] == "shell":
        return excerpt(call["command"], size)
    return excerpt(f"{call['tool']} {call['path'] or call['arguments']}", size)


def _advice(facts: Facts, output: str) -> str:
    if facts["error"] and has_any(lower(output), WORDS.denial_signs):
        return "advice.denied"
    is_status = not facts["error"] and len(output) <= WAITING.brief_status_chars
    pending = is_status and matches(PATTERNS.pending, lower(output))
    return (
        "advice.wait" if facts["waiting"] or facts["role"] in ("sleep", "poll") or pending else ""
    )


def subject_of(call: Call, facts: Facts) -> Subject:
    output = bounded(call["output"])
    error = error_line(output) if facts["error"] else ""
    return {
        "label": label(call, QUOTES.call),
        "error": WORDS.timed_out if facts["error"] == TIMEOUT else excerpt(error, QUOTES.error),
        "advice": _advice(facts, output),
        "shape": facts["shape"],
        "batch": facts["batch"],
    }


def evidence_sentence(found: Finding, subject: Subject, settings: Settings, audience: str) -> str:
    language, trigger = settings["language"], found["trigger"]
    call = quote(subject["label"], QUOTES.call, audience)
    counted = say(language, f"found.{trigger}", {**found, "call": call})
    if not (found["circling"] and settings["evidence"]) or trigger in _COUNTS_SAY_IT_ALL:
        key = "evidence.none"
    elif is_idle(trigger):
        key = "evidence.stale"
    else:
        key = "evidence.error" if subject["error"] else "evidence.same"
    error = quote(subject["error"], QUOTES.error, audience)
    return say(language, key, {"found": counted, "error": error})


def demand(escalation: Escalation, settings: Settings) -> list[str]:
    """What an alarm asks for at the current level."""
    language = settings["language"]
    if is_final(escalation, settings):
        return [say(language, "alarm.final")]
    key = "alarm.again" if escalation["level"] > 1 else "alarm.first"
    mention = say(language, "alarm.mention") if settings["show_to_user"] else ""
    return [say(language, key, {"level": escalation["level"]}), mention]


def final_notice(evidence: str, language: str) -> Notice:
    text = say(language, "final.person", {"evidence": evidence})
    return {"type": "final", "audience": "person", "text": text}


def reminder_text(
    state: State, found: Finding, evidence: str, advice: str, settings: Settings
) -> str:
    language = settings["language"]
    parts = [evidence, goal_sentence(state["goal"], language)]
    if found["circling"]:
        parts.append(time_sentence(state["times"], language))
        parts += demand(state["stretch"]["escalation"], settings)
    else:
        parts.append(say(language, "check-in"))
    return tagged(found["trigger"], [*parts, advice and say(language, advice)])
