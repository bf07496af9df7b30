"""What `reading` keeps."""

from __future__ import annotations

from typing import TypedDict

from ...engine.types.events import Signal


class Reply(TypedDict):
    """An assistant message, which is one request to the model."""

    id: str
    is_summary: bool
    is_planning: bool
    is_streaming: bool
    """The model has begun it, and it has not failed. The user's own shell command is stored as an
    assistant message too, but never begins."""
    seen: list[str]
    """A part is sent again whenever it changes, so these are the parts and states already read."""
    words: str
    has_calls: bool
    refusal: str
    """The error of its last call that failed."""
    finish: str


class Reading(TypedDict):
    reply: Reply
    is_in_turn: bool
    failure: Signal | None
    """How the turn will end, unless the host goes on by itself, as it does after an overflow."""
    questions: list[tuple[str, str]]
    """The id and the text of each approval or question that has had no answer."""
