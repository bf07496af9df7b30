"""Resumes a turn that ended with reasoning only. The adapter waits, and sends the message."""

from __future__ import annotations

from ..engine.policy.resuming import decide, note_delivered, resume_text
from .feeding import feed
from .standing import brake_of, settings_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..engine.types.settings import ContinuerRow
    from .types import Agent


def may_resume(agent: Agent) -> bool:
    settings = settings_of(agent)
    return settings["enabled"] and settings["auto_continue"] and not brake_of(agent)


def resume_delay(
    agent: Agent, reason: str, visible: bool, t: int, config: ContinuerRow
) -> float | None:
    """For a turn that has ended for that reason: how long to wait, or None for no resume."""
    decision = decide(agent["session"]["continuer"], reason, visible, t, config)
    if decision["action"] == "none" or not may_resume(agent):
        return None
    if decision["action"] == "exhausted":
        feed(agent, {"type": "exhausted", "t": t})
        return None
    return decision["delay"]


def resume_message(agent: Agent, config: ContinuerRow) -> str:
    return resume_text(config, settings_of(agent)["language"])


def note_resumed(agent: Agent, t: int) -> None:
    """Only once the message has been sent, since one that could not be does not count."""
    note_delivered(agent["session"]["continuer"], t)
    feed(agent, {"type": "resume", "t": t})
