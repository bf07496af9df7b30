"""What an adapter tells the engine, and what the engine asks of it.

Only text whose audience is the model may reach a model.
"""

from __future__ import annotations

from typing import Literal, TypedDict, Union

from .facts import Loop
from .state import Alert, AlertEvent, Spent, Todo, Verdict


class Surroundings(TypedDict, total=False):
    zone: int
    """Minutes east of UTC."""
    uptime: int | None
    """A clock that stands still while the machine sleeps."""
    spent: Spent
    """At night or with a budget. It includes this event."""
    root: str
    """The project's folder, while a check is required."""


class Moment(Surroundings):
    t: int


class FileEdit(TypedDict):
    """With `new` alone, the file is written whole. With neither, the change is not known."""

    path: str
    old: str | None
    new: str | None


class Call(Moment):
    type: Literal["call"]
    tool: str
    kind: str
    delegates: bool
    arguments: str
    command: str
    path: str
    """The file that it names, or the first of them."""
    edits: list[FileEdit]
    """What an edit tool was asked to change. A patch may change several files."""
    job: str
    """The job that it asks about."""
    schedules: str
    """The prompt that it has the host send later."""
    todos: list[Todo] | None
    """The whole to-do list, if it writes that."""
    todo: Todo | None
    """The one item that it adds or changes."""
    output: str
    failed: bool
    exit_code: int | None
    unchanged: bool
    """The host says that an edit changed nothing, or that a read found the file as before."""
    started: str
    """The job that it started."""
    running: bool | None
    batch: str
    """An id shared by the calls of one model reply, where the host shows that."""
    scripted: bool
    """A script made the calls of this batch one after another, and not in parallel."""
    duration: int | None
    """How long the tool itself ran, where the host says."""


class RawCall(TypedDict):
    """A call that a reviewer may be shown. It is not masked yet, so it must never be stored."""

    n: int
    call: Call
    failed: bool
    outcome: int


class Authorship(TypedDict, total=False):
    by_agent: bool
    """The agent set this goal, so it does not count as a person's message."""
    by_script: bool
    """Nor does the prompt of a headless run under `ai-look-up night`."""


class Judged(TypedDict, total=False):
    looped: bool
    """The reply has been reported as a `loop` while it streamed."""


class Words(Moment, Authorship, Judged):
    """A person's prompt, the objective of the host's /goal, or what the agent says."""

    type: Literal["prompt", "goal", "say"]
    text: str


class Child(Moment):
    """A subagent's notice, passed on to its parent."""

    type: Literal["child"]
    name: str
    alert: Alert


class Disk(Moment):
    type: Literal["disk"]
    changed: bool


class JobEnd(Moment):
    type: Literal["job-end"]
    job: str


class Answer(Moment):
    type: Literal["answer"]
    id: str
    reply: str
    error: str


class Looping(Moment):
    """A reply that is still streaming has been found to loop."""

    type: Literal["loop"]
    loop: Loop


class Dismiss(Moment):
    type: Literal["dismiss", "undo"]
    number: int
    """Of the reminder, or 0 for the one that status leads with."""
    lasts: bool
    """The dismissal is being kept for the project."""


class Earlier(Moment):
    """Other agents have lately ended on the failure of this call, at the same task."""

    type: Literal["earlier"]
    call: Call
    attempts: int
    level: int
    wasted: int
    """Their wasted calls past the final level."""
    tried: list[str]
    told: bool
    told_brake: bool


class Particulars(TypedDict, total=False):
    what: str
    """The call for `busy`, the question for `asking`, the error for `stop`, and the kind of
    unfinished turn for `resume` and `exhausted`."""
    cause: str
    """Of a stop that is no answer: `error`, `max-tokens`, `exit` of the host, `relay` of a
    command's output, or `other`."""
    closing: str | None
    """Of a stop: the text of the last reply, if that is known and it made no call."""
    to_parent: bool
    """Of a stop: the agent is a subagent, so its reply goes to no person."""
    awaits: bool
    """Of a stop: a job or a goal may start another turn."""
    delegated: bool
    """Of a stop: a subagent is still at work, so the agent's own work has not ended."""
    until: int
    """Of a stop at a usage limit or an outage: when the agent is to go on."""


class Signal(Moment, Particulars):
    type: Literal[
        "stop",
        "cancel",
        "compaction",
        "host-clock",
        "resume",
        "exhausted",
        "self-review",
        "glance",
        "asking",
        "answered",
        "wake",
        "busy",
        "quiet",
        "deadline",
    ]
    """A cancel is a stop by the person's hand. A glance only updates the clock. Between asking
    and answered, a person is awaited. A wake is a prompt that a timer sent. Busy is a turn or a
    call that begins, and quiet says that the turn has stood as it is for long enough. At a
    deadline the budget is used up, or nearly so, and the agent means to go on."""


Event = Union[Call, Words, Child, Disk, JobEnd, Answer, Looping, Dismiss, Earlier, Signal]


class Failure(TypedDict):
    """Why a request to the model has failed for good, as far as the host is concerned."""

    status: int
    """The HTTP status, or 0 if it is not known. A connection that failed counts as 503."""
    text: str
    reset: int
    """When the provider says that its limit ends, or 0."""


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
    awaited: bool
    """It may wake an idle agent."""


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
    cause: str
    """`score` is a `doubt` whose score would have raised an alarm, had there been no reviewer."""
    why: str
    """What the reviewer is told of the occasion. For an ending, that is the last reply."""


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
