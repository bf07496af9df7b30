"""The words of a reminder."""

from __future__ import annotations

from ..spec_data import LIMITS, WORDS
from .clock import time_sentence
from .escalation import is_final, is_idle
from .evidence import TIMEOUT
from .goal import goal_sentence
from .result import bounded, error_line
from .text import excerpt, has_any, lower, quote, say, tagged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .types import Call, Effect, Entry, Finding, Settings, State, Subject

_COUNTS_SAY_IT_ALL = ("long-idle", "same-result", "revert-loop", "reread")


def label(call: Call, size: int) -> str:
    if call["kind"] == "shell":
        return excerpt(call["command"], size)
    return excerpt(f"{call['tool']} {call['path'] or call['arguments']}", size)


def subject_of(call: Call, entry: Entry) -> Subject:
    """All that a reminder needs of the call, with secrets masked, so that it can be stored."""
    output = bounded(call["output"])
    error = error_line(output) if entry["error"] else ""
    if entry["error"] == TIMEOUT:
        error = WORDS["timeout_signs"][0]
    is_status = not error and len(output) <= LIMITS["digest_chars"]
    if entry["error"] and has_any(lower(output), "denial_signs"):
        advice = "advice.denied"
    elif (
        entry["waiting"]
        or entry["role"] in ("sleep", "poll")
        or (is_status and has_any(lower(output), "pending_signs"))
    ):
        advice = "advice.wait"
    else:
        advice = ""
    return {
        "label": label(call, LIMITS["label_chars"]),
        "error": excerpt(error, LIMITS["label_chars"]),
        "advice": advice,
        "shape": entry["shape"],
        "batch": entry["batch"],
    }


def evidence_sentence(finding: Finding, subject: Subject, settings: Settings, audience: str) -> str:
    language, trigger = settings["language"], finding["trigger"]
    call = quote(subject["label"], LIMITS["label_chars"], audience)
    found = say(language, f"found.{trigger}", {**finding, "call": call})
    if not (finding["circling"] and settings["evidence"]) or trigger in _COUNTS_SAY_IT_ALL:
        key = "evidence.none"
    elif is_idle(trigger):
        key = "evidence.stale"
    else:
        key = "evidence.error" if subject["error"] else "evidence.same"
    error = quote(subject["error"], LIMITS["label_chars"], audience)
    return say(language, key, {"found": found, "error": error})


def demand(state: State, settings: Settings) -> list[str]:
    """What an alarm asks for at the current level."""
    stretch, language = state["stretch"], settings["language"]
    if is_final(stretch, settings):
        return [say(language, "alarm.final")]
    key = "alarm.again" if stretch["level"] > 1 else "alarm.first"
    mention = say(language, "alarm.mention") if settings["show_to_user"] else ""
    return [say(language, key, {"level": stretch["level"]}), mention]


def final_effect(evidence: str, language: str) -> Effect:
    return {"type": "final", "text": say(language, "final.person", {"evidence": evidence})}


def reminder_text(
    state: State, finding: Finding, evidence: str, advice: str, settings: Settings
) -> str:
    language = settings["language"]
    parts = [evidence, goal_sentence(state, language)]
    if finding["circling"]:
        parts += [time_sentence(state, language), *demand(state, settings)]
    else:
        parts.append(say(language, "check-in"))
    return tagged(finding["trigger"], [*parts, advice and say(language, advice)])
