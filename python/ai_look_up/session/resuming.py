"""Resumes a turn that ended unfinished. The adapter waits, and sends the message."""

from __future__ import annotations

from ..engine import decide, note_delivered, resume_text, stall_to_resume
from ..types import Agent, ContinuerRow, Decision, Ending, Resume
from .agent import apply_settings, brake_of
from .feeding import feed


def may_resume(agent: Agent, kind: str) -> bool:
    settings = agent["settings"]
    is_wanted = settings["auto_continue"] and kind in settings["resume_on"]
    return settings["enabled"] and is_wanted and not brake_of(agent)


def judge_ending(
    agent: Agent, ending: Ending, t: int, config: ContinuerRow
) -> tuple[str, Decision]:
    """The kind of unfinished turn, and what to do about it. Nobody is told yet."""
    apply_settings(agent)
    session = agent["session"]
    asked = session["state"]["goal"]["latest"]
    kind = stall_to_resume(session["continuer"], ending, asked, agent["settings"])
    decision = decide(session["continuer"], ending["reason"], kind, t, config)
    return kind, decision if may_resume(agent, kind) else {"action": "none", "delay": 0}


def resume_for(agent: Agent, ending: Ending, t: int, config: ContinuerRow) -> Resume | None:
    kind, decision = judge_ending(agent, ending, t, config)
    if decision["action"] == "none":
        return None
    if decision["action"] == "exhausted":
        # An agent that only announces is not left waiting while the host pursues a goal.
        if not (kind == "announced" and agent["session"]["state"]["goal"]["objective"]):
            feed(agent, {"type": "exhausted", "t": t, "what": kind})
        return None
    return {"kind": kind, "delay": decision["delay"]}


def resume_message(agent: Agent, kind: str, config: ContinuerRow) -> str:
    return resume_text(config, kind, agent["settings"]["language"])


def note_resumed(agent: Agent, kind: str, t: int) -> None:
    """Only once the message has been sent, since one that could not be does not count."""
    note_delivered(agent["session"]["continuer"], kind, t)
    feed(agent, {"type": "resume", "t": t, "what": kind})
