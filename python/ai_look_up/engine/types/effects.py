"""What the engine asks of an adapter. Only text whose audience is the model may reach a model."""

from __future__ import annotations

from typing import Literal, TypedDict, Union

from .state import Alert, AlertEvent, Verdict


class Reminder(TypedDict):
    type: Literal["reminder"]
    audience: Literal["model"]
    text: str
    trigger: str
    level: str
    evidence: str
    """What was found, worded for a person."""
    spin: int
    """The id of its spin, or 0 for a check-in."""
    first_call: int
    """The number of the spin's first call."""


class Note(TypedDict):
    type: Literal["clock", "opinion", "self-review", "notice"]
    audience: Literal["model"]
    text: str
    awaited: bool
    """The user asked for it, so it may wake an idle agent."""


class Notice(TypedDict):
    type: AlertEvent
    audience: Literal["person"]
    text: str
    alert: Alert


class Notification(TypedDict):
    """What `notify_command` gets: on standard input, and as JSON in a variable."""

    message: str
    event: dict[str, object]


class Halt(TypedDict):
    """End this agent's turn now."""

    type: Literal["halt"]
    audience: Literal["host"]
    text: str


class Cut(TypedDict):
    """End the reply that is streaming. The turn goes on with the messages that wait."""

    type: Literal["cut"]
    audience: Literal["host"]


class Dismissed(TypedDict):
    """The output of /lookup-dismiss."""

    type: Literal["dismissed"]
    audience: Literal["host"]
    text: str
    found: bool
    """There was a reminder to dismiss."""


class Recovered(TypedDict):
    type: Literal["recovered"]
    audience: Literal["host"]
    spin: int


class Look(TypedDict):
    """Asks whether a file has changed. The answer is a `disk` event."""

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
    why: str
    """What the reviewer is told of the occasion."""


class Request(TypedDict):
    """A review, worded for its reviewer."""

    id: str
    route: str
    system: str
    prompt: str


class Recorded(TypedDict):
    type: Literal["verdict"]
    audience: Literal["host"]
    verdict: Verdict
    text: str
    """The verdict, worded for a person."""
    awaited: bool
    """The person asked for it."""


Effect = Union[Reminder, Note, Notice, Halt, Cut, Dismissed, Recovered, Look, Review, Recorded]
