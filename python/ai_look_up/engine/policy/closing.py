"""Whether an agent that means to end its turn is sent back to work."""

from __future__ import annotations

from ...spec_data import NIGHT, QUOTES
from ...types import Closing, Effect, Ending, Event, Settings, Signal, State, Verdict
from ..signals.budget import is_used_up
from ..signals.replies import closes_with_a_question, forget_sayings
from ..signals.spins import brake_reason, is_final
from ..signals.work import owed_check
from ..text import quote, say, tagged
from ..wording.reviews import instructions_of
from .ending import ending_by_facts
from .reviews import review_ending


def _is_ending(state: State, ending: Ending, settings: Settings) -> bool:
    """True if the agent has answered of its own accord, and is not just waiting for a subagent."""
    is_stopped = brake_reason(state, settings) or state["totals"]["out_of_resumes"]
    is_its_own = ending["reason"] == "completed" and not is_stopped
    return settings["enabled"] and is_its_own and not (ending["delegated"] or ending["planning"])


def _may_go_on(state: State, t: int, settings: Settings) -> bool:
    """An agent that has been told to stop and report, or to wrap up, is left to do that."""
    budget = state["budget"]
    is_spent = is_used_up(budget["spent"], t, settings)
    return not (is_final(state, settings) or budget["warned"] or is_spent)


def check_message(state: State, ending: Ending, t: int, settings: Settings) -> str:
    """What sends the agent back to the required check, or "" if it may end its turn."""
    closing, work = state["stretch"]["closing"], state["stretch"]["work"]
    owed, unread, language = owed_check(work, settings), work["unread"], settings["language"]
    if not (owed and _is_ending(state, ending, settings) and _may_go_on(state, t, settings)):
        return ""
    is_running = ending["awaits"] and bool(unread and unread["required"])
    # It knows of the failure, was offered the honest way out, and has taken it.
    has_declined = owed != "unrun" and closing["warned_at"] == state["totals"]["calls"]
    may_wait = is_running or closes_with_a_question(ending["words"])
    if may_wait or has_declined or closing["checks"] >= NIGHT.times_sent_back:
        return ""
    values = {
        "check": quote(settings["check"], QUOTES.check),
        "why": say(language, f"required.{owed}"),
    }
    return tagged("continue", [say(language, "continue.check", values)])


def carry_owed_check(state: State, before: Closing, settings: Settings) -> None:
    """A message lets the agent off only if it has been sent back, and is not just urged on."""
    is_let_off = before["checks"] > 0 and not state["goal"]["urging"]
    if settings["check"] and before["owes"] and not is_let_off:
        state["stretch"]["work"]["changed"] = True
        state["stretch"]["closing"]["owes"] = True


def ask_about_ending(state: State, ending: Ending, t: int, settings: Settings) -> list[Effect]:
    """At night, about an ending that would count as finished. A goal has the host's checker."""
    if not (settings["night"] and _is_ending(state, ending, settings)):
        return []
    stop: Signal = {"type": "stop", "t": t, "closing": ending["words"] or None}
    is_open = ending["visible"] and ending_by_facts(state, stop, settings) == "finished"
    is_wanted = is_open and not state["goal"]["objective"]
    return review_ending(state, ending["words"], settings) if is_wanted else []


def note_verdict(state: State, verdict: Verdict) -> None:
    is_sound = not (verdict["stale"] or verdict["unsure"])
    state["stretch"]["closing"]["verdict"] = verdict["verdict"] if is_sound else ""
    state["stretch"]["closing"]["reason"] = verdict["reason"]


def short_message(state: State, ending: Ending, t: int, settings: Settings) -> str:
    """What resumes an agent that stopped short. A limit may lie in a prompt's unseen part."""
    closing, language = state["stretch"]["closing"], settings["language"]
    if closing["verdict"] != "stopped-short" or not _is_ending(state, ending, settings):
        return ""
    is_wanted = settings["night"] and settings["auto_continue"] and bool(settings["resume_on"])
    is_cut = any(each.endswith("…") for each in instructions_of(state["goal"]))
    may_wait = ending["awaits"] or closes_with_a_question(ending["words"])
    if not (is_wanted and _may_go_on(state, t, settings)) or is_cut or may_wait:
        return ""
    values = {"reason": quote(closing["reason"], QUOTES.verdict)}
    return tagged("continue", [say(language, "continue.stopped-short", values)])


def follow_closing(state: State, event: Event, settings: Settings) -> None:
    """Call it last, since a verdict holds only for the ending that it was asked about."""
    closing = state["stretch"]["closing"]
    if event["type"] in ("stop", "cancel", "resume", "call", "prompt", "exhausted"):
        closing["verdict"] = ""
    if event["type"] == "call":
        closing["owes"] = bool(owed_check(state["stretch"]["work"], settings))
    elif event["type"] == "prompt":
        closing["checks"] = 0
        closing["shorts"] = 0
        closing["warned_at"] = 0
    elif event["type"] == "resume" and event.get("what", "") == "check":
        is_unrun = owed_check(state["stretch"]["work"], settings) == "unrun"
        closing["checks"] += 1
        # An agent that is made to answer again may well say the same.
        forget_sayings(state["stretch"]["sayings"])
        closing["warned_at"] = 0 if is_unrun else state["totals"]["calls"]
    elif event["type"] == "resume" and event.get("what", "") == "stopped-short":
        closing["shorts"] += 1
