"""Where an agent's turn stands."""

from __future__ import annotations

from typing import Literal, TypedDict

Stopped = Literal["blocked", "error", "waiting", "silent", "finished"]
TurnState = Literal["idle", "working", Stopped]
"""A turn is idle if there has been none, or if the person knows why it ended."""


class Turn(TypedDict):
    """Written by policy.turn. Its times are by the wall clock, and its texts are masked."""

    state: TurnState
    cause: str
    """For an error or a silence, the `cause` of the stop event, if there was one."""
    what: str
    """The call that runs, the question, the error, or the evidence of the open spin."""
    words: str
    """The agent's last message."""
    since: int
    """The last sign of life."""
    moves: int
    """How many signs of life there have been. A timer starts again when this changes."""
    due: bool
    """The person is to be told if nothing more happens."""
    told: int
    """A fingerprint of what they were told last."""
    awaits: bool
    """It has ended, but a job or a goal may start another."""
    alone_at: int
    """When it was last known that none of its subagents was running."""


class Ending(TypedDict):
    """How a turn ends, for the continuer to judge."""

    reason: str
    """`completed`, or the host's word for an error or a cancel."""
    visible: bool
    """Its last reply had text or a call. Otherwise it is resumed, so in doubt this is true."""
    words: str
    """The text of that reply, if it made no call."""
    replaces: bool
    """Another reply would take the place of the last words as the answer, as when headless."""
    planning: bool
    """The host is in plan mode."""
    awaits: bool
    """A job or a subagent is alive."""
    delegated: bool
    """A subagent is known to be alive."""
