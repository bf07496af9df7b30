"""What `reading` keeps and takes."""

from __future__ import annotations

from typing import TypedDict


class Reading(TypedDict):
    parent: str
    """The session id of a subagent's parent, whose word is a person's to it."""
    step: int
    """The number of the model reply whose calls are coming in."""
    script: str
    """The id of the last script that made calls of its own."""
    in_goal_call: bool
    """The agent is running a tool that can change the goal."""
    is_live: bool
    """The session is running, and not being replayed."""


class Execution(TypedDict):
    name: str
    arguments: object
    root: str
    """The id of the call that the model made."""
    scripted: bool
    """That call was a script, which made this one."""
