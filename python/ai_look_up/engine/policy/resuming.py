"""Whether to resume a turn that ended unfinished. Every host decides alike."""

from __future__ import annotations

from ...spec_data import WORDS
from ...types import Continuer, ContinuerRow, Decision, Ending, Event, Settings, State
from ..signals.replies import announces_a_step, is_short_paragraph, words_before_a_call
from ..text import say, tagged


def _stall_of(continuer: Continuer, ending: Ending, asked: str) -> str:
    if not ending["visible"]:
        return "" if ending["replaces"] and continuer["answer_calls"] else "reasoning"
    # A turn with no call is a conversation, in which markup or a colon may well be the answer.
    if not continuer["called"]:
        return ""
    lead_in = words_before_a_call(ending["words"], asked)
    if lead_in is not None:
        return "" if ending["replaces"] and not is_short_paragraph(lead_in) else "text-call"
    may_wait = ending["planning"] or ending["awaits"]
    return "announced" if announces_a_step(ending["words"]) and not may_wait else ""


def stall_to_resume(continuer: Continuer, ending: Ending, asked: str, settings: Settings) -> str:
    """Returns the kind of unfinished turn, or "" if it is none that the user wants resumed."""
    kind = _stall_of(continuer, ending, asked)
    return kind if kind in settings["resume_on"] else ""


def _start_again(continuer: Continuer) -> None:
    continuer["count"] = 0
    continuer["called"] = False


def decide(continuer: Continuer, reason: str, kind: str, t: int, config: ContinuerRow) -> Decision:
    """Decides whether to resume. A turn that ended otherwise, as in an error, is left alone."""
    if reason not in WORDS.resumable_reasons:
        return {"action": "none", "delay": 0}
    if not kind:
        _start_again(continuer)
        return {"action": "none", "delay": 0}
    is_spent = kind == "announced" and continuer["announced"]
    if is_spent or continuer["count"] >= config["maxConsecutive"]:
        return {"action": "exhausted", "delay": 0}
    last = continuer["last"]
    cooling = 0 if last is None else config["cooldownMs"] - max(0, t - last)
    return {"action": "resume", "delay": max(config["graceMs"], cooling)}


def note_delivered(continuer: Continuer, kind: str, t: int) -> None:
    continuer["count"] += 1
    continuer["last"] = t
    continuer["answer_calls"] = 0
    continuer["announced"] = continuer["announced"] or kind == "announced"


def note_words(continuer: Continuer, text: str) -> None:
    """A short paragraph leads to the call that follows it. An answer may have one last call."""
    continuer["answer_calls"] = 1 if is_short_paragraph(text) else 2


def note_call(continuer: Continuer, is_planning: bool, is_new: bool) -> None:
    """A wait, a repeat or a change to the to-do list is no real work."""
    continuer["called"] = True
    if not is_planning:
        continuer["answer_calls"] = max(0, continuer["answer_calls"] - 1)
        continuer["announced"] = continuer["announced"] and not is_new


def note_judged(continuer: Continuer, state: State, event: Event) -> None:
    """Call it once the engine has judged the event."""
    if event["type"] == "say":
        note_words(continuer, event["text"])
    elif event["type"] == "call":
        is_new = state["totals"]["last_mark"] in ("progress", "failure")
        note_call(continuer, event["todos"] is not None or bool(event["todo"]), is_new)
    elif event["type"] == "stop":
        continuer["answer_calls"] = 0


def note_human(continuer: Continuer) -> None:
    _start_again(continuer)
    continuer["announced"] = False
    continuer["answer_calls"] = 0


def resume_text(config: ContinuerRow, kind: str, language: str) -> str:
    """The user's own text cannot say that a call did not run, or that nothing was approved."""
    own = config["continueText"] if kind == "reasoning" else ""
    return own or tagged("continue", [say(language, f"continue.{kind}")])
