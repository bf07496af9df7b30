"""What the engine says of a session to those who watch it."""

from __future__ import annotations

from typing import Any, Dict, TypedDict

from .state import Verdict

Row = Dict[str, Any]
"""A line of the journal. It is stored, so readers must expect anything."""


class Figures(TypedDict):
    minutes: int
    calls: int
    modifications: int
    failures: int
    level: int
    turn: str
    """The state of the turn."""


class Listed(TypedDict):
    call: int
    trigger: str
    level: str
    course: str


class StuckChild(TypedDict):
    name: str
    event: str
    evidence: str


class OpenAlarm(TypedDict):
    number: int
    evidence: str


class Summary(Figures):
    enabled: bool
    goal: str
    final_level: int
    resumes: int
    out_of_resumes: bool
    stall: str
    stopped: str
    """What is known of why the turn is stopped, as sentences."""
    last_words: str
    reminded: int
    reminders: list[Listed]
    verdicts: list[Verdict]
    awaited: int
    reviews: int
    review_tokens: int
    max_reviews: int
    problems: list[str]
    final: bool
    brake: str
    """Why the brake holds. Empty if it does not."""
    evidence: str
    evidence_calls: int
    """This and `evidence` describe the spin with the highest level."""
    dismissible: int
    """The number of the reminder that /lookup-dismiss means, or 0."""
    other_alarms: list[OpenAlarm]
    """Of the open spins and stuck subagents that the headline is not about."""
    children: list[StuckChild]
    recounted: bool
    """The figures leave out earlier turns."""
