"""What the engine asks of an adapter. Only text whose audience is the model may reach a model."""

from __future__ import annotations

from typing import Literal, TypedDict, Union

from .state import Verdict


class Reminder(TypedDict):
    type: Literal["reminder"]
    audience: Literal["model"]
    text: str
    trigger: str
    level: str
    evidence: str
    """As a person reads it."""


class Note(TypedDict):
    type: Literal["clock", "opinion", "self-review"]
    audience: Literal["model"]
    text: str
    awaited: bool
    """The user asked for it, so it may wake an idle agent."""


class Notice(TypedDict):
    type: Literal["final"]
    audience: Literal["person"]
    text: str


class Look(TypedDict):
    """Has a file changed? The answer is a `disk` event."""

    type: Literal["look"]
    audience: Literal["host"]
    since: int
    throwaways: list[int]
    """Names of the agent's throwaway scripts, whose change is no modification."""


class Review(TypedDict):
    """A second opinion is wanted. The answer is an `answer` event."""

    type: Literal["review"]
    audience: Literal["host"]
    id: str
    route: str
    system: str
    prompt: str


class Recorded(TypedDict):
    """For the journal alone."""

    type: Literal["verdict"]
    audience: Literal["host"]
    verdict: Verdict


Effect = Union[Reminder, Note, Notice, Look, Review, Recorded]
