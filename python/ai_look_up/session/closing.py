"""The end of a turn that the continuer has left alone, and the wait after a provider's failure.

The adapter calls `review_ending`, waits while `awaits_verdict` for at most `NIGHT.verdict_ms`,
and then calls `send_back`. Only if that gives no message does it feed the stop.
"""

from __future__ import annotations

from ..engine import (
    ask_about_ending,
    awaits_verdict,
    check_message,
    end_of_wait,
    journal_rows,
    short_message,
)
from ..types import Agent, Ending, Failure
from .agent import apply_settings
from .feeding import carry_out, feed


def may_send_back(agent: Agent) -> bool:
    """A subagent's work is its parent's to check."""
    apply_settings(agent)
    settings = agent["settings"]
    return not agent["session"]["parent"] and (settings["night"] or bool(settings["check"]))


def _is_concerned(agent: Agent, t: int) -> bool:
    """Others may have drawn on the budget."""
    if not may_send_back(agent):
        return False
    feed(agent, {"type": "glance", "t": t})
    return True


def review_ending(agent: Agent, ending: Ending, t: int) -> bool:
    """True if a reviewer has been asked, and its verdict is to be waited for."""
    state = agent["session"]["state"]
    if not _is_concerned(agent, t):
        return False
    effects = ask_about_ending(state, ending, t, agent["settings"])
    if effects and agent["settings"]["journal"]:
        rows = journal_rows(state, {"type": "glance", "t": t}, effects, agent["settings"])
        agent["ports"]["write_rows"](rows)
    for effect in effects:
        carry_out(agent, effect, agent["settings"])
    return awaits_verdict(state)


def send_back(agent: Agent, ending: Ending, t: int, most_resumes: int) -> str:
    """The message with which the turn goes on, or "". It counts as sent."""
    state = agent["session"]["state"]
    if not _is_concerned(agent, t):
        return ""
    kind, text = "check", check_message(state, ending, t, agent["settings"])
    if not text:
        kind, text = "stopped-short", short_message(state, ending, t, agent["settings"])
        if text and state["stretch"]["closing"]["shorts"] >= most_resumes:
            if most_resumes:
                feed(agent, {"type": "exhausted", "t": t, "what": kind})
            return ""
    if text:
        feed(agent, {"type": "resume", "t": t, "what": kind})
    return text


def retry_time(agent: Agent, failure: Failure, t: int) -> int:
    """When to try again, or 0. The adapter gives it to the stop as `until`."""
    apply_settings(agent)
    if not agent["settings"]["night"]:
        return 0
    feed(agent, {"type": "glance", "t": t})
    return end_of_wait(agent["session"]["state"], failure, t, agent["settings"])
